//! Finds, on this computer, the level that a ghost was flown on.

use anyhow::Result;
use autopilot::Difficulty;
use protocol::Day;
use race::campaign::{Origin, Stage, was_flown_on};
use sim::{Course, Ghost};

use crate::{
    daily,
    profile::{DataFolder, Workshop},
};

/// A level that isn't the campaign's, in a form that can be sent between threads.
pub struct Custom {
    pub id: String,
    pub origin: Origin,
    pub course: Course,
    pub source: Vec<u8>,
}

impl Custom {
    pub fn new(id: String, origin: Origin, course: Course) -> Self {
        Self { source: course.level.to_json().into_bytes(), id, origin, course }
    }

    /// One of a server's, by its id there.
    pub fn hosted(id: String, course: Course) -> Self {
        let origin = Day::of_level(&id).map_or(Origin::Published, Origin::Daily);
        Self::new(id, origin, course)
    }

    /// One of the player's own. Its runs are called after its name, which means more to a friend than its file's.
    pub fn own(course: Course, source: Vec<u8>) -> Self {
        Self { id: course.level.name.clone(), origin: Origin::File, course, source }
    }

    /// The stored course, or else the generator's.
    pub fn daily(day: Day, folder: Option<&DataFolder>) -> Result<Self> {
        Ok(match folder.and_then(|folder| daily::stored(folder, day)).transpose()? {
            Some((course, source)) => Self { id: day.level(), origin: Origin::Daily(day), course, source },
            None => Self::hosted(day.level(), daily::make(day)),
        })
    }

    pub fn random(seed: u64, difficulty: Difficulty) -> Self {
        Self::new(
            format!("{}{seed}", random_prefix(difficulty)),
            Origin::Random,
            autopilot::generate(seed, difficulty),
        )
    }

    pub fn into_stage(self) -> Stage {
        Stage::custom(self.id, self.origin, self.course, self.source)
    }
}

fn random_prefix(difficulty: Difficulty) -> String {
    format!("{}-", difficulty.name().to_lowercase())
}

/// It reads the disk and may run the generator, so no frame calls it. It leaves out the campaign.
pub fn find(ghost: &Ghost, folder: Option<&DataFolder>) -> Option<Custom> {
    let generated = || match Day::of_level(&ghost.level) {
        Some(day) => Custom::daily(day, folder).ok(),
        None => Difficulty::ALL.into_iter().find_map(|difficulty| {
            Some(Custom::random(
                ghost.level.strip_prefix(&random_prefix(difficulty))?.parse().ok()?,
                difficulty,
            ))
        }),
    };
    let kept = || {
        let (course, source) = folder?.level_of(ghost).ok()?;
        Some(Custom { id: ghost.level.clone(), origin: Origin::File, course, source })
    };
    let own = || {
        let (workshop, _) = (Workshop::new(folder?.clone()), ghost.level_hash.as_ref()?);
        let mut sketches = workshop.files().into_iter().filter_map(|(_, path)| workshop.read(&path).ok());
        let sketch =
            sketches.find(|sketch| sketch.problems.is_empty() && was_flown_on(ghost, &sketch.course))?;
        Some(Custom::own(sketch.course, sketch.source))
    };
    let fits = |level: &Custom| was_flown_on(ghost, &level.course);
    generated().filter(fits).or_else(|| kept().filter(fits)).or_else(own)
}
