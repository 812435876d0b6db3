//! Chooses the runs of the three bots on a level's leaderboard.

use rayon::prelude::*;
use sim::{Course, Inputs, Millis};

use crate::{Route, Run, Skill, medals::blemish, meter::Meter, search::Beam};

/// Not the medals' seed, so that no rival flies a medal's run.
const SEED: u64 = 1961;
const TRIES: u64 = 60;
/// Small searches, for the gap between gold and ace that no modelled pilot reaches.
const SEARCHES: [(f64, f64); 8] =
    [(1e6, 0.1), (1e6, 0.3), (1e6, 0.5), (1e6, 0.7), (1e6, 0.9), (2e6, 1.1), (2e6, 1.3), (3e6, 1.6)];

/// First, second and third place: each between two medals, and as near halfway as can be found.
/// `medals` are the times from bronze to ace.
pub fn rivals(course: &Course, medals: [Millis; 4], ace: &Inputs) -> Option<[Run; 3]> {
    let (safe, best) =
        (Route::safe(course), Meter::unlimited(|meter| meter.run(|tally| Route::traced(course, ace, tally))));
    let search = |(ticks, pace)| {
        let beam = Beam::new(course, &best, ticks, medals[3].seconds() * 2.0).at_pace(pace);
        Meter::unlimited(|meter| beam.search(meter))
    };
    let mut runs: Vec<Run> = SEARCHES.into_par_iter().map(search).collect();
    for (skill, route) in [
        (Skill::BEGINNER, &safe),
        (Skill::PRACTISED, &safe),
        (Skill::PRACTISED, &best),
        (Skill::EXPERT, &safe),
        (Skill::EXPERT, &best),
    ] {
        runs.extend(skill.tries(course, route, SEED, TRIES));
    }
    let between = |slower: Millis, faster: Millis| {
        let halfway = (slower.seconds() * faster.seconds()).sqrt();
        let misfit = |run: &Run| (run.end.time().seconds() / halfway - 1.0).abs() + 0.3 * blemish(run);
        let fitting = runs.iter().filter(|run| run.time().is_some_and(|time| faster < time && time < slower));
        fitting.min_by(|a, b| misfit(a).total_cmp(&misfit(b))).cloned()
    };
    let [bronze, silver, gold, ace] = medals;
    Some([between(gold, ace)?, between(silver, gold)?, between(bronze, silver)?])
}
