//! The types of achievement. A new type is a variant here; the compiler asks for the rest.

use std::collections::BTreeSet;

use race::{
    Stat,
    campaign::{Campaign, Place, Sector},
    events::EventData,
};
use serde::{Deserialize, Serialize};
use sim::{Happening, Medal, Millis, course::Enemy};

#[derive(Clone, Debug, Deserialize)]
#[serde(tag = "type", rename_all = "camelCase", rename_all_fields = "camelCase", deny_unknown_fields)]
pub enum Rule {
    LevelClear {
        level_id: String,
        medal: Option<Medal>,
    },
    SectorClear {
        sector_id: String,
    },
    SectorReached {
        sector_id: String,
    },
    EnemyKillCount {
        target: u64,
        enemy_type: Option<Enemy>,
    },
    KillStreak {
        target: u64,
    },
    EnemySet {
        enemy_types: BTreeSet<Enemy>,
    },
    SpeedRun {
        level_id: String,
        max_seconds: f64,
    },
    Gold {
        target: u64,
    },
    Stat {
        stat: Stat,
        #[serde(default = "usual_milestones")]
        milestones: Vec<u64>,
    },
    All {
        requires: BTreeSet<String>,
    },
}

fn usual_milestones() -> Vec<u64> {
    vec![1, 10, 25, 50]
}

/// How far one achievement has got, as it is saved.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct AchievementProgress {
    pub unlocked: bool,
    pub count: u64,
    #[serde(skip_serializing_if = "BTreeSet::is_empty")]
    pub enemy_types: BTreeSet<Enemy>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub best_ms: Option<Millis>,
}

/// How far one achievement has got, as it is shown.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Tally {
    Count {
        count: u64,
        target: u64,
    },
    /// In the statistic's own unit.
    Stat {
        stat: Stat,
        count: u64,
        target: u64,
    },
    BestTime(Option<Millis>),
}

/// What a rule may look up.
pub(super) struct RuleContext<'a> {
    pub campaign: &'a Campaign,
    pub is_unlocked: &'a dyn Fn(&str) -> bool,
}

impl Rule {
    /// The count at which it is complete.
    pub fn target(&self) -> u64 {
        match self {
            Self::LevelClear { .. }
            | Self::SectorClear { .. }
            | Self::SectorReached { .. }
            | Self::SpeedRun { .. } => 1,
            Self::EnemyKillCount { target, .. } | Self::KillStreak { target } | Self::Gold { target } => {
                *target
            }
            Self::EnemySet { enemy_types } => enemy_types.len() as u64,
            Self::Stat { milestones, .. } => milestones.last().copied().unwrap_or(0),
            Self::All { requires } => requires.len() as u64,
        }
    }

    pub fn milestones(&self) -> &[u64] {
        if let Self::Stat { milestones, .. } = self { milestones } else { &[] }
    }

    /// The milestones that are worth announcing: at least half of the way, and neither a mere first nor the end.
    pub fn notable_milestones(&self) -> impl Iterator<Item = u64> {
        let worthwhile = self.target().div_ceil(2).max(2)..self.target();
        self.milestones().iter().copied().filter(move |milestone| worthwhile.contains(milestone))
    }

    /// How much of it is done, from 0 to 1.
    pub fn share(&self, progress: &AchievementProgress) -> f32 {
        match (self, progress.best_ms) {
            _ if progress.unlocked => 1.0,
            // The last tenth of a time is the hard part, so twice the time allowed is only a quarter of the way.
            (Self::SpeedRun { max_seconds, .. }, Some(best)) => (max_seconds / best.seconds()).powi(2) as f32,
            _ => progress.count as f32 / self.target() as f32,
        }
        .min(1.0)
    }

    /// About how far into the campaign it can be begun, in sectors.
    pub(super) fn sector(&self, campaign: &Campaign) -> usize {
        let can_begin = |sector: &Sector| match self {
            Self::LevelClear { level_id, .. } | Self::SpeedRun { level_id, .. } => {
                sector.levels.contains(level_id)
            }
            Self::SectorClear { sector_id } | Self::SectorReached { sector_id } => sector.id == *sector_id,
            Self::Gold { .. } | Self::Stat { .. } => true,
            // These wait until the player has met a drone, or has done one of their parts.
            Self::EnemyKillCount { .. }
            | Self::KillStreak { .. }
            | Self::EnemySet { .. }
            | Self::All { .. } => false,
        };
        campaign.sectors.iter().position(can_begin).unwrap_or(campaign.sectors.len())
    }

    /// Moves `progress` on by one of the player's events. An event that states a total or a best
    /// may come twice, and must then change nothing.
    pub(super) fn advance(
        &self,
        progress: &mut AchievementProgress,
        event: &EventData,
        context: &RuleContext,
    ) {
        let level = |place: &Place| context.campaign.id(*place);
        let sector = |place: &Place| &context.campaign.sectors[place.sector];
        let killed = if let EventData::Race(Happening::DroneDestroyed { kind, .. }) = event {
            Some(*kind)
        } else {
            None
        };
        match (self, event) {
            (Self::LevelClear { level_id, medal: wanted }, EventData::LevelCleared { place, medal, .. })
                if level(place) == level_id && medal >= wanted =>
            {
                progress.count = 1
            }
            (Self::SectorClear { sector_id }, EventData::LevelCleared { place, .. })
                if sector(place).id == *sector_id && place.level + 1 == sector(place).levels.len() =>
            {
                progress.count = 1
            }
            (
                Self::SectorReached { sector_id },
                EventData::RaceStarted { place: Some(place) } | EventData::LevelCleared { place, .. },
            ) if sector(place).id == *sector_id => progress.count = 1,
            (Self::EnemyKillCount { enemy_type, .. }, _)
                if killed.is_some() && (enemy_type.is_none() || *enemy_type == killed) =>
            {
                progress.count += 1
            }
            (Self::KillStreak { .. }, _) if killed.is_some() => progress.count += 1,
            (Self::KillStreak { .. }, _) if breaks_a_streak(event) => progress.count = 0,
            (Self::EnemySet { enemy_types }, _) => {
                progress.enemy_types.extend(killed.filter(|kind| enemy_types.contains(kind)));
                progress.count = progress.enemy_types.intersection(enemy_types).count() as u64;
            }
            (Self::SpeedRun { level_id, max_seconds }, EventData::LevelCleared { place, time, .. })
                if level(place) == level_id =>
            {
                progress.best_ms = Some(progress.best_ms.map_or(*time, |best| best.min(*time)));
                progress.count = u64::from(time.seconds() <= *max_seconds);
            }
            (Self::Gold { .. }, EventData::CoinsEarned { total, .. }) => {
                progress.count = progress.count.max(*total)
            }
            (Self::Stat { stat: wanted, .. }, EventData::StatChanged { stat, total }) if stat == wanted => {
                progress.count = progress.count.max(*total)
            }
            (Self::All { requires }, _) => {
                progress.count = requires.iter().filter(|id| (context.is_unlocked)(id)).count() as u64
            }
            _ => {}
        }
    }

    pub fn tally(&self, progress: &AchievementProgress) -> Tally {
        let (count, target) = (progress.count.min(self.target()), self.target());
        match *self {
            Self::SpeedRun { .. } => Tally::BestTime(progress.best_ms),
            Self::Stat { stat, .. } => Tally::Stat { stat, count, target },
            _ => Tally::Count { count, target },
        }
    }

    /// What is wrong with it, if anything.
    pub(super) fn check(&self, campaign: &Campaign, achievement_ids: &[&str]) -> Result<(), String> {
        let require = |holds: bool, cause: String| if holds { Ok(()) } else { Err(cause) };
        let level = |id: &String| {
            require(
                campaign.places().any(|place| campaign.id(place) == id),
                format!("`levelId`: there is no level {id:?}"),
            )
        };
        match self {
            Self::LevelClear { level_id, .. } => level(level_id),
            Self::SectorClear { sector_id } | Self::SectorReached { sector_id } => require(
                campaign.sectors.iter().any(|sector| sector.id == *sector_id),
                format!("`sectorId`: there is no sector {sector_id:?}"),
            ),
            Self::EnemyKillCount { target, .. } | Self::KillStreak { target } | Self::Gold { target } => {
                require(*target > 0, "`target` must be 1 or more".into())
            }
            Self::EnemySet { enemy_types } => {
                require(!enemy_types.is_empty(), "`enemyTypes` is empty".into())
            }
            Self::SpeedRun { level_id, max_seconds } => {
                level(level_id).and(require(*max_seconds > 0.0, "`maxSeconds` must be more than 0".into()))
            }
            Self::Stat { milestones, .. } => require(!milestones.is_empty(), "`milestones` is empty".into())
                .and(require(
                    [&[0], &milestones[..]].concat().is_sorted_by(|a, b| a < b),
                    "`milestones` must rise from 1 or more".into(),
                )),
            Self::All { requires } => require(!requires.is_empty(), "`requires` is empty".into()).and(
                requires.iter().try_for_each(|id| {
                    require(
                        achievement_ids.contains(&id.as_str()),
                        format!("`requires`: there is no achievement {id:?}"),
                    )
                }),
            ),
        }
    }
}

/// Damage, a crash, a retry, or leaving a race unfinished.
fn breaks_a_streak(event: &EventData) -> bool {
    match event {
        EventData::Race(Happening::Landed(touch)) => touch.damage > 0,
        EventData::Race(happening) => happening.is_mishap(),
        EventData::RaceEnded(flight) => flight.finished_with_suit.is_none(),
        EventData::Retried => true,
        _ => false,
    }
}
