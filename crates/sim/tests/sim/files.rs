//! Level and ghost files: what they accept, how they refuse, and the level hash.

use race_in_space_sim::{Course, Ghost, Inputs, Millis, Refusal, verify};
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64Mcg;
use serde_json::json;
use sha2::{Digest, Sha256};

use crate::{course, fly, level, planet};

const LEVEL: &str = r#"{
  "format": 1,
  "name": "First Hop",
  "planets": [
    { "id": "home", "at": [0, 0], "radius": 24, "gravity": 16, "well": 77 },
    { "id": "luna", "at": [60, 260], "radius": 30, "gravity": 16, "well": 96 }
  ],
  "start": { "planet": "home", "angle": 90 },
  "gates": [{ "at": [30, 130], "radius": 14 }],
  "goal": "luna"
}"#;

fn hash(text: impl AsRef<[u8]>) -> String {
    Course::parse(text.as_ref()).unwrap().hash.to_string()
}

fn edited(from: &str, to: &str) -> String {
    assert!(LEVEL.contains(from), "{from}");
    LEVEL.replace(from, to)
}

#[test]
fn the_hash_is_of_the_documented_bytes() {
    let records: [(&str, &[f64]); 5] = [
        ("planet", &[0.0, 0.0, 24.0, 16.0, 77.0]),
        ("planet", &[60.0, 260.0, 30.0, 16.0, 96.0]),
        ("start-on", &[0.0, 90.0]),
        ("goal", &[1.0]),
        ("gate", &[30.0, 130.0, 14.0]),
    ];
    let bytes = records.iter().flat_map(|(name, numbers)| {
        name.bytes().chain([0]).chain(numbers.iter().flat_map(|n| n.to_le_bytes()))
    });
    assert_eq!(hash(LEVEL), hex::encode(Sha256::digest(bytes.collect::<Vec<_>>())));
}

#[test]
fn the_hash_ignores_what_cannot_affect_a_run() {
    let reordered = serde_json::from_str::<serde_json::Value>(LEVEL).unwrap().to_string();
    let same = [
        reordered,
        edited("First Hop", "Ünnamed"),
        edited("luna", "moon"),
        edited("24,", "24.0,"),
        edited("\"format\": 1", "\"format\": 1.0"),
        edited("[0, 0]", "[-0.0, 0e3]"),
        edited("90", "-270"),
        edited("77 }", "77, \"look\": \"ice\", \"beacon\": false }"),
        edited("\"goal\"", "\"coins\": [], \"lessons\": [\"fly\"], \"goal\""),
        edited("\n", "\r\n"),
        format!("\u{feff}{LEVEL}\n\n"),
    ];
    for text in same {
        assert_eq!(hash(&text), hash(LEVEL), "{text}");
    }
    for order in [u16::to_le_bytes, u16::to_be_bytes] {
        assert_eq!(
            hash(format!("\u{feff}{LEVEL}").encode_utf16().flat_map(order).collect::<Vec<_>>()),
            hash(LEVEL)
        );
    }
}

#[test]
fn the_hash_covers_all_that_can() {
    let edits = [
        ("24,", "24.001,"),
        ("77", "78"),
        ("90", "91"),
        ("130", "131"),
        ("14", "15"),
        ("96 }", "96, \"beacon\": true }"),
        ("\"goal\": \"luna\"", "\"goal\": \"home\""),
    ];
    for (from, to) in edits {
        assert_ne!(hash(edited(from, to)), hash(LEVEL), "{to}");
    }
}

#[test]
fn a_broken_level_gets_its_place_and_cause() {
    let cases = [
        (
            "\"radius\": 30",
            "\"raduis\": 30",
            "line 6, column 45, planets[1].raduis: unknown field `raduis`, expected one of",
        ),
        (", \"well\": 96", "", "line 6, column 66, planets[1]: missing field `well`"),
        ("\"radius\": 30", "\"radius\": \"30\"", "planets[1].radius: invalid type: string \"30\""),
        ("\"radius\": 30", "\"radius\": -30", "planets[1].radius: -30.0 is not between 0.5 and 100000"),
        ("[60, 260]", "[60, 260, 1]", "planets[1].at: a point is two numbers, [x, y], not 3"),
        ("[60, 260]", "[60, 100001]", "planets[1].at: [60.0, 100001.0] is beyond the limit of ±100 km"),
        ("[60, 260]", "[60, 1e999]", "line 6, column 36: not valid JSON: number out of range"),
        ("96", "29", "planets[1].well: 29 is less than the radius, 30"),
        ("\"id\": \"luna\"", "\"id\": \"home\"", "planets[1].id: planets[0] has the id \"home\" too"),
        ("\"goal\": \"luna\"", "\"goal\": \"mars\"", "goal: no planet has the id \"mars\""),
        ("\"planet\": \"home\"", "\"planet\": \"mars\"", "start.planet: no planet has the id \"mars\""),
        ("\"planet\": \"home\", ", "", "start: give either `planet` or `at`"),
        ("\"planet\": \"home\"", "\"at\": [0, 26]", "start: the pilot is inside planets[0]"),
        ("[30, 130]", "[60, 255]", "gates[0]: the gate is inside planets[1]"),
        ("\"luna\"\n", "\"luna\",\n", "line 11, column 1: not valid JSON: trailing comma"),
        (
            "\"format\": 1,",
            "\"comets\": [], \"format\": 2,",
            "format: format 2 needs a newer version of the game",
        ),
        ("First Hop", "A name that goes on and on", "name: the name has 26 characters; the limit is 24"),
    ];
    for (from, to, expected) in cases {
        let error = Course::parse(edited(from, to).as_bytes()).unwrap_err().to_string();
        assert!(error.contains(expected), "{error}");
    }
    let latin_1: Vec<u8> = edited("Hop", "Höp").chars().map(|letter| letter as u8).collect();
    assert_eq!(
        Course::parse(&latin_1).unwrap_err().to_string(),
        "line 3: this is not UTF-8 text; save the file as UTF-8"
    );
}

#[test]
fn limits_are_exact() {
    let with_coins =
        |count: usize| Course::parse(level(json!({ "coins": vec![[1, 1]; count] })).to_string().as_bytes());
    assert_eq!(fly(&with_coins(1999).unwrap(), "1-").0.coins, 1999);
    assert!(with_coins(2000).unwrap_err().to_string().contains("2001 objects; the limit is 2,000"));

    let padded =
        |size: usize| Course::parse((LEVEL.to_string() + &" ".repeat(size - LEVEL.len())).as_bytes());
    assert!(padded(1 << 20).is_ok());
    assert!(padded((1 << 20) + 1).unwrap_err().to_string().contains("1 MB"));

    assert_eq!("71999T 1-".parse::<Inputs>().unwrap().ticks(), 72_000);
    for text in ["71999T 2-", "99999999999999999999T"] {
        assert!(text.parse::<Inputs>().unwrap_err().contains("limit of 10 minutes"));
    }
}

#[test]
fn inputs_have_one_spelling() {
    let spelt = |text: &str| text.parse::<Inputs>().unwrap().to_string();
    assert_eq!(spelt("60T 12TL 45B 30- 8R 90V"), "60T 12TL 45B 30- 8R 90V");
    assert_eq!(spelt(" 30t\n30T 0L 12LT  40TB 5b "), "60T 12TL 45B");
}

#[test]
fn a_broken_ghost_gets_its_place_and_cause() {
    let cases = [
        (r#""inputs": "60T 12X""#, "inputs: entry 2 (\"12X\"): 'X' is not a button"),
        (r#""inputs": "T60""#, "entry 1 (\"T60\"): it must start with a tick count"),
        (r#""inputs": "60""#, "entry 1 (\"60\"): it names no buttons"),
        (r#""inputs": "1T", "time": 5"#, "unknown field `time`"),
        (r#""inputs": "1T", "time_ms": 7.5"#, "time_ms: 7.5 is not a whole number"),
        (r#""inputs": "1T", "mode": "turbo""#, "mode: unknown variant `turbo`"),
        (r#""inputs": "1T", "pilot": "a\nb""#, "pilot: the name contains a control character"),
        (r#""pilot": "Nova""#, "missing field `inputs`"),
    ];
    for (fields, expected) in cases {
        let error =
            Ghost::parse(format!(r#"{{ "format": 1, "level": "x", {fields} }}"#).as_bytes()).unwrap_err();
        assert!(error.to_string().contains(expected), "{error}");
    }
}

#[test]
fn every_claim_of_a_ghost_is_checked() {
    let drop = course(json!({ "planets": [planet("goal", [0.0, -27.0], 20.0, 10.0)] }));
    let honest = Ghost::of_run("drop", &drop, "500-".parse().unwrap(), &fly(&drop, "500-").0);
    let time = honest.time_ms.unwrap();
    assert_eq!(Ghost::parse(honest.to_json().as_bytes()).unwrap(), honest);
    let check = |ghost: Ghost| verify(&drop, &ghost).time;

    assert_eq!(check(honest.clone()), Ok(time));
    assert_eq!(
        check(Ghost::parse(br#"{ "format": 1, "level": "drop", "inputs": "500-" }"#).unwrap()),
        Ok(time)
    );
    assert!(matches!(
        check(Ghost { time_ms: Some(Millis(time.0 - 1)), ..honest.clone() }),
        Err(Refusal::FalseTime { .. })
    ));
    assert!(matches!(
        check(Ghost { state_hash: Some("00".into()), ..honest.clone() }),
        Err(Refusal::FalseState { .. })
    ));
    assert!(matches!(check(Ghost { rules: Some(2), ..honest.clone() }), Err(Refusal::OtherRules { .. })));
    assert!(matches!(
        check(Ghost { inputs: "9-".parse().unwrap(), ..honest.clone() }),
        Err(Refusal::Unfinished { .. })
    ));
    assert!(matches!(
        check(Ghost { inputs: "90T 500V".parse().unwrap(), ..honest.clone() }),
        Err(Refusal::Crashed { .. })
    ));
    let elsewhere = verify(&course(json!({})), &honest).time.unwrap_err().to_string();
    assert!(elsewhere.contains("this ghost is for the level \"drop\""), "{elsewhere}");
}

#[test]
fn mangled_files_never_panic() {
    let ghost = r#"{ "format": 1, "rules": 1, "level": "x", "pilot": "Nova", "time_ms": 7012, "inputs": "60T 12TL 45B 30-" }"#;
    let mut rng = Pcg64Mcg::seed_from_u64(3);
    let mut accepted = 0;
    for round in 0..6000 {
        let mut bytes = [LEVEL, ghost][round % 2].as_bytes().to_vec();
        for _ in 0..rng.random_range(1..3) {
            let at = rng.random_range(0..bytes.len());
            bytes[at] =
                if rng.random() { b"0123456789-e.\"[]{},"[rng.random_range(0..19)] } else { rng.random() };
        }
        accepted += usize::from(Ghost::parse(&bytes).is_ok());
        if let Ok(course) = Course::parse(&bytes) {
            accepted += 1;
            assert!(fly(&course, "200B 40L 200T").0.pilot.at.is_finite());
        }
    }
    assert!(accepted > 100, "only {accepted} mangled files got past the parser");
}
