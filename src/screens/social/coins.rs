//! The part of the store that is about money: coin packs, gift codes and the history of both.

use std::time::{Duration, SystemTime};

use client::Online;
use glam::Vec2;
use progress::{profile::BoughtCoins, save::Access, workers::Task};
use protocol::{
    Host, Serial,
    api::{Product, Products, Purchase, Status},
};

use super::{answer_of, asking, explain};
use crate::{
    art::skin::State,
    controls::{Action, Gesture},
    paint::{Canvas, Rect},
    screens::{Dialog, Screen, Transition, dialogs::waiting::WaitingScreen},
    services::Services,
    widgets::{
        Control, Focus, icons,
        list::List,
        page,
        theme::{self, ACCENT, BODY, CAPTION, CAUTION, COIN, QUIET, SAFE, STRONG, TITLE},
        widgets,
    },
    window::Command,
};

#[derive(Clone, Copy, PartialEq)]
enum Choice {
    Row(usize),
    Pack(usize),
    Redeem,
    Reopen,
    CopyLink,
    Cancel,
    Back,
}

pub struct CoinsScreen {
    /// `None` until the server has answered.
    products: Option<Result<Products, String>>,
    loading: Option<Task<Products>>,
    list: List,
    focus: Focus<Choice>,
}

fn coins(count: u32) -> String {
    format!("{} coins", theme::grouped(count.into()))
}

/// Asks the server for something that it answers with a purchase.
fn request(
    services: &mut Services,
    send: impl FnOnce(&mut Online) -> Task<Purchase>,
) -> impl FnMut(&mut Services) -> Option<Result<Purchase, String>> + 'static {
    let task = (services.progress.profile.access != Access::ReadOnly).then(|| send(&mut services.online));
    move |services| match &task {
        Some(task) => answer_of(task, &services.online),
        None => Some(Err("Your profile can't be saved at the moment, so the store is closed.".into())),
    }
}

/// A code that doesn't work comes back, to be corrected.
pub fn redeem(code: Serial, services: &mut Services) -> WaitingScreen {
    let before = BoughtCoins::of(&services.progress.profile.ledger);
    let mut answer = request(services, move |online| online.redeem(code));
    WaitingScreen::new(
        ("Redeeming".into(), ""),
        move |services| answer(services).map(Ok),
        move |answer, _| {
            let complaint = match answer {
                Ok(gift) if gift.credited != before.due(gift.id) => return Ok(Transition::Pop),
                Ok(_) => "You have already redeemed it.".into(),
                Err(complaint) => complaint,
            };
            Ok(Transition::replace(asking::gift_code(code.to_string(), Some(complaint))))
        },
    )
}

fn page_of(purchase: &Purchase, services: &Services) -> Option<reqwest::Url> {
    services.online.host().checkout_page(purchase.url.as_ref()?)
}

fn offer(product: &Product, test_mode: bool, services: &Services) -> Dialog {
    let terms = if test_mode {
        "This server is in test mode, so no money moves.".into()
    } else {
        format!("You pay the operator of {} with real money.", services.online.host().name())
    };
    let text = format!(
        "{terms} The checkout opens in your browser, and the game never sees your card. \
        The coins belong to your player on this server: keep its recovery code, which is in Settings."
    );
    let id = product.id.clone();
    let check_out = |services: &mut Services| {
        Transition::replace(WaitingScreen::new(
            ("Opening the checkout".into(), "The checkout didn't open"),
            request(services, |online| online.check_out(id)),
            |purchase, services| {
                let page = page_of(&purchase, services)
                    .ok_or("The server's checkout address isn't a secure one, so the game won't open it.")?;
                services.window.commands.push(Command::Browse(page));
                Ok(Transition::Pop)
            },
        ))
    };
    Dialog::leading(&format!("{} for {}?", coins(product.coins), product.price), text, "Check out", check_out)
        .cautious()
}

impl CoinsScreen {
    pub fn new(services: &mut Services) -> Self {
        services.online.purchase_sync.poll_now(services.window.clock);
        let none = Products { products: Vec::new(), test_mode: false };
        Self {
            products: (*services.online.host() == Host::Local).then_some(Ok(none)),
            loading: (*services.online.host() != Host::Local).then(|| services.online.products()),
            list: List::default(),
            focus: Focus::new(Choice::Redeem),
        }
    }

    fn packs(&self) -> &[Product] {
        if let Some(Ok(Products { products, .. })) = &self.products { products } else { &[] }
    }

    fn is_test(&self) -> bool {
        matches!(self.products, Some(Ok(Products { test_mode: true, .. })))
    }

    /// The chosen purchase, if it is waiting to be paid.
    fn open<'a>(&self, services: &'a Services) -> Option<&'a Purchase> {
        services
            .online
            .purchase_sync
            .list()
            .get(self.list.chosen)
            .filter(|purchase| purchase.status == Status::Open)
    }

    fn controls(&self, services: &Services) -> Vec<Control<Choice>> {
        let (view, count) = (services.window.view, services.online.purchase_sync.list().len());
        let rows = self.list.rows(view, count).take(count).map(|(row, rect)| (rect, Choice::Row(row)));
        let packs = (0..self.packs().len()).map(|pack| {
            (page::place(view, 848.0, 176.0 + 64.0 * pack as f32, 368.0, 58.0), Choice::Pack(pack))
        });
        let pending = [(248.0, Choice::Reopen), (436.0, Choice::CopyLink), (624.0, Choice::Cancel)]
            .map(|(x, choice)| (page::place(view, x, 656.0, 180.0, 48.0), choice));
        let rest = [
            (page::place(view, 848.0, 576.0, 368.0, 48.0), Choice::Redeem),
            (page::back(view), Choice::Back),
        ];
        let all = rows
            .chain(packs)
            .chain(pending.into_iter().filter(|_| self.open(services).is_some()))
            .chain(rest);
        all.map(|(rect, choice)| Control { rect, choice }).collect()
    }

    fn act(&mut self, choice: Choice, services: &mut Services) -> Option<Transition> {
        match choice {
            Choice::Back => return Some(Transition::Pop),
            Choice::Pack(pack) => {
                self.list.chosen = 0;
                return Some(Transition::push(offer(&self.packs()[pack], self.is_test(), services)));
            }
            Choice::Redeem if *services.online.host() == Host::Local => {
                let text = "A gift code comes from a server's operator. Join that server in Settings, and then redeem it here.";
                return Some(Transition::push(Dialog::info("Join its server first", text)));
            }
            Choice::Redeem => return Some(Transition::push(asking::gift_code(String::new(), None))),
            Choice::Cancel => {
                let id = self.open(services)?.id;
                return Some(Transition::push(WaitingScreen::new(
                    ("Cancelling".into(), "It wasn't cancelled"),
                    request(services, move |online| online.cancel_purchase(id)),
                    |_, _| Ok(Transition::Pop),
                )));
            }
            Choice::CopyLink => services.window.copy(page_of(self.open(services)?, services)?.into()),
            Choice::Row(_) | Choice::Reopen => {
                services.window.commands.push(Command::Browse(page_of(self.open(services)?, services)?));
                services.online.purchase_sync.poll_now(services.window.clock);
            }
        }
        None
    }

    fn draw_row(&self, canvas: &mut Canvas, rect: Rect, index: usize, services: &Services) {
        let (purchase, state) =
            (&services.online.purchase_sync.list()[index], self.focus.state(Choice::Row(index)));
        if index == self.list.chosen || state != State::Idle {
            widgets::card(canvas, rect, index == self.list.chosen, state);
        }
        let made = SystemTime::UNIX_EPOCH
            + Duration::from_secs(purchase.created_at.clamp(0, 1 << 36).cast_unsigned());
        canvas.text(
            &humantime::format_rfc3339_seconds(made).to_string()[..10],
            rect.left(16.0),
            BODY.coloured(QUIET),
        );
        canvas.clipped_text(&coins(purchase.coins), rect.left(132.0), STRONG, 156.0);
        canvas.clipped_text(purchase.price.as_deref().unwrap_or("Gift code"), rect.left(296.0), BODY, 150.0);
        let (text, colour) = match purchase.status {
            Status::Open => ("Pay in your browser".into(), ACCENT),
            Status::Processing => ("Waiting for the bank".into(), ACCENT),
            Status::Paid => ("Received".into(), SAFE),
            Status::Expired => ("Not paid".into(), QUIET),
            Status::Failed => ("Payment failed".into(), CAUTION),
            Status::Refunded if purchase.price.is_none() => ("Withdrawn".into(), CAUTION),
            Status::Refunded if purchase.credited > 0 => (
                format!(
                    "{} coins refunded",
                    theme::grouped(purchase.coins.saturating_sub(purchase.credited).into())
                ),
                CAUTION,
            ),
            Status::Refunded => ("Refunded".into(), CAUTION),
            Status::Disputed => ("Disputed".into(), CAUTION),
            Status::Other => (format!("{} due", coins(purchase.credited)), QUIET),
        };
        let words = canvas.text(&text, rect.right(16.0), STRONG.sized(16.0).coloured(colour).right());
        if purchase.status.is_pending() {
            icons::spinner(canvas, words.left(-18.0), 8.0, services.window.clock);
        }
    }

    fn draw_pack(&self, canvas: &mut Canvas, rect: Rect, index: usize) {
        let pack = &self.packs()[index];
        widgets::card(canvas, rect, false, self.focus.state(Choice::Pack(index)));
        (0..=index.min(3))
            .for_each(|coin| icons::coin(canvas, rect.left(24.0 + 7.0 * coin as f32), 12.0, 1.0));
        canvas.clipped_text(&pack.name.to_uppercase(), rect.left(68.0) - Vec2::Y * 13.0, CAPTION, 160.0);
        canvas.clipped_text(
            &coins(pack.coins),
            rect.left(68.0) + Vec2::Y * 10.0,
            STRONG.coloured(COIN),
            160.0,
        );
        canvas.clipped_text(&pack.price, rect.right(16.0), STRONG.right(), 120.0);
    }
}

impl Screen for CoinsScreen {
    fn handle(&mut self, gesture: Gesture, services: &mut Services) -> Transition {
        let (count, controls) = (services.online.purchase_sync.list().len(), self.controls(services));
        let choice = match gesture {
            Gesture::Press(Action::Back) => Some(Choice::Back),
            _ => self.list.handle(gesture, count, &mut self.focus, &controls, Choice::Row),
        };
        choice.and_then(|choice| self.act(choice, services)).unwrap_or(Transition::Stay)
    }

    fn update(&mut self, _: Duration, services: &mut Services) -> Transition {
        if let Some(products) = Task::take_done(&mut self.loading) {
            self.products = Some(products.map_err(|error| explain(&error.into(), &services.online)));
            self.focus.on = if self.packs().is_empty() { self.focus.on } else { Choice::Pack(0) };
        }
        self.list.fit(services.online.purchase_sync.list().len());
        if self.controls(services).iter().all(|control| control.choice != self.focus.on) {
            self.focus.on = Choice::Back;
        }
        Transition::Stay
    }

    fn draw(&self, canvas: &mut Canvas, services: &Services, _: bool) {
        let (view, purchase_sync, host) =
            (services.window.view, &services.online.purchase_sync, services.online.host());
        page::draw_backdrop(canvas, 0, services.window.clock);
        page::draw_heading(canvas, "Coins", "THEY BUY ONLY WHAT PLAYING ALSO EARNS");
        let (history, side) = (self.list.draw(canvas, purchase_sync.list().len()), page::side(view));
        widgets::panel(canvas, side);
        canvas.text("Purchase history", history.min + Vec2::new(8.0, -24.0), TITLE.sized(22.0));
        let heading = canvas.text("Coin packs", side.min + Vec2::new(8.0, -24.0), TITLE.sized(22.0));
        if let Some(Purchase { id, name, .. }) = purchase_sync.list().get(self.list.chosen) {
            canvas.clipped_text(
                &format!("{}  ·  ID {id}", name.to_uppercase()),
                Vec2::new(history.max.x - 8.0, history.min.y - 22.0),
                CAPTION.right(),
                520.0,
            );
        }
        if self.is_test() {
            widgets::tag(canvas, heading.right(-16.0), "TEST MODE: NO MONEY", CAUTION);
        }
        match &purchase_sync.purchases {
            Some(Err(cause)) => {
                page::draw_emptiness(canvas, history, "Offline", &explain(cause, &services.online))
            }
            _ if !purchase_sync.list().is_empty() => {}
            None if *host != Host::Local && services.online.outage().is_some() => page::draw_emptiness(
                canvas,
                history,
                "Offline",
                "Your history is on the server. The coins that you have are safe here.",
            ),
            _ => page::draw_emptiness(
                canvas,
                history,
                "Nothing yet",
                "Packs that you buy and gift codes that you redeem are listed here.",
            ),
        }
        let mut say =
            |text: &str| _ = canvas.paragraph(text, side.centre() - Vec2::Y * 72.0, BODY.centred(), 340.0, 6);
        match &self.products {
            Some(Err(cause)) => say(cause),
            Some(Ok(_)) if !self.packs().is_empty() => {}
            Some(Ok(_)) if *host == Host::Local => say("Coins aren't sold here, as no server is chosen."),
            Some(Ok(_)) => say("This server doesn't sell coins."),
            None => icons::spinner(canvas, side.centre(), 18.0, services.window.clock),
        }
        for Control { rect, choice } in self.controls(services) {
            let state = self.focus.state(choice);
            let mut button = |label: &str| widgets::button(canvas, rect, label, None, state);
            let link = || self.open(services).and_then(|open| page_of(open, services));
            match choice {
                Choice::Redeem => button("Redeem a gift code"),
                Choice::Reopen => button("Open it again"),
                Choice::CopyLink => {
                    button(if link().is_some_and(|link| services.window.has_just_copied(link.as_str())) {
                        "Copied"
                    } else {
                        "Copy its link"
                    })
                }
                Choice::Cancel => button("Cancel it"),
                Choice::Row(row) => self.draw_row(canvas, rect, row, services),
                Choice::Pack(pack) => self.draw_pack(canvas, rect, pack),
                Choice::Back => page::draw_footer(canvas, state, &[]),
            }
        }
    }
}
