//! Sparks, dust and shock rings.

use std::f64::consts::TAU;

use glam::DVec2;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64Mcg;
use ui::paint::{Canvas, Colour};

use super::{camera::Lens, on_screen};

const MAX_PARTICLES: usize = 600;
/// A large ring costs as much as hundreds of sparks.
const MAX_RINGS: usize = 24;

#[derive(Clone, Copy)]
pub(super) enum Kind {
    /// A bright streak.
    Spark,
    /// A soft puff that swells.
    Dust,
    /// A circle that spreads.
    Ring,
}

/// A handful of particles, thrown from one point.
#[derive(Clone, Copy)]
pub(super) struct Burst {
    pub kind: Kind,
    pub count: u32,
    pub colour: Colour,
    /// The most that a particle's velocity differs from the burst's.
    pub scatter: f64,
    /// In metres.
    pub size: f64,
    pub seconds: f32,
}

impl Burst {
    pub fn sparks(count: u32, colour: Colour, scatter: f64) -> Self {
        Self { kind: Kind::Spark, count, colour, scatter, size: 0.45, seconds: 0.6 }
    }

    pub fn dust(count: u32, colour: Colour, scatter: f64) -> Self {
        Self { kind: Kind::Dust, count, colour, scatter, size: 3.5, seconds: 0.8 }
    }

    pub fn ring(colour: Colour, size: f64) -> Self {
        Self { kind: Kind::Ring, count: 1, colour, scatter: 0.0, size, seconds: 0.5 }
    }
}

struct Particle {
    burst: Burst,
    at: DVec2,
    velocity: DVec2,
    /// From 1 down to 0.
    life: f32,
}

impl Particle {
    fn radius(&self) -> f64 {
        let life = f64::from(self.life);
        self.burst.size
            * match self.burst.kind {
                Kind::Spark => 0.4 + 0.6 * life,
                Kind::Dust => 1.8 - life,
                Kind::Ring => 1.0 - 0.8 * life * life,
            }
    }
}

pub(super) struct Particles {
    alive: Vec<Particle>,
    rng: Pcg64Mcg,
}

impl Default for Particles {
    fn default() -> Self {
        Self { alive: Vec::new(), rng: Pcg64Mcg::seed_from_u64(7) }
    }
}

impl Particles {
    pub fn throw(&mut self, mut burst: Burst, at: DVec2, velocity: DVec2) {
        let is_ring = |burst: &Burst| matches!(burst.kind, Kind::Ring);
        if is_ring(&burst)
            && self.alive.iter().filter(|particle| is_ring(&particle.burst)).count() >= MAX_RINGS
        {
            return;
        }
        let seconds = burst.seconds;
        for _ in 0..(burst.count as usize).min(MAX_PARTICLES - self.alive.len()) {
            let scatter =
                DVec2::from_angle(self.rng.random_range(0.0..TAU)) * self.rng.random::<f64>().sqrt();
            burst.seconds = seconds * self.rng.random_range(0.6..1.2);
            self.alive.push(Particle { burst, at, velocity: velocity + scatter * burst.scatter, life: 1.0 });
        }
    }

    /// How many particles to throw in `seconds` to make `rate` a second on average.
    pub fn due(&mut self, rate: f32, seconds: f32) -> u32 {
        (rate * seconds + self.rng.random::<f32>()) as u32
    }

    pub fn update(&mut self, seconds: f32) {
        self.alive.retain_mut(|particle| {
            particle.at += particle.velocity * f64::from(seconds);
            particle.velocity *= f64::from(-2.5 * seconds).exp();
            particle.life -= seconds / particle.burst.seconds;
            particle.life > 0.0
        });
    }

    pub fn draw(&self, canvas: &mut Canvas, lens: &Lens) {
        Self::draw_each(canvas, lens, self.alive.iter());
    }

    /// Draws only what fits inside the lens's view, for a view that is part of a panel.
    pub fn draw_within(&self, canvas: &mut Canvas, lens: &Lens) {
        let fits = |particle: &&Particle| {
            lens.view.grown(-4.0 - lens.length(particle.radius())).contains(lens.point(particle.at))
        };
        Self::draw_each(canvas, lens, self.alive.iter().filter(fits));
    }

    fn draw_each<'a>(canvas: &mut Canvas, lens: &Lens, particles: impl Iterator<Item = &'a Particle>) {
        for particle @ &Particle { burst, at, velocity, life } in particles {
            let (at, size) = (lens.point(at), lens.length(particle.radius()));
            match burst.kind {
                Kind::Spark => {
                    let tail = on_screen(velocity) * lens.zoom * 0.022;
                    canvas.line(at, at - tail, size, burst.colour.light(life * 1.3));
                }
                Kind::Dust => canvas.glow(at, size, burst.colour.fade(life * 0.9)),
                Kind::Ring => {
                    canvas.halo(at, size, -(size * 0.5).min(36.0), |_| burst.colour.light(0.7 * life));
                    canvas.ring(at, size, 1.0 + 4.0 * life, burst.colour.fade(life));
                }
            }
        }
    }
}
