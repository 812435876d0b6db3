//! Saves a picture of every screen and dialog at three window sizes.
//!
//! `xvfb-run -s "-screen 0 2560x1080x24" cargo run --example screens -- DIR`

#[expect(dead_code, reason = "the tests use the rest of it")]
#[path = "../tests/game/player.rs"]
mod player;
#[path = "../tests/game/tour.rs"]
mod tour;

use std::{env, fs, ops::ControlFlow, path::PathBuf, process::Command, time::Duration};

use anyhow::{Context, Result, ensure};
use race_in_space::{
    controls::Input,
    paint::Canvas,
    platform::{self, Pacing},
    window::Game,
};

struct Shoot {
    player: player::Player,
    out: PathBuf,
    stop: usize,
    arrived: bool,
    due: Option<PathBuf>,
}

impl Game for Shoot {
    fn frame(&mut self, _: &[Input], _: Duration, canvas: &mut Canvas) -> ControlFlow<()> {
        let Some((name, go)) = tour::STOPS.get(self.stop) else { return ControlFlow::Break(()) };
        if !std::mem::replace(&mut self.arrived, true) {
            go(&mut self.player);
            self.player.wait(0.15);
        }
        self.player.app.frame(&[], Duration::ZERO, canvas)?;
        if canvas.gallery.is_complete() && canvas.pixels() == self.player.window {
            self.due = Some(self.out.join(format!("{name}-{}x{}.png", canvas.pixels().x, canvas.pixels().y)));
            (self.stop, self.arrived) = (self.stop + 1, false);
        }
        ControlFlow::Continue(())
    }

    fn screenshot(&mut self) -> Option<PathBuf> {
        self.due.take()
    }

    fn close(&mut self) {}
}

fn main() -> Result<()> {
    let out = PathBuf::from(env::args_os().nth(1).context("give a folder for the pictures")?);
    fs::create_dir_all(&out)?;
    let Some(size) = env::args().nth(2) else {
        // A process can open only one window.
        return (0..tour::WINDOWS.len()).try_for_each(|size| {
            ensure!(
                Command::new(env::current_exe()?).arg(&out).arg(size.to_string()).status()?.success(),
                "a window failed"
            );
            Ok(())
        });
    };
    let size = tour::WINDOWS[size.parse::<usize>()?];
    let player = tour::tourist(size.map(f32::from).into());
    platform::run(Shoot { player, out, stop: 0, arrived: false, due: None }, Pacing::Uncapped, size)
}
