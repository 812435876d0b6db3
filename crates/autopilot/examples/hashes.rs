//! Prints the state hash of every shipped ghost, the frozen runs of rules 1, and the hashes of
//! generated courses. It must print the same on every platform. `scripts/same-bits` runs it from
//! the repository's root.

#[path = "../../sim/tests/sim/frozen/record.rs"]
mod record;

use std::{error::Error, fs, path::PathBuf};

use race_in_space_autopilot::{Difficulty, generate};
use sim::{self, Course, Ghost};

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
    for record in record::Record::all("crates/sim/tests/rules-1".as_ref()) {
        let retold = record.retold();
        if retold != record.lines {
            return Err(format!("the frozen runs of {} go differently here", record.name).into());
        }
        lines.extend(retold);
    }
    println!("{}", lines.join("\n"));
    Ok(())
}
