//! Things that hurt to touch and can be rammed: drones, and the mothership's weak points.

use glam::DVec2;
use serde::{Deserialize, Serialize};

use super::Motion;
use crate::{
    DT, Level, Rules,
    geometry::direction,
    level::{DroneKind, Orbit, Point},
};

/// Any more hunters than this stay asleep, which keeps the state small.
pub(crate) const MAX_HUNTERS: usize = 6;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Enemy {
    Mine,
    Sentry,
    Hunter,
    WeakPoint,
}

#[derive(Clone, Debug)]
pub struct Drone {
    pub kind: Enemy,
    /// For a hunter, where it sleeps.
    pub motion: Motion,
    pub radius: f64,
    /// Its bit among the state's claims.
    pub(crate) claim: u16,
}

impl Drone {
    /// A level's drones, and then its weak points.
    pub(super) fn all(level: &Level, rules: &Rules) -> Vec<Self> {
        let drones = level.drones.iter().zip(0u32..).map(|(drone, index)| {
            match (drone.kind, Motion::new(drone.at, drone.orbit, drone.patrol)) {
                (DroneKind::Mine, Motion::Still(centre)) => {
                    // The golden angle keeps neighbours out of step.
                    let arm = direction(137.5 * f64::from(index)) * rules.mine_drift;
                    (Enemy::Mine, Motion::Orbit { centre, arm, rate: DT / rules.mine_drift_period })
                }
                (DroneKind::Mine, motion) => (Enemy::Mine, motion),
                (DroneKind::Sentry, motion) => (Enemy::Sentry, motion),
                (DroneKind::Hunter, motion) => (Enemy::Hunter, motion),
            }
        });
        let weak_points = level.mothership.iter().flat_map(|ship| {
            ship.weak_points.iter().map(|&angle| {
                let at: DVec2 = ship.at.0 + direction(angle) * (ship.radius + rules.weak_point_stalk);
                (
                    Enemy::WeakPoint,
                    Motion::new(Point(at), Some(Orbit { around: ship.at, period: ship.period }), None),
                )
            })
        });
        let all = drones.chain(weak_points).zip(level.planets.len() as u16..);
        all.map(|((kind, motion), claim)| {
            let radius = if kind == Enemy::WeakPoint { rules.weak_point_radius } else { rules.drone_radius };
            Self { kind, motion, radius, claim }
        })
        .collect()
    }
}
