//! Near copies, inhuman presses and early dailies are refused on every kind of board, and honest runs never.

use std::{collections::HashSet, rc::Rc, thread};

use autopilot::{Route, Skill, assist};
use progress::daily;
use protocol::Day;
use race_in_space::content;
use rand::{RngExt, SeedableRng};
use serde_json::json;
use sim::{Buttons, Course, Ghost, Inputs, Medal, State};

use crate::{
    hosted::{Api, Database, execute, on_both_databases, runs, runs_on},
    player::{Player, TODAY, nudged, stage},
    publishing::{hop, id_of},
};

on_both_databases!(
    a_near_copy_of_any_players_run_is_refused_on_every_kind_of_board,
    a_removed_run_does_not_come_back_nudged,
    flags_cover_every_board,
);

/// Every way to make one change of buttons a tick early or late, or one press a tick longer, that still finishes.
fn variations(course: &Course, inputs: &Inputs) -> impl Iterator<Item = Inputs> {
    let ways = [(1, -1), (-1, 1), (1, 0)];
    let edits = (1..inputs.spans().len()).flat_map(move |span| ways.map(|way| (span, way)));
    edits.filter_map(move |(span, (before, after))| {
        let mut varied = Inputs::default();
        for (index, &(ticks, buttons)) in inputs.spans().iter().enumerate() {
            let change = if index + 1 == span {
                before
            } else if index == span {
                after
            } else {
                0
            };
            varied.push(ticks.saturating_add_signed(change), buttons);
        }
        varied.push(90, Buttons::NONE);
        sim::replay(course, &varied, |_, _| {}).finish_time().map(|_| varied)
    })
}

/// With the reverse jet fluttering at 120 changes a second, on the start line where it does nothing.
fn fluttering(inputs: &Inputs) -> Inputs {
    format!("{} {inputs}", "1V 1- ".repeat(60)).parse().unwrap()
}

/// The id and the course of a board of each kind.
fn boards(server: &Api, author: &str) -> [(String, Course); 3] {
    let (level, proofs) = hop("Hop", 600.0);
    let published = id_of(server.publish(author, &level, &proofs[0]).ok());
    [
        ("slingshot".into(), stage("slingshot").course.clone()),
        (published, Course::new(level).unwrap()),
        (TODAY.level(), daily::make(TODAY)),
    ]
}

#[test]
fn no_shipped_run_can_be_sent_with_a_press_moved() {
    let server = Database::sqlite().serve();
    let (token, mut sent) = (server.join("Thief"), 0);
    for stage in content::campaign().stages() {
        for run in stage.medals.iter().map(|(_, run)| run).chain(&stage.bots) {
            for copy in variations(&stage.course, &run.inputs).step_by(7).take(3) {
                server.submit(&token, &Ghost::new(&stage.id, copy)).assert_refused(409, "copied_run");
                sent += 1;
            }
        }
    }
    assert!(sent > 700, "{sent}");
}

fn a_near_copy_of_any_players_run_is_refused_on_every_kind_of_board(database: Rc<Database>) {
    // The copies go to a server that never saw the runs arrive.
    let (server, other) = (database.serve(), database.serve());
    let (tokens, thief) =
        (Vec::from_iter((0..12).map(|index| server.join(&format!("P{index}x")))), server.join("Thief"));
    for (id, course) in boards(&server, &tokens[0]) {
        let runs = Skill::PRACTISED
            .tries(&course, &Route::safe(&course), 9, 40)
            .into_iter()
            .filter(|run| run.time().is_some());
        let mut runs: Vec<_> = runs.take(24).collect();
        runs.sort_by_key(|run| run.time());
        for (token, run) in tokens.iter().cycle().zip(&runs) {
            server.submit(token, &Ghost::new(&id, run.inputs.clone())).ok();
        }
        // The leader, a player far behind, and a run that was never anybody's best.
        for run in [0, 10, runs.len() - 1].map(|rank| &runs[rank].inputs) {
            let copies: Vec<_> = variations(&course, run).step_by(3).collect();
            assert!(!copies.is_empty());
            for copy in copies {
                other.submit(&thief, &Ghost::new(&id, copy)).assert_refused(409, "copied_run");
            }
        }
        let own = variations(&course, &runs[0].inputs).next().unwrap();
        other.submit(&tokens[0], &Ghost::new(&id, own)).ok();
    }
}

fn a_removed_run_does_not_come_back_nudged(database: Rc<Database>) {
    let (server, run) = (database.serve(), runs("slingshot", 1).remove(0));
    let cheat = server.join("Cheat");
    let id = server.submit(&cheat, &run).ok()["ghost_id"].take();
    assert_eq!(database.admin(&["remove-run", id.as_str().unwrap()]).status, 0);
    let again = variations(&stage("slingshot").course, &run.inputs).next().unwrap();
    for server in [server, database.serve()] {
        server.submit(&cheat, &Ghost::new("slingshot", again.clone())).assert_refused(409, "removed_run");
    }
}

#[test]
fn presses_faster_than_hands_are_refused_on_every_kind_of_board() {
    let server = Database::sqlite().serve();
    let token = server.join("Drummer");
    for (id, course) in boards(&server, &token) {
        let tries = Skill::PRACTISED.tries(&course, &Route::safe(&course), 3, 40);
        let mut runs = tries.iter().map(|run| Ghost::new(&id, fluttering(&run.inputs)));
        let run = runs.find(|run| sim::verify(&course, run).time.is_ok()).unwrap();
        server.submit(&token, &run).assert_refused(422, "inhuman_run");
    }
    let own = runs("first-hop", 1).remove(0);
    server.submit(&token, &own).ok();
    server
        .submit(&token, &Ghost::new("first-hop", fluttering(&own.inputs)))
        .assert_refused(422, "inhuman_run");
    let (level, proofs) = hop("Other", 300.0);
    server
        .publish(&token, &level, &Ghost::new("", fluttering(&proofs[0].inputs)))
        .assert_refused(422, "inhuman_run");
    assert_eq!(
        server.get("levels").ok()["levels"].as_array().unwrap().len(),
        1,
        "and that level isn't published"
    );
}

#[test]
fn the_game_says_why_a_run_is_not_ranked() {
    let fluttering = fluttering(&runs("first-hop", 1)[0].inputs);
    for (run, reason) in [
        (
            nudged("first-hop", Medal::Ace),
            "It counts as a copy (this nearly copies a ghost that comes with the game).",
        ),
        (fluttering, "Its keys are pressed too quickly (no hands are that fast: 120 changes in 1 s)."),
    ] {
        let mut player = Player::on("first-hop");
        player.fly(&run);
        player.open_details();
        ["NOT RANKED", reason].iter().for_each(|text| player.expect(text));
    }
}

#[test]
fn tomorrows_race_opens_only_minutes_early() {
    let (database, tomorrow) = (Database::sqlite(), Day(TODAY.0 + 1));
    let run = runs_on(&tomorrow.level(), &daily::make(tomorrow), 1).remove(0);
    let token = database.serve().join("Early");
    // The last finds the course stored already.
    for (time, status) in [("15:00:00", 404), ("23:54:00", 404), ("23:56:00", 200), ("15:00:00", 404)] {
        let server = database.serve_at("127.0.0.1:0", time);
        let reply = server.submit(&token, &run);
        assert_eq!(
            (reply.status, reply.body.to_string().contains("hasn't begun")),
            (status, status == 404),
            "{time}"
        );
        assert_eq!(server.get(&format!("levels/{}", run.level_hash.as_ref().unwrap())).status, status);
    }
}

/// They were stored by a version that didn't refuse them.
fn flags_cover_every_board(database: Rc<Database>) {
    let server = database.serve();
    let tokens = ["Honest", "Tweaker", "Drummer", "Fan"].map(|name| server.join(name));
    let store = |token: &str, run: &Ghost, inputs: Inputs| {
        server.submit(token, run).ok();
        execute(
            &database.url,
            &format!("UPDATE runs SET inputs = '{inputs}' WHERE inputs = '{}'", run.inputs),
        );
    };
    let mut expected = HashSet::new();
    for (id, course) in boards(&server, &tokens[0]) {
        let runs = runs_on(&id, &course, 6);
        let source = server.submit(&tokens[0], &runs[3]).ok()["ghost_id"].take();
        store(&tokens[1], &runs[4], variations(&course, &runs[3].inputs).next().unwrap());
        store(&tokens[2], &runs[5], fluttering(&runs[5].inputs));
        expected.insert((id.clone(), "Tweaker", format!("the run {}", source.as_str().unwrap())));
        expected.insert((id, "Drummer", "120 changes in 1 s".into()));
    }
    store(&tokens[3], &runs("first-hop", 1)[0], nudged("first-hop", Medal::Gold));
    expected.insert(("first-hop".into(), "Fan", "the shipped ghost Gold".into()));
    execute(&database.url, "UPDATE runs SET sent_at = 4000000000");

    let flags = database.admin(&["flags", "--json"]).json();
    assert_eq!(flags.as_array().unwrap().len(), expected.len(), "{flags}");
    for (level, name, reason) in expected {
        let flag = flags
            .as_array()
            .unwrap()
            .iter()
            .find(|flag| flag["level"] == json!(level) && flag["name"] == name);
        assert!(flag.unwrap()["reasons"].to_string().contains(&reason), "{flag:?}");
    }
    execute(&database.url, "UPDATE runs SET sent_at = 0");
    assert_eq!(database.admin(&["flags"]).stdout.matches("before its day had begun").count(), 3);
}

/// Sends each run as another player from the run before, and gives how many there were.
fn send_all(server: &Api, level: &str, runs: Vec<Inputs>) -> usize {
    let tokens = Vec::from_iter((0..200).map(|index| server.join(&format!("{level:.12} {index}x"))));
    let sent: Vec<_> = runs.into_iter().zip(tokens.iter().cycle()).collect();
    thread::scope(|scope| {
        for part in sent.chunks(sent.len().div_ceil(16)) {
            scope.spawn(move || {
                part.iter()
                    .for_each(|(run, token)| drop(server.submit(token, &Ghost::new(level, run.clone())).ok()))
            });
        }
    });
    sent.len()
}

#[test]
fn ten_thousand_modelled_runs_are_all_accepted() {
    let (server, mut accepted) = (Database::sqlite().serve(), 0);
    for (level, each) in [
        ("first-hop", 2000),
        ("soft-feet", 600),
        ("slingshot", 400),
        ("rubble", 300),
        ("grand-tour", 150),
        ("last-light", 150),
    ] {
        let (course, mut runs) = (&stage(level).course, Vec::new());
        for (seed, skill) in (100..).zip([Skill::BEGINNER, Skill::PRACTISED, Skill::EXPERT]) {
            let tries = skill.tries(course, &Route::safe(course), seed, each);
            runs.extend(tries.into_iter().filter(|run| run.time().is_some()).map(|run| run.inputs));
        }
        accepted += send_all(&server, level, runs);
    }
    assert!(accepted >= 10_000, "{accepted}");
}

/// They make five decisions each, at much the same moments, and the upright key presses all the rest.
#[test]
fn players_who_lean_on_the_upright_key_are_not_taken_for_copies() {
    let (course, mut rng) = (&stage("first-hop").course, rand_pcg::Pcg64Mcg::seed_from_u64(1));
    let mut decided = HashSet::new();
    let tries = std::iter::repeat_with(|| {
        // A frame is two ticks.
        let [turn, straight, flip, burn, coast] =
            [(24, 3), (50, 4), (556, 8), (720, 10), (830, 12)].map(|(tick, frames): (i32, i32)| {
                (tick + 2 * rng.random_range(-frames..=frames)).cast_unsigned()
            });
        let (mut state, mut hand, mut inputs) =
            (State::new(course), assist::Hand::default(), Inputs::default());
        while state.end.is_none() && state.tick < 1800 {
            let jet = if state.tick < flip || (burn..coast).contains(&state.tick) {
                Buttons::THRUST
            } else {
                Buttons::NONE
            };
            let aim = assist::upright_aim(course, &state).filter(|_| state.tick >= flip);
            let buttons = jet
                | if (turn..straight).contains(&state.tick) {
                    Buttons::RIGHT
                } else {
                    hand.steer(&state, aim)
                };
            sim::step(course, &mut state, buttons, &mut Vec::new());
            inputs.push(1, buttons);
        }
        // Two who agree to the tick until the last decision have flown much the same flight.
        state.finish_time().filter(|_| decided.insert([turn, straight, flip, burn])).map(|_| inputs)
    });
    let runs = tries.take(20_000).flatten().take(1000).collect();
    assert_eq!(send_all(&Database::sqlite().serve(), "first-hop", runs), 1000);
}
