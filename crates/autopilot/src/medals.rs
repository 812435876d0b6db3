//! Chooses a level's four medal runs.

use std::{
    ops::RangeInclusive,
    sync::atomic::{AtomicBool, Ordering},
};

use sim::Course;

use crate::{
    Route, Run, Skill, Stuck,
    budget::Budget,
    meter::Meter,
    search::{self, Beam, Found},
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

/// Bronze, silver, gold and ace. `progress` is told the share done.
pub fn solve(course: &Course, seed: u64, progress: &(dyn Fn(f64) + Sync)) -> Result<[Run; 4], Stuck> {
    solve_with(course, seed, Budget::FULL, progress)
}

/// The same for a player who is waiting, with a fifth of the search. Soon after `stop` is set, it
/// gives an error that means nothing.
pub fn solve_quickly(course: &Course, stop: &AtomicBool) -> Result<[Run; 4], Stuck> {
    let medals = solve_with(course, 0, Budget::quick(stop), &|_| {})?;
    // They would depend on when the search was stopped.
    if stop.load(Ordering::Relaxed) { Err(Stuck::at(course, &medals[3].end)) } else { Ok(medals) }
}

fn solve_with(
    course: &Course,
    seed: u64,
    budget: Budget,
    progress: &(dyn Fn(f64) + Sync),
) -> Result<[Run; 4], Stuck> {
    let Found { runs, safe, beam_share, cut_short, budget } =
        search::within(course, budget, &|share| progress(share * 0.85));
    let ace = runs[0].clone();
    let Some(ace_time) = ace.time().map(|time| time.seconds()) else {
        let blocked = || budget.meter(budget.route).run(|tally| Route::is_blocked(course, tally));
        let walled_in = !cut_short && blocked() == Some(true);
        return Err(Stuck { walled_in, too_heavy: cut_short, ..Stuck::at(course, &ace.end) });
    };

    let is_slower = |run: &Run| run.time() > ace.time();
    let tries = budget.meter(budget.tries);
    let best = tries.run(|tally| Route::traced(course, &ace.inputs, tally));
    let mut pools = match (&safe, &best) {
        (Some(safe), Some(best)) => modelled_tries(course, [safe, best], seed, budget.effort, &tries),
        _ => Default::default(),
    };
    for pool in &mut pools {
        if cut_short || tries.has_run_out() {
            pool.extend(runs.iter().cloned());
        }
        pool.retain(is_slower);
        pool.sort_by_key(Run::time);
    }
    progress(0.95);

    let bronze_time =
        pools[0].get((pools[0].len() as f64 * BRONZE_RANK) as usize).map_or(ace_time * 2.2, seconds);
    let targets = targets(ace_time, bronze_time);
    if let (Some(best), Some(share)) = (&best, beam_share)
        && choose(&pools, ace_time, targets).is_none_or(|(misfit, _)| misfit >= OUT_OF_STEP)
    {
        // The level is beyond the modelled pilots, so the search stands in at their speeds.
        let (meter, ticks) = (budget.meter(budget.stand_ins), STAND_IN_TICKS * budget.effort * share);
        let stand_in = |pace| Beam::new(course, best, ticks, ace_time * 2.0).at_pace(pace).search(&meter);
        // The fast ones cost least, so they go first.
        let runs: Vec<_> = STAND_IN_PACES.into_iter().rev().map_while(stand_in).filter(is_slower).collect();
        pools.iter_mut().for_each(|pool| pool.extend(runs.iter().rev().cloned()));
    }
    progress(1.0);

    // Where nothing slower exists, as on a level won by one press, medals share a run.
    let slower: Vec<_> = pools.concat().into_iter().chain([ace.clone()]).collect();
    let chosen = choose(&pools, ace_time, targets)
        .or_else(|| choose(&[&slower; 3].map(Vec::clone), ace_time, targets));
    let (_, [bronze, silver, gold]) = chosen.expect("the ace run is in every pool");
    Ok([bronze, silver, gold, ace])
}

/// The beginner's, the practised pilot's and the expert's tries.
fn modelled_tries(
    course: &Course,
    [safe, best]: [&Route; 2],
    seed: u64,
    effort: f64,
    meter: &Meter,
) -> [Vec<Run>; 3] {
    let count = ((METRES_OF_TRIES * effort.max(0.5) / safe.length()) as u64).clamp(2, 120);
    let pilots =
        [(Skill::BEGINNER, safe), (Skill::PRACTISED, safe), (Skill::EXPERT, best), (Skill::EXPERT, safe)];
    let mut flown: [Vec<Run>; 4] = Default::default();
    // They take turns, so that each has had some tries if the meter runs out.
    for round in [0, 1, 4, 12, 36, 120].map(|end| count.min(end)).windows(2) {
        for ((skill, route), runs) in pilots.iter().zip(&mut flown) {
            runs.extend(
                skill.tries_within(course, route, seed, round[0]..round[1], meter).unwrap_or_default(),
            );
        }
    }
    let [beginner, practised, expert, careful_expert] = flown;
    [beginner, practised, [expert, careful_expert].concat()]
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
