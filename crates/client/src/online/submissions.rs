//! Sending runs: the one just finished, and every saved best that is faster than the server's.

use std::collections::HashMap;

use protocol::{
    Token,
    api::{Code, Receipt},
};
use race::campaign::{Place, Stage};
use sim::{Ghost, Millis};

use super::{LocalState, Online};
use crate::{
    accounts::Posted,
    error::{Refusal, RequestError},
    requests::leaderboards,
};

/// What has become of the run that the player last finished.
#[derive(Clone, Debug)]
pub enum Submission {
    Waiting,
    Ranked(Receipt),
    Refused(Refusal),
}

#[derive(Default)]
pub(super) struct Submissions {
    latest: Option<(Ghost, Submission)>,
    /// The bests that were refused, by level hash.
    refused: HashMap<String, (Millis, Refusal)>,
    /// The campaign's levels whose best is waiting to be sent. `None` when they have to be looked for again.
    unsent: Option<Vec<Place>>,
}

impl Submissions {
    /// Only a run that is still waiting goes with the player.
    pub fn for_another_server(self) -> Self {
        let latest = self.latest.filter(|(_, submission)| matches!(submission, Submission::Waiting));
        Self { latest, ..Self::default() }
    }

    pub fn look_again(&mut self) {
        self.unsent = None;
    }

    pub fn forget_refusals(&mut self) {
        self.refused.clear();
    }

    fn waiting(&self) -> Option<&Ghost> {
        if let Some((ghost, Submission::Waiting)) = &self.latest { Some(ghost) } else { None }
    }

    fn settle(&mut self, ghost: &Ghost, outcome: Submission) {
        self.look_again();
        if let Some((latest, submission)) = &mut self.latest
            && latest.inputs == ghost.inputs
            && latest.level == ghost.level
        {
            *submission = outcome;
        }
    }
}

impl Online {
    /// Sends a run that the player has just finished on a level that has a leaderboard.
    pub fn submit(&mut self, ghost: Ghost) {
        let submission =
            if ghost.mode.is_some() { Submission::Refused(Refusal::SlowedRun) } else { Submission::Waiting };
        self.server.submissions.latest = Some((ghost, submission));
        self.server.submissions.look_again();
        self.retry_now();
    }

    pub fn submission(&self) -> Option<&Submission> {
        self.server.submissions.latest.as_ref().map(|(_, submission)| submission)
    }

    /// Has the best on a level that isn't the campaign's sent, whenever the server is without it.
    pub fn post(&mut self, stage: &Stage, time_ms: Millis) {
        let best = Posted { level: stage.id.clone(), level_hash: stage.course.hash.to_string(), time_ms };
        if !self.account().posted.contains(&best) {
            // It may have been refused under an ID that is no more.
            self.server.submissions.refused.remove(&best.level_hash);
            self.change_account(|account| account.post(best));
        }
    }

    pub fn runs_waiting(&self) -> usize {
        self.server.submissions.unsent.as_ref().map_or(0, Vec::len) + self.unsent_posts().count()
    }

    /// Why the player's best on a level isn't ranked.
    pub fn refusal_of_best(&self, stage: &Stage, best: Option<Millis>) -> Option<&Refusal> {
        let (time, refusal) = self.server.submissions.refused.get(&stage.course.hash.to_string())?;
        (Some(*time) == best).then_some(refusal)
    }

    pub(super) fn has_runs_to_send(&self) -> bool {
        self.runs_waiting() > 0 || self.server.submissions.waiting().is_some()
    }

    fn unsent_posts(&self) -> impl Iterator<Item = &Posted> {
        self.account().posted.iter().filter(|best| self.is_unsent(&best.level_hash, best.time_ms))
    }

    fn is_unsent(&self, hash: &str, best: Millis) -> bool {
        self.account().ranked.get(hash).is_none_or(|&ranked| best < ranked)
            && self.server.submissions.refused.get(hash).is_none_or(|(refused, _)| best != *refused)
    }

    pub(super) fn find_unsent_bests(&mut self, local: &LocalState) {
        if self.server.submissions.unsent.is_none() {
            let unsent = local.campaign.places().filter(|&place| {
                let course = &local.campaign.stage(place).course;
                local.bests.time(course).is_some_and(|best| self.is_unsent(&course.hash.to_string(), best))
            });
            self.server.submissions.unsent = Some(unsent.collect());
        }
    }

    pub(super) fn send_latest_run(&mut self, token: Token, local: &LocalState) -> bool {
        let Some(ghost) = self.server.submissions.waiting().cloned() else { return false };
        self.send_run(token, ghost, local);
        true
    }

    /// A best lets a page that it would overtake arrive first, or a long backlog would keep that page empty.
    pub(super) fn send_saved_best(&mut self, token: Token, local: &LocalState) {
        let may_go = |level: &str| !self.server.pages.would_be_overtaken_by(level);
        let stages =
            self.server.submissions.unsent.iter().flatten().map(|&place| local.campaign.stage(place));
        let campaign_best = stages
            .filter(|stage| may_go(&stage.id))
            .find_map(|stage| Some(local.bests.get(&stage.course)?.ghost(stage)));
        if let Some(ghost) = campaign_best {
            return self.send_run(token, ghost, local);
        }
        let posted = self.unsent_posts().find(|best| may_go(&best.level)).cloned();
        if let Some(best) = posted {
            self.send_posted(token, best, local);
        }
    }

    fn send_run(&mut self, token: Token, ghost: Ghost, local: &LocalState) {
        let sent = ghost.clone();
        self.send_in_order(
            local,
            move |connection| leaderboards::submit(connection, token, &sent),
            move |online, answer, local| online.take_receipt(&ghost, answer, local.clock),
        );
    }

    fn send_posted(&mut self, token: Token, best: Posted, local: &LocalState) {
        let wanted = best.clone();
        self.send_in_order(
            local,
            move |connection| {
                let ghost = leaderboards::saved_run(connection, &wanted).ok_or(Refusal::RunUnreadable)?;
                Ok((leaderboards::submit(connection, token, &ghost), ghost))
            },
            move |online, answer, local| match answer {
                Ok((receipt, ghost)) => online.take_receipt(&ghost, receipt, local.clock),
                Err(RequestError::Refused(refusal)) => {
                    online.server.submissions.refused.insert(best.level_hash, (best.time_ms, refusal));
                }
                Err(outage) => online.fail_in_order(outage, local.clock),
            },
        );
    }

    fn take_receipt(&mut self, ghost: &Ghost, answer: Result<Receipt, RequestError>, clock: f64) {
        match answer {
            Ok(receipt) => self.note_ranked(ghost, receipt),
            Err(RequestError::Refused(refusal)) if is_about_the_run(&refusal) => {
                self.note_refused(ghost, refusal)
            }
            Err(error) => self.fail_or_note_ban(error, clock),
        }
    }

    fn note_ranked(&mut self, ghost: &Ghost, receipt: Receipt) {
        self.note_answer();
        self.change_account(|account| {
            let ranked = account.ranked.entry(ghost.level_hash.clone().unwrap_or_default());
            let ranked = ranked.or_insert(receipt.time_ms);
            *ranked = receipt.time_ms.min(*ranked);
        });
        if receipt.best {
            self.server.pages.invalidate(|key| key.depends_on(&ghost.level));
            if !self.is_local() {
                self.server.pages.check_podium(&ghost.level);
            }
        }
        self.server.submissions.settle(ghost, Submission::Ranked(receipt));
    }

    fn note_refused(&mut self, ghost: &Ghost, refusal: Refusal) {
        self.end_outage();
        let (hash, time) = (ghost.level_hash.clone().unwrap_or_default(), ghost.time_ms.unwrap_or_default());
        let refused = &mut self.server.submissions.refused;
        if refused.get(&hash).is_none_or(|(earlier, _)| time <= *earlier) {
            refused.insert(hash, (time, refusal.clone()));
        }
        // A level that is unknown now may be a daily race that has yet to begin.
        if refusal.code() != Some(Code::UnknownLevel) {
            self.change_account(|account| {
                account.posted.retain(|best| best.level != ghost.level || best.time_ms < time)
            });
        }
        self.server.submissions.settle(ghost, Submission::Refused(refusal));
    }
}

fn is_about_the_run(refusal: &Refusal) -> bool {
    !matches!(refusal.code(), Some(Code::Banned | Code::Unauthorized | Code::Forbidden | Code::NotFound))
}
