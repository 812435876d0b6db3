//! Today's race, and random ones.

use std::{
    rc::Rc,
    time::{Duration, SystemTime},
};

use autopilot::Difficulty;
use client::Window;
use progress::{
    Progress,
    daily::{self, DAILY_COINS},
    profile::{Deal, Ledger},
};
use protocol::Day;
use race::campaign::{Origin, Stage};
use ui::{
    Menu, Node, Text,
    layout::{column, label, name, paragraph, picture, row, space},
    paint::Canvas,
    widgets::{button, icon, panel, primary, tab},
};

use crate::{
    controls::{Action, Gesture},
    screens::{
        Screen, TitleScreen, Transition,
        dialogs::WaitingScreen,
        page::{self, Page},
        play::loading,
        social::{asking, leaderboard::LeaderboardScreen},
    },
    services::Services,
    view::map,
    widgets::{
        icons,
        theme::{BODY, CAPTION, COIN, EDGE, FLAME, HEADLINE, QUIET, SAFE, STRONG, TITLE},
    },
    window::Tempo,
    wording,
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
    menu: Menu<Choice>,
}

impl DailyScreen {
    pub fn open(services: &mut Services) -> WaitingScreen {
        let day = services.progress.today;
        loading::daily(day, services, move |stage, _| {
            Ok(Transition::switch(Self { day, stage, menu: Menu::new(Choice::Race) }))
        })
    }

    /// `search` is the clock, while the medals are being looked for.
    fn today(&self, progress: &Progress, search: Option<f64>, is_compact: bool) -> Node<'_, Choice> {
        let (stage, held) = (&*self.stage, progress.medal(&self.stage));
        let searching = search.map(|clock| {
            let spinner = icon(20.0, move |canvas, centre| icons::spinner(canvas, centre, 8.0, clock));
            row([spinner, paragraph(t!(daily_medals_coming), BODY.coloured(QUIET))]).gap(12.0)
        });
        let medals = stage.medals.iter().map(|&(medal, ref ghost)| {
            row([
                icon(20.0, move |canvas, centre| {
                    icons::medal(canvas, medal, centre, 10.0, Some(medal) <= held)
                }),
                label(wording::medal(medal), STRONG).grow(),
                label(wording::time(ghost.time), STRONG),
            ])
            .gap(12.0)
        });
        let best = progress.best(stage).map_or(Text::verbatim('–'), wording::time);
        let best = row([label(t!(daily_your_best), CAPTION).grow(), label(best, STRONG)]).gap(12.0);
        let gap = if is_compact { 3.0 } else { 12.0 };
        let facts = column([
            name(wording::level_name(stage), TITLE),
            label(wording::difficulty(daily::difficulty(self.day)).upper(), CAPTION),
            space(),
            column(searching).with(medals).with([best]).gap(gap),
            space(),
            streak(&progress.profile.ledger, self.day, is_compact).gap(gap + 2.0),
        ]);
        let plan = picture(move |canvas, rect| map::draw_card(canvas, rect, stage));
        let buttons = [
            primary(t!(daily_race), Choice::Race).share(424.0),
            button(t!(daily_leaderboard), Choice::Leaderboard).share(288.0),
        ];
        panel([
            row([plan.share(424.0), column([facts.pad(8.0, 4.0).grow()]).share(288.0)])
                .gap(16.0)
                .stretched()
                .share(1.0),
            row(buttons.map(|button| button.pad(0.0, 0.0).height(56.0))).gap(16.0),
        ])
        .pad(16.0, 16.0)
        .gap(gap + 4.0)
    }
}

/// The last seven days, today last, and what today pays.
fn streak<'a>(ledger: &Ledger, today: Day, is_compact: bool) -> Node<'a, Choice> {
    let days = daily::streak(ledger, today);
    let week = (0..7).rev().map(|ago| {
        let is_finished = ledger.has(Deal::Daily(Day(today.0.saturating_sub(ago))));
        let mark = icon(26.0, move |canvas, centre| {
            if is_finished {
                canvas.disc(centre, 13.0, FLAME)
            } else {
                canvas.ring(centre, 12.0, 2.0, if ago == 0 { FLAME } else { EDGE })
            }
        });
        row([mark]).centred().share(1.0)
    });
    let (reward, colour) = if ledger.has(Deal::Daily(today)) {
        (t!(daily_finished), SAFE)
    } else {
        (t!(daily_reward, coins = DAILY_COINS), COIN)
    };
    column([
        label(
            t!(daily_streak, days = days),
            HEADLINE.sized(if is_compact { 24.0 } else { 30.0 }).coloured(if days > 0 {
                FLAME
            } else {
                QUIET
            }),
        ),
        row(week),
        label(reward, STRONG.sized(16.0).coloured(colour)),
    ])
}

fn random<'a>(chosen: Difficulty) -> Node<'a, Choice> {
    let difficulties = Difficulty::ALL.map(|difficulty| {
        let words = wording::difficulty(difficulty);
        tab(words, difficulty == chosen, Choice::Difficulty(difficulty)).pad(4.0, 0.0).share(1.0)
    });
    let about = [label(t!(daily_random_title), TITLE), paragraph(t!(daily_random_about), BODY)];
    let random = panel([
        column(about).gap(12.0).pad(8.0, 4.0),
        row(difficulties).gap(4.0).pad(0.0, 6.0),
        button(t!(daily_surprise), Choice::Random),
        button(t!(daily_enter_seed), Choice::Seed),
    ]);
    column([random.pad(16.0, 16.0)])
}

fn caption(day: Day) -> Text {
    let digits = day.to_string();
    let [year, month, of_month] = [0..4, 5..7, 8..10].map(|part| Text::verbatim(&digits[part]));
    let minutes = Day(day.0 + 1).start().duration_since(SystemTime::now()).unwrap_or_default().as_secs() / 60;
    wording::facts([
        t!(daily_date, year = year, month = month, day = of_month),
        t!(daily_same_for_all),
        t!(daily_next_in, hours = minutes / 60, minutes = minutes % 60),
    ])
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
            self.menu.handle(gesture)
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

    fn update(&mut self, _: Duration, services: &mut Services) -> Transition {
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
        let Services { progress, medal_searches, session, window, .. } = services;
        page::draw_backdrop(canvas, self.stage.sector(), window.clock);
        let Origin::Daily(day) = self.stage.origin else { return };
        let search = medal_searches.is_under_way(&self.stage).then_some(window.clock);
        let today = self.today(progress, search, canvas.is_compact());
        let body = page::split(today, random(session.difficulty));
        let page = Page {
            hints: vec![(&[Action::Confirm], t!(daily_select))],
            ..Page::new(t!(daily_title), caption(day), body, Choice::Back)
        };
        self.menu.draw(canvas, page.node());
    }
}
