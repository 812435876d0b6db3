//! Rules 1 are released, so every run under them must go for ever as `tests/rules-1` says it does.

mod coverage;
mod record;

use std::{collections::BTreeSet, path::Path};

use race_in_space_sim as sim;

use self::record::Record;

fn records() -> Vec<Record> {
    Record::all(&Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/rules-1"))
}

#[test]
fn every_run_goes_as_it_did_when_rules_1_were_released() {
    for record in records() {
        assert_eq!(record.course.rules.version, 1);
        let retold = record.retold();
        for (index, (now, then)) in retold.iter().zip(&record.lines).enumerate() {
            assert_eq!(now, then, "{}.txt, line {}", record.name, index + 1);
        }
        assert_eq!(retold.len(), record.lines.len(), "{}.txt", record.name);
    }
}

#[test]
fn the_frozen_runs_meet_every_element_and_every_outcome() {
    let mut met = BTreeSet::new();
    for record in records() {
        met.extend(record.runs().flat_map(|inputs| coverage::kinds_met(&record.course, &inputs)));
    }
    let missing: Vec<_> = coverage::KINDS.split(", ").filter(|&kind| !met.contains(kind)).collect();
    assert!(missing.is_empty(), "no run meets {missing:?}");
}
