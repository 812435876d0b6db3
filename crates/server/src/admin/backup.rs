//! A backup is an SQLite file, whichever database it is of. So it can also be served as it is, or
//! restored into the other kind.

use std::{path::Path, time::SystemTime};

use futures_util::TryStreamExt;
use protocol::api::Code;
use sqlx::{AnyConnection, AssertSqlSafe, Executor};

use super::Admin;
use crate::{
    DatabaseUrl,
    database::{
        Database, insert,
        tables::{self, Table, Visitor},
    },
    error::{Because, Result},
};

const ROWS_A_STATEMENT: usize = 32;

impl Admin {
    /// Writes the database as it is at one moment to a new file, and gives the number of rows.
    pub async fn back_up(&self, file: &Path) -> Result<u64> {
        if file.symlink_metadata().is_ok() {
            return Err(Code::BadRequest.because("that file exists, and a backup never replaces one"));
        }
        let file = std::path::absolute(file)?;
        let scratch = tempfile::tempdir_in(file.parent().unwrap_or(&file))?;
        let unfinished = scratch.path().join("backup.db");
        let backup = Database::open(&DatabaseUrl::Sqlite(unfinished.clone()), SystemTime::now()).await?;
        let rows = copy(&self.0, &backup).await?;
        // Only the one file is kept, so the log has to be in it.
        backup.pool.execute("PRAGMA wal_checkpoint(TRUNCATE)").await?;
        backup.pool.close().await;
        tempfile::TempPath::try_from_path(unfinished)?
            .persist_noclobber(file)
            .map_err(|failure| failure.error)?;
        Ok(rows)
    }

    /// Copies this database, usually a backup, into one that has no players.
    pub async fn restore_into(&self, url: &DatabaseUrl) -> Result<u64> {
        let database = Database::open(url, SystemTime::now()).await?;
        let rows = copy(&self.0, &database).await;
        database.pool.close().await;
        rows
    }
}

async fn copy(from: &Database, to: &Database) -> Result<u64> {
    let mut transaction = to.write(0).await?;
    if sqlx::query("SELECT id FROM players LIMIT 1").fetch_optional(transaction.connection()).await?.is_some()
    {
        return Err(Code::BadRequest.because("that database has players; restore into an empty one"));
    }
    let snapshot = if from.is_postgres { "BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY" } else { "BEGIN" };
    let mut reading = from.pool.begin_with(snapshot).await?;
    let mut copier = Copier { from: &mut reading, to: transaction.connection(), rows: 0 };
    tables::visit_all(&mut copier).await?;
    let rows = copier.rows;
    transaction.commit().await.map(|()| rows)
}

struct Copier<'a> {
    from: &'a mut AnyConnection,
    to: &'a mut AnyConnection,
    /// How many have been copied.
    rows: u64,
}

impl Visitor for Copier<'_> {
    async fn visit<Row: Table>(&mut self) -> Result<()> {
        sqlx::query(AssertSqlSafe(format!("DELETE FROM {}", Row::NAME))).execute(&mut *self.to).await?;
        let select = format!("SELECT {} FROM {}", Row::COLUMNS.join(", "), Row::NAME);
        let rows = sqlx::query_as::<_, Row>(AssertSqlSafe(select)).fetch(&mut *self.from);
        let mut chunks = rows.try_chunks(ROWS_A_STATEMENT).map_err(|failure| failure.1);
        while let Some(rows) = chunks.try_next().await? {
            self.rows += rows.len() as u64;
            insert(self.to, rows).await?;
        }
        Ok(())
    }
}
