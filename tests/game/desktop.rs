//! The real window among a real desktop's layouts, window manager and sound server. Run with `--ignored`.
#![cfg(target_os = "linux")]

use std::{
    fs,
    io::Read,
    process::{Command, Stdio},
    thread,
    time::{Duration, Instant},
};

use serde_json::{Value, json};

use crate::{
    player::Player,
    shell::{Display, Running, Shell},
};

#[track_caller]
pub fn eventually(what: &str, mut holds: impl FnMut() -> bool) {
    let deadline = Instant::now() + Duration::from_secs(60);
    while !holds() {
        assert!(Instant::now() < deadline, "it never happened that {what}");
        thread::sleep(Duration::from_millis(50));
    }
}

struct Desktop {
    display: Display,
    shell: Shell,
}

impl Desktop {
    fn new() -> Self {
        Self { display: Display::with(&[]), shell: Shell::new() }
    }

    fn program(&self, words: &str) -> Command {
        let mut words = words.split(' ');
        let mut command = Command::new(words.next().unwrap());
        command.args(words).current_dir(self.shell.0.path()).stderr(Stdio::null());
        command.envs(self.private_places()).env("DISPLAY", &self.display.name);
        command
    }

    fn private_places(&self) -> [(&str, String); 3] {
        let folder = self.shell.0.path().display();
        [
            ("HOME", folder.to_string()),
            ("XDG_RUNTIME_DIR", folder.to_string()),
            ("PULSE_SERVER", format!("unix:{folder}/sound")),
        ]
    }

    fn output(&self, words: &str) -> String {
        String::from_utf8(self.program(words).output().unwrap().stdout).unwrap()
    }

    fn start_game(&self) -> Running {
        let mut command = self.shell.command(&["--data-dir", "data"]);
        let game =
            Running(command.envs(self.private_places()).env("DISPLAY", &self.display.name).spawn().unwrap());
        self.on_the_window("windowfocus --sync");
        eventually("the game noted its place", || !self.saved("settings.json")["window"].is_null());
        game
    }

    fn on_the_window(&self, words: &str) {
        self.display.xdotool(&format!("search --sync --onlyvisible --name Race.in.Space {words}"));
    }

    fn saved(&self, name: &str) -> Value {
        let bytes = fs::read(self.shell.0.path().join("data").join(name)).unwrap_or_default();
        serde_json::from_slice(&bytes).unwrap_or_default()
    }

    fn geometry(&self) -> String {
        self.output("xdotool search --onlyvisible --name Race.in.Space getwindowgeometry")
            .split_once("Position")
            .map_or_else(String::new, |(_, geometry)| geometry.into())
    }

    /// From the title. Numbers are X11's key codes.
    fn type_a_name(&self, keys: &str, name: &str) {
        self.display.xdotool(&format!("key Down Down Down Down Right Return Return {keys} Return"));
        eventually(&format!("the name was {name}"), || self.saved("profile.json")["name"] == name);
    }
}

#[test]
#[ignore = "needs Xvfb, xdotool and setxkbmap"]
fn dead_keys_and_the_compose_key_write_accents() {
    let desktop = Desktop::new();
    let _game = desktop.start_game();
    desktop.output("setxkbmap de -option compose:menu");
    // c, a, f, ´, e, and then Compose, o, e.
    desktop.type_a_name("54 38 41 21 26 135 32 26", "caféœ");
}

#[test]
#[ignore = "needs Xvfb, xdotool, setxkbmap and xclip"]
fn shortcuts_work_on_a_russian_layout() {
    let desktop = Desktop::new();
    desktop.output("setxkbmap ru,us");
    let _game = desktop.start_game();
    desktop.display.xdotool("key 58");
    eventually("M muted it", || desktop.saved("settings.json")["mute"] == true);

    let code = crate::player::shipped("first-hop", sim::Medal::Gold).to_code();
    desktop.shell.write("copied", code);
    let _owner = Running(desktop.program("xclip -quiet -selection clipboard copied").spawn().unwrap());
    eventually("it was copied", || !desktop.output("xclip -o -selection clipboard").is_empty());
    desktop.display.xdotool("keydown 37 key 55 keyup 37");
    let imported = desktop.shell.0.path().join("data/replays/imported");
    eventually("Ctrl+V imported the ghost", || fs::read_dir(&imported).is_ok_and(|files| files.count() > 0));
}

#[test]
#[ignore = "needs Xvfb, xdotool and openbox"]
fn the_window_comes_back_from_fullscreen_and_from_a_restart_where_it_was() {
    let desktop = Desktop::new();
    let _manager = Running(desktop.program("openbox --sm-disable").stdout(Stdio::null()).spawn().unwrap());
    // It announces itself before it is ready, and would then take the focus from the game.
    eventually("openbox answered", || {
        desktop.output("xdotool set_num_desktops 7");
        desktop.output("xdotool get_num_desktops").trim() == "7"
    });
    let game = desktop.start_game();
    desktop.on_the_window("windowsize 800 500 windowmove 200 150");
    let placed = json!({ "at": [200, 150], "size": [800, 500], "maximised": false });
    eventually("the place was saved", || desktop.saved("settings.json")["window"] == placed);
    let windowed = desktop.geometry();
    assert!(windowed.contains("800x500"), "{windowed}");

    desktop.display.xdotool("key alt+Return");
    eventually("it filled the screen", || desktop.geometry().contains("1280x720"));
    eventually("that was saved", || desktop.saved("settings.json")["fullscreen"] == true);
    drop(game);
    eventually("the window went", || desktop.geometry().is_empty());
    let _game = desktop.start_game();
    eventually("it filled the screen again", || desktop.geometry().contains("1280x720"));
    desktop.display.xdotool("key alt+Return");
    eventually("it went back", || desktop.geometry() == windowed);
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn a_button_stays_held_while_the_pointer_is_outside_the_window() {
    let (desktop, title) = (Desktop::new(), Player::at_title());
    let _game = desktop.start_game();
    desktop.on_the_window("windowsize 640 360");
    eventually("it shrank", || desktop.saved("settings.json")["window"]["size"] == json!([640, 360]));
    let quit = (title.place_of("Quit") / 2.0).as_ivec2();
    let (on_quit, outside) = (format!("mousemove {} {}", quit.x, quit.y), "mousemove 900 600");
    desktop.display.xdotool(&format!("{on_quit} mousedown 1 {outside} {on_quit} {outside} mouseup 1 key m"));
    eventually("it outlived a press that ended elsewhere", || desktop.saved("settings.json")["mute"] == true);
}

#[test]
#[ignore = "needs Xvfb, xdotool and PulseAudio"]
fn sound_comes_when_the_sound_server_does_and_returns_when_it_restarts() {
    let desktop = Desktop::new();
    let _game = desktop.start_game();
    let socket = desktop.shell.0.path().join("sound");
    for _ in 0..2 {
        let mut server =
            desktop.program("pulseaudio -n --exit-idle-time=-1 --use-pid-file=no -L module-null-sink -L");
        let _server = Running(
            server.arg(format!("module-native-protocol-unix socket={}", socket.display())).spawn().unwrap(),
        );
        eventually("there was music", || {
            let mut recorder = desktop.program("timeout 10 parec --device=null.monitor --latency-msec=50");
            let mut recorder = recorder.stdout(Stdio::piped()).spawn().unwrap();
            let mut samples = Vec::new();
            recorder.stdout.take().unwrap().take(100_000).read_to_end(&mut samples).unwrap();
            recorder.wait().unwrap();
            samples.iter().any(|&byte| byte != 0)
        });
    }
}

/// miniquad prefers a `libGL.so` on the library path. This one is Mesa's, but for copies that fail.
const STRICT_DRIVER: &str = r#"
    #include <string.h>
    void *glXGetProcAddressARB(const char *);
    static void refuse(void) { ((void (*)(unsigned))glXGetProcAddressARB("glEnable"))(0); }
    void *glXGetProcAddress(const char *name) {
        return strcmp(name, "glBlitFramebuffer") ? glXGetProcAddressARB(name) : (void *)refuse;
    }
"#;

#[test]
#[ignore = "needs Xvfb and Mesa"]
fn the_sky_is_shaded_where_the_driver_refuses_to_copy_it() {
    let shell = Shell::new();
    let desktop = Desktop { display: Display::with(&["-fbdir", shell.0.path().to_str().unwrap()]), shell };
    desktop.shell.write("strict.c", STRICT_DRIVER);
    assert!(
        desktop.program("cc -shared -fPIC -o libGL.so strict.c -l:libGL.so.1").status().unwrap().success()
    );
    let mut command = desktop.shell.command(&["--level", "slingshot", "--data-dir", "data"]);
    command.env("DISPLAY", &desktop.display.name).env("LD_LIBRARY_PATH", desktop.shell.0.path());
    let _game = Running(command.spawn().unwrap());
    // While the sky fades in it is shaded anyway, so it has to last.
    let mut streak = 0;
    eventually("the sky stayed", || {
        let screen = fs::read(desktop.shell.0.path().join("Xvfb_screen0")).unwrap();
        let purple = screen.chunks(4).filter(|pixel| pixel[0] > 80 && pixel[1] < 40).count();
        streak = if purple > 20_000 { streak + 1 } else { 0 };
        streak == 60
    });
}
