//! The `levels` folder: what the player has made, and whatever they have dropped there.

use std::{
    fs, io,
    path::{Path, PathBuf},
    time::SystemTime,
};

use anyhow::{Context, Result, bail};
use sim::{Course, FileError, Level};

use super::DataFolder;
use crate::files;

/// A level that can be drawn and edited. It can be raced if it has no problems.
#[derive(Clone)]
pub struct Sketch {
    pub course: Course,
    pub problems: Vec<FileError>,
    pub source: Vec<u8>,
}

/// Each file, and when it was last changed.
pub type Listing = Vec<(SystemTime, PathBuf)>;

pub struct LevelFile {
    pub path: PathBuf,
    /// Or why it can't be read.
    pub sketch: Result<Box<Sketch>, String>,
}

/// It works on the disk, so the game uses it from the writer's thread.
#[derive(Clone)]
pub struct Workshop(pub DataFolder);

impl Workshop {
    pub fn folder(&self) -> PathBuf {
        self.0.file("levels")
    }

    /// The last changed comes first.
    pub fn files(&self) -> Listing {
        // It is made now so that the player can find it, and drop files in.
        let _ = fs::create_dir_all(self.folder());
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
        let read = |(_, path): (_, PathBuf)| LevelFile {
            sketch: Self::read(&path).map(Box::new).map_err(|error| error.root_cause().to_string()),
            path,
        };
        self.files().into_iter().map(read).collect()
    }

    pub fn read(path: &Path) -> Result<Sketch> {
        files::read(path, |source| {
            Course::sketch(Level::parse(&source)?).map(|(course, problems)| Sketch {
                course,
                problems,
                source,
            })
        })
    }

    /// Adds a level under a name that no file has.
    pub fn add(&self, level: &Level) -> Result<PathBuf> {
        create_in(&self.folder(), &files::slug(&level.name), level.to_json().as_bytes())
    }

    /// Replaces a file that should hold `before`. If another program has changed it, that version is kept beside it.
    pub fn save(&self, path: &Path, before: &[u8], now: &[u8]) -> Result<()> {
        let other = format!("{}-other", files::slug(&path.file_stem().unwrap_or_default().to_string_lossy()));
        let theirs = fs::read(path)
            .ok()
            .filter(|theirs| theirs != before)
            .map(|theirs| create_in(&self.folder(), &other, &theirs))
            .transpose()?;
        files::replace(path, now)
            .with_context(|| format!("Your level could not be saved. {}", path.display()))?;
        theirs.map_or(Ok(()), |kept| bail!("Another program changed this level while it was open. Your version is saved, and the other was kept as {}.", kept.display()))
    }

    /// Moves a level to `levels/deleted`.
    pub fn delete(&self, path: &Path) -> Result<()> {
        create_in(
            &self.folder().join("deleted"),
            &files::slug(&path.file_stem().unwrap_or_default().to_string_lossy()),
            &fs::read(path)?,
        )?;
        Ok(fs::remove_file(path)?)
    }

    /// Writes a file to give to someone, and says where.
    pub fn export(&self, level: &Level) -> Result<PathBuf> {
        Ok(std::path::absolute(create_in(
            &self.0.file("exports"),
            &files::slug(&level.name),
            level.to_json().as_bytes(),
        )?)?)
    }
}

fn create_in(folder: &Path, name: &str, bytes: &[u8]) -> Result<PathBuf> {
    // Always numbered, so that no name is one that Windows keeps for a device, or a campaign level's id.
    let mut paths = (1..).map(|number| folder.join(format!("{name}-{number}.json")));
    let path = paths
        .find(|path| path.symlink_metadata().is_err())
        .ok_or(io::Error::from(io::ErrorKind::AlreadyExists))?;
    files::create(&path, bytes).with_context(|| path.display().to_string()).map(|()| path)
}
