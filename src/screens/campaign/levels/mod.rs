//! The campaign, a sector at a time, with the choice of ghost to race.

mod view;

use std::{rc::Rc, time::Duration};

use client::{Online, PageKey, Window};
use glam::vec2;
use progress::{Progress, career::medal_coins, profile::Deal};
use race::{
    Rival, Role,
    campaign::{Campaign, Place, Stage},
    podium::{Holder, Run, Step},
};
use sim::Medal;
use ui::{
    Menu, Text,
    paint::Canvas,
    widgets::{button, main_action},
};

use self::view::{Flown, GhostRow, LevelCard};
use super::{achievements::AchievementsScreen, store::StoreScreen};
use crate::{
    controls::{Action, Gesture},
    screens::{
        Dialog, Entry, Opponent, Screen, TitleScreen, Transition,
        page::{self, Page},
        social::{fetching, leaderboard::LeaderboardScreen},
    },
    services::Services,
    view::bodies,
    wording,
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
    menu: Menu<Choice>,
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
        Self { shown, ghost, menu: Menu::new(Choice::Level(shown.level)) }
    }

    /// The ghost that Race would start against. With every medal won, it is the player's own best.
    fn challenge(&self, stage: &Stage, progress: &Progress) -> Option<Challenge> {
        self.ghost.or_else(|| progress.next_medal(stage).map(Challenge::Medal))
    }

    fn race(&self, services: &mut Services) -> Transition {
        let (campaign, sector) = (&services.campaign, self.shown.sector);
        if let missing @ 1.. = services.medals_to_open(sector) {
            return Transition::push(Dialog::info(
                t!(levels_locked_title, sector = wording::sector(campaign, sector)),
                t!(levels_locked_text, count = missing, sector = wording::sector(campaign, sector - 1)),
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
                                .named(bot.to_string()),
                        ))
                    }
                    None => {
                        let cause = why_no_podium(&stage, &services.online).unwrap_or(t!(levels_no_answer));
                        return Transition::push(Dialog::info(t!(levels_no_podium), cause));
                    }
                }
            }
        };
        Entry::against(stage, opponent).race(services)
    }
}

/// `None` while the server may yet answer.
fn why_no_podium(stage: &Stage, online: &Online) -> Option<Text> {
    let refusal = online.leaderboard(&PageKey::top(&stage.id)).and_then(Result::err);
    refusal.map(wording::refusal).or_else(|| wording::outage(online))
}

fn level_card<'a>(stage: &'a Stage, progress: &'a Progress, online: &Online) -> LevelCard<'a> {
    LevelCard {
        stage,
        medal: progress.profile.medal(&stage.id),
        podium: progress.profile.podium(online.host(), &stage.id),
        coins: progress.profile.pickups(stage),
        best: progress.best(stage),
        is_slowed: progress.is_best_slowed(stage),
    }
}

/// The medals, and then the podium from its lowest step up.
fn ghost_rows(stage: &Stage, progress: &Progress, online: &Online) -> Vec<GhostRow> {
    let (level, profile, podium) = (stage.id.as_str(), &progress.profile, online.podium(stage));
    let unpaid = |deal, coins| (!profile.ledger.has(deal)).then_some(coins);
    let medals = Medal::ALL.map(|medal| {
        let is_won = Some(medal) <= profile.medal(level);
        let flown = Flown {
            time: stage.medals[medal as usize].1.time,
            is_beaten: is_won,
            is_a_bot: false,
            reward: unpaid(Deal::Medal { level, medal }, medal_coins(medal)),
        };
        GhostRow {
            challenge: Challenge::Medal(medal),
            is_won,
            name: wording::medal(medal),
            flown: Some(flown),
        }
    });
    let steps = Step::ALL.into_iter().rev().map(|step| {
        let holder = podium.as_ref().map(|podium| &podium[step as usize]);
        let name = match holder {
            Some(Holder { run: Run::Bot(usual), .. }) => wording::bot(*usual),
            Some(holder) => Text::verbatim(&holder.name),
            None if why_no_podium(stage, online).is_some() => {
                t!(levels_step_unknown, step = wording::step(step))
            }
            None => t!(levels_step_asking, step = wording::step(step)),
        };
        let flown = holder.map(|holder| Flown {
            time: holder.time,
            is_beaten: progress.bests.time(&stage.course).is_some_and(|best| best < holder.time),
            is_a_bot: matches!(holder.run, Run::Bot(_)),
            reward: unpaid(Deal::Podium { level, step }, step.coins()),
        });
        let is_won = profile.podium(online.host(), level).contains(&step);
        GhostRow { challenge: Challenge::Podium(step), is_won, name, flown }
    });
    medals.into_iter().chain(steps).collect()
}

/// `missing` is how many more medals it takes to open the sector.
fn caption(campaign: &Campaign, sector: usize, levels: &[LevelCard], missing: usize) -> Text {
    let won: usize = levels.iter().filter_map(|level| level.medal).map(|medal| medal as usize + 1).sum();
    let status = match missing {
        0 => t!(levels_medals, won = won, all = levels.len() * Medal::ALL.len()),
        _ => {
            t!(levels_locked_caption, count = missing, sector = wording::sector(campaign, sector - 1).upper())
        }
    };
    wording::facts([t!(levels_sector, number = sector + 1, count = campaign.sectors.len()), status])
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
                let challenge = self.challenge(services.campaign.stage(self.shown), &services.progress);
                self.menu.focus = Choice::Ghost(challenge.unwrap_or(Challenge::Podium(Step::First)));
                None
            }
            _ => self.menu.handle(gesture),
        };
        match self.menu.focus {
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
                (self.shown, self.ghost, self.menu.focus) =
                    (Place { sector, level: 0 }, None, Choice::Level(0));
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
        let Services { campaign, progress, online, window, .. } = services;
        let (sector, stage) = (self.shown.sector, campaign.stage(self.shown));
        page::draw_backdrop(canvas, sector, window.clock);
        if let Some(goal) = bodies::artwork(&stage.course, stage.course.goal.into(), sector) {
            bodies::draw_globe(canvas, goal, canvas.view().max - vec2(110.0, -50.0), 270.0);
        }

        let (missing, is_compact) = (services.medals_to_open(sector), canvas.is_compact());
        let levels: Vec<_> = (0..campaign.sectors[sector].levels.len())
            .map(|level| level_card(campaign.stage(Place { sector, level }), progress, online))
            .collect();
        let tabs = (0..campaign.sectors.len()).map(|tab| {
            view::sector_tab(wording::sector(campaign, tab), tab, tab == sector, services.is_open(tab))
        });
        let race = if missing == 0 { t!(levels_race) } else { t!(levels_needs_medals, count = missing) };
        let details = view::details(
            &levels[self.shown.level],
            ghost_rows(stage, progress, online),
            self.challenge(stage, progress),
            main_action(race, missing == 0, Choice::Race),
            is_compact,
        );
        let body = page::split(
            view::sector(tabs.collect(), &levels, self.shown.level, missing == 0, is_compact),
            details,
        );
        let caption = caption(campaign, sector, &levels, missing);
        let page = Page {
            owner: Text::verbatim(progress.profile.name()),
            hints: vec![
                (&[Action::Confirm], t!(levels_start)),
                (&[Action::Extra], t!(levels_choose_ghost)),
                (&[Action::NextTab], t!(levels_next_sector)),
            ],
            actions: vec![
                button(t!(store_title), Choice::Store).min_width(128.0),
                button(t!(achievements_title), Choice::Achievements).min_width(184.0),
            ],
            ..Page::new(wording::sector(campaign, sector), caption, body, Choice::Back)
        };
        self.menu.draw(canvas, page.node());
    }
}
