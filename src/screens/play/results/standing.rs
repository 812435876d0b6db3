//! The results' strip about the leaderboard: the rank, the podium and the run's ghost ID.

use client::{Blocker, Delivery};
use glam::Vec2;
use protocol::api::Receipt;
use race::{campaign::Stage, podium::Step};

use crate::{
    art::skin::State,
    paint::{Canvas, Rect},
    services::Services,
    widgets::{
        icons,
        theme::{self, ACCENT, BODY, CAPTION, CAUTION, QUIET, STRONG, TEXT},
        widgets,
    },
};

pub(super) const HEIGHT: f32 = 64.0;

pub(super) fn receipt(services: &Services) -> Option<Receipt> {
    if let Delivery::Ranked(receipt) = services.online.delivery()? { Some(*receipt) } else { None }
}

/// The button that opens the leaderboard. `held` are the podium's steps that were won before this run.
pub(super) fn draw_rank(
    canvas: &mut Canvas,
    rect: Rect,
    state: State,
    (stage, held): (&Stage, &[Step]),
    services: &Services,
) {
    widgets::card(canvas, rect, false, state);
    let (upper, lower, online) =
        (rect.left(14.0) - Vec2::Y * 11.0, rect.left(14.0) + Vec2::Y * 11.0, &services.online);
    let (heading, text, colour) = match (online.delivery(), online.blocker()) {
        (Some(Delivery::Ranked(receipt)), _) => {
            let text = format!(
                "Rank {} of {}",
                theme::grouped(receipt.rank as i64),
                theme::grouped(receipt.total as i64)
            );
            (if receipt.best { "LEADERBOARD" } else { "WITH YOUR BEST" }, text, TEXT)
        }
        (Some(Delivery::Refused(cause)), _) => ("NOT RANKED", cause.clone(), CAUTION),
        _ if online.outage().is_some() => ("OFFLINE", "Your best will be sent later.".into(), QUIET),
        (_, Some(Blocker::NoName)) => {
            ("NOT SENT YET", "Open this to choose a name and join.".into(), CAUTION)
        }
        (_, Some(Blocker::PlainHttp)) => {
            ("NOT SENT YET", "The unencrypted connection isn't allowed.".into(), CAUTION)
        }
        (_, Some(Blocker::Banned)) => ("NOT RANKED", "This player is banned there.".into(), CAUTION),
        (_, Some(Blocker::NotSaving)) => {
            ("NOT SENT YET", "This copy of the game can't join.".into(), CAUTION)
        }
        _ => ("LEADERBOARD", "Sending…".into(), QUIET),
    };
    canvas.text(heading, upper, CAPTION);
    let pen = if receipt(services).is_some() { STRONG } else { BODY.sized(14.0) };
    canvas.clipped_text(&text, lower, pen.coloured(colour), rect.size().x - 28.0);
    let won = services.progress.profile.podium(online.host(), &stage.id);
    for step in Step::ALL.into_iter().filter(|_| stage.place.is_some()) {
        let at = rect.right(22.0 + 23.0 * f32::from(step as u8)) - Vec2::Y * 11.0;
        if won.contains(&step) && !held.contains(&step) {
            canvas.glow(at, 26.0, theme::step_colour(step).light(0.8));
        }
        icons::step(canvas, step, at, 10.0, won.contains(&step));
    }
}

pub(super) fn draw_id(canvas: &mut Canvas, rect: Rect, state: State, services: &Services) {
    let Some(id) = receipt(services).map(|receipt| receipt.ghost_id.to_string()) else { return };
    widgets::card(canvas, rect, false, state);
    canvas.text(
        if services.window.has_just_copied(&id) { "COPIED" } else { "COPY GHOST ID" },
        rect.centre() - Vec2::Y * 11.0,
        CAPTION.centred(),
    );
    canvas.text(&id, rect.centre() + Vec2::Y * 11.0, STRONG.coloured(ACCENT).centred());
}
