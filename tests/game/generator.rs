//! Generated courses.

use std::collections::HashSet;

use autopilot::{Difficulty, GENERATOR_VERSION, Route, Skill, generate};
use sha2::{Digest, Sha256};
use sim::{Course, Ghost};

use crate::shell::{Shell, finish};

#[test]
fn two_hundred_seeds_give_different_courses_that_can_be_finished() {
    let mut hashes = Vec::new();
    for (seed, difficulty) in (0..200).zip(Difficulty::ALL.into_iter().cycle()) {
        let course = Course::parse(generate(seed, difficulty).level.to_json().as_bytes()).unwrap();
        // Other tries than those that the generator chose it by.
        let route = Route::safe(&course);
        let mut tries = (1000..1040).flat_map(|seed| Skill::PRACTISED.tries(&course, &route, seed, 1));
        let run = tries.find(|run| run.time().is_some()).unwrap_or_else(|| panic!("seed {seed}"));
        assert!(sim::verify(&course, &Ghost::new("", run.inputs)).time.is_ok());
        hashes.push(course.hash.to_string());
    }
    assert_eq!(hashes.iter().collect::<HashSet<_>>().len(), 200);
    let all = hex::encode(&Sha256::digest(hashes.concat())[..8]);
    assert_eq!(
        (GENERATOR_VERSION, all.as_str()),
        (1, "f810291168f73561"),
        "other courses need a new version"
    );
}

#[test]
fn a_seed_gives_the_same_course_on_any_number_of_cores() {
    let shell = Shell::new();
    for threads in ["1", "7"] {
        let mut command = shell.command(&[
            "level",
            "generate",
            "--seed",
            "5",
            "--difficulty",
            "HARD",
            "--out",
            "made.json",
        ]);
        assert_eq!(finish(command.env("RAYON_NUM_THREADS", threads)).status, 0);
        let made = std::fs::read_to_string(shell.0.path().join("made.json")).unwrap();
        assert_eq!(made, generate(5, Difficulty::Hard).level.to_json());
    }
}
