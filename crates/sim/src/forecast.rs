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
pub fn forecast(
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
        step(course, &mut state, Buttons::NONE, &mut log);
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
