//! Planets, asteroids, stars, black holes and repulsors, and the scenery behind them.

mod globe;
mod ground;
mod scenery;

use std::f32::consts::{PI, TAU};

use glam::{DVec2, Vec2};
use sim::{
    Course,
    course::{Body, BodyKind},
};
use ui::paint::{Canvas, Colour, Quality, ease};

use self::globe::Globe;
use super::{
    Moment,
    crowd::{Detail, Layer, Spot},
    fields,
};
use crate::{
    art::{Artwork, Cast},
    widgets::theme::{CAUTION, DANGER, FLAME, REPULSOR, SPACE, TEXT, VOID},
};

/// The picture of a body, if it is drawn from one.
pub fn artwork(course: &Course, index: usize, sector: usize) -> Option<Artwork> {
    match course.bodies[index].kind {
        BodyKind::Planet => Some(Cast::of(course, sector).planet(index)),
        BodyKind::Asteroid => Some(Artwork::asteroid(sector, index)),
        BodyKind::Star => Some(Artwork::Star),
        BodyKind::BlackHole | BodyKind::Repulsor | BodyKind::Mothership => None,
    }
}

/// A body's colour on a map.
pub fn colour(course: &Course, index: usize, sector: usize) -> Colour {
    match (artwork(course, index, sector), course.bodies[index].kind) {
        (Some(artwork), _) => artwork.colour(),
        (None, BodyKind::BlackHole) => VOID,
        (None, BodyKind::Repulsor) => REPULSOR,
        (None, _) => DANGER,
    }
}

/// A picture, with its glow and its rings; a plain disc until it has been baked.
pub fn draw_globe(canvas: &mut Canvas, artwork: Artwork, centre: Vec2, radius: f32) {
    Globe { artwork, centre, radius, closeness: 0.0 }.draw(canvas);
}

fn has_scenery(canvas: &Canvas) -> bool {
    canvas.quality == Quality::High && !canvas.high_contrast
}

/// What is far behind the course.
pub(super) fn draw_scenery(canvas: &mut Canvas, moment: Moment) {
    if has_scenery(canvas) {
        scenery::draw(canvas, moment);
    }
}

pub(super) fn draw(canvas: &mut Canvas, moment @ Moment { lens, course, state, sector, .. }: Moment) {
    // A close-up is slow to bake, so it starts as soon as the goal's usual picture is done.
    if let Some(goal @ Artwork::Planet { look, variant }) = artwork(course, course.goal.into(), sector)
        && canvas.gallery.opacity(goal) > 0.0
    {
        canvas.gallery.opacity(Artwork::CloseUp { look, variant });
    }
    let placed =
        course.bodies.iter().enumerate().map(|(index, body)| (index, body, moment.place(&body.motion)));
    let in_view: Vec<_> = placed.filter(|(_, body, at)| lens.sees(*at, body.well + 24.0)).collect();
    let spot = |index: usize, body: &Body, at: DVec2| {
        let touched = state.pilot.footing.map(|footing| footing.body).or(state.pilot.skimming);
        Spot::round(at, body.radius)
            .essential(index == usize::from(course.goal) || touched == Some(index as u16))
    };
    let spotted = in_view.iter().map(|&(index, body, at)| ((index, body, at), spot(index, body, at)));
    moment.crowd().draw(canvas, Layer::Faint, spotted.clone(), |canvas, &(index, _, at), detail| {
        if detail == Detail::Full {
            // From as close as a finish is seen, a field would only stain the sky.
            canvas.faded(1.0 - ease(13.0, 22.0, lens.zoom), |canvas| fields::draw(canvas, moment, index, at));
        }
    });
    let solid = spotted.filter(|((_, body, at), _)| lens.sees(*at, body.radius + 24.0));
    moment.crowd().draw(canvas, Layer::Solid, solid, |canvas, &(index, body, at), detail| match detail {
        Detail::Full => draw_body(canvas, moment, index, at),
        // The mothership is drawn with its drones.
        Detail::Plain if body.kind == BodyKind::Mothership => {}
        Detail::Plain => canvas.disc(
            lens.point(at),
            lens.length(body.radius),
            colour(course, index, sector).mix(SPACE, 0.25),
        ),
    });
}

fn draw_body(
    canvas: &mut Canvas,
    moment @ Moment { lens, course, clock, sector, .. }: Moment,
    index: usize,
    at: DVec2,
) {
    let body = &course.bodies[index];
    let (centre, radius) = (lens.point(at), lens.length(body.radius));
    match body.kind {
        BodyKind::Star => draw_flares(canvas, centre, radius, clock),
        BodyKind::BlackHole => draw_black_hole(canvas, centre, radius, clock),
        BodyKind::Repulsor => draw_repulsor(canvas, centre, radius, clock),
        BodyKind::Planet | BodyKind::Asteroid | BodyKind::Mothership => {}
    }
    if let Some(artwork) = artwork(course, index, sector) {
        // Only the goal is ever seen from close by for long, and a close-up is large.
        let is_goal = index == usize::from(course.goal);
        let closeness = if is_goal { ease(10.0, 20.0, lens.zoom) } else { 0.0 };
        let globe = Globe { artwork, centre, radius, closeness };
        match has_scenery(canvas) {
            true => ground::draw(canvas, globe, moment),
            false => globe.draw(canvas),
        }
    }
    if canvas.high_contrast {
        canvas.ring(centre, radius, 2.5, if body.kind == BodyKind::Planet { TEXT } else { DANGER });
    }
    if body.radius > 100.0 {
        // So large a picture is a blur from close by, and would show no motion.
        for (depth, pitch) in [(8.0, 7.0), (26.0, 13.0), (58.0, 23.0)] {
            canvas.dashes(
                centre,
                radius - depth,
                ((body.radius * f64::from(TAU) / pitch) as u32, 0.0),
                3.0,
                SPACE.fade(0.22),
            );
        }
    }
}

/// A restless corona and loops of flame, which no planet has.
fn draw_flares(canvas: &mut Canvas, centre: Vec2, radius: f32, clock: f32) {
    canvas.halo(centre, radius - 2.0, (radius * 0.8).min(100.0), |outward| {
        let angle = outward.to_angle();
        let streamers = (angle * 7.0 + clock * 0.7).sin() + (angle * 11.0 - clock * 1.1).sin();
        Colour::hex(0xFF8428).light(0.8 + 0.1 * streamers)
    });
    let count = (radius * 0.08).clamp(5.0, 16.0) as u32;
    for flare in (0..count).map(|flare| flare as f32) {
        // Each loop swells and sinks in its own time, and comes back somewhere else.
        let life = clock * 0.3 + flare * 0.618;
        let (swell, angle) = ((life.fract() * PI).sin(), TAU * flare / count as f32 + life.floor() * 2.4);
        let (height, span) =
            ((radius * 0.2).min(26.0) * swell, (0.16 + 0.03 * (flare % 3.0)).min(26.0 / radius));
        let arch = || {
            (0..=10u8)
                .map(|step| Vec2::from_angle(f32::from(step) * PI / 10.0))
                .map(|way| centre + Vec2::from_angle(angle + span * way.x) * (radius - 3.0 + height * way.y))
        };
        canvas.beam(arch().map(|at| (at, 34.0, FLAME.light(0.7 * swell))));
        canvas.beam(arch().map(|at| (at, 9.0, CAUTION.light(0.6 * swell))));
    }
}

fn draw_black_hole(canvas: &mut Canvas, centre: Vec2, radius: f32, clock: f32) {
    canvas.halo(centre, radius, (radius * 1.6).min(110.0), |outward| {
        VOID.mix(FLAME, 0.35 + 0.35 * outward.x).light(0.9)
    });
    for lane in (0..9u8).map(f32::from) {
        // Inner lanes of the disc go round faster.
        let (height, turn) = (radius + 5.0 + lane * 5.5, -clock * 4.0 / (1.0 + 0.35 * lane) + lane * 2.4);
        canvas.arc(
            centre,
            height,
            (turn, 2.2),
            2.4 - 0.15 * lane,
            TEXT.mix(VOID, lane / 6.0).light(0.8 - 0.08 * lane),
        );
    }
    canvas.disc(centre, radius + 2.0, Colour::hex(0xFFF0DC));
    canvas.disc(centre, radius - 0.5, Colour::hex(0x000000));
}

fn draw_repulsor(canvas: &mut Canvas, centre: Vec2, radius: f32, clock: f32) {
    canvas.halo(centre, radius - 1.0, 36.0, |_| REPULSOR.light(0.7));
    canvas.disc(centre, radius, Colour::hex(0x14303C));
    canvas.ring(centre, radius - 1.5, 3.0, REPULSOR);
    canvas.glow(centre, radius, REPULSOR.light(1.0));
    canvas.disc(centre, radius * 0.2, TEXT);
    for arrow in 0..6u8 {
        let outward = Vec2::from_angle(TAU * f32::from(arrow) / 6.0 + clock * 0.4);
        canvas.arrowhead(centre + outward * radius * 0.6, outward, radius * 0.2, REPULSOR.mix(TEXT, 0.5));
    }
}
