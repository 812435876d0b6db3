//! With no command: opens the game.

use std::{path::PathBuf, rc::Rc};

use anyhow::{Context as _, Result};
use progress::{files, save::DataFolder};
use protocol::{GhostId, Host};
use race::{Rival, Role, campaign::Campaign};
use sim::Ghost;

use super::verify;
use crate::{
    app::{App, Opening},
    platform,
    screens::{Entry, Opponent},
    services::Services,
};

#[derive(clap::Args)]
#[group(skip)]
pub struct Arguments {
    /// Open on the start line of this level
    #[arg(long)]
    level: Option<PathBuf>,
    /// Open on the start line against this ghost: a file, a code, or an ID on the server
    #[arg(long, value_name = "GHOST-or-ID")]
    ghost: Option<PathBuf>,
    /// Use this leaderboard server, or "local", in place of the one in Settings
    #[arg(long, value_name = "URL")]
    server: Option<Host>,
    /// Open in a window, even if the game was last fullscreen
    #[arg(long)]
    windowed: bool,
}

impl Arguments {
    /// What is wrong with giving these before a command.
    pub(super) fn misplaced(&self) -> Option<&'static str> {
        let only_for_playing = self.ghost.is_some() || self.server.is_some();
        let level = self.level.as_ref().map(|_| "--level goes after the command's name\n");
        level.or(only_for_playing.then_some("--ghost and --server are for playing, with no command\n"))
    }

    pub(super) fn run(self, campaign: Campaign, folder: DataFolder) -> Result<()> {
        let opening = self.opening(&campaign)?;
        platform::play(folder.file("crash.log"), || {
            let mut services = Services::new(folder, crate::hosting::start_local);
            if let Some(host) = self.server {
                services.online.switch_to(host);
            }
            if self.windowed && services.settings.fullscreen {
                services.settings.change().fullscreen = false;
            }
            App::with(services, opening)
        })
    }

    fn opening(&self, campaign: &Campaign) -> Result<Opening> {
        let stage =
            self.level.as_ref().map(|level| progress::files::open_level(campaign, level)).transpose()?;
        let Some(path) = &self.ghost else {
            return Ok(stage.into());
        };
        if let Some(id) =
            path.to_str().and_then(|text| text.parse::<GhostId>().ok()).filter(|_| !path.exists())
        {
            return Ok(Opening::Ghost(id));
        }
        let (ghost, name) = (files::read_ghost_or_code(path)?, || verify::name_of(path));
        let Some(stage) = stage.or_else(|| campaign.level_of(&ghost).cloned()) else {
            return Ok(Opening::Run(ghost));
        };
        let time = sim::verify(&stage.course, &ghost).time.with_context(name)?;
        let rival = Rival::of(Role::Guest, Ghost { time_ms: Some(time), ..ghost });
        Ok(Opening::StartLine(Entry::against(stage, Opponent::Ghost(Rc::new(rival)))))
    }
}
