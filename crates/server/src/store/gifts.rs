//! Single-use gift codes. Only their hashes are stored.

use protocol::{
    Serial,
    api::{Code, PlayerId, Purchase, Status},
};

use super::ledger;
use crate::{
    database::{Database, WriteTransaction, insert, now, tables::GiftRow},
    error::{Because, Result},
};

struct Gift {
    coins: i64,
    revoked: bool,
    purchase: Option<ledger::Row>,
}

async fn find(transaction: &mut WriteTransaction<'_>, code: Serial) -> Result<Gift> {
    let query =
        sqlx::query_as("SELECT code_hash, coins, made_at, revoked, purchase FROM gifts WHERE code_hash = $1")
            .bind(hex::encode(code.hash()));
    let GiftRow { coins, revoked, purchase, .. } = query
        .fetch_optional(transaction.connection())
        .await?
        .ok_or_else(|| Code::NotFound.because("this server has no such gift code; check each character"))?;
    let purchase = match purchase {
        Some(id) => Some(ledger::row(transaction.connection(), id).await?),
        None => None,
    };
    Ok(Gift { coins, revoked: revoked == 1, purchase })
}

pub(crate) async fn make(database: &Database, coins: u32, count: usize) -> Result<Vec<Serial>> {
    let (codes, mut transaction) =
        (Vec::from_iter(std::iter::repeat_with(Serial::random).take(count)), database.write(0).await?);
    for codes in codes.chunks(100) {
        let row = |code: &Serial| GiftRow {
            code_hash: hex::encode(code.hash()),
            coins: coins.into(),
            made_at: now(),
            revoked: 0,
            purchase: None,
        };
        insert(transaction.connection(), codes.iter().map(row).collect()).await?;
    }
    transaction.commit().await.map(|()| codes)
}

/// The same player may ask again, so a lost reply loses nothing.
pub(crate) async fn redeem(database: &Database, player: PlayerId, code: Serial) -> Result<Purchase> {
    let mut transaction = database.write(2).await?;
    let coins = match find(&mut transaction, code).await? {
        Gift { revoked: true, .. } => {
            return Err(Code::UsedGift.because("the server's operator has withdrawn this gift code"));
        }
        Gift { purchase: Some(row), .. } if row.player == player.0 => return row.public(),
        Gift { purchase: Some(_), .. } => {
            return Err(Code::UsedGift.because("another player has used this gift code"));
        }
        Gift { coins, .. } => coins,
    };
    // If a restored backup lets the code be used again, a profile still knows it for the same gift.
    let row = ledger::begin(&mut transaction, (player, code.derived()), "Gift", coins, None).await?;
    ledger::settle(&mut transaction, &row, Status::Paid, coins).await?;
    let claim = sqlx::query("UPDATE gifts SET purchase = $1 WHERE code_hash = $2");
    claim.bind(row.id).bind(hex::encode(code.hash())).execute(transaction.connection()).await?;
    let row = ledger::row(transaction.connection(), row.id).await?;
    transaction.commit().await.and_then(|()| row.public())
}

/// Takes its coins back if it has been used, and says whether it had.
pub(crate) async fn revoke(database: &Database, code: Serial) -> Result<bool> {
    let mut transaction = database.write(1).await?;
    let gift = find(&mut transaction, code).await?;
    if gift.revoked {
        return Err(Code::UsedGift.because("that gift code has already been withdrawn"));
    }
    if let Some(row) = &gift.purchase {
        ledger::settle(&mut transaction, row, Status::Refunded, 0).await?;
    }
    let update = sqlx::query("UPDATE gifts SET revoked = 1 WHERE code_hash = $1");
    update.bind(hex::encode(code.hash())).execute(transaction.connection()).await?;
    transaction.commit().await.map(|()| gift.purchase.is_some())
}
