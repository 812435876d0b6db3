//! Finds, on this computer, the level that a ghost was flown on.

use anyhow::Result;
use autopilot::Difficulty;
use protocol::Day;
use race::campaign::{Origin, Stage, was_flown_on};
use sim::{Course, Ghost};

use crate::{daily, save::DataFolder, workshop::Workshop};

/// A level that isn't the campaign's, in a form that can be sent between threads.
pub struct CustomLevel {
    pub id: String,
    pub origin: Origin,
    pub course: Course,
    pub source: Vec<u8>,
}

impl CustomLevel {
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
pub fn find(ghost: &Ghost, folder: Option<&DataFolder>) -> Option<CustomLevel> {
    let generated = || match Day::of_level(&ghost.level) {
        Some(day) => CustomLevel::daily(day, folder).ok(),
        None => Difficulty::ALL.into_iter().find_map(|difficulty| {
            Some(CustomLevel::random(
                ghost.level.strip_prefix(&random_prefix(difficulty))?.parse().ok()?,
                difficulty,
            ))
        }),
    };
    let copy = || {
        let (course, source) = folder?.level_of(ghost).ok()?;
        Some(CustomLevel { id: ghost.level.clone(), origin: Origin::File, course, source })
    };
    let own = || {
        // Without a hash, any level would fit.
        ghost.level_hash.as_ref()?;
        let workshop = Workshop::new(folder?.clone());
        let mut levels = workshop.files().into_iter().filter_map(|(_, path)| workshop.read(&path).ok());
        let level = levels.find(|level| level.problems.is_empty() && was_flown_on(ghost, &level.course))?;
        Some(CustomLevel::own(level.course, level.source))
    };
    let fits = |level: &CustomLevel| was_flown_on(ghost, &level.course);
    generated().filter(fits).or_else(|| copy().filter(fits)).or_else(own)
}
