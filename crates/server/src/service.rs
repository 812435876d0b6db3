//! What the server does, apart from HTTP.

use std::{
    collections::HashMap,
    sync::Arc,
    time::{Duration, SystemTime},
};

use axum::body::Bytes;
use protocol::{
    Day, GhostId, Token,
    api::{Code, Leaderboard, PlayerId, Receipt, Rows},
};
use sim::{Course, Ghost, Inputs, Millis, Mode};

use crate::{
    DatabaseUrl, DrawMap, Level, Payments,
    boards::{Board, BoardId, Boards},
    caches::{self, ByteCache},
    database::Database,
    error::{Because, Result},
    flight::Flight,
    follower::Follower,
    health::Health,
    labour::{self, Labour},
    limits::{Allowance, Caller},
    maps::MapKey,
    players,
    registrar::{Registrar, Submission},
    standings::Standings,
};

/// Long work counts as one more request for each of these.
const WORK_PER_REQUEST: Duration = Duration::from_millis(50);

/// What the daily race and new ids go by.
#[derive(Clone, Copy)]
pub enum Clock {
    System,
    /// For tests.
    Stopped(SystemTime),
}

impl Clock {
    pub(crate) fn now(self) -> SystemTime {
        if let Self::Stopped(time) = self { time } else { SystemTime::now() }
    }
}

pub struct Config {
    pub database: DatabaseUrl,
    pub levels: Vec<Level>,
    pub draw_map: DrawMap,
    pub make_daily: fn(Day) -> Course,
    pub audience: Audience,
    pub payments: Option<Payments>,
    pub clock: Clock,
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
    /// Those that aren't the campaign's.
    pub kept_boards: ByteCache<BoardId, Arc<Board>>,
    pub maps: Arc<ByteCache<MapKey, Bytes>>,
    pub labour: Labour,
    pub health: Health,
    pub clock: Clock,
    pub make_daily: fn(Day) -> Course,
    pub draw_map: DrawMap,
    pub audience: Audience,
    pub payments: Option<Payments>,
    pub requests: Allowance,
    pub joins: Allowance,
    registrar: Registrar,
}

impl Service {
    pub async fn open(
        Config { database, levels, draw_map, make_daily, audience, payments, clock }: Config,
    ) -> Result<Self> {
        let database = Arc::new(Database::open(&database, clock.now()).await?);
        let boards = Boards::open(&database, levels).await?;
        let standings = Standings::new(boards.iter().map(|board| board.id), database.salt);
        let follower = Arc::new(Follower::new(standings, database.pool.clone()));
        drop(follower.current().await?);
        let rate_limit = if let Audience::Anyone { rate_limit, .. } = audience { rate_limit } else { 0 };
        let service = Self {
            registrar: Registrar::start(Arc::clone(&database), Arc::clone(&follower)),
            requests: Allowance::of_requests(rate_limit),
            joins: Allowance::of_joins(rate_limit),
            labour: Labour::default(),
            health: Health::default(),
            clock,
            database,
            follower,
            boards,
            kept_boards: caches::of_mebibytes(24),
            maps: Arc::new(caches::of_mebibytes(16)),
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
    pub async fn submit(&self, player: PlayerId, caller: Caller, ghost: Ghost) -> Result<Receipt> {
        let board = self.board(&ghost.level, caller).await?;
        check_unaided(&ghost)?;
        let cost = labour::cost_of(&board.level.course, ghost.inputs.ticks());
        let flight = if cost <= labour::TRIFLE {
            Flight::of(&board, &ghost)?
        } else {
            let flown = Arc::clone(&board);
            self.charged_turn(caller, &board.level.id, cost)
                .await?
                .run(move || Flight::of(&flown, &ghost))
                .await??
        };
        self.rank(&board, player, flight).await
    }

    pub async fn charged_turn(&self, caller: Caller, level: &str, cost: Duration) -> Result<labour::Turn> {
        self.requests.spend(caller, cost.div_duration_f32(WORK_PER_REQUEST) as u32)?;
        self.labour.turn(caller, level, cost).await
    }

    pub async fn rank(&self, board: &Board, player: PlayerId, flight: Flight) -> Result<Receipt> {
        for shipped in board.shipped_flights() {
            if flight.copies(shipped.fingerprint, shipped.presses()) {
                return Err(Code::CopiedRun.because("this is the flight of a ghost that comes with the game"));
            } else if flight.changes.copies(&shipped.changes) {
                return Err(Code::CopiedRun.because("this nearly copies a ghost that comes with the game"));
            }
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

    pub async fn leaderboard(&self, board: &Board, rows: Rows) -> Result<Leaderboard> {
        let standings = self.follower.current().await?;
        Ok(Leaderboard {
            level: board.level.id.clone(),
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
