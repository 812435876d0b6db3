//! Racing, watching a run, and what follows a run.

mod ceremony;
pub mod entry;
pub mod failure;
pub mod loading;
pub mod pause;
pub mod race;
pub mod results;
pub mod viewer;
