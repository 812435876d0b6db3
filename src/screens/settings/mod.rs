//! The settings, a tab at a time, beside the player's lifetime statistics.

pub mod credits;
mod rebinding;
mod rows;

use glam::{Vec2, vec2};
use progress::profile::Profile;
use race::Stat;
use ui::{
    Menu, Node, Text,
    layout::{column, label, paragraph, picture, row},
    paint::Canvas,
    theme::{ACCENT, BODY, CAPTION, EDGE, QUIET, SAFE, SPACE, STRONG, TITLE},
    widgets::{icon, option, option_value, panel, tab},
};

use self::rows::{Kind, Nudge, Row, TABS};
use super::{Screen, Transition};
use crate::{
    controls::{Action, Controls, Gesture},
    screens::page::{self, Page},
    services::Services,
    wording,
};

const CONTROLS_TAB: usize = 1;

const RECORD: [(Stat, Text); 14] = [
    (Stat::Races, t!(record_races)),
    (Stat::Finishes, t!(record_finishes)),
    (Stat::BestsBeaten, t!(record_bests_beaten)),
    (Stat::Crashes, t!(record_crashes)),
    (Stat::Scrapes, t!(record_scrapes)),
    (Stat::FlightMs, t!(record_time_racing)),
    (Stat::Metres, t!(record_distance)),
    (Stat::BoostMs, t!(record_time_on_boost)),
    (Stat::SkimMs, t!(record_time_skimming)),
    (Stat::Jumps, t!(record_jumps)),
    (Stat::Gates, t!(record_gates)),
    (Stat::Beacons, t!(record_beacons)),
    (Stat::Kills, t!(record_kills)),
    (Stat::Pickups, t!(record_pickups)),
];

#[derive(Clone, Copy, PartialEq)]
enum Choice {
    Tab(usize),
    Row(usize),
    Back,
}

pub struct SettingsScreen {
    tab: usize,
    menu: Menu<Choice>,
}

impl Default for SettingsScreen {
    fn default() -> Self {
        Self { tab: 0, menu: Menu::new(Choice::Row(0)) }
    }
}

/// The widths of a value and of the arrows at its ends, which take clicks, and the room to its right.
const ARROW: f32 = 40.0;
const VALUE: f32 = 240.0;
const ROW_PADDING: f32 = 24.0;

fn setting<'a>(setting: &Row, value: Text, choice: Choice) -> Node<'a, Choice> {
    let arrow = |way| icon(ARROW, move |canvas, centre| canvas.arrowhead(centre, way, 8.0, QUIET));
    let value = match setting.kind {
        Kind::Link(..) => option_value(value),
        _ => row([
            arrow(Vec2::NEG_X),
            paragraph(value, STRONG.coloured(ACCENT).centred()).share(1.0),
            arrow(Vec2::X),
        ])
        .width(VALUE)
        .rigid(),
    };
    option(&setting.name, &setting.about, choice).with([value])
}

fn record<'a>(profile: &Profile) -> Node<'a, Choice> {
    let lines = RECORD.map(|(stat, name)| {
        let amount = label(wording::amount(stat, profile.stat(stat)), STRONG.sized(16.0).right());
        row([label(name, BODY).grow(), amount]).gap(8.0).height(27.0)
    });
    panel([
        label(t!(record_title), TITLE),
        label(t!(record_coins_earned, coins = profile.ledger.earned()), CAPTION),
        column(lines.map(|line| line.pad_sides(0.0, 0.0, 6.0, 0.0))).pad_sides(0.0, 6.0, 0.0, 0.0).scrolls(),
    ])
    .gap(4.0)
    .pad(24.0, 14.0)
}

/// The stick as the game sees it, to set the dead zone by.
fn stick(controls: &Controls) -> Node<'_, Choice> {
    let dial = picture(|canvas, rect| {
        let (centre, radius) = (rect.centre(), (rect.size().min_element() * 0.46).min(120.0));
        canvas.disc(centre, radius, SPACE);
        canvas.ring(centre, radius, 2.0, EDGE);
        canvas.disc(centre, radius * f32::from(controls.scheme.dead_zone.min(100)) / 100.0, EDGE);
        let at = centre + controls.stick().clamp_length_max(1.0) * vec2(radius, -radius);
        canvas.disc(at, 9.0, if controls.live_stick().is_some() { SAFE } else { QUIET });
    });
    panel([
        label(t!(settings_gamepad), TITLE),
        dial.grow(),
        paragraph(t!(settings_gamepad_about), BODY.coloured(QUIET)),
    ])
}

impl Screen for SettingsScreen {
    fn handle(&mut self, gesture: Gesture, services: &mut Services) -> Transition {
        let (choice, nudge) = match (gesture, self.menu.focus) {
            (Gesture::Press(Action::Back), _) => return Transition::Pop,
            (Gesture::Press(way @ (Action::Left | Action::Right)), Choice::Row(row)) => {
                (Some(Choice::Row(row)), if way == Action::Left { Nudge::Less } else { Nudge::More })
            }
            (Gesture::Repeat(way @ (Action::Left | Action::Right)), Choice::Row(row)) => {
                let slides = matches!(TABS[self.tab].1[row].kind, Kind::Number(..));
                (
                    slides.then_some(Choice::Row(row)),
                    if way == Action::Left { Nudge::Less } else { Nudge::More },
                )
            }
            (Gesture::PointerUp(at), _) => {
                let choice = self.menu.handle(gesture);
                let has_arrows = matches!(choice, Some(Choice::Row(row)) if !matches!(TABS[self.tab].1[row].kind, Kind::Link(..)));
                let inset = choice
                    .and_then(|choice| self.menu.place_of(choice))
                    .map_or(0.0, |row| row.max.x - ROW_PADDING - at.x);
                let nudge = match inset {
                    _ if !has_arrows => Nudge::Next,
                    ..ARROW => Nudge::More,
                    _ if (VALUE - ARROW..VALUE).contains(&inset) => Nudge::Less,
                    _ => Nudge::Next,
                };
                (choice, nudge)
            }
            _ => (
                gesture.tab(self.tab, TABS.len()).map(Choice::Tab).or_else(|| self.menu.handle(gesture)),
                Nudge::Next,
            ),
        };
        match choice {
            None => {}
            Some(Choice::Back) => return Transition::Pop,
            Some(Choice::Tab(tab)) => (self.tab, self.menu.focus) = (tab, Choice::Row(0)),
            Some(Choice::Row(row)) => return TABS[self.tab].1[row].change(nudge, services),
        }
        Transition::Stay
    }

    fn draw(&self, canvas: &mut Canvas, services: &Services, _: bool) {
        page::draw_backdrop(canvas, 0, services.window.clock);
        let rows = TABS[self.tab].1.iter().enumerate();
        let rows = rows.map(|(index, row)| setting(row, row.value(services), Choice::Row(index)));
        let side = if self.tab == CONTROLS_TAB {
            stick(&services.controls)
        } else {
            record(&services.progress.profile)
        };
        let body = page::split(column(rows).gap(8.0).scrolls(), side);
        let page = Page {
            tabs: TABS
                .into_iter()
                .enumerate()
                .map(|(index, (name, _))| tab(name, index == self.tab, Choice::Tab(index)))
                .collect(),
            hints: vec![
                (&[Action::Left, Action::Right], t!(settings_change)),
                (&[Action::Confirm], t!(settings_select)),
                (&[Action::NextTab], t!(settings_next_tab)),
            ],
            ..Page::new(t!(settings_title), t!(settings_caption), body, Choice::Back)
        };
        self.menu.draw(canvas, page.node());
    }
}
