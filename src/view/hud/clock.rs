//! The clock, and how the run stands against a ghost.

use glam::Vec2;
use race::{Rival, SeatView};
use ui::{
    Node, Text,
    layout::{column, label, name, picture, row},
    paint::{Canvas, Pen, Rect},
};

use super::Backing;
use crate::{
    settings::Dashboard,
    widgets::theme::{self, HEADLINE, QUIET, SPACE, STRONG, TEXT},
    wording,
};

const SPLIT_SHOWN_MS: i32 = 2200;
const SMALL: Pen = STRONG.sized(16.0);
const PILL_HEIGHT: f32 = 26.0;

pub(super) fn node<'a, C>(seat: SeatView, dashboard: Dashboard, backing: Backing<'a>) -> Node<'a, C> {
    let state = seat.state();
    let now = state.time();
    let time =
        picture(move |canvas, rect| _ = canvas.text(wording::time(now), rect.centre(), HEADLINE.centred()));
    let line_up = seat.rivals().take(if state.tick == 0 { 2 } else { 0 }).map(|rival| listed(rival));
    let face = column([time.height(50.0).when(dashboard.clock)]).with(line_up);
    let face = backing.under(face.pad(12.0, 0.0).min_width(208.0).max_width(320.0), 0.0);

    // Its room is kept while the gap comes and goes.
    let news = news(seat).filter(|_| dashboard.gap);
    let pill = picture(move |canvas, rect| {
        if let Some((text, pen)) = &news {
            draw_pill(canvas, rect.centre(), text, *pen);
        }
    });
    column([face, pill.size(PILL_HEIGHT, PILL_HEIGHT).when(state.tick > 0)]).gap(4.0).across(0.5)
}

fn draw_pill(canvas: &mut Canvas, centre: Vec2, text: &Text, pen: Pen) {
    let size = Vec2::new(canvas.text_width(text, pen) + 28.0, PILL_HEIGHT);
    canvas.fill(Rect::around(centre, size), PILL_HEIGHT, pen.colour);
    canvas.text(text, centre, pen.coloured(SPACE).centred());
}

/// A split while it is fresh, and otherwise the gap.
fn news(seat: SeatView) -> Option<(Text, Pen)> {
    let (state, instruments) = (seat.state(), &seat.instruments);
    let is_running = state.end.is_none();
    let split = instruments.splits.last();
    if let Some(split) = split.filter(|split| is_running && state.time().behind(split.time) < SPLIT_SHOWN_MS)
    {
        let gap = split.rival.map(|rival| split.time.behind(rival));
        let time = t!(hud_split, number = instruments.splits.len(), time = wording::time(split.time));
        let words = Text::joined([time].into_iter().chain(gap.map(wording::gap)), "   ");
        return Some((words, SMALL.coloured(gap.map_or(QUIET.mix(TEXT, 0.5), theme::gap_colour))));
    }
    // Between checkpoints the gap is an estimate, and its last digit would only flicker.
    let units = (instruments.gap? * if is_running { 100.0 } else { 1000.0 }).round() as i32;
    let text = if is_running { wording::rough_gap(units) } else { wording::gap(units) };
    Some((text, SMALL.coloured(theme::gap_colour(units))))
}

fn listed<'a, C>(rival: &Rival) -> Node<'a, C> {
    let pen = SMALL.coloured(theme::role_colour(rival.role));
    let line = row([name(wording::rival(rival), pen), label(wording::time(rival.time), pen).rigid()]);
    line.gap(8.0).along(0.5).height(22.0)
}
