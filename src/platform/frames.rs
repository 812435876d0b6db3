//! One frame in the open window: input, the game, its commands, the picture and a rest.

use std::{
    mem,
    ops::ControlFlow,
    rc::Rc,
    thread,
    time::{Duration, Instant},
};

use anyhow::Result;
use cpu_time::ProcessTime;
use macroquad::miniquad::window;
use sound::Ambience;
use ui::paint::Canvas;

use super::{
    Pacing, baker::Baker, desktop::Desktop, devices::Devices, pacer::Pacer, painter::Painter,
    placement::Tracker, quirks::Report, speakers::Speakers,
};
use crate::window::{Command, Game, Tempo, WindowEvent, WindowState};

/// How often the system is asked where the window is, and what the keyboard's layout is.
const SURVEY: Duration = Duration::from_millis(300);

pub(super) struct Frames {
    desktop: Rc<dyn Desktop>,
    canvas: Canvas,
    baker: Baker,
    painter: Painter,
    devices: Devices,
    speakers: Speakers,
    /// `None` if frames come as fast as they can.
    pacer: Option<Pacer>,
    tracker: Tracker,
    applied: WindowState,
    last: Instant,
    surveyed: Option<Instant>,
}

impl Frames {
    pub fn new(
        desktop: Rc<dyn Desktop>,
        canvas: Canvas,
        baker: Baker,
        wanted: WindowState,
        pacing: Pacing,
    ) -> Result<Self> {
        if let Some(placement) = wanted.placement.and_then(|saved| saved.on_one_of(&desktop.screens())) {
            desktop.place(placement);
        }
        Ok(Self {
            painter: Painter::new()?,
            devices: Devices::new(Rc::clone(&desktop)),
            speakers: Speakers::start(),
            pacer: (pacing == Pacing::Display).then(|| Pacer::new(Instant::now(), processor_time())),
            tracker: Tracker::new(wanted.placement),
            // As a window opens.
            applied: WindowState { fullscreen: false, pointer: true, typing: true, ..wanted },
            last: Instant::now(),
            surveyed: None,
            desktop,
            canvas,
            baker,
        })
    }

    pub fn next(&mut self, game: &mut dyn Game, reports: Vec<Report>) -> ControlFlow<()> {
        if reports.contains(&Report::Closed) && game.may_close() {
            return ControlFlow::Break(());
        }
        let now = Instant::now();
        let elapsed = now - mem::replace(&mut self.last, now);
        if let Some((artwork, picture)) = self.baker.collect() {
            self.painter.upload(artwork, &picture);
            self.canvas.gallery.add(artwork.into());
        }
        self.canvas.gallery.advance(elapsed.as_secs_f32());
        self.canvas.begin(window::screen_size().into());
        let scale = self.canvas.scale();

        let is_survey = self.surveyed.is_none_or(|surveyed| now - surveyed >= SURVEY);
        if is_survey {
            self.surveyed = Some(now);
            for event in self.tracker.see(self.desktop.sight()) {
                game.window_event(event);
            }
        }
        if (is_survey || reports.iter().any(|report| matches!(report, Report::KeyDown(..))))
            && let Some(layout) = self.devices.changed_layout()
        {
            game.window_event(WindowEvent::Layout(layout));
        }
        if let Some(text) = self.devices.clipboard.pasted() {
            game.paste(&text);
        }
        let inputs = self.devices.read(&reports, scale);
        game.frame(&inputs, elapsed, &mut self.canvas)?;

        let (wanted, focused) = (game.window_state(), self.devices.is_focused());
        let silence = Ambience { music_volume: 0.0, effects_volume: 0.0, ..wanted.ambience };
        self.speakers.set(if focused { wanted.ambience } else { silence });
        for command in game.commands() {
            self.run(command);
        }
        self.baker.request(&mut self.canvas.gallery, scale);
        self.painter.paint(&mut self.canvas);
        if let Some(path) = game.screenshot() {
            self.painter.screenshot(&self.canvas, &path);
        }
        self.apply(wanted, game);

        if let Some(pacer) = &mut self.pacer {
            let arriving = if self.canvas.is_loading() { Tempo::Lively } else { Tempo::Still };
            pacer.notice(&inputs, Instant::now(), processor_time());
            let rest = pacer.rest(Instant::now(), wanted.tempo.max(arriving), focused, wanted.frame_cap);
            thread::sleep(rest.sleep);
            if !rest.doze.is_zero() {
                self.desktop.doze(rest.doze);
                pacer.wake(Instant::now());
            }
        }
        ControlFlow::Continue(())
    }

    /// Tells the game where the window is now, without waiting for it to hold still.
    pub fn note_placement(&mut self, game: &mut dyn Game) {
        if let Some(placement) = self.tracker.settle(self.desktop.sight()) {
            game.window_event(WindowEvent::Placed(placement));
        }
    }

    fn run(&mut self, command: Command) {
        match command {
            Command::Copy(text) => self.devices.clipboard.copy(text),
            Command::Paste => self.devices.clipboard.ask_to_paste(),
            // If there is no browser, the store can still copy the link.
            Command::Browse(page) => _ = thread::spawn(move || webbrowser::open(page.as_str())),
            Command::Play(cue) => self.speakers.play(cue),
        }
    }

    fn apply(&mut self, wanted: WindowState, game: &mut dyn Game) {
        let before = mem::replace(&mut self.applied, wanted);
        if wanted.fullscreen != before.fullscreen {
            self.note_placement(game);
            self.desktop.set_fullscreen(wanted.fullscreen);
            self.tracker.expect_change();
        }
        #[cfg(not(target_os = "macos"))]
        if wanted.vsync != before.vsync {
            super::vsync::set(wanted.vsync);
        }
        if wanted.pointer != before.pointer {
            window::show_mouse(wanted.pointer);
        }
        if wanted.typing != before.typing {
            window::set_ime_enabled(wanted.typing);
        }
    }
}

fn processor_time() -> Duration {
    ProcessTime::now().as_duration()
}
