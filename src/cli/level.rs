//! `level …`: commands on the campaign and on level files.

use std::path::PathBuf;

use anyhow::Result;
use serde_json::{Map, Value, json};
use sim::Medal;

use super::Output;
use crate::campaign::{Campaign, Stage};

#[derive(clap::Subcommand)]
pub enum Command {
    /// List the campaign with its medal times
    List,
    /// Check a level and print its hash
    Check { level: PathBuf },
}

impl Command {
    pub(super) fn run(self, campaign: &Campaign, output: Output) -> Result<()> {
        match self {
            Self::List => list(campaign, output),
            Self::Check { level } => check(campaign.open(&level)?.as_ref(), output),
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
