//! Other players' runs. Each is flown here, so one that arrives finishes in the time that it claims.

use progress::workers::Stop;
use protocol::{
    GhostId, Host,
    api::{self, Code, Rows},
};
use race::{MAX_SWARM, Swarm, SwarmRun};
use sim::{Course, Ghost};

use super::levels;
use crate::{
    connection::Connection,
    error::{Outage, Refusal, RequestError},
    http::printable_name,
};

/// In the units of [`Course::tick_cost`]: a few seconds. On a crowded level a swarm is smaller.
const SWARM_BUDGET: u64 = 4_000_000_000;

pub struct DownloadedGhost {
    pub ghost: Ghost,
    pub course: Course,
}

pub struct DownloadedSwarm {
    pub leader: Ghost,
    pub rest: Swarm,
}

pub fn ghost(connection: &Connection, id: GhostId, stop: &Stop) -> Result<DownloadedGhost, RequestError> {
    let cached = connection.cache.ghost(id);
    let ghost = match levels::file(connection, &["ghosts", &id.to_string()], cached.is_some()) {
        Err(outage @ RequestError::Outage(_)) => cached.ok_or(outage)?,
        Err(error) if error.code() == Some(Code::NotFound) => {
            let is_local = connection.host == Host::Local;
            return Err(if is_local { Refusal::NoLocalGhost(id) } else { Refusal::NoGhost(id) }.into());
        }
        file => Ghost::parse(&file?).map_err(|_| Outage::InvalidAnswer)?,
    };
    let course = levels::course(connection, &ghost.level, ghost.level_hash.as_deref())?;
    let tape = stop.tape(&course, &ghost.inputs).map_err(|_| Refusal::Cancelled)?;
    let time = sim::check_claims(&course, &ghost, &tape.end).map_err(|cause| match cause {
        sim::Refusal::OtherLevel { .. } | sim::Refusal::OtherRules { .. } => {
            Refusal::GhostOfOtherVersion(course.level.name.clone())
        }
        cause => Refusal::FalseGhost(Box::new(cause)),
    })?;
    let ghost = Ghost { time_ms: Some(time), level_hash: Some(course.hash.to_string()), ..ghost };
    // The replays screen opens it from there, whichever server is chosen then.
    let _ = connection.folder.save_level_copy(&ghost, course.level.to_json().as_bytes());
    connection.cache.keep_ghost(id, &ghost);
    Ok(DownloadedGhost { ghost, course })
}

/// A level's leading runs. One that isn't what it claims to be is left out.
pub fn swarm(connection: &Connection, level: &str, stop: &Stop) -> Result<DownloadedSwarm, RequestError> {
    let rows = Rows { limit: Some(MAX_SWARM), ..Rows::default() };
    let swarm: api::Swarm = connection.get(&["levels", level, "ghosts"])?.query(&rows).send()?;
    let course = levels::same_course(connection, level, &swarm.level_hash, swarm.rules)?;
    let mut spent = 0;
    let mut runs = swarm.ghosts.into_iter().take(MAX_SWARM).filter_map(|run| {
        let inputs = run.inputs.parse().ok().filter(|_| spent < SWARM_BUDGET)?;
        let tape = stop.tape(&course, &inputs).ok()?;
        spent += u64::from(tape.end.tick) * u64::from(course.tick_cost());
        let flown = Some(SwarmRun::of(&tape)).filter(|flown| flown.finish == Some(run.time_ms))?;
        let pilot = Some(printable_name(&run.name));
        Some((Ghost { pilot, time_ms: flown.finish, ..Ghost::new(level, inputs) }, flown))
    });
    let (leader, _) = runs.next().ok_or(Refusal::NoRuns)?;
    Ok(DownloadedSwarm { leader, rest: runs.map(|(_, flown)| flown.into()).collect() })
}
