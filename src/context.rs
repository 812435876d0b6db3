//! The services that screens borrow, and the saving of what they change.

use std::fs::File;

use sim::Millis;

use crate::{
    achievements::{Achievements, Definition},
    campaign::{Campaign, Stage},
    controls::Keyboard,
    events::EventDispatcher,
    paint::Rect,
    profile::{Access, Bests, Career, DataFolder, Profile, SaveFile, Settings, Writer},
    store::{Catalogue, Wardrobe},
};

pub struct Context {
    pub campaign: Campaign,
    pub catalogue: Catalogue,
    pub profile: SaveFile<Profile>,
    pub settings: SaveFile<Settings>,
    pub achievements: Achievements,
    pub bests: Bests,
    pub events: EventDispatcher,
    pub keyboard: Keyboard,
    pub writer: Writer,
    /// What has gone wrong, to tell the player at the next quiet moment.
    pub troubles: Vec<String>,
    /// The window, in layout units.
    pub view: Rect,
    /// Seconds since the game started, for animation.
    pub clock: f64,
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
        let lock = folder.lock().inspect_err(|error| {
            troubles.push(format!(
                "The data folder can't be used, so nothing will be saved. {}: {error}",
                folder.file("").display()
            ));
        });
        if let Ok(None) = lock {
            troubles.push(ANOTHER_COPY.into());
        }
        let lock = lock.ok().flatten();
        let access = if lock.is_some() { Access::ReadWrite } else { Access::ReadOnly };

        let profile: SaveFile<Profile> =
            SaveFile::open(folder.file("profile.json"), access, &writer, &mut troubles);
        // Without its profile, progress would be judged against a blank one.
        let progress =
            SaveFile::open(folder.file("playerAchievements.json"), profile.access, &writer, &mut troubles);
        let settings = SaveFile::open(folder.file("settings.json"), access, &writer, &mut troubles);
        let mut bests = Bests::new(folder);
        troubles.extend(campaign.stages().flat_map(|stage| bests.load(&stage.course)));

        Self {
            achievements: Achievements::new(definitions, progress, &profile.ledger, &mut events),
            career: Career::new(&mut events),
            catalogue: Catalogue::default(),
            keyboard: Keyboard::default(),
            view: Rect::new(0.0, 0.0, 1280.0, 720.0),
            clock: 0.0,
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
        self.settle();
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
        self.profile.save(&self.writer);
        self.achievements.save(&self.writer);
        self.settings.save(&self.writer);
        self.troubles.extend(self.writer.failures());
    }

    /// Writes all that is unsaved, waits for it, and lets go of the folder.
    pub(crate) fn close(&mut self) {
        self.writer.flush();
        self.profile.retry();
        self.achievements.file.retry();
        self.settings.retry();
        self.settle();
        self.profile.back_up(&self.writer);
        self.achievements.file.back_up(&self.writer);
        self.settings.back_up(&self.writer);
        self.writer.flush();
        self.troubles.extend(self.writer.failures());
        // Dropping it wouldn't be enough while a child process that is starting up shares it.
        self.lock.take().into_iter().for_each(|lock| _ = lock.unlock());
    }

    /// The player's best time, even if its ghost has been lost.
    pub fn best(&self, stage: &Stage) -> Option<Millis> {
        self.profile.best(stage).into_iter().chain(self.bests.time(&stage.course)).min()
    }

    pub fn is_open(&self, sector: usize) -> bool {
        self.profile.medals_to_open(sector, &self.campaign) == 0
    }

    pub fn wardrobe(&self) -> Wardrobe {
        self.catalogue.wardrobe(&self.profile)
    }
}

const ANOTHER_COPY: &str = "Another copy of the game is using this data folder. This one will save your best runs, \
    which are paid for at the next start, and nothing else.";
