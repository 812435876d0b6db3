//! Each request is a function with its own answer. They block, and they cut whatever a server sends to
//! what a screen can show.

pub(crate) mod ghosts;
pub(crate) mod leaderboards;
pub(crate) mod levels;
pub(crate) mod players;
pub(crate) mod store;

pub use self::{
    ghosts::{DownloadedGhost, DownloadedSwarm},
    levels::DownloadedLevel,
};
