//! Selling coins. An event from Stripe only says which purchase to ask Stripe about, and the ledger
//! is then made to agree with the answer. So repeated, late and out-of-order events change nothing.

use std::time::Duration;

use protocol::{
    Serial,
    api::{Code, PlayerId, Product, Products, Purchase, Status},
};

use super::Service;
use crate::{
    database::now,
    error::{Because, Result},
    limits::Caller,
    players,
    store::{
        Payments,
        ledger::{self, Of, Row},
    },
};

/// Seconds for which asking for the same pack again gives the same checkout. More than the half
/// hour that Stripe needs is still left of its life.
const REUSE: i64 = 20 * 60;
const DAY: i64 = 86_400;
/// In case a webhook was missed, a payment is looked up once a day for as long as disputes are usual.
const WATCHED: i64 = 180 * DAY;
const MOST_LOOK_UPS: usize = 4;
/// What a look-up counts as, against the rate limit.
const LOOK_UP_COST: u32 = 4;
const LOOK_UP_TIME: Duration = Duration::from_secs(5);

impl Service {
    fn payments(&self) -> Result<&Payments> {
        self.payments.as_ref().ok_or_else(|| Code::NotFound.because("this server doesn't sell coins"))
    }

    pub fn products(&self) -> Products {
        let products = self.payments.iter().flat_map(|payments| &payments.packs.packs).map(|pack| Product {
            id: pack.id.clone(),
            name: pack.name.clone(),
            coins: pack.coins,
            price: pack.price.to_string(),
        });
        Products {
            products: products.collect(),
            test_mode: self.payments.as_ref().is_some_and(|payments| payments.stripe.is_test()),
        }
    }

    /// The purchase is stored before Stripe hears of it, and its page is given out only once that is
    /// stored too. So whenever the server dies, nobody can pay for something that it doesn't know.
    pub async fn check_out(&self, player: PlayerId, product: &str) -> Result<Purchase> {
        let Payments { stripe, packs } = self.payments()?;
        players::in_good_standing(&*self.live_standings.current().await?, player)?;
        let pack = packs.packs.iter().find(|pack| pack.id == product);
        let pack = pack.ok_or_else(|| {
            Code::NotFound.because(format!("this server has no pack {}", sim::excerpt(product)))
        })?;

        let mut transaction = self.database.write(1).await?;
        let is_same = |row: &Row| {
            (row.status(), &row.name, row.coins, row.price().as_ref())
                == (Status::Open, &pack.name, pack.coins.into(), Some(&pack.price))
                && now() < row.created_at + REUSE
        };
        let row =
            match ledger::rows(transaction.connection(), Of::Player(player)).await?.into_iter().find(is_same)
            {
                Some(row) => row,
                None => {
                    ledger::begin(
                        &mut transaction,
                        (player, Serial::random()),
                        &pack.name,
                        pack.coins.into(),
                        Some(&pack.price),
                    )
                    .await?
                }
            };
        transaction.commit().await?;
        if !row.session.is_empty() {
            return row.public();
        }

        let (session, mut transaction) =
            (stripe.open(&row, &packs.address).await, self.database.write(0).await?);
        let session = match session {
            Ok(session) => session,
            Err(error) => {
                // Stripe would answer this idempotency key with the same failure for a day.
                let forget = sqlx::query("DELETE FROM purchases WHERE id = $1 AND session = ''");
                forget.bind(row.id).execute(transaction.connection()).await?;
                return transaction.commit().await.and(Err(error));
            }
        };
        let update = sqlx::query("UPDATE purchases SET session = $1, url = $2 WHERE id = $3");
        update
            .bind(session.id)
            .bind(session.url.unwrap_or_default())
            .bind(row.id)
            .execute(transaction.connection())
            .await?;
        let row = ledger::row(transaction.connection(), row.id).await?;
        transaction.commit().await.and_then(|()| row.public())
    }

    /// Brings a purchase up to date with Stripe.
    async fn reconcile(&self, id: i64) -> Result<()> {
        loop {
            let row = ledger::row(&self.database.pool, id).await?;
            let (status, due) = self.payments()?.stripe.look_up(&row).await?.unwrap_or_else(|| {
                tracing::warn!(
                    session = row.session,
                    "Stripe doesn't know this checkout; was it made with other keys?"
                );
                (if row.status() == Status::Open { Status::Expired } else { row.status() }, row.credited)
            });
            let mut transaction = self.database.write(1).await?;
            if ledger::settle(&mut transaction, &row, status, due).await? {
                return transaction.commit().await;
            }
        }
    }

    /// Closes a checkout, unless it has been paid meanwhile. Without a player, knowing its serial is enough.
    pub async fn cancel(&self, player: Option<PlayerId>, serial: Serial) -> Result<Purchase> {
        let row = ledger::rows(&self.database.pool, Of::Serial(serial)).await?.pop();
        let row = row
            .filter(|row| row.is_listed() && player.is_none_or(|player| player.0 == row.player))
            .ok_or_else(|| Code::NotFound.because("there is no such checkout"))?;
        if row.status() != Status::Open {
            return row.public();
        }
        let expired = self.payments()?.stripe.expire(&row.session).await;
        self.reconcile(row.id).await?;
        let row = ledger::row(&self.database.pool, row.id).await?;
        expired
            .or_else(|error| if row.status() == Status::Open { Err(error) } else { Ok(()) })
            .and_then(|()| row.public())
    }

    /// It answers from the ledger even while Stripe is down.
    pub async fn purchases(&self, player: PlayerId, caller: Caller) -> Result<Vec<Purchase>> {
        let rows = || ledger::rows(&self.database.pool, Of::Player(player));
        let is_due = |row: &Row| {
            // One may have been given up on only because the server had the wrong keys.
            let is_watched =
                now() < row.created_at + if row.status() == Status::Expired { 7 * DAY } else { WATCHED };
            self.payments.is_some()
                && !row.session.is_empty()
                && (row.status().is_pending() || is_watched && now() > row.checked_at + DAY)
        };
        let mut due: Vec<_> = rows().await?.into_iter().filter(is_due).collect();
        due.sort_by_key(|row| row.checked_at);
        let affordable =
            due.iter().take(MOST_LOOK_UPS).take_while(|_| self.requests.spend(caller, LOOK_UP_COST).is_ok());
        let _ = tokio::time::timeout(
            LOOK_UP_TIME,
            futures_util::future::join_all(affordable.map(|row| self.reconcile(row.id))),
        )
        .await;
        // With no keys, there is no telling what has become of an open checkout.
        let is_known =
            |row: &Row| row.is_listed() && (self.payments.is_some() || row.status() != Status::Open);
        rows().await?.into_iter().filter(is_known).map(Row::public).collect()
    }

    /// An error makes Stripe send the event again later.
    pub async fn handle_webhook(&self, signature: &str, event: &[u8]) -> Result<()> {
        let session = self.payments()?.stripe.session_in(signature, event).await?;
        // The account may sell other things too.
        let Some(session) = session.filter(|session| !session.is_empty() && !session.contains('\0')) else {
            return Ok(());
        };
        match ledger::rows(&self.database.pool, Of::Session(&session)).await?.pop() {
            Some(row) => self.reconcile(row.id).await,
            None => Ok(()),
        }
    }
}
