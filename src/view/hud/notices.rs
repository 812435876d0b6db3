//! What comes and goes among the instruments: hints and reminders of keys.

use glam::Vec2;
use ui::{
    Node, Text,
    layout::{label, lazy, paragraph, row},
    paint::{Pen, Role},
    widgets::icon,
};

use super::STRIP;
use crate::{
    controls::Action,
    lessons::Hint,
    widgets::{
        prompts,
        theme::{ACCENT, BODY, PANEL, QUIET, SPACE, STRONG, TEXT},
    },
};

/// Sets a notice a little apart from the clock.
pub fn low<C>(notice: Node<'_, C>) -> Node<'_, C> {
    row([notice]).pad_sides(0.0, 20.0, 0.0, 0.0)
}

/// One line on a dark plate, for where anything may be behind it.
pub fn floating<'a, C>(text: Text, pen: Pen) -> Node<'a, C> {
    label(text, pen).pad(6.0, 0.0).behind(|canvas, rect, _| {
        canvas.fill(rect, 9.0, SPACE.fade(if canvas.high_contrast { 1.0 } else { 0.72 }));
    })
}

/// `age` is the seconds since it appeared.
pub fn hint<'a, C: 'a>(hint: &'a Hint, age: f32) -> Node<'a, C> {
    let words = lazy(|canvas| {
        let pen = if canvas.is_compact() { STRONG.sized(16.0) } else { STRONG };
        paragraph(&hint.text, pen).pad(4.0, 0.0)
    });
    let keys = row(hint.keys.iter().map(|&action| prompts::key(action)));
    let plate = keys.with([words]).gap(4.0).pad(12.0, 6.0).min_height(STRIP.y).filled(12.0, PANEL.fade(0.92));
    let plate = plate.behind(|canvas, rect, _| canvas.outline(rect, 12.0, 1.5, ACCENT.fade(0.7)));
    row([plate]).along(0.5).faded(0.4 + age * 5.0)
}

/// Keys and what they do, on as many lines as they need.
pub fn keys<'a, 'k, C>(keys: impl IntoIterator<Item = (&'k [Action], Text)>) -> Node<'a, C> {
    let pen = BODY.coloured(QUIET.mix(TEXT, 0.4));
    let keys = keys.into_iter().map(|(actions, text)| prompts::prompt(actions, text, pen).pad(12.0, 4.0));
    row([row(keys).wraps().centred().pad(4.0, 7.0).min_width(0.0).filled(12.0, PANEL.fade(0.85))]).along(0.5)
}

pub fn pause_button<'a, C>(choice: C) -> Node<'a, C> {
    let face = icon(40.0, |canvas, centre| {
        canvas.disc(centre, 20.0, PANEL.fade(0.92));
        for bar in [-4.0, 4.0].map(|x| centre + Vec2::X * x) {
            canvas.line(bar - Vec2::Y * 6.0, bar + Vec2::Y * 6.0, 3.5, QUIET);
        }
    });
    face.control(choice, Role::Button)
}
