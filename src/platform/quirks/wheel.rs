//! Adds up a wheel's or a trackpad's movement into notches.

use super::System;

/// What `WM_MOUSEWHEEL` counts a notch as. A trackpad sends parts of it.
const WINDOWS_NOTCH: f32 = 120.0;
/// miniquad multiplies a Mac wheel's lines by this.
const MAC_LINE: f32 = 10.0;
/// How far fingers scroll, in points, for one notch.
const MAC_SWIPE: f32 = 60.0;
/// One event never counts for more.
const MOST_NOTCHES: f32 = 12.0;

#[derive(Default)]
pub(super) struct Wheel {
    /// Part of a notch, upwards.
    left_over: f32,
}

impl Wheel {
    /// The whole notches upwards that this movement completes.
    pub fn turn(&mut self, system: System, up: f32, in_points: bool) -> i8 {
        if up == 0.0 || !up.is_finite() {
            return 0;
        }
        let notches = match system {
            System::Linux => up,
            System::Windows => up / WINDOWS_NOTCH,
            System::MacOs if in_points => up / MAC_SWIPE,
            // macOS accelerates a wheel: a slow notch is a tenth of a line, and a fast one many lines.
            System::MacOs => (up.abs() / MAC_LINE).clamp(1.0, 3.0).floor().copysign(up),
        };
        let carried = if self.left_over * notches > 0.0 { self.left_over } else { 0.0 };
        let total = (carried + notches).clamp(-MOST_NOTCHES, MOST_NOTCHES);
        // Parts that should make a notch can add up to a hair less.
        let whole = (total * 1.0001).trunc();
        self.left_over = total - whole;
        whole as i8
    }
}
