//! The way through a course, as the fly-through follows it and the map shows it.

use glam::DVec2;
use race::{SeatView, is_jump};
use sim::{State, geometry::Bounds};
use ui::paint::Canvas;

use super::Lens;
use crate::{
    view::map,
    widgets::theme::{ACCENT, SPACE, TEXT},
};

/// Between the marks that run along it, in layout units.
const PITCH: f32 = 46.0;
const MOST_POINTS: usize = 240;

#[derive(Clone)]
pub(super) struct Route {
    /// Broken at each wormhole.
    parts: Vec<Vec<DVec2>>,
    pub extent: Bounds,
}

/// Every `stride`th point, without the wobbles of the pilot who flew it.
fn smoothed(points: &[DVec2], stride: usize) -> Vec<DVec2> {
    let last = points.len() - 1;
    let average = |index: usize| {
        let reach = index.min(last - index).min(10);
        points[index - reach..=index + reach].iter().sum::<DVec2>() / (2 * reach + 1) as f64
    };
    (0..last).step_by(stride).chain([last]).map(average).collect()
}

impl Route {
    /// A ghost's line, or else straight from gate to gate.
    pub fn of(seat: SeatView) -> Self {
        let course = seat.course();
        let parts = match seat.rivals().next().map(|rival| &rival.trace(course).points) {
            Some(points) => {
                let stride = points.len() / MOST_POINTS + 1;
                let parts = points.chunk_by(|&from, &to| !is_jump(from, to));
                parts.map(|part| smoothed(part, stride)).collect()
            }
            None => {
                let gates = course.gates.iter().take(MOST_POINTS).map(|gate| gate.at);
                let (start, goal) = (State::new(course).pilot.at, course.body(course.goal).at(0));
                vec![[start].into_iter().chain(gates).chain([goal]).collect::<Vec<_>>()]
            }
        };
        let extent = parts.iter().flatten().fold(map::extent(course), |bounds, &at| bounds.with(at, 10.0));
        Self { parts, extent }
    }

    fn sides(&self) -> impl Iterator<Item = (DVec2, DVec2)> {
        let points = self.parts.iter().flatten().copied();
        points.clone().zip(points.skip(1))
    }

    pub fn length(&self) -> f64 {
        self.sides().map(|(from, to)| from.distance(to)).sum()
    }

    /// The point `share` of the way along, with the corners rounded off so that a camera can follow it.
    pub fn smoothly_at(&self, share: f32) -> DVec2 {
        let (length, share) = (self.length(), f64::from(share));
        let spread = 0.5 * share * (1.0 - share);
        (-6..=6).map(|step| self.at((share + spread * f64::from(step) / 6.0) * length)).sum::<DVec2>() / 13.0
    }

    fn at(&self, mut metres: f64) -> DVec2 {
        let mut reached = self.parts[0][0];
        for (from, to) in self.sides() {
            if metres > 0.0 {
                reached = from.move_towards(to, metres);
            }
            metres -= from.distance(to);
        }
        reached
    }

    /// Draws its first `share`, with marks that run towards the goal.
    pub fn draw(&self, canvas: &mut Canvas, lens: &Lens, share: f32, clock: f32) {
        let mut left = (self.parts.iter().map(Vec::len).sum::<usize>() as f32 * share) as usize;
        // They keep their places on the route as the camera closes in.
        let pitch = f64::from(PITCH) * self.extent.size().max_element() / 800.0;
        for part in &self.parts {
            let part = &part[..left.min(part.len())];
            left -= part.len();
            for (width, colour) in [(6.0, SPACE.fade(0.5)), (2.6, ACCENT.fade(0.75))] {
                canvas.ribbon(part.iter().map(|&at| (lens.point(at), width, colour)));
            }
            let mut to_next = f64::from(clock * 1.2).fract() * pitch;
            for side in part.windows(2) {
                let (way, length) = (
                    (lens.point(side[1]) - lens.point(side[0])).normalize_or_zero(),
                    side[0].distance(side[1]),
                );
                while to_next < length {
                    canvas.arrowhead(lens.point(side[0].move_towards(side[1], to_next)), way, 6.5, TEXT);
                    to_next += pitch;
                }
                to_next -= length;
            }
        }
    }
}
