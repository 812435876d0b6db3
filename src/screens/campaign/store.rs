//! The store: shelves of items, and a preview of the chosen one.

use std::time::Duration;

use glam::{Vec2, vec2};
use progress::{
    save::Access,
    store::{Availability, Item},
    wardrobe::{Effect, Slot, Wardrobe},
};
use race::campaign::Place;

use crate::{
    art::skin::Patch,
    controls::{Action, Gesture},
    paint::{Canvas, Rect},
    screens::{CoinsScreen, Dialog, Screen, Transition},
    services::Services,
    view::preview::{self, Preview},
    widgets::{
        Control, Focus, icons, page,
        theme::{self, ACCENT, BODY, CAPTION, COIN, QUIET, SAFE, STRONG, TITLE},
        widgets,
    },
    window::Tempo,
};

const SHELVES: [(&str, &[Slot]); 6] = [
    ("Suits", &[Slot::Suit]),
    ("Flames", &[Slot::Flame]),
    ("Trails", &[Slot::Trail]),
    ("Finishes", &[Slot::Celebration]),
    ("Beacons", &[Slot::Beacon]),
    ("Upgrades", &[Slot::JetpackUpgrade, Slot::TrailUpgrade, Slot::HelmetUpgrade]),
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
    focus: Focus<Choice>,
}

fn on_shelf(shelf: usize, services: &Services) -> impl Iterator<Item = usize> {
    let items = &services.progress.catalogue.items;
    (0..items.len()).filter(move |&item| SHELVES[shelf].1.contains(&items[item].effect.slot()))
}

fn preview_of(item: usize, services: &Services) -> Preview {
    Preview::new(
        services.progress.catalogue.items[item].effect.slot(),
        &services.campaign.stage(Place::default()).course,
    )
}

fn details(view: Rect) -> Rect {
    page::place(view, 832.0, 168.0, 400.0, 472.0)
}

/// What an upgrade improves, and its tier.
fn kind(item: &Item) -> Option<String> {
    let name = match item.effect.slot() {
        Slot::JetpackUpgrade => "JETPACK",
        Slot::TrailUpgrade => "TRAIL",
        _ => "HELMET",
    };
    item.effect.tier().map(|tier| format!("{name}  ·  TIER {tier}"))
}

impl StoreScreen {
    pub fn new(services: &Services) -> Self {
        Self::at_shelf(0, services)
    }

    fn at_shelf(shelf: usize, services: &Services) -> Self {
        let shown = on_shelf(shelf, services).next().unwrap_or(0);
        Self { shelf, shown, preview: preview_of(shown, services), focus: Focus::new(Choice::Item(shown)) }
    }

    fn controls(&self, services: &Services) -> Vec<Control<Choice>> {
        let view = services.window.view;
        let tabs = (0..SHELVES.len()).map(|shelf| (page::tab(view, shelf), Choice::Shelf(shelf)));
        let items = (0u8..).zip(on_shelf(self.shelf, services)).map(|(index, item)| {
            (
                page::place(
                    view,
                    48.0 + 256.0 * f32::from(index % 3),
                    168.0 + 160.0 * f32::from(index / 3),
                    248.0,
                    152.0,
                ),
                Choice::Item(item),
            )
        });
        let rest = [
            (Rect::new(16.0, 400.0, 368.0, 56.0).moved(details(view).min), Choice::Act),
            (page::place(view, 1032.0, 656.0, 200.0, 48.0), Choice::Coins),
            (page::back(view), Choice::Back),
        ];
        tabs.chain(items).chain(rest).map(|(rect, choice)| Control { rect, choice }).collect()
    }

    /// The player's own look, with the shown item tried on.
    fn trying_on(&self, services: &Services) -> Wardrobe {
        services.progress.wardrobe().with(services.progress.catalogue.items[self.shown].effect)
    }

    fn act(&self, services: &mut Services) -> Transition {
        let (index, item, balance) = (
            self.shown,
            &services.progress.catalogue.items[self.shown],
            services.progress.profile.ledger.balance(),
        );
        let dialog = match services.progress.catalogue.availability(&services.progress.profile, item) {
            Availability::Owned | Availability::Equipped => {
                services.progress.catalogue.toggle(index, &mut services.progress.profile);
                return Transition::Stay;
            }
            Availability::Needs(lower) => Dialog::info(
                "One tier at a time",
                format!("{} builds on {}. Buy that first.", item.name, lower.name),
            ),
            Availability::TooExpensive(short) => Dialog::info(
                "Not enough coins",
                format!(
                    "{} costs {short} more than you have. Coins come from medals, achievements, and the coins that you carry to a finish.",
                    item.name
                ),
            ),
            Availability::ForSale if services.progress.profile.access == Access::ReadOnly => Dialog::info(
                "The store is closed",
                "Your profile can't be saved at the moment, so anything bought would be lost.",
            ),
            Availability::ForSale => {
                let text = format!(
                    "It costs {} coins, which leaves you {}.",
                    item.price,
                    theme::grouped(balance - i64::from(item.price))
                );
                Dialog::confirm(&format!("Buy {}?", item.name), text, "Buy", move |services| {
                    services.progress.catalogue.buy(
                        index,
                        &mut services.progress.profile,
                        &mut services.events,
                    )
                })
            }
        };
        Transition::push(dialog)
    }

    fn draw_item(&self, canvas: &mut Canvas, rect: Rect, index: usize, services: &Services) {
        let item = &services.progress.catalogue.items[index];
        widgets::card(canvas, rect, index == self.shown, self.focus.state(Choice::Item(index)));
        let window = Rect::new(8.0, 8.0, 232.0, 88.0).moved(rect.min);
        canvas.nine_patch(Patch::Inset, window);
        let (course, wardrobe) = (
            &services.campaign.stage(Place::default()).course,
            services.progress.wardrobe().with(item.effect),
        );
        preview::draw_sample(
            canvas,
            window,
            course,
            &wardrobe,
            item.effect.slot(),
            services.window.clock as f32,
        );
        if let Effect::JetpackUpgrade(tier) | Effect::TrailUpgrade(tier) | Effect::HelmetUpgrade(tier) =
            item.effect
        {
            (0..tier).for_each(|pip| {
                canvas.disc(window.min + vec2(16.0 + 12.0 * f32::from(pip), 16.0), 4.0, ACCENT)
            });
        }

        let row = Rect::new(0.0, 96.0, 248.0, 56.0).moved(rect.min);
        let pen = canvas.fitted(&item.name, STRONG, 132.0);
        canvas.text(&item.name, row.left(16.0), pen);
        match services.progress.catalogue.availability(&services.progress.profile, item) {
            Availability::Equipped => {
                _ = canvas.text("EQUIPPED", row.right(16.0), CAPTION.coloured(SAFE).right())
            }
            Availability::Owned => _ = canvas.text("OWNED", row.right(16.0), CAPTION.right()),
            standing => {
                let pen = STRONG
                    .coloured(if matches!(standing, Availability::ForSale) { COIN } else { QUIET })
                    .right();
                let price = canvas.text(&item.price.to_string(), row.right(16.0), pen);
                match standing {
                    Availability::Needs(_) => icons::padlock(canvas, price.left(-14.0), 8.0, QUIET),
                    _ => icons::coin(canvas, price.left(-14.0), 8.0, 1.0),
                }
            }
        }
    }

    fn draw_details(&self, canvas: &mut Canvas, button: Rect, services: &Services) {
        let (panel, item) = (details(services.window.view), &services.progress.catalogue.items[self.shown]);
        widgets::panel(canvas, panel);
        let window = Rect::new(16.0, 16.0, 368.0, 272.0).moved(panel.min);
        canvas.nine_patch(Patch::Inset, window);
        self.preview.draw(canvas, window, &self.trying_on(services));
        canvas.text(&item.name, panel.min + vec2(24.0, 318.0), TITLE);
        kind(item)
            .into_iter()
            .for_each(|kind| _ = canvas.text(&kind, panel.min + vec2(376.0, 320.0), CAPTION.right()));
        for (row, line) in (0u8..).zip(canvas.wrap(&item.description, BODY, 352.0)) {
            canvas.text(
                line,
                panel.min + vec2(24.0, 352.0) + Vec2::Y * 22.0 * f32::from(row),
                BODY.coloured(QUIET),
            );
        }

        let (label, possible) =
            match services.progress.catalogue.availability(&services.progress.profile, item) {
                Availability::Equipped if item.price == 0 => ("Equipped".into(), false),
                Availability::Equipped => ("Unequip".into(), true),
                Availability::Owned => ("Equip".into(), true),
                Availability::ForSale => (format!("Buy for {}", item.price), true),
                Availability::TooExpensive(short) => (format!("{short} more coins needed"), false),
                Availability::Needs(lower) => (format!("Needs {}", lower.name), false),
            };
        widgets::main_action(canvas, button, &label, possible, self.focus.state(Choice::Act));
    }
}

impl Screen for StoreScreen {
    fn handle(&mut self, gesture: Gesture, services: &mut Services) -> Transition {
        let choice = match gesture {
            Gesture::Press(Action::Back) => Some(Choice::Back),
            Gesture::Press(Action::NextTab | Action::PreviousTab) => {
                gesture.tab(self.shelf, SHELVES.len()).map(Choice::Shelf)
            }
            _ => self.focus.handle(gesture, &self.controls(services)),
        };
        if let Choice::Item(item) = self.focus.on
            && item != self.shown
        {
            (self.shown, self.preview) = (item, preview_of(item, services));
        }
        match choice {
            // A click only looks; Enter on an item means its button.
            Some(Choice::Item(_)) if gesture != Gesture::Press(Action::Confirm) => Transition::Stay,
            // One Enter too many mustn't undo a purchase's equipping.
            Some(Choice::Item(item))
                if matches!(
                    services
                        .progress
                        .catalogue
                        .availability(&services.progress.profile, &services.progress.catalogue.items[item]),
                    Availability::Equipped
                ) =>
            {
                Transition::Stay
            }
            Some(Choice::Item(_) | Choice::Act) => self.act(services),
            Some(Choice::Shelf(shelf)) => {
                *self = Self::at_shelf(shelf, services);
                Transition::Stay
            }
            Some(Choice::Coins) => Transition::push(CoinsScreen::new(services)),
            Some(Choice::Back) => Transition::Pop,
            None => Transition::Stay,
        }
    }

    fn update(&mut self, elapsed: Duration, services: &mut Services) -> Transition {
        self.preview.update(&self.trying_on(services), elapsed.as_secs_f32().min(0.1));
        Transition::Stay
    }

    fn tempo(&self) -> Tempo {
        Tempo::Lively
    }

    fn draw(&self, canvas: &mut Canvas, services: &Services, _: bool) {
        page::draw_backdrop(canvas, 0, services.window.clock);
        page::draw_heading(canvas, "Store", "NOTHING HERE CHANGES HOW YOU FLY");
        for Control { rect, choice } in self.controls(services) {
            let state = self.focus.state(choice);
            match choice {
                Choice::Shelf(shelf) => {
                    widgets::tab(canvas, rect, SHELVES[shelf].0, shelf == self.shelf, state)
                }
                Choice::Item(item) => self.draw_item(canvas, rect, item, services),
                Choice::Act => self.draw_details(canvas, rect, services),
                Choice::Coins => widgets::button(canvas, rect, "Get coins", None, state),
                Choice::Back => page::draw_footer(
                    canvas,
                    state,
                    &[(&[Action::NextTab], "Next shelf"), (&[Action::Confirm], "Buy or equip")],
                ),
            }
        }
    }
}
