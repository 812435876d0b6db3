//! The `levels` folder: what the player has made, and whatever they have dropped there.

use std::{
    collections::HashMap,
    fs, io,
    path::{Path, PathBuf},
    sync::{Arc, Mutex, MutexGuard, PoisonError, mpsc::Sender},
    time::SystemTime,
};

use anyhow::Result;
use sim::{Course, FileError, Level};

use crate::{
    error::{AtPath, Cause, Error, PathError, Unsaved},
    files,
    problem::Problem,
    save::{DataFolder, Writer},
};

/// A level that can be drawn and edited. It can be raced if it has no problems.
#[derive(Clone)]
pub struct EditableLevel {
    pub course: Course,
    pub problems: Vec<FileError>,
    pub source: Vec<u8>,
}

/// Each file, and when it was last changed.
pub type Listing = Vec<(SystemTime, PathBuf)>;

pub struct LevelFile {
    pub path: PathBuf,
    pub sketch: Result<Box<EditableLevel>, Cause>,
}

/// It works on the disk, so the game uses it from the writer's thread.
#[derive(Clone)]
pub struct Workshop {
    data: DataFolder,
    /// Edits that are not on the disk yet. They are read in their files' place.
    unsaved: Arc<Mutex<HashMap<PathBuf, Edit>>>,
}

#[derive(Clone)]
struct Edit {
    /// What the file holds, unless another program has changed it.
    before: Vec<u8>,
    now: Vec<u8>,
}

impl Workshop {
    pub fn new(data: DataFolder) -> Self {
        Self { data, unsaved: Arc::default() }
    }

    fn unsaved(&self) -> MutexGuard<'_, HashMap<PathBuf, Edit>> {
        self.unsaved.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn folder(&self) -> PathBuf {
        self.data.file("levels")
    }

    /// The last changed comes first.
    pub fn files(&self) -> Listing {
        let paths = fs::read_dir(self.folder()).into_iter().flatten().flatten().map(|entry| entry.path());
        // Notepad adds .txt, and names that start with a dot are other programs' own.
        let is_a_level = |path: &PathBuf| {
            let name = path.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
            !name.starts_with('.') && name.trim_end_matches(".txt").ends_with(".json")
        };
        let changed = |path: PathBuf| {
            (path.metadata().and_then(|file| file.modified()).unwrap_or(SystemTime::UNIX_EPOCH), path)
        };
        let mut files: Vec<_> = paths.filter(is_a_level).map(changed).collect();
        files.sort_by(|a, b| b.cmp(a));
        files
    }

    pub fn list(&self) -> Vec<LevelFile> {
        // It is made now so that the player can find it, and drop files in.
        let _ = fs::create_dir_all(self.folder());
        let read = |(_, path): (_, PathBuf)| LevelFile {
            sketch: self.parse(&path).map(Box::new).map_err(|error| error.cause),
            path,
        };
        self.files().into_iter().map(read).collect()
    }

    pub fn read(&self, path: &Path) -> Result<EditableLevel> {
        Ok(self.parse(path)?)
    }

    fn parse(&self, path: &Path) -> Result<EditableLevel, PathError> {
        let parse = |source: Vec<u8>| {
            Course::sketch(Level::parse(&source)?).map(|(course, problems)| EditableLevel {
                course,
                problems,
                source,
            })
        };
        let edit = self.unsaved().get(path).cloned();
        edit.map_or_else(|| files::read(path, parse), |edit| parse(edit.now).at(path))
    }

    /// Adds a level under a name that no file has.
    pub fn add(&self, level: &Level) -> Result<PathBuf> {
        Ok(create_in(&self.folder(), &files::slug(&level.name), level.to_json().as_bytes())?)
    }

    /// Replaces a file that was last given `before`. If another program has changed it, that version is kept beside it.
    pub fn save(&self, path: &Path, before: Vec<u8>, now: Vec<u8>, writer: &Writer) {
        self.unsaved().entry(path.into()).or_insert(Edit { before, now: Vec::new() }).now = now;
        let (workshop, path, reporter) = (self.clone(), path.to_owned(), writer.reporter());
        writer.queue_with_retry(path.clone(), move || {
            workshop.write_edit(&path, &reporter).map_err(|error| Unsaved::Level.because(error))
        });
    }

    fn write_edit(&self, path: &Path, reporter: &Sender<Problem>) -> Result<(), PathError> {
        let Some(Edit { before, now }) = self.unsaved().get(path).cloned() else { return Ok(()) };
        if let Some(theirs) = fs::read(path).ok().filter(|theirs| *theirs != before && *theirs != now) {
            let kept_as = create_in(&self.folder(), &format!("{}-other", stem(path)), &theirs)?;
            let _ = reporter.send(Problem::LevelChangedElsewhere { kept_as });
            self.note_on_disk(path, theirs);
        }
        files::replace(path, &now).at(path)?;
        self.note_on_disk(path, now);
        Ok(())
    }

    fn note_on_disk(&self, path: &Path, bytes: Vec<u8>) {
        let mut unsaved = self.unsaved();
        match unsaved.get_mut(path) {
            Some(edit) if edit.now != bytes => edit.before = bytes,
            _ => _ = unsaved.remove(path),
        }
    }

    /// Moves a level to `levels/deleted`.
    pub fn delete(&self, path: &Path) -> Result<()> {
        let edit = self.unsaved().get(path).cloned();
        let delete = || -> Result<()> {
            let level = edit.map_or_else(|| fs::read(path), |edit| Ok(edit.now))?;
            create_in(&self.folder().join("deleted"), &stem(path), &level)?;
            self.unsaved().remove(path);
            Ok(fs::remove_file(path)?)
        };
        Ok(delete().map_err(Error::LevelNotDeleted)?)
    }

    /// Writes a file to give to someone, and says where.
    pub fn export(&self, level: &Level) -> Result<PathBuf> {
        Ok(std::path::absolute(create_in(
            &self.data.file("exports"),
            &files::slug(&level.name),
            level.to_json().as_bytes(),
        )?)?)
    }
}

fn stem(path: &Path) -> String {
    files::slug(&path.file_stem().unwrap_or_default().to_string_lossy())
}

fn create_in(folder: &Path, name: &str, bytes: &[u8]) -> Result<PathBuf, PathError> {
    // Always numbered, so that no name is one that Windows keeps for a device, or a campaign level's id.
    let mut paths = (1..).map(|number| folder.join(format!("{name}-{number}.json")));
    let path = paths
        .find(|path| path.symlink_metadata().is_err())
        .ok_or(io::Error::from(io::ErrorKind::AlreadyExists))
        .at(folder)?;
    files::create(&path, bytes).at(&path).map(|()| path)
}
