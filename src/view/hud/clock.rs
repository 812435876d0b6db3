//! The clock, and how the run stands against a ghost.

use race::{Rival, SeatView, Split};
use ui::{
    Node,
    layout::{column, label, name, picture, row},
    paint::Pen,
};

use super::{notices, on_glass};
use crate::{
    widgets::theme::{self, HEADLINE, SPACE, STRONG},
    wording,
};

const SPLIT_SHOWN_MS: i32 = 2200;
const SMALL: Pen = STRONG.sized(16.0);

pub(super) fn node<'a, C>(seat: SeatView) -> Node<'a, C> {
    let (state, instruments) = (seat.state(), &seat.instruments);
    let (now, is_running) = (state.time(), state.end.is_none());
    let time =
        picture(move |canvas, rect| _ = canvas.text(wording::time(now), rect.centre(), HEADLINE.centred()));
    let line_up = seat.rivals().take(if state.tick == 0 { 2 } else { 0 }).map(|rival| listed(rival));
    let face = column([time.height(56.0)]).with(line_up).pad(12.0, 0.0).min_width(208.0).max_width(320.0);

    // Its room is kept while the gap comes and goes.
    let gap = instruments.gap.map(|seconds| {
        // Between checkpoints the gap is an estimate, and its last digit would only flicker.
        let units = (seconds * if is_running { 100.0 } else { 1000.0 }).round() as i32;
        let text = if is_running { wording::rough_gap(units) } else { wording::gap(units) };
        (text, STRONG.coloured(theme::gap_colour(units)))
    });
    let split = instruments.splits.last().filter(|_| is_running).and_then(|last| {
        let left = SPLIT_SHOWN_MS - now.behind(last.time);
        (left > 0).then(|| split(instruments.splits.len(), last).faded(left as f32 / 300.0))
    });
    column([on_glass(face), notices::live_pill(gap).when(state.tick > 0)]).with(split).gap(4.0).across(0.5)
}

fn listed<'a, C>(rival: &Rival) -> Node<'a, C> {
    let pen = SMALL.coloured(theme::role_colour(rival.role));
    let line = row([name(wording::rival(rival), pen), label(wording::time(rival.time), pen).rigid()]);
    line.gap(8.0).along(0.5).pad_sides(0.0, 0.0, 0.0, 5.0)
}

fn split<'a, C>(number: usize, split: &Split) -> Node<'a, C> {
    let gap = split.rival.map(|rival| split.time.behind(rival));
    row([label(t!(hud_split, number = number, time = wording::time(split.time)), SMALL)])
        .with(gap.map(|gap| label(wording::gap(gap), SMALL.coloured(theme::gap_colour(gap)))))
        .gap(12.0)
        .pad(10.0, 2.0)
        .filled(12.0, SPACE.fade(0.72))
}
