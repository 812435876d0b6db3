//! Levels on a server: publishing, finding and racing them.

use std::rc::Rc;

use glam::Vec2;
use protocol::Day;
use race_in_space::{controls::Key, editor::Draft};
use reqwest::Method;
use serde_json::{Value, json};
use sim::{Course, Ghost, Level, Mode};

use crate::{
    editor::MIDDLE,
    hosted::{Api, Database, Reply, execute, on_both_databases, runs, runs_on},
    player::{Player, TODAY, stage},
};

on_both_databases!(
    a_level_is_built_flown_published_found_and_raced,
    only_a_proved_level_is_published_and_it_never_changes,
    levels_are_found_by_age_play_and_name_until_removed,
    a_day_keeps_the_course_that_was_stored,
);

pub fn hop(name: &str, distance: f64) -> (Level, Vec<Ghost>) {
    let mut level = Level { name: name.into(), ..Draft::blank().level() };
    level.planets[1].at.0.x = distance;
    let runs = runs_on("mine", &Course::new(level.clone()).unwrap(), 2);
    (level, runs)
}

impl Api {
    pub fn publish(&self, token: &str, level: &Level, ghost: &Ghost) -> Reply {
        self.call(Method::POST, "levels", token, json!({ "level": level, "ghost": ghost }))
    }

    fn listed(&self, query: &str) -> Vec<String> {
        let list = self.get(&format!("levels?{query}")).ok();
        list["levels"]
            .as_array()
            .unwrap()
            .iter()
            .map(|level| level["name"].as_str().unwrap().into())
            .collect()
    }
}

pub fn id_of(published: Value) -> String {
    published["id"].as_str().unwrap().into()
}

fn a_level_is_built_flown_published_found_and_raced(database: Rc<Database>) {
    let server = database.serve();
    let [mut nova, mut rex] = ["Nova", "Rex"].map(|name| {
        let mut player = Player::named(name);
        player.join(&server.url);
        player.restart(None)
    });
    nova.open_a_new_level();
    nova.click("New level");
    nova.answer("Côte d'Azur");
    nova.place("Gate", MIDDLE);
    nova.drag(MIDDLE, MIDDLE - Vec2::Y * 60.0);
    nova.place("Asteroid", MIDDLE + Vec2::Y * 60.0);
    nova.click("Back");
    nova.wait(0.2);
    nova.click("Publish");
    nova.expect("Finish it first");
    nova.tap(Key::Enter);
    nova.finish_own_level();
    nova.click("Publish");
    nova.tap(Key::Enter);
    nova.wait(0.3);
    nova.click("Copy ID");
    let id = nova.copied();

    ["My levels", "Search"].iter().for_each(|label| rex.click(label));
    rex.answer("COTE");
    ["Côte d'Azur", "by Nova", &id].iter().for_each(|text| rex.expect(text));
    for label in ["Leaderboard", "Nova", "Race this ghost"] {
        rex.click(label);
        rex.wait(0.8);
    }
    let runs = runs_on(&id, &Course::new(nova.saved_level()).unwrap(), 3);
    rex.fly(&runs[2].inputs);
    rex.open_details();
    ["Rank 2 of 2", "behind Nova"].iter().for_each(|text| rex.expect(text));

    for label in ["Levels", "Open an ID"] {
        rex.click(label);
        rex.wait(0.2);
    }
    rex.answer(&id.to_lowercase());
    rex.wait(0.5);
    rex.expect("The clock starts when you move");
}

fn only_a_proved_level_is_published_and_it_never_changes(database: Rc<Database>) {
    let (server, (level, proofs)) = (database.serve(), hop("Hop", 300.0));
    let (nova, rex) = (server.join("Nova"), server.join("Rex"));
    let short = Ghost::new("mine", proofs[0].inputs.first(100));
    let practice = Ghost { mode: Some(Mode::Practice), ..proofs[0].clone() };
    for ghost in [&short, &practice, &hop("Other", 500.0).1[0]] {
        assert_eq!(server.publish(&nova, &level, ghost).status, 422);
    }
    assert_eq!(server.publish("", &level, &proofs[0]).status, 401);
    server
        .publish(&nova, &Level { goal: "nowhere".into(), ..level.clone() }, &proofs[0])
        .assert_refused(400, "bad_request");
    let copied = server.publish(&nova, &stage("first-hop").course.level, &runs("first-hop", 1)[0]);
    assert_eq!(copied.body["error"]["code"], "copied_level");
    assert!(server.listed("").is_empty());

    let id = id_of(server.publish(&nova, &level, &proofs[0]).ok());
    assert_eq!(
        id_of(server.publish(&rex, &Level { name: "Stolen".into(), ..level.clone() }, &proofs[1]).ok()),
        id
    );
    let other = database.serve();
    assert_eq!(other.get(&format!("levels/{id}")).ok(), json!(level));
    assert_eq!(other.get(&format!("levels/{id}/leaderboard")).ok()["total"], 2);
    assert_eq!(other.get("levels").ok()["levels"][0]["author"], "Nova");
}

fn levels_are_found_by_age_play_and_name_until_removed(database: Rc<Database>) {
    let server = database.serve();
    let (nova, rex) = (server.join("Nova"), server.join("Rex"));
    let ids = [("Ägir <b>", 300.0), ("100% up", 320.0), ("Third", 340.0)].map(|(name, distance)| {
        let (level, proofs) = hop(name, distance);
        let id = id_of(server.publish(&nova, &level, &proofs[0]).ok());
        if name == "100% up" {
            server.submit(&rex, &Ghost { level: id.clone(), ..proofs[1].clone() }).ok();
        }
        id
    });
    assert_eq!(server.listed(""), ["Third", "100% up", "Ägir <b>"]);
    assert_eq!(server.listed("order=popular&limit=2"), ["100% up", "Third"]);
    assert_eq!(server.listed("offset=2"), ["Ägir <b>"]);
    assert_eq!(server.listed("search=aGIR"), ["Ägir <b>"]);
    assert_eq!(server.listed("search=%25"), ["100% up"]);
    assert!(server.listed("search=_%27%00").is_empty());
    let page = server.http.get(format!("{}/levels/{}", server.url, ids[0])).send().unwrap().text().unwrap();
    assert!(page.contains("Ägir &lt;b&gt;") && !page.contains("Ägir <b>"));
    assert_eq!(server.get("leaderboard").ok()["total"], 0, "only the campaign counts overall");

    assert_eq!(database.admin(&["remove-level", &ids[2]]).status, 0);
    assert_eq!(server.listed("").len(), 2);
    server.get(&format!("levels/{}/leaderboard", ids[2])).assert_refused(404, "unknown_level");
    let (level, proofs) = hop("Again", 340.0);
    assert_eq!(server.publish(&nova, &level, &proofs[0]).body["error"]["code"], "removed_level");
}

fn a_day_keeps_the_course_that_was_stored(database: Rc<Database>) {
    let (server, today) = (database.serve(), TODAY);
    let path = format!("levels/{}", today.level());
    assert_eq!(server.get(&path).ok(), json!(progress::daily::make(today).level));
    server.get(&format!("levels/{}", Day(today.0 + 5).level())).assert_refused(404, "unknown_level");
    assert!(server.listed("").is_empty());
    drop(server);

    // As if an earlier generator had made it.
    let course = Course::new(hop("Of old", 300.0).0).unwrap();
    let (file, hash) = (course.level.to_json(), course.hash);
    execute(
        &database.url,
        &format!(
            "UPDATE levels SET file = '{file}'; UPDATE boards SET level_hash = '{hash}' WHERE level LIKE 'daily-%'"
        ),
    );
    let (server, mut nova) = (database.serve(), Player::named("Nova"));
    nova.join(&server.url);
    let mut nova = nova.restart(None);
    nova.race_today();
    nova.fly(&runs_on("", &course, 1)[0].inputs);
    ["Of old", "Rank 1 of 1"].iter().for_each(|text| nova.expect(text));
}
