//! What a run aims for: gates, pickups, marked planets and the goal; and the edge of the course.

use glam::{DVec2, Vec2, vec2};
use sim::{Course, State, course::PickupKind};
use ui::{
    Text,
    paint::{Canvas, Colour, Font, Pen},
};

use super::{
    Moment,
    camera::Lens,
    crowd::{Detail, Layer, Spot},
    on_screen,
};
use crate::widgets::{
    icons,
    theme::{ACCENT, CAUTION, COIN, DANGER, FLAME, QUIET, SAFE, TEXT},
};

const LABEL: Pen = Pen::new(Font::Title, 16.0, TEXT).centred();
/// The metres above a planet within which its mark and its label lie.
const MARK_REACH: f64 = 17.0;

pub(super) fn draw(
    canvas: &mut Canvas,
    moment @ Moment { lens, course, state, clock, .. }: Moment,
    banked: &[bool],
) {
    draw_edge(canvas, lens, course, state);
    draw_gates(canvas, moment);

    let open = course.goal_is_open(state);
    let (text, colour) = if open { (t!(world_goal), SAFE) } else { (t!(world_goal_locked), QUIET) };
    let placed = |body: u16| (moment.place(&course.body(body).motion), course.body(body).radius);
    mark_planet(canvas, lens, course, placed(course.goal), (text, colour), if open { clock } else { 0.0 });
    let beacons = course.beacons.iter().filter(|&&body| !state.has_beacon(body) && body != course.goal);
    let beacons =
        beacons.map(|&body| placed(body)).filter(|&(at, radius)| lens.sees(at, radius + MARK_REACH));
    let beacons = beacons.map(|(at, radius)| ((at, radius), Spot::round(at, radius)));
    moment.crowd().draw(canvas, Layer::Faint, beacons, |canvas, &(at, radius), detail| match detail {
        Detail::Full => mark_planet(canvas, lens, course, (at, radius), (t!(world_beacon), CAUTION), -clock),
        Detail::Plain => canvas.ring(lens.point(at), lens.length(radius), 1.5, CAUTION),
    });

    let pickups = (0..)
        .zip(&course.pickups)
        .filter(|&(index, pickup)| lens.sees(pickup.at, 9.0) && !state.has_taken(index))
        .map(|(index, pickup)| ((index, pickup), Spot::round(pickup.at, 1.5)));
    moment.crowd().draw(canvas, Layer::Solid, pickups, |canvas, &(index, pickup), detail| {
        let centre = lens.point(pickup.at);
        match pickup.kind {
            kind if detail == Detail::Plain => {
                canvas.disc(centre, lens.length(1.5), if kind == PickupKind::Coin { COIN } else { FLAME })
            }
            // A coin pays only once, so one that has is hollow.
            PickupKind::Coin if banked[usize::from(index)] => {
                canvas.ring(centre, lens.length(1.6), 2.0, COIN.fade(0.45))
            }
            PickupKind::Coin => {
                canvas.glow(centre, lens.length(5.5), COIN.light(0.55));
                icons::coin(
                    canvas,
                    centre,
                    lens.length(1.9),
                    (clock * 2.4 - f32::from(index) * 0.5).cos().abs().sqrt(),
                );
            }
            PickupKind::Fuel => {
                draw_fuel(canvas, centre, lens.zoom, Vec2::from_angle(0.3 + 0.2 * (clock * 2.0).sin()))
            }
        }
    });
}

/// A canister with a double chevron.
fn draw_fuel(canvas: &mut Canvas, centre: Vec2, zoom: f32, across: Vec2) {
    let place = |x: f32, y: f32| centre + across.rotate(vec2(x, y)) * zoom;
    canvas.glow(centre, 9.0 * zoom, FLAME.light(0.8));
    canvas.slab(centre, vec2(2.2, 7.0) * zoom, across, 0.5 * zoom, TEXT);
    canvas.slab(centre, vec2(4.2, 5.6) * zoom, across, 1.2 * zoom, FLAME);
    for (height, side) in [(-1.4, -1.0), (-1.4, 1.0), (0.3, -1.0), (0.3, 1.0)] {
        canvas.line(place(0.0, height), place(1.1 * side, height + 1.1), 0.6 * zoom, Colour::WHITE);
    }
}

fn draw_gates(canvas: &mut Canvas, moment @ Moment { lens, course, state, .. }: Moment) {
    let next = usize::from(state.gates_passed);
    let gates = course.gates.iter().enumerate().skip(next).filter(|&(index, gate)| {
        // A lap comes back through the same place; only the earlier gate is shown there.
        let is_a_lap = index > next && gate.at.distance(course.gates[next].at) < 0.5 * gate.radius;
        lens.sees(gate.at, gate.radius + 8.0) && !is_a_lap
    });
    // In a crowd, only the next few matter.
    let gates =
        gates.map(|(index, gate)| (index, Spot::round(gate.at, gate.radius).essential(index < next + 3)));
    moment.crowd().draw(canvas, Layer::Faint, gates, |canvas, &index, detail| {
        let gate = course.gates[index];
        if detail == Detail::Full {
            draw_gate(canvas, moment, index);
        } else {
            canvas.ring(lens.point(gate.at), lens.length(gate.radius), 1.0, ACCENT.fade(0.2));
        }
    });
}

fn draw_gate(canvas: &mut Canvas, Moment { lens, course, state, clock, .. }: Moment, index: usize) {
    let (gate, next) = (course.gates[index], usize::from(state.gates_passed));
    let (centre, radius) = (lens.point(gate.at), lens.length(gate.radius));
    let colour = if index == next { ACCENT } else { ACCENT.fade(0.42) };
    if index == next {
        canvas.halo(centre, radius, 16.0, |_| ACCENT.light(0.42));
        canvas.halo(centre, radius, -radius.min(80.0) * 0.5, |_| ACCENT.light(0.42));
    }
    canvas.dashes(
        centre,
        radius,
        (8, if index == next { clock * 0.6 } else { 0.0 }),
        if index == next { 4.0 } else { 2.5 },
        colour,
    );

    // A chevron shows which way the course goes on, so that the line can be set up early.
    let onward = course.gates.get(index + 1).map_or(course.body(course.goal).at(state.tick), |gate| gate.at);
    let onward = on_screen(onward - gate.at).normalize_or_zero();
    for side in [-1.0, 1.0] {
        canvas.line(
            centre + onward * 7.0,
            centre + onward.rotate(vec2(-5.0, 11.0 * side)),
            3.0,
            colour.fade(0.6),
        );
    }
    canvas.floating_text(
        Text::number(index + 1),
        centre - Vec2::Y * (radius + 18.0),
        LABEL.coloured(colour.mix(ACCENT, 0.5)),
    );
}

fn mark_planet(
    canvas: &mut Canvas,
    lens: &Lens,
    course: &Course,
    (at, surface): (DVec2, f64),
    (text, colour): (Text, Colour),
    clock: f32,
) {
    let reach = surface + 7.0;
    if lens.sees(at, surface + MARK_REACH) {
        let (centre, radius) = (lens.point(at), lens.length(reach));
        canvas.dashes(
            centre,
            radius,
            ((reach * 0.62).max(8.0) as u32, clock * 4.0 / reach as f32),
            3.0,
            colour,
        );
        let above = lens.length(surface + course.rules.skim_band) + 14.0;
        canvas.floating_text(text, centre - Vec2::Y * above, LABEL.coloured(colour));
    }
}

/// The edge shows only as the pilot nears it.
fn draw_edge(canvas: &mut Canvas, lens: &Lens, course: &Course, state: &State) {
    let (bounds, at) = (course.bounds, state.pilot.at);
    let inside = (at - bounds.min).min(bounds.max - at).min_element();
    let colour = DANGER.fade(0.7 * (1.0 - inside as f32 / 90.0).min(1.0));
    if inside < 90.0 {
        let view = lens.view.grown(40.0);
        let [a, b] = [bounds.min, bounds.max].map(|corner| lens.point(corner).clamp(view.min, view.max));
        for [from, to] in [[a, vec2(a.x, b.y)], [vec2(a.x, b.y), b], [b, vec2(b.x, a.y)], [vec2(b.x, a.y), a]]
        {
            canvas.beam([(from, 50.0, colour.light(0.5)), (to, 50.0, colour.light(0.5))]);
            canvas.line(from, to, 2.0, colour);
        }
    }
}
