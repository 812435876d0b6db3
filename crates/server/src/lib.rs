//! The leaderboard server of Race in Space. It replays every run, and ranks the time that it gets.
//!
//! The database is the truth. Each server keeps the standings in memory, and brings them up to
//! date from the database's log of changes before every answer.

pub mod admin;
mod boards;
mod caches;
mod connections;
mod database;
mod error;
mod flight;
mod follower;
mod health;
mod honesty;
mod labour;
mod levels;
mod limits;
mod listener;
mod maps;
mod pages;
mod players;
mod registrar;
mod routes;
mod service;
pub mod stand_in;
mod standings;
mod store;
mod swarm;

pub use boards::{DrawMap, Level, MapLine};
pub use database::DatabaseUrl;
pub use error::Error;
pub use limits::DEFAULT_RATE_LIMIT;
pub use listener::Server;
pub use service::{Audience, Clock, Config};
pub use store::{Packs, Payments, Stripe};
