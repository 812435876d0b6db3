//! What an event is: a type, whom it concerns, and data.

use std::rc::Rc;

use serde::{Deserialize, Serialize};
use sim::{Buttons, Happening, Medal, Millis};

use crate::{campaign::Place, flight::Flight, near_miss::NearMiss, podium::Step, run::Run, stats::Stat};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Event {
    pub id: EventId,
    pub data: EventData,
}

/// Whom an event concerns. Each seat's number comes from [`EventDispatcher::new_id`](super::EventDispatcher::new_id),
/// so that races which exist at the same time never hear each other.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum EventId {
    /// The person. All that keeps records listens to this alone.
    #[default]
    Player,
    /// The player in one race that counts. Its events concern [`Self::Player`] too.
    Attempt(u32),
    /// The player while practising.
    Practice(u32),
    /// The player testing a level from the editor.
    Test(u32),
    /// Somebody else at this machine.
    Guest(u32),
    /// The run that the viewer follows.
    Replay(u32),
    Ghost(u32),
    /// A seat whose inputs are pushed from outside.
    Remote(u32),
}

impl EventId {
    /// Whom else its events concern.
    pub(super) fn owner(self) -> Option<Self> {
        matches!(self, Self::Attempt(_)).then_some(Self::Player)
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum EventData {
    /// The first button went down and the clock started. `place` is `None` for a level from a file.
    RaceStarted {
        place: Option<Place>,
    },
    /// From now on the run counts as assisted.
    Slowed,
    /// The run finished, crashed or was left.
    RaceEnded(Flight),
    /// A run that was being recorded has finished, crashed or run out of time. It carries the
    /// level and the tape themselves, so it is the one event that has no JSON.
    #[serde(skip)]
    RunRecorded(Rc<Run>),
    #[default]
    Retried,
    /// From `tick` on, these buttons are held.
    Input {
        tick: u32,
        buttons: Buttons,
    },
    Race(Happening),
    NearMiss(NearMiss),
    /// A level of the campaign was finished in `time`, which is worth `medal`.
    LevelCleared {
        place: Place,
        time: Millis,
        medal: Option<Medal>,
    },
    /// The player's best beats the ghost on this step of the server's podium.
    PodiumWon {
        place: Place,
        step: Step,
    },
    /// A daily race was finished on its day.
    DailyFinished(protocol::Day),
    StatChanged {
        stat: Stat,
        total: u64,
    },
    /// `total` is all that playing has ever earned.
    CoinsEarned {
        coins: u16,
        source: Source,
        total: u64,
    },
    Purchased,
    /// `achievement` is an index into the definitions.
    MilestoneReached {
        achievement: usize,
        milestone: u64,
    },
    AchievementCompleted {
        achievement: usize,
    },
}

/// What coins were earned by.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Source {
    Pickup,
    Medal,
    Podium,
    Daily,
    Achievement,
}

/// What receivers register for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum EventType {
    RaceStarted,
    Slowed,
    Input,
    Jumped,
    Landed,
    Scraped,
    Crashed,
    GatePassed,
    BeaconBuilt,
    CoinCollected,
    FuelCollected,
    DroneDestroyed,
    DroneStruck,
    MothershipDestroyed,
    Warped,
    Finished,
    NearMiss,
    RaceEnded,
    RunRecorded,
    Retried,
    LevelCleared,
    PodiumWon,
    DailyFinished,
    StatChanged,
    CoinsEarned,
    Purchased,
    MilestoneReached,
    AchievementCompleted,
}

impl EventType {
    /// Every type that the simulation reports.
    pub const HAPPENINGS: &[Self] = &[
        Self::Jumped,
        Self::Landed,
        Self::Scraped,
        Self::Crashed,
        Self::GatePassed,
        Self::BeaconBuilt,
        Self::CoinCollected,
        Self::FuelCollected,
        Self::DroneDestroyed,
        Self::DroneStruck,
        Self::MothershipDestroyed,
        Self::Warped,
        Self::Finished,
    ];
}

impl Event {
    /// The type follows from the data, so the two can't disagree.
    pub fn event_type(&self) -> EventType {
        match self.data {
            EventData::RaceStarted { .. } => EventType::RaceStarted,
            EventData::RaceEnded(_) => EventType::RaceEnded,
            EventData::RunRecorded(_) => EventType::RunRecorded,
            EventData::Slowed => EventType::Slowed,
            EventData::Retried => EventType::Retried,
            EventData::LevelCleared { .. } => EventType::LevelCleared,
            EventData::PodiumWon { .. } => EventType::PodiumWon,
            EventData::DailyFinished(_) => EventType::DailyFinished,
            EventData::StatChanged { .. } => EventType::StatChanged,
            EventData::CoinsEarned { .. } => EventType::CoinsEarned,
            EventData::Purchased => EventType::Purchased,
            EventData::MilestoneReached { .. } => EventType::MilestoneReached,
            EventData::AchievementCompleted { .. } => EventType::AchievementCompleted,
            EventData::Input { .. } => EventType::Input,
            EventData::NearMiss(_) => EventType::NearMiss,
            EventData::Race(Happening::Jumped { .. }) => EventType::Jumped,
            EventData::Race(Happening::Landed(_)) => EventType::Landed,
            EventData::Race(Happening::Scraped { .. }) => EventType::Scraped,
            EventData::Race(Happening::Crashed { .. }) => EventType::Crashed,
            EventData::Race(Happening::GatePassed { .. }) => EventType::GatePassed,
            EventData::Race(Happening::BeaconBuilt { .. }) => EventType::BeaconBuilt,
            EventData::Race(Happening::CoinCollected { .. }) => EventType::CoinCollected,
            EventData::Race(Happening::FuelCollected { .. }) => EventType::FuelCollected,
            EventData::Race(Happening::DroneDestroyed { .. }) => EventType::DroneDestroyed,
            EventData::Race(Happening::DroneStruck { .. }) => EventType::DroneStruck,
            EventData::Race(Happening::MothershipDestroyed { .. }) => EventType::MothershipDestroyed,
            EventData::Race(Happening::Warped { .. }) => EventType::Warped,
            EventData::Race(Happening::Finished { .. }) => EventType::Finished,
        }
    }
}
