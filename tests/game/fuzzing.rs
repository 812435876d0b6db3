//! Sound inputs, damaged at random. Seeded, so a failure can be run again.

use std::{fs, path::Path};

use race_in_space::{content, editor::Draft};
use rand::{RngExt, SeedableRng, seq::IndexedRandom};
use rand_pcg::Pcg64Mcg;
use serde_json::{Value, json};
use sim::{Course, Medal};

use crate::{
    fixtures::FORMAT_1,
    hosted::{runs, runs_on},
    player::shipped,
    targets,
};

fn odd_values() -> Vec<Value> {
    let numbers = json!([
        0,
        -0.0,
        -1,
        0.5,
        1e-300,
        1e5,
        -1e5,
        1e308,
        65_536,
        i32::MAX,
        i32::MIN,
        u32::MAX,
        i64::MIN,
        u64::MAX
    ]);
    let others =
        json!([null, true, [], {}, "", "\0", "é\u{202e}", "../x", "9".repeat(400), [0, 0], "72000T", "0T"]);
    [numbers, others].iter().flat_map(|values| values.as_array().unwrap().clone()).collect()
}

/// Replaces one value, so that the rest is still read.
fn swap_a_value(value: &mut Value, rng: &mut Pcg64Mcg) {
    let mut children: Vec<_> = match value {
        Value::Array(items) => items.iter_mut().collect(),
        Value::Object(fields) => fields.values_mut().collect(),
        _ => Vec::new(),
    };
    match children.len() {
        count @ 1.. if rng.random_ratio(19, 20) => {
            swap_a_value(children.swap_remove(rng.random_range(0..count)), rng)
        }
        _ => *value = odd_values().choose(rng).unwrap().clone(),
    }
}

fn damage(sound: &[u8], rng: &mut Pcg64Mcg) -> Vec<u8> {
    let start = sound.iter().position(|&byte| byte == b'{').unwrap_or(0);
    if let Some(mut value) =
        serde_json::from_slice::<Value>(&sound[start..]).ok().filter(|_| rng.random_ratio(3, 4))
    {
        swap_a_value(&mut value, rng);
        return [&sound[..start], value.to_string().as_bytes()].concat();
    }
    let (mut bytes, at) = (sound.to_vec(), rng.random_range(0..sound.len()));
    let scraps: [&[u8]; 8] =
        [b"", b"%00", b"%FF", b"99999999999999999999", b"-", b"\xFF\xFE", b"/", &[rng.random()]];
    let end = if rng.random_ratio(1, 8) { bytes.len() } else { bytes.len().min(at + rng.random_range(0..3)) };
    bytes.splice(at..end, scraps.choose(rng).unwrap().iter().copied());
    bytes
}

/// With `RACE_IN_SPACE_CORPUS` set, the sound inputs are also written there, for libFuzzer to start from.
fn fuzz(name: &str, target: fn(&[u8]), sound: Vec<Vec<u8>>, tries: u64) {
    if let Some(corpus) = std::env::var_os("RACE_IN_SPACE_CORPUS").map(|corpus| Path::new(&corpus).join(name))
    {
        fs::create_dir_all(&corpus).unwrap();
        sound
            .iter()
            .enumerate()
            .for_each(|(number, bytes)| fs::write(corpus.join(number.to_string()), bytes).unwrap());
    }
    for seed in 0..tries {
        let rng = &mut Pcg64Mcg::seed_from_u64(seed);
        let bytes = damage(sound.choose(rng).unwrap(), rng);
        assert!(
            std::panic::catch_unwind(|| target(&bytes)).is_ok(),
            "seed {seed}: {:.600}",
            String::from_utf8_lossy(&bytes)
        );
    }
}

#[test]
fn no_level_file_breaks_the_game() {
    fuzz(
        "level",
        targets::level,
        content::campaign().stages().map(|stage| stage.source.to_vec()).collect(),
        8000,
    );
}

#[test]
fn no_ghost_file_or_code_breaks_the_game() {
    let ghosts = Medal::ALL.map(|medal| shipped("first-hop", medal));
    fuzz("ghost", targets::ghost, ghosts.iter().map(|ghost| ghost.to_json().into()).collect(), 4000);
    fuzz("code", targets::code, ghosts.iter().map(|ghost| ghost.to_code().into()).collect(), 4000);
}

#[test]
fn no_save_breaks_the_game() {
    let saves = (0..)
        .zip(targets::SAVES)
        .map(|(which, name)| [vec![which], fs::read(Path::new(FORMAT_1).join(name)).unwrap()].concat());
    fuzz("save", targets::save, saves.collect(), 500);
}

#[test]
fn no_request_breaks_the_server() {
    let level = Course::new(Draft::blank().level()).unwrap();
    let writes = [
        ("POST players", json!({ "name": "Nova", "token": "0000-0000-0000-0000-0000-0001" })),
        ("PATCH players/me", json!({ "name": "Rex" })),
        ("POST runs", json!(runs("first-hop", 1)[0])),
        ("POST levels", json!({ "level": level.level, "ghost": runs_on("own", &level, 1)[0] })),
        ("POST store/purchases", json!({ "product": "pouch" })),
        ("POST store/gifts", json!({ "code": "AAAA-AAAA-AAAA-AAAA" })),
        ("POST store/purchases/AAAA-AAAA-AAAA-AAAA/cancel", json!({})),
        ("POST store/webhook", json!({})),
    ];
    let reads = [
        "levels/first-hop/leaderboard?limit=5&offset=1&around=3",
        "levels/first-hop/ghosts?limit=5&offset=0",
        "leaderboard?limit=5&offset=1&around=3",
        "levels?order=popular&search=new&limit=5&offset=0",
        "levels/daily-2027-01-02",
        "ghosts/ABCD2345",
        "store/purchases",
        "../../levels/first-hop?page=2",
        "../../levels/ABCD2345/map.svg",
    ];
    let requests = writes
        .iter()
        .map(|(line, body)| format!("{line}\n{body}"))
        .chain(reads.map(|path| format!("GET {path}")));
    fuzz("request", targets::request, requests.map(String::into_bytes).collect(), 6000);
}
