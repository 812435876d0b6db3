//! The real window, under an Xvfb of each test's own. Run with `cargo test -- --ignored`.

use std::{fs, thread, time::Duration};

use serde_json::json;

use crate::{
    cli::descent,
    player::saved_runs,
    shell::{Display, Running, Shell, finish},
};

/// The level is won by holding thrust from the first tick, so the time doesn't depend on when
/// the keys arrive.
#[test]
#[ignore = "needs Xvfb and xdotool"]
fn real_key_presses_finish_a_level_and_quit() {
    let (display, shell) = (Display::with(&[]), Shell::new());
    shell.write("descent.json", descent());
    shell.write("expected.json", json!({ "format": 1, "level": "descent", "inputs": "900T" }));
    let expected = shell.run(&["verify", "expected.json", "--level", "descent.json", "--json"]).json();

    let mut command = shell.command(&["--level", "descent.json", "--data-dir", "data"]);
    let mut game = Running(command.env("DISPLAY", &display.name).spawn().unwrap());
    display.xdotool("search --sync --onlyvisible --name Race.in.Space windowfocus --sync");
    // A key sent to a named window is synthetic, so the keys go in a call of their own.
    display.xdotool("keydown Up");
    let data = shell.0.path().join("data");
    for _ in 0..600 {
        if !saved_runs(&data).is_empty() {
            break;
        }
        // On a busy machine a stall may pause the race. Enter resumes it, and is idle otherwise.
        display.xdotool("key Return");
        thread::sleep(Duration::from_millis(200));
    }
    let run = saved_runs(&data).pop().expect("a finished run is saved");
    let flown = shell.run(&["verify", run.to_str().unwrap(), "--data-dir", "data", "--json"]).json();
    assert_eq!((&flown["verified"], &flown["state_hash"]), (&json!(true), &expected["state_hash"]));

    display.xdotool("keyup Up key r Escape Down Down Down Down Down Down Return");
    let exit = (0..600).find_map(|_| {
        thread::sleep(Duration::from_millis(100));
        game.0.try_wait().unwrap()
    });
    assert!(exit.expect("Quit closes the game").success());
}

#[test]
#[ignore = "needs Xvfb"]
fn bench_frames_reports_the_cost_of_a_frame() {
    let (display, shell) = (Display::with(&[]), Shell::new());
    let arguments = ["bench", "frames", "--level", "first-hop", "--ghosts", "12", "--json"];
    let report = finish(shell.command(&arguments).env("DISPLAY", &display.name)).json();
    assert!(
        ["fps", "p99_ms", "cpu_ms_per_frame"].iter().all(|figure| report[figure].as_f64().unwrap() > 0.0),
        "{report}"
    );
}

/// OpenGL 2 can't copy between frame buffers, so there the sky goes through its shader.
#[test]
#[ignore = "needs Xvfb and Mesa"]
fn a_copied_sky_looks_like_a_shaded_one() {
    let games = ["3.3", "2.1"].map(|version| {
        let shell = Shell::new();
        let display = Display::with(&["-fbdir", shell.0.path().to_str().unwrap()]);
        let mut command = shell.command(&["--level", "slingshot", "--data-dir", "data"]);
        command.env("DISPLAY", &display.name).env("MESA_GL_VERSION_OVERRIDE", version);
        (Running(command.spawn().unwrap()), display, shell)
    });
    let look_alike = || {
        let [copied, shaded] =
            games.each_ref().map(|(_, _, shell)| fs::read(shell.0.path().join("Xvfb_screen0")).unwrap());
        let purple = copied.chunks(4).filter(|pixel| pixel[0] > 80 && pixel[1] < 40).count();
        let different = copied.iter().zip(&shaded).filter(|(a, b)| a.abs_diff(**b) > 12).count();
        purple > 20_000 && different < copied.len() / 100
    };
    // While the sky fades in, both shade it.
    let mut streaks = (0..600).scan(0, |streak, _| {
        thread::sleep(Duration::from_millis(200));
        *streak = if look_alike() { *streak + 1 } else { 0 };
        Some(*streak)
    });
    assert!(streaks.any(|streak| streak == 8));
}
