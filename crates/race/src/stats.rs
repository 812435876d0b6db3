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

impl Stat {
    /// An amount of it, as a player would read it.
    pub fn show(self, amount: u64) -> String {
        match self {
            Self::Metres => {
                format!("{} km", if amount < 1000 { amount as f64 / 1000.0 } else { (amount / 1000) as f64 })
            }
            Self::FlightMs if amount >= 120_000 => format!("{} min", amount / 60_000),
            Self::FlightMs | Self::BoostMs | Self::SkimMs => format!("{} s", amount / 1000),
            _ => amount.to_string(),
        }
    }
}
