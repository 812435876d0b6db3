//! A public server inside the tourist's own process, so that the `screens` example can have one too.

use std::net::{Ipv4Addr, SocketAddr};

use race_in_space::{content, hosting};
use server::{Audience, Clock, Config, DatabaseUrl, Server};
use sim::Ghost;
use tempfile::TempDir;
use tokio::{
    net::{TcpListener, TcpSocket},
    runtime::Runtime,
};

use crate::player::TODAY;

pub struct InProcess {
    pub address: SocketAddr,
    _runtime: Runtime,
    _folder: TempDir,
}

impl InProcess {
    pub fn start() -> Self {
        let (runtime, folder) = (Runtime::new().unwrap(), tempfile::tempdir().unwrap());
        let database = DatabaseUrl::Sqlite(folder.path().join("server.db"));
        let audience = Audience::Anyone { rate_limit: 0, behind_proxy: false };
        let config = hosting::config(&content::campaign(), database, audience);
        let config = Config { clock: Clock::Stopped(TODAY.start()), ..config };
        let server = runtime.block_on(Server::open(config)).unwrap();
        let listener = runtime.block_on(TcpListener::bind((Ipv4Addr::LOCALHOST, 0))).unwrap();
        let address = listener.local_addr().unwrap();
        runtime.spawn(server.serve(listener, std::future::pending()));
        Self { address, _runtime: runtime, _folder: folder }
    }

    /// A new player joins and sends this run.
    pub fn enter(&self, name: &str, run: &Ghost) {
        let http = reqwest::blocking::Client::builder().no_proxy().tls_certs_only([]).build().unwrap();
        let post = |path: &str| http.post(format!("http://{}/api/v1/{path}", self.address));
        let joined = post("players").json(&serde_json::json!({ "name": name })).send().unwrap();
        let joined: serde_json::Value = joined.error_for_status().unwrap().json().unwrap();
        let sent = post("runs").bearer_auth(joined["token"].as_str().unwrap()).body(run.to_json()).send();
        sent.unwrap().error_for_status().unwrap();
    }

    /// Gives a socket that holds the port and refuses connections, so that no other test's server answers there.
    pub fn stop(self) -> TcpSocket {
        let (address, socket) = (self.address, TcpSocket::new_v4().unwrap());
        drop(self);
        socket.set_reuseaddr(true).unwrap();
        socket.bind(address).unwrap();
        socket
    }
}
