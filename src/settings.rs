//! `settings.json`.

use protocol::Host;
use serde::{Deserialize, Serialize};
use ui::paint::Quality;

use crate::{controls::Scheme, window::Placement};

/// Numbers are in percent unless said otherwise. One that was typed out of range counts as the nearest that isn't.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    pub server: Host,
    pub hints: Hints,
    pub race_own_best: bool,
    pub ghost_opacity: u16,
    pub instruments: Dashboard,

    pub controls: Scheme,

    pub fullscreen: bool,
    /// Where the window last was.
    pub window: Option<Placement>,
    pub vsync: bool,
    /// Frames a second.
    pub frame_cap: u16,
    pub quality: Quality,
    pub interface_scale: u16,
    pub camera_zoom: u16,

    pub mute: bool,
    pub volume: u16,
    pub music_volume: u16,
    pub effects_volume: u16,

    pub game_speed: u16,
    pub all_levels_open: bool,
    pub shake: bool,
    pub flashes: bool,
    pub high_contrast: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Hints {
    UntilFinished,
    Always,
    Never,
}

/// Which of a race's instruments are shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Dashboard {
    /// With the marker at its end.
    pub path: bool,
    pub velocity: bool,
    pub warnings: bool,
    /// To the next target and to ghosts, when they are out of view.
    pub arrows: bool,
    /// Of ghosts.
    pub names: bool,
    pub clock: bool,
    /// With the splits.
    pub gap: bool,
    pub standings: bool,
    /// The level's name, and what has been done of it.
    pub progress: bool,
    pub speed: bool,
    /// Boost and suit.
    pub bars: bool,
    pub map: bool,
}

impl Dashboard {
    pub const fn all(shown: bool) -> Self {
        Self {
            path: shown,
            velocity: shown,
            warnings: shown,
            arrows: shown,
            names: shown,
            clock: shown,
            gap: shown,
            standings: shown,
            progress: shown,
            speed: shown,
            bars: shown,
            map: shown,
        }
    }
}

impl Default for Dashboard {
    fn default() -> Self {
        Self::all(true)
    }
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            server: Host::Local,
            hints: Hints::UntilFinished,
            race_own_best: true,
            ghost_opacity: 100,
            instruments: Dashboard::default(),
            controls: Scheme::default(),
            fullscreen: false,
            window: None,
            vsync: true,
            frame_cap: 250,
            quality: Quality::High,
            interface_scale: 100,
            camera_zoom: 100,
            mute: false,
            volume: 80,
            music_volume: 70,
            effects_volume: 100,
            game_speed: 100,
            all_levels_open: false,
            shake: true,
            flashes: true,
            high_contrast: false,
        }
    }
}

impl Settings {
    pub const FRAME_CAPS: &[u16] = &[30, 60, 90, 120, 144, 165, 250, 360, 500];
    pub const INTERFACE_SCALES: &[u16] = &[70, 85, 100, 115, 130];
    pub const CAMERA_ZOOMS: &[u16] = &[70, 85, 100, 120, 140];
    pub const GAME_SPEEDS: &[u16] = &[50, 70, 85, 100];

    fn within(value: u16, choices: &[u16]) -> u16 {
        value.clamp(choices[0], choices[choices.len() - 1])
    }

    pub fn frames_a_second(&self) -> u16 {
        Self::within(self.frame_cap, Self::FRAME_CAPS)
    }

    pub fn speed_percent(&self) -> u16 {
        Self::within(self.game_speed, Self::GAME_SPEEDS)
    }

    /// How much nearer than usual the camera is.
    pub fn camera_closeness(&self) -> f32 {
        f32::from(Self::within(self.camera_zoom, Self::CAMERA_ZOOMS)) / 100.0
    }

    /// How much larger than usual the interface is.
    pub fn zoom(&self) -> f32 {
        f32::from(Self::within(self.interface_scale, Self::INTERFACE_SCALES)) / 100.0
    }
}
