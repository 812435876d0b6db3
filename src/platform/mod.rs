//! The only code that talks to the window, the GPU and devices.

mod baker;
mod clipboard;
mod devices;
mod painter;
mod window;

pub use macroquad::miniquad::KeyCode as Key;
pub use window::{Game, Order, Pacing, USUAL_SIZE, run};
