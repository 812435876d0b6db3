//! The level file, field for field. [`Course`](crate::Course) is the form that is flown.

mod check;
mod elements;
mod hash;
use serde::Deserialize;

pub use self::{elements::*, hash::LevelHash};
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
    pub fuel: Vec<Point>,
    #[serde(default)]
    pub asteroids: Vec<Asteroid>,
    #[serde(default)]
    pub drones: Vec<Drone>,
    #[serde(default)]
    pub stars: Vec<Well>,
    #[serde(default)]
    pub black_holes: Vec<Well>,
    #[serde(default)]
    pub repulsors: Vec<Well>,
    #[serde(default)]
    pub winds: Vec<Wind>,
    #[serde(default)]
    pub wormholes: Vec<Wormhole>,
    pub mothership: Option<Mothership>,
    #[serde(default)]
    pub lessons: Vec<Lesson>,
}

impl Level {
    /// Reads a level file. [`Course::new`](crate::Course::new) checks that its values make sense.
    pub fn parse(bytes: &[u8]) -> Result<Self, FileError> {
        file::read(bytes, FORMAT)
    }

    pub fn object_count(&self) -> usize {
        let bodies = self.planets.len()
            + self.asteroids.len()
            + self.stars.len()
            + self.black_holes.len()
            + self.repulsors.len();
        let rest = self.gates.len()
            + self.coins.len()
            + self.fuel.len()
            + self.drones.len()
            + self.winds.len()
            + self.wormholes.len();
        bodies + rest + self.mothership.as_ref().map_or(0, |ship| 1 + ship.weak_points.len())
    }

    /// The lists of stars, black holes and repulsors, with their field names.
    pub(crate) fn wells(&self) -> [(&'static str, &[Well]); 3] {
        [("stars", &self.stars), ("black_holes", &self.black_holes), ("repulsors", &self.repulsors)]
    }

    /// The index of the planet that the field at `place` names.
    pub(crate) fn find_planet(&self, place: &str, id: &str) -> Result<usize, FileError> {
        let found = self.planets.iter().position(|planet| planet.id == id);
        found.ok_or_else(|| FileError::new(place, format!("no planet has the id {}", file::excerpt(id))))
    }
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
    Asteroids,
    Moons,
    Fuel,
    Mines,
    Sentries,
    Hunters,
    Stars,
    Repulsors,
    Wind,
    BlackHoles,
    Wormholes,
    Mothership,
}
