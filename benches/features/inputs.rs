//! Inputs that are far larger than usual.

use std::{fs, rc::Rc};

use autopilot::{Difficulty, Route, Skill};
use glam::dvec2;
use progress::{replays::Replays, save::DataFolder, workshop::Workshop};
use race_in_space::{
    content,
    editor::{Draft, Piece},
};
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64Mcg;
use sim::{Buttons, Course, Ghost, Level, MAX_TICKS, level::Point};
use tempfile::TempDir;

use crate::hosted::runs_on;

/// 2,000 objects of every common kind, on both sides of a hop.
pub fn crowded_level() -> Course {
    let (mut draft, mut rng) = (Draft::blank(), Pcg64Mcg::seed_from_u64(1));
    let kinds = [
        Piece::Planet,
        Piece::Coin,
        Piece::Coin,
        Piece::Fuel,
        Piece::Asteroid,
        Piece::Asteroid,
        Piece::Asteroid,
        Piece::Mine,
        Piece::Sentry,
        Piece::Hunter,
    ];
    for cell in 0..1998 {
        let (column, row) =
            (f64::from(cell / 2 % 40 - 18), f64::from(cell / 80 + 2) * [1.0, -1.0][cell as usize % 2]);
        let kind = kinds[rng.random_range(0..kinds.len())];
        draft.add(kind.at(Point(dvec2(column, row) * 90.0))).unwrap();
    }
    Course::new(Level { name: "Crowded".into(), ..draft.level() }).unwrap()
}

/// Paces about on the starting planet, and then finishes just inside ten minutes.
pub fn long_run(id: &str, course: &Course) -> Ghost {
    let flight = runs_on(id, course, 1).remove(0).inputs;
    let pacing = [Buttons::LEFT, Buttons::NONE, Buttons::RIGHT, Buttons::NONE]
        .into_iter()
        .flat_map(|held| [held; 30])
        .cycle();
    let inputs = pacing
        .take((MAX_TICKS - flight.ticks()) as usize / 120 * 120 - 120)
        .chain([Buttons::NONE; 120])
        .chain(flight.each_tick())
        .collect();
    let end = sim::replay(course, &inputs, |_, _| {});
    assert!(end.finish_time().is_some());
    Ghost::of_run(id, course, inputs, &end)
}

pub fn own_levels(count: u64) -> impl Iterator<Item = Level> {
    (0..count).map(|seed| autopilot::generate(seed, Difficulty::ALL[seed as usize % 3]).level)
}

/// 5,000 ghosts, half of them the player's bests through the whole campaign, and 500 levels.
/// The newest level is the crowded one, and the newest recent run lasts ten minutes on it.
pub fn veterans_folder() -> Rc<TempDir> {
    let scratch = TempDir::new().unwrap();
    let folder = DataFolder::at(scratch.path());
    let (workshop, imported) = (Workshop::new(folder.clone()), folder.file("replays/imported"));
    fs::create_dir_all(&imported).unwrap();
    for stage in content::campaign().stages() {
        let (course, bests) = (&stage.course, folder.ghosts(&stage.course));
        fs::create_dir_all(&bests).unwrap();
        let tries = Skill::PRACTISED.tries(course, &Route::safe(course), 7, 500);
        for (index, run) in tries.into_iter().filter(|run| run.time().is_some()).take(100).enumerate() {
            let ghost = Ghost::of_run(&stage.id, course, run.inputs, &run.end);
            let name = format!("{:06}-{index}.json", run.end.time().0);
            let path = if index % 2 == 0 {
                bests.join(name.replace(&format!("-{index}"), ""))
            } else {
                imported.join(format!("{}-{name}", stage.id))
            };
            fs::write(path, ghost.to_json()).unwrap();
            folder.save_level_copy(&ghost, &stage.source).unwrap();
        }
    }
    let crowded = crowded_level();
    own_levels(499).for_each(|level| _ = workshop.add(&level).unwrap());
    std::thread::sleep(std::time::Duration::from_millis(20));
    workshop.add(&crowded.level).unwrap();
    let run = long_run("crowded-1", &crowded);
    folder.save_level_copy(&run, crowded.level.to_json().as_bytes()).unwrap();
    Replays(folder).add_recent(&run).unwrap();
    Rc::new(scratch)
}
