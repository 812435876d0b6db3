//! The levels that the database holds: those that players have published, and each day's race.

use std::sync::Arc;

use caseless::Caseless;
use sim::{Course, Ghost};
use sqlx::AssertSqlSafe;
use unicode_normalization::UnicodeNormalization;

use crate::{
    Day, GhostId, Level,
    api::{Browsing, Code, Order, PlayerId, Publication, Published, PublishedLevel, Rows},
    boards::{Board, BoardId},
    database::{Cell, Writing, insert, now},
    error::Result,
    players,
    service::Service,
};

/// Parsed levels that are kept at hand.
const MOST_KEPT: usize = 256;
/// A day's race is made if it is first asked for this many days late, by a game that was offline,
/// or one early, by a clock that is fast.
const DAYS_LATE: u32 = 7;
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
    writing: &mut Writing<'_>,
    board: i64,
    level: &str,
    course: &Course,
    author: Option<PlayerId>,
) -> Result<()> {
    let [id, rules, zero, now] =
        [board, course.rules.version.into(), 0, now()].map(|number| move || Cell::Number(number));
    insert(
        writing.connection(),
        "boards",
        vec![vec![id(), Cell::Text(level.into()), Cell::Text(course.hash.to_string()), rules()]],
    )
    .await?;
    let [name, key, file] =
        [course.level.name.clone(), searchable(&course.level.name), course.level.to_json()].map(Cell::Text);
    insert(
        writing.connection(),
        "levels",
        vec![vec![
            id(),
            author.map_or(Cell::Null, |author| Cell::Number(author.0)),
            name,
            key,
            zero(),
            zero(),
            now(),
            file,
        ]],
    )
    .await
}

impl Service {
    /// The board of any level, by its id.
    pub async fn board(&self, level: &str) -> Result<Arc<Board>> {
        if let Some(board) = self.boards.named(level) {
            return Ok(Arc::clone(board));
        }
        let day = Day::of_level(level);
        let level = day
            .map(Day::level)
            .or(level.parse::<GhostId>().ok().map(String::from))
            .ok_or_else(|| unknown(level))?;
        // Whether it is still there is asked each time, so that a removal holds on every server at once.
        let statement =
            "SELECT b.id, l.removed FROM boards b JOIN levels l ON l.board = b.id WHERE b.level = $1";
        let id = match (
            sqlx::query_as::<_, (i64, i64)>(statement)
                .bind(&level)
                .fetch_optional(&self.database.pool)
                .await?,
            day,
        ) {
            (Some((id, 0)), _) => id,
            (None, Some(day))
                if (Day::today().0.saturating_sub(DAYS_LATE)..=Day::today().0 + 1).contains(&day.0) =>
            {
                self.make_daily(day).await?
            }
            _ => return Err(unknown(&level)),
        };
        if let Some(board) = self.kept_boards.lock().get(&id) {
            return Ok(Arc::clone(board));
        }

        let statement = "SELECT l.file, COALESCE(p.name, '') FROM levels l LEFT JOIN players p ON p.id = l.author WHERE l.board = $1";
        let (file, author): (String, String) =
            sqlx::query_as(statement).bind(id).fetch_one(&self.database.pool).await?;
        let course = self
            .labour(move || Course::parse(file.as_bytes()))
            .await?
            .map_err(|cause| sqlx::Error::Decode(cause.into()))?;
        let sector = if author.is_empty() {
            format!("Daily race, {}", day.unwrap_or(Day(0)))
        } else {
            format!("Level {level}")
        };
        let board = Arc::new(Board::new(
            BoardId(id),
            Level { id: level, sector, course, shipped: Vec::new(), rivals: Vec::new() },
        ));
        let mut kept = self.kept_boards.lock();
        if kept.len() >= MOST_KEPT {
            kept.clear();
        }
        Ok(Arc::clone(kept.entry(id).or_insert(board)))
    }

    /// Once stored, a day's course never changes, whatever a later generator would make.
    async fn make_daily(&self, day: Day) -> Result<i64> {
        let make = self.make_daily;
        let course = self.labour(move || make(day)).await?;
        let mut writing = self.database.write(1).await?;
        if let Some(id) = sqlx::query_scalar("SELECT id FROM boards WHERE level = $1")
            .bind(day.level())
            .fetch_optional(writing.connection())
            .await?
        {
            return Ok(id);
        }
        let id = writing.next_id();
        store(&mut writing, id, &day.level(), &course, None).await?;
        writing.commit().await.map(|()| id)
    }

    /// Publishes a level that `ghost` finishes, and ranks that run. A course that is already
    /// published keeps its ID, name and author.
    pub async fn publish(&self, author: PlayerId, level: Vec<u8>, ghost: Ghost) -> Result<Publication> {
        players::in_good_standing(&*self.follower.current().await?, author)?;
        crate::service::check_unaided(&ghost)?;
        let proof = ghost.clone();
        let course = self
            .labour(move || -> Result<Course> {
                let mut level = sim::Level::parse(&level).map_err(|cause| {
                    Code::BadRequest.because(format!("level: {:.400}", cause.to_string()))
                })?;
                level.name = players::parse_name(&level.name)?.to_string();
                let course = Course::new(level)
                    .map_err(|cause| Code::BadRequest.because(format!("level: {cause}")))?;
                sim::verify(&course, &proof).time?;
                Ok(course)
            })
            .await??;
        if self.boards.iter().any(|board| board.level.course.hash == course.hash) {
            return Err(Code::CopiedLevel.because("this is a level of the campaign; change its course first"));
        }

        let mut writing = self.database.write(1).await?;
        let statement = "SELECT l.board, l.removed, l.name FROM boards b JOIN levels l ON l.board = b.id WHERE b.level_hash = $1 AND l.author IS NOT NULL";
        let (id, name, is_new) = match sqlx::query_as::<_, (i64, i64, String)>(statement)
            .bind(course.hash.to_string())
            .fetch_optional(writing.connection())
            .await?
        {
            Some((board, 0, name)) => (GhostId::of(board, self.database.salt), name, false),
            Some(_) => return Err(Code::RemovedLevel.because("the server's operator has removed this level")),
            None => {
                let board = writing.next_id();
                let id = GhostId::of(board, self.database.salt);
                store(&mut writing, board, &id.to_string(), &course, Some(author)).await?;
                tracing::info!(level = %id, player = author.0, name = ?course.level.name, "published");
                (id, course.level.name, true)
            }
        };
        writing.commit().await?;
        Ok(Publication {
            id,
            name,
            is_new,
            run: self.submit(author, Ghost { level: id.to_string(), ..ghost }).await?,
        })
    }

    /// A banned author's levels aren't listed.
    pub async fn browse(&self, Browsing { order, search, limit, offset }: Browsing) -> Result<Published> {
        let first = if order == Some(Order::Popular) { "l.players DESC, " } else { "" };
        let statement = format!(
            "SELECT l.board, l.name, p.name, l.published_at FROM levels l JOIN players p ON p.id = l.author \
            WHERE l.removed = 0 AND p.banned = 0 AND l.name_key LIKE $1 ESCAPE '!' ORDER BY {first}l.board DESC LIMIT $2 OFFSET $3"
        );
        let words = searchable(&format!("{:.100}", search.unwrap_or_default()))
            .replace('!', "!!")
            .replace('%', "!%")
            .replace('_', "!_");
        let query = sqlx::query_as(AssertSqlSafe(statement))
            .bind(format!("%{words}%"))
            .bind(limit.unwrap_or(20).min(MOST_LISTED) as i64);
        let rows: Vec<(i64, String, String, i64)> =
            query.bind(i64::from(offset.unwrap_or(0))).fetch_all(&self.database.pool).await?;
        let standings = self.follower.current().await?;
        let levels = rows.into_iter().map(|(board, name, author, published_at)| PublishedLevel {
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
