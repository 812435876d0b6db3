//! The steering pilot: follows a route, one decision at a time.

use glam::DVec2;
use sim::{Buttons, Course, Inputs, MAX_TICKS, State, geometry::entry, step};

use crate::{
    DECISION_TICKS, Route,
    landing::Approach,
    route::{Leg, Target},
    turn_towards,
};

/// How boldly a route is flown.
#[derive(Clone, Copy, Debug)]
pub struct Style {
    /// The speed on a straight.
    pub cruise: f64,
    /// Scales the route's speeds for bends.
    pub cornering: f64,
    /// The share of the jetpack's braking that a landing counts on.
    pub braking: f64,
    /// The speed aimed for at the surface.
    pub touchdown: f64,
    /// Below this share of the allowed descent, the pilot pushes down with reverse.
    pub diving: f64,
    /// Whether boost is used for speed, or only where nothing less will do.
    pub boosts: bool,
}

impl Style {
    /// From careful at 0 to flat out at 1.
    pub fn at_pace(pace: f64) -> Self {
        let between = |careful: f64, bold: f64| careful + (bold - careful) * pace;
        Self {
            cruise: between(36.0, 112.0),
            cornering: between(0.72, 1.15),
            braking: between(0.45, 1.1),
            touchdown: between(7.0, 12.0),
            diving: between(0.45, 0.8),
            boosts: pace > 0.35,
        }
    }
}

/// How far along its route a pilot is. Small, so that a search can copy it with the state.
#[derive(Clone, Copy, Debug, Default)]
pub struct Steering {
    leg: usize,
    mark: usize,
    landing: bool,
}

impl Steering {
    /// The buttons to hold for the next [`DECISION_TICKS`].
    pub fn decide(&mut self, course: &Course, route: &Route, style: &Style, state: &State) -> Buttons {
        let leg = self.follow(route, state);
        if state.pilot.footing.is_some() {
            return take_off(course, state);
        }
        if let Some(body) = leg.target.landing(course) {
            let approach = Approach::new(course, state, body);
            let to_go = (leg.end - self.mark) as f64 * route.spacing;
            let turning_height = approach.turning_height(course, style);
            // Nearness isn't enough where the route has to go round something first.
            let in_sight = to_go < approach.height() * 1.25 + 16.0;
            let slack = if self.landing { 50.0 } else { 0.0 };
            self.landing = approach.height() < turning_height + slack && (in_sight || self.landing);
            if self.landing {
                return approach.buttons(course, state, style);
            }
        }
        let (aim, speed) = self.aim(course, route, style, state);
        pursue(course, state, style, aim, speed)
    }

    /// Catches up with the pilot's progress, and gives the leg being flown.
    fn follow(&mut self, route: &Route, state: &State) -> Leg {
        while route.legs[self.leg].target.is_done(state) {
            let end = route.legs[self.leg].end;
            self.mark = if self.landing { end } else { self.mark.max(end.saturating_sub(8)) };
            self.landing = false;
            self.leg += 1;
        }
        let leg = route.legs[self.leg];
        let distance = |mark: usize| route.marks[mark].at.distance_squared(state.pilot.at);
        // Looking a few marks on gets past a kink, where the distance grows before it falls.
        while let Some(nearer) = [1, 4]
            .map(|on| (self.mark + on).min(leg.end))
            .into_iter()
            .find(|&on| distance(on) < distance(self.mark))
        {
            self.mark = nearer;
        }
        leg
    }

    /// The point to head for, and the speed to do it at.
    fn aim(&self, course: &Course, route: &Route, style: &Style, state: &State) -> (DVec2, f64) {
        let (pilot, leg) = (&state.pilot, route.legs[self.leg]);
        let stop = route.legs[self.leg..].iter().take(4).find(|leg| leg.target.landing(course).is_some());
        let last = stop.map_or(route.marks.len() - 1, |leg| leg.end);
        let ahead = |metres: f64| (self.mark + (metres / route.spacing) as usize + 1).min(last);
        let flying = pilot.velocity.length();
        let aim_mark = ahead(8.0 + flying * 0.7);
        let mut aim = route.marks[aim_mark].at;
        let mut speed = (route.marks[ahead(flying * 0.3)].speed * style.cornering).min(style.cruise);

        if let Target::Gate(gate) = leg.target
            && aim_mark >= leg.end
        {
            let (gate, through) = (course.gates[usize::from(gate)], route.marks[leg.end].at);
            let way = (aim - pilot.at).normalize_or_zero();
            // Cutting the corner mustn't miss the gate, and a missed gate has to be gone back for.
            if entry(pilot.at - gate.at, way * 1e6, gate.radius * 0.6).is_none() {
                aim = through;
            }
            if pilot.velocity.dot(through - pilot.at) < 0.7 * flying * through.distance(pilot.at) {
                speed = speed.min(12.0 + 0.6 * through.distance(pilot.at));
            }
        }
        (around_bodies(course, state, aim), speed)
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

/// A pilot who has strayed may have a planet in the way of `aim`. This aims past its edge.
fn around_bodies(course: &Course, state: &State, aim: DVec2) -> DVec2 {
    let at = state.pilot.at;
    for body in course.bodies_near(state) {
        let clear = (body.radius + course.rules.pilot_radius + 3.0).min(body.at.distance(aim) - 1.0);
        let inward = body.at - at;
        if clear > 0.0 && inward.dot(aim - at) > 0.0 && entry(-inward, aim - at, clear).is_some() {
            let sine = ((clear + 3.0) / inward.length()).min(1.0);
            let edge = DVec2::new((1.0 - sine * sine).sqrt(), sine * inward.perp_dot(aim - at).signum());
            return at + edge.rotate(inward.normalize()) * at.distance(aim);
        }
    }
    aim
}

/// Presses for flying towards `aim` at `speed`. Staying on line comes before speed.
fn pursue(course: &Course, state: &State, style: &Style, aim: DVec2, speed: f64) -> Buttons {
    let (rules, pilot) = (&course.rules, &state.pilot);
    let forward = (aim - pilot.at).try_normalize().unwrap_or(pilot.heading);
    let pull = course.pull(state);
    let progress = pilot.velocity.dot(forward);

    let across = -(pilot.velocity * 2.1 + pull).dot(forward.perp());
    let along = (speed - progress) * 1.8 + rules.drag * progress - pull.dot(forward);
    let overpowered =
        pull.length() > 0.8 * rules.thrust && (forward.perp() * across + forward * along).dot(pull) < 0.0;
    let may_boost = pilot.boost > 0 && (style.boosts || overpowered);
    let power = if may_boost { rules.boost } else { rules.thrust };
    let spare = (power * power - across * across).max(0.2 * power * power).sqrt();
    let need = forward.perp() * across + forward * along.clamp(-spare, spare);

    // A little too fast is left to drag: turning round would cost more.
    let facing = if along > -25.0 {
        forward.perp() * across + forward * along.clamp(12.0, spare.max(12.0))
    } else {
        need
    };
    let useful = need.dot(pilot.heading);
    let jet = if useful < 0.45 * rules.thrust || useful < 0.6 * need.length() {
        if useful < -rules.reverse && useful < -0.7 * need.length() {
            Buttons::REVERSE
        } else {
            Buttons::NONE
        }
    } else if may_boost && useful > 1.45 * rules.thrust && useful > 0.85 * need.length() {
        Buttons::BOOST
    } else {
        Buttons::THRUST
    };
    jet | turn_towards(pilot, facing)
}

/// Flies `route` from the start until the run ends, or has gone on far too long for its length.
pub fn fly(course: &Course, route: &Route, style: &Style) -> (Inputs, State) {
    let patience = 30.0 + route.marks.len() as f64 * route.spacing / 12.0 + route.legs.len() as f64 * 6.0;
    let last_tick = ((patience / sim::DT) as u32).min(MAX_TICKS);
    let (mut state, mut steering) = (State::new(course), Steering::default());
    let (mut inputs, mut buttons, mut log) = (Inputs::default(), Buttons::NONE, Vec::new());
    while state.end.is_none() && state.tick < last_tick {
        if state.tick.is_multiple_of(DECISION_TICKS) {
            buttons = steering.decide(course, route, style, &state);
        }
        log.clear();
        step(course, &mut state, buttons, &mut log);
        inputs.push(1, buttons);
    }
    (inputs, state)
}
