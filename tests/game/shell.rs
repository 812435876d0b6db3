//! Runs the real binary from an empty folder, and gives it a display when it needs one.

use std::{
    fs,
    io::{BufRead, BufReader},
    process::{Child, Command, Stdio},
};

use serde_json::Value;
use tempfile::TempDir;

pub struct Shell(pub TempDir);

pub struct Ran {
    pub status: i32,
    pub stdout: String,
    pub stderr: String,
}

impl Ran {
    pub fn json(&self) -> Value {
        serde_json::from_str(&self.stdout)
            .unwrap_or_else(|_| panic!("not JSON: {:?} {}", self.stdout, self.stderr))
    }

    #[track_caller]
    pub fn assert_refused(&self, message: &str) {
        assert!(self.status == 1 && self.stderr.contains(message), "status {}: {}", self.status, self.stderr);
        assert!(!self.stderr.contains("panicked"));
    }
}

impl Shell {
    pub fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    pub fn write(&self, name: &str, content: impl ToString) -> String {
        fs::write(self.0.path().join(name), content.to_string()).unwrap();
        self.0.path().join(name).to_str().unwrap().into()
    }

    pub fn command(&self, arguments: &[&str]) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_race-in-space"));
        command
            .args(arguments)
            .current_dir(self.0.path())
            .env_remove("DISPLAY")
            .env("XDG_DATA_HOME", self.0.path());
        // So that a failure opens no message box on the desktop of whoever runs the tests.
        if cfg!(target_os = "linux") {
            command.env_remove("WAYLAND_DISPLAY").env("PATH", self.0.path());
        }
        command
    }

    pub fn run(&self, arguments: &[&str]) -> Ran {
        finish(&mut self.command(arguments))
    }
}

pub fn finish(command: &mut Command) -> Ran {
    let output = command.output().unwrap();
    let [stdout, stderr] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    Ran { status: output.status.code().unwrap(), stdout, stderr }
}

pub struct Running(pub Child);

impl Drop for Running {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

pub struct Display {
    pub name: String,
    _server: Running,
}

impl Display {
    pub fn with(options: &[&str]) -> Self {
        let arguments = ["-displayfd", "1", "-screen", "0", "1280x720x24", "-nolisten", "tcp", "-noreset"];
        let mut server = Running(
            Command::new("Xvfb")
                .args(arguments)
                .args(options)
                .stdout(Stdio::piped())
                .spawn()
                .expect("Xvfb is installed"),
        );
        let number = BufReader::new(server.0.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        Self { name: format!(":{number}"), _server: server }
    }

    pub fn xdotool(&self, words: &str) {
        let status = Command::new("timeout")
            .args(["60", "xdotool"])
            .args(words.split(' '))
            .env("DISPLAY", &self.name)
            .status();
        assert!(status.unwrap().success(), "xdotool {words}");
    }
}
