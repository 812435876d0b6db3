//! Runs, leaderboards and ghosts.

use axum::{Extension, Json, extract::State};
use protocol::{
    GhostId,
    api::{Code, Failure, Leaderboard, Overall, Receipt, Rows, Swarm},
};
use sim::{Ghost, TICKS_PER_SECOND};
use utoipa::ToSchema;

use crate::{
    error::{Because, Result},
    extract::{Bearer, Body, Path, Query, Shared},
    limits::Caller,
};

/// A run counts as one more request for each of these, as it takes that much longer to replay and store.
const TICKS_PER_REQUEST: u32 = 30 * TICKS_PER_SECOND;
const BYTES_PER_REQUEST: usize = 2048;
const ROWS_PER_REQUEST: usize = 100;

/// A ghost file. Its optional fields are claims, which the server checks.
#[derive(ToSchema)]
#[expect(dead_code, reason = "it describes `sim::Ghost`, whose crate knows nothing of OpenAPI")]
struct GhostFile {
    #[schema(example = 1)]
    format: u32,
    rules: Option<u32>,
    #[schema(example = "first-hop")]
    level: String,
    level_hash: Option<String>,
    pilot: Option<String>,
    /// `assisted`, `practice` or `bot`. Such a run is refused.
    mode: Option<String>,
    time_ms: Option<u32>,
    state_hash: Option<String>,
    #[schema(example = "60T 12TL 45B 30- 8R 90V")]
    inputs: String,
}

/// Send a run. Sending it again gives the same ID
#[utoipa::path(post, path = "/api/v1/runs", security(("token" = [])), request_body = GhostFile, responses((status = 200, body = Receipt), (status = "default", body = Failure)))]
pub(super) async fn submit(
    State(service): Shared,
    Extension(caller): Extension<Caller>,
    Bearer(player): Bearer,
    Body(body): Body,
) -> Result<Json<Receipt>> {
    service.requests.spend(caller, (body.len() / BYTES_PER_REQUEST) as u32)?;
    let ghost = Ghost::parse(&body)
        .map_err(|cause| Code::BadRequest.because(format!("{:.400}", cause.to_string())))?;
    service.requests.spend(caller, ghost.inputs.ticks() / TICKS_PER_REQUEST)?;
    service.submit(player, caller, ghost).await.map(Json)
}

fn cost(rows: Rows) -> u32 {
    (rows.limit.unwrap_or(0).min(protocol::api::MAX_PAGE) / ROWS_PER_REQUEST) as u32
}

/// A level's leaderboard, one row a player
#[utoipa::path(get, path = "/api/v1/levels/{id}/leaderboard", params(("id" = String, Path), Rows), responses((status = 200, body = Leaderboard), (status = "default", body = Failure)))]
pub(super) async fn level(
    State(service): Shared,
    Extension(caller): Extension<Caller>,
    Path(id): Path,
    Query(rows): Query<Rows>,
) -> Result<Json<Leaderboard>> {
    service.requests.spend(caller, cost(rows))?;
    service.leaderboard(&*service.board(&id, caller).await?, rows).await.map(Json)
}

/// The runs of a level's leaderboard, in bulk. Very long ones are left out
#[utoipa::path(get, path = "/api/v1/levels/{id}/ghosts", params(("id" = String, Path), Rows), responses((status = 200, body = Swarm), (status = "default", body = Failure)))]
pub(super) async fn swarm(
    State(service): Shared,
    Extension(caller): Extension<Caller>,
    Path(id): Path,
    Query(rows): Query<Rows>,
) -> Result<Json<Swarm>> {
    service.requests.spend(caller, 5 * cost(rows))?;
    service.swarm(&*service.board(&id, caller).await?, rows).await.map(Json)
}

/// The overall ranking
#[utoipa::path(get, path = "/api/v1/leaderboard", params(Rows), responses((status = 200, body = Overall), (status = "default", body = Failure)))]
pub(super) async fn overall(
    State(service): Shared,
    Extension(caller): Extension<Caller>,
    Query(rows): Query<Rows>,
) -> Result<Json<Overall>> {
    service.requests.spend(caller, cost(rows))?;
    Ok(Json(service.live_standings.current().await?.overall(rows)))
}

/// A run, even one that has since been beaten
#[utoipa::path(get, path = "/api/v1/ghosts/{ghost_id}", params(("ghost_id" = String, Path, description = "In any letter case")), responses((status = 200, body = GhostFile), (status = "default", body = Failure)))]
pub(super) async fn ghost(State(service): Shared, Path(id): Path) -> Result<Json<Ghost>> {
    service.ghost(id.parse::<GhostId>().map_err(|cause| Code::NotFound.because(cause))?).await.map(Json)
}
