//! Makes a level's medal ghosts.

use std::{
    path::{Path, PathBuf},
    rc::{Rc, Weak},
};

use anyhow::Result;
use autopilot::{Run, Stuck};
use race::{Rival, Role, campaign::Stage};
use sim::{Course, Ghost, Medal, Mode};

use crate::{
    error::AtPath,
    files,
    save::DataFolder,
    workers::{Stop, Task, Workers},
};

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
pub fn fly_in_the_background(id: &str, course: &Course, stop: &Stop) -> Result<Result<[Ghost; 4], Stuck>> {
    let cores = std::thread::available_parallelism().map_or(1, |cores| cores.get().saturating_sub(1).max(1));
    let pool = rayon::ThreadPoolBuilder::new().num_threads(cores).build()?;
    let solved = pool.install(|| autopilot::solve_quickly(course, stop.flag()));
    stop.check().map(|()| solved.map(|runs| ghosts(id, course, runs)))
}

/// The medals of a level that isn't the campaign's, which are flown once and saved. Empty if the autopilot can't finish it.
fn load_or_fly(folder: &Path, id: &str, course: &Course, stop: &Stop) -> Result<Vec<Rival>> {
    let rival = |medal: Medal, ghost: Ghost| {
        let tape = stop.tape(course, &ghost.inputs).ok()?;
        ghost.time_ms.and(sim::check_claims(course, &ghost, &tape.end).ok())?;
        Some(Rival::of(Role::Medal(medal), ghost).taped(tape))
    };
    let saved =
        Medal::ALL.into_iter().map(|medal| rival(medal, files::read_ghost(&path(folder, medal)).ok()?));
    if let Some(saved) = saved.collect() {
        return Ok(saved);
    }
    let Ok(ghosts) = fly_in_the_background(id, course, stop)? else { return Ok(Vec::new()) };
    // If they can't be saved, they are flown again next time.
    let _ = save(&ghosts, folder);
    Ok(Medal::ALL.into_iter().zip(ghosts).filter_map(|(medal, ghost)| rival(medal, ghost)).collect())
}

/// The autopilot's searches for medals that are under way. A search is cancelled when its level is dropped.
#[derive(Default)]
pub struct MedalSearches(Vec<(Weak<Stage>, Task<Vec<Rival>>)>);

impl MedalSearches {
    pub fn start(&mut self, stage: &Rc<Stage>, data: &DataFolder, workers: &mut Workers) {
        let (folder, id, course) = (data.medals(&stage.course), stage.id.clone(), stage.course.clone());
        self.0.push((
            Rc::downgrade(stage),
            workers.start(move |stop| load_or_fly(&folder, &id, &course, stop)),
        ));
    }

    pub fn is_under_way(&self, stage: &Rc<Stage>) -> bool {
        self.0.iter().any(|(searched, _)| searched.as_ptr() == Rc::as_ptr(stage))
    }

    /// Gives each finished search's medals to its level.
    pub fn update(&mut self) {
        self.0.retain(|(stage, search)| match (stage.upgrade(), search.poll()) {
            (Some(stage), Some(found)) => {
                stage.medals.set(found.unwrap_or_default());
                false
            }
            (stage, _) => stage.is_some(),
        });
    }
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
        Ok(files::replace(&path, ghost.to_json().as_bytes()).at(&path)?)
    })
}
