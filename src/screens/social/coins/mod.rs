//! The part of the store that is about money: coin packs, gift codes and the history of both.

mod dealing;
mod view;

use std::time::Duration;

use client::Online;
use progress::workers::Task;
use protocol::{
    Host,
    api::{Product, Products, Purchase, Status},
};
use reqwest::Url;
use ui::{Menu, Text, paint::Canvas};

use self::view::{Choice, History, Shelf};
use crate::{
    controls::{Action, Gesture},
    screens::{
        Dialog, Screen, Transition,
        page::{self, Page},
    },
    services::Services,
    window::Command,
    wording,
};

enum Stock {
    Asked(Task<Products>),
    Known(Products),
    /// With why nothing is for sale.
    None(Text),
}

pub struct CoinsScreen {
    stock: Stock,
    menu: Menu<Choice>,
}

impl CoinsScreen {
    pub fn new(Services { online, window, .. }: &mut Services) -> Self {
        online.purchase_sync.poll_now(window.clock);
        let stock = match online.host() {
            Host::Local => Stock::None(t!(coins_no_server)),
            Host::Shared(_) => Stock::Asked(online.products()),
        };
        Self { stock, menu: Menu::new(Choice::Redeem) }
    }

    fn packs(&self) -> &[Product] {
        if let Stock::Known(stock) = &self.stock { &stock.products } else { &[] }
    }

    fn is_test(&self) -> bool {
        matches!(self.stock, Stock::Known(Products { test_mode: true, .. }))
    }

    /// The chosen purchase, if it is waiting to be paid.
    fn unpaid<'a>(&self, online: &'a Online) -> Option<&'a Purchase> {
        let purchases = online.purchase_sync.list();
        purchases.get(self.menu.row(purchases.len())).filter(|purchase| purchase.status == Status::Open)
    }

    fn link(&self, online: &Online) -> Option<Url> {
        dealing::page_of(self.unpaid(online)?, online.host())
    }

    fn act(&mut self, choice: Choice, services: &mut Services) -> Option<Transition> {
        let Services { online, window, .. } = services;
        Some(match choice {
            Choice::Back => Transition::Pop,
            Choice::Pack(pack) => {
                // The purchase will come at the top.
                self.menu.choose_row(0, Choice::Row);
                Transition::push(dealing::offer(&self.packs()[pack], self.is_test(), online.host()))
            }
            Choice::Redeem if *online.host() == Host::Local => {
                Transition::push(Dialog::info(t!(coins_join_first), t!(coins_join_first_text)))
            }
            Choice::Redeem => Transition::push(dealing::gift_code(None)),
            Choice::Cancel => Transition::push(dealing::cancel(self.unpaid(online)?.id, services)),
            Choice::CopyLink => {
                window.copy(self.link(online)?.into());
                Transition::Stay
            }
            Choice::Row(_) | Choice::Reopen => {
                window.commands.push(Command::Browse(self.link(online)?));
                online.purchase_sync.poll_now(window.clock);
                Transition::Stay
            }
        })
    }

    fn history<'a>(&self, online: &'a Online) -> History<'a> {
        match &online.purchase_sync.purchases {
            Some(Err(cause)) => History::Offline(wording::request_error(online.host(), cause)),
            Some(Ok(purchases)) if !purchases.is_empty() => {
                History::Listed { purchases, chosen: self.menu.row(purchases.len()) }
            }
            None if *online.host() != Host::Local && online.current_outage().is_some() => {
                History::Offline(t!(coins_offline_text))
            }
            _ => History::Empty,
        }
    }

    fn shelf(&self) -> Shelf<'_> {
        match &self.stock {
            Stock::Asked(_) => Shelf::Loading,
            Stock::Known(stock) if stock.products.is_empty() => Shelf::Bare(t!(coins_not_sold)),
            Stock::Known(stock) => Shelf::Packs(&stock.products),
            Stock::None(why) => Shelf::Bare(why.clone()),
        }
    }
}

impl Screen for CoinsScreen {
    fn handle(&mut self, gesture: Gesture, services: &mut Services) -> Transition {
        let choice = match gesture {
            Gesture::Press(Action::Back) => Some(Choice::Back),
            _ => self.menu.handle(gesture),
        };
        choice.and_then(|choice| self.act(choice, services)).unwrap_or(Transition::Stay)
    }

    fn update(&mut self, _: Duration, Services { online, .. }: &mut Services) -> Transition {
        if let Stock::Asked(request) = &self.stock
            && let Some(answer) = wording::answer(request, online.host())
        {
            self.stock = answer.map_or_else(Stock::None, Stock::Known);
            if !self.packs().is_empty() {
                self.menu.focus = Choice::Pack(0);
            }
        }
        let is_about_a_checkout =
            matches!(self.menu.focus, Choice::Reopen | Choice::CopyLink | Choice::Cancel);
        if is_about_a_checkout && self.unpaid(online).is_none() {
            self.menu.focus = Choice::Back;
        }
        Transition::Stay
    }

    fn draw(&self, canvas: &mut Canvas, Services { online, window, .. }: &Services, _: bool) {
        page::draw_backdrop(canvas, 0, window.clock);
        let body = page::split(
            view::history(self.history(online), window.clock),
            view::shelf(self.shelf(), self.is_test(), window.clock),
        );
        let is_link_copied = self.link(online).is_some_and(|link| window.has_just_copied(link.as_str()));
        let page = Page {
            actions: self.unpaid(online).map_or_else(Vec::new, |_| view::checkout_buttons(is_link_copied)),
            ..Page::new(t!(coins_title), t!(coins_caption), body, Choice::Back)
        };
        self.menu.draw(canvas, page.node());
    }
}
