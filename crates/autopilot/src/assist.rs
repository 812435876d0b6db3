//! Aids for a human player: the upright key and the cue to brake.

use glam::DVec2;
use sim::{Buttons, Cause, Course, Happening, State, TICKS_PER_SECOND, forecast, step};

use crate::{DECISION_TICKS, turn_towards};

/// How long the player is allowed for noticing the cue and reacting to it.
const REACTION_TICKS: u32 = 66;
/// Longer than the dotted path, because turning and braking from top speed takes longer.
const LOOKOUT_TICKS: u32 = 4 * TICKS_PER_SECOND;

/// The turn that the upright key presses: against the motion when fast, feet down when slow.
pub fn upright(course: &Course, state: &State) -> Buttons {
    if state.pilot.footing.is_some() {
        return Buttons::NONE;
    }
    turn_towards(&state.pilot, upright_heading(course, state))
}

fn upright_heading(course: &Course, state: &State) -> DVec2 {
    let pilot = &state.pilot;
    let height = |body: &&sim::course::Body| body.at.distance(pilot.at) - body.radius;
    let Some(below) = course.bodies_near(state).min_by(|a, b| height(a).total_cmp(&height(b))) else {
        return -pilot.velocity;
    };
    let up = (pilot.at - below.at).normalize();
    // Close to the ground, standing up matters more than a drift sideways. It also has to
    // outweigh the climb of a pilot who braked too hard.
    let standing = if height(&below) < 12.0 { 3.0 } else { 1.5 };
    up * course.rules.landing_speed * standing - pilot.velocity
}

/// What a pilot who is about to hit something too fast should do now.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Brake {
    /// The jetpack points the wrong way.
    Turn,
    Burn,
}

/// The cue to brake. It comes when carrying on with `held` for one more reaction time would be
/// too late, so a player who obeys it is still in time.
pub fn brake_cue(course: &Course, state: &State, held: Buttons) -> Option<Brake> {
    let coasting = forecast(course, state, LOOKOUT_TICKS, |_| {})?;
    if !is_too_fast(&coasting.contact) || braking_is_in_time(course, state, held) {
        return None;
    }
    Some(if faces_the_brake(course, state) { Brake::Burn } else { Brake::Turn })
}

/// The buttons of a player who holds upright, and burns once it has turned them.
pub fn braking(course: &Course, state: &State) -> Buttons {
    upright(course, state) | if faces_the_brake(course, state) { Buttons::THRUST } else { Buttons::NONE }
}

fn faces_the_brake(course: &Course, state: &State) -> bool {
    state.pilot.heading.dot(upright_heading(course, state).normalize_or_zero()) > 0.6
}

fn is_too_fast(happening: &Happening) -> bool {
    matches!(
        happening,
        Happening::Crashed { cause: Cause::TooFast | Cause::SuitFailed, .. }
            | Happening::Scraped { cause: Cause::TooFast, .. }
    )
}

fn braking_is_in_time(course: &Course, state: &State, mut held: Buttons) -> bool {
    let (mut state, mut log) = (*state, Vec::new());
    for tick in 0..REACTION_TICKS + LOOKOUT_TICKS {
        if tick >= REACTION_TICKS && (tick - REACTION_TICKS).is_multiple_of(DECISION_TICKS) {
            held = braking(course, &state);
            if held.holds(Buttons::THRUST) && state.pilot.velocity.length() < course.rules.soft_landing_speed
            {
                return true;
            }
        }
        step(course, &mut state, held, &mut log);
        if log.drain(..).any(|happening| is_too_fast(&happening)) {
            return false;
        }
        if state.pilot.footing.is_some() {
            break;
        }
    }
    true
}
