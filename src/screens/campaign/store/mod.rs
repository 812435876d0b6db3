//! The store: shelves of items, and a preview of the chosen one.

mod view;

use std::time::Duration;

use progress::{
    Progress,
    save::Access,
    store::{Availability, Catalogue},
    wardrobe::Slot,
};
use ui::{
    Menu, Text,
    layout::{column, row, space},
    paint::Canvas,
    widgets::{button, card, tab},
};

use self::view::Offer;
use crate::{
    controls::{Action, Gesture},
    screens::{
        CoinsScreen, Dialog, Screen, Transition,
        page::{self, Page},
    },
    services::Services,
    view::preview::Preview,
    window::Tempo,
    wording,
};

const SHELVES: [(Text, &[Slot]); 6] = [
    (t!(store_suits), &[Slot::Suit]),
    (t!(store_flames), &[Slot::Flame]),
    (t!(store_trails), &[Slot::Trail]),
    (t!(store_finishes), &[Slot::Celebration]),
    (t!(store_beacons), &[Slot::Beacon]),
    (t!(store_upgrades), &[Slot::JetpackUpgrade, Slot::TrailUpgrade, Slot::HelmetUpgrade]),
];

#[derive(Clone, Copy, PartialEq)]
enum Choice {
    Shelf(usize),
    /// An index into the catalogue.
    Item(usize),
    Act,
    Coins,
    Back,
}

pub struct StoreScreen {
    shelf: usize,
    shown: usize,
    preview: Preview,
    menu: Menu<Choice>,
}

fn on_shelf(shelf: usize, Catalogue { items }: &Catalogue) -> impl Iterator<Item = usize> {
    (0..items.len()).filter(move |&item| SHELVES[shelf].1.contains(&items[item].effect.slot()))
}

fn offer(item: usize, progress: &Progress) -> Offer<'_> {
    let item = &progress.catalogue.items[item];
    Offer {
        item,
        availability: progress.catalogue.availability(&progress.profile, item),
        tried_on: progress.wardrobe().with(item.effect),
    }
}

impl StoreScreen {
    pub fn new(Services { progress, .. }: &Services) -> Self {
        let shown = on_shelf(0, &progress.catalogue).next().unwrap_or(0);
        let preview = Preview::new(progress.catalogue.items[shown].effect.slot());
        Self { shelf: 0, shown, preview, menu: Menu::new(Choice::Item(shown)) }
    }

    /// Equips or unequips the shown item, offers to buy it, or says why it can't be bought.
    fn act(&self, progress: &mut Progress) -> Transition {
        let (index, Offer { item, availability, .. }) = (self.shown, offer(self.shown, progress));
        let name = wording::item(item);
        Transition::push(match availability {
            Availability::Owned | Availability::Equipped => {
                progress.catalogue.toggle(index, &mut progress.profile);
                return Transition::Stay;
            }
            Availability::Needs(lower) => Dialog::info(
                t!(store_tier_title),
                t!(store_tier_text, item = name, lower = wording::item(lower)),
            ),
            Availability::TooExpensive(short) => {
                Dialog::info(t!(store_short_title), t!(store_short_text, item = name, short = short))
            }
            Availability::ForSale if progress.profile.access == Access::ReadOnly => {
                Dialog::info(t!(store_closed_title), t!(store_closed_text))
            }
            Availability::ForSale => {
                let left = progress.profile.ledger.balance() - i64::from(item.price);
                Dialog::confirm(
                    t!(store_buy_title, item = name),
                    t!(store_buy_text, price = item.price, left = left),
                    t!(store_buy),
                    move |Services { progress, events, .. }| {
                        progress.catalogue.buy(index, &mut progress.profile, events)
                    },
                )
            }
        })
    }
}

impl Screen for StoreScreen {
    fn handle(&mut self, gesture: Gesture, services: &mut Services) -> Transition {
        let progress = &mut services.progress;
        let choice = match gesture {
            Gesture::Press(Action::Back) => Some(Choice::Back),
            _ => gesture
                .tab(self.shelf, SHELVES.len())
                .map(Choice::Shelf)
                .or_else(|| self.menu.handle(gesture)),
        };
        if let Some(Choice::Shelf(shelf)) = choice {
            self.shelf = shelf;
            self.menu.focus = Choice::Item(on_shelf(shelf, &progress.catalogue).next().unwrap_or(0));
        }
        if let Choice::Item(item) = self.menu.focus
            && item != self.shown
        {
            (self.shown, self.preview) = (item, Preview::new(progress.catalogue.items[item].effect.slot()));
        }
        match choice {
            // A click only looks; Enter on an item means its button.
            Some(Choice::Item(_)) if gesture != Gesture::Press(Action::Confirm) => Transition::Stay,
            // One Enter too many mustn't undo a purchase's equipping.
            Some(Choice::Item(item))
                if matches!(offer(item, progress).availability, Availability::Equipped) =>
            {
                Transition::Stay
            }
            Some(Choice::Item(_) | Choice::Act) => self.act(progress),
            Some(Choice::Coins) => Transition::push(CoinsScreen::new(services)),
            Some(Choice::Back) => Transition::Pop,
            Some(Choice::Shelf(_)) | None => Transition::Stay,
        }
    }

    fn update(&mut self, elapsed: Duration, Services { progress, .. }: &mut Services) -> Transition {
        self.preview.update(&offer(self.shown, progress).tried_on, elapsed.as_secs_f32().min(0.1));
        Transition::Stay
    }

    fn tempo(&self) -> Tempo {
        Tempo::Lively
    }

    fn draw(&self, canvas: &mut Canvas, Services { progress, window, .. }: &Services, _: bool) {
        page::draw_backdrop(canvas, 0, window.clock);
        let items: Vec<_> = on_shelf(self.shelf, &progress.catalogue).collect();
        // Suits stand tall, so more of them go abreast.
        let abreast = if SHELVES[self.shelf].1 == [Slot::Suit] { 4 } else { 3 };
        let rows = items.chunks(abreast).map(|items| {
            let cards = items.iter().map(|&item| {
                let content = view::item_card(offer(item, progress), item == self.shown, window.clock as f32);
                card(content, item == self.shown, Choice::Item(item))
            });
            let places = cards.chain(std::iter::repeat_with(space)).take(abreast);
            row(places.map(|place| place.share(1.0))).gap(8.0).stretched().min_height(150.0).grow().rigid()
        });
        let shelf = column(rows).gap(8.0).scrolls();
        let body = page::split(shelf, view::details(offer(self.shown, progress), &self.preview));
        let page = Page {
            tabs: SHELVES
                .into_iter()
                .enumerate()
                .map(|(index, (name, _))| tab(name, index == self.shelf, Choice::Shelf(index)))
                .collect(),
            hints: vec![
                (&[Action::NextTab], t!(store_next_shelf)),
                (&[Action::Confirm], t!(store_buy_or_equip)),
            ],
            actions: vec![button(t!(store_get_coins), Choice::Coins).min_width(200.0)],
            ..Page::new(t!(store_title), t!(store_caption), body, Choice::Back)
        };
        self.menu.draw(canvas, page.node());
    }
}
