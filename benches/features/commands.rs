//! Each command from start to exit, on small and large inputs and on ones past a limit. It needs GNU time.

use std::{fs, process::Command, time::Instant};

use serde_json::json;
use sim::{Ghost, Medal};

use crate::{
    inputs, median, milliseconds,
    player::{shipped, shipped_path},
    shell::{Shell, finish},
};

pub fn run() {
    let (shell, crowded) = (Shell::new(), inputs::crowded_level());
    fs::copy(shipped_path("slingshot", Medal::Gold), shell.0.path().join("short.json")).unwrap();
    shell.write("crowded.json", crowded.level.to_json());
    shell.write("long.json", inputs::long_run("crowded", &crowded).to_json());
    fs::File::create(shell.0.path().join("4-gigabytes.json")).unwrap().set_len(4 << 30).unwrap();
    let mut level = json!(crowded.level);
    level["coins"] = json!(vec![[0, 0]; 140_000]);
    shell.write("140000-objects.json", &level);
    shell.write("nested.json", format!(r#"{{"format":1,"coins":{}"#, "[".repeat(900_000)));
    shell.write("a-year-long.json", json!({ "format": 1, "level": "first-hop", "inputs": "4000000000T" }));
    shell.write(
        "700-megabytes.txt",
        Ghost { level: "x".repeat(700 << 20), ..shipped("first-hop", Medal::Gold) }.to_code(),
    );

    for (line, times) in [
        ("level list", 9),
        ("level check slingshot", 9),
        ("level check crowded.json", 9),
        ("verify short.json", 9),
        ("verify long.json --level crowded.json", 9),
        ("ghost code long.json", 9),
        ("level generate --seed 1 --out made.json", 9),
        ("level solve slingshot --out small", 1),
        ("level solve crowded.json --out large", 1),
        ("level map slingshot --out small.svg", 9),
        ("level map crowded.json --ghosts large --out large.svg", 9),
        ("level check 4-gigabytes.json", 3),
        ("level check 140000-objects.json", 3),
        ("level check nested.json", 3),
        ("verify a-year-long.json", 3),
        ("verify 700-megabytes.txt", 3),
    ] {
        let mut command = Command::new("time");
        command
            .args(["-f", "%M", env!("CARGO_BIN_EXE_race-in-space")])
            .args(line.split(' '))
            .current_dir(shell.0.path());
        let runs = Vec::from_iter((0..times).map(|_| (Instant::now(), finish(&mut command), Instant::now())));
        let (wall, ran) = (
            median(runs.iter().map(|(began, _, ended)| milliseconds(*ended - *began)).collect()),
            &runs[0].1,
        );
        let memory = ran.stderr.lines().last().unwrap().parse::<f64>().unwrap() / 1024.0;
        println!(
            "{line:<56} {wall:8.1} ms {memory:5.0} MiB {}",
            if ran.status == 0 { "" } else { "refused" }
        );
    }
}
