//! What follows from each answer of the server, or from its failing to give one.

use server::api::{self, Code, Player};
use sim::Ghost;

use super::{
    Delivery, Desk, Download, Errand, Host, Notice, Online, Outage, PageKey, Wanted,
    client::Failure,
    courier::{Answer, Report},
    sentence,
};

const FIRST_WAIT: f64 = 2.0;
const LONGEST_WAIT: f64 = 60.0;

impl Online {
    pub(super) fn take_report(&mut self, Report { errand, answer, notes }: Report, desk: &mut Desk) {
        desk.troubles.extend(notes);
        match answer {
            Err(failure) if matches!(errand, Errand::Purchases(_)) => {
                let cause = match failure {
                    Failure::Outage(cause) => format!("the server {cause}"),
                    Failure::Refused(error) => error.message,
                };
                self.take_purchases(Err(sentence(&cause)), desk)
            }
            Ok(answer) => self.take_answer(errand, answer, desk),
            Err(Failure::Refused(error)) if error.code == Code::RateLimited => {
                self.suffer(errand, None, desk)
            }
            Err(Failure::Refused(error)) => self.take_refusal(errand, error, desk),
            Err(Failure::Outage(cause)) => self.suffer(errand, Some(cause), desk),
        }
    }

    fn take_answer(&mut self, errand: Errand, answer: Answer, desk: &mut Desk) {
        // These two may not have come from the server.
        if !matches!(errand, Errand::ReadCache | Errand::Download(_, _)) {
            (self.visit.outage, self.visit.reached) = (None, true);
        }
        match (errand, answer) {
            (_, Answer::Cached(pages)) => {
                pages.into_iter().for_each(|(key, page)| _ = self.visit.pages.entry(key).or_insert(page))
            }
            (Errand::Recover(code), Answer::Player(player)) => {
                desk.profile.change().name = Some(player.name.clone());
                self.change_account(|account| {
                    let old = account.token.replace(code).filter(|&old| old != code && account.id.is_some());
                    account.former_tokens.extend(old);
                });
                (self.visit.recovering, self.visit.banned) = (None, false);
                self.visit.refused.clear();
                self.till = Default::default();
                self.visit.notices.push_back(Notice::Recovered(Ok(player.name.clone())));
                self.meet(player);
            }
            (Errand::Rename(_, name), Answer::Player(player)) => {
                // It may have tidied the name, and mustn't be asked again and again.
                if desk.profile.name() == name && name != player.name {
                    desk.profile.change().name = Some(player.name.clone());
                }
                self.meet(player)
            }
            (_, Answer::Player(player)) => {
                let renamed = *self.host() != Host::Local
                    && self.account().id == Some(player.id)
                    && self.account().name.as_ref() != Some(&player.name);
                if renamed && desk.profile.name.as_ref() != Some(&player.name) {
                    desk.profile.change().name = Some(player.name.clone());
                    self.visit.notices.push_back(Notice::Renamed(player.name.clone()));
                }
                self.meet(player)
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
                    .extend(key.level.as_ref().and_then(|level| desk.campaign.find(level)?.place));
                self.visit.pages.insert(key.clone(), page);
                self.close_page(key, None, desk);
            }
            (_, Answer::Purchases(purchases)) => self.take_purchases(Ok(purchases), desk),
            (Errand::Download(wanted, _), Answer::Download(download)) => {
                if let Download::Purchase(purchase) = &download {
                    self.take_purchase(purchase, desk);
                }
                self.finish_download(wanted, Ok(download))
            }
            _ => unreachable!("the courier answers each errand in kind"),
        }
    }

    fn meet(&mut self, player: Player) {
        self.change_account(|account| {
            (account.id, account.name) = (Some(player.id), Some(player.name));
            account.ranked = player
                .bests
                .into_iter()
                .take(1000)
                .filter(|best| best.level_hash.len() == 64)
                .map(|best| (best.level_hash, best.time_ms))
                .collect();
        });
        (self.visit.greeted, self.visit.queue) = (true, None);
        self.visit.asked.clear();
    }

    fn deliver(&mut self, ghost: &Ghost, delivery: Delivery) {
        self.visit.queue = None;
        self.change_account(|account| {
            account.outbox.retain(|_, waiting| waiting.level != ghost.level || waiting.inputs != ghost.inputs)
        });
        if let Some((_, latest)) = self
            .visit
            .latest
            .as_mut()
            .filter(|(latest, _)| latest.inputs == ghost.inputs && latest.level == ghost.level)
        {
            *latest = delivery;
        }
    }

    fn close_page(&mut self, key: PageKey, refusal: Option<String>, desk: &Desk) {
        self.visit.podiums_due.retain(|level| PageKey::top(level) != key);
        self.visit.asked.insert(key, (desk.clock, refusal));
    }

    pub(super) fn finish_download(&mut self, id: Wanted, outcome: Result<Download, String>) {
        if let Some((_, download)) = self.visit.download.as_mut().filter(|(wanted, _)| *wanted == id) {
            *download = Some(outcome);
        }
    }

    fn take_refusal(&mut self, errand: Errand, error: api::Error, desk: &mut Desk) {
        let cause = sentence(&error.message);
        match (errand, error.code) {
            (Errand::Download(Wanted::Ghost(id), _), Code::NotFound) if *self.host() == Host::Local => {
                let advice = format!(
                    "This computer has no ghost with the ID {id}. To race a friend's, first join their server in Settings."
                );
                return self.finish_download(Wanted::Ghost(id), Err(advice));
            }
            (Errand::Download(id, _), _) => return self.finish_download(id, Err(cause)),
            (Errand::Page(key, _), Code::UnknownLevel | Code::WrongLevel) => {
                self.close_page(key, Some(cause), desk)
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
                desk.profile.change().name.clone_from(&self.account().name);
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
                return self.suffer(errand, is_news.then_some(cause), desk);
            }
        }
        self.visit.outage = None;
    }

    /// Waits longer after each failure in a row. Without a cause the server is only busy, which is no news.
    fn suffer(&mut self, errand: Errand, cause: Option<String>, desk: &Desk) {
        let wait =
            self.visit.outage.as_ref().map_or(FIRST_WAIT, |outage| (outage.wait * 2.0).min(LONGEST_WAIT));
        let is_news = cause.is_some();
        self.visit.outage = Some(Outage { cause, wait, until: desk.clock + wait });
        let outage = self.outage().unwrap_or_default();
        // What the player wants may be waiting for a greeting, which mustn't be tried again and again.
        if let Some((wanted, outcome @ None)) = &mut self.visit.download
            && wanted.needs_a_player()
        {
            *outcome = Some(Err(outage.clone()));
        }
        match errand {
            Errand::Download(id, _) => self.finish_download(id, Err(outage)),
            Errand::Recover(_) => {
                self.visit.recovering = None;
                self.visit.notices.push_back(Notice::Recovered(Err(outage)));
            }
            _ if is_news => self.tell_once(Notice::Outage(outage)),
            _ => {}
        }
    }
}
