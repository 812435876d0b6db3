//! Ticks and race times.

use std::fmt;

use serde::{Deserialize, Serialize};

pub const TICKS_PER_SECOND: u32 = 120;
/// One tick, in seconds.
pub const DT: f64 = 1.0 / TICKS_PER_SECOND as f64;
/// The longest run: ten minutes.
pub const MAX_TICKS: u32 = 10 * 60 * TICKS_PER_SECOND;

/// A race time in whole milliseconds. It displays as `0:07.012`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Millis(#[serde(deserialize_with = "crate::file::whole_number")] pub u32);

impl Millis {
    /// The time `fraction` of the way through the tick that follows `ticks` whole ones.
    pub fn at(ticks: u32, fraction: f64) -> Self {
        Self(((f64::from(ticks) + fraction) * 1000.0 / f64::from(TICKS_PER_SECOND) + 0.5) as u32)
    }

    pub fn seconds(self) -> f64 {
        f64::from(self.0) / 1000.0
    }

    /// Milliseconds behind `other`; negative when ahead.
    pub fn behind(self, other: Self) -> i32 {
        self.0.wrapping_sub(other.0).cast_signed()
    }
}

impl fmt::Display for Millis {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(&format!("{}:{:02}.{:03}", self.0 / 60_000, self.0 / 1000 % 60, self.0 % 1000))
    }
}
