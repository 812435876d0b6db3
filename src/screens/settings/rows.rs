//! Every setting's row: what it is called, and how it changes.

use ui::{Text, paint::Quality};

use crate::{
    screens::{
        Transition,
        settings::rebinding::RebindingScreen,
        social::{asking, server::ServerScreen},
    },
    services::Services,
    settings::{Hints, Settings},
    wording,
};

pub(super) struct Row {
    pub name: Text,
    pub about: Text,
    pub kind: Kind,
}

pub(super) enum Kind {
    /// Opens another screen, and shows what is chosen there.
    Link(fn(&Services) -> Text, fn(&Services) -> Transition),
    /// With the words for off and on.
    Toggle(fn(&mut Settings) -> &mut bool, [Text; 2]),
    /// With the values on offer, and how one is written.
    Number(fn(&mut Settings) -> &mut u16, &'static [u16], fn(u16) -> Text),
    Hints,
    Quality,
}

const OFF_ON: [Text; 2] = [t!(settings_off), t!(settings_on)];
const VOLUMES: &[u16] = &[0, 10, 20, 30, 40, 50, 60, 70, 80, 90, 100];

const fn row(name: Text, about: Text, kind: Kind) -> Row {
    Row { name, about, kind }
}

const fn toggle(name: Text, about: Text, field: fn(&mut Settings) -> &mut bool) -> Row {
    row(name, about, Kind::Toggle(field, OFF_ON))
}

pub(super) const TABS: [(Text, &[Row]); 6] = [
    (
        t!(settings_game),
        &[
            row(
                t!(settings_name),
                t!(settings_name_about),
                Kind::Link(
                    |services| {
                        services.progress.profile.name.as_ref().map_or(t!(settings_no_name), Text::verbatim)
                    },
                    |services| Transition::push(asking::name(services, None)),
                ),
            ),
            row(
                t!(settings_server),
                t!(settings_server_about),
                Kind::Link(
                    |services| wording::host(services.online.host()),
                    |_| Transition::push(ServerScreen::default()),
                ),
            ),
            row(t!(settings_hints), t!(settings_hints_about), Kind::Hints),
            row(
                t!(settings_camera_zoom),
                t!(settings_camera_zoom_about),
                Kind::Number(|settings| &mut settings.camera_zoom, Settings::CAMERA_ZOOMS, wording::percent),
            ),
            toggle(t!(settings_own_best), t!(settings_own_best_about), |settings| {
                &mut settings.race_own_best
            }),
            row(
                t!(settings_ghost_opacity),
                t!(settings_ghost_opacity_about),
                Kind::Number(|settings| &mut settings.ghost_opacity, &[25, 50, 75, 100], wording::percent),
            ),
        ],
    ),
    (
        t!(settings_controls),
        &[
            row(
                t!(settings_keys),
                t!(settings_keys_about),
                Kind::Link(|_| Text::EMPTY, |_| Transition::push(RebindingScreen::default())),
            ),
            row(
                t!(settings_steering),
                t!(settings_steering_about),
                Kind::Toggle(
                    |settings| &mut settings.controls.mouse_aims,
                    [t!(settings_steering_keys), t!(settings_steering_mouse)],
                ),
            ),
            row(
                t!(settings_stick),
                t!(settings_stick_about),
                Kind::Toggle(
                    |settings| &mut settings.controls.stick_aims,
                    [t!(settings_stick_turns), t!(settings_stick_aims)],
                ),
            ),
            row(
                t!(settings_dead_zone),
                t!(settings_dead_zone_about),
                Kind::Number(
                    |settings| &mut settings.controls.dead_zone,
                    &[10, 15, 20, 25, 30, 40, 50],
                    wording::percent,
                ),
            ),
        ],
    ),
    (
        t!(settings_display),
        &[
            toggle(t!(settings_fullscreen), t!(settings_fullscreen_about), |settings| {
                &mut settings.fullscreen
            }),
            toggle(t!(settings_vsync), t!(settings_vsync_about), |settings| &mut settings.vsync),
            row(
                t!(settings_frame_cap),
                t!(settings_frame_cap_about),
                Kind::Number(
                    |settings| &mut settings.frame_cap,
                    Settings::FRAME_CAPS,
                    |frames| t!(settings_frames_a_second, frames = frames),
                ),
            ),
            row(t!(settings_graphics), t!(settings_graphics_about), Kind::Quality),
            row(
                t!(settings_scale),
                t!(settings_scale_about),
                Kind::Number(
                    |settings| &mut settings.interface_scale,
                    Settings::INTERFACE_SCALES,
                    wording::percent,
                ),
            ),
        ],
    ),
    (
        t!(settings_instruments),
        &[
            toggle(t!(instrument_path), t!(instrument_path_about), |settings| &mut settings.instruments.path),
            toggle(t!(instrument_warnings), t!(instrument_warnings_about), |settings| {
                &mut settings.instruments.warnings
            }),
            toggle(t!(instrument_velocity), t!(instrument_velocity_about), |settings| {
                &mut settings.instruments.velocity
            }),
            toggle(t!(instrument_arrows), t!(instrument_arrows_about), |settings| {
                &mut settings.instruments.arrows
            }),
            toggle(t!(instrument_clock), t!(instrument_clock_about), |settings| {
                &mut settings.instruments.clock
            }),
            toggle(t!(instrument_gap), t!(instrument_gap_about), |settings| &mut settings.instruments.gap),
            toggle(t!(instrument_standings), t!(instrument_standings_about), |settings| {
                &mut settings.instruments.standings
            }),
            toggle(t!(instrument_names), t!(instrument_names_about), |settings| {
                &mut settings.instruments.names
            }),
            toggle(t!(instrument_progress), t!(instrument_progress_about), |settings| {
                &mut settings.instruments.progress
            }),
            toggle(t!(instrument_speed), t!(instrument_speed_about), |settings| {
                &mut settings.instruments.speed
            }),
            toggle(t!(instrument_bars), t!(instrument_bars_about), |settings| &mut settings.instruments.bars),
            toggle(t!(instrument_map), t!(instrument_map_about), |settings| &mut settings.instruments.map),
        ],
    ),
    (
        t!(settings_sound),
        &[
            row(
                t!(settings_volume),
                t!(settings_volume_about),
                Kind::Number(|settings| &mut settings.volume, VOLUMES, wording::percent),
            ),
            row(
                t!(settings_music),
                t!(settings_music_about),
                Kind::Number(|settings| &mut settings.music_volume, VOLUMES, wording::percent),
            ),
            row(
                t!(settings_effects),
                t!(settings_effects_about),
                Kind::Number(|settings| &mut settings.effects_volume, VOLUMES, wording::percent),
            ),
            toggle(t!(settings_mute), t!(settings_mute_about), |settings| &mut settings.mute),
        ],
    ),
    (
        t!(settings_assists),
        &[
            row(
                t!(settings_speed),
                t!(settings_speed_about),
                Kind::Number(|settings| &mut settings.game_speed, Settings::GAME_SPEEDS, wording::percent),
            ),
            toggle(t!(settings_all_open), t!(settings_all_open_about), |settings| {
                &mut settings.all_levels_open
            }),
            toggle(t!(settings_contrast), t!(settings_contrast_about), |settings| {
                &mut settings.high_contrast
            }),
            toggle(t!(settings_shake), t!(settings_shake_about), |settings| &mut settings.shake),
            toggle(t!(settings_flashes), t!(settings_flashes_about), |settings| &mut settings.flashes),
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

    pub fn value(&self, services: &Services) -> Text {
        let settings = &mut services.settings.clone();
        match (&self.kind, settings.hints) {
            (Kind::Link(show, _), _) => show(services),
            (Kind::Toggle(field, words), _) => words[usize::from(*field(settings))].clone(),
            (Kind::Number(field, _, write), _) => write(*field(settings)),
            (Kind::Hints, Hints::UntilFinished) => t!(settings_hints_until_finished),
            (Kind::Hints, Hints::Always) => t!(settings_hints_always),
            (Kind::Hints, Hints::Never) => t!(settings_hints_never),
            (Kind::Quality, _) if settings.quality == Quality::Low => t!(settings_graphics_low),
            (Kind::Quality, _) => t!(settings_graphics_high),
        }
    }
}
