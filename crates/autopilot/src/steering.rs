//! The steering pilot: follows a route, one decision at a time.

use glam::DVec2;
use sim::{Buttons, Course, State, course::Enemy, geometry::entry};

use crate::{
    Route, Style,
    landing::Approach,
    meter::Tally,
    pursuit::{about_to_ram, around_bodies, pursue},
    route::{Leg, Target},
};

/// This many metres of route before a target that moves, the pilot leaves the route and homes in.
const HOMING: f64 = 70.0;
/// The work of a decision, apart from looking at what is near.
const DECIDING: usize = 150;

/// How far along its route a pilot is. Small, so that a search can copy it with the state.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Steering {
    pub leg: usize,
    mark: usize,
    landing: bool,
}

impl Steering {
    /// The buttons to hold for the next [`DECISION_TICKS`](crate::DECISION_TICKS).
    pub fn decide(
        &mut self,
        course: &Course,
        route: &Route,
        style: &Style,
        state: &State,
        tally: &Tally,
    ) -> Buttons {
        tally.spend(DECIDING);
        let leg = self.follow(course, route, state);
        if state.pilot.footing.is_some() {
            return take_off(course, state);
        }
        let homing = self.is_homing(course, route);
        if let Some(body) = leg.target.landing(course) {
            let approach = Approach::new(course, state, body);
            // Nearness isn't enough where the route has to go round something first.
            let in_sight = homing || self.metres_to_end(route) < approach.height() * 1.25 + 16.0;
            let slack = if self.landing { 50.0 } else { 0.0 };
            self.landing = approach.height() < approach.turning_height(course, style) + slack
                && (in_sight || self.landing)
                && !approach.is_uphill();
            if self.landing {
                return approach.buttons(course, state, style);
            }
        }

        let buttons = if homing {
            home_in(course, state, style, leg.target, tally)
        } else {
            let (aim, speed) = self.aim(course, route, style, state);
            let strayed =
                (route.marks[self.mark].at + leg.offset).distance_squared(state.pilot.at) > 30.0 * 30.0;
            pursue(
                course,
                state,
                style,
                around_bodies(course, state, aim, if strayed { 0.7 } else { 0.0 }, None, tally),
                speed,
                DVec2::ZERO,
            )
        };
        let matters = |drone: u16| style.boosts || course.drone(drone).kind == Enemy::WeakPoint;
        if !course.drones.is_empty() && about_to_ram(course, state, matters, tally) {
            buttons | Buttons::BOOST
        } else {
            buttons
        }
    }

    fn metres_to_end(&self, route: &Route) -> f64 {
        (route.legs[self.leg].end - self.mark) as f64 * route.spacing
    }

    fn is_homing(&self, course: &Course, route: &Route) -> bool {
        self.metres_to_end(route) < HOMING && !route.legs[self.leg].target.motion(course).is_still()
    }

    /// Roughly how far it still is to the goal, and the way that the route goes from here.
    pub fn remaining(&self, course: &Course, route: &Route, state: &State) -> (f64, DVec2) {
        let leg = route.legs[self.leg];
        let (mark, next) = if self.is_homing(course, route) {
            (leg.end, leg.target.motion(course).at(state.tick))
        } else {
            let mark = (self.mark + 8).min(leg.end);
            (mark, route.marks[mark].at + leg.offset)
        };
        let way = next - state.pilot.at;
        ((route.marks.len() - 1 - mark) as f64 * route.spacing + way.length(), way.normalize_or_zero())
    }

    /// Catches up with the pilot's progress, and gives the leg being flown.
    pub fn follow(&mut self, course: &Course, route: &Route, state: &State) -> Leg {
        loop {
            let leg = route.legs[self.leg];
            let distance = |mark: usize| (route.marks[mark].at + leg.offset).distance_squared(state.pilot.at);
            if !leg.target.is_done(course, state) {
                // Looking a few marks on gets past a kink, where the distance grows before it falls.
                while let Some(nearer) = [1, 4]
                    .map(|on| (self.mark + on).min(leg.end))
                    .into_iter()
                    .find(|&on| distance(on) < distance(self.mark))
                {
                    self.mark = nearer;
                }
                if self.mark < leg.end || !matches!(leg.target, Target::Via(_)) {
                    return leg;
                }
            }
            (self.leg, self.mark, self.landing) = (self.leg + 1, leg.end, false);
        }
    }

    /// The point to head for, and the speed to do it at.
    fn aim(&self, course: &Course, route: &Route, style: &Style, state: &State) -> (DVec2, f64) {
        let (pilot, leg) = (&state.pilot, route.legs[self.leg]);
        let stop = route.legs[self.leg..].iter().take(4).find(|leg| leg.target.landing(course).is_some());
        let last = stop.map_or(route.marks.len() - 1, |leg| leg.end);
        let ahead = |metres: f64| (self.mark + (metres / route.spacing) as usize + 1).min(last);
        let flying = pilot.velocity.length();
        let aim_mark = ahead(8.0 + flying * 0.7);
        let mut aim = route.marks[aim_mark].at + leg.offset;
        let mut speed = (route.marks[ahead(flying * 0.3)].speed * style.cornering).min(style.cruise);

        if aim_mark >= leg.end
            && let Some((centre, radius)) = leg.target.ring(course)
        {
            let through =
                centre + (route.marks[leg.end].at + leg.offset - centre).clamp_length_max(radius * 0.8);
            // Cutting the corner mustn't miss the ring, and a missed ring has to be gone back for.
            let tolerated = through.distance(centre).max(radius * 0.6);
            if entry(pilot.at - centre, (aim - pilot.at) * 1e4, tolerated).is_none() {
                aim = through;
            }
            if pilot.velocity.dot(through - pilot.at) < 0.7 * flying * through.distance(pilot.at)
                && through.distance(pilot.at) > radius
            {
                speed = speed.min(12.0 + 0.6 * through.distance(pilot.at));
            }
        }
        (aim, speed)
    }
}

fn take_off(course: &Course, state: &State) -> Buttons {
    if course.pull(state).length() < 0.8 * course.rules.thrust {
        Buttons::THRUST
    } else if state.pilot.boost == course.rules.tank {
        Buttons::BOOST
    } else {
        Buttons::NONE
    }
}

fn home_in(course: &Course, state: &State, style: &Style, target: Target, tally: &Tally) -> Buttons {
    let motion = target.motion(course);
    let aim = around_bodies(course, state, motion.at(state.tick), 0.9, target.landing(course), tally);
    pursue(
        course,
        state,
        style,
        aim,
        (style.cruise * 0.8).min(52.0 * style.cornering),
        motion.velocity(state.tick),
    )
}
