//! Today's race, and random ones.

use std::rc::Rc;

use autopilot::Difficulty;
use client::Window;
use glam::{Vec2, vec2};
use progress::{
    daily::{self, DAILY_COINS},
    profile::Deal,
};
use protocol::Day;
use race::campaign::{Origin, Stage};

use crate::{
    controls::{Action, Gesture},
    paint::{Canvas, Rect},
    screens::{
        Screen, TitleScreen, Transition,
        dialogs::waiting::WaitingScreen,
        play::loading,
        social::{asking, leaderboard::LeaderboardScreen},
    },
    services::Services,
    view::map,
    widgets::{
        Control, Focus, icons, page,
        theme::{self, BODY, CAPTION, COIN, EDGE, FLAME, HEADLINE, QUIET, SAFE, STRONG, TITLE},
        widgets,
    },
    window::Tempo,
};

/// Short enough to say aloud.
const RANDOM_SEEDS: u64 = 100_000;

#[derive(Clone, Copy, PartialEq)]
enum Choice {
    Race,
    Leaderboard,
    Difficulty(Difficulty),
    Random,
    Seed,
    Back,
}

pub struct DailyScreen {
    day: Day,
    stage: Rc<Stage>,
    focus: Focus<Choice>,
}

impl DailyScreen {
    pub fn open(services: &mut Services) -> WaitingScreen {
        let day = services.progress.today;
        loading::daily(day, services, move |stage, _| {
            Ok(Transition::switch(Self { day, stage, focus: Focus::new(Choice::Race) }))
        })
    }

    fn draw_today(&self, canvas: &mut Canvas, services: &Services) {
        let (panel, stage, ledger) = (
            page::place(services.window.view, 48.0, 112.0, 760.0, 528.0),
            &self.stage,
            &services.progress.profile.ledger,
        );
        widgets::panel(canvas, panel);
        map::draw_card(canvas, Rect::new(16.0, 16.0, 424.0, 424.0).moved(panel.min), stage);
        let corner = panel.min + Vec2::X * 464.0;
        canvas.clipped_text(&stage.course.level.name, corner + Vec2::Y * 36.0, TITLE, 280.0);
        canvas.text(&daily::difficulty(self.day).name().to_uppercase(), corner + Vec2::Y * 66.0, CAPTION);
        if services.medal_searches.is_under_way(stage) {
            icons::spinner(canvas, corner + vec2(10.0, 108.0), 8.0, services.window.clock);
            canvas.text("Medals are on their way", corner + vec2(32.0, 108.0), BODY.coloured(QUIET));
        }
        for (medal, ghost) in stage.medals.iter() {
            let left = corner + Vec2::Y * (108.0 + 34.0 * f32::from(*medal as u8));
            icons::medal(
                canvas,
                *medal,
                left + Vec2::X * 10.0,
                10.0,
                Some(*medal) <= services.progress.medal(stage),
            );
            canvas.text(medal.name(), left + Vec2::X * 32.0, STRONG);
            canvas.text(&ghost.time.to_string(), left + Vec2::X * 272.0, STRONG.right());
        }
        canvas.text("YOUR BEST", corner + Vec2::Y * 254.0, CAPTION);
        canvas.text(
            &services.progress.best(stage).map_or("–".into(), |best| best.to_string()),
            corner + vec2(272.0, 254.0),
            STRONG.right(),
        );

        let streak = daily::streak(ledger, self.day);
        canvas.text(
            &format!("{} in a row", theme::counted(streak, "day")),
            corner + Vec2::Y * 316.0,
            HEADLINE.sized(30.0).coloured(if streak > 0 { FLAME } else { QUIET }),
        );
        for ago in 0..7u8 {
            let finished = ledger.has(Deal::Daily(Day(self.day.0.saturating_sub(ago.into()))));
            let at = corner + vec2(254.0 - 40.0 * f32::from(ago), 362.0);
            if finished {
                canvas.disc(at, 13.0, FLAME)
            } else {
                canvas.ring(at, 12.0, 2.0, if ago == 0 { FLAME } else { EDGE })
            }
        }
        let (text, colour) = if ledger.has(Deal::Daily(self.day)) {
            ("Finished today".into(), SAFE)
        } else {
            (format!("A finish pays {DAILY_COINS} coins"), COIN)
        };
        canvas.text(&text, corner + Vec2::Y * 406.0, STRONG.sized(16.0).coloured(colour));
    }
}

fn controls(view: Rect) -> Vec<Control<Choice>> {
    let difficulties = Difficulty::ALL.map(|difficulty| {
        ([848.0 + 124.0 * f32::from(difficulty as u8), 280.0, 120.0, 40.0], Choice::Difficulty(difficulty))
    });
    let buttons = [
        ([64.0, 568.0, 424.0, 56.0], Choice::Race),
        ([504.0, 568.0, 288.0, 56.0], Choice::Leaderboard),
        ([848.0, 336.0, 368.0, 48.0], Choice::Random),
        ([848.0, 392.0, 368.0, 48.0], Choice::Seed),
    ];
    let placed = buttons
        .into_iter()
        .chain(difficulties)
        .map(|([x, y, width, height], choice)| (page::place(view, x, y, width, height), choice));
    placed.chain([(page::back(view), Choice::Back)]).map(|(rect, choice)| Control { rect, choice }).collect()
}

pub fn race_at_random(services: &mut Services) -> WaitingScreen {
    // The hasher's keys are the system's randomness.
    let seed = std::hash::BuildHasher::hash_one(&std::hash::RandomState::new(), ()) % RANDOM_SEEDS;
    loading::random(seed, services.session.difficulty, services, loading::race)
}

impl Screen for DailyScreen {
    fn handle(&mut self, gesture: Gesture, services: &mut Services) -> Transition {
        let choice = if gesture == Gesture::Press(Action::Back) {
            Some(Choice::Back)
        } else {
            self.focus.handle(gesture, &controls(services.window.view))
        };
        match choice {
            None => {}
            Some(Choice::Race) => {
                return loading::race(Rc::clone(&self.stage), services).unwrap_or(Transition::Stay);
            }
            Some(Choice::Leaderboard) => {
                return Transition::push(LeaderboardScreen::new(Rc::clone(&self.stage), Window::From(0)));
            }
            Some(Choice::Difficulty(difficulty)) => services.session.difficulty = difficulty,
            Some(Choice::Random) => return Transition::push(race_at_random(services)),
            Some(Choice::Seed) => return Transition::push(asking::seed()),
            Some(Choice::Back) => return Transition::switch(TitleScreen::new(services)),
        }
        Transition::Stay
    }

    fn update(&mut self, _: std::time::Duration, services: &mut Services) -> Transition {
        // Midnight has come. If the new course can't be opened, that is said once.
        if std::mem::replace(&mut self.day, services.progress.today) != services.progress.today {
            Transition::push(Self::open(services))
        } else {
            Transition::Stay
        }
    }

    fn tempo(&self) -> Tempo {
        if self.stage.medals.is_empty() { Tempo::Lively } else { Tempo::Still }
    }

    fn draw(&self, canvas: &mut Canvas, services: &Services, _: bool) {
        page::draw_backdrop(canvas, self.stage.sector(), services.window.clock);
        let Origin::Daily(day) = self.stage.origin else { return };
        let minutes =
            Day(day.0 + 1).start().duration_since(std::time::SystemTime::now()).unwrap_or_default().as_secs()
                / 60;
        page::draw_heading(
            canvas,
            "Daily race",
            &format!("{day}  ·  THE SAME FOR EVERYONE  ·  NEXT IN {} H {} MIN", minutes / 60, minutes % 60),
        );
        self.draw_today(canvas, services);
        let panel = page::place(services.window.view, 832.0, 112.0, 400.0, 344.0);
        widgets::panel(canvas, panel);
        canvas.text("Random race", panel.min + vec2(24.0, 36.0), TITLE);
        canvas.paragraph(
            "A new course whenever you like. A seed and a difficulty give a friend the same one.",
            panel.min + vec2(24.0, 80.0),
            BODY,
            352.0,
            3,
        );
        for Control { rect, choice } in controls(services.window.view) {
            let state = self.focus.state(choice);
            match choice {
                Choice::Race => widgets::primary(canvas, rect, "Race", None, state),
                Choice::Leaderboard => widgets::button(canvas, rect, "Leaderboard", None, state),
                Choice::Difficulty(difficulty) => widgets::tab(
                    canvas,
                    rect,
                    difficulty.name(),
                    difficulty == services.session.difficulty,
                    state,
                ),
                Choice::Random => widgets::button(canvas, rect, "Surprise me", None, state),
                Choice::Seed => widgets::button(canvas, rect, "Enter a seed", None, state),
                Choice::Back => page::draw_footer(canvas, state, &[(&[Action::Confirm], "Select")]),
            }
        }
    }
}
