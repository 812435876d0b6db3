//! The search for the fastest run: narrow beams along several routes, then wide ones along the
//! best run so far.

mod beam;

use rayon::prelude::*;
use sim::{Course, TICKS_PER_SECOND};

pub(crate) use self::beam::Beam;
use crate::{DECISION_TICKS, Route, Run, Style, fly, route};

const ROUTES: usize = 6;
/// A pass's budget: the width of its beam times its number of decisions.
const SCOUTING: f64 = 1000.0;
const REFINING: [f64; 3] = [2400.0, 4000.0, 4000.0];
/// A mishap is as bad as losing this many seconds, as nobody wants to copy a run that has them.
const MISHAP_SECONDS: f64 = 0.6;
/// What a rough route is assumed to be flown at, to size the beam.
const TYPICAL_SPEED: f64 = 60.0;

/// The best run found within the hand limits. If none finishes, the one that got farthest.
/// `progress` is told the share done.
pub fn fastest(course: &Course, progress: &(dyn Fn(f64) + Sync)) -> Run {
    let width = |budget: f64, seconds: f64| {
        let decisions = seconds * f64::from(TICKS_PER_SECOND / DECISION_TICKS);
        ((budget / decisions) as usize).clamp(1, budget as usize / 100)
    };
    let routes = route::promising(course, ROUTES);
    progress(0.1);
    let scout = |route: &Route| {
        let beam = Beam::new(course, route, width(SCOUTING, route.length() / TYPICAL_SPEED));
        [beam.search(), fly(course, route, &Style::at_pace(0.2))]
    };
    let mut runs: Vec<Run> = routes.par_iter().flat_map_iter(scout).collect();
    runs.sort_by(|a, b| cost(course, a).total_cmp(&cost(course, b)));
    progress(0.4);

    for (pass, budget) in REFINING.into_iter().enumerate() {
        // The first pass gives the runner-up a chance too, as scouting is rough.
        let leaders = &runs[..if pass == 0 { 2 } else { 1 }];
        let refined: Vec<_> = leaders
            .iter()
            .enumerate()
            .map(|(rank, leader)| match leader.time() {
                Some(time) => {
                    Beam::new(course, &Route::traced(course, &leader.inputs), width(budget, time.seconds()))
                        .search()
                }
                None => {
                    let route = &routes[(pass + rank) % routes.len()];
                    let pace = [0.6, 0.25, 0.0][pass];
                    Beam::new(course, route, width(budget, route.length() / TYPICAL_SPEED))
                        .at_pace(pace)
                        .search()
                }
            })
            .collect();
        runs.extend(refined);
        runs.sort_by(|a, b| cost(course, a).total_cmp(&cost(course, b)));
        progress(0.6 + 0.2 * pass as f64);
    }
    runs.swap_remove(0)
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
