//! What is said of a level that the autopilot can't finish.

use std::fmt;

use glam::DVec2;
use sim::{Cause, Course, End, State};

/// How far the best attempt at a level got.
#[derive(Clone, Debug, PartialEq)]
pub struct Stuck {
    pub checkpoints: u16,
    pub of: u16,
    pub at: DVec2,
    /// What it was making for, and how far off that still was.
    pub target: Objective,
    pub metres: f64,
    pub crash: Option<Cause>,
    /// Whether there seems to be no gap to get through at all.
    pub walled_in: bool,
    /// Whether some of the search was left out, because of what it would have cost.
    pub too_heavy: bool,
}

/// The next thing that a run has to reach.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Objective {
    /// Counted from 1.
    Gate(u16),
    /// With the planet's id.
    Beacon(String),
    WeakPoint,
    /// With the planet's id.
    Goal(String),
}

impl fmt::Display for Objective {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Gate(number) => write!(f, "gate {number}"),
            Self::Beacon(planet) => write!(f, "the beacon on {}", sim::excerpt(planet)),
            Self::WeakPoint => f.write_str("a weak point"),
            Self::Goal(planet) => write!(f, "the goal {}", sim::excerpt(planet)),
        }
    }
}

impl Stuck {
    pub(crate) fn at(course: &Course, state: &State) -> Self {
        let (at, tick) = (state.pilot.at, state.tick);
        let gate = course
            .gates
            .get(usize::from(state.gates_passed))
            .map(|gate| (Objective::Gate(state.gates_passed + 1), gate.at, gate.radius));
        let landing = |objective: fn(String) -> Objective, body: u16| {
            (
                objective(course.level.planets[usize::from(body)].id.clone()),
                course.body(body).at(tick),
                course.body(body).radius,
            )
        };
        let beacon = || {
            course
                .beacons
                .iter()
                .find(|&&body| !state.has_beacon(body))
                .map(|&body| landing(Objective::Beacon, body))
        };
        let weak_point = || {
            course
                .weak_points
                .iter()
                .find_map(|&drone| Some((Objective::WeakPoint, state.drone_at(course, drone)?, 0.0)))
        };
        let (target, centre, radius) =
            gate.or_else(beacon).or_else(weak_point).unwrap_or_else(|| landing(Objective::Goal, course.goal));
        let crash = if let Some(End::Crashed(cause)) = state.end { Some(cause) } else { None };
        let metres = (centre.distance(at) - radius - course.rules.pilot_radius).max(0.0);
        Self {
            checkpoints: state.checkpoints(),
            of: course.checkpoints(),
            at,
            target,
            metres,
            crash,
            walled_in: false,
            too_heavy: false,
        }
    }
}

impl fmt::Display for Stuck {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Self { checkpoints, of, at, target, metres, crash, walled_in, too_heavy } = self;
        if *too_heavy {
            f.write_str("the level is too long or too crowded to search in full, and ")?;
        }
        let passed =
            if *of > 0 { format!("passed {checkpoints} of {of} checkpoints and ") } else { String::new() };
        write!(
            f,
            "the autopilot found no finish; its best try {passed}got to [{:.0}, {:.0}], {metres:.0} m from {target}",
            at.x, at.y
        )?;
        crash.map_or(Ok(()), |cause| write!(f, ", where it crashed ({cause})"))?;
        f.write_str(if *walled_in { "; it saw no gap wide enough for the pilot" } else { "" })
    }
}

impl std::error::Error for Stuck {}
