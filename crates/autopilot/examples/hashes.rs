//! Prints the state hash of every shipped ghost, and the hashes of generated courses. It must
//! print the same on every platform. `scripts/same-bits` runs it from the repository's root.

use std::{error::Error, fs, path::PathBuf};

use race_in_space_autopilot::{Difficulty, generate};
use sim::{Course, Ghost};

fn main() -> Result<(), Box<dyn Error>> {
    let list = |folder: PathBuf| {
        fs::read_dir(folder)?.map(|entry| Ok(entry?.path())).collect::<Result<Vec<_>, std::io::Error>>()
    };
    let mut lines = Vec::new();
    for level in [list("ghosts".into())?, list("rivals".into())?].concat() {
        for path in list(level)? {
            let ghost = Ghost::parse(&fs::read(&path)?)?;
            let verdict =
                sim::verify(&Course::parse(&fs::read(format!("levels/{}.json", ghost.level))?)?, &ghost);
            lines.push(format!("{} {} {}", ghost.level, verdict.time?, verdict.end.hash()));
        }
    }
    for (seed, difficulty) in (0..30).zip(Difficulty::ALL.into_iter().cycle()) {
        lines.push(format!("seed {seed} {}", generate(seed, difficulty).hash));
    }
    lines.sort();
    println!("{}", lines.join("\n"));
    Ok(())
}
