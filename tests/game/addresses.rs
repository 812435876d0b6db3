//! A server whose address changes.

use race_in_space::controls::Key;
use serde_json::json;

use crate::{
    hosted::{Database, Hosted, runs, runs_on},
    player::{Player, TODAY},
    stub::Stub,
};

fn joined(server: &Hosted) -> Player {
    let mut nova = Player::named("Nova").finish(&runs("first-hop", 3)[2]).restart(None);
    nova.join(&server.url);
    nova
}

impl Player {
    /// From the server's settings.
    fn move_to(&mut self, url: &str) {
        self.click("Server");
        self.answer(url);
    }
}

#[test]
fn a_player_goes_on_as_themselves_at_the_new_address() {
    let server = Database::sqlite().serve();
    let mut nova = joined(&server);
    let (id, podium) = (nova.app.services.online.account().id, nova.podium());
    nova.move_to(&server.url.replace("127.0.0.1", "localhost"));
    nova.expect("You can go on as Nova");
    // A stray press agrees to nothing, and the offer stays.
    nova.tap(Key::Enter);
    nova.wait(1.0);
    assert!(nova.app.services.online.account().token.is_none());
    ["Go on as the same player", "Go on"].iter().for_each(|label| nova.click(label));
    nova.wait(0.5);
    nova.expect("You are Nova on localhost");
    assert_eq!((nova.app.services.online.account().id, nova.podium()), (id, podium));

    nova.finish(&runs("first-hop", 3)[0]).expect("Rank 1 of 1");
}

#[test]
fn another_server_is_not_taken_for_the_same_and_hears_no_token() {
    let (server, other) = (Database::sqlite().serve(), Database::sqlite().serve());
    let mut nova = joined(&server);
    let account = nova.app.services.online.account().clone();
    // Both servers' clocks are stopped, so its first player has Nova's id too.
    assert_eq!(
        other.call(reqwest::Method::POST, "players", "", json!({ "name": "Nova" })).ok()["id"],
        json!(account.id)
    );
    nova.move_to(&other.url);
    nova.expect("Your name on this server");
    nova.tap(Key::Escape);

    let pretender =
        Stub::replying("200 OK", &json!({ "proof": "0".repeat(64), "total": 0, "entries": [] }).to_string());
    nova.move_to(&pretender.url);
    nova.expect("Your name on this server");
    let heard = pretender.heard.lock().unwrap().clone();
    assert!(
        heard.contains("/proof?nonce=")
            && !heard.contains("Bearer")
            && !heard.contains(&account.token.unwrap().to_string())
    );
}

#[test]
fn a_redirect_is_shown_and_offered() {
    let (database, mut nova) = (Database::sqlite(), Player::named("Nova"));
    let old = database.serve();
    nova.join(&old.url);
    let (new, address) = (database.serve(), old.address());
    drop(old);
    let reply = format!(
        "HTTP/1.1 301 Moved\r\nLocation: {}/api/v1/players/me\r\nContent-Length: 0\r\nConnection: close\r\n\r\n",
        new.url
    );
    let _redirect = Stub::at(&address, Some(reply));

    let mut nova = nova.restart(None);
    nova.hasten_until(|nova| nova.sees("The server has moved"));
    nova.expect(&new.url);
    nova.hasty_click("Use it");
    nova.hasty_click("Go on");
    let mut nova = nova.finish(&runs("first-hop", 1)[0]);
    assert_eq!(new.names(""), ["Nova"]);
    nova.wait(1.0);
    assert!(!nova.sees("offline"));
}

#[test]
fn a_server_that_never_answers_holds_up_no_race() {
    let (silent, mut nova) = (Stub::at("127.0.0.1:0", None), Player::on("first-hop"));
    nova.app.services.online.timeout = std::time::Duration::from_secs(3600);
    nova.app.services.choose_server(silent.url.parse().unwrap());
    nova.hasten_until(|_| !silent.heard.lock().unwrap().is_empty());
    nova.hasty_fly(&runs("first-hop", 1)[0].inputs);
    nova.hasty_click("Splits and coach");
    nova.hasten_until(|nova| nova.sees("NOT SENT YET"));
    assert_eq!(crate::player::saved_runs(nova.close().path()).len(), 1);
}

#[test]
fn a_best_that_was_waiting_at_the_second_address_is_sent_from_the_third() {
    let database = Database::sqlite();
    let [first, second, third] = [(); 3].map(|()| database.serve());
    let mut nova = joined(&first);
    nova.move_to(&second.url);
    nova.click("Go on");
    let mut nova = nova.restart(None);
    nova.race_today();
    let (address, run) =
        (second.address(), runs_on(&TODAY.level(), &progress::daily::make(TODAY), 1).remove(0));
    drop(second);
    let _gone = Stub::at(&address, Some(String::new()));
    nova.fly(&run.inputs);

    let mut nova = nova.restart(None);
    nova.app.services.choose_server(third.url.parse().unwrap());
    nova.wait(0.3);
    nova.expect(&format!("joined at {address}"));
    nova.click("Go on");
    nova.wait(0.5);
    assert_eq!(third.get(&format!("levels/{}/leaderboard", run.level)).ok()["total"], 1);
}
