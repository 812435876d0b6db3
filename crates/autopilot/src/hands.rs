//! What hands can do: presses of 60 ms or more, and at most 10 changes a second.

use glam::DVec2;
use sim::{Buttons, Inputs, Pilot, TICKS_PER_SECOND};

const SHORTEST_PRESS_TICKS: u32 = 8;
const CHANGES_PER_SECOND: usize = 10;

/// Buttons that change at most once in this many ticks are within the limits.
pub const DECISION_TICKS: u32 = TICKS_PER_SECOND / CHANGES_PER_SECOND as u32;

pub fn within_hand_limits(inputs: &Inputs) -> bool {
    // The finish may cut the last press short.
    let Some((_, whole)) = inputs.spans().split_last() else { return true };
    whole.iter().all(|&(ticks, _)| ticks >= SHORTEST_PRESS_TICKS)
        && whole
            .windows(CHANGES_PER_SECOND)
            .all(|spans| spans.iter().map(|(ticks, _)| ticks).sum::<u32>() >= TICKS_PER_SECOND)
}

/// The button to hold for the next [`DECISION_TICKS`] to point the pilot's head along `wanted`.
pub fn turn_towards(pilot: &Pilot, wanted: DVec2) -> Buttons {
    // A press turns 16° from rest and 22° at full rate, so less than half of that is left alone.
    const CLOSE_ENOUGH: f64 = 0.16;
    /// Seconds of spin that carry on after letting go.
    const OVERRUN: f64 = 0.03;

    let wanted = wanted.normalize_or_zero();
    let sine = pilot.heading.perp_dot(wanted);
    let ahead = pilot.heading.dot(wanted) >= 0.0;
    // When the way round is a toss-up, a turn under way continues.
    let error = if ahead { sine - pilot.spin * OVERRUN } else { (sine + pilot.spin * 0.1).signum() };
    if error > CLOSE_ENOUGH {
        Buttons::LEFT
    } else if error < -CLOSE_ENOUGH {
        Buttons::RIGHT
    } else {
        Buttons::NONE
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn short_presses_and_flurries_are_beyond_hands() {
        let within = |text: &str| within_hand_limits(&text.parse().unwrap());
        assert!(within("8T 8L 40B 1-"));
        assert!(!within("7T 40B 20-"));
        assert!(within(&"12T 12L ".repeat(10)));
        assert!(!within(&"11T 12L ".repeat(10)));
    }
}
