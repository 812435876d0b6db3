//! The levels that the database holds: those that players have published, and each day's race.

use std::{sync::Arc, time::Duration};

use caseless::Caseless;
use protocol::{
    Day, GhostId,
    api::{Browsing, Code, Order, PlayerId, Publication, Published, PublishedLevel, Rows},
};
use sim::{Course, Ghost};
use sqlx::AssertSqlSafe;
use unicode_normalization::UnicodeNormalization;

use super::{Service, check_unaided};
use crate::{
    Audience, Level,
    boards::Board,
    database::{
        BoardId, WriteTransaction, insert, now,
        tables::{BoardRow, LevelRow},
    },
    error::{Because, Result},
    limits::Caller,
    players,
    scheduler::{self, INLINE_COST},
    verified_run::{Replay, check_input_rate},
};

/// A day's race is made if it is first asked for this many days late, by a game that was offline.
const DAYS_LATE: u32 = 7;
/// It opens this much before midnight, for a player whose clock is fast.
pub(crate) const CLOCK_ALLOWANCE: Duration = Duration::from_secs(5 * 60);
const MOST_LISTED: usize = 100;

fn searchable(text: &str) -> String {
    text.trim()
        .nfkd()
        .default_case_fold()
        .filter(|&letter| !letter.is_control() && !unicode_normalization::char::is_combining_mark(letter))
        .collect()
}

fn unknown(level: &str) -> crate::Error {
    Code::UnknownLevel.because(format!("this server has no level \"{level:.64}\""))
}

/// `author` is `None` for a daily race.
async fn store(
    transaction: &mut WriteTransaction<'_>,
    board: i64,
    level: &str,
    course: &Course,
    author: Option<PlayerId>,
) -> Result<()> {
    let row = BoardRow {
        id: board,
        level: level.into(),
        level_hash: course.hash.to_string(),
        rules: course.rules.version.into(),
    };
    insert(transaction.connection(), vec![row]).await?;
    let row = LevelRow {
        board,
        author: author.map(|author| author.0),
        name: course.level.name.clone(),
        name_key: searchable(&course.level.name),
        players: 0,
        removed: 0,
        published_at: now(),
        file: course.level.to_json(),
    };
    insert(transaction.connection(), vec![row]).await
}

#[derive(sqlx::FromRow)]
struct StoredBoard {
    id: i64,
    removed: i64,
}

#[derive(sqlx::FromRow)]
struct StoredLevel {
    board: i64,
    removed: i64,
    name: String,
}

#[derive(sqlx::FromRow)]
struct ListedLevel {
    board: i64,
    name: String,
    author: String,
    published_at: i64,
}

impl Service {
    /// The board of any level, by its id or its hash.
    pub async fn board(&self, level: &str, caller: Caller) -> Result<Arc<Board>> {
        if let Some(board) = self.boards.named(level) {
            return Ok(Arc::clone(board));
        }
        let level = if level.len() == 64 && level.bytes().all(|digit| digit.is_ascii_hexdigit()) {
            let hash = level.to_ascii_lowercase();
            if let Some(board) = self.boards.iter().find(|board| board.hash == hash) {
                return Ok(Arc::clone(board));
            }
            let statement = "SELECT b.level FROM boards b JOIN levels l ON l.board = b.id WHERE b.level_hash = $1 AND l.removed = 0 ORDER BY b.id LIMIT 1";
            sqlx::query_scalar(statement).bind(hash).fetch_optional(&self.database.pool).await?
        } else {
            Day::of_level(level).map(Day::level).or(level.parse::<GhostId>().ok().map(String::from))
        }
        .ok_or_else(|| unknown(level))?;

        let day = Day::of_level(&level);
        // The game's own server has no date but the game's.
        let today = day.filter(|_| matches!(self.audience, Audience::OneGame(_)));
        if day > today.or(Some(Day::at(self.clock.now() + CLOCK_ALLOWANCE))) {
            return Err(Code::UnknownLevel.because("that day's race hasn't begun; is your clock right?"));
        }
        let earliest = today.unwrap_or(Day::at(self.clock.now())).0.saturating_sub(DAYS_LATE);
        // Whether it is still there is asked each time, so that a removal holds on every server at once.
        let statement =
            "SELECT b.id, l.removed FROM boards b JOIN levels l ON l.board = b.id WHERE b.level = $1";
        let stored =
            sqlx::query_as::<_, StoredBoard>(statement).bind(&level).fetch_optional(&self.database.pool);
        let id = BoardId(match (stored.await?, day) {
            (Some(StoredBoard { id, removed: 0 }), _) => id,
            (None, Some(day)) if day.0 >= earliest => self.make_daily(day, caller).await?,
            _ => return Err(unknown(&level)),
        });
        self.kept_boards.get_or_insert_async(&id, self.read_board(id, level, caller)).await
    }

    async fn read_board(&self, id: BoardId, level: String, caller: Caller) -> Result<Arc<Board>> {
        let file: String = sqlx::query_scalar("SELECT file FROM levels WHERE board = $1")
            .bind(id.0)
            .fetch_one(&self.database.pool)
            .await?;
        let course = self
            .scheduler
            .acquire(caller, &level, INLINE_COST)
            .await?
            .run(move || Course::parse(file.as_bytes()))
            .await?;
        let course = course.map_err(|cause| sqlx::Error::Decode(cause.into()))?;
        let sector = Day::of_level(&level)
            .map_or_else(|| format!("Level {level}"), |day| format!("Daily race, {day}"));
        Ok(Arc::new(Board::new(
            id,
            Level { id: level, sector, course, shipped: Vec::new(), rivals: Vec::new() },
        )))
    }

    /// Once stored, a day's course never changes, whatever a later generator would make.
    async fn make_daily(&self, day: Day, caller: Caller) -> Result<i64> {
        let make = self.make_daily;
        let course =
            self.scheduler.acquire(caller, &day.level(), INLINE_COST).await?.run(move || make(day)).await?;
        let mut transaction = self.database.write(1).await?;
        if let Some(id) = sqlx::query_scalar("SELECT id FROM boards WHERE level = $1")
            .bind(day.level())
            .fetch_optional(transaction.connection())
            .await?
        {
            return Ok(id);
        }
        let id = transaction.next_id();
        store(&mut transaction, id, &day.level(), &course, None).await?;
        transaction.commit().await.map(|()| id)
    }

    /// Publishes a level that `ghost` finishes, and ranks that run. A course that is already
    /// published keeps its ID, name and author.
    pub async fn publish(
        &self,
        author: PlayerId,
        caller: Caller,
        level: Vec<u8>,
        ghost: Ghost,
    ) -> Result<Publication> {
        players::in_good_standing(&*self.live_standings.current().await?, author)?;
        check_unaided(&ghost)?;
        let read = move || -> Result<Course> {
            let mut level = sim::Level::parse(&level)
                .map_err(|cause| Code::BadRequest.because(format!("level: {:.400}", cause.to_string())))?;
            level.name = players::parse_name(&level.name)?.to_string();
            Course::new(level).map_err(|cause| Code::BadRequest.because(format!("level: {cause}")))
        };
        let course = self.scheduler.acquire(caller, "", INLINE_COST).await?.run(read).await??;
        let (cost, hash) = (scheduler::cost_of(&course, ghost.inputs.ticks()), course.hash.to_string());
        let fly = move || Replay::of(&course, &ghost).map(|replay| (course, replay));
        let (course, replay) = self.charged_permit(caller, &hash, cost).await?.run(fly).await??;
        check_input_rate(&replay.inputs)?;
        if self.boards.iter().any(|board| board.level.course.hash == course.hash) {
            return Err(Code::CopiedLevel.because("this is a level of the campaign; change its course first"));
        }

        let mut transaction = self.database.write(1).await?;
        let statement = "SELECT l.board, l.removed, l.name FROM boards b JOIN levels l ON l.board = b.id WHERE b.level_hash = $1 AND l.author IS NOT NULL";
        let (id, name, is_new) = match sqlx::query_as::<_, StoredLevel>(statement)
            .bind(course.hash.to_string())
            .fetch_optional(transaction.connection())
            .await?
        {
            Some(StoredLevel { board, removed: 0, name }) => {
                (GhostId::of(board, self.database.salt), name, false)
            }
            Some(_) => return Err(Code::RemovedLevel.because("the server's operator has removed this level")),
            None => {
                let board = transaction.next_id();
                let id = GhostId::of(board, self.database.salt);
                store(&mut transaction, board, &id.to_string(), &course, Some(author)).await?;
                tracing::info!(level = %id, player = author.0, name = ?course.level.name, "published");
                (id, course.level.name, true)
            }
        };
        transaction.commit().await?;
        let board = self.board(&id.to_string(), caller).await?;
        Ok(Publication { id, name, is_new, run: self.rank(&board, author, replay.on(board.id)).await? })
    }

    /// A banned author's levels aren't listed.
    pub async fn browse(&self, Browsing { order, search, limit, offset }: Browsing) -> Result<Published> {
        let first = if order == Some(Order::Popular) { "l.players DESC, " } else { "" };
        let statement = format!(
            "SELECT l.board, l.name, p.name AS author, l.published_at FROM levels l JOIN players p ON p.id = l.author \
            WHERE l.removed = 0 AND p.banned = 0 AND l.name_key LIKE $1 ESCAPE '!' ORDER BY {first}l.board DESC LIMIT $2 OFFSET $3"
        );
        let words = searchable(&format!("{:.100}", search.unwrap_or_default()))
            .replace('!', "!!")
            .replace('%', "!%")
            .replace('_', "!_");
        let query = sqlx::query_as(AssertSqlSafe(statement))
            .bind(format!("%{words}%"))
            .bind(limit.unwrap_or(20).min(MOST_LISTED) as i64);
        let rows: Vec<ListedLevel> =
            query.bind(i64::from(offset.unwrap_or(0))).fetch_all(&self.database.pool).await?;
        let standings = self.live_standings.current().await?;
        let levels =
            rows.into_iter().map(|ListedLevel { board, name, author, published_at }| PublishedLevel {
                id: GhostId::of(board, self.database.salt),
                name,
                author,
                published_at,
                players: standings.total(BoardId(board)),
                record_ms: standings
                    .entries(BoardId(board), Rows { limit: Some(1), ..Rows::default() })
                    .first()
                    .map(|first| first.time_ms),
            });
        Ok(Published { levels: levels.collect() })
    }
}
