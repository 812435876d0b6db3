//! Leaderboards, servers, shared runs and bought coins.

pub mod asking;
pub mod coins;
pub mod fetching;
pub mod leaderboard;
pub mod server;

use client::{Online, Refusal, RequestError, sentence};
use progress::workers::Task;

/// A request's answer, or a sentence on why there is none.
pub fn answer_of<T>(task: &Task<T>, online: &Online) -> Option<Result<T, String>> {
    Some(task.poll()?.map_err(|error| explain(&error.into(), online)))
}

pub fn explain(error: &RequestError, online: &Online) -> String {
    match error {
        RequestError::Outage(outage) => outage_sentence(outage, online),
        RequestError::Refused(Refusal::NotJoined) => {
            "Join the server first, in Settings under Leaderboard server.".into()
        }
        RequestError::Refused(Refusal::UnknownRecoveryCode) => {
            format!("No player on {} has that recovery code.", online.host().name())
        }
        RequestError::Refused(refusal @ Refusal::NoLocalGhost(_)) => {
            format!("{} To race a friend's, first join their server in Settings.", sentence(refusal))
        }
        RequestError::Refused(refusal) => sentence(refusal),
    }
}

fn outage_sentence(outage: &client::Outage, online: &Online) -> String {
    match online.host() {
        protocol::Host::Local => format!("The local leaderboard {outage}."),
        host => format!("The server at {} {outage}.", host.name()),
    }
}
