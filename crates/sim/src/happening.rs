//! What a step reports.

use std::fmt;

use glam::DVec2;
use serde::{Deserialize, Serialize};

use crate::{Millis, course::Enemy};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Happening {
    Jumped {
        at: DVec2,
        normal: DVec2,
    },
    Landed(Touch),
    Scraped {
        touch: Touch,
        cause: Cause,
    },
    Crashed {
        at: DVec2,
        speed: f64,
        cause: Cause,
    },
    GatePassed {
        gate: u16,
        time: Millis,
    },
    BeaconBuilt {
        body: u16,
        normal: DVec2,
        required: bool,
        time: Millis,
    },
    CoinCollected {
        coin: u16,
    },
    FuelCollected {
        at: DVec2,
    },
    /// The pilot rammed a drone on boost.
    DroneDestroyed {
        drone: u16,
        kind: Enemy,
        at: DVec2,
        time: Millis,
    },
    /// A drone hurt the pilot. A mine is used up by it.
    DroneStruck {
        drone: u16,
        kind: Enemy,
        at: DVec2,
        damage: u8,
    },
    MothershipDestroyed {
        at: DVec2,
    },
    Warped {
        wormhole: u16,
    },
    Finished {
        time: Millis,
    },
}

impl Happening {
    /// Whether it hurt the pilot, other than by a hard landing.
    pub fn is_mishap(&self) -> bool {
        matches!(self, Self::Scraped { .. } | Self::Crashed { .. } | Self::DroneStruck { .. })
    }

    /// The time of a gate, a required beacon or a weak point.
    pub fn checkpoint_time(&self) -> Option<Millis> {
        match *self {
            Self::GatePassed { time, .. }
            | Self::BeaconBuilt { required: true, time, .. }
            | Self::DroneDestroyed { kind: Enemy::WeakPoint, time, .. } => Some(time),
            _ => None,
        }
    }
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
    /// An asteroid, a repulsor or the mothership, none of which can be landed on.
    Obstacle,
    Drone,
    Star,
    BlackHole,
    /// Caught between two bodies, or hit by one while standing on another.
    Crushed,
    SuitFailed,
    OffCourse,
}

impl fmt::Display for Cause {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(match self {
            Self::TooFast => "too fast",
            Self::NotUpright => "not upright",
            Self::Obstacle => "obstacle",
            Self::Drone => "drone",
            Self::Star => "star",
            Self::BlackHole => "black hole",
            Self::Crushed => "crushed",
            Self::SuitFailed => "suit failure",
            Self::OffCourse => "off course",
        })
    }
}
