//! A level's map, with the lines of its podium.

use std::sync::Arc;

use axum::body::Bytes;
use protocol::{GhostId, api::Rows};

use super::Service;
use crate::{MapLine, boards::Board, database::BoardId, error::Result, limits::Caller, scheduler};

/// All that a map shows.
pub(crate) type MapKey = (BoardId, Vec<(GhostId, String)>);

impl Service {
    /// It is drawn again only when the podium has changed.
    pub async fn map(&self, board: Arc<Board>, caller: Caller) -> Result<Bytes> {
        let podium = self.leaderboard(&board, Rows { limit: Some(3), ..Rows::default() }).await?.entries;
        let key = (board.id, podium.iter().map(|entry| (entry.ghost_id, entry.name.clone())).collect());
        if let Some(map) = self.maps.get(&key) {
            return Ok(map);
        }
        let mut lines = Vec::new();
        for entry in podium {
            let inputs = self.ghost(entry.ghost_id).await?.inputs;
            lines.push(MapLine { inputs, name: entry.name, time: entry.time_ms });
        }
        let cost =
            scheduler::cost_of(&board.level.course, lines.iter().map(|line| line.inputs.ticks()).sum());
        let (permit, maps, draw) = (
            self.scheduler.acquire(caller, &board.level.id, cost).await?,
            Arc::clone(&self.maps),
            self.draw_map,
        );
        // Whoever had the permit before may have drawn it. It is kept even if this request is given up meanwhile.
        let drawn = move || {
            maps.get(&key).unwrap_or_else(|| {
                let map = Bytes::from(draw(&board.level.course, lines).into_boxed_str().into_boxed_bytes());
                maps.insert(key, map.clone());
                map
            })
        };
        permit.run(drawn).await
    }
}
