//! Turns frames of any length into whole ticks.

use std::time::Duration;

use sim::TICKS_PER_SECOND;

/// A frame longer than this pauses the race. Catching up would fly the player blind, and
/// dropping the time would be free slow motion.
pub const STALL: Duration = Duration::from_millis(250);

const NANOS_PER_SECOND: u128 = 1_000_000_000;

#[derive(Default)]
pub(crate) struct Clock {
    /// Billionths of a tick. Whole numbers, so that nothing drifts.
    owed: u128,
}

impl Clock {
    /// The number of ticks that fall due in the next `elapsed`.
    pub fn advance(&mut self, elapsed: Duration) -> u32 {
        self.owed += elapsed.as_nanos() * u128::from(TICKS_PER_SECOND);
        let ticks = self.owed / NANOS_PER_SECOND;
        self.owed %= NANOS_PER_SECOND;
        ticks as u32
    }

    pub fn between_ticks(&self) -> f64 {
        self.owed as f64 / NANOS_PER_SECOND as f64
    }
}
