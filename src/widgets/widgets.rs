// REMOVE-AFTER-PORT
//! Panels, buttons, tabs and bars.

use glam::{Vec2, vec2};
use ui::paint::Colour;

use super::{
    prompts,
    theme::{ACCENT, BODY, CAPTION, QUIET, SPACE, STRONG, TEXT, TITLE},
};
use crate::{
    art::skin::{Patch, State},
    controls::Action,
    paint::{Canvas, Pen, Rect},
};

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
    prompts::draw(canvas, rect.centre(), key.as_slice(), label, pen.centred());
}

pub fn bar(canvas: &mut Canvas, rect: Rect, share: f32, colour: Colour) {
    canvas.bar(rect, share, colour)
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
