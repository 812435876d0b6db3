//! What stands in the medal's place: a cup, a stopwatch, a flag, or a gauge of how near the run came.

use std::f32::consts::{FRAC_PI_2, PI, TAU};

use glam::{Vec2, Vec3, vec2};
use race::podium::Step;
use sim::Medal;
use ui::paint::{Canvas, Colour, Rect};

use super::metal::{Metal, face};
use crate::widgets::{
    icons,
    theme::{EDGE, PANEL, SPACE, TEXT},
};

/// The cup's outline from its lip to its foot: half its width, at each height.
const CUP: [Vec2; 9] = [
    vec2(0.66, -0.95),
    vec2(0.6, -0.84),
    vec2(0.56, -0.35),
    vec2(0.4, 0.02),
    vec2(0.1, 0.24),
    vec2(0.08, 0.42),
    vec2(0.16, 0.54),
    vec2(0.4, 0.66),
    vec2(0.4, 0.72),
];
const FLUTES: u8 = 9;

/// The cup's plinth is a podium, with the place that was won lit.
pub fn cup(canvas: &mut Canvas, step: Step, centre: Vec2, radius: f32) {
    let metal = Metal::of([Medal::Gold, Medal::Silver, Medal::Bronze][step as usize]);
    let at = |point: Vec2| centre + point * radius;
    metal.burnish(canvas, |canvas| {
        for side in [-1.0, 1.0] {
            let handle = (0..=16u8).map(|step| {
                let round = Vec2::from_angle(-2.1 + 4.2 * f32::from(step) / 16.0);
                at(vec2(side * (0.62 + 0.3 * round.x - 0.09 * round.y), -0.42 + 0.33 * round.y))
            });
            canvas.ribbon(handle.clone().map(|at| (at, radius * 0.12, metal.tone(0.3))));
            canvas.ribbon(handle.map(|at| (at - radius * 0.015, radius * 0.06, metal.tone(0.75))));
        }
        for band in CUP.windows(2) {
            let across = |share: f32| band.iter().map(move |rung| at(*rung * vec2(share, 1.0)));
            let between = |from: f32, to: f32| -> Vec<_> { across(from).chain(across(to).rev()).collect() };
            face(canvas, &between(-1.0, 1.0), metal.tone(0.55));
            let slope = -(band[1] - band[0]).perp().normalize();
            for flute in (0..FLUTES).map(f32::from) {
                let [from, middle, to] =
                    [0.0, 0.5, 1.0].map(|part| Vec2::from_angle(PI * (flute + part) / f32::from(FLUTES)));
                let normal = Vec3::new(middle.x * slope.x, slope.y * 0.6 - 0.3, middle.y * slope.x);
                face(canvas, &between(from.x, to.x), metal.facing(normal.normalize()));
            }
        }
    });
    canvas.shade(Rect { min: at(vec2(-0.56, 0.72)), max: at(vec2(0.56, 1.0)) }, radius * 0.04, [EDGE, PANEL]);
    // A star for third place, two for second and three for first.
    let stars = f32::from(4 - step.number());
    for star in (0..4 - step.number()).map(f32::from) {
        let place = at(vec2((star - (stars - 1.0) * 0.5) * 0.28, 0.87));
        canvas.polygon(place, &icons::corners(place, radius * 0.11, Vec2::NEG_Y, 10, 0.48), metal.tone(0.7));
    }
    let stroke = numeral(step).iter().map(|&point| at(vec2(0.0, -0.46) + point * 0.24));
    for (shift, light) in [(0.015, 0.95), (0.0, 0.02)] {
        for (from, to) in stroke.clone().zip(stroke.clone().skip(1)) {
            canvas.line(from + shift * radius, to + shift * radius, radius * 0.1, metal.tone(light));
        }
    }
}

/// As a stroke, since type that changed size each frame would fill the atlas.
fn numeral(step: Step) -> &'static [Vec2] {
    const fn v(x: f32, y: f32) -> Vec2 {
        vec2(x, y)
    }
    match step {
        Step::First => const { &[v(-0.45, -0.6), v(0.1, -1.0), v(0.1, 1.0)] },
        Step::Second => {
            const {
                &[
                    v(-0.55, -0.7),
                    v(-0.2, -1.0),
                    v(0.25, -1.0),
                    v(0.55, -0.7),
                    v(0.55, -0.3),
                    v(-0.55, 1.0),
                    v(0.6, 1.0),
                ]
            }
        }
        Step::Third => {
            const {
                &[
                    v(-0.5, -1.0),
                    v(0.5, -1.0),
                    v(-0.1, -0.15),
                    v(0.3, -0.05),
                    v(0.55, 0.25),
                    v(0.55, 0.65),
                    v(0.2, 1.0),
                    v(-0.5, 0.92),
                ]
            }
        }
    }
}

/// Its hand has gone `turns` round, and the rest of the dial is lit: the time that was saved.
pub fn stopwatch(canvas: &mut Canvas, centre: Vec2, radius: f32, turns: f32, is_lit: bool) {
    let metal = if is_lit { Metal::EMERALD } else { Metal::UNLIT };
    let (centre, radius) = (centre + Vec2::Y * radius * 0.12, radius * 0.86);
    let clockwise = |turns: f32| Vec2::from_angle(TAU * turns - FRAC_PI_2);
    metal.burnish(canvas, |canvas| {
        for (way, size) in [(clockwise(0.0), vec2(0.16, 0.42)), (clockwise(0.125), vec2(0.12, 0.24))] {
            canvas.line(centre, centre + way * radius * 1.08, radius * 0.14, metal.tone(0.3));
            let crown = centre + way * radius * (1.04 + size.x);
            canvas.slab(crown, size * radius, way, radius * 0.04, metal.tone(0.75));
        }
        canvas.disc(centre, radius * 0.98, metal.tone(0.6));
        for facet in (0..20u8).map(f32::from) {
            let [from, middle, to] = [0.0, 0.5, 1.0].map(|part| clockwise((facet + part) / 20.0));
            let corners = [from, to, to * 0.8, from * 0.8].map(|corner| centre + corner * radius);
            face(canvas, &corners, metal.facing(middle.extend(1.0).normalize()));
        }
    });
    canvas.disc(centre, radius * 0.8, metal.tone(0.1));
    canvas.disc(centre, radius * 0.76, SPACE.mix(metal.tone(0.0), 0.5));
    let saved = (TAU * turns - FRAC_PI_2, TAU * (1.0 - turns));
    canvas.arc(centre, radius * 0.38, saved, radius * 0.7, metal.tone(0.5).fade(0.55));
    for mark in 0..24u8 {
        let (way, is_long) = (clockwise(f32::from(mark) / 24.0) * radius, mark % 2 == 0);
        let inner = if is_long { 0.58 } else { 0.65 };
        canvas.line(centre + way * inner, centre + way * 0.7, radius * 0.028, metal.tone(0.85));
    }
    let hand = clockwise(turns) * radius;
    face(
        canvas,
        &[hand * 0.7, hand.perp() * 0.06, hand * -0.18, hand.perp() * -0.06].map(|to| centre + to),
        TEXT,
    );
    canvas.disc(centre, radius * 0.085, metal.tone(0.6));
}

/// Two chequered flags, crossed and waving.
pub fn flags(canvas: &mut Canvas, centre: Vec2, radius: f32, clock: f32) {
    for side in [-1.0, 1.0] {
        let at = |point: Vec2| {
            centre + (Vec2::from_angle(0.42).rotate(point) + Vec2::Y * 0.42) * vec2(side, 1.0) * radius
        };
        let ripple = |across: f32| across * 0.9 - clock * 4.0 + side;
        let cloth = |across: f32, down: f32| {
            at(vec2(across * 0.2, -1.3 + down * 0.2 + across * (0.016 * ripple(across).sin() - 0.03)))
        };
        for (across, down) in (0..20u8).map(|square| (f32::from(square % 5), f32::from(square / 5))) {
            let dye = if (across + down) % 2.0 == 0.0 { TEXT } else { EDGE.mix(SPACE, 0.4) };
            let corners = [(0.0, 0.0), (1.0, 0.0), (1.0, 1.0), (0.0, 1.0)];
            let fold = 0.16 + 0.16 * ripple(across + 0.5).cos();
            face(canvas, &corners.map(|(x, y)| cloth(across + x, down + y)), dye.mix(EDGE, fold));
        }
        let steel = Metal::of(Medal::Silver);
        canvas.line(at(vec2(0.0, -1.34)), at(vec2(0.0, 0.55)), radius * 0.07, steel.tone(0.25));
        canvas.line(at(vec2(-0.01, -1.34)), at(vec2(-0.01, 0.55)), radius * 0.03, steel.tone(0.8));
        canvas.disc(at(vec2(0.0, -1.38)), radius * 0.07, steel.tone(0.8));
    }
}

/// A ring that is `share` full. The gap at its top is what is left to do.
pub fn gauge(canvas: &mut Canvas, centre: Vec2, radius: f32, share: f32, colour: Colour) {
    let width = radius * 0.09;
    canvas.disc(centre, radius, SPACE.fade(0.6));
    canvas.ring(centre, radius, width, EDGE);
    canvas.arc(centre, radius, (-FRAC_PI_2, TAU * share), width, colour);
    let top = centre - Vec2::Y * radius;
    canvas.line(top - Vec2::Y * width, top + Vec2::Y * width, width * 0.45, TEXT);
    let head = centre + Vec2::from_angle(TAU * share - FRAC_PI_2) * radius;
    canvas.glow(head, width * 4.5, colour.light(0.9));
    canvas.disc(head, width * 0.72, TEXT);
}
