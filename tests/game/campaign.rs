//! The shipped levels and ghosts.

use std::{fmt::Write, fs};

use race_in_space::campaign::Campaign;
use sim::{Medal, State, step};

use crate::player::shipped;

#[test]
fn every_shipped_ghost_finishes_on_its_millisecond_and_state_hash() {
    for stage in Campaign::default().stages() {
        for medal in Medal::ALL {
            let ghost = shipped(&stage.id, medal);
            let verdict = sim::verify(&stage.course, &ghost);
            assert_eq!(
                verdict.time.map_err(|refusal| refusal.to_string()),
                Ok(ghost.time_ms.unwrap()),
                "{} {medal:?}",
                stage.id
            );
            assert_eq!(Some(verdict.end.hash()), ghost.state_hash);
            assert_eq!(
                (ghost.level.as_str(), ghost.level_hash),
                (stage.id.as_str(), Some(stage.course.hash.to_string()))
            );
            assert_eq!(
                (verdict.end.tick, stage.medals[medal as usize].1.time),
                (ghost.inputs.ticks(), ghost.time_ms.unwrap())
            );
        }
    }
}

#[test]
fn a_copy_of_the_state_at_any_tick_goes_on_to_the_same_end() {
    for stage in Campaign::default().stages() {
        let (course, ghost) = (&stage.course, shipped(&stage.id, Medal::Ace));
        let buttons: Vec<_> = ghost.inputs.each_tick().collect();
        let (mut state, mut log) = (State::new(course), Vec::new());
        // Every tick of the first level, and a sample of the others'.
        let stride = if stage.id == "first-hop" { 1 } else { 61 };
        for (tick, &held) in buttons.iter().enumerate() {
            if tick % stride == 0 {
                let mut copy = state;
                buttons[tick..].iter().for_each(|&held| step(course, &mut copy, held, &mut log));
                assert_eq!(Some(copy.hash()), ghost.state_hash, "{} from tick {tick}", stage.id);
            }
            step(course, &mut state, held, &mut log);
        }
    }
}

/// A new hash orphans every best and leaderboard of that level, so it must never come by accident.
#[test]
fn level_hashes_are_pinned() {
    let mut hashes = String::new();
    Campaign::default()
        .stages()
        .for_each(|stage| writeln!(hashes, "{} {}", stage.course.hash, stage.id).unwrap());
    assert!(hashes == include_str!("level-hashes.txt"), "level-hashes.txt would have to be:\n{hashes}");
}

#[test]
fn every_level_file_is_in_the_campaign_once() {
    let mut listed: Vec<_> = Campaign::default().stages().map(|stage| format!("{}.json", stage.id)).collect();
    let files = fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/levels")).unwrap();
    let mut files: Vec<_> = files.map(|file| file.unwrap().file_name().into_string().unwrap()).collect();
    listed.sort();
    files.sort();
    assert_eq!(listed, files);
}
