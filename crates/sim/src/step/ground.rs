//! A tick on foot: running and jumping.

use super::Tick;
use crate::{
    Buttons, Cause, DT, Footing, Happening,
    geometry::{approach, turned},
};

impl Tick<'_> {
    pub(super) fn run(&mut self, mut footing: Footing, buttons: Buttons) {
        let (rules, body) = (self.rules, self.course.body(footing.body));
        let height = body.radius + rules.pilot_radius;
        footing.settling = footing.settling.saturating_sub(1);
        footing.run = approach(footing.run, buttons.turn() * rules.run_speed, rules.run_acceleration * DT);

        let up = turned(self.state.pilot.heading, footing.run * DT / height);
        let travel = body.at(self.state.tick + 1) + up * height - self.state.pilot.at;
        let mut last_gate = 1.0;
        match self.first_hit(travel) {
            // Another body that touches this one is a wall, as long as neither moves.
            Some(hit) if body.motion.is_still() && self.course.body(hit.body).motion.is_still() => {
                footing.run = 0.0
            }
            Some(_) => return self.crash(Cause::Crushed, 0.0),
            None => {
                last_gate = self.advance(travel, 1.0).unwrap_or(last_gate);
                self.state.pilot.heading = up;
            }
        }

        let pilot = &mut self.state.pilot;
        pilot.velocity = body.motion.velocity(self.state.tick) + pilot.heading.perp() * footing.run;
        pilot.footing = Some(footing);
        pilot.refill(rules.standing_refill, rules);
        self.finish_if_on_goal(last_gate);
    }

    /// Leaves the ground, keeping the speed of the run-up.
    pub(super) fn jump(&mut self, footing: Footing) {
        let surface = self.course.body(footing.body).motion.velocity(self.state.tick);
        let pilot = &mut self.state.pilot;
        let normal = pilot.heading;
        pilot.velocity = surface + normal.perp() * footing.run + normal * self.rules.jump_speed;
        pilot.footing = None;
        self.log.push(Happening::Jumped { at: pilot.at - normal * self.rules.pilot_radius, normal });
    }
}
