//! The pages of leaderboards that screens are watching, and the podiums that follow from them.

use std::collections::HashMap;

use progress::workers::Task;
use protocol::api::Code;
use race::{
    campaign::{Place, Stage},
    podium::{Holder, Run, Step},
};

use super::{
    LocalState, Online,
    http_workers::{Lane, PAGE_THREADS},
};
use crate::{
    error::{Refusal, RequestError},
    page::{Page, PageKey},
    requests::leaderboards,
};

/// Seconds for which a page that is being watched counts as fresh.
const FRESH: f64 = 30.0;

#[derive(Default)]
pub(super) struct Pages {
    known: HashMap<PageKey, Page>,
    /// When each was last answered, and the refusal if it was one.
    pub answered: HashMap<PageKey, (f64, Option<Refusal>)>,
    /// The pages that screens have wanted in this frame.
    watched: Vec<PageKey>,
    loading: Vec<(PageKey, Task<Page>)>,
    has_asked_the_cache: bool,
    reading_the_cache: Option<Task<Vec<(PageKey, Page)>>>,
    /// The top pages of levels whose podium a new best may have beaten.
    podiums_due: Vec<PageKey>,
}

impl Pages {
    pub fn is_any_watched(&self) -> bool {
        !self.watched.is_empty()
    }

    pub fn is_loading(&self) -> bool {
        !self.loading.is_empty() || self.reading_the_cache.is_some()
    }

    /// Whether a new best on this level would overtake a request for a page that is on screen.
    pub fn would_be_overtaken_by(&self, level: &str) -> bool {
        self.loading.iter().any(|(key, _)| key.depends_on(level) && self.watched.contains(key))
    }

    /// These pages have changed on the server. Requests for them are cancelled, as they may bring the old ones.
    pub fn invalidate(&mut self, has_changed: impl Fn(&PageKey) -> bool) {
        self.answered.retain(|key, _| !has_changed(key));
        self.loading.retain(|(key, _)| !has_changed(key));
    }

    pub fn check_podium(&mut self, level: &str) {
        self.podiums_due.push(PageKey::top(level));
    }

    pub fn cancel_requests(&mut self) {
        self.loading.clear();
        self.reading_the_cache = None;
    }

    fn is_due(&self, key: &PageKey, clock: f64) -> bool {
        self.answered.get(key).is_none_or(|(answered, _)| clock > answered + FRESH)
            && self.loading.iter().all(|(loading, _)| loading != key)
    }

    fn note_answer(&mut self, key: PageKey, refusal: Option<Refusal>, clock: f64) {
        self.podiums_due.retain(|due| *due != key);
        self.answered.insert(key, (clock, refusal));
    }
}

impl Online {
    /// Keeps a page fresh for as long as this is called each frame.
    pub fn watch(&mut self, key: PageKey) {
        self.server.pages.watched.push(key);
    }

    /// The page is fetched again when it is next watched.
    pub fn refresh(&mut self, key: &PageKey) {
        self.server.pages.answered.remove(key);
        self.retry_now();
    }

    /// The last known page, or else why the server won't give it.
    pub fn leaderboard(&self, key: &PageKey) -> Option<Result<&Page, &Refusal>> {
        match self.server.pages.answered.get(key) {
            Some((_, Some(refusal))) => Some(Err(refusal)),
            _ => self.server.pages.known.get(key).map(Ok),
        }
    }

    pub fn watch_podium(&mut self, stage: &Stage) {
        if stage.place.is_some() && !self.is_local() {
            self.watch(PageKey::top(&stage.id));
        }
    }

    /// The first three other players, with built-in rivals in the empty places. `None` until the
    /// server has said who they are. This computer has no other players, so it needn't be asked.
    pub fn podium(&self, stage: &Stage) -> Option<[Holder; 3]> {
        let bots: &[_; 3] = stage.bots.as_array()?;
        let rows = if self.is_local() {
            &[]
        } else {
            self.leaderboard(&PageKey::top(&stage.id))?.ok()?.rows.as_slice()
        };
        let mut others = rows
            .iter()
            .filter(|row| Some(row.player) != self.account().id)
            .filter_map(|row| Some((row, row.ghost()?)));
        let mut podium = Step::ALL.map(|step| match (others.next(), &bots[step as usize]) {
            (Some((row, id)), _) => {
                Holder { step, name: row.name.clone(), time: row.time, run: Run::Sent(id) }
            }
            (None, bot) => Holder { step, name: bot.to_string(), time: bot.time, run: Run::Bot(step) },
        });
        // A bot that fills an empty place may be faster than the people.
        podium.sort_by_key(|holder| holder.time);
        for (holder, step) in podium.iter_mut().zip(Step::ALL) {
            holder.step = step;
        }
        Some(podium)
    }

    pub(super) fn read_cached_pages(&mut self, local: &LocalState) {
        if !self.server.pages.has_asked_the_cache && (!self.is_local() || self.server.pages.is_any_watched())
        {
            let task = self.workers(local).start(Lane::Pages, |connection, _| Ok(connection.cache.pages()));
            self.server.pages.reading_the_cache = Some(task);
            self.server.pages.has_asked_the_cache = true;
        }
    }

    /// No more are asked for than can run at once, so a page that was only scrolled past holds up no other.
    pub(super) fn request_watched_pages(&mut self, local: &LocalState) {
        while self.server.pages.loading.len() < PAGE_THREADS && self.may_send(local.clock) {
            let pages = &self.server.pages;
            let Some(key) = pages.watched.iter().find(|key| pages.is_due(key, local.clock)) else { break };
            self.request_page(key.clone(), local);
            self.server.identity.note_page_request(local.clock);
        }
    }

    /// Asks for a page that no screen is waiting for, and ends this frame's watching.
    pub(super) fn request_background_page(&mut self, local: &LocalState) {
        self.server.pages.watched.clear();
        if !self.server.pages.loading.is_empty() || !self.may_send(local.clock) {
            return;
        }
        if let Some(key) = self.server.pages.podiums_due.last() {
            self.request_page(key.clone(), local);
        } else if !self.is_local() && !self.server.is_reached && self.is_player_lane_free() {
            // Nothing else will show that the address is a server's, which comes before any question.
            self.request_page(PageKey::OVERALL, local);
        }
    }

    fn request_page(&mut self, key: PageKey, local: &LocalState) {
        let (asked, me) = (key.clone(), self.account().id);
        let task = self
            .workers(local)
            .start(Lane::Pages, move |connection, stop| leaderboards::page(connection, &asked, me, stop));
        self.server.pages.loading.push((key, task));
    }

    /// Gives the levels whose podium has changed.
    pub(super) fn take_pages(&mut self, local: &LocalState) -> Vec<Place> {
        let pages = &mut self.server.pages;
        if let Some(Ok(cached)) = Task::take_done(&mut pages.reading_the_cache) {
            for (key, page) in cached {
                // The server may have been quicker than the disk.
                pages.known.entry(key).or_insert(page);
            }
        }
        let (mut answers, mut changed) = (Vec::new(), Vec::new());
        pages.loading.retain(|(key, task)| {
            let Some(answer) = task.poll() else { return true };
            answers.push((key.clone(), answer.map_err(RequestError::from)));
            false
        });
        for (key, answer) in answers {
            match answer {
                Ok(page) => {
                    self.note_answer();
                    changed.extend(key.level.as_ref().and_then(|level| local.campaign.find(level)?.place));
                    self.server.pages.known.insert(key.clone(), page);
                    self.server.pages.note_answer(key, None, local.clock);
                }
                Err(RequestError::Refused(refusal))
                    if key.level.is_some() && is_about_the_level(&refusal) =>
                {
                    self.end_outage();
                    self.server.pages.note_answer(key, Some(refusal), local.clock);
                }
                Err(error) => _ = self.fail(error, local.clock),
            }
        }
        changed
    }
}

fn is_about_the_level(refusal: &Refusal) -> bool {
    matches!(refusal, Refusal::LevelDiffers | Refusal::LevelNeedsNewerGame)
        || matches!(refusal.code(), Some(Code::UnknownLevel | Code::WrongLevel))
}
