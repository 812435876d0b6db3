//! Flies medal ghosts' keys through the real game and saves pictures on the way.
//!
//! `cargo run --example screenshots -- --out DIR slingshot:3.5,5 first-hop:0`

use std::{collections::VecDeque, fs, ops::ControlFlow, path::PathBuf, rc::Rc, time::Duration};

use anyhow::{Context, Result};
use clap::Parser;
use progress::save::DataFolder;
use race::{READY_BEAT, campaign::Stage};
use race_in_space::{
    app::{App, Opening},
    content,
    controls::{self, Input},
    platform::{self, Pacing},
    screens::{Entry, Opponent},
    settings::Hints,
    window::Game,
};
use sim::{Buttons, Medal, TICKS_PER_SECOND};
use tempfile::TempDir;
use ui::paint::Canvas;

const TICK: Duration = Duration::from_nanos(8_333_334);

#[derive(Parser)]
struct Arguments {
    #[arg(long)]
    out: PathBuf,
    /// The medal whose keys are pressed: 0 for bronze, up to 3 for ace
    #[arg(long, default_value_t = 2)]
    medal: usize,
    /// LEVEL:SECONDS,SECONDS,… FROM-TO in place of SECONDS gives 24 frames a second
    shots: Vec<String>,
}

struct Shot {
    stage: Rc<Stage>,
    tick: usize,
    path: PathBuf,
}

struct Flight {
    stage: Rc<Stage>,
    app: App,
    buttons: Vec<Buttons>,
    tick: usize,
    _scratch: TempDir,
}

struct Shoot {
    shots: VecDeque<Shot>,
    medal: usize,
    flight: Option<Flight>,
    due: Option<PathBuf>,
}

impl Flight {
    fn new(stage: Rc<Stage>, medal: usize, canvas: &mut Canvas) -> Self {
        let scratch = TempDir::new().expect("a scratch folder");
        let mut services = race_in_space::services::Services::new(
            DataFolder::at(scratch.path()),
            race_in_space::hosting::start_local,
        );
        services.settings.change().hints = Hints::Never;
        // The ghost of the next medal up stays in the picture.
        let opponent = Medal::ALL.get(medal + 1).map_or(Opponent::NextMedal, |&medal| Opponent::Medal(medal));
        let mut app = App::with(services, Opening::StartLine(Entry::against(Rc::clone(&stage), opponent)));
        let _ = app.frame(&[], READY_BEAT / 2, canvas);
        let _ = app.frame(&[], READY_BEAT / 2, canvas);
        let buttons =
            stage.medals.get(medal).map_or(Vec::new(), |(_, ghost)| ghost.inputs.each_tick().collect());
        Self { stage, app, buttons, tick: 0, _scratch: scratch }
    }
}

impl Game for Shoot {
    fn frame(&mut self, _: &[Input], _: Duration, canvas: &mut Canvas) -> ControlFlow<()> {
        let Some(shot) = self.shots.front() else { return ControlFlow::Break(()) };
        self.flight.take_if(|flight| flight.stage.id != shot.stage.id || flight.tick > shot.tick);
        let flight =
            self.flight.get_or_insert_with(|| Flight::new(Rc::clone(&shot.stage), self.medal, canvas));
        while flight.tick < shot.tick {
            canvas.begin(canvas.pixels());
            let keys = controls::keys_for(flight.buttons.get(flight.tick).copied().unwrap_or_default());
            flight.app.frame(&keys, TICK, canvas)?;
            flight.tick += 1;
        }
        canvas.begin(canvas.pixels());
        flight.app.frame(&[], Duration::ZERO, canvas)?;
        if canvas.gallery.is_complete() {
            self.due = self.shots.pop_front().map(|shot| shot.path);
        }
        ControlFlow::Continue(())
    }

    fn screenshot(&mut self) -> Option<PathBuf> {
        self.due.take()
    }

    fn close(&mut self) {}
}

fn main() -> Result<()> {
    let (arguments, campaign) = (Arguments::parse(), content::campaign());
    fs::create_dir_all(&arguments.out)?;
    let mut shots = VecDeque::new();
    for shot in &arguments.shots {
        let (level, moments) = shot.rsplit_once(':').context("a shot is LEVEL:SECONDS")?;
        let stage = progress::files::open_level(&campaign, level.as_ref())?;
        for moment in moments.split(',') {
            let tick = |seconds: &str| {
                seconds.parse::<f64>().map(|seconds| (seconds * f64::from(TICKS_PER_SECOND)) as usize)
            };
            let (from, to) = moment.split_once('-').unwrap_or((moment, moment));
            for tick in (tick(from)?..=tick(to)?).step_by(5) {
                shots.push_back(Shot {
                    stage: Rc::clone(&stage),
                    tick,
                    path: arguments.out.join(format!("{}-{tick:05}.png", stage.id)),
                });
            }
        }
    }
    platform::run(
        Shoot { shots, medal: arguments.medal, flight: None, due: None },
        Pacing::Uncapped,
        platform::USUAL_SIZE,
    )
}
