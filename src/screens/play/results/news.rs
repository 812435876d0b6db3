//! What there is to say of a run: how it stands against the best, what is next, and its one line of news.

use client::{Online, Submission};
use protocol::Host;
use race::podium::{Holder, Run, Step};
use sim::{Medal, Millis, Mode};
use ui::{Text, paint::Colour};

use super::{Award, Chase, ResultsScreen};
use crate::{
    screens::{Company, Opponent},
    services::{Occasion, Services},
    widgets::theme::{self, ACCENT, CAUTION, DANGER, SAFE, TEXT},
    wording,
};

/// A run this much longer than the time to beat leaves the gauge half full.
const HALF_WAY: f32 = 0.25;

/// The next thing to win.
pub(super) struct Goal {
    pub words: Text,
    pub colour: Colour,
    pub medal: Option<Medal>,
    time: Option<Millis>,
}

fn holder_name(holder: &Holder) -> Text {
    if let Run::Bot(step) = holder.run { wording::bot(step) } else { Text::verbatim(&holder.name) }
}

impl ResultsScreen {
    pub(super) fn is_slowed(&self) -> bool {
        self.outcome.run.mode == Some(Mode::Assisted)
    }

    /// The highest step of the podium that the run has won.
    pub(super) fn new_step(&self, Services { progress, online, .. }: &Services) -> Option<Step> {
        let won = progress.profile.podium(online.host(), &self.entry.stage.id).iter().copied();
        won.filter(|step| self.entry.stage.place.is_some() && !self.before.podium.contains(step)).min()
    }

    pub(super) fn judge(&self, services: &Services) -> Award {
        let (time, before) = (self.outcome.time, &self.before);
        let least = Medal::ALL.into_iter().find(|&medal| Some(medal) > before.medal);
        let best = if self.is_slowed() { before.best } else { before.unaided_best };
        match (least.zip(self.entry.stage.medal_for(time)), self.new_step(services), best) {
            (Some((least, best)), ..) if least <= best => Award::Medals { least, best },
            (_, Some(step), _) => Award::Podium(step),
            (.., None) => Award::FirstFinish,
            (.., Some(best)) if time < best && !self.is_slowed() => Award::NewBest,
            _ => Award::Nothing,
        }
    }

    /// How the run stands against the best before it. There is no colour for one that is no better.
    pub(super) fn verdict(&self) -> (Text, Option<Colour>) {
        let time = self.outcome.time;
        match self.before.unaided_best.map(|best| (best, wording::gap(time.behind(best)))) {
            _ if self.is_slowed() => (t!(results_slowed), Some(CAUTION)),
            None if self.before.best.is_some() => (t!(results_first_unaided_finish), Some(ACCENT)),
            None => (t!(results_first_finish), Some(ACCENT)),
            Some((best, gap)) if time < best => (t!(results_new_best, gap = gap), Some(SAFE)),
            Some((best, gap)) => (t!(results_off_best, gap = gap, best = wording::time(best)), None),
        }
    }

    /// The next medal, or else the next step of the podium. There is none on a level without medals.
    pub(super) fn goal(&self, online: &Online) -> Option<Goal> {
        let (stage, time) = (&self.entry.stage, self.outcome.time);
        let held = stage.medal_for(time).max(self.before.medal);
        let seconds = |to_beat| wording::seconds(time.behind(to_beat).unsigned_abs());
        if let Some(&(next, ref ghost)) = stage.medals.iter().find(|(medal, _)| Some(*medal) > held) {
            let medal = wording::medal(next);
            let words = if time == ghost.time {
                t!(results_level_with_medal, medal = medal)
            } else {
                t!(results_next_medal, seconds = seconds(ghost.time), medal = medal)
            };
            return Some(Goal {
                words,
                colour: theme::medal_colour(next),
                medal: Some(next),
                time: Some(ghost.time),
            });
        }
        let best = self.before.unaided_best.map_or(time, |best| best.min(time));
        let ahead = online.podium(stage).into_iter().flatten().rfind(|holder| holder.time < best);
        held.map(|_| match ahead {
            Some(Holder { step, time, .. }) => Goal {
                words: t!(ceremony_to_place, seconds = seconds(time), step = wording::step(step)),
                colour: theme::step_colour(step),
                medal: None,
                time: Some(time),
            },
            None => Goal { words: t!(results_all_medals), colour: SAFE, medal: None, time: None },
        })
    }

    pub(super) fn chase(&self, goal: Option<&Goal>) -> Chase {
        let to_beat = goal.and_then(|goal| goal.time).or(self.before.best).unwrap_or(self.outcome.time);
        let excess = (self.outcome.time.behind(to_beat) as f32 / to_beat.0.max(1) as f32).max(0.0);
        Chase { medal: goal.and_then(|goal| goal.medal), nearness: 0.97 / (1.0 + excess / HALF_WAY) }
    }

    pub(super) fn opened_sector(&self, services: &Services) -> Option<(Text, Colour)> {
        let sector = self.occasions.iter().find_map(|occasion| match *occasion {
            Occasion::SectorOpened(sector) => Some(wording::sector(&services.campaign, sector)),
            Occasion::Ending => None,
        })?;
        Some((t!(results_sector_open, sector = sector), SAFE))
    }

    /// How the run did against a swarm or a ghost that the player chose.
    pub(super) fn contest(&self) -> Option<(Text, Colour)> {
        let time = self.outcome.time;
        if let Company::Swarm(swarm) = &self.entry.company
            && !swarm.is_empty()
        {
            let ahead = swarm.iter().filter(|run| run.finish.is_some_and(|finish| finish <= time)).count();
            let leader = self.outcome.rival.iter().filter(|leader| leader.time <= time).count();
            let place = t!(results_swarm_place, place = 1 + ahead + leader, total = swarm.len() + 2);
            return Some((place, ACCENT));
        }
        self.margin().filter(|_| matches!(self.entry.opponent, Opponent::Ghost(_)))
    }

    fn margin(&self) -> Option<(Text, Colour)> {
        let ghost = self.outcome.rival.as_ref()?;
        let (behind, rival) = (self.outcome.time.behind(ghost.time), wording::rival(ghost));
        let seconds = wording::seconds(behind.unsigned_abs());
        Some(match behind {
            ..0 => (t!(results_ahead, seconds = seconds, rival = rival), SAFE),
            0 => (t!(results_level_with, rival = rival), TEXT),
            _ => (t!(results_behind, seconds = seconds, rival = rival), DANGER),
        })
    }

    fn place_taken(&self, services: &Services) -> Option<(Text, Colour)> {
        let step = self.new_step(services)?;
        let rival = holder_name(&services.online.podium(&self.entry.stage)?[step as usize]);
        Some((t!(ceremony_took_place, step = wording::step(step), rival = rival), SAFE))
    }

    /// Only among other people is a rank news.
    fn rank(&self, online: &Online) -> Option<(Text, Colour)> {
        let Submission::Ranked(receipt) = online.submission()? else { return None };
        (receipt.best && self.entry.stage.is_ranked() && *online.host() != Host::Local)
            .then(|| (t!(results_rank, rank = receipt.rank, total = receipt.total), ACCENT))
    }

    /// The weightiest thing that the rest of the ceremony doesn't say. Failing all else, it is where to find time.
    pub(super) fn news(&self, services: &Services) -> Option<(Text, Colour)> {
        let is_ahead = self.outcome.rival.as_ref().is_some_and(|rival| self.outcome.time < rival.time);
        (self.opened_sector(services))
            .or_else(|| self.place_taken(services))
            .or_else(|| self.contest())
            .or_else(|| self.rank(&services.online))
            .or_else(|| self.margin().filter(|_| is_ahead))
            .or_else(|| Some((wording::advice(self.lesson()?, &self.entry.stage), TEXT)))
    }
}
