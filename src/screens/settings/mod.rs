//! The settings, a tab at a time, beside the player's lifetime statistics.

pub mod credits;
mod rebinding;
mod rows;

use glam::{Vec2, vec2};
use race::Stat;

use self::rows::{Kind, Nudge, TABS};
use super::{Screen, Transition};
use crate::{
    controls::{Action, Gesture},
    paint::{Canvas, Rect},
    services::Services,
    widgets::{
        Control, Focus, icons, page,
        theme::{self, ACCENT, BODY, CAPTION, EDGE, QUIET, SAFE, SPACE, STRONG, TITLE},
        widgets,
    },
};

const CONTROLS_TAB: usize = 1;

const RECORD: [(Stat, &str); 14] = [
    (Stat::Races, "Races started"),
    (Stat::Finishes, "Finishes"),
    (Stat::BestsBeaten, "Own bests beaten"),
    (Stat::Crashes, "Crashes"),
    (Stat::Scrapes, "Scrapes"),
    (Stat::FlightMs, "Time racing"),
    (Stat::Metres, "Distance flown"),
    (Stat::BoostMs, "Time on boost"),
    (Stat::SkimMs, "Time skimming"),
    (Stat::Jumps, "Take-offs"),
    (Stat::Gates, "Gates passed"),
    (Stat::Beacons, "Beacons built"),
    (Stat::Kills, "Drones rammed"),
    (Stat::Pickups, "Coins found"),
];

#[derive(Clone, Copy, PartialEq)]
enum Choice {
    Tab(usize),
    Row(usize),
    Back,
}

pub struct SettingsScreen {
    tab: usize,
    focus: Focus<Choice>,
}

impl Default for SettingsScreen {
    fn default() -> Self {
        Self { tab: 0, focus: Focus::new(Choice::Row(0)) }
    }
}

fn row_place(view: Rect, row: usize) -> Rect {
    page::place(view, 48.0, 168.0 + 96.0 * row as f32, 760.0, 88.0)
}

/// The middle of a row's value.
fn value_place(row: Rect) -> Vec2 {
    row.right(136.0)
}

impl SettingsScreen {
    fn controls(&self, view: Rect) -> Vec<Control<Choice>> {
        let tabs = (0..TABS.len()).map(|tab| (page::tab(view, tab), Choice::Tab(tab)));
        let rows = (0..TABS[self.tab].1.len()).map(|row| (row_place(view, row), Choice::Row(row)));
        tabs.chain(rows)
            .chain([(page::back(view), Choice::Back)])
            .map(|(rect, choice)| Control { rect, choice })
            .collect()
    }

    fn draw_row(&self, canvas: &mut Canvas, rect: Rect, index: usize, services: &Services) {
        let row = &TABS[self.tab].1[index];
        widgets::option(canvas, rect, row.name, row.about, self.focus.state(Choice::Row(index)));
        if let Kind::Link(..) = row.kind {
            return widgets::option_value(canvas, rect, &row.value(services));
        }
        canvas.text(&row.value(services), value_place(rect), STRONG.coloured(ACCENT).centred());
        [Vec2::X, Vec2::NEG_X]
            .into_iter()
            .for_each(|way| icons::arrow(canvas, value_place(rect) + way * 100.0, way, 8.0, QUIET));
    }
}

fn draw_record(canvas: &mut Canvas, panel: Rect, services: &Services) {
    canvas.text("Flight record", panel.min + vec2(24.0, 36.0), TITLE);
    let earned = format!("{} COINS EARNED", theme::grouped(services.progress.profile.ledger.earned() as i64));
    canvas.text(&earned, panel.min + vec2(24.0, 66.0), CAPTION);
    for (row, (stat, name)) in (0u8..).zip(RECORD) {
        let left = panel.min + vec2(24.0, 98.0 + 27.0 * f32::from(row));
        canvas.text(name, left, BODY);
        canvas.text(
            &stat.show(services.progress.profile.stat(stat)),
            left + Vec2::X * 352.0,
            STRONG.sized(16.0).right(),
        );
    }
}

/// The stick as the game sees it, to set the dead zone by.
fn draw_stick(canvas: &mut Canvas, panel: Rect, services: &Services) {
    const RADIUS: f32 = 120.0;
    let (controls, centre) = (&services.controls, panel.min + vec2(200.0, 216.0));
    canvas.text("Gamepad", panel.min + vec2(24.0, 36.0), TITLE);
    canvas.disc(centre, RADIUS, SPACE);
    canvas.ring(centre, RADIUS, 2.0, EDGE);
    canvas.disc(centre, RADIUS * f32::from(controls.scheme.dead_zone.min(100)) / 100.0, EDGE);
    let at = centre + controls.stick().clamp_length_max(1.0) * vec2(RADIUS, -RADIUS);
    canvas.disc(at, 9.0, if controls.live_stick().is_some() { SAFE } else { QUIET });
    let text = "Plug one in at any time. The dot is its left stick, which does nothing inside the dead zone.";
    canvas.paragraph(text, panel.min + vec2(24.0, 384.0), BODY.coloured(QUIET), 352.0, 3);
}

impl Screen for SettingsScreen {
    fn handle(&mut self, gesture: Gesture, services: &mut Services) -> Transition {
        let controls = self.controls(services.window.view);
        let (choice, nudge) = match (gesture, self.focus.on) {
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
                let choice = self.focus.handle(gesture, &controls);
                let has_arrows = matches!(choice, Some(Choice::Row(row)) if !matches!(TABS[self.tab].1[row].kind, Kind::Link(..)));
                let nudge = match at.x - value_place(row_place(services.window.view, 0)).x {
                    -130.0..-60.0 if has_arrows => Nudge::Less,
                    60.0.. if has_arrows => Nudge::More,
                    _ => Nudge::Next,
                };
                (choice, nudge)
            }
            _ => (
                gesture
                    .tab(self.tab, TABS.len())
                    .map(Choice::Tab)
                    .or_else(|| self.focus.handle(gesture, &controls)),
                Nudge::Next,
            ),
        };
        match choice {
            None => {}
            Some(Choice::Back) => return Transition::Pop,
            Some(Choice::Tab(tab)) => (self.tab, self.focus.on) = (tab, Choice::Row(0)),
            Some(Choice::Row(row)) => return TABS[self.tab].1[row].change(nudge, services),
        }
        Transition::Stay
    }

    fn draw(&self, canvas: &mut Canvas, services: &Services, _: bool) {
        page::draw_backdrop(canvas, 0, services.window.clock);
        page::draw_heading(canvas, "Settings", "CHANGES APPLY AT ONCE");
        let panel = page::place(services.window.view, 832.0, 168.0, 400.0, 472.0);
        widgets::panel(canvas, panel);
        (if self.tab == CONTROLS_TAB { draw_stick } else { draw_record })(canvas, panel, services);
        for Control { rect, choice } in self.controls(services.window.view) {
            match choice {
                Choice::Tab(tab) => {
                    widgets::tab(canvas, rect, TABS[tab].0, tab == self.tab, self.focus.state(choice))
                }
                Choice::Row(row) => self.draw_row(canvas, rect, row, services),
                Choice::Back => page::draw_footer(
                    canvas,
                    self.focus.state(choice),
                    &[
                        (&[Action::Left, Action::Right], "Change"),
                        (&[Action::Confirm], "Select"),
                        (&[Action::NextTab], "Next tab"),
                    ],
                ),
            }
        }
    }
}
