//! Decides when a danger is worth words. Good pilots fly at planets all the time, and turn away or
//! brake at the last moment, so heading for one is not enough.

use sim::{Buttons, Cause, Course, Happening, State, TICKS_PER_SECOND, Work};

use crate::assist::{self, Brake};

/// A pilot who hasn't steered for this long may not have seen what is coming.
const IDLE_TICKS: u32 = TICKS_PER_SECOND / 3;
/// A crash that is this near is warned of, whatever the pilot is doing.
const LAST_CALL_TICKS: u32 = TICKS_PER_SECOND * 9 / 20;
const LOOKOUT_TICKS: u32 = 3 * TICKS_PER_SECOND;
/// Words stay this long after the danger, so that they don't flicker.
const LINGER_TICKS: u32 = TICKS_PER_SECOND * 3 / 20;

/// What a pilot in danger should do now.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Remedy {
    Brake(Brake),
    /// They are braking already, and it isn't enough.
    Boost,
    Upright,
    Swerve,
}

/// It watches one run, and has to be replaced when that is wound back.
#[derive(Default)]
pub struct Alarm {
    remedy: Option<Remedy>,
    rings_until: u32,
    idle_from: u32,
}

impl Alarm {
    pub fn watch(&mut self, course: &Course, state: &State, held: Buttons) -> Option<Remedy> {
        if held.turn() != 0.0 {
            self.idle_from = state.tick + IDLE_TICKS;
        }
        let is_flying = state.pilot.footing.is_none() && state.end.is_none();
        let mishap = is_flying.then(|| carrying_on(course, state, held)).flatten();
        let is_braking = held.holds(Buttons::THRUST) && state.pilot.heading.dot(state.pilot.velocity) < 0.0;
        let remedy = mishap.and_then(|(then, cause)| {
            if then.end.is_some() && then.tick - state.tick <= LAST_CALL_TICKS {
                return Some(last_call(course, state, &then, cause, is_braking));
            }
            // Once it has begun, the cue talks the pilot through the turn and into the burn.
            let is_due = self.remedy.is_some() || state.tick >= self.idle_from && !is_braking;
            is_due.then(|| assist::brake_cue(course, state, held))?.map(Remedy::Brake)
        });
        if remedy.is_some() {
            (self.remedy, self.rings_until) = (remedy, state.tick + LINGER_TICKS);
        } else if state.tick >= self.rings_until || !is_flying {
            self.remedy = None;
        }
        self.remedy
    }
}

/// The scrape or crash that comes of flying straight on with the jetpack as it is.
fn carrying_on(course: &Course, state: &State, held: Buttons) -> Option<(State, Cause)> {
    let jets = [Buttons::BOOST, Buttons::THRUST, Buttons::REVERSE];
    let jet = jets.into_iter().find(|&jet| held.holds(jet)).unwrap_or_default();
    let (mut state, mut log, mut work) = (*state, Vec::new(), Work::for_a_frame());
    for _ in 0..LOOKOUT_TICKS {
        work.step(course, &mut state, jet, &mut log)?;
        for happening in log.drain(..) {
            match happening {
                // Leaving the course has a warning of its own.
                Happening::Landed(_) | Happening::Crashed { cause: Cause::OffCourse, .. } => return None,
                Happening::Scraped { cause, .. } | Happening::Crashed { cause, .. } => {
                    return Some((state, cause));
                }
                _ => {}
            }
        }
    }
    None
}

/// `crash` is the state in which the run would end.
fn last_call(course: &Course, state: &State, crash: &State, cause: Cause, is_braking: bool) -> Remedy {
    match assist::planet_touched(course, crash) {
        None => Remedy::Swerve,
        Some(_) if cause == Cause::NotUpright => Remedy::Upright,
        Some(_) if is_braking && state.pilot.boost > 0 => Remedy::Boost,
        Some(planet) if assist::is_for_landing(course, planet) => Remedy::Brake(assist::brake(course, state)),
        Some(_) => Remedy::Swerve,
    }
}
