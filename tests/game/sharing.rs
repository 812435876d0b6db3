//! A ghost from any board opens in a game that has never seen its level.

use autopilot::Difficulty;
use progress::daily;
use protocol::Day;
use race_in_space::{app::Opening, window::Game};
use sim::{Course, Ghost, Medal};

use crate::{
    hosted::{Database, runs_on},
    player::{Player, TODAY, shipped},
    publishing::{hop, id_of},
    shell::Shell,
};

#[test]
fn sharing_a_run_asks_a_player_with_no_name_for_one_once() {
    let mut player = Player::on("first-hop");
    player.fly(&shipped("first-hop", Medal::Gold).inputs);
    player.open_details();
    player.click("Share");
    player.expect("Your name on this ghost");
    player.answer("Nova");
    for _ in 0..2 {
        player.expect("The ghost code is copied");
        assert_eq!(Ghost::from_code(&player.copied()).unwrap().unwrap().pilot.as_deref(), Some("Nova"));
        ["OK", "Share"].iter().for_each(|label| player.click(label));
    }
}

#[test]
fn a_daily_or_random_run_needs_no_server() {
    let yesterday = Day(TODAY.0 - 1);
    for (id, course) in [
        (yesterday.level(), daily::make(yesterday)),
        ("hard-77".into(), autopilot::generate(77, Difficulty::Hard)),
    ] {
        let (mut player, code) = (Player::at_title(), runs_on(&id, &course, 1)[0].to_code());
        player.app.paste(&code);
        player.wait(1.0);
        [&course.level.name, "Take over"].iter().for_each(|text| player.expect(text));
        assert!(Shell::new().run(&["verify", &code]).stdout.starts_with(&course.level.name));
    }
}

#[test]
fn a_published_level_is_fetched_by_its_hash_and_racing_it_counts() {
    let (server, (level, proofs)) = (Database::sqlite().serve(), hop("Côte d'Azur", 300.0));
    let id = id_of(server.publish(&server.join("Rex"), &level, &proofs[0]).ok());
    let own = runs_on("", &Course::new(level).unwrap(), 6);
    // The author flew it before it had an ID, and a ghost written by hand has no hash.
    let ghosts = [
        Ghost { level: "new-level-1".into(), ..proofs[0].clone() },
        Ghost::new(&id, proofs[0].inputs.clone()),
    ];
    for (index, ghost) in ghosts.into_iter().enumerate() {
        let mut player = Player::named(["Nova", "Vega"][index]);
        player.join(&server.url);
        let mut player = player.restart(None);
        player.app.paste(&ghost.to_code());
        player.wait(1.0);
        ["Côte d'Azur", "Take over"].iter().for_each(|text| player.expect(text));
        let mut player = player.open(Opening::Run(ghost));
        player.fly(&own[4 + index].inputs);
        player.open_details();
        player.expect(&format!("Rank {0} of {0}", 2 + index));
    }
}

#[test]
fn a_level_that_is_nowhere_says_what_to_do_and_is_found_once_its_file_is_there() {
    let ((level, proofs), mut player) = (hop("Private", 300.0), Player::at_title());
    player.app.paste(&proofs[0].to_code());
    player.wait(1.0);
    ["No server is chosen", "level's file"].iter().for_each(|text| player.expect(text));
    player.click("OK");
    player.app.services.workshop.add(&level).unwrap();
    player.app.paste(&proofs[0].to_code());
    player.wait(1.0);
    ["Private", "Take over"].iter().for_each(|text| player.expect(text));
}
