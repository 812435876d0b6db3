//! The leaderboards as web pages. `maud` escapes all text, and the pages run no script.

mod store;

use std::sync::Arc;

use axum::{
    Extension, Router,
    extract::State,
    http::{StatusCode, header},
    response::{IntoResponse, Response},
    routing::get,
};
use maud::{DOCTYPE, Html, html};
use protocol::{
    Day,
    api::{Browsing, Rows},
};
use serde::Deserialize;

use crate::{
    error::Result,
    extract::{Path, Query, Shared},
    limits::Caller,
    service::Service,
};

const ROWS_A_PAGE: usize = 50;
const OVERALL_ROWS_A_PAGE: usize = 20;
const POLICY: &str =
    "default-src 'none'; style-src 'self'; img-src 'self'; base-uri 'none'; frame-ancestors 'none'";

#[derive(Clone, Copy, Deserialize)]
struct Paging {
    page: Option<usize>,
}

impl Paging {
    fn number(self) -> usize {
        self.page.unwrap_or(1).clamp(1, u32::MAX as usize / 100)
    }

    fn rows(self, limit: usize) -> Rows {
        Rows { limit: Some(limit), offset: Some((self.number() - 1) * limit), around: None }
    }

    fn links(self, total: usize, limit: usize) -> Html {
        let (page, pages) = (self.number(), total.div_ceil(limit).max(1));
        html! {
            @if pages > 1 || page > 1 {
                nav.pages {
                    @if page > 1 { a href={ "?page=" ((page - 1).min(pages)) } { "← Faster" } } @else { span {} }
                    span { "Page " (page) " of " (pages) }
                    @if page < pages { a href={ "?page=" (page + 1) } { "Slower →" } } @else { span {} }
                }
            }
        }
    }
}

pub(crate) fn router() -> Router<Arc<Service>> {
    Router::new()
        .route("/", get(async |state, paging| page("", home(state, paging).await)))
        .route(
            "/levels/{id}",
            get(async |state, caller, id, paging| page("../", level(state, caller, id, paging).await)),
        )
        .route("/levels/{id}/map.svg", get(map))
        .route("/store/thanks", get(async || page("../", store::thanks())))
        .route(
            "/store/cancelled/{id}",
            get(async |state, id| page("../../", store::cancelled(state, id).await)),
        )
        .route("/style.css", get(async || typed("text/css; charset=utf-8", include_str!("style.css"))))
        .route("/icon.svg", get(async || typed("image/svg+xml", include_str!("icon.svg"))))
}

fn typed(kind: &'static str, body: impl IntoResponse) -> Response {
    let headers = [
        (header::CONTENT_TYPE, kind),
        (header::CONTENT_SECURITY_POLICY, POLICY),
        (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
    ];
    (headers, body).into_response()
}

/// Links are relative to `root`, so that a proxy can put the pages under any path.
fn page(root: &str, content: Result<(String, Html)>) -> Response {
    let (status, (title, body)) = content.map(|content| (StatusCode::OK, content)).unwrap_or_else(|error| {
        let (status, error) = error.public();
        (
            status,
            (
                "Not available".into(),
                html! { h1 { "Not available" } p.quiet { "Sorry: " (error.message) "." } },
            ),
        )
    });
    let markup = html! {
        (DOCTYPE)
        html lang="en" {
            head {
                meta charset="utf-8";
                meta name="viewport" content="width=device-width, initial-scale=1";
                title { (title) " · Race in Space" }
                link rel="stylesheet" href={ (root) "style.css" };
                link rel="icon" href={ (root) "icon.svg" };
            }
            body {
                header { a.logo href={ "./" (root) } { "RACE IN " b { "SPACE" } } }
                main { (body) }
                footer { "The times on this site come from its own replays. To join, give this site's address to the game under Settings, Leaderboard server." }
            }
        }
    };
    (status, typed("text/html; charset=utf-8", markup.into_string())).into_response()
}

fn pilot(name: &str, bot: bool) -> Html {
    html! { bdi { (name) } @if bot { " " span.bot { "BOT" } } }
}

fn rank(rank: usize) -> Html {
    html! { td.rank { span class=[(rank <= 3).then(|| format!("place place{rank}"))] { (rank) } } }
}

fn pilots(count: usize) -> String {
    format!("{count} {}", if count == 1 { "pilot" } else { "pilots" })
}

async fn home(State(service): Shared, Query(paging): Query<Paging>) -> Result<(String, Html)> {
    let published = service.browse(Browsing::default()).await?.levels;
    let standings = service.live_standings.current().await?;
    let (overall, boards) =
        (standings.overall(paging.rows(OVERALL_ROWS_A_PAGE)), service.boards.iter().collect::<Vec<_>>());
    let body = html! {
        .columns {
            section {
                h1 { "Overall" }
                p.quiet { (pilots(overall.total)) ", by levels finished and then total time" }
                @if overall.total == 0 { p.empty { "Nobody has finished a level yet." } } @else {
                    table {
                        tr { th.rank { "Rank" } th { "Pilot" } th.number { "Levels" } th.number { "Total" } }
                        @for entry in &overall.entries {
                            tr { (rank(entry.rank)) td { (pilot(&entry.name, entry.bot)) } td.number { (entry.levels) } td.number.time { (entry.time_ms) } }
                        }
                    }
                }
                (paging.links(overall.total, OVERALL_ROWS_A_PAGE))
                h2 { a href={ "levels/" (Day::at(service.clock.now()).level()) } { "Today's race" } }
                @if !published.is_empty() {
                    h2 { "Newly published" }
                    table.levels {
                        @for level in &published {
                            tr { td { a href={ "levels/" (level.id) } { (level.name) } } td { (pilot(&level.author, false)) } td.number { (pilots(level.players)) } }
                        }
                    }
                }
            }
            section {
                @for sector in boards.chunk_by(|a, b| a.level.sector == b.level.sector) {
                    h2 { (sector[0].level.sector) }
                    table.levels {
                        @for board in sector {
                            tr {
                                td { a href={ "levels/" (board.level.id) } { (board.level.course.level.name) } }
                                @if let Some(first) = standings.entries(board.id, Rows { limit: Some(1), ..Rows::default() }).first() {
                                    td { (pilot(&first.name, first.bot)) } td.number.time { (first.time_ms) }
                                } @else { td.quiet { "No runs yet" } td.number {} }
                            }
                        }
                    }
                }
            }
        }
    };
    Ok(("Leaderboards".into(), body))
}

async fn level(
    State(service): Shared,
    Extension(caller): Extension<Caller>,
    Path(id): Path,
    Query(paging): Query<Paging>,
) -> Result<(String, Html)> {
    let board = &service.board(&id, caller).await?;
    let (name, rows) =
        (&board.level.course.level.name, service.leaderboard(board, paging.rows(ROWS_A_PAGE)).await?);
    let body = html! {
        h1 { (name) }
        p.quiet { (board.level.sector) " · " (pilots(rows.total)) }
        .columns {
            section {
                @if rows.total == 0 { p.empty { "Nobody has finished this level yet. First place is open." } } @else {
                    table {
                        tr { th.rank { "Rank" } th { "Pilot" } th.number { "Time" } th.number { "Ghost ID" } }
                        @for entry in &rows.entries {
                            tr {
                                (rank(entry.rank))
                                td { (pilot(&entry.name, entry.bot)) }
                                td.number.time { (entry.time_ms) }
                                td.number { a.id href={ "../api/v1/ghosts/" (entry.ghost_id) } download={ (entry.ghost_id) ".json" } { (entry.ghost_id) } }
                            }
                        }
                    }
                }
                (paging.links(rows.total, ROWS_A_PAGE))
            }
            section { img.map src={ (board.level.id) "/map.svg" } alt={ "A map of " (name) " with the lines of the first three" }; }
        }
    };
    Ok((name.clone(), body))
}

async fn map(
    State(service): Shared,
    Extension(caller): Extension<Caller>,
    Path(id): Path,
) -> Result<Response> {
    Ok(typed("image/svg+xml", service.map(service.board(&id, caller).await?, caller).await?))
}
