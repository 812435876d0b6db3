//! The only code that talks to the window, the GPU, the speakers and devices.

mod backdrop;
mod baker;
mod clipboard;
mod crash;
mod desktop;
mod devices;
mod frames;
mod gamepads;
mod listener;
mod output;
mod pacer;
mod painter;
mod placement;
pub mod quirks;
mod speakers;
mod system;
// On macOS miniquad always waits for the display itself.
#[cfg(not(target_os = "macos"))]
mod vsync;
mod window;

pub use pacer::Pacing;
pub use window::{USUAL_SIZE, play, run};
