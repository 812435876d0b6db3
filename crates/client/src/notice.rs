//! Things to tell or ask the player, once, when they aren't racing.

use std::{
    collections::VecDeque,
    mem::{Discriminant, discriminant},
};

use protocol::{
    Host,
    api::{Purchase, Status},
};

use crate::error::{Outage, Refusal, RequestError};

#[derive(Clone, Debug, PartialEq)]
pub enum Notice {
    Outage(Outage),
    /// The server redirects to this address.
    Moved(Host),
    /// The server knows the player who joined it at this other address.
    Recognised(Host),
    PlainHttp,
    /// With the last name that was tried and what was wrong with it, if one was.
    NameNeeded(Option<(String, Refusal)>),
    /// The operator, or the player on another computer, has changed the name to this.
    Renamed(String),
    Banned,
    /// With the player's name.
    Recovered(Result<String, RequestError>),
    /// How many came or went, and why.
    Coins(i64, CoinCause),
    PaymentFailed,
    /// The local leaderboard was damaged. Its file was kept under this name.
    LocalRebuilt(String),
}

impl Notice {
    /// Whether it must wait until a key that was meant for the screen below can't answer it.
    fn needs_attention(&self) -> bool {
        matches!(
            self,
            Self::NameNeeded(_)
                | Self::Coins(..)
                | Self::PaymentFailed
                | Self::Moved(_)
                | Self::Recognised(_)
        )
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CoinCause {
    Gift,
    GiftWithdrawn,
    Paid,
    /// A dispute or a refund has been undone.
    Restored,
    Disputed,
    Refunded,
    Several,
}

impl CoinCause {
    pub(crate) fn of(purchase: &Purchase) -> Self {
        match (purchase.price.is_some(), purchase.status) {
            (false, Status::Paid) => Self::Gift,
            (false, _) => Self::GiftWithdrawn,
            (true, Status::Paid) if purchase.entries > 1 => Self::Restored,
            (true, Status::Paid) => Self::Paid,
            (true, Status::Disputed) => Self::Disputed,
            (true, _) => Self::Refunded,
        }
    }
}

#[derive(Default)]
pub(crate) struct NoticeQueue {
    waiting: VecDeque<Notice>,
    /// The kinds that [`Self::push_once`] ignores from now on.
    given: Vec<Discriminant<Notice>>,
}

impl NoticeQueue {
    pub fn push(&mut self, notice: Notice) {
        self.waiting.push_back(notice);
    }

    pub fn push_once(&mut self, notice: Notice) {
        if !self.given.contains(&discriminant(&notice)) {
            self.mark_given(&notice);
            self.push(notice);
        }
    }

    pub fn mark_given(&mut self, kind: &Notice) {
        if !self.given.contains(&discriminant(kind)) {
            self.given.push(discriminant(kind));
        }
    }

    pub fn withdraw(&mut self, is_stale: impl Fn(&Notice) -> bool) {
        self.waiting.retain(|notice| !is_stale(notice));
    }

    pub fn pop(&mut self, may_ask: bool) -> Option<Notice> {
        let index = self.waiting.iter().position(|notice| may_ask || !notice.needs_attention())?;
        self.waiting.remove(index)
    }
}
