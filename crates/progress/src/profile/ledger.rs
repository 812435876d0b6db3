//! Coins. The balance is the sum of entries that each have a unique id, so nothing is paid twice.

use std::fmt;

use indexmap::IndexMap;
use protocol::Serial;
use race::podium::Step;
use serde::{Deserialize, Serialize};
use sim::Medal;

const STARTING_COINS: i32 = 25;

/// What an entry is for. It displays as the entry's id.
#[derive(Clone, Copy, Debug)]
pub enum Deal<'a> {
    Start,
    Pickup {
        level: &'a str,
        coin: u16,
    },
    Medal {
        level: &'a str,
        medal: Medal,
    },
    Podium {
        level: &'a str,
        step: Step,
    },
    Daily(protocol::Day),
    Achievement(&'a str),
    Purchase(&'a str),
    /// The server has said that `due` coins are now due for a pack or a gift.
    Bought {
        id: Serial,
        entry: u32,
        due: u32,
    },
}

impl fmt::Display for Deal<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Start => write!(f, "start"),
            Self::Pickup { level, coin } => write!(f, "pickup/{level}/{coin}"),
            Self::Medal { level, medal } => write!(f, "medal/{level}/{}", medal.id()),
            Self::Podium { level, step } => write!(f, "podium/{level}/{}", step.number()),
            Self::Daily(day) => write!(f, "daily/{day}"),
            Self::Achievement(id) => write!(f, "achievement/{id}"),
            Self::Purchase(item) => write!(f, "purchase/{item}"),
            Self::Bought { id, entry, due } => write!(f, "bought/{id}/{entry}/{due}"),
        }
    }
}

/// Oldest first.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Ledger(IndexMap<String, i32>);

impl Default for Ledger {
    fn default() -> Self {
        Self(IndexMap::from([(Deal::Start.to_string(), STARTING_COINS)]))
    }
}

impl Ledger {
    pub fn has(&self, deal: Deal) -> bool {
        self.0.contains_key(&deal.to_string())
    }

    /// Enters a deal unless it has been entered before, and says whether it was.
    pub fn enter(&mut self, deal: Deal, coins: i32) -> bool {
        !self.has(deal) && self.0.insert(deal.to_string(), coins).is_none()
    }

    pub(super) fn entries(&self) -> impl Iterator<Item = (&str, i32)> {
        self.0.iter().map(|(deal, &coins)| (deal.as_str(), coins))
    }

    pub fn balance(&self) -> i64 {
        self.0.values().copied().map(i64::from).sum()
    }

    /// Coins won by playing. Starting and bought coins don't count, and spending doesn't subtract.
    pub fn earned(&self) -> u64 {
        self.total(&["pickup/", "medal/", "podium/", "daily/", "achievement/"])
    }

    pub fn spent(&self) -> u64 {
        self.total(&["purchase/"])
    }

    fn total(&self, kinds: &[&str]) -> u64 {
        let entries = self.0.iter().filter(|(id, _)| kinds.iter().any(|kind| id.starts_with(kind)));
        entries.map(|(_, coins)| u64::from(coins.unsigned_abs())).sum()
    }
}
