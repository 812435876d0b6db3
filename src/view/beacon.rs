//! A beacon that the player has built.

use std::f32::consts::TAU;

use glam::{DVec2, Vec2, vec2};
use progress::wardrobe::{Beacon, Top};
use ui::paint::{Canvas, Colour};

use super::{camera::Lens, on_screen};
use crate::widgets::theme::{QUIET, TEXT};

/// Draws a beacon `age` seconds after a landing at `normal` on the planet at `centre`.
pub(super) fn draw(
    canvas: &mut Canvas,
    lens: &Lens,
    (centre, radius): (DVec2, f64),
    normal: DVec2,
    age: f32,
    Beacon { top, colour }: Beacon,
) {
    // It stands beside the landing spot, not on the pilot.
    let normal = DVec2::from_angle(-4.2 / (radius + 2.0)).rotate(normal);
    let (foot, up, zoom) =
        (lens.point(centre + normal * radius), on_screen(normal), lens.zoom * (age / 0.3).min(1.0));
    let place = |x: f32, y: f32| foot + (up.perp() * x + up * y) * zoom;
    let tip = place(0.0, 6.2);
    for side in [-0.9, 0.9] {
        canvas.line(place(side, 0.0), place(0.0, 1.9), 0.25 * zoom, QUIET);
    }
    canvas.line(foot, if top == Top::Crystal { place(0.0, 3.6) } else { tip }, 0.34 * zoom, TEXT);
    match top {
        Top::Lamp => {
            let pulse = (age * 0.8).fract();
            canvas.ring(tip, (1.0 + 4.0 * pulse) * zoom, 1.5, colour.fade(0.7 * (1.0 - pulse)));
        }
        Top::Flag => canvas.ribbon((0..=6u8).map(f32::from).map(|along| {
            (
                place(along * 0.6, 5.1 + 0.06 * along * (along - age * 6.0).sin()),
                (2.2 - 0.2 * along) * zoom,
                colour,
            )
        })),
        Top::Windmill => (0..4u8).for_each(|blade| {
            let outward = Vec2::from_angle(age * 3.0 + TAU * f32::from(blade) / 4.0) * zoom;
            let corners =
                [Vec2::ZERO, vec2(2.6, 0.0), vec2(1.3, 1.2)].map(|corner| tip + outward.rotate(corner));
            canvas.polygon(
                corners.iter().sum::<Vec2>() / 3.0,
                &corners,
                colour.mix(TEXT, 0.5 * f32::from(blade % 2)),
            );
        }),
        Top::Crystal => {
            let height = 6.0 + 0.3 * (age * 2.5).sin();
            canvas.glow(place(0.0, height), 5.0 * zoom, colour.light(0.9));
            for (side, facet) in [(-1.1, colour.mix(Colour::WHITE, 0.45)), (1.1, colour)] {
                canvas.polygon(
                    place(side / 3.0, height),
                    &[place(0.0, height + 1.9), place(side, height), place(0.0, height - 1.9)],
                    facet,
                );
            }
        }
        Top::Lighthouse => [1.0, -1.0].into_iter().for_each(|side| {
            canvas.beam([
                (tip, 1.5 * zoom, colour.light(1.0)),
                (place(side * 9.0 * (age * 1.8).cos(), 6.2), 7.0 * zoom, Colour::CLEAR),
            ]);
        }),
    }
    if matches!(top, Top::Lamp | Top::Lighthouse) {
        canvas.glow(tip, 5.0 * zoom, colour.light(0.9));
        canvas.disc(tip, 0.7 * zoom, colour.mix(Colour::WHITE, 0.5));
    }
}
