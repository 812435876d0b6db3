//! What follows when the server gives no proper answer, and when it answers again.

use protocol::{Host, api::Code};

use super::Online;
use crate::{
    error::{Outage, RequestError},
    notice::Notice,
};

/// In seconds.
const FIRST_WAIT: f64 = 2.0;
const LONGEST_WAIT: f64 = 60.0;

pub(super) struct BackOff {
    outage: Outage,
    wait: f64,
    /// By the game's clock.
    until: f64,
}

impl BackOff {
    pub fn is_over(&self, clock: f64) -> bool {
        clock >= self.until
    }
}

impl Online {
    /// What is wrong with the server, if the last request failed.
    pub fn current_outage(&self) -> Option<&Outage> {
        self.server.back_off.as_ref().map(|back_off| &back_off.outage)
    }

    /// The address that the server redirects to.
    pub fn moved_to(&self) -> Option<&Host> {
        if let Outage::Moved(host) = self.current_outage()? { Some(host) } else { None }
    }

    /// Whether a shared server is chosen, and isn't known to be down.
    pub fn is_worth_asking(&self) -> bool {
        !self.is_local() && self.server.back_off.is_none()
    }

    /// The player has asked for something, so a server that was down is tried again at once.
    pub fn retry_now(&mut self) {
        if let Some(back_off) = &mut self.server.back_off {
            back_off.until = 0.0;
        }
    }

    /// The server has given a proper answer.
    pub(super) fn note_answer(&mut self) {
        self.end_outage();
        self.server.is_reached = true;
    }

    pub(super) fn end_outage(&mut self) {
        // It may have been down to be restored.
        if self.server.back_off.take().is_some() {
            self.server.identity.check_in_soon();
        }
    }

    /// Waits longer after each failure in a row. Requests that were under way together count as one.
    pub(super) fn back_off(&mut self, outage: Outage, clock: f64) {
        if let Outage::Moved(host) = &outage {
            self.server.notices.withdraw(|notice| matches!(notice, Notice::Outage(_)));
            self.server.notices.push_once(Notice::Moved(Host::clone(host)));
        }
        let wait = match &self.server.back_off {
            None => FIRST_WAIT,
            Some(last) if last.is_over(clock) => (last.wait * 2.0).min(LONGEST_WAIT),
            Some(last) => last.wait,
        };
        self.server.back_off = Some(BackOff { outage, wait, until: clock + wait });
    }

    /// One of the game's own requests has failed in a way that its sender can do nothing about.
    pub(super) fn fail(&mut self, error: RequestError, clock: f64) -> Outage {
        let outage = match error {
            RequestError::Outage(outage) => outage,
            RequestError::Refused(refusal) => match refusal.code() {
                Some(Code::NotFound) => Outage::NoLeaderboards,
                // The server may have lost its database, in which case signing in joins again.
                Some(Code::Unauthorized) => {
                    self.server.identity.is_signed_in = false;
                    if self.server.back_off.is_none() {
                        Outage::Busy
                    } else {
                        Outage::UnexpectedRefusal(refusal)
                    }
                }
                _ => Outage::UnexpectedRefusal(refusal),
            },
        };
        match &outage {
            Outage::Busy => {}
            Outage::Moved(_) => self.server.notices.mark_given(&Notice::Outage(outage.clone())),
            _ => self.server.notices.push_once(Notice::Outage(outage.clone())),
        }
        self.back_off(outage.clone(), clock);
        outage
    }

    /// As [`Self::fail`], in the player's lane. A screen's write behind it fails too, or the request that it
    /// waits for would be tried again and again.
    pub(super) fn fail_in_order(&mut self, error: RequestError, clock: f64) {
        let outage = self.fail(error, clock);
        self.server.screen_requests.fail_writes(&outage.into());
    }
}
