//! The instruments that are drawn in the world: the dotted path, the velocity indicator, the cue
//! to brake, and arrows to what is out of view.

use autopilot::assist::Brake;
use glam::{DVec2, Vec2, vec2};
use race::{Instruments, Outlook, SeatView, TargetKind, is_jump};
use sim::{Cause, DT, Pilot};
use ui::{
    layout::row,
    locale::Number,
    paint::{Canvas, Colour, Font, Pen, Rect},
};

use super::{camera::Lens, hud::Covered, on_screen};
use crate::{
    controls::Action,
    widgets::{
        icons, prompts,
        theme::{self, ACCENT, CAPTION, CAUTION, DANGER, PANEL, SAFE, SPACE, TEXT},
    },
    wording,
};

const WARNING: Pen = Pen::new(Font::Title, 16.0, TEXT).centred();
const DOT_SPACING: f32 = 17.0;

fn verdict_colour(instruments: &Instruments) -> Colour {
    instruments.outlook.map_or(TEXT, icons::outlook_colour)
}

pub(super) fn draw_path(canvas: &mut Canvas, lens: &Lens, instruments: &Instruments) {
    let path = &instruments.path;
    let mut to_next = 2.0 * DOT_SPACING;
    for (index, side) in path.windows(2).enumerate().filter(|(_, side)| !is_jump(side[0], side[1])) {
        let (from, to) = (lens.point(side[0]), lens.point(side[1]));
        while to_next < from.distance(to) {
            let at = from.lerp(to, to_next / from.distance(to));
            let along = index as f32 / path.len() as f32;
            let opacity = if instruments.outlook.is_some() { 1.0 } else { (1.0 - along * along) * 0.8 };
            let (radius, rim) = if canvas.high_contrast { (3.2, 1.0) } else { (2.2, 0.5) };
            canvas.disc(at, radius + 0.5 + rim, SPACE.fade(rim * opacity));
            canvas.disc(at, radius, verdict_colour(instruments).fade(opacity));
            to_next += DOT_SPACING;
        }
        to_next -= from.distance(to);
    }
}

pub(super) fn draw_pointers(
    canvas: &mut Canvas,
    lens: &Lens,
    seat: SeatView,
    pilot: &Pilot,
    covered: &Covered,
    clock: f32,
) {
    let (at, instruments) = (lens.point(pilot.at), &seat.instruments);
    for ghost in seat.others().take(2).filter(|ghost| !lens.sees(ghost.state().pilot.at, 0.0)) {
        let (tip, direction) = at_edge(lens, covered, at, ghost.state().pilot.at);
        canvas.arrowhead(tip + direction * 18.0, direction, 7.0, theme::role_colour(ghost.role()).fade(0.85));
    }
    draw_target_arrow(canvas, lens, covered, seat, pilot);
    draw_contact(canvas, lens, covered, instruments, at);

    if pilot.footing.is_none() && pilot.velocity.length() > 3.0 {
        // The velocity indicator: which way the pilot is going, whichever way they face.
        let way = on_screen(pilot.velocity).normalize();
        let tip = at + way * (lens.length(2.8) + 22.0);
        // Its pale rim shows whatever colour it has, and whatever is behind it.
        for (size, colour) in
            [(9.5, SPACE.fade(0.6)), (7.5, TEXT.fade(0.8)), (4.8, verdict_colour(instruments))]
        {
            canvas.arrowhead(tip, way, size, colour);
        }
    }
    if let Some(brake) = instruments.brake {
        draw_brake_cue(canvas, lens, brake, pilot, clock);
    }
}

/// An arc on the side of the pilot that the stick or the mouse is pointing to.
pub(super) fn draw_aim(canvas: &mut Canvas, lens: &Lens, pilot: &Pilot, aim: DVec2) {
    let (at, way, reach) = (lens.point(pilot.at), on_screen(aim), lens.length(2.8) + 40.0);
    canvas.arc(at, reach, (way.to_angle() - 0.26, 0.52), 2.5, ACCENT.fade(0.85));
    canvas.line(at + way * reach, at + way * (reach + 7.0), 2.5, ACCENT);
}

/// The marker at the end of the path, held at the window's edge while the contact is beyond it.
fn draw_contact(canvas: &mut Canvas, lens: &Lens, covered: &Covered, instruments: &Instruments, pilot: Vec2) {
    let Some(outlook) = instruments.outlook else { return };
    let frame = lens.view.grown(-20.0);
    let points = instruments.path.iter().map(|&point| lens.point(point));
    let Some(end) = points.take_while(|&point| frame.contains(point)).last() else { return };
    // It would hide the pilot's feet just as they touch.
    canvas.faded((end.distance(pilot) - 14.0) / 20.0, |canvas| icons::outlook(canvas, outlook, end, 10.0));

    let text = match outlook {
        Outlook::Landing => t!(world_landing),
        Outlook::Scrape(Cause::Drone) => t!(world_drone_ahead),
        Outlook::Scrape(cause) => t!(world_scrape, cause = wording::crash(cause).upper()),
        Outlook::Crash(cause) => t!(world_crash, cause = wording::crash(cause).upper()),
    };
    let size = vec2(canvas.text_width(&text, WARNING) + 16.0, 24.0);
    let side = if end.y < pilot.y { -36.0 } else { 36.0 };
    let mut label =
        Rect::around((end + Vec2::Y * side).clamp(frame.min + size * 0.5, frame.max - size * 0.5), size);
    if label.grown(10.0).contains(end) {
        label = label.moved(-Vec2::Y * side);
    }
    if let Some(panel) = covered.iter().find(|panel| panel.overlaps(label)) {
        let past = if panel.centre().y < lens.view.centre().y {
            panel.max.y - label.min.y
        } else {
            panel.min.y - label.max.y
        };
        label = label.moved(Vec2::Y * past);
    }
    // A contact far ahead is worth a mark, but not yet words.
    canvas.faded((2.4 - instruments.path.len() as f64 * DT) as f32 * 5.0, |canvas| {
        canvas.fill(label, 12.0, SPACE.fade(0.75));
        canvas.text(text, label.centre(), WARNING.coloured(icons::outlook_colour(outlook)));
    });
}

fn draw_brake_cue(canvas: &mut Canvas, lens: &Lens, brake: Brake, pilot: &Pilot, clock: f32) {
    let (key, text) = match brake {
        Brake::Turn => (Action::Upright, t!(world_brake_turn)),
        Brake::Burn => (Action::Thrust, t!(world_brake_burn)),
    };
    let pulse = if canvas.flashes { 0.25 * (clock * 12.0).sin() } else { 0.0 };
    let cue = prompts::prompt(&[key], text, WARNING.sized(18.0)).pad(12.0, 0.0).height(38.0);
    let cue = cue.filled(10.0, PANEL.mix(DANGER, 0.3).fade(0.92)).behind(move |canvas, rect, _| {
        canvas.outline(rect, 10.0, 2.0, DANGER.mix(TEXT, 0.25 + pulse));
    });
    // On the side that the pilot is leaving, so that it never covers the path.
    let side = if pilot.velocity.y > 0.25 * pilot.velocity.x.abs() { 58.0 } else { -58.0 };
    // On eighths the room's size is exact wherever it is, so its layout is solved only once.
    let centre = ((lens.point(pilot.at) + Vec2::Y * side) * 8.0).round() / 8.0;
    canvas.show(Rect::around(centre, Vec2::splat(512.0)), row([cue]).centred());
}

fn draw_target_arrow(canvas: &mut Canvas, lens: &Lens, covered: &Covered, seat: SeatView, pilot: &Pilot) {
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
    let label = tip - direction * vec2(66.0, 38.0);
    canvas.floating_text(name, label - Vec2::Y * 9.0, CAPTION.coloured(colour).centred());
    canvas.floating_text(
        t!(world_distance, metres = Number::decimal(target.distance(pilot.at), 0)),
        label + Vec2::Y * 9.0,
        CAPTION.coloured(TEXT).centred(),
    );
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
