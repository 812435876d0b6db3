//! The search for the fastest run: narrow beams along several routes, then wide ones along the
//! best run so far.

mod beam;
mod detours;

use sim::{Course, DT};

pub(crate) use self::{beam::Beam, detours::promising};
use crate::{Route, Run, Style, budget::Budget, meter::Meter};

const ROUTES: usize = 10;
/// The ticks that each pass may simulate.
const SCOUTING: f64 = 6e6;
const REFINING: [f64; 3] = [12e6, 22e6, 22e6];
/// A mishap is as bad as losing this many seconds, as nobody wants to copy a run that has them.
const MISHAP_SECONDS: f64 = 0.6;
/// What a rough route is assumed to be flown at, to size the beam.
const TYPICAL_SPEED: f64 = 60.0;
/// Above this cost a tick, which no shipped or generated course has, beams are narrowed to suit.
const DEAR_TICK: f64 = 500.0;
const USUAL_TICK: f64 = 100.0;
/// The narrowest beam flies at least this many ticks for each tick of the run that it finds.
const NARROWEST_BEAM: f64 = 600.0;
/// No shipped or generated course has a narrowest beam that costs this much, or this many objects.
const DEAR_BEAM: f64 = 0.8e9;
const MANY_OBJECTS: usize = 200;
/// Where beams cost too much, the steering pilot alone tries these.
const PLAIN_PACES: [f64; 5] = [0.6, 1.0, 0.0, 0.8, 0.4];

/// What a search found.
pub(crate) struct Found<'a> {
    /// The best first. If none finishes, that is the one that got farthest.
    pub runs: Vec<Run>,
    /// [`Route::safe`], or the nearest thing to it that could be afforded.
    pub safe: Option<Route>,
    /// The share of the usual ticks that a beam can afford here; `None` if even the narrowest can't.
    pub beam_share: Option<f64>,
    /// Whether something was left out for its cost.
    pub cut_short: bool,
    /// The one that suits this level.
    pub budget: Budget<'a>,
}

/// The best run found within the hand limits. If none finishes, the one that got farthest.
/// `progress` is told the share done.
pub fn fastest(course: &Course, progress: &(dyn Fn(f64) + Sync)) -> Run {
    within(course, Budget::FULL, progress).runs.swap_remove(0)
}

pub(crate) fn within<'a>(course: &Course, budget: Budget<'a>, progress: &(dyn Fn(f64) + Sync)) -> Found<'a> {
    let planned = budget.meter(budget.route).run(|tally| Route::planned(course, tally));
    let count = (ROUTES as f64 * budget.effort).max(3.0) as usize;
    // What can't afford one route can't afford many.
    let promising = planned.as_ref().and_then(|_| promising(course, count, &budget.meter(budget.detours)));
    let safe = planned.or_else(|| budget.meter(budget.route).run(|tally| Route::straight(course, tally)));
    let has_every_route = promising.is_some();
    let routes = promising.unwrap_or_else(|| safe.iter().cloned().collect());
    progress(0.1);

    let flights = budget.meter(budget.flights);
    let fly = |route: &Route, pace: f64| {
        flights.run(|tally| (Run::steered(course, route, &Style::at_pace(pace), tally), tally.spent()))
    };
    let careful: Vec<_> = routes.iter().map_while(|route| fly(route, 0.2)).collect();
    let (budget, beam_share) = careful.first().map_or((budget, None), |(run, spent)| {
        suited(course, budget, *spent as f64 / f64::from(run.end.tick.max(1)), &routes[0])
    });
    let beams = budget.meter(budget.beams);
    let mut runs = Vec::new();
    for (route, (flown, _)) in routes.iter().zip(careful) {
        runs.extend(beam_share.and_then(|share| scout(course, route, share, &beams)));
        runs.push(flown);
    }
    progress(0.4);

    if let Some(share) = beam_share {
        for (pass, ticks) in REFINING.into_iter().enumerate() {
            rank(course, &mut runs);
            let ticks = ticks * budget.effort * share;
            // The first pass gives the runners-up a chance too, as scouting is rough.
            let leaders = runs.iter().take(if pass == 0 { 3 } else { 1 }).enumerate();
            let refined = leaders.map_while(|(rank, leader)| match leader.time() {
                Some(_) => refine(course, leader, ticks, &beams),
                None => {
                    let route = &routes[(pass + rank) % routes.len()];
                    let pace = [0.6, 0.25, 0.0][pass];
                    Beam::new(course, route, ticks, typical_seconds(route)).at_pace(pace).search(&beams)
                }
            });
            runs.extend(refined.collect::<Vec<_>>());
            progress(0.6 + 0.2 * pass as f64);
        }
    }

    let has_every_beam = beam_share.is_some() && !beams.has_run_out();
    if let Some(route) = routes.first().filter(|_| !has_every_beam) {
        runs.extend(PLAIN_PACES.into_iter().map_while(|pace| Some(fly(route, pace)?.0)));
    }
    if runs.is_empty() {
        runs.push(Run::start(course));
    }
    rank(course, &mut runs);
    let cut_short = !has_every_route || !has_every_beam || flights.has_run_out();
    Found { runs, safe, beam_share: beam_share.filter(|_| has_every_beam), cut_short, budget }
}

/// The budget and the [`Found::beam_share`] for a level on which a flight along `route` cost `tick` a tick.
fn suited<'a>(course: &Course, budget: Budget<'a>, tick: f64, route: &Route) -> (Budget<'a>, Option<f64>) {
    let narrowest = tick * NARROWEST_BEAM * typical_seconds(route) / DT;
    if tick <= DEAR_TICK && narrowest <= DEAR_BEAM && course.level.object_count() <= MANY_OBJECTS {
        return (budget, Some(1.0));
    }
    let budget = budget.for_a_heavy_level();
    // A beam that is stopped half way has found nothing.
    (budget, (narrowest < 0.5 * budget.beams).then_some((USUAL_TICK / tick).min(1.0)))
}

/// The best run found by the same passes as [`fastest`], starting from one route only.
pub(crate) fn along(course: &Course, route: &Route, meter: &Meter) -> Option<Run> {
    REFINING.into_iter().try_fold(scout(course, route, 1.0, meter)?, |best, ticks| {
        if best.time().is_none() {
            return Some(best);
        }
        let refined = refine(course, &best, ticks, meter)?;
        Some(if cost(course, &refined) < cost(course, &best) { refined } else { best })
    })
}

fn typical_seconds(route: &Route) -> f64 {
    route.length() / TYPICAL_SPEED
}

fn scout(course: &Course, route: &Route, share: f64, meter: &Meter) -> Option<Run> {
    Beam::new(course, route, SCOUTING * share, typical_seconds(route)).search(meter)
}

/// Searches again along the line of a finished run.
fn refine(course: &Course, run: &Run, ticks: f64, meter: &Meter) -> Option<Run> {
    let route = meter.run(|tally| Route::traced(course, &run.inputs, tally))?;
    Beam::new(course, &route, ticks, run.end.time().seconds()).search(meter)
}

fn rank(course: &Course, runs: &mut [Run]) {
    runs.sort_by(|a, b| cost(course, a).total_cmp(&cost(course, b)));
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
