//! The personal best.

use std::fs;

use progress::files;
use race_in_space::controls::Key;
use sim::{Ghost, Medal, Mode};

use crate::player::{Player, shipped};

fn finish(player: &mut Player, medal: Medal) -> Ghost {
    let ghost = shipped("first-hop", medal);
    player.retry();
    player.fly(&ghost.inputs);
    ghost
}

fn best(player: &Player) -> Option<sim::Millis> {
    player.app.services.progress.bests.time(&player.app.services.campaign.find("first-hop").unwrap().course)
}

#[test]
fn only_a_faster_finish_becomes_the_best_and_it_is_raced_after_a_restart() {
    let mut player = Player::on("first-hop");
    player.fly(&"2400B".parse().unwrap());
    assert_eq!((best(&player), player.saved_runs().len()), (None, 0));

    finish(&mut player, Medal::Silver);
    let gold = finish(&mut player, Medal::Gold);
    player.expect("NEW BEST  −");
    finish(&mut player, Medal::Bronze);
    player.expect(&format!("on your best, {}", gold.time_ms.unwrap()));
    finish(&mut player, Medal::Gold);
    player.expect("+0.000 on your best");
    assert_eq!(player.saved_runs().len(), 2);

    let mut player = player.restart(Some("first-hop"));
    assert_eq!(best(&player), gold.time_ms);
    player.wait(0.4);
    player.fly(&shipped("first-hop", Medal::Silver).inputs);
    player.expect("on your best");
    player.retry();
    player.expect(&format!("Your best {}", gold.time_ms.unwrap()));
}

#[test]
fn a_retry_on_the_very_tick_of_the_finish_keeps_the_best() {
    let mut player = Player::on("first-hop");
    player.press(&shipped("first-hop", Medal::Gold).inputs);
    player.tap(Key::R);
    assert_eq!(player.saved_runs().len(), 1);
}

#[test]
fn a_file_that_cannot_be_a_best_is_kept_and_explained() {
    let gold = shipped("first-hop", Medal::Gold);
    let unaided = Ghost { mode: None, ..gold.clone() };
    let cases = [
        (gold.to_json()[..60].to_string(), "not valid JSON"),
        (r#"{ "format": 2, "splines": [] }"#.into(), "needs a newer version"),
        (
            Ghost { mode: None, ..shipped("slingshot", Medal::Gold) }.to_json(),
            "is for the level \"slingshot\"",
        ),
        (Ghost { inputs: "60T".parse().unwrap(), ..unaided.clone() }.to_json(), "before the finish"),
        (Ghost { time_ms: Some(sim::Millis(1)), ..unaided }.to_json(), "It claims a time of 0:00.001,"),
        (Ghost { mode: Some(Mode::Assisted), ..gold.clone() }.to_json(), "Only an unaided run"),
    ];
    for (content, complaint) in cases {
        let mut player = Player::on("first-hop");
        let silver = finish(&mut player, Medal::Silver);
        finish(&mut player, Medal::Gold);
        let path = player.saved_runs()[0].clone();
        fs::write(&path, &content).unwrap();

        let mut player = player.restart(Some("first-hop"));
        player.expect(complaint);
        player.click("OK");
        assert_eq!(best(&player), silver.time_ms);
        // The same time again wants the same name, and has to take another.
        finish(&mut player, Medal::Gold);
        let player = player.restart(None);
        assert_eq!((best(&player), fs::read_to_string(&path).unwrap()), (gold.time_ms, content));
    }
}

#[test]
fn a_save_never_replaces_a_file() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("run.json");
    files::create(&path, b"first").unwrap();
    assert!(files::create(&path, b"second").is_err());
    assert_eq!(fs::read(&path).unwrap(), b"first");
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
}

#[test]
fn a_write_cut_short_by_a_kill_is_ignored() {
    let mut player = Player::on("first-hop");
    let silver = finish(&mut player, Medal::Silver);
    fs::write(player.saved_runs()[0].with_file_name(".tmpAbC123"), "{ \"form").unwrap();
    let player = player.restart(None);
    assert_eq!(best(&player), silver.time_ms);
    assert!(!player.sees("can't be used"));
}

#[test]
fn two_copies_of_the_game_keep_the_faster_best() {
    let mut first = Player::on("first-hop");
    let mut second = Player::start(first.folder.clone(), Some("first-hop"));
    second.click("OK");
    let gold = finish(&mut first, Medal::Gold);
    finish(&mut second, Medal::Bronze);
    first.saved_runs();
    assert_eq!(best(&second.restart(None)), gold.time_ms);
}

#[test]
fn a_save_that_fails_is_reported_and_the_best_still_stands_for_now() {
    let mut player = Player::on("first-hop");
    fs::write(player.folder.path().join("ghosts"), "in the way").unwrap();
    let gold = finish(&mut player, Medal::Gold);
    player.saved_runs();
    player.wait(0.1);
    player.expect("Your run could not be saved");
    assert_eq!(best(&player), gold.time_ms);
}
