//! A long list on the left of a page, of which a few rows show.

use glam::vec2;

use super::{page, theme::QUIET, widgets};
use crate::{
    controls::{Action, Gesture},
    paint::{Canvas, Rect},
};

const SHOWN: usize = 10;

#[derive(Default)]
pub struct List {
    pub chosen: usize,
    first: usize,
}

impl List {
    /// The rows that show, and their places. An empty list has one, for the focus to rest on.
    pub fn rows(&self, view: Rect, count: usize) -> impl Iterator<Item = (usize, Rect)> + use<> {
        let place = move |(slot, row): (u8, usize)| {
            (row, page::place(view, 56.0, 170.0 + 46.0 * f32::from(slot), 736.0, 44.0))
        };
        (0..).zip(self.first..count.max(1).min(self.first + SHOWN)).map(place)
    }

    /// Moves through the rows, and says whether the gesture did. Past either end it is left to the focus.
    pub fn handle(&mut self, gesture: Gesture, count: usize, focused: bool) -> bool {
        let step = match gesture {
            Gesture::Scroll(notches) => isize::from(notches) * 3,
            Gesture::Press(Action::Up) | Gesture::Repeat(Action::Up) if focused && self.chosen > 0 => -1,
            Gesture::Press(Action::Down) | Gesture::Repeat(Action::Down)
                if focused && self.chosen + 1 < count =>
            {
                1
            }
            _ => return false,
        };
        self.chosen = self.chosen.saturating_add_signed(step);
        self.fit(count);
        true
    }

    /// Keeps the choice and the focus together. Coming in from the side, the focus lands on the chosen row.
    pub fn follow<C: Copy>(
        &mut self,
        on: &mut C,
        chooses: bool,
        choice: fn(usize) -> C,
        row: fn(C) -> Option<usize>,
    ) {
        match row(*on) {
            Some(row) if chooses => self.chosen = row,
            Some(_) => *on = choice(self.chosen),
            None => {}
        }
    }

    /// Keeps the chosen row among `count`, and in view.
    pub fn fit(&mut self, count: usize) {
        self.chosen = self.chosen.min(count.saturating_sub(1));
        self.first = self
            .first
            .clamp((self.chosen + 1).saturating_sub(SHOWN), self.chosen)
            .min(count.saturating_sub(SHOWN));
    }

    /// Draws its panel and scroll bar, and gives the panel's place.
    pub fn draw(&self, canvas: &mut Canvas, count: usize) -> Rect {
        let panel = page::place(canvas.view(), 48.0, 160.0, 760.0, 480.0);
        widgets::panel(canvas, panel);
        if count > SHOWN {
            let length = (456.0 * SHOWN as f32 / count as f32).max(20.0);
            let top = vec2(
                panel.max.x - 8.0,
                panel.min.y + 12.0 + (456.0 - length) * self.first as f32 / (count - SHOWN) as f32,
            );
            canvas.line(top, top + vec2(0.0, length), 4.0, QUIET);
        }
        panel
    }
}
