//! What a race hands to its results: the run, its coins, and how things stood before it.

use std::rc::Rc;

use progress::workers::Awaited;
use race::{
    Rival, Split,
    campaign::Stage,
    coach::Review,
    events::{Event, EventData, EventDispatcher, EventId, EventReceiver, EventType, ReceiverId},
    podium::Step,
};
use sim::{Ghost, Medal, Millis, Tape};

use crate::services::{Occasion, Services};

/// The coins that a race has brought in so far, by source.
#[derive(Clone, Copy)]
pub struct Earnings {
    receiver: ReceiverId,
    pub(super) coins: [u32; 5],
}

impl Earnings {
    pub fn new(events: &mut EventDispatcher) -> Self {
        Self { receiver: events.register(&[EventType::CoinsEarned], Some(EventId::Player)), coins: [0; 5] }
    }

    pub(super) fn total(&self) -> u32 {
        self.coins.iter().sum()
    }
}

impl EventReceiver for Earnings {
    fn receiver_id(&self) -> ReceiverId {
        self.receiver
    }

    fn receive(&mut self, event: &Event, _: &mut EventDispatcher) {
        if let EventData::CoinsEarned { coins, source, .. } = event.data {
            self.coins[source as usize] += u32::from(coins);
        }
    }
}

/// How things stood before the run.
#[derive(Clone)]
pub struct Before {
    pub podium: Vec<Step>,
    pub best: Option<Millis>,
    pub unaided_best: Option<Millis>,
    pub medal: Option<Medal>,
    locked_sectors: Vec<usize>,
}

/// Whatever the setting that opens them all says.
fn locked_sectors(Services { campaign, progress, .. }: &Services) -> Vec<usize> {
    (0..campaign.sectors.len())
        .filter(|&sector| progress.profile.medals_to_open(sector, campaign) > 0)
        .collect()
}

impl Before {
    pub fn now(stage: &Stage, services: &Services) -> Self {
        let Services { progress, online, .. } = services;
        let best = progress.best(stage);
        Self {
            best,
            unaided_best: progress
                .bests
                .time(&stage.course)
                .or(best.filter(|_| !progress.is_best_slowed(stage))),
            medal: progress.medal(stage),
            podium: progress.profile.podium(online.host(), &stage.id).into(),
            locked_sectors: locked_sectors(services),
        }
    }

    /// The scenes that a finish has earned since.
    pub(super) fn occasions(&self, stage: &Stage, services: &Services) -> Vec<Occasion> {
        let still_locked = locked_sectors(services);
        let opened = self.locked_sectors.iter().copied().filter(|sector| !still_locked.contains(sector));
        let has_ended = self.best.is_none() && is_the_last(stage, services);
        opened.map(Occasion::SectorOpened).chain(has_ended.then_some(Occasion::Ending)).collect()
    }
}

pub(super) fn is_the_last(stage: &Stage, services: &Services) -> bool {
    stage.place == services.campaign.places().last()
}

pub struct Outcome {
    pub run: Ghost,
    pub tape: Tape,
    /// The coach starts at the finish, so it has usually answered by now.
    pub review: Option<Awaited<Review>>,
    pub time: Millis,
    pub splits: Vec<Split>,
    /// Whom the splits and the coach compare it with.
    pub rival: Option<Rc<Rival>>,
}
