//! `ghost …`: turns a ghost file into a code, and back.

use std::path::PathBuf;

use anyhow::Result;
use progress::files;
use serde_json::json;

use super::Output;

#[derive(clap::Subcommand)]
pub enum Command {
    /// Print a run as one line to paste into a chat
    Code { ghost: PathBuf },
    /// Print a run as a ghost file
    File { ghost: PathBuf },
}

impl Command {
    pub(super) fn run(self, output: Output) -> Result<()> {
        let (Self::Code { ghost } | Self::File { ghost }) = &self;
        let ghost = files::read_ghost_or_code(ghost)?;
        match self {
            Self::Code { .. } => output.print(&ghost.to_code(), &json!({ "code": ghost.to_code() })),
            Self::File { .. } => output.print(ghost.to_json().trim_end(), &json!(ghost)),
        }
    }
}
