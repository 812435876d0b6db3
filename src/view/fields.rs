//! What surrounds a body: its track, its well and its skimming band.

use glam::{DVec2, Vec2};
use sim::{
    Course,
    course::{Body, BodyKind, Motion},
};
use ui::paint::{Canvas, Colour};

use super::{Moment, camera::Lens};
use crate::widgets::theme::{FLAME, QUIET, REPULSOR, VOID};

pub(super) fn draw(
    canvas: &mut Canvas,
    Moment { lens, course, state, clock, .. }: Moment,
    index: usize,
    at: DVec2,
) {
    let body = &course.bodies[index];
    if body.kind == BodyKind::Planet || matches!(body.motion, Motion::Patrol { .. }) {
        draw_track(canvas, lens, body.motion, QUIET.fade(0.25));
    }
    draw_well(canvas, lens, course, body, lens.point(at), clock);
    if body.kind.can_be_skimmed() {
        let band = lens.length(body.radius + course.rules.skim_band);
        let skimming = state.pilot.skimming == Some(index as u16);
        let fast = (state.pilot.velocity.length() / course.rules.skim_speed).min(1.0) as f32;
        canvas.halo(lens.point(at), band, -14.0, |_| {
            FLAME.light(if skimming { 0.6 } else { 0.05 + 0.11 * fast })
        });
        canvas.ring(lens.point(at), band, 1.2, FLAME.fade(if skimming { 0.95 } else { 0.14 + 0.26 * fast }));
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

fn draw_well(canvas: &mut Canvas, lens: &Lens, course: &Course, body: &Body, centre: Vec2, clock: f32) {
    let (surface, well) = (lens.length(body.radius), lens.length(body.well));
    let colour = match body.kind {
        _ if body.gravity == 0.0 => return,
        BodyKind::Repulsor => REPULSOR,
        BodyKind::BlackHole => VOID,
        _ if body.gravity > course.rules.thrust => FLAME,
        _ => QUIET,
    };
    // Ripples fall inwards where the pull outdoes the jetpack, and spread where it pushes.
    for ripple in [0.0, 0.5].into_iter().filter(|_| colour != QUIET) {
        let age = (clock * if body.gravity < 0.0 { -0.5 } else { 0.22 } + ripple).rem_euclid(1.0);
        canvas.ring(centre, well + (surface - well) * age * age, 1.5, colour.light(0.9 * age * (1.0 - age)));
    }
    canvas.halo(centre, well, -14.0, |_| colour.light(0.1));
    canvas.ring(centre, well, 1.3, colour.fade(if canvas.high_contrast { 0.8 } else { 0.36 }));
}
