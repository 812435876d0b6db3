//! Purchases and gifts: polling for them, and bringing the profile's coins into line with them.

use progress::{profile::BoughtCoins, save::Access};
use protocol::api::{MOST_COINS, Purchase, Status};

use super::{LocalState, Online};
use crate::{
    error::RequestError,
    notice::{CoinCause, Notice},
    requests::store,
};

/// Seconds between polls: when nothing is pending, and at the least and most when something is.
const IDLE: f64 = 900.0;
const PENDING: [f64; 2] = [2.0, 120.0];

#[derive(Default)]
pub struct PurchaseSync {
    /// Whether to keep polling at the quickest rate, as in the demonstration.
    pub eager: bool,
    /// Newest first. `None` until the server has been asked.
    pub purchases: Option<Result<Vec<Purchase>, RequestError>>,
    /// By the game's clock.
    due: f64,
    /// When the player last showed an interest. Polling slows from then on.
    last_interest: Option<f64>,
}

impl PurchaseSync {
    pub fn poll_now(&mut self, clock: f64) {
        (self.due, self.last_interest) = (clock, Some(clock));
    }

    pub fn list(&self) -> &[Purchase] {
        self.purchases.as_ref().and_then(|purchases| purchases.as_deref().ok()).unwrap_or_default()
    }

    fn schedule_next(&mut self, clock: f64) {
        let is_pending = !matches!(self.purchases, Some(Ok(_)))
            || self.list().iter().any(|purchase| purchase.status.is_pending());
        let backed_off = ((clock - self.last_interest.unwrap_or(0.0)) / 20.0).clamp(PENDING[0], PENDING[1]);
        self.due = clock
            + if self.eager {
                PENDING[0]
            } else if is_pending {
                backed_off
            } else {
                IDLE
            };
    }
}

impl Online {
    /// A banned player is still given what they have paid for.
    pub(super) fn send_purchase_poll(&mut self, local: &LocalState) {
        let identity = &self.server.identity;
        let is_known =
            !self.is_local() && (identity.is_signed_in || identity.is_banned) && self.may_send_token();
        if let Some(token) =
            self.account().token.filter(|_| is_known && local.clock >= self.purchase_sync.due)
        {
            self.send_in_order(
                local,
                move |connection| store::purchases(connection, token),
                |online, purchases, local| {
                    if purchases.is_ok() {
                        online.note_answer();
                    }
                    online.take_purchases(purchases, local);
                },
            );
        }
    }

    /// A failure is no news unless the player is looking, and what was known stays.
    fn take_purchases(&mut self, purchases: Result<Vec<Purchase>, RequestError>, local: &mut LocalState) {
        if let Ok(purchases) = &purchases {
            self.credit(purchases, local);
        }
        if purchases.is_ok() || self.purchase_sync.list().is_empty() {
            self.purchase_sync.purchases = Some(purchases);
        }
        self.purchase_sync.schedule_next(local.clock);
    }

    /// The answer to something that the player did.
    pub(super) fn take_purchase(&mut self, purchase: Purchase, local: &mut LocalState) {
        let mut purchases = self.purchase_sync.list().to_vec();
        match purchases.iter_mut().find(|known| known.id == purchase.id) {
            Some(known) => *known = purchase,
            None => purchases.insert(0, purchase),
        }
        self.purchase_sync.poll_now(local.clock);
        self.take_purchases(Ok(purchases), local);
    }

    fn credit(&mut self, purchases: &[Purchase], local: &mut LocalState) {
        // They wait on the server for a game that can keep them.
        if local.profile.access == Access::ReadOnly {
            return;
        }
        let mut bought = BoughtCoins::of(&local.profile.ledger);
        let mut news: Vec<_> = purchases
            .iter()
            .filter(|purchase| {
                purchase.credited != bought.due(purchase.id) && purchase.credited <= MOST_COINS
            })
            .collect();
        // What is given comes first, so that the order of the list decides nothing.
        news.sort_by_cached_key(|purchase| purchase.credited < bought.due(purchase.id));
        let changes = news.into_iter().map(|purchase| {
            (bought.settle(purchase.id, purchase.credited, &mut local.profile.change().ledger), purchase)
        });
        let changes: Vec<_> = changes.filter(|(coins, _)| *coins != 0).collect();
        for changes in changes.chunk_by(|(one, _), (other, _)| one.signum() == other.signum()) {
            let cause =
                if let [(_, purchase)] = changes { CoinCause::of(purchase) } else { CoinCause::Several };
            self.server
                .notices
                .push(Notice::Coins(changes.iter().map(|(coins, _)| i64::from(*coins)).sum(), cause));
        }
        // A debit fails days later, so the ones that are awaited are saved.
        let with = |status| {
            purchases.iter().filter(move |purchase| purchase.status == status).map(|purchase| purchase.id)
        };
        if with(Status::Failed).any(|id| self.account().awaited.contains(&id)) {
            self.server.notices.push(Notice::PaymentFailed);
        }
        self.change_account(|account| {
            account.awaited = with(Status::Open).chain(with(Status::Processing)).take(16).collect()
        });
    }
}
