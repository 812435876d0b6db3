//! What carries the pilot along: wind streams and wormholes.

use std::f32::consts::{PI, TAU};

use glam::Vec2;
use sim::{
    Course,
    course::{Wind, Wormhole},
    geometry::nearest_on_segment,
};

use super::{camera::Lens, on_screen};
use crate::{
    paint::{Canvas, Colour},
    ui::theme::{self, STRONG, WIND},
};

/// Metres between the streaks of one lane.
const PITCH: f64 = 46.0;

pub(super) fn draw(canvas: &mut Canvas, lens: &Lens, course: &Course, clock: f32) {
    course.winds.iter().for_each(|wind| draw_wind(canvas, lens, wind, clock));
    course
        .wormholes
        .iter()
        .enumerate()
        .for_each(|(index, hole)| draw_wormhole(canvas, lens, hole, index, clock));
}

fn draw_wind(canvas: &mut Canvas, lens: &Lens, wind: &Wind, clock: f32) {
    let in_view = f64::from(lens.view.size().length() / lens.zoom) * 0.5 + PITCH;
    if nearest_on_segment(wind.from, wind.to, lens.centre).distance(lens.centre) > wind.radius + in_view {
        return;
    }
    let (length, way) = (wind.from.distance(wind.to), (wind.to - wind.from).normalize());
    let place = |along: f64, across: f64| lens.point(wind.from + way * along + way.perp() * across);
    // Only the part in view is drawn, however long and wide the stream is.
    let seen = |middle: f64, low: f64, high: f64| {
        ((middle - in_view).clamp(low, high), (middle + in_view).clamp(low, high))
    };
    let (first, last) = seen((lens.centre - wind.from).dot(way), 0.0, length);
    let (right, left) = seen((lens.centre - wind.from).dot(way.perp()), -wind.radius, wind.radius);

    let heading = on_screen(way);
    for side in [-wind.radius, wind.radius] {
        canvas.beam([first, last].map(|along| (place(along, side), 26.0, WIND.light(0.22))));
        canvas.line(place(first, side), place(last, side), 1.5, WIND.fade(0.45));
    }
    for (end, turn) in [(wind.from, 0.5 * PI), (wind.to, -0.5 * PI)] {
        canvas.arc(
            lens.point(end),
            lens.length(wind.radius),
            (heading.to_angle() + turn, PI),
            1.5,
            WIND.fade(0.25),
        );
    }

    let blown = f64::from(clock) * (20.0 + wind.push.length());
    for lane in (right / 9.0).ceil() as i32..=(left / 9.0).floor() as i32 {
        let (across, shift) =
            (f64::from(lane) * 9.0, (blown + f64::from(lane * lane * 7 + lane * 19)).rem_euclid(PITCH));
        for streak in (first / PITCH).floor() as i32..=(last / PITCH) as i32 {
            let along = f64::from(streak) * PITCH + shift;
            let colour = WIND.fade(0.6 * (along.min(length - along) / 20.0).min(1.0) as f32);
            let tip = place(along, across);
            let gust = [(-30.0, 0.0), (-12.0, 0.3), (2.0, 0.0)]
                .map(|(behind, glow)| (place(along + behind, across), 20.0, colour.light(glow)));
            canvas.beam(gust);
            canvas.ribbon([(place(along - 16.0, across), 0.5, Colour::CLEAR), (tip, 2.4, colour)]);
            for side in [-1.0, 1.0] {
                canvas.line(tip, tip - heading * 7.0 + heading.perp() * 5.0 * side, 1.8, colour);
            }
        }
    }
}

fn draw_wormhole(canvas: &mut Canvas, lens: &Lens, hole: &Wormhole, index: usize, clock: f32) {
    let (colour, letter) = theme::wormhole(index);
    let radius = lens.length(hole.radius);
    if lens.sees(hole.from, hole.radius + 8.0) {
        let centre = lens.point(hole.from);
        canvas.disc(centre, radius, Colour::hex(0x05020F).fade(0.9));
        canvas.halo(centre, radius, -radius.min(90.0) * 0.7, |_| colour.light(0.7));
        canvas.halo(centre, radius, 22.0, |_| colour.light(0.7));
        for arm in (0..5u8).map(f32::from) {
            canvas.ribbon((0..=14u8).map(|step| {
                let out = 1.0 - f32::from(step) / 17.0;
                (
                    centre + Vec2::from_angle(TAU * arm / 5.0 + clock * 1.6 - out * 3.2) * radius * out,
                    0.5 + 3.0 * out,
                    colour.fade(out),
                )
            }));
        }
        canvas.ring(centre, radius, 3.0, colour.mix(Colour::WHITE, 0.4));
        canvas.floating_text(&letter, centre, STRONG.sized(22.0).centred());
    }
    if lens.sees(hole.to, hole.radius + 8.0) {
        let (centre, spread) = (lens.point(hole.to), (clock * 0.7).fract());
        canvas.ring(centre, radius * spread, 2.0, colour.fade(0.6 * spread));
        canvas.dashes(centre, radius, (20, 0.0), 2.0, colour.fade(0.8));
        canvas.floating_text(&format!("{letter} OUT"), centre, STRONG.sized(14.0).coloured(colour).centred());
    }
}
