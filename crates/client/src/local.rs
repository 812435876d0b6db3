//! What the client needs to know of the server that runs inside the game.

use std::path::Path;

use protocol::Token;
use reqwest::Url;

use crate::error::Outage;

/// It serves until this is dropped.
pub struct LocalServer {
    pub address: Url,
    /// It answers only requests that carry this.
    pub key: Token,
    /// The name under which a damaged database was kept, if one had to be replaced.
    pub set_aside: Option<String>,
    pub running: Box<dyn Send + Sync>,
}

/// Starts it on the database in this file.
pub type StartLocal = fn(&Path) -> Result<LocalServer, Outage>;
