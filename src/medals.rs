//! Makes a level's medal ghosts.

use std::{
    path::{Path, PathBuf},
    sync::atomic::AtomicBool,
};

use anyhow::{Context, Result};
use autopilot::{Run, Stuck};
use sim::{Course, Ghost, Medal, Mode};

use crate::{files, profile::DataFolder};

/// Bronze, silver, gold and ace, for the level with the id `id`.
pub fn fly(
    id: &str,
    course: &Course,
    seed: u64,
    progress: &(dyn Fn(f64) + Sync),
) -> Result<[Ghost; 4], Stuck> {
    autopilot::solve(course, seed, progress).map(|runs| ghosts(id, course, runs))
}

/// A shorter search, which leaves a core for the game.
pub fn fly_in_the_background(id: &str, course: &Course) -> Result<[Ghost; 4], Stuck> {
    let cores = std::thread::available_parallelism().map_or(1, |cores| cores.get().saturating_sub(1).max(1));
    let pool = rayon::ThreadPoolBuilder::new().num_threads(cores).build().expect("a thread can be started");
    pool.install(|| autopilot::solve_quickly(course, &AtomicBool::new(false)))
        .map(|runs| ghosts(id, course, runs))
}

/// The medals of a level that isn't the campaign's, which are flown once and kept. Empty if the autopilot can't finish it.
pub fn kept_or_flown(data: &DataFolder, id: &str, course: &Course) -> Vec<Ghost> {
    let folder = data.medals(course);
    let read = |medal| {
        files::read_ghost(&path(&folder, medal))
            .ok()
            .filter(|ghost| ghost.time_ms.is_some() && sim::verify(course, ghost).time.is_ok())
    };
    let flown = || {
        let ghosts = ghosts(id, course, autopilot::solve_quickly(course, &AtomicBool::new(false)).ok()?);
        // If they can't be kept, they are flown again next time.
        let _ = save(&ghosts, &folder);
        Some(ghosts.into())
    };
    Medal::ALL.into_iter().map(read).collect::<Option<_>>().or_else(flown).unwrap_or_default()
}

fn ghosts(id: &str, course: &Course, runs: [Run; 4]) -> [Ghost; 4] {
    Medal::ALL.map(|medal| {
        let run = &runs[medal as usize];
        Ghost {
            pilot: Some(medal.name().into()),
            mode: Some(Mode::Bot),
            ..Ghost::of_run(id, course, run.inputs.clone(), &run.end)
        }
    })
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
