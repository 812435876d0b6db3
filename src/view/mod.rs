//! How a race is drawn. Nothing here changes one.

mod beacon;
pub mod bodies;
pub mod camera;
mod celebration;
pub mod chart;
mod course;
pub mod crowd;
mod currents;
mod drones;
mod effects;
mod fields;
mod figure;
mod guides;
pub mod hud;
pub mod logo;
pub mod map;
mod particles;
pub mod preview;
mod rush;
pub mod sample;
mod scene;
mod signs;
pub mod sky;
pub mod still;
mod swarm;
mod trail;
mod wreck;

use glam::{DVec2, Vec2, vec2};
pub use scene::{Guides, Scene, SceneOptions};
use sim::{Course, State, course::Motion};

/// A direction in the world, where y is up, as one on the screen, where it is down.
fn on_screen(direction: DVec2) -> Vec2 {
    vec2(direction.x as f32, -direction.y as f32)
}

/// The layout units round a pilot that their figure may cover. From afar it is larger than life.
fn figure_reach(lens: &camera::Lens) -> f32 {
    3.2 * lens.zoom.hypot(8.0)
}

/// The share of the way to its target that a follower covers in `seconds`, whatever the frame rate.
fn catch_up(seconds: f32, lag: f32) -> f32 {
    1.0 - (-seconds / lag).exp()
}

/// One moment of a course, as the parts of the world are drawn from it.
#[derive(Clone, Copy)]
struct Moment<'a> {
    lens: &'a camera::Lens,
    course: &'a Course,
    state: &'a State,
    /// Whose scenery it has.
    sector: usize,
    /// How far through the last tick the frame falls.
    share: f64,
    /// Seconds, for animation.
    clock: f32,
}

impl<'a> Moment<'a> {
    fn crowd(&self) -> crowd::Crowd<'a> {
        crowd::Crowd::new(self.lens, self.state.pilot.at)
    }

    fn place(&self, motion: &Motion) -> DVec2 {
        motion.at(self.state.tick.saturating_sub(1)).lerp(motion.at(self.state.tick), self.share)
    }
}
