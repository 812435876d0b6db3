//! Coins. The balance is the sum of entries that each have a unique id, so nothing is paid twice.

use std::{collections::HashMap, fmt};

use indexmap::IndexMap;
use serde::{Deserialize, Serialize};
use server::{Serial, api::Purchase};
use sim::Medal;

use crate::podium::Step;

const STARTING_COINS: i32 = 25;
/// No server can swell the profile past what can be read again.
const MOST_BOUGHT: usize = 8000;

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
    Daily(server::Day),
    Achievement(&'a str),
    Purchase(&'a str),
    /// A change to the coins due for a pack or a gift, by its number among the server's entries for it.
    Bought {
        id: Serial,
        entry: u32,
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
            Self::Bought { id, entry } => write!(f, "bought/{id}/{entry}"),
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

    /// Each pack's or gift's id, the entry's number, and its coins.
    fn bought(&self) -> impl Iterator<Item = (&str, u32, i32)> {
        self.0.iter().filter_map(|(deal, &coins)| {
            let (id, entry) = deal.strip_prefix("bought/")?.split_once('/')?;
            Some((id, entry.parse().ok()?, coins))
        })
    }

    /// The purchases whose coins have changed since this profile last heard of them.
    pub fn unsettled<'a>(&self, purchases: impl Iterator<Item = &'a Purchase>) -> Vec<&'a Purchase> {
        let latest: HashMap<_, _> = self.bought().map(|(id, entry, _)| (id, entry)).collect();
        let is_news = |purchase: &&Purchase| {
            purchase.entries > latest.get(&*purchase.id.to_string()).copied().unwrap_or(0)
        };
        purchases.filter(is_news).take(MOST_BOUGHT.saturating_sub(self.bought().count())).collect()
    }

    /// Gives or takes coins so that a purchase has brought what is due for it, and says how many.
    /// Taking stops at zero and leaves no debt. So only what was taken is ever given back.
    pub fn settle(&mut self, purchase: &Purchase) -> i32 {
        let id = purchase.id.to_string();
        let held: i64 =
            self.bought().filter(|(other, ..)| *other == id).map(|(.., coins)| i64::from(coins)).sum();
        let coins = (i64::from(purchase.credited) - held).max(-self.balance().max(0)) as i32;
        if self.enter(Deal::Bought { id: purchase.id, entry: purchase.entries }, coins) { coins } else { 0 }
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
