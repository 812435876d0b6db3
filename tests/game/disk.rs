//! A disk that fails or is slow. No frame here waits for it.

use std::{fs, io::Read, path::PathBuf, rc::Rc, sync::mpsc, time::Duration};

use progress::{
    replays::{Replays, Shelf},
    save::{DataFolder, Saving},
};
use race_in_space::{
    controls::{Input, Key},
    window::Game,
};
use sim::Medal;
use tempfile::TempDir;

use crate::{
    editor::MIDDLE,
    hosted::Database,
    player::{Player, TICK, TODAY, eventually, saved_runs, shipped},
};

/// With its folder moved away no write can succeed, as on a full disk.
struct Outage(PathBuf, TempDir);

impl Outage {
    fn of(player: &Player, folder: &str) -> Self {
        player.app.services.storage.writer.flush();
        let (folder, away) =
            (player.folder.path().join(folder).components().collect(), TempDir::new().unwrap());
        fs::create_dir_all(&folder).unwrap();
        fs::rename(&folder, away.path().join("data")).unwrap();
        fs::write(&folder, "in the way").unwrap();
        Self(folder, away)
    }

    /// Also lets the game notice, with the player doing nothing.
    fn end(self, player: &mut Player) {
        // A write that was under way would make a new folder in the old one's place.
        player.app.services.online.wait();
        player.app.services.storage.writer.flush();
        fs::remove_file(&self.0).unwrap();
        fs::rename(self.1.path().join("data"), &self.0).unwrap();
        eventually(|| {
            player.hasty_frame(&[], Duration::from_millis(100));
            player.app.services.storage.writer.saving() == Saving::Done
        });
        player.hasty_frame(&[], TICK);
        assert!(!player.sees("NOT SAVED"));
    }
}

impl Player {
    fn acknowledge(&mut self, complaint: &str) {
        self.hasten_until(|player| player.sees(complaint));
        self.hasty_click("OK");
        self.expect("NOT SAVED");
    }

    /// Starts again without closing, as after a kill.
    fn after_a_kill(self) -> Self {
        let folder = Rc::clone(&self.folder);
        drop(self);
        Self::start(folder, None)
    }

    fn hasty_place(&mut self, piece: &str, at: glam::Vec2) {
        self.hasty_click(piece);
        let click = [Input::PointerMoved(at), Input::PointerDown(at), Input::PointerUp(at)];
        self.hasty_frame(
            &[&click[..], &[Input::KeyDown(Key::Escape), Input::KeyUp(Key::Escape)]].concat(),
            TICK,
        );
    }
}

/// Windows refuses to lock a file that is open only for appending.
#[test]
fn the_lock_is_opened_in_a_way_that_windows_can_lock() {
    let scratch = TempDir::new().unwrap();
    let folder = DataFolder::at(scratch.path());
    let mut lock = folder.lock().unwrap().unwrap();
    assert_eq!(lock.read(&mut [0]).unwrap(), 0);
    assert!(folder.lock().unwrap().is_none());
}

#[test]
fn all_that_a_finish_earned_reaches_a_disk_that_recovers() {
    let (mut player, gold) = (Player::on("first-hop"), shipped("first-hop", Medal::Gold));
    let outage = Outage::of(&player, "");
    player.hasty_fly(&gold.inputs);
    player.acknowledge("could not be saved");
    let (balance, folder) = (player.balance(), DataFolder::at(player.folder.path()));
    outage.end(&mut player);

    assert_eq!(saved_runs(player.folder.path()).len(), 1);
    let shelved = Replays(folder.clone()).list(&[Shelf::Bests, Shelf::Recent]);
    assert!(shelved.len() == 2 && shelved.iter().all(|run| run.level.is_some()));
    let profile: serde_json::Value =
        serde_json::from_slice(&fs::read(folder.file("profile.json")).unwrap()).unwrap();
    assert_eq!(
        profile["ledger"].as_object().unwrap().values().flat_map(|coins| coins.as_i64()).sum::<i64>(),
        balance
    );
}

#[test]
fn a_best_that_the_disk_refused_is_written_on_closing() {
    let mut player = Player::on("first-hop");
    let Outage(blocked, _away) = Outage::of(&player, "ghosts");
    player.hasty_fly(&shipped("first-hop", Medal::Gold).inputs);
    player.acknowledge("Your run could not be saved");
    fs::remove_file(blocked).unwrap();
    assert_eq!(saved_runs(player.close().path()).len(), 1);
}

#[test]
fn edits_outlast_a_failing_disk_even_when_the_level_is_opened_again() {
    let mut player = Player::at_title();
    player.open_a_new_level();
    let (objects, outage) = (player.saved_level().object_count(), Outage::of(&player, "levels"));
    player.hasty_place("Coin", MIDDLE);
    player.acknowledge("Your level could not be saved");
    let path = outage.1.path().join("data/new-level-1.json");
    let unsaved = player.app.services.workshop.read(&outage.0.join(path.file_name().unwrap())).unwrap();
    assert_eq!(unsaved.course.level.object_count(), objects + 1, "whoever opens it sees the edit");
    player.hasty_place("Coin", MIDDLE + 60.0);
    outage.end(&mut player);
    assert_eq!(player.saved_level().object_count(), objects + 2);

    player.place("Coin", MIDDLE - 60.0);
    player.wait(0.2);
    assert!(!player.sees("Another program"));
    assert_eq!(
        (player.saved_level().object_count(), player.app.services.workshop.files().len()),
        (objects + 3, 1)
    );
}

#[test]
fn a_daily_race_is_flown_on_a_full_disk_and_stored_afterwards() {
    let mut player = Player::at_title();
    let outage = Outage::of(&player, "daily");
    player.hasty_click("Daily race");
    player.acknowledge("could not be saved");
    player.expect(&progress::daily::make(TODAY).level.name);
    outage.end(&mut player);
    assert!(DataFolder::at(player.folder.path()).daily(TODAY).is_file());
}

#[test]
fn quitting_asks_first_while_something_is_unsaved() {
    let mut player = Player::at_title();
    let outage = Outage::of(&player, "");
    player.app.services.settings.change().volume = 10;
    player.acknowledge("could not be saved");
    player.hasty_click("Quit");
    player.expect("Quit without saving?");
    player.hasty_click("Cancel");
    assert!(!player.app.may_close() && player.app.may_close(), "closing the window asks, but only once");
    player.hasty_frame(&[], TICK);
    player.expect("Quit without saving?");
    outage.end(&mut player);
    assert!(!player.sees("Quit without saving?"));
    player.hasty_click("Quit");
    assert!(!player.running);
}

#[test]
fn nobody_joins_with_a_token_that_is_not_on_the_disk() {
    let (server, mut player) = (Database::sqlite().serve(), Player::named("Nova"));
    let outage = Outage::of(&player, "online");
    player.app.services.choose_server(server.url.parse().unwrap());
    player.app.services.online.offer_name();
    player.acknowledge("could not be saved");
    player.wait(1.0);
    assert!(player.app.services.online.account().id.is_none());
    outage.end(&mut player);
    player.hasten_until(|player| player.app.services.online.account().id.is_some());
    let token = player.app.services.online.account().token;
    player.app.services.storage.writer.flush();
    assert_eq!(player.after_a_kill().app.services.online.account().token, token);
}

#[test]
fn a_slow_disk_holds_up_no_frame_and_the_results_wait_for_it() {
    let (mut player, (release, held)) = (Player::on("first-hop"), mpsc::channel::<()>());
    player.app.services.storage.writer.queue(move || held.recv().or(Ok(())));
    player.hasty_fly(&shipped("first-hop", Medal::Gold).inputs);
    assert!(player.sees("SAVING") && !player.sees("Splits and coach"), "{}", player.text());
    drop(release);
    player.hasten_until(|player| player.sees("Splits and coach"));
    assert_eq!(saved_runs(player.folder.path()).len(), 1);
}

#[test]
fn a_write_that_panics_is_reported_and_saving_goes_on() {
    let mut player = Player::on("first-hop");
    player.app.services.storage.writer.queue(|| panic!("on purpose"));
    player.hasten_until(|player| player.sees("A fault in the game"));
    player.hasty_click("OK");
    player.hasty_fly(&shipped("first-hop", Medal::Gold).inputs);
    assert_eq!(player.saved_runs().len(), 1);
}
