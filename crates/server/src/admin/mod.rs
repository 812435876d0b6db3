//! What an operator can do. It is all safe beside running servers, which see it at once.

mod backup;
mod coins;
mod flags;

use std::time::SystemTime;

use protocol::{
    GhostId, Name,
    api::{Code, PlayerId},
};
use serde::Serialize;

pub use self::{coins::Sale, flags::Flag};
use crate::{
    DatabaseUrl,
    database::{Database, insert, tables::ChangeRow},
    error::{Because, Result},
    players,
};

pub struct Admin(Database);

#[derive(Serialize)]
pub struct Subject {
    pub id: PlayerId,
    pub name: String,
}

#[derive(sqlx::FromRow)]
struct NamedPlayer {
    id: i64,
    name: String,
}

#[derive(sqlx::FromRow)]
struct RunOwner {
    board: i64,
    player: i64,
}

/// They sort in order of rank.
#[derive(PartialEq, Eq, PartialOrd, Ord, sqlx::FromRow)]
struct TimedRun {
    time_ms: i64,
    id: i64,
}

impl Admin {
    /// Unlike a server, it refuses to create an SQLite file, as that would only hide a mistyped path.
    pub async fn open(url: &DatabaseUrl) -> Result<Self> {
        if matches!(url, DatabaseUrl::Sqlite(path) if !path.exists()) {
            return Err(Code::NotFound.because("there is no such database"));
        }
        Database::open(url, SystemTime::now()).await.map(Self)
    }

    pub async fn close(self) {
        self.0.pool.close().await;
    }

    /// By name, or as `#` and an id.
    async fn find(&self, player: &str) -> Result<Subject> {
        let id: Option<i64> = player.strip_prefix('#').and_then(|id| id.parse().ok());
        let key = player.parse::<Name>().ok().filter(|_| id.is_none()).map(|name| name.key());
        let query = sqlx::query_as("SELECT id, name FROM players WHERE id = $1 OR name_key = $2");
        let row =
            query.bind(id.unwrap_or(0)).bind(key.unwrap_or_default()).fetch_optional(&self.0.pool).await?;
        let NamedPlayer { id, name } =
            row.ok_or_else(|| Code::NotFound.because(format!("there is no player {player:?}")))?;
        Ok(Subject { id: PlayerId(id), name })
    }

    /// A banned player's rows and ghosts are hidden and their token is refused, until it is undone.
    pub async fn set_banned(&self, player: &str, banned: bool) -> Result<Subject> {
        let (subject, mut transaction) = (self.find(player).await?, self.0.write(1).await?);
        let update = sqlx::query("UPDATE players SET banned = $1 WHERE id = $2");
        update.bind(i64::from(banned)).bind(subject.id.0).execute(transaction.connection()).await?;
        transaction.announce(subject.id).await?;
        transaction.commit().await.map(|()| subject)
    }

    /// Gives the player a plain name, which it returns. Nobody can take the old one again.
    pub async fn remove_name(&self, player: &str) -> Result<Subject> {
        let (subject, mut transaction) = (self.find(player).await?, self.0.write(2).await?);
        sqlx::query(
            "INSERT INTO removed_names (name_key) SELECT name_key FROM players WHERE id = $1 ON CONFLICT DO NOTHING",
        )
        .bind(subject.id.0)
        .execute(transaction.connection())
        .await?;
        let name =
            players::parse_name(&format!("Pilot {}", GhostId::of(transaction.next_id(), self.0.salt)))?;
        players::rename(&mut transaction, subject.id, &name).await?;
        transaction.commit().await.map(|()| Subject { name: name.to_string(), ..subject })
    }

    /// Hides a published level, its leaderboard and its ghosts, and gives its name. It can't be published again.
    pub async fn remove_level(&self, level: GhostId) -> Result<String> {
        let mut transaction = self.0.write(0).await?;
        let update = sqlx::query_scalar(
            "UPDATE levels SET removed = 1 WHERE board = $1 AND removed = 0 RETURNING name",
        );
        let name = update.bind(level.run(self.0.salt)).fetch_all(transaction.connection()).await?.pop();
        transaction.commit().await?;
        name.ok_or_else(|| Code::NotFound.because(format!("there is no published level {level}")))
    }

    /// The player's next best run takes its place, and the flight can't be sent again.
    pub async fn remove_run(&self, ghost: GhostId) -> Result<Subject> {
        let (run, pool) = (ghost.run(self.0.salt), &self.0.pool);
        let row = sqlx::query_as("SELECT board, player FROM runs WHERE id = $1 AND removed = 0")
            .bind(run)
            .fetch_optional(pool)
            .await?;
        let RunOwner { board, player } =
            row.ok_or_else(|| Code::NotFound.because(format!("there is no run {ghost}")))?;

        // Reading every run is slow, so it is done before other writers are held up.
        let seen: i64 = sqlx::query_scalar("SELECT last_id FROM clock").fetch_one(pool).await?;
        let runs_after = |id: i64| {
            let statement =
                "SELECT time_ms, id FROM runs WHERE id > $1 AND board = $2 AND player = $3 AND removed = 0";
            sqlx::query_as(statement).bind(id).bind(board).bind(player)
        };
        let mut others: Vec<TimedRun> = runs_after(0).fetch_all(pool).await?;
        let mut transaction = self.0.write(1).await?;
        sqlx::query("UPDATE runs SET removed = 1 WHERE id = $1")
            .bind(run)
            .execute(transaction.connection())
            .await?;
        others.extend(runs_after(seen).fetch_all(transaction.connection()).await?);
        others.sort_unstable();

        let mut best = None;
        for other in others {
            if sqlx::query("SELECT id FROM runs WHERE id = $1 AND removed = 0")
                .bind(other.id)
                .fetch_optional(transaction.connection())
                .await?
                .is_some()
            {
                best = Some(other);
                break;
            }
        }
        let change = ChangeRow {
            id: transaction.next_id(),
            player,
            board: Some(board),
            run: best.as_ref().map(|best| best.id),
            time_ms: best.map(|best| best.time_ms),
        };
        insert(transaction.connection(), vec![change]).await?;
        transaction.commit().await?;
        self.find(&format!("#{player}")).await
    }
}
