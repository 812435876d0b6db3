//! The ghosts of a level that there are to beat, and racing or watching one.

use std::rc::Rc;

use client::{Online, PageKey};
use progress::Progress;
use race::{
    Rival, Role,
    campaign::Stage,
    podium::{Holder, Run, Step},
};
use sim::Medal;
use ui::Text;

use crate::{
    screens::{
        Dialog, Entry, Opponent, Transition,
        play::viewer::ViewerScreen,
        social::fetching::{self, Opened},
    },
    services::Services,
    wording,
};

#[derive(Clone, Copy, PartialEq)]
pub enum Challenge {
    Medal(Medal),
    Podium(Step),
    Best,
}

impl Challenge {
    /// The medals, and then the podium from its lowest step up.
    pub fn to_win() -> impl Iterator<Item = Self> {
        Medal::ALL.into_iter().map(Self::Medal).chain(Step::ALL.into_iter().rev().map(Self::Podium))
    }

    /// The next medal, then the next step of the podium, and after those the player's own best.
    pub fn next(stage: &Stage, progress: &Progress, online: &Online) -> Self {
        let step = || {
            // In an outage a person's ghost can't be fetched, and Race has to work.
            let podium = online.podium(stage).filter(|_| online.current_outage().is_none())?;
            let won = progress.profile.podium(online.host(), &stage.id);
            podium.iter().rev().find(|holder| !won.contains(&holder.step)).map(|holder| holder.step)
        };
        progress.next_medal(stage).map(Self::Medal).or_else(|| step().map(Self::Podium)).unwrap_or(Self::Best)
    }

    /// The one that was asked for, if any.
    pub fn of(opponent: &Opponent) -> Option<Self> {
        match opponent {
            Opponent::NextMedal => None,
            Opponent::Medal(medal) => Some(Self::Medal(*medal)),
            Opponent::Ghost(ghost) => match ghost.role {
                Role::Medal(medal) => Some(Self::Medal(medal)),
                Role::Podium(step) => Some(Self::Podium(step)),
                Role::Best => Some(Self::Best),
                Role::Guest => None,
            },
        }
    }

    pub fn role(self) -> Role {
        match self {
            Self::Medal(medal) => Role::Medal(medal),
            Self::Podium(step) => Role::Podium(step),
            Self::Best => Role::Best,
        }
    }

    /// Who has to be beaten for a step of the podium, once that is known.
    pub fn holder(self, stage: &Stage, online: &Online) -> Option<Holder> {
        let Self::Podium(step) = self else { return None };
        online.podium(stage)?.into_iter().nth(step as usize)
    }

    /// Its run, unless that would have to be fetched.
    pub fn run<'a>(self, stage: &'a Stage, progress: &'a Progress, online: &Online) -> Option<&'a Rc<Rival>> {
        match self {
            Self::Medal(medal) => stage.medals.get(medal as usize).map(|(_, ghost)| ghost),
            Self::Podium(_) => match self.holder(stage, online)?.run {
                Run::Bot(usual) => stage.bots.get(usual as usize),
                Run::Sent(_) => None,
            },
            Self::Best => {
                [false, true].into_iter().find_map(|slowed| progress.bests.of_kind(&stage.course, slowed))
            }
        }
    }

    pub fn race(self, stage: &Rc<Stage>, services: &mut Services) -> Transition {
        services.session.tries = Default::default();
        let role = self.role();
        self.open(
            stage,
            services,
            |run, services| Entry::against(Rc::clone(stage), Opponent::Ghost(run)).race(services),
            move |opened, services| opened.race(role, services),
        )
    }

    pub fn watch(self, stage: &Rc<Stage>, services: &mut Services) -> Transition {
        self.open(
            stage,
            services,
            |run, services| Transition::push(ViewerScreen::new(Rc::clone(stage), run, Vec::new(), services)),
            Opened::watch,
        )
    }

    fn open(
        self,
        stage: &Stage,
        services: &mut Services,
        at_hand: impl FnOnce(Rc<Rival>, &mut Services) -> Transition,
        fetched: impl fetching::Then,
    ) -> Transition {
        let run = self.run(stage, &services.progress, &services.online).cloned();
        match (run, self.holder(stage, &services.online)) {
            // A bot may stand on another step than its usual one.
            (Some(bot), Some(holder)) => at_hand(
                Rc::new(Rival::new(self.role(), bot.time, bot.inputs.clone()).named(holder.name)),
                services,
            ),
            (Some(run), None) => at_hand(run, services),
            (None, Some(Holder { run: Run::Sent(id), .. })) => {
                Transition::push(fetching::download(id, services, fetched))
            }
            (None, _) => {
                let cause = why_no_podium(stage, &services.online).unwrap_or(t!(ghosts_no_answer));
                Transition::push(Dialog::info(t!(ghosts_no_podium), cause))
            }
        }
    }
}

/// `None` while the server may yet answer.
pub fn why_no_podium(stage: &Stage, online: &Online) -> Option<Text> {
    let refusal = online.leaderboard(&PageKey::top(&stage.id)).and_then(Result::err);
    refusal.map(wording::refusal).or_else(|| wording::outage(online))
}
