//! How a failure becomes a reply.

use std::time::Duration;

use axum::{
    Json,
    http::{HeaderValue, StatusCode, header},
    response::{IntoResponse, Response},
};
use protocol::api::{self, Code, Failure};
use sim::Refusal;

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error(transparent)]
    Refused(#[from] api::Error),
    #[error("too many requests; try again in {} s", .0.as_secs() + 1)]
    RateLimited(Duration),
    // sqlx's messages already hold their sources'.
    #[error("{0}")]
    Database(sqlx::Error),
    #[error("{0}")]
    Io(std::io::Error),
}

pub(crate) type Result<T, E = Error> = std::result::Result<T, E>;

impl Error {
    /// Whether SQLite says that the file is corrupt or isn't a database at all.
    pub fn is_damaged_file(&self) -> bool {
        matches!(self.sqlite_code(), Some(11 | 26))
    }

    pub fn is_full_disk(&self) -> bool {
        self.sqlite_code() == Some(13)
    }

    fn sqlite_code(&self) -> Option<u32> {
        let Self::Database(sqlx::Error::Database(error)) = self else { return None };
        error.try_downcast_ref::<sqlx::sqlite::SqliteError>()?;
        Some(error.code()?.parse::<u32>().ok()? & 0xFF)
    }
}

impl From<sqlx::Error> for Error {
    fn from(error: sqlx::Error) -> Self {
        Self::Database(error)
    }
}

impl From<std::io::Error> for Error {
    fn from(error: std::io::Error) -> Self {
        Self::Io(error)
    }
}

impl From<Refusal> for Error {
    fn from(refusal: Refusal) -> Self {
        match refusal {
            Refusal::OtherRules { .. } => Code::WrongRules,
            Refusal::OtherLevel { .. } => Code::WrongLevel,
            Refusal::Crashed { .. } | Refusal::Unfinished { .. } => Code::Unfinished,
            Refusal::FalseTime { .. } | Refusal::FalseState { .. } => Code::FalseClaim,
        }
        .because(refusal.to_string())
    }
}

pub(crate) trait Because {
    fn because(self, message: impl ToString) -> Error;
}

impl Because for Code {
    fn because(self, message: impl ToString) -> Error {
        api::Error { code: self, message: message.to_string() }.into()
    }
}

fn status(code: Code) -> StatusCode {
    match code {
        Code::BadRequest | Code::BadName | Code::BadSignature => StatusCode::BAD_REQUEST,
        Code::Unauthorized => StatusCode::UNAUTHORIZED,
        Code::Forbidden | Code::Banned => StatusCode::FORBIDDEN,
        Code::NotFound | Code::UnknownLevel => StatusCode::NOT_FOUND,
        Code::MethodNotAllowed => StatusCode::METHOD_NOT_ALLOWED,
        Code::Timeout => StatusCode::REQUEST_TIMEOUT,
        Code::NameTaken
        | Code::UsedGift
        | Code::CopiedRun
        | Code::RemovedRun
        | Code::CopiedLevel
        | Code::RemovedLevel => StatusCode::CONFLICT,
        Code::TooLarge => StatusCode::PAYLOAD_TOO_LARGE,
        Code::WrongLevel
        | Code::WrongRules
        | Code::Unfinished
        | Code::FalseClaim
        | Code::Unranked
        | Code::InhumanRun => StatusCode::UNPROCESSABLE_ENTITY,
        Code::RateLimited => StatusCode::TOO_MANY_REQUESTS,
        Code::Unavailable | Code::PaymentsUnavailable | Code::Other => StatusCode::SERVICE_UNAVAILABLE,
    }
}

impl Error {
    pub(crate) fn unavailable() -> Self {
        Code::Unavailable.because("the server's database isn't answering; try again later")
    }

    pub(crate) fn unwritable() -> Self {
        Code::Unavailable.because("nothing can be stored just now; its disk may be full")
    }

    /// The status, and as much as the client may know.
    pub(crate) fn public(self) -> (StatusCode, api::Error) {
        match self {
            Self::Refused(error) => (status(error.code), error),
            Self::RateLimited(_) => Code::RateLimited.because(self.to_string()).public(),
            Self::Database(_) | Self::Io(_) => {
                tracing::error!("{self}");
                Self::unavailable().public()
            }
        }
    }
}

impl IntoResponse for Error {
    fn into_response(self) -> Response {
        let advice = match &self {
            Self::RateLimited(wait) => Some((header::RETRY_AFTER, HeaderValue::from(wait.as_secs() + 1))),
            Self::Refused(error) if error.code == Code::Unauthorized => {
                Some((header::WWW_AUTHENTICATE, HeaderValue::from_static("Bearer")))
            }
            _ => None,
        };
        let (status, error) = self.public();
        (status, advice.map(|header| [header]), axum::Extension(error.code), Json(Failure { error }))
            .into_response()
    }
}
