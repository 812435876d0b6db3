//! Leaderboards, servers, shared runs and bought coins.

pub mod asking;
pub mod coins;
pub mod fetching;
pub mod leaderboard;
pub mod notices;
pub mod server;
