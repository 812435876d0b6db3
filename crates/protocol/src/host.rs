//! Which server keeps the leaderboards.

use std::{fmt, net::IpAddr, str::FromStr};

use serde::{Deserialize, Serialize};
use url::Url;

use crate::api::is_loopback;

#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub enum Host {
    /// The server inside the game.
    #[default]
    Local,
    /// Its path ends in a slash, and it has no password, query or fragment.
    Shared(Url),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum HostError {
    #[error("that is not a server's address ({0})")]
    NotAnAddress(url::ParseError),
    #[error("a server's address starts with https:// or http://")]
    OtherScheme,
    #[error("a server's address has no user name or password")]
    HasCredentials,
}

fn ip(url: &Url) -> Option<IpAddr> {
    url.host_str()?.trim_matches(['[', ']']).parse().ok()
}

impl Host {
    /// Whether anyone on the way could read a token that was sent there.
    pub fn is_exposed(&self) -> bool {
        matches!(self, Self::Shared(url) if url.scheme() == "http" && !is_loopback(url))
    }

    /// Its address, cut short for a sentence or a heading.
    pub fn name(&self) -> String {
        match self {
            Self::Local => self.to_string(),
            Self::Shared(url) => {
                let name = format!("{}{}", url.authority(), url.path().trim_end_matches('/'));
                if name.len() > 40 { format!("{name:.39}…") } else { name }
            }
        }
    }

    /// A checkout's page, if it is one that the game will open for this server.
    pub fn checkout_page(&self, url: &str) -> Option<Url> {
        let is_nearby = |page: &Url| {
            page.scheme() == "http"
                && is_loopback(page)
                && matches!(self, Self::Shared(server) if is_loopback(server))
        };
        Url::parse(url).ok().filter(|page| {
            (page.scheme() == "https" || is_nearby(page))
                && page.username().is_empty()
                && page.password().is_none()
        })
    }
}

impl FromStr for Host {
    type Err = HostError;

    fn from_str(text: &str) -> Result<Self, HostError> {
        let text = text.trim();
        if text.is_empty() || text.eq_ignore_ascii_case("local") {
            return Ok(Self::Local);
        }
        let parse = |text: &str| Url::parse(text).map_err(HostError::NotAnAddress);
        let mut url = if text.contains("://") { parse(text)? } else { parse(&format!("http://{text}"))? };
        // Typed without a scheme, a bare name means a public server. A number or a port means a friend's.
        if !text.contains("://") && url.port().is_none() && ip(&url).is_none() && !is_loopback(&url) {
            url = parse(&format!("https://{text}"))?;
        }
        if !matches!(url.scheme(), "http" | "https") {
            return Err(HostError::OtherScheme);
        } else if !url.username().is_empty() || url.password().is_some() {
            return Err(HostError::HasCredentials);
        }
        // People paste the address of whichever of its pages they have open.
        let root = ["/levels/", "/api/v1/"]
            .into_iter()
            .fold(url.path(), |path, page| path.split(page).next().unwrap_or(path));
        url.set_path(&format!("{}/", root.trim_end_matches('/')));
        url.set_query(None);
        url.set_fragment(None);
        Ok(Self::Shared(url))
    }
}

impl fmt::Display for Host {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Local => f.write_str("local"),
            Self::Shared(url) => f.write_str(url.as_str().trim_end_matches('/')),
        }
    }
}

impl From<Host> for String {
    fn from(host: Host) -> Self {
        host.to_string()
    }
}

impl TryFrom<String> for Host {
    type Error = HostError;

    fn try_from(text: String) -> Result<Self, HostError> {
        text.parse()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_address_has_one_spelling_and_says_whether_it_is_exposed() {
        for (typed, address, exposed) in [
            (" LOCAL ", "local", false),
            ("Scores.Example", "https://scores.example", false),
            ("HTTPS://scores.example:443/race//?a=1#b", "https://scores.example/race", false),
            ("http://scores.example/", "http://scores.example", true),
            ("192.0.2.7:7878", "http://192.0.2.7:7878", true),
            ("https://scores.example/levels/first-hop?page=2", "https://scores.example", false),
            ("localhost:7878", "http://localhost:7878", false),
            ("http://[::1]:7878", "http://[::1]:7878", false),
            ("http://127.0.0.1.example", "http://127.0.0.1.example", true),
        ] {
            let host: Host = typed.parse().unwrap();
            assert_eq!((host.to_string().as_str(), host.is_exposed()), (address, exposed));
            assert_eq!(address.parse(), Ok(host));
        }
        assert!(
            ["ftp://a.example", "http://", "a b", "http://me:secret@a.example"]
                .iter()
                .all(|text| text.parse::<Host>().is_err())
        );
    }
}
