//! Keys and buttons, shown as they are bound on the device in use.

use glam::Vec2;
use ui::{
    Node, Text,
    layout::{empty, label, lazy},
    paint::Colour,
    widgets::{PRIMARY, button_of, primary_of},
};

use super::{
    icons,
    theme::{ACCENT, BODY, CAPTION, QUIET, STRONG, TEXT},
};
use crate::{
    controls::Action,
    paint::{Canvas, Cap, Pen, Rect},
};

/// Nothing, if the device in use has no key for it.
pub fn key<'a, C>(action: Action) -> Node<'a, C> {
    lazy(move |canvas| {
        canvas.caps.get(action as usize).cloned().flatten().map_or_else(empty, ui::widgets::cap)
    })
}

/// Keys, followed by what they do.
pub fn prompt<'a, C>(actions: &[Action], text: impl Into<Text>, pen: Pen) -> Node<'a, C> {
    let words = label(text, pen).pad_sides(4.0, 0.0, 0.0, 0.0);
    ui::layout::row(actions.iter().map(|&action| key(action))).with([words]).gap(4.0)
}

/// A row of prompts, the most useful first. Those that don't fit are left out.
pub fn hints<'a, 'k, C>(prompts: impl IntoIterator<Item = (&'k [Action], Text)>) -> Node<'a, C> {
    let pen = BODY.coloured(QUIET.mix(TEXT, 0.4));
    ui::layout::row(prompts.into_iter().map(|(actions, text)| prompt(actions, text, pen)))
        .gap(24.0)
        .drops_excess()
}

/// A button that shows its shortcut.
pub fn button<'a, C>(shortcut: impl Into<Option<Action>>, text: impl Into<Text>, choice: C) -> Node<'a, C> {
    button_of([shortcut.into().map_or_else(empty, key), label(text, STRONG.centred())], choice)
}

pub fn primary<'a, C>(shortcut: impl Into<Option<Action>>, text: impl Into<Text>, choice: C) -> Node<'a, C> {
    primary_of([shortcut.into().map_or_else(empty, key), label(text, PRIMARY)], choice)
}

// REMOVE-AFTER-PORT: all below
const HEIGHT: f32 = 26.0;
const GAP: f32 = 4.0;

fn cap_width(canvas: &mut Canvas, cap: &Cap) -> f32 {
    match cap {
        Cap::Arrow(_) | Cap::Face(_) => HEIGHT,
        Cap::Word(word) => (canvas.text_width(word, CAPTION) + 16.0).max(HEIGHT),
    }
}

pub fn centred_cap(canvas: &mut Canvas, centre: Vec2, cap: &Cap) {
    let (rect, corner) = (
        Rect::around(centre, Vec2::new(cap_width(canvas, cap), HEIGHT)),
        if let Cap::Face(_) = cap { 13.0 } else { 6.0 },
    );
    canvas.fill(rect.moved(Vec2::Y * 2.0), corner, Colour::hex(0x0A0E24));
    canvas.shade(rect, corner, [Colour::hex(0x3C4A88), Colour::hex(0x2A3568)]);
    match *cap {
        Cap::Arrow(direction) => {
            canvas.line(centre - direction * 6.0, centre, 2.4, TEXT);
            icons::arrow(canvas, centre + direction * 2.5, direction, 6.0, TEXT);
        }
        Cap::Face(lit) => {
            for way in [Vec2::X, Vec2::Y, Vec2::NEG_X, Vec2::NEG_Y] {
                let (radius, colour) = if way == lit { (4.4, ACCENT.mix(TEXT, 0.6)) } else { (2.2, QUIET) };
                canvas.disc(centre + way * 6.6, radius, colour);
            }
        }
        Cap::Word(ref word) => _ = canvas.text(word, centre, CAPTION.coloured(TEXT).centred()),
    }
}

fn caps(canvas: &Canvas, actions: &[Action]) -> Vec<Cap> {
    actions.iter().filter_map(|&action| canvas.caps.get(action as usize)?.clone()).collect()
}

pub fn width(canvas: &mut Canvas, actions: &[Action], text: &str, pen: Pen) -> f32 {
    let caps: f32 = caps(canvas, actions).iter().map(|cap| cap_width(canvas, cap) + GAP).sum();
    caps + if caps > 0.0 { GAP } else { 0.0 } + canvas.text_width(text, pen)
}

/// Keys followed by what they do, placed by the pen's anchor. Gives the width.
pub fn draw(canvas: &mut Canvas, at: Vec2, actions: &[Action], text: &str, pen: Pen) -> f32 {
    let width = width(canvas, actions, text, pen);
    let start = at - Vec2::X * width * pen.anchor;
    let mut left = start;
    for cap in caps(canvas, actions) {
        let width = cap_width(canvas, &cap);
        centred_cap(canvas, left + Vec2::X * width * 0.5, &cap);
        left.x += width + GAP;
    }
    canvas.text(text, start + Vec2::X * width, pen.right());
    width
}

/// A row of prompts. `anchor` is 0 to start it at `at`, and 0.5 to centre it there.
pub fn row(canvas: &mut Canvas, at: Vec2, anchor: f32, prompts: &[(&[Action], &str)]) {
    const APART: f32 = 24.0;
    let pen = BODY.coloured(QUIET.mix(TEXT, 0.4));
    let whole: f32 = prompts.iter().map(|(actions, text)| width(canvas, actions, text, pen) + APART).sum();
    let mut left = at - Vec2::X * (whole - APART) * anchor;
    for (actions, text) in prompts {
        left.x += draw(canvas, left, actions, text, pen) + APART;
    }
}
