//! How an item looks on its shelf, and in the panel beside it.

use glam::vec2;
use progress::{
    store::{Availability, Item},
    wardrobe::{Effect, Wardrobe},
};
use ui::{
    Text,
    layout::{column, label, paragraph, picture, row},
    paint::{Canvas, Rect},
    widgets::{icon, main_action, panel},
};

use super::Choice;
use crate::{
    view::preview::{self, Preview},
    widgets::{
        icons,
        theme::{ACCENT, BODY, CAPTION, COIN, EDGE, QUIET, RAISED, SAFE, SPACE, STRONG, TITLE, VOID},
    },
    wording,
};

type Node<'a> = ui::Node<'a, Choice>;

/// An item, as it stands for this player.
pub struct Offer<'a> {
    pub item: &'a Item,
    pub availability: Availability<'a>,
    /// The player's own look, with the item on.
    pub tried_on: Wardrobe,
}

/// A lit window, against which an outline shows. The light takes the item's colour.
fn showcase(canvas: &mut Canvas, rect: Rect, item: &Item, draw: impl FnOnce(&mut Canvas)) {
    let (colour, brightness) = match item.effect {
        Effect::Suit(suit) => (suit.shade.mix(suit.trim, 0.4), 1.0),
        Effect::Flame(flame) => (flame.outer, 0.35),
        Effect::Beacon(beacon) => (beacon.colour, 0.6),
        Effect::JetpackUpgrade(_) | Effect::HelmetUpgrade(_) => (VOID, 0.6),
        Effect::Trail(_) | Effect::TrailUpgrade(_) | Effect::Celebration(_) => (VOID, 0.25),
    };
    let floor = SPACE.mix(EDGE.mix(colour, 0.42), brightness);
    canvas.shade(rect, 8.0, [SPACE.mix(RAISED, brightness), floor]);
    canvas.clipped(rect, draw);
}

pub fn item_card(Offer { item, availability, tried_on }: Offer, is_chosen: bool, clock: f32) -> Node {
    let sample = picture(move |canvas, rect| {
        showcase(canvas, rect, item, |canvas| {
            preview::draw_sample(canvas, rect, &tried_on, item.effect.slot(), is_chosen, clock)
        });
        for pip in 0..item.effect.tier().unwrap_or(0) {
            canvas.disc(rect.min + vec2(16.0 + 12.0 * f32::from(pip), 16.0), 4.0, ACCENT);
        }
    });
    let coin = icon(16.0, |canvas, centre| icons::coin(canvas, centre, 8.0, 1.0));
    let padlock = icon(16.0, |canvas, centre| icons::padlock(canvas, centre, 8.0, QUIET));
    let price = |sign, colour| {
        row([sign, label(Text::number(item.price), STRONG.sized(16.0).coloured(colour))]).gap(4.0)
    };
    let standing = match availability {
        Availability::Equipped => label(t!(store_tag_equipped), CAPTION.coloured(SAFE)),
        Availability::Owned => label(t!(store_tag_owned), CAPTION),
        Availability::ForSale => price(coin, COIN),
        Availability::TooExpensive(_) => price(coin, QUIET),
        Availability::Needs(_) => price(padlock, QUIET),
    };
    let name = label(wording::item(item), STRONG.sized(16.0)).grow();
    column([sample.share(1.0), row([name, standing]).wraps().gap(2.0).pad(4.0, 4.0).min_height(40.0).rigid()])
        .pad_sides(8.0, 8.0, 8.0, 4.0)
}

/// What an upgrade improves, and its tier.
fn tier(item: &Item) -> Option<Text> {
    let (part, tier) = match item.effect {
        Effect::JetpackUpgrade(tier) => (t!(store_jetpack), tier),
        Effect::TrailUpgrade(tier) => (t!(store_trail), tier),
        Effect::HelmetUpgrade(tier) => (t!(store_helmet), tier),
        _ => return None,
    };
    Some(wording::facts([part, t!(store_tier, tier = tier)]))
}

pub fn details<'a>(Offer { item, availability, tried_on }: Offer<'a>, preview: &'a Preview) -> Node<'a> {
    let window = picture(move |canvas, rect| {
        showcase(canvas, rect, item, |canvas| preview.draw(canvas, rect, &tried_on));
    });
    let title =
        row([label(wording::item(item), TITLE).grow()]).with(tier(item).map(|tier| label(tier, CAPTION)));
    // Room for two lines, so that the picture doesn't change its size from item to item.
    let about = paragraph(wording::about_item(item), BODY.coloured(QUIET)).min_height(48.0);
    let (action, is_possible) = match availability {
        Availability::Equipped if item.price == 0 => (t!(store_equipped), false),
        Availability::Equipped => (t!(store_unequip), true),
        Availability::Owned => (t!(store_equip), true),
        Availability::ForSale => (t!(store_buy_for, price = item.price), true),
        Availability::TooExpensive(short) => (t!(store_short, short = short), false),
        Availability::Needs(lower) => (t!(store_needs, item = wording::item(lower)), false),
    };
    panel([
        window.share(1.0),
        column([title.wraps().gap(2.0), about]).gap(2.0).pad_sides(8.0, 4.0, 8.0, 0.0).rigid(),
        main_action(action, is_possible, Choice::Act).height(56.0),
    ])
    .pad(16.0, 16.0)
}
