//! A line through a level: past every checkpoint to the goal, with a speed for each bend.

mod line;
mod path;
mod planner;
pub(crate) mod targets;

use glam::DVec2;
use sim::{Course, Happening, Inputs, MAX_TICKS, State, course::Enemy};

pub(crate) use self::{
    line::{Stretch, length},
    path::clearance,
    planner::Planner,
    targets::Target,
};
use crate::meter::{Meter, Tally};

#[derive(Clone, Debug)]
pub struct Route {
    /// Evenly spaced, `spacing` apart.
    pub(crate) marks: Vec<Mark>,
    pub(crate) spacing: f64,
    pub(crate) legs: Vec<Leg>,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Mark {
    /// With every wormhole's jump taken out, so that the line is unbroken.
    pub at: DVec2,
    /// The most that the bends from here on allow.
    pub speed: f64,
}

/// The stretch of a route that leads to one target.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Leg {
    pub target: Target,
    /// The index of its last mark.
    pub end: usize,
    /// The jumps of the wormholes before it: from a mark to its place in the world.
    pub offset: DVec2,
}

impl Route {
    /// The shortest route that keeps comfortably clear of things, where there is one.
    pub fn safe(course: &Course) -> Self {
        Meter::unlimited(|meter| meter.run(|tally| Self::planned(course, tally)))
    }

    /// As [`Self::safe`].
    pub(crate) fn planned(course: &Course, tally: &Tally) -> Self {
        let mut planner = Planner::new(course, 1.0, tally);
        let targets = planner.with_wormholes(&targets::in_order(course, tally));
        planner.route(&targets)
    }

    /// From target to target through whatever is in the way, for where planning costs too much.
    pub(crate) fn straight(course: &Course, tally: &Tally) -> Self {
        Planner::blind(course, tally).route(&targets::in_order(course, tally))
    }

    /// Whether the planner finds no gap for some leg of the course.
    pub(crate) fn is_blocked(course: &Course, tally: &Tally) -> bool {
        let mut planner = Planner::new(course, 1.0, tally);
        let targets = planner.with_wormholes(&targets::in_order(course, tally));
        planner.is_blocked(&targets)
    }

    /// The route along which a finished run went.
    pub(crate) fn traced(course: &Course, inputs: &Inputs, tally: &Tally) -> Self {
        let (mut state, mut log) = (State::new(course), Vec::new());
        let (mut stretches, mut points) = (Vec::new(), vec![state.pilot.at]);
        for buttons in inputs.each_tick().take_while(|_| tally.goes_on()) {
            tally.step(course, &mut state, buttons, &mut log);
            points.push(state.pilot.at);
            for target in log.drain(..).filter_map(|happening| Target::reached_by(&happening)) {
                let last = points.len() - 1;
                points[last] -= target.jump(course);
                stretches
                    .push(Stretch { target, points: std::mem::replace(&mut points, vec![state.pilot.at]) });
            }
        }
        // Even one that was stopped has to end on the goal.
        if state.finish_time().is_none() {
            stretches.push(Stretch { target: Target::Goal, points });
        }
        line::along(course, &stretches, tally)
    }

    /// The tick by which a flight of this route has plainly gone wrong.
    pub(crate) fn patience(&self) -> u32 {
        let seconds = 20.0 + self.length() / 16.0 + self.legs.len() as f64 * 5.0;
        ((seconds / sim::DT) as u32).min(MAX_TICKS)
    }

    pub(crate) fn length(&self) -> f64 {
        self.marks.len() as f64 * self.spacing
    }
}

impl Target {
    fn reached_by(happening: &Happening) -> Option<Self> {
        match *happening {
            Happening::GatePassed { gate, .. } => Some(Self::Gate(gate)),
            Happening::BeaconBuilt { body, required: true, .. } => Some(Self::Beacon(body)),
            Happening::DroneDestroyed { drone, kind: Enemy::WeakPoint, .. } => Some(Self::WeakPoint(drone)),
            Happening::Warped { wormhole } => Some(Self::Wormhole(wormhole)),
            Happening::Finished { .. } => Some(Self::Goal),
            _ => None,
        }
    }
}
