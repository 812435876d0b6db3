//! The runs that are kept besides bests: recent ones, pinned ones and other people's.

use std::{
    collections::HashMap,
    fs,
    path::{Path, PathBuf},
    sync::Arc,
    time::SystemTime,
};

use anyhow::Result;
use sim::{Course, Ghost, Millis};

use crate::{
    error::{AtPath, Cause, Error, PathError, Unsaved},
    files,
    save::{DataFolder, Writer},
};

pub const MAX_RECENT: usize = 50;

/// The kinds of saved run, each of which has its own folder.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shelf {
    /// The fastest on each level.
    Bests,
    Recent,
    Pinned,
    Imported,
    Downloaded,
}

/// A ghost file in the data folder.
#[derive(Clone)]
pub struct ReplayFile {
    pub shelf: Shelf,
    pub path: PathBuf,
    pub saved: SystemTime,
    pub ghost: Result<Ghost, Arc<Cause>>,
    /// The copy that was kept of its level.
    pub level: Option<Arc<Course>>,
}

impl ReplayFile {
    pub fn remove(&self) -> Result<()> {
        Ok(fs::remove_file(&self.path).map_err(|error| Error::GhostNotRemoved(error.into()))?)
    }
}

/// It works on the disk, so the game uses it from the writer's thread.
#[derive(Clone)]
pub struct Replays(pub DataFolder);

fn entries(folder: &Path) -> Vec<PathBuf> {
    let mut paths: Vec<_> =
        fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path()).collect();
    paths.sort();
    paths
}

fn ghost_files(folder: &Path) -> Vec<PathBuf> {
    entries(folder)
        .into_iter()
        .filter(|path| path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("json")))
        .collect()
}

/// The number that the game named a file by. Any other file was put there by the player.
fn number_of(path: &Path) -> Option<u64> {
    path.file_stem()?.to_str()?.parse().ok()
}

impl Replays {
    fn folder(&self, shelf: Shelf) -> PathBuf {
        self.0.file(match shelf {
            Shelf::Bests => "ghosts",
            Shelf::Recent => "replays/recent",
            Shelf::Pinned => "replays/pinned",
            Shelf::Imported => "replays/imported",
            Shelf::Downloaded => "online",
        })
    }

    /// Newest first.
    pub fn list(&self, shelves: &[Shelf]) -> Vec<ReplayFile> {
        let paths = |shelf: Shelf| match shelf {
            // A best is named after its time.
            Shelf::Bests => entries(&self.folder(shelf))
                .iter()
                .filter_map(|level| ghost_files(level).into_iter().next())
                .collect(),
            Shelf::Downloaded => entries(&self.folder(shelf))
                .iter()
                .flat_map(|server| ghost_files(&server.join("ghosts")))
                .collect(),
            _ => ghost_files(&self.folder(shelf)),
        };
        let mut levels = HashMap::new();
        let read = |(shelf, path): (Shelf, PathBuf)| {
            let ghost = files::read_ghost(&path).map_err(|error| Arc::new(error.cause));
            let level = ghost.as_ref().ok().and_then(|ghost| {
                levels
                    .entry(ghost.level_hash.clone())
                    .or_insert_with(|| self.0.level_of(ghost).ok().map(|(course, _)| Arc::new(course)))
                    .clone()
            });
            ReplayFile {
                shelf,
                saved: path.metadata().and_then(|file| file.modified()).unwrap_or(SystemTime::UNIX_EPOCH),
                ghost,
                level,
                path,
            }
        };
        let mut listed: Vec<_> = shelves
            .iter()
            .flat_map(|&shelf| paths(shelf).into_iter().map(move |path| (shelf, path)))
            .map(read)
            .collect();
        listed.sort_by(|a, b| (b.saved, &b.path).cmp(&(a.saved, &a.path)));
        listed
    }

    /// Adds a run to the recent ones, and deletes the oldest.
    pub fn add_recent(&self, ghost: &Ghost) -> Result<(), PathError> {
        let (folder, pinned) = (self.folder(Shelf::Recent), ghost_files(&self.folder(Shelf::Pinned)));
        let mut recent = ghost_files(&folder);
        recent.retain(|path| number_of(path).is_some());
        // Counting, and not the clock, orders them, as a clock can be set back.
        let number = recent
            .iter()
            .chain(&pinned)
            .filter_map(|path| number_of(path))
            .max()
            .unwrap_or(0)
            .saturating_add(1);
        let path = folder.join(format!("{number:09}.json"));
        files::create(&path, ghost.to_json().as_bytes()).at(&path)?;
        for old in recent.iter().rev().skip(MAX_RECENT - 1) {
            let _ = fs::remove_file(old);
        }
        Ok(())
    }

    /// Moves a run between the recent and the pinned.
    pub fn toggle_pin(&self, run: &ReplayFile) -> Result<()> {
        let folder = self.folder(if run.shelf == Shelf::Pinned { Shelf::Recent } else { Shelf::Pinned });
        let path = folder.join(run.path.file_name().unwrap_or_default());
        let move_file = || -> Result<()> {
            files::create(&path, &fs::read(&run.path)?).at(&path)?;
            // It keeps its place in the list.
            fs::File::options().write(true).open(&path)?.set_modified(run.saved)?;
            Ok(fs::remove_file(&run.path)?)
        };
        Ok(move_file().map_err(Error::RunNotMoved)?)
    }

    /// Importing a run twice keeps it once.
    pub fn import(&self, ghost: &Ghost, level: &[u8], writer: &Writer) {
        let json = ghost.to_json();
        let path = self.folder(Shelf::Imported).join(files::name_for(&json)).with_extension("json");
        self.0.queue_level_copy(ghost, level, writer);
        writer.queue_with_retry(path.clone(), move || {
            files::replace(&path, json.as_bytes())
                .at(&path)
                .map_err(|error| Unsaved::ImportedGhost.because(error))
        });
    }

    /// Writes a file to give to someone, and says where.
    pub fn export(&self, ghost: &Ghost) -> Result<PathBuf> {
        let (json, Millis(time)) = (ghost.to_json(), ghost.time_ms.unwrap_or_default());
        let name = format!("{}-{time}-{:.6}.json", files::slug(&ghost.level), files::name_for(&json));
        let path = std::path::absolute(self.0.file("exports").join(name))?;
        files::replace(&path, json.as_bytes()).at(&path)?;
        Ok(path)
    }
}
