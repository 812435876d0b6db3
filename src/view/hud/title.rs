//! The level's name, and what has been done of it.

use std::cell::Cell;

use autopilot::Difficulty;
use glam::Vec2;
use race::{
    SeatView,
    campaign::{Campaign, Origin, Stage},
};
use ui::{
    Node, Text,
    layout::{column, label, name, row},
    paint::Rect,
};

use super::SMALL_PRINT;
use crate::{
    widgets::{icons, theme::TITLE},
    wording,
};

pub(super) const PADDING: f32 = 12.0;
/// Between two facts, with a dot in its middle.
const APART: f32 = 18.0;
/// Seconds that a coin takes to reach its count.
const COIN_FLIGHT: f32 = 0.45;

/// `coins` are where each was taken, and how long ago.
pub(super) fn node<'a, C>(
    seat: SeatView,
    campaign: &Campaign,
    coins: &'a [(Vec2, f32)],
    place: &'a Cell<Rect>,
) -> Node<'a, C> {
    let (race, course, state) = (seat.race, seat.course(), seat.state());
    let fact = |text: Text| {
        label(text, SMALL_PRINT).pad_sides(0.0, 1.0, APART, 1.0).behind(|canvas, rect, _| {
            // Only the layout knows which facts start a line.
            if rect.min.x > place.get().min.x + PADDING + APART {
                canvas.text(Text::verbatim("·"), rect.left(-APART * 0.5), SMALL_PRINT.centred());
            }
        })
    };
    let [gates, beacons, weak_points, all_coins] =
        [course.gates.len(), course.beacons.len(), course.weak_points.len(), course.level.coins.len()];
    let facts = [
        origin(&race.stage, campaign).filter(|_| state.tick == 0),
        seat.is_practice().then(|| t!(hud_practice)),
        (seat.is_local() && (race.speed < 100 || seat.was_slowed())).then(|| t!(hud_slowed)),
        (!race.swarm.is_empty()).then(|| t!(hud_swarm, runs = race.swarm.len())),
        (gates > 0).then(|| t!(hud_gates, done = state.gates_passed, all = gates)),
        (beacons > 0).then(|| t!(hud_beacons, done = state.beacons_lit, all = beacons)),
        (weak_points > 0).then(|| t!(hud_weak_points, done = state.weak_points_destroyed, all = weak_points)),
    ];
    let count = (all_coins > 0).then(|| {
        fact(t!(hud_coins, done = state.coins, all = all_coins)).behind(move |canvas, rect, _| {
            for &(from, age) in coins {
                icons::flying_coin(canvas, from, rect.right(APART + 24.0), age / COIN_FLIGHT);
            }
        })
    });
    let write = if race.stage.place.is_some() { label } else { name };
    let facts = facts.into_iter().flatten().map(fact).chain(count);
    // It makes way for the race once that has started.
    if state.tick == 0 {
        let name = write(wording::level_name(&race.stage), TITLE).pad_sides(0.0, 4.0, PADDING, 0.0);
        column([name, row(facts).wraps()])
    } else {
        let name = write(wording::level_name(&race.stage), TITLE.sized(16.0)).max_width(260.0);
        row([name.pad_sides(0.0, 0.0, APART, 0.0)]).with(facts).wraps()
    }
}

/// Where the level comes from, if the game made it.
fn origin(stage: &Stage, campaign: &Campaign) -> Option<Text> {
    match stage.origin {
        Origin::Campaign => stage.place.map(|place| {
            t!(hud_place, sector = wording::sector(campaign, place.sector).upper(), number = place.level + 1)
        }),
        Origin::Daily(day) => Some(t!(hud_daily, date = Text::verbatim(day.to_string()))),
        Origin::Random => {
            let (name, seed) = stage.id.split_once('-')?;
            let difficulty =
                Difficulty::ALL.into_iter().find(|each| each.name().eq_ignore_ascii_case(name))?;
            Some(t!(
                hud_random,
                difficulty = wording::difficulty(difficulty).upper(),
                seed = Text::verbatim(seed)
            ))
        }
        Origin::File | Origin::Published => None,
    }
}
