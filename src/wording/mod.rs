//! Puts the values of the game's crates into words for the window.

mod common;
mod level;
mod online;
mod progress;
mod race;

pub use self::{common::*, level::*, online::*, progress::*, race::*};
