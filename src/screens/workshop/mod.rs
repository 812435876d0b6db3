//! Making, keeping and publishing levels.

pub mod editor;
pub mod my_levels;
pub mod publishing;
