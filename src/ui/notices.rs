//! Messages about things that went wrong, shown one after another without stopping the game.

use std::collections::VecDeque;

use glam::vec2;

use super::{
    theme::{BODY, CAUTION},
    widgets,
};
use crate::paint::{Canvas, Rect};

const SECONDS_SHOWN: f32 = 9.0;
const MAX_WAITING: usize = 3;
const MAX_LINES: usize = 8;

#[derive(Default)]
pub struct Notices {
    waiting: VecDeque<String>,
    shown_for: f32,
}

impl Notices {
    pub fn post(&mut self, message: String) {
        // A terminal keeps the message after it has left the screen.
        eprintln!("{message}");
        // The newest goes first, as it is about what the player has just done.
        self.waiting.push_front(message);
        self.waiting.truncate(MAX_WAITING);
        self.shown_for = 0.0;
    }

    pub fn advance(&mut self, seconds: f32) {
        self.shown_for = if self.waiting.is_empty() { 0.0 } else { self.shown_for + seconds.min(0.1) };
        if self.shown_for > SECONDS_SHOWN {
            self.waiting.pop_front();
            self.shown_for = 0.0;
        }
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        let Some(message) = self.waiting.front() else { return };
        let mut lines = canvas.wrap(message, BODY, 400.0);
        lines.truncate(MAX_LINES);
        let rect = Rect::new(24.0, 96.0, 440.0, 24.0 + 22.0 * lines.len() as f32);
        widgets::panel(canvas, rect);
        canvas.outline(rect, 12.0, 2.0, CAUTION);
        for (row, line) in lines.into_iter().enumerate() {
            canvas.text(line, rect.min + vec2(20.0, 23.0 + 22.0 * row as f32), BODY);
        }
    }
}
