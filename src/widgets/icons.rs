//! Small symbols. Each carries its meaning in its shape as well as its colour.

use std::f32::consts::TAU;

use glam::{Vec2, vec2};
use race::{Outlook, podium::Step};
use sim::Medal;
use ui::paint::{Canvas, Colour, Rect};

use super::theme::{self, COIN, EDGE, PANEL, SPACE};

/// The corners of a regular shape with one corner along `up`. `dent` pulls in every second one.
pub fn corners(centre: Vec2, radius: f32, up: Vec2, count: u32, dent: f32) -> Vec<Vec2> {
    let corner = |index: u32| {
        let reach = if index % 2 == 1 { radius * dent } else { radius };
        centre + Vec2::from_angle(TAU * index as f32 / count as f32).rotate(up) * reach
    };
    (0..count).map(corner).collect()
}

/// A triangle, diamond, pentagon or star; hollow until it is earned.
pub fn medal(canvas: &mut Canvas, medal: Medal, centre: Vec2, radius: f32, earned: bool) {
    let (count, dent, size, drop) =
        [(3, 1.0, 1.12, 0.24), (4, 1.0, 1.0, 0.0), (5, 1.0, 0.98, 0.08), (10, 0.5, 1.12, 0.1)]
            [medal as usize];
    let centre = centre + Vec2::Y * radius * drop;
    let mut layer = |share: f32, colour| {
        canvas.polygon(centre, &corners(centre, radius * size * share, Vec2::NEG_Y, count, dent), colour);
    };
    let colour = theme::medal_colour(medal);
    if earned {
        layer(1.0, colour);
        layer(0.58, colour.mix(Colour::WHITE, 0.35));
    } else {
        layer(1.0, colour.mix(EDGE, 0.62));
        layer(0.7, PANEL);
    }
}

/// A podium's place as a numbered disc; hollow until it is won.
pub fn step(canvas: &mut Canvas, step: Step, centre: Vec2, radius: f32, won: bool) {
    let colour = theme::step_colour(step);
    canvas.disc(centre, radius, if won { colour } else { colour.mix(EDGE, 0.62) });
    if !won {
        canvas.disc(centre, radius - 1.8, PANEL);
    }
    canvas.text(
        ui::Text::number(step.number()),
        centre,
        theme::CAPTION.coloured(if won { SPACE } else { theme::QUIET }).centred(),
    );
}

/// Shows that something is on its way.
pub fn spinner(canvas: &mut Canvas, centre: Vec2, radius: f32, clock: f64) {
    canvas.ring(centre, radius, 3.0, EDGE);
    canvas.arc(centre, radius, (clock.fract() as f32 * TAU, TAU * 0.3), 3.0, theme::ACCENT);
}

/// `facing` is 1 for the coin's face and 0 for its edge.
pub fn coin(canvas: &mut Canvas, centre: Vec2, radius: f32, facing: f32) {
    let size = vec2(facing.abs().max(0.22), 1.0) * radius * 2.0;
    for (share, colour) in [(1.0, COIN), (0.74, Colour::hex(0xD08A1C)), (0.56, Colour::hex(0xFFE696))] {
        canvas.slab(centre, size * share, Vec2::X, radius, colour);
    }
}

/// A coin on its way to a counter, `share` of the way along.
pub fn flying_coin(canvas: &mut Canvas, from: Vec2, to: Vec2, share: f32) {
    if (0.0..1.0).contains(&share) {
        let at = from.lerp(to, share * share) + (to - from).perp() * 0.5 * share * (share - 1.0);
        canvas.glow(at, 22.0, COIN.light(0.6));
        coin(canvas, at, 10.0 - 3.0 * share, 1.0);
    }
}

pub fn outlook_colour(outlook: Outlook) -> Colour {
    match outlook {
        Outlook::Landing => theme::SAFE,
        Outlook::Scrape(_) => theme::CAUTION,
        Outlook::Crash(_) => theme::DANGER,
    }
}

/// A tick in a disc for a landing, "!" in a triangle for a scrape, a cross in an octagon for a crash.
pub fn outlook(canvas: &mut Canvas, outlook: Outlook, centre: Vec2, radius: f32) {
    let colour = outlook_colour(outlook);
    canvas.glow(centre, radius * 3.0, colour.light(0.7));
    let strokes = match outlook {
        Outlook::Landing => {
            canvas.disc(centre, radius, colour);
            [[vec2(-0.45, 0.05), vec2(-0.12, 0.38)], [vec2(-0.12, 0.38), vec2(0.46, -0.32)]]
        }
        Outlook::Scrape(_) => {
            canvas.polygon(centre, &corners(centre, radius * 1.45, Vec2::NEG_Y, 3, 1.0), colour);
            [[vec2(0.0, -0.6), vec2(0.0, 0.0)], [vec2(0.0, 0.4), vec2(0.0, 0.41)]]
        }
        Outlook::Crash(_) => {
            canvas.polygon(
                centre,
                &corners(centre, radius * 1.1, Vec2::from_angle(TAU / 16.0), 8, 1.0),
                colour,
            );
            [[vec2(-0.38, -0.38), vec2(0.38, 0.38)], [vec2(-0.38, 0.38), vec2(0.38, -0.38)]]
        }
    };
    for [from, to] in strokes {
        canvas.line(centre + from * radius, centre + to * radius, radius * 0.27, SPACE);
    }
}

pub fn padlock(canvas: &mut Canvas, centre: Vec2, size: f32, colour: Colour) {
    canvas.ring(centre - Vec2::Y * size * 0.4, size * 0.45, size * 0.26, colour);
    canvas.fill(Rect::around(centre + Vec2::Y * size * 0.35, vec2(1.5, 1.15) * size), size * 0.2, colour);
}
