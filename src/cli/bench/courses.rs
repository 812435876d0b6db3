//! `bench courses`: how long a player waits for a generated course.

use std::time::Instant;

use anyhow::{Context, Result};
use autopilot::Difficulty;
use indicatif::ProgressIterator;
use serde_json::json;

use super::Output;

pub(super) fn run(seeds: u64, output: Output) -> Result<()> {
    let (mut made, mut ready) = (Vec::new(), Vec::new());
    for (seed, difficulty) in (0..seeds).zip(Difficulty::ALL.into_iter().cycle()).progress_count(seeds) {
        let began = Instant::now();
        let course = autopilot::generate(seed, difficulty);
        made.push(began.elapsed().as_secs_f64());
        autopilot::solve_quickly(&course, &false.into()).with_context(|| format!("seed {seed}"))?;
        ready.push(began.elapsed().as_secs_f64());
    }
    let [[made, slowest_made], [ready, slowest_ready]] = [made, ready].map(|mut seconds| {
        seconds.sort_by(f64::total_cmp);
        [seconds[seconds.len() / 2], seconds[seconds.len() - 1]]
    });
    output.print(
        &format!("A course takes {made:.3} s, at worst {slowest_made:.3}; with its medals {ready:.2} s, at worst {slowest_ready:.2}"),
        &json!({ "made_s": made, "slowest_made_s": slowest_made, "ready_s": ready, "slowest_ready_s": slowest_ready }),
    )
}
