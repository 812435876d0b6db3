//! `level solve`: flies a level's four medal ghosts.

use std::{path::Path, time::Duration};

use anyhow::{Context, Result};
use autopilot::Stuck;
use indicatif::{ProgressBar, ProgressStyle};
use progress::medals;
use race::campaign::Stage;
use serde_json::{Map, json};
use sim::{Ghost, Medal};

use crate::cli::Output;

/// The bar shows only on a terminal.
pub(super) fn with_progress(stage: &Stage, seed: u64) -> Result<[Ghost; 4], Stuck> {
    let style =
        ProgressStyle::with_template("Solving {wide_bar} {percent}% {elapsed}").expect("a valid template");
    let bar = ProgressBar::new(100).with_style(style);
    bar.enable_steady_tick(Duration::from_millis(200));
    let solved =
        medals::fly(&stage.id, &stage.course, seed, &|share| bar.set_position((share * 100.0) as u64));
    bar.finish_and_clear();
    solved
}

pub(super) fn run(stage: &Stage, source: &Path, out: &Path, seed: u64, output: Output) -> Result<()> {
    // Found out now, and not after the search.
    std::fs::create_dir_all(out).with_context(|| out.display().to_string())?;
    let ghosts = with_progress(stage, seed).or_else(|stuck| {
let progress = json!({ "checkpoints": stuck.checkpoints, "of": stuck.of, "position": stuck.at, "target": stuck.target.to_string(), "metres": stuck.metres });
        output.report_failure(json!({ "medals": null, "progress": progress, "error": stuck.to_string() }));
        Err(stuck).with_context(|| source.display().to_string())
    })?;
    medals::save(&ghosts, out)?;
    let times = Medal::ALL.into_iter().zip(ghosts.map(|ghost| ghost.time_ms.unwrap_or_default()));
    let steps: Vec<_> = times.clone().map(|(_, time)| time.seconds()).collect();
    let even = steps.windows(2).all(|pair| autopilot::MEDAL_STEP.contains(&(pair[1] / pair[0])));
    if !even {
        eprintln!(
            "note: no runs were found that are each 4% to 30% apart; the level may allow only a few finishing times"
        );
    }
    let lines: Vec<_> = times.clone().map(|(medal, time)| format!("{:<7}{time}", medal.name())).collect();
    let times: Map<_, _> = times.map(|(medal, time)| (medal.id().into(), json!(time))).collect();
    output.print(&lines.join("\n"), &json!({ "medals": times, "even_steps": even }))
}
