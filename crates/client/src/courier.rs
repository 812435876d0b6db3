//! Runs errands to one server on a thread of its own, so that no frame waits for the network.

use std::{
    panic::{self, AssertUnwindSafe},
    sync::mpsc::{self, Receiver, Sender},
    thread::{self, JoinHandle},
    time::Duration,
};

use progress::{
    profile::{Bests, DataFolder},
    workers::Stop,
};
use protocol::{
    GAME_KEY_HEADER, Host, Serial, Token,
    api::{
        self, Browsing, Code, Joined, Joining, Leaderboard, Overall, Player, PlayerId, Proof, Publication,
        Published, PublishedLevel, Receipt, Renaming, Rows,
    },
};
use race::campaign::{Campaign, Shipped};
use reqwest::{
    Method,
    header::{HeaderMap, HeaderName},
};
use sim::Ghost;

use super::{
    Download, LocalServer, Page, PageKey, ROWS_A_PAGE, StartLocal, Wanted, Window,
    accounts::Posted,
    cache::Cache,
    client::{Ask, Client, Failure, printable},
    shopping,
};

const MOST_LEVELS: usize = 100;

pub(super) enum Errand {
    ReadCache,
    /// Asks who the token is, and joins as `name` if it is nobody.
    Greet {
        token: Token,
        name: String,
    },
    /// Asks which bests the server still has.
    CheckIn(Token),
    /// Asks whether the server knows any of these players from other addresses. No token is sent.
    Recognise(Vec<(Host, PlayerId, Token)>),
    Recover(Token),
    Rename(Token, String),
    Submit(Token, Ghost),
    /// Becomes a `Submit` once the run has been read from the disk.
    SubmitSaved(Token, Posted),
    Page(PageKey, Option<PlayerId>),
    Purchases(Token),
    /// With the token, if it needs one.
    Download(Wanted, Option<Token>, Stop),
}

pub(super) enum Answer {
    Cached(Vec<(PageKey, Page)>),
    Player(Player),
    Recognised(Option<Host>),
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
    pub fn start(
        host: Host,
        folder: &DataFolder,
        patience: Duration,
        shipped: Shipped,
        start_local: StartLocal,
    ) -> Self {
        let ((errands, queue), (report, reports)) = (mpsc::channel(), mpsc::channel());
        let (cache, folder) = (Cache(folder.cache(&host)), folder.clone());
        let thread = thread::spawn(move || {
            let mut route = Route {
                host,
                cache,
                folder,
                patience,
                campaign: Campaign::new(shipped),
                start_local,
                client: None,
                local: None,
                notes: Vec::new(),
            };
            for mut errand in queue {
                let answer = panic::catch_unwind(AssertUnwindSafe(|| route.run(&mut errand)));
                let answer = answer.unwrap_or_else(|_| Err(Failure::nonsense()));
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
pub(super) struct Route {
    host: Host,
    pub cache: Cache,
    pub folder: DataFolder,
    patience: Duration,
    pub campaign: Campaign,
    client: Option<Client>,
    start_local: StartLocal,
    local: Option<LocalServer>,
    notes: Vec<String>,
}

pub(super) fn refusal(code: Code, message: &str) -> Failure {
    Failure::Refused(api::Error { code, message: message.into() })
}

impl Route {
    /// The local server starts when it is first needed.
    pub fn client(&mut self) -> Result<&Client, Failure> {
        let client = match (self.client.take(), &self.host) {
            (Some(client), _) => client,
            (None, Host::Shared(url)) => Client::new(url.clone(), HeaderMap::new(), self.patience)?,
            (None, Host::Local) => {
                let server = (self.start_local)(&self.folder.local_leaderboard())
                    .map_err(|error| Failure::Outage(format!("can't start ({error:#})")))?;
                self.notes.extend(server.set_aside.iter().map(|aside| format!("The local leaderboard was damaged, so it was rebuilt from your bests. The damaged file was kept as {aside}.")));
                let key = server.key.to_string().parse().map_err(|_| Failure::nonsense())?;
                let headers = HeaderMap::from_iter([(HeaderName::from_static(GAME_KEY_HEADER), key)]);
                let client = Client::new(server.address.clone(), headers, self.patience)?;
                self.local = Some(server);
                client
            }
        };
        Ok(self.client.insert(client))
    }

    fn run(&mut self, errand: &mut Errand) -> Result<Answer, Failure> {
        Ok(match &*errand {
            Errand::ReadCache => Answer::Cached(self.cache.pages()),
            Errand::Greet { token, name } => match self.player(*token) {
                Err(Failure::Refused(error)) if error.code == Code::Unauthorized => {
                    let joining = Joining { name: name.clone(), token: Some(*token) };
                    self.client()?
                        .request(Method::POST, &["players"], None)
                        .json(&joining)
                        .ask::<Joined>()?;
                    self.player(*token)?
                }
                known => known?,
            },
            Errand::Recover(token) | Errand::CheckIn(token) => self.player(*token)?,
            Errand::Recognise(players) => Answer::Recognised(self.recognise(players)?),
            Errand::SubmitSaved(token, posted) => {
                let run = self
                    .saved_run(posted)
                    .ok_or_else(|| refusal(Code::NotFound, "its file can't be read"))?;
                *errand = Errand::Submit(*token, run);
                self.run(errand)?
            }
            Errand::Rename(token, name) => {
                let request = self.client()?.request(Method::PATCH, &["players", "me"], Some(*token));
                tidy(request.json(&Renaming { name: name.clone() }).ask()?)
            }
            Errand::Submit(token, ghost) => {
                let receipt = self.submit(*token, ghost)?;
                let plausible =
                    Some(receipt.time_ms) == ghost.time_ms && (1..=receipt.total).contains(&receipt.rank);
                plausible.then_some(Answer::Receipt(receipt)).ok_or_else(Failure::nonsense)?
            }
            Errand::Page(key, me) => Answer::Page(self.page(key, *me)?),
            Errand::Purchases(token) => Answer::Purchases(shopping::purchases(self.client()?, *token)?),
            Errand::Download(wanted, token, stop) => Answer::Download(self.download(wanted, *token, stop)?),
        })
    }

    /// A level that a restore lost may have been published again, under another ID.
    fn submit(&mut self, token: Token, ghost: &Ghost) -> Result<Receipt, Failure> {
        let send = |route: &mut Self, ghost: &Ghost| {
            route.client()?.request(Method::POST, &["runs"], Some(token)).json(ghost).ask()
        };
        match send(self, ghost) {
            Err(Failure::Refused(error)) if error.code == Code::UnknownLevel => match self.level_of(ghost) {
                Ok(Download::Level(level, _)) if level != ghost.level => {
                    send(self, &Ghost { level, ..ghost.clone() })
                }
                _ => Err(Failure::Refused(error)),
            },
            sent => sent,
        }
    }

    fn recognise(&mut self, players: &[(Host, PlayerId, Token)]) -> Result<Option<Host>, Failure> {
        for (host, id, token) in players {
            let nonce = Serial::random();
            let request = self.client()?.request(Method::GET, &["players", &id.0.to_string(), "proof"], None);
            match request.query(&api::Challenge { nonce }).bytes() {
                Ok(reply)
                    if serde_json::from_slice(&reply)
                        .is_ok_and(|Proof { proof }| proof == token.proof(nonce)) =>
                {
                    return Ok(Some(host.clone()));
                }
                Err(failure) if failure.is_passing() => return Err(failure),
                _ => {}
            }
        }
        Ok(None)
    }

    fn saved_run(&self, Posted { level, level_hash, time_ms }: &Posted) -> Option<Ghost> {
        let named = Ghost { level_hash: Some(level_hash.clone()), ..Ghost::new(level, Default::default()) };
        let (course, _) = self.folder.level_of(&named).ok()?;
        let best = Bests::read(&self.folder, &course).into_unaided().filter(|best| best.time <= *time_ms)?;
        Some(Ghost::of_run(level, &course, best.inputs.clone(), &best.tape(&course).end))
    }

    fn download(&mut self, wanted: &Wanted, token: Option<Token>, stop: &Stop) -> Result<Download, Failure> {
        Ok(match wanted {
            Wanted::Ghost(id) => self.ghost(*id, stop)?,
            Wanted::Swarm(level) => self.swarm(level, stop)?,
            Wanted::Level(level) => Download::Level(level.clone(), Box::new(self.level(level, None)?)),
            Wanted::LevelOf(ghost) => self.level_of(ghost)?,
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
}

fn tidy(player: Player) -> Answer {
    Answer::Player(Player { name: printable(&player.name, sim::MAX_NAME_CHARS), ..player })
}
