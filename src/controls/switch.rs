//! Anything that can be held down: a key, or a button of a gamepad or the mouse.

use std::fmt;

use glam::Vec2;
use serde::{Deserialize, Serialize};

use super::Key;
use crate::paint::Cap;

/// Face buttons go by their place, since makers label them differently.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PadButton {
    South,
    East,
    West,
    North,
    LeftBumper,
    RightBumper,
    LeftTrigger,
    RightTrigger,
    LeftStick,
    RightStick,
    Select,
    Start,
    Up,
    Down,
    Left,
    Right,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MouseButton {
    Left,
    Middle,
    Right,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub enum Switch {
    Key(Key),
    Pad(PadButton),
    Mouse(MouseButton),
}

/// The keys that the window can tell apart on every platform.
#[rustfmt::skip]
const KEYS: &[Key] = {
    use Key::*;
    &[
        A, B, C, D, E, F, G, H, I, J, K, L, M, N, O, P, Q, R, S, T, U, V, W, X, Y, Z,
        Key0, Key1, Key2, Key3, Key4, Key5, Key6, Key7, Key8, Key9,
        Kp0, Kp1, Kp2, Kp3, Kp4, Kp5, Kp6, Kp7, Kp8, Kp9, KpDecimal, KpDivide, KpMultiply, KpSubtract, KpAdd,
        F1, F2, F3, F4, F5, F6, F7, F8, F9, F10, F12,
        Left, Right, Up, Down, Space, Backspace, Insert, Home, End, PageUp, PageDown,
        Apostrophe, Comma, Minus, Period, Slash, Semicolon, Equal, LeftBracket, Backslash, RightBracket, GraveAccent,
        LeftShift, RightShift, LeftControl, RightControl, LeftAlt, RightAlt,
    ]
};

#[rustfmt::skip]
const PAD_BUTTONS: &[PadButton] = {
    use PadButton::*;
    &[South, East, West, North, LeftBumper, RightBumper, LeftTrigger, RightTrigger, LeftStick, RightStick, Select, Up, Down, Left, Right]
};

impl Switch {
    /// All but those that the menus, pausing and fullscreen can't do without.
    pub fn bindable() -> impl Iterator<Item = Self> {
        KEYS.iter().copied().map(Self::Key).chain(PAD_BUTTONS.iter().copied().map(Self::Pad))
    }

    /// How a prompt shows it.
    pub fn cap(self) -> Cap {
        match self {
            Self::Key(Key::Left) | Self::Pad(PadButton::Left) => Cap::Arrow(Vec2::NEG_X),
            Self::Key(Key::Right) | Self::Pad(PadButton::Right) => Cap::Arrow(Vec2::X),
            Self::Key(Key::Up) | Self::Pad(PadButton::Up) => Cap::Arrow(Vec2::NEG_Y),
            Self::Key(Key::Down) | Self::Pad(PadButton::Down) => Cap::Arrow(Vec2::Y),
            Self::Pad(PadButton::South) => Cap::Face(Vec2::Y),
            Self::Pad(PadButton::North) => Cap::Face(Vec2::NEG_Y),
            Self::Pad(PadButton::East) => Cap::Face(Vec2::X),
            Self::Pad(PadButton::West) => Cap::Face(Vec2::NEG_X),
            Self::Pad(PadButton::LeftBumper) => Cap::Word("LB".into()),
            Self::Pad(PadButton::RightBumper) => Cap::Word("RB".into()),
            Self::Pad(PadButton::LeftTrigger) => Cap::Word("LT".into()),
            Self::Pad(PadButton::RightTrigger) => Cap::Word("RT".into()),
            Self::Pad(PadButton::LeftStick) => Cap::Word("L3".into()),
            Self::Pad(PadButton::RightStick) => Cap::Word("R3".into()),
            Self::Pad(button) => Cap::Word(format!("{button:?}")),
            Self::Mouse(button) => Cap::Word(format!("{button:?} click")),
            Self::Key(key) => {
                let short = [
                    ("Escape", "Esc"),
                    ("Page", "Pg"),
                    ("Key", ""),
                    ("Kp", "Num "),
                    ("Control", "Ctrl"),
                    ("Left", "L "),
                    ("Right", "R "),
                ];
                Cap::Word(
                    short
                        .into_iter()
                        .fold(format!("{key:?}"), |name, (long, short)| name.replace(long, short)),
                )
            }
        }
    }
}

/// As in `settings.json`.
impl fmt::Display for Switch {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Key(key) => write!(f, "{key:?}"),
            Self::Pad(button) => write!(f, "Pad{button:?}"),
            Self::Mouse(button) => write!(f, "Mouse{button:?}"),
        }
    }
}

impl From<Switch> for String {
    fn from(switch: Switch) -> Self {
        switch.to_string()
    }
}

impl TryFrom<String> for Switch {
    type Error = String;

    fn try_from(name: String) -> Result<Self, String> {
        Self::bindable()
            .find(|switch| switch.to_string().eq_ignore_ascii_case(&name))
            .ok_or(format!("{name:?} is not a key or button that can be bound"))
    }
}
