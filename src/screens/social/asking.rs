//! What the game asks and tells the player about their name and their server.

use client::{Blocker, CoinCause, Notice, sentence};
use protocol::{GhostId, Host, Name, Token};
use race::Role;
use sim::MAX_NAME_CHARS;

use super::{coins, fetching};
use crate::{
    screens::{
        Dialog, Screen, Transition,
        dialogs::question::{Question, QuestionScreen},
        play::loading,
    },
    services::Services,
    widgets::theme,
    window::Command,
};

/// `refused` is the last name that was tried, and what was wrong with it.
pub fn name(services: &Services, refused: Option<(String, String)>) -> QuestionScreen {
    let joining = services.online.blocker() == Some(Blocker::NoName);
    let question = Question {
        title: if joining { "Your name on this server" } else { "Your name" },
        other: joining.then_some(("I have a code", |_| Transition::replace(recovery_code()))),
        note: "It goes on leaderboards and your ghosts. Type it, or pick the letters below.",
        agree: if joining { "Join" } else { "Save" },
        most_letters: MAX_NAME_CHARS,
        allows: Name::allows,
        is_name: true,
        answer: |text, services| {
            if text.trim().is_empty() {
                return Err("type a name first".into());
            }
            services.progress.profile.change().name = Some(text.parse::<Name>()?.to_string());
            services.online.offer_name();
            Ok(Transition::Pop)
        },
    };
    let (text, complaint) = refused.unzip();
    QuestionScreen::new(
        question,
        text.or(services.progress.profile.name.clone()).unwrap_or_default(),
        complaint,
    )
}

const CODE: Question = Question {
    title: "",
    note: "",
    agree: "",
    most_letters: 48,
    allows: |letter| letter.is_ascii_graphic() || letter == ' ',
    is_name: false,
    other: None,
    answer: |_, _| Ok(Transition::Pop),
};

pub fn ghost_id() -> QuestionScreen {
    let question = Question {
        title: "Race a ghost by its ID",
        note: "Eight letters and digits, from a leaderboard or a friend on your server.",
        agree: "Race",
        answer: |text, services| {
            Ok(Transition::push(fetching::race_by_id(text.parse::<GhostId>()?, Role::Guest, services)))
        },
        ..CODE
    };
    QuestionScreen::new(question, String::new(), None)
}

pub fn ghost_to_import() -> QuestionScreen {
    let question = Question {
        title: "Import a ghost",
        note: "Paste a ghost code, or give the path of a ghost file.",
        agree: "Import",
        most_letters: 1024,
        allows: |letter| !letter.is_control(),
        other: Some(("Paste", |services| {
            services.window.commands.push(Command::Paste);
            Transition::Stay
        })),
        answer: |text, services| {
            if text.trim().is_empty() {
                Err("paste a code or type a path first".into())
            } else {
                Ok(Transition::replace(fetching::import(text, services)))
            }
        },
        ..CODE
    };
    QuestionScreen::new(question, String::new(), None)
}

/// The answer is left in the services, for the screen below.
pub fn value(title: &'static str, text: String) -> QuestionScreen {
    let answer = |text: &str, services: &mut Services| {
        services.session.typed = Some(text.into());
        Ok(Transition::Pop)
    };
    QuestionScreen::new(Question { title, agree: "OK", allows: Name::allows, answer, ..CODE }, text, None)
}

/// As [`value`]. What it leaves is a finite number.
pub fn number(title: &'static str, note: &'static str, text: String) -> QuestionScreen {
    let answer = |text: &str, services: &mut Services| {
        let number = text.trim().replace(',', ".").parse::<f64>().ok().filter(|number| number.is_finite());
        services.session.typed = Some(number.ok_or("that is not a number")?.to_string());
        Ok(Transition::Pop)
    };
    QuestionScreen::new(Question { title, note, agree: "OK", answer, ..CODE }, text, None)
}

pub fn level_id() -> QuestionScreen {
    let question = Question {
        title: "Open a level by its ID",
        note: "Eight letters and digits, from someone on your server.",
        agree: "Race",
        answer: |text, services| {
            let id = text.parse::<GhostId>().map_err(|_| "a level's ID is eight letters and digits")?;
            Ok(Transition::push(loading::published(id.to_string(), services, loading::race)))
        },
        ..CODE
    };
    QuestionScreen::new(question, String::new(), None)
}

/// `text` is the last code that was tried, if one was.
pub fn gift_code(text: String, complaint: Option<String>) -> QuestionScreen {
    let question = Question {
        title: "Redeem a gift code",
        note: "Sixteen letters and digits, from this server's operator.",
        agree: "Redeem",
        answer: |text, services| Ok(Transition::replace(coins::redeem(text.parse()?, services))),
        ..CODE
    };
    QuestionScreen::new(question, text, complaint)
}

pub fn seed() -> QuestionScreen {
    let question = Question {
        title: "Race a seed",
        note: "Any whole number. A random race shows its own under its name.",
        agree: "Race",
        most_letters: 18,
        allows: |letter| letter.is_ascii_digit(),
        answer: |text, services| {
            Ok(Transition::push(loading::random(
                text.parse().map_err(|_| "type a number first")?,
                services.session.difficulty,
                services,
                loading::race,
            )))
        },
        ..CODE
    };
    QuestionScreen::new(question, String::new(), None)
}

pub fn server(services: &Services) -> QuestionScreen {
    let question = Question {
        title: "Server address",
        note: "Such as scores.example.org or 192.168.1.20:7878.",
        agree: "Connect",
        most_letters: 200,
        answer: |text, services| {
            services.choose_server(text.parse()?);
            Ok(Transition::Pop)
        },
        ..CODE
    };
    let host = services.online.host();
    QuestionScreen::new(question, if *host == Host::Local { String::new() } else { host.to_string() }, None)
}

pub fn recovery_code() -> QuestionScreen {
    let question = Question {
        title: "Recovery code",
        note: "Your other computer shows it in Settings, under Leaderboard server.",
        agree: "Recover",
        answer: |text, services| {
            services.online.recover(text.parse::<Token>().map_err(|_| {
                if text.parse::<protocol::Serial>().is_ok() {
                    "that is a gift code: join first, then redeem it in the store"
                } else {
                    "a recovery code is 24 letters and digits"
                }
            })?);
            Ok(Transition::Pop)
        },
        ..CODE
    };
    QuestionScreen::new(question, String::new(), None)
}

pub fn plain_http(services: &Services) -> Dialog {
    let text = format!(
        "The connection to {} isn't encrypted. Anyone on the network between could read your token, and then send runs as you \
        on that server. Allow it only on a network that you trust. Until you do, your runs wait here.",
        services.online.host().name()
    );
    Dialog::confirm("Send your runs unencrypted?", text, "Allow", |services| {
        services.online.allow_plain_http(true)
    })
    .cautious()
}

pub fn new_address(host: Host, services: &Services) -> Dialog {
    let text = format!(
        "{} now sends the game to {:.200}. Use that address from now on?",
        services.online.host(),
        host.to_string()
    );
    Dialog::confirm("The server has moved", text, "Use it", |services| services.choose_server(host))
        .cautious()
}

pub fn carry_over(former: Host, services: &Services) -> Dialog {
    let (name, here) = (services.online.name_at(&former), services.online.host().name());
    let text = format!(
        "{here} seems to be the server that you joined at {}. You can go on as {name}, with all your places. That sends \
        your secret recovery code to this address, so do it only if you know that it is the same server.",
        former.name()
    );
    Dialog::confirm("Is this the same server?", text, "Go on", move |services| {
        services.carry_over_from(&former)
    })
    .cautious()
}

pub fn notice(notice: Notice, services: &Services) -> Box<dyn Screen> {
    let host = services.online.host().name();
    Box::new(match notice {
        Notice::NameNeeded(complaint) => {
            return Box::new(name(services, complaint.map(|(name, refusal)| (name, sentence(&refusal)))));
        }
        Notice::PlainHttp => plain_http(services),
        Notice::Moved(host) => new_address(host, services),
        Notice::Recognised(former) => carry_over(former, services),
        Notice::Outage(outage) => Dialog::info(
            "Leaderboards are offline",
            format!(
                "{} You can play on. Your bests will be sent when it is back.",
                super::outage_sentence(&outage, &services.online)
            ),
        ),
        Notice::Banned => Dialog::error(
            "You can't send runs here",
            format!("The operator of {host} has banned this player. Your bests still count here."),
        ),
        Notice::Renamed(name) => Dialog::info(
            "Your name has changed",
            format!("You are now {name} on {host}. Its operator changed it, or you did on another computer."),
        ),
        Notice::Coins(coins @ 1.., cause) => {
            Dialog::info(&format!("{} coins have arrived", theme::grouped(coins)), coin_cause(cause))
        }
        Notice::Coins(coins, cause) => Dialog::info(
            &format!("{} coins were taken back", theme::grouped(-coins)),
            format!("{} All that you own is still yours.", coin_cause(cause)),
        ),
        Notice::PaymentFailed => Dialog::error(
            "The payment failed",
            "The bank didn't pay for your coin pack, so no coins were added.",
        ),
        Notice::Recovered(Ok(name)) => {
            Dialog::info("Welcome back", format!("You are {name} on {host} again, with all your places."))
        }
        Notice::Recovered(Err(cause)) => {
            Dialog::error("The code didn't work", super::explain(&cause, &services.online))
        }
        Notice::LocalRebuilt(aside) => Dialog::error(
            "A problem with your saves",
            format!(
                "The local leaderboard was damaged, so it was rebuilt from your bests. The damaged file was kept as {aside}."
            ),
        ),
    })
}

fn coin_cause(cause: CoinCause) -> &'static str {
    match cause {
        CoinCause::Gift => "They are from a gift code.",
        CoinCause::GiftWithdrawn => "The server's operator has withdrawn a gift code.",
        CoinCause::Restored => "A dispute or a refund of your purchase has been undone.",
        CoinCause::Paid => "Your payment is confirmed. Thank you.",
        CoinCause::Disputed => "A payment of yours is disputed at the bank.",
        CoinCause::Refunded => "A purchase of yours has been refunded, in whole or in part.",
        CoinCause::Several => "Several purchases or gifts have changed.",
    }
}
