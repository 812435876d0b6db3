//! What a race says while it waits for the player: on the start line, and counting in.

use race::{COUNT_IN, Phase};
use ui::{
    Text,
    layout::{column, label, row, space},
    paint::Canvas,
    widgets::bar,
};

use super::{Pause, RaceScreen};
use crate::{
    controls::Action,
    view::hud::{Hud, notices},
    widgets::theme::{ACCENT, CAPTION, PANEL, STRONG, TITLE},
};

const CONTROLS: [(&[Action], Text); 5] = [
    (&[Action::Thrust], t!(race_thrust)),
    (&[Action::TurnLeft, Action::TurnRight], t!(race_turn)),
    (&[Action::Boost], t!(race_boost)),
    (&[Action::Upright], t!(race_upright)),
    (&[Action::Retry], t!(race_retry)),
];

/// A pilot who is nearer the top of the view than this would be under the first of the notices.
const HIGH: f32 = 256.0;

impl RaceScreen {
    pub(super) fn add_start_line(&self, hud: &mut Hud<Pause>, are_medals_coming: bool) {
        let Phase::Ready(wait) = self.phase() else { return };
        if hud.strip.is_empty() {
            hud.strip.push(notices::keys(CONTROLS));
        }
        if wait.is_zero() {
            let words = label(t!(race_clock_waits), STRONG.sized(16.0).centred());
            hud.notices.insert(0, words.pad(16.0, 0.0).height(30.0).filled(14.0, PANEL.fade(0.92)));
            if are_medals_coming {
                hud.strip.insert(0, row([notices::floating(t!(race_medals_coming), CAPTION)]).centred());
            }
        }
    }

    pub(super) fn add_count_in(&self, hud: &mut Hud<Pause>, canvas: &Canvas) {
        let (Phase::Resuming(left), None) = (self.phase(), &self.rewinding) else { return };
        let left = bar(left.div_duration_f32(COUNT_IN), ACCENT).size(160.0, 6.0);
        let count_in = column([notices::floating(t!(race_get_ready), TITLE), left]).gap(8.0).across(0.5);
        // It keeps clear of the pilot, whom the player is about to steer.
        if self.shown.scene.lens().point(self.shown.seat().state().pilot.at).y < HIGH {
            hud.notices.extend([space(), count_in, space().when(!canvas.is_compact())]);
        } else {
            hud.notices.insert(0, notices::low(count_in));
        }
    }
}
