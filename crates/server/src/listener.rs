//! Accepts connections, drops the ones that dawdle, and lets the rest finish when told to stop.

use std::{net::SocketAddr, pin::pin, sync::Arc, time::Duration};

use axum::{extract::ConnectInfo, serve::Listener};
use hyper::{
    server::conn::http1,
    service::{Service as _, service_fn},
};
use hyper_util::{
    rt::{TokioIo, TokioTimer},
    server::graceful::GracefulShutdown,
    service::TowerToHyperService,
};
use tokio::{net::TcpListener, sync::Semaphore, time};

use crate::{Config, Error, routes, service::Service};

/// To send a request's headers, which also ends an idle connection.
const HEADER_TIME: Duration = Duration::from_secs(15);
/// Ends a connection whose client has stopped reading, or that has simply had a long turn.
const CONNECTION_TIME: Duration = Duration::from_secs(30 * 60);
const SHUTDOWN_TIME: Duration = Duration::from_secs(10);
const MAX_CONNECTIONS: usize = 4096;

/// A server with its database open and its standings read.
pub struct Server(Arc<Service>);

impl Server {
    pub async fn open(config: Config) -> Result<Self, Error> {
        Ok(Self(Arc::new(Service::open(config).await?)))
    }

    /// Answers requests until `stop` is ready.
    pub async fn serve(self, mut listener: TcpListener, stop: impl Future<Output = ()>) {
        let router = TowerToHyperService::new(routes::router(Arc::clone(&self.0)));
        let (connections, room) = (GracefulShutdown::new(), Arc::new(Semaphore::new(MAX_CONNECTIONS)));
        let (mut stop, mut tidying) = (pin!(stop), time::interval(Duration::from_secs(60)));
        loop {
            let accept =
                async { (Arc::clone(&room).acquire_owned().await, Listener::accept(&mut listener).await) };
            let (seat, (stream, peer)) = tokio::select! {
                accepted = accept => accepted,
                _ = tidying.tick() => {
                    self.0.requests.tidy();
                    self.0.joins.tidy();
                    continue;
                }
                () = &mut stop => break,
            };
            let _ = stream.set_nodelay(true);
            let router = router.clone();
            let service = service_fn(move |mut request: hyper::Request<_>| {
                request.extensions_mut().insert(ConnectInfo::<SocketAddr>(peer));
                router.call(request)
            });
            let mut http = http1::Builder::new();
            http.timer(TokioTimer::new()).header_read_timeout(HEADER_TIME).max_buf_size(64 * 1024);
            let connection = connections.watch(http.serve_connection(TokioIo::new(stream), service));
            tokio::spawn(async move { (time::timeout(CONNECTION_TIME, connection).await, drop(seat)) });
        }
        drop(listener);
        tracing::info!("stopping");
        let _ = time::timeout(SHUTDOWN_TIME, async {
            connections.shutdown().await;
            self.0.close().await;
        })
        .await;
    }
}
