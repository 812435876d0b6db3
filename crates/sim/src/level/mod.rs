//! The level file, field for field. [`Course`](crate::Course) is the form that is flown.

mod elements;
mod hash;
mod writing;

use serde::{Deserialize, Serialize};

pub use self::{elements::*, hash::LevelHash};
use crate::file::{self, FileError, ObjectKind, Place, Problem};

pub const FORMAT: u32 = 1;
pub const MAX_OBJECTS: usize = 2000;
/// Metres from the origin, on either axis.
pub const MAX_COORDINATE: f64 = 100_000.0;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, expecting = "a level")]
pub struct Level {
    #[serde(deserialize_with = "file::whole_number")]
    pub format: u32,
    pub name: String,
    pub planets: Vec<Planet>,
    pub start: Start,
    /// The id of the planet to land on.
    pub goal: String,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub gates: Vec<Gate>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub coins: Vec<Point>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub fuel: Vec<Point>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub asteroids: Vec<Asteroid>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub drones: Vec<Drone>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub stars: Vec<Well>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub black_holes: Vec<Well>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub repulsors: Vec<Well>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub winds: Vec<Wind>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub wormholes: Vec<Wormhole>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub mothership: Option<Mothership>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub lessons: Vec<Lesson>,
}

impl Level {
    /// Reads a level file. [`Course::new`](crate::Course::new) checks that its values make sense.
    pub fn parse(bytes: &[u8]) -> Result<Self, FileError> {
        file::read(bytes, FORMAT)
    }

    /// It still needs planets, and one of them for its goal.
    pub fn empty(name: String, start: Start) -> Self {
        Self {
            format: FORMAT,
            name,
            planets: Vec::new(),
            start,
            goal: String::new(),
            gates: Vec::new(),
            coins: Vec::new(),
            fuel: Vec::new(),
            asteroids: Vec::new(),
            drones: Vec::new(),
            stars: Vec::new(),
            black_holes: Vec::new(),
            repulsors: Vec::new(),
            winds: Vec::new(),
            wormholes: Vec::new(),
            mothership: None,
            lessons: Vec::new(),
        }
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

    /// The lists of stars, black holes and repulsors, with their kinds.
    pub(crate) fn wells(&self) -> [(ObjectKind, &[Well]); 3] {
        [
            (ObjectKind::Star, &self.stars),
            (ObjectKind::BlackHole, &self.black_holes),
            (ObjectKind::Repulsor, &self.repulsors),
        ]
    }

    /// The index of the planet that the field at `place` names.
    pub(crate) fn find_planet(&self, place: Place, id: &str) -> Result<usize, FileError> {
        let found = self.planets.iter().position(|planet| planet.id == id);
        found.ok_or_else(|| FileError::new(place, Problem::UnknownPlanet { id: id.into() }))
    }
}

/// Standing on `planet` at `angle` from its centre, or floating `at` a point with the head along
/// `angle`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, expecting = "a start")]
pub struct Start {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub planet: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub at: Option<Point>,
    pub angle: f64,
}

/// Something that a level explains on screen when it is needed. It has no effect on a run.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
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
