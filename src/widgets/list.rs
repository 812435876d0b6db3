// REMOVE-AFTER-PORT
//! A long list on the left of a page, of which a few rows show.

use glam::vec2;

use super::{Control, Focus, page, theme::QUIET, widgets};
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

    /// Works the list and the controls round it. A row, which `row` makes the choice for, is given only on Confirm: a click just chooses it.
    pub fn handle<C: Copy + PartialEq>(
        &mut self,
        gesture: Gesture,
        count: usize,
        focus: &mut Focus<C>,
        controls: &[Control<C>],
        row: fn(usize) -> C,
    ) -> Option<C> {
        let was_on_a_row = focus.on == row(self.chosen);
        let step = match gesture {
            Gesture::Scroll(notches) => isize::from(notches) * 3,
            Gesture::Press(Action::Up) | Gesture::Repeat(Action::Up) if was_on_a_row && self.chosen > 0 => -1,
            Gesture::Press(Action::Down) | Gesture::Repeat(Action::Down)
                if was_on_a_row && self.chosen + 1 < count =>
            {
                1
            }
            _ => 0,
        };
        let choice = if step == 0 { focus.handle(gesture, controls) } else { None };
        let focused = (self.first..self.first + SHOWN).find(|&index| focus.on == row(index));
        // Coming in from the side, the focus lands on the chosen row, and not on the nearest.
        self.chosen = focused
            .filter(|_| matches!(gesture, Gesture::PointerDown(_)))
            .unwrap_or(self.chosen)
            .saturating_add_signed(step);
        self.fit(count);
        if focused.is_some() || step != 0 {
            focus.on = row(self.chosen);
        }
        choice.filter(|_| focused.is_none() || gesture == Gesture::Press(Action::Confirm))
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
