//! The leaderboard server of Race in Space. It replays every run, and ranks the time that it gets.
//!
//! The database is the truth. Each server keeps the standings in memory, and brings them up to
//! date from the database's log of changes before every answer.

pub mod admin;
mod boards;
mod caches;
mod config;
mod connections;
mod database;
mod error;
mod extract;
mod health;
mod honesty;
mod limits;
mod listener;
mod live_standings;
mod pages;
mod players;
mod routes;
mod run_writer;
mod scheduler;
mod service;
pub mod stand_in;
mod standings;
mod store;
mod verified_run;

pub use boards::{DrawMap, Level, MapLine};
pub use config::{Audience, Clock, Config};
pub use database::DatabaseUrl;
pub use error::Error;
pub use limits::DEFAULT_RATE_LIMIT;
pub use listener::Server;
pub use store::{Packs, Payments, Stripe};
