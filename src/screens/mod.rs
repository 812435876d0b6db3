//! The screens. Each takes gestures and time, draws itself, and says what should come next.

mod campaign;
mod dialogs;
mod page;
mod play;
mod settings;
mod social;
mod title;
mod workshop;

use std::time::Duration;

use glam::{Vec2, vec2};
use sound::{Piece, Rush};
use ui::paint::{Canvas, Rect};

pub use self::{
    campaign::{levels::LevelsScreen, store::StoreScreen},
    dialogs::{Dialog, Wait, WaitingScreen},
    play::{
        entry::{Company, Entry, Opponent},
        race::RaceScreen,
        viewer::ViewerScreen,
    },
    social::{
        coins::CoinsScreen,
        fetching::{import, race_by_id, race_run},
        notices::notice,
    },
    title::TitleScreen,
};
use crate::{
    controls::{Gesture, Reading},
    services::Services,
    widgets::Toasts,
    window::Tempo,
};

#[must_use]
pub enum Transition {
    Stay,
    /// Lays a screen over this one.
    Push(Box<dyn Screen>),
    Pop,
    /// Closes this screen and shows another in its place.
    Replace(Box<dyn Screen>),
    /// Closes every screen and shows this one.
    Switch(Box<dyn Screen>),
    Quit,
}

impl Transition {
    fn push(screen: impl Screen + 'static) -> Self {
        Self::Push(Box::new(screen))
    }

    fn replace(screen: impl Screen + 'static) -> Self {
        Self::Replace(Box::new(screen))
    }

    fn switch(screen: impl Screen + 'static) -> Self {
        Self::Switch(Box::new(screen))
    }
}

/// What becomes of the screens below one.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Backing {
    Hidden,
    Frozen,
    Running,
}

pub trait Screen {
    /// Only the top screen gets gestures.
    fn handle(&mut self, gesture: Gesture, services: &mut Services) -> Transition;

    fn paste(&mut self, _text: &str) {}

    /// Called each frame on the top screen.
    fn update(&mut self, _elapsed: Duration, _services: &mut Services) -> Transition {
        Transition::Stay
    }

    /// Called each frame on a covered screen, if the top one keeps it running.
    fn run_behind(&mut self, _elapsed: Duration, _services: &mut Services) {}

    /// Called each frame on a screen that shows, frozen, behind the top one, so that it doesn't go stale.
    fn watch_pages(&self, _services: &mut Services) {}

    fn draw(&self, canvas: &mut Canvas, services: &Services, on_top: bool);

    fn backing(&self) -> Backing {
        Backing::Hidden
    }

    fn tempo(&self) -> Tempo {
        if self.backing() == Backing::Running { Tempo::Fast } else { Tempo::Still }
    }

    fn reading(&self) -> Reading {
        Reading::Menu
    }

    /// The music, for as long as this screen is anywhere in the stack.
    fn piece(&self) -> Option<Piece> {
        None
    }

    /// What is heard while it is on top.
    fn rush(&self) -> Rush {
        Rush::default()
    }

    /// Whether a toast or an error may come up now. Otherwise they wait.
    fn may_be_interrupted(&self) -> bool {
        true
    }

    /// Whether the player is between races, so that news of the server may come up.
    fn is_at_rest(&self) -> bool {
        self.may_be_interrupted()
    }

    /// The top left of a place where a toast hides nothing.
    fn toast_corner(&self, view: Rect) -> Vec2 {
        vec2(view.centre().x - Toasts::SIZE.x * 0.5 + 48.0, 8.0)
    }

    /// The screen above has closed.
    fn uncover(&mut self) {}

    /// The last call: a screen unregisters its receivers here.
    fn close(&mut self, _services: &mut Services) {}
}
