//! Requests to one server. They block, so only the courier's thread makes them.

use std::{io::Read, time::Duration};

use protocol::{
    Host, Token,
    api::{self, Code, is_loopback},
};
use reqwest::{
    Method, Url,
    blocking::{self, RequestBuilder},
    header::{self, HeaderMap},
    redirect,
};
use serde::de::DeserializeOwned;

const MAX_REPLY_BYTES: u64 = 4 << 20;

#[derive(Clone, Debug)]
pub enum Failure {
    /// There was no proper answer, so it is worth asking again. The text follows "The server".
    Outage(String),
    Refused(api::Error),
    /// It redirects to this address.
    Moved(Host),
}

impl Failure {
    /// Whether the same request may yet be answered.
    pub(super) fn is_passing(&self) -> bool {
        !matches!(self, Self::Refused(error) if error.code != Code::RateLimited)
    }

    pub(super) fn nonsense() -> Self {
        Self::Outage("gave an answer that the game can't understand".into())
    }
}

pub(super) struct Client {
    http: blocking::Client,
    base: Url,
    patience: Duration,
}

impl Client {
    pub fn new(base: Url, headers: HeaderMap, patience: Duration) -> Result<Self, Failure> {
        let mut http = blocking::Client::builder()
            .user_agent(concat!("race-in-space/", env!("CARGO_PKG_VERSION")))
            .default_headers(headers)
            // Shorter than the server's, which would otherwise close a connection as it is reused.
            .pool_idle_timeout(Duration::from_secs(10))
            // A token goes to the server that issued it, and nowhere that it points to.
            .redirect(redirect::Policy::none());
        if base.scheme() == "http" {
            // Loading the system's certificates fails where there are none.
            http = http.tls_certs_only([]);
        }
        if is_loopback(&base) {
            http = http.no_proxy();
        }
        Ok(Self { http: http.build().map_err(unreachable)?, base, patience })
    }

    /// Each part of `path` stays one part, whatever it holds.
    pub fn request(&self, method: Method, path: &[&str], token: Option<Token>) -> RequestBuilder {
        let mut url = self.base.clone();
        url.path_segments_mut()
            .into_iter()
            .for_each(|mut parts| _ = parts.pop_if_empty().extend(["api", "v1"]).extend(path));
        // Set on the request, the time limit covers a reply that trickles in too.
        token
            .into_iter()
            .fold(self.http.request(method, url).timeout(self.patience), RequestBuilder::bearer_auth)
    }
}

pub(super) trait Ask {
    fn bytes(self) -> Result<Vec<u8>, Failure>;

    fn ask<T: DeserializeOwned>(self) -> Result<T, Failure>
    where
        Self: Sized,
    {
        serde_json::from_slice(&self.bytes()?).map_err(|_| Failure::nonsense())
    }
}

impl Ask for RequestBuilder {
    fn bytes(self) -> Result<Vec<u8>, Failure> {
        let (response, mut body) = (self.send().map_err(unreachable)?, Vec::new());
        let status = response.status();
        if status.is_redirection() {
            return Err(moved(&response));
        }
        response
            .take(MAX_REPLY_BYTES)
            .read_to_end(&mut body)
            .map_err(|_| Failure::Outage("didn't finish its answer".into()))?;
        match serde_json::from_slice::<api::Failure>(if status.is_success() { &[] } else { &body }) {
            _ if status.is_success() => Ok(body),
            Ok(api::Failure { error }) if error.code == Code::PaymentsUnavailable => Err(refused(error)),
            Ok(api::Failure { error }) if status.is_server_error() => {
                Err(Failure::Outage(format!("is out of order ({})", printable(&error.message, 100))))
            }
            _ if status.is_server_error() => {
                Err(Failure::Outage(format!("is out of order (error {})", status.as_u16())))
            }
            Ok(api::Failure { error }) if error.code == Code::Timeout => Err(too_slow()),
            Ok(api::Failure { error }) => Err(refused(error)),
            Err(_) => Err(Failure::nonsense()),
        }
    }
}

fn moved(response: &blocking::Response) -> Failure {
    let location = response.headers().get(header::LOCATION).and_then(|location| location.to_str().ok());
    // A network or a proxy that wants its users to sign in redirects them too, to a page of its own.
    let to = location.and_then(|location| response.url().join(location).ok());
    let to =
        to.filter(|to| to.path().contains("/api/v1/") || (to.path().ends_with('/') && to.query().is_none()));
    match to
        .and_then(|to| to.as_str().parse().ok())
        .filter(|to| Ok(to) != response.url().as_str().parse::<Host>().as_ref())
    {
        Some(host) => Failure::Moved(host),
        None => Failure::Outage("redirects to a page that isn't a server's".into()),
    }
}

fn refused(error: api::Error) -> Failure {
    Failure::Refused(api::Error { message: printable(&error.message, 240), ..error })
}

fn too_slow() -> Failure {
    Failure::Outage("is taking too long to answer".into())
}

fn unreachable(error: reqwest::Error) -> Failure {
    if error.is_timeout() {
        too_slow()
    } else if error.is_connect() || error.is_builder() {
        let cause = anyhow::Error::from(error).root_cause().to_string();
        Failure::Outage(format!(
            "can't be reached ({})",
            printable(cause.split(" (os error").next().unwrap_or_default(), 100).to_lowercase()
        ))
    } else {
        Failure::nonsense()
    }
}

/// A server's text, fit for one line of a screen or a terminal.
pub(super) fn printable(text: &str, most: usize) -> String {
    text.chars().filter(|letter| !letter.is_control()).take(most).collect()
}
