//! Joining and renaming.

use protocol::{
    Name, Token,
    api::{Code, PlayerId},
};

use crate::{
    database::{Database, WriteTransaction, insert, now, tables::PlayerRow},
    error::{Because, Result},
    standings::{Member, Standings},
};

pub(crate) fn parse_name(text: &str) -> Result<Name> {
    text.parse::<Name>().map_err(|cause| Code::BadName.because(cause))
}

pub(crate) fn in_good_standing(standings: &Standings, player: PlayerId) -> Result<&Member> {
    let member = standings.member(player).filter(|member| !member.banned);
    member.ok_or_else(|| Code::Banned.because("the server's operator has banned this player"))
}

/// Makes a player, unless the token already is one.
pub(crate) async fn join(database: &Database, name: &Name, token: Token, bot: bool) -> Result<PlayerId> {
    let (mut transaction, hash) = (database.write(2).await?, hex::encode(token.hash()));
    let holder = sqlx::query_scalar("SELECT id FROM players WHERE token_hash = $1").bind(&hash);
    if let Some(id) = holder.fetch_optional(transaction.connection()).await? {
        return Ok(PlayerId(id));
    }
    let id = PlayerId(transaction.next_id());
    check_free(&mut transaction, name, id).await?;
    let row = PlayerRow {
        id: id.0,
        name: name.to_string(),
        name_key: name.key(),
        token_hash: hash,
        bot: bot.into(),
        banned: 0,
        joined_at: now(),
    };
    insert(transaction.connection(), vec![row]).await?;
    transaction.announce(id).await?;
    transaction.commit().await?;
    tracing::info!(player = id.0, name = ?name.to_string(), "joined");
    Ok(id)
}

/// It uses one of the write's ids.
pub(crate) async fn rename(
    transaction: &mut WriteTransaction<'_>,
    player: PlayerId,
    name: &Name,
) -> Result<()> {
    check_free(transaction, name, player).await?;
    sqlx::query("UPDATE players SET name = $1, name_key = $2 WHERE id = $3")
        .bind(name.to_string())
        .bind(name.key())
        .bind(player.0)
        .execute(transaction.connection())
        .await?;
    transaction.announce(player).await
}

async fn check_free(transaction: &mut WriteTransaction<'_>, name: &Name, player: PlayerId) -> Result<()> {
    let statement = "SELECT name_key FROM players WHERE name_key = $1 AND id <> $2 \
        UNION ALL SELECT name_key FROM removed_names WHERE name_key = $1";
    match sqlx::query(statement)
        .bind(name.key())
        .bind(player.0)
        .fetch_optional(transaction.connection())
        .await?
    {
        Some(_) => Err(Code::NameTaken.because(format!("the name {name}, or one just like it, is taken"))),
        None => Ok(()),
    }
}
