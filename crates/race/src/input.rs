//! Where a seat's buttons come from, and the queue in which they wait for their tick.

use std::collections::VecDeque;

use autopilot::assist::{self, Hand};
use glam::DVec2;
use sim::{Buttons, Course, Inputs, State};

/// What one person at this machine is holding.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Held {
    pub buttons: Buttons,
    pub upright: bool,
    /// Where the pilot's head should point, with y up.
    pub aim: Option<DVec2>,
}

impl Held {
    /// The buttons for the next tick, with `hand` pressing left and right for the upright key and
    /// for aiming. The turning keys come before the upright key, and that before aiming.
    pub(crate) fn steered(self, hand: &mut Hand, course: &Course, state: &State) -> Buttons {
        if self.buttons.turn() != 0.0 {
            return self.buttons;
        }
        let upright = if self.upright { assist::upright_aim(course, state) } else { None };
        self.buttons | hand.steer(state, upright.or(self.aim))
    }
}

/// The keyboard, mouse and pads, as a race sees them.
pub trait LocalControls {
    /// Only local seats are asked about.
    fn held(&self, seat: usize) -> Held;

    /// Called once taps have had their tick, or weren't meant for the race.
    fn forget_taps(&mut self);
}

/// For a race that has no local seat.
pub struct NoControls;

impl LocalControls for NoControls {
    fn held(&self, _: usize) -> Held {
        Held::default()
    }

    fn forget_taps(&mut self) {}
}

/// The buttons of the ticks that a seat has yet to fly, oldest first.
#[derive(Default)]
pub(crate) struct InputQueue {
    /// How many ticks, never 0, and what is held in them.
    spans: VecDeque<(u32, Buttons)>,
}

impl InputQueue {
    /// What is left of `inputs` after `flown` ticks.
    pub fn rest_of(inputs: &Inputs, mut flown: u32) -> Self {
        let mut queue = Self { spans: VecDeque::with_capacity(inputs.spans().len()) };
        for &(ticks, buttons) in inputs.spans() {
            queue.push(ticks.saturating_sub(flown), buttons);
            flown = flown.saturating_sub(ticks);
        }
        queue
    }

    pub fn push(&mut self, ticks: u32, buttons: Buttons) {
        if ticks > 0 {
            self.spans.push_back((ticks, buttons));
        }
    }

    pub fn pop(&mut self) -> Option<Buttons> {
        let (ticks, buttons) = self.spans.front_mut()?;
        let buttons = *buttons;
        *ticks -= 1;
        if *ticks == 0 {
            self.spans.pop_front();
        }
        Some(buttons)
    }
}
