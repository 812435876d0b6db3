//! The data folder while the game has it open: its lock, its writer, and how saving is going.

use std::{fs::File, io::ErrorKind};

use anyhow::Context;
use race::campaign::Stage;
use serde::{Serialize, de::DeserializeOwned};
use sim::Ghost;

use crate::{
    files,
    profile::{Access, DataFolder, MAX_RECENT, Replays, SaveFile, Saving, Writer},
};

/// Seconds between tries of a write that has failed.
const RETRY_WAIT: f64 = 2.0;
/// Seconds that saving can take before the player is shown that it is under way.
const SLOW_SAVE: f64 = 1.0;

const ANOTHER_COPY: &str = "Another copy of the game is using this data folder. This one will save your best runs, \
    which are paid for at the next start, and nothing else.";

pub struct Storage {
    pub folder: DataFolder,
    pub writer: Writer,
    /// What has gone wrong, to tell the player at the next quiet moment.
    pub problems: Vec<String>,
    access: Access,
    /// Keeps a second copy of the game from writing the same files.
    lock: Option<File>,
    /// Seconds since nothing was waiting to be saved, and since what had failed was last tried.
    unsaved_for: f64,
    since_retry: f64,
    recent_runs: usize,
}

impl Storage {
    pub fn new(folder: DataFolder) -> Self {
        let (writer, mut problems) = (Writer::default(), Vec::new());
        let (lock, access) = match folder.lock() {
            Ok(Some(lock)) => (Some(lock), Access::ReadWrite),
            Ok(None) => {
                problems.push(ANOTHER_COPY.into());
                (None, Access::ReadOnly)
            }
            // A full disk may be cleared, and a disk that has no locks can still be written.
            Err(error) if files::is_full(&error) || error.kind() == ErrorKind::Unsupported => {
                let (folder, path) = (folder.clone(), folder.file(""));
                writer.keep(path.clone(), move || {
                    folder
                        .make()
                        .with_context(|| format!("Your progress could not be saved. {}", path.display()))
                });
                (None, Access::ReadWrite)
            }
            Err(error) => {
                problems.push(format!(
                    "The data folder can't be used, so nothing will be saved. {}: {error}",
                    folder.file("").display()
                ));
                (None, Access::ReadOnly)
            }
        };
        Self { folder, writer, problems, access, lock, unsaved_for: 0.0, since_retry: 0.0, recent_runs: 0 }
    }

    pub fn open<T: Default + Serialize + DeserializeOwned>(&mut self, name: &str) -> SaveFile<T> {
        self.open_with(name, self.access)
    }

    pub(crate) fn open_with<T: Default + Serialize + DeserializeOwned>(
        &mut self,
        name: &str,
        access: Access,
    ) -> SaveFile<T> {
        SaveFile::open(self.folder.file(name), access, &self.writer, &mut self.problems)
    }

    /// Keeps a run that has ended, however it did, among the recent ones.
    pub fn keep_recent(&mut self, stage: &Stage, ghost: Ghost) {
        let replays = Replays(self.folder.clone());
        self.folder.keep_level_for(&ghost, &stage.source, &self.writer);
        // No more wait for a full disk than would be kept.
        self.recent_runs = (self.recent_runs + 1) % MAX_RECENT;
        self.writer.keep(format!("recent {}", self.recent_runs).into(), move || {
            replays.add_recent(&ghost).map_err(|error| error.context("Your run could not be saved"))
        });
    }

    /// As the player should be shown it: saving that takes only a moment counts as done.
    pub fn unsaved(&self) -> Saving {
        match self.writer.saving() {
            Saving::UnderWay if self.unsaved_for < SLOW_SAVE => Saving::Done,
            saving => saving,
        }
    }

    /// Tries failed writes again when that is due, and collects what has gone wrong.
    pub fn update(&mut self, seconds: f64) {
        self.unsaved_for += seconds;
        self.since_retry += seconds;
        match self.writer.saving() {
            Saving::Done => (self.unsaved_for, self.since_retry) = (0.0, 0.0),
            Saving::Failing if self.since_retry >= RETRY_WAIT => {
                self.since_retry = 0.0;
                self.writer.retry();
            }
            Saving::Failing | Saving::UnderWay => {}
        }
        self.problems.extend(self.writer.reports());
    }

    /// Waits for all writing, and lets go of the folder.
    pub fn close(&mut self) {
        self.writer.flush();
        self.problems.extend(self.writer.reports());
        if self.writer.saving() == Saving::Failing {
            self.problems
                .push(format!("Not everything could be saved in {}", self.folder.file("").display()));
        }
        // Dropping it wouldn't be enough while a child process that is starting up shares it.
        if let Some(lock) = self.lock.take() {
            let _ = lock.unlock();
        }
    }
}
