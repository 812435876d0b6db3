//! Lays the editor's panels out round the level, and remembers where they went.

use std::cell::Cell;

use glam::Vec2;
use ui::{
    Node,
    layout::{column, row, space},
    paint::{Canvas, Rect},
    theme::{PANEL, SPACE},
};

use super::choice::Choice;

pub(super) struct Panels<'a> {
    pub toolbar: Node<'a, Choice>,
    pub palette: Node<'a, Choice>,
    pub inspector: Node<'a, Choice>,
    pub status: Node<'a, Choice>,
}

/// As they were last drawn, which is what the player points at. All are empty until then.
#[derive(Default)]
pub(super) struct Places {
    pub view: Cell<Rect>,
    /// Where no panel ever is.
    pub room: Cell<Rect>,
    pub inspector: Cell<Rect>,
    toolbar: Cell<Rect>,
    palette: Cell<Rect>,
    status: Cell<Rect>,
}

impl Places {
    pub fn is_over_a_panel(&self, at: Vec2) -> bool {
        [&self.toolbar, &self.palette, &self.inspector, &self.status]
            .iter()
            .any(|panel| panel.get().contains(at))
    }
}

impl<'a> Panels<'a> {
    pub fn node(self, places: &'a Places) -> Node<'a, Choice> {
        let noted = |node: Node<'a, Choice>, place: &'a Cell<Rect>| node.behind(|_, rect, _| place.set(rect));
        let bar = |content, place| {
            let shade = |canvas: &mut Canvas, rect: Rect, _| {
                canvas.fill(rect.grown(1.0), 0.0, SPACE.mix(PANEL, 0.4).fade(0.94))
            };
            noted(column([content]), place).behind(shade).rigid()
        };
        // A side panel is only as tall as it needs to be, and the level shows below it.
        let side = |panel, place| column([noted(panel, place)]).rigid();
        let middle = row([
            side(self.palette, &places.palette),
            noted(space(), &places.room),
            side(self.inspector, &places.inspector),
        ]);
        let whole = column([
            bar(self.toolbar, &places.toolbar),
            middle.gap(8.0).pad(8.0, 8.0).stretched().share(1.0),
            bar(self.status, &places.status),
        ]);
        noted(whole, &places.view)
    }
}
