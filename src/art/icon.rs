//! The window's icon: a pilot's line swinging round a planet.

use glam::{Vec2, Vec4, vec2};
use ui::paint::{Picture, ease};

use super::{
    SUNWARD,
    noise::{ramp, rgb},
};

pub fn bake(side: u16) -> Picture {
    let pixel = 1.0 / f32::from(side);
    let inside = |distance: f32| ease(pixel * 0.7, -pixel * 0.7, distance);
    Picture::paint(side, side, |_, at| {
        let tile = ((at - 0.5).abs() - 0.28).max(Vec2::ZERO).length() - 0.2;
        let mut colour = ramp(&[0x3A1C84, 0x101530, 0x070918], (at.y + 1.0 - at.x) * 0.55);

        let planet = (at - vec2(0.44, 0.45)) / 0.235;
        let bands = ((planet.y + planet.x * 0.3) * 7.0).sin() * 0.13;
        let lit = ramp(&[0x3C1424, 0xC85830, 0xF0A860, 0xFCE8C0], 0.55 + 0.42 * planet.dot(SUNWARD) + bands);
        colour = colour.lerp(lit, inside((planet.length() - 1.0) * 0.235));

        // The line thickens from its tail, on the left, round the bottom to the pilot.
        let (arm, head) = (at - vec2(0.46, 0.47), Vec2::from_angle(-0.6));
        let along = 1.0 - head.angle_to(arm).rem_euclid(std::f32::consts::TAU) / 3.9;
        let off_line = (arm.length() - 0.345).abs() - 0.04 * along;
        colour = colour.lerp(rgb(0x4CE0FF), inside(off_line) * ease(0.0, 0.4, along));
        colour = colour.lerp(rgb(0xFFFFFF), inside(arm.distance(head * 0.345) - 0.075));
        // A window's icon doesn't have its alpha multiplied in.
        Vec4::from((colour, inside(tile)))
    })
}
