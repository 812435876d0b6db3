//! What a player keeps between games, and how it is saved.

pub mod achievements;
pub mod bests;
pub mod career;
pub mod daily;
pub mod error;
pub mod files;
pub mod ghost_level;
pub mod medals;
mod problem;
pub mod profile;
mod progress;
pub mod replays;
pub mod save;
mod storage;
pub mod store;
pub mod wardrobe;
pub mod workers;
pub mod workshop;

pub use self::{problem::Problem, progress::Progress, storage::Storage};
