//! `online/accounts.json`: who the player is on each server, and what it has received.

use std::collections::BTreeMap;

use protocol::{
    Host, Serial, Token,
    api::{MOST_OTHER_BESTS, PlayerId},
};
use serde::{Deserialize, Serialize};
use sim::{Ghost, Millis};

#[derive(Default, Serialize, Deserialize)]
pub struct Accounts {
    pub servers: BTreeMap<Host, Account>,
}

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Account {
    /// Saved before it is first sent, so that no kill or lost reply can lose it.
    pub token: Option<Token>,
    /// `None` until the server has answered.
    pub id: Option<PlayerId>,
    /// What the server calls the player.
    pub name: Option<String>,
    /// Whether the player has agreed to send the token unencrypted.
    pub plain_http: bool,
    /// The player's times there, by level hash. A saved best that is faster is waiting to be
    /// sent, so the upload queue can't disagree with the bests or lose one.
    pub ranked: BTreeMap<String, Millis>,
    /// The latest bests on published levels and daily races, oldest first. They are sent by the same rule.
    pub posted: Vec<Posted>,
    /// Where version 0.1.0 kept those that were waiting.
    #[serde(skip_serializing)]
    outbox: BTreeMap<String, Ghost>,
    /// Purchases that were pending when last heard of.
    pub awaited: Vec<Serial>,
    /// Tokens that a recovery code replaced. Each is still its player's recovery code.
    pub former_tokens: Vec<Token>,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Posted {
    pub level: String,
    pub level_hash: String,
    pub time_ms: Millis,
}

impl Accounts {
    pub(crate) fn has_an_outbox(&self) -> bool {
        self.servers.values().any(|account| !account.outbox.is_empty())
    }

    pub(crate) fn post_the_outboxes(&mut self) {
        for account in self.servers.values_mut() {
            for Ghost { level, level_hash, time_ms, .. } in std::mem::take(&mut account.outbox).into_values()
            {
                if let Some((level_hash, time_ms)) = level_hash.zip(time_ms) {
                    account.post(Posted { level, level_hash, time_ms });
                }
            }
        }
    }
}

impl Account {
    pub(crate) fn post(&mut self, best: Posted) {
        /// Fewer than a server lists, or one that it has would look lost. One that is dropped is
        /// posted again when its level is next opened.
        const MOST: usize = MOST_OTHER_BESTS / 2;
        if !self.posted.contains(&best) {
            self.posted.retain(|other| other.level != best.level && other.level_hash != best.level_hash);
            self.posted.push(best);
            self.posted.drain(..self.posted.len().saturating_sub(MOST));
        }
    }
}
