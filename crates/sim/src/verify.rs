//! Replaying a ghost and checking what it claims.

use std::convert::Infallible;

use crate::{Cause, Course, End, Ghost, Happening, Inputs, Millis, State, file::excerpt, step};

/// Flies `inputs` from the start until the run or the inputs end. `watch` sees the state after
/// each tick, and what happened in it.
pub fn replay(course: &Course, inputs: &Inputs, mut watch: impl FnMut(&State, &[Happening])) -> State {
    let Ok(end) = try_replay(course, inputs, |state, log| {
        watch(state, log);
        Ok::<_, Infallible>(())
    });
    end
}

/// As [`replay`], but it gives up as soon as `watch` fails.
pub(crate) fn try_replay<E>(
    course: &Course,
    inputs: &Inputs,
    mut watch: impl FnMut(&State, &[Happening]) -> Result<(), E>,
) -> Result<State, E> {
    let (mut state, mut log) = (State::new(course), Vec::new());
    for buttons in inputs.each_tick() {
        log.clear();
        step(course, &mut state, buttons, &mut log);
        watch(&state, &log)?;
        if state.end.is_some() {
            break;
        }
    }
    Ok(state)
}

/// Where a ghost's inputs really lead, and whether it is the finished run that it claims to be.
#[derive(Clone, Debug)]
pub struct Verdict {
    pub end: State,
    pub time: Result<Millis, Refusal>,
}

/// Each message starts with the ghost's field that is at fault.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    #[error("rules: it was flown under rules {claimed}, and this version of the game has rules {known}")]
    OtherRules { claimed: u32, known: u32 },
    #[error(
        "level_hash: this ghost is for the level {} with the hash {}, not for {name:?} with the hash \"{actual}\"",
        excerpt(level),
        excerpt(claimed)
    )]
    OtherLevel { level: String, claimed: String, name: String, actual: String },
    #[error("inputs: the run crashes at {time} ({cause})")]
    Crashed { time: Millis, cause: Cause },
    #[error("inputs: they end at {time}, before the finish")]
    Unfinished { time: Millis },
    #[error("time_ms: it claims {}, but the run takes {}", claimed.0, actual.0)]
    FalseTime { claimed: Millis, actual: Millis },
    #[error("state_hash: it claims {}, but the run ends with \"{actual}\"", excerpt(claimed))]
    FalseState { claimed: String, actual: String },
}

pub fn verify(course: &Course, ghost: &Ghost) -> Verdict {
    verify_watching(course, ghost, |_, _| {})
}

/// `watch` is as for [`replay`].
pub fn verify_watching(course: &Course, ghost: &Ghost, watch: impl FnMut(&State, &[Happening])) -> Verdict {
    let end = replay(course, &ghost.inputs, watch);
    Verdict { time: check_claims(course, ghost, &end), end }
}

/// `end` is where the ghost's inputs lead.
pub fn check_claims(course: &Course, ghost: &Ghost, end: &State) -> Result<Millis, Refusal> {
    let false_hash =
        |claim: &Option<String>, actual: &str| claim.clone().filter(|c| !c.eq_ignore_ascii_case(actual));

    if let Some(claimed) = ghost.rules.filter(|&claimed| claimed != course.rules.version) {
        return Err(Refusal::OtherRules { claimed, known: course.rules.version });
    }
    let actual = course.hash.to_string();
    if let Some(claimed) = false_hash(&ghost.level_hash, &actual) {
        let (level, name) = (ghost.level.clone(), course.level.name.clone());
        return Err(Refusal::OtherLevel { level, claimed, name, actual });
    }
    let time = match end.end {
        Some(End::Finished(time)) => time,
        Some(End::Crashed(cause)) => return Err(Refusal::Crashed { time: end.time(), cause }),
        None => return Err(Refusal::Unfinished { time: end.time() }),
    };
    if let Some(claimed) = ghost.time_ms.filter(|&claimed| claimed != time) {
        return Err(Refusal::FalseTime { claimed, actual: time });
    }
    let actual = end.hash();
    match false_hash(&ghost.state_hash, &actual) {
        Some(claimed) => Err(Refusal::FalseState { claimed, actual }),
        None => Ok(time),
    }
}
