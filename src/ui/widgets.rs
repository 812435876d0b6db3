//! Panels, buttons, tabs, bars and key prompts.

use glam::{Vec2, vec2};

use super::{
    icons,
    theme::{ACCENT, BODY, CAPTION, EDGE, QUIET, SPACE, STRONG, TEXT, TITLE},
};
use crate::{
    art::skin::{Patch, State},
    controls::{Action, Key},
    paint::{Canvas, Colour, Pen, Rect},
};

const KEY_HEIGHT: f32 = 26.0;

/// Darkens all that has been drawn, for something to stand out over it.
pub fn dim(canvas: &mut Canvas) {
    canvas.fill(canvas.view().grown(4.0), 0.0, SPACE.fade(0.62));
    canvas.cover();
}

pub fn panel(canvas: &mut Canvas, rect: Rect) {
    canvas.nine_patch(Patch::Panel, rect);
}

/// The face of something that can be chosen from a list.
pub fn card(canvas: &mut Canvas, rect: Rect, chosen: bool, state: State) {
    canvas.nine_patch(Patch::Button(if chosen && state == State::Idle { State::Hover } else { state }), rect);
}

pub fn tab(canvas: &mut Canvas, rect: Rect, label: &str, open: bool, state: State) {
    if state != State::Idle {
        canvas.nine_patch(Patch::Button(state), rect);
    }
    let word = canvas.text(label, rect.centre(), STRONG.coloured(if open { TEXT } else { QUIET }).centred());
    if open {
        canvas.line(vec2(word.min.x, rect.max.y - 5.0), vec2(word.max.x, rect.max.y - 5.0), 3.0, ACCENT);
    }
}

/// `key` is a shortcut to show on it.
pub fn button(canvas: &mut Canvas, rect: Rect, label: &str, key: Option<Action>, state: State) {
    canvas.nine_patch(Patch::Button(state), rect);
    caption(canvas, rect, label, key, STRONG);
}

/// A screen's main button.
pub fn primary(canvas: &mut Canvas, rect: Rect, label: &str, key: Option<Action>, state: State) {
    canvas.nine_patch(Patch::Primary(state), rect);
    caption(
        canvas,
        rect,
        label,
        key,
        TITLE.sized(if rect.size().y > 56.0 { 28.0 } else { 20.0 }).coloured(SPACE),
    );
}

/// A main button that may be unavailable. It can then still be focused, and asked why.
pub fn main_action(canvas: &mut Canvas, rect: Rect, label: &str, available: bool, state: State) {
    if available {
        return primary(canvas, rect, label, None, state);
    }
    canvas.nine_patch(
        if state == State::Idle { Patch::Primary(State::Disabled) } else { Patch::Button(state) },
        rect,
    );
    caption(canvas, rect, label, None, STRONG.coloured(QUIET));
}

fn caption(canvas: &mut Canvas, rect: Rect, label: &str, key: Option<Action>, pen: Pen) {
    let cap = key.map_or(0.0, |key| key_width(canvas, key) + 8.0);
    let left = rect.centre() - Vec2::X * (cap + canvas.text_width(label, pen)) * 0.5;
    if let Some(key) = key {
        key_cap(canvas, left, key);
    }
    canvas.text(label, left + Vec2::X * cap, pen);
}

pub fn bar(canvas: &mut Canvas, rect: Rect, share: f32, colour: Colour) {
    let size = rect.size();
    canvas.fill(rect, size.y, EDGE);
    if share > 0.0 {
        let filled = Rect::new(rect.min.x, rect.min.y, size.y + (size.x - size.y) * share.min(1.0), size.y);
        canvas.shade(filled, size.y, [colour.mix(Colour::WHITE, 0.25), colour]);
    }
}

/// Dark text on a bright capsule.
pub fn pill(canvas: &mut Canvas, centre: Vec2, text: &str, pen: Pen) {
    let size = vec2(canvas.text_width(text, pen) + 24.0, pen.size + 10.0);
    canvas.fill(Rect::around(centre, size), size.y, pen.colour);
    canvas.text(text, centre, pen.coloured(SPACE).centred());
}

/// A small word in a frame, such as BOT, from `left`.
pub fn tag(canvas: &mut Canvas, left: Vec2, word: &str, colour: Colour) {
    let word = canvas.text(word, left + Vec2::X * 6.0, CAPTION.coloured(colour));
    canvas.outline(word.grown(6.0), 6.0, 1.2, colour.fade(0.7));
}

/// A wide row of a list of settings, with a line about it.
pub fn option(canvas: &mut Canvas, rect: Rect, name: &str, about: &str, state: State) {
    canvas.nine_patch(Patch::Button(state), rect);
    canvas.text(name, rect.left(24.0) - Vec2::Y * 11.0, STRONG.sized(20.0));
    canvas.text(about, rect.left(24.0) + Vec2::Y * 15.0, BODY.coloured(QUIET));
}

pub fn option_value(canvas: &mut Canvas, rect: Rect, value: &str) {
    canvas.clipped_text(value, rect.right(28.0), STRONG.coloured(ACCENT).right(), 400.0);
}

enum Legend {
    Arrow(Vec2),
    Word(String),
}

fn legend(action: Action) -> Legend {
    match action.key() {
        Key::Left => Legend::Arrow(Vec2::NEG_X),
        Key::Right => Legend::Arrow(Vec2::X),
        Key::Up => Legend::Arrow(Vec2::NEG_Y),
        Key::Down => Legend::Arrow(Vec2::Y),
        Key::Escape => Legend::Word("Esc".into()),
        key => Legend::Word(format!("{key:?}")),
    }
}

fn key_width(canvas: &mut Canvas, action: Action) -> f32 {
    match legend(action) {
        Legend::Arrow(_) => KEY_HEIGHT,
        Legend::Word(word) => (canvas.text_width(&word, CAPTION) + 16.0).max(KEY_HEIGHT),
    }
}

/// Draws the key for `action` from `left`, and gives its width.
fn key_cap(canvas: &mut Canvas, left: Vec2, action: Action) -> f32 {
    let width = key_width(canvas, action);
    let rect = Rect::new(left.x, left.y - KEY_HEIGHT * 0.5, width, KEY_HEIGHT);
    canvas.fill(rect.moved(Vec2::Y * 2.0), 6.0, Colour::hex(0x0A0E24));
    canvas.shade(rect, 6.0, [Colour::hex(0x3C4A88), Colour::hex(0x2A3568)]);
    match legend(action) {
        Legend::Arrow(direction) => {
            canvas.line(rect.centre() - direction * 6.0, rect.centre(), 2.4, TEXT);
            icons::arrow(canvas, rect.centre() + direction * 2.5, direction, 6.0, TEXT);
        }
        Legend::Word(word) => drop(canvas.text(&word, rect.centre(), CAPTION.coloured(TEXT).centred())),
    }
    width
}

pub fn prompt_width(canvas: &mut Canvas, keys: &[Action], text: &str, pen: Pen) -> f32 {
    let caps: f32 = keys.iter().map(|&key| key_width(canvas, key) + 4.0).sum();
    caps + if keys.is_empty() { 0.0 } else { 4.0 } + canvas.text_width(text, pen)
}

/// Keys followed by what they do, placed by the pen's anchor. Gives the width.
pub fn prompt(canvas: &mut Canvas, at: Vec2, keys: &[Action], text: &str, pen: Pen) -> f32 {
    let width = prompt_width(canvas, keys, text, pen);
    let start = at - Vec2::X * width * pen.anchor;
    let mut left = start;
    for &key in keys {
        left.x += key_cap(canvas, left, key) + 4.0;
    }
    canvas.text(text, start + Vec2::X * width, pen.right());
    width
}

/// A row of prompts. `anchor` is 0 to start it at `at`, and 0.5 to centre it there.
pub fn prompts(canvas: &mut Canvas, at: Vec2, anchor: f32, prompts: &[(&[Action], &str)]) {
    const GAP: f32 = 24.0;
    let pen = BODY.coloured(QUIET.mix(TEXT, 0.4));
    let width: f32 = prompts.iter().map(|(keys, text)| prompt_width(canvas, keys, text, pen) + GAP).sum();
    let mut left = at - Vec2::X * (width - GAP) * anchor;
    for (keys, text) in prompts {
        left.x += prompt(canvas, left, keys, text, pen) + GAP;
    }
}
