//! Every setting's row: what it is called, and how it changes.

use crate::{
    paint::Quality,
    screens::{
        Transition,
        settings::rebinding::RebindingScreen,
        social::{asking, server::ServerScreen},
    },
    services::Services,
    settings::{Hints, Settings},
};

pub(super) struct Row {
    pub name: &'static str,
    pub about: &'static str,
    pub kind: Kind,
}

pub(super) enum Kind {
    /// Opens another screen, and shows what is chosen there.
    Link(fn(&Services) -> String, fn(&Services) -> Transition),
    /// With the words for off and on.
    Toggle(fn(&mut Settings) -> &mut bool, [&'static str; 2]),
    /// With the values on offer, and their unit.
    Number(fn(&mut Settings) -> &mut u16, &'static [u16], &'static str),
    Hints,
    Quality,
}

const OFF_ON: [&str; 2] = ["Off", "On"];
const VOLUMES: &[u16] = &[0, 10, 20, 30, 40, 50, 60, 70, 80, 90, 100];

const fn row(name: &'static str, about: &'static str, kind: Kind) -> Row {
    Row { name, about, kind }
}

pub(super) const TABS: [(&str, &[Row]); 5] = [
    (
        "Game",
        &[
            row(
                "Name",
                "For leaderboards and ghosts",
                Kind::Link(|c| c.progress.profile.name().into(), |c| Transition::push(asking::name(c, None))),
            ),
            row(
                "Leaderboard server",
                "Where your runs are ranked",
                Kind::Link(|c| c.online.host().name(), |_| Transition::push(ServerScreen::default())),
            ),
            row("Hints", "What to press, and what new things do", Kind::Hints),
            row(
                "Race your own best",
                "As a second ghost, from the next try",
                Kind::Toggle(|s| &mut s.race_own_best, OFF_ON),
            ),
            row(
                "Ghost opacity",
                "How solid the other racers look",
                Kind::Number(|s| &mut s.ghost_opacity, &[25, 50, 75, 100], "%"),
            ),
        ],
    ),
    (
        "Controls",
        &[
            row(
                "Keys and buttons",
                "Choose your own",
                Kind::Link(|_| String::new(), |_| Transition::push(RebindingScreen::default())),
            ),
            row(
                "Steer with",
                "With Mouse: point to aim, left click thrusts, right boosts",
                Kind::Toggle(|s| &mut s.controls.mouse_aims, ["Keys", "Mouse"]),
            ),
            row(
                "Gamepad stick",
                "Point where you want to go, or turn as keys do",
                Kind::Toggle(|s| &mut s.controls.stick_aims, ["Turns", "Aims"]),
            ),
            row(
                "Dead zone",
                "Raise it if the pilot turns by themselves",
                Kind::Number(|s| &mut s.controls.dead_zone, &[10, 15, 20, 25, 30, 40, 50], "%"),
            ),
        ],
    ),
    (
        "Display",
        &[
            row(
                "Fullscreen",
                "F11 or Alt+Enter does it anywhere",
                Kind::Toggle(|s| &mut s.fullscreen, OFF_ON),
            ),
            row(
                "Vsync",
                "Waits for the display, so that nothing tears",
                Kind::Toggle(|s| &mut s.vsync, OFF_ON),
            ),
            row(
                "Frame cap",
                "It never changes the flight",
                Kind::Number(|s| &mut s.frame_cap, Settings::FRAME_CAPS, " fps"),
            ),
            row("Graphics", "Low leaves out nebulae and glows", Kind::Quality),
            row(
                "Interface scale",
                "Over 100%, only a race's instruments grow",
                Kind::Number(|s| &mut s.interface_scale, Settings::INTERFACE_SCALES, "%"),
            ),
        ],
    ),
    (
        "Sound",
        &[
            row("Volume", "Of everything", Kind::Number(|s| &mut s.volume, VOLUMES, "%")),
            row(
                "Music",
                "Each sector has its own piece",
                Kind::Number(|s| &mut s.music_volume, VOLUMES, "%"),
            ),
            row(
                "Effects",
                "The jetpack, warnings and menus",
                Kind::Number(|s| &mut s.effects_volume, VOLUMES, "%"),
            ),
            row("Mute", "So does M, unless you fly with it", Kind::Toggle(|s| &mut s.mute, OFF_ON)),
        ],
    ),
    (
        "Assists",
        &[
            row(
                "Game speed",
                "Slowed runs earn medals, but aren't ranked",
                Kind::Number(|s| &mut s.game_speed, Settings::GAME_SPEEDS, "%"),
            ),
            row(
                "All levels open",
                "Without winning medals first",
                Kind::Toggle(|s| &mut s.all_levels_open, OFF_ON),
            ),
            row(
                "High contrast",
                "A plain sky, with bolder lines and text",
                Kind::Toggle(|s| &mut s.high_contrast, OFF_ON),
            ),
            row("Screen shake", "On scrapes, rams and crashes", Kind::Toggle(|s| &mut s.shake, OFF_ON)),
            row(
                "Flashes",
                "Of the whole screen, and pulsing warnings",
                Kind::Toggle(|s| &mut s.flashes, OFF_ON),
            ),
        ],
    ),
];

/// Which way to change a setting.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Nudge {
    Less,
    More,
    /// Onwards, and round to the first after the last.
    Next,
}

fn cycled<T: Copy + PartialEq, const N: usize>(options: [T; N], value: T, nudge: Nudge) -> T {
    let index = options.iter().position(|&option| option == value).unwrap_or(0);
    options[(index + if nudge == Nudge::Less { N - 1 } else { 1 }) % N]
}

impl Row {
    pub fn change(&self, nudge: Nudge, services: &mut Services) -> Transition {
        match self.kind {
            Kind::Link(_, open) => {
                return if nudge == Nudge::Next { open(services) } else { Transition::Stay };
            }
            Kind::Toggle(field, _) => *field(services.settings.change()) ^= true,
            // An arrow stops at the end, so that holding it can't turn silence into full volume.
            Kind::Number(field, choices, _) => {
                let value = field(services.settings.change());
                let (less, more) = (
                    choices.iter().rfind(|&choice| choice < value),
                    choices.iter().find(|&choice| choice > value),
                );
                *value = *match nudge {
                    Nudge::Less => less.or(choices.first()),
                    Nudge::More => more.or(choices.last()),
                    Nudge::Next => more.or(choices.first()),
                }
                .unwrap_or(value);
            }
            Kind::Hints => {
                services.settings.change().hints = cycled(
                    [Hints::UntilFinished, Hints::Always, Hints::Never],
                    services.settings.hints,
                    nudge,
                )
            }
            Kind::Quality => {
                services.settings.change().quality =
                    cycled([Quality::Low, Quality::High], services.settings.quality, nudge)
            }
        }
        Transition::Stay
    }

    pub fn value(&self, services: &Services) -> String {
        let settings = &mut services.settings.clone();
        match (&self.kind, settings.hints) {
            (Kind::Link(show, _), _) => show(services),
            (Kind::Toggle(field, words), _) => words[usize::from(*field(settings))].into(),
            (Kind::Number(field, _, unit), _) => format!("{}{unit}", field(settings)),
            (Kind::Hints, Hints::UntilFinished) => "Until first finish".into(),
            (Kind::Hints, hints) => format!("{hints:?}"),
            (Kind::Quality, _) => format!("{:?}", settings.quality),
        }
    }
}
