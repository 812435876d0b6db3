//! Chooses a level's four medal runs.

use std::{fmt, ops::RangeInclusive};

use glam::DVec2;
use rayon::prelude::*;
use sim::{Cause, Course, End, State};

use crate::{
    Route, Run, Skill,
    search::{self, Beam},
};

/// Each medal's time as a share of the one below it: 4% to 30% faster.
pub const MEDAL_STEP: RangeInclusive<f64> = 0.70..=0.96;
/// Metres flown by each modelled pilot's tries, which bounds the work on a level of any size.
const METRES_OF_TRIES: f64 = 130_000.0;
/// The budget of a search that stands in for a modelled pilot.
const STAND_IN_TICKS: f64 = 3e6;
const STAND_IN_PACES: [f64; 10] = [-0.25, -0.2, -0.15, -0.08, 0.0, 0.08, 0.18, 0.3, 0.45, 0.65];
/// Bronze is slower than this share of the beginner's finishes.
const BRONZE_RANK: f64 = 0.8;

/// How far the best attempt at a level got.
#[derive(Clone, Debug, PartialEq)]
pub struct Stuck {
    pub checkpoints: u16,
    pub of: u16,
    pub at: DVec2,
    /// What it was making for, and how far off that still was.
    pub target: String,
    pub metres: f64,
    pub crash: Option<Cause>,
    /// Whether there seems to be no gap to get through at all.
    pub walled_in: bool,
}

impl Stuck {
    pub(crate) fn at(course: &Course, state: &State) -> Self {
        let (at, tick) = (state.pilot.at, state.tick);
        let gate = course
            .gates
            .get(usize::from(state.gates_passed))
            .map(|gate| (format!("gate {}", state.gates_passed + 1), gate.at, gate.radius));
        let landing = |what: &str, body: u16| {
            (
                format!("{what} {:?}", course.level.planets[usize::from(body)].id),
                course.body(body).at(tick),
                course.body(body).radius,
            )
        };
        let beacon = || {
            course
                .beacons
                .iter()
                .find(|&&body| !state.has_beacon(body))
                .map(|&body| landing("the beacon on", body))
        };
        let weak_point = || {
            course
                .weak_points
                .iter()
                .find_map(|&drone| Some(("a weak point".into(), state.drone_at(course, drone)?, 0.0)))
        };
        let (target, centre, radius) =
            gate.or_else(beacon).or_else(weak_point).unwrap_or_else(|| landing("the goal", course.goal));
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
        }
    }
}

impl fmt::Display for Stuck {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Self { checkpoints, of, at, target, metres, crash, walled_in } = self;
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

/// Bronze, silver, gold and ace. `progress` is told the share done.
pub fn solve(course: &Course, seed: u64, progress: &(dyn Fn(f64) + Sync)) -> Result<[Run; 4], Stuck> {
    solve_with(course, seed, 1.0, progress)
}

/// The same for a player who is waiting, with a fifth of the search.
pub fn solve_quickly(course: &Course) -> Result<[Run; 4], Stuck> {
    solve_with(course, 0, 0.2, &|_| {})
}

fn solve_with(
    course: &Course,
    seed: u64,
    effort: f64,
    progress: &(dyn Fn(f64) + Sync),
) -> Result<[Run; 4], Stuck> {
    let ace = search::with_effort(course, effort, &|share| progress(share * 0.85));
    let Some(ace_time) = ace.time().map(|time| time.seconds()) else {
        return Err(Stuck { walled_in: Route::is_blocked(course), ..Stuck::at(course, &ace.end) });
    };

    let (safe, best) = (Route::safe(course), Route::traced(course, &ace.inputs));
    let count = ((METRES_OF_TRIES * effort.max(0.5) / safe.length()) as u64).clamp(2, 120);
    let finishes = |skill: Skill, routes: &[&Route]| {
        let tries = routes.iter().flat_map(|route| skill.tries(course, route, seed, count));
        let mut finished: Vec<_> = tries.filter(|run| run.time() > ace.time()).collect();
        finished.sort_by_key(Run::time);
        finished
    };
    let mut pools = [
        finishes(Skill::BEGINNER, &[&safe]),
        finishes(Skill::PRACTISED, &[&safe]),
        finishes(Skill::EXPERT, &[&best, &safe]),
    ];
    progress(0.95);

    let bronze_time =
        pools[0].get((pools[0].len() as f64 * BRONZE_RANK) as usize).map_or(ace_time * 2.2, seconds);
    let targets = targets(ace_time, bronze_time);
    if choose(&pools, ace_time, targets).is_none_or(|(misfit, _)| misfit >= OUT_OF_STEP) {
        // The level is beyond the modelled pilots, so the search stands in at their speeds.
        let stand_in =
            |pace| Beam::new(course, &best, STAND_IN_TICKS * effort, ace_time * 2.0).at_pace(pace).search();
        let runs: Vec<_> =
            STAND_IN_PACES.into_par_iter().map(stand_in).filter(|run| run.time() > ace.time()).collect();
        pools.iter_mut().for_each(|pool| pool.extend(runs.iter().cloned()));
    }
    progress(1.0);

    // Where nothing slower exists, as on a level won by one press, medals share a run.
    let slower: Vec<_> = pools.concat().into_iter().chain([ace.clone()]).collect();
    let chosen = choose(&pools, ace_time, targets)
        .or_else(|| choose(&[&slower; 3].map(Vec::clone), ace_time, targets));
    let (_, [bronze, silver, gold]) = chosen.expect("the ace run is in every pool");
    Ok([bronze, silver, gold, ace])
}

/// A ghost should look like flying: no knocks, and no dithering.
pub(crate) fn blemish(run: &Run) -> f64 {
    0.08 * f64::from(run.mishaps) + 0.06 * f64::from(run.hovering) * sim::DT
}

fn seconds(run: &Run) -> f64 {
    run.end.time().seconds()
}

/// The times wanted for bronze, silver and gold. The steps get smaller towards the top, where each
/// second is harder to find.
fn targets(ace: f64, bronze: f64) -> [f64; 3] {
    let step = |share: f64| share.clamp(MEDAL_STEP.start() + 0.005, MEDAL_STEP.end() - 0.02);
    // A wide spread has to be shared out evenly, as no step may take more than its limit.
    let gold = ace / step(libm::pow(ace / bronze, 0.25).min(ace / bronze / (step(0.0) * step(0.0))));
    let silver = gold / step(libm::pow(gold / bronze, 0.45).min(gold / bronze / step(0.0)));
    [silver / step(silver / bronze), silver, gold]
}

/// The misfit of any choice with a step outside [`MEDAL_STEP`] is at least this.
const OUT_OF_STEP: f64 = 100.0;

/// The run from each pool that together fit the wanted times best, and how badly they fit.
fn choose(pools: &[Vec<Run>; 3], ace: f64, targets: [f64; 3]) -> Option<(f64, [Run; 3])> {
    // From gold down, each run keeps the best choice of the medals above it.
    let mut chains: Vec<(f64, f64, Vec<&Run>)> = vec![(0.0, ace, Vec::new())];
    for (pool, target) in pools.iter().zip(targets).rev() {
        let extended = pool.iter().filter_map(|run| {
            let time = seconds(run);
            // Bronze may be slower than wanted, but a faster one would deny a clean finish its medal.
            let off_target =
                (time / target - 1.0).abs() * if target == targets[0] && time < target { 6.0 } else { 1.0 };
            let own = off_target + blemish(run);
            let above =
                chains.iter().filter(|(_, faster, _)| *faster <= time).map(|(misfit, faster, runs)| {
                    (
                        misfit + own + if MEDAL_STEP.contains(&(faster / time)) { 0.0 } else { OUT_OF_STEP },
                        runs,
                    )
                });
            let (misfit, runs) = above.min_by(|a, b| a.0.total_cmp(&b.0))?;
            Some((misfit, time, [&[run], &runs[..]].concat()))
        });
        chains = extended.collect();
    }
    let (misfit, _, runs) = chains.into_iter().min_by(|a, b| a.0.total_cmp(&b.0))?;
    Some((misfit, std::array::from_fn(|medal| runs[medal].clone())))
}
