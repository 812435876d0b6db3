//! The limits on a level's values.

use std::{collections::BTreeMap, ops::RangeInclusive};

use super::{DroneKind, Level, MAX_COORDINATE, MAX_OBJECTS, Mothership, Orbit, Patrol, Point};
use crate::{
    Rules,
    course::Motion,
    file::{FileError, check_name, excerpt},
};

const RADIUS: RangeInclusive<f64> = 0.5..=MAX_COORDINATE;
const GRAVITY: RangeInclusive<f64> = 0.0..=1000.0;
const ANGLE: RangeInclusive<f64> = -3600.0..=3600.0;
const MAX_WELL: f64 = 4.0 * MAX_COORDINATE;

/// One object of a level, as errors name it.
struct Object(String);

impl Object {
    fn listed(list: &str, index: usize) -> Self {
        Self(format!("{list}[{index}]"))
    }

    fn each<T>(
        list: &str,
        items: &[T],
        check: impl Fn(Self, &T) -> Result<(), FileError>,
    ) -> Result<(), FileError> {
        items.iter().enumerate().try_for_each(|(index, item)| check(Self::listed(list, index), item))
    }

    fn error(&self, field: &str, cause: String) -> FileError {
        FileError::new(format!("{}{field}", self.0), cause)
    }

    fn number(&self, field: &str, value: f64, range: RangeInclusive<f64>) -> Result<(), FileError> {
        if range.contains(&value) {
            return Ok(());
        }
        Err(self.error(field, format!("{value:?} is not between {} and {}", range.start(), range.end())))
    }

    fn point(&self, field: &str, Point(at): Point) -> Result<(), FileError> {
        if at.to_array().iter().all(|coordinate| coordinate.abs() <= MAX_COORDINATE) {
            return Ok(());
        }
        Err(self.error(field, format!("[{:?}, {:?}] is beyond the limit of ±100 km", at.x, at.y)))
    }

    fn circle(&self, at: Point, radius: f64) -> Result<(), FileError> {
        self.point(".at", at)?;
        self.number(".radius", radius, RADIUS)
    }

    fn well(&self, radius: f64, gravity: f64, well: f64) -> Result<(), FileError> {
        self.number(".gravity", gravity, GRAVITY)?;
        if well < radius {
            let cause =
                format!("{well} is less than the radius, {radius}; a well is measured from the centre");
            return Err(self.error(".well", cause));
        }
        self.number(".well", well, radius..=MAX_WELL)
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
            (Some(_), Some(_)) => return Err(self.error("", "give `orbit` or `patrol`, not both".into())),
            (Some(orbit), None) => {
                self.point(".orbit.around", orbit.around)?;
                (".orbit.period", orbit.period)
            }
            (None, Some(patrol)) => {
                self.point(".patrol.to", patrol.to)?;
                self.number(".patrol.phase", patrol.phase, 0.0..=1.0)?;
                (".patrol.period", patrol.period)
            }
        };
        self.period(field, period, Motion::new(at, orbit, patrol), rules)
    }

    fn period(&self, field: &str, period: f64, motion: Motion, rules: &Rules) -> Result<(), FileError> {
        let (speed, limit) = (motion.top_speed(), rules.object_speed_limit);
        if period.abs() < 0.5 {
            Err(self.error(field, format!("{period} is less than half a second")))
        } else if speed > limit {
            Err(self
                .error(field, format!("{period} s makes it move at {speed:.1} m/s; the limit is {limit}")))
        } else {
            Ok(())
        }
    }

    fn mothership(&self, ship: &Mothership, rules: &Rules) -> Result<(), FileError> {
        self.circle(ship.at, ship.radius)?;
        let tip = Point(ship.at.0 + glam::DVec2::X * (ship.radius + rules.weak_point_stalk));
        self.period(
            ".period",
            ship.period,
            Motion::new(tip, Some(Orbit { around: ship.at, period: ship.period }), None),
            rules,
        )?;
        if ship.weak_points.is_empty() {
            return Err(self.error(".weak_points", "give the angle of at least one".into()));
        }
        let mut angles = ship.weak_points.iter().enumerate();
        angles.try_for_each(|(index, &angle)| self.number(&format!(".weak_points[{index}]"), angle, ANGLE))
    }
}

impl Level {
    /// Checks each value on its own. How the objects lie together is checked on the course.
    pub(crate) fn check_values(&self, rules: &Rules) -> Result<(), FileError> {
        check_name("name", &self.name)?;
        if self.object_count() > MAX_OBJECTS {
            let cause = format!("it has {} objects; the limit is 2,000", self.object_count());
            return Err(FileError::new("the whole level", cause));
        }

        let mut ids = BTreeMap::new();
        for (index, planet) in self.planets.iter().enumerate() {
            let object = Object::listed("planets", index);
            if let Some(first) = ids.insert(&planet.id, index) {
                return Err(
                    object.error(".id", format!("planets[{first}] has the id {} too", excerpt(&planet.id)))
                );
            }
            object.circle(planet.at, planet.radius)?;
            object.well(planet.radius, planet.gravity, planet.well)?;
            object.motion(planet.at, planet.orbit, None, rules)?;
        }
        Object::each("gates", &self.gates, |object, gate| object.circle(gate.at, gate.radius))?;
        Object::each("coins", &self.coins, |object, &at| object.point("", at))?;
        Object::each("fuel", &self.fuel, |object, &at| object.point("", at))?;
        Object::each("asteroids", &self.asteroids, |object, rock| {
            object.circle(rock.at, rock.radius)?;
            object.motion(rock.at, rock.orbit, rock.patrol, rules)
        })?;
        Object::each("drones", &self.drones, |object, drone| {
            object.point(".at", drone.at)?;
            match (drone.kind, drone.orbit.is_some() || drone.patrol.is_some()) {
                (DroneKind::Sentry, false) => {
                    Err(object.error("", "a sentry needs a `patrol` or an `orbit`".into()))
                }
                (DroneKind::Hunter, true) => {
                    Err(object
                        .error("", "a hunter waits where it is; it takes no `patrol` or `orbit`".into()))
                }
                _ => object.motion(drone.at, drone.orbit, drone.patrol, rules),
            }
        })?;
        for (list, wells) in self.wells() {
            Object::each(list, wells, |object, well| {
                object.circle(well.at, well.radius)?;
                object.well(well.radius, well.gravity, well.well)
            })?;
        }
        Object::each("winds", &self.winds, |object, wind| {
            object.point(".from", wind.from)?;
            object.point(".to", wind.to)?;
            if wind.from.0.distance(wind.to.0) < 1.0 {
                return Err(
                    object.error(".to", "it must be at least 1 m from `from`, to give a direction".into())
                );
            }
            object.number(".width", wind.width, RADIUS)?;
            object.number(".strength", wind.strength, GRAVITY)
        })?;
        Object::each("wormholes", &self.wormholes, |object, hole| {
            object.point(".from", hole.from)?;
            object.point(".to", hole.to)?;
            object.number(".radius", hole.radius, RADIUS)
        })?;
        self.mothership.iter().try_for_each(|ship| Object("mothership".into()).mothership(ship, rules))?;

        let start = Object("start".into());
        start.number(".angle", self.start.angle, ANGLE)?;
        self.start.at.map_or(Ok(()), |at| start.point(".at", at))
    }
}
