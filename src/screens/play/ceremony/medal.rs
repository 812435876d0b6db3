//! A medal as a solid with cut faces, which catch the light as it turns.

use std::f32::consts::{PI, TAU};

use glam::{Vec2, Vec3, vec2};
use sim::Medal;
use ui::paint::Canvas;

use super::metal::{Metal, face, trimmed};
use crate::widgets::{icons, theme};

/// Depths, in radii: of the back, and of the top of the bevel.
const BACK: f32 = -0.16;
const BEVEL: f32 = 0.15;

/// Lengths are in radii.
struct Cut {
    corners: u32,
    /// How far out every second corner is.
    dent: f32,
    size: f32,
    /// How far it is moved down to look centred.
    drop: f32,
    /// Where the bevel ends, as a share of the outline.
    table: f32,
    /// The depth of its middle.
    peak: f32,
}

fn cut(medal: Medal) -> Cut {
    match medal {
        Medal::Bronze => Cut { corners: 3, dent: 1.0, size: 1.24, drop: 0.28, table: 0.72, peak: 0.2 },
        Medal::Silver => Cut { corners: 4, dent: 0.92, size: 1.04, drop: 0.0, table: 0.76, peak: 0.21 },
        Medal::Gold => Cut { corners: 5, dent: 1.0, size: 1.06, drop: 0.08, table: 0.78, peak: 0.21 },
        Medal::Ace => Cut { corners: 10, dent: 0.52, size: 1.1, drop: 0.09, table: 0.8, peak: 0.42 },
    }
}

/// Where a medal is, and how far it is turned about its upright, in radians up to a quarter turn each way.
#[derive(Clone, Copy)]
pub struct Pose {
    pub centre: Vec2,
    pub radius: f32,
    pub turn: f32,
    /// Where a band of light lies across it, in radii along its diagonal.
    pub gleam: Option<f32>,
}

impl Pose {
    fn turned(self, point: Vec3) -> Vec3 {
        let across = Vec2::from_angle(-self.turn).rotate(vec2(point.x, point.z));
        Vec3::new(across.x, point.y, across.y)
    }

    /// What a wide band of light and a narrow one cover of a face.
    fn bands(self, gleam: f32, corners: &[Vec2]) -> [Vec<Vec2>; 2] {
        let along = |at: Vec2| (at - self.centre).dot(vec2(0.85, 0.5)) / self.radius - gleam;
        [(0.0, 0.26), (-0.14, -0.07)]
            .map(|(from, to)| trimmed(&trimmed(corners, |at| along(at) - from), |at| to - along(at)))
    }

    /// It is seen from a little below, so that its thickness shows.
    fn point(self, point: Vec3) -> Vec2 {
        self.centre + (self.turned(point).truncate() - Vec2::Y * 0.25 * point.z) * self.radius
    }
}

/// The gleam of a medal that landed `age` seconds ago. It crosses every few seconds, unless flashes are off.
pub fn gleam(canvas: &Canvas, age: f32) -> Option<f32> {
    (canvas.flashes && age > 0.0).then_some(age % 3.2 * 3.0 - 1.9)
}

pub fn draw(canvas: &mut Canvas, medal: Medal, pose: Pose) {
    let metal = Metal::of(medal);
    metal.burnish(canvas, |canvas| {
        if medal == Medal::Ace {
            draw_wings(canvas, pose, Metal::of(Medal::Silver));
        }
        draw_solid(canvas, medal, pose, metal);
    });
}

/// Dark, with only its edge in colour.
pub fn draw_unwon(canvas: &mut Canvas, medal: Medal, pose: Pose) {
    draw_solid(canvas, medal, pose, Metal::UNLIT);
    let rim = outline(&cut(medal), 1.0, 0.0);
    for (from, to) in rim.iter().zip(rim.iter().cycle().skip(1)) {
        canvas.line(pose.point(*from), pose.point(*to), pose.radius * 0.04, theme::medal_colour(medal));
    }
}

fn outline(cut: &Cut, share: f32, depth: f32) -> Vec<Vec3> {
    let corners = icons::corners(Vec2::Y * cut.drop, cut.size * share, Vec2::NEG_Y, cut.corners, cut.dent);
    corners.into_iter().map(|corner| corner.extend(depth)).collect()
}

fn draw_solid(canvas: &mut Canvas, medal: Medal, pose: Pose, metal: Metal) {
    let cut = cut(medal);
    let (back, rim, table) =
        (outline(&cut, 1.0, BACK), outline(&cut, 1.0, 0.0), outline(&cut, cut.table, BEVEL));
    let peak = Vec3::new(0.0, cut.drop, cut.peak);
    let seen = |corners: &[Vec3]| -> Vec<Vec2> { corners.iter().map(|&corner| pose.point(corner)).collect() };
    let sides = || (0..rim.len()).map(|side| (side, (side + 1) % rim.len()));
    for (a, b) in sides() {
        face(canvas, &seen(&[back[a], back[b], rim[b], rim[a]]), metal.tone(0.06));
    }
    // It shows in the hairlines between the faces.
    canvas.polygon(pose.point(peak.with_z(0.0)), &seen(&rim), metal.tone(0.7));
    let mut facet = |corners: &[Vec3]| {
        let normal = pose.turned((corners[1] - corners[0]).cross(corners[2] - corners[0]).normalize());
        if normal.z > 0.0 {
            let (corners, colour) = (seen(corners), metal.facing(normal));
            face(canvas, &corners, colour);
            for band in pose.gleam.into_iter().flat_map(|gleam| pose.bands(gleam + 0.3 * normal.x, &corners))
            {
                face(canvas, &band, colour.mix(metal.tone(1.0), 0.55));
            }
        }
    };
    sides().for_each(|(a, b)| facet(&[rim[a], rim[b], table[b], table[a]]));
    sides().for_each(|(a, b)| facet(&[table[a], table[b], peak]));
    for (a, b) in sides() {
        canvas.line(
            pose.point(table[a]),
            pose.point(table[b]),
            pose.radius * 0.012,
            metal.tone(0.92).fade(0.7),
        );
    }
    // The sign stands proud of the face, over its own shadow.
    for (shift, light) in [(vec2(0.025, 0.035), 0.1), (Vec2::ZERO, 0.95)] {
        let place = |at: Vec2| pose.point(peak + (at + shift).extend(0.0));
        draw_sign(canvas, medal, &place, pose.radius, metal, light);
    }
}

/// Chevrons, a comet, a ringed planet or a jewel. `place` maps from the middle of the face, in radii.
fn draw_sign(
    canvas: &mut Canvas,
    medal: Medal,
    place: &dyn Fn(Vec2) -> Vec2,
    radius: f32,
    metal: Metal,
    light: f32,
) {
    let colour = metal.tone(light);
    let fill = |canvas: &mut Canvas, corners: &[Vec2], colour| {
        face(canvas, &corners.iter().map(|&corner| place(corner)).collect::<Vec<_>>(), colour)
    };
    let ball = |centre: Vec2, size: f32| icons::corners(centre, size, Vec2::Y, 28, 1.0);
    match medal {
        Medal::Bronze => {
            for (top, half) in [(-0.3, 0.2), (-0.04, 0.28)] {
                let chevron = [(0.0, 0.0), (1.0, 0.9), (1.0, 1.4), (0.0, 0.62), (-1.0, 1.4), (-1.0, 0.9)];
                let corners = chevron.map(|(x, y)| place(vec2(x * half, top + y * half)));
                canvas.polygon(place(vec2(0.0, top + 0.3 * half)), &corners, colour);
            }
        }
        Medal::Silver => {
            let (head, back) = (vec2(0.13, -0.13), vec2(-0.707, 0.707));
            for (aside, length) in [(-0.115, 0.42), (0.0, 0.62), (0.115, 0.42)] {
                let root = head + back.perp() * aside;
                let edge = back.perp() * 0.055;
                fill(canvas, &[root - edge, root + edge, root + back * length], colour);
            }
            fill(canvas, &ball(head, 0.175), colour);
        }
        Medal::Gold => {
            let half_ring = |from: f32| {
                (0..=20u8).map(move |step| {
                    let on_the_ring = Vec2::from_angle(from + PI * f32::from(step) / 20.0) * vec2(0.52, 0.15);
                    place(Vec2::from_angle(-0.38).rotate(on_the_ring))
                })
            };
            canvas.ribbon(half_ring(PI).map(|at| (at, radius * 0.05, colour)));
            fill(canvas, &ball(Vec2::ZERO, 0.29), colour);
            let gap = half_ring(0.0).skip(5).take(11);
            canvas.ribbon(gap.map(|at| (at, radius * 0.1, metal.tone(light.min(0.2)))));
            canvas.ribbon(half_ring(0.0).map(|at| (at, radius * 0.05, colour)));
        }
        Medal::Ace => {
            let corners = icons::corners(Vec2::ZERO, 0.2, Vec2::Y, 5, 1.0);
            for (side, &corner) in corners.iter().enumerate() {
                let shade = 0.2 * (side as f32 * TAU / 5.0 - 1.9).cos() - 0.15;
                fill(canvas, &[Vec2::ZERO, corner, corners[(side + 1) % 5]], metal.tone(light + shade));
            }
        }
    }
}

fn draw_wings(canvas: &mut Canvas, pose: Pose, metal: Metal) {
    for side in [-1.0, 1.0] {
        for feather in (0..4u8).rev().map(f32::from) {
            let (root, way) = (vec2(0.3, 0.1 + 0.08 * feather), Vec2::from_angle(-0.36 + 0.2 * feather));
            let at = |along: f32, across: f32| {
                let flat = root + way * along * (1.5 - 0.22 * feather) + way.perp() * across;
                pose.point((flat * vec2(side, 1.0)).extend(BACK))
            };
            for (across, light) in [(0.13, 0.34), (-0.13, 0.8)] {
                let vane = [at(0.0, 0.0), at(0.3, across * 0.8), at(0.8, across), at(1.0, 0.0)];
                face(canvas, &vane, metal.tone(light - 0.05 * feather));
            }
        }
    }
}
