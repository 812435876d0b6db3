//! Anything that can be held down: a key, or a button of a gamepad or the mouse.

use std::fmt;

use glam::Vec2;
use serde::{Deserialize, Serialize};
use ui::{Text, paint::Cap};

use super::Key;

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
        Left, Right, Up, Down, Space, Tab, Backspace, Insert, Home, End, PageUp, PageDown,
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
            Self::Pad(PadButton::LeftBumper) => Cap::Word(t!(pad_left_bumper)),
            Self::Pad(PadButton::RightBumper) => Cap::Word(t!(pad_right_bumper)),
            Self::Pad(PadButton::LeftTrigger) => Cap::Word(t!(pad_left_trigger)),
            Self::Pad(PadButton::RightTrigger) => Cap::Word(t!(pad_right_trigger)),
            Self::Pad(PadButton::LeftStick) => Cap::Word(t!(pad_left_stick)),
            Self::Pad(PadButton::RightStick) => Cap::Word(t!(pad_right_stick)),
            Self::Pad(PadButton::Select) => Cap::Word(t!(pad_select)),
            Self::Pad(PadButton::Start) => Cap::Word(t!(pad_start)),
            Self::Mouse(MouseButton::Left) => Cap::Word(t!(mouse_left)),
            Self::Mouse(MouseButton::Middle) => Cap::Word(t!(mouse_middle)),
            Self::Mouse(MouseButton::Right) => Cap::Word(t!(mouse_right)),
            Self::Key(key) => Cap::Word(key_name(key)),
        }
    }
}

fn key_name(key: Key) -> Text {
    let on_the_pad = |mark: char| t!(key_number_pad, key = Text::verbatim(mark));
    match key {
        Key::Space => t!(key_space),
        Key::Enter => t!(key_enter),
        Key::Escape => t!(key_escape),
        Key::Tab => t!(key_tab),
        Key::Backspace => t!(key_backspace),
        Key::Insert => t!(key_insert),
        Key::Delete => t!(key_delete),
        Key::Home => t!(key_home),
        Key::End => t!(key_end),
        Key::PageUp => t!(key_page_up),
        Key::PageDown => t!(key_page_down),
        Key::LeftShift => t!(key_left_shift),
        Key::RightShift => t!(key_right_shift),
        Key::LeftControl => t!(key_left_control),
        Key::RightControl => t!(key_right_control),
        Key::LeftAlt => t!(key_left_alt),
        Key::RightAlt => t!(key_right_alt),
        Key::KpEnter => t!(key_number_pad, key = t!(key_enter)),
        Key::KpDecimal => on_the_pad('.'),
        Key::KpDivide => on_the_pad('/'),
        Key::KpMultiply => on_the_pad('*'),
        Key::KpSubtract => on_the_pad('-'),
        Key::KpAdd => on_the_pad('+'),
        _ => match key as u16 {
            // A key that writes has the value of its character.
            code @ ..0x80 => Text::verbatim(char::from(code as u8)),
            code if (Key::Kp0 as u16..=Key::Kp9 as u16).contains(&code) => {
                on_the_pad(char::from(b'0' + (code - Key::Kp0 as u16) as u8))
            }
            // Only F1 and the like are left.
            _ => Text::verbatim(format!("{key:?}")),
        },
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
