//! The editor's top row, and the switches in it.

use ui::{
    Node,
    layout::{label, lazy, name, row},
    paint::{
        Role,
        skin::{Patch, State},
    },
    theme::QUIET,
    widgets::{PRIMARY, primary_of},
};

use super::choice::{Choice, PEN, button, button_of, switch};
use crate::{
    editor::{Document, Draft},
    widgets::Purse,
    wording,
};

/// Metres between the lines that things snap to.
pub(super) const GRID: f64 = 10.0;
/// The speeds that the path from the cursor can start at, in m/s.
const COASTING: [Option<u8>; 5] = [Some(60), Some(90), None, Some(0), Some(30)];
/// In a wider view the buttons stay this close together.
const WIDEST: f32 = 1104.0;

#[derive(Clone, Copy)]
pub(super) struct Switches {
    pub snaps: bool,
    pub shows_gravity: bool,
    coasting: usize,
}

impl Default for Switches {
    fn default() -> Self {
        Self { snaps: true, shows_gravity: true, coasting: 0 }
    }
}

impl Switches {
    /// The metres that things move by.
    pub fn pitch(self) -> f64 {
        if self.snaps { GRID } else { 1.0 }
    }

    /// `None` if the path is off.
    pub fn coasting_speed(self) -> Option<u8> {
        COASTING[self.coasting]
    }

    pub fn change_coasting_speed(&mut self) {
        self.coasting = (self.coasting + 1) % COASTING.len();
    }
}

pub(super) fn toolbar(document: &Document, switches: Switches) -> Node<'_, Choice> {
    lazy(move |canvas| {
        let (view, purse) = (canvas.view(), Purse::rect(canvas.view()));
        let (gap, name_width, path_width) =
            if canvas.is_compact() { (4.0, 108.0, 108.0) } else { (8.0, 212.0, 136.0) };
        let given = &document.draft().name;
        let write = if given == Draft::UNNAMED { label } else { name };
        let level_name = write(wording::given_name(given), PEN.centred());
        let speed = switches.coasting_speed();
        let path = speed.map_or(t!(editor_path_off), |speed| t!(editor_path, speed = speed));
        // Those whose words change have a width of their own, so that nothing moves under the pointer.
        let tools = row([
            button(t!(back), Choice::Back).grow(),
            button_of(level_name, false, Choice::Rename).size(name_width, purse.size().y).grow(),
            step(document, true).grow(),
            step(document, false).grow(),
            switch(t!(editor_snap), switches.snaps, Choice::Snap).grow(),
            switch(t!(editor_show_gravity), switches.shows_gravity, Choice::Gravity).grow(),
            switch(path, speed.is_some(), Choice::Coasting).size(path_width, purse.size().y),
            button(t!(editor_fit), Choice::Fit).grow(),
            primary_of([label(t!(editor_test), PRIMARY)], Choice::Test)
                .pad(if canvas.is_compact() { 8.0 } else { 24.0 }, 0.0)
                .height(purse.size().y)
                .grow(),
            button(t!(editor_race), Choice::Race).grow(),
        ]);
        row([tools.gap(gap).stretched().share(1.0).max_width(WIDEST)]).pad_sides(
            8.0,
            purse.min.y,
            view.max.x - purse.min.x + 8.0,
            8.0,
        )
    })
}

fn step<'a>(document: &Document, back: bool) -> Node<'a, Choice> {
    let (text, choice) = (if back { t!(editor_undo) } else { t!(editor_redo) }, Choice::Step { back });
    if document.can_step(back) {
        return button(text, choice);
    }
    let words = row([label(text, PEN.coloured(QUIET).centred())]).centred().pad(6.0, 0.0);
    words.patch(Patch::Button(State::Disabled)).control(choice, Role::Row)
}
