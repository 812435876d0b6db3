//! Levels and ghosts from a server. An ID may come to name something else there, so what is cached
//! is used only if it has the right hash, or while the server can't be asked.

use std::time::Duration;

use progress::workers::Stop;
use protocol::{
    GhostId,
    api::{self, Code, Leaderboard, Rows},
};
use race::{MAX_SWARM, Wake, campaign::was_flown_on};
use reqwest::Method;
use sim::{Course, Ghost};

use super::{
    Download,
    client::{Ask, Failure, printable},
    courier::{Route, refusal},
};

/// In the units of [`Course::tick_cost`]: a few seconds. On a crowded level a swarm is smaller.
const SWARM_BUDGET: u64 = 4_000_000_000;
/// How long a server is waited for when the cache could answer in its place.
const PATIENCE_WITH_A_CACHE: Duration = Duration::from_secs(3);

impl Route {
    fn get(&mut self, path: &[&str], is_cached: bool) -> Result<Vec<u8>, Failure> {
        let request = self.client()?.request(Method::GET, path, None);
        if is_cached { request.timeout(PATIENCE_WITH_A_CACHE) } else { request }.bytes()
    }

    /// The campaign's, or else the server's. `hash` is the one that it is expected to have.
    pub fn level(&mut self, id: &str, hash: Option<&str>) -> Result<Course, Failure> {
        if let Some(stage) = self.campaign.find(id) {
            return Ok(stage.course.clone());
        }
        let is_expected =
            |course: &Course| hash.is_some_and(|hash| hash.eq_ignore_ascii_case(&course.hash.to_string()));
        let mut cached = self.cache.level(id);
        if let Some(cached) = cached.take_if(|cached| is_expected(cached)) {
            return Ok(cached);
        }
        let file = match self.get(&["levels", id], cached.is_some()) {
            Err(failure) if failure.is_passing() => return cached.ok_or(failure),
            file => file?,
        };
        let course = Course::parse(&file).map_err(|cause| {
            if cause.newer { refusal(Code::WrongLevel, &cause.cause) } else { Failure::nonsense() }
        })?;
        self.cache.keep_level(id, &course, &file);
        Ok(course)
    }

    /// The game's own copy of a level, if the server has the same.
    pub fn course(&mut self, level: &str, hash: &str, rules: u32) -> Result<Course, Failure> {
        let course = Some(self.level(level, Some(hash))?);
        let same = course.filter(|course| course.hash.to_string() == hash && course.rules.version == rules);
        same.ok_or_else(|| refusal(Code::WrongLevel, "the server has another version of this level"))
    }

    /// A run may have been flown before its level was published, so the hash is asked for first.
    pub fn level_of(&mut self, ghost: &Ghost) -> Result<Download, Failure> {
        let missing = || refusal(Code::UnknownLevel, "the server doesn't have it either");
        let by_hash = match ghost.level_hash.as_deref().filter(|hash| hash.len() == 64) {
            Some(hash) => {
                let request = self.client()?.request(Method::GET, &["levels", hash, "leaderboard"], None);
                request.query(&Rows { limit: Some(0), ..Rows::default() }).ask::<Leaderboard>()
            }
            None => Err(missing()),
        };
        let id = match by_hash {
            Ok(board) => printable(&board.level, 64),
            Err(failure) if failure.is_passing() => return Err(failure),
            Err(_) => ghost.level.clone(),
        };
        match self.level(&id, ghost.level_hash.as_deref()) {
            Ok(course) if was_flown_on(ghost, &course) => Ok(Download::Level(id, Box::new(course))),
            Err(failure) if failure.is_passing() => Err(failure),
            Err(Failure::Refused(error)) if error.code == Code::WrongLevel => Err(Failure::Refused(error)),
            _ => Err(missing()),
        }
    }

    /// Every run is flown here, and one that isn't what it claims to be is left out.
    pub fn swarm(&mut self, level: &str, stop: &Stop) -> Result<Download, Failure> {
        let rows = Rows { limit: Some(MAX_SWARM), ..Rows::default() };
        let swarm: api::Swarm =
            self.client()?.request(Method::GET, &["levels", level, "ghosts"], None).query(&rows).ask()?;
        let (course, mut spent) = (self.course(level, &swarm.level_hash, swarm.rules)?, 0);
        let mut runs = swarm.ghosts.into_iter().take(MAX_SWARM).filter_map(|run| {
            let inputs = run.inputs.parse().ok().filter(|_| spent < SWARM_BUDGET)?;
            let tape = stop.tape(&course, &inputs).ok()?;
            spent += u64::from(tape.end.tick) * u64::from(course.tick_cost());
            let wake = Some(Wake::of(&tape)).filter(|wake| wake.finish == Some(run.time_ms))?;
            let pilot = Some(printable(&run.name, sim::MAX_NAME_CHARS));
            Some((Ghost { pilot, time_ms: wake.finish, ..Ghost::new(level, inputs) }, wake))
        });
        let (leader, _) =
            runs.next().ok_or_else(|| refusal(Code::NotFound, "nobody has sent a run on this level yet"))?;
        Ok(Download::Swarm(leader, runs.map(|(_, wake)| wake.into()).collect()))
    }

    pub fn ghost(&mut self, id: GhostId, stop: &Stop) -> Result<Download, Failure> {
        let cached = self.cache.ghost(id);
        let ghost = match self.get(&["ghosts", &id.to_string()], cached.is_some()) {
            Err(failure) if failure.is_passing() => cached.ok_or(failure)?,
            bytes => Ghost::parse(&bytes?).map_err(|_| Failure::nonsense())?,
        };
        let course = self.level(&ghost.level, ghost.level_hash.as_deref())?;
        let tape =
            stop.tape(&course, &ghost.inputs).map_err(|error| refusal(Code::Other, &error.to_string()))?;
        let time = sim::check_claims(&course, &ghost, &tape.end).map_err(|cause| match cause {
            sim::Refusal::OtherLevel { .. } | sim::Refusal::OtherRules { .. } => refusal(
                Code::WrongLevel,
                &format!("that ghost was flown on another version of {}", course.level.name),
            ),
            cause => {
                refusal(Code::FalseClaim, &format!("that ghost isn't the run that it claims to be ({cause})"))
            }
        })?;
        // The replays screen opens it from there, whichever server is chosen then.
        let ghost = Ghost { time_ms: Some(time), level_hash: Some(course.hash.to_string()), ..ghost };
        let _ = self.folder.keep_level(&ghost, course.level.to_json().as_bytes());
        self.cache.keep_ghost(id, &ghost);
        Ok(Download::Ghost(ghost, Box::new(course)))
    }
}
