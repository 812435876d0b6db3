//! A server's levels. An ID may come to name something else there, so what is cached is used only if it has
//! the right hash, or while the server can't be asked.

use std::time::Duration;

use protocol::{
    Host, Token,
    api::{Browsing, Code, Leaderboard, Order, Publication, Published, PublishedLevel, Rows},
};
use race::campaign::was_flown_on;
use sim::{Course, Ghost, Level};

use crate::{
    connection::Connection,
    error::{Outage, Refusal, RequestError},
    http::{printable, printable_name},
};

const MOST_LISTED: usize = 100;
/// How long a server is waited for when the cache could answer in its place.
const TIMEOUT_WITH_A_CACHE: Duration = Duration::from_secs(3);

pub struct DownloadedLevel {
    /// What the server calls it.
    pub id: String,
    pub course: Course,
}

pub(super) fn file(connection: &Connection, path: &[&str], is_cached: bool) -> Result<Vec<u8>, RequestError> {
    let request = connection.get(path)?;
    if is_cached { request.timeout(TIMEOUT_WITH_A_CACHE) } else { request }.send_for_bytes()
}

/// The campaign's, or else the server's. `hash` is the one that it is expected to have.
pub fn course(connection: &Connection, id: &str, hash: Option<&str>) -> Result<Course, RequestError> {
    if let Some(course) = connection.campaign_course(id) {
        return Ok(course);
    }
    let is_expected =
        |course: &Course| hash.is_some_and(|hash| hash.eq_ignore_ascii_case(&course.hash.to_string()));
    let mut cached = connection.cache.level(id);
    if let Some(cached) = cached.take_if(|cached| is_expected(cached)) {
        return Ok(cached);
    }
    let file = match file(connection, &["levels", id], cached.is_some()) {
        Err(outage @ RequestError::Outage(_)) => return cached.ok_or(outage),
        file => file?,
    };
    let course = match Course::parse(&file) {
        Ok(course) => course,
        Err(error) if error.needs_newer_game() => return Err(Refusal::LevelNeedsNewerGame.into()),
        Err(_) => return Err(Outage::InvalidAnswer.into()),
    };
    connection.cache.keep_level(id, &course, &file);
    Ok(course)
}

/// The game's own copy of a level, if the server has the same.
pub(super) fn same_course(
    connection: &Connection,
    id: &str,
    hash: &str,
    rules: u32,
) -> Result<Course, RequestError> {
    let course = course(connection, id, Some(hash))?;
    let is_same = course.hash.to_string() == hash && course.rules.version == rules;
    if is_same { Ok(course) } else { Err(Refusal::LevelDiffers.into()) }
}

/// The level that a run was flown on. That may have been before it was published, so its hash is tried first.
pub fn level_of(connection: &Connection, ghost: &Ghost) -> Result<DownloadedLevel, RequestError> {
    let hash = ghost.level_hash.as_deref();
    let id = id_of_hash(connection, hash)?.unwrap_or_else(|| ghost.level.clone());
    match course(connection, &id, hash) {
        Ok(course) if was_flown_on(ghost, &course) => Ok(DownloadedLevel { id, course }),
        Err(outage @ RequestError::Outage(_)) => Err(outage),
        _ if connection.host == Host::Local => Err(Refusal::NoServer.into()),
        Err(newer @ RequestError::Refused(Refusal::LevelNeedsNewerGame)) => Err(newer),
        Err(error) if error.code() == Some(Code::WrongLevel) => Err(error),
        _ => Err(Refusal::LevelUnknown.into()),
    }
}

fn id_of_hash(connection: &Connection, hash: Option<&str>) -> Result<Option<String>, RequestError> {
    let Some(hash) = hash.filter(|hash| hash.len() == 64) else { return Ok(None) };
    let no_rows = Rows { limit: Some(0), ..Rows::default() };
    match connection.get(&["levels", hash, "leaderboard"])?.query(&no_rows).send::<Leaderboard>() {
        Ok(board) => Ok(Some(printable(&board.level, 64))),
        Err(RequestError::Refused(_)) => Ok(None),
        Err(outage) => Err(outage),
    }
}

pub fn list(
    connection: &Connection,
    order: Order,
    search: String,
) -> Result<Vec<PublishedLevel>, RequestError> {
    let browsing =
        Browsing { order: Some(order), search: Some(search), limit: Some(MOST_LISTED), offset: None };
    let Published { levels } = connection.get(&["levels"])?.query(&browsing).send()?;
    let sanitise = |level: PublishedLevel| PublishedLevel {
        name: printable_name(&level.name),
        author: printable_name(&level.author),
        ..level
    };
    Ok(levels.into_iter().take(MOST_LISTED).map(sanitise).collect())
}

pub fn publish(
    connection: &Connection,
    token: Token,
    level: &Level,
    proof: &Ghost,
) -> Result<Publication, RequestError> {
    let body = serde_json::json!({ "level": level, "ghost": proof });
    let publication: Publication = connection.post(&["levels"])?.token(token).json(&body).send()?;
    Ok(Publication { name: printable_name(&publication.name), ..publication })
}
