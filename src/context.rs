//! The services that screens borrow, and the saving of what they change.

use std::{fs::File, io::ErrorKind};

use anyhow::Context as _;
use autopilot::Difficulty;
use server::Day;
use sim::{Ghost, Medal, Millis};

use crate::{
    achievements::{Achievements, Definition},
    campaign::{Campaign, Origin, Place, Stage},
    controls::Controls,
    events::{EventData, EventDispatcher, EventId, EventSender},
    medals::Searches,
    online::{Desk, Host, Online},
    paint::Rect,
    platform::Order,
    profile::{
        Access, Bests, Career, DataFolder, Finish, MAX_RECENT, Profile, Replays, SaveFile, Saving, Settings,
        Workshop, Writer,
    },
    race::Tries,
    sound::Cue,
    store::{Catalogue, Wardrobe},
    workers::Workers,
};

/// Seconds between tries of a write that has failed.
const RETRY_WAIT: f64 = 2.0;
/// Seconds that saving can take before the player is shown that it is under way.
const SLOW_SAVE: f64 = 1.0;

pub struct Context {
    pub campaign: Campaign,
    pub catalogue: Catalogue,
    pub profile: SaveFile<Profile>,
    pub settings: SaveFile<Settings>,
    pub achievements: Achievements,
    pub bests: Bests,
    pub online: Online,
    pub tries: Tries,
    pub workers: Workers,
    pub medal_searches: Searches,
    pub workshop: Workshop,
    /// In UTC.
    pub today: Day,
    /// Of random races.
    pub difficulty: Difficulty,
    /// The answer to a question, for the screen that asked it.
    pub typed: Option<String>,
    pub folder: DataFolder,
    pub events: EventDispatcher,
    pub controls: Controls,
    pub writer: Writer,
    /// What has gone wrong, to tell the player at the next quiet moment.
    pub troubles: Vec<String>,
    /// The window, in the units that menus are laid out in.
    pub view: Rect,
    /// Seconds since the game started, for animation.
    pub clock: f64,
    /// What the window is to do after this frame.
    pub orders: Vec<Order>,
    /// Whether the player has been asked for a name since the game started.
    pub name_asked: bool,
    /// What was last copied, and when.
    copied: (String, f64),
    daily_opened: Option<Day>,
    /// Whether `today` is the system's date.
    follows_the_date: bool,
    /// When nothing was last waiting to be saved, and when what had failed was last tried.
    saved_at: f64,
    retried_at: f64,
    runs_remembered: usize,
    career: Career,
    /// Keeps a second copy of the game from writing the same files.
    lock: Option<File>,
}

impl Context {
    pub fn new(campaign: Campaign, folder: DataFolder) -> Self {
        Self::with_achievements(Definition::built_in(&campaign), campaign, folder)
    }

    pub fn with_achievements(definitions: Vec<Definition>, campaign: Campaign, folder: DataFolder) -> Self {
        let (mut events, writer, mut troubles) = (EventDispatcher::default(), Writer::default(), Vec::new());
        let (lock, access) = match folder.lock() {
            Ok(Some(lock)) => (Some(lock), Access::ReadWrite),
            Ok(None) => {
                troubles.push(ANOTHER_COPY.into());
                (None, Access::ReadOnly)
            }
            // A full disk may be cleared, and a disk that has no locks can still be written.
            Err(error) if crate::files::is_full(&error) || error.kind() == ErrorKind::Unsupported => {
                let (folder, path) = (folder.clone(), folder.file(""));
                writer.keep(path.clone(), move || {
                    folder
                        .make()
                        .with_context(|| format!("Your progress could not be saved. {}", path.display()))
                });
                (None, Access::ReadWrite)
            }
            Err(error) => {
                troubles.push(format!(
                    "The data folder can't be used, so nothing will be saved. {}: {error}",
                    folder.file("").display()
                ));
                (None, Access::ReadOnly)
            }
        };

        let profile: SaveFile<Profile> =
            SaveFile::open(folder.file("profile.json"), access, &writer, &mut troubles);
        // Without its profile, progress would be judged against a blank one.
        let progress =
            SaveFile::open(folder.file("playerAchievements.json"), profile.access, &writer, &mut troubles);
        let settings: SaveFile<Settings> =
            SaveFile::open(folder.file("settings.json"), access, &writer, &mut troubles);
        let accounts = SaveFile::open(folder.file("online/accounts.json"), access, &writer, &mut troubles);
        let online = Online::new(settings.server.clone(), accounts, folder.clone());
        let mut bests = Bests::new(folder.clone());
        troubles.extend(campaign.stages().flat_map(|stage| bests.load(&stage.course)));

        Self {
            achievements: Achievements::new(definitions, progress, &profile.ledger, &mut events),
            career: Career::new(&mut events),
            catalogue: Catalogue::default(),
            controls: Controls::default(),
            view: Rect::new(0.0, 0.0, 1280.0, 720.0),
            clock: 0.0,
            workers: Workers::default(),
            medal_searches: Searches::default(),
            workshop: Workshop::new(folder.clone()),
            today: Day::today(),
            difficulty: Difficulty::default(),
            typed: None,
            tries: Tries::default(),
            folder,
            orders: Vec::new(),
            name_asked: false,
            copied: Default::default(),
            daily_opened: None,
            follows_the_date: true,
            saved_at: 0.0,
            retried_at: 0.0,
            runs_remembered: 0,
            online,
            campaign,
            profile,
            settings,
            bests,
            events,
            writer,
            troubles,
            lock,
        }
    }

    /// Pays whatever a kill between two writes left unpaid.
    pub(crate) fn catch_up(&mut self) {
        let mut books = self.career.keeping(
            &mut self.profile,
            &self.campaign,
            &self.catalogue,
            &self.achievements.definitions,
        );
        books.catch_up(&self.bests, self.achievements.unlocked(), &mut self.events);
        self.judge_podiums();
        self.settle();
    }

    /// Keeps a run that the player has just finished, and sends it to the leaderboard.
    pub fn finish(&mut self, stage: &Stage, ghost: Ghost, tape: &sim::Tape) {
        self.bests.offer(stage, ghost.clone(), tape, &self.writer);
        if stage.is_ranked() {
            self.online.submit(ghost);
        }
        stage.place.into_iter().for_each(|place| self.judge_podium(place));
        self.catch_up_on(stage);
    }

    /// Pays for and sends the best on a level that isn't the campaign's, if that is still to be done.
    pub fn catch_up_on(&mut self, stage: &Stage) {
        // A race that was opened just before midnight still counts for its day.
        if let Origin::Daily(day) = stage.origin
            && self.best(stage).is_some()
            && (day == self.today || self.daily_opened == Some(day))
        {
            EventId::Player.send(&mut self.events, EventData::DailyFinished(day));
        }
        if stage.origin == Origin::Daily(self.today) {
            self.daily_opened = Some(self.today);
        }
        if let Some(best) =
            self.bests.get(&stage.course).filter(|_| stage.is_ranked() && stage.place.is_none())
        {
            self.online.post(stage, best.time);
        }
    }

    /// The best medal that the player has on a level.
    pub fn medal(&self, stage: &Stage) -> Option<Medal> {
        if stage.place.is_some() { self.profile.medal(&stage.id) } else { stage.medal_for(self.best(stage)?) }
    }

    pub fn next_medal(&self, stage: &Stage) -> Option<Medal> {
        let won = self.medal(stage);
        Medal::ALL.into_iter().find(|&medal| Some(medal) > won)
    }

    /// Keeps a run that has ended, however it did, among the recent ones.
    pub fn remember(&mut self, stage: &Stage, ghost: Ghost) {
        let replays = Replays(self.folder.clone());
        self.folder.keep_level_for(&ghost, &stage.source, &self.writer);
        // No more wait for a full disk than would be kept.
        self.runs_remembered = (self.runs_remembered + 1) % MAX_RECENT;
        self.writer.keep(format!("recent {}", self.runs_remembered).into(), move || {
            replays.add_recent(&ghost).map_err(|error| error.context("Your run could not be saved"))
        });
    }

    /// Stops the calendar, for scripts.
    pub fn fix_the_date(&mut self, today: Day) {
        (self.today, self.follows_the_date) = (today, false);
    }

    /// As the player should be shown it: saving that takes only a moment counts as done.
    pub fn unsaved(&self) -> Saving {
        match self.writer.saving() {
            Saving::UnderWay if self.clock < self.saved_at + SLOW_SAVE => Saving::Done,
            saving => saving,
        }
    }

    pub fn choose_server(&mut self, host: Host) {
        self.settings.change().server = host.clone();
        self.online.switch_to(host);
        self.judge_podiums();
    }

    /// Goes on here as the player that the game is at another of this server's addresses.
    pub fn carry_over_from(&mut self, former: &Host) {
        self.online.carry_over_from(former, &mut self.profile);
        let won = self.profile.podiums.get(former).cloned().unwrap_or_default();
        let here = self.profile.change().podiums.entry(self.online.host().clone()).or_default();
        for (level, steps) in won {
            let held = here.entry(level).or_default();
            held.extend(steps);
            held.sort();
            held.dedup();
        }
    }

    fn judge_podiums(&mut self) {
        self.campaign.places().collect::<Vec<_>>().into_iter().for_each(|place| self.judge_podium(place));
    }

    /// Awards each step whose ghost the player's best beats.
    fn judge_podium(&mut self, place: Place) {
        let (stage, host) = (self.campaign.stage(place), self.online.host());
        let Some(best) = self.bests.time(&stage.course) else { return };
        for holder in self.online.podium(stage).into_iter().flatten() {
            if best < holder.time && !self.profile.podium(host, &stage.id).contains(&holder.step) {
                let levels = self.profile.change().podiums.entry(host.clone()).or_default();
                levels.entry(stage.id.clone()).or_default().push(holder.step);
                EventId::Player.send(&mut self.events, EventData::PodiumWon { place, step: holder.step });
            }
        }
    }

    /// Deals with the server's last answer, and asks it the next thing.
    pub(crate) fn correspond(&mut self) {
        if self.follows_the_date {
            self.today = Day::today();
        }
        let Self { campaign, bests, profile, writer, troubles, clock, online, .. } = self;
        let changed = online.update(Desk { campaign, bests, profile, writer, troubles, clock: *clock });
        changed.into_iter().for_each(|place| self.judge_podium(place));
    }

    pub fn play(&mut self, cue: Cue) {
        self.orders.push(Order::Play(cue));
    }

    pub fn copy(&mut self, text: String) {
        self.copied = (text.clone(), self.clock);
        self.orders.push(Order::Copy(text));
    }

    pub fn has_just_copied(&self, text: &str) -> bool {
        self.copied.0 == text && self.clock < self.copied.1 + 2.0
    }

    /// Lets coins and achievements follow from this frame's events and from each other, and then
    /// saves what has changed. The profile is one file, so a frame's changes to it are all or none.
    pub(crate) fn settle(&mut self) {
        loop {
            let mut books = self.career.keeping(
                &mut self.profile,
                &self.campaign,
                &self.catalogue,
                &self.achievements.definitions,
            );
            if !(self.events.deliver(&mut books)
                | self.events.deliver(&mut self.achievements.judging(&self.campaign)))
            {
                break;
            }
        }
        match self.writer.saving() {
            Saving::Done => (self.saved_at, self.retried_at) = (self.clock, self.clock),
            Saving::Failing if self.clock >= self.retried_at + RETRY_WAIT => {
                self.retried_at = self.clock;
                self.writer.retry();
            }
            Saving::Failing | Saving::UnderWay => {}
        }
        self.profile.save(&self.writer);
        self.achievements.save(&self.writer);
        self.settings.save(&self.writer);
        self.online.accounts.save(&self.writer);
        self.troubles.extend(self.writer.reports());
    }

    /// Writes all that is unsaved, waits for it, and lets go of the folder.
    pub(crate) fn close(&mut self) {
        self.medal_searches = Searches::default();
        self.settle();
        self.writer.retry();
        self.profile.back_up(&self.writer);
        self.achievements.file.back_up(&self.writer);
        self.settings.back_up(&self.writer);
        self.online.accounts.back_up(&self.writer);
        self.online.close();
        self.writer.flush();
        self.troubles.extend(self.writer.reports());
        if self.writer.saving() == Saving::Failing {
            self.troubles
                .push(format!("Not everything could be saved in {}", self.folder.file("").display()));
        }
        // Dropping it wouldn't be enough while a child process that is starting up shares it.
        self.lock.take().into_iter().for_each(|lock| _ = lock.unlock());
    }

    /// The player's best time, even if its ghost has been lost.
    pub fn best(&self, stage: &Stage) -> Option<Millis> {
        self.best_finish(stage).map(|(_, time)| time)
    }

    pub fn is_best_slowed(&self, stage: &Stage) -> bool {
        self.best_finish(stage).is_some_and(|(slowed, _)| slowed)
    }

    fn best_finish(&self, stage: &Stage) -> Option<Finish> {
        let saved =
            [false, true].map(|slowed| Some((slowed, self.bests.of_kind(&stage.course, slowed)?.time)));
        saved.into_iter().flatten().chain(self.profile.best(stage)).min()
    }

    pub fn medals_to_open(&self, sector: usize) -> usize {
        if self.settings.all_levels_open { 0 } else { self.profile.medals_to_open(sector, &self.campaign) }
    }

    pub fn is_open(&self, sector: usize) -> bool {
        self.medals_to_open(sector) == 0
    }

    pub fn wardrobe(&self) -> Wardrobe {
        self.catalogue.wardrobe(&self.profile)
    }
}

const ANOTHER_COPY: &str = "Another copy of the game is using this data folder. This one will save your best runs, \
    which are paid for at the next start, and nothing else.";
