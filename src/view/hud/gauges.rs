//! The speed, the tank, the suit and the map.

use glam::{Vec2, vec2};
use race::SeatView;
use ui::{
    Node, Text,
    layout::{column, picture, row},
    locale::Number,
    paint::{Canvas, Colour, Rect, ease},
};

use super::{Backing, SMALL_PRINT};
use crate::{
    settings::Dashboard,
    view::map,
    widgets::theme::{self, ACCENT, CAUTION, DANGER, FLAME, HEADLINE, SAFE, SPACE, TEXT},
};

pub(super) const SIZE: Vec2 = vec2(280.0, 64.0);
const SPEED_WIDTH: f32 = 128.0;
const BAR_HEIGHT: f32 = 10.0;
const BOLT: [Vec2; 6] =
    [vec2(3.0, -8.0), vec2(1.5, -1.5), vec2(5.5, -1.5), vec2(-3.0, 8.0), vec2(-1.5, 1.5), vec2(-5.5, 1.5)];
const SHIELD: [Vec2; 6] =
    [vec2(0.0, -7.0), vec2(5.5, -5.0), vec2(5.0, 2.5), vec2(0.0, 7.0), vec2(-5.0, 2.5), vec2(-5.5, -5.0)];

pub(super) fn node<'a, C>(seat: SeatView<'a>, dashboard: Dashboard, backing: Backing<'a>) -> Node<'a, C> {
    let speed = picture(move |canvas, rect| draw_speed(canvas, rect, seat)).size(SPEED_WIDTH, SIZE.y);
    let bars = picture(move |canvas, rect| draw_bars(canvas, rect, seat)).size(SIZE.x - SPEED_WIDTH, SIZE.y);
    row([backing.under(row([speed.when(dashboard.speed), bars.when(dashboard.bars)]), 0.0)])
}

/// Green means slow enough to land.
fn draw_speed(canvas: &mut Canvas, rect: Rect, seat: SeatView) {
    let (state, rules) = (seat.state(), &seat.course().rules);
    let speed = if state.finish_time().is_some() { 0.0 } else { state.pilot.velocity.length() };
    let can_land = speed <= rules.landing_speed && state.pilot.footing.is_none() && state.tick > 0;
    let heat = ease(-22.0, 8.0, (speed - rules.soft_limit) as f32);
    let (end, colour) = (rect.left(86.0), if can_land { SAFE } else { TEXT.mix(ACCENT, heat * 0.7) });
    if heat > 0.0 {
        canvas.glow(end - Vec2::X * 36.0, 70.0, ACCENT.light(0.5 * heat));
    }
    let digits = canvas.text(Text::number(Number::decimal(speed, 0)), end, HEADLINE.coloured(colour).right());
    if can_land {
        canvas.line(vec2(digits.min.x, digits.max.y + 7.0), digits.max + Vec2::Y * 7.0, 3.0, SAFE);
    }
    canvas.text(t!(hud_speed_unit), end + vec2(6.0, 11.0), SMALL_PRINT);
}

fn draw_bars(canvas: &mut Canvas, rect: Rect, seat: SeatView) {
    let (rules, state) = (&seat.course().rules, seat.state());
    let boost = f32::from(state.pilot.boost) / f32::from(rules.tank);
    let suit = f32::from(state.pilot.suit) / f32::from(rules.suit);
    let is_skimming = state.pilot.skimming.is_some();
    let place = |y: f32| Rect::new(rect.min.x + 26.0, rect.centre().y + y, rect.size().x - 36.0, BAR_HEIGHT);
    let (upper, lower) = (place(-13.0), place(4.0));
    if is_skimming {
        canvas.beam([upper.left(0.0), upper.right(0.0)].map(|at| (at, 44.0, CAUTION.light(0.7))));
    }
    draw_bar(canvas, upper, &BOLT, boost, if is_skimming { CAUTION } else { FLAME });
    draw_bar(canvas, lower, &SHIELD, suit, if suit < 0.35 { DANGER } else { ACCENT });
    // They are named on the start line, where there is time to read.
    if state.tick == 0 {
        canvas.text(t!(hud_boost), upper.min - Vec2::Y * 9.0, SMALL_PRINT);
        canvas.text(t!(hud_suit), lower.left(0.0) + Vec2::Y * 14.0, SMALL_PRINT);
    } else if is_skimming {
        canvas.text(t!(hud_skimming), upper.min - Vec2::Y * 9.0, SMALL_PRINT.coloured(CAUTION));
    }
}

fn draw_bar(canvas: &mut Canvas, rect: Rect, emblem: &[Vec2; 6], share: f32, colour: Colour) {
    let centre = rect.left(-12.0);
    canvas.polygon(centre, &emblem.map(|corner| centre + corner), colour);
    canvas.bar(rect, share, colour);
}

pub(super) fn minimap<'a, C>(seat: SeatView<'a>, backing: Backing<'a>) -> Node<'a, C> {
    backing
        .under(column([]).size(164.0, 92.0), 0.66)
        .behind(move |canvas, rect, _| draw_minimap(canvas, rect, seat))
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
