//! Measures of a level's design.

use sim::{Course, level::Well};

use crate::{Route, Run, Skill};

/// The modelled beginner's tries of a level. Every level gets the same seeds.
pub fn beginner_tries(course: &Course, count: u64) -> Vec<Run> {
    Skill::BEGINNER.tries(course, &Route::safe(course), 1, count)
}

/// The same course with no gravity but that of the start and the goal.
pub fn without_gravity(course: &Course) -> Course {
    let mut level = course.level.clone();
    let ends = [level.start.planet.clone(), Some(level.goal.clone())];
    level
        .planets
        .iter_mut()
        .filter(|planet| !ends.contains(&Some(planet.id.clone())))
        .for_each(|planet| planet.gravity = 0.0);
    for well in level.stars.iter_mut().chain(&mut level.black_holes).chain(&mut level.repulsors) {
        // A black hole's well stays, so that only its pull is missed, and not its lack of drag.
        *well = Well { gravity: 0.0, ..*well };
    }
    Course::new(level).expect("gravity plays no part in whether a level is valid")
}
