//! The screens. Each takes gestures and time, draws itself, and says what should come next.

mod levels;
mod pause;
mod race;
mod results;

use std::time::Duration;

pub use self::{
    levels::LevelsScreen,
    race::{Entry, RaceScreen},
};
use crate::{app::Context, controls::Gesture, paint::Canvas};

#[must_use]
pub enum Transition {
    Stay,
    /// Lays a screen over this one.
    Push(Box<dyn Screen>),
    Pop,
    /// Closes every screen and shows this one.
    Switch(Box<dyn Screen>),
    Quit,
}

pub trait Screen {
    /// Only the top screen gets gestures.
    fn handle(&mut self, gesture: Gesture, context: &mut Context) -> Transition;

    /// Called each frame on the top screen.
    fn update(&mut self, _elapsed: Duration, _context: &mut Context) -> Transition {
        Transition::Stay
    }

    /// Called each frame on a covered screen, unless the top one freezes it.
    fn run_behind(&mut self, _elapsed: Duration, _context: &mut Context) {}

    fn freezes_what_is_below(&self) -> bool {
        true
    }

    fn draw(&self, canvas: &mut Canvas, context: &Context, on_top: bool);

    /// The screen above has closed.
    fn uncover(&mut self) {}

    /// The last call: a screen unregisters its receivers here.
    fn close(&mut self, _context: &mut Context) {}
}
