//! The services that screens borrow, and the few steps that pass something from one to another.

mod runs;
mod session;

use std::rc::Rc;

use client::{LocalState, Online, StartLocal};
use progress::{
    Progress, Storage,
    achievements::Definition,
    medals::MedalSearches,
    save::{DataFolder, SaveFile},
    workers::Workers,
    workshop::Workshop,
};
use protocol::Host;
use race::{
    campaign::{Campaign, Place, Stage},
    events::EventDispatcher,
};

use self::runs::RunListeners;
pub use self::{
    runs::signed,
    session::{Occasion, Session},
};
use crate::{content, controls::Controls, settings::Settings, window::Window};

/// A screen picks the ones that it needs out of this, and hands only those to its helpers.
pub struct Services {
    pub campaign: Rc<Campaign>,
    pub storage: Storage,
    pub progress: Progress,
    pub workshop: Workshop,
    pub settings: SaveFile<Settings>,
    pub online: Online,
    pub events: EventDispatcher,
    pub controls: Controls,
    pub workers: Workers,
    pub medal_searches: MedalSearches,
    pub window: Window,
    pub session: Session,
    runs: RunListeners,
}

impl Services {
    pub fn new(folder: DataFolder, start_local: StartLocal) -> Self {
        Self::with_achievements(content::achievements, folder, start_local)
    }

    pub fn with_achievements(
        definitions: impl FnOnce(&Campaign) -> Vec<Definition>,
        folder: DataFolder,
        start_local: StartLocal,
    ) -> Self {
        let campaign = Rc::new(content::campaign());
        let (mut events, mut storage) = (EventDispatcher::default(), Storage::new(folder.clone()));
        let (achievements, catalogue) = (definitions(&campaign), content::catalogue());
        let progress =
            Progress::open(Rc::clone(&campaign), achievements, catalogue, &mut storage, &mut events);
        let settings: SaveFile<Settings> = storage.open("settings.json");
        let accounts = storage.open("online/accounts.json");
        Self {
            online: Online::new(settings.server.clone(), accounts, folder.clone(), start_local),
            workshop: Workshop::new(folder),
            controls: Controls::default(),
            workers: Workers::default(),
            medal_searches: MedalSearches::default(),
            window: Window::default(),
            session: Session::default(),
            runs: RunListeners::new(&mut events),
            campaign,
            storage,
            progress,
            settings,
            events,
        }
    }

    /// Pays whatever a kill between two writes left unpaid.
    pub(crate) fn catch_up(&mut self) {
        self.progress.catch_up(&mut self.events);
        self.award_podiums(Rc::clone(&self.campaign).places());
        self.save();
    }

    /// Pays for and sends the best on a level that isn't the campaign's, if that is still to be done.
    pub fn catch_up_on(&mut self, stage: &Stage) {
        runs::catch_up_on(stage, &mut self.progress, &mut self.online, &mut self.events);
    }

    pub fn choose_server(&mut self, host: Host) {
        self.settings.change().server = host.clone();
        self.online.switch_to(host);
        self.award_podiums(Rc::clone(&self.campaign).places());
    }

    /// Goes on here as the player that the game is at another of this server's addresses.
    pub fn carry_over_from(&mut self, former: &Host) {
        self.online.carry_over_from(former, &mut self.progress.profile);
        self.progress.carry_podiums_over(former, self.online.host());
    }

    fn award_podiums(&mut self, places: impl IntoIterator<Item = Place>) {
        for place in places {
            runs::award_podium(
                self.campaign.stage(place),
                &mut self.progress,
                &self.online,
                &mut self.events,
            );
        }
    }

    /// The end of a frame: keeps the runs that ended in it, takes the server's answers, pays what has been earned, and saves.
    pub(crate) fn update(&mut self, seconds: f64) {
        self.keep_ended_runs();
        let changed = self.online.update(LocalState {
            campaign: &self.campaign,
            bests: &self.progress.bests,
            profile: &mut self.progress.profile,
            writer: &self.storage.writer,
            clock: self.window.clock,
        });
        self.award_podiums(changed);
        self.storage.update(seconds);
        self.save();
    }

    fn keep_ended_runs(&mut self) {
        self.runs.deliver(&mut self.progress, &mut self.storage, &mut self.online, &mut self.events);
    }

    fn save(&mut self) {
        let writer = &self.storage.writer;
        self.progress.update(&mut self.events, writer);
        self.settings.save(writer);
        self.online.accounts.save(writer);
    }

    /// Writes all that is unsaved, waits for it, and lets go of the folder.
    pub(crate) fn close(&mut self) {
        self.medal_searches = MedalSearches::default();
        self.keep_ended_runs();
        self.save();
        let writer = &self.storage.writer;
        writer.retry();
        self.progress.back_up(writer);
        self.settings.back_up(writer);
        self.online.accounts.back_up(writer);
        self.online.close();
        self.storage.close();
    }

    pub fn medals_to_open(&self, sector: usize) -> usize {
        let missing = self.progress.profile.medals_to_open(sector, &self.campaign);
        if self.settings.all_levels_open { 0 } else { missing }
    }

    pub fn is_open(&self, sector: usize) -> bool {
        self.medals_to_open(sector) == 0
    }
}
