//! Gift codes, and a player's purchases.

use serde::Serialize;

use super::Admin;
use crate::{
    Serial,
    api::Purchase,
    error::Result,
    store::{
        gifts,
        ledger::{self, Of},
    },
};

#[derive(Serialize)]
pub struct Sale {
    #[serde(flatten)]
    pub purchase: Purchase,
    /// Stripe's id for the checkout. Empty for a gift.
    pub session: String,
}

impl Admin {
    /// They can't be shown again.
    pub async fn make_gifts(&self, coins: u32, count: usize) -> Result<Vec<Serial>> {
        gifts::make(&self.0, coins, count).await
    }

    /// Takes its coins back if it has been used, and says whether it had.
    pub async fn revoke_gift(&self, code: Serial) -> Result<bool> {
        gifts::revoke(&self.0, code).await
    }

    pub async fn purchases(&self, player: &str) -> Result<Vec<Sale>> {
        let rows = ledger::rows(&self.0.pool, Of::Player(self.find(player).await?.id)).await?;
        let listed = rows.into_iter().filter(ledger::Row::is_listed);
        listed.map(|row| Ok(Sale { session: row.session.clone(), purchase: row.public()? })).collect()
    }
}
