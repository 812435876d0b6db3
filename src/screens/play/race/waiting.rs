//! What a race says while it waits for the player: on the start line, and counting in.

use race::{COUNT_IN, Phase};
use ui::{
    Text,
    layout::{column, name, row, space},
    paint::{Canvas, Layer},
    widgets::bar,
};

use super::{Pause, RaceScreen};
use crate::{
    controls::Action,
    view::hud::{Hud, notices},
    widgets::theme::{ACCENT, CAPTION, HEADLINE, STRONG, TITLE},
    wording,
};

const CONTROLS: [(&[Action], Text); 6] = [
    (&[Action::Thrust], t!(race_thrust)),
    (&[Action::TurnLeft, Action::TurnRight], t!(race_turn)),
    (&[Action::Boost], t!(race_boost)),
    (&[Action::Upright], t!(race_upright)),
    (&[Action::Map], t!(race_map)),
    (&[Action::Retry], t!(race_retry)),
];

impl RaceScreen {
    /// It stands in for the instruments during the fly-through.
    pub(super) fn draw_title_card(&self, canvas: &mut Canvas) {
        let title = name(wording::level_name(&self.entry.stage), HEADLINE).max_width(640.0);
        let skip = row([notices::floating(t!(camera_any_key_skips), STRONG.sized(16.0))]).centred();
        let card = column([title, space(), skip]).pad(40.0, 28.0);
        canvas.on_layer(Layer::Overlay, |canvas| canvas.show(canvas.view(), card));
    }

    pub(super) fn add_start_line(&self, hud: &mut Hud<Pause>, are_medals_coming: bool) {
        let Phase::Ready(wait) = self.phase() else { return };
        if hud.strip.is_empty() {
            hud.strip.push(notices::keys(CONTROLS));
        }
        // Its room is kept during the wait, so that nothing has to move for it.
        let words = notices::floating(t!(race_clock_waits), STRONG.sized(16.0)).when(wait.is_zero());
        hud.strip.insert(0, row([words]).centred().height(26.0));
        if are_medals_coming && wait.is_zero() {
            hud.notices.push(notices::floating(t!(race_medals_coming), CAPTION));
        }
    }

    /// It goes at the foot of the view, clear of the pilot whom the player is about to steer.
    pub(super) fn add_count_in(&self, hud: &mut Hud<Pause>, canvas: &Canvas) {
        let (Phase::Resuming(left), None) = (self.phase(), &self.rewinding) else { return };
        let left = bar(left.div_duration_f32(COUNT_IN), ACCENT).size(160.0, 6.0);
        let words = notices::floating(t!(race_get_ready), if canvas.is_compact() { STRONG } else { TITLE });
        hud.strip.insert(0, column([words, left]).gap(4.0).across(0.5));
    }
}
