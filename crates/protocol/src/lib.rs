//! What the game and the server say to each other: messages, ids, names and addresses.

pub mod api;
mod day;
mod ghost_id;
mod host;
mod name;
pub mod token;

pub use day::Day;
pub use ghost_id::GhostId;
pub use host::{Host, HostError};
pub use name::{MAX_MARKS_ON_A_LETTER, Name, NameError};
pub use token::{Serial, Token};

/// The header that carries the key of a server that runs inside one game, and answers no other.
pub const GAME_KEY_HEADER: &str = "x-game-key";
