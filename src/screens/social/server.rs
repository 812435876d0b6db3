//! Choosing a leaderboard server, and moving one's place on it between computers.

use std::time::Duration;

use client::{Blocker, Online, PageKey};
use protocol::{Host, Token};
use ui::{
    Menu, Node, Text,
    layout::{column, label, paragraph, row},
    paint::{Canvas, Colour},
    theme::{BODY, CAUTION, DANGER, QUIET, SAFE, TITLE},
    widgets::{icon, option, option_value, panel},
};

use super::{asking, notices};
use crate::{
    controls::{Action, Gesture},
    screens::{
        Dialog, Screen, Transition,
        page::{self, Page},
    },
    services::Services,
    wording,
};

#[derive(Clone, Copy, PartialEq)]
enum Choice {
    Address,
    NewAddress,
    CarryOver,
    PlainHttp,
    Join,
    ShowCode,
    EnterCode,
    Leave,
    Back,
}

pub struct ServerScreen {
    menu: Menu<Choice>,
}

impl Default for ServerScreen {
    fn default() -> Self {
        Self { menu: Menu::new(Choice::Address) }
    }
}

/// A row of the screen.
struct Offer {
    choice: Choice,
    title: Text,
    about: Text,
    value: Option<Text>,
}

fn offers(online: &Online, is_code_copied: bool) -> Vec<Offer> {
    let (host, offer) = (online.host(), |choice, title, about, value| Offer { choice, title, about, value });
    if *host == Host::Local {
        return vec![offer(Choice::Address, t!(server_choose), t!(server_choose_about), None)];
    }
    let address =
        offer(Choice::Address, t!(server_address), t!(server_address_about), Some(wording::host(host)));
    let moved = online.moved_to().map(|to| {
        offer(
            Choice::NewAddress,
            t!(server_new_address),
            t!(server_new_address_about),
            Some(wording::host(to)),
        )
    });
    let recognised = online.former_address().map(|former| {
        let name = Text::verbatim(online.name_at(former));
        offer(Choice::CarryOver, t!(server_carry_over), t!(server_carry_over_about), Some(name))
    });
    let plain_http = host.is_exposed().then(|| {
        let value = if online.may_send_token() {
            t!(server_plain_http_allowed)
        } else {
            t!(server_plain_http_not_allowed)
        };
        offer(Choice::PlainHttp, t!(server_plain_http), t!(server_plain_http_about), Some(value))
    });
    let player = if online.account().id.is_some() {
        let value = is_code_copied.then_some(t!(server_code_copied));
        offer(Choice::ShowCode, t!(server_show_code), t!(server_show_code_about), value)
    } else {
        offer(Choice::Join, t!(server_join), t!(server_join_about), None)
    };
    let rest = [
        player,
        offer(Choice::EnterCode, t!(server_enter_code), t!(server_enter_code_about), None),
        offer(Choice::Leave, t!(server_leave), t!(server_leave_about), None),
    ];
    [address].into_iter().chain(moved.or(recognised)).chain(plain_http).chain(rest).collect()
}

struct Status {
    heading: Text,
    colour: Colour,
    paragraphs: Vec<Text>,
}

impl Status {
    fn of(online: &Online) -> Self {
        let host = wording::host(online.host());
        let pilots = online.leaderboard(&PageKey::OVERALL).and_then(Result::ok).map(|page| page.total);
        let looking = |why| (t!(server_looking), CAUTION, why);
        let (heading, colour, text) =
            match (wording::outage(online), online.blocker(), &online.account().name) {
                (Some(outage), ..) if online.moved_to().is_some() => (t!(server_moved), CAUTION, outage),
                (Some(outage), ..) => (t!(server_offline), DANGER, t!(server_offline_text, cause = outage)),
                _ if *online.host() == Host::Local => {
                    let paragraphs = vec![t!(server_local_text), t!(server_local_advice)];
                    return Self { heading: t!(server_local), colour: SAFE, paragraphs };
                }
                (_, Some(Blocker::Banned), _) => {
                    (t!(server_banned), DANGER, t!(server_banned_text, host = host))
                }
                (_, Some(_), _) if online.former_address().is_some() => looking(t!(server_looking_elsewhere)),
                (_, Some(Blocker::PlainHttp), _) => looking(t!(server_looking_plain_http)),
                (_, Some(Blocker::NotSaving), _) => looking(t!(server_looking_not_saving)),
                (_, Some(_), _) => looking(t!(server_looking_no_name)),
                (_, None, Some(name)) if pilots.is_some() => (
                    t!(server_connected),
                    SAFE,
                    t!(server_connected_text, name = Text::verbatim(name), host = host),
                ),
                _ => (t!(server_connecting), QUIET, t!(server_connecting_text, host = host)),
            };
        let pilots = pilots.map(|count| t!(server_pilots, count = count));
        let waiting =
            (online.runs_waiting() > 0).then(|| t!(server_runs_waiting, count = online.runs_waiting()));
        Self { heading, colour, paragraphs: [text].into_iter().chain(pilots).chain(waiting).collect() }
    }

    fn node<'a>(self) -> Node<'a, Choice> {
        let lamp = icon(16.0, move |canvas, centre| canvas.disc(centre, 8.0, self.colour));
        let text = column(self.paragraphs.into_iter().map(|text| paragraph(text, BODY)));
        panel([row([lamp, label(self.heading, TITLE)]).gap(12.0).rigid(), text.gap(12.0).scrolls()]).gap(16.0)
    }
}

fn show_code(code: Token) -> Dialog {
    let copy = move |services: &mut Services| services.window.copy(code.into());
    Dialog::confirm(Text::verbatim(code), t!(server_code_text), t!(server_code_copy), copy).closing()
}

fn act(choice: Choice, services: &mut Services) -> Option<Transition> {
    let online = &services.online;
    Some(match choice {
        Choice::Back => Transition::Pop,
        Choice::Address => Transition::push(asking::server(online.host())),
        Choice::NewAddress => {
            Transition::push(notices::new_address(online.host(), online.moved_to()?.clone()))
        }
        Choice::CarryOver => Transition::push(notices::carry_over(online.former_address()?.clone(), online)),
        Choice::PlainHttp | Choice::Join | Choice::EnterCode if !online.may_send_token() => {
            Transition::push(notices::plain_http(online.host()))
        }
        Choice::Join => Transition::push(asking::name(services, None)),
        Choice::ShowCode => Transition::push(show_code(online.account().token?)),
        Choice::EnterCode => Transition::push(asking::recovery_code()),
        Choice::PlainHttp => {
            services.online.allow_plain_http(false);
            Transition::Stay
        }
        Choice::Leave => {
            services.choose_server(Host::Local);
            Transition::Stay
        }
    })
}

impl Screen for ServerScreen {
    fn handle(&mut self, gesture: Gesture, services: &mut Services) -> Transition {
        let choice = match gesture {
            Gesture::Press(Action::Back) => Some(Choice::Back),
            _ => self.menu.handle(gesture),
        };
        choice.and_then(|choice| act(choice, services)).unwrap_or(Transition::Stay)
    }

    fn update(&mut self, _: Duration, Services { online, .. }: &mut Services) -> Transition {
        if *online.host() != Host::Local {
            online.watch(PageKey::OVERALL);
        }
        let focus = &mut self.menu.focus;
        if *focus != Choice::Back && offers(online, false).iter().all(|offer| offer.choice != *focus) {
            *focus = Choice::Address;
        }
        Transition::Stay
    }

    fn draw(&self, canvas: &mut Canvas, Services { online, window, .. }: &Services, _: bool) {
        page::draw_backdrop(canvas, 0, window.clock);
        let is_code_copied =
            online.account().token.is_some_and(|code| window.has_just_copied(&code.to_string()));
        let rows = offers(online, is_code_copied).into_iter().map(|Offer { choice, title, about, value }| {
            option(title, about, choice).min_height(80.0).rigid().with(value.map(option_value))
        });
        let status = column([Status::of(online).node().height(344.0).min_height(0.0)]);
        let body = page::split(column(rows).gap(8.0).scrolls(), status).pad_sides(0.0, 8.0, 0.0, 0.0);
        let page = Page {
            hints: vec![(&[Action::Confirm], t!(server_select))],
            ..Page::new(t!(server_title), t!(server_caption), body, Choice::Back)
        };
        self.menu.draw(canvas, page.node());
    }
}
