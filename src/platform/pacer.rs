//! Decides how long to rest between frames.

use std::{
    thread,
    time::{Duration, Instant},
};

use cpu_time::ProcessTime;

use super::system;
use crate::controls::Input;

/// How often a screen is worth drawing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Tempo {
    /// Little moves unless the player does something.
    #[default]
    Still,
    Lively,
    /// Every frame that the display can show, as in a race.
    Fast,
}

/// A little under a sixtieth of a second, so that it never fights a 60 Hz vsync.
const MENU_FRAME: Duration = Duration::from_millis(15);
/// How long a still screen stays lively after any input.
const ATTENTION: Duration = Duration::from_millis(800);
/// A resting game leaves this many times a frame's cost between frames, within these bounds. So with a
/// graphics card it stays as quick to answer as ever, and a software renderer leaves the processor alone.
const STILL: (u32, [Duration; 2]) = (9, [MENU_FRAME, Duration::from_millis(125)]);
const UNFOCUSED: (u32, [Duration; 2]) = (120, [Duration::from_millis(50), Duration::from_millis(1500)]);

pub(super) struct Pacer {
    due: Instant,
    stirred: Instant,
    pressed: bool,
    spent: ProcessTime,
}

impl Pacer {
    pub fn new() -> Self {
        Self { due: Instant::now(), stirred: Instant::now(), pressed: false, spent: ProcessTime::now() }
    }

    pub fn notice(&mut self, inputs: &[Input]) {
        self.stirred = if inputs.is_empty() { self.stirred } else { Instant::now() };
        self.pressed = inputs.iter().any(|input| !matches!(input, Input::PointerMoved(_) | Input::Stick(_)));
    }

    /// The frame just drawn is shown only after this, so one that answers a press isn't held back.
    pub fn rest(&mut self, tempo: Tempo, focused: bool, frame_cap: u16) {
        let cost = std::mem::replace(&mut self.spent, ProcessTime::now()).elapsed();
        let resting = |(times, [least, most]): (u32, [Duration; 2])| (cost * times).clamp(least, most);
        let shortest = match (self.stirred.elapsed() < ATTENTION, focused, tempo) {
            (false, false, _) => resting(UNFOCUSED),
            (false, _, Tempo::Still) => resting(STILL),
            (_, true, Tempo::Fast) => Duration::ZERO,
            _ => MENU_FRAME,
        };
        // Counted from when the last frame was due, so that neither waiting for vsync nor oversleeping slows it.
        let (interval, now) =
            (shortest.max(Duration::from_secs(1) / frame_cap.max(1).into()), Instant::now());
        self.due = (self.due + interval).clamp(now, now + interval);
        if self.pressed {
            return;
        }
        if shortest > MENU_FRAME {
            system::doze(self.due - now);
            self.due = Instant::now();
        } else {
            thread::sleep(self.due - now);
        }
    }
}
