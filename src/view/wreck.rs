//! The mothership's death: blasts run across its hull, it bursts, and its pieces tumble away.

use std::f32::consts::TAU;

use glam::{DVec2, Vec2, vec2};
use sim::Course;
use ui::paint::{Canvas, Colour, ease};

use super::{
    camera::Lens,
    on_screen,
    particles::{Burst, Particles},
};
use crate::{
    art::Artwork,
    widgets::theme::{ACCENT, CAUTION, DANGER, FLAME},
};

const BLASTS: u8 = 7;
/// Seconds from the last ram: the hull hangs still, then it bursts, and then nothing is left.
const HANGS: f32 = 0.1;
const BURSTS: f32 = 0.7;
const GONE: f32 = 3.6;
/// The hull breaks into this many shards.
const SHARDS: u8 = 14;
const SCORCHED: Colour = Colour::hex(0x8A6A70);
const WHITE_HOT: Colour = Colour::hex(0xFFF2D8);

pub(super) struct Wreck {
    at: DVec2,
    radius: f64,
    /// Which way the hull faced, on the screen.
    turn: f32,
    age: f32,
}

impl Wreck {
    /// Of the course's mothership, which was destroyed on `tick`, `age` seconds ago.
    pub fn of(course: &Course, tick: u32, age: f32) -> Option<Self> {
        let (ship, &weak_point) = course.bodies.last().zip(course.weak_points.first())?;
        let turn = on_screen(course.drone(weak_point).motion.at(tick) - ship.at(0)).to_angle();
        Some(Self { at: ship.at(0), radius: ship.radius, turn, age })
    }

    /// When each of the chain's blasts goes off, and where.
    fn blasts(&self) -> impl Iterator<Item = (f32, DVec2)> {
        (0..BLASTS).map(|blast| {
            let share = f32::from(blast) / f32::from(BLASTS);
            let place = DVec2::from_angle(f64::from(blast) * 2.4) * (0.9 - 0.55 * f64::from(share));
            (HANGS + (BURSTS - HANGS) * share, self.at + place * self.radius)
        })
    }

    /// Throws what is due in the next `seconds`, and gives how hard that shakes the camera.
    pub fn update(&mut self, seconds: f32, particles: &mut Particles) -> f32 {
        let (due, mut shake) = (self.age..self.age + seconds, 0.0);
        for (_, at) in self.blasts().filter(|(when, _)| due.contains(when)) {
            particles.throw(Burst { size: 0.7, ..Burst::sparks(22, CAUTION, 80.0) }, at, at - self.at);
            shake = 6.0;
        }
        if due.contains(&BURSTS) {
            for (count, colour, scatter) in [(110, CAUTION, 330.0), (70, FLAME, 170.0)] {
                let sparks = Burst { size: 1.0, seconds: 1.6, ..Burst::sparks(count, colour, scatter) };
                particles.throw(sparks, self.at, DVec2::ZERO);
            }
            shake = 20.0;
        }
        self.age = due.end;
        shake
    }

    pub fn draw(&self, canvas: &mut Canvas, lens: &Lens) {
        if self.age >= GONE || !lens.sees(self.at, 8.0 * self.radius) {
            return;
        }
        let (centre, radius, since) = (lens.point(self.at), lens.length(self.radius), self.age - BURSTS);
        // Without flashes every fire still shows, but as a dull glow.
        let glare = if canvas.flashes { 1.0 } else { 0.35 };
        let core = if since < 0.0 { ease(0.0, BURSTS, self.age) } else { (-1.3 * since).exp() };
        canvas.glow(centre, (radius * 2.4).min(420.0), FLAME.light(core));
        canvas.disc(centre, radius * 0.8 * ease(0.3, 0.0, since), WHITE_HOT.mix(FLAME, 1.0 - glare));
        canvas.faded(ease(GONE, GONE - 1.2, self.age), |canvas| self.draw_pieces(canvas, centre, radius));
        for (when, at) in self.blasts() {
            draw_fireball(canvas, lens.point(at), radius * 0.85, (self.age - when) / 0.55, glare);
        }
        draw_fireball(canvas, centre, (radius * 1.9).min(380.0), since / 0.9, glare);
        draw_shockwave(canvas, centre, radius, since / 1.5);
    }

    fn draw_pieces(&self, canvas: &mut Canvas, centre: Vec2, radius: f32) {
        let (strain, since) = (ease(HANGS, BURSTS, self.age), (self.age - BURSTS).max(0.0));
        let flung = 1.0 - (-2.2 * since).exp() + 0.22 * since;
        let hull = Vec2::from_angle(self.turn + 0.35 * strain * strain);
        let tint = Colour::WHITE.mix(SCORCHED, since);
        let heat = WHITE_HOT.mix(FLAME, since * 1.5).mix(DANGER.fade(0.4), since - 1.0);
        // They shrink as they fall away from the course, so that none looks like something to avoid.
        let size = 1.0 / (1.0 + 0.55 * since);
        for index in 0..SHARDS {
            let (middle, outline) = (seed(index), shard(index));
            let verve = 0.6 + 0.8 * (f32::from(index) * 0.618).fract();
            let spin = Vec2::from_angle(flung * verve * if index % 2 == 0 { 2.0 } else { -2.6 });
            let pivot = middle * (1.0 + 0.07 * strain + 1.7 * flung * verve);
            let place = |part: Vec2| centre + hull.rotate(pivot + spin.rotate(part - middle) * size) * radius;
            let corners = std::array::from_fn(|corner| outline[corner.min(outline.len() - 1)]);
            draw_part_of_hull(canvas, corners, place, radius, tint);
            // The cracks open from one side of the hull to the other.
            let heat = heat.fade(ease(0.0, 0.3, 1.3 * strain - 0.5 - 0.5 * middle.x));
            let sides = outline.iter().zip(outline.iter().cycle().skip(1));
            for crack in sides.filter_map(|(&from, &to)| on_the_hull(from, to)) {
                let ends = crack.map(place);
                canvas.beam(ends.map(|at| (at, radius * 0.16 * size, heat.light(0.7))));
                canvas.line(ends[0], ends[1], 2.0, heat);
            }
        }
    }
}

/// The point that a shard forms round, where the hull's radius is 1.
fn seed(index: u8) -> Vec2 {
    let index = f32::from(index);
    let turn = index * 2.4 + 0.5 * (index * 5.0).sin();
    Vec2::from_angle(turn) * 0.92 * ((index + 0.3) / f32::from(SHARDS)).sqrt()
}

/// The corners of all that is nearer to one seed than to any other. The picture cuts its own rim.
fn shard(index: u8) -> Vec<Vec2> {
    let (own, square) = (seed(index), vec![vec2(-1.0, -1.0), vec2(1.0, -1.0), Vec2::ONE, vec2(-1.0, 1.0)]);
    (0..SHARDS).filter(|&other| other != index).map(seed).fold(square, |outline, other| {
        let past = |point: Vec2| (point - own.midpoint(other)).dot(other - own);
        let sides = outline.iter().zip(outline.iter().cycle().skip(1));
        let kept = sides.flat_map(|(&from, &to)| {
            let (a, b) = (past(from), past(to));
            [(a <= 0.0).then_some(from), (a * b < 0.0).then(|| from.lerp(to, a / (a - b)))]
        });
        kept.flatten().collect()
    })
}

/// The part of a line that lies on the hull.
fn on_the_hull(from: Vec2, to: Vec2) -> Option<[Vec2; 2]> {
    let way = (to - from).try_normalize()?;
    let (nearest, half) = (-from.dot(way), (0.99 - from.perp_dot(way).powi(2)).max(0.0).sqrt());
    let (first, last) = ((nearest - half).max(0.0), (nearest + half).min(from.distance(to)));
    (first < last).then(|| [from + way * first, from + way * last])
}

/// `corners` are in the picture, where the hull's radius is 1, and `place` puts one on the screen.
fn draw_part_of_hull(
    canvas: &mut Canvas,
    corners: [Vec2; 8],
    place: impl Fn(Vec2) -> Vec2,
    radius: f32,
    tint: Colour,
) {
    if canvas.gallery.opacity(Artwork::Mothership) < 1.0 {
        let corners = corners.map(|corner| place(corner.clamp_length_max(1.0)));
        return canvas.polygon(corners.iter().sum::<Vec2>() / 8.0, &corners, SCORCHED);
    }
    // A globe is an octagon, whose corners are moved to the part's.
    let first = canvas.vertices.len();
    canvas.globe(Artwork::Mothership, Vec2::ZERO, radius, Vec2::X, tint);
    let octagon = &mut canvas.vertices[first..];
    let origin = Vec2::from(octagon[0].at).midpoint(octagon[4].at.into());
    let unit = (Vec2::from(octagon[0].at) - origin) / (octagon[0].local[0] * radius);
    for (vertex, corner) in octagon.iter_mut().zip(corners) {
        (vertex.at, vertex.local) = ((origin + unit.rotate(place(corner))).into(), corner.into());
    }
}

/// `life` runs from 0 to 1.
fn draw_fireball(canvas: &mut Canvas, centre: Vec2, radius: f32, life: f32, glare: f32) {
    if (0.0..1.0).contains(&life) {
        let (size, left) = (radius * (1.0 - 0.7 * (1.0 - life).powi(4)), 1.0 - life);
        for _ in 0..2 {
            canvas.glow(centre, size, FLAME.mix(WHITE_HOT, left - 0.55).light(left * glare));
        }
        canvas.disc(centre, size * 0.3 * left * left, WHITE_HOT.light(left * glare));
    }
}

fn draw_shockwave(canvas: &mut Canvas, centre: Vec2, radius: f32, life: f32) {
    if (0.0..1.0).contains(&life) {
        let (reach, left) = (radius * (0.8 + 5.5 * (1.0 - (1.0 - life).powi(2))), 1.0 - life);
        canvas.halo(centre, reach, -reach.min(110.0), |_| ACCENT.mix(CAUTION, left - 0.2).light(0.8 * left));
        canvas.ring(centre, reach, 1.0 + 5.0 * left, WHITE_HOT.light(left));
        // A second, seen almost from its edge.
        canvas.beam((0..=48u8).map(|step| {
            let round = Vec2::from_angle(TAU * f32::from(step) / 48.0) * vec2(1.35, 0.3);
            (centre + Vec2::from_angle(-0.3).rotate(round) * reach, 36.0, ACCENT.light(1.2 * left))
        }));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_shard_fits_in_an_octagon() {
        assert!((0..SHARDS).all(|index| (3..=8).contains(&shard(index).len())));
    }
}
