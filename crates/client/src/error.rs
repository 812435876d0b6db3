//! Why a request has no answer. `Display` is for logs: the window has its own wording.

use protocol::{
    GhostId, Host,
    api::{self, Code},
};

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum RequestError {
    /// The same request may yet be answered.
    #[error("the server {0}")]
    Outage(#[from] Outage),
    #[error(transparent)]
    Refused(#[from] Refusal),
}

/// What is wrong with a server that gives no proper answer.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum Outage {
    /// The player isn't interrupted for this one.
    #[error("is busy")]
    Busy,
    /// With what the operating system says.
    #[error("can't be reached ({0})")]
    Unreachable(String),
    #[error("is taking too long to answer")]
    TimedOut,
    #[error("didn't finish its answer")]
    CutOff,
    #[error("gave an answer that the game can't understand")]
    InvalidAnswer,
    /// A 5xx reply, with the server's message.
    #[error("is out of order ({0})")]
    ServerError(String),
    /// A 5xx reply that has no message, with its status.
    #[error("is out of order (error {0})")]
    ServerStatus(u16),
    #[error("has moved to {0}")]
    Moved(Box<Host>),
    #[error("redirects to a page that isn't a server's")]
    BadRedirect,
    #[error("has no leaderboards; check the address")]
    NoLeaderboards,
    /// It refused something that a working server never refuses.
    #[error("refused the game's request ({0})")]
    UnexpectedRefusal(Refusal),
    /// The local server, with what the operating system or its database says.
    #[error("can't start ({0})")]
    CannotStart(String),
    /// The local server.
    #[error("can't start (the disk is full)")]
    DiskFull,
}

/// Why asking again would not help.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum Refusal {
    #[error(transparent)]
    Server(api::Error),
    #[error("the level needs a newer version of the game")]
    LevelNeedsNewerGame,
    #[error("the server has another version of this level")]
    LevelDiffers,
    #[error("the server doesn't have it either")]
    LevelUnknown,
    #[error("no server is chosen")]
    NoServer,
    #[error("nobody has sent a run on this level yet")]
    NoRuns,
    #[error("the server has no ghost with the ID {0}")]
    NoGhost(GhostId),
    #[error("this computer has no ghost with the ID {0}")]
    NoLocalGhost(GhostId),
    /// With the level's name.
    #[error("that ghost was flown on another version of {0}")]
    GhostOfOtherVersion(String),
    #[error("that ghost isn't the run that it claims to be ({0})")]
    FalseGhost(Box<sim::Refusal>),
    #[error("its file can't be read")]
    RunUnreadable,
    #[error("slowed runs earn medals, but no place")]
    SlowedRun,
    #[error("no player has that recovery code")]
    UnknownRecoveryCode,
    #[error("the server has no such gift code")]
    UnknownGiftCode,
    #[error("the player hasn't joined the server")]
    NotJoined,
    #[error("the operator has banned this player")]
    Banned,
    /// It was no longer wanted, or the game has left the server that it was for.
    #[error("it was cancelled")]
    Cancelled,
}

impl Refusal {
    /// The server's code, if it was the server that refused.
    pub fn code(&self) -> Option<Code> {
        if let Self::Server(error) = self { Some(error.code) } else { None }
    }
}

impl RequestError {
    pub(crate) fn code(&self) -> Option<Code> {
        if let Self::Refused(refusal) = self { refusal.code() } else { None }
    }
}

/// The error of a request's task. Any other is a panic, which an answer is the likeliest to have caused.
impl From<anyhow::Error> for RequestError {
    fn from(error: anyhow::Error) -> Self {
        error.downcast().unwrap_or(Self::Outage(Outage::InvalidAnswer))
    }
}
