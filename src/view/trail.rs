//! The fading line that a pilot leaves behind.

use std::collections::VecDeque;

use glam::DVec2;

use super::camera::Lens;
use crate::paint::{Canvas, Colour};

const SECONDS: f32 = 1.3;
const SECONDS_BETWEEN_POINTS: f32 = 0.035;

#[derive(Default)]
pub(super) struct Trail {
    /// Each point and its age, newest first.
    points: VecDeque<(DVec2, f32)>,
}

impl Trail {
    pub fn update(&mut self, at: DVec2, seconds: f32) {
        // A wormhole breaks the line.
        if self.points.front().is_some_and(|(last, _)| last.distance(at) > 30.0) {
            self.points.clear();
        }
        self.points.iter_mut().for_each(|(_, age)| *age += seconds);
        self.points.retain(|&(_, age)| age < SECONDS);
        if self
            .points
            .front()
            .is_none_or(|&(last, age)| age >= SECONDS_BETWEEN_POINTS && last.distance(at) > 0.5)
        {
            self.points.push_front((at, 0.0));
        }
    }

    pub fn draw(&self, canvas: &mut Canvas, lens: &Lens, at: DVec2, width: f32, colour: Colour) {
        canvas.ribbon([(at, 0.0)].iter().chain(&self.points).map(|&(point, age)| {
            let life = 1.0 - age / SECONDS;
            (lens.point(point), width * (0.25 + 0.75 * life), colour.fade(life * (age * 12.0).min(1.0)))
        }));
    }
}
