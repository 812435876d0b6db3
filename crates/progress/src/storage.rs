//! The data folder while the game has it open: its lock, its writer, and how saving is going.

use std::{fs::File, io::ErrorKind};

use race::campaign::Stage;
use serde::{Serialize, de::DeserializeOwned};
use sim::Ghost;

use crate::{
    error::{AtPath, PathError, Unsaved},
    files,
    problem::Problem,
    replays::{MAX_RECENT, Replays},
    save::{Access, DataFolder, SaveFile, Saving, Writer},
};

/// Seconds between tries of a write that has failed.
const RETRY_WAIT: f64 = 2.0;
/// Seconds that saving can take before the player is shown that it is under way.
const SLOW_SAVE: f64 = 1.0;

pub struct Storage {
    pub folder: DataFolder,
    pub writer: Writer,
    reported: Vec<Problem>,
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
        let writer = Writer::default();
        let (lock, problem) = match folder.lock() {
            Ok(Some(lock)) => (Some(lock), None),
            Ok(None) => (None, Some(Problem::FolderInUse)),
            // A full disk may be cleared, and a disk that has no locks can still be written.
            Err(error) if files::is_full(&error) || error.kind() == ErrorKind::Unsupported => {
                let (folder, path) = (folder.clone(), folder.file(""));
                writer.queue_with_retry(path.clone(), move || {
                    folder.make().at(&path).map_err(|error| Unsaved::Progress.because(error))
                });
                (None, None)
            }
            Err(error) => (
                None,
                Some(Problem::FolderUnusable(PathError { path: folder.file(""), cause: error.into() })),
            ),
        };
        let mut storage = Self {
            folder,
            writer,
            reported: Vec::new(),
            access: if problem.is_some() { Access::ReadOnly } else { Access::ReadWrite },
            lock,
            unsaved_for: 0.0,
            since_retry: 0.0,
            recent_runs: 0,
        };
        storage.report_all(problem);
        storage
    }

    /// Holds a problem until the player can be told.
    pub fn report(&mut self, problem: Problem) {
        self.reported.push(problem);
    }

    pub fn report_all(&mut self, problems: impl IntoIterator<Item = Problem>) {
        self.reported.extend(problems);
    }

    /// What has gone wrong since the last call, oldest first.
    pub fn take_problems(&mut self) -> Vec<Problem> {
        std::mem::take(&mut self.reported)
    }

    fn collect_writer_reports(&mut self) {
        self.reported.extend(self.writer.reports());
    }

    pub fn open<T: Default + Serialize + DeserializeOwned>(&mut self, name: &str) -> SaveFile<T> {
        self.open_with(name, self.access)
    }

    pub(crate) fn open_with<T: Default + Serialize + DeserializeOwned>(
        &mut self,
        name: &str,
        access: Access,
    ) -> SaveFile<T> {
        let mut problems = Vec::new();
        let file = SaveFile::open(self.folder.file(name), access, &self.writer, &mut problems);
        self.report_all(problems);
        file
    }

    /// Saves a run that has ended, however it did, among the recent ones.
    pub fn save_recent(&mut self, stage: &Stage, ghost: Ghost) {
        let replays = Replays(self.folder.clone());
        self.folder.queue_level_copy(&ghost, &stage.source, &self.writer);
        // The names repeat, so that a full disk holds back no more runs than would be kept.
        self.recent_runs = (self.recent_runs + 1) % MAX_RECENT;
        self.writer.queue_with_retry(format!("recent {}", self.recent_runs).into(), move || {
            replays.add_recent(&ghost).map_err(|error| Unsaved::Run.because(error))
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
        self.collect_writer_reports();
    }

    /// Waits for all writing, and lets go of the folder.
    pub fn close(&mut self) {
        self.writer.flush();
        self.collect_writer_reports();
        if self.writer.saving() == Saving::Failing {
            self.report(Problem::NotAllSaved { folder: self.folder.file("") });
        }
        // Dropping it wouldn't be enough while a child process that is starting up shares it.
        if let Some(lock) = self.lock.take() {
            let _ = lock.unlock();
        }
    }
}
