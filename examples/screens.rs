//! Saves a picture of every screen and dialog.
//!
//! `xvfb-run -s "-screen 0 2560x1080x24" cargo run --example screens -- DIR`

#[expect(dead_code, reason = "the tests use the rest of it")]
#[path = "../tests/game/player.rs"]
mod player;
#[path = "../tests/game/pseudo.rs"]
mod pseudo;
#[expect(dead_code, reason = "the tests use the rest of it")]
#[path = "../tests/game/stub.rs"]
mod stub;
#[path = "../tests/game/tours/mod.rs"]
mod tours;

use std::{collections::VecDeque, fs, ops::ControlFlow, path::PathBuf, time::Duration};

use anyhow::Result;
use clap::Parser;
use glam::Vec2;
use race_in_space::{
    controls::Input,
    platform::{self, Pacing},
    window::Game,
};
use ui::paint::Canvas;

#[derive(Parser)]
struct Arguments {
    /// The folder for the pictures
    out: PathBuf,
    /// Only this tour, such as overview
    #[arg(long)]
    tour: Option<String>,
    #[arg(long, default_value_t = 1280)]
    width: u16,
    #[arg(long, default_value_t = 720)]
    height: u16,
    /// The interface scale, in percent
    #[arg(long, default_value_t = 100)]
    scale: u16,
    /// In the pseudo-language, which is 40% longer
    #[arg(long)]
    pseudo: bool,
}

struct Shoot {
    arguments: Arguments,
    player: player::Player,
    /// Each with its tour's name, and whether it is the first of that.
    stops: VecDeque<(&'static str, bool, tours::Stop)>,
    arrived: bool,
    due: Option<PathBuf>,
}

impl Game for Shoot {
    fn frame(&mut self, _: &[Input], _: Duration, canvas: &mut Canvas) -> ControlFlow<()> {
        let Some(&(tour, is_first, (name, go))) = self.stops.front() else { return ControlFlow::Break(()) };
        let Arguments { out, width, height, scale, pseudo, .. } = &self.arguments;
        if !std::mem::replace(&mut self.arrived, true) {
            if is_first {
                self.player = tours::tourist(*pseudo);
                self.player.window = Vec2::new((*width).into(), (*height).into());
                self.player.app.services.settings.change().interface_scale = *scale;
                self.player.frame(&[], Duration::ZERO);
            }
            go(&mut self.player);
            self.player.wait(0.15);
        }
        self.player.app.frame(&[], Duration::ZERO, canvas)?;
        if !canvas.is_loading() && canvas.pixels() == self.player.window {
            (self.due, self.arrived) = (Some(out.join(format!("{tour}-{name}-{width}x{height}.png"))), false);
            self.stops.pop_front();
        }
        ControlFlow::Continue(())
    }

    fn screenshot(&mut self) -> Option<PathBuf> {
        self.due.take()
    }

    fn close(&mut self) {}
}

fn main() -> Result<()> {
    let arguments = Arguments::parse();
    fs::create_dir_all(&arguments.out)?;
    let tours =
        tours::TOURS.into_iter().filter(|(name, _)| arguments.tour.as_ref().is_none_or(|only| only == name));
    let stops = tours.flat_map(|(tour, stops)| {
        stops.iter().enumerate().map(move |(index, &stop)| (tour, index == 0, stop))
    });
    let size = [arguments.width, arguments.height];
    let shoot =
        Shoot { stops: stops.collect(), arguments, player: tours::tourist(false), arrived: false, due: None };
    platform::run(shoot, Pacing::Uncapped, size)
}
