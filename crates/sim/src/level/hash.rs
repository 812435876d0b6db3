//! A level's identity: a hash of what affects a run. `docs/formats.md` gives the bytes.

use std::fmt;

use sha2::{Digest, Sha256};

use super::{DroneKind, Level, Orbit, Patrol, Point};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct LevelHash([u8; 32]);

impl fmt::Display for LevelHash {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(&hex::encode(self.0))
    }
}

/// A stream of named records. Whatever is absent or at its default writes no record, so a new
/// kind of record leaves the hash of every older level as it was.
struct Records(Sha256);

impl Records {
    fn add(&mut self, name: &str, numbers: &[f64]) {
        self.0.update(name);
        self.0.update([0]);
        for number in numbers {
            self.0.update((number + 0.0).to_le_bytes());
        }
    }

    fn add_at(&mut self, name: &str, Point(at): Point, numbers: &[f64]) {
        self.add(name, &[&[at.x, at.y], numbers].concat());
    }

    fn add_motion(&mut self, orbit: Option<Orbit>, patrol: Option<Patrol>) {
        if let Some(orbit) = orbit {
            self.add_at("orbit", orbit.around, &[orbit.period]);
        }
        if let Some(patrol) = patrol {
            self.add_at("patrol", patrol.to, &[patrol.period, patrol.phase]);
        }
    }
}

impl Level {
    /// `home` and `goal` are the indices of the planets that the level names by id.
    pub(crate) fn hash(&self, home: Option<usize>, goal: usize) -> LevelHash {
        let mut records = Records(Sha256::new());
        for planet in &self.planets {
            records.add_at("planet", planet.at, &[planet.radius, planet.gravity, planet.well]);
            if planet.beacon {
                records.add("beacon", &[]);
            }
            records.add_motion(planet.orbit, None);
        }
        let angle = self.start.angle.rem_euclid(360.0);
        if let Some(home) = home {
            records.add("start-on", &[home as f64, angle]);
        }
        if let Some(at) = self.start.at {
            records.add_at("start-at", at, &[angle]);
        }
        records.add("goal", &[goal as f64]);
        for gate in &self.gates {
            records.add_at("gate", gate.at, &[gate.radius]);
        }
        for &coin in &self.coins {
            records.add_at("coin", coin, &[]);
        }
        for &cell in &self.fuel {
            records.add_at("fuel", cell, &[]);
        }
        for rock in &self.asteroids {
            records.add_at("asteroid", rock.at, &[rock.radius]);
            records.add_motion(rock.orbit, rock.patrol);
        }
        for drone in &self.drones {
            let name = match drone.kind {
                DroneKind::Mine => "mine",
                DroneKind::Sentry => "sentry",
                DroneKind::Hunter => "hunter",
            };
            records.add_at(name, drone.at, &[]);
            records.add_motion(drone.orbit, drone.patrol);
        }
        for (name, (_, wells)) in ["star", "black-hole", "repulsor"].into_iter().zip(self.wells()) {
            wells
                .iter()
                .for_each(|well| records.add_at(name, well.at, &[well.radius, well.gravity, well.well]));
        }
        for wind in &self.winds {
            records.add_at("wind", wind.from, &[wind.to.0.x, wind.to.0.y, wind.width, wind.strength]);
        }
        for hole in &self.wormholes {
            records.add_at("wormhole", hole.from, &[hole.to.0.x, hole.to.0.y, hole.radius]);
        }
        if let Some(ship) = &self.mothership {
            records.add_at("mothership", ship.at, &[ship.radius, ship.period]);
            ship.weak_points.iter().for_each(|angle| records.add("weak-point", &[angle.rem_euclid(360.0)]));
        }
        LevelHash(records.0.finalize().into())
    }
}
