//! Choosing a leaderboard server, and moving one's place on it between computers.

use std::time::Duration;

use client::{Blocker, PageKey};
use glam::vec2;
use protocol::{Host, Token};
use ui::paint::Colour;

use super::asking;
use crate::{
    controls::{Action, Gesture},
    paint::{Canvas, Rect},
    screens::{Dialog, Screen, Transition},
    services::Services,
    widgets::{
        Control, Focus, page,
        theme::{self, BODY, CAUTION, DANGER, QUIET, SAFE, TITLE},
        widgets,
    },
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
    focus: Focus<Choice>,
}

impl Default for ServerScreen {
    fn default() -> Self {
        Self { focus: Focus::new(Choice::Address) }
    }
}

fn controls(services: &Services) -> Vec<Control<Choice>> {
    let (host, view) = (services.online.host(), services.window.view);
    let (shared, joined) = (*host != Host::Local, services.online.account().id.is_some());
    let has_moved = services.online.moved_to().is_some();
    let rows = [
        (Choice::Address, true),
        (Choice::NewAddress, has_moved),
        (Choice::CarryOver, services.online.former_address().is_some() && !has_moved),
        (Choice::PlainHttp, host.is_exposed()),
        (Choice::Join, shared && !joined),
        (Choice::ShowCode, shared && joined),
        (Choice::EnterCode, shared),
        (Choice::Leave, shared),
    ];
    let rows = (0u8..).zip(rows.into_iter().filter(|(_, shown)| *shown));
    let rows = rows.map(|(row, (choice, _))| Control {
        rect: page::place(view, 48.0, 120.0 + 88.0 * f32::from(row), 760.0, 80.0),
        choice,
    });
    rows.chain([Control { rect: page::back(view), choice: Choice::Back }]).collect()
}

/// A heading, its colour and some paragraphs.
fn status(services: &Services) -> (&'static str, Colour, Vec<String>) {
    let (online, host) = (&services.online, services.online.host().name());
    let pilots =
        online.page(&PageKey::OVERALL).and_then(Result::ok).map(|page| theme::counted(page.total, "pilot"));
    let (heading, colour, text) = match (online.outage(), online.blocker(), &online.account().name) {
        (Some(outage), ..) if online.moved_to().is_some() => ("Moved", CAUTION, outage),
        (Some(outage), ..) => ("Offline", DANGER, format!("{outage} The game keeps trying.")),
        _ if *online.host() == Host::Local => {
            let text = [
                "You race three built-in rivals on every level. Nothing leaves this computer.",
                "Join a server to race other people. Anyone can run one, with the command \"race-in-space serve\".",
            ];
            return ("On this computer", SAFE, text.map(String::from).into());
        }
        (_, Some(Blocker::Banned), _) => {
            ("Banned", DANGER, format!("The operator of {host} has banned this player."))
        }
        (_, Some(_), _) if online.former_address().is_some() => {
            ("Only looking", CAUTION, "This seems to be a server that you joined at another address.".into())
        }
        (_, Some(Blocker::PlainHttp), _) => {
            ("Only looking", CAUTION, "No run is sent until you allow the unencrypted connection.".into())
        }
        (_, Some(Blocker::NotSaving), _) => {
            ("Only looking", CAUTION, "This copy of the game can't save, so it can't join.".into())
        }
        (_, Some(_), _) => (
            "Only looking",
            CAUTION,
            "You join once you have a name that is free there, or enter a recovery code.".into(),
        ),
        (_, None, Some(name)) if pilots.is_some() => {
            ("Connected", SAFE, format!("You are {name} on {host}."))
        }
        _ => ("Connecting", QUIET, format!("Waiting for {host}.")),
    };
    let waiting = (online.runs_waiting() > 0)
        .then(|| format!("Waiting to be sent: {}.", theme::counted(online.runs_waiting(), "run")));
    (
        heading,
        colour,
        [Some(text), pilots.map(|pilots| format!("Ranked there: {pilots}.")), waiting]
            .into_iter()
            .flatten()
            .collect(),
    )
}

fn show_code(code: Token) -> Dialog {
    let text = "Enter it on another computer to be the same player there. Keep it secret: whoever has it can send runs as you.";
    Dialog::confirm(&code.to_string(), text, "Copy", move |services| services.window.copy(code.to_string()))
        .closing()
}

impl Screen for ServerScreen {
    fn handle(&mut self, gesture: Gesture, services: &mut Services) -> Transition {
        let choice = if gesture == Gesture::Press(Action::Back) {
            Some(Choice::Back)
        } else {
            self.focus.handle(gesture, &controls(services))
        };
        match choice {
            None => {}
            Some(Choice::Back) => return Transition::Pop,
            Some(Choice::Address) => return Transition::push(asking::server(services)),
            Some(Choice::NewAddress) => {
                if let Some(host) = services.online.moved_to().cloned() {
                    return Transition::push(asking::new_address(host, services));
                }
            }
            Some(Choice::CarryOver) => {
                if let Some(former) = services.online.former_address().cloned() {
                    return Transition::push(asking::carry_over(former, services));
                }
            }
            Some(Choice::PlainHttp | Choice::Join | Choice::EnterCode)
                if !services.online.may_send_token() =>
            {
                return Transition::push(asking::plain_http(services));
            }
            Some(Choice::PlainHttp) => services.online.allow_plain_http(false),
            Some(Choice::Join) => return Transition::push(asking::name(services, None)),
            Some(Choice::ShowCode) => {
                return services
                    .online
                    .account()
                    .token
                    .map_or(Transition::Stay, |code| Transition::push(show_code(code)));
            }
            Some(Choice::EnterCode) => return Transition::push(asking::recovery_code()),
            Some(Choice::Leave) => services.choose_server(Host::Local),
        }
        Transition::Stay
    }

    fn update(&mut self, _: Duration, services: &mut Services) -> Transition {
        if *services.online.host() != Host::Local {
            services.online.watch(PageKey::OVERALL);
        }
        if controls(services).iter().all(|control| control.choice != self.focus.on) {
            self.focus.on = Choice::Address;
        }
        Transition::Stay
    }

    fn draw(&self, canvas: &mut Canvas, services: &Services, _: bool) {
        let (online, host) = (&services.online, services.online.host());
        page::draw_backdrop(canvas, 0, services.window.clock);
        page::draw_heading(canvas, "Leaderboard server", "WHERE YOUR RUNS ARE RANKED");
        for Control { rect, choice } in controls(services) {
            let (name, about, value) = match choice {
                Choice::Address if *host == Host::Local => {
                    ("Join a server", "Enter its address", String::new())
                }
                Choice::Address => ("Server", "Enter another address", host.name()),
                Choice::NewAddress => (
                    "Use its new address",
                    "The server has moved",
                    online.moved_to().map(Host::name).unwrap_or_default(),
                ),
                Choice::CarryOver => (
                    "Go on as the same player",
                    "You joined it at another address",
                    online.former_address().map(|former| online.name_at(former).into()).unwrap_or_default(),
                ),
                Choice::PlainHttp => (
                    "Unencrypted connection",
                    "For a network that you trust",
                    if online.may_send_token() { "Allowed" } else { "Not allowed" }.into(),
                ),
                Choice::Join => ("Join as a new player", "Choose a name, and send your bests", String::new()),
                Choice::ShowCode => {
                    let copied = online
                        .account()
                        .token
                        .is_some_and(|code| services.window.has_just_copied(&code.to_string()));
                    (
                        "Show my recovery code",
                        "To be the same player on another computer",
                        if copied { "Copied" } else { "" }.into(),
                    )
                }
                Choice::EnterCode => {
                    ("Enter a recovery code", "From the computer that you joined on", String::new())
                }
                Choice::Leave => (
                    "Go back to this computer's leaderboards",
                    "You stay the same player if you join again",
                    String::new(),
                ),
                Choice::Back => {
                    page::draw_footer(canvas, self.focus.state(choice), &[(&[Action::Confirm], "Select")]);
                    continue;
                }
            };
            widgets::option(canvas, rect, name, about, self.focus.state(choice));
            widgets::option_value(canvas, rect, &value);
        }

        let (panel, (heading, colour, paragraphs)): (Rect, _) =
            (page::place(services.window.view, 832.0, 120.0, 400.0, 344.0), status(services));
        widgets::panel(canvas, panel);
        canvas.disc(panel.min + vec2(32.0, 40.0), 8.0, colour);
        canvas.text(heading, panel.min + vec2(52.0, 40.0), TITLE);
        let mut corner = panel.min + vec2(24.0, 84.0);
        for text in paragraphs {
            corner.y += canvas.paragraph(&text, corner, BODY, 352.0, 6) + 12.0;
        }
    }
}
