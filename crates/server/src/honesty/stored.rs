//! Keeps the index up to date with the runs in the database, which other servers add to as well.

use protocol::api::PlayerId;
use sim::Millis;
use sqlx::AnyConnection;

use super::{CopyIndex, Presses, Source};
use crate::{
    database::{BoardId, select_in},
    error::Result,
};

/// A run is compared in full with no more stored ones than this.
const MOST_SUSPECTS: usize = 8;
const RUNS_A_READ: usize = 2000;

/// One damaged row mustn't stop every later run.
fn presses_of(inputs: &str) -> Presses {
    Presses::of(&inputs.parse().unwrap_or_default())
}

/// The runs in the database, for finding near copies.
#[derive(Default)]
pub(crate) struct StoredRuns {
    pub index: CopyIndex,
    /// No run with an id up to this one is missing.
    pub through: i64,
}

/// A run that another may be a near copy of.
pub(crate) struct Suspect {
    pub board: BoardId,
    pub player: PlayerId,
    pub is_removed: bool,
    pub presses: Presses,
}

/// What the index needs of a row of `runs`.
#[derive(sqlx::FromRow)]
pub(crate) struct IndexedRun {
    pub id: i64,
    pub board: i64,
    pub player: i64,
    pub time_ms: i64,
    pub inputs: String,
}

#[derive(sqlx::FromRow)]
struct SuspectRow {
    board: i64,
    player: i64,
    removed: i64,
    inputs: String,
}

impl StoredRuns {
    pub async fn catch_up(&mut self, connection: &mut AnyConnection) -> Result<()> {
        loop {
            let statement =
                "SELECT id, board, player, time_ms, inputs FROM runs WHERE id > $1 ORDER BY id LIMIT $2";
            let query = sqlx::query_as(statement).bind(self.through).bind(RUNS_A_READ as i64);
            let rows: Vec<IndexedRun> = query.fetch_all(&mut *connection).await?;
            for &IndexedRun { id: run, board, player, time_ms, ref inputs } in &rows {
                let source = Source { run, player: PlayerId(player), time: Millis(time_ms as u32) };
                self.index.add(BoardId(board), source, presses_of(inputs));
                self.through = run;
            }
            if rows.len() < RUNS_A_READ {
                return Ok(());
            }
        }
    }

    /// The runs that this one may be a near copy of, leaving out those of the player `except`.
    pub fn suspects(&self, board: BoardId, presses: &Presses, except: Option<PlayerId>) -> Vec<i64> {
        let mut runs = Vec::new();
        for source in self.index.suspects(board, presses).filter(|source| Some(source.player) != except) {
            if runs.len() < MOST_SUSPECTS && !runs.contains(&source.run) {
                runs.push(source.run);
            }
        }
        runs
    }
}

impl Suspect {
    pub async fn read(runs: Vec<i64>, connection: &mut AnyConnection) -> Result<Vec<Self>> {
        let rows = select_in(connection, "SELECT board, player, removed, inputs FROM runs WHERE id IN", runs)
            .await?;
        let suspect = |SuspectRow { board, player, removed, inputs }| Suspect {
            board: BoardId(board),
            player: PlayerId(player),
            is_removed: removed != 0,
            presses: presses_of(&inputs),
        };
        Ok(rows.into_iter().map(suspect).collect())
    }
}
