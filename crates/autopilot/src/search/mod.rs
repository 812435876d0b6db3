//! The search for the fastest run: narrow beams along several routes, then wide ones along the
//! best run so far.

mod beam;

use rayon::prelude::*;
use sim::Course;

pub(crate) use self::beam::Beam;
use crate::{Route, Run, Style, fly, route};

const ROUTES: usize = 10;
/// The ticks that each pass may simulate.
const SCOUTING: f64 = 6e6;
const REFINING: [f64; 3] = [12e6, 22e6, 22e6];
/// A mishap is as bad as losing this many seconds, as nobody wants to copy a run that has them.
const MISHAP_SECONDS: f64 = 0.6;
/// What a rough route is assumed to be flown at, to size the beam.
const TYPICAL_SPEED: f64 = 60.0;

/// The best run found within the hand limits. If none finishes, the one that got farthest.
/// `progress` is told the share done.
pub fn fastest(course: &Course, progress: &(dyn Fn(f64) + Sync)) -> Run {
    with_effort(course, 1.0, progress)
}

/// `effort` is the share of the usual budget to spend.
pub(crate) fn with_effort(course: &Course, effort: f64, progress: &(dyn Fn(f64) + Sync)) -> Run {
    let routes = route::promising(course, (ROUTES as f64 * effort).max(3.0) as usize);
    progress(0.1);
    let scout = |route: &Route| [scout(course, route), fly(course, route, &Style::at_pace(0.2))];
    let mut runs: Vec<Run> = routes.par_iter().flat_map_iter(scout).collect();
    runs.sort_by(|a, b| cost(course, a).total_cmp(&cost(course, b)));
    progress(0.4);

    for (pass, budget) in REFINING.map(|budget| budget * effort).into_iter().enumerate() {
        // The first pass gives the runners-up a chance too, as scouting is rough.
        let leaders = &runs[..if pass == 0 { runs.len().min(3) } else { 1 }];
        let refined: Vec<_> = leaders
            .iter()
            .enumerate()
            .map(|(rank, leader)| match leader.time() {
                Some(_) => refine(course, leader, budget),
                None => {
                    let route = &routes[(pass + rank) % routes.len()];
                    let pace = [0.6, 0.25, 0.0][pass];
                    Beam::new(course, route, budget, route.length() / TYPICAL_SPEED).at_pace(pace).search()
                }
            })
            .collect();
        runs.extend(refined);
        runs.sort_by(|a, b| cost(course, a).total_cmp(&cost(course, b)));
        progress(0.6 + 0.2 * pass as f64);
    }
    runs.swap_remove(0)
}

/// The best run found by the same passes as [`fastest`], starting from one route only.
pub(crate) fn along(course: &Course, route: &Route) -> Run {
    REFINING.into_iter().fold(scout(course, route), |best, budget| {
        let refined = best.time().map(|_| refine(course, &best, budget));
        refined.filter(|refined| cost(course, refined) < cost(course, &best)).unwrap_or(best)
    })
}

fn scout(course: &Course, route: &Route) -> Run {
    Beam::new(course, route, SCOUTING, route.length() / TYPICAL_SPEED).search()
}

/// Searches again along the line of a finished run.
fn refine(course: &Course, run: &Run, budget: f64) -> Run {
    Beam::new(course, &Route::traced(course, &run.inputs), budget, run.end.time().seconds()).search()
}

/// Lower is better. Any finish beats any failure.
fn cost(course: &Course, run: &Run) -> f64 {
    match run.time() {
        Some(time) => time.seconds() + MISHAP_SECONDS * f64::from(run.mishaps),
        None => {
            1e7 * f64::from(1 + course.checkpoints() - run.end.checkpoints())
                + crate::Stuck::at(course, &run.end).metres
        }
    }
}
