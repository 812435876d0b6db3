//! The server that runs inside the game, on loopback, when no shared one is chosen.

use std::{net::Ipv4Addr, path::Path};

use anyhow::{Context, Result};
use client::{LocalServer, Outage};
use progress::files;
use protocol::Token;
use server::{Audience, DatabaseUrl, Server};
use tokio::{net::TcpListener, runtime, sync::oneshot, task::JoinHandle};

use crate::content;

struct Running {
    runtime: runtime::Runtime,
    serving: Option<(oneshot::Sender<()>, JoinHandle<()>)>,
}

pub fn start_local(file: &Path) -> Result<LocalServer, Outage> {
    start(file)
        .map_err(|error| error.downcast().unwrap_or_else(|error| Outage::CannotStart(format!("{error:#}"))))
}

fn start(file: &Path) -> Result<LocalServer> {
    let runtime = runtime::Builder::new_multi_thread().worker_threads(1).enable_all().build()?;
    let (campaign, key, mut set_aside) = (content::campaign(), Token::random(), None);
    let open = || {
        let config = super::config(&campaign, DatabaseUrl::Sqlite(file.into()), Audience::OneGame(key));
        runtime.block_on(Server::open(config))
    };
    let server = match open() {
        Err(error) if error.is_damaged_file() => {
            set_aside = Some(files::set_aside(file)?);
            open()
        }
        Err(error) if error.is_full_disk() => anyhow::bail!(Outage::DiskFull),
        opened => opened,
    };
    let server = server.with_context(|| file.display().to_string())?;
    let listener = runtime.block_on(TcpListener::bind((Ipv4Addr::LOCALHOST, 0)))?;
    let address = format!("http://{}/", listener.local_addr()?).parse()?;
    let (stop, stopped) = oneshot::channel();
    let serving = Some((stop, runtime.spawn(server.serve(listener, async { _ = stopped.await }))));
    Ok(LocalServer { address, key, set_aside, running: Box::new(Running { runtime, serving }) })
}

impl Drop for Running {
    fn drop(&mut self) {
        if let Some((stop, serving)) = self.serving.take() {
            drop(stop);
            let _ = self.runtime.block_on(serving);
        }
    }
}
