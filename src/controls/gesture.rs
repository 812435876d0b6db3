//! Input as screens see it.

use glam::Vec2;
use ui::{menu::MenuInput, text_box::Edit};

use super::{Action, Switch};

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

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Gesture {
    Press(Action),
    /// The key is still down and has repeated.
    Repeat(Action),
    /// Only for [`Reading::Text`], as is `Edit`.
    Type(char),
    Edit(Edit),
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

impl From<Gesture> for MenuInput {
    fn from(gesture: Gesture) -> Self {
        match gesture {
            Gesture::Press(Action::Confirm) => Self::Confirm,
            Gesture::Press(action) | Gesture::Repeat(action) => match action {
                Action::Left => Self::Move(Vec2::NEG_X),
                Action::Right => Self::Move(Vec2::X),
                Action::Up => Self::Move(Vec2::NEG_Y),
                Action::Down => Self::Move(Vec2::Y),
                _ => Self::Other,
            },
            Gesture::Scroll(notches) => Self::Scroll(notches),
            Gesture::Point(at) => Self::Point(at),
            Gesture::PointerDown(at) => Self::PointerDown(at),
            Gesture::PointerUp(at) => Self::PointerUp(at),
            Gesture::FocusLost => Self::Cancel,
            Gesture::Type(_) | Gesture::Edit(_) | Gesture::Switch(_) => Self::Other,
        }
    }
}
