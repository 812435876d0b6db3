//! Lifetime statistics.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Stat {
    Races,
    Finishes,
    /// With a full suit.
    CleanFinishes,
    /// With half a suit or less.
    BatteredFinishes,
    FinishesWithoutBoost,
    BestsBeaten,
    Crashes,
    Scrapes,
    Jumps,
    Gates,
    Beacons,
    RequiredBeacons,
    MoonBeacons,
    FuelCells,
    Kills,
    Warps,
    Metres,
    FlightMs,
    BoostMs,
    SkimMs,
    LevelsFinished,
    BronzeMedals,
    SilverMedals,
    GoldMedals,
    AceMedals,
    /// Different coins, each carried to a finish.
    Pickups,
    /// Levels whose every coin has been.
    LevelsEmptied,
    ItemsBought,
    UpgradesBought,
    CoinsSpent,
}

/// An amount of a statistic, in the unit that a player would read it in.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Amount {
    Count(u64),
    /// Whole from 1 on.
    Kilometres(f64),
    Minutes(u64),
    Seconds(u64),
}

impl Stat {
    pub fn amount(self, total: u64) -> Amount {
        match self {
            Self::Metres if total < 1000 => Amount::Kilometres(total as f64 / 1000.0),
            Self::Metres => Amount::Kilometres((total / 1000) as f64),
            Self::FlightMs if total >= 120_000 => Amount::Minutes(total / 60_000),
            Self::FlightMs | Self::BoostMs | Self::SkimMs => Amount::Seconds(total / 1000),
            _ => Amount::Count(total),
        }
    }
}
