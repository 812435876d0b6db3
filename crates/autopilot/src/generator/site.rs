//! A course under construction, with a cursor that moves along it.

use std::ops::Range;

use glam::DVec2;
use rand::{RngExt, seq::IndexedRandom};
use rand_pcg::Pcg64Mcg;
use sim::{
    Level,
    geometry::{direction, nearest_on_segment},
    level::{Gate, Look, Planet, Point, Start},
};

use super::Difficulty;

const NAMES: [&str; 16] = [
    "arden", "bolo", "cinder", "dara", "esker", "fenn", "galen", "hollis", "iska", "juno", "kestrel",
    "lumen", "mirin", "nox", "orla", "pike",
];

pub(super) struct Site<'a> {
    pub level: Level,
    pub difficulty: Difficulty,
    pub rng: &'a mut Pcg64Mcg,
    pub at: DVec2,
    /// In degrees.
    pub heading: f64,
    /// How many features have been begun.
    pub part: usize,
    /// The ground that each feature takes, and the legs that it is flown along.
    claims: Vec<(usize, DVec2, f64)>,
    legs: Vec<(usize, DVec2, DVec2)>,
    first_name: usize,
}

pub(super) fn point(at: DVec2) -> Point {
    Point(at.round() + 0.0)
}

impl<'a> Site<'a> {
    pub fn new(name: String, difficulty: Difficulty, rng: &'a mut Pcg64Mcg) -> Self {
        let (heading, first_name) =
            (f64::from(rng.random_range(0..24)) * 15.0, rng.random_range(0..NAMES.len()));
        let level = Level::empty(name, Start { planet: Some("home".into()), at: None, angle: heading });
        let mut site = Self {
            level,
            difficulty,
            rng,
            at: DVec2::ZERO,
            heading,
            part: 0,
            claims: Vec::new(),
            legs: Vec::new(),
            first_name,
        };
        site.planet(DVec2::ZERO, 24.0, 14.0).id = "home".into();
        site.fly(70.0);
        site
    }

    /// A whole number.
    pub fn roll(&mut self, range: Range<f64>) -> f64 {
        self.rng.random_range(range).round()
    }

    /// `ahead` of the cursor and `left` of it.
    pub fn place(&self, ahead: f64, left: f64) -> DVec2 {
        self.at + direction(self.heading).rotate(DVec2::new(ahead, left))
    }

    pub fn fly_to(&mut self, to: DVec2) {
        self.legs.push((self.part, self.at, to));
        self.at = to;
    }

    pub fn fly(&mut self, metres: f64) {
        self.fly_to(self.place(metres, 0.0));
    }

    pub fn claim(&mut self, at: DVec2, radius: f64) -> Point {
        self.claims.push((self.part, at, radius));
        point(at)
    }

    pub fn gate(&mut self, at: DVec2) {
        let gate = Gate { at: self.claim(at, 20.0), radius: self.difficulty.pick([19.0, 16.0, 14.0]) };
        self.level.gates.push(gate);
        self.fly_to(at);
    }

    pub fn planet(&mut self, at: DVec2, radius: f64, gravity: f64) -> &mut Planet {
        let looks = [Look::Rock, Look::Ocean, Look::Ice, Look::Desert, Look::Lava];
        let (look, well) =
            if gravity > 30.0 { (Some(Look::Gas), 3.6) } else { (looks.choose(self.rng).copied(), 3.2) };
        let id = NAMES[(self.first_name + 7 * self.level.planets.len()) % NAMES.len()].into();
        let planet = Planet {
            id,
            at: self.claim(at, radius * well * 0.8),
            radius,
            gravity,
            well: (radius * well).round(),
            beacon: false,
            orbit: None,
            look,
        };
        self.level.planets.push(planet);
        self.level.planets.last_mut().expect("it was just added")
    }

    /// Adds the goal. `None` if the course runs into itself.
    pub fn finish(mut self) -> Option<Level> {
        self.part += 1;
        let (run_in, radius, gravity) =
            (self.roll(170.0..240.0), self.roll(27.0..34.0), self.roll(12.0..19.0));
        self.fly(run_in);
        self.level.goal = self.planet(self.at, radius, gravity).id.clone();
        let crowds = |&(part, at, radius): &(usize, DVec2, f64)| {
            self.claims
                .iter()
                .any(|&(other, centre, reach)| other != part && at.distance(centre) < radius + reach)
                || self.legs.iter().any(|&(other, from, to)| {
                    other.abs_diff(part) > 1 && nearest_on_segment(from, to, at).distance(at) < radius + 20.0
                })
        };
        (!self.claims.iter().any(crowds)).then_some(self.level)
    }
}
