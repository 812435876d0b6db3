//! Finds layouts that can't be started or finished.

use glam::DVec2;

use super::{Body, BodyKind, Course, Wormhole};
use crate::FileError;

impl Course {
    pub(super) fn layout_problems(&self) -> Vec<FileError> {
        let mut problems = Vec::new();
        let home = self.start.footing.map(|footing| footing.body);
        let pilot = self.rules.pilot_radius;
        problems.extend(self.burial("start", "pilot", self.start.at, -pilot, |index, _| Some(index) != home));

        // What moves comes out again.
        let still = |_, body: &Body| body.motion.is_still() && body.kind != BodyKind::Mothership;
        for (index, gate) in self.gates.iter().enumerate() {
            problems.extend(self.burial(&format!("gates[{index}]"), "gate", gate.at, gate.radius, still));
        }
        for (index, pickup) in self.pickups.iter().enumerate() {
            let place = match index.checked_sub(self.level.coins.len()) {
                None => format!("coins[{index}]"),
                Some(cell) => format!("fuel[{cell}]"),
            };
            problems.extend(self.burial(&place, "pickup", pickup.at, self.rules.pickup_reach - pilot, still));
        }
        for (index, wormhole) in self.wormholes.iter().enumerate() {
            let place = format!("wormholes[{index}].to");
            problems.extend(self.burial(&place, "exit", wormhole.to, -wormhole.radius - pilot, |_, body| {
                body.motion.is_still()
            }));
            let overlaps = |other: &Wormhole| {
                let (apart, touching) = (other.from - wormhole.to, other.radius + wormhole.radius);
                // The box spares nearly every pair a square root.
                apart.abs().max_element() <= touching + 1.0 && apart.length() <= touching
            };
            if self.wormholes.iter().any(overlaps) {
                problems.push(FileError::new(place, "the exit overlaps a wormhole's mouth"));
            }
        }
        for &index in self.beacons.iter().chain([&self.goal]) {
            let body = self.body(index);
            let (centre, range) = body.motion.range();
            problems.extend(self.burial(
                &format!("planets[{index}]"),
                "planet to land on",
                centre,
                body.radius + range,
                still,
            ));
        }
        if home == Some(self.goal) && self.checkpoints() == 0 {
            let cause = "the race starts on its goal; add a gate or a beacon, or choose another planet";
            problems.push(FileError::new("goal", cause));
        }
        problems
    }

    /// The problem with a circle that lies wholly inside a body that `counts`, or with a negative
    /// radius, one that overlaps at all.
    fn burial(
        &self,
        place: &str,
        what: &str,
        at: DVec2,
        radius: f64,
        counts: impl Fn(u16, &Body) -> bool,
    ) -> Option<FileError> {
        // A body that holds the circle's centre is listed in the zone there.
        let near = &self.zones.find(&mut Default::default(), at).bodies;
        let buries = |&index: &u16| {
            let body = self.body(index);
            counts(index, body) && body.at(0).distance(at) + radius < body.radius
        };
        let index = match radius >= 0.0 {
            true => near.iter().copied().find(buries),
            false => (0..self.bodies.len() as u16).find(buries),
        }?;
        let body = self.body(index);
        let rank = self.bodies[..index.into()].iter().filter(|other| other.kind == body.kind).count();
        let name = match body.kind {
            BodyKind::Planet => format!("planets[{rank}]"),
            BodyKind::Asteroid => format!("asteroids[{rank}]"),
            BodyKind::Star => format!("stars[{rank}]"),
            BodyKind::BlackHole => format!("black_holes[{rank}]"),
            BodyKind::Repulsor => format!("repulsors[{rank}]"),
            BodyKind::Mothership => "the mothership".into(),
        };
        Some(FileError::new(place, format!("the {what} is inside {name}")))
    }
}
