//! A level's identity: a hash of what affects a run. `docs/formats.md` gives the bytes.

use std::fmt;

use sha2::{Digest, Sha256};

use super::{Level, Point};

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
        LevelHash(records.0.finalize().into())
    }
}
