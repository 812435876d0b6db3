//! The pieces that a generated course is made of. Each starts at the cursor, and leaves it turned.

use glam::DVec2;
use rand::RngExt;
use sim::{
    geometry::direction,
    level::{Asteroid, Drone, DroneKind, Orbit, Patrol, Well, Wind, Wormhole},
};

use super::{
    Difficulty,
    site::{Site, point},
};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Feature {
    Slingshot,
    Star,
    BlackHole,
    Hop,
    Repulsor,
    Slalom,
    Rubble,
    Crossing,
    Mines,
    Sentries,
    Hunters,
    Wind,
    Wormhole,
}

impl Feature {
    /// Whether it turns the pilot by gravity.
    pub fn is_a_swing(self) -> bool {
        matches!(self, Self::Slingshot | Self::Star | Self::BlackHole)
    }

    pub fn is_a_corner(self) -> bool {
        self.is_a_swing() || matches!(self, Self::Hop | Self::Repulsor)
    }
}

impl Site<'_> {
    /// `turn` is in degrees to the left.
    pub fn build(&mut self, feature: Feature, turn: f64) {
        self.part += 1;
        match feature {
            Feature::Slingshot | Feature::Star | Feature::BlackHole => return self.swing(feature, turn),
            Feature::Hop => return self.hop(turn),
            Feature::Repulsor => return self.bank(turn),
            _ => self.heading += turn * 0.5,
        }
        // What is flown straight takes half of its turn on the way in, and half on the way out.
        self.fly(50.0);
        match feature {
            Feature::Slalom => self.slalom(turn.signum()),
            Feature::Rubble | Feature::Mines => self.scatter(feature),
            Feature::Crossing | Feature::Sentries => self.crossing(feature),
            Feature::Hunters => self.ambush(),
            Feature::Wind => self.wind(),
            _ => self.wormhole(turn.signum()),
        }
        self.heading += turn * 0.5;
    }

    fn swing(&mut self, feature: Feature, turn: f64) {
        let radius = if feature == Feature::BlackHole { 12.0 } else { self.roll(32.0..46.0) };
        let pass = self.difficulty.pick([30.0, 24.0, 20.0])
            + if feature == Feature::BlackHole { 46.0 } else { radius };
        let (run_up, gravity) =
            (self.roll(150.0..210.0), self.difficulty.pick([42.0, 54.0, 64.0]) + self.roll(0.0..8.0));
        self.fly(run_up);
        let centre = self.place(0.0, pass * turn.signum());
        if feature == Feature::Slingshot {
            self.planet(centre, radius, gravity);
        } else {
            let gravity = if feature == Feature::Star { gravity } else { (gravity * 3.6).round() };
            let well = Well { at: self.claim(centre, 115.0), radius, gravity, well: 145.0 };
            (if feature == Feature::Star { &mut self.level.stars } else { &mut self.level.black_holes })
                .push(well);
        }
        let arm = self.at - centre;
        for share in if turn.abs() > 120.0 { &[0.25, 0.8][..] } else { &[0.5] } {
            self.gate(centre + direction(turn * share).rotate(arm));
        }
        self.fly_to(centre + direction(turn).rotate(arm));
        self.heading += turn;
        self.fly(70.0);
    }

    fn hop(&mut self, turn: f64) {
        let (leap, radius, gravity) = (self.roll(170.0..230.0), self.roll(22.0..32.0), self.roll(11.0..18.0));
        self.fly(leap);
        self.planet(self.at, radius, gravity).beacon = true;
        self.heading += turn;
        self.fly(60.0);
    }

    /// A repulsor on the outside of a bend.
    fn bank(&mut self, turn: f64) {
        let run_up = self.roll(150.0..200.0);
        self.gate(self.place(run_up, 0.0));
        let outside = self.at + direction(self.heading + turn * 0.5 - 90.0 * turn.signum()) * 62.0;
        let repulsor =
            Well { at: self.claim(outside, 70.0), radius: 18.0, gravity: self.roll(90.0..130.0), well: 95.0 };
        self.level.repulsors.push(repulsor);
        self.heading += turn;
        self.fly(60.0);
    }

    /// Gates to either side, each with a rock to go round.
    fn slalom(&mut self, first_side: f64) {
        let (origin, swing, pitch) =
            (self.at, self.difficulty.pick([22.0, 30.0, 36.0]), self.roll(105.0..130.0));
        for (index, side) in (1..=3u8).map(f64::from).zip([first_side, -first_side, first_side]) {
            let place = |left: f64| {
                origin + direction(self.heading).rotate(DVec2::new(pitch * index - 40.0, left * side))
            };
            let (gate, rock) = (place(swing), place(swing - 46.0));
            self.rock(rock, None);
            self.gate(gate);
        }
    }

    fn rock(&mut self, at: DVec2, patrol: Option<Patrol>) {
        let rock = Asteroid { at: self.claim(at, 18.0), radius: self.roll(8.0..16.0), orbit: None, patrol };
        self.level.asteroids.push(rock);
    }

    fn drone(&mut self, kind: DroneKind, at: DVec2, orbit: Option<Orbit>, patrol: Option<Patrol>) {
        let drone = Drone { kind, at: self.claim(at, 10.0), orbit, patrol };
        self.level.drones.push(drone);
    }

    /// A field to thread, with a gate beyond it.
    fn scatter(&mut self, feature: Feature) {
        for (row, column) in (0..self.difficulty.pick([2u8, 3, 4]))
            .flat_map(|row| (0..4u8).map(move |column| (f64::from(row), f64::from(column))))
        {
            let (ahead, left) = (
                40.0 + row * 58.0 + self.roll(-12.0..12.0),
                (column - 1.75 + row % 2.0 * 0.5) * 58.0 + self.roll(-10.0..10.0),
            );
            match (self.rng.random_bool(0.8), feature) {
                (false, _) => {}
                (true, Feature::Rubble) => self.rock(self.place(ahead, left), None),
                (true, _) => self.drone(DroneKind::Mine, self.place(ahead, left * 0.7), None, None),
            }
        }
        self.gate(self.place(self.difficulty.pick([170.0, 230.0, 290.0]), 0.0));
    }

    /// Things that sweep across the way to a gate.
    fn crossing(&mut self, feature: Feature) {
        let count = self.difficulty.pick([1u8, 2, 3]);
        for ahead in (0..count).map(|index| 50.0 + 65.0 * f64::from(index)) {
            let patrol = Patrol {
                to: point(self.place(ahead, -55.0)),
                period: self.roll(8.0..13.0),
                phase: self.roll(0.0..10.0) / 10.0,
            };
            match feature {
                Feature::Crossing => self.rock(self.place(ahead, 55.0), Some(patrol)),
                _ => self.drone(DroneKind::Sentry, self.place(ahead, 55.0), None, Some(patrol)),
            }
        }
        self.gate(self.place(80.0 + 65.0 * f64::from(count), 0.0));
        if feature == Feature::Sentries && self.difficulty > Difficulty::Easy {
            let orbit = Some(Orbit { around: point(self.at), period: self.roll(6.0..10.0) });
            [36.0, -36.0]
                .into_iter()
                .for_each(|left| self.drone(DroneKind::Sentry, self.place(0.0, left), orbit, None));
        }
    }

    fn ambush(&mut self) {
        for index in 0..self.difficulty.pick([1u8, 2, 3]) {
            let left = self.roll(35.0..60.0) * if index % 2 == 0 { 1.0 } else { -1.0 };
            self.drone(DroneKind::Hunter, self.place(70.0 + 55.0 * f64::from(index), left), None, None);
        }
        self.level.fuel.push(point(self.place(30.0, 0.0)));
        self.gate(self.place(240.0, 0.0));
    }

    /// A stream beside the way, to ride.
    fn wind(&mut self) {
        let (length, aside) = (self.roll(200.0..280.0), self.roll(-35.0..35.0));
        let (from, to) =
            (self.claim(self.place(20.0, aside), 20.0), self.claim(self.place(length, aside * 0.3), 30.0));
        let wind = Wind { from, to, width: 50.0, strength: self.roll(35.0..60.0) };
        self.level.winds.push(wind);
        self.gate(self.place(length + 60.0, 0.0));
    }

    /// A short cut to a gate that is a long way round.
    fn wormhole(&mut self, side: f64) {
        self.fly(90.0);
        let (ahead, aside) = (self.roll(0.0..160.0), self.roll(260.0..340.0));
        let (mouth, exit) = (self.at, self.place(ahead, aside * side));
        let hole = Wormhole {
            from: self.claim(mouth, 30.0),
            to: self.claim(exit, 40.0),
            radius: self.difficulty.pick([24.0, 20.0, 17.0]),
        };
        self.level.wormholes.push(hole);
        self.at = exit;
        self.gate(self.place(120.0, 0.0));
    }
}
