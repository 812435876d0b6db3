//! The real binary, run with no display and from an empty folder.

use std::fs;

use serde_json::{Value, json};
use sim::Medal;

use crate::{
    player::{Player, shipped, shipped_path, stage},
    shell::{Shell, finish},
};

/// Gravity a little stronger than thrust: holding thrust lands, and anything less crashes.
pub fn descent() -> Value {
    json!({
        "format": 1, "name": "Descent", "goal": "below", "start": { "at": [0, 1022], "angle": 90 },
        "planets": [{ "id": "below", "at": [0, 0], "radius": 1000, "gravity": 44, "well": 3000 }],
    })
}

#[test]
fn verify_reports_a_shipped_ghost() {
    let ghost = shipped("first-hop", Medal::Gold);
    let ran =
        Shell::new().run(&["verify", shipped_path("first-hop", Medal::Gold).to_str().unwrap(), "--json"]);
    let report = ran.json();
    assert_eq!(
        (ran.status, &report["outcome"], &report["time_ms"]),
        (0, &json!("finished"), &json!(ghost.time_ms))
    );
    assert_eq!(
        (&report["state_hash"], &report["ticks"]),
        (&json!(ghost.state_hash), &json!(ghost.inputs.ticks()))
    );
    assert_eq!(report["position"].as_array().unwrap().len(), 2);
}

#[test]
fn verify_prints_its_report_and_fails_unless_the_run_finishes_as_claimed() {
    let shell = Shell::new();
    shell.write("descent.json", descent());
    let cases = [
        (json!({ "inputs": "10T" }), "unfinished", "run.json: inputs: they end at 0:00.083"),
        (json!({ "inputs": "900-" }), "crashed", "run.json: inputs: the run crashes at"),
        (json!({ "inputs": "900T", "time_ms": 5 }), "finished", "run.json: time_ms: it claims 5"),
        (
            json!({ "inputs": "900T", "level_hash": "ab" }),
            "finished",
            "this ghost is for the level \"descent\"",
        ),
    ];
    for (mut ghost, outcome, message) in cases {
        (ghost["format"], ghost["level"]) = (json!(1), json!("descent"));
        shell.write("run.json", ghost);
        let ran = shell.run(&["verify", "run.json", "--level", "descent.json", "--json"]);
        ran.assert_refused(message);
        assert_eq!(ran.json()["outcome"], outcome);
    }
    shell.run(&["verify", "run.json"]).assert_refused("run.json: level: \"descent\" is not in the campaign");
}

#[test]
fn a_best_on_a_level_file_verifies_after_the_file_is_gone() {
    let shell = Shell::new();
    let level = shell.write("first-hop.json", descent());
    let mut player = Player::on(&level);
    player.fly(&"900T".parse().unwrap());
    fs::remove_file(level).unwrap();
    let (run, folder) = (player.saved_runs().remove(0), player.folder.path());
    let ran = shell.run(&["verify", run.to_str().unwrap(), "--data-dir", folder.to_str().unwrap()]);
    assert!(ran.status == 0 && ran.stdout.starts_with("Descent: finished in"), "{}", ran.stderr);
}

#[test]
fn level_list_and_check_describe_the_campaign() {
    let shell = Shell::new();
    let first = &shell.run(&["level", "list", "--json"]).json()[0];
    assert_eq!([&first["id"], &first["name"], &first["sector"]], ["first-hop", "First Hop", "cradle"]);
    for medal in Medal::ALL {
        assert_eq!(first["medals"][medal.id()], json!(shipped("first-hop", medal).time_ms));
    }
    let hash = &shell.run(&["--json", "level", "check", "first-hop"]).json()["hash"];
    assert_eq!(*hash, json!(shipped("first-hop", Medal::Ace).level_hash));
}

#[test]
fn errors_name_the_file_the_place_and_the_cause() {
    let shell = Shell::new();
    shell.write("typo.json", descent().to_string().replace("gravity", "gravty"));
    for arguments in [
        &["level", "check", "typo.json"][..],
        &["--level", "typo.json"],
        &["bench", "sim", "--level", "typo.json"],
    ] {
        shell
            .run(arguments)
            .assert_refused("typo.json: line 1, column 75, planets[0].gravty: unknown field `gravty`");
    }
    shell
        .run(&["level", "check", "frist-hop"])
        .assert_refused("frist-hop: there is no such file, and no level has that id");
    let missing = shell.run(&["verify", "missing.json", "--json"]);
    missing.assert_refused("missing.json: ");
    assert!(missing.json()["error"].as_str().unwrap().starts_with("missing.json: "));
    fs::File::create(shell.0.path().join("huge.json")).unwrap().set_len(200 << 20).unwrap();
    shell
        .run(&["verify", "huge.json"])
        .assert_refused("huge.json: the whole file: it is over the limit of 1 MB");
}

#[test]
fn errors_stay_short_whatever_they_quote() {
    let (shell, long) = (Shell::new(), "é".repeat(200_000));
    for (field, value, cause) in [
        (long.as_str(), json!(1), "expected one of `format`"),
        ("planets", json!(long), "expected a sequence"),
        ("goal", json!(long), "goal: "),
    ] {
        let mut level = descent();
        level[field] = value;
        shell.write("long.json", level);
        let ran = shell.run(&["level", "check", "long.json"]);
        ran.assert_refused(cause);
        assert!(ran.stderr.len() < 1000, "{} bytes", ran.stderr.len());
    }
    shell.write("ghost.json", json!({ "format": 1, "level": long, "inputs": "1T" }));
    let ran = shell.run(&["verify", "ghost.json"]);
    ran.assert_refused("is not in the campaign");
    assert!(ran.stderr.len() < 1000);
    shell.write("list.json", json!([descent()]));
    shell.run(&["level", "check", "list.json"]).assert_refused("must be an object");
}

#[test]
fn level_solve_writes_four_ghosts_that_verify_and_level_map_draws_them() {
    let shell = Shell::new();
    let mut level: Value = serde_json::from_slice(&stage("first-hop").source).unwrap();
    level["name"] = json!("<b>Hop & Skip</b>");
    shell.write("hop.json", level);
    let solved = shell.run(&["level", "solve", "hop.json", "--out", "new/ghosts", "--json"]);
    assert_eq!((solved.status, solved.stderr.as_str()), (0, ""));
    for medal in Medal::ALL {
        let ran = shell.run(&[
            "verify",
            &format!("new/ghosts/{}.json", medal.id()),
            "--level",
            "hop.json",
            "--json",
        ]);
        assert_eq!((ran.status, &ran.json()["time_ms"]), (0, &solved.json()["medals"][medal.id()]));
        // The shipped ghosts are what the autopilot flies today.
        assert_eq!(ran.json()["state_hash"], json!(shipped("first-hop", medal).state_hash));
    }

    for arguments in [&["hop.json", "--ghosts", "new/ghosts"][..], &["hop.json"], &["first-hop"]] {
        assert_eq!(shell.run(&[&["level", "map", "--out", "map.svg"], arguments].concat()).status, 0);
        let map = fs::read_to_string(shell.0.path().join("map.svg")).unwrap();
        assert!(map.starts_with("<svg") && map.matches("<polyline").count() == 4 && !map.contains("<b>"));
        assert_eq!(map.contains("&lt;b&gt;Hop &amp; Skip"), arguments[0] == "hop.json");
    }
    shell
        .run(&["level", "map", "slingshot", "--out", "map.svg", "--ghosts", "new/ghosts"])
        .assert_refused("bronze.json: level_hash");
}

#[test]
fn level_solve_says_how_far_it_got_and_writes_nothing() {
    let (shell, mut level) = (Shell::new(), descent());
    level["planets"][0]["gravity"] = json!(400);
    shell.write("doom.json", level);
    let ran = shell.run(&["level", "solve", "doom.json", "--out", "out", "--json"]);
    ran.assert_refused("doom.json: the autopilot found no finish; its best try got to");
    assert_eq!(
        (&ran.json()["medals"], fs::read_dir(shell.0.path().join("out")).unwrap().count()),
        (&Value::Null, 0)
    );
    assert_eq!(shell.run(&["level", "map", "doom.json", "--out", "map.svg", "--json"]).json()["lines"], 0);
}

#[test]
fn wrong_usage_exits_2() {
    for arguments in [
        &["fly"][..],
        &["verify"],
        &["level"],
        &["bench", "frames", "--ghosts", "many"],
        &["--level", "x", "level", "list"],
    ] {
        assert_eq!(Shell::new().run(arguments).status, 2, "{arguments:?}");
    }
}

#[test]
fn bench_sim_reports_the_cost_of_a_tick() {
    assert!(Shell::new().run(&["bench", "sim", "--json"]).json()["ns_per_tick"].as_f64().unwrap() > 0.0);
}

#[test]
#[cfg(target_os = "linux")]
fn with_no_display_the_game_says_so() {
    let shell = Shell::new();
    shell.run(&[]).assert_refused("there is no display");
    shell.run(&["bench", "frames"]).assert_refused("there is no display");
    finish(shell.command(&[]).env("DISPLAY", "not a display")).assert_refused("can't open a window");
}
