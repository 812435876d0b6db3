//! What devices report, and what each key means.

use glam::Vec2;
use sim::Buttons;

pub use crate::platform::Key;

/// One thing that a device did. Positions are in layout units.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Input {
    /// Also sent again and again while the key is held.
    KeyDown(Key),
    KeyUp(Key),
    Typed(char),
    /// 1 for a notch of the wheel down, -1 for up.
    Scrolled(i8),
    PointerMoved(Vec2),
    PointerDown(Vec2),
    PointerUp(Vec2),
    FocusLost,
}

/// What a key means. In menus, the four flight directions move the focus.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Left,
    Right,
    Thrust,
    Reverse,
    Boost,
    Upright,
    Retry,
    Confirm,
    Back,
    NextTab,
}

/// An action's first key is the one that prompts show.
const BINDINGS: &[(Key, Action)] = &[
    (Key::Left, Action::Left),
    (Key::A, Action::Left),
    (Key::Right, Action::Right),
    (Key::D, Action::Right),
    (Key::Up, Action::Thrust),
    (Key::W, Action::Thrust),
    (Key::Down, Action::Reverse),
    (Key::S, Action::Reverse),
    (Key::Space, Action::Boost),
    (Key::C, Action::Upright),
    (Key::R, Action::Retry),
    (Key::Backspace, Action::Retry),
    (Key::Enter, Action::Confirm),
    (Key::KpEnter, Action::Confirm),
    (Key::Escape, Action::Back),
    (Key::Tab, Action::NextTab),
];

const WHILE_TYPING: [Key; 7] =
    [Key::Left, Key::Right, Key::Up, Key::Down, Key::Enter, Key::KpEnter, Key::Escape];

impl Action {
    fn of(key: Key) -> Option<Self> {
        BINDINGS.iter().find(|(bound, _)| *bound == key).map(|(_, action)| *action)
    }

    pub fn key(self) -> Key {
        BINDINGS.iter().find(|(_, action)| *action == self).map_or(Key::Unknown, |(key, _)| *key)
    }
}

/// The action that holds each of the five buttons.
const BUTTONS: [(Action, Buttons); 5] = [
    (Action::Left, Buttons::LEFT),
    (Action::Right, Buttons::RIGHT),
    (Action::Thrust, Buttons::THRUST),
    (Action::Reverse, Buttons::REVERSE),
    (Action::Boost, Buttons::BOOST),
];

/// The key events that leave exactly `buttons` held, for scripts that play the game.
pub fn keys_for(buttons: Buttons) -> [Input; 5] {
    BUTTONS.map(
        |(action, button)| {
            if buttons.holds(button) { Input::KeyDown(action.key()) } else { Input::KeyUp(action.key()) }
        },
    )
}

/// An [`Input`] as screens see it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Gesture {
    Press(Action),
    /// The key is still down and the system repeated it.
    Repeat(Action),
    /// Only while a screen takes text, as is `Erase`.
    Type(char),
    Erase,
    Scroll(i8),
    Point(Vec2),
    PointerDown(Vec2),
    PointerUp(Vec2),
    FocusLost,
}

/// Which keys are down. The window's own record misses the releases that come while it has no
/// focus, and then takes the next real press for a repeat.
#[derive(Default)]
pub struct Keyboard {
    held: Vec<Key>,
    /// Pressed since the last tick, so that a tap shorter than a frame still acts.
    tapped: Vec<Action>,
}

impl Keyboard {
    /// While `typing`, keys that write or erase mean that and nothing else.
    pub fn interpret(&mut self, input: Input, typing: bool) -> Option<Gesture> {
        match input {
            Input::KeyDown(Key::Backspace) if typing => Some(Gesture::Erase),
            Input::KeyDown(key) if typing && !WHILE_TYPING.contains(&key) => None,
            Input::Typed(letter) => typing.then_some(Gesture::Type(letter)),
            Input::Scrolled(notches) => Some(Gesture::Scroll(notches)),
            Input::KeyDown(key) if self.held.contains(&key) => Action::of(key).map(Gesture::Repeat),
            Input::KeyDown(key) => {
                let action = Action::of(key)?;
                self.held.push(key);
                if !self.tapped.contains(&action) {
                    self.tapped.push(action);
                }
                Some(Gesture::Press(action))
            }
            Input::KeyUp(key) => {
                self.held.retain(|&held| held != key);
                None
            }
            Input::PointerMoved(at) => Some(Gesture::Point(at)),
            Input::PointerDown(at) => Some(Gesture::PointerDown(at)),
            Input::PointerUp(at) => Some(Gesture::PointerUp(at)),
            Input::FocusLost => {
                *self = Self::default();
                Some(Gesture::FocusLost)
            }
        }
    }

    pub fn is_down(&self, action: Action) -> bool {
        self.tapped.contains(&action) || self.held.iter().any(|&key| Action::of(key) == Some(action))
    }

    pub fn buttons(&self) -> Buttons {
        BUTTONS
            .into_iter()
            .filter(|&(action, _)| self.is_down(action))
            .fold(Buttons::NONE, |held, (_, b)| held | b)
    }

    /// Called once taps have had their tick, or weren't meant for the race.
    pub fn forget_taps(&mut self) {
        self.tapped.clear();
    }
}
