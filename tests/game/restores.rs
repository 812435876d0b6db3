//! A server that is put back as it once was.

use std::{fs, rc::Rc};

use progress::daily;
use race_in_space::app::Opening;
use sim::{Course, Ghost};

use crate::{
    hosted::{Database, Hosted, on_both_databases, runs, runs_on},
    player::{Player, TODAY},
    publishing::{hop, id_of},
};

on_both_databases!(an_id_never_names_two_things);

fn backup_of(database: &Database) -> String {
    let file = database.shell.0.path().join("backup.db").to_str().unwrap().to_owned();
    assert_eq!(database.admin(&["backup", &file]).status, 0);
    file
}

/// The same address a minute later, on a database of its own.
fn restore(server: Hosted, database: &Database, backup: &str) -> Hosted {
    let (restored, address) = (database.another(), server.address());
    assert_eq!(restored.admin(&["restore", backup]).status, 0);
    drop(server);
    restored.serve_at(&address, "12:01:00")
}

fn an_id_never_names_two_things(database: Rc<Database>) {
    let server = database.serve();
    let (token, backup) = (server.join("Nova"), backup_of(&database));
    let add = |server: &Hosted, name: &str, distance: f64| {
        let (level, proofs) = hop(name, distance);
        let published = server.publish(&token, &level, &proofs[0]).ok();
        let player =
            server.call(reqwest::Method::POST, "players", "", serde_json::json!({ "name": name })).ok();
        [published["id"].clone(), published["run"]["ghost_id"].clone(), player["id"].clone()]
    };
    let lost = add(&server, "Lost", 300.0);
    let server = restore(server, &database, &backup);
    // A backup can also be served as it is.
    let as_it_is = Database::sqlite();
    fs::copy(&backup, as_it_is.shell.0.path().join("scores.db")).unwrap();
    for server in [server, as_it_is.serve_at("127.0.0.1:0", "12:02:00")] {
        assert!(add(&server, "Later", 400.0).iter().all(|id| !lost.contains(id)));
        assert_eq!(
            (
                server.get(&format!("levels/{}", lost[0].as_str().unwrap())).status,
                server.ghost(&lost[1]).status
            ),
            (404, 404)
        );
    }
}

/// A server of the first version can do this, as can one whose clock has been put back.
#[test]
fn a_game_races_what_an_id_names_now_and_not_what_it_has_cached() {
    let (database, mut nova) = (Database::sqlite(), Player::named("Nova"));
    let mut server = database.serve();
    let (token, address) = (server.join("Rex"), server.address());
    nova.join(&server.url);
    let (backup, mut ids) = (backup_of(&database), Vec::new());
    for (name, distance) in [("Old course", 300.0), ("New course", 400.0)] {
        let (level, proofs) = hop(name, distance);
        let published = server.publish(&token, &level, &proofs[0]).ok();
        ids.push(published["run"]["ghost_id"].clone());
        nova = nova.restart(None);
        ["My levels", "Open an ID"].iter().for_each(|label| nova.click(label));
        nova.answer(&id_of(published));
        nova.expect(name);

        let wanted = Opening::Ghost(ids[0].as_str().unwrap().parse().unwrap());
        nova = nova.open(wanted);
        nova.expect(&format!("Rex {}", proofs[0].time_ms.unwrap()));

        let restored = database.another();
        assert_eq!(restored.admin(&["restore", &backup]).status, 0);
        drop(server);
        server = restored.serve_at(&address, "12:00:00");
    }
    assert_eq!(ids[0], ids[1]);
}

#[test]
fn a_running_game_sends_again_all_that_a_restore_lost() {
    let (database, mut nova) = (Database::sqlite(), Player::named("Nova"));
    let (server, (level, proofs)) = (database.serve(), hop("Hop", 300.0));
    let published = id_of(server.publish(&server.join("Rex"), &level, &proofs[0]).ok());
    nova.join(&server.url);
    let backup = backup_of(&database);

    let bests: [Ghost; 3] = [
        runs("first-hop", 1).remove(0),
        runs_on(&TODAY.level(), &daily::make(TODAY), 1).remove(0),
        runs_on(&published, &Course::new(level).unwrap(), 6).remove(5),
    ];
    let mut nova = nova.finish(&bests[0]).restart(None);
    nova.race_today();
    nova.fly(&bests[1].inputs);
    let mut nova = nova.restart(None);
    ["My levels", "Open an ID"].iter().for_each(|label| nova.click(label));
    nova.answer(&published);
    nova.wait(0.4);
    nova.fly(&bests[2].inputs);
    nova.expect("Rank 2 of 2");

    let server = restore(server, &database, &backup);
    nova.wait(35.0);
    for best in bests {
        let board = server.get(&format!("levels/{}/leaderboard", best.level)).ok();
        let row = board["entries"].as_array().unwrap().iter().find(|row| row["name"] == "Nova");
        assert_eq!(row.expect(&best.level)["time_ms"], best.time_ms.unwrap().0);
    }
    assert!(!nova.sees("offline") && nova.app.services.online.runs_waiting() == 0);
}

#[test]
fn a_run_that_the_first_version_left_waiting_is_sent() {
    let (server, mut nova) = (Database::sqlite().serve(), Player::named("Nova"));
    let run = runs_on(&TODAY.level(), &daily::make(TODAY), 1).remove(0);
    nova.race_today();
    nova.fly(&run.inputs);
    let mut nova = nova.restart(None);
    nova.join(&server.url);
    let (folder, url) = (nova.close(), &server.url);
    let path = folder.path().join("online/accounts.json");
    let mut accounts: serde_json::Value = serde_json::from_slice(&fs::read(&path).unwrap()).unwrap();
    accounts["servers"][url]["outbox"] = serde_json::json!({ run.level.clone(): run });
    fs::write(path, accounts.to_string()).unwrap();
    Player::start(folder, None).wait(1.0);
    assert_eq!(server.get(&format!("levels/{}/leaderboard", run.level)).ok()["total"], 1);
}

#[test]
fn a_best_follows_its_level_when_that_is_published_again() {
    let (database, mut nova) = (Database::sqlite(), Player::named("Nova"));
    let (server, (level, proofs)) = (database.serve(), hop("Hop", 300.0));
    let rex = server.join("Rex");
    nova.join(&server.url);
    let backup = backup_of(&database);
    let lost = id_of(server.publish(&rex, &level, &proofs[0]).ok());
    let shared = Ghost { level: lost.clone(), ..proofs[0].clone() };
    let own = runs_on(&lost, &Course::new(level.clone()).unwrap(), 6);
    let mut nova = nova.open(Opening::Run(shared.clone()));
    nova.fly(&own[5].inputs);

    let server = restore(server, &database, &backup);
    let id = id_of(server.publish(&rex, &level, &proofs[0]).ok());
    nova.wait(35.0);
    assert_eq!(server.get(&format!("levels/{id}/leaderboard")).ok()["total"], 2);
    let mut nova = nova.open(Opening::Run(shared));
    nova.fly(&own[4].inputs);
    nova.open_details();
    nova.click("LEADERBOARD");
    nova.wait(0.3);
    nova.expect("Nova YOU");
    nova.expect(&own[4].time_ms.unwrap().to_string());
}
