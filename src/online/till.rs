//! Purchases and gifts: asking after them, and bringing the profile's coins into line with them.

use reqwest::Url;
use server::api::{MOST_COINS, Purchase, Status, is_loopback};

use super::{Desk, Errand, Host, Notice, Online};
use crate::profile::Access;

/// Seconds between askings: when nothing is pending, and at the least and most when something is.
const RESTING: f64 = 900.0;
const PENDING: [f64; 2] = [2.0, 120.0];

#[derive(Default)]
pub struct Till {
    /// Whether to keep asking at the quickest rate, as in the demonstration.
    pub eager: bool,
    /// Newest first. `None` until the server has been asked.
    pub purchases: Option<Result<Vec<Purchase>, String>>,
    /// By the game's clock.
    due: f64,
    /// When the player last showed an interest. Asking slows from then on.
    stirred: Option<f64>,
}

impl Till {
    pub fn stir(&mut self, clock: f64) {
        (self.due, self.stirred) = (clock, Some(clock));
    }

    pub fn list(&self) -> &[Purchase] {
        self.purchases.as_ref().and_then(|purchases| purchases.as_deref().ok()).unwrap_or_default()
    }

    fn rest(&mut self, clock: f64) {
        let is_pending = !matches!(self.purchases, Some(Ok(_)))
            || self.list().iter().any(|purchase| purchase.status.is_pending());
        let backed_off = ((clock - self.stirred.unwrap_or(0.0)) / 20.0).clamp(PENDING[0], PENDING[1]);
        self.due = clock
            + if self.eager {
                PENDING[0]
            } else if is_pending {
                backed_off
            } else {
                RESTING
            };
    }
}

impl Online {
    /// A banned player is still given what they have paid for.
    pub(super) fn till_errand(&self, desk: &Desk) -> Option<Errand> {
        let is_known =
            *self.host() != Host::Local && (self.visit.greeted || self.visit.banned) && self.may_send_token();
        self.account().token.filter(|_| is_known && desk.clock >= self.till.due).map(Errand::Purchases)
    }

    /// A failure is no news unless the player is looking, and what was known stays.
    pub(super) fn take_purchases(&mut self, purchases: Result<Vec<Purchase>, String>, desk: &mut Desk) {
        if let Ok(purchases) = &purchases {
            self.credit(purchases, desk);
        }
        if purchases.is_ok() || self.till.list().is_empty() {
            self.till.purchases = Some(purchases);
        }
        self.till.rest(desk.clock);
    }

    /// The answer to something that the player did.
    pub(super) fn take_purchase(&mut self, purchase: &Purchase, desk: &mut Desk) {
        let mut purchases = self.till.list().to_vec();
        match purchases.iter_mut().find(|known| known.id == purchase.id) {
            Some(known) => known.clone_from(purchase),
            None => purchases.insert(0, purchase.clone()),
        }
        self.till.stir(desk.clock);
        self.take_purchases(Ok(purchases), desk);
    }

    fn credit(&mut self, purchases: &[Purchase], desk: &mut Desk) {
        // They wait on the server for a game that can keep them.
        if desk.profile.access == Access::ReadOnly {
            return;
        }
        let (mut given, mut taken) = (0, 0);
        let news = desk
            .profile
            .ledger
            .unsettled(purchases.iter().rev().filter(|purchase| purchase.credited <= MOST_COINS));
        for purchase in news {
            let coins = desk.profile.change().ledger.settle(purchase);
            *(if coins > 0 { &mut given } else { &mut taken }) += i64::from(coins.abs());
        }
        let was_pending = |purchase: &&Purchase| {
            self.till.list().iter().any(|known| known.id == purchase.id && known.status.is_pending())
        };
        let failed = purchases.iter().filter(was_pending).any(|purchase| purchase.status == Status::Failed);
        let notices = [
            (given > 0, Notice::CoinsGiven(given)),
            (taken > 0, Notice::CoinsTaken(taken)),
            (failed, Notice::PaymentFailed),
        ];
        self.visit
            .notices
            .extend(notices.into_iter().filter_map(|(is_news, notice)| is_news.then_some(notice)));
    }
}

impl Host {
    /// A checkout's page, if it is one that the game will open for this server.
    pub fn checkout_page(&self, url: &str) -> Option<Url> {
        let is_nearby = |page: &Url| {
            page.scheme() == "http"
                && is_loopback(page)
                && matches!(self, Self::Shared(server) if is_loopback(server))
        };
        Url::parse(url).ok().filter(|page| {
            (page.scheme() == "https" || is_nearby(page))
                && page.username().is_empty()
                && page.password().is_none()
        })
    }
}
