//! `/api/v1/players`.

use axum::{Extension, Json, extract::State};

use super::{
    Shared,
    extract::{Bearer, Body},
};
use crate::{
    GhostId, Token,
    api::{Best, Failure, Joined, Joining, Player, PlayerId, Renaming},
    error::Result,
    limits::Caller,
    players::{self, in_good_standing, parse_name},
    service::Service,
};

/// Become a player
#[utoipa::path(post, path = "/api/v1/players", request_body = Joining, responses((status = 200, body = Joined), (status = "default", body = Failure)))]
pub(super) async fn join(
    State(service): Shared,
    Extension(caller): Extension<Caller>,
    body: Body,
) -> Result<Json<Joined>> {
    let Joining { name, token } = body.json()?;
    let (name, token) = (parse_name(&name)?, token.unwrap_or_else(Token::random));
    service.joins.spend(caller, 1)?;
    let id = players::join(&service.database, &name, token, false).await?;
    Ok(Json(Joined { id, name: describe(&service, id).await?.name, token }))
}

/// The player, and their rank on each level
#[utoipa::path(get, path = "/api/v1/players/me", security(("token" = [])), responses((status = 200, body = Player), (status = "default", body = Failure)))]
pub(super) async fn me(State(service): Shared, Bearer(id): Bearer) -> Result<Json<Player>> {
    describe(&service, id).await.map(Json)
}

/// Change the player's name. Their runs stay theirs
#[utoipa::path(patch, path = "/api/v1/players/me", security(("token" = [])), request_body = Renaming, responses((status = 200, body = Player), (status = "default", body = Failure)))]
pub(super) async fn rename(State(service): Shared, Bearer(id): Bearer, body: Body) -> Result<Json<Player>> {
    let name = parse_name(&body.json::<Renaming>()?.name)?;
    in_good_standing(&*service.follower.current().await?, id)?;
    let mut writing = service.database.write(1).await?;
    players::rename(&mut writing, id, &name).await?;
    writing.commit().await?;
    describe(&service, id).await.map(Json)
}

async fn describe(service: &Service, id: PlayerId) -> Result<Player> {
    let standings = service.follower.current().await?;
    let member = in_good_standing(&standings, id)?;
    let bests = member.bests.iter().filter_map(|(board, record)| {
        let board = service.boards.get(*board)?;
        Some(Best {
            level: board.level.id.clone(),
            level_hash: board.hash.clone(),
            rank: standings.rank(board.id, record),
            time_ms: record.time,
            ghost_id: GhostId::of(record.run, service.database.salt),
        })
    });
    Ok(Player { id, name: member.name.clone(), bests: bests.collect() })
}
