//! Reading and writing files, with errors that name them.

use std::{
    fs::{self, File},
    io::{self, Read, Write},
    path::Path,
    rc::Rc,
    thread,
    time::Duration,
};

use anyhow::{Result, bail};
use race::campaign::{Campaign, Origin, Stage};
use sha2::{Digest, Sha256};
use sim::{Course, FileError, Ghost, MAX_FILE_BYTES};
use tempfile::NamedTempFile;

use crate::error::{AtPath, Error, PathError};

/// A level file, and its text.
pub fn read_level(path: &Path) -> Result<(Course, Vec<u8>), PathError> {
    read(path, |bytes| Ok((Course::parse(&bytes)?, bytes)))
}

/// The level that a command line names, by its id or as a file.
pub fn open_level(campaign: &Campaign, level: &Path) -> Result<Rc<Stage>> {
    if let Some(stage) = level.to_str().and_then(|id| campaign.find(id)) {
        return Ok(Rc::clone(stage));
    }
    if !level.exists() {
        bail!(
            "{}: there is no such file, and no level has that id; `level list` shows the ids",
            level.display()
        );
    }
    let (course, source) = read_level(level)?;
    let id = level.file_stem().unwrap_or_default().to_string_lossy().into();
    Ok(Rc::new(Stage::custom(id, Origin::File, course, source)))
}

pub fn read_ghost(path: &Path) -> Result<Ghost, PathError> {
    read(path, |bytes| Ghost::parse(&bytes))
}

/// Reads a ghost that was typed or pasted as its code, its file, or a file that holds its code.
pub fn read_ghost_or_code(named: &Path) -> Result<Ghost> {
    match named.to_str().and_then(Ghost::from_code).filter(|_| !named.exists()) {
        Some(ghost) => Ok(ghost?),
        None if named.as_os_str().len() > 120 && !named.exists() => bail!(Error::NotAGhost),
        None => Ok(read(named, |bytes| {
            Ghost::parse(&bytes)
                .or_else(|error| Ghost::from_code(&String::from_utf8_lossy(&bytes)).unwrap_or(Err(error)))
        })?),
    }
}

/// Whether an error means only that nothing has been saved there yet.
pub fn is_missing(error: &io::Error) -> bool {
    matches!(error.kind(), io::ErrorKind::NotFound | io::ErrorKind::NotADirectory)
}

pub fn is_full(error: &io::Error) -> bool {
    matches!(error.kind(), io::ErrorKind::StorageFull | io::ErrorKind::QuotaExceeded)
}

pub fn read<T>(path: &Path, parse: impl FnOnce(Vec<u8>) -> Result<T, FileError>) -> Result<T, PathError> {
    let mut bytes = Vec::new();
    // One byte past the limit is enough for the parser to refuse a file of any size.
    retry_while_in_use(|| File::open(path))
        .and_then(|file| file.take(MAX_FILE_BYTES as u64 + 1).read_to_end(&mut bytes))
        .at(path)?;
    parse(bytes).at(path)
}

/// On Windows a virus scanner, an indexer or a backup has each new file open for a moment, in which
/// it can't be replaced, renamed or always read.
fn retry_while_in_use<T>(mut call: impl FnMut() -> io::Result<T>) -> io::Result<T> {
    // ERROR_ACCESS_DENIED, ERROR_SHARING_VIOLATION and ERROR_LOCK_VIOLATION.
    let is_in_use = |error: &io::Error| cfg!(windows) && matches!(error.raw_os_error(), Some(5 | 32 | 33));
    for wait in [10, 40, 150, 300] {
        match call() {
            Err(error) if is_in_use(&error) => thread::sleep(Duration::from_millis(wait)),
            done => return done,
        }
    }
    call()
}

/// Writes a file that appears whole or not at all, and never takes another's place.
pub fn create(path: &Path, bytes: &[u8]) -> io::Result<()> {
    retry_while_in_use(|| Ok(write_temporary(path, bytes)?.persist_noclobber(path)?))?;
    sync_folder(path)
}

/// Writes a file so that a kill or a full disk leaves the old one whole.
pub fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    retry_while_in_use(|| Ok(write_temporary(path, bytes)?.persist(path)?))?;
    sync_folder(path)
}

/// Renames a damaged file to a name that nothing has, and gives that name.
pub fn set_aside(path: &Path) -> Result<String> {
    let kind = path.extension().unwrap_or_default().display();
    let mut names = (1..).map(|number| path.with_extension(format!("damaged-{number}.{kind}")));
    let aside = names
        .find(|name| name.symlink_metadata().is_err())
        .ok_or(io::Error::from(io::ErrorKind::AlreadyExists))?;
    retry_while_in_use(|| fs::rename(path, &aside))?;
    Ok(aside.file_name().unwrap_or_default().to_string_lossy().into())
}

/// A file name that stands for any text.
pub fn name_for(text: &str) -> String {
    hex::encode(&Sha256::digest(text)[..8])
}

/// As much of some text as is safe in a file's name anywhere.
pub fn slug(text: &str) -> String {
    let words = text.split(|letter: char| !letter.is_ascii_alphanumeric()).filter(|word| !word.is_empty());
    let slug = words.collect::<Vec<_>>().join("-").to_ascii_lowercase();
    if slug.is_empty() { "level".into() } else { format!("{slug:.32}") }
}

fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

fn write_temporary(path: &Path, bytes: &[u8]) -> io::Result<NamedTempFile> {
    let write = || {
        fs::create_dir_all(folder_of(path))?;
        // The default would be readable by its owner alone, unlike any other new file.
        let mut file = tempfile::Builder::new().make_in(folder_of(path), |path| File::create_new(path))?;
        file.as_file_mut().write_all(bytes)?;
        file.as_file().sync_all().map(|()| file)
    };
    write().map_err(
        |error| if is_full(&error) { io::Error::new(error.kind(), "the disk is full") } else { error },
    )
}

/// On Unix a new name is durable only once its folder is synced. Windows can't open a folder, and
/// some network file systems can't sync one.
fn sync_folder(path: &Path) -> io::Result<()> {
    match cfg!(unix).then(|| File::open(folder_of(path))?.sync_all()) {
        Some(Err(error))
            if !matches!(error.kind(), io::ErrorKind::InvalidInput | io::ErrorKind::Unsupported) =>
        {
            Err(error)
        }
        _ => Ok(()),
    }
}
