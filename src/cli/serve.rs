//! `serve`: the leaderboard server.

use std::{
    env,
    io::{self, IsTerminal},
    path::PathBuf,
    time::Duration,
};

use anyhow::{Context, Result};
use progress::{files, save::DataFolder};
use race::campaign::Campaign;
use serde_json::json;
use server::{Audience, Clock, Config, DEFAULT_RATE_LIMIT, DatabaseUrl, Packs, Payments, Server, Stripe};
use tokio::{net::TcpListener, runtime::Runtime};
use tracing_subscriber::EnvFilter;

use super::Output;
use crate::hosting;

#[derive(clap::Args)]
pub struct Arguments {
    /// Use 0.0.0.0:7878 to let other computers in
    #[arg(long, value_name = "ADDR", default_value = "127.0.0.1:7878")]
    listen: String,
    #[command(flatten)]
    database: Database,
    /// Requests a minute from one address; 0 for no limit
    #[arg(long, value_name = "N", default_value_t = DEFAULT_RATE_LIMIT)]
    rate_limit: u32,
    /// Take each client's address from the X-Forwarded-For header that a reverse proxy adds
    #[arg(long)]
    behind_proxy: bool,
    /// How long to wait for a PostgreSQL that is still starting
    #[arg(long, value_name = "SECONDS", default_value_t = 60)]
    database_wait: u32,
    /// Sell these coin packs, with the keys in STRIPE_SECRET_KEY and STRIPE_WEBHOOK_SECRET
    #[arg(long, value_name = "FILE")]
    packs: Option<PathBuf>,
    /// For the tests
    #[arg(long, hide = true, requires = "packs")]
    stripe_stand_in: Option<reqwest::Url>,
    /// For the tests: stops the clock that daily races and new ids go by
    #[arg(long, hide = true)]
    now: Option<humantime::Timestamp>,
}

#[derive(clap::Args)]
pub struct Database {
    /// sqlite://FILE or postgres://USER@HOST/NAME [default: server.db in the data folder]
    // It is parsed later, as clap would repeat a bad value, password and all.
    #[arg(long, global = true, value_name = "URL", env = "RACE_IN_SPACE_DATABASE", hide_env_values = true)]
    database: Option<String>,
}

impl Database {
    pub(super) fn url(&self, folder: Result<DataFolder>) -> Result<DatabaseUrl> {
        match &self.database {
            Some(url) => url.parse().map_err(anyhow::Error::msg).context("--database"),
            None => Ok(DatabaseUrl::Sqlite(folder?.file("server.db"))),
        }
    }
}

impl Arguments {
    fn payments(&self) -> Result<Option<Payments>> {
        let Some(path) = &self.packs else {
            if env::var_os("STRIPE_SECRET_KEY").is_some() {
                eprintln!("no coins are sold, as --packs isn't given");
            }
            return Ok(None);
        };
        let packs = Packs::parse(&files::read(path, Ok)?)
            .map_err(anyhow::Error::msg)
            .with_context(|| path.display().to_string())?;
        let [key, secret] =
            ["STRIPE_SECRET_KEY", "STRIPE_WEBHOOK_SECRET"].map(|name| env::var(name).unwrap_or_default());
        let stripe = Stripe::new(&key, &secret, self.stripe_stand_in.clone()).map_err(anyhow::Error::msg)?;
        eprintln!(
            "coins are sold {}:{packs}",
            if stripe.is_test() { "in test mode, with no money" } else { "for real money" }
        );
        Ok(Some(Payments { stripe, packs }))
    }

    pub(super) fn run(self, campaign: &Campaign, folder: Result<DataFolder>, output: Output) -> Result<()> {
        let filter =
            EnvFilter::try_from_default_env().unwrap_or_else(|_| "warn,race_in_space_server=info".into());
        tracing_subscriber::fmt()
            .with_env_filter(filter)
            .with_target(false)
            .with_ansi(io::stderr().is_terminal())
            .with_writer(io::stderr)
            .init();
        let (url, audience) = (
            self.database.url(folder)?,
            Audience::Anyone { rate_limit: self.rate_limit, behind_proxy: self.behind_proxy },
        );
        let clock = self.now.map_or(Clock::System, |now| Clock::Stopped(now.into()));
        let config =
            Config { payments: self.payments()?, clock, ..hosting::config(campaign, url.clone(), audience) };
        Runtime::new()?.block_on(async {
            let listener = TcpListener::bind(&self.listen)
                .await
                .with_context(|| format!("can't listen on {}", self.listen))?;
            url.wait_until_up(Duration::from_secs(self.database_wait.into())).await;
            let server = Server::open(config).await.with_context(|| url.to_string())?;
            let (address, stop) = (format!("http://{}", listener.local_addr()?), stop_signal()?);
            eprintln!("the database is {url}");
            output.print(&format!("listening on {address}"), &json!({ "listening": address }))?;
            server.serve(listener, stop).await;
            Ok(())
        })
    }
}

/// Ready at Ctrl+C, or when a service manager asks. It listens from this call on.
#[cfg(unix)]
pub(super) fn stop_signal() -> io::Result<impl Future<Output = ()> + Send> {
    use tokio::signal::unix::{SignalKind, signal};
    let (mut interrupt, mut terminate) = (signal(SignalKind::interrupt())?, signal(SignalKind::terminate())?);
    Ok(async move {
        tokio::select! { _ = interrupt.recv() => {}, _ = terminate.recv() => {} }
    })
}

#[cfg(windows)]
pub(super) fn stop_signal() -> io::Result<impl Future<Output = ()> + Send> {
    let mut interrupt = tokio::signal::windows::ctrl_c()?;
    Ok(async move { _ = interrupt.recv().await })
}
