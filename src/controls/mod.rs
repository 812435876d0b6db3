//! What devices report, and what it means to the screen on top.

mod bindings;
mod flying;
mod layout;
mod switch;

use std::time::Duration;

use glam::{DVec2, Vec2};
use serde::{Deserialize, Serialize};
use sim::Buttons;

pub use self::{
    bindings::{Action, Bindings, FLIGHT, PAD_SLOT},
    layout::{Layout, key_named},
    switch::{MouseButton, PadButton, Switch},
};
use crate::paint::Cap;
pub use macroquad::miniquad::KeyCode as Key;

/// A gamepad doesn't repeat a held direction as a keyboard does, so the game does.
const REPEAT_AFTER: Duration = Duration::from_millis(380);
const REPEAT_EVERY: Duration = Duration::from_millis(100);
/// How far the stick has to lean to move a menu's focus, and how far back before it can again.
const LEAN: [f32; 2] = [0.6, 0.4];

/// One thing that a device did. Positions are in units that are pixels at 1280×720.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Input {
    /// Also sent again and again while the key is held.
    KeyDown(Key),
    KeyUp(Key),
    Typed(char),
    /// 1 for a notch of the wheel down, -1 for up.
    Scrolled(i8),
    PointerMoved(Vec2),
    /// The left button.
    PointerDown(Vec2),
    PointerUp(Vec2),
    /// Another button of the mouse, and whether it is down.
    Mouse(MouseButton, bool),
    Pad(PadButton, bool),
    /// The left stick, with y up.
    Stick(Vec2),
    PadUnplugged,
    FocusLost,
}

/// The part of the settings that is about controls.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Scheme {
    pub bindings: Bindings,
    /// Whether the pilot turns towards the pointer.
    pub mouse_aims: bool,
    /// Whether the pilot turns to where the stick points. Otherwise it is left and right.
    pub stick_aims: bool,
    /// In percent.
    pub dead_zone: u16,
}

impl Default for Scheme {
    fn default() -> Self {
        Self { bindings: Bindings::default(), mouse_aims: false, stick_aims: true, dead_zone: 25 }
    }
}

/// How the screen on top reads its input.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reading {
    Menu,
    Flight,
    /// Keys that write or erase mean that and nothing else.
    Text,
    /// It wants to know which key or button it was.
    Raw,
    /// The same, with repeats, for a screen with shortcuts of its own. A key is named as the layout has it.
    Tools,
}

/// An [`Input`] as screens see it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Gesture {
    Press(Action),
    /// The key is still down and has repeated.
    Repeat(Action),
    /// Only for [`Reading::Text`], as is `Erase`.
    Type(char),
    Erase,
    /// Only for [`Reading::Raw`] and [`Reading::Tools`].
    Switch(Switch),
    Scroll(i8),
    Point(Vec2),
    PointerDown(Vec2),
    PointerUp(Vec2),
    /// The window has lost the focus, or a gamepad has been unplugged.
    FocusLost,
}

impl Gesture {
    pub fn scaled(self, factor: f32) -> Self {
        match self {
            Self::Point(at) => Self::Point(at * factor),
            Self::PointerDown(at) => Self::PointerDown(at * factor),
            Self::PointerUp(at) => Self::PointerUp(at * factor),
            other => other,
        }
    }

    /// The tab that it asks for, when `open` of `count` is open.
    pub fn tab(self, open: usize, count: usize) -> Option<usize> {
        match self {
            Self::Press(Action::NextTab) => Some((open + 1) % count),
            Self::Press(Action::PreviousTab) => Some((open + count - 1) % count),
            _ => None,
        }
    }
}

/// The action that holds each of the five buttons.
const BUTTONS: [(Action, Buttons); 5] = [
    (Action::TurnLeft, Buttons::LEFT),
    (Action::TurnRight, Buttons::RIGHT),
    (Action::Thrust, Buttons::THRUST),
    (Action::Reverse, Buttons::REVERSE),
    (Action::Boost, Buttons::BOOST),
];

/// The default keys' events that leave exactly `buttons` held, for scripts that play the game.
pub fn keys_for(buttons: Buttons) -> [Input; 5] {
    BUTTONS.map(|(action, button)| {
        let Some(Switch::Key(key)) = Bindings::default().slots(action)[0] else {
            unreachable!("each has a key by default")
        };
        if buttons.holds(button) { Input::KeyDown(key) } else { Input::KeyUp(key) }
    })
}

/// What is held down. The window's own record misses the releases that come while it has no
/// focus, and then takes the next real press for a repeat.
#[derive(Default)]
pub struct Controls {
    pub scheme: Scheme,
    pub layout: Layout,
    /// Whether a gamepad was the last thing used, which decides what prompts show.
    pub on_pad: bool,
    /// Where the pilot is in the window, in the pointer's units.
    pub pilot: Vec2,
    held: Vec<Switch>,
    /// Pressed since the last tick, so that a tap shorter than a frame still acts.
    tapped: Vec<Action>,
    pointer: Option<Vec2>,
    /// Where the pointer was when the upright key was let go. It aims again once it has moved, since a pointer
    /// left on the planet would turn the pilot head first just before the landing.
    parked: Option<Vec2>,
    stick: Vec2,
    /// The direction that the stick leans in, for menus.
    lean: Option<Action>,
    /// A direction held on the gamepad, and how long until it repeats.
    repeating: Option<(Action, Duration)>,
}

impl Controls {
    pub fn interpret(&mut self, input: Input, reading: Reading) -> Option<Gesture> {
        match input {
            Input::KeyDown(Key::Backspace) if reading == Reading::Text => Some(Gesture::Erase),
            Input::KeyDown(key) => self.press(Switch::Key(key), reading),
            Input::KeyUp(key) => self.release(Switch::Key(key)),
            Input::Pad(button, true) => self.press(Switch::Pad(button), reading),
            Input::Pad(button, false) => self.release(Switch::Pad(button)),
            Input::Mouse(button, true) => self.press(Switch::Mouse(button), reading),
            Input::Mouse(button, false) => self.release(Switch::Mouse(button)),
            Input::Typed(letter) => (reading == Reading::Text).then_some(Gesture::Type(letter)),
            Input::Scrolled(notches) => Some(Gesture::Scroll(notches)),
            Input::PointerMoved(at) => {
                (self.pointer, self.on_pad) = (Some(at), false);
                self.parked.take_if(|parked| parked.distance(at) > 32.0);
                Some(Gesture::Point(at))
            }
            Input::PointerDown(at) => {
                self.pointer = Some(at);
                self.press(Switch::Mouse(MouseButton::Left), reading);
                Some(Gesture::PointerDown(at))
            }
            Input::PointerUp(at) => {
                self.release(Switch::Mouse(MouseButton::Left)).or(Some(Gesture::PointerUp(at)))
            }
            Input::Stick(stick) => {
                self.push_stick(stick).filter(|_| matches!(reading, Reading::Menu | Reading::Text))
            }
            Input::FocusLost | Input::PadUnplugged => {
                let on_pad = self.on_pad && input == Input::FocusLost;
                let (scheme, layout) = (self.scheme.clone(), self.layout.clone());
                *self = Self { scheme, layout, on_pad, pointer: self.pointer, ..Self::default() };
                Some(Gesture::FocusLost)
            }
        }
    }

    fn press(&mut self, switch: Switch, reading: Reading) -> Option<Gesture> {
        if matches!(self.flight_action(switch), Some(Action::Boost | Action::Retry)) {
            self.parked = None;
        }
        let (meaning, is_new) = (self.meaning(switch, reading), !self.held.contains(&switch));
        let named = if reading == Reading::Tools { self.layout.shortcut(switch) } else { switch };
        // A key that goes to another screen and back mustn't do so over and over.
        if reading == Reading::Tools && !is_new {
            return Some(Gesture::Switch(named))
                .filter(|_| meaning.is_none() && ![Key::T, Key::Escape].map(Switch::Key).contains(&named));
        }
        if !is_new {
            return meaning.map(Gesture::Repeat);
        }
        self.held.push(switch);
        self.on_pad = matches!(switch, Switch::Pad(_));
        self.tapped.extend(self.flight_action(switch).filter(|action| !self.tapped.contains(action)));
        if let Some(way @ (Action::Left | Action::Right | Action::Up | Action::Down)) =
            meaning.filter(|_| self.on_pad)
        {
            self.repeating = Some((way, REPEAT_AFTER));
        }
        match (reading, meaning) {
            (Reading::Raw | Reading::Tools, None) => {
                Some(Gesture::Switch(named)).filter(|_| !matches!(switch, Switch::Mouse(_)))
            }
            (Reading::Text, Some(Action::Extra)) => Some(Gesture::Erase),
            _ => meaning.map(Gesture::Press),
        }
    }

    fn release(&mut self, switch: Switch) -> Option<Gesture> {
        if self.held.contains(&switch) && self.flight_action(switch) == Some(Action::Upright) {
            self.parked = self.pointer;
        }
        self.held.retain(|&held| held != switch);
        self.repeating.take_if(|(way, _)| Action::in_menus(switch) == Some(*way));
        None
    }

    fn flight_action(&self, switch: Switch) -> Option<Action> {
        let by_mouse = bindings::MOUSE
            .iter()
            .find(|&&(_, button)| self.scheme.mouse_aims && switch == Switch::Mouse(button));
        by_mouse.map(|&(action, _)| action).or(self.scheme.bindings.in_flight(switch))
    }

    fn meaning(&self, switch: Switch, reading: Reading) -> Option<Action> {
        let shortcut = self.layout.shortcut(switch);
        let (flight, menu, is_key) =
            (self.flight_action(switch), Action::in_menus(shortcut), matches!(switch, Switch::Key(_)));
        let mute = (shortcut == Switch::Key(Key::M)).then_some(Action::Mute);
        let holds_alt = [Key::LeftAlt, Key::RightAlt].into_iter().any(|alt| self.is_held(Switch::Key(alt)));
        match reading {
            Reading::Raw => None,
            _ if holds_alt && is_key && menu == Some(Action::Confirm) => Some(Action::Fullscreen),
            Reading::Flight if self.scheme.bindings.slots(Action::Pause).contains(&Some(switch)) => {
                Some(Action::Pause)
            }
            Reading::Flight => flight
                .or(menu.filter(|&action| {
                    matches!(action, Action::Confirm | Action::Fullscreen | Action::EndTest)
                }))
                .or(mute),
            // The keys that fly also move the focus, so that a hand can stay on WASD.
            Reading::Menu => menu.filter(|&action| action != Action::EndTest).or(match flight {
                Some(Action::TurnLeft) if is_key => Some(Action::Left),
                Some(Action::TurnRight) if is_key => Some(Action::Right),
                Some(Action::Thrust) if is_key => Some(Action::Up),
                Some(Action::Reverse) if is_key => Some(Action::Down),
                Some(action) => Some(action).filter(|&action| action == Action::Retry),
                None => mute,
            }),
            Reading::Text => menu.filter(|_| ![Key::Space, Key::T].map(Switch::Key).contains(&shortcut)),
            Reading::Tools => menu.filter(|&action| action == Action::Fullscreen),
        }
    }

    fn push_stick(&mut self, stick: Vec2) -> Option<Gesture> {
        self.stick = stick;
        self.on_pad |= self.live_stick().is_some();
        let ways = [
            (Action::Right, stick.x),
            (Action::Left, -stick.x),
            (Action::Up, stick.y),
            (Action::Down, -stick.y),
        ];
        if ways.iter().any(|&(way, amount)| Some(way) == self.lean && amount > LEAN[1]) {
            return None;
        }
        let leaning = ways.into_iter().filter(|&(_, amount)| amount > LEAN[0] && self.live_stick().is_some());
        let lean = leaning.max_by(|a, b| a.1.total_cmp(&b.1)).map(|(way, _)| way);
        if std::mem::replace(&mut self.lean, lean) != lean {
            self.repeating = lean.map(|way| (way, REPEAT_AFTER));
        }
        lean.map(Gesture::Press)
    }

    /// The repeat of a held direction, if one falls in this frame.
    pub fn repeat(&mut self, elapsed: Duration, reading: Reading) -> Option<Gesture> {
        let (way, wait) =
            self.repeating.as_mut().filter(|_| matches!(reading, Reading::Menu | Reading::Text))?;
        let left = wait.checked_sub(elapsed);
        *wait = left.unwrap_or(REPEAT_EVERY);
        left.is_none().then_some(Gesture::Repeat(*way))
    }

    pub fn stick(&self) -> Vec2 {
        self.stick
    }

    /// Where the stick is, unless that is in the dead zone.
    pub fn live_stick(&self) -> Option<Vec2> {
        Some(self.stick).filter(|stick| stick.length() * 100.0 > f32::from(self.scheme.dead_zone))
    }

    pub fn is_held(&self, switch: Switch) -> bool {
        self.held.contains(&switch)
    }

    pub fn is_down(&self, action: Action) -> bool {
        let sideways =
            self.live_stick().filter(|stick| !self.scheme.stick_aims && stick.x.abs() > 0.5 * stick.length());
        self.tapped.contains(&action)
            || self.held.iter().any(|&switch| self.flight_action(switch) == Some(action))
            || sideways.is_some_and(|stick| {
                action == if stick.x < 0.0 { Action::TurnLeft } else { Action::TurnRight }
            })
    }

    pub fn buttons(&self) -> Buttons {
        BUTTONS
            .into_iter()
            .filter(|&(action, _)| self.is_down(action))
            .fold(Buttons::NONE, |held, (_, b)| held | b)
    }

    /// Where the stick or the mouse wants the pilot's head to point, with y up.
    pub fn aim(&self) -> Option<DVec2> {
        /// A pointer nearer the pilot than this gives no steady direction.
        const NEAR: f32 = 12.0;
        let pointing = self.pointer.map(|pointer| (pointer - self.pilot) * Vec2::new(1.0, -1.0));
        let by_mouse = pointing.filter(|way| {
            self.scheme.mouse_aims && !self.on_pad && self.parked.is_none() && way.length() > NEAR
        });
        self.live_stick()
            .filter(|_| self.scheme.stick_aims)
            .or(by_mouse)
            .map(|way| way.as_dvec2().normalize())
    }

    /// Called once taps have had their tick, or weren't meant for the race.
    pub fn forget_taps(&mut self) {
        self.tapped.clear();
    }

    /// What prompts show on the device in use, by action.
    pub fn caps(&self) -> Vec<Option<Cap>> {
        let mut caps = vec![None; Action::Mute as usize];
        Action::all().for_each(|action| caps[action as usize] = self.cap(action));
        caps
    }

    /// One stick or mouse stands for both turns.
    fn cap(&self, action: Action) -> Option<Cap> {
        let [key, other, button] = self.scheme.bindings.slots(action);
        let by_mouse = bindings::MOUSE.iter().find(|(bound, _)| *bound == action && self.scheme.mouse_aims);
        match action {
            Action::TurnLeft if self.on_pad || self.scheme.mouse_aims => {
                Some(Cap::Word(if self.on_pad { "Stick" } else { "Mouse" }.into()))
            }
            Action::TurnRight if self.on_pad || self.scheme.mouse_aims => None,
            _ if self.on_pad => button.map(Switch::cap),
            // A shortcut is already named as the layout has it.
            Action::EndTest => key.map(Switch::cap),
            _ => by_mouse
                .map(|&(_, button)| Switch::Mouse(button))
                .or(key)
                .or(other)
                .map(|switch| self.layout.cap(switch)),
        }
    }
}
