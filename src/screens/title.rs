//! The title, with a ghost flying behind the menu.

use std::{rc::Rc, time::Duration};

use glam::{Vec2, vec2};
use sim::Medal;

use super::{
    Dialog, Entry, LevelsScreen, Screen, Transition, achievements::AchievementsScreen,
    credits::CreditsScreen, daily::DailyScreen, replays::ReplaysScreen, settings::SettingsScreen,
    store::StoreScreen, workshop::WorkshopScreen,
};
use crate::{
    campaign::Place,
    context::Context,
    controls::{Action, Gesture},
    paint::{Canvas, Colour, Rect},
    platform::Tempo,
    race::{Phase, Race, STALL},
    ui::{
        Control, Focus, page, prompts,
        theme::{BODY, CAPTION, QUIET, SPACE, TEXT},
        widgets,
    },
    view::{Scene, logo},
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
struct Show {
    race: Race,
    scene: Scene,
    over_for: Duration,
}

impl Show {
    fn new(place: Place, context: &mut Context) -> Self {
        let stage = Rc::clone(context.campaign.stage(place));
        let gold = Rc::clone(&stage.medals[Medal::Gold as usize].1);
        let race = Race::replay(stage, gold, &mut context.events);
        let scene = Scene::beside_a_menu(&race, context);
        Self { race, scene, over_for: Duration::ZERO }
    }

    fn close(&self, context: &mut Context) {
        self.race.close(&mut context.events);
        self.scene.close(&mut context.events);
    }
}

pub struct TitleScreen {
    show: Show,
    focus: Focus<Choice>,
}

impl TitleScreen {
    pub fn new(context: &mut Context) -> Self {
        Self { show: Show::new(FIRST_SHOWN, context), focus: Focus::new(Choice::Play) }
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
    fn handle(&mut self, gesture: Gesture, context: &mut Context) -> Transition {
        if gesture == Gesture::Press(Action::Back) {
            self.focus.on = Choice::Quit;
        }
        match self.focus.handle(gesture, &controls(context.view)) {
            None => Transition::Stay,
            // A new player has nothing to choose between yet.
            Some(Choice::Play) if context.profile.bests.is_empty() => {
                Entry::new(Rc::clone(context.campaign.stage(Place::default()))).race(context)
            }
            Some(Choice::Play) => Transition::switch(LevelsScreen::new(None, context)),
            Some(Choice::Daily) => Transition::push(DailyScreen::open(context)),
            Some(Choice::Workshop) => Transition::switch(WorkshopScreen::new(false)),
            Some(Choice::Replays) => Transition::push(ReplaysScreen::default()),
            Some(Choice::Store) => Transition::push(StoreScreen::new(context)),
            Some(Choice::Achievements) => Transition::push(AchievementsScreen::default()),
            Some(Choice::Settings) => Transition::push(SettingsScreen::default()),
            Some(Choice::Credits) => Transition::push(CreditsScreen::default()),
            Some(Choice::Quit) => Dialog::quit(context),
        }
    }

    fn update(&mut self, elapsed: Duration, context: &mut Context) -> Transition {
        let (show, elapsed) = (&mut self.show, elapsed.min(STALL));
        show.race.advance(elapsed, &mut context.controls, &mut context.events);
        show.scene.update(&show.race, elapsed.as_secs_f32(), context);
        show.over_for += if show.race.phase() == Phase::Over { elapsed } else { Duration::ZERO };
        if show.over_for > PAUSE_AFTER_LANDING {
            // Only open sectors are shown, so that later ones stay a surprise.
            let next = show.race.stage.place.and_then(|place| context.campaign.after(place));
            let next = next.filter(|place| context.is_open(place.sector));
            std::mem::replace(show, Show::new(next.unwrap_or(FIRST_SHOWN), context)).close(context);
        }
        Transition::Stay
    }

    fn draw(&self, canvas: &mut Canvas, context: &Context, _: bool) {
        let (view, show) = (context.view, &self.show);
        show.scene.draw(canvas, &show.race, None, context);
        let corner = page::place(view, 80.0, 0.0, 0.0, 0.0).min;
        // A shade keeps the menu readable whatever flies behind it.
        let shade = [
            (-4.0, SPACE.fade(0.85)),
            (corner.x + 340.0, SPACE.fade(0.75)),
            (corner.x + 520.0, Colour::CLEAR),
        ];
        canvas.ribbon(shade.map(|(x, colour)| (vec2(x, view.centre().y), view.size().y + 8.0, colour)));

        logo::draw(canvas, corner + Vec2::Y * 60.0, context.clock);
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
        let caption = format!("GOLD GHOST  ·  {}", show.race.course().level.name.to_uppercase());
        canvas.floating_text(&caption, view.max - vec2(32.0, 32.0), CAPTION.right());
    }

    fn tempo(&self) -> Tempo {
        Tempo::Fast
    }

    fn close(&mut self, context: &mut Context) {
        self.show.close(context);
    }
}
