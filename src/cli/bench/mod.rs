//! `bench …`: the cost of a tick, a frame and a generated course.

mod courses;
mod frames;

use std::{hint::black_box, path::PathBuf, time::Duration};

use anyhow::Result;
use autopilot::{Route, Run, Style};
use cpu_time::ProcessTime;
use race::campaign::{Campaign, Stage};
use serde_json::json;

use super::Output;

#[derive(clap::Subcommand)]
pub enum Command {
    /// Time whole runs of the simulation
    Sim {
        #[arg(long, default_value = "slingshot")]
        level: PathBuf,
    },
    /// Time the generator, and the autopilot's medals for what it makes
    Courses {
        #[arg(long, default_value_t = 200, value_parser = clap::value_parser!(u64).range(1..))]
        seeds: u64,
    },
    /// Draw a race uncapped in the real window
    Frames {
        #[arg(long, default_value = "slingshot")]
        level: PathBuf,
        /// How many ghosts race beside the player
        #[arg(long, default_value_t = 2, value_parser = clap::value_parser!(u16).range(..=10_000))]
        ghosts: u16,
        #[arg(long, value_enum, default_value_t)]
        quality: Quality,
    },
}

#[derive(Clone, Copy, Default, clap::ValueEnum)]
pub(super) enum Quality {
    /// No nebula and no halos, which cover the most pixels
    Low,
    #[default]
    High,
}

impl From<Quality> for ui::paint::Quality {
    fn from(quality: Quality) -> Self {
        match quality {
            Quality::Low => Self::Low,
            Quality::High => Self::High,
        }
    }
}

impl Command {
    pub(super) fn run(self, campaign: Campaign, output: Output) -> Result<()> {
        match self {
            Self::Sim { level } => {
                time_ticks(progress::files::open_level(&campaign, &level)?.as_ref(), output)
            }
            Self::Courses { seeds } => courses::run(seeds, output),
            Self::Frames { level, ghosts, quality } => {
                frames::run(progress::files::open_level(&campaign, &level)?, ghosts, quality.into(), output)
            }
        }
    }
}

/// `count` different flights of a level, from careful to flat out. They needn't finish.
fn flights(stage: &Stage, count: u16) -> Vec<Run> {
    let route = Route::safe(&stage.course);
    let style = |index: u16| Style::at_pace((f64::from(index) + 0.5) / f64::from(count));
    (0..count).map(|index| autopilot::fly(&stage.course, &route, &style(index))).collect()
}

fn time_ticks(stage: &Stage, output: Output) -> Result<()> {
    let flights = flights(stage, 16);
    let (began, mut ticks, mut runs) = (ProcessTime::now(), 0u64, 0u64);
    while began.elapsed() < Duration::from_secs(1) {
        for Run { inputs, .. } in &flights {
            ticks += u64::from(black_box(sim::replay(&stage.course, black_box(inputs), |_, _| {})).tick);
            runs += 1;
        }
    }
    let ns_per_tick = began.elapsed().as_nanos() as f64 / ticks as f64;
    let text = format!("{ns_per_tick:.1} ns a tick, over {runs} runs of {}", stage.course.level.name);
    output
        .print(&text, &json!({ "ns_per_tick": ns_per_tick, "ticks": ticks, "runs": runs, "level": stage.id }))
}
