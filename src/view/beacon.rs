//! A beacon that the player has built.

use glam::{DVec2, Vec2, vec2};
use progress::wardrobe::{Beacon, Top};
use ui::paint::{Canvas, Colour};

use super::{camera::Lens, on_screen};
use crate::widgets::{
    sketch::{INK, Sketch},
    theme::{QUIET, TEXT},
};

/// The height of the mast, on a grid of ten steps to a metre.
const MAST: i16 = 54;

/// Draws a beacon `age` seconds after a landing at `normal` on the planet at `centre`.
pub(super) fn draw(
    canvas: &mut Canvas,
    lens: &Lens,
    (centre, radius): (DVec2, f64),
    normal: DVec2,
    age: f32,
    beacon: Beacon,
) {
    // It keeps up with a pilot who is drawn larger than life, but only so far.
    let size = lens.zoom.hypot(6.0).min(1.5 * lens.zoom);
    // It stands behind the pilot's back, and not on the landing spot.
    let normal = DVec2::from_angle(4.6 * f64::from(size / lens.zoom) / (radius + 2.0)).rotate(normal);
    let (foot, up) = (lens.point(centre + normal * radius), on_screen(normal));
    draw_at(canvas, foot, up * size * (age / 0.3).min(1.0), age, beacon);
}

/// `up` is a metre up the mast, on the screen.
pub(super) fn draw_at(canvas: &mut Canvas, foot: Vec2, up: Vec2, age: f32, Beacon { top, colour }: Beacon) {
    let (ink, pale) = (0.6 + 0.08 * up.length(), colour.mix(Colour::WHITE, 0.5));
    if top == Top::Lamp {
        let (tip, pulse) = (foot + up * f32::from(MAST) / 10.0, (age * 0.8).fract());
        canvas.ring(tip, (1.0 + 2.5 * pulse) * up.length(), 1.5, colour.fade(0.7 * (1.0 - pulse)));
    }
    let mut sketch = Sketch::new(canvas, foot, up / 10.0);
    if matches!(top, Top::Lamp | Top::Crystal | Top::Lighthouse) {
        sketch.glow(colour.light(0.9), 0, MAST, 40);
    }
    sketch.outlined(ink, INK, |s| {
        s.paired(|s| s.line(QUIET, 2, &[8, 0, 0, 13]));
        s.line(TEXT, 3, &[0, 0, 0, if top == Top::Crystal { 30 } else { MAST }]);
        s.at(0, MAST, 100, |s| match top {
            Top::Lamp => {
                s.disc(colour, 0, 0, 7);
                s.detail(|s| s.disc(pale, 1, 1, 4));
                s.slab(QUIET, 0, -7, [10, 4], 1);
            }
            Top::Flag => {
                let cloth = [0.0, 1.0, 2.0, 3.0, 4.0, 5.0, 6.0_f32]
                    .map(|along| vec2(-9.0 - 4.0 * along, -11.0 + 0.5 * along * (along - age * 6.0).sin()));
                s.shape(colour, &[-2, -1, -11, -3, -11, -19, -2, -21]);
                s.strand(colour, [16, 1], &cloth);
                s.disc(pale, 0, 2, 3);
            }
            Top::Windmill => s.moved(Vec2::ZERO, -3.0 * age, |s| {
                s.spokes(2, |s| {
                    s.shape(colour, &[0, 0, 22, 0, 11, 11]);
                    s.shape(pale, &[0, 0, 0, 22, -11, 11]);
                });
                s.disc(QUIET, 0, 0, 2);
            }),
            Top::Crystal => s.moved(Vec2::Y * 3.0 * (age * 2.5).sin(), 0.0, |s| {
                s.shape(colour, &[0, 17, 10, 0, 0, -17, -10, 0]);
                s.detail(|s| s.shape(pale, &[0, 17, -10, 0, 0, -17]));
            }),
            Top::Lighthouse => {
                s.paired(|s| {
                    s.beam(colour.light(1.0), [15, 70], [0, 0, (90.0 * (age * 1.8).cos()) as i16, 0])
                });
                s.slab(pale, 0, 0, [11, 12], 1);
                s.shape(QUIET, &[-9, 6, 9, 6, 0, 14]);
                s.slab(QUIET, 0, -7, [16, 3], 1);
            }
        });
    });
}
