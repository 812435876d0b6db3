//! What is remembered only until the game closes.

use std::collections::{HashSet, VecDeque};

use autopilot::Difficulty;
use race::Tries;
use sim::LevelHash;

#[derive(Default)]
pub struct Session {
    pub tries: Tries,
    /// Of random races.
    pub difficulty: Difficulty,
    /// Whether the player has been asked for a name.
    pub name_asked: bool,
    /// The courses whose fly-through has been shown.
    pub surveyed: HashSet<LevelHash>,
    /// One that a quick retry cut short comes after the next finish.
    pub scenes_owed: VecDeque<Occasion>,
}

/// What earns a scene.
#[derive(Clone, Copy, PartialEq)]
pub enum Occasion {
    SectorOpened(usize),
    Ending,
}
