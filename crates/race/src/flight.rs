//! A run's totals, for the player's statistics.

use serde::{Deserialize, Serialize};
use sim::{DT, Jet, State};

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Flight {
    pub ticks: u32,
    pub boost_ticks: u32,
    pub skim_ticks: u32,
    pub metres: f64,
    /// `None` unless the run finished.
    pub finished_with_suit: Option<u8>,
}

impl Flight {
    /// Counts the tick that led to `state`.
    pub(crate) fn add(&mut self, state: &State) {
        self.ticks += 1;
        self.boost_ticks += u32::from(state.pilot.jet == Jet::Boost);
        self.skim_ticks += u32::from(state.pilot.skimming.is_some());
        self.metres += state.pilot.velocity.length() * DT;
        self.finished_with_suit = state.finish_time().map(|_| state.pilot.suit);
    }
}
