//! Every word that is written in the world, and the one rule that places them.
//!
//! The most pressing sign goes first. Each takes the first side of its subject that is clear of the
//! instruments, the pilot and the signs before it. With no such side, it is left out.

use glam::{Vec2, vec2};
use ui::{
    Text,
    layout::row,
    paint::{Canvas, Cap, Pen, Rect},
};

use crate::{
    controls::Action,
    widgets::{
        prompts,
        theme::{CAPTION, PANEL, TEXT},
    },
};

/// More than this could not be read.
const MOST: usize = 48;
const PADDING: Vec2 = vec2(14.0, 6.0);
const ALERT_PADDING: Vec2 = vec2(26.0, 20.0);

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Style {
    /// For a subject that is dark itself.
    Bare,
    Plate,
    /// In a frame of the pen's colour, after the key that answers it.
    Alert(Option<Action>),
}

pub(super) struct Sign {
    pub text: Text,
    pub pen: Pen,
    pub style: Style,
    pub opacity: f32,
    /// The middle of its subject.
    pub at: Vec2,
    /// From there to its nearest edge, on the side that it prefers. At zero it lies on its subject.
    pub offset: Vec2,
}

impl Sign {
    pub fn beside(at: Vec2, offset: Vec2, text: Text, pen: Pen) -> Self {
        Self { text, pen: pen.centred(), style: Style::Plate, opacity: 1.0, at, offset }
    }

    pub fn above(at: Vec2, radius: f32, text: Text, pen: Pen) -> Self {
        Self::beside(at, Vec2::NEG_Y * radius, text, pen)
    }

    /// In the middle of a ring, or above one that is too small for it.
    pub fn inside(at: Vec2, radius: f32, text: Text, pen: Pen) -> Self {
        if radius < 0.7 * pen.size {
            Self::above(at, radius + 4.0, text, pen.sized(16.0))
        } else {
            Self { style: Style::Bare, ..Self::beside(at, Vec2::ZERO, text, pen) }
        }
    }

    fn key_width(&self, canvas: &mut Canvas) -> f32 {
        let Style::Alert(Some(action)) = self.style else { return 0.0 };
        match canvas.caps.get(action as usize).cloned().flatten() {
            None => 0.0,
            Some(Cap::Word(word)) => canvas.text_width(word, CAPTION).max(10.0).ceil() + 24.0,
            Some(Cap::Arrow(_) | Cap::Face(_)) => 34.0,
        }
    }

    fn draw(&self, canvas: &mut Canvas, place: Rect) {
        match self.style {
            Style::Bare => _ = canvas.text(&self.text, place.centre(), self.pen),
            Style::Plate => _ = canvas.floating_text(&self.text, place.centre(), self.pen),
            Style::Alert(key) => {
                let key_width = self.key_width(canvas);
                canvas.fill(place, 10.0, PANEL.mix(self.pen.colour, 0.22).fade(0.94));
                canvas.outline(place, 10.0, 2.0, self.pen.colour);
                // On whole units the room's size is exact wherever it is, so it is laid out only once.
                let room = Rect::around(place.left(6.0 + key_width * 0.5).round(), vec2(256.0, 32.0));
                canvas.show(room, row(key.map(prompts::key)).centred());
                canvas.text(&self.text, place.centre() + Vec2::X * key_width * 0.5, self.pen.coloured(TEXT));
            }
        }
    }
}

/// A frame's signs, the most pressing first, and what they must keep clear of.
pub(super) struct Signs {
    pub wanted: Vec<Sign>,
    pub taken: Vec<Rect>,
}

impl Signs {
    pub fn keep_clear_of(&mut self, at: Vec2, radius: f32) {
        self.taken.push(Rect::around(at, Vec2::splat(2.0 * radius)));
    }

    pub fn draw(mut self, canvas: &mut Canvas, view: Rect) {
        for sign in self.wanted.iter().filter(|sign| sign.opacity > 0.0).take(MOST) {
            let is_alert = matches!(sign.style, Style::Alert(_));
            let words = vec2(canvas.text_width(&sign.text, sign.pen) + sign.key_width(canvas), sign.pen.size);
            let size = words + if is_alert { ALERT_PADDING } else { PADDING };
            let sides = [sign.offset, -sign.offset, sign.offset.perp(), -sign.offset.perp()];
            let mut places = sides.into_iter().map(|side| {
                let centre = sign.at
                    + side
                    + (side.normalize_or_zero() * 1.5).clamp(-Vec2::ONE, Vec2::ONE) * size * 0.5;
                // An alert slides along the window's edge. The rest belong where their subject is.
                let kept_in = centre.max(view.min + size * 0.5 + 4.0).min(view.max - size * 0.5 - 4.0);
                Rect::around(if is_alert { kept_in } else { centre }, size)
            });
            let is_clear = |place: &Rect| {
                view.encloses(*place) && !self.taken.iter().any(|taken| taken.overlaps(*place))
            };
            if let Some(place) = places.find(is_clear) {
                canvas.faded(sign.opacity, |canvas| sign.draw(canvas, place));
                self.taken.push(place);
            }
        }
    }
}
