//! The screen that plays a scene. It goes back to the results, and a retry works at any time.

use std::time::Duration;

use glam::Vec2;
use sound::{Cue, Piece};
use ui::{
    Menu,
    layout::{row, stack},
    paint::Canvas,
};

use super::{ending::Ending, opening::Opening};
use crate::{
    controls::{Action, Gesture},
    screens::{Entry, Screen, Transition},
    services::{Occasion, Services},
    widgets::prompts,
    window::Tempo,
};

/// Seconds for which a press is taken to have been meant for the results.
const DEAF: f32 = 0.4;

enum Show {
    Opening(Opening),
    Ending(Ending),
}

#[derive(Clone, Copy, PartialEq)]
struct Continue;

pub struct SceneScreen {
    show: Show,
    cues: Vec<(f32, Cue)>,
    /// The race that earned it.
    entry: Entry,
    menu: Menu<Continue>,
    age: f32,
}

impl SceneScreen {
    pub fn new(occasion: Occasion, entry: Entry, Services { campaign, progress, .. }: &Services) -> Self {
        let show = match occasion {
            Occasion::SectorOpened(sector) => {
                Show::Opening(Opening::new(campaign, entry.stage.sector(), sector))
            }
            Occasion::Ending => Show::Ending(Ending::new(campaign, &progress.profile)),
        };
        let cues = match &show {
            Show::Opening(opening) => opening.cues(),
            Show::Ending(ending) => ending.cues(),
        };
        Self { show, cues, entry, menu: Menu::new(Continue), age: 0.0 }
    }
}

impl Screen for SceneScreen {
    fn handle(&mut self, gesture: Gesture, services: &mut Services) -> Transition {
        match gesture {
            Gesture::Press(Action::Retry) => self.entry.retry(services),
            _ if self.age < DEAF => Transition::Stay,
            Gesture::Press(Action::Back | Action::Pause | Action::Extra) => Transition::Pop,
            _ => self.menu.handle(gesture).map_or(Transition::Stay, |Continue| Transition::Pop),
        }
    }

    fn update(&mut self, elapsed: Duration, services: &mut Services) -> Transition {
        self.age += elapsed.min(race::STALL).as_secs_f32();
        let due = self.cues.extract_if(.., |(time, _)| *time <= self.age);
        due.for_each(|(_, cue)| services.window.play(cue));
        Transition::Stay
    }

    fn draw(&self, canvas: &mut Canvas, services: &Services, _: bool) {
        let (wardrobe, is_compact) = (services.progress.wardrobe(), canvas.is_compact());
        let (words, seconds) = match &self.show {
            Show::Opening(opening) => {
                opening.draw(canvas, &wardrobe, self.age);
                (opening.words(is_compact, self.age), Opening::SECONDS)
            }
            Show::Ending(ending) => {
                ending.draw(canvas, &wardrobe, self.age);
                (ending.words(is_compact, self.age), Ending::SECONDS)
            }
        };
        let button = if self.age < seconds {
            prompts::button(Action::Confirm, t!(ceremony_skip), Continue)
        } else {
            prompts::primary(Action::Confirm, t!(ceremony_continue), Continue).min_width(240.0)
        };
        self.menu.draw(canvas, stack([words, row([button]).pad(32.0, 28.0).placed(Vec2::ONE)]));
    }

    fn tempo(&self) -> Tempo {
        Tempo::Fast
    }

    fn piece(&self) -> Option<Piece> {
        Some(Piece::Sector(if let Show::Opening(opening) = &self.show { opening.to.sector } else { 0 }))
    }

    fn may_be_interrupted(&self) -> bool {
        false
    }
}
