//! The server, through HTTP and `admin`.

use std::{
    io::{Read, Write},
    net::TcpStream,
    rc::Rc,
    sync::mpsc,
    thread,
};

use reqwest::Method;
use serde_json::{Value, json};
use sim::{Buttons, Ghost, Inputs, Medal, Mode};

use crate::{
    hosted::{Database, execute, on_both_databases, runs},
    player::{eventually, shipped, stage},
    shell::Shell,
};

on_both_databases!(
    a_player_has_one_row_and_every_run_keeps_its_id,
    pages_the_rows_around_a_player_and_the_overall_ranking,
    a_run_that_is_not_what_it_claims_is_refused,
    a_copy_is_refused_however_it_is_disguised,
    a_run_of_a_few_presses_may_be_shared_and_the_first_sent_ranks_first,
    a_player_is_a_token_and_names_are_unique,
    two_servers_on_one_database_agree_at_once,
    killing_the_server_under_load_loses_no_acknowledged_run,
    admin_removes_runs_and_names_and_bans_players,
    a_backup_taken_while_running_restores_whole,
    records_belong_to_a_levels_hash,
    a_newer_database_is_left_alone,
);

fn bare(inputs: Inputs) -> Ghost {
    Ghost::new("first-hop", inputs)
}

/// With left and right held together on every twelfth tick that has neither.
fn padded(inputs: &Inputs) -> Inputs {
    let pad = |(tick, held): (usize, Buttons)| {
        if tick % 12 == 0 && held.turn() == 0.0 { held | Buttons::LEFT | Buttons::RIGHT } else { held }
    };
    inputs.each_tick().enumerate().map(pad).collect()
}

fn a_player_has_one_row_and_every_run_keeps_its_id(database: Rc<Database>) {
    let (server, runs) = (database.serve(), runs("first-hop", 4));
    let (nova, rex) = (server.join("Nova"), server.join("Rex"));
    server.submit(&rex, &runs[1]).ok();
    let first = server.submit(&nova, &bare(runs[2].inputs.clone())).ok();
    assert_eq!(
        (&first["time_ms"], &first["rank"], &first["best"]),
        (&json!(runs[2].time_ms), &json!(2), &json!(true))
    );
    assert_eq!(server.submit(&nova, &runs[2]).ok(), first, "sending a run twice gives one run");

    let slower = server.submit(&nova, &runs[3]).ok();
    assert_eq!(
        (&slower["time_ms"], &slower["rank"], &slower["best"]),
        (&json!(runs[3].time_ms), &json!(2), &json!(false))
    );
    assert_eq!(server.submit(&nova, &runs[0]).ok()["rank"], 1);
    assert_eq!(server.names(""), ["Nova", "Rex"]);

    for (receipt, run) in [(&first, &runs[2]), (&slower, &runs[3])] {
        let typed = json!(receipt["ghost_id"].as_str().unwrap().to_lowercase());
        let ghost = Ghost::parse(server.ghost(&typed).ok().to_string().as_bytes()).unwrap();
        assert_eq!(ghost.pilot.as_deref(), Some("Nova"));
        assert_eq!(Some(sim::verify(&stage("first-hop").course, &ghost).end.hash()), run.state_hash);
    }
}

fn pages_the_rows_around_a_player_and_the_overall_ranking(database: Rc<Database>) {
    let (server, names) = (
        database.serve(),
        Vec::from_iter((b'A'..=b'N').map(|letter| format!("Pilot {0}{0}", char::from(letter)))),
    );
    let tokens: Vec<_> = names.iter().map(|name| server.join(name)).collect();
    tokens
        .iter()
        .zip(runs("first-hop", 14))
        .rev()
        .for_each(|(token, run)| drop(server.submit(token, &run).ok()));
    let around = |player: usize| {
        format!("limit=5&around={}", server.call(Method::GET, "players/me", &tokens[player], "").ok()["id"])
    };
    assert_eq!(server.names(""), names[..10]);
    assert_eq!(server.names("limit=3&offset=12"), names[12..]);
    assert_eq!(server.names("limit=18446744073709551615&offset=1"), names[1..]);
    assert!(server.names("offset=18446744073709551615").is_empty());
    assert_eq!(server.names(&around(7)), names[5..10]);
    assert_eq!(server.names(&around(0)), names[..5]);
    assert_eq!(server.names(&around(13)), names[9..]);

    server.submit(&tokens[9], &runs("soft-feet", 1)[0]).ok();
    let overall = server.get("leaderboard?limit=2").ok();
    let [first, second] = [0, 1].map(|row| &overall["entries"][row]);
    assert_eq!(
        (&overall["total"], &first["name"], &first["levels"], &second["name"]),
        (&json!(14), &json!(names[9]), &json!(2), &json!(names[0]))
    );
}

fn a_run_that_is_not_what_it_claims_is_refused(database: Rc<Database>) {
    let (server, run) = (database.serve(), runs("first-hop", 1).remove(0));
    let token = server.join("Nova");
    let changed = |change: fn(&mut Ghost)| {
        let mut ghost = run.clone();
        change(&mut ghost);
        server.submit(&token, &ghost)
    };
    changed(|ghost| ghost.time_ms = Some(sim::Millis(1000))).assert_refused(422, "false_claim");
    changed(|ghost| ghost.inputs = ghost.inputs.first(300)).assert_refused(422, "unfinished");
    changed(|ghost| ghost.inputs = "72000T".parse().unwrap()).assert_refused(422, "unfinished");
    changed(|ghost| ghost.level_hash = Some("0".repeat(64))).assert_refused(422, "wrong_level");
    changed(|ghost| ghost.rules = Some(99)).assert_refused(422, "wrong_rules");
    changed(|ghost| ghost.level = "nowhere".into()).assert_refused(404, "unknown_level");
    for mode in [Mode::Assisted, Mode::Practice, Mode::Bot] {
        server.submit(&token, &Ghost { mode: Some(mode), ..run.clone() }).assert_refused(422, "unranked");
    }
    assert!(server.names("").is_empty());
}

fn a_copy_is_refused_however_it_is_disguised(database: Rc<Database>) {
    let (server, run) = (database.serve(), runs("first-hop", 1).remove(0));
    let (nova, thief) = (server.join("Nova"), server.join("Thief"));
    server.submit(&nova, &run).ok();
    for inputs in [&run.inputs, &shipped("first-hop", Medal::Ace).inputs, &stage("first-hop").bots[0].inputs]
    {
        let text = |before: &str, after: &str| format!("{before} {inputs} {after}").parse().unwrap();
        for copy in [inputs.clone(), padded(inputs), text("", "50TL 9V"), text("3V 2-", "")] {
            let ghost = Ghost { pilot: Some("Thief".into()), ..bare(copy) };
            server.submit(&thief, &ghost).assert_refused(409, "copied_run");
        }
    }
    assert_eq!(server.names(""), ["Nova"]);
}

fn a_run_of_a_few_presses_may_be_shared_and_the_first_sent_ranks_first(database: Rc<Database>) {
    // Run round to face the goal, leap, and let the reverse jet and drag do the rest.
    let tries =
        (1..60).flat_map(|turn| (30..500).step_by(5).map(move |burn| format!("30T {turn}TR {burn}T 3000-")));
    let simple = tries.flat_map(|start| {
        (100..140).step_by(8).map(move |flip| start.replace("3000-", &format!("{flip}L 400T 2000-")))
    });
    let course = &stage("first-hop").course;
    let run = simple
        .map(|text| bare(text.parse().unwrap()))
        .find(|ghost| sim::verify(course, ghost).time.is_ok())
        .unwrap();
    let server = database.serve();
    let (zed, abe) = (server.join("Zed"), server.join("Abe"));
    // Padding it first mustn't keep it from others.
    assert_eq!(server.submit(&abe, &bare(padded(&run.inputs))).ok()["rank"], 1);
    assert_eq!(server.submit(&zed, &run).ok()["rank"], 2);
}

fn a_player_is_a_token_and_names_are_unique(database: Rc<Database>) {
    let (server, runs) = (database.serve(), runs("first-hop", 2));
    let (nova, rex) = (server.join(" Nova "), server.join("Рекс'; DROP TABLE runs"));
    let id = server.submit(&nova, &runs[0]).ok()["ghost_id"].take();
    server.submit(&rex, &runs[1]).ok();
    let rename =
        |token: &str, name: &str| server.call(Method::PATCH, "players/me", token, json!({ "name": name }));
    server.call(Method::POST, "players", "", json!({ "name": "NOVA" })).assert_refused(409, "name_taken");
    rename(&rex, "nova").assert_refused(409, "name_taken");
    rename(&rex, "a\u{202e}b").assert_refused(400, "bad_name");
    assert_eq!(rename(&nova, "NOVA").ok()["name"], "NOVA");
    rename(&nova, "Νέα").ok();
    rename(&rex, "Nova").ok();
    assert_eq!(server.names(""), ["Νέα", "Nova"], "a name takes no records with it");
    assert_eq!(server.ghost(&id).ok()["pilot"], "Νέα");

    let again = server.call(Method::POST, "players", "", json!({ "name": "Other", "token": nova })).ok();
    assert_eq!(again["name"], "Νέα", "joining twice with a token gives one player");
    assert_eq!(execute(&database.url, "SELECT id FROM players WHERE length(token_hash) = 64"), 2);
    for token in ["", "nonsense", &protocol::Token::random().to_string()] {
        server.submit(token, &runs[0]).assert_refused(401, "unauthorized");
    }
}

fn two_servers_on_one_database_agree_at_once(database: Rc<Database>) {
    let (servers, runs) = ([database.serve(), database.serve()], runs("first-hop", 12));
    let tokens = [servers[1].join("Nova"), servers[0].join("Rex")];
    for (index, run) in runs.iter().rev().enumerate() {
        let racing = |send: &(dyn Fn(usize) -> u16 + Sync)| {
            let mut statuses = thread::scope(|scope| {
                [0, 1].map(|side| scope.spawn(move || send(side))).map(|thread| thread.join().unwrap())
            });
            statuses.sort();
            statuses
        };
        let apis = [&servers[0].api, &servers[1].api];
        assert_eq!(
            racing(&|side| apis[side].submit(&tokens[side], run).status),
            [200, 409],
            "one of them is the copy"
        );
        let name = json!({ "name": format!("Twin {}", char::from(b'a' + index as u8)) });
        assert_eq!(racing(&|side| apis[side].call(Method::POST, "players", "", &name).status), [200, 409]);
        let boards = apis.map(|api| api.get("levels/first-hop/leaderboard").ok());
        assert_eq!((&boards[0], &boards[0]["entries"][0]["time_ms"]), (&boards[1], &json!(run.time_ms)));
    }
}

fn killing_the_server_under_load_loses_no_acknowledged_run(database: Rc<Database>) {
    let (runs, mut acknowledged) = (runs("first-hop", 480), Vec::new());
    for (round, runs) in runs.chunks(160).enumerate() {
        let (server, (acknowledge, receipts)) = (database.serve(), mpsc::channel());
        let pilots = runs.chunks(10).enumerate().map(|(pilot, runs)| {
            (server.join(&format!("P{round} {pilot}x")), runs, server.api.clone(), acknowledge.clone())
        });
        let pilots: Vec<_> = pilots.collect();
        drop(acknowledge);
        thread::scope(|scope| {
            for (token, runs, api, acknowledge) in pilots {
                let send = move |run: &Ghost| api.try_call(Method::POST, "runs", &token, run.to_json()).ok();
                scope.spawn(move || {
                    runs.iter().rev().map_while(send).for_each(|reply| acknowledge.send(reply.ok()).unwrap())
                });
            }
            acknowledged.extend(receipts.iter().take(20 + 30 * round));
            drop(server);
            acknowledged.extend(receipts);
        });
    }
    let server = database.serve();
    assert!(acknowledged.len() >= 150);
    acknowledged.iter().for_each(|receipt| {
        assert_eq!(server.ghost(&receipt["ghost_id"]).ok()["time_ms"], receipt["time_ms"])
    });
    let board = server.get("levels/first-hop/leaderboard?limit=100").ok();
    for receipt in &acknowledged {
        let pilot = server.ghost(&receipt["ghost_id"]).ok()["pilot"].take();
        let row = board["entries"].as_array().unwrap().iter().find(|entry| entry["name"] == pilot).unwrap();
        assert!(row["time_ms"].as_u64() <= receipt["time_ms"].as_u64());
    }
}

fn admin_removes_runs_and_names_and_bans_players(database: Rc<Database>) {
    let (server, runs) = (database.serve(), runs("first-hop", 4));
    let (cheat, nova) = (server.join("Rude Name"), server.join("Nova"));
    let [best, other] = [0, 2].map(|run| server.submit(&cheat, &runs[run]).ok()["ghost_id"].take());
    server.submit(&nova, &runs[1]).ok();

    assert_eq!(database.admin(&["remove-run", best.as_str().unwrap()]).status, 0);
    assert_eq!(server.names(""), ["Nova", "Rude Name"], "the next best run takes its place");
    server.ghost(&best).assert_refused(404, "not_found");
    [&cheat, &nova]
        .iter()
        .for_each(|token| server.submit(token, &runs[0]).assert_refused(409, "removed_run"));

    let renamed = database.admin(&["remove-name", "rude name", "--json"]).json()["player"].take();
    let (name, id) = (renamed["name"].as_str().unwrap(), format!("#{}", renamed["id"]));
    assert_eq!(server.names(""), ["Nova", name]);
    server
        .call(Method::PATCH, "players/me", &cheat, json!({ "name": "RUDE NAME" }))
        .assert_refused(409, "name_taken");

    assert_eq!(database.admin(&["ban", &id]).status, 0);
    assert_eq!(
        (server.names(""), server.get("leaderboard").ok()["total"].take()),
        (vec!["Nova".to_string()], json!(1))
    );
    server.submit(&cheat, &runs[3]).assert_refused(403, "banned");
    server.ghost(&other).assert_refused(404, "not_found");
    assert_eq!(database.admin(&["unban", name]).status, 0);
    assert_eq!(database.serve().names(""), ["Nova", name]);

    assert_eq!(database.admin(&["remove-run", other.as_str().unwrap()]).status, 0);
    assert_eq!(server.names(""), ["Nova"]);
    database.admin(&["ban", "Nobody"]).assert_refused("no player \"Nobody\"");
    database.admin(&["remove-run", "ZZZZZZZZ"]).assert_refused("no run ZZZZZZZZ");
}

fn a_backup_taken_while_running_restores_whole(database: Rc<Database>) {
    let (server, runs) = (database.serve(), runs("first-hop", 80));
    let token = server.join("1234");
    let receipts: Vec<_> = runs[1..].iter().rev().map(|run| server.submit(&token, run).ok()).collect();
    let file = database.shell.0.path().join("what? 100%.db");
    let file = file.to_str().unwrap();
    assert_eq!(database.admin(&["backup", file]).status, 0);
    database.admin(&["backup", file]).assert_refused("never replaces");
    database.admin(&["restore", file]).assert_refused("has players");

    let other = database.another();
    assert_eq!(other.admin(&["restore", file]).status, 0);
    let restored = other.serve();
    assert_eq!(
        restored.get("levels/first-hop/leaderboard").ok(),
        server.get("levels/first-hop/leaderboard").ok()
    );
    receipts.iter().for_each(|receipt| {
        assert_eq!(restored.ghost(&receipt["ghost_id"]).ok(), server.ghost(&receipt["ghost_id"]).ok())
    });
    assert_eq!(restored.submit(&token, &runs[0]).ok()["best"], true);
}

fn records_belong_to_a_levels_hash(database: Rc<Database>) {
    let server = database.serve();
    let id = server.submit(&server.join("Nova"), &runs("first-hop", 1)[0]).ok()["ghost_id"].take();
    drop(server);
    execute(&database.url, "UPDATE boards SET level_hash = 'an earlier version' WHERE level = 'first-hop'");
    let server = database.serve();
    assert!(server.names("").is_empty());
    assert_eq!(server.ghost(&id).ok()["level_hash"], "an earlier version");
}

fn a_newer_database_is_left_alone(database: Rc<Database>) {
    drop(database.serve());
    execute(&database.url, "UPDATE _sqlx_migrations SET version = 9999 WHERE version = 1");
    database
        .shell
        .run(&["serve", "--listen", "127.0.0.1:0", "--database", &database.url])
        .assert_refused("newer version");
}

#[test]
#[ignore = "needs PostgreSQL"]
fn the_server_outlives_losing_its_connections() {
    let database = Database::postgres();
    let server = database.serve();
    let token = server.join("Nova");
    execute(
        &database.url,
        "SELECT pg_terminate_backend(pid, 5000)::text FROM pg_stat_activity WHERE datname = current_database() AND pid <> pg_backend_pid()",
    );
    assert!(server.names("").is_empty());
    server.submit(&token, &runs("first-hop", 1)[0]).ok();
}

#[test]
fn every_bad_request_gets_an_error_in_the_apis_form() {
    let server = Database::sqlite().serve();
    let token = server.join("Nova");
    server.call(Method::POST, "runs", &token, "{").assert_refused(400, "bad_request");
    server
        .call(Method::POST, "runs", &token, json!({ "format": 1, "level": "first-hop", "inputs": "72001T" }))
        .assert_refused(400, "bad_request");
    server
        .call(Method::POST, "runs", &token, " ".repeat(sim::MAX_FILE_BYTES + 1))
        .assert_refused(413, "too_large");
    server.call(Method::POST, "players", "", json!({ "name": 5 })).assert_refused(400, "bad_request");
    server.call(Method::DELETE, "runs", "", "").assert_refused(405, "method_not_allowed");
    server.get("levels/first-hop/leaderboard?limit=-1").assert_refused(400, "bad_request");
    server.get("levels/%FF/leaderboard").assert_refused(400, "bad_request");
    server.get("levels/nowhere/leaderboard").assert_refused(404, "unknown_level");
    ["ghosts/ZZZZZZZZ", "ghosts/..%2F..", "nothing"]
        .iter()
        .for_each(|path| server.get(path).assert_refused(404, "not_found"));
    assert_eq!(
        server.call(Method::POST, "players", "", "\u{feff}{\r\n\"name\": \"Notepad\"}").ok()["name"],
        "Notepad"
    );
}

#[test]
fn the_rate_limit_counts_each_address_and_trusts_only_a_declared_proxy() {
    for behind_proxy in [false, true] {
        let arguments = ["--listen", "127.0.0.1:0", "--rate-limit", "1", "--behind-proxy"];
        let server = Database::sqlite().serve_with(&arguments[..4 + usize::from(behind_proxy)]);
        let get = |path: &str, from: &str| {
            server.http.get(format!("{}/{path}", server.url)).header("X-Forwarded-For", from).send().unwrap()
        };
        assert_eq!(get("api/v1/leaderboard", "192.0.2.1").status(), 200);
        let refused = (0..100)
            .map(|_| get("api/v1/leaderboard", "192.0.2.9, 192.0.2.1"))
            .find(|reply| reply.status() == 429)
            .unwrap();
        assert!(refused.headers().contains_key("retry-after"));
        assert_eq!(refused.json::<Value>().unwrap()["error"]["code"], "rate_limited");
        let others = (2..100)
            .filter(|host| get("api/v1/leaderboard", &format!("192.0.2.{host}")).status() == 200)
            .count();
        assert_eq!(others == 98, behind_proxy);
        assert_eq!(get("healthz", "192.0.2.1").status(), 200);
    }
}

#[test]
fn pages_show_names_as_text_and_the_api_describes_itself() {
    let (server, run) = (Database::sqlite().serve(), runs("first-hop", 1).remove(0));
    server.submit(&server.join("<script>\"&</script>"), &run).ok();
    let get = |path: &str| server.http.get(format!("{}/{path}", server.url)).send().unwrap();
    for path in ["", "levels/first-hop", "levels/first-hop/map.svg"] {
        let page = get(path).error_for_status().unwrap().text().unwrap();
        assert!(
            page.contains("&lt;script&gt;")
                && !page.contains("<script")
                && page.contains(&run.time_ms.unwrap().to_string()),
            "{page}"
        );
        assert_eq!(page.matches("<polyline").count(), usize::from(path.ends_with("svg")));
    }
    let missing = get("levels/%3Cscript%3E");
    assert!(missing.status() == 404 && !missing.text().unwrap().contains("<script"));

    let api = server.get("openapi.json").ok();
    assert!(
        api["paths"]["/api/v1/players/me"]["patch"].is_object()
            && api["paths"]["/api/v1/runs"]["post"].is_object()
    );
    let whole = json!(Ghost { pilot: Some("Nova".into()), mode: Some(Mode::Bot), ..run });
    assert!(
        whole
            .as_object()
            .unwrap()
            .keys()
            .eq(api["components"]["schemas"]["GhostFile"]["properties"].as_object().unwrap().keys())
    );
}

#[test]
#[cfg(unix)]
fn a_request_under_way_is_answered_when_the_server_is_told_to_stop() {
    let mut server = Database::sqlite().serve();
    let (address, body) = (server.url.replace("http://", ""), json!({ "name": "Nova" }).to_string());
    let mut stream = TcpStream::connect(&address).unwrap();
    write!(
        stream,
        "POST /api/v1/players HTTP/1.1\r\nHost: x\r\nExpect: 100-continue\r\nContent-Length: {}\r\n\r\n",
        body.len()
    )
    .unwrap();
    stream.read_exact(&mut [0; "HTTP/1.1 100 Continue\r\n\r\n".len()]).unwrap();
    assert!(
        std::process::Command::new("sh")
            .args(["-c", &format!("kill {}", server.process.id())])
            .status()
            .unwrap()
            .success()
    );
    eventually(|| TcpStream::connect(&address).is_err());
    stream.write_all(body.as_bytes()).unwrap();
    assert!(std::io::read_to_string(stream).unwrap().starts_with("HTTP/1.1 200"));
    assert!(server.process.wait().unwrap().success());
}

#[test]
fn a_database_that_cannot_be_used_is_named_without_its_password() {
    let shell = Shell::new();
    let serve = |url: &str| {
        shell.run(&["serve", "--listen", "127.0.0.1:0", "--database-wait", "0", "--database", url])
    };
    shell.write("notes.txt", "Not a database. ".repeat(100));
    serve("sqlite://notes.txt").assert_refused("notes.txt");
    serve("sqlite::memory:").assert_refused("would lose every run");
    shell.run(&["admin", "flags", "--database", "sqlite://typo.db"]).assert_refused("no such database");
    let nowhere = format!("postgres://me:hunter2@localhost/scores?host={}", shell.0.path().display());
    for url in ["mysql://me:hunter2@localhost/scores", &nowhere] {
        let ran = serve(url);
        assert!(ran.status == 1 && !ran.stderr.contains("hunter2"), "{}", ran.stderr);
    }
}
