//! The instruments around the edge of the window.

use std::f32::consts::PI;

use glam::{Vec2, vec2};
use race::{Mistake, SeatView, campaign::Origin};
use sim::DT;
use ui::paint::Colour;

use super::{Scene, map};
use crate::{
    lessons::Tutor,
    paint::{Canvas, Rect},
    widgets::{
        Purse, icons, prompts,
        theme::{
            self, ACCENT, CAPTION, CAUTION, DANGER, EDGE, FLAME, HEADLINE, PANEL, SAFE, SPACE, STRONG, TEXT,
            TITLE,
        },
        widgets,
    },
};

const SPLIT_SHOWN_MS: i32 = 2200;
/// The speed at the end of the dial.
const DIAL_SPEED: f32 = 120.0;

pub fn pause_button(view: Rect) -> Rect {
    Rect::new(Purse::rect(view).min.x - 48.0, 24.0, 40.0, 40.0)
}

/// Between the gauges and the map.
pub fn hint_strip(view: Rect) -> Rect {
    Rect::around(
        vec2(view.centre().x + 44.0, view.max.y - 48.0),
        vec2((view.size().x - 504.0).min(760.0), 48.0),
    )
}

/// The parts of the window that the instruments cover: title, clock, purse, hint, gauges
/// and map.
pub fn panels(view: Rect) -> [Rect; 6] {
    [
        Rect::new(24.0, 16.0, 260.0, 60.0),
        Rect::new(view.centre().x - 130.0, 16.0, 260.0, 128.0),
        Rect { max: Purse::rect(view).max, ..pause_button(view) },
        hint_strip(view),
        Rect::new(24.0, view.max.y - 120.0, 264.0, 96.0),
        Rect::new(view.max.x - 200.0, view.max.y - 136.0, 176.0, 112.0),
    ]
}

/// `sector` is the name of the level's sector, if it is of the campaign.
pub fn draw(
    canvas: &mut Canvas,
    seat: SeatView,
    scene: &Scene,
    sector: Option<&str>,
    has_pause_button: bool,
) {
    let pilot = scene.lens().point(seat.state().pilot.at);
    let [title, clock, _, _, gauges, minimap] = panels(canvas.view());
    let counter = draw_title(canvas, title, seat, sector);
    scene.effects.taken.iter().for_each(|&(from, age)| icons::flying_coin(canvas, from, counter, age / 0.45));
    // Flying straight down at speed puts the pilot under the clock.
    let clear = pilot.distance(pilot.clamp(clock.min, clock.max));
    canvas.faded(0.25 + clear / 40.0, |canvas| draw_clock(canvas, clock, seat));
    draw_gauges(canvas, gauges, seat);
    draw_minimap(canvas, minimap, seat);

    if !seat.is_local() {
        return;
    }
    if has_pause_button {
        let pause = pause_button(canvas.view()).centre();
        canvas.disc(pause, 20.0, PANEL.fade(0.92));
        [-4.0, 4.0]
            .into_iter()
            .for_each(|x| canvas.line(pause + vec2(x, -6.0), pause + vec2(x, 6.0), 3.5, theme::QUIET));
    }

    let (course, state) = (seat.course(), seat.state());
    let warning = match seat.instruments.mistake {
        None => return,
        Some(Mistake::OffCourse) => format!(
            "OFF COURSE: follow the arrow back  {:.1}",
            f64::from(course.rules.astray_ticks - state.astray) * DT
        ),
        Some(Mistake::MissedGate) => {
            format!("MISSED GATE {}: go back, or retry", state.gates_passed + 1)
        }
        Some(Mistake::GoalLocked) => "THE GOAL IS STILL LOCKED: follow the arrow".into(),
    };
    widgets::pill(canvas, vec2(clock.centre().x, 176.0), &warning, STRONG.coloured(DANGER));
}

/// Gives the place of the count of coins.
fn draw_title(canvas: &mut Canvas, rect: Rect, seat: SeatView, sector: Option<&str>) -> Vec2 {
    let (course, state) = (seat.course(), seat.state());
    let race = seat.race;
    let count = |name: &str, done: u16, all: usize| (all > 0).then(|| format!("{name} {done} / {all}"));
    let place = race
        .stage
        .place
        .zip(sector)
        .map(|(place, sector)| format!("{} {}", sector.to_uppercase(), place.level + 1));
    let place = place.or(match race.stage.origin {
        Origin::Random => Some(race.stage.id.replacen('-', ", SEED ", 1).to_uppercase()),
        Origin::Daily(_) => Some(race.stage.id.replacen('-', " ", 1).to_uppercase()),
        _ => None,
    });
    let facts = [
        place,
        seat.is_practice().then(|| "PRACTICE".into()),
        (seat.is_local() && (race.speed < 100 || seat.was_slowed())).then(|| "SLOWED".into()),
        (!race.swarm.is_empty()).then(|| format!("SWARM OF {}", theme::grouped(race.swarm.len() as i64))),
        count("GATES", state.gates_passed, course.gates.len()),
        count("BEACONS", state.beacons_lit, course.beacons.len()),
        count("WEAK POINTS", state.weak_points_destroyed, course.weak_points.len()),
        count("COINS", state.coins, course.level.coins.len()),
    ];
    // The facts take as many lines as they need to stay clear of the clock.
    let (room, mut lines) = (canvas.view().centre().x - 160.0, Vec::<String>::new());
    for fact in facts.into_iter().flatten() {
        match lines.last_mut().filter(|line| canvas.text_width(&format!("{line}  ·  {fact}"), CAPTION) < room)
        {
            Some(line) => *line += &format!("  ·  {fact}"),
            None => lines.push(fact),
        }
    }
    let pen = canvas.fitted(&course.level.name, TITLE, room);
    let width = lines
        .iter()
        .map(|line| canvas.text_width(line, CAPTION))
        .fold(0.0, f32::max)
        .max(canvas.text_width(&course.level.name, pen));
    draw_glass(
        canvas,
        Rect::new(rect.min.x - 4.0, rect.min.y + 2.0, width + 24.0, 42.0 + 20.0 * lines.len() as f32),
    );
    let name = canvas.text(&course.level.name, rect.min + vec2(8.0, 23.0), pen);
    let lines = (0u8..)
        .zip(&lines)
        .map(|(row, line)| canvas.text(line, rect.min + vec2(8.0, 50.0 + 20.0 * f32::from(row)), CAPTION));
    lines.fold(name, |_, line| line).right(24.0)
}

/// Keeps text readable over a bright planet.
fn draw_glass(canvas: &mut Canvas, rect: Rect) {
    canvas.fill(rect, 14.0, SPACE.fade(if canvas.high_contrast { 1.0 } else { 0.8 }));
}

fn draw_clock(canvas: &mut Canvas, rect: Rect, seat: SeatView) {
    let now = seat.state().time();
    let row = |y: f32| vec2(rect.centre().x, rect.min.y + y);
    let listed = if seat.state().tick == 0 { seat.rivals().count().min(2) as f32 } else { 0.0 };
    draw_glass(canvas, Rect::new(rect.centre().x - 104.0, rect.min.y + 2.0, 208.0, 56.0 + 25.0 * listed));
    canvas.text(&now.to_string(), row(30.0), HEADLINE.centred());

    if let Some(seconds) = seat.instruments.gap {
        // Between checkpoints the gap is an estimate, and its last digit would only flicker.
        let estimate = seat.state().end.is_none();
        let (mut text, colour) =
            theme::gap(
                if estimate { (seconds * 100.0).round() * 10.0 } else { (seconds * 1000.0).round() } as i32
            );
        text.truncate(text.len() - usize::from(estimate));
        widgets::pill(canvas, row(76.0), &text, STRONG.coloured(colour));
    } else if seat.state().tick == 0 {
        for (index, rival) in seat.rivals().take(2).enumerate() {
            let pen = STRONG.sized(16.0).coloured(theme::role_colour(rival.role)).centred();
            canvas.floating_text(
                &format!("{}  {}", rival.name, rival.time),
                row(70.0 + 22.0 * index as f32),
                pen,
            );
        }
    }

    if let Some(split) = seat.instruments.splits.last().filter(|_| seat.state().end.is_none()) {
        canvas.faded((SPLIT_SHOWN_MS - now.behind(split.time)) as f32 / 300.0, |canvas| {
            let text = format!("SPLIT {}   {}", seat.instruments.splits.len(), split.time);
            let pen = STRONG.sized(16.0);
            let (gap, colour) =
                split.rival.map(|rival| theme::gap(split.time.behind(rival))).unwrap_or_default();
            let aside = if gap.is_empty() { 0.0 } else { canvas.text_width(&gap, pen) + 12.0 };
            let half = Vec2::X * (canvas.text_width(&text, pen) + aside) * 0.5;
            canvas.fill(Rect::around(row(108.0), 2.0 * half + vec2(20.0, 24.0)), 12.0, SPACE.fade(0.72));
            canvas.text(&text, row(108.0) - half, pen);
            canvas.text(&gap, row(108.0) + half, pen.coloured(colour).right());
        });
    }
}

fn draw_plate(canvas: &mut Canvas, rect: Rect) {
    let (opacity, edge) = if canvas.high_contrast { (1.0, TEXT) } else { (0.85, EDGE.fade(0.7)) };
    canvas.fill(rect, 12.0, PANEL.fade(opacity));
    canvas.outline(rect, 12.0, 1.0, edge);
}

fn draw_gauges(canvas: &mut Canvas, rect: Rect, seat: SeatView) {
    let (rules, state) = (&seat.course().rules, seat.state());
    draw_plate(canvas, rect);

    // The dial gives the landing speeds a quarter of its sweep, as they need the finest reading.
    let speed = if state.finish_time().is_some() { 0.0 } else { state.pilot.velocity.length() as f32 };
    let limit = rules.landing_speed as f32;
    let sweep = |speed: f32| {
        1.5 * PI
            * (0.25 * (speed / limit).min(1.0)
                + 0.75 * ((speed - limit) / (DIAL_SPEED - limit)).clamp(0.0, 1.0))
    };
    let (dial, start) = (rect.left(52.0) + Vec2::Y * 3.0, 0.75 * PI);
    let beyond = match seat.instruments.outlook {
        Some(outlook) => icons::outlook_colour(outlook),
        None => ACCENT,
    };
    canvas.arc(dial, 35.0, (start, sweep(DIAL_SPEED)), 6.0, EDGE);
    canvas.arc(dial, 35.0, (start, sweep(limit)), 6.0, EDGE.mix(SAFE, 0.3));
    canvas.arc(dial, 35.0, (start, sweep(speed)), 6.0, if speed <= limit { SAFE } else { beyond });
    let notch = Vec2::from_angle(start + sweep(limit));
    canvas.line(dial + notch * 30.0, dial + notch * 40.0, 2.0, TEXT);

    let boost = f32::from(state.pilot.boost) / f32::from(rules.tank);
    let suit = f32::from(state.pilot.suit) / f32::from(rules.suit);
    let refilling = state.pilot.skimming.is_some();
    let bars = [
        (
            if refilling { "BOOST  +  SKIMMING" } else { "BOOST" },
            boost,
            if refilling { CAUTION } else { FLAME },
        ),
        ("SUIT", suit, if suit < 0.35 { DANGER } else { ACCENT }),
    ];
    let top = |row: usize| rect.min + vec2(104.0, 22.0 + 38.0 * row as f32);
    for (row, &(_, share, colour)) in bars.iter().enumerate() {
        widgets::bar(canvas, Rect::new(top(row).x, top(row).y + 11.0, 144.0, 9.0), share, colour);
    }
    for (row, (name, ..)) in bars.into_iter().enumerate() {
        canvas.text(name, top(row), CAPTION);
    }
    canvas.text(&format!("{speed:.0}"), dial - vec2(1.0, 2.0), TITLE.centred());
    canvas.text("m/s", dial + Vec2::Y * 22.0, CAPTION.centred());
}

fn draw_minimap(canvas: &mut Canvas, rect: Rect, seat: SeatView) {
    let (course, state) = (seat.course(), seat.state());
    draw_plate(canvas, rect);
    let lens = map::fit(map::extent(course).with(state.pilot.at, 0.0), rect.grown(-4.0));
    if let Some(rival) = seat.rivals().next() {
        map::draw_line(canvas, &lens, rival.trace(course).parts(), theme::role_colour(rival.role).fade(0.45));
    }
    map::draw(canvas, &lens, course, state);
    for ghost in seat.others() {
        canvas.disc(map::pinned(&lens, ghost.state().pilot.at), 2.2, theme::role_colour(ghost.role()));
    }
    canvas.disc(map::pinned(&lens, state.pilot.at), 4.2, SPACE);
    canvas.disc(map::pinned(&lens, state.pilot.at), 3.0, Colour::WHITE);
}

/// The tutor's hint, between the gauges and the map.
pub fn draw_hint(canvas: &mut Canvas, tutor: &Tutor) {
    let Some(hint) = tutor.hint else { return };
    let strip = hint_strip(canvas.view());
    let room = strip.size().x - 28.0 - prompts::width(canvas, hint.keys, "", STRONG);
    let pen = canvas.fitted(hint.text, STRONG, room);
    let width = prompts::width(canvas, hint.keys, hint.text, pen) + 28.0;
    let rect = Rect::around(strip.centre(), vec2(width, 48.0));
    canvas.faded(0.4 + tutor.age * 5.0, |canvas| {
        canvas.fill(rect, 12.0, PANEL.fade(0.92));
        canvas.outline(rect, 12.0, 1.5, ACCENT.fade(0.7));
        prompts::draw(canvas, rect.centre(), hint.keys, hint.text, pen.centred());
    });
}
