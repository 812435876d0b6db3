//! `level …`: commands on the campaign and on level files.

mod solve;

use std::{
    path::{Path, PathBuf},
    rc::Rc,
};

use anyhow::{Context, Result};
use autopilot::{Difficulty, GENERATOR_VERSION};
use progress::{files, medals};
use race::{
    Rival, Role,
    campaign::{Campaign, Stage},
};
use serde_json::{Map, Value, json};
use sim::Medal;

use super::Output;
use crate::{view::chart, widgets::theme};

#[derive(clap::Subcommand)]
pub enum Command {
    /// List the campaign with its medal times
    List,
    /// Check a level and print its hash
    Check { level: PathBuf },
    /// Fly a level's four medal ghosts with the autopilot
    Solve {
        level: PathBuf,
        /// The folder for bronze.json, silver.json, gold.json and ace.json
        #[arg(long, value_name = "DIR")]
        out: PathBuf,
        /// Varies the modelled pilots' errors
        #[arg(long, default_value_t = 0)]
        seed: u64,
    },
    /// Make a course that can be finished
    Generate {
        #[arg(long)]
        seed: u64,
        #[arg(long, value_name = "FILE")]
        out: PathBuf,
        #[arg(long, default_value = "medium", ignore_case = true, value_parser = ["easy", "medium", "hard"])]
        difficulty: String,
    },
    /// Draw a level and its medal lines as SVG
    Map {
        level: PathBuf,
        #[arg(long, value_name = "FILE.svg")]
        out: PathBuf,
        /// Take the lines from this folder of `level solve`. A level file is otherwise solved first
        #[arg(long, value_name = "DIR")]
        ghosts: Option<PathBuf>,
    },
}

impl Command {
    pub(super) fn run(self, campaign: &Campaign, output: Output) -> Result<()> {
        match self {
            Self::List => list(campaign, output),
            Self::Check { level } => check(progress::files::open_level(campaign, &level)?.as_ref(), output),
            Self::Solve { level, out, seed } => solve::run(
                progress::files::open_level(campaign, &level)?.as_ref(),
                &level,
                &out,
                seed,
                output,
            ),
            Self::Generate { seed, out, difficulty } => generate(seed, &difficulty, &out, output),
            Self::Map { level, out, ghosts } => {
                draw(progress::files::open_level(campaign, &level)?.as_ref(), &out, ghosts.as_deref(), output)
            }
        }
    }
}

fn list(campaign: &Campaign, output: Output) -> Result<()> {
    let row =
        |id: &str, name: &str, sector: &str, times: String| format!("{id:<20}{name:<26}{sector:<10}{times}");
    let mut lines =
        vec![row("ID", "Name", "Sector", Medal::ALL.map(|medal| format!("{:>10}", medal.name())).concat())];
    let mut levels = Vec::new();
    for place in campaign.places() {
        let (stage, sector) = (campaign.stage(place), &campaign.sectors[place.sector]);
        let name = &stage.course.level.name;
        let times = stage.medals.iter().map(|(_, ghost)| format!("{:>10}", ghost.time)).collect();
        let medals: Map<_, _> =
            stage.medals.iter().map(|(medal, ghost)| (medal.id().into(), json!(ghost.time))).collect();
        lines.push(row(&stage.id, name, &sector.name, times));
        levels.push(json!({ "id": stage.id, "name": name, "sector": sector.id, "medals": medals }));
    }
    output.print(&lines.join("\n"), &Value::Array(levels))
}

fn check(stage: &Stage, output: Output) -> Result<()> {
    let (level, hash) = (&stage.course.level, stage.course.hash.to_string());
    let text = format!("{} is valid: {} objects, hash {hash}", level.name, level.object_count());
    output.print(&text, &json!({ "name": level.name, "objects": level.object_count(), "hash": hash }))
}

fn generate(seed: u64, difficulty: &str, out: &Path, output: Output) -> Result<()> {
    let difficulty = Difficulty::ALL
        .into_iter()
        .find(|known| known.name().eq_ignore_ascii_case(difficulty))
        .unwrap_or_default();
    let course = autopilot::generate(seed, difficulty);
    files::replace(out, course.level.to_json().as_bytes()).with_context(|| out.display().to_string())?;
    let report =
        json!({ "name": course.level.name, "hash": course.hash.to_string(), "generator": GENERATOR_VERSION });
    output.print(&format!("Made {} in {}", course.level.name, out.display()), &report)
}

fn draw(stage: &Stage, out: &Path, ghosts: Option<&Path>, output: Output) -> Result<()> {
    let line = |medal, time, inputs| (medal, Rc::new(Rival::new(Role::Medal(medal), time, inputs)));
    let lines: Vec<_> = match ghosts {
        Some(folder) => Medal::ALL
            .into_iter()
            .map(|medal| {
                let path = medals::path(folder, medal);
                let ghost = files::read_ghost(&path)?;
                let time =
                    sim::verify(&stage.course, &ghost).time.with_context(|| path.display().to_string())?;
                Ok(line(medal, time, ghost.inputs))
            })
            .collect::<Result<_>>()?,
        None if stage.medals.is_empty() => {
            // The course is still worth seeing when it can't be finished, and then most of all.
            let solved =
                solve::with_progress(stage, 0).inspect_err(|stuck| eprintln!("no medal lines: {stuck}"));
            let ghosts = Medal::ALL.into_iter().zip(solved.into_iter().flatten());
            ghosts
                .map(|(medal, ghost)| line(medal, ghost.time_ms.unwrap_or_default(), ghost.inputs))
                .collect()
        }
        None => stage.medals.to_vec(),
    };
    let lines: Vec<_> =
        lines.iter().map(|(medal, ghost)| (theme::medal_colour(*medal), ghost.as_ref())).collect();
    files::replace(out, chart::draw(&stage.course, &lines).as_bytes())
        .with_context(|| out.display().to_string())?;
    output.print(
        &format!("Drew {}", out.display()),
        &json!({ "out": out.to_string_lossy(), "lines": lines.len() }),
    )
}
