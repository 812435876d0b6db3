//! What the window and the game say to each other.

use std::{ops::ControlFlow, path::PathBuf, time::Duration};

use super::{Placement, Tempo};
use crate::{
    controls::{Input, Layout},
    paint::Canvas,
    sound::{Ambience, Cue},
};

/// Something that only the window can do.
#[derive(Clone, Debug, PartialEq)]
pub enum Order {
    Copy(String),
    Paste,
    Browse(reqwest::Url),
    Play(Cue),
}

/// How the game wants the window and the speakers to be, from now on.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Wishes {
    pub tempo: Tempo,
    /// Frames a second. Vsync is only a request, and where it is refused this keeps the game from spinning.
    pub frame_cap: u16,
    pub fullscreen: bool,
    /// Where the window opens. After that it is the player's to move.
    pub placement: Option<Placement>,
    pub vsync: bool,
    /// Whether the mouse's pointer shows.
    pub pointer: bool,
    /// Whether a text box has the keys. Only then do they go through an input method.
    pub typing: bool,
    pub ambience: Ambience,
}

/// Something that the player has changed outside the game.
#[derive(Clone, Debug, PartialEq)]
pub enum News {
    Placed(Placement),
    /// By the system's own button or key.
    Fullscreen(bool),
    Layout(Layout),
}

/// What the window runs.
pub trait Game {
    /// Takes a frame's input and time, and draws it on the canvas.
    fn frame(&mut self, inputs: &[Input], elapsed: Duration, canvas: &mut Canvas) -> ControlFlow<()>;

    /// Text from the clipboard.
    fn paste(&mut self, _text: &str) {}

    fn hear(&mut self, _news: News) {}

    /// What the last frame asked for.
    fn orders(&mut self) -> Vec<Order> {
        Vec::new()
    }

    fn wishes(&self) -> Wishes {
        Wishes::default()
    }

    /// Where to save the frame just drawn as a PNG, if anywhere.
    fn screenshot(&mut self) -> Option<PathBuf> {
        None
    }

    /// The player is closing the window. A game that says no asks them something instead.
    fn may_close(&mut self) -> bool {
        true
    }

    /// Called before the window closes, even after a panic, and once more if it panics itself.
    /// On some platforms `run` never returns.
    fn close(&mut self);
}
