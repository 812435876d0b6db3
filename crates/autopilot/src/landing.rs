//! The last part of a leg that ends on a planet: turn round, brake and come down feet first.

use glam::DVec2;
use sim::{Buttons, Course, State};

use crate::{Style, hands::turn_towards};

/// The pilot's place and motion as seen from the planet to land on.
pub(crate) struct Approach {
    up: DVec2,
    height: f64,
    velocity: DVec2,
    /// At the surface.
    gravity: f64,
    /// All that pulls on the pilot now, from every body.
    pull: DVec2,
}

impl Approach {
    pub fn new(course: &Course, state: &State, body: u16) -> Self {
        let (body, pilot) = (course.body(body), &state.pilot);
        let offset = pilot.at - body.at(state.tick);
        Self {
            up: offset.try_normalize().unwrap_or(DVec2::Y),
            height: (offset.length() - body.radius - course.rules.pilot_radius).max(0.0),
            velocity: pilot.velocity - body.motion.velocity(state.tick),
            pull: course.pull(state),
            gravity: body.field(DVec2::X * (body.radius + course.rules.pilot_radius + 4.0)).0.length(),
        }
    }

    pub fn height(&self) -> f64 {
        self.height
    }

    /// Whether something else pulls the pilot away so hard that it takes thrust to get here.
    pub fn is_uphill(&self) -> bool {
        self.height > 20.0
            && self.pull.dot(self.up) > 8.0
            && -self.velocity.dot(self.up) < 12.0 + 0.45 * self.height
    }

    /// Only boost can brake against a strong pull.
    fn needs_boost(&self, course: &Course) -> bool {
        self.gravity > 0.75 * course.rules.thrust
    }

    /// The deceleration that the pilot counts on.
    fn braking(&self, course: &Course, style: &Style) -> f64 {
        let push = if self.needs_boost(course) { course.rules.boost } else { course.rules.thrust };
        ((push - self.gravity + 8.0) * style.braking).max(4.0)
    }

    /// The height at which to start turning round.
    pub fn turning_height(&self, course: &Course, style: &Style) -> f64 {
        /// Seconds for half a turn, less what drag saves meanwhile.
        const TURN_TIME: f64 = 0.85;
        let speed = self.velocity.length();
        let after_turn = speed * 0.72 + self.gravity * 0.4;
        12.0 + speed * TURN_TIME + after_turn * after_turn / (2.0 * self.braking(course, style))
    }

    pub fn buttons(&self, course: &Course, state: &State, style: &Style) -> Buttons {
        let pilot = &state.pilot;
        let descent = -self.velocity.dot(self.up);
        let drift = (self.velocity + self.pull * 0.3).reject_from_normalized(self.up);
        // Where the pilot will be by the time this decision has had its effect.
        let height = (self.height - descent * 0.15 - 1.0).max(0.0);
        let allowed = (style.touchdown * style.touchdown + 2.0 * self.braking(course, style) * height).sqrt();

        let most_lean = (0.45 + height * 0.08).min(1.6);
        let sideways = (-drift * 0.09).clamp_length_max(most_lean);
        let wanted = (self.up + sideways).normalize_or_zero();
        let aligned = pilot.heading.dot(wanted) > 0.75;
        let excess = descent + 0.5 * drift.length() - allowed;

        let jet = if !aligned {
            Buttons::NONE
        } else if excess > 9.0 || (excess > 0.0 && self.needs_boost(course)) {
            Buttons::BOOST
        } else if excess > 0.0 || (drift.length() > 9.0 && descent > -4.0) {
            Buttons::THRUST
        } else if descent < allowed * style.diving
            && self.gravity < 0.4 * descent + 12.0
            && drift.length() < 9.0
        {
            Buttons::REVERSE
        } else {
            Buttons::NONE
        };
        let jet = if jet == Buttons::BOOST && !style.boosts && !self.needs_boost(course) {
            Buttons::THRUST
        } else {
            jet
        };
        jet | turn_towards(pilot, wanted)
    }
}
