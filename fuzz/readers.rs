//! Lets libFuzzer choose the bytes for one of the tests' targets. `fuzz/run` starts it.
#![no_main]

#[path = "../tests/game/targets.rs"]
mod targets;

use std::sync::LazyLock;

static TARGET: LazyLock<fn(&[u8])> = LazyLock::new(|| match std::env::var("TARGET_NAME").as_deref() {
    Ok("level") => targets::level,
    Ok("ghost") => targets::ghost,
    Ok("code") => targets::code,
    Ok("save") => targets::save,
    Ok("request") => targets::request,
    _ => panic!("set TARGET_NAME to level, ghost, code, save or request"),
});

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| TARGET(bytes));
