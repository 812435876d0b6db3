//! Whole games against real servers, and against ones that misbehave.

use std::{fs, rc::Rc, time::Duration};

use client::{Refusal, RequestError, Submission};
use progress::profile::Deal;
use protocol::Host;
use race::podium::Step;
use race_in_space::{controls::Key, window::Command};
use serde_json::json;
use sim::{Ghost, Medal};
use tempfile::TempDir;

use crate::{
    hosted::{Api, Database, on_both_databases, runs},
    player::{Player, shipped, stage},
    stub::Stub,
};

on_both_databases!(two_games_race_each_other, a_run_finished_offline_is_sent_after_a_kill);

impl Player {
    pub fn at_title() -> Self {
        Self::start(Rc::new(TempDir::new().unwrap()), None)
    }

    pub fn named(name: &str) -> Self {
        let mut player = Self::at_title();
        player.app.services.progress.profile.change().name = Some(name.into());
        player
    }

    /// From the title to the server's settings, where it stays.
    pub fn join(&mut self, url: &str) {
        ["Settings", "Leaderboard server", "Join a server"].iter().for_each(|label| self.click(label));
        self.answer(url);
        if self.sees("Your name on this server") {
            self.tap(if self.app.services.progress.profile.name.is_some() {
                Key::Enter
            } else {
                Key::Escape
            });
            self.wait(0.5);
        }
    }

    /// From wherever it is, by way of a restart.
    pub fn finish(self, run: &Ghost) -> Self {
        let mut player = self.restart(Some(&run.level));
        player.wait(0.4);
        player.fly(&run.inputs);
        player
    }

    pub fn podium(&self) -> Vec<Step> {
        self.app.services.progress.profile.podium(self.app.services.online.host(), "first-hop").into()
    }

    fn ghost_id(&self) -> String {
        let Some(Submission::Ranked(receipt)) = self.app.services.online.submission() else {
            panic!("{}", self.text())
        };
        receipt.ghost_id.to_string()
    }
}

#[test]
fn the_board_fills_in_behind_the_question_of_a_name() {
    let mut player = Player::at_title().finish(&runs("first-hop", 1)[0]).restart(None);
    ["Play", "First Hop", "Leaderboard"].iter().for_each(|label| player.click(label));
    player.wait(0.5);
    player.expect("Your name");
    player.tap(Key::Escape);
    player.expect("4 PILOTS");
}

fn two_games_race_each_other(database: Rc<Database>) {
    let (server, runs) = (database.serve(), runs("first-hop", 3));
    let mut nova = Player::named("Nova").finish(&runs[1]).restart(None);
    nova.join(&server.url);
    nova.expect("You are Nova on");
    assert_eq!(server.names(""), ["Nova"], "joining uploads the bests");

    // The second player has no name until the server needs one, and then chooses one that is taken.
    let mut rex = Player::at_title();
    rex.join(&server.url);
    let mut rex = rex.finish(&runs[2]);
    assert!(!rex.sees("Your name"), "R still retries");
    rex.open_details();
    rex.click("NOT SENT YET");
    rex.wait(0.3);
    rex.answer("NOVA");
    rex.expect("is taken");
    rex.answer("Rex");
    rex.click("Back");
    rex.expect("Rank 2 of 2");
    let id = rex.ghost_id();
    rex.click("COPY GHOST ID");
    assert!(rex.app.services.window.commands.contains(&Command::Copy(id.clone())));
    assert!(!rex.podium().contains(&Step::First));

    // Nova is first, and built-in rivals fill the places that Rex's own row doesn't.
    ["Levels", "Ghosts"].iter().for_each(|label| rex.click(label));
    ["Nova", "Comet Mk II", "Old Rusty"].iter().for_each(|name| rex.expect(name));
    rex.click("Nova");
    rex.click("Race");
    rex.wait(0.5);
    rex.expect(&format!("Nova {}", runs[1].time_ms.unwrap()));
    rex.fly(&runs[0].inputs);
    rex.open_details();
    ["Rank 1 of 2", "ahead of Nova", "Podium +20"].iter().for_each(|text| rex.expect(text));
    assert!(rex.podium().contains(&Step::First));
    rex.click("LEADERBOARD");
    rex.click("Change name");
    rex.answer("Rex II");
    assert_eq!(server.names(""), ["Rex II", "Nova"]);

    // The beaten run can still be raced by its ID.
    let mut nova = nova.restart(None);
    ["Play", "Leaderboard", "Race an ID"].iter().for_each(|label| nova.click(label));
    nova.answer("ZZZZZZZZ");
    nova.expect("no ghost with the ID ZZZZZZZZ");
    nova.click("OK");
    nova.answer(&id.to_lowercase());
    nova.expect(&format!("Rex II {}", runs[2].time_ms.unwrap()));
}

fn a_run_finished_offline_is_sent_after_a_kill(database: Rc<Database>) {
    let (server, runs) = (database.serve(), runs("first-hop", 3));
    server.submit(&server.join("Rex"), &runs[1]).ok();
    let mut nova = Player::named("Nova");
    nova.join(&server.url);
    let mut nova = nova.finish(&runs[2]);
    nova.open_details();
    nova.click("LEADERBOARD");
    nova.wait(0.2);
    nova.click("Race this ghost");
    nova.wait(0.4);
    let address = server.url.replace("http://", "");
    drop(server);
    // Holding the port keeps another test's server from answering in its place.
    let gone = Stub::at(&address, Some(String::new()));

    let mut nova = nova.restart(Some("first-hop"));
    nova.wait(0.4);
    nova.press(&runs[0].inputs.first(200));
    assert!(!nova.sees("offline"), "nothing interrupts a race");
    nova.fly(&runs[0].inputs.each_tick().skip(200).collect());
    nova.expect("Leaderboards are offline");
    nova.click("OK");
    nova.wait(10.0);
    nova.open_details();
    nova.click("OFFLINE");
    nova.wait(0.2);
    ["Rex", "OFFLINE, AS IT WAS"].iter().for_each(|text| nova.expect(text));
    nova.click("Race this ghost");
    nova.wait(0.2);
    nova.expect(&format!("Rex {}", runs[1].time_ms.unwrap()));

    // Dropped without closing, as by a kill.
    nova.app.services.storage.writer.flush();
    let folder = Rc::clone(&nova.folder);
    drop((nova, gone));
    let server = database.serve_with(&["--listen", &address]);
    Player::start(folder, None).wait(1.0);
    assert_eq!(server.names(""), ["Nova", "Rex"]);
}

#[test]
fn the_first_start_has_a_leaderboard_rivals_and_ids() {
    let run = runs("first-hop", 1).remove(0);
    let beaten: Vec<_> = Step::ALL
        .into_iter()
        .filter(|&step| run.time_ms < Some(stage("first-hop").bots[step as usize].time))
        .collect();
    let mut player = Player::on("first-hop");
    player.fly(&run.inputs);
    player.open_details();
    player.expect(&format!("Rank {} of 4", 4 - beaten.len()));
    assert!(!beaten.is_empty() && player.podium() == beaten);
    let (id, balance) = (player.ghost_id(), player.balance());
    player.click("LEADERBOARD");
    player.wait(0.1);
    player.answer("Nova");
    ["Vega 9000 BOT", "Nova YOU", &id].iter().for_each(|text| player.expect(text));
    player.click("Old Rusty");
    player.click("Race this ghost");
    player.wait(0.2);
    player.expect("Old Rusty 0:");

    let player = player.finish(&run);
    assert_eq!((player.ghost_id(), player.balance()), (id, balance), "nothing is entered or paid twice");
}

#[test]
fn a_podium_is_kept_for_each_server_and_paid_once() {
    let (server, runs) = (Database::sqlite().serve(), runs("first-hop", 5));
    ["Ann", "Bob", "Cat"]
        .iter()
        .zip(&runs)
        .for_each(|(name, run)| drop(server.submit(&server.join(name), run).ok()));
    let mut player = Player::named("Nova").finish(&runs[4]).restart(None);
    assert!(
        player.podium().contains(&Step::Third)
            && player
                .app
                .services
                .progress
                .profile
                .ledger
                .has(Deal::Podium { level: "first-hop", step: Step::Third })
    );
    let balance = player.balance();
    player.join(&server.url);
    assert_eq!(player.podium(), []);

    let (empty, mut player) = (Database::sqlite().serve(), player.restart(None));
    player.app.services.choose_server(empty.url.parse().unwrap());
    player.app.services.online.offer_name();
    player.wait(1.0);
    assert!(player.podium().contains(&Step::Third));
    assert_eq!(player.balance(), balance);
}

#[test]
fn a_refused_run_says_why_and_is_not_sent_again_and_again() {
    let mut player = Player::on("first-hop");
    player.fly(&shipped("first-hop", Medal::Gold).inputs);
    player.open_details();
    player.expect("NOT RANKED");
    player.expect("It counts as a copy (this is the flight of a ghost that comes with the game).");
    assert!(!player.app.services.online.wait());
}

#[test]
fn a_recovery_code_moves_a_player_to_another_computer() {
    let (server, runs) = (Database::sqlite().serve(), runs("first-hop", 2));
    let mut old = Player::named("Nova").finish(&runs[1]).restart(None);
    old.join(&server.url);
    old.click("Show my recovery code");
    old.click("Copy");
    let code = old
        .app
        .services
        .window
        .commands
        .iter()
        .find_map(|order| if let Command::Copy(code) = order { Some(code) } else { None })
        .unwrap();

    // The other computer has a name and a better run of its own, which mustn't go to a new player.
    let mut new = Player::named("Deck").finish(&runs[0]).restart(None);
    new.app.services.choose_server(server.url.parse().unwrap());
    new.wait(0.3);
    new.click("I have a code");
    new.answer(&protocol::Token::random().to_string());
    new.expect("has that recovery code");
    ["OK", "Settings", "Leaderboard server", "Enter a recovery code"]
        .iter()
        .for_each(|label| new.click(label));
    new.answer(&code.to_lowercase().replace('-', " "));
    new.expect("You are Nova on");
    let board = server.get("levels/first-hop/leaderboard").ok();
    assert_eq!((&board["total"], &board["entries"][0]["time_ms"]), (&json!(1), &json!(runs[0].time_ms)));
}

#[test]
fn the_name_shown_is_the_one_that_the_server_has() {
    let (database, mut player) = (Database::sqlite(), Player::named("Rude"));
    let server = database.serve();
    server.join("Taken");
    player.join(&server.url);
    ["Back", "Name"].iter().for_each(|label| player.click(label));
    player.answer("taken");
    player.click("Cancel");
    assert_eq!(player.app.services.progress.profile.name(), "Rude");

    assert_eq!(database.admin(&["remove-name", "Rude"]).status, 0);
    let mut player = player.restart(None);
    player.wait(0.3);
    player.expect(&format!("You are now {}", player.app.services.progress.profile.name()));
    assert!(player.app.services.progress.profile.name().starts_with("Pilot "));
}

#[test]
fn a_server_that_lost_its_database_is_joined_again() {
    let (server, run) = (Database::sqlite().serve(), runs("first-hop", 1).remove(0));
    let mut player = Player::named("Nova").finish(&run).restart(None);
    player.join(&server.url);
    let address = server.url.replace("http://", "");
    let empty = Database::sqlite();
    drop(server);
    let server = empty.serve_with(&["--listen", &address]);
    player.restart(None).wait(1.0);
    assert_eq!(server.names(""), ["Nova"]);
}

#[test]
fn a_damaged_local_leaderboard_is_kept_and_rebuilt() {
    let folder = Player::named("Nova").finish(&runs("first-hop", 1)[0]).close();
    fs::write(folder.path().join("online/leaderboard.db"), "rubbish ".repeat(999)).unwrap();
    let mut player = Player::start(Rc::clone(&folder), None);
    ["Play", "First Hop", "Leaderboard"].iter().for_each(|label| player.click(label));
    player.wait(0.2);
    player.expect("leaderboard.damaged-1.db");
    player.click("OK");
    player.wait(0.5);
    player.expect("Nova YOU");
    #[cfg(unix)]
    assert_eq!(
        std::os::unix::fs::MetadataExt::mode(&fs::metadata(folder.path().join("online")).unwrap()) & 0o077,
        0
    );
}

#[test]
fn the_local_server_answers_only_its_game() {
    let (folder, runtime) = (TempDir::new().unwrap(), tokio::runtime::Runtime::new().unwrap());
    let (key, database) =
        (protocol::Token::random(), server::DatabaseUrl::Sqlite(folder.path().join("local.db")));
    let config = race_in_space::hosting::config(
        &race_in_space::content::campaign(),
        database,
        server::Audience::OneGame(key),
    );
    let listener = runtime.block_on(tokio::net::TcpListener::bind("127.0.0.1:0")).unwrap();
    let api = Api::at(&format!("http://{}", listener.local_addr().unwrap()));
    runtime.spawn(
        runtime.block_on(server::Server::open(config)).unwrap().serve(listener, std::future::pending()),
    );
    let status = |key: protocol::Token| {
        api.http
            .get(format!("{}/healthz", api.url))
            .header(protocol::GAME_KEY_HEADER, key.to_string())
            .send()
            .unwrap()
            .status()
    };
    api.get("leaderboard").assert_refused(403, "forbidden");
    assert_eq!([status(key), status(protocol::Token::random())], [200, 403]);
}

#[test]
fn a_server_that_is_slow_or_talks_nonsense_is_reported_once() {
    let elsewhere = Stub::replying("200 OK", "{}");
    for (stub, words) in [
        (Stub::at("127.0.0.1:0", None), "taking too long"),
        (Stub::at("127.0.0.1:0", Some("SSH-2.0\r\n".into())), "can't understand"),
        (Stub::replying("200 OK", "<html>Sign in to the hotel's network</html>"), "can't understand"),
        (Stub::replying("502 Bad Gateway", ""), "out of order (error 502)"),
        (
            Stub::replying(&format!("307 Elsewhere\r\nLocation: {}/sign-in", elsewhere.url), ""),
            "a page that isn't a server's",
        ),
        (
            Stub::replying(
                "418 Teapot",
                &json!({ "error": { "code": "new", "message": "no\u{1b}[2J tea" } }).to_string(),
            ),
            "(no[2J tea)",
        ),
    ] {
        let mut player = Player::named("Nova");
        if words == "taking too long" {
            player.app.services.online.timeout = Duration::from_millis(20);
        }
        player.join(&stub.url);
        player.app.services.online.offer_name();
        player.expect("Leaderboards are offline");
        player.expect(words);
        player.click("OK");
        player.wait(20.0);
        assert!(player.sees("Offline") && !player.sees("Leaderboards are offline"));
    }
    assert_eq!(*elsewhere.heard.lock().unwrap(), "", "a token follows no redirect");
}

#[test]
fn a_downloaded_ghost_is_raced_only_if_it_verifies() {
    let forged = Ghost { time_ms: Some(sim::Millis(1)), ..runs("first-hop", 1).remove(0) };
    let (stub, mut player) = (Stub::replying("200 OK", &forged.to_json()), Player::at_title());
    player.app.services.online.switch_to(stub.url.parse().unwrap());
    let download = player.app.services.online.ghost("ABCD2345".parse().unwrap());
    player.frame(&[], Duration::ZERO);
    let error = RequestError::from(download.wait().err().unwrap());
    assert!(matches!(error, RequestError::Refused(Refusal::FalseGhost(_))), "{error}");
}

#[test]
fn each_server_gets_its_own_token_and_plain_http_gets_none_unasked() {
    let (server, stub) =
        (Database::sqlite().serve(), Stub::replying("200 OK", r#"{ "total": 0, "entries": [] }"#));
    let mut player = Player::named("Nova");
    player.join(&server.url);
    let token = player.app.services.online.account().token.unwrap().to_string();
    player.app.services.choose_server(stub.url.parse().unwrap());
    player.app.services.online.offer_name();
    player.wait(0.3);
    let heard = std::mem::take(&mut *stub.heard.lock().unwrap());
    assert!(heard.contains("Bearer") && !heard.contains(&token));

    // 0.0.0.0 leads to this computer, and yet isn't a loopback address.
    #[cfg(unix)]
    {
        let exposed: Host = stub.url.replace("127.0.0.1", "0.0.0.0").parse().unwrap();
        let mut player = Player::named("Nova");
        player.app.services.choose_server(exposed);
        player.wait(0.3);
        player.expect("Send your runs unencrypted?");
        player.tap(Key::Enter);
        player.wait(5.0);
        assert!(
            player.app.services.online.account().token.is_none()
                && !stub.heard.lock().unwrap().contains("Bearer")
        );
    }
}

#[test]
fn a_podium_is_in_order_of_time_when_a_bot_is_faster_than_the_people() {
    let (server, stage) = (Database::sqlite().serve(), stage("first-hop"));
    let tries =
        autopilot::Skill::BEGINNER.tries(&stage.course, &autopilot::Route::safe(&stage.course), 1, 100);
    let between =
        |run: &autopilot::Run| (Some(stage.bots[1].time)..Some(stage.bots[2].time)).contains(&run.time());
    let slow = Ghost::new("first-hop", tries.into_iter().find(between).unwrap().inputs);
    server.submit(&server.join("Rex"), &slow).ok();
    let mut nova = Player::named("Nova");
    nova.join(&server.url);
    let mut nova = nova.finish(&runs("first-hop", 60).pop().unwrap());
    nova.click("Levels");
    nova.wait(0.3);
    let podium = nova.app.services.online.podium(&stage).unwrap();
    assert_eq!(
        podium.map(|holder| (holder.step.number(), holder.name)),
        [(1, "Comet Mk II"), (2, "Rex"), (3, "Old Rusty")].map(|(step, name)| (step, name.into()))
    );
    ["Ghosts", "Comet Mk II", "Race"].iter().for_each(|label| nova.click(label));
    nova.wait(0.4);
    nova.expect(&format!("Comet Mk II {}", stage.bots[1].time));
}
