//! A value that is kept in a JSON file, and written whenever it has changed.

use std::{
    ops::Deref,
    path::{Path, PathBuf},
};

use serde::{Serialize, de::DeserializeOwned};

use super::{Saving, Writer};
use crate::{
    error::{AtPath, Cause, Unsaved},
    files,
    problem::Problem,
};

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
    /// Whether it has ever been saved. A backup of anything else would look like a lost file.
    in_use: bool,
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
    /// Reads the file, and adds to `problems` whatever the player should be told. A damaged file
    /// is set aside. One that may be sound but can't be used is left where it is, and not written.
    pub fn open(path: PathBuf, access: Access, writer: &Writer, problems: &mut Vec<Problem>) -> Self {
        let mut file = Self { value: T::default(), path, access, changed: false, in_use: false };
        let read = |path: &Path| files::read(path, |bytes| sim::read_json::<T>(&bytes, FORMAT));
        let cause = match read(&file.path) {
            Ok(value) => {
                (file.value, file.in_use) = (value, true);
                file.back_up(writer);
                return file;
            }
            Err(error) => error.cause,
        };
        let name = file.path.file_name().unwrap_or_default().to_string_lossy().into_owned();
        let backup = read(&backup_of(&file.path)).ok();
        let is_damaged = access == Access::ReadWrite
            && matches!(&cause, Cause::Contents(error) if !error.needs_newer_game());

        if matches!(&cause, Cause::System(error) if files::is_missing(error)) {
            if backup.is_some() {
                problems.push(Problem::SaveMissing { name });
            }
        } else if is_damaged && let Ok(kept_as) = files::set_aside(&file.path) {
            problems.push(Problem::SaveDamaged { name, kept_as, has_backup: backup.is_some(), cause });
        } else {
            file.access = Access::ReadOnly;
            problems.push(Problem::SaveUnusable { name, cause });
            return file;
        }
        if let Some(backup) = backup {
            *file.change() = backup;
        }
        file
    }

    /// Keeps a second copy, for when something other than the game damages the first.
    pub fn back_up(&self, writer: &Writer) {
        if self.access == Access::ReadWrite && self.in_use {
            let (path, json) = (backup_of(&self.path), self.to_json());
            // A failure here would only repeat what a save reports.
            writer.queue(move || files::replace(&path, json.as_bytes()).or(Ok(())));
        }
    }

    fn to_json(&self) -> String {
        serde_json::to_string_pretty(&Versioned { format: FORMAT, value: &self.value })
            .expect("a save is plain data")
    }

    pub fn change(&mut self) -> &mut T {
        (self.changed, self.in_use) = (true, true);
        &mut self.value
    }

    pub fn has_changed(&self) -> bool {
        self.changed
    }

    pub fn saving(&self, writer: &Writer) -> Saving {
        let is_due = self.changed && self.access == Access::ReadWrite;
        writer.saving_of(&self.path).max(if is_due { Saving::UnderWay } else { Saving::Done })
    }

    pub fn save(&mut self, writer: &Writer) {
        if !std::mem::take(&mut self.changed) || self.access == Access::ReadOnly {
            return;
        }
        let (path, json) = (self.path.clone(), self.to_json());
        writer.queue_with_retry(path.clone(), move || {
            files::replace(&path, json.as_bytes()).at(&path).map_err(|error| Unsaved::Progress.because(error))
        });
    }
}

fn backup_of(path: &Path) -> PathBuf {
    path.with_extension("backup.json")
}
