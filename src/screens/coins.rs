//! The part of the store that is about money: coin packs, gift codes and the history of both.

use std::time::{Duration, SystemTime};

use glam::Vec2;
use server::{
    Serial,
    api::{Product, Products, Purchase, Status},
};

use super::{Dialog, Screen, Transition, asking, waiting::WaitingScreen};
use crate::{
    art::skin::State,
    context::Context,
    controls::{Action, Gesture},
    online::{Download, Host, Wanted},
    paint::{Canvas, Rect},
    platform::Order,
    profile::Access,
    ui::{
        Control, Focus, icons,
        list::List,
        page,
        theme::{self, ACCENT, BODY, CAPTION, CAUTION, COIN, QUIET, SAFE, STRONG, TITLE},
        widgets,
    },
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
    list: List,
    focus: Focus<Choice>,
}

fn coins(count: u32) -> String {
    format!("{} coins", theme::grouped(count.into()))
}

fn answer(wanted: &Wanted, context: &mut Context) -> Option<Result<Purchase, String>> {
    if context.profile.access == Access::ReadOnly {
        return Some(Err("Your profile can't be saved at the moment, so the store is closed.".into()));
    }
    match context.online.fetch(wanted)? {
        Ok(Download::Purchase(purchase)) => Some(Ok(purchase)),
        other => other.err().map(Err),
    }
}

/// Asks the server for something that it answers with a purchase.
fn ask(
    words: (&str, &'static str),
    wanted: Wanted,
    context: &mut Context,
    then: impl FnOnce(Purchase, &mut Context) -> Result<Transition, String> + 'static,
) -> WaitingScreen {
    context.online.hurry();
    WaitingScreen::new((words.0.into(), words.1), move |context| answer(&wanted, context), then)
}

/// A code that doesn't work comes back, to be corrected.
pub(super) fn redeem(code: Serial, context: &mut Context) -> WaitingScreen {
    let balance = context.profile.ledger.balance();
    context.online.hurry();
    WaitingScreen::new(
        ("Redeeming".into(), ""),
        move |context| answer(&Wanted::Redeem(code), context).map(Ok),
        move |answer, context| {
            let complaint =
                answer.err().or((context.profile.ledger.balance() == balance)
                    .then(|| "You have already redeemed it.".into()));
            Ok(complaint.map_or(Transition::Pop, |complaint| {
                Transition::replace(asking::gift_code(code.to_string(), Some(complaint)))
            }))
        },
    )
}

fn page_of(purchase: &Purchase, context: &Context) -> Option<reqwest::Url> {
    context.online.host().checkout_page(purchase.url.as_ref()?)
}

fn offer(product: &Product, test_mode: bool, context: &Context) -> Dialog {
    let terms = if test_mode {
        "This server is in test mode, so no money moves.".into()
    } else {
        format!("You pay the operator of {} with real money.", context.online.host().name())
    };
    let text = format!(
        "{terms} The checkout opens in your browser, and the game never sees your card. \
        The coins belong to your player on this server: keep its recovery code, which is in Settings."
    );
    let wanted = Wanted::Checkout(product.id.clone());
    let check_out = |context: &mut Context| {
        Transition::replace(ask(
            ("Opening the checkout", "The checkout didn't open"),
            wanted,
            context,
            |purchase, context| {
                let page = page_of(&purchase, context)
                    .ok_or("The server's checkout address isn't a secure one, so the game won't open it.")?;
                context.orders.push(Order::Browse(page));
                Ok(Transition::Pop)
            },
        ))
    };
    Dialog::leading(&format!("{} for {}?", coins(product.coins), product.price), text, "Check out", check_out)
        .cautious()
}

impl CoinsScreen {
    pub fn new(context: &mut Context) -> Self {
        context.online.till.stir(context.clock);
        context.online.hurry();
        let none = Products { products: Vec::new(), test_mode: false };
        Self {
            products: (*context.online.host() == Host::Local).then_some(Ok(none)),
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
    fn open<'a>(&self, context: &'a Context) -> Option<&'a Purchase> {
        context.online.till.list().get(self.list.chosen).filter(|purchase| purchase.status == Status::Open)
    }

    fn controls(&self, context: &Context) -> Vec<Control<Choice>> {
        let (view, count) = (context.view, context.online.till.list().len());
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
        let all =
            rows.chain(packs).chain(pending.into_iter().filter(|_| self.open(context).is_some())).chain(rest);
        all.map(|(rect, choice)| Control { rect, choice }).collect()
    }

    fn act(&mut self, choice: Choice, context: &mut Context) -> Option<Transition> {
        match choice {
            Choice::Back => return Some(Transition::Pop),
            Choice::Pack(pack) => {
                self.list.chosen = 0;
                return Some(Transition::push(offer(&self.packs()[pack], self.is_test(), context)));
            }
            Choice::Redeem if *context.online.host() == Host::Local => {
                let text = "A gift code comes from a server's operator. Join that server in Settings, and then redeem it here.";
                return Some(Transition::push(Dialog::info("Join its server first", text.into())));
            }
            Choice::Redeem => return Some(Transition::push(asking::gift_code(String::new(), None))),
            Choice::Cancel => {
                let wanted = Wanted::Cancel(self.open(context)?.id);
                return Some(Transition::push(ask(
                    ("Cancelling", "It wasn't cancelled"),
                    wanted,
                    context,
                    |_, _| Ok(Transition::Pop),
                )));
            }
            Choice::CopyLink => context.copy(page_of(self.open(context)?, context)?.into()),
            Choice::Row(_) | Choice::Reopen => {
                context.orders.push(Order::Browse(page_of(self.open(context)?, context)?));
                context.online.till.stir(context.clock);
            }
        }
        None
    }

    fn draw_row(&self, canvas: &mut Canvas, rect: Rect, index: usize, context: &Context) {
        let (purchase, state) = (&context.online.till.list()[index], self.focus.state(Choice::Row(index)));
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
            icons::spinner(canvas, words.left(-18.0), 8.0, context.clock);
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
    fn handle(&mut self, gesture: Gesture, context: &mut Context) -> Transition {
        let (count, controls) = (context.online.till.list().len(), self.controls(context));
        let choice = match gesture {
            Gesture::Press(Action::Back) => Some(Choice::Back),
            _ => self.list.handle(gesture, count, &mut self.focus, &controls, Choice::Row),
        };
        choice.and_then(|choice| self.act(choice, context)).unwrap_or(Transition::Stay)
    }

    fn update(&mut self, _: Duration, context: &mut Context) -> Transition {
        if self.products.is_none() {
            self.products = match context.online.fetch(&Wanted::Products) {
                Some(Ok(Download::Products(products))) => Some(Ok(products)),
                other => other.and_then(Result::err).map(Err),
            };
            self.focus.on = if self.packs().is_empty() { self.focus.on } else { Choice::Pack(0) };
        }
        self.list.fit(context.online.till.list().len());
        if self.controls(context).iter().all(|control| control.choice != self.focus.on) {
            self.focus.on = Choice::Back;
        }
        Transition::Stay
    }

    fn draw(&self, canvas: &mut Canvas, context: &Context, _: bool) {
        let (view, till, host) = (context.view, &context.online.till, context.online.host());
        page::draw_backdrop(canvas, 0, context.clock);
        page::draw_heading(canvas, "Coins", "THEY BUY ONLY WHAT PLAYING ALSO EARNS");
        let (history, side) = (self.list.draw(canvas, till.list().len()), page::side(view));
        widgets::panel(canvas, side);
        canvas.text("Purchase history", history.min + Vec2::new(8.0, -24.0), TITLE.sized(22.0));
        let heading = canvas.text("Coin packs", side.min + Vec2::new(8.0, -24.0), TITLE.sized(22.0));
        if let Some(Purchase { id, name, .. }) = till.list().get(self.list.chosen) {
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
        match &till.purchases {
            Some(Err(cause)) => page::draw_emptiness(canvas, history, "Offline", cause),
            _ if !till.list().is_empty() => {}
            None if *host != Host::Local && context.online.outage().is_some() => page::draw_emptiness(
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
        let mut explain =
            |text: &str| _ = canvas.paragraph(text, side.centre() - Vec2::Y * 72.0, BODY.centred(), 340.0, 6);
        match &self.products {
            Some(Err(cause)) => explain(cause),
            Some(Ok(_)) if !self.packs().is_empty() => {}
            Some(Ok(_)) if *host == Host::Local => explain("Coins aren't sold here, as no server is chosen."),
            Some(Ok(_)) => explain("This server doesn't sell coins."),
            None => icons::spinner(canvas, side.centre(), 18.0, context.clock),
        }
        for Control { rect, choice } in self.controls(context) {
            let state = self.focus.state(choice);
            let mut button = |label: &str| widgets::button(canvas, rect, label, None, state);
            let link = || self.open(context).and_then(|open| page_of(open, context));
            match choice {
                Choice::Redeem => button("Redeem a gift code"),
                Choice::Reopen => button("Open it again"),
                Choice::CopyLink => {
                    button(if link().is_some_and(|link| context.has_just_copied(link.as_str())) {
                        "Copied"
                    } else {
                        "Copy its link"
                    })
                }
                Choice::Cancel => button("Cancel it"),
                Choice::Row(row) => self.draw_row(canvas, rect, row, context),
                Choice::Pack(pack) => self.draw_pack(canvas, rect, pack),
                Choice::Back => page::draw_footer(canvas, state, &[]),
            }
        }
    }
}
