//! Keeps the standings level with the database's log, which other servers and `admin` write too.

use std::sync::atomic::{AtomicU64, Ordering};

use parking_lot::{RwLock, RwLockReadGuard};
use protocol::api::PlayerId;
use sim::Millis;
use sqlx::{Any, AnyConnection, AnyPool, pool::PoolConnection};
use tokio::sync::Mutex;

use crate::{
    boards::BoardId,
    error::Result,
    standings::{Change, Record, Standings},
};

const CHUNK: usize = 20_000;
const CHANGES: &str = "SELECT c.id, c.player, c.board, c.run, c.time_ms, p.name, p.token_hash, p.bot, p.banned \
    FROM changes c LEFT JOIN players p ON p.id = CASE WHEN c.board IS NULL THEN c.player END \
    WHERE c.id > $1 ORDER BY c.id LIMIT 20000";

type Number = Option<i64>;
type ChangeRow = (i64, i64, Number, Number, Number, Option<String>, Option<String>, Number, Number);

pub(crate) struct Follower {
    standings: RwLock<Standings>,
    pool: AnyPool,
    looks_begun: AtomicU64,
    /// The number of the last look that was finished, and the connection for the next.
    look: Mutex<(u64, Option<PoolConnection<Any>>)>,
}

impl Follower {
    pub fn new(standings: Standings, pool: AnyPool) -> Self {
        Self {
            standings: RwLock::new(standings),
            pool,
            looks_begun: AtomicU64::new(0),
            look: Mutex::default(),
        }
    }

    /// The standings as they were at the last look.
    pub fn recent(&self) -> RwLockReadGuard<'_, Standings> {
        self.standings.read()
    }

    /// The standings with all that was committed before this call. Callers that wait together
    /// share one look at the database.
    pub async fn current(&self) -> Result<RwLockReadGuard<'_, Standings>> {
        let too_early = self.looks_begun.load(Ordering::SeqCst);
        let mut look = self.look.lock().await;
        if look.0 <= too_early {
            let number = self.looks_begun.fetch_add(1, Ordering::SeqCst) + 1;
            // The kept connection fails if the database has restarted, and a new one is tried.
            let mut kept = look.1.take();
            if let Some(connection) = &mut kept
                && self.catch_up(connection).await.is_err()
            {
                kept = None;
            }
            if kept.is_none() {
                self.catch_up(kept.insert(self.pool.acquire().await?)).await?;
            }
            *look = (number, kept);
        }
        drop(look);
        Ok(self.recent())
    }

    async fn catch_up(&self, connection: &mut AnyConnection) -> Result<()> {
        loop {
            let after = self.recent().last_change;
            let rows: Vec<ChangeRow> =
                sqlx::query_as(CHANGES).bind(after).fetch_all(&mut *connection).await?;
            let more = rows.len() == CHUNK;
            if !rows.is_empty() {
                let mut standings = self.standings.write();
                rows.into_iter().for_each(|row| standings.apply(row.0, PlayerId(row.1), change(row)));
            }
            if !more {
                return Ok(());
            }
        }
    }

    /// Gives its connection back, so that the pool can close.
    pub async fn stop(&self) {
        self.look.lock().await.1 = None;
    }
}

fn change((_, player, board, run, time, name, token, bot, banned): ChangeRow) -> Change {
    let record = |(run, time)| Record { time: Millis(time as u32), run, player: PlayerId(player) };
    match board {
        Some(board) => Change::Best(BoardId(board), run.zip(time).map(record)),
        None => Change::Player {
            name: name.unwrap_or_default(),
            token: token.and_then(|hash| hex::FromHex::from_hex(hash).ok()).unwrap_or_default(),
            bot: bot == Some(1),
            banned: banned == Some(1),
        },
    }
}
