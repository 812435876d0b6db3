//! SQLite and PostgreSQL behind one connection type, and the way that every write is made.

mod batch;
pub(crate) mod tables;
mod url;

use std::{
    path::Path,
    sync::atomic::{AtomicBool, Ordering},
    time::{Duration, SystemTime},
};

use percent_encoding::{NON_ALPHANUMERIC, percent_encode};
use protocol::api::{Code, PlayerId};
use sqlx::{Any, AnyConnection, AnyPool, Executor, Transaction, any::AnyPoolOptions, migrate::MigrateError};
use tokio::sync::{Mutex, MutexGuard};

pub(crate) use self::batch::{insert, select_in};
use self::tables::ChangeRow;
pub use self::url::DatabaseUrl;
use crate::error::{Because, Result};

/// `synchronous = FULL` is what makes a commit survive a power cut in WAL mode. Rare checkpoints
/// write each hot page once.
const SQLITE_SETTINGS: &str = "PRAGMA busy_timeout = 10000; PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; \
    PRAGMA fullfsync = ON; PRAGMA cache_size = -32000; PRAGMA wal_autocheckpoint = 1000; PRAGMA journal_size_limit = 67108864";
/// A server that freezes in the middle of a write mustn't hold the others up for long.
const POSTGRES_SETTINGS: &str = "SET synchronous_commit = on; SET lock_timeout = '10s'; \
    SET idle_in_transaction_session_timeout = '8s'; SET client_min_messages = warning";

/// The start of 2027, in Unix milliseconds.
const FIRST_ID_TIME: u128 = 1_798_761_600_000;
/// A ghost ID has 40 bits. Whatever the clock says, this leaves 68 billion of them.
const HIGHEST_FIRST_ID: u128 = (1 << 40) - (1 << 36);

/// Ids carry on from the number of milliseconds at which a process opened the database. A database
/// that is put back as it once was, by any means, so skips the ids that it has forgotten giving out.
fn first_id(now: SystemTime) -> i64 {
    let now = now.duration_since(SystemTime::UNIX_EPOCH).unwrap_or_default().as_millis();
    now.saturating_sub(FIRST_ID_TIME).min(HIGHEST_FIRST_ID) as i64
}

pub(crate) struct Database {
    pub pool: AnyPool,
    pub is_postgres: bool,
    pub salt: i64,
    first_id: i64,
    /// Whether a write has failed, and none as large has succeeded since.
    failing: AtomicBool,
    /// This process's writers queue here, since SQLite's own lock is neither fair nor prompt.
    write_lock: Mutex<()>,
}

fn sqlite_url(path: &Path) -> Result<String> {
    let path = std::path::absolute(path)?;
    path.parent().map(std::fs::create_dir_all).transpose()?;
    Ok(format!("sqlite:{}?mode=rwc", percent_encode(path.as_os_str().as_encoded_bytes(), NON_ALPHANUMERIC)))
}

impl Database {
    /// Creates the tables, or brings them up to this version.
    pub async fn open(url: &DatabaseUrl, now: SystemTime) -> Result<Self> {
        sqlx::any::install_default_drivers();
        let (url, is_postgres) = match url {
            DatabaseUrl::Sqlite(path) => (sqlite_url(path)?, false),
            DatabaseUrl::Postgres(url) => (url.clone(), true),
        };
        let settings = if is_postgres { POSTGRES_SETTINGS } else { SQLITE_SETTINGS };
        // A pool would retry until it timed out, and then not say why.
        let mut first = <AnyConnection as sqlx::Connection>::connect(&url).await?;
        first.execute(settings).await?;
        sqlx::migrate!().run(&mut first).await.map_err(|error| match error {
            MigrateError::VersionMissing(_) => {
                Code::Unavailable.because("it was made by a newer version of the game, and was left as it is")
            }
            MigrateError::Execute(error) | MigrateError::ExecuteMigration(error, _) => error.into(),
            error => sqlx::Error::from(error).into(),
        })?;
        let mut salt: i64 = sqlx::query_scalar("SELECT salt FROM clock").fetch_one(&mut first).await?;
        if salt == 0 {
            let random = getrandom::u64().map_err(std::io::Error::other)?.cast_signed() | 1;
            sqlx::query("UPDATE clock SET salt = $1 WHERE salt = 0").bind(random).execute(&mut first).await?;
            salt = sqlx::query_scalar("SELECT salt FROM clock").fetch_one(&mut first).await?;
        }
        sqlx::Connection::close(first).await?;

        let pool = AnyPoolOptions::new()
            .max_connections(6)
            .acquire_timeout(Duration::from_secs(4))
            .test_before_acquire(is_postgres)
            .after_connect(move |connection, _| {
                Box::pin(async move { connection.execute(settings).await.map(drop) })
            })
            .connect_lazy(&url)?;
        Ok(Self {
            pool,
            is_postgres,
            salt,
            first_id: first_id(now),
            failing: false.into(),
            write_lock: Mutex::default(),
        })
    }

    pub fn is_failing(&self) -> bool {
        self.failing.load(Ordering::Relaxed)
    }

    pub fn set_failing(&self, failing: bool) {
        self.failing.store(failing, Ordering::Relaxed);
    }

    /// Begins a write that may use `ids` new ids. No other write, by any server, overlaps it.
    pub async fn write(&self, ids: usize) -> Result<WriteTransaction<'_>> {
        let guard = self.write_lock.lock().await;
        let mut transaction = self.pool.begin().await?;
        let statement = "UPDATE clock SET last_id = CASE WHEN last_id < $2 THEN $2 ELSE last_id END + $1 RETURNING last_id";
        let last: Vec<i64> = sqlx::query_scalar(statement)
            .bind(ids as i64)
            .bind(self.first_id)
            .fetch_all(&mut *transaction)
            .await?;
        let last = *last.first().ok_or(sqlx::Error::RowNotFound)?;
        Ok(WriteTransaction {
            transaction,
            ids: last + 1 - ids as i64..last + 1,
            database: self,
            _guard: guard,
        })
    }
}

/// Dropping it undoes the write.
pub(crate) struct WriteTransaction<'a> {
    transaction: Transaction<'static, Any>,
    ids: std::ops::Range<i64>,
    database: &'a Database,
    _guard: MutexGuard<'a, ()>,
}

impl WriteTransaction<'_> {
    pub fn connection(&mut self) -> &mut AnyConnection {
        &mut self.transaction
    }

    /// Those that it has yet to use.
    pub fn ids(&self) -> std::ops::Range<i64> {
        self.ids.clone()
    }

    pub fn next_id(&mut self) -> i64 {
        self.ids.next().expect("the write asked for enough ids")
    }

    /// Tells every server to read a player's row again. It uses an id.
    pub async fn announce(&mut self, player: PlayerId) -> Result<()> {
        let change =
            ChangeRow { id: self.next_id(), player: player.0, board: None, run: None, time_ms: None };
        insert(self.connection(), vec![change]).await
    }

    pub async fn commit(self) -> Result<()> {
        Ok(self.transaction.commit().await.inspect_err(|_| self.database.set_failing(true))?)
    }
}

/// The id of a row of `boards`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct BoardId(pub i64);

/// Unix seconds.
pub(crate) fn now() -> i64 {
    SystemTime::UNIX_EPOCH.elapsed().map_or(0, |elapsed| elapsed.as_secs().cast_signed())
}
