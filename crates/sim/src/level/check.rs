//! The limits on a level's values.

use std::{collections::BTreeMap, ops::RangeInclusive};

use super::{Level, MAX_COORDINATE, MAX_OBJECTS, Point};
use crate::file::{FileError, check_name, excerpt};

const RADIUS: RangeInclusive<f64> = 0.5..=MAX_COORDINATE;
const GRAVITY: RangeInclusive<f64> = 0.0..=1000.0;
const MAX_WELL: f64 = 4.0 * MAX_COORDINATE;

/// One object of a level, as errors name it.
struct Object(String);

impl Object {
    fn listed(list: &str, index: usize) -> Self {
        Self(format!("{list}[{index}]"))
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
}

impl Level {
    /// Checks each value on its own. How the objects lie together is checked on the course.
    pub(crate) fn check_values(&self) -> Result<(), FileError> {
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
        }
        for (index, gate) in self.gates.iter().enumerate() {
            Object::listed("gates", index).circle(gate.at, gate.radius)?;
        }
        for (index, &coin) in self.coins.iter().enumerate() {
            Object::listed("coins", index).point("", coin)?;
        }

        let start = Object("start".into());
        start.number(".angle", self.start.angle, -3600.0..=3600.0)?;
        self.start.at.map_or(Ok(()), |at| start.point(".at", at))
    }
}
