//! What the server does, apart from HTTP.

use std::{collections::HashMap, sync::Arc};

use sim::{Course, Ghost, Inputs, Millis, Mode, TICKS_PER_SECOND};
use tokio::sync::Semaphore;

use crate::{
    DatabaseUrl, Day, DrawMap, Error, GhostId, Level, Payments, Token,
    api::{Code, Leaderboard, PlayerId, Receipt, Rows},
    boards::{Board, Boards},
    database::Database,
    error::Result,
    flight::Flight,
    follower::Follower,
    limits::Allowance,
    players,
    registrar::{Registrar, Submission},
    standings::Standings,
};

/// The header that carries the key of [`Audience::OneGame`].
pub const GAME_KEY_HEADER: &str = "x-game-key";
/// A replay of up to this many ticks is quicker done at once than handed to another thread.
const SHORT_RUN: u32 = 60 * TICKS_PER_SECOND;
const LONG_REPLAYS_AT_ONCE: usize = 2;

pub struct Config {
    pub database: DatabaseUrl,
    pub levels: Vec<Level>,
    pub draw_map: DrawMap,
    pub make_daily: fn(Day) -> Course,
    pub audience: Audience,
    pub payments: Option<Payments>,
}

#[derive(Clone, Copy)]
pub enum Audience {
    /// `rate_limit` is requests a minute from one address; 0 is no limit.
    Anyone { rate_limit: u32, behind_proxy: bool },
    /// Only requests that carry this key. Each level's rivals are on its leaderboard.
    OneGame(Token),
}

pub(crate) struct Service {
    pub database: Arc<Database>,
    pub follower: Arc<Follower>,
    pub boards: Boards,
    pub kept_boards: parking_lot::Mutex<HashMap<i64, Arc<Board>>>,
    pub make_daily: fn(Day) -> Course,
    pub draw_map: DrawMap,
    pub audience: Audience,
    pub payments: Option<Payments>,
    pub requests: Allowance,
    pub joins: Allowance,
    registrar: Registrar,
    long_replays: Arc<Semaphore>,
}

impl Service {
    pub async fn open(
        Config { database, levels, draw_map, make_daily, audience, payments }: Config,
    ) -> Result<Self> {
        let database = Arc::new(Database::open(&database).await?);
        let boards = Boards::open(&database, levels).await?;
        let standings = Standings::new(boards.iter().map(|board| board.id), database.salt);
        let follower = Arc::new(Follower::new(standings, database.pool.clone()));
        drop(follower.current().await?);
        let rate_limit = if let Audience::Anyone { rate_limit, .. } = audience { rate_limit } else { 0 };
        let service = Self {
            registrar: Registrar::start(Arc::clone(&database), Arc::clone(&follower)),
            requests: Allowance::of_requests(rate_limit),
            joins: Allowance::of_joins(rate_limit),
            long_replays: Arc::new(Semaphore::new(LONG_REPLAYS_AT_ONCE)),
            database,
            follower,
            boards,
            kept_boards: Default::default(),
            draw_map,
            make_daily,
            audience,
            payments,
        };
        if matches!(audience, Audience::OneGame(_)) {
            service.seat_rivals().await?;
        }
        Ok(service)
    }

    /// Enters the rivals' runs that aren't on their boards yet.
    async fn seat_rivals(&self) -> Result<()> {
        let bots: Vec<(String, i64)> = sqlx::query_as("SELECT name, id FROM players WHERE bot = 1")
            .fetch_all(&self.database.pool)
            .await?;
        let mut bots: HashMap<_, _> = bots.into_iter().map(|(name, id)| (name, PlayerId(id))).collect();
        let mut entering = Vec::new();
        for (board, ghost) in
            self.boards.iter().flat_map(|board| board.level.rivals.iter().map(move |ghost| (board, ghost)))
        {
            let name = ghost.pilot.as_deref().unwrap_or_default();
            if !bots.contains_key(name) {
                bots.insert(
                    name.into(),
                    players::join(&self.database, &players::parse_name(name)?, Token::random(), true).await?,
                );
            }
            let player = bots[name];
            if self.follower.recent().best(board.id, player).is_none() {
                let flight = Flight::of(board, ghost)?;
                entering.push(self.registrar.enter(Submission {
                    board: board.id,
                    player,
                    flight,
                    is_counted: false,
                }));
            }
        }
        // A rival whose run the operator has removed stays off the board.
        futures_util::future::join_all(entering).await;
        Ok(())
    }

    pub async fn close(&self) {
        self.follower.stop().await;
        self.database.pool.close().await;
    }

    pub async fn holder(&self, token: Token) -> Result<PlayerId> {
        let hash = token.hash();
        if let Some(player) = self.follower.recent().holder(&hash) {
            return Ok(player);
        }
        let holder = self.follower.current().await?.holder(&hash);
        holder.ok_or_else(|| Code::Unauthorized.because("this server doesn't know that token"))
    }

    /// Replays a run, and ranks it if it is what it claims to be and the player's own.
    pub async fn submit(&self, player: PlayerId, ghost: Ghost) -> Result<Receipt> {
        let board = &self.board(&ghost.level).await?;
        check_unaided(&ghost)?;
        let flight = self.replay(board, ghost).await?;
        if board.shipped_flights().iter().any(|shipped| flight.copies(shipped.fingerprint, shipped.presses()))
        {
            return Err(Code::CopiedRun.because("this is the flight of a ghost that comes with the game"));
        }
        let receipt = self
            .registrar
            .enter(Submission {
                board: board.id,
                player,
                flight,
                is_counted: self.boards.get(board.id).is_none(),
            })
            .await?;
        if receipt.best && receipt.rank == 1 {
            tracing::info!(level = board.level.id, player = player.0, time = %receipt.time_ms, ghost = %receipt.ghost_id, "first place");
        }
        Ok(receipt)
    }

    async fn replay(&self, board: &Arc<Board>, ghost: Ghost) -> Result<Flight> {
        // A player's level may be far slower to fly than any of the campaign.
        if ghost.inputs.ticks() <= SHORT_RUN && self.boards.get(board.id).is_some() {
            return Ok(Flight::of(board, &ghost)?);
        }
        let board = Arc::clone(board);
        Ok(self.labour(move || Flight::of(&board, &ghost)).await??)
    }

    /// Does long work off the threads that answer requests, and only a little of it at once.
    pub async fn labour<T: Send + 'static>(&self, work: impl FnOnce() -> T + Send + 'static) -> Result<T> {
        let turn = Arc::clone(&self.long_replays).acquire_owned().await.map_err(|_| Error::unavailable())?;
        Ok(tokio::task::spawn_blocking(move || (work(), turn)).await.map_err(std::io::Error::from)?.0)
    }

    pub async fn leaderboard(&self, board: &Board, rows: Rows) -> Result<Leaderboard> {
        let standings = self.follower.current().await?;
        Ok(Leaderboard {
            level_hash: board.hash.clone(),
            rules: board.level.course.rules.version,
            total: standings.total(board.id),
            entries: standings.entries(board.id, rows),
        })
    }

    /// Any run that hasn't been removed, under its pilot's present name.
    pub async fn ghost(&self, id: GhostId) -> Result<Ghost> {
        let statement = "SELECT b.level, b.level_hash, b.rules, p.name, p.bot, r.time_ms, r.inputs FROM runs r \
            JOIN boards b ON b.id = r.board JOIN players p ON p.id = r.player WHERE r.id = $1 AND r.removed = 0 AND p.banned = 0 \
            AND NOT EXISTS (SELECT board FROM levels WHERE board = b.id AND removed = 1)";
        let row = sqlx::query_as(statement)
            .bind(id.run(self.database.salt))
            .fetch_optional(&self.database.pool)
            .await?;
        let (level, hash, rules, name, bot, time, inputs): (String, String, i64, String, i64, i64, String) =
            row.ok_or_else(|| Code::NotFound.because(format!("this server has no ghost with the ID {id}")))?;
        Ok(Ghost {
            rules: Some(rules as u32),
            level_hash: Some(hash),
            pilot: Some(name),
            mode: (bot == 1).then_some(Mode::Bot),
            time_ms: Some(Millis(time as u32)),
            ..Ghost::new(&level, stored_inputs(&inputs)?)
        })
    }
}

pub(crate) fn stored_inputs(text: &str) -> Result<Inputs> {
    text.parse().map_err(|cause: String| sqlx::Error::Decode(cause.into()).into())
}

pub(crate) fn check_unaided(ghost: &Ghost) -> Result<()> {
    ghost.mode.map_or(Ok(()), |_| {
        Err(Code::Unranked.because("mode: only a run that a person flew unaided is ranked"))
    })
}
