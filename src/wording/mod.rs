//! Puts the values of the game's crates into words for the window.

mod coach;
mod common;
mod level;
mod online;
mod progress;
mod race;

pub use self::{coach::*, common::*, level::*, online::*, progress::*, race::*};
