//! The campaign as a star map: each level is a world on its sector's route, and the pilot travels between them.

mod card;
mod challenge;
mod emblem;
mod field;
mod ghosts;
mod journey;
mod record;
mod route;
mod sectors;
mod view;

use std::{rc::Rc, time::Duration};

use client::Window;
use race::campaign::{Place, Stage};
use sound::Cue;
use ui::{Menu, Text, paint::Canvas};

use self::{
    card::Prospect, challenge::Challenge, ghosts::GhostsScreen, journey::Journey, record::Record,
    view::StarMap,
};
use super::{achievements::AchievementsScreen, store::StoreScreen};
use crate::{
    controls::{Action, Gesture},
    screens::{Dialog, Entry, Screen, TitleScreen, Transition, social::leaderboard::LeaderboardScreen},
    services::Services,
    widgets::theme,
    window::Tempo,
    wording,
};

type Node<'a> = ui::Node<'a, Choice>;

#[derive(Clone, Copy, PartialEq)]
enum Choice {
    Sector(usize),
    Level(usize),
    /// To this sector, from an end of the route.
    Way(usize),
    Race,
    Ghosts,
    Leaderboard,
    Store,
    Achievements,
    Back,
}

pub struct LevelsScreen {
    chosen: Place,
    /// The ghost that was just raced on the chosen level, if one was asked for.
    raced: Option<Challenge>,
    journey: Journey,
    menu: Menu<Choice>,
}

/// The level that the player last raced, or else the first.
pub fn last_raced(services: &Services) -> Place {
    let id = services.progress.profile.last_level.as_ref();
    id.and_then(|id| services.campaign.find(id)?.place).unwrap_or_default()
}

fn is_unfinished(place: Place, services: &Services) -> bool {
    services.progress.best(services.campaign.stage(place)).is_none()
}

/// How many more medals a locked sector needs, and a sentence that says where to win them.
fn lock(sector: usize, services: &Services) -> Option<(usize, Text)> {
    let missing = Some(services.medals_to_open(sector)).filter(|&missing| missing > 0)?;
    let before = wording::sector(&services.campaign, services.campaign.way_back(sector)?);
    Some((missing, t!(map_locked_text, count = missing, sector = before)))
}

impl LevelsScreen {
    /// Opens on the level just raced, or else on the first open level without a best, looking on from
    /// where the player last was.
    pub fn new(raced: Option<&Entry>, services: &Services) -> Self {
        let (just_raced, last) = (raced.and_then(|entry| entry.stage.place), last_raced(services));
        let mut onward = std::iter::successors(Some(last), |&place| services.campaign.after(place));
        let next = || onward.find(|&place| services.is_open(place.sector) && is_unfinished(place, services));
        let (from, chosen) = (just_raced.unwrap_or(last), just_raced.or_else(next).unwrap_or(last));
        Self {
            chosen,
            raced: raced.and_then(|entry| Challenge::of(&entry.opponent)),
            journey: Journey::new(
                if from.sector == chosen.sector { from.level as f32 } else { -1.0 },
                chosen.level,
            ),
            menu: Menu::new(Choice::Level(chosen.level)),
        }
    }

    fn stage<'a>(&self, services: &'a Services) -> &'a Rc<Stage> {
        services.campaign.stage(self.chosen)
    }

    fn next_challenge(&self, services: &Services) -> Challenge {
        Challenge::next(self.stage(services), &services.progress, &services.online)
    }

    /// Goes to another sector's first level without a best, by the end of its route that is nearer.
    fn enter(&mut self, sector: usize, services: &mut Services) {
        let (count, is_onward) =
            (services.campaign.sectors[sector].levels.len(), sector > self.chosen.sector);
        let level = (0..count).find(|&level| is_unfinished(Place { sector, level }, services));
        let (from, nearest) = if is_onward { (-1.0, 0) } else { (count as f32, count - 1) };
        (self.chosen, self.raced) = (Place { sector, level: level.unwrap_or(nearest) }, None);
        self.journey = Journey::entering(from, self.chosen.level);
        self.menu.focus = Choice::Level(self.chosen.level);
        services.window.play(Cue::Travel);
    }

    /// Where an arrow takes the focus from a stop. Left and right follow the route however it winds, so
    /// that up and down can leave it without passing over another level.
    fn beyond(&self, way: Action, services: &Services) -> Option<Choice> {
        let (campaign, Place { sector, level }) = (&services.campaign, self.chosen);
        let (back, count) = (campaign.way_back(sector), campaign.sectors[sector].levels.len());
        let ways_on = || campaign.ways_on(sector);
        match (self.menu.focus, way) {
            (Choice::Level(0), Action::Left) => back.map(Choice::Way),
            (Choice::Level(_), Action::Left) => Some(Choice::Level(level - 1)),
            (Choice::Level(_), Action::Right) if level + 1 < count => Some(Choice::Level(level + 1)),
            (Choice::Level(_), Action::Right) => ways_on().next().map(Choice::Way),
            (Choice::Way(to), Action::Up) if to > sector && ways_on().any(|other| other < to) => {
                ways_on().filter(|&other| other < to).last().map(Choice::Way)
            }
            (Choice::Way(to), Action::Down) if to > sector && ways_on().any(|other| other > to) => {
                ways_on().find(|&other| other > to).map(Choice::Way)
            }
            (_, Action::Up) => Some(Choice::Sector(sector)),
            (_, Action::Down) => Some(Choice::Race),
            (Choice::Way(to), _) if (to > sector) == (way == Action::Left) => Some(Choice::Level(level)),
            _ => None,
        }
    }

    fn choice(&mut self, gesture: Gesture, services: &Services) -> Option<Choice> {
        let is_a_stop = |choice| matches!(choice, Choice::Level(_) | Choice::Way(_));
        let (focus, Place { sector, level }) = (self.menu.focus, self.chosen);
        match gesture {
            Gesture::Press(Action::NextTab | Action::PreviousTab) => {
                gesture.tab(sector, services.campaign.sectors.len()).map(Choice::Sector)
            }
            Gesture::Press(Action::Back) => Some(Choice::Back),
            Gesture::Press(Action::Extra) => Some(Choice::Ghosts),
            Gesture::Press(way) | Gesture::Repeat(way)
                if matches!(way, Action::Left | Action::Right | Action::Up | Action::Down) =>
            {
                if is_a_stop(focus) {
                    self.menu.focus = self.beyond(way, services).unwrap_or(focus);
                } else {
                    self.menu.handle(gesture);
                    // Coming back to the route, the focus lands on the chosen level, and not on the nearest.
                    if is_a_stop(self.menu.focus) {
                        self.menu.focus = Choice::Level(level);
                    }
                }
                // Pressing on through a way takes it. A key that is only held stops there.
                let presses_on = self.menu.focus == focus && gesture == Gesture::Press(way);
                (presses_on && matches!(focus, Choice::Way(_))).then_some(focus)
            }
            Gesture::Scroll(notches) => {
                let last = services.campaign.sectors[sector].levels.len() - 1;
                self.menu.focus = Choice::Level(level.saturating_add_signed(notches.into()).min(last));
                None
            }
            _ => self.menu.handle(gesture),
        }
    }

    fn prospect(&self, services: &Services) -> Prospect {
        if let Some((missing, why)) = lock(self.chosen.sector, services) {
            return Prospect::Locked(missing, why);
        }
        let (stage, next) = (self.stage(services), self.next_challenge(services));
        let words = match (next, next.holder(stage, &services.online)) {
            (Challenge::Medal(medal), _) => {
                let time = wording::time(stage.medals[medal as usize].1.time);
                t!(map_beat_medal, time = time, medal = wording::medal(medal))
            }
            (_, Some(holder)) => {
                t!(map_beat_step, time = wording::time(holder.time), step = wording::step(holder.step))
            }
            (_, None) => t!(map_beat_yourself),
        };
        Prospect::Beat(words, theme::role_colour(next.role()))
    }

    /// Races what there is to beat next, or offers all the ghosts.
    fn set_off(&self, choice: Choice, services: &mut Services) -> Transition {
        if let Some((_, why)) = lock(self.chosen.sector, services) {
            let sector = wording::sector(&services.campaign, self.chosen.sector);
            return Transition::push(Dialog::info(t!(map_locked_title, sector = sector), why));
        }
        let (stage, next) = (Rc::clone(self.stage(services)), self.next_challenge(services));
        match next {
            _ if choice == Choice::Ghosts => {
                Transition::push(GhostsScreen::new(stage, self.raced.unwrap_or(next), services))
            }
            Challenge::Podium(_) => next.race(&stage, services),
            Challenge::Medal(_) | Challenge::Best => Entry::new(stage).begin(services),
        }
    }
}

impl Screen for LevelsScreen {
    fn handle(&mut self, gesture: Gesture, services: &mut Services) -> Transition {
        let choice = self.choice(gesture, services);
        if let Choice::Level(level) = self.menu.focus
            && level != self.chosen.level
        {
            (self.chosen.level, self.raced) = (level, None);
            self.journey.head_for(level);
            services.window.play(Cue::Travel);
        }
        match choice {
            None => Transition::Stay,
            // A click only chooses; Enter on a level means the Race button.
            Some(Choice::Level(_)) if gesture != Gesture::Press(Action::Confirm) => Transition::Stay,
            Some(choice @ (Choice::Level(_) | Choice::Race | Choice::Ghosts)) => {
                self.set_off(choice, services)
            }
            Some(Choice::Sector(sector) | Choice::Way(sector)) => {
                if sector != self.chosen.sector {
                    self.enter(sector, services);
                }
                Transition::Stay
            }
            Some(Choice::Leaderboard) => {
                Transition::push(LeaderboardScreen::new(Rc::clone(self.stage(services)), Window::From(0)))
            }
            Some(Choice::Store) => Transition::push(StoreScreen::new(services)),
            Some(Choice::Achievements) => Transition::push(AchievementsScreen::default()),
            Some(Choice::Back) => Transition::switch(TitleScreen::new(services)),
        }
    }

    fn update(&mut self, elapsed: Duration, services: &mut Services) -> Transition {
        self.journey.update(elapsed.as_secs_f32().min(0.05));
        services.online.watch_podium(services.campaign.stage(self.chosen));
        Transition::Stay
    }

    fn draw(&self, canvas: &mut Canvas, services: &Services, _: bool) {
        let Services { campaign, progress, online, window, .. } = services;
        let records = campaign.places().filter(|place| place.sector == self.chosen.sector);
        let medals = campaign.sectors.iter().map(|sector| {
            sector
                .levels
                .iter()
                .filter_map(|level| progress.profile.medal(level))
                .map(|medal| medal as usize + 1)
                .sum()
        });
        let map = StarMap {
            campaign,
            chosen: self.chosen,
            records: records.map(|place| Record::new(campaign.stage(place), progress, online)).collect(),
            prospect: self.prospect(services),
            open: (0..campaign.sectors.len()).map(|sector| services.is_open(sector)).collect(),
            medals: medals.collect(),
            journey: &self.journey,
            pilot: progress.profile.name(),
            wardrobe: progress.wardrobe(),
            clock: window.clock,
        };
        map.draw(canvas, &self.menu);
    }

    fn tempo(&self) -> Tempo {
        if self.journey.is_over() { Tempo::Still } else { Tempo::Fast }
    }
}
