//! Keys and buttons, shown as they are bound on the device in use.

use ui::{
    Node, Text,
    layout::{empty, label, lazy, row},
    paint::Pen,
    theme::{BODY, QUIET, STRONG, TEXT},
    widgets::{PRIMARY, button_of, primary_of},
};

use crate::controls::Action;

/// Nothing, if the device in use has no key for it.
pub fn key<'a, C>(action: Action) -> Node<'a, C> {
    lazy(move |canvas| {
        canvas.caps.get(action as usize).cloned().flatten().map_or_else(empty, ui::widgets::cap)
    })
}

/// Keys, followed by what they do.
pub fn prompt<'a, C>(actions: &[Action], text: impl Into<Text>, pen: Pen) -> Node<'a, C> {
    let words = label(text, pen).pad_sides(4.0, 0.0, 0.0, 0.0);
    row(actions.iter().map(|&action| key(action))).with([words]).gap(4.0)
}

/// A row of prompts, the most useful first. Those that don't fit are left out.
pub fn hints<'a, 'k, C>(prompts: impl IntoIterator<Item = (&'k [Action], Text)>) -> Node<'a, C> {
    let pen = BODY.coloured(QUIET.mix(TEXT, 0.4));
    row(prompts.into_iter().map(|(actions, text)| prompt(actions, text, pen))).gap(24.0).drops_excess()
}

/// A button that shows its shortcut.
pub fn button<'a, C>(shortcut: impl Into<Option<Action>>, text: impl Into<Text>, choice: C) -> Node<'a, C> {
    button_of([shortcut.into().map_or_else(empty, key), label(text, STRONG.centred())], choice)
}

pub fn primary<'a, C>(shortcut: impl Into<Option<Action>>, text: impl Into<Text>, choice: C) -> Node<'a, C> {
    primary_of([shortcut.into().map_or_else(empty, key), label(text, PRIMARY)], choice)
}
