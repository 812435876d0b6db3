//! The things that a level is made of, as its file gives them.

use glam::DVec2;
use serde::{Deserialize, Serialize};

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

/// `[x, y]` in metres, y up.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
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

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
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
    #[serde(default, skip_serializing_if = "is_default")]
    pub beacon: bool,
    /// A planet with an orbit is a moon.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub orbit: Option<Orbit>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub look: Option<Look>,
}

/// A family of planet art. It has no effect on a run.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Look {
    Rock,
    Ocean,
    Gas,
    Ice,
    Lava,
    Desert,
}

/// A circle through the object's `at`, once every `period` seconds; clockwise if that is negative.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, expecting = "an orbit")]
pub struct Orbit {
    pub around: Point,
    pub period: f64,
}

/// From the object's `at` to `to` and back every `period` seconds, slowing at each end.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, expecting = "a patrol")]
pub struct Patrol {
    pub to: Point,
    pub period: f64,
    /// The share of a round trip that has gone by when the race starts.
    #[serde(default, skip_serializing_if = "is_default")]
    pub phase: f64,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, expecting = "a gate")]
pub struct Gate {
    pub at: Point,
    pub radius: f64,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, expecting = "an asteroid")]
pub struct Asteroid {
    pub at: Point,
    pub radius: f64,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub orbit: Option<Orbit>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub patrol: Option<Patrol>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, expecting = "a drone")]
pub struct Drone {
    pub kind: DroneKind,
    pub at: Point,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub orbit: Option<Orbit>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub patrol: Option<Patrol>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum DroneKind {
    Mine,
    Sentry,
    Hunter,
}

/// A star, a black hole or a repulsor. A repulsor's gravity pushes.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, expecting = "an object with a gravity well")]
pub struct Well {
    pub at: Point,
    pub radius: f64,
    pub gravity: f64,
    pub well: f64,
}

/// A stream of solar wind that blows from `from` towards `to`.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, expecting = "a wind stream")]
pub struct Wind {
    pub from: Point,
    pub to: Point,
    pub width: f64,
    /// In m/s².
    pub strength: f64,
}

/// One way only: in at `from`, out at `to`.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, expecting = "a wormhole")]
pub struct Wormhole {
    pub from: Point,
    pub to: Point,
    pub radius: f64,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, expecting = "a mothership")]
pub struct Mothership {
    pub at: Point,
    pub radius: f64,
    /// Seconds a turn; clockwise if negative.
    pub period: f64,
    /// The angle of each at the start.
    pub weak_points: Vec<f64>,
}
