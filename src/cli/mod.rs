//! The command line. Only playing, `demo-checkout` and `bench frames` open a window.

mod admin;
mod bench;
mod demonstration;
mod ghost;
mod level;
mod play;
mod serve;
mod verify;

use std::{
    cell::Cell,
    io::{self, Write},
    path::PathBuf,
    process::ExitCode,
};

use anyhow::Result;
use clap::{Parser, Subcommand};
use progress::save::DataFolder;
use serde_json::{Value, json};

use crate::content;

#[derive(Parser)]
#[command(
    version,
    about,
    after_help = "With no command, the game opens. LEVEL is a level's id or a file, and GHOST a file or a code."
)]
struct Arguments {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    play: play::Arguments,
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
    /// Work with ghosts
    #[command(subcommand)]
    Ghost(ghost::Command),
    /// List, check, solve, draw and generate levels
    #[command(subcommand)]
    Level(level::Command),
    /// Run a leaderboard server
    Serve(serve::Arguments),
    /// Look after a server's database
    Admin(admin::Arguments),
    /// Try buying coins with no money, on a scratch profile
    DemoCheckout,
    /// Measure the game's speed
    #[command(subcommand)]
    Bench(bench::Command),
}

/// Standard output, for people or for scripts.
#[derive(Clone, Copy)]
struct Output<'a> {
    json: bool,
    /// What to print as JSON if the command fails, in place of the bare error.
    failure: &'a Cell<Option<Value>>,
}

impl Output<'_> {
    fn report_failure(self, json: Value) {
        self.failure.set(Some(json));
    }

    fn print(self, text: &str, json: &Value) -> Result<()> {
        print(&if self.json { json.to_string() } else { text.into() })
    }
}

fn print(line: &str) -> Result<()> {
    match writeln!(io::stdout(), "{line}") {
        // A reader such as `head` has seen all that it wants.
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Ok(()),
        written => Ok(written?),
    }
}

pub fn run() -> ExitCode {
    let (arguments, failure) = (Arguments::parse(), Cell::default());
    let output = Output { json: arguments.json, failure: &failure };
    let Err(error) = execute(arguments, output) else { return ExitCode::SUCCESS };
    eprintln!("error: {error:#}");
    if output.json {
        let _ =
            print(&failure.take().unwrap_or_else(|| json!({ "error": format!("{error:#}") })).to_string());
    }
    ExitCode::FAILURE
}

fn execute(arguments: Arguments, output: Output) -> Result<()> {
    let campaign = content::campaign();
    let folder = DataFolder::locate(arguments.data_dir.as_deref());
    if arguments.command.is_some()
        && let Some(message) = arguments.play.misplaced()
    {
        clap::Error::raw(clap::error::ErrorKind::ArgumentConflict, message).exit();
    }
    match arguments.command {
        Some(Command::Verify(verify)) => verify.run(&campaign, folder.ok(), output),
        Some(Command::Ghost(ghost)) => ghost.run(output),
        Some(Command::Level(level)) => level.run(&campaign, output),
        Some(Command::Bench(bench)) => bench.run(campaign, output),
        Some(Command::Serve(serve)) => serve.run(&campaign, folder, output),
        Some(Command::Admin(admin)) => admin.run(&campaign, folder, output),
        Some(Command::DemoCheckout) => demonstration::run(campaign),
        None => arguments.play.run(campaign, folder?),
    }
}
