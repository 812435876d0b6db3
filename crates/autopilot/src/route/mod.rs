//! A line through a level: past every gate and beacon to the goal, with a speed for each bend.

mod line;
mod path;
mod targets;

use glam::DVec2;
use sim::{Course, State};

use self::path::Obstacles;
pub(crate) use self::targets::Target;

#[derive(Clone, Debug)]
pub struct Route {
    /// Evenly spaced, `spacing` apart.
    pub(crate) marks: Vec<Mark>,
    pub(crate) spacing: f64,
    pub(crate) legs: Vec<Leg>,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Mark {
    pub at: DVec2,
    /// The most that the bends from here on allow.
    pub speed: f64,
}

/// The stretch of a route that leads to one target.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Leg {
    pub target: Target,
    /// The index of its last mark.
    pub end: usize,
}

impl Route {
    /// The shortest route that keeps clear of things. `room` scales the clearance: 1 is
    /// comfortable and 0.2 threads narrow gaps. A leg with no such way gets less room, and one
    /// with no way at all is a straight line.
    pub fn plan(course: &Course, room: f64) -> Self {
        let mut from = State::new(course).pilot.at;
        let mut legs = Vec::new();
        for target in targets::in_order(course) {
            let way = [room, room * 0.5, room * 0.2, 0.02]
                .into_iter()
                .find_map(|room| Obstacles::new(course, room).way(from, target))
                .unwrap_or_else(|| vec![from, target.arrival(course, from)]);
            from = way[way.len() - 1];
            legs.push((target, way));
        }
        line::smooth(course, &legs, &Obstacles::new(course, room * 0.7))
    }

    pub fn points(&self) -> impl Iterator<Item = DVec2> + '_ {
        self.marks.iter().map(|mark| mark.at)
    }
}
