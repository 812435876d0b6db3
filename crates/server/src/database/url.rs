//! Which database to open.

use std::{fmt, path::PathBuf, str::FromStr, time::Duration};

use sqlx::{
    postgres::{PgConnectOptions, PgConnection},
    sqlite::SqliteConnectOptions,
};

#[derive(Clone)]
pub enum DatabaseUrl {
    Sqlite(PathBuf),
    Postgres(String),
}

impl FromStr for DatabaseUrl {
    type Err = String;

    fn from_str(url: &str) -> Result<Self, String> {
        match url.split_once(':').map(|(scheme, _)| scheme) {
            Some("sqlite") if url.contains(":memory:") || url.contains("mode=memory") => {
                Err("a database in memory would lose every run; name a file".into())
            }
            Some("sqlite") => {
                let options = SqliteConnectOptions::from_str(url).map_err(|error| error.to_string())?;
                let path = Some(options.get_filename()).filter(|path| path.file_name().is_some());
                path.map(|path| Self::Sqlite(path.into())).ok_or("name a file after sqlite://".into())
            }
            Some("postgres" | "postgresql") => PgConnectOptions::from_str(url)
                .map(|_| Self::Postgres(url.into()))
                .map_err(|error| error.to_string()),
            _ => Err("it must start with sqlite:// or postgres://".into()),
        }
    }
}

impl DatabaseUrl {
    /// Returns when PostgreSQL has answered, even with a refusal, or after `patience`. A service
    /// manager gives up on a server that fails five times in quick succession.
    pub async fn wait_until_up(&self, patience: Duration) {
        let Self::Postgres(url) = self else { return };
        let mut is_told = false;
        let trying = async {
            while let Err(error) = <PgConnection as sqlx::Connection>::connect(url).await {
                // 57P03 is "the database system is starting up".
                let code = error.as_database_error().and_then(|error| error.code());
                if !matches!(error, sqlx::Error::Io(_)) && code.is_none_or(|code| code != "57P03") {
                    break;
                } else if !std::mem::replace(&mut is_told, true) {
                    tracing::warn!("waiting up to {} s for {self}: {error}", patience.as_secs());
                }
                tokio::time::sleep(Duration::from_millis(250)).await;
            }
        };
        let _ = tokio::time::timeout(patience, trying).await;
    }
}

/// Without the password.
impl fmt::Display for DatabaseUrl {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Sqlite(path) => path.display().fmt(f),
            Self::Postgres(url) => {
                let options = PgConnectOptions::from_str(url).map_err(|_| fmt::Error)?;
                let database = options.get_database().unwrap_or_default();
                write!(f, "postgres://{}:{}/{database}", options.get_host(), options.get_port())
            }
        }
    }
}
