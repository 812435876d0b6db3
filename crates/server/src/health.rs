//! Finds out whether the database can be written, as a full disk can still be read.

use std::time::Duration;

use protocol::Token;
use sqlx::Executor;
use tokio::{sync::Mutex, time::Instant};

use crate::{Error, database::Database, error::Result};

/// Anyone may ask, so a database that is well is written to no more often than this.
const TRUSTED_FOR: Duration = Duration::from_secs(1);
/// About 60 kB, which is more than a commit of runs needs.
const FILLER_TOKENS: usize = 2000;

/// When a trial last succeeded.
#[derive(Default)]
pub(crate) struct Health(Mutex<Option<Instant>>);

impl Health {
    pub async fn check(&self, database: &Database) -> Result<()> {
        let mut tried = self.0.lock().await;
        let trial = if database.is_failing() {
            large_write(database).await
        } else if tried.is_some_and(|tried| tried.elapsed() < TRUSTED_FOR) {
            return Ok(());
        } else {
            async { database.write(1).await?.commit().await }.await
        };
        *tried = trial.is_ok().then(Instant::now);
        database.set_failing(trial.is_err());
        trial.map_err(|error| {
            tracing::error!("the database can't be written: {error}");
            Error::unwritable()
        })
    }
}

/// A small write may fit in what room is left, where a run doesn't.
async fn large_write(database: &Database) -> Result<()> {
    // Random, as PostgreSQL would compress anything else.
    let filler: String = (0..FILLER_TOKENS).map(|_| Token::random().to_string()).collect();
    let mut transaction = database.write(0).await?;
    transaction.connection().execute("CREATE TABLE IF NOT EXISTS trial (filler TEXT)").await?;
    sqlx::query("INSERT INTO trial (filler) VALUES ($1)")
        .bind(filler)
        .execute(transaction.connection())
        .await?;
    transaction.commit().await?;
    let mut transaction = database.write(0).await?;
    transaction.connection().execute("DROP TABLE IF EXISTS trial").await?;
    transaction.commit().await
}
