//! The campaign, a sector at a time, with the choice of ghost to race.

use std::{rc::Rc, time::Duration};

use client::{PageKey, Window};
use glam::{Vec2, vec2};
use progress::{career::medal_coins, profile::Deal};
use race::{
    Rival, Role,
    campaign::Place,
    podium::{Run, Step},
};
use sim::Medal;

use super::{achievements::AchievementsScreen, store::StoreScreen};
use crate::{
    art::skin,
    controls::{Action, Gesture},
    paint::{Canvas, Rect},
    screens::{
        Dialog, Entry, Opponent, Screen, TitleScreen, Transition,
        social::{fetching, leaderboard::LeaderboardScreen},
    },
    services::Services,
    view::{bodies, map},
    widgets::{
        Control, Focus, Purse, icons, page,
        theme::{self, CAPTION, COIN, QUIET, SAFE, STRONG, TEXT, TITLE},
        widgets,
    },
};

#[derive(Clone, Copy, PartialEq)]
enum Challenge {
    Medal(Medal),
    Podium(Step),
}

#[derive(Clone, Copy, PartialEq)]
enum Choice {
    Sector(usize),
    Level(usize),
    Ghost(Challenge),
    Race,
    Leaderboard,
    Store,
    Achievements,
    Back,
}

pub struct LevelsScreen {
    /// The level whose details are shown.
    shown: Place,
    /// The ghost to race, if not the next one to beat.
    ghost: Option<Challenge>,
    focus: Focus<Choice>,
}

fn details(view: Rect) -> Rect {
    page::place(view, 832.0, 112.0, 400.0, 528.0)
}

/// What it takes to open a sector that is locked.
fn lock(sector: usize, services: &Services) -> Option<String> {
    let missing = services.medals_to_open(sector);
    let levels = if missing == 1 { "level" } else { "levels" };
    (missing > 0).then(|| {
        format!(
            "Win a medal on {missing} more {levels} of {} to open it.",
            services.campaign.sectors[sector - 1].name
        )
    })
}

impl LevelsScreen {
    /// Opens on the level and ghost just raced, or else on the first open level without a best, looking
    /// on from where the player last was.
    pub fn new(raced: Option<&Entry>, services: &Services) -> Self {
        let campaign = &services.campaign;
        let last = services
            .progress
            .profile
            .last_level
            .as_ref()
            .and_then(|id| campaign.find(id)?.place)
            .unwrap_or_default();
        let unfinished = |place: &Place| {
            *place >= last
                && services.is_open(place.sector)
                && services.progress.best(campaign.stage(*place)).is_none()
        };
        let shown = raced
            .and_then(|entry| entry.stage.place)
            .or_else(|| campaign.places().find(unfinished))
            .unwrap_or(last);
        let ghost = raced.and_then(|entry| match &entry.opponent {
            Opponent::Medal(medal) => Some(Challenge::Medal(*medal)),
            Opponent::Ghost(ghost) => {
                Step::ALL.into_iter().find(|&step| ghost.role == Role::Podium(step)).map(Challenge::Podium)
            }
            Opponent::NextMedal => None,
        });
        Self::at(shown, ghost)
    }

    fn at(shown: Place, ghost: Option<Challenge>) -> Self {
        Self { shown, ghost, focus: Focus::new(Choice::Level(shown.level)) }
    }

    /// The ghost that Race would start against. With every medal won, it is the player's own best.
    fn challenge(&self, services: &Services) -> Option<Challenge> {
        self.ghost.or_else(|| {
            services.progress.next_medal(services.campaign.stage(self.shown)).map(Challenge::Medal)
        })
    }

    fn controls(&self, services: &Services) -> Vec<Control<Choice>> {
        let (view, sectors) = (services.window.view, &services.campaign.sectors);
        let tabs = (0..sectors.len()).map(|sector| (page::tab(view, sector), Choice::Sector(sector)));
        let levels = (0..sectors[self.shown.sector].levels.len()).map(|i| {
            (
                page::place(view, 48.0 + 384.0 * (i % 2) as f32, 168.0 + 96.0 * (i / 2) as f32, 376.0, 88.0),
                Choice::Level(i),
            )
        });
        let challenges = Medal::ALL
            .map(Challenge::Medal)
            .into_iter()
            .chain(Step::ALL.into_iter().rev().map(Challenge::Podium));
        let ghosts = (0u8..).zip(challenges).map(|(row, challenge)| {
            let y = 308.0 + 36.0 * f32::from(row) + if row < 4 { 0.0 } else { 8.0 };
            (page::place(view, 848.0, y, 368.0, 34.0), Choice::Ghost(challenge))
        });
        let rest = [
            (page::place(view, 848.0, 576.0, 216.0, 48.0), Choice::Race),
            (page::place(view, 1072.0, 576.0, 144.0, 48.0), Choice::Leaderboard),
            (page::place(view, 912.0, 656.0, 128.0, 48.0), Choice::Store),
            (page::place(view, 1048.0, 656.0, 184.0, 48.0), Choice::Achievements),
            (page::back(view), Choice::Back),
        ];
        tabs.chain(levels).chain(ghosts).chain(rest).map(|(rect, choice)| Control { rect, choice }).collect()
    }

    fn race(&self, services: &mut Services) -> Transition {
        if let Some(text) = lock(self.shown.sector, services) {
            return Transition::push(Dialog::info(
                &format!("{} is locked", services.campaign.sectors[self.shown.sector].name),
                text,
            ));
        }
        let stage = Rc::clone(services.campaign.stage(self.shown));
        services.session.tries = Default::default();
        let opponent = match self.ghost {
            None => Opponent::NextMedal,
            Some(Challenge::Medal(medal)) => Opponent::Medal(medal),
            Some(Challenge::Podium(step)) => {
                match services.online.podium(&stage).map(|podium| podium[step as usize].run) {
                    Some(Run::Sent(id)) => {
                        return Transition::push(fetching::race_by_id(id, Role::Podium(step), services));
                    }
                    Some(Run::Bot(usual)) => {
                        let bot = &stage.bots[usual as usize];
                        Opponent::Ghost(Rc::new(
                            Rival::new(Role::Podium(step), bot.time, bot.inputs.clone())
                                .named(bot.name.clone()),
                        ))
                    }
                    None => {
                        let refusal = services
                            .online
                            .page(&PageKey::top(&stage.id))
                            .and_then(Result::err)
                            .map(String::from);
                        let cause = refusal
                            .or(services.online.outage())
                            .unwrap_or("The server hasn't answered yet.".into());
                        return Transition::push(Dialog::info("The podium isn't known", cause));
                    }
                }
            }
        };
        Entry::against(stage, opponent).race(services)
    }

    fn draw_level(&self, canvas: &mut Canvas, rect: Rect, level: usize, services: &Services) {
        let (stage, open) =
            (services.campaign.stage(Place { level, ..self.shown }), services.is_open(self.shown.sector));
        let state = self.focus.state(Choice::Level(level));
        widgets::card(
            canvas,
            rect,
            level == self.shown.level,
            if open || state != skin::State::Idle { state } else { skin::State::Disabled },
        );
        canvas.faded(if open { 1.0 } else { 0.45 }, |canvas| {
            map::draw_card(canvas, Rect::new(8.0, 8.0, 104.0, 72.0).moved(rect.min), stage)
        });
        let won = services.progress.profile.medal(&stage.id);
        for medal in Medal::ALL {
            icons::medal(
                canvas,
                medal,
                rect.min + vec2(136.0 + 22.0 * f32::from(medal as u8), 61.0),
                9.5,
                Some(medal) <= won,
            );
        }
        let podium = services.progress.profile.podium(services.online.host(), &stage.id);
        for step in Step::ALL {
            icons::step(
                canvas,
                step,
                rect.min + vec2(274.0 - 21.0 * f32::from(step as u8), 61.0),
                9.5,
                podium.contains(&step),
            );
        }
        if services.progress.profile.pickups(stage) == stage.course.level.coins.len() {
            icons::coin(canvas, rect.min + vec2(352.0, 28.0), 8.5, 1.0);
        }
        canvas.text(
            &stage.course.level.name,
            rect.min + vec2(128.0, 28.0),
            STRONG.sized(20.0).coloured(if open { TEXT } else { QUIET }),
        );
        match services.progress.best(stage) {
            None if !open => icons::padlock(canvas, rect.right(26.0) + Vec2::Y * 15.0, 9.0, QUIET),
            best => {
                _ = canvas.text(
                    &best.map_or("–".into(), |best| best.to_string()),
                    rect.right(14.0) + Vec2::Y * 17.0,
                    STRONG
                        .sized(16.0)
                        .coloured(if services.progress.is_best_slowed(stage) {
                            theme::CAUTION
                        } else {
                            QUIET
                        })
                        .right(),
                )
            }
        }
    }

    fn draw_details(&self, canvas: &mut Canvas, services: &Services) {
        let (panel, stage) = (details(services.window.view), services.campaign.stage(self.shown));
        widgets::panel(canvas, panel);
        map::draw_card(canvas, Rect::new(16.0, 56.0, 368.0, 104.0).moved(panel.min), stage);
        canvas.text(&stage.course.level.name, panel.min + vec2(24.0, 32.0), TITLE);
        let coins =
            format!("{} / {}", services.progress.profile.pickups(stage), stage.course.level.coins.len());
        let coins = canvas.text(&coins, panel.min + vec2(376.0, 34.0), CAPTION.right());
        icons::coin(canvas, coins.left(-13.0), 7.0, 1.0);
        canvas.text("RACE A GHOST", panel.min + vec2(24.0, 180.0), CAPTION);
        if let Some(best) = services.progress.best(stage) {
            canvas.text(
                &format!(
                    "{} BEST  {best}",
                    if services.progress.is_best_slowed(stage) { "SLOWED" } else { "YOUR" }
                ),
                panel.min + vec2(376.0, 180.0),
                CAPTION.right(),
            );
        }
    }

    fn draw_ghost(&self, canvas: &mut Canvas, rect: Rect, challenge: Challenge, services: &Services) {
        let (stage, state) =
            (services.campaign.stage(self.shown), self.focus.state(Choice::Ghost(challenge)));
        let (level, profile, chosen) =
            (stage.id.as_str(), &services.progress.profile, self.challenge(services) == Some(challenge));
        if chosen || state != skin::State::Idle {
            widgets::card(canvas, rect, chosen, state);
        }
        let (time, deal, coins, beaten) = match challenge {
            Challenge::Medal(medal) => {
                icons::medal(canvas, medal, rect.left(20.0), 10.0, Some(medal) <= profile.medal(level));
                canvas.text(medal.name(), rect.left(44.0), STRONG);
                (
                    stage.medals[medal as usize].1.time,
                    Deal::Medal { level, medal },
                    medal_coins(medal),
                    Some(medal) <= profile.medal(level),
                )
            }
            Challenge::Podium(step) => {
                icons::step(
                    canvas,
                    step,
                    rect.left(20.0),
                    10.0,
                    profile.podium(services.online.host(), level).contains(&step),
                );
                let Some(holder) = services.online.podium(stage).map(|podium| podium[step as usize].clone())
                else {
                    let unknown = services.online.outage().is_some()
                        || services.online.page(&PageKey::top(level)).is_some();
                    let text =
                        format!("{} place: {}", step.name(), if unknown { "not known" } else { "asking…" });
                    canvas.text(&text, rect.left(44.0), STRONG.sized(16.0).coloured(QUIET));
                    return;
                };
                let name = canvas.clipped_text(&holder.name, rect.left(44.0), STRONG, 170.0);
                if let Run::Bot(_) = holder.run {
                    widgets::tag(canvas, name.right(-8.0), "BOT", QUIET);
                }
                (
                    holder.time,
                    Deal::Podium { level, step },
                    step.coins(),
                    services.progress.bests.time(&stage.course).is_some_and(|best| best < holder.time),
                )
            }
        };
        if !profile.ledger.has(deal) {
            icons::coin(canvas, rect.left(228.0), 6.0, 1.0);
            canvas.text(&format!("+{coins}"), rect.left(238.0), CAPTION.coloured(COIN));
        }

        canvas.text(
            &time.to_string(),
            rect.right(12.0),
            STRONG.coloured(if beaten { SAFE } else { TEXT }).right(),
        );
    }
}

impl Screen for LevelsScreen {
    fn handle(&mut self, gesture: Gesture, services: &mut Services) -> Transition {
        let choice = match gesture {
            Gesture::Press(Action::NextTab | Action::PreviousTab) => {
                gesture.tab(self.shown.sector, services.campaign.sectors.len()).map(Choice::Sector)
            }
            Gesture::Press(Action::Back) => Some(Choice::Back),
            // The way to the ghosts leads over the second column, whose level isn't the one meant.
            Gesture::Press(Action::Extra) => {
                self.focus.on =
                    Choice::Ghost(self.challenge(services).unwrap_or(Challenge::Podium(Step::First)));
                None
            }
            _ => self.focus.handle(gesture, &self.controls(services)),
        };
        match self.focus.on {
            Choice::Level(level) if level != self.shown.level => {
                (self.shown.level, self.ghost) = (level, None)
            }
            Choice::Ghost(challenge) => self.ghost = Some(challenge),
            _ => {}
        }
        match choice {
            // A click only chooses; Enter on a level or a ghost means the Race button.
            Some(Choice::Level(_) | Choice::Ghost(_)) if gesture != Gesture::Press(Action::Confirm) => {
                Transition::Stay
            }
            Some(Choice::Level(_) | Choice::Ghost(_) | Choice::Race) => self.race(services),
            Some(Choice::Sector(sector)) => {
                *self = Self::at(Place { sector, level: 0 }, None);
                Transition::Stay
            }
            Some(Choice::Leaderboard) => Transition::push(LeaderboardScreen::new(
                Rc::clone(services.campaign.stage(self.shown)),
                Window::From(0),
            )),
            Some(Choice::Store) => Transition::push(StoreScreen::new(services)),
            Some(Choice::Achievements) => Transition::push(AchievementsScreen::default()),
            Some(Choice::Back) => Transition::switch(TitleScreen::new(services)),
            None => Transition::Stay,
        }
    }

    fn update(&mut self, _: Duration, services: &mut Services) -> Transition {
        services.online.watch_podium(services.campaign.stage(self.shown));
        Transition::Stay
    }

    fn draw(&self, canvas: &mut Canvas, services: &Services, _: bool) {
        let (campaign, sector) = (&services.campaign, self.shown.sector);
        page::draw_backdrop(canvas, sector, services.window.clock);
        let course = &campaign.stage(self.shown).course;
        if let Some(goal) = bodies::artwork(course, course.goal.into()) {
            bodies::draw_globe(canvas, goal, services.window.view.max - vec2(110.0, -50.0), 270.0);
        }

        let levels = &campaign.sectors[sector].levels;
        let won: usize = levels
            .iter()
            .filter_map(|level| services.progress.profile.medal(level))
            .map(|medal| medal as usize + 1)
            .sum();
        let status = lock(sector, services)
            .map_or(format!("{won} / {} MEDALS", levels.len() * Medal::ALL.len()), |lock| {
                lock.trim_end_matches('.').to_uppercase()
            });
        page::draw_heading(
            canvas,
            &campaign.sectors[sector].name,
            &format!("SECTOR {} OF {}  ·  {status}", sector + 1, campaign.sectors.len()),
        );
        let pen = canvas.fitted(services.progress.profile.name(), STRONG.coloured(QUIET).right(), 400.0);
        canvas.text(
            services.progress.profile.name(),
            Purse::rect(services.window.view).right(4.0) + Vec2::Y * 44.0,
            pen,
        );

        self.draw_details(canvas, services);
        for Control { rect, choice } in self.controls(services) {
            let state = self.focus.state(choice);
            match choice {
                Choice::Sector(tab) => {
                    widgets::tab(canvas, rect, &campaign.sectors[tab].name, tab == sector, state);
                    if !services.is_open(tab) {
                        icons::padlock(canvas, rect.right(12.0), 6.0, QUIET);
                    }
                }
                Choice::Level(level) => self.draw_level(canvas, rect, level, services),
                Choice::Ghost(challenge) => self.draw_ghost(canvas, rect, challenge, services),
                Choice::Leaderboard => widgets::button(canvas, rect, "Leaderboard", None, state),
                Choice::Race => {
                    let label = match services.medals_to_open(sector) {
                        0 => "Race".into(),
                        missing => format!("Needs {}", theme::counted(missing, "more medal")),
                    };
                    widgets::main_action(canvas, rect, &label, services.is_open(sector), state);
                }
                Choice::Store => widgets::button(canvas, rect, "Store", None, state),
                Choice::Achievements => widgets::button(canvas, rect, "Achievements", None, state),
                Choice::Back => page::draw_footer(
                    canvas,
                    state,
                    &[
                        (&[Action::Confirm], "Start"),
                        (&[Action::Extra], "Choose ghost"),
                        (&[Action::NextTab], "Next sector"),
                    ],
                ),
            }
        }
    }
}
