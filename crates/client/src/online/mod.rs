//! What the game knows of its server. Each frame, [`Online`] compares that with what is saved here and what
//! screens want, and sends requests to close the gap. So there is no list of pending work that a kill could lose.

mod failures;
mod http_workers;
mod identity;
mod pages;
mod purchases;
mod schedule;
mod screen_requests;
mod submissions;

use std::time::Duration;

use progress::{
    bests::Bests,
    profile::Profile,
    save::{DataFolder, SaveFile, Writer},
};
use protocol::Host;
use race::campaign::{Campaign, Place};

use self::{
    failures::BackOff, http_workers::HttpWorkers, identity::Identity, pages::Pages, schedule::InFlight,
    screen_requests::ScreenRequests, submissions::Submissions,
};
pub use self::{identity::Blocker, purchases::PurchaseSync, submissions::Submission};
use crate::{
    accounts::{Account, Accounts},
    connection::Connection,
    local::StartLocal,
    notice::{Notice, NoticeQueue},
};

const DEFAULT_TIMEOUT: Duration = Duration::from_secs(8);

/// What [`Online::update`] borrows from the rest of the game.
pub struct LocalState<'a> {
    pub campaign: &'a Campaign,
    pub bests: &'a Bests,
    pub profile: &'a mut SaveFile<Profile>,
    pub writer: &'a Writer,
    pub clock: f64,
}

pub struct Online {
    pub accounts: SaveFile<Accounts>,
    /// How long a request may take. It applies from the next change of server.
    pub timeout: Duration,
    pub purchase_sync: PurchaseSync,
    start_local: StartLocal,
    folder: DataFolder,
    server: ServerState,
}

/// All that is known of one server since it was chosen. Dropping it cancels every request to that server.
#[derive(Default)]
struct ServerState {
    host: Host,
    previous_host: Host,
    /// Whether it has answered anything properly.
    is_reached: bool,
    back_off: Option<BackOff>,
    notices: NoticeQueue,
    identity: Identity,
    pages: Pages,
    submissions: Submissions,
    screen_requests: ScreenRequests,
    /// The one request about the player that is under way, so that the next is chosen on the latest news.
    player_request: Option<InFlight>,
    /// `None` until something is asked.
    workers: Option<HttpWorkers>,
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
            timeout: DEFAULT_TIMEOUT,
            purchase_sync: PurchaseSync::default(),
            folder,
            start_local,
            server: ServerState { host, ..ServerState::default() },
        }
    }

    pub fn host(&self) -> &Host {
        &self.server.host
    }

    fn is_local(&self) -> bool {
        self.server.host == Host::Local
    }

    pub fn switch_to(&mut self, host: Host) {
        let left = std::mem::take(&mut self.server);
        let submissions = left.submissions.for_another_server();
        self.server = ServerState { host, previous_host: left.host, submissions, ..ServerState::default() };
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
            self.accounts.change().servers.insert(self.server.host.clone(), account);
        }
    }

    /// Takes the answers that have come, and sends what is due. Gives the levels whose podium has changed.
    pub fn update(&mut self, mut local: LocalState) -> Vec<Place> {
        if let Some(name) = self.server.workers.as_ref().and_then(HttpWorkers::take_set_aside) {
            self.server.notices.push(Notice::LocalRebuilt(name));
        }
        // This comes first, as it cancels the pages that it has overtaken.
        if let Some(handle) = self.server.player_request.as_mut().and_then(InFlight::poll) {
            self.server.player_request = None;
            handle(self, &mut local);
        }
        let podiums_changed = self.take_pages(&local);
        self.take_downloads(local.clock);
        self.send_requests(&local);
        podiums_changed
    }

    fn workers(&mut self, local: &LocalState) -> &HttpWorkers {
        self.server.workers.get_or_insert_with(|| {
            let (host, folder) = (self.server.host.clone(), self.folder.clone());
            HttpWorkers::new(Connection::new(
                host,
                folder,
                self.timeout,
                local.campaign.shipped,
                self.start_local,
            ))
        })
    }

    /// Blocks until every request that has been sent is done, for scripts. Says whether that leaves an answer to take.
    pub fn wait(&mut self) -> bool {
        let ServerState { workers, player_request, pages, screen_requests, .. } = &self.server;
        if let Some(workers) = workers {
            workers.wait();
        }
        player_request.is_some() || pages.is_loading() || screen_requests.is_downloading()
    }

    /// Stops the local server. A shared one isn't waited for: whatever it has missed is sent at the next start.
    pub fn close(&mut self) {
        self.server.screen_requests = ScreenRequests::default();
        self.server.pages.cancel_requests();
        if let Some(workers) = self.server.workers.take().filter(|_| self.is_local()) {
            workers.finish();
        }
        self.server.player_request = None;
    }

    pub fn next_notice(&mut self, may_ask: bool) -> Option<Notice> {
        self.server.notices.pop(may_ask)
    }
}
