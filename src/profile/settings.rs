//! `settings.json`.

use serde::{Deserialize, Serialize};

use crate::{online::Host, paint::Quality};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    pub quality: Quality,
    /// In percent.
    pub ghost_opacity: u8,
    pub race_own_best: bool,
    pub shake: bool,
    pub hints: Hints,
    pub server: Host,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Hints {
    UntilFinished,
    Always,
    Never,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            quality: Quality::High,
            ghost_opacity: 100,
            race_own_best: true,
            shake: true,
            hints: Hints::UntilFinished,
            server: Host::Local,
        }
    }
}
