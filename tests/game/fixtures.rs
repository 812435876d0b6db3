//! What each released format's users have stored. The files are never remade, and every version must open them whole.

use std::{fs, path::Path, rc::Rc};

use progress::{
    replays::{Replays, Shelf},
    save::DataFolder,
    workshop::Workshop,
};
use protocol::Day;
use reqwest::Method;
use serde_json::{Value, json};
use tempfile::TempDir;

use crate::{
    hosted::{Database, on_both_databases},
    player::{Player, stage},
};

pub const FORMAT_1: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/format-1");

on_both_databases!(a_format_1_database_opens_whole);

fn copy(from: &Path, to: &Path) {
    fs::create_dir_all(to).unwrap();
    for entry in fs::read_dir(from).unwrap().map(Result::unwrap) {
        match entry.path().is_dir() {
            true => copy(&entry.path(), &to.join(entry.file_name())),
            false => _ = fs::copy(entry.path(), to.join(entry.file_name())).unwrap(),
        }
    }
}

fn format_1() -> TempDir {
    let scratch = TempDir::new().unwrap();
    copy(FORMAT_1.as_ref(), scratch.path());
    scratch
}

fn read(path: &Path) -> Value {
    serde_json::from_slice(&fs::read(path).unwrap()).unwrap()
}

/// A later version may add fields.
#[track_caller]
fn assert_holds(now: &Value, then: &Value) {
    match then {
        Value::Object(fields) => fields.iter().for_each(|(name, then)| assert_holds(&now[name], then)),
        Value::Array(items) => {
            items.iter().enumerate().for_each(|(index, then)| assert_holds(&now[index], then))
        }
        _ => assert_eq!(now, then),
    }
}

#[test]
fn a_format_1_data_folder_opens_whole() {
    let mut player = Player::start(Rc::new(format_1()), None);
    player.expect("Play");
    let (services, folder) = (&player.app.services, DataFolder::at(player.folder.path()));
    let loaded = [
        json!(*services.progress.profile),
        json!(*services.progress.achievements.file),
        json!(*services.settings),
        json!(*services.online.accounts),
    ];
    for (name, mut loaded) in crate::targets::SAVES.into_iter().zip(loaded) {
        let stored = read(&Path::new(FORMAT_1).join(name));
        (loaded["format"], loaded["lastSaved"]) = (json!(1), stored["lastSaved"].clone());
        assert_holds(&loaded, &stored);
    }
    assert_eq!(
        (player.balance(), progress::daily::streak(&services.progress.profile.ledger, Day(20_820))),
        (515, 1)
    );
    assert_eq!(
        json!(services.progress.bests.time(&stage("first-hop").course)),
        json!(services.progress.profile.bests["first-hop"].time_ms)
    );

    let shelves = [Shelf::Bests, Shelf::Recent, Shelf::Pinned, Shelf::Imported, Shelf::Downloaded]
        .map(|shelf| Replays(folder.clone()).list(&[shelf]));
    assert_eq!(shelves.each_ref().map(Vec::len), [4, 5, 1, 1, 1]);
    for run in shelves.into_iter().flatten() {
        let (ghost, level) = (run.ghost.unwrap(), run.level.unwrap());
        assert_eq!(sim::verify(&level, &ghost).time.ok(), ghost.time_ms, "{}", run.path.display());
    }
    let levels = Workshop::new(folder).list();
    assert_eq!(
        Vec::from_iter(levels.into_iter().map(|file| file.sketch.unwrap().course.level.name)),
        ["Keepsake"]
    );

    for label in ["Play", "First Hop", "Leaderboard"] {
        player.click(label);
        player.wait(0.4);
    }
    ["Nova", "Old Rusty"].iter().for_each(|name| player.expect(name));
}

/// `replies.json` is what the server answered when the database was made.
fn a_format_1_database_opens_whole(database: Rc<Database>) {
    let scratch = format_1();
    assert_eq!(database.admin(&["restore", scratch.path().join("server.db").to_str().unwrap()]).status, 0);
    let (server, kept) = (database.serve(), read(&scratch.path().join("replies.json")));
    let token = kept["token"].as_str().unwrap();
    for (path, reply) in kept["replies"].as_object().unwrap() {
        assert_holds(&server.call(Method::GET, path, token, "").ok(), reply);
    }
    assert_eq!(
        server.call(Method::POST, "store/gifts", token, json!({ "code": kept["unused_gift"] })).ok()["credited"],
        70
    );
}
