//! The shipped levels and ghosts.

use std::{collections::BTreeSet, fmt::Write, fs, rc::Rc};

use race::campaign::Stage;
use race_in_space::content;
use sim::{Buttons, Level, Medal, State, level::DroneKind, step};

use crate::player::{Player, shipped};

#[test]
fn every_shipped_ghost_finishes_on_its_millisecond_and_state_hash() {
    for stage in content::campaign().stages() {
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
    for stage in content::campaign().stages() {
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
    content::campaign()
        .stages()
        .for_each(|stage| writeln!(hashes, "{} {}", stage.course.hash, stage.id).unwrap());
    assert!(hashes == include_str!("level-hashes.txt"), "level-hashes.txt would have to be:\n{hashes}");
}

#[test]
fn every_level_file_is_in_the_campaign_once() {
    let mut listed: Vec<_> = content::campaign().stages().map(|stage| format!("{}.json", stage.id)).collect();
    let files = fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/levels")).unwrap();
    let mut files: Vec<_> = files.map(|file| file.unwrap().file_name().into_string().unwrap()).collect();
    listed.sort();
    files.sort();
    assert_eq!(listed, files);
}

#[test]
fn there_are_five_sectors_of_ten_different_levels() {
    let campaign = content::campaign();
    assert_eq!(campaign.sectors.iter().map(|sector| sector.levels.len()).collect::<Vec<_>>(), [10; 5]);
    assert_eq!(campaign.stages().map(|stage| stage.course.hash).collect::<BTreeSet<_>>().len(), 50);
}

#[test]
fn each_medal_is_4_to_30_percent_faster_than_the_last_and_within_what_hands_can_do() {
    for stage in content::campaign().stages() {
        let times: Vec<_> = stage.medals.iter().map(|(_, ghost)| ghost.time.seconds()).collect();
        assert!(
            times.windows(2).all(|pair| (0.70..=0.96).contains(&(pair[1] / pair[0]))),
            "{} {times:?}",
            stage.id
        );
        for (medal, ghost) in stage.medals.iter() {
            assert!(autopilot::within_hand_limits(&ghost.inputs), "{} {medal:?}", stage.id);
            assert_ne!(ghost.inputs.spans()[0].1, Buttons::NONE, "{} {medal:?} starts by waiting", stage.id);
        }
    }
}

#[test]
fn each_element_is_explained_on_the_start_line_where_it_is_first_met() {
    fn has_drone(level: &Level, kind: DroneKind) -> bool {
        level.drones.iter().any(|drone| drone.kind == kind)
    }
    type Test = fn(&Level) -> bool;
    let elements: [(Test, &str); 15] = [
        (|level| !level.gates.is_empty(), "through the gates"),
        (|level| level.planets.iter().any(|planet| planet.gravity > 38.0), "A giant outpulls"),
        (|level| level.planets.iter().any(|planet| planet.beacon), "light its beacon"),
        (|level| !level.asteroids.is_empty(), "Asteroids have"),
        (|level| level.planets.iter().any(|planet| planet.orbit.is_some()), "Moons move"),
        (|level| !level.fuel.is_empty(), "A fuel cell"),
        (|level| has_drone(level, DroneKind::Mine), "Mines hurt"),
        (|level| has_drone(level, DroneKind::Sentry), "Sentries keep"),
        (|level| has_drone(level, DroneKind::Hunter), "Hunters wake"),
        (|level| !level.stars.is_empty(), "Stars pull"),
        (|level| !level.repulsors.is_empty(), "Repulsors push"),
        (|level| !level.winds.is_empty(), "Solar wind"),
        (|level| !level.black_holes.is_empty(), "A black hole"),
        (|level| !level.wormholes.is_empty(), "A wormhole"),
        (|level| level.mothership.is_some(), "weak point on boost"),
    ];
    let campaign = content::campaign();
    for (has, explanation) in elements {
        Player::on(&campaign.stages().find(|stage| has(&stage.course.level)).unwrap().id).expect(explanation);
    }
}

#[test]
fn the_modelled_beginner_finds_the_campaign_ever_harder_but_never_hopeless() {
    const TRIES: u64 = 60;
    let finishes = |stage: &Rc<Stage>| {
        let tries = autopilot::rating::beginner_tries(&stage.course, TRIES);
        tries.iter().filter(|run| run.time().is_some()).count() as f64 / TRIES as f64
    };
    let rates: Vec<_> = content::campaign().stages().map(finishes).collect();
    assert!(
        rates[..3].iter().all(|&rate| rate >= 0.9) && rates.iter().all(|&rate| rate >= 0.25),
        "{rates:?}"
    );
    let sectors: Vec<f64> = rates.chunks(10).map(|sector| sector.iter().sum()).collect();
    assert!(sectors.is_sorted_by(|easier, harder| easier > harder), "{sectors:?}");
}

#[test]
fn every_level_has_coins_that_the_bronze_line_misses() {
    for stage in content::campaign().stages() {
        let taken = sim::replay(&stage.course, &stage.medals[0].1.inputs, |_, _| {}).coins;
        assert!(usize::from(taken) < stage.course.level.coins.len(), "{}", stage.id);
    }
}

#[test]
fn each_rival_finishes_between_two_medals_and_no_shipped_run_is_simple_enough_to_share() {
    for stage in content::campaign().stages() {
        assert_eq!(stage.bots.len(), 3, "{}", stage.id);
        for (bot, medals) in stage.bots.iter().rev().zip(stage.medals.windows(2)) {
            assert_eq!(bot.ghost(stage).time_ms, Some(bot.time), "{}", stage.id);
            assert!(medals[1].1.time < bot.time && bot.time < medals[0].1.time, "{}", stage.id);
        }
        let mut shipped = stage.bots.iter().chain(stage.medals.iter().map(|(_, ghost)| ghost));
        assert!(shipped.all(|ghost| ghost.inputs.presses() > 5), "{}", stage.id);
    }
}
