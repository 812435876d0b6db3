//! `bench frames`: the whole game, with a script on the keys, drawing as fast as it can.

use std::{
    ops::ControlFlow,
    rc::Rc,
    time::{Duration, Instant},
};

use anyhow::Result;
use cpu_time::ProcessTime;
use progress::save::DataFolder;
use race::{READY_BEAT, Rival, Role, SwarmRun, campaign::Stage};
use serde_json::json;
use sim::{Buttons, Medal};
use tempfile::TempDir;
use ui::paint::{Canvas, Quality};

use super::{Output, flights};
use crate::{
    app::App,
    controls::{self, Input},
    platform::{self, Pacing},
    screens::{Company, Entry, RaceScreen},
    services::Services,
    window::Game,
};

/// Each frame is two ticks of the race however long it takes, so every machine draws the same ones.
const FRAME: Duration = Duration::from_nanos(16_666_667);
const MAX_FRAMES: usize = 60 * 60;

struct Bench {
    app: App,
    /// The buttons of each frame.
    script: Vec<Buttons>,
    warm_up: u32,
    began: Option<(Instant, ProcessTime)>,
    frames: Vec<Duration>,
    json: bool,
    _scratch: TempDir,
}

pub(super) fn run(stage: Rc<Stage>, ghosts: u16, quality: Quality, output: Output) -> Result<()> {
    // As in the game, two are rivals with names, and any more are a swarm.
    let mut flights = flights(&stage, ghosts);
    let swarm = flights
        .split_off(flights.len().min(2))
        .iter()
        .map(|run| SwarmRun::of(&sim::Tape::new(&stage.course, &run.inputs)).into())
        .collect();
    let rivals = flights.into_iter().zip(Medal::ALL);
    let rivals =
        rivals.map(|(run, medal)| Rc::new(Rival::new(Role::Medal(medal), run.end.time(), run.inputs)));
    let inputs = stage
        .medals
        .get(Medal::Gold as usize)
        .map_or_else(|| super::flights(&stage, 1).remove(0).inputs, |(_, gold)| gold.inputs.clone());
    let script = inputs.each_tick().step_by(2).take(MAX_FRAMES).collect();

    let scratch = TempDir::new()?;
    let mut services = Services::new(DataFolder::at(scratch.path()), crate::hosting::start_local);
    services.settings.change().quality = quality;
    let app = App::showing(services, |services| {
        Box::new(RaceScreen::against(
            rivals.collect(),
            Entry { company: Company::Swarm(swarm), ..Entry::new(stage) },
            services,
        ))
    });
    platform::run(
        Bench {
            app,
            script,
            warm_up: 60,
            began: None,
            frames: Vec::new(),
            json: output.json,
            _scratch: scratch,
        },
        Pacing::Uncapped,
        platform::USUAL_SIZE,
    )
}

impl Game for Bench {
    fn frame(&mut self, _: &[Input], elapsed: Duration, canvas: &mut Canvas) -> ControlFlow<()> {
        // Baking and compiling shaders happen once, and aren't the cost of a frame.
        if self.began.is_none() && (self.warm_up > 0 || !canvas.gallery.is_complete()) {
            self.warm_up = self.warm_up.saturating_sub(1);
            return self.app.frame(&[], READY_BEAT, canvas);
        }
        match self.began {
            None => self.began = Some((Instant::now(), ProcessTime::now())),
            Some(_) => self.frames.push(elapsed),
        }
        match self.script.get(self.frames.len()) {
            Some(&buttons) => self.app.frame(&controls::keys_for(buttons), FRAME, canvas),
            None => ControlFlow::Break(()),
        }
    }

    fn close(&mut self) {
        let Some((wall, cpu)) = self.began.filter(|_| !self.frames.is_empty()) else { return };
        let count = self.frames.len() as f64;
        let (fps, cpu_ms) =
            (count / wall.elapsed().as_secs_f64(), cpu.elapsed().as_secs_f64() * 1000.0 / count);
        self.frames.sort();
        let p99_ms = self.frames[self.frames.len() * 99 / 100].as_secs_f64() * 1000.0;
        let text =
            format!("{fps:.0} frames a second; 99% within {p99_ms:.1} ms; {cpu_ms:.2} ms of CPU a frame");
        let report =
            json!({ "fps": fps, "p99_ms": p99_ms, "cpu_ms_per_frame": cpu_ms, "frames": self.frames.len() });
        if let Err(error) = crate::cli::print(&if self.json { report.to_string() } else { text }) {
            eprintln!("error: {error:#}");
        }
        self.app.close();
    }
}
