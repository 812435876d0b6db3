//! The limits on a level's values.

use std::{collections::BTreeMap, ops::RangeInclusive};

use super::Motion;
use crate::{
    Rules,
    file::{FileError, Object, ObjectKind, Place, Problem, check_name},
    level::{DroneKind, Level, MAX_COORDINATE, MAX_OBJECTS, Mothership, Orbit, Patrol, Point},
};

const RADIUS: RangeInclusive<f64> = 0.5..=MAX_COORDINATE;
const GRAVITY: RangeInclusive<f64> = 0.0..=1000.0;
const ANGLE: RangeInclusive<f64> = -3600.0..=3600.0;
const MAX_WELL: f64 = 4.0 * MAX_COORDINATE;

fn each<T>(
    kind: ObjectKind,
    items: &[T],
    check: impl Fn(Object, &T) -> Result<(), FileError>,
) -> Result<(), FileError> {
    items.iter().enumerate().try_for_each(|(index, item)| check(kind.at(index), item))
}

impl Object {
    /// With no `field`, the problem is with the whole object.
    fn error(&self, field: &str, problem: Problem) -> FileError {
        FileError::new(if field.is_empty() { self.whole() } else { self.field(field) }, problem)
    }

    fn number(&self, field: &str, value: f64, range: RangeInclusive<f64>) -> Result<(), FileError> {
        if range.contains(&value) {
            return Ok(());
        }
        Err(self.error(field, Problem::OutOfRange { value, least: *range.start(), most: *range.end() }))
    }

    fn point(&self, field: &str, Point(at): Point) -> Result<(), FileError> {
        if at.to_array().iter().all(|coordinate| coordinate.abs() <= MAX_COORDINATE) {
            return Ok(());
        }
        Err(self.error(field, Problem::TooFar { at }))
    }

    fn circle(&self, at: Point, radius: f64) -> Result<(), FileError> {
        self.point("at", at)?;
        self.number("radius", radius, RADIUS)
    }

    fn well(&self, radius: f64, gravity: f64, well: f64) -> Result<(), FileError> {
        self.number("gravity", gravity, GRAVITY)?;
        if well < radius {
            return Err(self.error("well", Problem::WellInsideBody { well, radius }));
        }
        self.number("well", well, radius..=MAX_WELL)
    }

    fn motion(
        &self,
        at: Point,
        orbit: Option<Orbit>,
        patrol: Option<Patrol>,
        rules: &Rules,
    ) -> Result<(), FileError> {
        let (field, period) = match (orbit, patrol) {
            (None, None) => return Ok(()),
            (Some(_), Some(_)) => return Err(self.error("", Problem::OrbitAndPatrol)),
            (Some(orbit), None) => {
                self.point("orbit.around", orbit.around)?;
                ("orbit.period", orbit.period)
            }
            (None, Some(patrol)) => {
                self.point("patrol.to", patrol.to)?;
                self.number("patrol.phase", patrol.phase, 0.0..=1.0)?;
                ("patrol.period", patrol.period)
            }
        };
        self.period(field, period, Motion::new(at, orbit, patrol), rules)
    }

    fn period(&self, field: &str, period: f64, motion: Motion, rules: &Rules) -> Result<(), FileError> {
        let (speed, limit) = (motion.top_speed(), rules.object_speed_limit);
        if period.abs() < 0.5 {
            Err(self.error(field, Problem::ShortPeriod { period }))
        } else if speed > limit {
            Err(self.error(field, Problem::TooFast { period, speed, limit }))
        } else {
            Ok(())
        }
    }

    fn mothership(&self, ship: &Mothership, rules: &Rules) -> Result<(), FileError> {
        self.circle(ship.at, ship.radius)?;
        let tip = Point(ship.at.0 + glam::DVec2::X * (ship.radius + rules.weak_point_stalk));
        self.period(
            "period",
            ship.period,
            Motion::new(tip, Some(Orbit { around: ship.at, period: ship.period }), None),
            rules,
        )?;
        if ship.weak_points.is_empty() {
            return Err(self.error("weak_points", Problem::NoWeakPoints));
        }
        let mut angles = ship.weak_points.iter().enumerate();
        angles.try_for_each(|(index, &angle)| self.number(&format!("weak_points[{index}]"), angle, ANGLE))
    }
}

impl Level {
    /// Checks each value on its own. How the objects lie together is checked on the course.
    pub(super) fn check_values(&self, rules: &Rules) -> Result<(), FileError> {
        check_name("name", &self.name)?;
        if self.object_count() > MAX_OBJECTS {
            let problem = Problem::TooManyObjects { count: self.object_count() };
            return Err(FileError::new(Place::WholeLevel, problem));
        }

        let mut ids = BTreeMap::new();
        for (index, planet) in self.planets.iter().enumerate() {
            let object = ObjectKind::Planet.at(index);
            if let Some(first) = ids.insert(&planet.id, index) {
                return Err(object.error("id", Problem::DuplicateId { first, id: planet.id.clone() }));
            }
            object.circle(planet.at, planet.radius)?;
            object.well(planet.radius, planet.gravity, planet.well)?;
            object.motion(planet.at, planet.orbit, None, rules)?;
        }
        each(ObjectKind::Gate, &self.gates, |object, gate| object.circle(gate.at, gate.radius))?;
        each(ObjectKind::Coin, &self.coins, |object, &at| object.point("", at))?;
        each(ObjectKind::Fuel, &self.fuel, |object, &at| object.point("", at))?;
        each(ObjectKind::Asteroid, &self.asteroids, |object, rock| {
            object.circle(rock.at, rock.radius)?;
            object.motion(rock.at, rock.orbit, rock.patrol, rules)
        })?;
        each(ObjectKind::Drone, &self.drones, |object, drone| {
            object.point("at", drone.at)?;
            match (drone.kind, drone.orbit.is_some() || drone.patrol.is_some()) {
                (DroneKind::Sentry, false) => Err(object.error("", Problem::StillSentry)),
                (DroneKind::Hunter, true) => Err(object.error("", Problem::MovingHunter)),
                _ => object.motion(drone.at, drone.orbit, drone.patrol, rules),
            }
        })?;
        for (kind, wells) in self.wells() {
            each(kind, wells, |object, well| {
                object.circle(well.at, well.radius)?;
                object.well(well.radius, well.gravity, well.well)
            })?;
        }
        each(ObjectKind::Wind, &self.winds, |object, wind| {
            object.point("from", wind.from)?;
            object.point("to", wind.to)?;
            if wind.from.0.distance(wind.to.0) < 1.0 {
                return Err(object.error("to", Problem::ShortWind));
            }
            object.number("width", wind.width, RADIUS)?;
            object.number("strength", wind.strength, GRAVITY)
        })?;
        each(ObjectKind::Wormhole, &self.wormholes, |object, hole| {
            object.point("from", hole.from)?;
            object.point("to", hole.to)?;
            object.number("radius", hole.radius, RADIUS)
        })?;
        if let Some(ship) = &self.mothership {
            ObjectKind::Mothership.at(0).mothership(ship, rules)?;
        }

        let start = Object::START;
        start.number("angle", self.start.angle, ANGLE)?;
        self.start.at.map_or(Ok(()), |at| start.point("at", at))
    }
}
