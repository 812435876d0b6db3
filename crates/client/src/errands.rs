//! Chooses what to ask of the server next.

use progress::{
    profile::{Access, Saving},
    workers::Stop,
};
use protocol::{Host, Token};
use race::campaign::Place;
use sim::Ghost;

use super::{Blocker, Delivery, Errand, LocalState, Notice, Online, PageKey, Wanted};

/// Seconds for which a page that is being watched counts as fresh.
const FRESH: f64 = 30.0;
/// A server that is restored from a backup has lost the latest runs. So it is asked what it has
/// this many seconds apart, and sooner when a page is about to be fetched.
const CHECK_IN: f64 = 30.0;
const CHECK_IN_BEFORE_A_PAGE: f64 = 3.0;
/// No more of the player's accounts than this are tried at a new address.
const MOST_RECOGNISED: usize = 16;

impl Online {
    /// What the player is waiting to see comes first.
    pub(super) fn next_errand(&mut self, local: &LocalState) -> Option<Errand> {
        if self.visit.queue.is_none() {
            self.visit.queue =
                Some(local.campaign.places().filter(|&place| self.is_unsent(place, local)).collect());
        }
        if !self.visit.cache_read && (*self.host() != Host::Local || !self.visit.watched.is_empty()) {
            self.visit.cache_read = true;
            return Some(Errand::ReadCache);
        }
        let fetch = self.visit.download.as_ref().filter(|fetch| fetch.outcome.is_none());
        match fetch.map(|fetch| (fetch.wanted.clone(), fetch.stop.clone())) {
            Some((wanted, stop)) if wanted.needs_a_player() => {
                return self.as_the_player(wanted, stop, local);
            }
            // The cache may have it even while the server is down.
            Some((wanted, stop)) => return Some(Errand::Download(wanted, None, stop)),
            None => {}
        }
        if self.visit.outage.as_ref().is_some_and(|outage| local.clock < outage.until) {
            return None;
        }
        if let Some(code) = self.visit.recovering.filter(|_| self.may_send_token()) {
            return Some(Errand::Recover(code));
        }
        if let Some(errand) = self.recognising() {
            return Some(errand);
        }
        let writer = self.token_for_writing(local);
        if let Some(errand) = writer.and_then(|token| self.next_write(token, local)) {
            return Some(errand);
        }
        let stale =
            |key: &&PageKey| self.visit.asked.get(key).is_none_or(|(asked, _)| local.clock > asked + FRESH);
        let page = |key| Errand::Page(key, self.account().id);
        let watched = self.visit.watched.iter().find(stale).cloned().map(page);
        let checks_in = *self.host() != Host::Local
            && self.visit.greeted
            && local.clock
                >= self.visit.checked_in + if watched.is_some() { CHECK_IN_BEFORE_A_PAGE } else { CHECK_IN };
        writer
            .filter(|_| checks_in)
            .map(Errand::CheckIn)
            .or(watched)
            .or_else(|| {
                Some(Errand::Submit(writer?, self.best_run(*self.visit.queue.as_ref()?.first()?, local)?))
            })
            .or_else(|| Some(Errand::SubmitSaved(writer?, self.posts_waiting().next()?.clone())))
            .or_else(|| self.purchase_errand(local))
            .or_else(|| self.visit.podiums_due.last().map(|level| page(PageKey::top(level))))
            // Nothing is asked of the player until the address is known to be a server's.
            .or_else(|| (writer.is_none() && !self.visit.reached).then(|| page(PageKey::OVERALL)))
    }

    /// Before joining, the game finds out whether it has joined this server already, at another address.
    fn recognising(&mut self) -> Option<Errand> {
        if self.visit.recognised.is_some() {
            return None;
        }
        let is_new = *self.host() != Host::Local && self.account().id.is_none();
        let others = self.accounts.servers.iter().filter(|(host, _)| is_new && **host != Host::Local);
        let others = others.filter_map(|(host, account)| Some((host.clone(), account.id?, account.token?)));
        let mut others: Vec<_> = others.collect();
        others.sort_by_key(|(host, ..)| *host != self.visit.host_before);
        others.truncate(MOST_RECOGNISED);
        if others.is_empty() {
            self.visit.recognised = Some(None);
        }
        (!others.is_empty()).then_some(Errand::Recognise(others))
    }

    fn as_the_player(&mut self, wanted: Wanted, stop: Stop, local: &LocalState) -> Option<Errand> {
        let Some(token) = self.token_for_writing(local) else {
            // A new token may be on its way to the disk.
            let blocker = self.blocker()?;
            self.finish_download(
                wanted,
                Err(if blocker == Blocker::Banned {
                    "The operator has banned this player."
                } else {
                    "Join the server first, in Settings under Leaderboard server."
                }
                .into()),
            );
            return None;
        };
        Some(if self.visit.greeted {
            self.next_write(token, local).unwrap_or(Errand::Download(wanted, Some(token), stop))
        } else {
            self.greeting(token, local)
        })
    }

    fn greeting(&self, token: Token, local: &LocalState) -> Errand {
        // The local player joins under a name that is always free, and is then renamed.
        let name = if *self.host() == Host::Local { "Pilot" } else { local.profile.name() };
        Errand::Greet { token, name: name.into() }
    }

    fn is_unsent(&self, place: Place, local: &LocalState) -> bool {
        let course = &local.campaign.stage(place).course;
        local.bests.time(course).is_some_and(|best| self.is_news(&course.hash.to_string(), best))
    }

    fn best_run(&self, place: Place, local: &LocalState) -> Option<Ghost> {
        let stage = local.campaign.stage(place);
        Some(local.bests.get(&stage.course)?.ghost(stage))
    }

    pub fn blocker(&self) -> Option<Blocker> {
        let (shared, account) = (*self.host() != Host::Local, self.account());
        // Joining waits for the player, who may have a recovery code instead.
        let nameless = shared && account.id.is_none() && !self.visit.name_offered;
        [
            (self.visit.banned, Blocker::Banned),
            (!self.may_send_token(), Blocker::PlainHttp),
            (
                self.visit.token_is_unsaved
                    || (shared && account.token.is_none() && self.accounts.access == Access::ReadOnly),
                Blocker::NotSaving,
            ),
            (nameless, Blocker::NoName),
            (self.visit.outage.is_some(), Blocker::Outage),
        ]
        .into_iter()
        .find_map(|(holds, blocker)| holds.then_some(blocker))
    }

    fn has_runs_to_send(&self) -> bool {
        self.runs_waiting() > 0 || matches!(self.visit.latest, Some((_, Delivery::Waiting)))
    }

    /// The token, unless something stands in the way of using it. The player is asked for what
    /// only they can give.
    fn token_for_writing(&mut self, local: &LocalState) -> Option<Token> {
        let is_joining = |online: &Self| *online.host() != Host::Local && online.account().id.is_none();
        self.visit.token_is_unsaved =
            is_joining(self) && self.accounts.saving(local.writer) == Saving::Failing;
        match self.blocker() {
            // The player has been offered their own name back, which comes before any other question.
            _ if self.former_address().is_some() && !self.visit.name_offered => {}
            Some(Blocker::PlainHttp) if self.visit.reached => self.tell_once(Notice::PlainHttp),
            Some(Blocker::NoName) if self.visit.reached => self.tell_once(Notice::NameNeeded(None)),
            Some(Blocker::PlainHttp | Blocker::NoName | Blocker::Banned | Blocker::NotSaving) => {}
            // The local server answers nobody else, so its player needs no secret and can't be lost.
            _ if *self.host() == Host::Local => return Some(Token::default()),
            None | Some(Blocker::Outage) => {
                if self.account().token.is_none() {
                    self.change_account(|account| account.token = Some(Token::random()));
                    self.accounts.save(local.writer);
                }
                // Joining with a token that a kill could still lose would lose the name with it.
                return self
                    .account()
                    .token
                    .filter(|_| !is_joining(self) || self.accounts.saving(local.writer) == Saving::Done);
            }
        }
        None
    }

    /// Greeting, renaming and the run just finished.
    fn next_write(&self, token: Token, local: &LocalState) -> Option<Errand> {
        let (account, name) = (self.account(), local.profile.name());
        if !self.visit.greeted {
            // The local server isn't started until there is something for it to do.
            let needed =
                *self.host() != Host::Local || self.has_runs_to_send() || !self.visit.watched.is_empty();
            return needed.then(|| self.greeting(token, local));
        }
        if local.profile.name.is_some() && account.name.as_deref() != Some(name) {
            return Some(Errand::Rename(token, name.into()));
        }
        let (ghost, _) =
            self.visit.latest.as_ref().filter(|(_, delivery)| matches!(delivery, Delivery::Waiting))?;
        Some(Errand::Submit(token, ghost.clone()))
    }
}
