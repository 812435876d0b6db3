//! What a run has to visit, and in which order.

use glam::DVec2;
use sim::{Course, State};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Target {
    Gate(u16),
    Beacon(u16),
    Goal,
}

impl Target {
    /// The body to land on, if this is a landing.
    pub fn landing(self, course: &Course) -> Option<u16> {
        match self {
            Self::Gate(_) => None,
            Self::Beacon(body) => Some(body),
            Self::Goal => Some(course.goal),
        }
    }

    pub fn is_done(self, state: &State) -> bool {
        match self {
            Self::Gate(gate) => state.gates_passed > gate,
            Self::Beacon(body) => state.has_beacon(body),
            Self::Goal => false,
        }
    }

    pub fn centre(self, course: &Course) -> DVec2 {
        match self {
            Self::Gate(gate) => course.gates[usize::from(gate)].at,
            Self::Beacon(body) => course.body(body).at,
            Self::Goal => course.body(course.goal).at,
        }
    }

    /// Where a pilot who comes straight from `from` should end up.
    pub fn arrival(self, course: &Course, from: DVec2) -> DVec2 {
        let centre = self.centre(course);
        let inset = match (self, self.landing(course)) {
            (_, Some(body)) => course.body(body).radius + course.rules.pilot_radius,
            // A huge gate needn't be flown to its middle.
            (Self::Gate(gate), None) => {
                (course.gates[usize::from(gate)].radius - 14.0).clamp(0.0, centre.distance(from))
            }
            _ => 0.0,
        };
        centre + (from - centre).try_normalize().unwrap_or(DVec2::Y) * inset
    }
}

/// The gates in their order, each beacon where it adds the least distance, and then the goal.
pub(super) fn in_order(course: &Course) -> Vec<Target> {
    let start = State::new(course).pilot.at;
    let mut order: Vec<_> = (0..course.gates.len() as u16).map(Target::Gate).chain([Target::Goal]).collect();
    let mut beacons: Vec<_> = course.beacons.iter().filter(|&&body| body != course.goal).collect();
    // Placing the far ones first gives the tour its outline.
    beacons.sort_by_key(|&&body| -course.body(body).at.distance(start) as i64);
    for &body in beacons {
        let at = course.body(body).at;
        let detour = |before: usize| {
            let from = before.checked_sub(1).map_or(start, |previous| order[previous].centre(course));
            let to = order[before].centre(course);
            from.distance(at) + at.distance(to) - from.distance(to)
        };
        let best = (0..order.len()).min_by(|&a, &b| detour(a).total_cmp(&detour(b))).unwrap_or(0);
        order.insert(best, Target::Beacon(body));
    }
    order
}
