//! `/api/v1/store`.

use axum::{Extension, Json, extract::State, http::HeaderMap};
use protocol::{
    Serial,
    api::{CheckingOut, Code, Failure, Products, Purchase, Purchases, Redeeming},
};

use crate::{
    error::{Because, Result},
    extract::{Bearer, Body, Path, Shared},
    limits::Caller,
    players::in_good_standing,
    store::gifts,
};

/// The coin packs on sale
#[utoipa::path(get, path = "/api/v1/store/products", responses((status = 200, body = Products)))]
pub(super) async fn products(State(service): Shared) -> Json<Products> {
    Json(service.products())
}

/// Open a checkout. Asking again soon for the same pack gives the same one
#[utoipa::path(post, path = "/api/v1/store/purchases", security(("token" = [])), request_body = CheckingOut, responses((status = 200, body = Purchase), (status = "default", body = Failure)))]
pub(super) async fn check_out(
    State(service): Shared,
    Extension(caller): Extension<Caller>,
    Bearer(player): Bearer,
    body: Body,
) -> Result<Json<Purchase>> {
    let CheckingOut { product } = body.json()?;
    service.joins.spend(caller, 1)?;
    service.check_out(player, &product).await.map(Json)
}

/// The player's purchases and gifts. Any that are pending are first looked up
#[utoipa::path(get, path = "/api/v1/store/purchases", security(("token" = [])), responses((status = 200, body = Purchases), (status = "default", body = Failure)))]
pub(super) async fn purchases(
    State(service): Shared,
    Extension(caller): Extension<Caller>,
    Bearer(player): Bearer,
) -> Result<Json<Purchases>> {
    Ok(Json(Purchases { purchases: service.purchases(player, caller).await? }))
}

/// Close a checkout that hasn't been paid
#[utoipa::path(post, path = "/api/v1/store/purchases/{id}/cancel", security(("token" = [])), params(("id" = String, Path)), responses((status = 200, body = Purchase), (status = "default", body = Failure)))]
pub(super) async fn cancel(
    State(service): Shared,
    Bearer(player): Bearer,
    Path(id): Path,
) -> Result<Json<Purchase>> {
    service
        .cancel(Some(player), id.parse::<Serial>().map_err(|cause| Code::NotFound.because(cause))?)
        .await
        .map(Json)
}

/// Redeem a gift code
#[utoipa::path(post, path = "/api/v1/store/gifts", security(("token" = [])), request_body = Redeeming, responses((status = 200, body = Purchase), (status = "default", body = Failure)))]
pub(super) async fn redeem(
    State(service): Shared,
    Extension(caller): Extension<Caller>,
    Bearer(player): Bearer,
    body: Body,
) -> Result<Json<Purchase>> {
    let Redeeming { code } = body.json()?;
    service.joins.spend(caller, 1)?;
    in_good_standing(&*service.live_standings.current().await?, player)?;
    gifts::redeem(&service.database, player, code).await.map(Json)
}

/// For Stripe's events, signed in the Stripe-Signature header
#[utoipa::path(post, path = "/api/v1/store/webhook", request_body = Object, responses((status = 200, body = Object), (status = "default", body = Failure)))]
pub(super) async fn webhook(
    State(service): Shared,
    headers: HeaderMap,
    body: Body,
) -> Result<Json<serde_json::Value>> {
    let signature =
        headers.get("stripe-signature").and_then(|header| header.to_str().ok()).unwrap_or_default();
    service.handle_webhook(signature, &body.0).await.map(|()| Json(serde_json::json!({ "received": true })))
}
