//! Chooses what to ask of the server next.

use server::Token;
use sim::Ghost;

use super::{Delivery, Desk, Errand, Hindrance, Host, Notice, Online, PageKey, Wanted};
use crate::{campaign::Place, profile::Access};

/// Seconds for which a page that is being watched counts as fresh.
const FRESH: f64 = 30.0;

impl Online {
    /// What the player is waiting to see comes first.
    pub(super) fn next_errand(&mut self, desk: &Desk) -> Option<Errand> {
        if self.visit.queue.is_none() {
            self.visit.queue =
                Some(desk.campaign.places().filter(|&place| self.is_unsent(place, desk)).collect());
        }
        if !self.visit.cache_read && (*self.host() != Host::Local || !self.visit.watched.is_empty()) {
            self.visit.cache_read = true;
            return Some(Errand::ReadCache);
        }
        let wanted = self
            .visit
            .download
            .as_ref()
            .filter(|(_, outcome)| outcome.is_none())
            .map(|(wanted, _)| wanted.clone());
        match wanted {
            Some(wanted) if wanted.needs_a_player() => return self.as_the_player(wanted, desk),
            // The cache may have it even while the server is down.
            Some(wanted) => return Some(Errand::Download(wanted, None)),
            None => {}
        }
        if self.visit.outage.as_ref().is_some_and(|outage| desk.clock < outage.until) {
            return None;
        }
        if let Some(code) = self.visit.recovering.filter(|_| self.may_send_token()) {
            return Some(Errand::Recover(code));
        }
        let writer = self.token_for_writing(desk);
        if let Some(errand) = writer.and_then(|token| self.next_write(token, desk)) {
            return Some(errand);
        }
        let stale =
            |key: &&PageKey| self.visit.asked.get(key).is_none_or(|(asked, _)| desk.clock > asked + FRESH);
        let page = |key| Errand::Page(key, self.account().id);
        let watched = self.visit.watched.iter().find(stale).cloned().map(page);
        watched
            .or_else(|| {
                Some(Errand::Submit(writer?, self.best_run(*self.visit.queue.as_ref()?.first()?, desk)?))
            })
            .or_else(|| Some(Errand::Submit(writer?, self.account().outbox.values().next()?.clone())))
            .or_else(|| self.till_errand(desk))
            .or_else(|| self.visit.podiums_due.last().map(|level| page(PageKey::top(level))))
            // Nothing is asked of the player until the address is known to be a server's.
            .or_else(|| (writer.is_none() && !self.visit.reached).then(|| page(PageKey::OVERALL)))
    }

    fn as_the_player(&mut self, wanted: Wanted, desk: &Desk) -> Option<Errand> {
        let Some(token) = self.token_for_writing(desk) else {
            self.finish_download(
                wanted,
                Err(if self.visit.banned {
                    "The operator has banned this player."
                } else {
                    "Join the server first, in Settings under Leaderboard server."
                }
                .into()),
            );
            return None;
        };
        Some(if self.visit.greeted {
            self.next_write(token, desk).unwrap_or(Errand::Download(wanted, Some(token)))
        } else {
            self.greeting(token, desk)
        })
    }

    fn greeting(&self, token: Token, desk: &Desk) -> Errand {
        // The local player joins under a name that is always free, and is then renamed.
        let name = if *self.host() == Host::Local { "Pilot" } else { desk.profile.name() };
        Errand::Greet { token, name: name.into(), saved: desk.writer.ask(|| ()) }
    }

    fn is_unsent(&self, place: Place, desk: &Desk) -> bool {
        let course = &desk.campaign.stage(place).course;
        desk.bests.time(course).is_some_and(|best| self.is_news(&course.hash.to_string(), best))
    }

    fn best_run(&self, place: Place, desk: &Desk) -> Option<Ghost> {
        let stage = desk.campaign.stage(place);
        Some(desk.bests.get(&stage.course)?.ghost(stage))
    }

    pub fn hindrance(&self) -> Option<Hindrance> {
        let (shared, account) = (*self.host() != Host::Local, self.account());
        // Joining waits for the player, who may have a recovery code instead.
        let nameless = shared && account.id.is_none() && !self.visit.name_offered;
        [
            (self.visit.banned, Hindrance::Banned),
            (!self.may_send_token(), Hindrance::PlainHttp),
            (
                shared && account.token.is_none() && self.accounts.access == Access::ReadOnly,
                Hindrance::NotSaving,
            ),
            (nameless, Hindrance::NoName),
            (self.visit.outage.is_some(), Hindrance::Outage),
        ]
        .into_iter()
        .find_map(|(holds, hindrance)| holds.then_some(hindrance))
    }

    fn has_runs_to_send(&self) -> bool {
        self.runs_waiting() > 0 || matches!(self.visit.latest, Some((_, Delivery::Waiting)))
    }

    /// The token, unless something stands in the way of using it. The player is asked for what
    /// only they can give.
    fn token_for_writing(&mut self, desk: &Desk) -> Option<Token> {
        match self.hindrance() {
            Some(Hindrance::PlainHttp) if self.visit.reached => self.tell_once(Notice::PlainHttp),
            Some(Hindrance::NoName) if self.visit.reached => self.tell_once(Notice::NameNeeded(None)),
            Some(Hindrance::PlainHttp | Hindrance::NoName | Hindrance::Banned | Hindrance::NotSaving) => {}
            // The local server answers nobody else, so its player needs no secret and can't be lost.
            _ if *self.host() == Host::Local => return Some(Token::default()),
            None | Some(Hindrance::Outage) => {
                if self.account().token.is_none() {
                    self.change_account(|account| account.token = Some(Token::random()));
                    self.accounts.save(desk.writer);
                }
                return self.account().token;
            }
        }
        None
    }

    /// Greeting, renaming and the run just finished.
    fn next_write(&self, token: Token, desk: &Desk) -> Option<Errand> {
        let (account, name) = (self.account(), desk.profile.name());
        if !self.visit.greeted {
            // The local server isn't started until there is something for it to do.
            let needed =
                *self.host() != Host::Local || self.has_runs_to_send() || !self.visit.watched.is_empty();
            return needed.then(|| self.greeting(token, desk));
        }
        if desk.profile.name.is_some() && account.name.as_deref() != Some(name) {
            return Some(Errand::Rename(token, name.into()));
        }
        let (ghost, _) =
            self.visit.latest.as_ref().filter(|(_, delivery)| matches!(delivery, Delivery::Waiting))?;
        Some(Errand::Submit(token, ghost.clone()))
    }
}
