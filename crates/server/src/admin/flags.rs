//! Finds leading runs that a person may not have flown. A flag is a reason to look, and no proof.

use std::collections::HashMap;

use futures_util::TryStreamExt;
use protocol::{
    Day, GhostId,
    api::{PlayerId, Rows},
};
use serde::Serialize;
use sim::Millis;

use super::Admin;
use crate::{
    Level,
    boards::Boards,
    database::BoardId,
    error::Result,
    honesty::{CopyIndex, IndexedRun, InputRate, Presses, Source},
    live_standings::LiveStandings,
    service::{CLOCK_ALLOWANCE, stored_inputs},
    standings::Standings,
};

/// Two fingers drumming as fast as they can make about this many changes in a second.
const MOST_CHANGES_A_SECOND: usize = 30;

#[derive(Serialize)]
pub struct Flag {
    pub level: String,
    pub rank: usize,
    pub player: PlayerId,
    pub name: String,
    pub time_ms: Millis,
    pub ghost_id: GhostId,
    pub reasons: Vec<String>,
}

#[derive(sqlx::FromRow)]
struct OtherBoard {
    id: i64,
    level: String,
}

#[derive(sqlx::FromRow)]
struct SentRun {
    inputs: String,
    sent_at: i64,
}

struct Leader {
    flag: Flag,
    presses: Presses,
    /// The earlier run that it is most like, and by what percentage.
    source: Option<(usize, String)>,
}

impl Leader {
    fn compare(&mut self, earlier: &Presses, name: impl FnOnce() -> String) {
        if let Some(percent) = self.presses.copied_from(earlier)
            && self.source.as_ref().is_none_or(|(most, _)| percent > *most)
        {
            self.source = Some((percent, name()));
        }
    }
}

impl Admin {
    /// Looks at the first `top` of every board, and compares them with the runs sent before them.
    pub async fn flags(&self, levels: Vec<Level>, top: usize) -> Result<Vec<Flag>> {
        let database = &self.0;
        let campaign = Boards::open(database, levels).await?;
        let standings = Standings::new(campaign.iter().map(|board| board.id), database.salt);
        let live_standings = LiveStandings::new(standings, database.pool.clone());
        let statement = "SELECT b.id, b.level FROM boards b JOIN levels l ON l.board = b.id WHERE l.removed = 0 ORDER BY b.id";
        let others: Vec<OtherBoard> = sqlx::query_as(statement).fetch_all(&database.pool).await?;
        let boards = campaign.iter().map(|board| (board.id, board.level.id.clone()));

        let (mut leaders, mut by_run, mut index) = (Vec::new(), HashMap::new(), CopyIndex::default());
        for (board, level) in boards.chain(others.into_iter().map(|other| (BoardId(other.id), other.level))) {
            let entries =
                live_standings.current().await?.entries(board, Rows { limit: Some(top), ..Rows::default() });
            let shipped = campaign
                .get(board)
                .into_iter()
                .flat_map(|board| board.level.shipped.iter().chain(&board.level.rivals));
            let shipped: Vec<_> = shipped
                .map(|ghost| (ghost.pilot.as_deref().unwrap_or_default(), Presses::of(&ghost.inputs)))
                .collect();
            for entry in entries.into_iter().filter(|entry| !entry.bot) {
                let run = entry.ghost_id.run(database.salt);
                let query = sqlx::query_as("SELECT inputs, sent_at FROM runs WHERE id = $1").bind(run);
                let SentRun { inputs, sent_at } = query.fetch_one(&database.pool).await?;
                let (inputs, mut reasons) = (stored_inputs(&inputs)?, Vec::new());
                let drumming =
                    Some(InputRate::over(1, &inputs)).filter(|rate| rate.changes > MOST_CHANGES_A_SECOND);
                reasons.extend(drumming.map(|rate| format!("inhuman input rate: {rate}")));
                let sent = std::time::UNIX_EPOCH + std::time::Duration::from_secs(sent_at.unsigned_abs());
                if Day::of_level(&level) > Some(Day::at(sent + CLOCK_ALLOWANCE)) {
                    reasons.push("sent before its day had begun".into());
                }
                let flag = Flag {
                    level: level.clone(),
                    rank: entry.rank,
                    player: entry.player,
                    name: entry.name,
                    time_ms: entry.time_ms,
                    ghost_id: entry.ghost_id,
                    reasons,
                };
                let mut leader = Leader { flag, presses: Presses::of(&inputs), source: None };
                for (name, presses) in &shipped {
                    leader.compare(presses, || format!("the shipped ghost {name}"));
                }
                by_run.insert(run, leaders.len());
                leaders.push(leader);
            }
        }

        // Each leader meets the index as it stood when the run was sent.
        let mut suspects = Vec::new();
        let statement = "SELECT id, board, player, time_ms, inputs FROM runs ORDER BY id";
        let mut runs = sqlx::query_as::<_, IndexedRun>(statement).fetch(&database.pool);
        while let Some(IndexedRun { id: run, board, player, time_ms, inputs }) = runs.try_next().await? {
            let (board, player, presses) =
                (BoardId(board), PlayerId(player), Presses::of(&stored_inputs(&inputs)?));
            if let Some(&leader) = by_run.get(&run) {
                let others = index.suspects(board, &presses).filter(|source| source.player != player);
                suspects.extend(others.map(|source| (leader, source.run)));
            }
            index.add(board, Source { run, player, time: Millis(time_ms as u32) }, presses);
        }
        drop(runs);
        suspects.dedup();
        for (leader, run) in suspects {
            let query = sqlx::query_scalar("SELECT inputs FROM runs WHERE id = $1").bind(run);
            let inputs: String = query.fetch_one(&database.pool).await?;
            leaders[leader].compare(&Presses::of(&stored_inputs(&inputs)?), || {
                format!("the run {}", GhostId::of(run, database.salt))
            });
        }

        let flags = leaders.into_iter().map(|Leader { mut flag, source, .. }| {
            flag.reasons.extend(source.map(|(percent, source)| {
                format!("near copy: it repeats {percent}% of the presses of {source}")
            }));
            flag
        });
        Ok(flags.filter(|flag| !flag.reasons.is_empty()).collect())
    }
}
