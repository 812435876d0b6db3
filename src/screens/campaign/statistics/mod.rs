//! A lifetime of flying: how far it has gone, how its races ended, and all that it has won.

mod cabinet;
mod voyage;

use std::{f32::consts::TAU, time::Duration};

use glam::Vec2;
use progress::profile::Profile;
use race::{Stat, campaign::Place};
use ui::{
    Menu, Text,
    layout::{column, grid, label, picture, row, stack},
    paint::{Canvas, Colour, Rect, ease, skin::Patch},
    widgets::{icon, panel},
};

use self::voyage::Voyage;
use crate::{
    controls::{Action, Gesture},
    screens::{
        Screen, Transition,
        page::{self, Page},
    },
    services::Services,
    view::bodies,
    widgets::theme::{
        ACCENT, BODY, CAPTION, CAUTION, COIN, DANGER, EDGE, FLAME, QUIET, SAFE, STRONG, TEXT, TITLE, VOID,
    },
    window::Tempo,
    wording,
};

type Node<'a> = ui::Node<'a, Back>;

/// Seconds that the voyage and the ring take to fill.
const FILLING: f32 = 1.2;

const TALLIES: [(Stat, Text, Colour); 12] = [
    (Stat::FlightMs, t!(record_time_racing), ACCENT),
    (Stat::BoostMs, t!(record_time_on_boost), FLAME),
    (Stat::SkimMs, t!(record_time_skimming), FLAME),
    (Stat::Jumps, t!(record_jumps), ACCENT),
    (Stat::Gates, t!(record_gates), ACCENT),
    (Stat::Beacons, t!(record_beacons), SAFE),
    (Stat::BestsBeaten, t!(record_bests_beaten), SAFE),
    (Stat::Pickups, t!(record_pickups), COIN),
    (Stat::FuelCells, t!(statistics_fuel_cells), FLAME),
    (Stat::Scrapes, t!(record_scrapes), CAUTION),
    (Stat::Kills, t!(record_kills), DANGER),
    (Stat::Warps, t!(statistics_warps), VOID),
];

#[derive(Clone, Copy, PartialEq)]
struct Back;

pub struct StatisticsScreen {
    age: f32,
    menu: Menu<Back>,
}

impl Default for StatisticsScreen {
    fn default() -> Self {
        Self { age: 0.0, menu: Menu::new(Back) }
    }
}

/// A ring of all the races started, with those that were finished and those that were crashed.
fn endings<'a>(profile: &Profile, filled: f32) -> Node<'a> {
    let [races, finishes, crashes] =
        [Stat::Races, Stat::Finishes, Stat::Crashes].map(|stat| profile.stat(stat));
    let share = |count: u64| count as f32 / races.max(finishes.saturating_add(crashes)).max(1) as f32;
    let (finished, crashed) = (share(finishes), share(crashes));
    let ring = picture(move |canvas: &mut Canvas, rect: Rect| {
        let (centre, radius, top) =
            (rect.centre(), rect.size().min_element() * 0.5 - 8.0, Vec2::NEG_Y.to_angle());
        canvas.ring(centre, radius, 6.0, EDGE);
        canvas.arc(centre, radius, (top, finished * filled * TAU), 14.0, SAFE);
        canvas.arc(centre, radius, (top + finished * filled * TAU, crashed * filled * TAU), 6.0, DANGER);
    });
    let percent = label(wording::percent((finished * 100.0).round() as u8), TITLE.coloured(SAFE));
    let key = [
        (t!(record_races), races, 6.0, EDGE),
        (t!(record_finishes), finishes, 14.0, SAFE),
        (t!(record_crashes), crashes, 6.0, DANGER),
    ];
    let key = key.map(|(name, count, thickness, colour)| {
        let swatch = icon(14.0, move |canvas, at| {
            canvas.fill(Rect::around(at, Vec2::new(14.0, thickness)), 2.0, colour)
        });
        row([swatch, label(name, BODY).grow(), label(Text::number(count), STRONG.right())]).gap(8.0)
    });
    let ring = stack([ring, percent.placed(Vec2::splat(0.5))]).size(104.0, 104.0);
    row([ring, column(key).gap(10.0).share(1.0)]).gap(16.0).pad(16.0, 8.0).patch(Patch::Panel)
}

/// A lifetime's seconds are too many to read.
fn amount(stat: Stat, total: u64) -> Text {
    let (is_a_time, seconds) = (matches!(stat, Stat::FlightMs | Stat::BoostMs | Stat::SkimMs), total / 1000);
    match seconds {
        3600.. if is_a_time => t!(statistics_hours, hours = seconds / 3600, minutes = seconds / 60 % 60),
        60.. if is_a_time => t!(statistics_minutes, minutes = seconds / 60, seconds = seconds % 60),
        _ => wording::amount(stat, total),
    }
}

fn tallies<'a>(profile: &Profile, is_compact: bool) -> Node<'a> {
    let tiles = TALLIES.map(|(stat, name, colour)| {
        let total = profile.stat(stat);
        let pen =
            TITLE.sized(if is_compact { 20.0 } else { 28.0 }).coloured(if total > 0 { TEXT } else { QUIET });
        let edge = move |canvas: &mut Canvas, rect: Rect, _| {
            let half = Vec2::Y * (0.6 * pen.size + 5.0);
            canvas.line(
                rect.left(2.0) - half,
                rect.left(2.0) + half,
                3.0,
                if total > 0 { colour } else { EDGE },
            );
        };
        column([label(amount(stat, total), pen), label(name, CAPTION)])
            .along(0.5)
            .pad_sides(14.0, 0.0, 0.0, 0.0)
            .behind(edge)
    });
    panel([grid(3, tiles).gap(4.0).grow()]).pad(16.0, 10.0)
}

impl Screen for StatisticsScreen {
    fn handle(&mut self, gesture: Gesture, _: &mut Services) -> Transition {
        let leaves = self.menu.handle(gesture).is_some() || gesture == Gesture::Press(Action::Back);
        if leaves { Transition::Pop } else { Transition::Stay }
    }

    fn update(&mut self, elapsed: Duration, _: &mut Services) -> Transition {
        self.age += elapsed.as_secs_f32();
        Transition::Stay
    }

    fn draw(
        &self,
        canvas: &mut Canvas,
        Services { campaign, progress, online, window, .. }: &Services,
        _: bool,
    ) {
        page::draw_backdrop(canvas, 0, window.clock);
        let (profile, is_compact, filled) =
            (&*progress.profile, canvas.is_compact(), ease(0.0, FILLING, self.age));
        let voyage = Voyage {
            metres: profile.stat(Stat::Metres),
            filled,
            earth: bodies::artwork(&campaign.stage(Place::default()).course, 0, 0),
            wardrobe: progress.wardrobe(),
            clock: window.clock,
        };
        let gap = if is_compact { 8.0 } else { 16.0 };
        let above =
            row([voyage.panel(is_compact).share(2.0), endings(profile, filled).share(1.0).min_width(344.0)]);
        let below = row([
            cabinet::panel(campaign, profile, online.host(), is_compact).share(1.0),
            tallies(profile, is_compact).share(1.3),
        ]);
        let body = column([
            above.gap(gap).stretched().height(if is_compact { 156.0 } else { 210.0 }),
            below.gap(gap).stretched().share(1.0),
        ]);
        let caption = t!(record_coins_earned, coins = profile.ledger.earned());
        let page = Page {
            owner: Text::verbatim(profile.name()),
            ..Page::new(t!(record_title), caption, body.gap(gap), Back)
        };
        self.menu.draw(canvas, page.node());
    }

    fn tempo(&self) -> Tempo {
        if self.age < FILLING { Tempo::Fast } else { Tempo::Still }
    }
}
