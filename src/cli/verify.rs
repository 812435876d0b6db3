//! `verify`: replays a ghost and checks its claims.

use std::{
    path::{Path, PathBuf},
    rc::Rc,
};

use anyhow::{Context, Result, bail};
use progress::{files, ghost_level, save::DataFolder};
use race::campaign::{Campaign, Stage};
use serde_json::json;
use sim::{End, Ghost};

use super::Output;

#[derive(clap::Args)]
pub struct Arguments {
    /// A ghost file or a ghost code
    ghost: PathBuf,
    /// The level to replay it on, if not the one that it names
    #[arg(long)]
    level: Option<PathBuf>,
}

impl Arguments {
    pub(super) fn run(self, campaign: &Campaign, folder: Option<DataFolder>, output: Output) -> Result<()> {
        let name = || name_of(&self.ghost);
        let ghost = files::read_ghost_or_code(&self.ghost)?;
        let stage = match &self.level {
            Some(level) => progress::files::open_level(campaign, level)?,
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
            "mode": ghost.mode,
        "verified": time.is_ok(),
            "error": time.as_ref().err().map(ToString::to_string),
        });
        if let Err(refusal) = time {
            output.report_failure(report);
            return Err(refusal).with_context(name);
        }
        let mode = ghost.mode.map_or("", |mode| [" (slowed)", " (practice)", " (bot)"][mode as usize]);
        output.print(
            &format!("{}: finished in {}{mode}, state {}", stage.course.level.name, end.time(), end.hash()),
            &report,
        )
    }
}

/// The campaign's level of that id, unless the ghost's hash names another that this computer has or can make.
pub(super) fn level_of(ghost: &Ghost, campaign: &Campaign, folder: Option<DataFolder>) -> Result<Rc<Stage>> {
    if let Some(stage) = campaign.level_of(ghost) {
        return Ok(Rc::clone(stage));
    }
    match (ghost_level::find(ghost, folder.as_ref()), campaign.find(&ghost.level)) {
        (Some(level), _) => Ok(Rc::new(level.into_stage())),
        // Replaying it there says how the two differ.
        (_, Some(stage)) => Ok(Rc::clone(stage)),
        (_, None) => {
            bail!("level: {} is not in the campaign; give its file with --level", sim::excerpt(&ghost.level))
        }
    }
}

/// What errors call a ghost. A code is too long to repeat.
pub(super) fn name_of(ghost: &Path) -> String {
    if ghost.exists() { ghost.display().to_string() } else { "the ghost code".into() }
}
