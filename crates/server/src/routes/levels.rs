//! Publishing, finding and fetching levels.

use axum::{Extension, Json, extract::State};
use protocol::api::{Browsing, Code, Failure, Publication, Published};
use serde::Deserialize;
use serde_json::value::RawValue;
use sim::{Ghost, Level};
use utoipa::ToSchema;

use crate::{
    error::{Because, Result},
    extract::{Bearer, Body, Path, Query, Shared},
    limits::Caller,
};

#[derive(Deserialize, ToSchema)]
struct Publishing {
    /// A level file.
    #[schema(value_type = Object)]
    level: Box<RawValue>,
    /// A ghost file of a run that finishes it. Its `level` is ignored.
    #[schema(value_type = Object)]
    ghost: Box<RawValue>,
}

/// Publish a level. It never changes afterwards
#[utoipa::path(post, path = "/api/v1/levels", security(("token" = [])), request_body = Publishing, responses((status = 200, body = Publication), (status = "default", body = Failure)))]
pub(super) async fn publish(
    State(service): Shared,
    Extension(caller): Extension<Caller>,
    Bearer(author): Bearer,
    body: Body,
) -> Result<Json<Publication>> {
    let Publishing { level, ghost } = body.json()?;
    let ghost = Ghost::parse(ghost.get().as_bytes())
        .map_err(|cause| Code::BadRequest.because(format!("ghost: {:.400}", cause.to_string())))?;
    service.joins.spend(caller, 1)?;
    service.publish(author, caller, level.get().into(), ghost).await.map(Json)
}

/// Published levels
#[utoipa::path(get, path = "/api/v1/levels", params(Browsing), responses((status = 200, body = Published), (status = "default", body = Failure)))]
pub(super) async fn browse(
    State(service): Shared,
    Query(browsing): Query<Browsing>,
) -> Result<Json<Published>> {
    service.browse(browsing).await.map(Json)
}

/// A level file: of the campaign, published, or a daily race such as daily-2027-01-02. Its hash serves as its id
#[utoipa::path(get, path = "/api/v1/levels/{id}", params(("id" = String, Path)), responses((status = 200, body = Object), (status = "default", body = Failure)))]
pub(super) async fn file(
    State(service): Shared,
    Extension(caller): Extension<Caller>,
    Path(id): Path,
) -> Result<Json<Level>> {
    Ok(Json(service.board(&id, caller).await?.level.course.level.clone()))
}
