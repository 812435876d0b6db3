//! What goes over the wire. The game reads the same types that the server writes.

mod store;

use serde::{Deserialize, Serialize};
use sim::Millis;
use utoipa::{IntoParams, ToSchema};

pub use self::store::*;
use crate::{GhostId, Serial, Token};

pub const DEFAULT_PAGE: usize = 10;
pub const MAX_PAGE: usize = 1000;
pub const MOST_OTHER_BESTS: usize = 200;

/// Public, unlike the player's token.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, ToSchema)]
pub struct PlayerId(pub i64);

#[derive(Serialize, Deserialize, ToSchema)]
pub struct Joining {
    pub name: String,
    /// A token that the client has made at random and saved. Joining with it again gives the same
    /// player, so a lost reply loses nothing. Without one, the server makes it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[schema(value_type = Option<String>)]
    pub token: Option<Token>,
}

#[derive(Serialize, Deserialize, ToSchema)]
pub struct Joined {
    pub id: PlayerId,
    pub name: String,
    /// Send it as `Authorization: Bearer TOKEN`. The server keeps only its hash.
    #[schema(value_type = String)]
    pub token: Token,
}

#[derive(Serialize, Deserialize, ToSchema)]
pub struct Renaming {
    pub name: String,
}

#[derive(Serialize, Deserialize, ToSchema)]
pub struct Player {
    pub id: PlayerId,
    pub name: String,
    /// On the campaign.
    pub bests: Vec<Best>,
    /// The latest 200 on published levels and daily races.
    #[serde(default)]
    pub other_bests: Option<Vec<Best>>,
}

#[derive(Serialize, Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct Challenge {
    /// Sixteen letters and digits, made at random for this request.
    #[param(value_type = String)]
    pub nonce: Serial,
}

/// Shows that a server knows a player's token, without the token being sent.
#[derive(Serialize, Deserialize, ToSchema)]
pub struct Proof {
    /// HMAC-SHA256 of the nonce's bytes, keyed with the SHA-256 of the token's, in hex.
    pub proof: String,
}

#[derive(Serialize, Deserialize, ToSchema)]
pub struct Best {
    pub level: String,
    pub level_hash: String,
    pub rank: usize,
    #[schema(value_type = u32)]
    pub time_ms: Millis,
    #[schema(value_type = String)]
    pub ghost_id: GhostId,
}

/// The answer to a run. It is given only once the run is durable.
#[derive(Clone, Copy, Debug, Serialize, Deserialize, ToSchema)]
pub struct Receipt {
    /// This run's, whether or not it is the player's best.
    #[schema(value_type = String)]
    pub ghost_id: GhostId,
    /// The time that the server's replay took.
    #[schema(value_type = u32)]
    pub time_ms: Millis,
    /// Where the player's best stands.
    pub rank: usize,
    /// How many players the leaderboard has.
    pub total: usize,
    /// Whether this run is the player's best.
    pub best: bool,
}

/// Which rows of a leaderboard to give.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct Rows {
    /// 10 unless given, and at most 1,000.
    pub limit: Option<usize>,
    /// How many rows to skip.
    pub offset: Option<usize>,
    /// A player's id. If they have a row, the page is centred on it and `offset` is ignored.
    #[param(value_type = Option<i64>)]
    pub around: Option<PlayerId>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct Leaderboard {
    /// The level's id, however it was asked for.
    #[serde(default)]
    pub level: String,
    pub level_hash: String,
    pub rules: u32,
    pub total: usize,
    pub entries: Vec<Entry>,
}

/// A player's best. Of equal times, the one sent first ranks higher.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct Entry {
    pub rank: usize,
    pub player: PlayerId,
    pub name: String,
    #[schema(value_type = u32)]
    pub time_ms: Millis,
    #[schema(value_type = String)]
    pub ghost_id: GhostId,
    pub bot: bool,
}

/// A level's leading runs, fastest first.
#[derive(Serialize, Deserialize, ToSchema)]
pub struct Swarm {
    pub level_hash: String,
    pub rules: u32,
    pub ghosts: Vec<SwarmRun>,
}

#[derive(Serialize, Deserialize, ToSchema)]
pub struct SwarmRun {
    pub name: String,
    #[schema(value_type = u32)]
    pub time_ms: Millis,
    #[schema(value_type = String)]
    pub ghost_id: GhostId,
    /// As in a ghost file.
    pub inputs: String,
}

/// The campaign as a whole: most levels finished first, and then least time.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct Overall {
    pub total: usize,
    pub entries: Vec<OverallEntry>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct OverallEntry {
    pub rank: usize,
    pub player: PlayerId,
    pub name: String,
    pub levels: u32,
    /// The sum of the player's bests.
    #[schema(value_type = u32)]
    pub time_ms: Millis,
    pub bot: bool,
}

#[derive(Serialize, Deserialize, ToSchema)]
pub struct Publication {
    /// The level's id, in any letter case.
    #[schema(value_type = String)]
    pub id: GhostId,
    /// The name that it is published under.
    pub name: String,
    /// False if this course had been published before.
    pub is_new: bool,
    /// The run that it was published with.
    pub run: Receipt,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Order {
    Newest,
    /// By how many have finished it.
    Popular,
}

#[derive(Default, Serialize, Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct Browsing {
    #[param(inline)]
    pub order: Option<Order>,
    /// Part of a name, whatever its case and accents.
    pub search: Option<String>,
    /// 20 unless given, and at most 100.
    pub limit: Option<usize>,
    pub offset: Option<u32>,
}

#[derive(Serialize, Deserialize, ToSchema)]
pub struct Published {
    pub levels: Vec<PublishedLevel>,
}

#[derive(Clone, Serialize, Deserialize, ToSchema)]
pub struct PublishedLevel {
    #[schema(value_type = String)]
    pub id: GhostId,
    pub name: String,
    pub author: String,
    /// Unix seconds.
    pub published_at: i64,
    pub players: usize,
    #[schema(value_type = Option<u32>)]
    pub record_ms: Option<Millis>,
}

/// The body of every 4xx and 5xx reply.
#[derive(Serialize, Deserialize, ToSchema)]
pub struct Failure {
    pub error: Error,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema, thiserror::Error)]
#[error("{message}")]
pub struct Error {
    pub code: Code,
    /// The cause, in words for a person.
    pub message: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Code {
    BadRequest,
    BadName,
    Unauthorized,
    Forbidden,
    Banned,
    NotFound,
    UnknownLevel,
    MethodNotAllowed,
    Timeout,
    NameTaken,
    CopiedRun,
    RemovedRun,
    CopiedLevel,
    RemovedLevel,
    TooLarge,
    WrongLevel,
    WrongRules,
    Unfinished,
    FalseClaim,
    Unranked,
    InhumanRun,
    UsedGift,
    BadSignature,
    PaymentsUnavailable,
    RateLimited,
    Unavailable,
    /// Never sent. A client reads a code that it doesn't know as this.
    #[serde(other)]
    Other,
}
