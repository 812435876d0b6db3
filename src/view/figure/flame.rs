//! The jetpack's flame.

use glam::{Vec2, vec2};
use ui::paint::{Canvas, Colour};

use super::{Body, STEPS, upgrades::SECOND_TANK};

/// How wide the flame is at each share of its length.
const SWELL: [(f32, f32); 8] =
    [(0.0, 0.55), (0.04, 0.8), (0.1, 0.96), (0.2, 1.0), (0.36, 0.86), (0.56, 0.6), (0.78, 0.3), (1.0, 0.02)];

/// `up` is a metre from the boots towards the head, on the screen.
pub(super) fn draw(canvas: &mut Canvas, centre: Vec2, up: Vec2, &Body { figure, outfit, .. }: &Body) {
    if figure.flame.abs() < 0.3 {
        return;
    }
    let (clock, size) = (figure.clock, up.length());
    let flicker =
        if canvas.flashes { 0.06 * (clock * 47.0).sin() + 0.04 * (clock * 83.0).sin() } else { 0.0 };
    let length = figure.flame * (1.0 + flicker);
    let girth = (1.0 + 0.045 * length.abs()) * size;
    let tanks = [0.0, f32::from(SECOND_TANK) / STEPS * figure.facing];
    for tank in &tanks[..if outfit.jetpack_tier >= 2 { 2 } else { 1 }] {
        // In reverse it leaves the top of the pack.
        let root = figure.nozzle() + vec2(*tank, if length > 0.0 { 0.0 } else { 2.0 });
        let place = |along: f32| {
            let lick = 0.012 * length * along * (along * 7.0 - clock * 31.0).sin();
            centre + up.perp() * (root.x + lick) + up * (root.y - length * along)
        };
        let tongue = |canvas: &mut Canvas, reach: f32, width: f32, colour: Colour| {
            canvas.ribbon(SWELL.map(|(along, swell)| {
                (place(reach * along), girth * width * swell, colour.fade(1.0 - 0.6 * along * along))
            }));
        };
        if outfit.is_ghost {
            return tongue(canvas, 0.6, 0.7, outfit.flame.outer);
        }
        let light = [(-0.12, 0.0), (0.06, 0.6), (0.4, 0.5), (1.1, 0.0)];
        canvas.beam(light.map(|(along, light)| (place(along), girth * 4.5, outfit.flame.outer.light(light))));
        tongue(canvas, 1.0, 1.0, outfit.flame.outer);
        tongue(canvas, 0.66, 0.64, outfit.flame.inner);
        tongue(canvas, 0.36, 0.36, Colour::WHITE);
        for middle in [0.42, 0.62, 0.82].into_iter().filter(|_| outfit.jetpack_tier >= 3).map(place) {
            let corners = [up.perp() * 0.34, up * 0.6, up.perp() * -0.34, up * -0.6];
            canvas.polygon(middle, &corners.map(|corner| middle + corner), Colour::WHITE);
        }
    }
}
