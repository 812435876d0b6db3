//! Makes a level's medal ghosts.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use autopilot::Stuck;
use sim::{Course, Ghost, Medal, Mode};

use crate::files;

/// Bronze, silver, gold and ace, for the level with the id `id`.
pub fn fly(
    id: &str,
    course: &Course,
    seed: u64,
    progress: &(dyn Fn(f64) + Sync),
) -> Result<[Ghost; 4], Stuck> {
    let runs = autopilot::solve(course, seed, progress)?;
    Ok(Medal::ALL.map(|medal| {
        let run = &runs[medal as usize];
        Ghost {
            pilot: Some(medal.name().into()),
            mode: Some(Mode::Bot),
            ..Ghost::of_run(id, course, run.inputs.clone(), &run.end)
        }
    }))
}

pub fn path(folder: &Path, medal: Medal) -> PathBuf {
    folder.join(format!("{}.json", medal.id()))
}

pub fn save(ghosts: &[Ghost; 4], folder: &Path) -> Result<()> {
    Medal::ALL.into_iter().zip(ghosts).try_for_each(|(medal, ghost)| {
        let path = path(folder, medal);
        files::replace(&path, ghost.to_json().as_bytes()).with_context(|| path.display().to_string())
    })
}
