//! What a step reports.

use std::fmt;

use glam::DVec2;
use serde::{Deserialize, Serialize};

use crate::Millis;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Happening {
    Jumped { at: DVec2, normal: DVec2 },
    Landed(Touch),
    Scraped { touch: Touch, cause: Cause },
    Crashed { at: DVec2, speed: f64, cause: Cause },
    GatePassed { gate: u16, time: Millis },
    BeaconBuilt { body: u16, normal: DVec2, required: bool, time: Millis },
    CoinCollected { coin: u16 },
    Finished { time: Millis },
}

/// A contact that the pilot survived.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Touch {
    pub body: u16,
    /// The point on the surface.
    pub at: DVec2,
    pub normal: DVec2,
    /// Relative to the surface.
    pub speed: f64,
    pub damage: u8,
}

/// Why a contact was no landing, or why a run ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Cause {
    TooFast,
    NotUpright,
    SuitFailed,
    OffCourse,
}

impl fmt::Display for Cause {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(match self {
            Self::TooFast => "too fast",
            Self::NotUpright => "not upright",
            Self::SuitFailed => "suit failure",
            Self::OffCourse => "off course",
        })
    }
}
