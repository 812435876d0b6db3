//! What the player's pilot does after a finish.

use std::f64::consts::TAU;

use glam::DVec2;
use progress::wardrobe::Celebration;
use sim::Pilot;
use ui::paint::Colour;

use super::particles::{Burst, Particles};
use crate::widgets::theme::{ACCENT, COIN, SAFE, TEXT};

/// Throws whatever falls due between `before` and `now`, in seconds since the finish.
pub(super) fn throw(
    celebration: Celebration,
    pilot: &Pilot,
    before: f32,
    now: f32,
    particles: &mut Particles,
) {
    let beats = |every: f32, count: u8| {
        (0..count).filter(move |&beat| (before..now).contains(&(f32::from(beat) * every)))
    };
    let (at, up) = (pilot.at, pilot.heading);
    for beat in beats(0.3, if celebration == Celebration::Shockwave { 7 } else { 1 }) {
        particles.throw(
            Burst { seconds: 0.7, ..Burst::ring([SAFE, ACCENT, TEXT][usize::from(beat) % 3], 20.0) },
            at,
            DVec2::ZERO,
        );
    }
    match celebration {
        Celebration::Confetti => beats(1.0, 1).flat_map(|_| [SAFE, ACCENT, COIN, TEXT]).for_each(|colour| {
            particles.throw(Burst { seconds: 1.7, ..Burst::sparks(22, colour, 30.0) }, at, up * 32.0);
        }),
        Celebration::Fountain => beats(0.04, 60).for_each(|_| {
            particles.throw(
                Burst { seconds: 1.1, size: 0.8, ..Burst::sparks(4, COIN, 15.0) },
                at + up * 3.0,
                up * 40.0,
            );
        }),
        Celebration::Fireworks => beats(0.34, 8).for_each(|beat| {
            let (colour, side) =
                (Colour::hue(f32::from(beat) * 0.37).mix(TEXT, 0.3), (f64::from(beat) * 2.4).sin());
            let shell = at + up * (15.0 + 2.5 * f64::from(beat % 3)) + up.perp() * 11.0 * side;
            particles.throw(Burst { seconds: 0.9, ..Burst::sparks(44, colour, 22.0) }, shell, DVec2::ZERO);
            particles.throw(Burst::ring(colour, 6.0), shell, DVec2::ZERO);
        }),
        Celebration::Backflip | Celebration::Shockwave => {}
    }
}

/// Where to draw the pilot `seconds` after the finish.
pub(super) fn pose(celebration: Celebration, pilot: Pilot, seconds: f32) -> Pilot {
    let flip = f64::from((seconds - 0.15).max(0.0) % 1.3 / 0.8);
    if celebration != Celebration::Backflip || flip >= 1.0 {
        return pilot;
    }
    Pilot {
        at: pilot.at + pilot.heading * 26.0 * flip * (1.0 - flip),
        heading: DVec2::from_angle(TAU * flip).rotate(pilot.heading),
        ..pilot
    }
}
