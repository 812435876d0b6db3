//! A whole course in a small rectangle: the minimap, and the picture on a level's button.

use glam::DVec2;
use sim::{Course, State, geometry::Bounds};

use super::{camera::Lens, planet_art};
use crate::{
    art,
    paint::{Canvas, Colour, Rect},
    ui::theme::{ACCENT, CAUTION, SAFE},
};

/// The lens that fits all of `course` into `rect`.
pub fn fit(course: &Course, rect: Rect) -> Lens {
    let circles = course.bodies.iter().map(|body| (body.at, body.radius + 10.0));
    let circles = circles.chain(course.gates.iter().map(|gate| (gate.at, gate.radius)));
    let start = Bounds::EMPTY.with(State::new(course).pilot.at, 10.0);
    let bounds = circles.fold(start, |bounds, (at, radius)| bounds.with(at, radius));
    Lens {
        centre: bounds.centre(),
        zoom: (rect.grown(-6.0).size() / bounds.size().as_vec2()).min_element(),
        view: rect,
    }
}

pub fn draw(canvas: &mut Canvas, lens: &Lens, course: &Course, state: &State) {
    for (index, body) in course.bodies.iter().enumerate() {
        let (centre, radius) = (lens.point(body.at), lens.length(body.radius).max(1.5));
        let (look, variant) = planet_art(course, index);
        canvas.disc(centre, radius, art::base_colour(look, variant));
        if index == usize::from(course.goal) {
            canvas.ring(centre, radius + 2.5, 1.5, SAFE);
        } else if body.needs_beacon && !state.has_beacon(index as u16) {
            canvas.ring(centre, radius + 2.0, 1.2, CAUTION);
        }
    }
    for (rank, gate) in course.gates[state.gates_passed.into()..].iter().enumerate() {
        let colour = ACCENT.fade(if rank == 0 { 1.0 } else { 0.55 });
        canvas.ring(lens.point(gate.at), lens.length(gate.radius).max(2.0), 1.1, colour);
    }
}

pub fn draw_line(canvas: &mut Canvas, lens: &Lens, points: &[DVec2], colour: Colour) {
    let points = points.iter().step_by(points.len() / 60 + 1).chain(points.last());
    canvas.ribbon(points.map(|&point| (pinned(lens, point), 1.3, colour)));
}

/// Where a point is on the map, held at the edge if it is off it.
pub fn pinned(lens: &Lens, point: DVec2) -> glam::Vec2 {
    lens.point(point).clamp(lens.view.min + 3.0, lens.view.max - 3.0)
}
