//! What a run has to visit, and in which order.

use glam::DVec2;
use sim::{Course, State, course::Motion};

use crate::meter::Tally;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Target {
    Gate(u16),
    Beacon(u16),
    WeakPoint(u16),
    Wormhole(u16),
    /// A point that only shapes the route.
    Via(DVec2),
    Goal,
}

impl Target {
    /// The body to land on, if this is a landing.
    pub fn landing(self, course: &Course) -> Option<u16> {
        match self {
            Self::Beacon(body) => Some(body),
            Self::Goal => Some(course.goal),
            _ => None,
        }
    }

    /// The centre and radius of the ring to fly through, if this is one.
    pub fn ring(self, course: &Course) -> Option<(DVec2, f64)> {
        let radius = match self {
            Self::Gate(gate) => course.gates[usize::from(gate)].radius,
            Self::Wormhole(hole) => course.wormholes[usize::from(hole)].radius,
            _ => return None,
        };
        Some((self.centre(course), radius))
    }

    /// How far reaching it moves the pilot.
    pub fn jump(self, course: &Course) -> DVec2 {
        match self {
            Self::Wormhole(hole) => course.wormholes[usize::from(hole)].to - self.centre(course),
            _ => DVec2::ZERO,
        }
    }

    pub fn is_done(self, course: &Course, state: &State) -> bool {
        match self {
            Self::Gate(gate) => state.gates_passed > gate,
            Self::Beacon(body) => state.has_beacon(body),
            Self::WeakPoint(drone) => state.has_destroyed(course.drone(drone)),
            Self::Wormhole(hole) => {
                // The same one may have been used before, so the pilot has to be at its far end too.
                let ends = course.wormholes[usize::from(hole)];
                state.warped == Some(hole)
                    && state.pilot.at.distance(ends.to) < state.pilot.at.distance(ends.from)
            }
            Self::Via(_) | Self::Goal => false,
        }
    }

    pub fn motion(self, course: &Course) -> Motion {
        match self {
            Self::Gate(gate) => Motion::Still(course.gates[usize::from(gate)].at),
            Self::Beacon(body) => course.body(body).motion,
            Self::WeakPoint(drone) => course.drone(drone).motion,
            Self::Wormhole(hole) => Motion::Still(course.wormholes[usize::from(hole)].from),
            Self::Via(at) => Motion::Still(at),
            Self::Goal => course.body(course.goal).motion,
        }
    }

    /// Its place, or the middle of its orbit.
    pub fn centre(self, course: &Course) -> DVec2 {
        self.motion(course).range().0
    }

    /// Where a route that comes straight from `from` should end. For a target that moves, that is
    /// the edge of its orbit, from where the pilot homes in.
    pub fn arrival(self, course: &Course, from: DVec2) -> DVec2 {
        let (centre, range) = self.motion(course).range();
        let inset = match (self.landing(course), self.ring(course)) {
            (Some(body), _) => course.body(body).radius + course.rules.pilot_radius,
            // A huge ring needn't be flown to its middle.
            (_, Some((_, radius))) => (radius - 14.0).clamp(0.0, centre.distance(from)),
            _ => 0.0,
        };
        let inset = if range > 0.0 { (range + inset).min(centre.distance(from)) } else { inset };
        centre + (from - centre).try_normalize().unwrap_or(DVec2::Y) * inset
    }
}

/// The gates in their order, each beacon and the mothership where they add the least distance,
/// and then the goal.
pub(crate) fn in_order(course: &Course, tally: &Tally) -> Vec<Target> {
    let start = State::new(course).pilot.at;
    let mut order: Vec<_> = (0..course.gates.len() as u16).map(Target::Gate).chain([Target::Goal]).collect();
    let beacons =
        course.beacons.iter().filter(|&&body| body != course.goal).map(|&body| vec![Target::Beacon(body)]);
    let mut stops: Vec<_> = beacons.collect();
    if !course.weak_points.is_empty() {
        stops.push(course.weak_points.iter().map(|&drone| Target::WeakPoint(drone)).collect());
    }
    // Placing the far ones first gives the tour its outline.
    stops.sort_by_key(|stop| -stop[0].centre(course).distance(start) as i64);
    for stop in stops {
        if !tally.affords(30 * order.len()) {
            break;
        }
        let at = stop[0].centre(course);
        let detour = |before: usize| {
            let from = before.checked_sub(1).map_or(start, |previous| order[previous].centre(course));
            let to = order[before].centre(course);
            from.distance(at) + at.distance(to) - from.distance(to)
        };
        let best = (0..order.len()).min_by(|&a, &b| detour(a).total_cmp(&detour(b))).unwrap_or(0);
        order.splice(best..best, stop);
    }
    order
}

/// `order`, and a few other orders worth trying for what may be visited in any: each run of such
/// targets begun at another of its members, or taken backwards.
pub(crate) fn reorderings(order: &[Target]) -> Vec<Vec<Target>> {
    const MOST_STARTS: usize = 6;
    const MOST_ORDERS: usize = 12;
    let free = |target: &Target| matches!(target, Target::Beacon(_) | Target::WeakPoint(_));
    let mut orders = vec![order.to_vec()];
    let mut first = 0;
    for group in order.chunk_by(|a, b| free(a) && free(b)) {
        for start in (0..group.len()).take(MOST_STARTS).filter(|_| group.len() > 1) {
            for backwards in [false, true] {
                let mut other = order.to_vec();
                let group = &mut other[first..first + group.len()];
                group.rotate_left(start);
                if backwards {
                    group.reverse();
                }
                if !orders.contains(&other) {
                    orders.push(other);
                }
                if orders.len() == MOST_ORDERS {
                    return orders;
                }
            }
        }
        first += group.len();
    }
    orders
}
