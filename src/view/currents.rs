//! What carries the pilot along: wind streams and wormholes.

use std::f32::consts::{PI, TAU};

use glam::{DVec2, Vec2};
use sim::{course::Wind, geometry::nearest_on_segment};
use ui::{
    Text,
    paint::{Canvas, Colour},
};

use super::{
    Moment,
    camera::Lens,
    crowd::{Detail, Layer, Spot},
    on_screen,
    signs::Sign,
};
use crate::widgets::theme::{self, STRONG, WIND};

const DEPTHS: Colour = Colour::hex(0x05020F);
/// Metres between the streaks of one lane.
const PITCH: f64 = 46.0;
/// A stream that would show more streaks than this, as a wide one does from afar, spaces them out.
const MOST_STREAKS: f64 = 1500.0;
/// Metres between lanes.
const LANE: f64 = 9.0;

pub(super) fn draw(canvas: &mut Canvas, moment @ Moment { lens, course, clock, .. }: Moment) {
    let winds = course.winds.iter().filter(|wind| {
        nearest_on_segment(wind.from, wind.to, lens.centre).distance(lens.centre)
            <= wind.radius + in_view(lens)
    });
    let strongest = winds.clone().max_by(|a, b| a.push.length_squared().total_cmp(&b.push.length_squared()));
    let winds = winds.map(|wind| {
        let is_strongest = strongest.is_some_and(|strongest| std::ptr::eq(strongest, wind));
        (wind, Spot::along(wind.from, wind.to, wind.radius).essential(is_strongest))
    });
    moment.crowd().draw(canvas, Layer::Faint, winds, |canvas, wind, detail| {
        draw_wind(canvas, lens, wind, clock, detail)
    });

    let ends = ends(moment).map(|end @ (_, at, radius, _)| (end, Spot::round(at, radius)));
    moment.crowd().draw(canvas, Layer::Solid, ends, |canvas, &(index, at, radius, is_mouth), detail| {
        let (centre, radius) = (lens.point(at), lens.length(radius));
        match (is_mouth, detail) {
            (true, Detail::Full) => draw_mouth(canvas, centre, radius, index, clock),
            (true, Detail::Plain) => canvas.disc(centre, radius, theme::wormhole(index).0.mix(DEPTHS, 0.6)),
            (false, Detail::Full) => draw_exit(canvas, centre, radius, index, clock),
            (false, Detail::Plain) => {}
        }
    });
}

/// Each end of a wormhole that is in view: its number, place and radius, and whether it is the mouth.
fn ends<'a>(Moment { lens, course, .. }: Moment<'a>) -> impl Iterator<Item = (usize, DVec2, f64, bool)> + 'a {
    let ends = course.wormholes.iter().enumerate().flat_map(|(index, hole)| {
        [(index, hole.from, hole.radius, true), (index, hole.to, hole.radius, false)]
    });
    ends.filter(|&(_, at, radius, _)| lens.sees(at, radius + 8.0))
}

/// The letters that pair the ends of wormholes.
pub(super) fn signs<'a>(moment @ Moment { lens, .. }: Moment<'a>) -> impl Iterator<Item = Sign> + 'a {
    ends(moment).map(|(index, at, radius, is_mouth)| {
        let ((colour, letter), at, radius) = (theme::wormhole(index), lens.point(at), lens.length(radius));
        let letter = Text::verbatim(letter);
        if is_mouth {
            Sign::inside(at, radius, letter, STRONG.sized(22.0))
        } else {
            let pen = STRONG.sized(14.0).coloured(colour);
            Sign::above(at, radius + 4.0, t!(world_wormhole_exit, letter = letter), pen)
        }
    })
}

/// The metres from the middle of the view within which a streak may show.
fn in_view(lens: &Lens) -> f64 {
    f64::from(lens.view.size().length() / lens.zoom) * 0.5 + PITCH
}

fn draw_wind(canvas: &mut Canvas, lens: &Lens, wind: &Wind, clock: f32, detail: Detail) {
    let in_view = in_view(lens);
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
        if detail == Detail::Full {
            canvas.beam([first, last].map(|along| (place(along, side), 26.0, WIND.light(0.22))));
        }
        canvas.line(place(first, side), place(last, side), 1.5, WIND.fade(0.45));
    }
    if detail == Detail::Plain {
        return;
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
    let count = ((left - right) / LANE + 1.0) * ((last - first) / PITCH + 2.0);
    // Always the same lanes and streaks are kept, so that they don't swim as the camera moves.
    let stride = ((count / MOST_STREAKS).sqrt().ceil() as u32).next_power_of_two() as i32;
    let kept = |from: i32, to: i32| (from + (-from).rem_euclid(stride)..=to).step_by(stride as usize);
    for lane in kept((right / LANE).ceil() as i32, (left / LANE).floor() as i32) {
        let (across, shift) =
            (f64::from(lane) * LANE, (blown + f64::from(lane * lane * 7 + lane * 19)).rem_euclid(PITCH));
        for streak in kept((first / PITCH).floor() as i32, (last / PITCH) as i32) {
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

fn draw_mouth(canvas: &mut Canvas, centre: Vec2, radius: f32, index: usize, clock: f32) {
    let colour = theme::wormhole(index).0;
    canvas.disc(centre, radius, DEPTHS.fade(0.9));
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
}

fn draw_exit(canvas: &mut Canvas, centre: Vec2, radius: f32, index: usize, clock: f32) {
    let (colour, spread) = (theme::wormhole(index).0, (clock * 0.7).fract());
    canvas.ring(centre, radius * spread, 2.0, colour.fade(0.6 * spread));
    canvas.dashes(centre, radius, (20, 0.0), 2.0, colour.fade(0.8));
}
