//! A tick in flight: turn, burn, fall, move.

use glam::DVec2;

use super::Tick;
use crate::{
    Buttons, DT, Jet, Pilot, Rules,
    geometry::{approach, turned},
    surroundings::Field,
};

impl Pilot {
    /// One tick of turning in flight. `turn` is 1 for left, -1 for right or 0.
    #[inline]
    fn turn(&mut self, turn: f64, rules: &Rules) {
        if turn == 0.0 && self.spin == 0.0 {
            return;
        }
        let stopping = turn == 0.0 || turn * self.spin < 0.0;
        let time = if stopping { rules.turn_stop_time } else { rules.turn_start_time };
        self.spin = approach(self.spin, turn * rules.turn_rate, rules.turn_rate * DT / time);
        self.heading = turned(self.heading, self.spin * DT);
    }

    /// One tick of the jetpack. Gives its push along the heading.
    fn burn(&mut self, buttons: Buttons, rules: &Rules) -> f64 {
        let reverse = if buttons.holds(Buttons::REVERSE) { rules.reverse } else { 0.0 };
        let (jet, push) = if buttons.holds(Buttons::BOOST) && self.boost > 0 {
            self.boost -= 1;
            (Jet::Boost, rules.boost)
        } else if buttons.holds(Buttons::THRUST) {
            (Jet::Thrust, rules.thrust)
        } else {
            (if reverse > 0.0 { Jet::Reverse } else { Jet::Off }, 0.0)
        };
        self.jet = jet;
        push - reverse
    }
}

impl Tick<'_> {
    pub(super) fn fly(&mut self, buttons: Buttons) {
        let Field { acceleration: pull, near_a_surface } = self.course.field(self.zone, self.state);
        self.state.flew_clear = !near_a_surface;
        let (rules, pilot) = (self.rules, &mut self.state.pilot);
        pilot.turn(buttons.turn(), rules);
        let acceleration = pilot.heading * pilot.burn(buttons, rules) - pilot.velocity * rules.drag + pull;
        pilot.velocity = limited(pilot.velocity + acceleration * DT, rules);
        pilot.skimming = None;

        let travel = pilot.velocity * DT;
        let hit = if near_a_surface { self.first_hit(travel) } else { None };
        self.advance(travel, hit.map_or(1.0, |hit| hit.share));
        match hit {
            Some(hit) => self.touch(hit),
            None if near_a_surface => self.skim(),
            None => {}
        }
        self.watch_bounds();
    }

    fn skim(&mut self) {
        let (rules, tick, pilot) = (self.rules, self.state.tick, &mut self.state.pilot);
        pilot.skimming = self.zone.bodies.iter().copied().find(|&index| {
            let body = self.course.body(index);
            let top = body.radius + rules.skim_band;
            body.kind.can_be_skimmed()
                && body.at(tick + 1).distance_squared(pilot.at) < top * top
                && (pilot.velocity - body.motion.velocity(tick)).length_squared()
                    >= rules.skim_speed * rules.skim_speed
        });
        if pilot.skimming.is_some() {
            pilot.refill(rules.skim_refill, rules);
        }
    }
}

fn limited(velocity: DVec2, rules: &Rules) -> DVec2 {
    if velocity.length_squared() <= rules.soft_limit * rules.soft_limit {
        return velocity;
    }
    let speed = velocity.length();
    let slowed = speed - (speed - rules.soft_limit) * rules.excess_drag * DT;
    velocity * (slowed.min(rules.hard_limit) / speed)
}
