//! The game's side of a server: leaderboards, downloads and purchases. Start at [`Online`].

mod accounts;
mod cache;
mod connection;
mod error;
mod http;
mod local;
mod notice;
mod online;
mod page;
mod requests;
mod thread_pool;

pub use self::{
    accounts::{Account, Accounts, Posted},
    cache::cached_level,
    error::{Outage, Refusal, RequestError},
    local::{LocalServer, StartLocal},
    notice::{CoinCause, Notice},
    online::{Blocker, LocalState, Online, PurchaseSync, Submission},
    page::{Detail, Page, PageKey, ROWS_A_PAGE, Row, Window},
    requests::{DownloadedGhost, DownloadedLevel, DownloadedSwarm},
};
