//! The only code that talks to the window, the GPU, the speakers and devices.

mod backdrop;
mod baker;
mod clipboard;
mod devices;
mod gamepads;
mod pacer;
mod painter;
mod speakers;
mod system;
mod vsync;
mod window;

pub use macroquad::miniquad::KeyCode as Key;
pub use pacer::Tempo;
pub use window::{Game, Order, Pacing, USUAL_SIZE, Wishes, run};
