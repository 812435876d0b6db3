//! What the server does, apart from HTTP.

mod levels;
mod maps;
mod purchases;
mod swarm;

use std::{collections::HashMap, sync::Arc, time::Duration};

use axum::body::Bytes;
use protocol::{
    Day, GhostId, Token,
    api::{Code, Leaderboard, PlayerId, Receipt, Rows},
};
use sim::{Course, Ghost, Inputs, Millis, Mode};

pub(crate) use self::levels::CLOCK_ALLOWANCE;
use self::maps::MapKey;
use crate::{
    Audience, Clock, Config, DrawMap, Payments,
    boards::{Board, Boards},
    caches::{self, ByteCache},
    database::{BoardId, Database},
    error::{Because, Result},
    health::Health,
    limits::{Caller, RateLimiter},
    live_standings::LiveStandings,
    players,
    run_writer::{RunWriter, Submission},
    scheduler::{self, Scheduler},
    standings::Standings,
    verified_run::VerifiedRun,
};

/// Long work counts as one more request for each of these.
const WORK_PER_REQUEST: Duration = Duration::from_millis(50);

pub(crate) struct Service {
    pub database: Arc<Database>,
    pub live_standings: Arc<LiveStandings>,
    pub boards: Boards,
    /// Those that aren't the campaign's.
    pub kept_boards: ByteCache<BoardId, Arc<Board>>,
    pub maps: Arc<ByteCache<MapKey, Bytes>>,
    pub scheduler: Scheduler,
    pub health: Health,
    pub clock: Clock,
    pub make_daily: fn(Day) -> Course,
    pub draw_map: DrawMap,
    pub audience: Audience,
    pub payments: Option<Payments>,
    pub requests: RateLimiter,
    pub joins: RateLimiter,
    run_writer: RunWriter,
}

#[derive(sqlx::FromRow)]
struct Bot {
    id: i64,
    name: String,
}

#[derive(sqlx::FromRow)]
struct GhostRow {
    level: String,
    level_hash: String,
    rules: i64,
    name: String,
    bot: i64,
    time_ms: i64,
    inputs: String,
}

impl Service {
    pub async fn open(
        Config { database, levels, draw_map, make_daily, audience, payments, clock }: Config,
    ) -> Result<Self> {
        let database = Arc::new(Database::open(&database, clock.now()).await?);
        let boards = Boards::open(&database, levels).await?;
        let standings = Standings::new(boards.iter().map(|board| board.id), database.salt);
        let live_standings = Arc::new(LiveStandings::new(standings, database.pool.clone()));
        drop(live_standings.current().await?);
        let rate_limit = if let Audience::Anyone { rate_limit, .. } = audience { rate_limit } else { 0 };
        let service = Self {
            run_writer: RunWriter::start(Arc::clone(&database), Arc::clone(&live_standings)),
            requests: RateLimiter::of_requests(rate_limit),
            joins: RateLimiter::of_joins(rate_limit),
            scheduler: Scheduler::default(),
            health: Health::default(),
            clock,
            database,
            live_standings,
            boards,
            kept_boards: caches::of_mebibytes(24),
            maps: Arc::new(caches::of_mebibytes(16)),
            draw_map,
            make_daily,
            audience,
            payments,
        };
        if matches!(audience, Audience::OneGame(_)) {
            service.add_rivals().await?;
        }
        Ok(service)
    }

    /// Writes the rivals' runs that aren't on their boards yet.
    async fn add_rivals(&self) -> Result<()> {
        let bots: Vec<Bot> = sqlx::query_as("SELECT name, id FROM players WHERE bot = 1")
            .fetch_all(&self.database.pool)
            .await?;
        let mut bots: HashMap<_, _> = bots.into_iter().map(|bot| (bot.name, PlayerId(bot.id))).collect();
        let mut writes = Vec::new();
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
            if self.live_standings.recent().best(board.id, player).is_none() {
                let run = board.verify(ghost)?;
                writes.push(self.run_writer.write(Submission {
                    board: board.id,
                    player,
                    run,
                    is_counted: false,
                }));
            }
        }
        // A rival whose run the operator has removed stays off the board.
        futures_util::future::join_all(writes).await;
        Ok(())
    }

    pub async fn close(&self) {
        self.live_standings.stop().await;
        self.database.pool.close().await;
    }

    pub async fn holder(&self, token: Token) -> Result<PlayerId> {
        let hash = token.hash();
        if let Some(player) = self.live_standings.recent().holder(&hash) {
            return Ok(player);
        }
        let holder = self.live_standings.current().await?.holder(&hash);
        holder.ok_or_else(|| Code::Unauthorized.because("this server doesn't know that token"))
    }

    /// Replays a run, and ranks it if it is what it claims to be and the player's own.
    pub async fn submit(&self, player: PlayerId, caller: Caller, ghost: Ghost) -> Result<Receipt> {
        let board = self.board(&ghost.level, caller).await?;
        check_unaided(&ghost)?;
        let cost = scheduler::cost_of(&board.level.course, ghost.inputs.ticks());
        let run = if cost <= scheduler::INLINE_COST {
            board.verify(&ghost)?
        } else {
            let flown = Arc::clone(&board);
            self.charged_permit(caller, &board.level.id, cost)
                .await?
                .run(move || flown.verify(&ghost))
                .await??
        };
        self.rank(&board, player, run).await
    }

    pub async fn charged_permit(
        &self,
        caller: Caller,
        level: &str,
        cost: Duration,
    ) -> Result<scheduler::Permit> {
        self.requests.spend(caller, cost.div_duration_f32(WORK_PER_REQUEST) as u32)?;
        self.scheduler.acquire(caller, level, cost).await
    }

    pub async fn rank(&self, board: &Board, player: PlayerId, run: VerifiedRun) -> Result<Receipt> {
        for shipped in board.shipped_runs() {
            if run.copies(shipped.fingerprint, shipped.presses()) {
                return Err(Code::CopiedRun.because("this is the flight of a ghost that comes with the game"));
            } else if run.changes.copies(&shipped.changes) {
                return Err(Code::CopiedRun.because("this nearly copies a ghost that comes with the game"));
            }
        }
        let receipt = self
            .run_writer
            .write(Submission {
                board: board.id,
                player,
                run,
                is_counted: self.boards.get(board.id).is_none(),
            })
            .await?;
        if receipt.best && receipt.rank == 1 {
            tracing::info!(level = board.level.id, player = player.0, time = %receipt.time_ms, ghost = %receipt.ghost_id, "first place");
        }
        Ok(receipt)
    }

    pub async fn leaderboard(&self, board: &Board, rows: Rows) -> Result<Leaderboard> {
        let standings = self.live_standings.current().await?;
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
        let GhostRow { level, level_hash, rules, name, bot, time_ms, inputs } =
            row.ok_or_else(|| Code::NotFound.because(format!("this server has no ghost with the ID {id}")))?;
        Ok(Ghost {
            rules: Some(rules as u32),
            level_hash: Some(level_hash),
            pilot: Some(name),
            mode: (bot == 1).then_some(Mode::Bot),
            time_ms: Some(Millis(time_ms as u32)),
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
