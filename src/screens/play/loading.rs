//! Gets a level that isn't the campaign's ready to race: its course and the player's bests. Its medals follow.

use std::rc::Rc;

use anyhow::Result;
use autopilot::Difficulty;
use progress::{bests::Bests, daily, ghost_level::CustomLevel};
use protocol::Day;
use race::campaign::{Origin, Stage};
use ui::Text;

use crate::{
    screens::{
        Entry, Transition,
        dialogs::{Wait, WaitingScreen},
    },
    services::Services,
};

fn wait(title: Text) -> Wait {
    Wait { title, failure: t!(social_level_not_opened) }
}

/// What to do with a level. The transition is made from a waiting screen, which it has to close.
pub trait Then: FnOnce(Rc<Stage>, &mut Services) -> Result<Transition, Text> + 'static {}
impl<F: FnOnce(Rc<Stage>, &mut Services) -> Result<Transition, Text> + 'static> Then for F {}

pub fn race(stage: Rc<Stage>, services: &mut Services) -> Result<Transition, Text> {
    Ok(Entry::new(stage).begin(services))
}

/// `level` runs on a thread of its own.
pub fn load(
    level: impl FnOnce() -> Result<CustomLevel> + Send + 'static,
    services: &mut Services,
    then: impl Then,
) -> WaitingScreen {
    let (folder, written) = (services.storage.folder.clone(), services.storage.writer.caught_up());
    let work = services.workers.start(move |_| {
        written.wait()?;
        level().map(|level| (Bests::read(&folder, &level.course), level))
    });
    wait(t!(social_opening_level)).for_task(work, move |(bests, level), services| {
        services.storage.report_all(services.progress.bests.adopt(bests));
        if let Origin::Daily(day) = level.origin {
            daily::store(&services.storage.folder, day, level.source.clone(), &services.storage.writer);
        }
        let stage = Rc::new(level.into_stage());
        services.medal_searches.start(&stage, &services.storage.folder, &mut services.workers);
        services.catch_up_on(&stage);
        then(stage, services)
    })
}

/// One of the player's own levels.
pub fn own(stage: &Stage, services: &mut Services, then: impl Then) -> WaitingScreen {
    let level = CustomLevel::own(stage.course.clone(), stage.source.to_vec());
    load(|| Ok(level), services, then)
}

pub fn random(seed: u64, difficulty: Difficulty, services: &mut Services, then: impl Then) -> WaitingScreen {
    load(move || Ok(CustomLevel::random(seed, difficulty)), services, then)
}

/// A level of the server's, by its id.
pub fn published(id: String, services: &mut Services, then: impl Then) -> WaitingScreen {
    let task = services.online.level(id.clone());
    wait(t!(social_fetching_level)).for_request(task, move |course, services| {
        Ok(Transition::replace(load(|| Ok(CustomLevel::hosted(id, course)), services, then)))
    })
}

/// The course that is stored for the day. The first time, it is the shared server's, which may have
/// another version of the generator, and failing that this game's own.
pub fn daily(day: Day, services: &mut Services, then: impl Then) -> WaitingScreen {
    let path = services.storage.folder.daily(day);
    let (is_stored, mut download) = (services.storage.writer.queue_task(move || Ok(path.exists())), None);
    let servers = move |services: &mut Services| {
        if download.is_none() {
            if is_stored.poll()?.unwrap_or(false) || !services.online.is_worth_asking() {
                return Some(Ok(None));
            }
            download = Some(services.online.level(day.level()));
        }
        Some(Ok(download.as_ref()?.poll()?.ok()))
    };
    wait(t!(social_fetching_daily)).until(servers, move |download, services| {
        let folder = services.storage.folder.clone();
        let level = move || match download {
            Some(course) => Ok(CustomLevel::hosted(day.level(), course)),
            _ => CustomLevel::daily(day, Some(&folder)),
        };
        Ok(Transition::replace(load(level, services, then)))
    })
}
