//! Routes that might be faster than the shortest: through narrow gaps, round the other side of a
//! planet, low enough to skim, past fuel, down a wind stream or through a wormhole.

use glam::DVec2;
use sim::{
    Course,
    course::{BodyKind, PickupKind},
    geometry,
    geometry::nearest_on_segment,
};

use crate::{
    Route, Run, Style,
    meter::{Meter, Tally},
    route::{Planner, Stretch, Target, length, targets},
};

/// The most detours that one route is given.
const ROUNDS: usize = 4;
/// The most that are tried in one round.
const MOST_DETOURS: usize = 40;
/// Metres of trial route a round, which bounds the work on a level of any size.
const METRES_A_ROUND: f64 = 120_000.0;

struct Trial {
    targets: Vec<Target>,
    route: Route,
    seconds: f64,
}

/// Up to `count` routes worth searching, the most promising first.
pub(crate) fn promising(course: &Course, count: usize, meter: &Meter) -> Option<Vec<Route>> {
    let orders = meter.run(|tally| targets::reorderings(&targets::in_order(course, tally)))?;
    let by_room =
        meter.each(&[1.0, 0.55, 0.25, 0.1], |&room, tally| improve(course, room, &orders, tally))?;
    // The steering pilot's time says little about a tight route, so each room's shortest comes first.
    let shortest =
        by_room.iter().filter_map(|trials| trials.iter().min_by_key(|trial| trial.route.marks.len()));
    let ranked = (0..count).flat_map(|rank| by_room.iter().filter_map(move |trials| trials.get(rank)));
    let mut chosen: Vec<Route> = Vec::new();
    for trial in shortest.chain(ranked) {
        if chosen.len() < count && chosen.iter().all(|other| differ(&trial.route, other)) {
            chosen.push(trial.route.clone());
        }
    }
    Some(chosen)
}

fn differ(a: &Route, b: &Route) -> bool {
    let at = |route: &Route, share: usize| route.marks[(route.marks.len() - 1) * share / 60].at;
    (0..=60).any(|share| at(a, share).distance(at(b, share)) > 12.0)
}

/// Adds detours one at a time while they help, and gives every route tried, fastest first.
fn improve(course: &Course, room: f64, orders: &[Vec<Target>], tally: &Tally) -> Vec<Trial> {
    let mut planner = Planner::new(course, room, tally);
    let mut trials: Vec<Trial> = Vec::new();
    let mut wanted: Vec<_> = orders.iter().map(|order| planner.with_wormholes(order)).collect();
    // A wormhole may be the shortest way and still throw the pilot out in the wrong direction.
    wanted.extend((!wanted.contains(&orders[0])).then(|| orders[0].clone()));
    for _ in 0..=ROUNDS {
        let (before, mut metres) = (trials.first().map(|best| best.seconds), 0.0);
        for targets in wanted {
            let route = planner.route(&targets);
            metres += route.length();
            trials.push(Trial::new(course, targets, route, tally));
            if metres > METRES_A_ROUND / 4.0 || !tally.goes_on() {
                break;
            }
        }
        trials.sort_by(|a, b| a.seconds.total_cmp(&b.seconds));
        if before == Some(trials[0].seconds) || !tally.goes_on() {
            break;
        }
        wanted = detours(course, &planner.stretches(&trials[0].targets), tally);
    }
    trials
}

impl Trial {
    fn new(course: &Course, targets: Vec<Target>, route: Route, tally: &Tally) -> Self {
        let flights = [1.0, 0.8, 0.55].map(|pace| Run::steered(course, &route, &Style::at_pace(pace), tally));
        let Some(best) = flights.into_iter().filter(|run| run.time().is_some()).min_by_key(Run::time) else {
            // Poor, but still in favour of a short route.
            return Self { seconds: 1000.0 + route.length(), targets, route };
        };
        // Only a flight can tell where a target that moves will be met.
        let moves = targets.iter().any(|target| !target.motion(course).is_still());
        let route = if moves { Route::traced(course, &best.inputs, tally) } else { route };
        Self { seconds: best.end.time().seconds(), targets, route }
    }
}

/// The targets of `stretches` with one detour added, in every way that isn't far too long; the
/// shortest first.
fn detours(course: &Course, stretches: &[Stretch], tally: &Tally) -> Vec<Vec<Target>> {
    let mut found = Vec::new();
    for (leg, stretch) in
        stretches.iter().enumerate().take_while(|_| tally.affords(150 * course.level.object_count()))
    {
        let (from, to) = (stretch.points[0], stretch.points[stretch.points.len() - 1]);
        let side = (to - from).normalize_or_zero().perp();
        let beside = course
            .bodies
            .iter()
            .filter(|body| body.motion.is_still() && (body.kind != BodyKind::Asteroid || body.radius > 14.0));
        let beside = beside
            .filter(|body| body.at(0).distance(from).min(body.at(0).distance(to)) > body.radius + 4.0)
            .flat_map(|body| {
                let outward = ((body.at(0) - from).normalize_or_zero()
                    + (body.at(0) - to).normalize_or_zero())
                .try_normalize()
                .unwrap_or(side);
                [outward, -outward].map(|way| vec![body.at(0) + way * (body.radius + 9.0)])
            });
        let fuel =
            course.pickups.iter().filter(|pickup| pickup.kind == PickupKind::Fuel).map(|cell| vec![cell.at]);
        let drones = course.drones.iter().map(|drone| vec![drone.motion.range().0]);
        let winds = course.winds.iter().filter(|wind| wind.push.dot(to - from) > 0.0).map(|wind| {
            let [enter, leave] = [from, to].map(|end| nearest_on_segment(wind.from, wind.to, end));
            vec![geometry::lerp(enter, leave, 0.2), geometry::lerp(enter, leave, 0.8)]
        });
        for points in beside.chain(fuel).chain(winds).chain(drones) {
            let whole: Vec<DVec2> = [from].into_iter().chain(points.iter().copied()).chain([to]).collect();
            let extra = length(&whole) - from.distance(to);
            if extra < 60.0 + 0.45 * from.distance(to)
                && whole.windows(2).all(|side| side[0].distance(side[1]) > 30.0)
            {
                found.push((extra, leg, points.into_iter().map(Target::Via).collect()));
            }
        }
        for (index, hole) in (0..).zip(&course.wormholes) {
            let extra = from.distance(hole.from) + hole.to.distance(to) - from.distance(to);
            if extra < 120.0 && stretch.target != Target::Wormhole(index) {
                found.push((extra, leg, vec![Target::Wormhole(index)]));
            }
        }
        found.sort_by(|a, b| a.0.total_cmp(&b.0));
        found.truncate(MOST_DETOURS);
    }
    let with_detour = |(_, leg, detour): (f64, usize, Vec<Target>)| {
        let mut targets: Vec<_> = stretches.iter().map(|stretch| stretch.target).collect();
        targets.splice(leg..leg, detour);
        targets
    };
    found.into_iter().map(with_detour).collect()
}
