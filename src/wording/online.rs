//! Servers, and what goes wrong with them.

use std::error::Error;

use client::{Online, Outage, Refusal, RequestError};
use progress::workers::Task;
use protocol::{
    Host, HostError, MAX_MARKS_ON_A_LETTER, NameError,
    api::{self, Code},
};
use sim::MAX_NAME_CHARS;
use ui::Text;

use super::level::sim_error;

/// For a sentence or a heading.
pub fn host(host: &Host) -> Text {
    match host {
        Host::Local => t!(online_this_computer),
        Host::Shared(_) => Text::verbatim(host.name()),
    }
}

/// What is wrong with the server, as a sentence.
pub fn outage(online: &Online) -> Option<Text> {
    online.current_outage().map(|outage| outage_at(online.host(), outage))
}

pub fn outage_at(server: &Host, outage: &Outage) -> Text {
    let (kind, host) =
        (Text::verbatim(if *server == Host::Local { "local" } else { "shared" }), host(server));
    match outage {
        Outage::Busy => t!(online_busy, kind = kind, host = host),
        Outage::Unreachable(cause) => {
            t!(online_unreachable, kind = kind, host = host, detail = quoted(cause))
        }
        Outage::TimedOut => t!(online_timed_out, kind = kind, host = host),
        Outage::CutOff => t!(online_cut_off, kind = kind, host = host),
        Outage::InvalidAnswer => t!(online_invalid_answer, kind = kind, host = host),
        Outage::ServerError(cause) => {
            t!(online_out_of_order, kind = kind, host = host, detail = quoted(cause))
        }
        Outage::ServerStatus(status) => {
            t!(online_out_of_order_status, kind = kind, host = host, status = *status)
        }
        Outage::UnexpectedRefusal(cause) => {
            t!(online_unexpected_refusal, kind = kind, host = host, detail = quoted(cause))
        }
        Outage::Moved(to) => t!(online_moved, host = host, address = quoted(to)),
        Outage::BadRedirect => t!(online_bad_redirect, host = host),
        Outage::NoLeaderboards => t!(online_no_leaderboards, host = host),
        Outage::CannotStart(cause) => t!(online_cannot_start, detail = quoted(cause)),
        Outage::DiskFull => t!(online_disk_full),
    }
}

/// Polls a request to `server` for its answer, or a sentence on why there is none.
pub fn answer<T>(request: &Task<T>, server: &Host) -> Option<Result<T, Text>> {
    Some(request.poll()?.map_err(|error| request_error(server, &error.into())))
}

/// Why a request to `server` has no answer, as a sentence.
pub fn request_error(server: &Host, error: &RequestError) -> Text {
    match error {
        RequestError::Outage(outage) => outage_at(server, outage),
        RequestError::Refused(Refusal::UnknownRecoveryCode) => {
            t!(online_unknown_recovery_code_at, host = host(server))
        }
        RequestError::Refused(cause) => refusal(cause),
    }
}

/// As a sentence.
pub fn refusal(refusal: &Refusal) -> Text {
    match refusal {
        Refusal::Server(error) => server_refusal(error),
        Refusal::LevelNeedsNewerGame => t!(online_level_needs_newer_game),
        Refusal::LevelDiffers => t!(online_level_differs),
        Refusal::LevelUnknown => t!(online_level_unknown),
        Refusal::NoServer => t!(online_no_server),
        Refusal::NoRuns => t!(online_no_runs),
        Refusal::NoGhost(id) => t!(online_no_ghost, id = quoted(id)),
        Refusal::NoLocalGhost(id) => t!(online_no_local_ghost, id = quoted(id)),
        Refusal::GhostOfOtherVersion(level) => t!(online_ghost_of_other_version, level = quoted(level)),
        Refusal::FalseGhost(cause) => {
            t!(online_false_ghost, cause = sim_error(&**cause).unwrap_or_else(|| quoted(cause)))
        }
        Refusal::RunUnreadable => t!(online_run_unreadable),
        Refusal::SlowedRun => t!(online_slowed_run),
        Refusal::UnknownRecoveryCode => t!(online_unknown_recovery_code),
        Refusal::UnknownGiftCode => t!(online_unknown_gift_code),
        Refusal::NotJoined => t!(online_not_joined),
        Refusal::Banned => t!(online_banned),
        Refusal::Cancelled => t!(online_cancelled),
    }
}

fn server_refusal(api::Error { code, message }: &api::Error) -> Text {
    let detail = quoted(message);
    match code {
        Code::BadName => t!(online_code_bad_name, detail = detail),
        Code::Unauthorized => t!(online_code_unauthorized),
        Code::Forbidden => t!(online_code_forbidden),
        Code::Banned => t!(online_banned),
        Code::NotFound => t!(online_code_not_found, detail = detail),
        Code::UnknownLevel => t!(online_code_unknown_level, detail = detail),
        Code::NameTaken => t!(online_code_name_taken),
        Code::CopiedRun => t!(online_code_copied_run, detail = detail),
        Code::RemovedRun => t!(online_code_removed_run),
        Code::CopiedLevel => t!(online_code_copied_level),
        Code::RemovedLevel => t!(online_code_removed_level),
        Code::TooLarge => t!(online_code_too_large),
        Code::WrongLevel => t!(online_level_differs),
        Code::WrongRules => t!(online_code_wrong_rules, detail = detail),
        Code::Unfinished => t!(online_code_unfinished, detail = detail),
        Code::FalseClaim => t!(online_code_false_claim, detail = detail),
        Code::Unranked => t!(online_code_unranked),
        Code::InhumanRun => t!(online_code_inhuman_run, detail = detail),
        Code::UsedGift => t!(online_code_used_gift, detail = detail),
        Code::PaymentsUnavailable => t!(online_code_payments_unavailable, detail = detail),
        // The client takes the first three for outages, and the rest mean nothing to a player.
        Code::Timeout
        | Code::RateLimited
        | Code::Unavailable
        | Code::BadRequest
        | Code::MethodNotAllowed
        | Code::BadSignature
        | Code::Other => t!(online_code_other, detail = detail),
    }
}

pub fn name_error(error: NameError) -> Text {
    match error {
        NameError::Empty => t!(online_name_empty),
        NameError::TooLong => t!(question_name_too_long, most = MAX_NAME_CHARS),
        NameError::BadCharacter(letter) => {
            t!(online_name_bad_character, character = quoted(&letter.escape_debug()))
        }
        NameError::StartsWithHash => t!(online_name_starts_with_hash),
        NameError::MisplacedAccent => t!(online_name_accents, most = MAX_MARKS_ON_A_LETTER),
    }
}

pub fn host_error(error: HostError) -> Text {
    match error {
        HostError::NotAnAddress(cause) => t!(online_address_invalid, detail = quoted(&cause)),
        HostError::OtherScheme => t!(online_address_scheme),
        HostError::HasCredentials => t!(online_address_credentials),
    }
}

/// As a sentence, if it is one of the errors of the client or the protocol.
/// Where the server is known, [`request_error`] says more.
pub fn online_error(error: &(dyn Error + 'static)) -> Option<Text> {
    let of_request = |error: &RequestError| match error {
        RequestError::Outage(_) => t!(online_no_answer, detail = quoted(error)),
        RequestError::Refused(cause) => refusal(cause),
    };
    (error.downcast_ref().map(of_request))
        .or_else(|| error.downcast_ref().map(refusal))
        .or_else(|| error.downcast_ref().copied().map(name_error))
        .or_else(|| error.downcast_ref().copied().map(host_error))
}

/// An ID, an address, or somebody else's words.
fn quoted(words: &impl ToString) -> Text {
    Text::verbatim(words.to_string())
}
