//! Turns the player's events into statistics, bests and coins, and announces them.

use race::{
    Flight, Stat,
    campaign::{Campaign, Place},
    events::{
        Event, EventData, EventDispatcher, EventId, EventReceiver, EventSender, EventType, ReceiverId, Source,
    },
};
use sim::{Happening, Medal, Millis};

use crate::{
    achievements::Definition,
    bests::Bests,
    daily::DAILY_COINS,
    profile::{Best, BestTime, Deal, Profile},
    save::SaveFile,
    store::Catalogue,
};

pub const PICKUP_COINS: u16 = 5;

pub fn medal_coins(medal: Medal) -> u16 {
    [10, 15, 25, 50][medal as usize]
}

pub(crate) struct Career {
    receiver: ReceiverId,
    /// The level being raced, if it is of the campaign.
    racing: Option<Place>,
    /// The coins picked up in this run. They pay only if it finishes.
    carried: Vec<u16>,
    slowed: bool,
}

/// The career, with all that it borrows to handle an event.
pub(crate) struct CareerReceiver<'a> {
    career: &'a mut Career,
    profile: &'a mut SaveFile<Profile>,
    campaign: &'a Campaign,
    catalogue: &'a Catalogue,
    achievements: &'a [Definition],
}

impl Career {
    pub fn new(events: &mut EventDispatcher) -> Self {
        let types = [
            EventType::RaceStarted,
            EventType::Slowed,
            EventType::RaceEnded,
            EventType::PodiumWon,
            EventType::DailyFinished,
            EventType::Purchased,
            EventType::AchievementCompleted,
        ];
        Self {
            receiver: events.register(&[&types, EventType::HAPPENINGS].concat(), Some(EventId::Player)),
            racing: None,
            carried: Vec::new(),
            slowed: false,
        }
    }

    pub fn as_receiver<'a>(
        &'a mut self,
        profile: &'a mut SaveFile<Profile>,
        campaign: &'a Campaign,
        catalogue: &'a Catalogue,
        achievements: &'a [Definition],
    ) -> CareerReceiver<'a> {
        CareerReceiver { career: self, profile, campaign, catalogue, achievements }
    }
}

impl CareerReceiver<'_> {
    /// Brings the files into line after a kill between two writes. Saved runs are paid for, and
    /// all that the profile knows is announced again, none of which counts twice.
    pub fn catch_up(
        &mut self,
        bests: &Bests,
        completed: impl Iterator<Item = usize>,
        events: &mut EventDispatcher,
    ) {
        for place in self.campaign.places() {
            let stage = self.campaign.stage(place);
            for (slowed, run) in [false, true]
                .into_iter()
                .filter_map(|slowed| Some((slowed, bests.of_kind(&stage.course, slowed)?)))
            {
                let end = &run.tape(&stage.course).end;
                let coins: Vec<_> =
                    (0..stage.course.level.coins.len() as u16).filter(|&coin| end.has_taken(coin)).collect();
                self.record_finish(place, (slowed, run.time), &coins, events);
            }
            if let Some(best) = self.profile.best(stage) {
                self.record_finish(place, best, &[], events);
            }
        }
        for achievement in completed {
            self.reward(achievement, events);
        }
        self.recount(events);
        for (&stat, &total) in &self.profile.stats {
            EventId::Player.send(events, EventData::StatChanged { stat, total });
        }
        EventId::Player.send(
            events,
            EventData::CoinsEarned { coins: 0, source: Source::Pickup, total: self.profile.ledger.earned() },
        );
    }

    fn add(&mut self, stat: Stat, amount: impl Into<u64>, events: &mut EventDispatcher) {
        self.raise(stat, self.profile.stat(stat).saturating_add(amount.into()), events);
    }

    fn raise(&mut self, stat: Stat, total: u64, events: &mut EventDispatcher) {
        if total > self.profile.stat(stat) {
            self.profile.change().stats.insert(stat, total);
            EventId::Player.send(events, EventData::StatChanged { stat, total });
        }
    }

    fn pay(&mut self, deal: Deal, coins: u16, source: Source, events: &mut EventDispatcher) {
        if !self.profile.ledger.has(deal) {
            self.profile.change().ledger.enter(deal, coins.into());
            EventId::Player
                .send(events, EventData::CoinsEarned { coins, source, total: self.profile.ledger.earned() });
        }
    }

    fn reward(&mut self, achievement: usize, events: &mut EventDispatcher) {
        let definition = &self.achievements[achievement];
        self.pay(Deal::Achievement(&definition.id), definition.reward, Source::Achievement, events);
    }

    /// Records a finish, and pays for whatever in it hasn't been paid for.
    fn record_finish(
        &mut self,
        place: Place,
        (slowed, time): BestTime,
        coins: &[u16],
        events: &mut EventDispatcher,
    ) {
        let stage = self.campaign.stage(place);
        let (level, won) = (stage.id.as_str(), stage.medal_for(time));
        if self.profile.best(stage).is_none_or(|best| (slowed, time) < best) {
            self.profile.change().bests.insert(
                level.into(),
                Best { time_ms: time, slowed, level_hash: stage.course.hash.to_string() },
            );
        }
        EventId::Player.send(events, EventData::LevelCleared { place, time, medal: won });
        for &coin in coins {
            self.pay(Deal::Pickup { level, coin }, PICKUP_COINS, Source::Pickup, events);
        }
        for medal in Medal::ALL.into_iter().filter(|&medal| Some(medal) <= won) {
            self.pay(Deal::Medal { level, medal }, medal_coins(medal), Source::Medal, events);
        }
    }

    /// Updates the statistics that follow from the ledger.
    fn recount(&mut self, events: &mut EventDispatcher) {
        let (profile, stages) = (&self.profile, || self.campaign.stages());
        let medals: Vec<_> = stages().map(|stage| profile.medal(&stage.id)).collect();
        let won = |medal: Medal| medals.iter().filter(|&&best| best >= Some(medal)).count();
        let banked: Vec<_> =
            stages().map(|stage| (profile.pickups(stage), stage.course.level.coins.len())).collect();
        let bought = |upgrades: bool| {
            let items = self.catalogue.items.iter().filter(|item| item.effect.tier().is_some() == upgrades);
            items.filter(|item| profile.ledger.has(Deal::Purchase(&item.id))).count()
        };
        let totals = [
            (Stat::LevelsFinished, profile.bests.len()),
            (Stat::BronzeMedals, won(Medal::Bronze)),
            (Stat::SilverMedals, won(Medal::Silver)),
            (Stat::GoldMedals, won(Medal::Gold)),
            (Stat::AceMedals, won(Medal::Ace)),
            (Stat::Pickups, banked.iter().map(|(taken, _)| taken).sum()),
            (Stat::LevelsEmptied, banked.iter().filter(|(taken, all)| taken == all).count()),
            (Stat::ItemsBought, bought(false)),
            (Stat::UpgradesBought, bought(true)),
            (Stat::CoinsSpent, profile.ledger.spent() as usize),
        ];
        for (stat, total) in totals {
            self.raise(stat, total as u64, events);
        }
    }

    fn count_happening(&mut self, happening: Happening, events: &mut EventDispatcher) {
        let stat = match happening {
            Happening::Jumped { .. } => Stat::Jumps,
            Happening::Scraped { .. } => Stat::Scrapes,
            Happening::Crashed { .. } => Stat::Crashes,
            Happening::GatePassed { .. } => Stat::Gates,
            Happening::FuelCollected { .. } => Stat::FuelCells,
            Happening::DroneDestroyed { .. } => Stat::Kills,
            Happening::Warped { .. } => Stat::Warps,
            Happening::CoinCollected { coin } => return self.career.carried.push(coin),
            Happening::BeaconBuilt { body, required, .. } => {
                let moves = |place| !self.campaign.stage(place).course.body(body).motion.is_still();
                self.add(Stat::MoonBeacons, self.career.racing.is_some_and(moves), events);
                self.add(Stat::RequiredBeacons, required, events);
                Stat::Beacons
            }
            Happening::Finished { time } => {
                if let Some(place) = self.career.racing {
                    let beaten = self
                        .profile
                        .best(self.campaign.stage(place))
                        .is_some_and(|(slowed, best)| slowed == self.career.slowed && time < best);
                    let carried = std::mem::take(&mut self.career.carried);
                    self.record_finish(place, (self.career.slowed, time), &carried, events);
                    self.recount(events);
                    self.add(Stat::BestsBeaten, beaten, events);
                }
                Stat::Finishes
            }
            Happening::Landed(_) | Happening::DroneStruck { .. } | Happening::MothershipDestroyed { .. } => {
                return;
            }
        };
        self.add(stat, 1u8, events);
    }

    fn count_flight(&mut self, flight: Flight, events: &mut EventDispatcher) {
        self.add(Stat::Metres, flight.metres as u64, events);
        for (stat, ticks) in [
            (Stat::FlightMs, flight.ticks),
            (Stat::BoostMs, flight.boost_ticks),
            (Stat::SkimMs, flight.skim_ticks),
        ] {
            self.add(stat, Millis::at(ticks, 0.0).0, events);
        }
        if let Some(suit) = flight.finished_with_suit {
            self.add(Stat::CleanFinishes, suit == 100, events);
            self.add(Stat::BatteredFinishes, suit <= 50, events);
            self.add(Stat::FinishesWithoutBoost, flight.boost_ticks == 0, events);
        }
    }
}

impl EventReceiver for CareerReceiver<'_> {
    fn receiver_id(&self) -> ReceiverId {
        self.career.receiver
    }

    fn receive(&mut self, event: &Event, events: &mut EventDispatcher) {
        match event.data {
            EventData::RaceStarted { place } => {
                (self.career.racing, self.career.slowed) = (place, false);
                if let Some(place) = place {
                    self.profile.change().last_level = Some(self.campaign.id(place).into());
                }
                self.career.carried.clear();
                self.add(Stat::Races, 1u8, events);
            }
            EventData::Slowed => self.career.slowed = true,
            EventData::Race(happening) => self.count_happening(happening, events),
            EventData::RaceEnded(flight) => self.count_flight(flight, events),
            EventData::PodiumWon { place, step } => self.pay(
                Deal::Podium { level: self.campaign.id(place), step },
                step.coins(),
                Source::Podium,
                events,
            ),
            EventData::DailyFinished(day) => self.pay(Deal::Daily(day), DAILY_COINS, Source::Daily, events),
            EventData::Purchased => self.recount(events),
            EventData::AchievementCompleted { achievement } => self.reward(achievement, events),
            _ => {}
        }
    }
}
