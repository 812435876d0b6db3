//! Reading a leaderboard, and sending a run to it.

use progress::{bests::Bests, workers::Stop};
use protocol::{
    Token,
    api::{Code, Leaderboard, Overall, PlayerId, Receipt, Rows},
};
use sim::Ghost;

use super::levels;
use crate::{
    accounts::Posted,
    connection::Connection,
    error::{Outage, RequestError},
    page::{Page, PageKey, ROWS_A_PAGE, Window},
};

pub fn page(
    connection: &Connection,
    key: &PageKey,
    me: Option<PlayerId>,
    stop: &Stop,
) -> Result<Page, RequestError> {
    let (offset, around) = match key.window {
        Window::From(offset) => (Some(offset), None),
        Window::AroundMe => (None, me),
    };
    let rows = Rows { limit: Some(ROWS_A_PAGE), offset, around };
    let page = match &key.level {
        None => connection.get(&["leaderboard"])?.query(&rows).send::<Overall>()?.into(),
        Some(level) => {
            let board: Leaderboard =
                connection.get(&["levels", level, "leaderboard"])?.query(&rows).send()?;
            levels::same_course(connection, level, &board.level_hash, board.rules)?;
            board.into()
        }
    };
    connection.cache.keep_page(key, &page, stop);
    Ok(page)
}

pub fn submit(connection: &Connection, token: Token, ghost: &Ghost) -> Result<Receipt, RequestError> {
    let send = |ghost: &Ghost| connection.post(&["runs"])?.token(token).json(ghost).send::<Receipt>();
    let receipt = match send(ghost) {
        // A level that a restore lost may have been published again, under another ID.
        Err(error) if error.code() == Some(Code::UnknownLevel) => match levels::level_of(connection, ghost) {
            Ok(level) if level.id != ghost.level => send(&Ghost { level: level.id, ..ghost.clone() })?,
            _ => return Err(error),
        },
        sent => sent?,
    };
    let is_plausible = Some(receipt.time_ms) == ghost.time_ms && (1..=receipt.total).contains(&receipt.rank);
    if is_plausible { Ok(receipt) } else { Err(Outage::InvalidAnswer.into()) }
}

/// Reads a best on a level that isn't the campaign's from the disk, to be submitted.
pub fn saved_run(connection: &Connection, Posted { level, level_hash, time_ms }: &Posted) -> Option<Ghost> {
    let named = Ghost { level_hash: Some(level_hash.clone()), ..Ghost::new(level, Default::default()) };
    let (course, _) = connection.folder.level_of(&named).ok()?;
    let best =
        Bests::read(&connection.folder, &course).into_unaided().filter(|best| best.time <= *time_ms)?;
    Some(Ghost::of_run(level, &course, best.inputs.clone(), &best.tape(&course).end))
}
