//! A value that is kept in a JSON file, and written whenever it has changed.

use std::{
    fs, io,
    ops::Deref,
    path::{Path, PathBuf},
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
    },
};

use anyhow::{Context, Result};
use serde::{Serialize, de::DeserializeOwned};
use sim::FileError;

use super::Writer;
use crate::files;

const FORMAT: u32 = 1;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Access {
    ReadWrite,
    /// Changes last only until the game closes.
    ReadOnly,
}

pub struct SaveFile<T> {
    value: T,
    path: PathBuf,
    pub access: Access,
    changed: bool,
    /// Whether the last write failed, so that the file is behind the value.
    behind: Arc<AtomicBool>,
}

#[derive(Serialize)]
struct Versioned<'a, T> {
    format: u32,
    #[serde(flatten)]
    value: &'a T,
}

impl<T> Deref for SaveFile<T> {
    type Target = T;

    fn deref(&self) -> &T {
        &self.value
    }
}

impl<T: Default + Serialize + DeserializeOwned> SaveFile<T> {
    /// Reads the file, and adds to `troubles` whatever the player should be told. A damaged file
    /// is set aside. One that may be sound but can't be used is left where it is, and not written.
    pub fn open(path: PathBuf, access: Access, writer: &Writer, troubles: &mut Vec<String>) -> Self {
        let mut file = Self { value: T::default(), path, access, changed: false, behind: Arc::default() };
        let backup = file.path.with_extension("backup.json");
        let read = |path: &Path| files::read(path, |bytes| Ok((sim::read_json::<T>(&bytes, FORMAT)?, bytes)));
        match read(&file.path) {
            Ok((value, bytes)) => {
                file.value = value;
                if access == Access::ReadWrite {
                    // A failure here would only repeat what the next save reports.
                    writer.queue(move || files::replace(&backup, &bytes).or(Ok(())));
                }
            }
            Err(error) if error.downcast_ref().is_some_and(files::is_missing) => {}
            Err(error)
                if access == Access::ReadWrite
                    && error.downcast_ref().is_some_and(|error: &FileError| !error.newer) =>
            {
                match set_aside(&file.path) {
                    Ok(aside) => {
                        let restored = read(&backup).map(|(value, _)| file.value = value);
                        let outcome = if restored.is_ok() {
                            "the backup from the last start is in use"
                        } else {
                            "a new one was begun"
                        };
                        troubles.push(format!(
                            "A save is damaged. It was kept as {aside}, and {outcome}. {error:#}"
                        ));
                        file.changed = true;
                    }
                    Err(_) => file.leave_alone(&error, troubles),
                }
            }
            Err(error) => file.leave_alone(&error, troubles),
        }
        file
    }

    fn leave_alone(&mut self, error: &anyhow::Error, troubles: &mut Vec<String>) {
        self.access = Access::ReadOnly;
        troubles.push(format!(
            "A save can't be used. It was left as it is, and changes to it won't be kept. {error:#}"
        ));
    }

    pub fn change(&mut self) -> &mut T {
        self.changed = true;
        &mut self.value
    }

    pub fn has_changed(&self) -> bool {
        self.changed
    }

    /// Makes the next [`save`](Self::save) try again if the last write failed.
    pub fn retry(&mut self) {
        self.changed |= self.behind.load(Ordering::Relaxed);
    }

    pub fn save(&mut self, writer: &Writer) {
        if !std::mem::take(&mut self.changed) || self.access == Access::ReadOnly {
            return;
        }
        let json = serde_json::to_string_pretty(&Versioned { format: FORMAT, value: &self.value })
            .expect("a save is plain data");
        let (path, behind) = (self.path.clone(), Arc::clone(&self.behind));
        writer.queue(move || {
            let written = files::replace(&path, json.as_bytes());
            // A disk that stays full is reported once, not at every change.
            if behind.swap(written.is_err(), Ordering::Relaxed) {
                return Ok(());
            }
            written.with_context(|| {
                format!("Your progress could not be saved; the game will keep trying. {}", path.display())
            })
        });
    }
}

/// Renames a file to a name that nothing has, and gives that name.
fn set_aside(path: &Path) -> Result<String> {
    let mut names = (1..).map(|number| path.with_extension(format!("damaged-{number}.json")));
    let aside = names
        .find(|name| name.symlink_metadata().is_err())
        .ok_or(io::Error::from(io::ErrorKind::AlreadyExists))?;
    fs::rename(path, &aside)?;
    Ok(aside.file_name().unwrap_or_default().to_string_lossy().into())
}
