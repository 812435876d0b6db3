//! Where a pilot should head for next.

use std::f64::consts::TAU;

use glam::DVec2;
use sim::{
    Course, State,
    course::{BodyKind, Wormhole},
};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Target {
    pub kind: TargetKind,
    pub at: DVec2,
    pub radius: f64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TargetKind {
    Gate,
    Beacon,
    WeakPoint,
    Wormhole,
    Goal,
}

impl Target {
    pub fn next(course: &Course, state: &State) -> Self {
        let gate = course.gates.get(usize::from(state.gates_passed));
        let gate = gate.map(|gate| Self { kind: TargetKind::Gate, at: gate.at, radius: gate.radius });
        let landing = |kind, body| Self {
            kind,
            at: course.body(body).at(state.tick),
            radius: course.body(body).radius,
        };
        let beacons = course.beacons.iter().filter(|&&body| !state.has_beacon(body) && body != course.goal);
        let beacons = beacons.filter(|&&body| is_due(course, state, course.body(body).at(0)));
        let open = gate.into_iter().chain(beacons.map(|&body| landing(TargetKind::Beacon, body)));
        let weak_points = course.weak_points.iter().filter_map(|&drone| state.drone_at(course, drone));
        let open = open.chain(weak_points.map(|at| Self {
            kind: TargetKind::WeakPoint,
            at,
            radius: course.rules.weak_point_radius,
        }));
        let nearest = open.min_by(|a, b| a.distance(state.pilot.at).total_cmp(&b.distance(state.pilot.at)));
        let target = nearest.unwrap_or(landing(TargetKind::Goal, course.goal));

        // The arrow leads to the largest wormhole that is well worth the detour.
        let at = state.pilot.at;
        let shortcuts = course
            .wormholes
            .iter()
            .filter(|hole| at.distance(hole.from) + target.distance(hole.to) < 0.85 * target.distance(at));
        let safest =
            shortcuts.max_by(|a, b| a.radius.total_cmp(&b.radius)).or_else(|| way_in(course, target.at, at));
        safest.map_or(target, |hole| Self { kind: TargetKind::Wormhole, at: hole.from, radius: hole.radius })
    }

    pub fn is_landing(&self) -> bool {
        matches!(self.kind, TargetKind::Beacon | TargetKind::Goal)
    }

    /// From `point` to its edge.
    pub fn distance(&self, point: DVec2) -> f64 {
        (self.at.distance(point) - self.radius).max(0.0)
    }
}

/// Whether a beacon is better visited before the next gate than between any of the next few.
fn is_due(course: &Course, state: &State, beacon: DVec2) -> bool {
    const LEGS_AHEAD: usize = 8;
    let passed = usize::from(state.gates_passed);
    let last =
        passed.checked_sub(1).map_or_else(|| State::new(course).pilot.at, |gate| course.gates[gate].at);
    let ahead = course.gates[passed..].iter().map(|gate| gate.at).chain([course.body(course.goal).at(0)]);
    let mut detours = ahead.take(LEGS_AHEAD).scan(last, |from, to| {
        let from = std::mem::replace(from, to);
        Some(from.distance(beacon) + beacon.distance(to) - from.distance(to))
    });
    let now = detours.next().unwrap_or(0.0);
    detours.all(|later| now <= later)
}

/// The wormhole that comes out beside `place`, if rocks wall the two in and `pilot` is well outside.
fn way_in(course: &Course, place: DVec2, pilot: DVec2) -> Option<&Wormhole> {
    const BEARINGS: usize = 90;
    let hole =
        course.wormholes.iter().min_by(|a, b| a.to.distance(place).total_cmp(&b.to.distance(place)))?;
    let room = 1.6 * hole.to.distance(place);
    if pilot.distance(place) < room {
        return None;
    }
    let mut walled = [false; BEARINGS];
    let rocks = course.bodies.iter().filter(|body| body.kind == BodyKind::Asteroid && body.motion.is_still());
    for rock in rocks.filter(|rock| rock.at(0).distance(place) < room) {
        let offset = rock.at(0) - place;
        let half = ((rock.radius + course.rules.pilot_radius) / offset.length()).min(1.0).asin();
        let [first, last] =
            [-half, half].map(|side| (offset.to_angle() + side + TAU) / TAU * BEARINGS as f64);
        (first.ceil() as usize..=last as usize).for_each(|bearing| walled[bearing % BEARINGS] = true);
    }
    // A crack in the wall is for those who look for it.
    (walled.iter().filter(|&&is_walled| is_walled).count() * 10 >= BEARINGS * 9).then_some(hole)
}
