//! `online/accounts.json`: who the player is on each server, and what it has received.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use server::{Serial, Token, api::PlayerId};
use sim::{Ghost, Millis};

use super::Host;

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
    /// The bests on published levels and daily races that are waiting to be sent, by level id.
    pub outbox: BTreeMap<String, Ghost>,
    /// Purchases that were pending when last heard of.
    pub awaited: Vec<Serial>,
    /// Tokens that a recovery code replaced. Each is still its player's recovery code.
    pub former_tokens: Vec<Token>,
}
