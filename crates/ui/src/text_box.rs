//! One line of text that can be edited, with a caret and a selection.

use std::{
    cell::{Cell, RefCell},
    ops::Range,
};

use glam::Vec2;
use unicode_segmentation::UnicodeSegmentation;

use crate::{
    layout::{Node, picture},
    paint::{
        Canvas, Pen, Rect, Role,
        skin::{Patch, State},
        theme::{ACCENT, STRONG},
    },
};

const PEN: Pen = STRONG.sized(24.0);
/// Text that is too long even at this size scrolls.
const LEAST_SIZE: f32 = 16.0;
const PADDING: f32 = 16.0;
/// Seconds within which a second click selects a word.
const DOUBLE_CLICK: f64 = 0.4;

/// How far the caret goes, in the order that the text is read in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Motion {
    Back,
    Forward,
    WordBack,
    WordForward,
    Home,
    End,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Edit {
    Move(Motion),
    /// Moves the caret, and selects what it passes.
    Select(Motion),
    /// Erases the selection, or else what the caret would pass.
    Erase(Motion),
    SelectAll,
    Copy,
    Cut,
}

#[derive(Default)]
pub struct TextBox {
    text: String,
    /// In bytes. The selection is what lies between them.
    caret: usize,
    anchor: usize,
    /// When and where it was last clicked.
    clicked: Option<(f64, usize)>,
    /// From drawing: how far the text has scrolled, and where on the screen the caret can stand.
    scrolled: Cell<f32>,
    stops: RefCell<Vec<(usize, f32)>>,
}

impl TextBox {
    /// All of `text` is selected, so that typing replaces it.
    pub fn new(text: String) -> Self {
        Self { caret: text.len(), text, ..Self::default() }
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    pub fn selected(&self) -> &str {
        &self.text[self.selection()]
    }

    pub fn before_caret(&self) -> &str {
        &self.text[..self.selection().start]
    }

    fn selection(&self) -> Range<usize> {
        self.caret.min(self.anchor)..self.caret.max(self.anchor)
    }

    /// Puts `text` in the selection's place.
    pub fn insert(&mut self, text: &str) {
        let selection = self.selection();
        self.caret = selection.start + text.len();
        self.anchor = self.caret;
        self.text.replace_range(selection, text);
    }

    /// Gives what is to go on the clipboard, if anything is.
    pub fn edit(&mut self, edit: Edit) -> Option<String> {
        let selection = self.selection();
        match edit {
            Edit::Move(motion) => {
                self.caret = match motion {
                    Motion::Back if !selection.is_empty() => selection.start,
                    Motion::Forward if !selection.is_empty() => selection.end,
                    _ => self.after(motion),
                };
                self.anchor = self.caret;
            }
            Edit::Select(motion) => self.caret = self.after(motion),
            Edit::Erase(motion) => {
                if selection.is_empty() {
                    self.caret = self.after(motion);
                }
                self.insert("");
            }
            Edit::SelectAll => (self.anchor, self.caret) = (0, self.text.len()),
            Edit::Copy | Edit::Cut => {
                let selected = Some(self.selected().to_owned()).filter(|selected| !selected.is_empty());
                if edit == Edit::Cut {
                    self.insert("");
                }
                return selected;
            }
        }
        None
    }

    /// A letter with its accents is one step, as is an emoji.
    fn after(&self, motion: Motion) -> usize {
        let (caret, end) = (self.caret, self.text.len());
        let mut letters = self.text.grapheme_indices(true).map(|(at, _)| at);
        let mut words = self.text.unicode_word_indices().map(|(at, word)| at..at + word.len());
        match motion {
            Motion::Back => letters.rfind(|&at| at < caret).unwrap_or(0),
            Motion::Forward => letters.find(|&at| at > caret).unwrap_or(end),
            Motion::WordBack => words.rfind(|word| word.start < caret).map_or(0, |word| word.start),
            Motion::WordForward => words.find(|word| word.end > caret).map_or(end, |word| word.end),
            Motion::Home => 0,
            Motion::End => end,
        }
    }

    /// Puts the caret at a press of the pointer. `clock` is in seconds.
    pub fn press(&mut self, at: Vec2, clock: f64) {
        self.drag(at);
        self.anchor = self.caret;
        let before = self.clicked.replace((clock, self.caret));
        if before.is_some_and(|(then, caret)| clock < then + DOUBLE_CLICK && caret == self.caret) {
            let mut words = self.text.split_word_bound_indices().map(|(at, word)| (at, at + word.len()));
            (self.anchor, self.caret) = words.rfind(|&(start, _)| start <= self.caret).unwrap_or_default();
        }
    }

    /// Selects from the press to here.
    pub fn drag(&mut self, at: Vec2) {
        // The text may have changed since it was drawn.
        let stops = self.stops.get_mut().iter().filter(|&&(byte, _)| self.text.is_char_boundary(byte));
        let nearest = stops.min_by(|a, b| (a.1 - at.x).abs().total_cmp(&(b.1 - at.x).abs()));
        self.caret = nearest.map_or(0, |&(byte, _)| byte);
    }

    pub fn node<C>(&self, choice: C, clock: f64) -> Node<'_, C> {
        let frame = |canvas: &mut Canvas, rect, state| {
            if matches!(state, State::Focus | State::Pressed) {
                canvas.outline(rect, 12.0, 1.5, ACCENT.fade(0.6));
            }
        };
        picture(move |canvas, rect| self.draw(canvas, rect, clock))
            .behind(frame)
            .height(56.0)
            .control(choice, Role::TextBox)
    }

    fn draw(&self, canvas: &mut Canvas, rect: Rect, clock: f64) {
        canvas.nine_patch(Patch::Inset, rect);
        let room = rect.size().x - 2.0 * PADDING;
        let pen = canvas.shrunk(&self.text, PEN, room, LEAST_SIZE);
        let letters = canvas.letter_edges(&self.text, pen);
        let mut stops = self.stops.borrow_mut();
        stops.clear();
        for &([start, end], [before, after]) in &letters {
            // One glyph may stand for several letters, as "fi" does.
            let inside: Vec<_> =
                self.text[start..end].grapheme_indices(true).map(|(at, _)| start + at).chain([end]).collect();
            let step = (after - before) / (inside.len() - 1).max(1) as f32;
            stops.extend(
                inside.into_iter().enumerate().map(|(index, byte)| (byte, before + step * index as f32)),
            );
        }
        let caret = stops.iter().min_by_key(|(byte, _)| byte.abs_diff(self.caret)).map_or(0.0, |&(_, x)| x);
        let excess = (canvas.width_of(&self.text, pen) - room).max(0.0);
        self.scrolled.set(self.scrolled.get().clamp(caret - room, caret).clamp(0.0, excess));
        let start = rect.left(PADDING - self.scrolled.get());

        canvas.clipped(rect.grown(-8.0), |canvas| {
            // Right-to-left text can make one selection into several pieces.
            let selection = self.selection();
            let is_selected = |byte: usize| (selection.start..=selection.end).contains(&byte);
            let mut spans: Vec<[f32; 2]> = (stops.windows(2))
                .filter(|pair| pair[0].0 < pair[1].0 && is_selected(pair[0].0) && is_selected(pair[1].0))
                .map(|pair| [pair[0].1.min(pair[1].1), pair[0].1.max(pair[1].1)])
                .collect();
            spans.sort_by(|a, b| a[0].total_cmp(&b[0]));
            for piece in spans.chunk_by(|a, b| b[0] < a[1] + 0.5) {
                let (from, to) = (piece[0][0], piece[piece.len() - 1][1]);
                canvas.fill(
                    Rect::new(start.x + from, start.y - 16.0, to - from, 32.0),
                    4.0,
                    ACCENT.fade(0.28),
                );
            }
            canvas.write(self.text.clone(), start, pen, None);
            if clock.fract() < 0.6 {
                let at = start + Vec2::X * caret;
                canvas.line(at - Vec2::Y * 13.0, at + Vec2::Y * 13.0, 2.0, ACCENT);
            }
        });
        stops.iter_mut().for_each(|(_, x)| *x += start.x);
    }
}
