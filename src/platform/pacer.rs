//! Decides how long to rest between frames. It reads no clock itself.

use std::time::{Duration, Instant};

use crate::{controls::Input, window::Tempo};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Pacing {
    Display,
    Uncapped,
}

/// A little under a sixtieth of a second, so that it never fights a 60 Hz vsync.
const MENU_FRAME: Duration = Duration::from_millis(15);
/// How long a still screen stays lively after any input.
const ATTENTION: Duration = Duration::from_millis(800);
/// A resting game leaves this many times a frame's cost between frames, within these bounds. So with a
/// graphics card it stays as quick to answer as ever, and a software renderer leaves the processor alone.
const STILL: (u32, [Duration; 2]) = (9, [MENU_FRAME, Duration::from_millis(125)]);
const UNFOCUSED: (u32, [Duration; 2]) = (120, [Duration::from_millis(50), Duration::from_millis(1500)]);
/// Windows counts processor time in steps of 15.6 ms, so a frame's cost is a mean over at least this long.
const COSTING: Duration = Duration::from_millis(750);

/// First a sleep, and then a doze that any input ends.
#[derive(Debug, PartialEq)]
pub(super) struct Rest {
    pub sleep: Duration,
    pub doze: Duration,
}

pub(super) struct Pacer {
    /// When the last frame was shown, or should have been.
    due: Instant,
    stirred: Instant,
    pressed: bool,
    cost: Duration,
    /// When the next cost began to be measured, the processor time then, and the frames since.
    costing: (Instant, Duration, u32),
}

impl Pacer {
    /// `spent` is the processor time that the game has used.
    pub fn new(now: Instant, spent: Duration) -> Self {
        Self { due: now, stirred: now, pressed: false, cost: Duration::ZERO, costing: (now, spent, 0) }
    }

    /// Call it once a frame.
    pub fn notice(&mut self, inputs: &[Input], now: Instant, spent: Duration) {
        if !inputs.is_empty() {
            self.stirred = now;
        }
        self.pressed = inputs.iter().any(|input| !matches!(input, Input::PointerMoved(_) | Input::Stick(..)));
        let (began, spent_before, frames) = &mut self.costing;
        *frames += 1;
        if now - *began >= COSTING {
            self.cost = spent.saturating_sub(*spent_before) / *frames;
            self.costing = (now, spent, 0);
        }
    }

    /// The frame just drawn is shown only after this, so one that answers a press waits for nothing but the cap.
    pub fn rest(&mut self, now: Instant, tempo: Tempo, focused: bool, frame_cap: u16) -> Rest {
        let resting = |(times, [least, most]): (u32, [Duration; 2])| (self.cost * times).clamp(least, most);
        let interval = match (now - self.stirred < ATTENTION, focused, tempo) {
            _ if self.pressed => Duration::ZERO,
            (false, false, _) => resting(UNFOCUSED),
            (false, _, Tempo::Still) => resting(STILL),
            (_, true, Tempo::Fast) => Duration::ZERO,
            _ => MENU_FRAME,
        };
        let shortest = interval.min(MENU_FRAME).max(Duration::from_secs(1) / frame_cap.max(1).into());
        // Counted from when the last frame was due, so that neither waiting for vsync nor oversleeping slows it.
        let last = self.due;
        self.due = (last + shortest).clamp(now, now + shortest);
        Rest { sleep: self.due - now, doze: (last + interval).saturating_duration_since(self.due) }
    }

    /// Call it when a doze ends.
    pub fn wake(&mut self, now: Instant) {
        self.due = now;
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::controls::Key;

    const fn ms(milliseconds: u64) -> Duration {
        Duration::from_millis(milliseconds)
    }

    /// The times between 600 frames, on a system that counts processor time in steps of `step`.
    fn intervals(cost: Duration, step: Duration, inputs: &[Input], tempo: Tempo, cap: u16) -> Vec<Duration> {
        let mut now = Instant::now();
        let mut pacer = Pacer::new(now, Duration::ZERO);
        let interval = |frame: u32| {
            let before = now;
            now += cost;
            pacer.notice(inputs, now, step * ((cost * frame).as_nanos() / step.as_nanos()) as u32);
            let rest = pacer.rest(now, tempo, true, cap);
            now += rest.sleep + rest.doze;
            if !rest.doze.is_zero() {
                pacer.wake(now);
            }
            now - before
        };
        (1..=600).map(interval).collect()
    }

    #[test]
    fn a_held_key_does_not_beat_the_frame_cap() {
        for tempo in [Tempo::Still, Tempo::Fast] {
            let held = intervals(ms(5), ms(1), &[Input::KeyDown(Key::Left)], tempo, 30);
            assert_eq!(held, [Duration::from_secs(1) / 30; 600]);
        }
    }

    #[test]
    fn a_still_menu_is_steady_on_a_clock_with_coarse_steps() {
        let step = Duration::from_micros(15_625);
        assert_eq!(intervals(ms(1), step, &[], Tempo::Still, 250), [MENU_FRAME; 600]);
        let costly = intervals(ms(5), step, &[], Tempo::Still, 250);
        assert!(costly[100..].iter().all(|interval| (ms(35)..ms(55)).contains(interval)), "{costly:?}");
    }

    #[test]
    fn input_can_end_all_of_a_long_rest_but_one_menu_frame() {
        let began = Instant::now();
        let (mut pacer, now) = (Pacer::new(began, Duration::ZERO), began + ms(1000));
        pacer.wake(now);
        pacer.notice(&[], now, ms(50));
        assert_eq!(pacer.rest(now, Tempo::Still, false, 250), Rest { sleep: MENU_FRAME, doze: ms(1485) });
        let now = now + ms(40);
        pacer.wake(now);
        pacer.notice(&[Input::KeyDown(Key::Enter)], now, ms(55));
        assert_eq!(pacer.rest(now, Tempo::Still, true, 250), Rest { sleep: ms(4), doze: Duration::ZERO });
    }
}
