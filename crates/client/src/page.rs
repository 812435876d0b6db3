//! A page of a leaderboard, as the game shows it and keeps it.

use std::time::SystemTime;

use protocol::{
    GhostId,
    api::{Leaderboard, Overall, PlayerId},
};
use serde::{Deserialize, Serialize};
use sim::Millis;

use crate::http::printable_name;

pub const ROWS_A_PAGE: usize = 10;

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct PageKey {
    /// A level's id, or `None` for the overall ranking.
    pub level: Option<String>,
    pub window: Window,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Window {
    /// After this many rows.
    From(usize),
    AroundMe,
}

impl PageKey {
    pub const OVERALL: Self = Self { level: None, window: Window::From(0) };

    pub fn top(level: &str) -> Self {
        Self { level: Some(level.into()), window: Window::From(0) }
    }

    /// Whether a new best on this level can change the page.
    pub(crate) fn depends_on(&self, level: &str) -> bool {
        self.level.as_ref().is_none_or(|own| own == level)
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Page {
    pub total: usize,
    pub rows: Vec<Row>,
    pub fetched: SystemTime,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Row {
    pub rank: usize,
    pub player: PlayerId,
    pub name: String,
    pub time: Millis,
    pub bot: bool,
    pub detail: Detail,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Detail {
    Ghost(GhostId),
    LevelsFinished(u32),
}

impl Row {
    pub fn ghost(&self) -> Option<GhostId> {
        if let Detail::Ghost(id) = self.detail { Some(id) } else { None }
    }
}

impl Page {
    /// Whatever a server sends, a page has few rows, with names and numbers that fit.
    fn new(total: usize, rows: impl Iterator<Item = Row>) -> Self {
        const MOST: usize = 99_999_999;
        let sanitise =
            |row: Row| Row { name: printable_name(&row.name), rank: row.rank.clamp(1, MOST), ..row };
        Self {
            total: total.min(MOST),
            rows: rows.take(ROWS_A_PAGE).map(sanitise).collect(),
            fetched: SystemTime::now(),
        }
    }
}

impl From<Leaderboard> for Page {
    fn from(board: Leaderboard) -> Self {
        let rows = board.entries.into_iter().map(|e| Row {
            rank: e.rank,
            player: e.player,
            name: e.name,
            time: e.time_ms,
            bot: e.bot,
            detail: Detail::Ghost(e.ghost_id),
        });
        Self::new(board.total, rows)
    }
}

impl From<Overall> for Page {
    fn from(board: Overall) -> Self {
        let rows = board.entries.into_iter().map(|e| Row {
            rank: e.rank,
            player: e.player,
            name: e.name,
            time: e.time_ms,
            bot: e.bot,
            detail: Detail::LevelsFinished(e.levels),
        });
        Self::new(board.total, rows)
    }
}
