//! Single-use gift codes. Only their hashes are stored.

use protocol::{
    Serial,
    api::{Code, PlayerId, Purchase, Status},
};

use super::ledger;
use crate::{
    database::{Cell, Database, Writing, insert, now},
    error::{Because, Result},
};

struct Gift {
    coins: i64,
    revoked: bool,
    purchase: Option<ledger::Row>,
}

async fn find(writing: &mut Writing<'_>, code: Serial) -> Result<Gift> {
    let query = sqlx::query_as("SELECT coins, revoked, purchase FROM gifts WHERE code_hash = $1")
        .bind(hex::encode(code.hash()));
    let (coins, revoked, purchase): (i64, i64, Option<i64>) = query
        .fetch_optional(writing.connection())
        .await?
        .ok_or_else(|| Code::NotFound.because("this server has no such gift code; check each character"))?;
    let purchase = match purchase {
        Some(id) => Some(ledger::row(writing.connection(), id).await?),
        None => None,
    };
    Ok(Gift { coins, revoked: revoked == 1, purchase })
}

pub(crate) async fn make(database: &Database, coins: u32, count: usize) -> Result<Vec<Serial>> {
    let (codes, mut writing) =
        (Vec::from_iter(std::iter::repeat_with(Serial::random).take(count)), database.write(0).await?);
    for codes in codes.chunks(100) {
        let row = |code: &Serial| {
            vec![
                Cell::Text(hex::encode(code.hash())),
                Cell::Number(coins.into()),
                Cell::Number(now()),
                Cell::Number(0),
                Cell::Null,
            ]
        };
        insert(writing.connection(), "gifts", codes.iter().map(row).collect()).await?;
    }
    writing.commit().await.map(|()| codes)
}

/// The same player may ask again, so a lost reply loses nothing.
pub(crate) async fn redeem(database: &Database, player: PlayerId, code: Serial) -> Result<Purchase> {
    let mut writing = database.write(2).await?;
    let coins = match find(&mut writing, code).await? {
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
    let row = ledger::begin(&mut writing, (player, code.derived()), "Gift", coins, None).await?;
    ledger::settle(&mut writing, &row, Status::Paid, coins).await?;
    let claim = sqlx::query("UPDATE gifts SET purchase = $1 WHERE code_hash = $2");
    claim.bind(row.id).bind(hex::encode(code.hash())).execute(writing.connection()).await?;
    let row = ledger::row(writing.connection(), row.id).await?;
    writing.commit().await.and_then(|()| row.public())
}

/// Takes its coins back if it has been used, and says whether it had.
pub(crate) async fn revoke(database: &Database, code: Serial) -> Result<bool> {
    let mut writing = database.write(1).await?;
    let gift = find(&mut writing, code).await?;
    if gift.revoked {
        return Err(Code::UsedGift.because("that gift code has already been withdrawn"));
    }
    if let Some(row) = &gift.purchase {
        ledger::settle(&mut writing, row, Status::Refunded, 0).await?;
    }
    let update = sqlx::query("UPDATE gifts SET revoked = 1 WHERE code_hash = $1");
    update.bind(hex::encode(code.hash())).execute(writing.connection()).await?;
    writing.commit().await.map(|()| gift.purchase.is_some())
}
