//! What follows from each answer of the server, or from its failing to give one.

use protocol::{
    Host,
    api::{self, Code, Player},
};
use sim::Ghost;

use super::{
    Delivery, Download, Errand, LocalState, Notice, Online, Outage, PageKey, Wanted,
    client::Failure,
    courier::{Answer, Report},
    sentence,
};

const FIRST_WAIT: f64 = 2.0;
const LONGEST_WAIT: f64 = 60.0;

impl Online {
    pub(super) fn take_report(&mut self, Report { errand, answer, notes }: Report, local: &mut LocalState) {
        local.problems.extend(notes);
        match answer {
            // It may have failed only for being cancelled, and the same may be wanted again by now.
            Err(_) if matches!(&errand, Errand::Download(.., stop) if stop.check().is_err()) => {}
            Err(failure) if matches!(errand, Errand::Purchases(_)) => {
                let cause = match failure {
                    Failure::Outage(cause) => format!("the server {cause}"),
                    Failure::Refused(error) => error.message,
                    Failure::Moved(host) => format!("the server has moved to {host}"),
                };
                self.take_purchases(Err(sentence(&cause)), local)
            }
            // Nothing is waiting for it, so its failure is no news.
            Err(failure) if matches!(errand, Errand::CheckIn(_)) => {
                self.visit.checked_in = local.clock;
                self.visit.greeted &= failure.is_passing();
            }
            Err(Failure::Moved(host)) => {
                self.tell_once(Notice::Moved(host.clone()));
                self.suffer(errand, Some(format!("has moved to {:.120}", host.to_string())), local);
                self.visit.notices.retain(|notice| !matches!(notice, Notice::Outage(_)));
                self.visit.moved_to = Some(host);
            }
            Ok(answer) => self.take_answer(errand, answer, local),
            Err(Failure::Refused(error)) if error.code == Code::RateLimited => {
                self.suffer(errand, None, local)
            }
            Err(Failure::Refused(error)) => self.take_refusal(errand, error, local),
            Err(Failure::Outage(cause)) => self.suffer(errand, Some(cause), local),
        }
    }

    fn take_answer(&mut self, errand: Errand, answer: Answer, local: &mut LocalState) {
        // These two may not have come from the server.
        if !matches!(errand, Errand::ReadCache | Errand::Download(..)) {
            // It may have been down to be restored.
            if self.visit.outage.take().is_some() {
                self.visit.checked_in = f64::NEG_INFINITY;
            }
            // Anything at all might fail to recognise a player.
            self.visit.reached |= !matches!(answer, Answer::Recognised(None));
        }
        match (errand, answer) {
            (_, Answer::Cached(pages)) => {
                pages.into_iter().for_each(|(key, page)| _ = self.visit.pages.entry(key).or_insert(page))
            }
            (_, Answer::Recognised(former)) => {
                self.visit.notices.extend(former.clone().map(Notice::Recognised));
                self.visit.recognised = Some(former);
            }
            (Errand::Recover(code), Answer::Player(player)) => {
                local.profile.change().name = Some(player.name.clone());
                self.change_account(|account| {
                    let old = account.token.replace(code).filter(|&old| old != code && account.id.is_some());
                    account.former_tokens.extend(old);
                });
                (self.visit.recovering, self.visit.banned) = (None, false);
                self.visit.refused.clear();
                self.purchase_sync = Default::default();
                self.visit.notices.push_back(Notice::Recovered(Ok(player.name.clone())));
                self.meet(player, local);
            }
            (Errand::Rename(_, name), Answer::Player(player)) => {
                // It may have tidied the name, and mustn't be asked again and again.
                if local.profile.name() == name && name != player.name {
                    local.profile.change().name = Some(player.name.clone());
                }
                self.meet(player, local)
            }
            (_, Answer::Player(player)) => {
                let renamed = *self.host() != Host::Local
                    && self.account().id == Some(player.id)
                    && self.account().name.as_ref() != Some(&player.name);
                if renamed && local.profile.name.as_ref() != Some(&player.name) {
                    local.profile.change().name = Some(player.name.clone());
                    self.visit.notices.push_back(Notice::Renamed(player.name.clone()));
                }
                self.meet(player, local)
            }
            (Errand::Submit(_, ghost), Answer::Receipt(receipt)) => {
                let hash = ghost.level_hash.clone().unwrap_or_default();
                self.change_account(|account| {
                    let ranked = account.ranked.entry(hash).or_insert(receipt.time_ms);
                    *ranked = receipt.time_ms.min(*ranked);
                });
                if receipt.best {
                    self.visit
                        .asked
                        .retain(|key, _| key.level.as_ref().is_some_and(|level| *level != ghost.level));
                    if *self.host() != Host::Local {
                        self.visit.podiums_due.push(ghost.level.clone());
                    }
                }
                self.deliver(&ghost, Delivery::Ranked(receipt));
            }
            (Errand::Page(key, _), Answer::Page(page)) => {
                self.visit
                    .podiums_changed
                    .extend(key.level.as_ref().and_then(|level| local.campaign.find(level)?.place));
                self.visit.pages.insert(key.clone(), page);
                self.close_page(key, None, local);
            }
            (_, Answer::Purchases(purchases)) => self.take_purchases(Ok(purchases), local),
            (Errand::Download(wanted, ..), Answer::Download(download)) => {
                if let Download::Purchase(purchase) = &download {
                    self.take_purchase(purchase, local);
                }
                self.finish_download(wanted, Ok(download))
            }
            _ => unreachable!("the courier answers each errand in kind"),
        }
    }

    fn meet(&mut self, player: Player, local: &LocalState) {
        let before = self.account().clone();
        self.change_account(|account| {
            (account.id, account.name) = (Some(player.id), Some(player.name));
            // A server that doesn't list the bests outside the campaign is taken to have kept them.
            let unlisted = |hash: &String| {
                player.other_bests.is_none() && account.posted.iter().any(|best| best.level_hash == *hash)
            };
            account.ranked.retain(|hash, _| unlisted(hash));
            let bests = player.bests.into_iter().chain(player.other_bests.into_iter().flatten()).take(1000);
            account.ranked.extend(
                bests.filter(|best| best.level_hash.len() == 64).map(|best| (best.level_hash, best.time_ms)),
            );
        });
        if !self.visit.greeted || *self.account() != before {
            self.visit.asked.clear();
        }
        (self.visit.greeted, self.visit.checked_in, self.visit.queue) = (true, local.clock, None);
    }

    fn deliver(&mut self, ghost: &Ghost, delivery: Delivery) {
        self.visit.queue = None;
        if let Some((_, latest)) = self
            .visit
            .latest
            .as_mut()
            .filter(|(latest, _)| latest.inputs == ghost.inputs && latest.level == ghost.level)
        {
            *latest = delivery;
        }
    }

    fn close_page(&mut self, key: PageKey, refusal: Option<String>, local: &LocalState) {
        self.visit.podiums_due.retain(|level| PageKey::top(level) != key);
        self.visit.asked.insert(key, (local.clock, refusal));
    }

    pub(super) fn finish_download(&mut self, id: Wanted, outcome: Result<Download, String>) {
        if let Some(fetch) = self.visit.download.as_mut().filter(|fetch| fetch.wanted == id) {
            fetch.outcome = Some(outcome);
        }
    }

    fn take_refusal(&mut self, errand: Errand, error: api::Error, local: &mut LocalState) {
        let cause = sentence(&error.message);
        match (errand, error.code) {
            (Errand::Download(Wanted::Ghost(id), ..), Code::NotFound) if *self.host() == Host::Local => {
                let advice = format!(
                    "This computer has no ghost with the ID {id}. To race a friend's, first join their server in Settings."
                );
                return self.finish_download(Wanted::Ghost(id), Err(advice));
            }
            (Errand::Download(wanted @ Wanted::LevelOf(_), ..), _) if *self.host() == Host::Local => {
                return self.finish_download(wanted, Err("No server is chosen.".into()));
            }
            (Errand::SubmitSaved(_, best), _) => {
                _ = self.visit.refused.insert(best.level_hash, (best.time_ms, cause))
            }
            (Errand::Download(id, ..), _) => return self.finish_download(id, Err(cause)),
            (Errand::Page(key, _), Code::UnknownLevel | Code::WrongLevel) => {
                self.close_page(key, Some(cause), local)
            }
            (Errand::Recover(_), code) => {
                let unknown = format!("No player on {} has that recovery code.", self.host().name());
                self.visit.recovering = None;
                self.visit.notices.push_back(Notice::Recovered(Err(if code == Code::Unauthorized {
                    unknown
                } else {
                    cause
                })));
            }
            (Errand::Greet { .. } | Errand::Rename(..) | Errand::Submit(..), Code::Banned) => {
                self.visit.banned = true;
                self.tell_once(Notice::Banned);
            }
            (Errand::Greet { name, .. }, Code::NameTaken | Code::BadName) => {
                self.change_account(|account| account.id = None);
                self.visit.name_offered = false;
                self.visit.told.push(std::mem::discriminant(&Notice::NameNeeded(None)));
                self.visit.notices.push_back(Notice::NameNeeded(Some((name, cause))));
            }
            (Errand::Rename(_, name), Code::NameTaken | Code::BadName) => {
                local.profile.change().name.clone_from(&self.account().name);
                self.visit.notices.push_back(Notice::NameNeeded(Some((name, cause))));
            }
            (Errand::Submit(_, ghost), code)
                if !matches!(code, Code::Unauthorized | Code::Forbidden | Code::NotFound) =>
            {
                let (hash, time) =
                    (ghost.level_hash.clone().unwrap_or_default(), ghost.time_ms.unwrap_or_default());
                if self.visit.refused.get(&hash).is_none_or(|(refused, _)| time <= *refused) {
                    self.visit.refused.insert(hash, (time, cause.clone()));
                }
                // A level that is unknown now may be a daily race that has yet to begin.
                if code != Code::UnknownLevel {
                    self.change_account(|account| {
                        account.posted.retain(|best| best.level != ghost.level || best.time_ms < time)
                    });
                }
                self.deliver(&ghost, Delivery::Refused(cause));
            }
            // The server may have lost its database, in which case the next greeting joins again.
            (errand, code) => {
                self.visit.greeted &= code != Code::Unauthorized;
                let cause = if code == Code::NotFound {
                    "has no leaderboards; check the address".into()
                } else {
                    format!("refused the game's request ({})", error.message)
                };
                let is_news = code != Code::Unauthorized || self.visit.outage.is_some();
                return self.suffer(errand, is_news.then_some(cause), local);
            }
        }
        self.visit.outage = None;
    }

    /// Waits longer after each failure in a row. Without a cause the server is only busy, which is no news.
    fn suffer(&mut self, errand: Errand, cause: Option<String>, local: &LocalState) {
        let wait =
            self.visit.outage.as_ref().map_or(FIRST_WAIT, |outage| (outage.wait * 2.0).min(LONGEST_WAIT));
        let is_news = cause.is_some();
        self.visit.moved_to = None;
        self.visit.outage = Some(Outage { cause, wait, until: local.clock + wait });
        let outage = self.outage().unwrap_or_default();
        // What the player wants may be waiting for a greeting, which mustn't be tried again and again.
        if let Some(fetch) = self.visit.download.as_mut().filter(|fetch| fetch.wanted.needs_a_player()) {
            fetch.outcome.get_or_insert(Err(outage.clone()));
        }
        match errand {
            Errand::Download(id, ..) => self.finish_download(id, Err(outage)),
            Errand::Recover(_) => {
                self.visit.recovering = None;
                self.visit.notices.push_back(Notice::Recovered(Err(outage)));
            }
            _ if is_news => self.tell_once(Notice::Outage(outage)),
            _ => {}
        }
    }
}
