//! A race together with the scene that shows it. Every screen that has a race has it through this.

use std::{cell::Cell, rc::Rc, time::Duration};

use progress::Progress;
use race::{
    Entrant, LocalControls, Phase, Race, SeatView,
    campaign::{Campaign, Stage},
    events::EventDispatcher,
};

use crate::{
    paint::{Canvas, Rect},
    services::Services,
    settings::Settings,
    view::{Guides, Scene, SceneOptions, hud},
};

/// The seat that the camera follows.
const FOLLOWED: usize = 0;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Purpose {
    Flying,
    Watching,
    /// Behind a menu, with no instruments.
    Backdrop,
}

impl Purpose {
    fn options(self, settings: &Settings) -> SceneOptions {
        SceneOptions {
            interface: if self == Self::Flying { settings.race_zoom() } else { settings.menu_zoom() },
            shake: settings.shake,
            ghost_opacity: f32::from(settings.ghost_opacity) / 100.0,
        }
    }
}

pub struct ShownRace {
    pub race: Race,
    pub scene: Scene,
    purpose: Purpose,
    /// Where it was last drawn, which is what the camera frames.
    view: Cell<Rect>,
}

impl ShownRace {
    /// The camera follows the first entrant.
    pub fn new(
        stage: Rc<Stage>,
        entrants: impl IntoIterator<Item = Entrant>,
        purpose: Purpose,
        Services { progress, settings, events, .. }: &mut Services,
    ) -> Self {
        let coins = 0..stage.course.level.coins.len() as u16;
        let banked = coins.map(|coin| progress.profile.has_banked(&stage, coin)).collect();
        let mut race = Race::new(stage, entrants, events);
        let (view, options) = (Rect::new(0.0, 0.0, 1280.0, 720.0), purpose.options(settings));
        let mut scene = Scene::new(race.seat(FOLLOWED), progress.wardrobe(), banked, view, options, events);
        match purpose {
            Purpose::Flying => {}
            Purpose::Watching => race.start(events),
            Purpose::Backdrop => scene.keep_aside(),
        }
        Self { race, scene, purpose, view: view.into() }
    }

    /// Closes this race, and shows `next` in the same place.
    pub fn replace(&mut self, next: Self, events: &mut EventDispatcher) {
        next.view.set(self.view());
        std::mem::replace(self, next).close(events);
    }

    pub fn close(&self, events: &mut EventDispatcher) {
        self.race.close(events);
        self.scene.close(events);
    }

    pub fn seat(&self) -> SeatView<'_> {
        self.race.seat(FOLLOWED)
    }

    pub fn view(&self) -> Rect {
        self.view.get()
    }

    pub fn seek(&mut self, tick: u32) {
        self.race.seek(tick);
        self.scene.restore(self.race.seat(FOLLOWED));
    }

    /// Plays a frame, and gives the seconds by which the picture has moved on.
    pub fn advance(
        &mut self,
        elapsed: Duration,
        controls: &mut impl LocalControls,
        progress: &Progress,
        settings: &Settings,
        events: &mut EventDispatcher,
    ) -> f32 {
        self.race.advance(elapsed, controls, events);
        if self.purpose != Purpose::Backdrop {
            self.race.read_instruments(FOLLOWED);
        }
        let seat = self.race.seat(FOLLOWED);
        let is_frozen = matches!(seat.phase(), Phase::Resuming(_));
        let seconds = if is_frozen { 0.0 } else { self.race.slowed(elapsed).as_secs_f32() };
        self.scene.wardrobe = progress.wardrobe();
        self.scene.update(seat, seconds, self.view.get(), self.purpose.options(settings), events);
        seconds
    }

    pub fn draw_scene(&self, canvas: &mut Canvas, guides: Guides, settings: &Settings) {
        self.view.set(canvas.view());
        self.scene.draw(canvas, self.seat(), self.purpose.options(settings), guides);
    }

    pub fn draw_hud(&self, canvas: &mut Canvas, campaign: &Campaign, has_pause_button: bool) {
        let sector = self.race.stage.place.map(|place| campaign.sectors[place.sector].name.as_str());
        hud::draw(canvas, self.seat(), &self.scene, sector, has_pause_button);
    }
}
