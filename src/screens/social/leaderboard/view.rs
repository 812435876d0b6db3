//! The leaderboard's table, and the panel beside it.

use client::{Detail, Row};
use glam::Vec2;
use protocol::api::PlayerId;
use race::{Rival, podium::Step};
use sim::{Course, Millis};
use ui::{
    Node, Text,
    layout::{column, label, list, name, paragraph, row, stack},
    paint::{
        Role,
        skin::{Patch, State},
    },
    widgets::{button, icon, panel, primary, tag},
};

use super::Choice;
use crate::{
    screens::page,
    widgets::{
        icons,
        theme::{self, ACCENT, BODY, CAPTION, CAUTION, QUIET, STRONG, TEXT, TITLE},
    },
    wording,
};

/// Close enough for a whole page to show under the headings.
const PITCH: f32 = 43.0;

/// One line of the table's four columns.
fn columns<'a>([rank, pilot, time, detail]: [Node<'a, Choice>; 4]) -> Node<'a, Choice> {
    let cell = |content, width, anchor| row([content]).along(anchor).width(width).rigid();
    row([cell(rank, 64.0, 0.5), pilot.share(1.0), cell(time, 124.0, 1.0), cell(detail, 104.0, 1.0)])
        .gap(12.0)
        .pad_sides(6.0, 0.0, 16.0, 0.0)
}

pub(super) fn table<'a>(rows: &'a [Row], me: Option<PlayerId>, is_overall: bool) -> Node<'a, Choice> {
    let [time, detail] = if is_overall {
        [t!(leaderboard_total_time), t!(leaderboard_levels)]
    } else {
        [t!(leaderboard_time), t!(leaderboard_ghost_id)]
    };
    let headings = [t!(leaderboard_rank), t!(leaderboard_pilot), time, detail];
    panel([
        columns(headings.map(|heading| label(heading, CAPTION))).height(28.0),
        list(rows.len(), PITCH, Choice::Row, move |at| entry(&rows[at], Some(rows[at].player) == me)),
    ])
    .gap(2.0)
    .pad(10.0, 8.0)
}

/// A panel that shows `notice` in place of the table.
pub(super) fn no_table(notice: Node<'_, Choice>) -> Node<'_, Choice> {
    page::list_panel(stack([list(0, PITCH, Choice::Row, |_| row([])), notice]).share(1.0))
}

fn pilot(entry: &Row) -> Text {
    wording::pilot(&entry.name, entry.bot)
}

fn entry<'a>(entry: &Row, is_me: bool) -> Node<'a, Choice> {
    let quiet = STRONG.sized(16.0).coloured(QUIET);
    let rank = match Step::of_rank(entry.rank) {
        Some(step) => icon(24.0, move |canvas, centre| icons::step(canvas, step, centre, 12.0, true)),
        None => label(Text::number(entry.rank), quiet).aside(),
    };
    let words = if entry.bot { label } else { name };
    let pilot = row([
        words(pilot(entry), STRONG.coloured(if is_me { ACCENT } else { TEXT })),
        if is_me {
            tag(t!(leaderboard_tag_you), ACCENT)
        } else {
            tag(t!(leaderboard_tag_bot), QUIET).when(entry.bot)
        },
    ]);
    let detail = match entry.detail {
        Detail::Ghost(id) => Text::verbatim(id.to_string()),
        Detail::LevelsFinished(levels) => Text::number(levels),
    };
    columns([
        rank,
        pilot.gap(10.0),
        label(wording::time(entry.time), TITLE.sized(20.0)),
        label(detail, quiet),
    ])
}

/// A button that turns to another page or level. `is_open` is whether there is one to turn to.
pub(super) fn arrow<'a>(direction: Vec2, is_open: bool, choice: Choice) -> Node<'a, Choice> {
    row([]).size(44.0, 40.0).control(choice, Role::Button).behind(move |canvas, rect, state| {
        let state = if is_open || state != State::Idle { state } else { State::Disabled };
        canvas.nine_patch(Patch::Button(state), rect);
        canvas.arrowhead(rect.centre(), direction, 9.0, TEXT.fade(if is_open { 1.0 } else { 0.3 }));
    })
}

pub(super) fn about_the_ranking<'a>() -> Node<'a, Choice> {
    panel([paragraph(t!(leaderboard_campaign_title), TITLE), paragraph(t!(leaderboard_campaign_text), BODY)])
}

/// The course, and how the player compares with the chosen row.
pub(super) struct Comparison<'a> {
    pub course: &'a Course,
    pub line: Option<&'a Rival>,
    pub best: Option<Millis>,
    /// Why that isn't on the board.
    pub note: Option<Text>,
    pub chosen: Option<&'a Row>,
    /// What the button that passes its ghost on says.
    pub share: Text,
}

impl<'a> Comparison<'a> {
    pub fn node(self) -> Node<'a, Choice> {
        let best = row([
            label(t!(leaderboard_your_best), CAPTION).grow(),
            label(self.best.map_or(t!(leaderboard_unfinished), wording::time), STRONG.right()),
        ]);
        let note = self.note.map(|note| paragraph(note, BODY.sized(14.0).coloured(CAUTION)).most_lines(3));
        let chosen = self.chosen.map(|chosen| {
            let gap = self.best.map(|best| best.behind(chosen.time)).filter(|&gap| gap != 0).map(|gap| {
                label(t!(leaderboard_gap, gap = wording::gap(gap)), STRONG.coloured(theme::gap_colour(gap)))
            });
            let times = row([label(wording::time(chosen.time), STRONG).grow()]).with(gap).gap(8.0);
            column([name(pilot(chosen), TITLE), times]).gap(4.0).pad_sides(0.0, 10.0, 0.0, 0.0)
        });
        let words = column([best.gap(8.0)]).with(note).with(chosen).gap(4.0).pad(8.0, 4.0).rigid();
        let others = [(t!(leaderboard_watch), Choice::Watch), (self.share, Choice::Copy)];
        let buttons = column([
            primary(t!(leaderboard_race_ghost), Choice::Race),
            row(others.map(|(words, choice)| button(words, choice).height(44.0).share(1.0))).gap(8.0),
        ]);
        let has_ghost = self.chosen.and_then(Row::ghost).is_some();
        panel([page::plan(self.course, self.line), words, buttons.gap(8.0).rigid().when(has_ghost)])
            .pad(16.0, 16.0)
    }
}
