//! The dialogs that buy a pack, cancel a checkout and redeem a gift code.

use client::Online;
use progress::{profile::BoughtCoins, save::Access, workers::Task};
use protocol::{
    Host, Serial,
    api::{Product, Purchase},
};
use reqwest::Url;
use ui::Text;

use crate::{
    screens::{
        Dialog, Transition,
        dialogs::{Question, QuestionScreen, Wait, WaitingScreen},
    },
    services::Services,
    window::Command,
    wording,
};

/// Asks the server for something that it answers with a purchase.
fn request(
    Services { online, progress, .. }: &mut Services,
    send: impl FnOnce(&mut Online) -> Task<Purchase>,
) -> impl FnMut(&mut Services) -> Option<Result<Purchase, Text>> + 'static {
    let task = (progress.profile.access != Access::ReadOnly).then(|| send(online));
    move |services| match &task {
        Some(task) => wording::answer(task, services.online.host()),
        None => Some(Err(t!(coins_store_closed))),
    }
}

/// Where to pay for it, if the game will open that page.
pub fn page_of(purchase: &Purchase, server: &Host) -> Option<Url> {
    server.checkout_page(purchase.url.as_ref()?)
}

pub fn offer(pack: &Product, is_test: bool, server: &Host) -> Dialog {
    let title = t!(coins_offer_title, count = pack.coins, price = Text::verbatim(&pack.price));
    let terms = if is_test {
        t!(coins_offer_test_mode)
    } else {
        t!(coins_offer_real_money, host = wording::host(server))
    };
    let (text, id) = (Text::joined([terms, t!(coins_offer_text)], " "), pack.id.clone());
    Dialog::leading(title, text, t!(coins_offer_agree), |services| {
        Transition::replace(check_out(id, services))
    })
    .cautious()
}

fn check_out(pack: String, services: &mut Services) -> WaitingScreen {
    let wait = Wait { title: t!(coins_opening_checkout), failure: t!(coins_no_checkout) };
    wait.until(
        request(services, |online| online.check_out(pack)),
        |purchase, Services { online, window, .. }| {
            let page = page_of(&purchase, online.host()).ok_or(t!(coins_insecure_checkout))?;
            window.commands.push(Command::Browse(page));
            Ok(Transition::Pop)
        },
    )
}

pub fn cancel(purchase: Serial, services: &mut Services) -> WaitingScreen {
    let wait = Wait { title: t!(coins_cancelling), failure: t!(coins_not_cancelled) };
    wait.until(request(services, move |online| online.cancel_purchase(purchase)), |_, _| Ok(Transition::Pop))
}

/// `refused` is the last code that was tried, and what was wrong with it.
pub fn gift_code(refused: Option<(String, Text)>) -> QuestionScreen {
    let (text, complaint) = refused.unzip();
    let question = Question {
        note: t!(coins_redeem_note),
        agree: t!(coins_redeem_agree),
        text: text.unwrap_or_default(),
        complaint,
        ..Question::new(t!(coins_redeem))
    };
    question.then(|text, services| {
        Ok(Transition::replace(redeem(text.parse().map_err(|_| t!(coins_redeem_invalid))?, services)))
    })
}

/// A code that doesn't work comes back, to be corrected.
fn redeem(code: Serial, services: &mut Services) -> WaitingScreen {
    let before = BoughtCoins::of(&services.progress.profile.ledger);
    let mut answer = request(services, move |online| online.redeem(code));
    Wait { title: t!(coins_redeeming), failure: Text::EMPTY }.until(
        move |services| answer(services).map(Ok),
        move |answer, _| {
            let complaint = match answer {
                Ok(gift) if gift.credited != before.due(gift.id) => return Ok(Transition::Pop),
                Ok(_) => t!(coins_already_redeemed),
                Err(complaint) => complaint,
            };
            Ok(Transition::replace(gift_code(Some((code.to_string(), complaint)))))
        },
    )
}
