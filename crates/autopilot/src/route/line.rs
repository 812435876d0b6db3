//! Rounds a cornered way into a line that can be flown, and sets its speeds.

use glam::DVec2;
use sim::{Course, State};

use super::{Leg, Mark, Route, Target, path::Obstacles};

const SPACING: f64 = 4.0;
/// More than ten minutes of flight at the usual spacing.
const MAX_MARKS: f64 = 16_000.0;
/// How far a bend's influence reaches along a straight, in metres.
const LONGEST_HANDLE: f64 = 160.0;
/// The sideways acceleration that a bend may ask of the jetpack.
const GRIP: f64 = 26.0;
const SLOWEST: f64 = 16.0;

pub(super) fn smooth(course: &Course, ways: &[(Target, Vec<DVec2>)], obstacles: &Obstacles) -> Route {
    let length: f64 =
        ways.iter().flat_map(|(_, way)| way.windows(2)).map(|side| side[0].distance(side[1])).sum();
    let spacing = SPACING.max(length / MAX_MARKS);
    let flown_through = |leg: usize| ways[leg].0.landing(course).is_none();

    let mut legs = Vec::new();
    for (leg, (target, way)) in ways.iter().enumerate() {
        // A gate is part of a curve, so the corners either side of it shape this leg too.
        let before = leg.checked_sub(1).filter(|&leg| flown_through(leg)).map(|leg| &ways[leg].1);
        let before = before.map_or(way[0], |way| way[way.len() - 2]);
        let after = if flown_through(leg) { ways[leg + 1].1[1] } else { way[way.len() - 1] };
        let corners: Vec<_> = [before].into_iter().chain(way.iter().copied()).chain([after]).collect();
        let mut points: Vec<_> = corners.windows(4).flat_map(|four| curve(four, spacing)).collect();
        points.push(way[way.len() - 1]);
        keep_clear(&mut points, way, obstacles);
        legs.push((*target, points));
    }
    along(course, &legs, spacing)
}

/// The route that follows each leg's points.
pub(super) fn along(course: &Course, legs: &[(Target, Vec<DVec2>)], spacing: f64) -> Route {
    let mut route = Route { marks: Vec::new(), spacing, legs: Vec::new() };
    for (target, points) in legs {
        let mark = |at| Mark { at, speed: course.rules.hard_limit };
        let mut to_next = if route.marks.is_empty() { 0.0 } else { spacing };
        for side in points.windows(2) {
            let length = side[0].distance(side[1]);
            while to_next < length {
                route.marks.push(mark(side[0].lerp(side[1], to_next / length)));
                to_next += spacing;
            }
            to_next -= length;
        }
        route.marks.push(mark(points[points.len() - 1]));
        route.legs.push(Leg { target: *target, end: route.marks.len() - 1 });
    }
    set_speeds(course, &mut route);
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
        from.lerp(to, t * t * (3.0 - 2.0 * t)) + leave * (t * rest * rest) - arrive * (t * t * rest)
    })
}

/// Rounding can bulge into an obstacle. This pushes it back, as far as the cornered way kept.
fn keep_clear(points: &mut [DVec2], way: &[DVec2], obstacles: &Obstacles) {
    let near = obstacles.all.iter().filter_map(|obstacle| {
        let sides =
            way.windows(2).map(|side| sim::geometry::nearest_on_segment(side[0], side[1], obstacle.at));
        let kept = sides.map(|point| point.distance(obstacle.at)).fold(f64::INFINITY, f64::min);
        (kept < obstacle.radius + LONGEST_HANDLE * 0.3).then_some((obstacle.at, obstacle.radius.min(kept)))
    });
    let near: Vec<_> = near.collect();
    for _ in 0..12 {
        for index in 1..points.len() - 1 {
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

fn set_speeds(course: &Course, route: &mut Route) {
    /// Marks either side over which a bend is measured.
    const SPAN: usize = 5;

    let mut probe = State::new(course);
    let landings = route.legs.iter().filter(|leg| leg.target.landing(course).is_some());
    let mut first = 0;
    for last in landings.map(|leg| leg.end) {
        for index in (first + 1..last).rev() {
            let [before, here, after] =
                [index.saturating_sub(SPAN).max(first), index, (index + SPAN).min(last)]
                    .map(|i| route.marks[i].at);
            let bend = (after - here).normalize_or_zero() - (here - before).normalize_or_zero();
            let curvature = 2.0 * bend.length() / (before.distance(here) + here.distance(after)).max(1.0);
            probe.pilot.at = here;
            let grip = (GRIP + course.pull(&probe).dot(bend.normalize_or_zero())).max(0.6 * GRIP);
            let in_bend = (grip / curvature.max(1e-6)).sqrt().max(SLOWEST);
            // Drag alone does the slowing for a bend, so that there is no need to turn round.
            let to_slow_down = route.marks[index + 1].speed + course.rules.drag * route.spacing;
            route.marks[index].speed = in_bend.min(to_slow_down);
        }
        first = last;
    }
}
