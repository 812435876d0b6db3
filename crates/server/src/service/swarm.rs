//! The leading runs of a level, all in one answer.

use std::collections::HashMap;

use protocol::api::{Rows, Swarm, SwarmRun};

use super::Service;
use crate::{boards::Board, database::select_in, error::Result};

const RUNS_A_QUERY: usize = 100;
/// A run with more inputs than this is left out, and so are those after the answer is full.
const MAX_RUN_BYTES: usize = 16 * 1024;
const MAX_BYTES: usize = 3 << 20;

#[derive(sqlx::FromRow)]
struct RunInputs {
    id: i64,
    inputs: String,
}

impl Service {
    pub async fn swarm(&self, board: &Board, rows: Rows) -> Result<Swarm> {
        let statement =
            format!("SELECT id, inputs FROM runs WHERE length(inputs) <= {MAX_RUN_BYTES} AND id IN");
        let (leaders, mut ghosts, mut bytes) = (self.leaderboard(board, rows).await?, Vec::new(), 0);
        for entries in leaders.entries.chunks(RUNS_A_QUERY) {
            let runs = entries.iter().map(|entry| entry.ghost_id.run(self.database.salt)).collect();
            let runs: Vec<RunInputs> = select_in(&self.database.pool, &statement, runs).await?;
            let mut inputs: HashMap<_, _> = runs.into_iter().map(|run| (run.id, run.inputs)).collect();
            for entry in entries {
                let Some(inputs) =
                    inputs.remove(&entry.ghost_id.run(self.database.salt)).filter(|_| bytes < MAX_BYTES)
                else {
                    continue;
                };
                bytes += inputs.len();
                ghosts.push(SwarmRun {
                    name: entry.name.clone(),
                    time_ms: entry.time_ms,
                    ghost_id: entry.ghost_id,
                    inputs,
                });
            }
            if bytes >= MAX_BYTES {
                break;
            }
        }
        Ok(Swarm { level_hash: leaders.level_hash, rules: leaders.rules, ghosts })
    }
}
