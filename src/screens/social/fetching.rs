//! Gets a ghost and its level, from the server, the disk or a paste, and does something with them.

use std::{path::PathBuf, rc::Rc};

use client::{DownloadedGhost, DownloadedLevel, DownloadedSwarm, cached_level};
use progress::{
    files,
    ghost_level::{self, CustomLevel},
    replays::Replays,
    workers::{Stop, Task},
    workshop::Workshop,
};
use protocol::{GhostId, Host};
use race::{
    Rival, Role,
    campaign::{Origin, Stage},
};
use sim::{Course, Ghost, Refusal, Tape};
use ui::Text;

use crate::{
    screens::{
        Company, Dialog, Entry, Opponent, Transition,
        dialogs::{Wait, WaitingScreen},
        play::{loading, viewer::ViewerScreen},
    },
    services::Services,
    wording,
};

/// A ghost that has been replayed on its level. It may not finish, but it claims nothing false.
pub struct Opened {
    pub stage: Rc<Stage>,
    pub ghost: Ghost,
    tape: Tape,
}

fn wait(title: Text) -> Wait {
    Wait { title, failure: t!(social_ghost_not_opened) }
}

/// What to do with one. The transition is made from a waiting screen, which it has to close.
pub trait Then: FnOnce(Opened, &mut Services) -> Result<Transition, Text> + 'static {}
impl<F: FnOnce(Opened, &mut Services) -> Result<Transition, Text> + 'static> Then for F {}

/// The ghost as it really flies, unless it claims something false.
fn checked(course: &Course, ghost: Ghost, stop: &Stop) -> anyhow::Result<(Ghost, Tape)> {
    let tape = stop.tape(course, &ghost.inputs)?;
    match sim::check_claims(course, &ghost, &tape.end) {
        Err(Refusal::Crashed { .. } | Refusal::Unfinished { .. }) if ghost.time_ms.is_none() => {}
        Err(refusal) => return Err(client::Refusal::FalseGhost(Box::new(refusal)).into()),
        Ok(_) => {}
    }
    let flown = Ghost::of_run(&ghost.level, course, tape.inputs.clone(), &tape.end);
    Ok((Ghost { pilot: ghost.pilot, mode: ghost.mode, ..flown }, tape))
}

fn opening<T: 'static>(
    work: Task<T>,
    then: impl FnOnce(T, &mut Services) -> Result<Transition, Text> + 'static,
) -> WaitingScreen {
    wait(t!(social_opening_run)).for_task(work, then)
}

fn open_on(stage: Rc<Stage>, ghost: Ghost, services: &mut Services, then: impl Then) -> WaitingScreen {
    let (course, ghost) = (stage.course.clone(), Ghost { level: stage.id.clone(), ..ghost });
    opening(services.workers.start(move |stop| checked(&course, ghost, stop)), |(ghost, tape), services| {
        then(Opened { stage, ghost, tape }, services)
    })
}

impl Opened {
    pub fn race(self, role: Role, services: &mut Services) -> Result<Transition, Text> {
        self.ghost.time_ms.ok_or(t!(social_run_unfinished))?;
        Ok(Entry::against(self.stage, Opponent::Ghost(Rc::new(Rival::of(role, self.ghost).taped(self.tape))))
            .race(services))
    }

    pub fn watch(self, services: &mut Services) -> Result<Transition, Text> {
        Ok(self.view(Vec::new(), services))
    }

    /// It can be compared with those of `others` that finish as they claim to.
    pub fn watch_among(self, others: Vec<Ghost>, services: &mut Services) -> Result<Transition, Text> {
        let course = self.stage.course.clone();
        let checking = services.workers.start(move |stop| {
            let others = others.into_iter().filter(|other| other.time_ms.is_some());
            let others = others.flat_map(|other| checked(&course, other, stop));
            Ok(others.map(|(other, tape)| Rival::of(Role::Guest, other).taped(tape)).collect())
        });
        Ok(Transition::replace(opening(checking, |others, services| Ok(self.view(others, services)))))
    }

    fn view(self, others: Vec<Rival>, services: &mut Services) -> Transition {
        let run = Rc::new(Rival::of(Role::Guest, self.ghost).taped(self.tape));
        Transition::replace(ViewerScreen::new(
            self.stage,
            run,
            others.into_iter().map(Rc::new).collect(),
            services,
        ))
    }

    pub fn share(self, services: &mut Services) -> Result<Transition, Text> {
        Ok(Transition::replace(share(&self.ghost, self.stage.origin, services)))
    }
}

/// Copies a run's code, and says so.
pub fn share(ghost: &Ghost, origin: Origin, services: &mut Services) -> Dialog {
    services.window.copy(ghost.to_code());
    let level = match origin {
        Origin::Campaign | Origin::Daily(_) | Origin::Random => t!(social_shared_built_in),
        Origin::Published => t!(social_shared_published),
        Origin::File => t!(social_shared_own),
    };
    Dialog::info(t!(social_shared_title), Text::joined([t!(social_shared_text), level], " "))
}

pub fn download(id: GhostId, services: &mut Services, then: impl Then) -> WaitingScreen {
    let task = services.online.ghost(id);
    let title = t!(social_fetching_ghost, id = Text::verbatim(id));
    Wait { title, failure: t!(social_ghost_not_raced) }.for_request(
        task,
        |DownloadedGhost { ghost, course }, services| {
            Ok(Transition::replace(match services.campaign.level_of(&ghost).cloned() {
                Some(stage) => open_on(stage, ghost, services, then),
                None => {
                    open_on_custom(CustomLevel::hosted(ghost.level.clone(), course), ghost, services, then)
                }
            }))
        },
    )
}

pub fn race_by_id(id: GhostId, role: Role, services: &mut Services) -> WaitingScreen {
    download(id, services, move |opened, services| opened.race(role, services))
}

pub fn race_run(ghost: Ghost, services: &mut Services) -> WaitingScreen {
    open(ghost, services, |opened, services| opened.race(Role::Guest, services))
}

pub fn race_the_swarm(stage: Rc<Stage>, services: &mut Services) -> WaitingScreen {
    let task = services.online.swarm(stage.id.clone());
    let wait = Wait { title: t!(social_fetching_swarm), failure: t!(social_swarm_not_raced) };
    wait.clone().for_request(task, move |DownloadedSwarm { leader, rest }, services| {
        let course = stage.course.clone();
        let checking = services.workers.start(move |stop| {
            checked(&course, leader, stop).map_err(|_| client::Refusal::LevelDiffers.into())
        });
        Ok(Transition::replace(wait.for_task(checking, |(leader, tape), services| {
            let leader = Rc::new(Rival::of(Role::Guest, leader).taped(tape));
            Ok(Entry { company: Company::Swarm(rest), ..Entry::against(stage, Opponent::Ghost(leader)) }
                .race(services))
        })))
    })
}

fn open_on_custom(
    level: CustomLevel,
    ghost: Ghost,
    services: &mut Services,
    then: impl Then,
) -> WaitingScreen {
    loading::load(
        || Ok(level),
        services,
        |stage, services| Ok(Transition::replace(open_on(stage, ghost, services, then))),
    )
}

/// Its level is the campaign's, or one that this computer has or can make, or else the server's.
pub fn open(ghost: Ghost, services: &mut Services, then: impl Then) -> WaitingScreen {
    if let Some(stage) = services.campaign.level_of(&ghost).cloned() {
        return open_on(stage, ghost, services, then);
    }
    let (folder, host, written) = (
        services.storage.folder.clone(),
        services.online.host().clone(),
        services.storage.writer.caught_up(),
    );
    let search = services.workers.start(move |_| {
        written.wait()?;
        // A run on a published level counts there, however its level came to be here.
        let published =
            cached_level(&folder, &host, &ghost).map(|(id, course)| CustomLevel::hosted(id, course));
        Ok((published.or_else(|| ghost_level::find(&ghost, Some(&folder))), ghost))
    });
    opening(search, |(level, ghost), services| {
        let may_ask = services.online.is_worth_asking();
        // Only the server knows what ID a published level has now.
        let may_be_published = |level: &CustomLevel| {
            level.origin == Origin::Published
                || (level.origin == Origin::File && ghost.level.parse::<GhostId>().is_ok())
        };
        Ok(Transition::replace(match level {
            Some(level) if !(may_ask && may_be_published(&level)) => {
                open_on_custom(level, ghost, services, then)
            }
            own_copy => fetch_level_of(ghost, own_copy, services, then),
        }))
    })
}

/// `own_copy` serves if the server has none.
fn fetch_level_of(
    ghost: Ghost,
    own_copy: Option<CustomLevel>,
    services: &mut Services,
    then: impl Then,
) -> WaitingScreen {
    let task = services.online.level_of(ghost.clone());
    wait(t!(social_fetching_its_level)).until(
        move |services| wording::answer(&task, services.online.host()).map(Ok),
        move |download, services| {
            let level = match download {
                Ok(DownloadedLevel { id, course }) => CustomLevel::hosted(id, course),
                Err(cause) => own_copy.ok_or_else(|| {
                    missing_level(&ghost, cause, services.online.host(), &services.workshop)
                })?,
            };
            Ok(Transition::replace(
                match services.campaign.find(&level.id).filter(|_| level.origin != Origin::File).cloned() {
                    Some(stage) => open_on(stage, ghost, services, then),
                    None => open_on_custom(level, ghost, services, then),
                },
            ))
        },
    )
}

fn missing_level(ghost: &Ghost, cause: Text, server: &Host, workshop: &Workshop) -> Text {
    let level = Text::verbatim(sim::excerpt(&ghost.level));
    let folder = Text::verbatim(workshop.folder().display().to_string());
    match server {
        Host::Local => t!(social_level_missing_no_server, level = level, cause = cause, folder = folder),
        Host::Shared(_) => t!(social_level_missing, level = level, cause = cause, folder = folder),
    }
}

/// Keeps a ghost code, a ghost's JSON or a named file among the replays, and shows it.
pub fn import(text: &str, services: &mut Services) -> WaitingScreen {
    let text = text.trim().trim_matches(['"', '\'']).to_owned();
    let read = services.workers.start(move |_| {
        if text.starts_with('{') {
            Ok(Ghost::parse(text.as_bytes())?)
        } else {
            match Ghost::from_code(&text) {
                Some(Err(refusal)) if !PathBuf::from(&text).exists() => Err(refusal.into()),
                _ => files::read_ghost_or_code(&PathBuf::from(text)),
            }
        }
    });
    wait(t!(social_reading_ghost)).for_task(read, |ghost, services| {
        Ok(Transition::replace(open(ghost, services, |opened, services| {
            Replays(services.storage.folder.clone()).import(
                &opened.ghost,
                &opened.stage.source,
                &services.storage.writer,
            );
            opened.watch(services)
        })))
    })
}
