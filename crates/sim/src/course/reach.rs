//! Where each thing in a level can act.

use glam::DVec2;

use super::{Course, Enemy};
use crate::geometry::{Bounds, nearest_on_segment};

#[derive(Clone, Copy, Debug)]
pub(super) enum Thing {
    Body(u16),
    Pickup(u16),
    Drone(u16),
    Wind(u16),
    Wormhole(u16),
}

/// Where a thing can act: within `radius` of the segment `from`–`to`, or of the line that runs
/// round that segment at a distance of `ring`.
#[derive(Clone, Copy, Debug)]
pub(super) struct Reach {
    pub from: DVec2,
    pub to: DVec2,
    pub ring: f64,
    pub radius: f64,
}

impl Reach {
    pub fn around(centre: DVec2, radius: f64) -> Self {
        Self::along(centre, centre, radius)
    }

    pub fn along(from: DVec2, to: DVec2, radius: f64) -> Self {
        Self { from, to, ring: 0.0, radius }
    }

    /// `bounds`, grown to hold this reach.
    pub fn within(&self, bounds: Bounds) -> Bounds {
        bounds.with(self.from, self.ring + self.radius).with(self.to, self.ring + self.radius)
    }

    /// The distance from `point` to the edge; negative inside.
    pub fn gap(&self, point: DVec2) -> f64 {
        (nearest_on_segment(self.from, self.to, point).distance(point) - self.ring).abs() - self.radius
    }
}

impl Course {
    /// Everything that a zone may list, bodies first, and the bounds that hold it all and the start.
    pub(super) fn reaches(&self) -> (Vec<(Thing, Reach)>, Bounds) {
        let (rules, step) = (&self.rules, self.rules.longest_step());
        let mut things = Vec::new();
        things.extend((0..).zip(&self.bodies).map(|(i, body)| (Thing::Body(i), body.reach())));
        things.extend(
            (0..)
                .zip(&self.pickups)
                .map(|(i, pickup)| (Thing::Pickup(i), Reach::around(pickup.at, rules.pickup_reach + step))),
        );
        things.extend((0..).zip(&self.drones).map(|(i, drone)| {
            let radius = if drone.kind == Enemy::Hunter {
                rules.hunter_sight
            } else {
                drone.radius + rules.pilot_radius + rules.ram_reach
            };
            (Thing::Drone(i), drone.motion.reach(radius + step))
        }));
        things.extend(
            (0..)
                .zip(&self.winds)
                .map(|(i, wind)| (Thing::Wind(i), Reach::along(wind.from, wind.to, wind.radius))),
        );
        things.extend(
            (0..)
                .zip(&self.wormholes)
                .map(|(i, hole)| (Thing::Wormhole(i), Reach::around(hole.from, hole.radius + step))),
        );

        let extent = things
            .iter()
            .fold(Bounds::EMPTY.with(self.start.at, 0.0), |bounds, (_, reach)| reach.within(bounds));
        (things, extent)
    }
}
