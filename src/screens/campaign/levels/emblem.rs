//! What a sector is known for, as a picture: whatever its first level brings into the game.

use std::f32::consts::TAU;

use glam::{Vec2, vec2};
use race::campaign::Stage;
use sim::course::BodyKind;
use ui::paint::{Canvas, Colour};

use crate::{
    art::Artwork,
    view::bodies,
    widgets::{
        icons,
        theme::{CAUTION, DANGER, FLAME, SPACE, TEXT, VOID},
    },
};

/// Where the rocks or mines of a cluster are, and how large.
const CLUSTER: [(Vec2, f32); 7] = [
    (vec2(-1.15, 0.3), 0.22),
    (vec2(1.2, -0.35), 0.2),
    (vec2(-0.6, -0.5), 0.3),
    (vec2(0.45, -0.7), 0.24),
    (vec2(0.75, 0.4), 0.34),
    (vec2(-0.45, 0.62), 0.2),
    (vec2(0.0, 0.0), 0.46),
];

pub fn draw(canvas: &mut Canvas, first: &Stage, centre: Vec2, radius: f32, clock: f64) {
    let (course, clock) = (&first.course, clock as f32);
    let find = |kind| course.bodies.iter().position(|body| body.kind == kind);
    let globe = |canvas: &mut Canvas, body: usize, centre, radius| {
        if let Some(artwork) = bodies::artwork(course, body, first.sector()) {
            bodies::draw_globe(canvas, artwork, centre, radius);
        }
    };
    let cluster = CLUSTER.iter().enumerate().map(|(index, &(at, size))| {
        let drift = Vec2::from_angle(clock * 0.5 + index as f32 * 2.4) * 0.06;
        (index, centre + (at + drift) * radius, size * radius)
    });
    if find(BodyKind::BlackHole).is_some() {
        draw_black_hole(canvas, centre, radius * 0.55, clock);
    } else if let Some(star) = find(BodyKind::Star) {
        canvas.halo(centre, radius * 0.8, radius * 1.2, |outward| {
            FLAME.light(0.8 + 0.12 * (outward.to_angle() * 7.0 + clock * 0.7).sin())
        });
        globe(canvas, star, centre, radius * 0.85);
    } else if !course.drones.is_empty() {
        cluster.for_each(|(_, at, size)| draw_mine(canvas, at, size, clock));
    } else if let Some(rock) = find(BodyKind::Asteroid) {
        let rocks = course.level.asteroids.len();
        cluster.for_each(|(index, at, size)| globe(canvas, rock + index % rocks, at, size));
    } else {
        globe(canvas, 0, centre, radius * 0.85);
        globe(canvas, course.goal.into(), centre + vec2(1.15, -0.55) * radius, radius * 0.28);
    }
}

/// It stands for its level, in place of the goal.
pub fn draw_mothership(canvas: &mut Canvas, centre: Vec2, radius: f32, clock: f32) {
    canvas.halo(centre, radius - 1.0, radius, |_| DANGER.light(0.6));
    bodies::draw_globe(canvas, Artwork::Mothership, centre, radius);
    canvas.ring(centre, radius, 2.0, DANGER);
    canvas.glow(centre, radius * 0.55, DANGER.light(1.4));
    for weak_point in icons::corners(centre, radius, Vec2::from_angle(clock * 0.15), 4, 1.0) {
        canvas.glow(weak_point, radius * 0.4, CAUTION.light(0.8));
        canvas.disc(weak_point, radius * 0.12, DANGER.mix(TEXT, 0.4));
    }
}

fn draw_mine(canvas: &mut Canvas, centre: Vec2, radius: f32, clock: f32) {
    canvas.glow(centre, radius * 2.6, DANGER.light(0.4));
    canvas.polygon(
        centre,
        &icons::corners(centre, radius * 1.1, Vec2::from_angle(clock * 0.4), 16, 0.62),
        DANGER,
    );
    canvas.disc(centre, radius * 0.6, SPACE.mix(TEXT, 0.18));
    canvas.disc(centre, radius * 0.22, DANGER.mix(TEXT, 0.5));
}

fn draw_black_hole(canvas: &mut Canvas, centre: Vec2, radius: f32, clock: f32) {
    canvas.halo(centre, radius, radius * 2.0, |outward| VOID.mix(FLAME, 0.35 + 0.35 * outward.x).light(0.9));
    for lane in (1..6u8).map(f32::from) {
        let (height, turn) = (radius * (1.0 + 0.18 * lane), -clock * 1.5 / lane + lane * 2.4);
        canvas.arc(centre, height, (turn, 0.4 * TAU), 1.8, CAUTION.mix(VOID, lane / 4.0).light(0.8));
    }
    canvas.disc(centre, radius + 1.5, TEXT);
    canvas.disc(centre, radius, Colour::hex(0x000000));
}
