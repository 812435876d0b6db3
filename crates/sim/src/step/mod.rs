//! One tick of the rules. The player, ghosts, the forecast and the autopilot all call [`step`].

mod contact;
mod drones;
mod flight;
mod ground;
mod progress;

use crate::{Buttons, Cause, Course, End, Happening, Millis, Rules, State, course::Zone};

/// Advances `state` by one tick and appends what happened to `log`. An ended run stays as it is.
pub fn step(course: &Course, state: &mut State, buttons: Buttons, log: &mut Vec<Happening>) {
    if state.end.is_some() {
        return;
    }
    let from = state.pilot.at;
    let zone = course.zones.find(&mut state.zone, state.pilot.at);
    let mut tick = Tick { course, rules: &course.rules, zone, state, log };
    match tick.state.pilot.footing {
        Some(footing) if footing.settling == 0 && buttons.holds(Buttons::THRUST) => {
            tick.jump(footing);
            tick.fly(buttons);
        }
        Some(footing) => tick.run(footing, buttons),
        None => tick.fly(buttons),
    }
    if !zone.drones.is_empty() || tick.state.pilot.shielded > 0 || !tick.state.hunters().is_empty() {
        tick.meet_drones(from);
    }
    if !zone.wormholes.is_empty() {
        tick.warp(from);
    }
    state.tick += 1;
}

/// What the parts of one tick work on.
struct Tick<'a> {
    course: &'a Course,
    rules: &'a Rules,
    zone: &'a Zone,
    state: &'a mut State,
    log: &'a mut Vec<Happening>,
}

impl Tick<'_> {
    /// The race time `share` of the way through this tick.
    fn time(&self, share: f64) -> Millis {
        Millis::at(self.state.tick, share)
    }

    fn crash(&mut self, cause: Cause, speed: f64) {
        self.state.end = Some(End::Crashed(cause));
        self.log.push(Happening::Crashed { at: self.state.pilot.at, speed, cause });
    }

    /// Damages the suit, and says whether the pilot survived.
    fn hurt(&mut self, damage: u8, speed: f64) -> bool {
        self.state.pilot.suit = self.state.pilot.suit.saturating_sub(damage);
        if self.state.pilot.suit == 0 {
            self.crash(Cause::SuitFailed, speed);
        }
        self.state.end.is_none()
    }
}
