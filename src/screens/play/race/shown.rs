//! A race together with the scene that shows it. Every screen that has a race has it through this.

use std::{cell::Cell, rc::Rc, time::Duration};

use glam::{DVec2, Vec2, vec2};
use progress::Progress;
use race::{
    Entrant, LocalControls, Phase, Race, SeatView,
    campaign::{Campaign, Stage},
    events::EventDispatcher,
};
use ui::paint::{Canvas, Rect};

use crate::{
    controls::{Action, Controls},
    services::Services,
    settings::Settings,
    view::{
        Guides, Scene, SceneOptions,
        camera::CameraOptions,
        hud::{Hud, Places},
    },
};

/// The seat that the camera follows.
const FOLLOWED: usize = 0;
/// What the camera frames until the first drawing, at the usual interface scale.
const FIRST_VIEW: Rect = Rect { min: Vec2::ZERO, max: vec2(1280.0, 720.0) };

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Purpose {
    Flying,
    Watching,
    /// Behind a menu, with no instruments.
    Backdrop,
}

fn options(settings: &Settings) -> SceneOptions {
    SceneOptions {
        camera: CameraOptions {
            interface: settings.zoom(),
            closeness: settings.camera_closeness(),
            shake: settings.shake,
        },
        ghost_opacity: f32::from(settings.ghost_opacity) / 100.0,
    }
}

pub struct ShownRace {
    pub race: Race,
    pub scene: Scene,
    pub places: Places,
    /// A mouse has no button left to hold for the map.
    pub wheeled_to_the_map: bool,
    purpose: Purpose,
    /// Where it was last drawn, which is what the camera frames.
    view: Cell<Rect>,
    /// How many presses there have been. Another ends the fly-through, and a map that the wheel opened.
    presses: u32,
}

impl ShownRace {
    /// The camera follows the first entrant.
    pub fn new(
        stage: Rc<Stage>,
        entrants: impl IntoIterator<Item = Entrant>,
        purpose: Purpose,
        Services { progress, settings, events, controls, session, .. }: &mut Services,
    ) -> Self {
        let coins = 0..stage.course.level.coins.len() as u16;
        let banked = coins.map(|coin| progress.profile.has_banked(&stage, coin)).collect();
        let mut race = Race::new(stage, entrants, events);
        let (view, options) = (FIRST_VIEW.scaled(1.0 / settings.zoom()), options(settings));
        let mut scene = Scene::new(race.seat(FOLLOWED), progress.wardrobe(), banked, view, options, events);
        let seat = race.seat(FOLLOWED);
        if purpose == Purpose::Flying && !seat.is_practice() {
            scene.camera.closes_in = true;
            if session.surveyed.insert(seat.course().hash) {
                scene.camera.start_fly_through(seat);
            }
        } else if purpose == Purpose::Watching {
            race.start(events);
        }
        Self {
            race,
            scene,
            places: Places::default(),
            purpose,
            view: view.into(),
            wheeled_to_the_map: false,
            presses: controls.presses,
        }
    }

    /// Closes this race, and shows `next` in the same place.
    pub fn replace(&mut self, next: Self, events: &mut EventDispatcher) {
        let next = Self { view: self.view.clone(), places: self.places.clone(), ..next };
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

    /// In the pointer's units.
    pub fn pilot_in_window(&self, settings: &Settings) -> Vec2 {
        self.scene.lens().point(self.seat().pilot().at) * settings.zoom()
    }

    pub fn seek(&mut self, tick: u32) {
        self.race.seek(tick);
        self.scene.restore(self.race.seat(FOLLOWED));
    }

    pub fn steer_camera(&mut self, controls: &Controls) {
        if std::mem::replace(&mut self.presses, controls.presses) != controls.presses {
            self.wheeled_to_the_map = false;
            self.scene.camera.skip_fly_through();
        }
        self.scene.camera.shows_map = self.wheeled_to_the_map || controls.is_down(FOLLOWED, Action::Map);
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
        let view = self.view.get();
        self.scene.camera.panels.clear();
        match self.purpose {
            Purpose::Backdrop => {
                self.scene.camera.panels.push(Rect { max: view.max * vec2(0.5, 1.0), ..view })
            }
            Purpose::Flying | Purpose::Watching => self.scene.camera.panels.extend(self.places.covered()),
        }
        self.scene.wardrobe = progress.wardrobe();
        self.scene.dashboard = settings.instruments;
        self.scene.update(seat, seconds, view, options(settings), events);
        seconds
    }

    pub fn draw_scene(&self, canvas: &mut Canvas, guides: Guides, settings: &Settings) {
        self.view.set(canvas.view());
        self.scene.draw(canvas, self.seat(), options(settings), guides);
    }

    /// They show until the run is over. `aim` is where the stick or the mouse points.
    pub fn guides(&self, aim: Option<DVec2>) -> Guides {
        match self.seat().phase() {
            Phase::Over => Guides::Hidden,
            _ if self.scene.camera.is_surveying() => Guides::Hidden,
            _ => Guides::Shown { aim, covered: self.places.covered() },
        }
    }

    pub fn hud<'a, C: 'a>(&'a self, campaign: &'a Campaign) -> Hud<'a, C> {
        Hud::new(self.seat(), &self.scene, campaign, &self.places)
    }
}
