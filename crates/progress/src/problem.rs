//! What went wrong in the background, which the player is told at the next quiet moment.

use std::{fmt, path::PathBuf};

use crate::error::{Cause, PathError};

/// Its `Display` is for the terminal; the window words it from its fields.
#[derive(Debug)]
pub enum Problem {
    /// Another copy of the game has locked the data folder.
    FolderInUse,
    FolderUnusable(PathError),
    /// A save is missing, and its backup is in use. `name` is the file's, without its folder.
    SaveMissing {
        name: String,
    },
    /// A save was renamed to `kept_as`. Its backup is in use, or else a new one.
    SaveDamaged {
        name: String,
        kept_as: String,
        has_backup: bool,
        cause: Cause,
    },
    /// A save that may be sound was left alone. A blank one stands in, and isn't written.
    SaveUnusable {
        name: String,
        cause: Cause,
    },
    /// The folder of a level's bests can't be listed.
    RunsUnreadable(PathError),
    RunUnusable(PathError),
    ReplaysUnreadable(anyhow::Error),
    /// Another program changed a level that was open in the editor. Its version is at `kept_as`.
    LevelChangedElsewhere {
        kept_as: PathBuf,
    },
    /// A write that will be tried again.
    WriteFailed {
        error: anyhow::Error,
        disk_is_full: bool,
    },
    /// The game closed with writes still failing.
    NotAllSaved {
        folder: PathBuf,
    },
    /// An error that needs no more said about it, such as that of a write that is tried only once.
    Other(anyhow::Error),
}

impl fmt::Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::FolderInUse => f.write_str(
                "Another copy of the game is using this data folder. This one will save your best runs, \
                 which are paid for at the next start, and nothing else.",
            ),
            Self::FolderUnusable(error) => {
                write!(f, "The data folder can't be used, so nothing will be saved. {error}")
            }
            Self::SaveMissing { name } => write!(f, "{name} is missing, so its backup is in use."),
            Self::SaveDamaged { name, kept_as, has_backup, cause } => {
                let outcome = if *has_backup { "its backup is in use" } else { "a new one was begun" };
                write!(
                    f,
                    "{name} is damaged, so {outcome}. The damaged file was kept as {kept_as} ({cause})."
                )
            }
            Self::SaveUnusable { name, cause } => write!(
                f,
                "{name} can't be used and was left as it is ({cause}). A blank one stands in for now, and \
                 won't be saved."
            ),
            Self::RunsUnreadable(error) => write!(f, "Your saved runs can't be read. {error}"),
            Self::RunUnusable(error) => {
                write!(f, "A saved run can't be used, and was left as it is. {error}")
            }
            Self::ReplaysUnreadable(error) => write!(f, "Your replays can't be listed. {error:#}"),
            Self::LevelChangedElsewhere { kept_as } => write!(
                f,
                "Another program changed this level while it was open. Yours takes its place, and the other \
                 was kept as {}.",
                kept_as.display()
            ),
            Self::WriteFailed { error, disk_is_full: true } => {
                write!(f, "{error:#}. Free some space, and the game will save by itself.")
            }
            Self::WriteFailed { error, disk_is_full: false } => {
                write!(f, "{error:#}. The game will keep trying while it is open.")
            }
            Self::NotAllSaved { folder } => {
                write!(f, "Not everything could be saved in {}", folder.display())
            }
            Self::Other(error) => write!(f, "{error:#}"),
        }
    }
}
