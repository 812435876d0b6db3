//! One frame in the open window: input, the game, its wishes, the picture and a rest.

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

use super::{
    Game, News, Order, Pacing, Tempo, Wishes, baker::Baker, desktop::Desktop, devices::Devices, pacer::Pacer,
    painter::Painter, placement::Tracker, quirks::Report, speakers::Speakers,
};
use crate::{paint::Canvas, sound::Ambience};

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
    granted: Wishes,
    last: Instant,
    surveyed: Option<Instant>,
}

impl Frames {
    pub fn new(
        desktop: Rc<dyn Desktop>,
        canvas: Canvas,
        baker: Baker,
        wishes: Wishes,
        pacing: Pacing,
    ) -> Result<Self> {
        if let Some(placement) = wishes.placement.and_then(|saved| saved.on_one_of(&desktop.screens())) {
            desktop.place(placement);
        }
        Ok(Self {
            painter: Painter::new()?,
            devices: Devices::new(Rc::clone(&desktop)),
            speakers: Speakers::start(),
            pacer: (pacing == Pacing::Display).then(|| Pacer::new(Instant::now(), processor_time())),
            tracker: Tracker::new(wishes.placement),
            // As a window opens.
            granted: Wishes { fullscreen: false, pointer: true, typing: true, ..wishes },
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
            self.canvas.gallery.hang(artwork);
        }
        self.canvas.gallery.advance(elapsed.as_secs_f32());
        self.canvas.begin(window::screen_size().into());
        let scale = self.canvas.scale();

        let is_survey = self.surveyed.is_none_or(|surveyed| now - surveyed >= SURVEY);
        if is_survey {
            self.surveyed = Some(now);
            for news in self.tracker.see(self.desktop.sight()) {
                game.hear(news);
            }
        }
        if (is_survey || reports.iter().any(|report| matches!(report, Report::KeyDown(..))))
            && let Some(layout) = self.devices.changed_layout()
        {
            game.hear(News::Layout(layout));
        }
        if let Some(text) = self.devices.clipboard.pasted() {
            game.paste(&text);
        }
        let inputs = self.devices.read(&reports, scale);
        game.frame(&inputs, elapsed, &mut self.canvas)?;

        let (wishes, focused) = (game.wishes(), self.devices.is_focused());
        let silence = Ambience { music_volume: 0.0, effects_volume: 0.0, ..wishes.ambience };
        self.speakers.set(if focused { wishes.ambience } else { silence });
        for order in game.orders() {
            self.obey(order);
        }
        self.baker.order(&mut self.canvas.gallery, scale);
        self.painter.paint(&mut self.canvas);
        if let Some(path) = game.screenshot() {
            self.painter.screenshot(&self.canvas, &path);
        }
        self.grant(wishes, game);

        if let Some(pacer) = &mut self.pacer {
            let arriving = if self.canvas.gallery.is_complete() { Tempo::Still } else { Tempo::Lively };
            pacer.notice(&inputs, Instant::now(), processor_time());
            let rest = pacer.rest(Instant::now(), wishes.tempo.max(arriving), focused, wishes.frame_cap);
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
            game.hear(News::Placed(placement));
        }
    }

    fn obey(&mut self, order: Order) {
        match order {
            Order::Copy(text) => self.devices.clipboard.copy(text),
            Order::Paste => self.devices.clipboard.ask_to_paste(),
            // If there is no browser, the store can still copy the link.
            Order::Browse(page) => _ = thread::spawn(move || webbrowser::open(page.as_str())),
            Order::Play(cue) => self.speakers.play(cue),
        }
    }

    fn grant(&mut self, wishes: Wishes, game: &mut dyn Game) {
        let before = mem::replace(&mut self.granted, wishes);
        if wishes.fullscreen != before.fullscreen {
            self.note_placement(game);
            self.desktop.set_fullscreen(wishes.fullscreen);
            self.tracker.expect_change();
        }
        #[cfg(not(target_os = "macos"))]
        if wishes.vsync != before.vsync {
            super::vsync::set(wishes.vsync);
        }
        if wishes.pointer != before.pointer {
            window::show_mouse(wishes.pointer);
        }
        if wishes.typing != before.typing {
            window::set_ime_enabled(wishes.typing);
        }
    }
}

fn processor_time() -> Duration {
    ProcessTime::now().as_duration()
}
