//! Gets a ghost and its level, from the server, the disk or a paste, and does something with them.

use std::{path::PathBuf, rc::Rc};

use client::{DownloadedGhost, DownloadedLevel, DownloadedSwarm, cached_level, sentence};
use progress::{
    files,
    ghost_level::{self, CustomLevel},
    replays::Replays,
    workers::{Stop, Task},
};
use protocol::{GhostId, Host};
use race::{
    Rival, Role,
    campaign::{Origin, Stage},
};
use sim::{Course, Ghost, Refusal, Tape};

use super::answer_of;
use crate::{
    screens::{
        Company, Dialog, Entry, Opponent, Transition,
        dialogs::waiting::WaitingScreen,
        play::{loading, viewer::ViewerScreen},
    },
    services::Services,
};

/// A ghost that has been replayed on its level. It may not finish, but it claims nothing false.
pub struct Opened {
    pub stage: Rc<Stage>,
    pub ghost: Ghost,
    tape: Tape,
}

const UNOPENED: &str = "That ghost can't be opened";

/// What to do with one. The transition is made from a waiting screen, which it has to close.
pub trait Then: FnOnce(Opened, &mut Services) -> Result<Transition, String> + 'static {}
impl<F: FnOnce(Opened, &mut Services) -> Result<Transition, String> + 'static> Then for F {}

/// The ghost as it really flies, unless it claims something false.
fn checked(course: &Course, ghost: Ghost, stop: &Stop) -> anyhow::Result<(Ghost, Tape)> {
    let tape = stop.tape(course, &ghost.inputs)?;
    match sim::check_claims(course, &ghost, &tape.end) {
        Err(Refusal::Crashed { .. } | Refusal::Unfinished { .. }) if ghost.time_ms.is_none() => {}
        Err(refusal) => anyhow::bail!("That ghost isn't the run that it claims to be ({refusal})."),
        Ok(_) => {}
    }
    let flown = Ghost::of_run(&ghost.level, course, tape.inputs.clone(), &tape.end);
    Ok((Ghost { pilot: ghost.pilot, mode: ghost.mode, ..flown }, tape))
}

fn opening<T: 'static>(
    work: Task<T>,
    then: impl FnOnce(T, &mut Services) -> Result<Transition, String> + 'static,
) -> WaitingScreen {
    WaitingScreen::for_work(("Opening the run".into(), UNOPENED), work, then)
}

fn open_on(stage: Rc<Stage>, ghost: Ghost, services: &mut Services, then: impl Then) -> WaitingScreen {
    let (course, ghost) = (stage.course.clone(), Ghost { level: stage.id.clone(), ..ghost });
    opening(services.workers.start(move |stop| checked(&course, ghost, stop)), |(ghost, tape), services| {
        then(Opened { stage, ghost, tape }, services)
    })
}

impl Opened {
    pub fn race(self, role: Role, services: &mut Services) -> Result<Transition, String> {
        self.ghost
            .time_ms
            .ok_or("That run doesn't finish, so it can be watched and taken over, but not raced.")?;
        Ok(Entry::against(self.stage, Opponent::Ghost(Rc::new(Rival::of(role, self.ghost).taped(self.tape))))
            .race(services))
    }

    pub fn watch(self, services: &mut Services) -> Result<Transition, String> {
        Ok(self.view(Vec::new(), services))
    }

    /// It can be compared with those of `others` that finish as they claim to.
    pub fn watch_among(self, others: Vec<Ghost>, services: &mut Services) -> Result<Transition, String> {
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

    pub fn share(self, services: &mut Services) -> Result<Transition, String> {
        Ok(Transition::replace(share(&self.ghost, self.stage.origin, services)))
    }
}

/// Copies a run's code, and says so.
pub fn share(ghost: &Ghost, origin: Origin, services: &mut Services) -> Dialog {
    services.window.copy(ghost.to_code());
    let level = match origin {
        Origin::Campaign | Origin::Daily(_) | Origin::Random => "They need no server.",
        Origin::Published => "They need to have joined this server, which has the level.",
        Origin::File => "They need the level too, so publish it or send them its file.",
    };
    let text = format!(
        "Paste it into any chat. Your friend copies it and presses Ctrl+V in the game's menus. {level}"
    );
    Dialog::info("The ghost code is copied", text)
}

pub fn download(id: GhostId, services: &mut Services, then: impl Then) -> WaitingScreen {
    let task = services.online.ghost(id);
    WaitingScreen::new(
        (format!("Fetching ghost {id}"), "That ghost can't be raced"),
        move |services| answer_of(&task, &services.online),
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
    let words = || ("Fetching the swarm".into(), "The swarm can't be raced");
    WaitingScreen::new(
        words(),
        move |services| answer_of(&task, &services.online),
        move |DownloadedSwarm { leader, rest }, services| {
            let course = stage.course.clone();
            let checking = services.workers.start(move |stop| {
                checked(&course, leader, stop)
                    .map_err(|_| anyhow::anyhow!("The server has another version of this level."))
            });
            Ok(Transition::replace(WaitingScreen::for_work(words(), checking, |(leader, tape), services| {
                let leader = Rc::new(Rival::of(Role::Guest, leader).taped(tape));
                Ok(Entry { company: Company::Swarm(rest), ..Entry::against(stage, Opponent::Ghost(leader)) }
                    .race(services))
            })))
        },
    )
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
    let join = if *services.online.host() == Host::Local {
        "If it is published, join its server in Settings. Or ask"
    } else {
        "Ask"
    };
    let advice =
        format!("{join} for the level's file, and put it in {}", services.workshop.folder().display());
    let missing =
        format!("It was flown on a level that this game doesn't have, {}.", sim::excerpt(&ghost.level));
    WaitingScreen::new(
        ("Fetching its level".into(), UNOPENED),
        move |services| answer_of(&task, &services.online).map(Ok),
        move |download, services| {
            let level = match download {
                Ok(DownloadedLevel { id, course }) => CustomLevel::hosted(id, course),
                other => own_copy.ok_or(format!("{missing} {} {advice}", other.err().unwrap_or_default()))?,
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

/// Keeps a ghost code, a ghost's JSON or a named file among the replays, and shows it.
pub fn import(text: &str, services: &mut Services) -> WaitingScreen {
    let text = text.trim().trim_matches(['"', '\'']).to_owned();
    let read = services.workers.start(move |_| {
        if text.starts_with('{') {
            Ok(Ghost::parse(text.as_bytes())?)
        } else {
            match Ghost::from_code(&text) {
                Some(Err(refusal)) if !PathBuf::from(&text).exists() => {
                    anyhow::bail!("{}", sentence(&refusal.cause))
                }
                _ => files::read_ghost_or_code(&PathBuf::from(text)),
            }
        }
    });
    WaitingScreen::for_work(("Reading the ghost".into(), UNOPENED), read, |ghost, services| {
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
