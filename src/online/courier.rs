//! Runs errands to one server on a thread of its own, so that no frame waits for the network.

use std::{
    sync::mpsc::{self, Receiver, Sender},
    thread::{self, JoinHandle},
    time::Duration,
};

use reqwest::{Method, header::HeaderMap};
use server::{
    GhostId, Token,
    api::{
        self, Browsing, Code, Joined, Joining, Leaderboard, Overall, Player, PlayerId, Publication,
        Published, PublishedLevel, Receipt, Renaming, Rows,
    },
};
use sim::{Course, Ghost, Millis};

use super::{
    Download, Host, Page, PageKey, ROWS_A_PAGE, Wanted, Window,
    cache::Cache,
    client::{Ask, Client, Failure, printable},
    local::LocalServer,
    shopping,
};
use crate::{
    campaign::Campaign,
    profile::DataFolder,
    race::{MAX_SWARM, Wake},
};

const MOST_LEVELS: usize = 100;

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
    Purchases(Token),
    /// With the token, if it needs one.
    Download(Wanted, Option<Token>),
}

pub(super) enum Answer {
    Cached(Vec<(PageKey, Page)>),
    Player(Player),
    Receipt(Receipt),
    Page(Page),
    Purchases(Vec<api::Purchase>),
    Download(Download),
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
        let (cache, folder) = (Cache(folder.cache(&host)), folder.clone());
        let thread = thread::spawn(move || {
            let mut route = Route {
                host,
                cache,
                folder,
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
    folder: DataFolder,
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
                let (server, client) = LocalServer::start(
                    &self.campaign,
                    &self.folder.local_leaderboard(),
                    self.patience,
                    &mut self.notes,
                )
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
            Errand::Purchases(token) => Answer::Purchases(shopping::purchases(self.client()?, *token)?),
            Errand::Download(wanted, token) => Answer::Download(self.download(wanted, *token)?),
        })
    }

    fn download(&mut self, wanted: &Wanted, token: Option<Token>) -> Result<Download, Failure> {
        Ok(match wanted {
            Wanted::Ghost(id) => Download::Ghost(self.ghost(*id)?),
            Wanted::Swarm(level) => self.swarm(level)?,
            Wanted::Level(level) => Download::Level(Box::new(self.level(level)?)),
            Wanted::Levels(order, search) => {
                let browsing = Browsing {
                    order: Some(*order),
                    search: Some(search.clone()),
                    limit: Some(MOST_LEVELS),
                    offset: None,
                };
                let Published { levels } =
                    self.client()?.request(Method::GET, &["levels"], None).query(&browsing).ask()?;
                let fit = |text: &str| printable(text, sim::MAX_NAME_CHARS);
                Download::Levels(
                    levels
                        .into_iter()
                        .take(MOST_LEVELS)
                        .map(|level| PublishedLevel {
                            name: fit(&level.name),
                            author: fit(&level.author),
                            ..level
                        })
                        .collect(),
                )
            }
            Wanted::Products => Download::Products(shopping::products(self.client()?)?),
            Wanted::Checkout(product) => shopping::post(
                self.client()?,
                &["purchases"],
                token,
                &api::CheckingOut { product: product.clone() },
            )?,
            Wanted::Cancel(id) => {
                shopping::post(self.client()?, &["purchases", &id.to_string(), "cancel"], token, &())?
            }
            Wanted::Redeem(code) => {
                shopping::post(self.client()?, &["gifts"], token, &api::Redeeming { code: *code })?
            }
            Wanted::Publish(level, ghost) => {
                let request = self.client()?.request(Method::POST, &["levels"], token);
                let publication: Publication =
                    request.json(&serde_json::json!({ "level": level, "ghost": ghost })).ask()?;
                Download::Published(Publication {
                    name: printable(&publication.name, sim::MAX_NAME_CHARS),
                    ..publication
                })
            }
        })
    }

    /// The campaign's, or else the server's. Those never change, so each is fetched once.
    fn level(&mut self, id: &str) -> Result<Course, Failure> {
        if let Some(course) =
            self.campaign.find(id).map(|stage| stage.course.clone()).or_else(|| self.cache.level(id))
        {
            return Ok(course);
        }
        let file = self.client()?.request(Method::GET, &["levels", id], None).bytes()?;
        let course = Course::parse(&file).map_err(|cause| {
            if cause.newer { refusal(Code::WrongLevel, &cause.cause) } else { Failure::nonsense() }
        })?;
        self.cache.keep_level(id, &file);
        Ok(course)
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
                self.course(level, &board.level_hash, board.rules)?;
                board.into()
            }
        };
        self.cache.keep_page(key, &page);
        Ok(page)
    }

    /// The game's own copy of a level, if the server has the same.
    fn course(&mut self, level: &str, hash: &str, rules: u32) -> Result<Course, Failure> {
        let course = Some(self.level(level)?);
        let same = course.filter(|course| course.hash.to_string() == hash && course.rules.version == rules);
        same.ok_or_else(|| refusal(Code::WrongLevel, "the server has another version of this level"))
    }

    /// Every run is flown here, and one that isn't what it claims to be is left out.
    fn swarm(&mut self, level: &str) -> Result<Download, Failure> {
        let rows = Rows { limit: Some(MAX_SWARM), ..Rows::default() };
        let swarm: api::Swarm =
            self.client()?.request(Method::GET, &["levels", level, "ghosts"], None).query(&rows).ask()?;
        let course = self.course(level, &swarm.level_hash, swarm.rules)?;
        let mut runs = swarm.ghosts.into_iter().take(MAX_SWARM).filter_map(|run| {
            let inputs = run.inputs.parse().ok()?;
            let wake = Some(Wake::of(&sim::Tape::new(&course, &inputs)))
                .filter(|wake| wake.finish == Some(run.time_ms))?;
            Some((
                Ghost {
                    pilot: Some(printable(&run.name, sim::MAX_NAME_CHARS)),
                    time_ms: wake.finish,
                    ..Ghost::new(level, inputs)
                },
                wake,
            ))
        });
        let (leader, _) =
            runs.next().ok_or_else(|| refusal(Code::NotFound, "nobody has sent a run on this level yet"))?;
        Ok(Download::Swarm(leader, runs.map(|(_, wake)| wake.into()).collect()))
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

    fn verified(&mut self, ghost: Ghost) -> Result<Ghost, Failure> {
        let course = self.level(&ghost.level)?;
        let time: Millis = sim::verify(&course, &ghost).time.map_err(|cause| match cause {
            sim::Refusal::OtherLevel { .. } | sim::Refusal::OtherRules { .. } => refusal(
                Code::WrongLevel,
                &format!("that ghost was flown on another version of {}", course.level.name),
            ),
            cause => {
                refusal(Code::FalseClaim, &format!("that ghost isn't the run that it claims to be ({cause})"))
            }
        })?;
        // The replays screen opens it from there, whichever server is chosen then.
        let ghost = Ghost { time_ms: Some(time), level_hash: Some(course.hash.to_string()), ..ghost };
        let _ = self.folder.keep_level(&ghost, course.level.to_json().as_bytes());
        Ok(ghost)
    }
}

fn tidy(player: Player) -> Answer {
    Answer::Player(Player { name: printable(&player.name, sim::MAX_NAME_CHARS), ..player })
}
