//! Achievements: defined in JSON, and moved only by events with the player's id.

mod definition;
mod rule;

use std::{cmp::Reverse, collections::BTreeMap};

use race::{
    campaign::Campaign,
    events::{Event, EventData, EventDispatcher, EventId, EventReceiver, EventSender, EventType, ReceiverId},
};
use serde::{Deserialize, Serialize};

use self::rule::RuleContext;
pub use self::{
    definition::{Category, Definition},
    rule::{AchievementProgress, Rule, Tally},
};
use crate::{
    profile::{Deal, Ledger},
    save::{SaveFile, Writer},
};

/// `playerAchievements.json`.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Saved {
    /// In UTC, as in RFC 3339.
    last_saved: String,
    /// By id. An id that is no longer defined is kept.
    achievements: BTreeMap<String, AchievementProgress>,
}

pub struct Achievements {
    pub definitions: Vec<Definition>,
    pub file: SaveFile<Saved>,
    receiver: ReceiverId,
}

/// The achievements, with all that they borrow to handle an event.
pub(crate) struct AchievementsReceiver<'a> {
    achievements: &'a mut Achievements,
    campaign: &'a Campaign,
}

impl Achievements {
    /// Whatever `ledger` has paid for is unlocked, even if a kill kept that out of the file.
    pub fn new(
        definitions: Vec<Definition>,
        mut file: SaveFile<Saved>,
        ledger: &Ledger,
        events: &mut EventDispatcher,
    ) -> Self {
        for definition in
            definitions.iter().filter(|definition| ledger.has(Deal::Achievement(&definition.id)))
        {
            if !file.is_unlocked(&definition.id) {
                let progress = file.change().achievements.entry(definition.id.clone()).or_default();
                (progress.unlocked, progress.count) = (true, definition.rule.target());
            }
        }
        let types = [
            EventType::RaceStarted,
            EventType::RaceEnded,
            EventType::Retried,
            EventType::LevelCleared,
            EventType::StatChanged,
            EventType::CoinsEarned,
            EventType::AchievementCompleted,
        ];
        Self {
            definitions,
            file,
            receiver: events.register(&[&types, EventType::HAPPENINGS].concat(), Some(EventId::Player)),
        }
    }

    pub fn progress(&self, achievement: usize) -> AchievementProgress {
        self.file.achievements.get(&self.definitions[achievement].id).cloned().unwrap_or_default()
    }

    pub fn unlocked(&self) -> impl Iterator<Item = usize> {
        (0..self.definitions.len())
            .filter(|&achievement| self.file.is_unlocked(&self.definitions[achievement].id))
    }

    /// Those that are still locked. Of two that are as near to done, the earlier and easier comes first.
    pub fn nearest_first(&self, campaign: &Campaign) -> impl Iterator<Item = usize> {
        let mut locked: Vec<_> =
            (0..self.definitions.len()).filter(|&index| !self.progress(index).unlocked).collect();
        locked.sort_by_cached_key(|&index| {
            let Definition { rule, reward, .. } = &self.definitions[index];
            (Reverse((rule.share(&self.progress(index)) * 1e4) as u16), rule.sector(campaign), *reward)
        });
        locked.into_iter()
    }

    pub(crate) fn as_receiver<'a>(&'a mut self, campaign: &'a Campaign) -> AchievementsReceiver<'a> {
        AchievementsReceiver { achievements: self, campaign }
    }

    pub fn save(&mut self, writer: &Writer) {
        if self.file.has_changed() {
            self.file.change().last_saved =
                humantime::format_rfc3339_seconds(std::time::SystemTime::now().max(std::time::UNIX_EPOCH))
                    .to_string();
            self.file.save(writer);
        }
    }
}

impl Saved {
    fn is_unlocked(&self, id: &str) -> bool {
        self.achievements.get(id).is_some_and(|progress| progress.unlocked)
    }
}

impl EventReceiver for AchievementsReceiver<'_> {
    fn receiver_id(&self) -> ReceiverId {
        self.achievements.receiver
    }

    fn receive(&mut self, event: &Event, events: &mut EventDispatcher) {
        for achievement in 0..self.achievements.definitions.len() {
            let before = self.achievements.progress(achievement);
            let Achievements { definitions, file, .. } = &mut *self.achievements;
            let (Definition { id, rule, .. }, mut after) = (&definitions[achievement], before.clone());
            // A speed run goes on showing the best time.
            if before.unlocked && !matches!(rule, Rule::SpeedRun { .. }) {
                continue;
            }
            rule.advance(
                &mut after,
                &event.data,
                &RuleContext { campaign: self.campaign, is_unlocked: &|id| file.is_unlocked(id) },
            );
            after.unlocked |= after.count >= rule.target();

            for &milestone in rule
                .milestones()
                .iter()
                .filter(|&&milestone| before.count < milestone && milestone <= after.count)
            {
                EventId::Player.send(events, EventData::MilestoneReached { achievement, milestone });
            }
            if after.unlocked && !before.unlocked {
                EventId::Player.send(events, EventData::AchievementCompleted { achievement });
            }
            if after != before {
                file.change().achievements.insert(id.clone(), after);
            }
        }
    }
}
