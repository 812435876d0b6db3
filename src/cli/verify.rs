//! `verify`: replays a ghost and checks its claims.

use std::{path::PathBuf, rc::Rc};

use anyhow::{Context, Result, bail};
use serde_json::json;
use sim::{End, Ghost};

use super::Output;
use crate::{
    campaign::{Campaign, Stage},
    files,
    profile::DataFolder,
};

#[derive(clap::Args)]
pub struct Arguments {
    /// A ghost file
    ghost: PathBuf,
    /// The level to replay it on, if not the one that it names
    #[arg(long)]
    level: Option<PathBuf>,
}

impl Arguments {
    pub(super) fn run(self, campaign: &Campaign, folder: Option<DataFolder>, output: Output) -> Result<()> {
        let name = || self.ghost.display().to_string();
        let ghost = files::read_ghost(&self.ghost)?;
        let stage = match &self.level {
            Some(level) => campaign.open(level)?,
            None => level_of(&ghost, campaign, folder).with_context(name)?,
        };
        let sim::Verdict { end, time } = sim::verify(&stage.course, &ghost);
        let outcome = match end.end {
            Some(End::Finished(_)) => "finished",
            Some(End::Crashed(_)) => "crashed",
            None => "unfinished",
        };
        let report = json!({
            "outcome": outcome,
            "ticks": end.tick,
            "time_ms": end.finish_time(),
            "state_hash": end.hash(),
            "position": end.pilot.at,
            "velocity": end.pilot.velocity,
            "gates": end.gates_passed,
            "coins": end.coins,
            "suit": end.pilot.suit,
            "level_hash": stage.course.hash.to_string(),
            "verified": time.is_ok(),
            "error": time.as_ref().err().map(ToString::to_string),
        });
        if let Err(refusal) = time {
            output.report_failure(report);
            return Err(refusal).with_context(name);
        }
        output.print(
            &format!("{}: finished in {}, state {}", stage.course.level.name, end.time(), end.hash()),
            &report,
        )
    }
}

/// The campaign's level of that id, unless the ghost's hash names a copy in the data folder.
pub(super) fn level_of(ghost: &Ghost, campaign: &Campaign, folder: Option<DataFolder>) -> Result<Rc<Stage>> {
    let built_in = campaign.find(&ghost.level);
    let other_hash = ghost
        .level_hash
        .as_ref()
        .filter(|&hash| built_in.is_none_or(|stage| stage.course.hash.to_string() != *hash));
    match (other_hash.and_then(|hash| folder?.level_copy(hash)).filter(|copy| copy.exists()), built_in) {
        (Some(copy), _) => campaign.open(&copy),
        (None, Some(stage)) => Ok(Rc::clone(stage)),
        (None, None) => {
            bail!("level: {:.64?} is not in the campaign; give its file with --level", ghost.level)
        }
    }
}
