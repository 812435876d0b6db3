//! Gets a level that isn't the campaign's ready to race: its course, its medals and the player's bests.

use std::rc::Rc;

use anyhow::Result;
use autopilot::Difficulty;
use server::Day;
use sim::Course;

use super::{Entry, Transition, waiting::WaitingScreen};
use crate::{
    campaign::{Origin, Stage},
    context::Context,
    daily, medals,
    online::{Download, Host, Wanted},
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

/// `course` runs on a thread of its own, and gives the course and its file.
pub(super) fn load(
    id: String,
    origin: Origin,
    course: impl FnOnce() -> Result<(Course, Vec<u8>)> + Send + 'static,
    context: &mut Context,
    then: impl Then,
) -> WaitingScreen {
    let (folder, written, name) = (context.folder.clone(), context.writer.ask(|| ()), id.clone());
    let work = context.workers.start(move || {
        let _ = written.recv();
        let (course, source) = course()?;
        Ok((medals::kept_or_flown(&folder, &name, &course), Bests::read(&folder, &course), course, source))
    });
    WaitingScreen::for_work(
        ("The autopilot is flying it".into(), FAILURE),
        work,
        move |(medals, bests, course, source), context| {
            context.troubles.extend(context.bests.adopt(bests));
            let stage = Rc::new(Stage::custom(id, origin, course, source).with_medals(medals));
            context.catch_up_on(&stage);
            then(stage, context)
        },
    )
}

/// Races one of the player's own levels.
pub(super) fn race_own(stage: &Stage, context: &mut Context) -> WaitingScreen {
    let level = (stage.course.clone(), stage.source.to_vec());
    load(stage.id.clone(), Origin::File, || Ok(level), context, race)
}

fn with_file(course: Course) -> Result<(Course, Vec<u8>)> {
    let source = course.level.to_json().into_bytes();
    Ok((course, source))
}

pub(super) fn random(
    seed: u64,
    difficulty: Difficulty,
    context: &mut Context,
    then: impl Then,
) -> WaitingScreen {
    let id = format!("{}-{seed}", difficulty.name().to_lowercase());
    load(id, Origin::Random, move || with_file(autopilot::generate(seed, difficulty)), context, then)
}

/// A level of the server's, by its id.
pub(super) fn published(id: String, context: &mut Context, then: impl Then) -> WaitingScreen {
    let wanted = Wanted::Level(id.clone());
    context.online.hurry();
    WaitingScreen::new(
        ("Fetching the level".into(), FAILURE),
        move |context| context.online.fetch(&wanted),
        move |download, context| {
            let Download::Level(course) = download else { return Ok(Transition::Pop) };
            let origin = Day::of_level(&id).map_or(Origin::Published, Origin::Daily);
            Ok(Transition::replace(load(id, origin, || with_file(*course), context, then)))
        },
    )
}

/// The course that is stored for the day. The first time, it is the shared server's, which may have
/// another version of the generator, and failing that this game's own.
pub(super) fn daily(day: Day, context: &mut Context, then: impl Then) -> WaitingScreen {
    let (folder, wanted) = (context.folder.clone(), Wanted::Level(day.level()));
    let (is_stored, mut must_ask) = (context.writer.ask(move || folder.daily(day).exists()), None);
    let servers = move |context: &mut Context| {
        must_ask = must_ask.or(is_stored.try_recv().ok().map(|stored| {
            !stored && *context.online.host() != Host::Local && context.online.outage().is_none()
        }));
        Some(Ok(if must_ask? { context.online.fetch(&wanted)?.ok() } else { None }))
    };
    WaitingScreen::new(("Fetching today's race".into(), FAILURE), servers, move |download, context| {
        let folder = context.folder.clone();
        let course = move || {
            let made =
                || if let Some(Download::Level(course)) = download { *course } else { daily::make(day) };
            daily::stored(&folder, day).unwrap_or_else(|| daily::store(&folder, day, made()))
        };
        Ok(Transition::replace(load(day.level(), Origin::Daily(day), course, context, then)))
    })
}
