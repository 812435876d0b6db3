//! The server that runs inside the game, on loopback, when no shared one is chosen.

use std::{net::Ipv4Addr, path::Path, time::Duration};

use anyhow::{Context, Result};
use reqwest::header::HeaderMap;
use server::{Audience, DatabaseUrl, GAME_KEY_HEADER, Server, Token};
use tokio::{net::TcpListener, runtime, sync::oneshot, task::JoinHandle};

use super::client::Client;
use crate::{campaign::Campaign, files, hosting};

pub(super) struct LocalServer {
    runtime: runtime::Runtime,
    running: Option<(oneshot::Sender<()>, JoinHandle<()>)>,
}

impl LocalServer {
    /// The server, and the only client that it will answer. `notes` is told what the player should know.
    pub fn start(
        campaign: &Campaign,
        file: &Path,
        patience: Duration,
        notes: &mut Vec<String>,
    ) -> Result<(Self, Client)> {
        let (runtime, key) =
            (runtime::Builder::new_multi_thread().worker_threads(1).enable_all().build()?, Token::random());
        let open = || {
            runtime.block_on(Server::open(hosting::config(
                campaign,
                DatabaseUrl::Sqlite(file.into()),
                Audience::OneGame(key),
            )))
        };
        let server = match open() {
            Err(error) if error.is_damaged_file() => {
                let aside = files::set_aside(file)?;
                notes.push(format!("The local leaderboard was damaged, so it was rebuilt from your bests. The damaged file was kept as {aside}."));
                open()
            }
            Err(error) if error.is_full_disk() => anyhow::bail!("the disk is full"),
            opened => opened,
        };
        let server = server.with_context(|| file.display().to_string())?;
        let listener = runtime.block_on(TcpListener::bind((Ipv4Addr::LOCALHOST, 0)))?;
        let (base, (stop, stopped)) =
            (format!("http://{}/", listener.local_addr()?).parse()?, oneshot::channel());
        let serving = runtime.spawn(server.serve(listener, async { _ = stopped.await }));
        let headers = HeaderMap::from_iter([(GAME_KEY_HEADER.parse()?, key.to_string().parse()?)]);
        let client =
            Client::new(base, headers, patience).map_err(|failure| anyhow::anyhow!("{failure:?}"))?;
        Ok((Self { runtime, running: Some((stop, serving)) }, client))
    }
}

impl Drop for LocalServer {
    fn drop(&mut self) {
        if let Some((stop, serving)) = self.running.take() {
            drop(stop);
            let _ = self.runtime.block_on(serving);
        }
    }
}
