//! Choosing what to race, and what racing has earned.

pub mod achievements;
pub mod daily;
pub mod levels;
pub mod replays;
pub mod statistics;
pub mod store;
