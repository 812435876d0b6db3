//! Turns events into cues. Ghosts and remote seats make no sound.

use race::events::{Event, EventData, EventDispatcher, EventId, EventReceiver, EventType, ReceiverId};
use sim::Happening;

use super::Cue;

pub struct EventCues {
    pub heard: Vec<Cue>,
    coins: u16,
    receiver: ReceiverId,
}

impl EventCues {
    pub fn new(events: &mut EventDispatcher) -> Self {
        let others = [EventType::RaceStarted, EventType::NearMiss, EventType::Purchased];
        let types = [&others, EventType::HAPPENINGS].concat();
        Self { heard: Vec::new(), coins: 0, receiver: events.register(&types, None) }
    }

    fn cue(&mut self, happening: Happening) -> Option<Cue> {
        Some(match happening {
            Happening::Jumped { .. } => Cue::Jump,
            Happening::Landed(touch) => Cue::Land(touch.speed as f32),
            Happening::Scraped { .. } => Cue::Scrape,
            Happening::Crashed { .. } => Cue::Crash,
            Happening::GatePassed { gate, .. } => Cue::Gate(gate),
            Happening::BeaconBuilt { required, .. } => required.then_some(Cue::Beacon)?,
            Happening::CoinCollected { .. } => {
                self.coins += 1;
                Cue::Coin(self.coins - 1)
            }
            Happening::FuelCollected { .. } => Cue::Fuel,
            Happening::DroneDestroyed { .. } => Cue::Ram,
            Happening::DroneStruck { .. } => Cue::Struck,
            Happening::MothershipDestroyed { .. } => Cue::MothershipDown,
            Happening::Warped { .. } => Cue::Warp,
            Happening::Finished { .. } => Cue::Finish,
        })
    }
}

impl EventReceiver for EventCues {
    fn receiver_id(&self) -> ReceiverId {
        self.receiver
    }

    fn receive(&mut self, event: &Event, _: &mut EventDispatcher) {
        let cue = match event.data {
            _ if matches!(event.id, EventId::Ghost(_) | EventId::Remote(_)) => None,
            EventData::Race(happening) => self.cue(happening),
            EventData::NearMiss(_) => Some(Cue::NearMiss),
            EventData::Purchased => Some(Cue::Purchase),
            _ => {
                self.coins = 0;
                None
            }
        };
        self.heard.extend(cue);
    }
}
