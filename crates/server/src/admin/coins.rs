//! Gift codes, and a player's purchases.

use protocol::{Serial, api::Purchase};
use serde::Serialize;

use super::Admin;
use crate::{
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
    pub player: String,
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

    /// Those of a player, or the one with this id of the game's or of Stripe's.
    pub async fn purchases(&self, wanted: &str) -> Result<Vec<Sale>> {
        let mut rows =
            ledger::rows(&self.0.pool, wanted.parse().map_or(Of::Session(wanted), Of::Serial)).await?;
        if rows.is_empty() || wanted.is_empty() {
            rows = ledger::rows(&self.0.pool, Of::Player(self.find(wanted).await?.id)).await?;
        }
        let Some(first) = rows.first() else { return Ok(Vec::new()) };
        let player = self.find(&format!("#{}", first.player)).await?.name;
        let listed = rows.into_iter().filter(ledger::Row::is_listed);
        listed
            .map(|row| {
                Ok(Sale { player: player.clone(), session: row.session.clone(), purchase: row.public()? })
            })
            .collect()
    }
}
