//! What the window and the game say to each other.

use std::{ops::ControlFlow, path::PathBuf, rc::Rc, time::Duration};

use serde::{Deserialize, Serialize};
use sound::{Ambience, Cue};
use ui::{Locale, paint::Canvas};

use crate::controls::{Input, Layout};

/// Something that only the window can do.
#[derive(Clone, Debug, PartialEq)]
pub enum Command {
    Copy(String),
    Paste,
    Browse(reqwest::Url),
    Play(Cue),
}

/// How the game wants the window and the speakers to be, from now on.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct WindowState {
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
pub enum WindowEvent {
    Placed(Placement),
    /// By the system's own button or key.
    Fullscreen(bool),
    Layout(Layout),
}

/// How often a screen is worth drawing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Tempo {
    /// Little moves unless the player does something.
    #[default]
    Still,
    Lively,
    /// Every frame that the display can show, as in a race.
    Fast,
}

/// The window when it is neither fullscreen nor maximised, in the system's own units and directions.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Placement {
    pub at: [i32; 2],
    pub size: [u16; 2],
    pub maximised: bool,
}

/// What the window runs.
pub trait Game {
    /// Takes a frame's input and time, and draws it on the canvas.
    fn frame(&mut self, inputs: &[Input], elapsed: Duration, canvas: &mut Canvas) -> ControlFlow<()>;

    /// Text from the clipboard.
    fn paste(&mut self, _text: &str) {}

    fn window_event(&mut self, _event: WindowEvent) {}

    /// What the last frame asked for.
    fn commands(&mut self) -> Vec<Command> {
        Vec::new()
    }

    fn window_state(&self) -> WindowState {
        WindowState::default()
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

/// What a screen can know and ask of the window.
pub struct Window {
    pub locale: Rc<Locale>,
    /// Seconds since the game started, for animation.
    pub clock: f64,
    /// What it is to do after this frame.
    pub commands: Vec<Command>,
    /// What was last copied, and when.
    copied: (String, f64),
}

impl Default for Window {
    fn default() -> Self {
        Self {
            clock: 0.0,
            locale: Rc::new(crate::locale::english()),
            commands: Vec::new(),
            copied: Default::default(),
        }
    }
}

impl Window {
    pub fn play(&mut self, cue: Cue) {
        self.commands.push(Command::Play(cue));
    }

    pub fn copy(&mut self, text: String) {
        self.copied = (text.clone(), self.clock);
        self.commands.push(Command::Copy(text));
    }

    pub fn has_just_copied(&self, text: &str) -> bool {
        self.copied.0 == text && self.clock < self.copied.1 + 2.0
    }
}
