//! What surrounds a body: its track, its well and its skimming band.

use std::f32::consts::TAU;

use glam::{DVec2, Vec2};
use sim::course::{Body, BodyKind, Motion};
use ui::paint::{Canvas, Colour, Quality, ease};

use super::{Moment, camera::Lens, on_screen};
use crate::widgets::theme::{CAUTION, FLAME, QUIET, REPULSOR, VOID};

const EMBER: Colour = Colour::hex(0xFF9632);
/// A well's glow is gone this far out, as every pixel of it costs. Its motes show the rest.
const GLOW: f32 = 110.0;
/// Layout units of a well's edge for each mote, and the most that one has.
const MOTE_PITCH: f32 = 32.0;
const MOST_MOTES: u32 = 128;

pub(super) fn draw(
    canvas: &mut Canvas,
    moment @ Moment { lens, course, .. }: Moment,
    index: usize,
    at: DVec2,
) {
    let body = &course.bodies[index];
    if body.kind == BodyKind::Planet || matches!(body.motion, Motion::Patrol { .. }) {
        draw_track(canvas, lens, body.motion, QUIET.fade(0.25));
    }
    if body.gravity != 0.0 {
        draw_well(canvas, moment, body, lens.point(at));
    }
    if body.kind.can_be_skimmed() {
        draw_band(canvas, moment, index, at);
    }
}

/// It brightens for a pilot who is fast enough to use it, and flares round one who does.
fn draw_band(canvas: &mut Canvas, Moment { lens, course, state, .. }: Moment, index: usize, at: DVec2) {
    let (body, rules, pilot) = (&course.bodies[index], &course.rules, &state.pilot);
    let (centre, surface, width) = (lens.point(at), lens.length(body.radius), lens.length(rules.skim_band));
    let speed = (pilot.velocity - body.motion.velocity(state.tick)).length() / rules.skim_speed;
    let fast = if state.end.is_none() { ease(0.7, 1.0, speed as f32) } else { 0.0 };
    // It kindles and dies over the last few metres, so that it never flashes.
    let height = (pilot.at.distance(at) - body.radius - rules.skim_band) as f32;
    let flare = fast * ease(7.0, 0.0, height);
    let (towards, spread) = (on_screen(pilot.at - at).normalize_or_zero(), (body.radius / 14.0) as f32);
    let light = |outward: Vec2| {
        let near = flare * (-(1.0 - outward.dot(towards)) * spread).exp();
        EMBER.mix(CAUTION, near).light(0.34 + 0.1 * fast + 0.16 * flare + 0.45 * near)
    };
    let edge = surface + width;
    match canvas.quality {
        Quality::Low => canvas.ring(centre, edge - width * 0.5, width, EMBER.light(0.2 + 0.3 * flare)),
        Quality::High => {
            canvas.halo_up_to(centre, edge, (-(width * 1.9).min(width * 1.25 + 50.0), -width - 1.0), light);
            canvas.halo(centre, edge, width.min(50.0) * (0.8 + 0.4 * flare), light);
        }
    }
    if canvas.high_contrast {
        canvas.ring(centre, edge, 2.0, FLAME);
    }
}

/// The path of something that moves.
pub(super) fn draw_track(canvas: &mut Canvas, lens: &Lens, motion: Motion, colour: Colour) {
    match motion {
        Motion::Still(_) => {}
        Motion::Orbit { centre, arm, .. } => {
            canvas.ring(lens.point(centre), lens.length(arm.length()), 1.0, colour)
        }
        Motion::Patrol { centre, arm, .. } => {
            let ends = [lens.point(centre - arm), lens.point(centre + arm)];
            canvas.line(ends[0], ends[1], 1.6, colour);
            for end in ends {
                canvas.disc(end, 2.5, colour);
            }
        }
    }
}

/// A glow, and motes that fall with the pull or rise with the push.
fn draw_well(canvas: &mut Canvas, Moment { lens, course, clock, .. }: Moment, body: &Body, centre: Vec2) {
    let floor = body.radius + if body.kind.can_be_skimmed() { course.rules.skim_band } else { 0.0 };
    let (floor, well) = (lens.length(floor.min(body.well)), lens.length(body.well));
    let (colour, strength, rate) = match body.kind {
        BodyKind::Repulsor => (REPULSOR, 0.9, -0.55),
        BodyKind::BlackHole => (VOID, 1.3, 0.4),
        _ if body.gravity > course.rules.thrust => (FLAME, 0.9, 0.28),
        _ => (QUIET, 0.6, 0.12),
    };
    // Where there is a band, its glow serves for the well too.
    if !body.kind.can_be_skimmed() {
        canvas.halo(centre, floor, ((well - floor) * 1.3).clamp(1.0, GLOW), |_| colour.light(0.3 * strength));
    }
    if canvas.high_contrast {
        canvas.ring(centre, well, 1.3, colour.fade(0.8));
    }

    // Counted in metres, so that they stay where they are as the camera pulls back, and only thin out.
    let all = ((body.well * 0.7) as u32).min(MOST_MOTES);
    let wanted = TAU * well / MOTE_PITCH * strength.min(1.0);
    for mote in (0..all).map(|mote| mote as f32).take_while(|&mote| mote < wanted) {
        let life = clock * rate + (mote * 0.754_877).fract();
        let (fallen, outward) = (life.rem_euclid(1.0), Vec2::from_angle(mote * 2.399_963 + life.floor()));
        let place = |fallen: f32| centre + outward * (well + (floor - well) * fallen * (0.5 + 0.5 * fallen));
        let (head, tail) = (place(fallen), place(fallen - 0.5 * rate * (0.25 + 0.3 * fallen)));
        let shine = 1.7 * strength * fallen * (1.0 - fallen) * (wanted - mote).min(1.0);
        canvas.ribbon([(tail, 0.5, Colour::CLEAR), (head, 2.4, colour.light(shine))]);
    }
}
