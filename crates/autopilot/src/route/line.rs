//! Rounds a cornered way into a line that can be flown, and sets its speeds.

use glam::DVec2;
use sim::{Course, State, geometry};

use super::{
    Leg, Mark, Route, Target,
    path::{Obstacles, Start},
};
use crate::meter::Tally;

const SPACING: f64 = 4.0;
/// More than ten minutes of flight at the usual spacing.
const MAX_MARKS: f64 = 16_000.0;
/// How far a bend's influence reaches along a straight, in metres.
const LONGEST_HANDLE: f64 = 160.0;
/// The sideways acceleration that a bend may ask of the jetpack.
const GRIP: f64 = 26.0;
const SLOWEST: f64 = 16.0;

/// The points that lead to one target.
pub(crate) struct Stretch {
    pub target: Target,
    pub points: Vec<DVec2>,
}

impl Stretch {
    /// Where the next stretch starts.
    pub(super) fn exit(&self, course: &Course) -> Start {
        let [before, last] = [2, 1].map(|back| self.points[self.points.len() - back]);
        let flying = self.target.landing(course).is_none();
        Start {
            at: last + self.target.jump(course),
            heading: if flying { (last - before).normalize_or_zero() } else { DVec2::ZERO },
        }
    }
}

pub(crate) fn length(points: &[DVec2]) -> f64 {
    points.windows(2).map(|side| side[0].distance(side[1])).sum()
}

fn spacing(stretches: &[Stretch]) -> f64 {
    SPACING.max(stretches.iter().map(|stretch| length(&stretch.points)).sum::<f64>() / MAX_MARKS)
}

pub(super) fn smooth(course: &Course, ways: &[Stretch], obstacles: &Obstacles, tally: &Tally) -> Route {
    let spacing = spacing(ways);
    let flown_through = |way: &&Stretch| way.target.landing(course).is_none();
    let rounded = ways.iter().enumerate().map(|(leg, way)| {
        let (first, last) = (way.points[0], way.points[way.points.len() - 1]);
        // A gate is part of a curve, so the corners either side of it shape this leg too.
        let previous = leg.checked_sub(1).map(|leg| &ways[leg]).filter(flown_through);
        let before = previous.map_or(first, |way| way.points[way.points.len() - 2] + way.target.jump(course));
        let after = Some(way)
            .filter(flown_through)
            .map_or(last, |way| ways[leg + 1].points[1] - way.target.jump(course));
        let corners = [&[before], &way.points[..], &[after]].concat();
        let mut points: Vec<_> =
            corners.windows(4).flat_map(|four| curve(four, spacing)).chain([last]).collect();
        keep_clear(&mut points, &way.points, obstacles, tally);
        Stretch { target: way.target, points }
    });
    along(course, &rounded.collect::<Vec<_>>(), tally)
}

/// The route that follows each stretch's points.
pub(super) fn along(course: &Course, stretches: &[Stretch], tally: &Tally) -> Route {
    let mut route = Route { marks: Vec::new(), spacing: spacing(stretches), legs: Vec::new() };
    let mut offset = DVec2::ZERO;
    for Stretch { target, points } in stretches {
        let mark = |at: DVec2| Mark { at: at - offset, speed: course.rules.hard_limit };
        let mut to_next = if route.marks.is_empty() { 0.0 } else { route.spacing };
        for side in points.windows(2) {
            let length = side[0].distance(side[1]);
            while to_next < length {
                route.marks.push(mark(geometry::lerp(side[0], side[1], to_next / length)));
                to_next += route.spacing;
            }
            to_next -= length;
        }
        route.marks.push(mark(points[points.len() - 1]));
        route.legs.push(Leg { target: *target, end: route.marks.len() - 1, offset });
        offset += target.jump(course);
    }
    set_speeds(course, &mut route, tally);
    route
}

/// Points from `four[1]` up to `four[2]` on a Hermite curve through all four.
fn curve(four: &[DVec2], spacing: f64) -> impl Iterator<Item = DVec2> + use<> {
    let (from, to) = (four[1], four[2]);
    let length = from.distance(to);
    let handle = |a: DVec2, b: DVec2, c: DVec2| {
        // The shorter side has less room to bend, so it has more say.
        let tangent =
            (b - a).normalize_or_zero() * b.distance(c) + (c - b).normalize_or_zero() * a.distance(b);
        tangent.try_normalize().unwrap_or((to - from).normalize_or_zero()) * length.min(LONGEST_HANDLE)
    };
    let (leave, arrive) = (handle(four[0], from, to), handle(from, to, four[3]));
    let count = (length / spacing) as u32 + 1;
    (0..count).map(move |index| {
        let t = f64::from(index) / f64::from(count);
        let rest = 1.0 - t;
        geometry::lerp(from, to, t * t * (3.0 - 2.0 * t)) + leave * (t * rest * rest)
            - arrive * (t * t * rest)
    })
}

/// Rounding can bulge into an obstacle. This pushes it back, as far as the cornered way kept.
fn keep_clear(points: &mut [DVec2], way: &[DVec2], obstacles: &Obstacles, tally: &Tally) {
    if !tally.affords(6 * way.len() * obstacles.all.len() + 100 * points.len()) {
        return;
    }
    let near = obstacles.all.iter().filter(|obstacle| !obstacle.is_wind()).filter_map(|obstacle| {
        let sides =
            way.windows(2).map(|side| sim::geometry::nearest_on_segment(side[0], side[1], obstacle.at));
        let kept = sides.map(|point| point.distance(obstacle.at)).fold(f64::INFINITY, f64::min);
        (kept < obstacle.radius + LONGEST_HANDLE * 0.3).then_some((obstacle.at, obstacle.radius.min(kept)))
    });
    let near: Vec<_> = near.collect();
    for _ in 0..12 {
        for index in (1..points.len() - 1).take_while(|_| tally.affords(2 * near.len())) {
            let mut point = (points[index - 1] + points[index] * 2.0 + points[index + 1]) * 0.25;
            for &(centre, radius) in &near {
                if point.distance_squared(centre) < radius * radius {
                    point = centre + (point - centre).normalize_or_zero() * radius;
                }
            }
            points[index] = point;
        }
    }
}

fn set_speeds(course: &Course, route: &mut Route, tally: &Tally) {
    /// Marks either side over which a bend is measured.
    const SPAN: usize = 5;

    let mut probe = State::new(course);
    let landings = route.legs.iter().filter(|leg| leg.target.landing(course).is_some());
    let mut first = 0;
    for last in landings.map(|leg| leg.end) {
        for index in (first + 1..last).rev().take_while(|_| tally.goes_on()) {
            let [before, here, after] =
                [index.saturating_sub(SPAN).max(first), index, (index + SPAN).min(last)]
                    .map(|i| route.marks[i].at);
            let bend = (after - here).normalize_or_zero() - (here - before).normalize_or_zero();
            let curvature = 2.0 * bend.length() / (before.distance(here) + here.distance(after)).max(1.0);
            probe.pilot.at = here + route.legs[route.legs.partition_point(|leg| leg.end < index)].offset;
            tally.spend(150 + course.pull_cost(probe.pilot.at) as usize);
            let grip = (GRIP + course.pull(&probe).dot(bend.normalize_or_zero())).max(0.6 * GRIP);
            let in_bend = (grip / curvature.max(1e-6)).sqrt().max(SLOWEST);
            // Drag alone does the slowing for a bend, so that there is no need to turn round.
            let to_slow_down = route.marks[index + 1].speed + course.rules.drag * route.spacing;
            route.marks[index].speed = in_bend.min(to_slow_down);
        }
        first = last;
    }
}
