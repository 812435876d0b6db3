//! What happens if the pilot lets go of every button.

use crate::{Buttons, Course, Happening, State, step};

/// The first contact of a coasting pilot.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Forecast {
    /// A landing, a scrape, a drone's strike or a crash.
    pub contact: Happening,
    /// The state after the tick of contact.
    pub state: State,
}

/// Coasts a copy of `state` with the real step for up to `ticks`, showing `visit` each state on
/// the way. A pilot on the ground has no forecast.
pub fn forecast(course: &Course, state: &State, ticks: u32, visit: impl FnMut(&State)) -> Option<Forecast> {
    Work(u64::MAX).forecast(course, state, ticks, visit)
}

/// What is left to spend on looking ahead, in the units of [`Course::tick_cost`].
#[derive(Debug)]
pub struct Work(u64);

impl Work {
    /// What one instrument may take of a frame. Only a crowd of hundreds uses it up.
    pub fn for_a_frame() -> Self {
        Self(8_000_000)
    }

    pub fn is_spent(&self) -> bool {
        self.0 == 0
    }

    /// One [`step`], if there is work left for it.
    pub fn step(
        &mut self,
        course: &Course,
        state: &mut State,
        buttons: Buttons,
        log: &mut Vec<Happening>,
    ) -> Option<()> {
        (!self.is_spent()).then(|| {
            step(course, state, buttons, log);
            self.0 = self.0.saturating_sub(course.last_tick_cost(state).into());
        })
    }

    /// A [`forecast`] that stops short when the work runs out.
    pub fn forecast(
        &mut self,
        course: &Course,
        state: &State,
        ticks: u32,
        mut visit: impl FnMut(&State),
    ) -> Option<Forecast> {
        if state.pilot.footing.is_some() || state.end.is_some() {
            return None;
        }
        let (mut state, mut log) = (*state, Vec::new());
        for _ in 0..ticks {
            self.step(course, &mut state, Buttons::NONE, &mut log)?;
            visit(&state);
            let contact = log
                .drain(..)
                .find(|happening| happening.is_mishap() || matches!(happening, Happening::Landed(_)));
            if let Some(contact) = contact {
                return Some(Forecast { contact, state });
            }
        }
        None
    }
}
