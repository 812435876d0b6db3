//! A whole course in a small rectangle: the minimap, and the picture on a level's button.

use glam::{DVec2, Vec2};
use race::{Rival, campaign::Stage};
use sim::{
    Course, Medal, State,
    course::{BodyKind, Enemy},
    geometry::Bounds,
};
use ui::paint::{Canvas, Colour, Rect, skin::Patch};

use super::{
    bodies,
    camera::Lens,
    crowd::{Crowd, Layer, Spot},
};
use crate::widgets::theme::{self, ACCENT, CAUTION, DANGER, SAFE, SPACE, WIND};

/// All that a map of `course` shows.
pub fn extent(course: &Course) -> Bounds {
    let bodies =
        course.bodies.iter().map(|body| (body.motion.range().0, body.motion.range().1 + body.radius + 10.0));
    let drones = course.drones.iter().map(|drone| drone.motion.range());
    let gates = course.gates.iter().map(|gate| (gate.at, gate.radius));
    let holes = course.wormholes.iter().flat_map(|hole| [(hole.from, hole.radius), (hole.to, hole.radius)]);
    let winds = course.winds.iter().flat_map(|wind| [(wind.from, wind.radius), (wind.to, wind.radius)]);
    let start = Bounds::EMPTY.with(State::new(course).pilot.at, 10.0);
    bodies
        .chain(drones)
        .chain(gates)
        .chain(holes)
        .chain(winds)
        .fold(start, |bounds, (at, radius)| bounds.with(at, radius))
}

/// A level's picture, with its silver ghost's line to show the way.
pub fn draw_card(canvas: &mut Canvas, rect: Rect, stage: &Stage) {
    let line = stage.medals.get(Medal::Silver as usize).map(|(_, silver)| &**silver);
    draw_inset(canvas, rect, &stage.course, stage.sector(), line);
}

pub fn draw_plan(canvas: &mut Canvas, rect: Rect, course: &Course, line: Option<&Rival>) {
    draw_inset(canvas, rect, course, race::campaign::sector_like(course), line);
}

fn draw_inset(canvas: &mut Canvas, rect: Rect, course: &Course, sector: usize, line: Option<&Rival>) {
    canvas.nine_patch(Patch::Inset, rect);
    let lens = fit(extent(course), rect);
    if let Some(run) = line {
        draw_line(canvas, &lens, run.trace(course).parts(), theme::TEXT.fade(0.55));
    }
    let start = State::new(course);
    draw(canvas, &lens, course, &start, sector);
    canvas.disc(lens.point(start.pilot.at), 2.5, theme::TEXT);
}

/// The lens that fits `bounds` into `rect`.
pub fn fit(bounds: Bounds, rect: Rect) -> Lens {
    Lens {
        centre: bounds.centre(),
        zoom: (rect.grown(-6.0).size() / bounds.size().as_vec2()).min_element(),
        view: rect,
    }
}

pub fn draw(canvas: &mut Canvas, lens: &Lens, course: &Course, state: &State, sector: usize) {
    let crowd = Crowd::new(lens, state.pilot.at);
    let winds = course.winds.iter().map(|wind| (wind, Spot::along(wind.from, wind.to, wind.radius)));
    crowd.draw(canvas, Layer::Faint, winds, |canvas, wind, _| {
        canvas.line(
            lens.point(wind.from),
            lens.point(wind.to),
            lens.length(2.0 * wind.radius),
            WIND.fade(0.16),
        );
    });

    let standing = course.bodies.iter().enumerate().filter(|(_, body)| course.is_standing(body, state));
    let standing = standing.map(|(index, body)| {
        let at = body.at(state.tick);
        ((index, body, at), Spot::round(at, body.radius).essential(index == usize::from(course.goal)))
    });
    crowd.draw(canvas, Layer::Solid, standing, |canvas, &(index, body, at), _| {
        let (centre, radius) = (lens.point(at), lens.length(body.radius).max(1.0));
        if body.kind == BodyKind::BlackHole {
            canvas.disc(centre, radius + 2.0, bodies::colour(course, index, sector));
        }
        canvas.disc(
            centre,
            radius,
            if body.kind == BodyKind::BlackHole { SPACE } else { bodies::colour(course, index, sector) },
        );
        if index == usize::from(course.goal) {
            canvas.ring(centre, radius + 2.5, 1.5, SAFE);
        } else if body.needs_beacon && !state.has_beacon(index as u16) {
            canvas.ring(centre, radius + 2.0, 1.2, CAUTION);
        }
    });

    let holes = course
        .wormholes
        .iter()
        .enumerate()
        .map(|(index, hole)| ((index, hole), Spot::round(hole.from, hole.radius)));
    crowd.draw(canvas, Layer::Solid, holes, |canvas, &(index, hole), _| {
        let (colour, radius) = (theme::wormhole(index).0, lens.length(hole.radius).max(2.0));
        canvas.disc(lens.point(hole.from), radius, colour);
        canvas.ring(lens.point(hole.to), radius, 1.0, colour);
    });

    let drones = (0..).zip(&course.drones).filter_map(|(index, drone)| {
        state.drone_at(course, index).map(|at| ((drone, at), Spot::round(at, drone.radius)))
    });
    crowd.draw(canvas, Layer::Solid, drones, |canvas, &(drone, at), _| {
        let colour = if drone.kind == Enemy::WeakPoint { CAUTION } else { DANGER };
        canvas.disc(pinned(lens, at), lens.length(drone.radius).max(1.6), colour);
    });

    let gates = course.gates[state.gates_passed.into()..].iter().enumerate();
    let gates =
        gates.map(|(rank, gate)| ((rank, gate), Spot::round(gate.at, gate.radius).essential(rank == 0)));
    crowd.draw(canvas, Layer::Solid, gates, |canvas, &(rank, gate), _| {
        let colour = ACCENT.fade(if rank == 0 { 1.0 } else { 0.55 });
        canvas.ring(lens.point(gate.at), lens.length(gate.radius).max(2.0), 1.1, colour);
    });
}

/// A run's line, in its unbroken parts.
pub fn draw_line<'a>(
    canvas: &mut Canvas,
    lens: &Lens,
    parts: impl Iterator<Item = &'a [DVec2]>,
    colour: Colour,
) {
    for part in parts {
        let points = part.iter().step_by(part.len() / 80 + 1).chain(part.last());
        canvas.ribbon(points.map(|&point| (pinned(lens, point), 1.3, colour)));
    }
}

/// Where a point is on the map, held at the edge if it is off it.
pub fn pinned(lens: &Lens, point: DVec2) -> Vec2 {
    lens.point(point).clamp(lens.view.min + 3.0, lens.view.max - 3.0)
}
