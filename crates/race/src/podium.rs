//! The first three places of a leaderboard, which are three more ghosts to beat.

use protocol::GhostId;
use serde::{Deserialize, Serialize};
use sim::Millis;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Step {
    First,
    Second,
    Third,
}

impl Step {
    pub const ALL: [Self; 3] = [Self::First, Self::Second, Self::Third];

    pub fn of_rank(rank: usize) -> Option<Self> {
        Self::ALL.get(rank.checked_sub(1)?).copied()
    }

    pub fn number(self) -> u8 {
        self as u8 + 1
    }

    /// The built-in rival who takes this place while it is empty.
    pub fn bot(self) -> &'static str {
        ["Vega 9000", "Comet Mk II", "Old Rusty"][self as usize]
    }

    /// Paid once a level, on whichever server it is first won.
    pub fn coins(self) -> u16 {
        [20, 10, 5][self as usize]
    }
}

/// Whoever stands on a step.
#[derive(Clone, Debug, PartialEq)]
pub struct Holder {
    pub step: Step,
    pub name: String,
    pub time: Millis,
    pub run: Run,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Run {
    Sent(GhostId),
    /// The built-in rival of this step, who stands higher when the people are slower.
    Bot(Step),
}
