//! Keeps the standings up to date with the database's log, which other servers and `admin` write too.

use std::sync::atomic::{AtomicU64, Ordering};

use parking_lot::{RwLock, RwLockReadGuard};
use protocol::api::PlayerId;
use sim::Millis;
use sqlx::{Any, AnyConnection, AnyPool, pool::PoolConnection};
use tokio::sync::Mutex;

use crate::{
    database::BoardId,
    error::Result,
    standings::{Change, Record, Standings},
};

const CHUNK: usize = 20_000;
const CHANGES: &str = "SELECT c.id, c.player, c.board, c.run, c.time_ms, p.name, p.token_hash, p.bot, p.banned \
    FROM changes c LEFT JOIN players p ON p.id = CASE WHEN c.board IS NULL THEN c.player END \
    WHERE c.id > $1 ORDER BY c.id LIMIT 20000";

/// A row of `changes`. If it has no board, the player's row is joined to it.
#[derive(sqlx::FromRow)]
struct LoggedChange {
    id: i64,
    player: i64,
    board: Option<i64>,
    run: Option<i64>,
    time_ms: Option<i64>,
    name: Option<String>,
    token_hash: Option<String>,
    bot: Option<i64>,
    banned: Option<i64>,
}

pub(crate) struct LiveStandings {
    standings: RwLock<Standings>,
    pool: AnyPool,
    polls_begun: AtomicU64,
    poll: Mutex<LastPoll>,
}

/// The last poll that was finished.
#[derive(Default)]
struct LastPoll {
    number: u64,
    /// Kept for the next.
    connection: Option<PoolConnection<Any>>,
}

impl LiveStandings {
    pub fn new(standings: Standings, pool: AnyPool) -> Self {
        Self {
            standings: RwLock::new(standings),
            pool,
            polls_begun: AtomicU64::new(0),
            poll: Mutex::default(),
        }
    }

    /// The standings as they were at the last poll.
    pub fn recent(&self) -> RwLockReadGuard<'_, Standings> {
        self.standings.read()
    }

    /// The standings with all that was committed before this call. Callers that wait together
    /// share one poll of the database.
    pub async fn current(&self) -> Result<RwLockReadGuard<'_, Standings>> {
        let too_early = self.polls_begun.load(Ordering::SeqCst);
        let mut poll = self.poll.lock().await;
        if poll.number <= too_early {
            let number = self.polls_begun.fetch_add(1, Ordering::SeqCst) + 1;
            // The kept connection fails if the database has restarted, and a new one is tried.
            let mut kept = poll.connection.take();
            if let Some(connection) = &mut kept
                && self.catch_up(connection).await.is_err()
            {
                kept = None;
            }
            if kept.is_none() {
                self.catch_up(kept.insert(self.pool.acquire().await?)).await?;
            }
            *poll = LastPoll { number, connection: kept };
        }
        drop(poll);
        Ok(self.recent())
    }

    async fn catch_up(&self, connection: &mut AnyConnection) -> Result<()> {
        loop {
            let after = self.recent().last_change;
            let rows: Vec<LoggedChange> =
                sqlx::query_as(CHANGES).bind(after).fetch_all(&mut *connection).await?;
            let more = rows.len() == CHUNK;
            if !rows.is_empty() {
                let mut standings = self.standings.write();
                for row in rows {
                    standings.apply(row.id, PlayerId(row.player), change(row));
                }
            }
            if !more {
                return Ok(());
            }
        }
    }

    /// Gives its connection back, so that the pool can close.
    pub async fn stop(&self) {
        self.poll.lock().await.connection = None;
    }
}

fn change(
    LoggedChange { player, board, run, time_ms, name, token_hash, bot, banned, .. }: LoggedChange,
) -> Change {
    let record = |(run, time)| Record { time: Millis(time as u32), run, player: PlayerId(player) };
    match board {
        Some(board) => Change::Best(BoardId(board), run.zip(time_ms).map(record)),
        None => Change::Player {
            name: name.unwrap_or_default(),
            token: token_hash.and_then(|hash| hex::FromHex::from_hex(hash).ok()).unwrap_or_default(),
            bot: bot == Some(1),
            banned: banned == Some(1),
        },
    }
}
