//! What a player keeps between games, and the work of keeping it.

pub mod achievements;
pub mod daily;
pub mod files;
pub mod ghost_level;
pub mod medals;
pub mod profile;
mod progress;
mod storage;
pub mod store;
pub mod workers;

pub use self::{progress::Progress, storage::Storage};
