//! The demonstration's checkout page. It asks for no card, and looks nothing like Stripe's.

use axum::{
    Form, Router,
    extract::{Path, State},
    http::StatusCode,
    response::{Html, Redirect},
    routing::get,
};
use maud::{DOCTYPE, html};
use serde::Deserialize;

use super::{Act, StandIn, api::NAME, checkout::Stage, sign};
use crate::database::now;

const BUTTONS: [(Act, &str); 10] = [
    (Act::Pay, "Pretend to pay"),
    (Act::PayByBank, "Pretend to pay by slow bank debit"),
    (Act::Expire, "Let the checkout expire"),
    (Act::BankPays, "The bank pays"),
    (Act::BankDeclines, "The bank declines"),
    (Act::Refund, "The operator refunds it"),
    (Act::RefundHalf, "The operator refunds half"),
    (Act::Dispute, "The buyer disputes it"),
    (Act::WinDispute, "The operator wins the dispute"),
    (Act::LoseDispute, "The operator loses the dispute"),
];

const STYLE: &str = "main { max-width: 520px; margin: 48px auto } \
    .banner { padding: 12px; border-radius: 12px; background: #ffd257; color: var(--space); font-weight: 700; text-align: center } \
    button { display: block; width: 100%; margin: 0 0 12px; padding: 12px; border: 1px solid var(--edge); border-radius: 12px; \
    background: var(--panel); color: inherit; font: inherit; cursor: pointer } button:hover { border-color: var(--accent) }";

#[derive(Deserialize)]
struct Pressed {
    act: Act,
}

pub(super) fn router() -> Router<StandIn> {
    Router::new().route("/pay/{id}", get(show).post(press))
}

async fn show(State(stand_in): State<StandIn>, Path(id): Path<String>) -> Result<Html<String>, StatusCode> {
    let mut books = stand_in.books();
    let checkout = books.find(&id).ok_or(StatusCode::NOT_FOUND)?;
    let standing = match (checkout.dispute, checkout.refunded()) {
        (Some("needs_response" | "lost"), _) => "Disputed",
        (_, 1..) => "Refunded",
        _ => ["Not paid yet", "Expired", "Waiting for the bank", "Declined", "Paid"][checkout.stage as usize],
    };
    let (back, words) = if checkout.stage == Stage::Open {
        ("cancel_url", "Cancel")
    } else {
        ("success_url", "See the page that a buyer is sent to")
    };
    let page = html! {
        (DOCTYPE)
        html lang="en" {
            head {
                meta charset="utf-8";
                title { "Demonstration checkout" }
                style { (maud::Html::from_already_escaped_const(include_str!("../pages/style.css"))) (maud::Html::from_already_escaped_const(STYLE)) }
            }
            body { main {
                p.banner { "DEMONSTRATION. This is not Stripe, and no money moves." }
                h2 { (checkout.fields[NAME]) }
                p { (checkout.price) " · " b { (standing) } ". Watch the game as you choose." }
                form method="post" {
                    @for (act, label) in BUTTONS { @if checkout.allows(act) { button name="act" value=(format!("{act:?}")) { (label) } } }
                }
                @if let Some(url) = checkout.fields.get(back).filter(|_| checkout.stage != Stage::Expired) { a href=(url) { (words) } }
            } }
        }
    };
    Ok(Html(page.into_string()))
}

async fn press(
    State(stand_in): State<StandIn>,
    Path(id): Path<String>,
    Form(Pressed { act }): Form<Pressed>,
) -> Result<Redirect, StatusCode> {
    let (event, url, webhook) = {
        let mut books = stand_in.books();
        let checkout = books.find(&id).ok_or(StatusCode::NOT_FOUND)?;
        (checkout.act(act), checkout.url.clone(), books.webhook.clone())
    };
    if let Some((event, webhook)) = event.zip(webhook) {
        let signature = sign(&stand_in.webhook_secret, now(), event.as_bytes());
        let http = reqwest::Client::builder()
            .no_proxy()
            .tls_certs_only([])
            .build()
            .map_err(|_| StatusCode::BAD_GATEWAY)?;
        http.post(webhook)
            .header("Stripe-Signature", signature)
            .body(event)
            .send()
            .await
            .map_err(|_| StatusCode::BAD_GATEWAY)?;
    }
    Ok(Redirect::to(&url))
}
