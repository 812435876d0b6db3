//! Who the player is on the server: joining, renaming, recovering, and keeping the token safe.

use progress::{
    profile::Profile,
    save::{Access, SaveFile, Saving},
};
use protocol::{
    Host, Token,
    api::{Code, Player},
};

use super::{LocalState, Online, PurchaseSync};
use crate::{
    error::{Refusal, RequestError},
    notice::Notice,
    requests::players,
};

/// A server that is restored from a backup has lost the latest runs. So it is asked what it has
/// this many seconds apart, and sooner when a page is fetched.
const CHECK_IN: f64 = 30.0;
const CHECK_IN_WITH_A_PAGE: f64 = 3.0;
/// No more of the player's accounts than this are tried at a new address.
const MOST_RECOGNISED: usize = 16;
/// The local player joins under a name that is always free, and is then renamed.
const LOCAL_NAME: &str = "Pilot";

/// Why no run can be sent just now.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Blocker {
    PlainHttp,
    NoName,
    Banned,
    /// A new token could not be kept.
    NotSaving,
    Outage,
}

#[derive(Default)]
pub(super) struct Identity {
    pub is_signed_in: bool,
    pub is_banned: bool,
    /// When the server was last asked which bests it has.
    checked_in: f64,
    /// `None` until the server has been asked whether it knows the player from another address.
    recognised: Option<Option<Host>>,
    /// Whether the token has yet to reach the disk because a write has failed.
    token_is_unsaved: bool,
    /// Whether the player has chosen a name to join with, which the server has yet to refuse.
    name_offered: bool,
    recovery_code: Option<Token>,
}

impl Identity {
    pub fn check_in_soon(&mut self) {
        self.checked_in = f64::NEG_INFINITY;
    }

    pub fn note_page_request(&mut self, clock: f64) {
        if clock >= self.checked_in + CHECK_IN_WITH_A_PAGE {
            self.check_in_soon();
        }
    }
}

impl Online {
    pub fn allow_plain_http(&mut self, allowed: bool) {
        self.change_account(|account| account.plain_http = allowed);
    }

    pub fn may_send_token(&self) -> bool {
        !self.host().is_exposed() || self.account().plain_http
    }

    /// Joins under the profile's name, if the player hasn't yet.
    pub fn offer_name(&mut self) {
        self.server.identity.name_offered = true;
        self.retry_now();
    }

    /// A screen is asking for the name itself.
    pub fn forget_asking_for_a_name(&mut self) {
        self.server.notices.mark_given(&Notice::NameNeeded(None));
        self.server.notices.withdraw(|notice| *notice == Notice::NameNeeded(None));
    }

    /// The other address at which the game joined what seems to be this server, while it hasn't joined here.
    pub fn former_address(&self) -> Option<&Host> {
        self.server.identity.recognised.as_ref()?.as_ref().filter(|_| self.account().id.is_none())
    }

    pub fn name_at(&self, host: &Host) -> &str {
        self.accounts.servers.get(host).and_then(|account| account.name.as_deref()).unwrap_or_default()
    }

    /// Agreeing to an unencrypted connection was for the former address alone.
    pub fn carry_over_from(&mut self, former: &Host, profile: &mut SaveFile<Profile>) {
        let Some(mut account) = self.accounts.servers.get(former).cloned() else { return };
        profile.change().name.clone_from(&account.name);
        account.plain_http = self.account().plain_http;
        // Runs may have been waiting at any of its addresses, this one too.
        let token = account.token;
        let others =
            self.accounts.servers.iter().filter(|(host, other)| other.token == token || *host == self.host());
        for best in others.flat_map(|(_, other)| &other.posted) {
            if account
                .posted
                .iter()
                .all(|known| known.level_hash != best.level_hash || best.time_ms < known.time_ms)
            {
                account.post(best.clone());
            }
        }
        self.change_account(|here| *here = account);
        self.server.notices.withdraw(|notice| matches!(notice, Notice::NameNeeded(_)));
        // An answer about the player that this replaces would be out of date.
        self.server.player_request = None;
        self.server.identity.is_signed_in = false;
        self.server.submissions.look_again();
        self.retry_now();
    }

    /// Becomes the player whose code this is, if the server knows it.
    pub fn recover(&mut self, code: Token) {
        self.server.identity.recovery_code = Some(code);
        self.retry_now();
    }

    fn is_joining(&self) -> bool {
        !self.is_local() && self.account().id.is_none()
    }

    pub fn blocker(&self) -> Option<Blocker> {
        let identity = &self.server.identity;
        let cannot_keep_a_token =
            !self.is_local() && self.account().token.is_none() && self.accounts.access == Access::ReadOnly;
        [
            (identity.is_banned, Blocker::Banned),
            (!self.may_send_token(), Blocker::PlainHttp),
            (identity.token_is_unsaved || cannot_keep_a_token, Blocker::NotSaving),
            // Joining waits for the player, who may have a recovery code instead.
            (self.is_joining() && !identity.name_offered, Blocker::NoName),
            (self.server.back_off.is_some(), Blocker::Outage),
        ]
        .into_iter()
        .find_map(|(holds, blocker)| holds.then_some(blocker))
    }

    /// The token, unless something stands in the way of using it. The player is asked for what
    /// only they can give.
    pub(super) fn usable_token(&mut self, local: &LocalState) -> Option<Token> {
        self.server.identity.token_is_unsaved =
            self.is_joining() && self.accounts.saving(local.writer) == Saving::Failing;
        // Nothing is asked until the address is known to be a server's, and whether it knows the player.
        let may_ask = self.server.is_reached && self.server.identity.recognised.is_some();
        match self.blocker() {
            // The player has been offered their own name back, which comes before any other question.
            _ if self.former_address().is_some() && !self.server.identity.name_offered => {}
            Some(Blocker::PlainHttp) if may_ask => self.server.notices.push_once(Notice::PlainHttp),
            Some(Blocker::NoName) if may_ask => self.server.notices.push_once(Notice::NameNeeded(None)),
            Some(Blocker::PlainHttp | Blocker::NoName | Blocker::Banned | Blocker::NotSaving) => {}
            // The local server answers nobody else, so its player needs no secret and can't be lost.
            _ if self.is_local() => return Some(Token::default()),
            None | Some(Blocker::Outage) => {
                if self.account().token.is_none() {
                    self.change_account(|account| account.token = Some(Token::random()));
                    self.accounts.save(local.writer);
                }
                // Joining with a token that a kill could still lose would lose the name with it.
                let is_safe = !self.is_joining() || self.accounts.saving(local.writer) == Saving::Done;
                return self.account().token.filter(|_| is_safe);
            }
        }
        None
    }

    /// Before joining, the game finds out whether it has joined this server already, at another address.
    pub(super) fn send_recognition(&mut self, local: &LocalState) -> bool {
        if self.server.identity.recognised.is_some() {
            return false;
        }
        let others = self.accounts.servers.iter().filter(|(host, _)| **host != Host::Local);
        let mut others: Vec<_> =
            others.filter_map(|(host, account)| Some((host.clone(), account.id?, account.token?))).collect();
        if others.is_empty() || !self.is_joining() {
            self.server.identity.recognised = Some(None);
            return false;
        }
        others.sort_by_key(|(host, ..)| *host != self.server.previous_host);
        others.truncate(MOST_RECOGNISED);
        self.send_in_order(
            local,
            |connection| players::recognise(connection, others),
            Self::take_recognition,
        );
        true
    }

    fn take_recognition(&mut self, answer: Result<Option<Host>, RequestError>, local: &mut LocalState) {
        match &answer {
            Ok(Some(former)) => {
                self.note_answer();
                self.server.notices.push(Notice::Recognised(former.clone()));
            }
            // Anything at all might fail to recognise a player, so this doesn't show that it is a server.
            Ok(None) => self.end_outage(),
            Err(error) => self.fail_in_order(error.clone(), local.clock),
        }
        self.server.identity.recognised = answer.ok();
    }

    pub(super) fn send_recovery(&mut self, local: &LocalState) -> bool {
        let Some(code) = self.server.identity.recovery_code.filter(|_| self.may_send_token()) else {
            return false;
        };
        self.send_in_order(
            local,
            move |connection| players::me(connection, code),
            move |online, answer, local| online.take_recovery(code, answer, local),
        );
        true
    }

    fn take_recovery(&mut self, code: Token, answer: Result<Player, RequestError>, local: &mut LocalState) {
        // Another code may have been entered since.
        self.server.identity.recovery_code.take_if(|waiting| *waiting == code);
        let outcome = match answer {
            Ok(player) => {
                let name = player.name.clone();
                local.profile.change().name = Some(name.clone());
                self.change_account(|account| {
                    let old = account.token.replace(code).filter(|&old| old != code && account.id.is_some());
                    account.former_tokens.extend(old);
                });
                self.server.identity.is_banned = false;
                self.server.submissions.forget_refusals();
                self.purchase_sync = PurchaseSync::default();
                self.adopt(player, local.clock);
                Ok(name)
            }
            Err(RequestError::Outage(outage)) => {
                self.back_off(outage.clone(), local.clock);
                Err(outage.into())
            }
            Err(refused) => {
                self.end_outage();
                let is_unknown = refused.code() == Some(Code::Unauthorized);
                Err(if is_unknown { Refusal::UnknownRecoveryCode.into() } else { refused })
            }
        };
        self.server.notices.push(Notice::Recovered(outcome));
    }

    pub(super) fn send_sign_in(&mut self, token: Token, local: &LocalState) {
        let name = if self.is_local() { LOCAL_NAME } else { local.profile.name() }.to_owned();
        let sent = name.clone();
        self.send_in_order(
            local,
            move |connection| players::sign_in(connection, token, sent),
            |online, answer, local| match answer {
                Ok(player) => online.take_player(player, local),
                Err(RequestError::Refused(refusal)) if is_about_the_name(&refusal) => {
                    online.change_account(|account| account.id = None);
                    online.server.identity.name_offered = false;
                    online.server.notices.mark_given(&Notice::NameNeeded(None));
                    online.ask_for_another_name(name, refusal);
                }
                Err(error) => online.fail_or_note_ban(error, local.clock),
            },
        );
    }

    pub(super) fn send_rename(&mut self, token: Token, local: &LocalState) -> bool {
        let Some(name) = local.profile.name.clone().filter(|name| Some(name) != self.account().name.as_ref())
        else {
            return false;
        };
        let sent = name.clone();
        self.send_in_order(
            local,
            move |connection| players::rename(connection, token, sent),
            |online, answer, local| match answer {
                Ok(player) => {
                    // The server may have normalised the name, and mustn't be asked again and again.
                    if local.profile.name() == name && name != player.name {
                        local.profile.change().name = Some(player.name.clone());
                    }
                    online.adopt(player, local.clock);
                }
                Err(RequestError::Refused(refusal)) if is_about_the_name(&refusal) => {
                    local.profile.change().name.clone_from(&online.account().name);
                    online.ask_for_another_name(name, refusal);
                }
                Err(error) => online.fail_or_note_ban(error, local.clock),
            },
        );
        true
    }

    fn ask_for_another_name(&mut self, refused: String, refusal: Refusal) {
        self.end_outage();
        self.server.notices.push(Notice::NameNeeded(Some((refused, refusal))));
    }

    pub(super) fn fail_or_note_ban(&mut self, error: RequestError, clock: f64) {
        if error.code() == Some(Code::Banned) {
            self.end_outage();
            self.server.identity.is_banned = true;
            self.server.notices.push_once(Notice::Banned);
        } else {
            self.fail_in_order(error, clock);
        }
    }

    /// Asks which bests the server still has, if that is due.
    pub(super) fn send_check_in(&mut self, token: Token, local: &LocalState) {
        let identity = &self.server.identity;
        if self.is_local() || !identity.is_signed_in || local.clock < identity.checked_in + CHECK_IN {
            return;
        }
        self.send_in_order(
            local,
            move |connection| players::me(connection, token),
            |online, answer, local| match answer {
                Ok(player) => online.take_player(player, local),
                // Nothing is waiting for it, so its failure is no news.
                Err(error) => {
                    online.server.identity.checked_in = local.clock;
                    online.server.identity.is_signed_in &= matches!(error, RequestError::Outage(_));
                }
            },
        );
    }

    /// As [`Self::adopt`], when the game hasn't asked for a change of name.
    fn take_player(&mut self, player: Player, local: &mut LocalState) {
        let is_renamed = !self.is_local()
            && self.account().id == Some(player.id)
            && self.account().name.as_ref() != Some(&player.name);
        if is_renamed && local.profile.name.as_ref() != Some(&player.name) {
            local.profile.change().name = Some(player.name.clone());
            self.server.notices.push(Notice::Renamed(player.name.clone()));
        }
        self.adopt(player, local.clock);
    }

    /// Makes the account what the server says that it is.
    fn adopt(&mut self, player: Player, clock: f64) {
        self.note_answer();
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
        if !self.server.identity.is_signed_in || *self.account() != before {
            self.server.pages.invalidate(|_| true);
        }
        self.server.identity.is_signed_in = true;
        self.server.identity.checked_in = clock;
        self.server.submissions.look_again();
    }
}

fn is_about_the_name(refusal: &Refusal) -> bool {
    matches!(refusal.code(), Some(Code::NameTaken | Code::BadName))
}
