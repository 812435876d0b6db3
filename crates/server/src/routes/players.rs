//! `/api/v1/players`.

use std::cmp::Reverse;

use axum::{Extension, Json, extract::State};
use protocol::{
    GhostId, Token,
    api::{
        Best, Challenge, Code, Failure, Joined, Joining, MOST_OTHER_BESTS, Player, PlayerId, Proof, Renaming,
    },
    token,
};

use crate::{
    database::{BoardId, select_in},
    error::{Because, Result},
    extract::{Bearer, Body, Path, Query, Shared},
    limits::Caller,
    players::{self, in_good_standing, parse_name},
    service::Service,
    standings::Record,
};

#[derive(sqlx::FromRow)]
struct OtherBoard {
    id: i64,
    level: String,
    level_hash: String,
}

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
    in_good_standing(&*service.live_standings.current().await?, id)?;
    let mut transaction = service.database.write(1).await?;
    players::rename(&mut transaction, id, &name).await?;
    transaction.commit().await?;
    describe(&service, id).await.map(Json)
}

/// Proof that this server knows a player's token, for a client that has met it at another address
#[utoipa::path(get, path = "/api/v1/players/{id}/proof", params(("id" = i64, Path), Challenge), responses((status = 200, body = Proof), (status = "default", body = Failure)))]
pub(super) async fn prove(
    State(service): Shared,
    Path(id): Path,
    Query(Challenge { nonce }): Query<Challenge>,
) -> Result<Json<Proof>> {
    let standings = service.live_standings.current().await?;
    let member = id.parse().ok().and_then(|id| standings.member(PlayerId(id)));
    let member = member.ok_or_else(|| Code::NotFound.because("this server has no such player"))?;
    Ok(Json(Proof { proof: token::proof(&member.token, nonce) }))
}

async fn describe(service: &Service, id: PlayerId) -> Result<Player> {
    let (name, ranked) = {
        let standings = service.live_standings.current().await?;
        let member = in_good_standing(&standings, id)?;
        let ranked =
            member.bests.iter().map(|&(board, record)| (board, record, standings.rank(board, &record)));
        (member.name.clone(), ranked.collect::<Vec<_>>())
    };
    let best = |(_, record, rank): &(BoardId, Record, usize), level, level_hash| Best {
        level,
        level_hash,
        rank: *rank,
        time_ms: record.time,
        ghost_id: GhostId::of(record.run, service.database.salt),
    };
    let (mut bests, mut others) = (Vec::new(), Vec::new());
    for ranked in ranked {
        match service.boards.get(ranked.0) {
            Some(board) => bests.push(best(&ranked, board.level.id.clone(), board.hash.clone())),
            None => others.push(ranked),
        }
    }
    others.sort_by_key(|(_, record, _)| Reverse(record.run));
    others.truncate(MOST_OTHER_BESTS);

    let statement = "SELECT b.id, b.level, b.level_hash FROM boards b JOIN levels l ON l.board = b.id WHERE l.removed = 0 AND b.id IN";
    let ids = others.iter().map(|(board, ..)| board.0).collect();
    let boards: Vec<OtherBoard> = select_in(&service.database.pool, statement, ids).await?;
    let other_bests = others.iter().filter_map(|ranked| {
        let board = boards.iter().find(|board| board.id == ranked.0.0)?;
        Some(best(ranked, board.level.clone(), board.level_hash.clone()))
    });
    Ok(Player { id, name, bests, other_bests: Some(other_bests.collect()) })
}
