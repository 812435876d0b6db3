//! Finds layouts that can't be started or finished.

use glam::DVec2;

use super::{Body, BodyKind, Course, Wormhole};
use crate::file::{Buried, FileError, Object, ObjectKind, Place, Problem};

impl Course {
    pub(super) fn layout_problems(&self) -> Vec<FileError> {
        let mut problems = Vec::new();
        let home = self.start.footing.map(|footing| footing.body);
        let pilot = self.rules.pilot_radius;
        problems.extend(self.burial(
            Object::START.whole(),
            Buried::Pilot,
            self.start.at,
            -pilot,
            |index, _| Some(index) != home,
        ));

        // What moves comes out again.
        let still = |_, body: &Body| body.motion.is_still() && body.kind != BodyKind::Mothership;
        for (index, gate) in self.gates.iter().enumerate() {
            problems.extend(self.burial(
                ObjectKind::Gate.at(index).whole(),
                Buried::Gate,
                gate.at,
                gate.radius,
                still,
            ));
        }
        for (index, pickup) in self.pickups.iter().enumerate() {
            let place = match index.checked_sub(self.level.coins.len()) {
                None => ObjectKind::Coin.at(index).whole(),
                Some(cell) => ObjectKind::Fuel.at(cell).whole(),
            };
            problems.extend(self.burial(
                place,
                Buried::Pickup,
                pickup.at,
                self.rules.pickup_reach - pilot,
                still,
            ));
        }
        for (index, wormhole) in self.wormholes.iter().enumerate() {
            let place = ObjectKind::Wormhole.at(index).field("to");
            problems.extend(self.burial(
                place.clone(),
                Buried::Exit,
                wormhole.to,
                -wormhole.radius - pilot,
                |_, body| body.motion.is_still(),
            ));
            let overlaps = |other: &Wormhole| {
                let (apart, touching) = (other.from - wormhole.to, other.radius + wormhole.radius);
                // The box spares nearly every pair a square root.
                apart.abs().max_element() <= touching + 1.0 && apart.length() <= touching
            };
            if self.wormholes.iter().any(overlaps) {
                problems.push(FileError::new(place, Problem::ExitInMouth));
            }
        }
        for &index in self.beacons.iter().chain([&self.goal]) {
            let body = self.body(index);
            let (centre, range) = body.motion.range();
            problems.extend(self.burial(
                ObjectKind::Planet.at(index.into()).whole(),
                Buried::Landing,
                centre,
                body.radius + range,
                still,
            ));
        }
        if home == Some(self.goal) && self.checkpoints() == 0 {
            problems.push(FileError::new(Place::Field("goal"), Problem::StartsOnGoal));
        }
        problems
    }

    /// The problem with a circle that lies wholly inside a body that `counts`, or with a negative
    /// radius, one that overlaps at all.
    fn burial(
        &self,
        place: Place,
        what: Buried,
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
        let kind = match body.kind {
            BodyKind::Planet => ObjectKind::Planet,
            BodyKind::Asteroid => ObjectKind::Asteroid,
            BodyKind::Star => ObjectKind::Star,
            BodyKind::BlackHole => ObjectKind::BlackHole,
            BodyKind::Repulsor => ObjectKind::Repulsor,
            BodyKind::Mothership => ObjectKind::Mothership,
        };
        Some(FileError::new(place, Problem::Inside { what, body: kind.at(rank) }))
    }
}
