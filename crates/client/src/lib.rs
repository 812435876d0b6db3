//! The game's side of the leaderboards. Screens say what they want to see, and each frame
//! [`Online`] works out the most pressing difference between here and the server.

mod accounts;
mod cache;
mod client;
mod courier;
mod downloads;
mod errands;
mod local;
mod page;
mod purchase_sync;
mod reports;
mod shopping;

use std::{
    collections::{HashMap, VecDeque},
    time::Duration,
};

use progress::{
    profile::{Bests, DataFolder, Profile, SaveFile, Writer},
    workers::Stop,
};
use protocol::{
    GhostId, Host, Serial, Token,
    api::{Order, Products, Publication, PublishedLevel, Purchase, Receipt},
};
use race::{
    Swarm,
    campaign::{Campaign, Place, Stage},
    podium::{Holder, Run, Step},
};
use sim::{Course, Ghost, Level, Millis};

use self::courier::{Courier, Errand};

pub use self::{
    accounts::{Account, Accounts, Posted},
    cache::cached_level,
    local::{LocalServer, StartLocal},
    page::{Detail, Page, PageKey, ROWS_A_PAGE, Row, Window},
    purchase_sync::PurchaseSync,
};

/// How long a request may take.
pub const PATIENCE: Duration = Duration::from_secs(8);

/// Something to tell or ask the player, once, when they aren't racing.
#[derive(Clone, Debug, PartialEq)]
pub enum Notice {
    Outage(String),
    /// The server redirects to this address.
    Moved(Host),
    /// The server knows the player who joined it at this other address.
    Recognised(Host),
    PlainHttp,
    /// With the last name that was tried and what was wrong with it, if one was.
    NameNeeded(Option<(String, String)>),
    /// The operator, or the player on another computer, has changed the name to this.
    Renamed(String),
    Banned,
    Recovered(Result<String, String>),
    /// How many came or went, and why.
    Coins(i64, &'static str),
    PaymentFailed,
}

/// What has become of the run that the player last finished.
#[derive(Clone, Debug)]
pub enum Delivery {
    Waiting,
    Ranked(Receipt),
    Refused(String),
}

#[derive(Clone, PartialEq)]
pub enum Wanted {
    Ghost(GhostId),
    /// The leading runs of the level with this id.
    Swarm(String),
    Level(String),
    /// The level that a run was flown on.
    LevelOf(Ghost),
    /// With part of a name, or nothing.
    Levels(Order, String),
    Publish(Box<Level>, Ghost),
    Products,
    /// By the pack's id.
    Checkout(String),
    Cancel(Serial),
    Redeem(Serial),
}

impl Wanted {
    fn needs_a_player(&self) -> bool {
        matches!(self, Self::Publish(..) | Self::Checkout(_) | Self::Cancel(_) | Self::Redeem(_))
    }
}

/// Every run of it finishes in the time that it claims.
pub enum Download {
    /// With its level.
    Ghost(Ghost, Box<Course>),
    /// The leader, and the rest.
    Swarm(Ghost, Swarm),
    /// With its id.
    Level(String, Box<Course>),
    Levels(Vec<PublishedLevel>),
    Published(Publication),
    Products(Products),
    Purchase(Purchase),
}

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

/// What [`Online::update`] borrows from the rest of the game.
pub struct LocalState<'a> {
    pub campaign: &'a Campaign,
    pub bests: &'a Bests,
    pub profile: &'a mut SaveFile<Profile>,
    pub writer: &'a Writer,
    pub problems: &'a mut Vec<String>,
    pub clock: f64,
}

pub struct Online {
    pub accounts: SaveFile<Accounts>,
    pub patience: Duration,
    pub purchase_sync: PurchaseSync,
    start_local: StartLocal,
    folder: DataFolder,
    visit: Visit,
}

/// All that is known of one server since it was chosen.
#[derive(Default)]
struct Visit {
    host: Host,
    host_before: Host,
    courier: Option<Courier>,
    cache_read: bool,
    greeted: bool,
    /// When the server was last asked which bests it has.
    checked_in: f64,
    /// `None` until the server has been asked whether it knows the player from another address.
    recognised: Option<Option<Host>>,
    moved_to: Option<Host>,
    /// Whether the token has yet to reach the disk because a write has failed.
    token_is_unsaved: bool,
    banned: bool,
    /// Whether the server has answered anything properly.
    reached: bool,
    /// Whether the player has chosen a name to join with, which the server has yet to refuse.
    name_offered: bool,
    outage: Option<Outage>,
    /// Each kind of notice that has been given, as it is given only once.
    told: Vec<std::mem::Discriminant<Notice>>,
    notices: VecDeque<Notice>,

    pages: HashMap<PageKey, Page>,
    /// When each page was last asked for, and why it was refused if it was.
    asked: HashMap<PageKey, (f64, Option<String>)>,
    /// The pages that screens have wanted in this frame.
    watched: Vec<PageKey>,
    /// Levels whose podium a new best may have beaten.
    podiums_due: Vec<String>,
    podiums_changed: Vec<Place>,

    latest: Option<(Ghost, Delivery)>,
    /// The bests that were refused, by level hash, and why.
    refused: HashMap<String, (Millis, String)>,
    /// Bests that are waiting to be sent. `None` when they have to be looked for again.
    queue: Option<Vec<Place>>,
    download: Option<Fetch>,
    recovering: Option<Token>,
}

/// Something that a screen is waiting for. It is given up as soon as a frame passes without its being asked for.
struct Fetch {
    wanted: Wanted,
    outcome: Option<Result<Download, String>>,
    is_awaited: bool,
    stop: Stop,
}

impl Drop for Fetch {
    fn drop(&mut self) {
        self.stop.set();
    }
}

struct Outage {
    /// It follows "The server".
    cause: Option<String>,
    wait: f64,
    until: f64,
}

impl Online {
    pub fn new(
        host: Host,
        mut accounts: SaveFile<Accounts>,
        folder: DataFolder,
        start_local: StartLocal,
    ) -> Self {
        if accounts.has_an_outbox() {
            accounts.change().post_the_outboxes();
        }
        Self {
            accounts,
            patience: PATIENCE,
            purchase_sync: PurchaseSync::default(),
            folder,
            start_local,
            visit: Visit { host, ..Visit::default() },
        }
    }

    pub fn host(&self) -> &Host {
        &self.visit.host
    }

    pub fn switch_to(&mut self, host: Host) {
        let before = std::mem::take(&mut self.visit);
        let latest = before.latest.filter(|(_, delivery)| matches!(delivery, Delivery::Waiting));
        self.visit = Visit { host, latest, host_before: before.host, ..Visit::default() };
        self.purchase_sync = PurchaseSync::default();
    }

    pub fn account(&self) -> &Account {
        static STRANGER: std::sync::LazyLock<Account> = std::sync::LazyLock::new(Account::default);
        self.accounts.servers.get(self.host()).unwrap_or(&STRANGER)
    }

    fn change_account(&mut self, change: impl FnOnce(&mut Account)) {
        let mut account = self.account().clone();
        change(&mut account);
        if account != *self.account() {
            self.accounts.change().servers.insert(self.visit.host.clone(), account);
        }
    }

    pub fn allow_plain_http(&mut self, allowed: bool) {
        self.change_account(|account| account.plain_http = allowed);
    }

    pub fn may_send_token(&self) -> bool {
        !self.host().is_exposed() || self.account().plain_http
    }

    /// Joins under the profile's name, if the player hasn't yet.
    pub fn offer_name(&mut self) {
        self.visit.name_offered = true;
        self.hurry();
    }

    /// The other address at which the game joined what seems to be this server, while it hasn't joined here.
    pub fn former_address(&self) -> Option<&Host> {
        self.visit.recognised.as_ref()?.as_ref().filter(|_| self.account().id.is_none())
    }

    /// The address that the server redirects to.
    pub fn moved_to(&self) -> Option<&Host> {
        self.visit.moved_to.as_ref().filter(|_| self.visit.outage.is_some())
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
        self.visit.notices.retain(|notice| !matches!(notice, Notice::NameNeeded(_)));
        (self.visit.greeted, self.visit.queue) = (false, None);
        self.hurry();
    }

    /// Becomes the player whose code this is, if the server knows it.
    pub fn recover(&mut self, code: Token) {
        self.visit.recovering = Some(code);
        self.hurry();
    }

    /// Takes the courier's report, and sends it out again. Gives the levels whose podium has changed.
    pub fn update(&mut self, mut local: LocalState) -> Vec<Place> {
        // An answer that was left uncollected would be stale by the time it was next wanted.
        self.visit
            .download
            .take_if(|fetch| fetch.outcome.is_some() || !std::mem::take(&mut fetch.is_awaited));
        if let Some(report) = self.visit.courier.as_mut().and_then(Courier::collect) {
            self.take_report(report, &mut local);
        }
        if !self.visit.courier.as_ref().is_some_and(Courier::is_out)
            && let Some(errand) = self.next_errand(&local)
        {
            self.send(errand, local.campaign);
        }
        self.visit.watched.clear();
        std::mem::take(&mut self.visit.podiums_changed)
    }

    fn send(&mut self, errand: Errand, campaign: &Campaign) {
        let Visit { courier, host, .. } = &mut self.visit;
        courier
            .get_or_insert_with(|| {
                Courier::start(host.clone(), &self.folder, self.patience, campaign.shipped, self.start_local)
            })
            .send(errand);
    }

    /// Blocks until the errand under way is done, for scripts. Says whether there was one.
    pub fn wait(&mut self) -> bool {
        self.visit.courier.as_mut().is_some_and(Courier::wait)
    }

    /// A shared server isn't waited for: whatever it has missed is sent at the next start.
    pub fn close(&mut self) {
        self.visit
            .courier
            .take()
            .filter(|_| self.visit.host == Host::Local)
            .into_iter()
            .for_each(Courier::dismiss);
    }

    /// The player has asked for something, so a server that was down is tried again at once.
    pub fn hurry(&mut self) {
        self.visit.outage.iter_mut().for_each(|outage| outage.until = 0.0);
    }

    /// Whether a shared server is chosen, and isn't known to be down.
    pub fn is_worth_asking(&self) -> bool {
        *self.host() != Host::Local && self.visit.outage.is_none()
    }

    /// What is wrong with the server, as a sentence.
    pub fn outage(&self) -> Option<String> {
        let cause = self.visit.outage.as_ref()?.cause.as_deref().unwrap_or("is busy");
        Some(match self.host() {
            Host::Local => format!("The local leaderboard {cause}."),
            host => format!("The server at {} {cause}.", host.name()),
        })
    }

    pub fn next_notice(&mut self, may_ask: bool) -> Option<Notice> {
        let index = self.visit.notices.iter().position(|notice| {
            may_ask
                || !matches!(
                    notice,
                    Notice::NameNeeded(_)
                        | Notice::Coins(..)
                        | Notice::PaymentFailed
                        | Notice::Moved(_)
                        | Notice::Recognised(_)
                )
        })?;
        self.visit.notices.remove(index)
    }

    /// A screen is asking for the name itself.
    pub fn forget_asking_for_a_name(&mut self) {
        self.tell_once(Notice::NameNeeded(None));
        self.visit.notices.retain(|notice| *notice != Notice::NameNeeded(None));
    }

    fn tell_once(&mut self, notice: Notice) {
        let kind = std::mem::discriminant(&notice);
        if !self.visit.told.contains(&kind) {
            self.visit.told.push(kind);
            self.visit.notices.push_back(notice);
        }
    }

    /// Sends a run that the player has just finished on a level that has a leaderboard.
    pub fn submit(&mut self, ghost: Ghost) {
        let delivery = if ghost.mode.is_some() {
            Delivery::Refused("Slowed runs earn medals, but no place.".into())
        } else {
            Delivery::Waiting
        };
        (self.visit.latest, self.visit.queue) = (Some((ghost, delivery)), None);
        self.hurry();
    }

    pub fn delivery(&self) -> Option<&Delivery> {
        self.visit.latest.as_ref().map(|(_, delivery)| delivery)
    }

    pub fn runs_waiting(&self) -> usize {
        self.visit.queue.as_ref().map_or(0, Vec::len) + self.posts_waiting().count()
    }

    /// Why the player's best on a level isn't ranked.
    pub fn refusal_of(&self, stage: &Stage, best: Option<Millis>) -> Option<&str> {
        self.visit
            .refused
            .get(&stage.course.hash.to_string())
            .filter(|(time, _)| Some(*time) == best)
            .map(|(_, cause)| cause.as_str())
    }

    /// Keeps a page fresh for as long as this is called each frame.
    pub fn watch(&mut self, key: PageKey) {
        self.visit.watched.push(key);
    }

    /// The page is fetched again when it is next watched.
    pub fn refresh(&mut self, key: &PageKey) {
        self.visit.asked.remove(key);
        self.hurry();
    }

    /// The last known one, or else why the server won't give it.
    pub fn page(&self, key: &PageKey) -> Option<Result<&Page, &str>> {
        let refusal = self.visit.asked.get(key).and_then(|(_, refusal)| refusal.as_deref());
        refusal.map(Err).or(self.visit.pages.get(key).map(Ok))
    }

    pub fn watch_podium(&mut self, stage: &Stage) {
        if stage.place.is_some() && *self.host() != Host::Local {
            self.watch(PageKey::top(&stage.id));
        }
    }

    /// The first three other players, with built-in rivals in the empty places. `None` until the
    /// server has said who they are. This computer has no other players, so it needn't be asked.
    pub fn podium(&self, stage: &Stage) -> Option<[Holder; 3]> {
        let bots: &[_; 3] = stage.bots.as_array()?;
        let rows = match self.host() {
            Host::Local => &[],
            Host::Shared(_) => self.page(&PageKey::top(&stage.id))?.ok()?.rows.as_slice(),
        };
        let mut others = rows
            .iter()
            .filter(|row| Some(row.player) != self.account().id)
            .filter_map(|row| Some((row, row.ghost()?)));
        let mut podium = Step::ALL.map(|step| match (others.next(), &bots[step as usize]) {
            (Some((row, id)), _) => {
                Holder { step, name: row.name.clone(), time: row.time, run: Run::Sent(id) }
            }
            (None, bot) => Holder { step, name: bot.name.clone(), time: bot.time, run: Run::Bot(step) },
        });
        // A bot that fills an empty place may be faster than the people.
        podium.sort_by_key(|holder| holder.time);
        podium.iter_mut().zip(Step::ALL).for_each(|(holder, step)| holder.step = step);
        Some(podium)
    }

    /// Asks for something, if it isn't being asked for already. Gives it, or a sentence on why not, once there is either.
    pub fn fetch(&mut self, wanted: &Wanted) -> Option<Result<Download, String>> {
        self.visit.download.take_if(|fetch| fetch.wanted != *wanted);
        let anew =
            || Fetch { wanted: wanted.clone(), outcome: None, is_awaited: true, stop: Stop::default() };
        self.visit.download.get_or_insert_with(anew).is_awaited = true;
        self.visit.download.take_if(|fetch| fetch.outcome.is_some())?.outcome.take()
    }

    /// Has the best on a level that isn't the campaign's sent, whenever the server is without it.
    pub fn post(&mut self, stage: &Stage, time_ms: Millis) {
        let best = Posted { level: stage.id.clone(), level_hash: stage.course.hash.to_string(), time_ms };
        if !self.account().posted.contains(&best) {
            // It may have been refused under an ID that is no more.
            self.visit.refused.remove(&best.level_hash);
            self.change_account(|account| account.post(best));
        }
    }

    fn posts_waiting(&self) -> impl Iterator<Item = &Posted> {
        self.account().posted.iter().filter(|best| self.is_news(&best.level_hash, best.time_ms))
    }

    fn is_news(&self, hash: &str, best: Millis) -> bool {
        self.account().ranked.get(hash).is_none_or(|&ranked| best < ranked)
            && self.visit.refused.get(hash).is_none_or(|(refused, _)| best != *refused)
    }
}

/// An error's clause as a sentence.
pub fn sentence(clause: &str) -> String {
    let mut letters = clause.trim_end_matches('.').chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).chain(['.']).collect()
}
