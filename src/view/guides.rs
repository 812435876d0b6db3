//! The instruments that are drawn in the world: the dotted path, the velocity indicator, the
//! warning, and arrows to what is out of view.

use autopilot::{assist::Brake, warning::Remedy};
use glam::{DVec2, Vec2};
use race::{Instruments, Mistake, SeatView, TargetKind, Warning, is_jump};
use sim::{DT, Pilot};
use ui::{
    Text,
    locale::Number,
    paint::{Canvas, Colour, Font, Pen, Rect},
};

use super::{
    camera::Lens,
    figure_reach,
    hud::Covered,
    on_screen,
    signs::{Sign, Signs, Style},
};
use crate::{
    controls::Action,
    settings::Dashboard,
    widgets::{
        icons,
        theme::{self, ACCENT, CAPTION, CAUTION, DANGER, SAFE, SPACE, TEXT},
    },
};

const WARNING: Pen = Pen::new(Font::Title, 18.0, TEXT);
const DOT_SPACING: f32 = 17.0;

fn verdict_colour(instruments: &Instruments) -> Colour {
    instruments.outlook.map_or(TEXT, icons::outlook_colour)
}

pub(super) fn draw_path(canvas: &mut Canvas, lens: &Lens, instruments: &Instruments) {
    let path = &instruments.path;
    let mut to_next = figure_reach(lens) + 2.0 * DOT_SPACING;
    for (index, side) in path.windows(2).enumerate().filter(|(_, side)| !is_jump(side[0], side[1])) {
        let (from, to) = (lens.point(side[0]), lens.point(side[1]));
        while to_next < from.distance(to) {
            let at = from.lerp(to, to_next / from.distance(to));
            let along = index as f32 / path.len() as f32;
            let opacity = if instruments.outlook.is_some() { 1.0 } else { (1.0 - along * along) * 0.8 };
            canvas.faded(opacity, |canvas| draw_dot(canvas, at, verdict_colour(instruments)));
            to_next += DOT_SPACING;
        }
        to_next -= from.distance(to);
    }
}

pub(super) fn draw_dot(canvas: &mut Canvas, at: Vec2, colour: Colour) {
    let (radius, rim) = if canvas.high_contrast { (3.2, 1.0) } else { (2.4, 0.8) };
    canvas.disc(at, radius + 0.5 + rim, SPACE.fade(rim));
    canvas.disc(at, radius, colour);
}

pub(super) fn draw_pointers(
    canvas: &mut Canvas,
    lens: &Lens,
    seat: SeatView,
    dashboard: Dashboard,
    covered: &Covered,
    signs: &mut Signs,
) {
    let (pilot, instruments) = (&seat.pilot(), &seat.instruments);
    let at = lens.point(pilot.at);
    let warning = instruments.warning.filter(|_| dashboard.warnings);
    signs.wanted.extend(warning.map(|warning| warning_sign(lens, seat, pilot, warning)));
    if dashboard.arrows {
        for ghost in seat.others().take(2).filter(|ghost| !lens.sees(ghost.state().pilot.at, 0.0)) {
            let (tip, direction) = at_edge(lens, covered, at, ghost.state().pilot.at);
            canvas.arrowhead(
                tip + direction * 18.0,
                direction,
                7.0,
                theme::role_colour(ghost.role()).fade(0.85),
            );
        }
        draw_target_arrow(canvas, lens, covered, seat, pilot, signs);
    }
    if dashboard.path {
        draw_contact(canvas, lens, instruments, at, signs);
    }
    if dashboard.velocity && pilot.footing.is_none() && pilot.velocity.length() > 3.0 {
        let way = on_screen(pilot.velocity).normalize();
        draw_velocity(canvas, at + way * (figure_reach(lens) + 18.0), way, verdict_colour(instruments));
    }
}

/// Which way the pilot is going, whichever way they face.
pub(super) fn draw_velocity(canvas: &mut Canvas, tip: Vec2, way: Vec2, colour: Colour) {
    // Its pale rim shows whatever colour it has, and whatever is behind it.
    for (size, colour) in [(9.5, SPACE.fade(0.6)), (7.5, TEXT.fade(0.8)), (4.8, colour)] {
        canvas.arrowhead(tip, way, size, colour);
    }
}

/// An arc on the side of the pilot that the stick or the mouse is pointing to.
pub(super) fn draw_aim(canvas: &mut Canvas, lens: &Lens, pilot: &Pilot, aim: DVec2) {
    let (at, way, reach) = (lens.point(pilot.at), on_screen(aim), figure_reach(lens) + 32.0);
    canvas.arc(at, reach, (way.to_angle() - 0.26, 0.52), 2.5, ACCENT.fade(0.85));
    canvas.line(at + way * reach, at + way * (reach + 7.0), 2.5, ACCENT);
}

/// The marker at the end of the path, held at the window's edge while the contact is beyond it.
fn draw_contact(canvas: &mut Canvas, lens: &Lens, instruments: &Instruments, pilot: Vec2, signs: &mut Signs) {
    let Some(outlook) = instruments.outlook else { return };
    let frame = lens.view.grown(-20.0);
    let points = instruments.path.iter().map(|&point| lens.point(point));
    let Some(end) = points.take_while(|&point| frame.contains(point)).last() else { return };
    // It would hide the pilot's feet just as they touch.
    canvas.faded((end.distance(pilot) - 14.0) / 20.0, |canvas| icons::outlook(canvas, outlook, end, 10.0));
    signs.keep_clear_of(end, 12.0);
}

fn warning_sign(lens: &Lens, seat: SeatView, pilot: &Pilot, warning: Warning) -> Sign {
    let state = seat.state();
    let (key, text) = match warning {
        Warning::Danger(Remedy::Brake(Brake::Turn)) => (Some(Action::Upright), t!(warning_turn)),
        Warning::Danger(Remedy::Brake(Brake::Burn)) => (Some(Action::Thrust), t!(warning_burn)),
        Warning::Danger(Remedy::Boost) => (Some(Action::Boost), t!(warning_boost)),
        Warning::Danger(Remedy::Upright) => (Some(Action::Upright), t!(warning_upright)),
        Warning::Danger(Remedy::Swerve) => (None, t!(warning_swerve)),
        Warning::Mistake(Mistake::OffCourse) => {
            let left = f64::from(seat.course().rules.astray_ticks - state.astray) * DT;
            (None, t!(warning_off_course, seconds = Number::decimal(left, 1)))
        }
        Warning::Mistake(Mistake::MissedGate) => {
            (None, t!(warning_missed_gate, number = state.gates_passed + 1))
        }
        Warning::Mistake(Mistake::GoalLocked) => (None, t!(warning_goal_locked)),
    };
    // On the side that the pilot is leaving, so that it never covers the path.
    let side = if pilot.velocity.y > 0.25 * pilot.velocity.x.abs() { Vec2::Y } else { Vec2::NEG_Y };
    let pen = WARNING.coloured(if matches!(warning, Warning::Danger(_)) { DANGER } else { CAUTION });
    let offset = side * (figure_reach(lens) + 14.0);
    Sign { style: Style::Alert(key), ..Sign::beside(lens.point(pilot.at), offset, text, pen) }
}

fn draw_target_arrow(
    canvas: &mut Canvas,
    lens: &Lens,
    covered: &Covered,
    seat: SeatView,
    pilot: &Pilot,
    signs: &mut Signs,
) {
    let target = seat.instruments.target;
    let nearest = target.at
        + (pilot.at - target.at).clamp_length_max(if target.is_landing() {
            target.radius * 0.9
        } else {
            (target.radius - 20.0).max(0.0)
        });
    let nearest = lens.point(nearest);
    if lens.view.grown(-24.0).contains(nearest) && !covered.iter().any(|panel| panel.contains(nearest)) {
        return;
    }
    let (name, colour) = match target.kind {
        TargetKind::Gate => (t!(world_gate, number = seat.state().gates_passed + 1), ACCENT),
        TargetKind::Beacon => (t!(world_beacon), CAUTION),
        TargetKind::WeakPoint => (t!(world_ram), CAUTION),
        TargetKind::Wormhole => (t!(world_wormhole), TEXT),
        TargetKind::Goal => (t!(world_goal), SAFE),
    };
    let (tip, direction) = at_edge(lens, covered, lens.point(pilot.at), target.at);
    canvas.glow(tip, 40.0, colour.light(0.5));
    canvas.arrowhead(tip, direction, 15.0, colour);
    let distance = t!(world_distance, metres = Number::decimal(target.distance(pilot.at), 0));
    let words = Text::joined([name, distance], "  ");
    signs.keep_clear_of(tip, 12.0);
    signs.wanted.push(Sign::beside(tip, -direction * 20.0, words, CAPTION.coloured(colour)));
}

/// Where the line from the pilot to something leaves the window or meets a panel, and its direction.
fn at_edge(lens: &Lens, covered: &Covered, pilot: Vec2, world: DVec2) -> (Vec2, Vec2) {
    let direction = (lens.point(world) - pilot).try_normalize().unwrap_or(Vec2::X);
    let crossings = |rect: Rect| {
        let (a, b) = ((rect.min - pilot) / direction, (rect.max - pilot) / direction);
        (a.min(b).max_element(), a.max(b).min_element())
    };
    let panels = covered.map(|panel| crossings(panel.grown(22.0)));
    let hits =
        panels.into_iter().filter(|&(enter, leave)| enter > 0.0 && enter < leave).map(|(enter, _)| enter);
    (pilot + direction * hits.fold(crossings(lens.view.grown(-36.0)).1, f32::min), direction)
}
