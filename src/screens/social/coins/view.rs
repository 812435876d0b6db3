//! The purchase history and the shelf of coin packs, as nodes.

use std::time::{Duration, SystemTime};

use protocol::api::{Product, Purchase, Status};
use ui::{
    Node, Text,
    layout::{column, label, lazy, list, name, paragraph, picture, row},
    paint::Colour,
    widgets::{button, card, emptiness, icon, panel, tag},
};

use crate::{
    screens::page,
    widgets::{
        icons,
        theme::{ACCENT, BODY, CAPTION, CAUTION, COIN, QUIET, SAFE, STRONG, TITLE},
    },
    wording,
};

#[derive(Clone, Copy, PartialEq)]
pub enum Choice {
    Row(usize),
    Pack(usize),
    Redeem,
    Reopen,
    CopyLink,
    Cancel,
    Back,
}

pub enum History<'a> {
    Listed { purchases: &'a [Purchase], chosen: usize },
    Empty,
    Offline(Text),
}

pub enum Shelf<'a> {
    Loading,
    Packs(&'a [Product]),
    /// With why it is.
    Bare(Text),
}

fn heading<'a>(title: Text, aside: Node<'a, Choice>) -> Node<'a, Choice> {
    row([label(title, TITLE.sized(22.0)), aside]).gap(12.0).pad(8.0, 0.0).min_height(40.0).rigid()
}

pub fn history(history: History<'_>, clock: f64) -> Node<'_, Choice> {
    let (content, chosen) = match history {
        History::Listed { purchases, chosen } => (
            list(purchases.len(), page::ROW_PITCH, Choice::Row, move |index| {
                purchase(&purchases[index], clock)
            }),
            purchases.get(chosen),
        ),
        History::Empty => (emptiness(t!(coins_nothing_yet), t!(coins_nothing_yet_text)), None),
        History::Offline(cause) => (emptiness(t!(coins_offline), cause), None),
    };
    let facts = chosen.map_or(Text::EMPTY, |Purchase { id, name, .. }| {
        wording::facts([Text::verbatim(name).upper(), t!(coins_purchase_id, id = Text::verbatim(*id))])
    });
    let heading = heading(t!(coins_history), name(facts, CAPTION.right()).share(1.0));
    column([heading, page::list_panel(content).share(1.0)]).gap(8.0)
}

fn purchase(purchase: &Purchase, clock: f64) -> Node<'_, Choice> {
    let made =
        SystemTime::UNIX_EPOCH + Duration::from_secs(purchase.created_at.clamp(0, 1 << 36).cast_unsigned());
    let date = Text::verbatim(&humantime::format_rfc3339_seconds(made).to_string()[..10]);
    let price = purchase
        .price
        .as_ref()
        .map_or_else(|| label(t!(coins_gift), BODY), |price| name(Text::verbatim(price), BODY));
    let (status, colour) = status(purchase);
    let spinner = icon(20.0, move |canvas, centre| icons::spinner(canvas, centre, 8.0, clock));
    let status = row([
        spinner.when(purchase.status.is_pending()),
        label(status, STRONG.sized(16.0).coloured(colour).right()),
    ]);
    row([
        label(date, BODY.coloured(QUIET)).share(100.0),
        label(t!(coins_amount, count = purchase.coins), STRONG).share(180.0),
        price.share(120.0),
        status.gap(8.0).along(1.0).share(280.0),
    ])
    .gap(8.0)
    .pad(16.0, 0.0)
}

fn status(purchase: &Purchase) -> (Text, Colour) {
    match purchase.status {
        Status::Open => (t!(coins_status_open), ACCENT),
        Status::Processing => (t!(coins_status_processing), ACCENT),
        Status::Paid => (t!(coins_status_paid), SAFE),
        Status::Expired => (t!(coins_status_expired), QUIET),
        Status::Failed => (t!(coins_status_failed), CAUTION),
        Status::Refunded if purchase.price.is_none() => (t!(coins_status_withdrawn), CAUTION),
        Status::Refunded if purchase.credited > 0 => (
            t!(coins_status_partly_refunded, count = purchase.coins.saturating_sub(purchase.credited)),
            CAUTION,
        ),
        Status::Refunded => (t!(coins_status_refunded), CAUTION),
        Status::Disputed => (t!(coins_status_disputed), CAUTION),
        Status::Other => (t!(coins_status_due, count = purchase.credited), QUIET),
    }
}

pub fn shelf(shelf: Shelf<'_>, is_test: bool, clock: f64) -> Node<'_, Choice> {
    let content = match shelf {
        Shelf::Loading => page::spinner(clock),
        Shelf::Packs(packs) => column(packs.iter().enumerate().map(pack)).gap(6.0).scrolls(),
        Shelf::Bare(why) => column([paragraph(why, BODY.centred())]).pad(14.0, 0.0).along(0.5),
    };
    let heading = heading(t!(coins_packs), tag(t!(coins_test_mode), CAUTION).when(is_test)).wraps();
    let shelf = panel([content.share(1.0), button(t!(coins_redeem), Choice::Redeem)]).pad(16.0, 16.0);
    column([heading, shelf.share(1.0)]).gap(8.0)
}

fn pack((index, pack): (usize, &Product)) -> Node<'_, Choice> {
    let pile = picture(move |canvas, rect| {
        for coin in 0..=index.min(3) {
            icons::coin(canvas, rect.left(12.0 + 7.0 * coin as f32), 12.0, 1.0);
        }
    });
    let pile = lazy(|canvas| pile.size(48.0, 24.0).when(!canvas.is_compact()));
    let words = column([
        name(Text::verbatim(&pack.name).upper(), CAPTION),
        label(t!(coins_amount, count = pack.coins), STRONG.coloured(COIN)),
    ]);
    let price = name(Text::verbatim(&pack.price), STRONG.right()).max_width(120.0);
    let content = row([pile, words.share(1.0), price]).gap(8.0).pad_sides(12.0, 0.0, 16.0, 0.0);
    card(content.height(58.0), false, Choice::Pack(index))
}

/// What can be done about a checkout that is waiting to be paid.
pub fn checkout_buttons<'a>(is_link_copied: bool) -> Vec<Node<'a, Choice>> {
    let copy = if is_link_copied { t!(coins_link_copied) } else { t!(coins_copy_link) };
    [(t!(coins_reopen), Choice::Reopen), (copy, Choice::CopyLink), (t!(coins_cancel), Choice::Cancel)]
        .map(|(text, choice)| button(text, choice).min_width(180.0))
        .into()
}
