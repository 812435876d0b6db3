//! What a player is left with when the game panics, or its window won't open.
#![cfg(target_os = "linux")]

use std::{
    env, fs, ops::ControlFlow, os::unix::fs::symlink, path::Path, process::Command, thread, time::Duration,
};

use progress::save::DataFolder;
use race_in_space::{app::App, controls::Input, platform, window::Game};
use ui::paint::Canvas;

use crate::{
    desktop::eventually,
    shell::{Display, Shell, finish},
};

/// Puts a stand-in for `zenity` on the shell's path, and gives a way to read what it has shown.
fn with_a_message_box(shell: &Shell) -> impl Fn() -> String {
    let folder = shell.0.path().to_owned();
    // Written by another process, since a file that this one has just had open can be too busy to run.
    let script = r#"printf '#!/bin/sh\necho "$@" >shown\n' >zenity && chmod +x zenity"#;
    assert!(Command::new("sh").args(["-c", script]).current_dir(&folder).status().unwrap().success());
    move || fs::read_to_string(folder.join("shown")).unwrap_or_default()
}

#[test]
fn a_window_that_will_not_open_is_logged_and_shown_without_a_terminal() {
    let shell = Shell::new();
    let shown = with_a_message_box(&shell);
    let ran = finish(shell.command(&["--data-dir", "data"]).env("DISPLAY", "not a display"));
    ran.assert_refused("data/crash.log");
    let log = fs::read_to_string(shell.0.path().join("data/crash.log")).unwrap();
    assert!(log.contains("XOpenDisplay"), "{log}");
    eventually("a message was shown", || {
        shown().contains("can't open a window") && shown().contains("crash.log")
    });
}

#[test]
fn a_log_that_cannot_be_written_is_not_promised() {
    let shell = Shell::new();
    symlink("/dev/full", shell.0.path().join("crash.log")).unwrap();
    shell.run(&["--data-dir", "."]).assert_refused("No log could be written");
}

#[test]
fn on_wayland_alone_it_asks_for_xwayland() {
    finish(Shell::new().command(&[]).env("WAYLAND_DISPLAY", "wayland-9")).assert_refused("needs XWayland");
}

/// Panics in its third frame, after a change that only closing will save, and again as it first closes.
struct Doomed {
    app: App,
    frames: u8,
    has_begun_to_close: bool,
}

impl Game for Doomed {
    fn frame(&mut self, inputs: &[Input], elapsed: Duration, canvas: &mut Canvas) -> ControlFlow<()> {
        self.frames += 1;
        if self.frames == 3 {
            thread::spawn(|| panic!("a worker's bug")).join().unwrap_err();
            self.app.services.progress.profile.change().name = Some("Survivor".into());
            panic!("a frame's bug");
        }
        self.app.frame(inputs, elapsed, canvas)
    }

    fn close(&mut self) {
        assert!(std::mem::replace(&mut self.has_begun_to_close, true), "a screen's bug");
        self.app.close();
    }
}

/// A process can open one window, so this runs itself again to be the game.
#[test]
#[ignore = "needs Xvfb"]
fn a_panic_saves_progress_and_tells_the_player_where_the_log_is() {
    const IS_THE_GAME: &str = "RACE_IN_SPACE_TEST_DOOMED";
    if env::var_os(IS_THE_GAME).is_some() {
        let folder = DataFolder::at(Path::new("data"));
        let (log, app) = (
            folder.file("crash.log"),
            App::with(
                race_in_space::services::Services::new(folder, race_in_space::hosting::start_local),
                None.into(),
            ),
        );
        let error = platform::play(log, || Doomed { app, frames: 0, has_begun_to_close: false }).unwrap_err();
        return assert!(error.to_string().contains("a frame's bug"), "{error}");
    }
    let (display, shell) = (Display::with(&[]), Shell::new());
    let (shown, folder) = (with_a_message_box(&shell), shell.0.path());
    let mut game = Command::new(env::current_exe().unwrap());
    game.args(["--ignored", "--exact", thread::current().name().unwrap()]).current_dir(folder);
    let ran = finish(game.env(IS_THE_GAME, "1").env("DISPLAY", &display.name).env("PATH", folder));
    assert_eq!(ran.status, 0, "{}", ran.stdout);

    let [profile, log] =
        ["profile.json", "crash.log"].map(|name| fs::read_to_string(folder.join("data").join(name)).unwrap());
    assert!(profile.contains("Survivor"), "{profile}");
    for entry in ["a worker's bug", "a frame's bug", "a screen's bug", "crashes.rs"] {
        assert!(log.contains(entry), "no {entry} in {log}");
    }
    eventually("a message was shown", || {
        shown().contains("has crashed") && shown().contains("data/crash.log")
    });
}
