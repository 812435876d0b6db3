//! Runs errands to one server on a thread of its own, so that no frame waits for the network.

use std::{
    path::PathBuf,
    sync::mpsc::{self, Receiver, Sender},
    thread::{self, JoinHandle},
    time::Duration,
};

use reqwest::{Method, header::HeaderMap};
use server::{
    GhostId, Token,
    api::{self, Code, Joined, Joining, Leaderboard, Overall, Player, PlayerId, Receipt, Renaming, Rows},
};
use sim::{Ghost, Millis};

use super::{
    Host, Page, PageKey, ROWS_A_PAGE, Window,
    cache::Cache,
    client::{Ask, Client, Failure, printable},
    local::LocalServer,
};
use crate::{campaign::Campaign, profile::DataFolder};

pub(super) enum Errand {
    ReadCache,
    /// Asks who the token is, and joins as `name` if it is nobody. `saved` says when it is on disk.
    Greet {
        token: Token,
        name: String,
        saved: Receiver<()>,
    },
    Recover(Token),
    Rename(Token, String),
    Submit(Token, Ghost),
    Page(PageKey, Option<PlayerId>),
    Ghost(GhostId),
}

pub(super) enum Answer {
    Cached(Vec<(PageKey, Page)>),
    Player(Player),
    Receipt(Receipt),
    Page(Page),
    /// It finishes its level in the time that it now claims.
    Ghost(Ghost),
}

pub(super) struct Report {
    pub errand: Errand,
    pub answer: Result<Answer, Failure>,
    /// Troubles with the player's files.
    pub notes: Vec<String>,
}

pub(super) struct Courier {
    errands: Sender<Errand>,
    reports: Receiver<Report>,
    arrived: Option<Report>,
    out: bool,
    thread: JoinHandle<()>,
}

impl Courier {
    pub fn start(host: Host, folder: &DataFolder, patience: Duration) -> Self {
        let ((errands, queue), (report, reports)) = (mpsc::channel(), mpsc::channel());
        let (cache, database) = (Cache(folder.cache(&host)), folder.local_leaderboard());
        let thread = thread::spawn(move || {
            let mut route = Route {
                host,
                cache,
                database,
                patience,
                campaign: Campaign::default(),
                client: None,
                local: None,
                notes: Vec::new(),
            };
            for errand in queue {
                let answer = route.run(&errand);
                let _ = report.send(Report { errand, answer, notes: std::mem::take(&mut route.notes) });
            }
        });
        Self { errands, reports, arrived: None, out: false, thread }
    }

    /// It runs one errand at a time, so that the next is chosen on the latest news.
    pub fn is_out(&self) -> bool {
        self.out
    }

    pub fn send(&mut self, errand: Errand) {
        self.out = self.errands.send(errand).is_ok();
    }

    pub fn collect(&mut self) -> Option<Report> {
        let report = self.arrived.take().or_else(|| self.reports.try_recv().ok())?;
        self.out = false;
        Some(report)
    }

    /// Blocks until there is something to collect, and says whether there is.
    pub fn wait(&mut self) -> bool {
        if self.out && self.arrived.is_none() {
            self.arrived = self.reports.recv().ok();
        }
        self.arrived.is_some()
    }

    /// Waits for its thread to end, as dropping it doesn't.
    pub fn dismiss(self) {
        drop(self.errands);
        let _ = self.thread.join();
    }
}

/// What the thread keeps.
struct Route {
    host: Host,
    cache: Cache,
    database: PathBuf,
    patience: Duration,
    campaign: Campaign,
    client: Option<Client>,
    local: Option<LocalServer>,
    notes: Vec<String>,
}

fn refusal(code: Code, message: &str) -> Failure {
    Failure::Refused(api::Error { code, message: message.into() })
}

impl Route {
    /// The local server starts when it is first needed.
    fn client(&mut self) -> Result<&Client, Failure> {
        let client = match (self.client.take(), &self.host) {
            (Some(client), _) => client,
            (None, Host::Shared(url)) => Client::new(url.clone(), HeaderMap::new(), self.patience)?,
            (None, Host::Local) => {
                let (server, client) =
                    LocalServer::start(&self.campaign, &self.database, self.patience, &mut self.notes)
                        .map_err(|error| Failure::Outage(format!("can't start ({error:#})")))?;
                self.local = Some(server);
                client
            }
        };
        Ok(self.client.insert(client))
    }

    fn run(&mut self, errand: &Errand) -> Result<Answer, Failure> {
        Ok(match errand {
            Errand::ReadCache => Answer::Cached(self.cache.pages()),
            Errand::Greet { token, name, saved } => {
                let _ = saved.recv();
                match self.player(*token) {
                    Err(Failure::Refused(error)) if error.code == Code::Unauthorized => {
                        let joining = Joining { name: name.clone(), token: Some(*token) };
                        self.client()?
                            .request(Method::POST, &["players"], None)
                            .json(&joining)
                            .ask::<Joined>()?;
                        self.player(*token)?
                    }
                    known => known?,
                }
            }
            Errand::Recover(token) => self.player(*token)?,
            Errand::Rename(token, name) => {
                let request = self.client()?.request(Method::PATCH, &["players", "me"], Some(*token));
                tidy(request.json(&Renaming { name: name.clone() }).ask()?)
            }
            Errand::Submit(token, ghost) => {
                let receipt: Receipt =
                    self.client()?.request(Method::POST, &["runs"], Some(*token)).json(ghost).ask()?;
                let plausible =
                    Some(receipt.time_ms) == ghost.time_ms && (1..=receipt.total).contains(&receipt.rank);
                plausible.then_some(Answer::Receipt(receipt)).ok_or_else(Failure::nonsense)?
            }
            Errand::Page(key, me) => Answer::Page(self.page(key, *me)?),
            Errand::Ghost(id) => Answer::Ghost(self.ghost(*id)?),
        })
    }

    fn player(&mut self, token: Token) -> Result<Answer, Failure> {
        self.client()?.request(Method::GET, &["players", "me"], Some(token)).ask().map(tidy)
    }

    fn page(&mut self, key: &PageKey, me: Option<PlayerId>) -> Result<Page, Failure> {
        let (offset, around) =
            if let Window::From(offset) = key.window { (Some(offset), None) } else { (None, me) };
        let rows = Rows { limit: Some(ROWS_A_PAGE), offset, around };
        let page = match &key.level {
            None => self
                .client()?
                .request(Method::GET, &["leaderboard"], None)
                .query(&rows)
                .ask::<Overall>()?
                .into(),
            Some(level) => {
                let board: Leaderboard = self
                    .client()?
                    .request(Method::GET, &["levels", level, "leaderboard"], None)
                    .query(&rows)
                    .ask()?;
                let ours = self
                    .campaign
                    .find(level)
                    .map(|stage| (stage.course.hash.to_string(), stage.course.rules.version));
                if ours != Some((board.level_hash.clone(), board.rules)) {
                    return Err(refusal(Code::WrongLevel, "the server has another version of this level"));
                }
                board.into()
            }
        };
        self.cache.keep_page(key, &page);
        Ok(page)
    }

    fn ghost(&mut self, id: GhostId) -> Result<Ghost, Failure> {
        if let Some(ghost) = self.cache.ghost(id).and_then(|ghost| self.verified(ghost).ok()) {
            return Ok(ghost);
        }
        let bytes = self.client()?.request(Method::GET, &["ghosts", &id.to_string()], None).bytes()?;
        let ghost = self.verified(Ghost::parse(&bytes).map_err(|_| Failure::nonsense())?)?;
        self.cache.keep_ghost(id, &ghost);
        Ok(ghost)
    }

    fn verified(&self, ghost: Ghost) -> Result<Ghost, Failure> {
        let stage = self.campaign.find(&ghost.level).ok_or_else(|| {
            refusal(
                Code::UnknownLevel,
                &format!(
                    "that ghost is for the level \"{}\", which this game doesn't have",
                    printable(&ghost.level, 40)
                ),
            )
        })?;
        let time: Millis = sim::verify(&stage.course, &ghost).time.map_err(|cause| match cause {
            sim::Refusal::OtherLevel { .. } | sim::Refusal::OtherRules { .. } => refusal(
                Code::WrongLevel,
                &format!("that ghost was flown on another version of {}", stage.course.level.name),
            ),
            cause => {
                refusal(Code::FalseClaim, &format!("that ghost isn't the run that it claims to be ({cause})"))
            }
        })?;
        Ok(Ghost { time_ms: Some(time), ..ghost })
    }
}

fn tidy(player: Player) -> Answer {
    Answer::Player(Player { name: printable(&player.name, sim::MAX_NAME_CHARS), ..player })
}
