//! What miniquad can't ask of each system's windows, or gets wrong.
#![allow(unsafe_code, reason = "it calls the system's libraries")]

#[cfg(target_os = "linux")]
mod compose;
#[cfg(target_os = "macos")]
mod mac_keys;
#[cfg(target_os = "macos")]
mod macos;
#[cfg(windows)]
mod windows;
#[cfg(target_os = "linux")]
mod x11;

use std::{rc::Rc, time::Duration};

#[cfg(target_os = "macos")]
use macos::MacOs as Native;
#[cfg(windows)]
use windows::Windows as Native;
#[cfg(target_os = "linux")]
use x11::X11 as Native;

use super::{
    placement::{Area, Sight},
    quirks::{Keymap, Stroke},
};
use crate::window::Placement;

/// Ends a doze, from any thread.
pub(super) type Waker = Box<dyn Fn() + Send>;

/// Call it all on the window's thread, while the window is open. The defaults leave things to miniquad.
pub(super) trait Desktop {
    fn keymap(&self) -> Keymap {
        Keymap::default()
    }

    /// Call it as miniquad reports each press, and likewise the next for each release.
    fn key_pressed(&self) -> Stroke {
        Stroke::default()
    }

    fn key_released(&self) -> Stroke {
        Stroke::default()
    }

    /// Of the wheel event that miniquad is reporting.
    fn scrolls_in_points(&self) -> bool {
        false
    }

    /// Only macOS has to say.
    fn is_key_window(&self) -> bool {
        false
    }

    /// With the main one first.
    fn screens(&self) -> Vec<Area> {
        Vec::new()
    }

    /// `None` while the window is minimised.
    fn sight(&self) -> Option<Sight> {
        None
    }

    fn place(&self, _placement: Placement) {}

    fn set_fullscreen(&self, fullscreen: bool) {
        macroquad::miniquad::window::set_fullscreen(fullscreen);
    }

    /// Sleeps, but no longer than until the window has an event or the waker is called.
    fn doze(&self, time: Duration) {
        // It can't tell, so it keeps the wait short.
        std::thread::sleep(time.min(Duration::from_millis(100)));
    }

    fn waker(&self) -> Waker {
        Box::new(|| {})
    }
}

/// For a window that can't be found, as when X11 has EGL and no GLX.
pub(super) struct Plain;

impl Desktop for Plain {}

/// Call it as soon as miniquad has opened the window.
pub(super) fn attach() -> Rc<dyn Desktop> {
    match Native::attach() {
        Some(native) => Rc::new(native),
        None => Rc::new(Plain),
    }
}
