//! Drawing, text, layout and widgets, with no knowledge of the game.

pub mod paint;
