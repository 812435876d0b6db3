//! This crate's errors. Their `Display` is for the terminal; the window words them from their fields.

use std::{
    fmt, io,
    path::{Path, PathBuf},
};

use sim::{FileError, Refusal};

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error("{0} {1}")]
    NotSaved(Unsaved, PathError),
    #[error("The level wasn't deleted: {0:#}")]
    LevelNotDeleted(anyhow::Error),
    /// A run couldn't be pinned or unpinned.
    #[error("The run stays as it was: {0:#}")]
    RunNotMoved(anyhow::Error),
    #[error("The ghost wasn't removed: {0:#}")]
    GhostNotRemoved(anyhow::Error),
    #[error("that is neither a file nor a ghost code, which starts with RIS1.")]
    NotAGhost,
    /// There is no copy of the level that a ghost was flown on.
    #[error("level: this game doesn't have {} as that ghost flew it", sim::excerpt(level))]
    NoLevelCopy { level: String },
    #[error("it was cancelled")]
    TaskCancelled,
    #[error("A fault in the game stopped it.")]
    TaskPanicked,
    #[error("Something could not be saved. {}", Self::TaskPanicked)]
    WritePanicked,
}

/// What a failed write was saving.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unsaved {
    Progress,
    Run,
    Level,
    ImportedGhost,
    DailyRace,
}

impl Unsaved {
    pub(crate) fn because(self, error: PathError) -> anyhow::Error {
        Error::NotSaved(self, error).into()
    }
}

impl fmt::Display for Unsaved {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(match self {
            Self::Progress => "Your progress could not be saved.",
            Self::Run => "Your run could not be saved:",
            Self::Level => "Your level could not be saved.",
            Self::ImportedGhost => "The ghost could not be saved.",
            Self::DailyRace => "The daily race could not be saved.",
        })
    }
}

/// A file or folder that can't be read, written or used.
#[derive(Debug, thiserror::Error)]
#[error("{}: {cause}", path.display())]
pub struct PathError {
    pub path: PathBuf,
    pub cause: Cause,
}

#[derive(Debug, thiserror::Error)]
pub enum Cause {
    #[error(transparent)]
    System(#[from] io::Error),
    #[error(transparent)]
    Contents(#[from] FileError),
    /// A ghost isn't the run that it claims to be.
    #[error(transparent)]
    Refused(#[from] Refusal),
    #[error("mode: only an unaided run can be a best")]
    NotUnaided,
}

/// Adds a path to a result's error.
pub(crate) trait AtPath<T> {
    fn at(self, path: &Path) -> Result<T, PathError>;
}

impl<T, E: Into<Cause>> AtPath<T> for Result<T, E> {
    fn at(self, path: &Path) -> Result<T, PathError> {
        self.map_err(|cause| PathError { path: path.into(), cause: cause.into() })
    }
}
