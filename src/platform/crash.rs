//! Writes panics and other failures to a log, and tells the player where it is.

use std::{
    backtrace::Backtrace,
    env::consts::{ARCH, OS},
    fs::{self, File},
    io::{self, IsTerminal, Write},
    panic::{self, AssertUnwindSafe},
    path::{Path, PathBuf},
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
    },
    thread,
    time::SystemTime,
};

use anyhow::{Error, Result, anyhow};

use super::system;

/// A log that has grown past this many bytes is begun again.
const LONGEST_LOG: u64 = 1 << 20;
/// What the standard library says before it aborts, when a panic reaches the system's own code.
const ABORTING: &str = "panic in a function that cannot unwind";

#[derive(Clone)]
pub(super) struct Reporter {
    /// `None` if there is no player, but a tool or a script.
    log: Option<PathBuf>,
    /// Whether panics are kept off standard error.
    quiet: Arc<AtomicBool>,
}

impl Reporter {
    /// From now on, a panic on any thread is logged.
    pub fn start(log: Option<PathBuf>) -> Self {
        let reporter = Self { log, quiet: Arc::default() };
        let (hooked, usual_hook) = (reporter.clone(), panic::take_hook());
        panic::set_hook(Box::new(move |panic| {
            if let Some(log) = &hooked.log {
                let (thread, trace) = (thread::current(), Backtrace::force_capture());
                // With no room on the disk there is still standard error.
                let _ =
                    append(log, &format!("thread '{}' {panic}\n{trace}", thread.name().unwrap_or("worker")));
            }
            if !hooked.quiet.load(Ordering::Relaxed) {
                usual_hook(panic);
            }
            if panic.payload_as_str() == Some(ABORTING) {
                eprintln!("error: {}", hooked.tell(anyhow!("the game has crashed")));
            }
        }));
        reporter
    }

    /// Gives what it was.
    pub fn set_quiet(&self, quiet: bool) -> bool {
        self.quiet.swap(quiet, Ordering::Relaxed)
    }

    /// Turns a panic into an error.
    pub fn catch<T>(&self, work: impl FnOnce() -> T) -> Result<T> {
        panic::catch_unwind(AssertUnwindSafe(work)).map_err(|payload| {
            let words =
                payload.downcast_ref::<String>().map(String::as_str).or(payload.downcast_ref().copied());
            anyhow!("{}", words.unwrap_or("no reason given"))
        })
    }

    /// Logs a failure, and shows it in a message box unless there is a terminal for the caller to print it in.
    pub fn tell(&self, failure: Error) -> Error {
        let Some(log) = &self.log else { return failure };
        let shown = std::path::absolute(log).unwrap_or_else(|_| log.clone());
        let message = match append(log, &format!("{failure:#}")) {
            Ok(()) => format!("{failure:#}\nThe details are in {}", shown.display()),
            Err(error) => format!("{failure:#}\nNo log could be written at {}: {error}", shown.display()),
        };
        if !io::stderr().is_terminal() {
            system::alert(&format!("Race in Space had to stop: {message}"));
        }
        Error::msg(message)
    }
}

fn append(log: &Path, entry: &str) -> io::Result<()> {
    if let Some(folder) = log.parent() {
        fs::create_dir_all(folder)?;
    }
    if fs::metadata(log).is_ok_and(|file| file.len() > LONGEST_LOG) {
        fs::rename(log, log.with_extension("old.log"))?;
    }
    // humantime can't write a time before 1970.
    let time = humantime::format_rfc3339_seconds(SystemTime::now().max(SystemTime::UNIX_EPOCH));
    let entry = format!("{time} Race in Space {} on {OS} {ARCH}\n{entry}\n\n", env!("CARGO_PKG_VERSION"));
    File::options().create(true).append(true).open(log)?.write_all(entry.as_bytes())
}
