//! HTTP to one server, and what each kind of reply means. Requests block, so no frame makes one.

use std::{io::Read, time::Duration};

use protocol::{
    Host, Token,
    api::{self, Code, is_loopback},
};
use reqwest::{
    Method, StatusCode, Url,
    blocking::{self, RequestBuilder},
    header::{self, HeaderMap},
    redirect,
};
use serde::{Serialize, de::DeserializeOwned};

use crate::error::{Outage, Refusal, RequestError};

const MAX_REPLY_BYTES: u64 = 4 << 20;

pub(crate) struct HttpClient {
    client: blocking::Client,
    base: Url,
    timeout: Duration,
}

impl HttpClient {
    pub fn new(base: Url, headers: HeaderMap, timeout: Duration) -> Result<Self, Outage> {
        let mut builder = blocking::Client::builder()
            .user_agent(concat!("race-in-space/", env!("CARGO_PKG_VERSION")))
            .default_headers(headers)
            // Shorter than the server's, which would otherwise close a connection as it is reused.
            .pool_idle_timeout(Duration::from_secs(10))
            // A token goes to the server that issued it, and nowhere that it points to.
            .redirect(redirect::Policy::none());
        if base.scheme() == "http" {
            // Loading the system's certificates fails where there are none.
            builder = builder.tls_certs_only([]);
        }
        if is_loopback(&base) {
            builder = builder.no_proxy();
        }
        Ok(Self { client: builder.build().map_err(transport_outage)?, base, timeout })
    }

    /// Each part of `path` stays one part, whatever it holds.
    pub fn request(&self, method: Method, path: &[&str]) -> Request {
        let mut url = self.base.clone();
        if let Ok(mut parts) = url.path_segments_mut() {
            parts.pop_if_empty().extend(["api", "v1"]).extend(path);
        }
        // Set on the request, the time limit covers a reply that trickles in too.
        Request(self.client.request(method, url).timeout(self.timeout))
    }
}

#[must_use]
pub(crate) struct Request(RequestBuilder);

impl Request {
    pub fn token(self, token: Token) -> Self {
        Self(self.0.bearer_auth(token))
    }

    pub fn query(self, query: &impl Serialize) -> Self {
        Self(self.0.query(query))
    }

    pub fn json(self, body: &impl Serialize) -> Self {
        Self(self.0.json(body))
    }

    pub fn timeout(self, timeout: Duration) -> Self {
        Self(self.0.timeout(timeout))
    }

    pub fn send<T: DeserializeOwned>(self) -> Result<T, RequestError> {
        serde_json::from_slice(&self.send_for_bytes()?).map_err(|_| Outage::InvalidAnswer.into())
    }

    pub fn send_for_bytes(self) -> Result<Vec<u8>, RequestError> {
        let response = self.0.send().map_err(transport_outage)?;
        let (status, mut body) = (response.status(), Vec::new());
        if status.is_redirection() {
            return Err(redirect_outage(&response).into());
        }
        response.take(MAX_REPLY_BYTES).read_to_end(&mut body).map_err(|_| Outage::CutOff)?;
        if status.is_success() { Ok(body) } else { Err(error_in_reply(status, &body)) }
    }
}

fn error_in_reply(status: StatusCode, body: &[u8]) -> RequestError {
    let Ok(api::Failure { error: api::Error { code, message } }) = serde_json::from_slice(body) else {
        let is_down = status.is_server_error();
        return if is_down { Outage::ServerStatus(status.as_u16()) } else { Outage::InvalidAnswer }.into();
    };
    match code {
        // Without its payment provider, the rest of the server still works.
        _ if status.is_server_error() && code != Code::PaymentsUnavailable => {
            Outage::ServerError(printable(&message, 100)).into()
        }
        Code::Timeout => Outage::TimedOut.into(),
        Code::RateLimited => Outage::Busy.into(),
        _ => Refusal::Server(api::Error { code, message: printable(&message, 240) }).into(),
    }
}

fn redirect_outage(response: &blocking::Response) -> Outage {
    let location = response.headers().get(header::LOCATION).and_then(|location| location.to_str().ok());
    // A network or a proxy that wants its users to sign in redirects them too, to a page of its own.
    let is_a_servers =
        |to: &Url| to.path().contains("/api/v1/") || (to.path().ends_with('/') && to.query().is_none());
    let from = response.url().as_str().parse::<Host>().ok();
    location
        .and_then(|location| response.url().join(location).ok())
        .filter(is_a_servers)
        .and_then(|to| to.as_str().parse::<Host>().ok())
        .filter(|to| Some(to) != from.as_ref())
        .map_or(Outage::BadRedirect, |to| Outage::Moved(Box::new(to)))
}

fn transport_outage(error: reqwest::Error) -> Outage {
    if error.is_timeout() {
        Outage::TimedOut
    } else if error.is_connect() || error.is_builder() {
        let cause = anyhow::Error::from(error).root_cause().to_string();
        Outage::Unreachable(
            printable(cause.split(" (os error").next().unwrap_or_default(), 100).to_lowercase(),
        )
    } else {
        Outage::InvalidAnswer
    }
}

/// A server's text, fit for one line of a screen or a terminal.
pub(crate) fn printable(text: &str, most: usize) -> String {
    text.chars().filter(|letter| !letter.is_control()).take(most).collect()
}

pub(crate) fn printable_name(name: &str) -> String {
    printable(name, sim::MAX_NAME_CHARS)
}
