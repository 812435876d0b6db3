//! The HTTP API, and what every request goes through.

mod leaderboards;
mod levels;
mod players;
mod store;

use std::{net::SocketAddr, sync::Arc, time::Duration};

use axum::{
    Json, Router,
    extract::{ConnectInfo, DefaultBodyLimit, Request, State},
    middleware::{self, Next},
    response::{IntoResponse, Response},
    routing::get,
};
use protocol::{
    GAME_KEY_HEADER, Token,
    api::{Code, Failure},
};
use utoipa::{
    OpenApi,
    openapi::security::{Http, HttpAuthScheme, SecurityScheme},
};
use utoipa_axum::{router::OpenApiRouter, routes};

use crate::{
    Audience,
    error::{Because, Result},
    extract::Shared,
    limits::Caller,
    pages,
    service::Service,
};

/// For the body to arrive and the answer to be ready.
const REQUEST_TIME: Duration = Duration::from_secs(20);

#[derive(OpenApi)]
#[openapi(
    info(title = "Race in Space leaderboards", description = "Every run is replayed before it is ranked."),
    components(schemas(Failure))
)]
struct Api;

pub(crate) fn router(service: Arc<Service>) -> Router {
    let (router, mut api) = OpenApiRouter::with_openapi(Api::openapi())
        .routes(routes!(players::join))
        .routes(routes!(players::me, players::rename))
        .routes(routes!(players::prove))
        .routes(routes!(leaderboards::submit))
        .routes(routes!(leaderboards::level))
        .routes(routes!(leaderboards::swarm))
        .routes(routes!(leaderboards::overall))
        .routes(routes!(leaderboards::ghost))
        .routes(routes!(levels::browse, levels::publish))
        .routes(routes!(levels::file))
        .routes(routes!(store::products))
        .routes(routes!(store::purchases, store::check_out))
        .routes(routes!(store::cancel))
        .routes(routes!(store::redeem))
        .routes(routes!(store::webhook))
        .routes(routes!(health))
        .split_for_parts();
    let bearer = SecurityScheme::Http(Http::new(HttpAuthScheme::Bearer));
    api.components.get_or_insert_default().add_security_scheme("token", bearer);
    let api = Arc::new(api);
    router
        .route("/api/v1/openapi.json", get(async move || Json(&*api).into_response()))
        .merge(pages::router())
        .fallback(async || Code::NotFound.because("there is nothing at this address"))
        .method_not_allowed_fallback(async || {
            Code::MethodNotAllowed.because("this address doesn't take that method")
        })
        .layer(DefaultBodyLimit::max(sim::MAX_FILE_BYTES))
        .layer(middleware::from_fn_with_state(Arc::clone(&service), guard))
        .with_state(service)
}

/// Admits, times and logs a request.
async fn guard(
    State(service): Shared,
    ConnectInfo(peer): ConnectInfo<SocketAddr>,
    mut request: Request,
    next: Next,
) -> Response {
    let behind_proxy = matches!(service.audience, Audience::Anyone { behind_proxy: true, .. });
    let (caller, method, uri) =
        (Caller::of(peer, request.headers(), behind_proxy), request.method().clone(), request.uri().clone());
    request.extensions_mut().insert(caller);
    let response = match admit(&service, caller, &request) {
        Ok(()) => tokio::time::timeout(REQUEST_TIME, next.run(request))
            .await
            .unwrap_or_else(|_| Code::Timeout.because("the request took too long").into_response()),
        Err(refusal) => refusal.into_response(),
    };
    let (from, status, path) = (caller.0, response.status().as_u16(), uri.path());
    match response.extensions().get::<Code>() {
        // A flood mustn't fill the disk with its own refusals.
        None | Some(Code::RateLimited) => tracing::debug!(%from, status, "{method} {path:.200}"),
        Some(code) => tracing::info!(%from, status, ?code, "{method} {path:.200}"),
    }
    response
}

fn admit(service: &Service, caller: Caller, request: &Request) -> Result<()> {
    match service.audience {
        Audience::OneGame(key) => {
            let offered = request
                .headers()
                .get(GAME_KEY_HEADER)
                .and_then(|key| key.to_str().ok()?.parse::<Token>().ok());
            // Comparing hashes gives away nothing by how long it takes.
            let admitted = offered.is_some_and(|offered| offered.hash() == key.hash());
            admitted
                .then_some(())
                .ok_or_else(|| Code::Forbidden.because("this server answers only the game that started it"))
        }
        Audience::Anyone { .. } if request.uri().path() == "/healthz" => Ok(()),
        Audience::Anyone { .. } => service.requests.spend(caller, 1),
    }
}

/// Whether the database answers, and can be written
#[utoipa::path(get, path = "/healthz", responses((status = 200, body = String), (status = 503, body = Failure)))]
async fn health(State(service): Shared) -> Result<&'static str> {
    drop(service.live_standings.current().await?);
    service.health.check(&service.database).await.map(|()| "ok")
}
