//! Pilots that fly a level from its file alone, a generator of levels, and the aids that press buttons for a player.
//!
//! All work is budgeted by counting it, and seeded, so a result depends on neither the machine's speed
//! nor its number of cores.

pub mod assist;
mod budget;
mod generator;
mod hands;
mod landing;
mod medals;
mod meter;
mod modelled;
mod pursuit;
pub mod rating;
mod rivals;
mod route;
mod run;
mod search;
mod steering;
mod stuck;
mod style;
pub mod warning;

pub use generator::{Difficulty, GENERATOR_VERSION, generate};
pub use hands::{DECISION_TICKS, within_hand_limits};
pub use medals::{MEDAL_STEP, solve, solve_quickly};
pub use modelled::Skill;
pub use rivals::rivals;
pub use route::Route;
pub use run::{Run, fly, fly_with};
pub use search::fastest;
pub use stuck::{Objective, Stuck};
pub use style::Style;
