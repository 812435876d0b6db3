//! The part of Stripe's API that the server calls. It refuses what Stripe documents as an error.

use std::collections::BTreeMap;

use axum::{
    Form, Json, Router,
    extract::{Path, Query, Request, State},
    http::{HeaderMap, StatusCode},
    middleware::{self, Next},
    response::Response,
    routing::{get, post},
};
use protocol::Serial;
use serde_json::{Value, json};

use super::{Act, Checkout, StandIn, checkout::Stage};
use crate::{
    database::now,
    store::{money::Money, stripe::API_VERSION},
};

pub(super) type Fields = BTreeMap<String, String>;
type Refusal = (StatusCode, Json<Value>);

pub(super) const NAME: &str = "line_items[0][price_data][product_data][name]";
const AMOUNT: &str = "line_items[0][price_data][unit_amount]";
const CURRENCY: &str = "line_items[0][price_data][currency]";
const REQUIRED: [&str; 6] = ["mode", "success_url", "line_items[0][quantity]", NAME, AMOUNT, CURRENCY];
const MANAGED: &str = "managed_payments[enabled]";
const OPTIONAL: [&str; 5] =
    ["cancel_url", "client_reference_id", "expires_at", "adaptive_pricing[enabled]", MANAGED];

fn refusal(status: StatusCode, kind: &str, message: &str) -> Refusal {
    (status, Json(json!({ "error": { "type": kind, "message": message } })))
}

fn invalid(message: &str) -> Refusal {
    refusal(StatusCode::BAD_REQUEST, "invalid_request_error", message)
}

fn missing() -> Refusal {
    refusal(StatusCode::NOT_FOUND, "invalid_request_error", "There is no such checkout session.")
}

fn outage() -> Refusal {
    refusal(StatusCode::SERVICE_UNAVAILABLE, "api_error", "The stand-in is down.")
}

pub(super) fn router(stand_in: StandIn) -> Router<StandIn> {
    let list = |items: fn(&Checkout) -> Vec<Value>| {
        get(async move |State(stand_in): State<StandIn>, Query(query): Query<Fields>| {
            let books = stand_in.books();
            let chosen = books.checkouts.iter().filter(|checkout| {
                query.get("payment_intent").is_none_or(|intent| Some(intent) == checkout.intent().as_ref())
            });
            Json(
                json!({ "object": "list", "has_more": false, "data": chosen.flat_map(items).collect::<Vec<_>>() }),
            )
        })
    };
    Router::new()
        .route("/v1/checkout/sessions", list(|checkout| vec![checkout.session(false)]).post(create))
        .route("/v1/checkout/sessions/{id}", get(retrieve))
        .route("/v1/checkout/sessions/{id}/expire", post(expire))
        .route("/v1/refunds", list(Checkout::refund_list))
        .route("/v1/disputes", list(Checkout::dispute_list))
        .layer(middleware::from_fn_with_state(stand_in, admit))
}

async fn admit(State(stand_in): State<StandIn>, request: Request, next: Next) -> Result<Response, Refusal> {
    let [authorization, version] = ["authorization", "stripe-version"].map(|name| {
        request.headers().get(name).and_then(|value| value.to_str().ok()).unwrap_or_default().to_owned()
    });
    if stand_in.books().is_down {
        Err(outage())
    } else if authorization.strip_prefix("Bearer ") != Some(&stand_in.key) {
        Err(refusal(
            StatusCode::UNAUTHORIZED,
            "invalid_request_error",
            &format!("That key is not valid: {authorization}"),
        ))
    } else if version != API_VERSION {
        Err(invalid("The stand-in speaks only the pinned version."))
    } else {
        Ok(next.run(request).await)
    }
}

async fn create(
    State(stand_in): State<StandIn>,
    headers: HeaderMap,
    Form(fields): Form<Fields>,
) -> Result<Json<Value>, Refusal> {
    let (mut books, key) =
        (stand_in.books(), headers.get("idempotency-key").and_then(|key| key.to_str().ok()));
    match key.and_then(|key| books.requests.get(key)) {
        Some((first, made)) if *first == fields => return Ok(Json(books.checkouts[*made].session(false))),
        Some(_) => {
            return Err(refusal(
                StatusCode::BAD_REQUEST,
                "idempotency_error",
                "That key was used with other parameters.",
            ));
        }
        None => {}
    }
    let unknown = fields
        .keys()
        .map(String::as_str)
        .find(|field| !REQUIRED.contains(field) && !OPTIONAL.contains(field));
    if let Some(field) = unknown.or(REQUIRED.into_iter().find(|field| !fields.contains_key(*field))) {
        return Err(invalid(&format!("{field} is unknown or missing.")));
    }
    // As on a new account, where Managed Payments is on unless a session turns it off.
    if fields.get(MANAGED).is_none_or(|managed| managed != "false") {
        return Err(invalid("Managed Payments needs a tax code on the product."));
    }
    if fields
        .get("expires_at")
        .is_some_and(|time| !time.parse().is_ok_and(|time: i64| (1800..=86_400).contains(&(time - now()))))
    {
        return Err(invalid("expires_at must be from 30 minutes to 24 hours away."));
    }
    let price = Money {
        amount: fields[AMOUNT].parse().map_err(|_| invalid("unit_amount must be an integer."))?,
        currency: fields[CURRENCY].clone(),
    };
    let (id, made) = (format!("cs_test_{}", Serial::random()).replace('-', ""), books.checkouts.len());
    books.requests.extend(key.map(|key| (key.into(), (fields.clone(), made))));
    let url = format!("{}pay/{id}", stand_in.url);
    books.checkouts.push(Checkout {
        id,
        url,
        fields,
        price,
        stage: Stage::Open,
        refunds: Vec::new(),
        dispute: None,
    });
    if books.interruption.take().is_some_and(|interrupt| interrupt()) {
        Err(outage())
    } else {
        Ok(Json(books.checkouts[made].session(false)))
    }
}

async fn retrieve(
    State(stand_in): State<StandIn>,
    Path(id): Path<String>,
    Query(query): Query<Fields>,
) -> Result<Json<Value>, Refusal> {
    let expanded = query
        .iter()
        .any(|(name, path)| name.starts_with("expand[") && path == "payment_intent.latest_charge");
    Ok(Json(stand_in.books().find(&id).ok_or_else(missing)?.session(expanded)))
}

async fn expire(State(stand_in): State<StandIn>, Path(id): Path<String>) -> Result<Json<Value>, Refusal> {
    let mut books = stand_in.books();
    let checkout = books.find(&id).ok_or_else(missing)?;
    checkout.act(Act::Expire).ok_or_else(|| invalid("Only an open session can be expired."))?;
    Ok(Json(checkout.session(false)))
}
