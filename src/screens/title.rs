//! The title, with a ghost flying behind the menu.

use std::{rc::Rc, time::Duration};

use glam::{Vec2, vec2};
use race::{Entrant, NoControls, Phase, STALL, campaign::Place};
use sim::Medal;
use ui::paint::Colour;

use super::{
    Dialog, Entry, LevelsScreen, Screen, Transition,
    campaign::{
        achievements::AchievementsScreen, daily::DailyScreen, replays::ReplaysScreen, store::StoreScreen,
    },
    play::race::shown::{Purpose, ShownRace},
    settings::{SettingsScreen, credits::CreditsScreen},
    workshop::my_levels::WorkshopScreen,
};
use crate::{
    controls::{Action, Gesture},
    paint::{Canvas, Rect},
    services::Services,
    view::{Guides, logo},
    widgets::{
        Control, Focus, page, prompts,
        theme::{BODY, CAPTION, QUIET, SPACE, TEXT},
        widgets,
    },
    window::Tempo,
};

/// The first level that is more than a straight hop.
const FIRST_SHOWN: Place = Place { sector: 0, level: 3 };
const PAUSE_AFTER_LANDING: Duration = Duration::from_millis(2200);

#[derive(Clone, Copy, PartialEq)]
enum Choice {
    Play,
    Daily,
    Workshop,
    Replays,
    Store,
    Achievements,
    Settings,
    Credits,
    Quit,
}

const BUTTONS: [(Choice, &str); 9] = [
    (Choice::Play, "Play"),
    (Choice::Daily, "Daily race"),
    (Choice::Workshop, "My levels"),
    (Choice::Store, "Store"),
    (Choice::Replays, "Replays"),
    (Choice::Achievements, "Achievements"),
    (Choice::Settings, "Settings"),
    (Choice::Credits, "Credits"),
    (Choice::Quit, "Quit"),
];

/// A gold ghost's flight.
fn show(place: Place, services: &mut Services) -> ShownRace {
    let stage = Rc::clone(services.campaign.stage(place));
    let gold = Rc::clone(&stage.medals[Medal::Gold as usize].1);
    ShownRace::new(stage, [Entrant::Ghost(gold)], Purpose::Backdrop, services)
}

pub struct TitleScreen {
    shown: ShownRace,
    over_for: Duration,
    focus: Focus<Choice>,
}

impl TitleScreen {
    pub fn new(services: &mut Services) -> Self {
        Self { shown: show(FIRST_SHOWN, services), over_for: Duration::ZERO, focus: Focus::new(Choice::Play) }
    }
}

/// Play, and under it two columns.
fn controls(view: Rect) -> [Control<Choice>; BUTTONS.len()] {
    std::array::from_fn(|index| {
        let cell = |cell: usize| {
            page::place(view, 80.0 + 184.0 * (cell % 2) as f32, 384.0 + 56.0 * (cell / 2) as f32, 176.0, 48.0)
        };
        Control {
            rect: index.checked_sub(1).map_or(page::place(view, 80.0, 304.0, 360.0, 64.0), cell),
            choice: BUTTONS[index].0,
        }
    })
}

impl Screen for TitleScreen {
    fn handle(&mut self, gesture: Gesture, services: &mut Services) -> Transition {
        if gesture == Gesture::Press(Action::Back) {
            self.focus.on = Choice::Quit;
        }
        match self.focus.handle(gesture, &controls(self.shown.view())) {
            None => Transition::Stay,
            // A new player has nothing to choose between yet.
            Some(Choice::Play) if services.progress.profile.bests.is_empty() => {
                Entry::new(Rc::clone(services.campaign.stage(Place::default()))).race(services)
            }
            Some(Choice::Play) => Transition::switch(LevelsScreen::new(None, services)),
            Some(Choice::Daily) => Transition::push(DailyScreen::open(services)),
            Some(Choice::Workshop) => Transition::switch(WorkshopScreen::new(false)),
            Some(Choice::Replays) => Transition::push(ReplaysScreen::default()),
            Some(Choice::Store) => Transition::push(StoreScreen::new(services)),
            Some(Choice::Achievements) => Transition::push(AchievementsScreen::default()),
            Some(Choice::Settings) => Transition::push(SettingsScreen::default()),
            Some(Choice::Credits) => Transition::push(CreditsScreen::default()),
            Some(Choice::Quit) => Dialog::quit(services),
        }
    }

    fn update(&mut self, elapsed: Duration, services: &mut Services) -> Transition {
        let elapsed = elapsed.min(STALL);
        self.shown.advance(
            elapsed,
            &mut NoControls,
            &services.progress,
            &services.settings,
            &mut services.events,
        );
        if self.shown.seat().phase() == Phase::Over {
            self.over_for += elapsed;
        }
        if self.over_for > PAUSE_AFTER_LANDING {
            // Only open sectors are shown, so that later ones stay a surprise.
            let next = self.shown.race.stage.place.and_then(|place| services.campaign.after(place));
            let next = next.filter(|place| services.is_open(place.sector));
            self.shown.replace(show(next.unwrap_or(FIRST_SHOWN), services), &mut services.events);
            self.over_for = Duration::ZERO;
        }
        Transition::Stay
    }

    fn draw(&self, canvas: &mut Canvas, services: &Services, _: bool) {
        let view = canvas.view();
        self.shown.draw_scene(canvas, Guides::Hidden, &services.settings);
        let corner = page::place(view, 80.0, 0.0, 0.0, 0.0).min;
        // A shade keeps the menu readable whatever flies behind it.
        let shade = [
            (-4.0, SPACE.fade(0.85)),
            (corner.x + 340.0, SPACE.fade(0.75)),
            (corner.x + 520.0, Colour::CLEAR),
        ];
        canvas.ribbon(shade.map(|(x, colour)| (vec2(x, view.centre().y), view.size().y + 8.0, colour)));

        logo::draw(canvas, corner + Vec2::Y * 60.0, services.window.clock);
        canvas.text(
            "Swing round planets. Land feet first.",
            corner + Vec2::Y * 264.0,
            BODY.sized(17.0).coloured(QUIET.mix(TEXT, 0.4)),
        );

        for (Control { rect, choice }, (_, label)) in controls(view).into_iter().zip(BUTTONS) {
            let draw = if choice == Choice::Play { widgets::primary } else { widgets::button };
            draw(canvas, rect, label, None, self.focus.state(choice));
        }
        prompts::row(
            canvas,
            corner + Vec2::Y * 676.0,
            0.0,
            &[(&[Action::Up, Action::Down], "Choose"), (&[Action::Confirm], "Select")],
        );
        let caption = format!("GOLD GHOST  ·  {}", self.shown.race.course().level.name.to_uppercase());
        canvas.floating_text(&caption, view.max - vec2(32.0, 32.0), CAPTION.right());
    }

    fn tempo(&self) -> Tempo {
        Tempo::Fast
    }

    fn close(&mut self, services: &mut Services) {
        self.shown.close(&mut services.events);
    }
}
