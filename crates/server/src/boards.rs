//! The levels that have leaderboards. A board belongs to a level's hash and the rules.

use std::{
    collections::HashMap,
    sync::{Arc, OnceLock},
};

use indexmap::IndexMap;
use sim::{Course, Ghost, Inputs, Millis, Refusal};

use crate::{
    database::{BoardId, Database, insert, tables::BoardRow},
    error::Result,
    verified_run::{Replay, VerifiedRun},
};

/// A level as the game hands it over.
pub struct Level {
    pub id: String,
    /// The name of its sector.
    pub sector: String,
    pub course: Course,
    /// The runs that come with the game. Nobody may send one as their own.
    pub shipped: Vec<Ghost>,
    /// Named bots, for a server that would otherwise have nobody to race.
    pub rivals: Vec<Ghost>,
}

/// A run to draw on a map.
pub struct MapLine {
    pub name: String,
    pub time: Millis,
    pub inputs: Inputs,
}

/// Draws a course as SVG with the lines of its podium, first place first.
pub type DrawMap = fn(&Course, Vec<MapLine>) -> String;

pub(crate) struct Board {
    pub id: BoardId,
    pub level: Level,
    pub hash: String,
    shipped: OnceLock<Vec<VerifiedRun>>,
}

impl Board {
    pub fn new(id: BoardId, level: Level) -> Self {
        Self { id, hash: level.course.hash.to_string(), level, shipped: OnceLock::new() }
    }

    pub fn verify(&self, ghost: &Ghost) -> Result<VerifiedRun, Refusal> {
        Ok(Replay::of(&self.level.course, ghost)?.on(self.id))
    }

    pub fn shipped_runs(&self) -> &[VerifiedRun] {
        let Level { shipped, rivals, .. } = &self.level;
        self.shipped.get_or_init(|| {
            shipped.iter().chain(rivals).filter_map(|ghost| self.verify(ghost).ok()).collect()
        })
    }
}

/// The campaign's.
pub(crate) struct Boards {
    by_level: IndexMap<String, Arc<Board>>,
    by_id: HashMap<BoardId, Arc<Board>>,
}

impl Boards {
    /// Finds each level's board, and begins one for a level that is new or has changed.
    pub async fn open(database: &Database, levels: Vec<Level>) -> Result<Self> {
        let mut transaction = database.write(levels.len()).await?;
        let statement = "SELECT id, level, level_hash, rules FROM boards b \
            WHERE NOT EXISTS (SELECT board FROM levels WHERE board = b.id)";
        let known: Vec<BoardRow> = sqlx::query_as(statement).fetch_all(transaction.connection()).await?;
        let known: HashMap<_, _> =
            known.into_iter().map(|row| ((row.level_hash, row.rules), row.id)).collect();
        let (mut by_level, mut new) = (IndexMap::new(), Vec::new());
        for level in levels {
            let (hash, rules) = (level.course.hash.to_string(), i64::from(level.course.rules.version));
            let id = known.get(&(hash.clone(), rules)).copied().unwrap_or_else(|| {
                let id = transaction.next_id();
                new.push(BoardRow { id, level: level.id.clone(), level_hash: hash.clone(), rules });
                id
            });
            by_level.insert(level.id.clone(), Arc::new(Board::new(BoardId(id), level)));
        }
        if !new.is_empty() {
            insert(transaction.connection(), new).await?;
            transaction.commit().await?;
        }
        Ok(Self { by_id: by_level.values().map(|board| (board.id, Arc::clone(board))).collect(), by_level })
    }

    /// In the campaign's order.
    pub fn iter(&self) -> impl Iterator<Item = &Arc<Board>> {
        self.by_level.values()
    }

    pub fn named(&self, level: &str) -> Option<&Arc<Board>> {
        self.by_level.get(level)
    }

    pub fn get(&self, id: BoardId) -> Option<&Arc<Board>> {
        self.by_id.get(&id)
    }
}
