//! Aids for a human player: aiming, the upright key and the cue to brake.

use glam::DVec2;
use sim::{
    Buttons, Cause, Course, Happening, State, TICKS_PER_SECOND, Work,
    course::{Body, BodyKind},
};

use crate::{DECISION_TICKS, hands::turn_towards};

/// How long the player is allowed for noticing the cue and reacting to it.
const REACTION_TICKS: u32 = 66;
/// Longer than the dotted path, because turning and braking from top speed takes longer.
const LOOKOUT_TICKS: u32 = 4 * TICKS_PER_SECOND;

/// Presses left and right to point the pilot somewhere, and no faster than a hand could.
#[derive(Default)]
pub struct Hand {
    turn: Buttons,
    /// The tick until which it has to stick to `turn`.
    until: u32,
}

impl Hand {
    /// The button for this tick. On a planet, it runs round to where `wanted` is up.
    pub fn steer(&mut self, state: &State, wanted: Option<DVec2>) -> Buttons {
        /// Seconds of spin that carry on after letting go.
        const OVERRUN: f64 = 0.022;
        let pilot = &state.pilot;
        let choose = |wanted: DVec2| {
            // A turn under way can be ended on any tick, so it goes all the way.
            let left_to_turn = pilot.heading.perp_dot(wanted.normalize_or_zero()) - pilot.spin * OVERRUN;
            if left_to_turn * self.turn.turn() > 0.02 { self.turn } else { turn_towards(pilot, wanted) }
        };
        let turn = wanted.map_or(Buttons::NONE, choose);
        if state.tick >= self.until && turn != self.turn {
            (self.turn, self.until) = (turn, state.tick + DECISION_TICKS);
        }
        self.turn
    }
}

/// Where the upright key aims: against the motion when fast, feet down when slow.
pub fn upright_aim(course: &Course, state: &State) -> Option<DVec2> {
    state.pilot.footing.is_none().then(|| upright_heading(course, state))
}

/// The turn towards [`upright_aim`].
pub fn upright(course: &Course, state: &State) -> Buttons {
    upright_aim(course, state).map_or(Buttons::NONE, |wanted| turn_towards(&state.pilot, wanted))
}

fn upright_heading(course: &Course, state: &State) -> DVec2 {
    let pilot = &state.pilot;
    let Some((_, below)) = nearest_planet(course, state) else { return -pilot.velocity };
    let up = (pilot.at - below.at(state.tick)).normalize_or_zero();
    let velocity = pilot.velocity - below.motion.velocity(state.tick);
    if velocity.dot(up) > course.rules.landing_speed {
        // This planet is being left behind, so it has no say.
        return -pilot.velocity;
    }
    // Close to the ground, standing up matters more than a drift sideways.
    let standing = if height(below, state) < 12.0 { 3.0 } else { 1.5 };
    up * course.rules.landing_speed * standing - velocity
}

/// What a pilot who is about to hit something too fast should do now.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Brake {
    /// The jetpack points the wrong way.
    Turn,
    Burn,
}

/// The cue to brake. It comes when carrying on with `held` for one more reaction time would be
/// too late, so a player who obeys it is still in time. In a crowd, it sees only as far ahead
/// as a frame's work allows.
pub fn brake_cue(course: &Course, state: &State, held: Buttons) -> Option<Brake> {
    let work = &mut Work::for_a_frame();
    let impact = impact(course, state, work)
        .or_else(|| impact(course, &speeding_up(course, state, held, work)?, work))?;
    impact_after_braking(course, state, held, REACTION_TICKS, work)?;
    let (index, planet) = nearest_planet(course, &impact)?;
    let landing = is_for_landing(course, index);
    // A giant is steered past: to brake beside one is to fall.
    if !landing && planet.gravity > course.rules.thrust {
        return None;
    }
    // Before a landing, even a late try is worth making.
    impact_after_braking(course, state, held, 0, work)
        .is_none_or(|speed| landing && speed < 2.0 * course.rules.landing_speed)
        .then(|| brake(course, state))
}

pub(crate) fn brake(course: &Course, state: &State) -> Brake {
    if faces_the_brake(course, state) && state.pilot.heading.dot(state.pilot.velocity) < 0.0 {
        Brake::Burn
    } else {
        Brake::Turn
    }
}

pub(crate) fn is_for_landing(course: &Course, planet: u16) -> bool {
    course.body(planet).needs_beacon || planet == course.goal
}

pub(crate) fn planet_touched(course: &Course, state: &State) -> Option<u16> {
    let (index, planet) = nearest_planet(course, state)?;
    (height(planet, state) < 2.0 * course.rules.pilot_radius).then_some(index)
}

/// Where coasting would hit something too fast.
fn impact(course: &Course, state: &State, work: &mut Work) -> Option<State> {
    let coasting = work.forecast(course, state, LOOKOUT_TICKS, |_| {})?;
    is_too_fast(&coasting.contact).then_some(coasting.state)
}

/// A pilot who is burning straight ahead, one reaction time on. Coasting may be safe now and
/// past saving by then.
fn speeding_up(course: &Course, state: &State, held: Buttons, work: &mut Work) -> Option<State> {
    let (pilot, mut later) = (&state.pilot, *state);
    let straight = held.turn() == 0.0 && pilot.heading.dot(pilot.velocity) >= 0.9 * pilot.velocity.length();
    if !(straight && held.holds(Buttons::THRUST) && pilot.footing.is_none()) {
        return None;
    }
    (0..REACTION_TICKS).try_for_each(|_| work.step(course, &mut later, held, &mut Vec::new()))?;
    Some(later)
}

fn nearest_planet<'a>(course: &'a Course, state: &'a State) -> Option<(u16, &'a Body)> {
    let planets = course.bodies_near(state, state.pilot.at).filter(|(_, body)| {
        body.kind == BodyKind::Planet
            && height(body, state) < body.well - body.radius + course.rules.skim_band
    });
    planets.min_by(|a, b| height(a.1, state).total_cmp(&height(b.1, state)))
}

fn height(body: &Body, state: &State) -> f64 {
    body.at(state.tick).distance(state.pilot.at) - body.radius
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
        Happening::Crashed { cause: Cause::TooFast, .. } | Happening::Scraped { cause: Cause::TooFast, .. }
    )
}

/// The speed of a pilot who starts to brake after `delay` ticks and still hits too fast.
fn impact_after_braking(
    course: &Course,
    state: &State,
    mut held: Buttons,
    delay: u32,
    work: &mut Work,
) -> Option<f64> {
    let (mut state, mut log) = (*state, Vec::new());
    for tick in 0..delay + LOOKOUT_TICKS {
        if tick >= delay && (tick - delay).is_multiple_of(DECISION_TICKS) {
            held = braking(course, &state);
            if held.holds(Buttons::THRUST) && state.pilot.velocity.length() < course.rules.soft_landing_speed
            {
                return None;
            }
        }
        let speed = state.pilot.velocity.length();
        work.step(course, &mut state, held, &mut log)?;
        if log.drain(..).any(|happening| is_too_fast(&happening)) {
            return Some(speed);
        }
        if state.pilot.footing.is_some() {
            break;
        }
    }
    None
}
