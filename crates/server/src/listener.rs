//! Accepts connections, drops the ones that dawdle, and lets the rest finish when told to stop.

use std::{io::ErrorKind, net::SocketAddr, pin::pin, sync::Arc, time::Duration};

use axum::extract::ConnectInfo;
use hyper::{
    server::conn::http1,
    service::{Service as _, service_fn},
};
use hyper_util::{
    rt::{TokioIo, TokioTimer},
    server::graceful::GracefulShutdown,
    service::TowerToHyperService,
};
use tokio::{net::TcpListener, time};

use crate::{
    Config, Error,
    connections::{Connections, LastUse},
    routes,
    service::Service,
};

/// To send a request's headers, which also ends an idle connection.
const HEADER_TIME: Duration = Duration::from_secs(15);
/// Ends a connection whose client has stopped reading, or that has simply had a long turn.
const CONNECTION_TIME: Duration = Duration::from_secs(30 * 60);
const SHUTDOWN_TIME: Duration = Duration::from_secs(10);
const AFTER_A_FAILURE: Duration = Duration::from_millis(200);

/// A server with its database open and its standings read.
pub struct Server(Arc<Service>);

impl Server {
    pub async fn open(config: Config) -> Result<Self, Error> {
        Ok(Self(Arc::new(Service::open(config).await?)))
    }

    /// Answers requests until `stop` is ready.
    pub async fn serve(self, listener: TcpListener, stop: impl Future<Output = ()>) {
        let router = TowerToHyperService::new(routes::router(Arc::clone(&self.0)));
        let (shutdown, mut connections) = (GracefulShutdown::new(), Connections::within_the_limit_on_files());
        let (mut stop, mut tidying) = (pin!(stop), time::interval(Duration::from_secs(60)));
        loop {
            let accepted = tokio::select! {
                accepted = listener.accept() => accepted,
                _ = tidying.tick() => {
                    self.0.requests.tidy();
                    self.0.joins.tidy();
                    connections.report();
                    continue;
                }
                () = &mut stop => break,
            };
            let (stream, peer) = match accepted {
                Ok(accepted) => accepted,
                // The client has given up already.
                Err(error)
                    if matches!(error.kind(), ErrorKind::ConnectionAborted | ErrorKind::ConnectionReset) =>
                {
                    continue;
                }
                Err(error) => {
                    tracing::error!("a connection can't be accepted: {error}");
                    time::sleep(AFTER_A_FAILURE).await;
                    continue;
                }
            };
            let _ = stream.set_nodelay(true);
            let (router, watcher) = (router.clone(), shutdown.watcher());
            let serve = async move |used: LastUse| {
                let service = service_fn(move |mut request: hyper::Request<_>| {
                    used.renew();
                    request.extensions_mut().insert(ConnectInfo::<SocketAddr>(peer));
                    router.call(request)
                });
                let mut http = http1::Builder::new();
                http.timer(TokioTimer::new()).header_read_timeout(HEADER_TIME).max_buf_size(64 * 1024);
                let connection = watcher.watch(http.serve_connection(TokioIo::new(stream), service));
                let _ = time::timeout(CONNECTION_TIME, connection).await;
            };
            connections.admit(serve).await;
        }
        drop(listener);
        tracing::info!("stopping");
        let _ = time::timeout(SHUTDOWN_TIME, async {
            shutdown.shutdown().await;
            self.0.close().await;
        })
        .await;
    }
}
