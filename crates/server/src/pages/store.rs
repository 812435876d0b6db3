//! Where the browser comes back to from a checkout.

use axum::extract::State;
use maud::{Html, html};
use protocol::{
    Serial,
    api::{Code, Status},
};

use crate::{
    error::{Because, Result},
    extract::{Path, Shared},
};

fn message(title: &str, text: &str) -> Result<(String, Html)> {
    Ok((title.into(), html! { h1 { (title) } p { (text) } }))
}

/// Anyone can open it, so it credits nothing and claims nothing.
pub(super) fn thanks() -> Result<(String, Html)> {
    message(
        "Thank you",
        "Go back to the game. Your coins arrive as soon as the payment is confirmed, even if the game is closed now.",
    )
}

pub(super) async fn cancelled(State(service): Shared, Path(id): Path) -> Result<(String, Html)> {
    match service
        .cancel(None, id.parse::<Serial>().map_err(|cause| Code::NotFound.because(cause))?)
        .await?
        .status
    {
        Status::Expired | Status::Failed => {
            message("Cancelled", "Nothing was charged. You can close this page and go back to the game.")
        }
        _ => message(
            "It wasn't cancelled",
            "This checkout had already been completed. The game's store shows how it stands.",
        ),
    }
}
