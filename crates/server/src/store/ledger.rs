//! Purchases in the database, and the coins that have been entered for each.

use protocol::{
    Serial,
    api::{MOST_PURCHASES, PlayerId, Purchase, Status},
};
use sqlx::{AnyExecutor, AssertSqlSafe};

use super::money::Money;
use crate::{
    database::{
        WriteTransaction, insert, now,
        tables::{LedgerRow, PurchaseRow},
    },
    error::Result,
};

#[derive(sqlx::FromRow)]
pub(crate) struct Row {
    pub id: i64,
    pub serial: String,
    pub player: i64,
    pub name: String,
    pub coins: i64,
    pub amount: i64,
    pub currency: String,
    status: String,
    pub session: String,
    url: String,
    pub created_at: i64,
    pub checked_at: i64,
    pub checks: i64,
    pub credited: i64,
    entries: i64,
}

pub(crate) enum Of<'a> {
    Id(i64),
    Player(PlayerId),
    Serial(Serial),
    Session(&'a str),
}

/// Newest first.
pub(crate) async fn rows(database: impl AnyExecutor<'_>, of: Of<'_>) -> Result<Vec<Row>> {
    let select = |column: &str| {
        sqlx::query_as(AssertSqlSafe(format!(
            "SELECT id, serial, player, name, coins, amount, currency, status, session, url, created_at, checked_at, checks, \
            CAST(COALESCE((SELECT SUM(coins) FROM ledger WHERE purchase = p.id), 0) AS BIGINT) AS credited, \
            (SELECT COUNT(*) FROM ledger WHERE purchase = p.id) AS entries FROM purchases p WHERE p.{column} = $1 \
            ORDER BY p.id DESC LIMIT {MOST_PURCHASES}"
        )))
    };
    let query = match of {
        Of::Id(id) => select("id").bind(id),
        Of::Player(player) => select("player").bind(player.0),
        Of::Serial(serial) => select("serial").bind(serial.to_string()),
        Of::Session(session) => select("session").bind(session),
    };
    Ok(query.fetch_all(database).await?)
}

pub(crate) async fn row(database: impl AnyExecutor<'_>, id: i64) -> Result<Row> {
    Ok(rows(database, Of::Id(id)).await?.pop().ok_or(sqlx::Error::RowNotFound)?)
}

fn word(status: Status) -> String {
    format!("{status:?}").to_lowercase()
}

/// Adds an open purchase. It uses an id. A gift has no price.
pub(crate) async fn begin(
    transaction: &mut WriteTransaction<'_>,
    (player, serial): (PlayerId, Serial),
    name: &str,
    coins: i64,
    price: Option<&Money>,
) -> Result<Row> {
    let id = transaction.next_id();
    let (amount, currency) = price.map_or((0, ""), |price| (price.amount, &price.currency));
    let purchase = PurchaseRow {
        id,
        serial: serial.to_string(),
        player: player.0,
        name: name.into(),
        coins,
        amount,
        currency: currency.into(),
        status: word(Status::Open),
        session: String::new(),
        url: String::new(),
        created_at: now(),
        checked_at: 0,
        checks: 0,
    };
    insert(transaction.connection(), vec![purchase]).await?;
    row(transaction.connection(), id).await
}

/// Makes the entries for a purchase add up to `due`, and says whether it did. It doesn't if anyone
/// else has settled the purchase since `seen` was read, as their news may be the later. It uses an id.
pub(crate) async fn settle(
    transaction: &mut WriteTransaction<'_>,
    seen: &Row,
    status: Status,
    due: i64,
) -> Result<bool> {
    let update = sqlx::query(
        "UPDATE purchases SET status = $1, checked_at = $2, checks = checks + 1 WHERE id = $3 AND checks = $4",
    );
    let update = update.bind(word(status)).bind(now()).bind(seen.id).bind(seen.checks);
    let is_current = update.execute(transaction.connection()).await?.rows_affected() == 1;
    if is_current && due != seen.credited {
        let entry = LedgerRow {
            id: transaction.next_id(),
            purchase: seen.id,
            coins: due - seen.credited,
            status: word(status),
            entered_at: now(),
        };
        insert(transaction.connection(), vec![entry]).await?;
        tracing::info!(
            purchase = seen.serial,
            player = seen.player,
            coins = due - seen.credited,
            "{}",
            word(status)
        );
    }
    Ok(is_current)
}

impl Row {
    pub fn status(&self) -> Status {
        serde_json::from_value(self.status.as_str().into()).unwrap_or(Status::Other)
    }

    pub fn price(&self) -> Option<Money> {
        (self.amount > 0).then(|| Money { amount: self.amount, currency: self.currency.clone() })
    }

    /// Whether the player has ever been given it: a checkout that Stripe never opened isn't news.
    pub fn is_listed(&self) -> bool {
        self.amount == 0 || !self.session.is_empty()
    }

    pub fn public(self) -> Result<Purchase> {
        Ok(Purchase {
            id: self.serial.parse::<Serial>().map_err(|cause| sqlx::Error::Decode(cause.into()))?,
            price: self.price().map(|price| price.to_string()),
            status: self.status(),
            url: (self.status() == Status::Open).then_some(self.url),
            name: self.name,
            coins: self.coins as u32,
            credited: self.credited as u32,
            entries: self.entries as u32,
            created_at: self.created_at,
        })
    }
}
