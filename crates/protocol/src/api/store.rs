//! Coin packs, purchases and gifts.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::Serial;

pub const MOST_PACKS: usize = 6;
/// In one pack or gift.
pub const MOST_COINS: u32 = 1_000_000;
/// A player is told of this many, the newest.
pub const MOST_PURCHASES: usize = 1000;

#[derive(Clone, Serialize, Deserialize, ToSchema)]
pub struct Products {
    /// Empty where payments aren't set up.
    pub products: Vec<Product>,
    /// Whether the server has a test key, so that no money moves.
    pub test_mode: bool,
}

#[derive(Clone, Serialize, Deserialize, ToSchema)]
pub struct Product {
    pub id: String,
    pub name: String,
    pub coins: u32,
    /// Such as "1.99 USD".
    pub price: String,
}

#[derive(Serialize, Deserialize, ToSchema)]
pub struct CheckingOut {
    pub product: String,
}

#[derive(Serialize, Deserialize, ToSchema)]
pub struct Redeeming {
    #[schema(value_type = String)]
    pub code: Serial,
}

#[derive(Serialize, Deserialize, ToSchema)]
pub struct Purchases {
    /// Newest first.
    pub purchases: Vec<Purchase>,
}

#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
pub struct Purchase {
    #[schema(value_type = String)]
    pub id: Serial,
    pub name: String,
    pub coins: u32,
    /// Null for a gift.
    pub price: Option<String>,
    pub status: Status,
    /// How many of its coins the player is due now.
    pub credited: u32,
    /// How many times `credited` has changed.
    pub entries: u32,
    /// Unix seconds.
    pub created_at: i64,
    /// The page to pay on, while it is open.
    pub url: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Status {
    Open,
    /// Paid by a method that takes time, such as a bank debit.
    Processing,
    Paid,
    /// Cancelled, or left unpaid for an hour.
    Expired,
    Failed,
    /// In whole or in part.
    Refunded,
    Disputed,
    /// Never sent. A client reads a status that it doesn't know as this.
    #[serde(other)]
    Other,
}

impl Status {
    pub fn is_pending(self) -> bool {
        matches!(self, Self::Open | Self::Processing)
    }
}

/// Whether an address is this computer's.
pub fn is_loopback(url: &url::Url) -> bool {
    let host = url.host_str().unwrap_or_default().trim_matches(['[', ']']);
    host == "localhost" || host.parse().is_ok_and(|ip: std::net::IpAddr| ip.to_canonical().is_loopback())
}
