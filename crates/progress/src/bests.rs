//! The player's best run on each level.
//!
//! Each new best is a new file named after its time, and the fastest one that verifies counts. So
//! nothing is ever overwritten: not by a kill mid-write, a second copy of the game, or an older
//! version that can't read a newer one's file.

use std::{
    collections::HashMap,
    fs, io,
    path::{Path, PathBuf},
    rc::Rc,
};

use race::{Rival, Role, campaign::Stage};
use sim::{Course, Ghost, LevelHash, Millis, Mode, Tape};

use crate::{
    error::{AtPath, Cause, PathError, Unsaved},
    files,
    problem::Problem,
    save::{DataFolder, Writer},
};

pub struct Bests {
    folder: DataFolder,
    /// By level, and by whether the game was slowed.
    runs: HashMap<(LevelHash, bool), Rc<Rival>>,
}

/// What is on disk for one level.
pub struct LoadedBests {
    level: LevelHash,
    /// At full speed, and slowed.
    runs: [Option<Rival>; 2],
    problems: Vec<Problem>,
}

impl LoadedBests {
    pub fn into_unaided(self) -> Option<Rival> {
        let [unaided, _] = self.runs;
        unaided
    }
}

impl Bests {
    pub fn new(folder: DataFolder) -> Self {
        Self { folder, runs: HashMap::new() }
    }

    /// Reads the bests on `course` from disk, on any thread.
    pub fn read(folder: &DataFolder, course: &Course) -> LoadedBests {
        let mut problems = Vec::new();
        let runs = [false, true]
            .map(|slowed| read_best(&folder_of(folder, course, slowed), course, slowed, &mut problems));
        LoadedBests { level: course.hash, runs, problems }
    }

    /// Takes in what [`Self::read`] found, and gives a problem for each file that was skipped.
    pub fn adopt(&mut self, LoadedBests { level, runs, problems }: LoadedBests) -> Vec<Problem> {
        for (slowed, run) in
            [false, true].into_iter().zip(runs).filter_map(|(slowed, run)| Some((slowed, run?)))
        {
            if self.runs.get(&(level, slowed)).is_none_or(|best| run.time < best.time) {
                self.runs.insert((level, slowed), Rc::new(run));
            }
        }
        problems
    }

    pub fn load(&mut self, course: &Course) -> Vec<Problem> {
        self.adopt(Self::read(&self.folder, course))
    }

    /// The best at full speed.
    pub fn get(&self, course: &Course) -> Option<&Rc<Rival>> {
        self.of_kind(course, false)
    }

    pub fn of_kind(&self, course: &Course, slowed: bool) -> Option<&Rc<Rival>> {
        self.runs.get(&(course.hash, slowed))
    }

    pub fn time(&self, course: &Course) -> Option<Millis> {
        self.get(course).map(|best| best.time)
    }

    fn would_be_best(&self, course: &Course, slowed: bool, time: Millis) -> bool {
        self.of_kind(course, slowed).is_none_or(|best| time < best.time)
    }

    /// Keeps and saves `ghost` if it is a finished run that beats the best of its kind. `tape` is of that run.
    pub fn offer(&mut self, stage: &Stage, ghost: Ghost, tape: &Tape, writer: &Writer) {
        let (course, slowed) = (&stage.course, ghost.mode == Some(Mode::Assisted));
        let Ok(time) = best_time(course, slowed, &ghost, tape) else { return };
        if !self.would_be_best(course, slowed, time) {
            return;
        }
        let (folder, json) = (folder_of(&self.folder, course, slowed), ghost.to_json());
        // The level goes first, so that no kill leaves a ghost without it.
        self.folder.queue_level_copy(&ghost, &stage.source, writer);
        writer.queue_with_retry(folder.join(time.0.to_string()), move || {
            save_run(&folder, time, &json).map_err(|error| Unsaved::Run.because(error))
        });
        self.runs.insert((course.hash, slowed), Rc::new(rival(slowed, time, tape.clone())));
    }
}

fn folder_of(folder: &DataFolder, course: &Course, slowed: bool) -> PathBuf {
    let folder = folder.ghosts(course);
    if slowed { folder.with_extension("slowed") } else { folder }
}

fn read_best(folder: &Path, course: &Course, slowed: bool, problems: &mut Vec<Problem>) -> Option<Rival> {
    let entries = match fs::read_dir(folder) {
        Ok(entries) => entries,
        Err(error) if files::is_missing(&error) => return None,
        Err(error) => {
            problems.push(Problem::RunsUnreadable(PathError { path: folder.into(), cause: error.into() }));
            return None;
        }
    };
    let mut paths: Vec<_> = entries.flatten().map(|entry| entry.path()).collect();
    paths.retain(|path| path.extension().is_some_and(|extension| extension == "json"));
    paths.sort();

    let mut best: Option<Rival> = None;
    for path in paths {
        let beats = |time: Millis| best.as_ref().is_none_or(|best| time < best.time);
        // A name that gives a slower time needn't be read; any other name might be faster.
        if named_time(&path).is_none_or(beats) {
            match read_run(course, slowed, &path) {
                Ok(run) if beats(run.time) => best = Some(run),
                Ok(_) => {}
                Err(error) => problems.push(Problem::RunUnusable(error)),
            }
        }
    }
    best
}

fn named_time(path: &Path) -> Option<Millis> {
    path.file_stem()?.to_str()?.parse().ok().map(Millis)
}

fn best_time(course: &Course, slowed: bool, ghost: &Ghost, tape: &Tape) -> Result<Millis, Cause> {
    if ghost.mode != slowed.then_some(Mode::Assisted) {
        return Err(Cause::NotUnaided);
    }
    Ok(sim::check_claims(course, ghost, &tape.end)?)
}

fn read_run(course: &Course, slowed: bool, path: &Path) -> Result<Rival, PathError> {
    let ghost = files::read_ghost(path)?;
    let tape = Tape::new(course, &ghost.inputs);
    let time = best_time(course, slowed, &ghost, &tape).at(path)?;
    Ok(rival(slowed, time, tape))
}

fn rival(slowed: bool, time: Millis, tape: Tape) -> Rival {
    let best = Rival::new(Role::Best, time, tape.inputs.clone()).taped(tape);
    if slowed { best.marked(race::Mark::Slowed) } else { best }
}

fn save_run(folder: &Path, Millis(time): Millis, json: &str) -> Result<(), PathError> {
    let mut path: PathBuf = folder.join(format!("{time:06}.json"));
    for copy in 2.. {
        match files::create(&path, json.as_bytes()) {
            Err(error) if error.kind() == io::ErrorKind::AlreadyExists && path.symlink_metadata().is_ok() => {
                // An earlier try may have got that far.
                if fs::read(&path).is_ok_and(|there| there == json.as_bytes()) {
                    break;
                }
                path = folder.join(format!("{time:06}-{copy}.json"));
            }
            written => return written.at(&path),
        }
    }
    Ok(())
}
