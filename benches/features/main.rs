//! Times every feature through the window, the command line and HTTP, on a new player's data and on
//! ten times the usual: `cargo bench --bench features [-- PART]`. `docs/performance.md` has the method.

#[allow(unused, reason = "the tests use the rest of it")]
#[path = "../../tests/game/hosted.rs"]
mod hosted;
#[allow(dead_code, reason = "the tests use the rest of it")]
#[path = "../../tests/game/player.rs"]
mod player;
#[allow(dead_code, reason = "the tests use the rest of it")]
#[path = "../../tests/game/pseudo.rs"]
mod pseudo;
#[allow(dead_code, reason = "the tests use the rest of it")]
#[path = "../../tests/game/shell.rs"]
mod shell;
#[allow(dead_code, reason = "the tests use the rest of it")]
#[path = "../../tests/game/stub.rs"]
mod stub;
#[path = "../../tests/game/tours/mod.rs"]
mod tours;

mod commands;
mod frames;
mod inputs;
mod requests;
#[cfg(target_os = "linux")]
mod window;

use std::time::Duration;

fn milliseconds(time: Duration) -> f64 {
    time.as_secs_f64() * 1000.0
}

fn median(mut figures: Vec<f64>) -> f64 {
    figures.sort_by(f64::total_cmp);
    figures[figures.len() / 2]
}

fn main() {
    let wanted = std::env::args().skip(1).find(|argument| !argument.starts_with('-'));
    let parts: &[(&str, fn())] = &[
        #[cfg(target_os = "linux")]
        ("window", window::run),
        ("frames", frames::run),
        ("commands", commands::run),
        ("requests", requests::run),
        #[cfg(target_os = "linux")]
        ("hour", frames::play_for_an_hour),
    ];
    for (name, run) in parts.iter().filter(|(name, _)| wanted.as_ref().is_none_or(|wanted| wanted == name)) {
        println!("\n{name}");
        run();
    }
}
