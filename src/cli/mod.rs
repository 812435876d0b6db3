//! The command line. Only playing and `bench frames` open a window.

mod bench;
mod level;
mod verify;

use std::{
    io::{self, Write},
    path::PathBuf,
    process::ExitCode,
};

use anyhow::Result;
use clap::{Parser, Subcommand};
use serde_json::Value;

use crate::{
    app::App,
    campaign::Campaign,
    platform::{self, Pacing},
    profile::DataFolder,
};

#[derive(Parser)]
#[command(version, about, after_help = "With no command, the game opens. LEVEL is a level's id or a file.")]
struct Arguments {
    #[command(subcommand)]
    command: Option<Command>,
    /// Open on the start line of this level
    #[arg(long)]
    level: Option<PathBuf>,
    /// Open in a window, not fullscreen
    #[arg(long)]
    windowed: bool,
    /// Where the player's files are kept
    #[arg(long, global = true, value_name = "DIR")]
    data_dir: Option<PathBuf>,
    /// Print one JSON value
    #[arg(long, global = true)]
    json: bool,
}

#[derive(Subcommand)]
enum Command {
    /// Replay a ghost and check its claims
    Verify(verify::Arguments),
    /// List and check levels
    #[command(subcommand)]
    Level(level::Command),
    /// Measure the game's speed
    #[command(subcommand)]
    Bench(bench::Command),
}

/// Standard output, for people or for scripts.
#[derive(Clone, Copy)]
struct Output {
    json: bool,
}

impl Output {
    fn print(self, text: &str, json: &Value) -> Result<()> {
        let written =
            if self.json { writeln!(io::stdout(), "{json}") } else { writeln!(io::stdout(), "{text}") };
        match written {
            // A reader such as `head` has seen all that it wants.
            Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Ok(()),
            written => Ok(written?),
        }
    }
}

pub fn run() -> ExitCode {
    match execute(Arguments::parse()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error:#}");
            ExitCode::FAILURE
        }
    }
}

fn execute(arguments: Arguments) -> Result<()> {
    let (campaign, output) = (Campaign::default(), Output { json: arguments.json });
    let folder = DataFolder::locate(arguments.data_dir.as_deref());
    if arguments.command.is_some() && arguments.level.is_some() {
        let message = "--level goes after the command's name\n";
        clap::Error::raw(clap::error::ErrorKind::ArgumentConflict, message).exit();
    }
    match arguments.command {
        Some(Command::Verify(verify)) => verify.run(&campaign, folder.ok(), output),
        Some(Command::Level(level)) => level.run(&campaign, output),
        Some(Command::Bench(bench)) => bench.run(campaign, output),
        None => {
            let stage = arguments.level.map(|level| campaign.open(&level)).transpose()?;
            platform::run(App::new(campaign, folder?, stage), Pacing::Display)
        }
    }
}
