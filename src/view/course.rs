//! What a run aims for: gates, pickups, marked planets and the goal; and the edge of the course.

use glam::{DVec2, Vec2, vec2};
use sim::{
    Course, State,
    course::{Gate, PickupKind},
};
use ui::{
    Text,
    paint::{Canvas, Colour, Font, Pen},
};

use super::{
    Moment,
    camera::Lens,
    crowd::{Detail, Layer, Spot},
    currents, on_screen,
    signs::{Sign, Signs},
};
use crate::widgets::{
    icons,
    theme::{ACCENT, CAUTION, COIN, DANGER, FLAME, QUIET, SAFE, TEXT},
};

const LABEL: Pen = Pen::new(Font::Title, 16.0, TEXT).centred();
/// The metres above a planet within which its mark and its label lie.
const MARK_REACH: f64 = 17.0;

/// With its signs, for a view that has no others.
pub(super) fn draw(canvas: &mut Canvas, moment: Moment, banked: &[bool]) {
    draw_unsigned(canvas, moment, banked);
    Signs { wanted: signs(moment), taken: Vec::new() }.draw(canvas, moment.lens.view);
}

/// The course's own signs that are in view, the most pressing first.
pub(super) fn signs(moment @ Moment { lens, course, state, .. }: Moment) -> Vec<Sign> {
    let over = |body: u16, text: Text, colour: Colour| {
        let (at, radius) = (moment.place(&course.body(body).motion), course.body(body).radius);
        // While only its rim shows, the arrow at the edge names it.
        let height = lens.length(radius + course.rules.skim_band) + 4.0;
        lens.sees(at, 0.5 * radius).then(|| Sign::above(lens.point(at), height, text, LABEL.coloured(colour)))
    };
    let goal = match course.goal_is_open(state) {
        true => over(course.goal, t!(world_goal), SAFE),
        false => over(course.goal, t!(world_goal_locked), QUIET.mix(TEXT, 0.3)),
    };
    let mut gates = gates_in_view(moment).map(|(index, gate)| {
        let is_next = index == usize::from(state.gates_passed);
        let pen = if is_next { LABEL.sized(30.0) } else { LABEL.sized(20.0).coloured(ACCENT) };
        Sign::inside(lens.point(gate.at), lens.length(gate.radius), Text::number(index + 1), pen)
    });
    let beacons = unlit_beacons(course, state).filter_map(|body| over(body, t!(world_beacon), CAUTION));
    gates.next().into_iter().chain(goal).chain(beacons).chain(currents::signs(moment)).chain(gates).collect()
}

fn unlit_beacons<'a>(course: &'a Course, state: &'a State) -> impl Iterator<Item = u16> + 'a {
    course.beacons.iter().copied().filter(|&body| !state.has_beacon(body) && body != course.goal)
}

pub(super) fn draw_unsigned(
    canvas: &mut Canvas,
    moment @ Moment { lens, course, state, clock, .. }: Moment,
    banked: &[bool],
) {
    draw_edge(canvas, lens, course, state);
    draw_gates(canvas, moment);

    let open = course.goal_is_open(state);
    let placed = |body: u16| (moment.place(&course.body(body).motion), course.body(body).radius);
    let (colour, turn) = if open { (SAFE, clock) } else { (QUIET.fade(0.7), 0.0) };
    mark_planet(canvas, lens, placed(course.goal), colour, turn);
    let beacons =
        unlit_beacons(course, state).map(placed).filter(|&(at, radius)| lens.sees(at, radius + MARK_REACH));
    let beacons = beacons.map(|(at, radius)| ((at, radius), Spot::round(at, radius)));
    moment.crowd().draw(canvas, Layer::Faint, beacons, |canvas, &(at, radius), detail| match detail {
        Detail::Full => mark_planet(canvas, lens, (at, radius), CAUTION, -clock),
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
                canvas.glow(centre, lens.length(5.5).max(9.0), COIN.light(0.55));
                icons::coin(
                    canvas,
                    centre,
                    lens.length(1.9).max(3.0),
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

fn gates_in_view<'a>(
    Moment { lens, course, state, .. }: Moment<'a>,
) -> impl Iterator<Item = (usize, &'a Gate)> {
    let next = usize::from(state.gates_passed);
    course.gates.iter().enumerate().skip(next).filter(move |&(index, gate)| {
        // A lap comes back through the same place; only the earlier gate is shown there.
        let is_a_lap = index > next && gate.at.distance(course.gates[next].at) < 0.5 * gate.radius;
        lens.sees(gate.at, gate.radius + 14.0) && !is_a_lap
    })
}

fn draw_gates(canvas: &mut Canvas, moment @ Moment { lens, course, state, .. }: Moment) {
    let (next, gates) = (usize::from(state.gates_passed), gates_in_view(moment));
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
    let (gate, is_next) = (course.gates[index], index == usize::from(state.gates_passed));
    let (centre, radius) = (lens.point(gate.at), lens.length(gate.radius));
    // An arrowhead on the rim shows which way the course goes on, so that the line can be set up early.
    let onward = course.gates.get(index + 1).map_or(course.body(course.goal).at(state.tick), |gate| gate.at);
    let onward = on_screen(onward - gate.at).normalize_or_zero();
    let size = (radius * 0.17).clamp(4.0, 13.0);
    let colour = if is_next { ACCENT } else { ACCENT.fade(0.4) };
    canvas.arrowhead(centre + onward * (radius + 2.0 * size), onward, size, colour);
    if is_next {
        draw_next_gate(canvas, centre, radius, clock);
    } else {
        canvas.dashes(centre, radius, (8, 0.0), 2.5, colour);
    }
}

/// Nothing else on a course is as bright.
pub(super) fn draw_next_gate(canvas: &mut Canvas, centre: Vec2, radius: f32, clock: f32) {
    let (width, turn) = ((radius * 0.13).clamp(4.0, 11.0), clock * 0.6);
    // From close by, so much of it would dazzle.
    let light = ACCENT.light(0.9 * (100.0 / radius).clamp(0.4, 1.0));
    canvas.halo(centre, radius, (radius * 0.7).clamp(24.0, 52.0), |_| light);
    canvas.halo(centre, radius, -(radius * 1.1).min(76.0), |_| light);
    canvas.dashes(centre, radius, (8, turn), width, ACCENT);
    canvas.dashes(centre, radius, (8, turn), width * 0.7, Colour::WHITE);
}

fn mark_planet(canvas: &mut Canvas, lens: &Lens, (at, surface): (DVec2, f64), colour: Colour, clock: f32) {
    let reach = surface + 7.0;
    if lens.sees(at, surface + MARK_REACH) {
        let dashes = ((reach * 0.62).max(8.0) as u32, clock * 4.0 / reach as f32);
        canvas.dashes(lens.point(at), lens.length(reach), dashes, (lens.zoom * 0.9).clamp(2.0, 4.0), colour);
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
