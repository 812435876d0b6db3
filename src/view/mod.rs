//! How a race is drawn. Nothing here changes one.

mod beacon;
pub mod bodies;
pub mod camera;
mod celebration;
mod course;
mod currents;
mod drones;
mod figure;
mod guides;
pub mod hud;
pub mod map;
mod particles;
pub mod preview;
mod scene;
pub mod sky;
mod trail;

pub use scene::Scene;

use glam::{DVec2, Vec2, vec2};

/// A direction in the world, where y is up, as one on the screen, where it is down.
fn on_screen(direction: DVec2) -> Vec2 {
    vec2(direction.x as f32, -direction.y as f32)
}

/// The share of the way to its target that a follower covers in `seconds`, whatever the frame rate.
fn catch_up(seconds: f32, lag: f32) -> f32 {
    1.0 - (-seconds / lag).exp()
}
