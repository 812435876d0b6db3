//! The dialogs that tell the player of their server's news, or ask them whether to trust it.

use client::{CoinCause, Notice, Online};
use protocol::Host;
use ui::Text;

use super::asking;
use crate::{
    screens::{Dialog, Screen},
    services::Services,
    wording,
};

/// A server chooses the address that it redirects to, which may be of any length.
const MOST_OF_AN_ADDRESS: usize = 200;

pub fn notice(notice: Notice, services: &Services) -> Box<dyn Screen> {
    let (online, server) = (&services.online, services.online.host());
    let host = wording::host(server);
    Box::new(match notice {
        Notice::NameNeeded(refused) => {
            let refused = refused.map(|(name, refusal)| (name, wording::refusal(&refusal)));
            return Box::new(asking::name(services, refused));
        }
        Notice::PlainHttp => plain_http(server),
        Notice::Moved(to) => new_address(server, to),
        Notice::Recognised(former) => carry_over(former, online),
        Notice::Outage(outage) => Dialog::info(
            t!(social_outage_title),
            t!(social_outage_text, cause = wording::outage_at(server, &outage)),
        ),
        Notice::Banned => Dialog::error(t!(social_banned_title), t!(social_banned_text, host = host)),
        Notice::Renamed(name) => Dialog::info(
            t!(social_renamed_title),
            t!(social_renamed_text, name = Text::verbatim(name), host = host),
        ),
        Notice::Coins(coins @ 1.., cause) => {
            Dialog::info(t!(social_coins_arrived, count = coins), coin_cause(cause))
        }
        Notice::Coins(coins, cause) => Dialog::info(
            t!(social_coins_taken, count = -coins),
            t!(social_coins_taken_text, cause = coin_cause(cause)),
        ),
        Notice::PaymentFailed => {
            Dialog::error(t!(social_payment_failed_title), t!(social_payment_failed_text))
        }
        Notice::Recovered(Ok(name)) => Dialog::info(
            t!(social_recovered_title),
            t!(social_recovered_text, name = Text::verbatim(name), host = host),
        ),
        Notice::Recovered(Err(cause)) => {
            Dialog::error(t!(social_not_recovered_title), wording::request_error(server, &cause))
        }
        Notice::LocalRebuilt(aside) => {
            Dialog::error(t!(problems_title), t!(social_rebuilt_text, file = Text::verbatim(aside)))
        }
    })
}

pub fn plain_http(server: &Host) -> Dialog {
    let text = t!(social_plain_http_text, host = wording::host(server));
    Dialog::confirm(t!(social_plain_http_title), text, t!(social_plain_http_agree), |services| {
        services.online.allow_plain_http(true)
    })
    .cautious()
}

pub fn new_address(server: &Host, to: Host) -> Dialog {
    let address = Text::verbatim(format!("{:.MOST_OF_AN_ADDRESS$}", to.to_string()));
    let text = t!(social_moved_text, host = wording::host(server), address = address);
    Dialog::confirm(t!(social_moved_title), text, t!(social_moved_agree), |services| {
        services.choose_server(to)
    })
    .cautious()
}

pub fn carry_over(former: Host, online: &Online) -> Dialog {
    let text = t!(
        social_same_server_text,
        host = wording::host(online.host()),
        former = wording::host(&former),
        name = Text::verbatim(online.name_at(&former)),
    );
    Dialog::confirm(t!(social_same_server_title), text, t!(social_same_server_agree), move |services| {
        services.carry_over_from(&former)
    })
    .cautious()
}

fn coin_cause(cause: CoinCause) -> Text {
    match cause {
        CoinCause::Gift => t!(social_cause_gift),
        CoinCause::GiftWithdrawn => t!(social_cause_gift_withdrawn),
        CoinCause::Restored => t!(social_cause_restored),
        CoinCause::Paid => t!(social_cause_paid),
        CoinCause::Disputed => t!(social_cause_disputed),
        CoinCause::Refunded => t!(social_cause_refunded),
        CoinCause::Several => t!(social_cause_several),
    }
}
