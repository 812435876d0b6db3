//! Gets a level that isn't the campaign's ready to race: its course and the player's bests. Its medals follow.

use std::rc::Rc;

use anyhow::Result;
use autopilot::Difficulty;
use server::Day;

use super::{Entry, Transition, waiting::WaitingScreen};
use crate::{
    campaign::{Origin, Stage},
    context::Context,
    daily,
    ghost_level::Custom,
    online::{Download, Wanted},
    profile::Bests,
};

const FAILURE: &str = "That level can't be opened";

/// What to do with a level. The transition is made from a waiting screen, which it has to close.
pub(super) trait Then:
    FnOnce(Rc<Stage>, &mut Context) -> Result<Transition, String> + 'static
{
}
impl<F: FnOnce(Rc<Stage>, &mut Context) -> Result<Transition, String> + 'static> Then for F {}

pub(super) fn race(stage: Rc<Stage>, context: &mut Context) -> Result<Transition, String> {
    context.tries = Default::default();
    Ok(Entry::new(stage).race(context))
}

/// `level` runs on a thread of its own.
pub(super) fn load(
    level: impl FnOnce() -> Result<Custom> + Send + 'static,
    context: &mut Context,
    then: impl Then,
) -> WaitingScreen {
    let (folder, written) = (context.folder.clone(), context.writer.caught_up());
    let work = context.workers.start(move |_| {
        written.wait()?;
        level().map(|level| (Bests::read(&folder, &level.course), level))
    });
    WaitingScreen::for_work(("Opening the level".into(), FAILURE), work, move |(bests, level), context| {
        context.troubles.extend(context.bests.adopt(bests));
        if let Origin::Daily(day) = level.origin {
            daily::store(&context.folder, day, level.source.clone(), &context.writer);
        }
        let stage = Rc::new(level.into_stage());
        context.medal_searches.start(&stage, &context.folder, &mut context.workers);
        context.catch_up_on(&stage);
        then(stage, context)
    })
}

/// Races one of the player's own levels.
pub(super) fn race_own(stage: &Stage, context: &mut Context) -> WaitingScreen {
    let level = Custom::own(stage.course.clone(), stage.source.to_vec());
    load(|| Ok(level), context, race)
}

pub(super) fn random(
    seed: u64,
    difficulty: Difficulty,
    context: &mut Context,
    then: impl Then,
) -> WaitingScreen {
    load(move || Ok(Custom::random(seed, difficulty)), context, then)
}

/// A level of the server's, by its id.
pub(super) fn published(id: String, context: &mut Context, then: impl Then) -> WaitingScreen {
    let wanted = Wanted::Level(id);
    context.online.hurry();
    WaitingScreen::new(
        ("Fetching the level".into(), FAILURE),
        move |context| context.online.fetch(&wanted),
        move |download, context| {
            let Download::Level(id, course) = download else { return Ok(Transition::Pop) };
            Ok(Transition::replace(load(|| Ok(Custom::hosted(id, *course)), context, then)))
        },
    )
}

/// The course that is stored for the day. The first time, it is the shared server's, which may have
/// another version of the generator, and failing that this game's own.
pub(super) fn daily(day: Day, context: &mut Context, then: impl Then) -> WaitingScreen {
    let (path, wanted) = (context.folder.daily(day), Wanted::Level(day.level()));
    let (is_stored, mut must_ask) = (context.writer.ask(move || Ok(path.exists())), None);
    let servers = move |context: &mut Context| {
        let may_ask = context.online.is_worth_asking();
        must_ask = must_ask.or_else(|| is_stored.poll().map(|stored| may_ask && !stored.unwrap_or(false)));
        Some(Ok(if must_ask? { context.online.fetch(&wanted)?.ok() } else { None }))
    };
    WaitingScreen::new(("Fetching today's race".into(), FAILURE), servers, move |download, context| {
        let folder = context.folder.clone();
        let level = move || match download {
            Some(Download::Level(_, course)) => Ok(Custom::hosted(day.level(), *course)),
            _ => Custom::daily(day, Some(&folder)),
        };
        Ok(Transition::replace(load(level, context, then)))
    })
}
