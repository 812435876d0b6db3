//! The player's profile: name, best times, statistics, equipped items and the ledger of coins.

mod bought;
mod ledger;

use std::collections::BTreeMap;

use protocol::Host;
use race::{
    Stat,
    campaign::{Campaign, Stage},
    podium::Step,
};
use serde::{Deserialize, Serialize};
use sim::{Medal, Millis};

pub use self::{
    bought::BoughtCoins,
    ledger::{Deal, Ledger},
};
use crate::wardrobe::Slot;

/// Bronze on this many of a sector's levels opens the next.
pub const MEDALS_TO_OPEN: usize = 6;

/// `profile.json`. Challenges won and items owned are entries in the ledger, so neither can ever
/// disagree with the coins that went with it.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Profile {
    /// `None` until the player chooses one.
    pub name: Option<String>,
    /// The id of the level last raced.
    pub last_level: Option<String>,
    /// By level id.
    pub bests: BTreeMap<String, Best>,
    /// The podium challenges won, by server and then by level id.
    #[serde(default)]
    pub podiums: BTreeMap<Host, BTreeMap<String, Vec<Step>>>,
    pub equipped: BTreeMap<Slot, String>,
    pub stats: BTreeMap<Stat, u64>,
    pub ledger: Ledger,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Best {
    pub time_ms: Millis,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub slowed: bool,
    /// A time means nothing on a level that has since changed.
    pub level_hash: String,
}

/// Whether a run was slowed, and its time. The lesser is the better, so a slowed run never replaces one that wasn't.
pub type BestTime = (bool, Millis);

impl Profile {
    pub fn name(&self) -> &str {
        self.name.as_deref().unwrap_or("Pilot")
    }

    pub fn stat(&self, stat: Stat) -> u64 {
        self.stats.get(&stat).copied().unwrap_or(0)
    }

    pub fn best(&self, stage: &Stage) -> Option<BestTime> {
        let best = self.bests.get(&stage.id).filter(|_| stage.place.is_some())?;
        (best.level_hash == stage.course.hash.to_string()).then_some((best.slowed, best.time_ms))
    }

    /// The best medal won on a level of the campaign.
    pub fn medal(&self, level: &str) -> Option<Medal> {
        Medal::ALL.into_iter().rev().find(|&medal| self.ledger.has(Deal::Medal { level, medal }))
    }

    pub fn podium(&self, host: &Host, level: &str) -> &[Step] {
        self.podiums.get(host).and_then(|levels| levels.get(level)).map_or(&[], Vec::as_slice)
    }

    /// How many of a level's coins have been carried to a finish.
    pub fn pickups(&self, stage: &Stage) -> usize {
        (0..stage.course.level.coins.len() as u16).filter(|&coin| self.has_banked(stage, coin)).count()
    }

    pub fn has_banked(&self, stage: &Stage, coin: u16) -> bool {
        stage.place.is_some() && self.ledger.has(Deal::Pickup { level: &stage.id, coin })
    }

    /// How many more levels of the sector before need a medal to open `sector`.
    pub fn medals_to_open(&self, sector: usize, campaign: &Campaign) -> usize {
        let Some(before) = campaign.way_back(sector) else { return 0 };
        MEDALS_TO_OPEN.saturating_sub(
            campaign.sectors[before].levels.iter().filter(|level| self.medal(level).is_some()).count(),
        )
    }
}
