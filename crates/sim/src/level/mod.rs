//! The level file, field for field. [`Course`](crate::Course) is the form that is flown.

mod check;
mod hash;

use glam::DVec2;
use serde::Deserialize;

pub use self::hash::LevelHash;
use crate::file::{self, FileError};

pub const FORMAT: u32 = 1;
pub const MAX_OBJECTS: usize = 2000;
/// Metres from the origin, on either axis.
pub const MAX_COORDINATE: f64 = 100_000.0;

#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields, expecting = "a level")]
pub struct Level {
    #[serde(deserialize_with = "file::whole_number")]
    pub format: u32,
    pub name: String,
    pub planets: Vec<Planet>,
    pub start: Start,
    /// The id of the planet to land on.
    pub goal: String,
    #[serde(default)]
    pub gates: Vec<Gate>,
    #[serde(default)]
    pub coins: Vec<Point>,
    #[serde(default)]
    pub lessons: Vec<Lesson>,
}

impl Level {
    /// Reads a level file. [`Course::new`](crate::Course::new) checks that its values make sense.
    pub fn parse(bytes: &[u8]) -> Result<Self, FileError> {
        file::read(bytes, FORMAT)
    }

    pub fn object_count(&self) -> usize {
        self.planets.len() + self.gates.len() + self.coins.len()
    }

    /// The index of the planet that the field at `place` names.
    pub(crate) fn find_planet(&self, place: &str, id: &str) -> Result<usize, FileError> {
        let found = self.planets.iter().position(|planet| planet.id == id);
        found.ok_or_else(|| FileError::new(place, format!("no planet has the id {}", file::excerpt(id))))
    }
}

/// `[x, y]` in metres, y up.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(try_from = "Vec<f64>")]
pub struct Point(pub DVec2);

impl TryFrom<Vec<f64>> for Point {
    type Error = String;

    fn try_from(numbers: Vec<f64>) -> Result<Self, String> {
        match numbers[..] {
            // Adding zero turns -0 into 0, so that both hash and fly alike.
            [x, y] => Ok(Self(DVec2::new(x, y) + 0.0)),
            _ => Err(format!("a point is two numbers, [x, y], not {}", numbers.len())),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields, expecting = "a planet")]
pub struct Planet {
    pub id: String,
    pub at: Point,
    pub radius: f64,
    /// The pull at the surface, in m/s².
    pub gravity: f64,
    /// How far from the centre the pull reaches.
    pub well: f64,
    /// Whether the goal counts only after a landing here.
    #[serde(default)]
    pub beacon: bool,
    pub look: Option<Look>,
}

/// A family of planet art. It has no effect on a run.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Look {
    Rock,
    Ocean,
    Gas,
    Ice,
    Lava,
    Desert,
}

/// Standing on `planet` at `angle` from its centre, or floating `at` a point with the head along
/// `angle`.
#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields, expecting = "a start")]
pub struct Start {
    pub planet: Option<String>,
    pub at: Option<Point>,
    pub angle: f64,
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields, expecting = "a gate")]
pub struct Gate {
    pub at: Point,
    pub radius: f64,
}

/// Something that a level explains on screen when it is needed. It has no effect on a run.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Lesson {
    Fly,
    Land,
    Run,
    Gates,
    Boost,
    Skim,
    Slingshot,
    Beacons,
    Coins,
}
