//! The speed, the tank, the suit and the map.

use std::f32::consts::PI;

use glam::{Vec2, vec2};
use race::SeatView;
use ui::{
    Node, Text,
    layout::{column, label, picture, row},
    locale::Number,
    paint::{Canvas, Colour, Rect},
};

use crate::{
    view::map,
    widgets::{
        icons,
        theme::{self, ACCENT, CAPTION, CAUTION, DANGER, EDGE, FLAME, PANEL, SAFE, SPACE, TEXT, TITLE},
    },
};

/// The speed at the end of the dial.
const DIAL_SPEED: f32 = 120.0;
const DIAL: Vec2 = vec2(104.0, 96.0);
const BAR: Vec2 = vec2(146.0, 9.0);
const PADDING: f32 = 14.0;

/// It has room for its longest words, so that it keeps its size as they come and go.
pub(super) fn width(canvas: &mut Canvas) -> f32 {
    // A label can shrink to this size and still be read at a glance.
    DIAL.x + BAR.x.max(canvas.text_width(t!(hud_boost_skimming), CAPTION.sized(12.0))) + PADDING
}

fn on_plate<C>(node: Node<'_, C>) -> Node<'_, C> {
    node.behind(|canvas, rect, _| {
        let (opacity, edge) = if canvas.high_contrast { (1.0, TEXT) } else { (0.85, EDGE.fade(0.7)) };
        canvas.fill(rect, 12.0, PANEL.fade(opacity));
        canvas.outline(rect, 12.0, 1.0, edge);
    })
}

pub(super) fn node<'a, C>(seat: SeatView<'a>) -> Node<'a, C> {
    let (rules, pilot) = (&seat.course().rules, &seat.state().pilot);
    let boost = f32::from(pilot.boost) / f32::from(rules.tank);
    let suit = f32::from(pilot.suit) / f32::from(rules.suit);
    let (tank, fuel) =
        if pilot.skimming.is_some() { (t!(hud_boost_skimming), CAUTION) } else { (t!(hud_boost), FLAME) };
    let bars = column([
        gauge(tank, boost, fuel),
        gauge(t!(hud_suit), suit, if suit < 0.35 { DANGER } else { ACCENT }),
    ]);
    let dial = picture(move |canvas, rect| draw_dial(canvas, rect.centre() + Vec2::Y * 3.0, seat));
    on_plate(row([dial.size(DIAL.x, DIAL.y), bars.gap(9.0).share(1.0)]).pad_sides(0.0, 0.0, PADDING, 0.0))
}

fn gauge<'a, C>(name: Text, share: f32, colour: Colour) -> Node<'a, C> {
    column([label(name, CAPTION), ui::widgets::bar(share, colour).height(BAR.y)]).gap(2.0)
}

fn draw_dial(canvas: &mut Canvas, centre: Vec2, seat: SeatView) {
    let state = seat.state();
    let speed = if state.finish_time().is_some() { 0.0 } else { state.pilot.velocity.length() as f32 };
    let (limit, start) = (seat.course().rules.landing_speed as f32, 0.75 * PI);
    // The landing speeds get a quarter of the sweep, as they need the finest reading.
    let sweep = |speed: f32| {
        let beyond = ((speed - limit) / (DIAL_SPEED - limit)).clamp(0.0, 1.0);
        1.5 * PI * (0.25 * (speed / limit).min(1.0) + 0.75 * beyond)
    };
    let too_fast = seat.instruments.outlook.map_or(ACCENT, icons::outlook_colour);
    canvas.arc(centre, 35.0, (start, sweep(DIAL_SPEED)), 6.0, EDGE);
    canvas.arc(centre, 35.0, (start, sweep(limit)), 6.0, EDGE.mix(SAFE, 0.3));
    canvas.arc(centre, 35.0, (start, sweep(speed)), 6.0, if speed <= limit { SAFE } else { too_fast });
    let notch = Vec2::from_angle(start + sweep(limit));
    canvas.line(centre + notch * 30.0, centre + notch * 40.0, 2.0, TEXT);
    canvas.text(Text::number(Number::decimal(speed, 0)), centre - vec2(1.0, 2.0), TITLE.centred());
    canvas.text(t!(hud_speed_unit), centre + Vec2::Y * 22.0, CAPTION.centred());
}

pub(super) fn minimap<'a, C>(seat: SeatView<'a>) -> Node<'a, C> {
    on_plate(column([]).size(176.0, 112.0)).behind(move |canvas, rect, _| draw_minimap(canvas, rect, seat))
}

fn draw_minimap(canvas: &mut Canvas, rect: Rect, seat: SeatView) {
    let (course, state) = (seat.course(), seat.state());
    let lens = map::fit(map::extent(course).with(state.pilot.at, 0.0), rect.grown(-4.0));
    if let Some(rival) = seat.rivals().next() {
        map::draw_line(canvas, &lens, rival.trace(course).parts(), theme::role_colour(rival.role).fade(0.45));
    }
    map::draw(canvas, &lens, course, state, seat.race.stage.sector());
    for ghost in seat.others() {
        canvas.disc(map::pinned(&lens, ghost.state().pilot.at), 2.2, theme::role_colour(ghost.role()));
    }
    canvas.disc(map::pinned(&lens, state.pilot.at), 4.2, SPACE);
    canvas.disc(map::pinned(&lens, state.pilot.at), 3.0, Colour::WHITE);
}
