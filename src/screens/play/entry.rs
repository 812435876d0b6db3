//! What to race, and against whom. It is all that a retry needs.

use std::{rc::Rc, time::Duration};

use progress::Progress;
use race::{
    Entrant, Rival, Role, Swarm,
    campaign::{Origin, Stage},
    events::{EventData, EventId, EventSender},
};
use sim::{Medal, Tape};
use ui::{Text, paint::Canvas};

use crate::{
    controls::Gesture,
    screens::{
        LevelsScreen, RaceScreen, Screen, TitleScreen, Transition, campaign::daily::DailyScreen,
        workshop::my_levels::WorkshopScreen,
    },
    services::Services,
    settings::Settings,
};

#[derive(Clone)]
pub struct Entry {
    pub stage: Rc<Stage>,
    pub opponent: Opponent,
    pub company: Company,
    /// For a practice, the run up to the point that it starts from and returns to.
    pub practice: Option<Rc<Tape>>,
    /// Whether it is the editor's test, which lies over the editor.
    pub is_test: bool,
    /// Where leaving goes, if not to the list that the level is in.
    pub home: Option<Home>,
}

/// A screen that a race was started from. The race closed it, so it has to be opened again.
#[derive(Clone)]
pub struct Home {
    /// What the button that goes there says.
    name: Text,
    reopen: Rc<Reopen>,
}

type Reopen = dyn Fn(&mut Services) -> Box<dyn Screen>;

/// Who else flies, besides the opponent and the player's best.
#[derive(Clone)]
pub enum Company {
    Nobody,
    OwnTries,
    Swarm(Swarm),
}

#[derive(Clone)]
pub enum Opponent {
    /// The slowest medal ghost that is still unbeaten.
    NextMedal,
    Medal(Medal),
    Ghost(Rc<Rival>),
}

impl Entry {
    pub fn new(stage: Rc<Stage>) -> Self {
        Self::against(stage, Opponent::NextMedal)
    }

    pub fn against(stage: Rc<Stage>, opponent: Opponent) -> Self {
        Self { stage, opponent, company: Company::Nobody, practice: None, is_test: false, home: None }
    }

    /// Leaving the race, or any retry of it, goes to the screen that `reopen` makes.
    pub fn returning_to<S: Screen + 'static>(
        self,
        name: Text,
        reopen: impl Fn(&mut Services) -> S + 'static,
    ) -> Self {
        Self {
            home: Some(Home { name, reopen: Rc::new(move |services| Box::new(reopen(services))) }),
            ..self
        }
    }

    pub fn practising(&self, from: Tape) -> Self {
        Self { practice: Some(Rc::new(from)), ..self.clone() }
    }

    pub fn practising_from_the_start(&self) -> Self {
        self.practising(Tape::blank(&self.stage.course))
    }

    /// Where a practice returns to, unless that is the start line.
    pub fn point(&self) -> Option<&Rc<Tape>> {
        self.practice.as_ref().filter(|point| point.end.tick > 0)
    }

    /// How the player takes their seat.
    pub fn entrant(&self) -> Entrant {
        match self.practice.clone() {
            None => Entrant::Player,
            Some(point) if self.is_test => Entrant::Test(point),
            Some(point) => Entrant::Practice(point),
        }
    }

    /// The ghost that the gap is measured to comes first.
    pub fn rivals(&self, progress: &Progress, settings: &Settings) -> Vec<Rc<Rival>> {
        let of_medal = |medal: Medal| self.stage.medals.get(medal as usize).map(|(_, ghost)| ghost);
        let chosen = match &self.opponent {
            Opponent::NextMedal => progress.next_medal(&self.stage).and_then(of_medal),
            Opponent::Medal(medal) => of_medal(*medal),
            Opponent::Ghost(ghost) => Some(ghost),
        };
        // A best that was chosen, and has since been beaten, gives way to the new one.
        let chosen = chosen.map(|chosen| match chosen.role {
            Role::Best => progress.bests.get(&self.stage.course).unwrap_or(chosen),
            _ => chosen,
        });
        // With no medal left to chase there has to be someone to race.
        let best = [false, true]
            .into_iter()
            .find_map(|slowed| progress.bests.of_kind(&self.stage.course, slowed))
            .filter(|best| {
                chosen.is_none_or(|chosen| {
                    settings.race_own_best
                        && (!matches!(chosen.role, Role::Guest | Role::Best) || chosen.inputs != best.inputs)
                })
            });
        chosen.into_iter().chain(best).cloned().collect()
    }

    pub fn race(&self, services: &mut Services) -> Transition {
        let race = RaceScreen::new(self.clone(), services);
        if self.is_test { Transition::replace(race) } else { Transition::switch(race) }
    }

    /// Races a level that has just been chosen, with no tries behind it.
    pub fn begin(&self, services: &mut Services) -> Transition {
        services.session.tries = Default::default();
        self.race(services)
    }

    pub fn retry(&self, services: &mut Services) -> Transition {
        if self.practice.is_none() {
            EventId::Player.send(&mut services.events, EventData::Retried);
        }
        self.race(services)
    }

    /// What the button that leaves says.
    pub fn way_out(&self) -> Text {
        self.home.as_ref().map_or(t!(pause_levels), |home| home.name.clone())
    }

    pub fn leave(&self, services: &mut Services) -> Transition {
        if let Some(home) = &self.home {
            let entry = Some(Self { home: None, ..self.clone() });
            return Transition::switch(Doorstep { home: Some((home.reopen)(services)), entry });
        }
        match self.stage.origin {
            Origin::Campaign => Transition::switch(LevelsScreen::new(Some(self), services)),
            Origin::File | Origin::Published => {
                Transition::switch(WorkshopScreen::new(self.stage.origin == Origin::Published))
            }
            Origin::Daily(_) | Origin::Random => Transition::push(DailyScreen::open(services)),
        }
    }
}

/// Lies under a home that has been opened again, so that going back from there still leads to the level's list.
struct Doorstep {
    home: Option<Box<dyn Screen>>,
    entry: Option<Entry>,
}

impl Screen for Doorstep {
    fn handle(&mut self, _: Gesture, _: &mut Services) -> Transition {
        Transition::Stay
    }

    fn update(&mut self, _: Duration, services: &mut Services) -> Transition {
        if let Some(home) = self.home.take() {
            Transition::Push(home)
        } else if let Some(entry) = self.entry.take() {
            entry.leave(services)
        } else {
            // The list couldn't be opened, or the player didn't wait for it.
            Transition::switch(TitleScreen::new(services))
        }
    }

    fn draw(&self, _: &mut Canvas, _: &Services, _: bool) {}

    fn close(&mut self, services: &mut Services) {
        if let Some(home) = &mut self.home {
            home.close(services);
        }
    }
}
