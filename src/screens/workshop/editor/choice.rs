//! What the editor's controls stand for, and the small button that most of them are.

use ui::{
    Node, Text,
    layout::{label, row},
    paint::{Colour, Pen},
    theme::{ACCENT, STRONG, TEXT},
    widgets::card,
};

use crate::editor::{Field, Piece};

pub(super) const PEN: Pen = STRONG.sized(16.0);

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Choice {
    /// The editor is worked by the mouse, so nothing has the focus.
    None,
    Back,
    Rename,
    /// What a click places. `None` selects.
    Stamp(Option<Piece>),
    Step {
        back: bool,
    },
    Snap,
    Gravity,
    Coasting,
    Fit,
    Test,
    Race,
    Duplicate,
    Delete,
    Nudge(Field, i8),
    /// Asks for the field's value if it is typed, and otherwise goes on to its next.
    Change(Field),
}

/// The colour of a switch's words.
pub(super) fn lit(is_on: bool) -> Colour {
    if is_on { ACCENT } else { TEXT }
}

/// It is as tall as its place allows.
pub(super) fn button_of(words: Node<'_, Choice>, is_on: bool, choice: Choice) -> Node<'_, Choice> {
    card(row([words]).centred().pad(6.0, 0.0), is_on, choice)
}

pub(super) fn switch<'a>(text: Text, is_on: bool, choice: Choice) -> Node<'a, Choice> {
    button_of(label(text, PEN.coloured(lit(is_on)).centred()), is_on, choice)
}

pub(super) fn button<'a>(text: Text, choice: Choice) -> Node<'a, Choice> {
    switch(text, false, choice)
}
