//! Where things are in the data folder.

use std::{
    fs::{self, File, TryLockError},
    io,
    path::{Path, PathBuf},
};

use anyhow::{Context, Result};
use protocol::Host;
use sim::{Course, Ghost};

use super::Writer;
use crate::{
    error::{AtPath, Error, PathError, Unsaved},
    files,
};

/// Names inside it are made of hashes and numbers, never of text from a level or a player.
#[derive(Clone)]
pub struct DataFolder(PathBuf);

impl DataFolder {
    pub fn at(path: &Path) -> Self {
        Self(path.into())
    }

    /// The chosen folder, or else the platform's usual one.
    pub fn locate(chosen: Option<&Path>) -> Result<Self> {
        let usual = || Some(dirs::data_dir()?.join("race-in-space"));
        let path = chosen.map(PathBuf::from).or_else(usual);
        path.map(Self).context("this account has no data directory; choose one with --data-dir")
    }

    pub fn file(&self, name: &str) -> PathBuf {
        self.0.join(name)
    }

    /// Makes the folder, and the part of it that holds the player's tokens, which other accounts on
    /// this computer mustn't read.
    pub fn make(&self) -> io::Result<()> {
        fs::create_dir_all(self.file("online"))?;
        // Some file systems have no such permissions.
        #[cfg(unix)]
        let _ = fs::set_permissions(self.file("online"), std::os::unix::fs::PermissionsExt::from_mode(0o700));
        Ok(())
    }

    /// Claims the folder until the file is dropped or the game dies. `None` if another copy has it.
    pub fn lock(&self) -> io::Result<Option<File>> {
        self.make()?;
        // Windows can't lock a file that is open only for appending.
        let file =
            File::options().read(true).write(true).create(true).truncate(false).open(self.file("lock"))?;
        match file.try_lock() {
            Ok(()) => Ok(Some(file)),
            Err(TryLockError::WouldBlock) => Ok(None),
            Err(TryLockError::Error(error)) => Err(error),
        }
    }

    pub fn local_leaderboard(&self) -> PathBuf {
        self.file("online/leaderboard.db")
    }

    /// The folder of what has been downloaded from a server.
    pub fn cache(&self, host: &Host) -> PathBuf {
        self.file("online").join(files::name_for(&host.to_string()))
    }

    /// The folder of the player's bests on one level under one version of the rules.
    pub fn ghosts(&self, course: &Course) -> PathBuf {
        self.of_course("ghosts", course)
    }

    /// The folder of the medal ghosts that were flown here for a level that isn't the campaign's.
    pub fn medals(&self, course: &Course) -> PathBuf {
        self.of_course("medals", course)
    }

    fn of_course(&self, folder: &str, course: &Course) -> PathBuf {
        self.0.join(folder).join(format!("{:.16}-r{}", course.hash, course.rules.version))
    }

    pub fn daily(&self, day: protocol::Day) -> PathBuf {
        self.0.join(format!("daily/{day}.json"))
    }

    /// Where the level that a ghost names by its hash is kept. `None` if it names none.
    fn level_copy(&self, ghost: &Ghost) -> Option<PathBuf> {
        let hash = ghost
            .level_hash
            .as_deref()
            .filter(|hash| hash.len() == 64 && hash.bytes().all(|digit| digit.is_ascii_hexdigit()))?;
        Some(self.0.join("ghost-levels").join(format!("{}.json", hash.to_ascii_lowercase())))
    }

    /// Saves `level`, the file of the level that a ghost was flown on, so that it can always be watched.
    pub fn save_level_copy(&self, ghost: &Ghost, level: &[u8]) -> Result<(), PathError> {
        self.level_copy(ghost).map_or(Ok(()), |copy| write_copy(&copy, level))
    }

    /// The same, on the writer's thread, with retries.
    pub fn queue_level_copy(&self, ghost: &Ghost, level: &[u8], writer: &Writer) {
        if let Some(copy) = self.level_copy(ghost) {
            let level = level.to_vec();
            writer.queue_with_retry(copy.clone(), move || {
                write_copy(&copy, &level).map_err(|error| Unsaved::Run.because(error))
            });
        }
    }

    /// The saved copy of a ghost's level, and its text.
    pub fn level_of(&self, ghost: &Ghost) -> Result<(Course, Vec<u8>)> {
        let copy = self.level_copy(ghost).filter(|copy| copy.exists());
        Ok(files::read_level(&copy.ok_or_else(|| Error::NoLevelCopy { level: ghost.level.clone() })?)?)
    }
}

fn write_copy(copy: &Path, level: &[u8]) -> Result<(), PathError> {
    if copy.is_file() { Ok(()) } else { files::replace(copy, level).at(copy) }
}
