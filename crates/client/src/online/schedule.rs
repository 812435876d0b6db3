//! Chooses what to ask of the server next.

use std::sync::Arc;

use protocol::Token;

use super::{LocalState, Online, http_workers::Lane};
use crate::{connection::Connection, error::RequestError};

type Handler = Box<dyn FnOnce(&mut Online, &mut LocalState)>;

/// A request's task, whatever its answer's type, with what to do about that answer.
pub(super) struct InFlight(Box<dyn FnMut() -> Option<Handler>>);

impl InFlight {
    pub fn poll(&mut self) -> Option<Handler> {
        (self.0)()
    }
}

impl Online {
    /// Sends a request in the player's lane, which must be free. A later update calls `handle`.
    pub(super) fn send_in_order<T: Send + 'static>(
        &mut self,
        local: &LocalState,
        request: impl FnOnce(&Arc<Connection>) -> Result<T, RequestError> + Send + 'static,
        handle: impl FnOnce(&mut Self, Result<T, RequestError>, &mut LocalState) + 'static,
    ) {
        debug_assert!(self.is_player_lane_free());
        let task = self.workers(local).start(Lane::Player, |connection, _| request(connection));
        let mut handle = Some(handle);
        self.server.player_request = Some(InFlight(Box::new(move || {
            let (answer, handle) = (task.poll()?.map_err(RequestError::from), handle.take()?);
            Some(Box::new(move |online, local| handle(online, answer, local)))
        })));
    }

    pub(super) fn is_player_lane_free(&self) -> bool {
        self.server.player_request.is_none()
    }

    /// A server that has failed is sent one request at a time, once the wait is over.
    pub(super) fn may_send(&self, clock: f64) -> bool {
        self.server.back_off.as_ref().is_none_or(|back_off| {
            back_off.is_over(clock) && self.is_player_lane_free() && !self.server.pages.is_loading()
        })
    }

    fn may_send_in_order(&self, clock: f64) -> bool {
        self.is_player_lane_free() && !self.server.screen_requests.has_a_write() && self.may_send(clock)
    }

    /// What the player is waiting to see comes first.
    pub(super) fn send_requests(&mut self, local: &LocalState) {
        self.find_unsent_bests(local);
        self.read_cached_pages(local);
        // What a screen asks for ignores an outage: the cache may have it, and the player is waiting.
        self.start_downloads(local);
        if self.is_player_lane_free() {
            self.send_screen_write(local);
        }

        let mut token = None;
        if self.may_send_in_order(local.clock) && !self.send_recovery(local) && !self.send_recognition(local)
        {
            token = self.usable_token(local);
        }
        if let Some(token) = token
            && !self.send_urgent(token, local)
        {
            self.send_check_in(token, local);
        }
        self.request_watched_pages(local);
        if let Some(token) = token.filter(|_| self.may_send_in_order(local.clock)) {
            self.send_saved_best(token, local);
        }
        if self.may_send_in_order(local.clock) {
            self.send_purchase_poll(local);
        }
        self.request_background_page(local);
    }

    /// Signing in, renaming and the run just finished, in that order. Says whether one was sent.
    pub(super) fn send_urgent(&mut self, token: Token, local: &LocalState) -> bool {
        if self.server.identity.is_signed_in {
            return self.send_rename(token, local) || self.send_latest_run(token, local);
        }
        // The local server isn't started until there is something for it to do.
        let is_needed = !self.is_local()
            || self.has_runs_to_send()
            || self.server.pages.is_any_watched()
            || self.server.screen_requests.has_a_write();
        if is_needed {
            self.send_sign_in(token, local);
        }
        is_needed
    }
}
