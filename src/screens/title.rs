//! The title, with a ghost flying behind the menu.

use std::{rc::Rc, time::Duration};

use client::Window;
use glam::{Vec2, vec2};
use race::{Entrant, NoControls, Phase, STALL, campaign::Place};
use sim::Medal;
use ui::{
    Menu, Node, Text,
    layout::{column, grid, label, paragraph, space, stack},
    paint::{Canvas, Colour, Rect},
    widgets::{PRIMARY, button, primary_of},
};

use super::{
    Dialog, Entry, LevelsScreen, Screen, Transition,
    campaign::{
        achievements::AchievementsScreen, daily::DailyScreen, levels, replays::ReplaysScreen,
        statistics::StatisticsScreen, store::StoreScreen,
    },
    play::race::shown::{Purpose, ShownRace},
    settings::{SettingsScreen, credits::CreditsScreen},
    social::leaderboard::LeaderboardScreen,
    workshop::my_levels::WorkshopScreen,
};
use crate::{
    controls::{Action, Gesture},
    screens::page,
    services::Services,
    view::{Guides, hud::notices, logo::logo},
    widgets::{
        prompts,
        theme::{BODY, CAPTION, QUIET, SPACE, TEXT},
    },
    window::Tempo,
    wording,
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
    Leaderboards,
    Statistics,
    Settings,
    Credits,
    Quit,
}

/// In two columns, under Play.
const BUTTONS: [(Choice, Text); 10] = [
    (Choice::Daily, t!(title_daily)),
    (Choice::Workshop, t!(title_workshop)),
    (Choice::Leaderboards, t!(title_leaderboards)),
    (Choice::Replays, t!(title_replays)),
    (Choice::Store, t!(title_store)),
    (Choice::Achievements, t!(title_achievements)),
    (Choice::Statistics, t!(title_statistics)),
    (Choice::Settings, t!(title_settings)),
    (Choice::Credits, t!(title_credits)),
    (Choice::Quit, t!(title_quit)),
];

const HINTS: [(&[Action], Text); 2] =
    [(&[Action::Up, Action::Down], t!(title_choose)), (&[Action::Confirm], t!(title_select))];

/// A gold ghost's flight.
fn show(place: Place, services: &mut Services) -> ShownRace {
    let stage = Rc::clone(services.campaign.stage(place));
    let gold = Rc::clone(&stage.medals[Medal::Gold as usize].1);
    ShownRace::new(stage, [Entrant::Ghost(gold)], Purpose::Backdrop, services)
}

pub struct TitleScreen {
    shown: ShownRace,
    over_for: Duration,
    menu: Menu<Choice>,
}

impl TitleScreen {
    pub fn new(services: &mut Services) -> Self {
        Self { shown: show(FIRST_SHOWN, services), over_for: Duration::ZERO, menu: Menu::new(Choice::Play) }
    }
}

/// The left of a page: the logo, the buttons and their keys.
fn menu<'a>(canvas: &Canvas, clock: f64) -> Node<'a, Choice> {
    let size = canvas.view().size().min(page::LARGEST);
    let (scale, height, gap) = if canvas.is_compact() { (0.72, 37.0, 8.0) } else { (1.0, 44.0, 14.0) };
    let play = primary_of([label(t!(title_play), PRIMARY.sized(28.0))], Choice::Play).height(height + 16.0);
    let buttons = BUTTONS.map(|(choice, words)| button(words, choice).height(height));
    let motto = paragraph(t!(title_motto), BODY.sized(17.0).coloured(QUIET.mix(TEXT, 0.4)));
    let menu = column([
        logo(scale, clock),
        motto.pad_sides(0.0, 0.0, 0.0, gap * 0.5),
        play,
        grid(2, buttons).gap(8.0),
        space(),
        prompts::hints(HINTS).rigid(),
    ]);
    let menu = menu.gap(gap).width(360.0).grow().behind(|canvas, rect, _| draw_shade(canvas, rect));
    column([menu]).pad_sides(80.0 * scale, 3.5 * gap, 0.0, 2.0 * gap).size(size.x, size.y)
}

/// Keeps the menu readable whatever flies behind it.
fn draw_shade(canvas: &mut Canvas, menu: Rect) {
    let view = canvas.view();
    let shade = [
        (-4.0, SPACE.fade(0.85)),
        (menu.max.x - 20.0, SPACE.fade(0.75)),
        (menu.max.x + 160.0, Colour::CLEAR),
    ];
    canvas.ribbon(shade.map(|(x, colour)| (vec2(x, view.centre().y), view.size().y + 8.0, colour)));
}

impl Screen for TitleScreen {
    fn handle(&mut self, gesture: Gesture, services: &mut Services) -> Transition {
        if gesture == Gesture::Press(Action::Back) {
            self.menu.focus = Choice::Quit;
        }
        match self.menu.handle(gesture) {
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
            Some(Choice::Leaderboards) => {
                let stage = Rc::clone(services.campaign.stage(levels::last_raced(services)));
                Transition::push(LeaderboardScreen::new(stage, Window::From(0)))
            }
            Some(Choice::Statistics) => Transition::push(StatisticsScreen::default()),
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
        self.shown.draw_scene(canvas, Guides::Hidden, &services.settings);
        let flown =
            wording::facts([t!(title_gold_ghost), wording::level_name(&self.shown.race.stage).upper()]);
        let caption = column([notices::floating(flown, CAPTION)]).pad(26.0, 23.0).placed(Vec2::ONE);
        let menu = menu(canvas, services.window.clock).placed(Vec2::splat(0.5));
        self.menu.draw(canvas, stack([menu, caption]));
    }

    fn tempo(&self) -> Tempo {
        Tempo::Fast
    }

    fn close(&mut self, services: &mut Services) {
        self.shown.close(&mut services.events);
    }
}
