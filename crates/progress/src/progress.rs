//! All that the player has won, kept up to date from events.

use std::rc::Rc;

use protocol::{Day, Host};
use race::{
    campaign::{Campaign, Origin, Place, Stage},
    events::{EventData, EventDispatcher, EventId, EventSender},
    podium::Holder,
};
use sim::{Medal, Millis};

use crate::{
    achievements::{Achievements, Definition},
    bests::Bests,
    career::Career,
    profile::{BestTime, Profile},
    save::{SaveFile, Writer},
    storage::Storage,
    store::Catalogue,
    wardrobe::Wardrobe,
};

pub struct Progress {
    pub profile: SaveFile<Profile>,
    pub achievements: Achievements,
    pub bests: Bests,
    pub catalogue: Catalogue,
    /// In UTC.
    pub today: Day,
    campaign: Rc<Campaign>,
    career: Career,
    daily_opened: Option<Day>,
    /// Whether `today` is the system's date.
    follows_the_date: bool,
}

impl Progress {
    pub fn open(
        campaign: Rc<Campaign>,
        achievements: Vec<Definition>,
        catalogue: Catalogue,
        storage: &mut Storage,
        events: &mut EventDispatcher,
    ) -> Self {
        let profile: SaveFile<Profile> = storage.open("profile.json");
        // If the profile can't be used, what its blank stand-in achieves mustn't be saved either.
        let unlocked = storage.open_with("playerAchievements.json", profile.access);
        let mut bests = Bests::new(storage.folder.clone());
        storage.report_all(campaign.stages().flat_map(|stage| bests.load(&stage.course)));
        Self {
            achievements: Achievements::new(achievements, unlocked, &profile.ledger, events),
            career: Career::new(events),
            today: Day::today(),
            daily_opened: None,
            follows_the_date: true,
            profile,
            bests,
            catalogue,
            campaign,
        }
    }

    /// Pays whatever a kill between two writes left unpaid.
    pub fn catch_up(&mut self, events: &mut EventDispatcher) {
        let Self { profile, campaign, catalogue, achievements, .. } = self;
        let mut career = self.career.as_receiver(profile, campaign, catalogue, &achievements.definitions);
        career.catch_up(&self.bests, achievements.unlocked(), events);
    }

    /// Pays for a finished daily race, if that is still to be done.
    pub fn pay_for_daily(&mut self, stage: &Stage, events: &mut EventDispatcher) {
        let Origin::Daily(day) = stage.origin else { return };
        // A race that was opened just before midnight still counts for its day.
        if self.best(stage).is_some() && (day == self.today || self.daily_opened == Some(day)) {
            EventId::Player.send(events, EventData::DailyFinished(day));
        }
        if day == self.today {
            self.daily_opened = Some(day);
        }
    }

    /// Awards each step of a server's podium whose ghost the player's best beats.
    pub fn award_podium(
        &mut self,
        place: Place,
        host: &Host,
        podium: &[Holder],
        events: &mut EventDispatcher,
    ) {
        let stage = self.campaign.stage(place);
        let Some(best) = self.bests.time(&stage.course) else { return };
        for holder in podium {
            if best < holder.time && !self.profile.podium(host, &stage.id).contains(&holder.step) {
                let levels = self.profile.change().podiums.entry(host.clone()).or_default();
                levels.entry(stage.id.clone()).or_default().push(holder.step);
                EventId::Player.send(events, EventData::PodiumWon { place, step: holder.step });
            }
        }
    }

    /// Counts the podium steps won at a server's former address at its new one too.
    pub fn carry_podiums_over(&mut self, former: &Host, host: &Host) {
        let won = self.profile.podiums.get(former).cloned().unwrap_or_default();
        let here = self.profile.change().podiums.entry(host.clone()).or_default();
        for (level, steps) in won {
            let held = here.entry(level).or_default();
            held.extend(steps);
            held.sort();
            held.dedup();
        }
    }

    /// Stops the calendar, for scripts.
    pub fn fix_the_date(&mut self, today: Day) {
        (self.today, self.follows_the_date) = (today, false);
    }

    /// Lets coins and achievements follow from this frame's events and from each other, and then
    /// saves what has changed. The profile is one file, so a frame's changes to it are all or none.
    pub fn update(&mut self, events: &mut EventDispatcher, writer: &Writer) {
        if self.follows_the_date {
            self.today = Day::today();
        }
        let Self { profile, campaign, catalogue, achievements, career, .. } = self;
        while events.deliver(&mut career.as_receiver(profile, campaign, catalogue, &achievements.definitions))
            | events.deliver(&mut achievements.as_receiver(campaign))
        {}
        profile.save(writer);
        achievements.save(writer);
    }

    pub fn back_up(&self, writer: &Writer) {
        self.profile.back_up(writer);
        self.achievements.file.back_up(writer);
    }

    /// The best medal that the player has on a level.
    pub fn medal(&self, stage: &Stage) -> Option<Medal> {
        if stage.place.is_some() { self.profile.medal(&stage.id) } else { stage.medal_for(self.best(stage)?) }
    }

    pub fn next_medal(&self, stage: &Stage) -> Option<Medal> {
        let won = self.medal(stage);
        Medal::ALL.into_iter().find(|&medal| Some(medal) > won)
    }

    /// The player's best time, even if its ghost has been lost.
    pub fn best(&self, stage: &Stage) -> Option<Millis> {
        self.best_time(stage).map(|(_, time)| time)
    }

    pub fn is_best_slowed(&self, stage: &Stage) -> bool {
        self.best_time(stage).is_some_and(|(slowed, _)| slowed)
    }

    fn best_time(&self, stage: &Stage) -> Option<BestTime> {
        let saved =
            [false, true].map(|slowed| Some((slowed, self.bests.of_kind(&stage.course, slowed)?.time)));
        saved.into_iter().flatten().chain(self.profile.best(stage)).min()
    }

    pub fn wardrobe(&self) -> Wardrobe {
        self.catalogue.wardrobe(&self.profile)
    }
}
