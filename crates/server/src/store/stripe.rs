//! The five calls that the server makes to Stripe, and what their answers mean for a purchase.

use std::time::Duration;

use protocol::api::{Code, Status, is_loopback};
use reqwest::{Client, Method, RequestBuilder, StatusCode, Url, redirect};
use serde::{Deserialize, de::DeserializeOwned};

use super::{ledger::Row, signature};
use crate::{
    Error,
    database::now,
    error::{Because, Result},
};

pub const API_VERSION: &str = "2026-12-16.endive";
/// Two tries fit in the time that the game waits for an answer.
const PATIENCE: Duration = Duration::from_millis(3500);
/// Seconds. Stripe allows from half an hour to a day.
pub(super) const CHECKOUT_LIFE: i64 = 3600;

/// It has no `Debug`, so that its keys can't be logged.
pub struct Stripe {
    http: Client,
    base: Url,
    key: String,
    webhook_secret: String,
}

#[derive(Deserialize)]
pub(crate) struct Session {
    pub id: String,
    pub url: Option<String>,
}

#[derive(Deserialize)]
struct Expanded {
    status: Option<String>,
    payment_status: String,
    payment_intent: Option<Intent>,
}

#[derive(Deserialize)]
struct Intent {
    id: String,
    status: String,
    latest_charge: Option<Charge>,
}

#[derive(Deserialize)]
struct Charge {
    amount: i64,
    amount_refunded: i64,
    disputed: bool,
}

/// A refund or a dispute.
#[derive(Deserialize)]
struct Reversal {
    amount: i64,
    status: Option<String>,
}

#[derive(Deserialize)]
struct List<T> {
    data: Vec<T>,
}

fn is_test(key: &str) -> bool {
    ["sk_test_", "rk_test_"].iter().any(|start| key.starts_with(start))
}

fn unavailable() -> Error {
    Code::PaymentsUnavailable.because("the payment provider isn't answering properly; try again later")
}

impl Stripe {
    /// `stand_in` takes Stripe's place. An error never repeats a key.
    pub fn new(key: &str, webhook_secret: &str, stand_in: Option<Url>) -> Result<Self, String> {
        let (key, webhook_secret) = (key.trim(), webhook_secret.trim());
        let is_plain = |text: &str| text.bytes().all(|byte| byte.is_ascii_graphic());
        if !(key.starts_with("sk_") || key.starts_with("rk_")) || !is_plain(key) {
            return Err("STRIPE_SECRET_KEY must hold a secret key, which starts with sk_ or rk_".into());
        } else if webhook_secret.strip_prefix("whsec_").is_none_or(str::is_empty) || !is_plain(webhook_secret)
        {
            return Err("STRIPE_WEBHOOK_SECRET must hold a signing secret, which starts with whsec_".into());
        } else if stand_in.as_ref().is_some_and(|url| !is_loopback(url) || !is_test(key)) {
            return Err("a stand-in for Stripe must be on this computer, and is given only a test key".into());
        }
        let http = Client::builder().timeout(PATIENCE).redirect(redirect::Policy::none());
        let http = if stand_in.is_some() { http.no_proxy().tls_certs_only([]) } else { http };
        Ok(Self {
            http: http
                .build()
                .map_err(|error| format!("can't set up TLS; are CA certificates installed? ({error})"))?,
            base: stand_in.unwrap_or_else(|| "https://api.stripe.com".parse().expect("it is an address")),
            key: key.into(),
            webhook_secret: webhook_secret.into(),
        })
    }

    pub fn is_test(&self) -> bool {
        is_test(&self.key)
    }

    fn request(&self, method: Method, path: &[&str]) -> RequestBuilder {
        let mut url = self.base.clone();
        if let Ok(mut parts) = url.path_segments_mut() {
            parts.clear().push("v1").extend(path);
        }
        self.http.request(method, url).bearer_auth(&self.key).header("Stripe-Version", API_VERSION)
    }

    /// Tries twice where Stripe's advice is to retry. `None` if it has no such object.
    async fn ask<T: DeserializeOwned>(&self, request: RequestBuilder) -> Result<Option<T>> {
        let is_passing =
            |status: StatusCode| status.is_server_error() || matches!(status.as_u16(), 409 | 429);
        let response = match request.try_clone().ok_or_else(unavailable)?.send().await {
            Ok(response) if !is_passing(response.status()) => Ok(response),
            _ => {
                tokio::time::sleep(Duration::from_millis(300)).await;
                request.send().await
            }
        };
        let failed = |error: reqwest::Error| {
            tracing::warn!("no answer from Stripe: {:?}", error.without_url());
            unavailable()
        };
        let response = response.map_err(failed)?;
        match response.status() {
            StatusCode::OK => return response.json().await.map(Some).map_err(failed),
            StatusCode::NOT_FOUND => return Ok(None),
            // Its message quotes part of the key.
            StatusCode::UNAUTHORIZED | StatusCode::FORBIDDEN => {
                tracing::error!("Stripe refuses STRIPE_SECRET_KEY, or it lacks a permission")
            }
            status => {
                let body: serde_json::Value = response.json().await.unwrap_or_default();
                let message = body["error"]["message"].as_str().unwrap_or_default().replace(&self.key, "…");
                tracing::warn!(%status, "Stripe says {message:?}");
                if status == StatusCode::BAD_REQUEST {
                    return Err(Code::PaymentsUnavailable
                        .because("the payment provider refused it; please tell the server's operator"));
                }
            }
        }
        Err(unavailable())
    }

    async fn list<T: DeserializeOwned>(&self, path: &[&str], intent: &str) -> Result<Vec<T>> {
        let request = self.request(Method::GET, path).query(&[("payment_intent", intent), ("limit", "100")]);
        Ok(self.ask::<List<T>>(request).await?.ok_or_else(unavailable)?.data)
    }

    /// All that is sent comes from the row, so a repeat is the same request and gives the same session.
    pub(crate) async fn open(&self, row: &Row, address: &Url) -> Result<Session> {
        let form = [
            ("mode", "payment".into()),
            ("client_reference_id", row.serial.clone()),
            ("line_items[0][quantity]", "1".into()),
            ("line_items[0][price_data][currency]", row.currency.clone()),
            ("line_items[0][price_data][unit_amount]", row.amount.to_string()),
            (
                "line_items[0][price_data][product_data][name]",
                format!("{}: {} coins in Race in Space", row.name, row.coins),
            ),
            // The price that the game showed is the one charged.
            ("adaptive_pricing[enabled]", "false".into()),
            // New accounts have it on. It makes Stripe the seller, adds tax, and refuses a product with no tax code.
            ("managed_payments[enabled]", "false".into()),
            ("expires_at", (row.created_at + CHECKOUT_LIFE).to_string()),
            ("success_url", format!("{address}store/thanks")),
            ("cancel_url", format!("{address}store/cancelled/{}", row.serial)),
        ];
        let request =
            self.request(Method::POST, &["checkout", "sessions"]).header("Idempotency-Key", &row.serial);
        self.ask(request.form(&form)).await?.ok_or_else(unavailable)
    }

    /// It fails for a session that is no longer open.
    pub(crate) async fn expire(&self, session: &str) -> Result<()> {
        self.ask::<Session>(self.request(Method::POST, &["checkout", "sessions", session, "expire"]))
            .await
            .map(drop)
    }

    /// How a purchase stands now, and the coins that are due for it. `None` if this account doesn't know it.
    pub(crate) async fn look_up(&self, row: &Row) -> Result<Option<(Status, i64)>> {
        let request = self.request(Method::GET, &["checkout", "sessions", &row.session]);
        let Some(session) =
            self.ask::<Expanded>(request.query(&[("expand[0]", "payment_intent.latest_charge")])).await?
        else {
            return Ok(None);
        };
        let intent = session.payment_intent.as_ref();
        let unpaid = match (
            session.payment_status.as_str(),
            session.status.as_deref(),
            intent.map(|intent| intent.status.as_str()),
        ) {
            ("paid", ..) => return self.after_reversals(intent, row.coins).await.map(Some),
            (_, Some("expired"), _) => Status::Expired,
            (_, Some("complete"), Some("requires_payment_method" | "canceled")) => Status::Failed,
            (_, Some("complete"), _) => Status::Processing,
            _ => Status::Open,
        };
        Ok(Some((unpaid, 0)))
    }

    async fn after_reversals(&self, intent: Option<&Intent>, coins: i64) -> Result<(Status, i64)> {
        let Some(Intent { id, latest_charge: Some(charge), .. }) = intent else {
            return Ok((Status::Paid, coins));
        };
        let total = async |path: &str, statuses: &[&str]| {
            let reversals = self.list::<Reversal>(&[path], id).await?;
            let standing = reversals
                .iter()
                .filter(|reversal| statuses.contains(&reversal.status.as_deref().unwrap_or_default()));
            Ok::<_, Error>(standing.fold(0, |total: i64, reversal| total.saturating_add(reversal.amount)))
        };
        // An inquiry, whose status starts with "warning", withdraws no money.
        let withdrawing =
            ["needs_response", "under_review", "lost", "appeal_needs_response", "appeal_under_review"];
        if charge.disputed && total("disputes", &withdrawing).await? > 0 {
            return Ok((Status::Disputed, 0));
        }
        let refunded =
            if charge.amount_refunded > 0 { total("refunds", &["pending", "succeeded"]).await? } else { 0 };
        let taken = i128::from(coins) * i128::from(refunded.clamp(0, charge.amount.max(1)))
            / i128::from(charge.amount.max(1));
        Ok((if refunded > 0 { Status::Refunded } else { Status::Paid }, coins - taken as i64))
    }

    /// The session that a signed event is about, if it is about one.
    pub(crate) async fn session_in(&self, header: &str, body: &[u8]) -> Result<Option<String>> {
        signature::check(&self.webhook_secret, header, body, now()).map_err(|cause| {
            tracing::warn!("a webhook was refused: {cause}");
            Code::BadSignature.because(format!("this is not an event from Stripe: {cause}"))
        })?;
        let event: serde_json::Value =
            serde_json::from_slice(body).map_err(|_| Code::BadRequest.because("the event is not JSON"))?;
        let object = &event["data"]["object"];
        Ok(match (object["object"].as_str(), object["payment_intent"].as_str()) {
            (Some("checkout.session"), _) => object["id"].as_str().map(String::from),
            // Asking Stripe finds it even if its payment hasn't been heard of yet.
            (Some("charge" | "refund" | "dispute"), Some(intent)) => {
                self.list::<Session>(&["checkout", "sessions"], intent).await?.pop().map(|session| session.id)
            }
            _ => None,
        })
    }
}
