//! What a practice run adds to a race: rewinding, and a point to return to.

use std::time::Duration;

use race::Phase;
use sim::{End, TICKS_PER_SECOND};
use sound::Cue;
use ui::{
    Node, Text,
    layout::{column, empty, label, paragraph},
    widgets::pill,
};

use super::{Pause, RaceScreen};
use crate::{
    controls::{Action, Controls},
    view::hud::{Hud, notices},
    widgets::theme::{ACCENT, BODY, DANGER, HEADLINE, PANEL, SAFE, STRONG},
    window::Window,
    wording,
};

/// Seconds of the run that one second of rewinding undoes, at first and after [`WIND_UP`].
const REWIND_RATES: [f64; 2] = [1.0, 5.0];
const WIND_UP: f64 = 2.0;
/// Long enough to move a finger from the rewind key.
const AFTER_REWINDING: Duration = Duration::from_millis(400);
const NOTED: f64 = 1.2;

pub(super) struct Rewind {
    tick: f64,
    held_for: f64,
}

impl RaceScreen {
    /// Winds the race back while the key is held, and says whether it is.
    pub(super) fn rewind(&mut self, elapsed: Duration, controls: &mut Controls) -> bool {
        let wanted = self.entry.practice.is_some()
            && controls.is_down(0, Action::Rewind)
            && !matches!(self.phase(), Phase::Ready(_));
        let rewind = self.rewinding.take();
        if wanted {
            let mut rewind = rewind
                .unwrap_or_else(|| Rewind { tick: self.shown.seat().state().tick.into(), held_for: 0.0 });
            rewind.held_for += elapsed.as_secs_f64();
            let rate =
                REWIND_RATES[0] + (REWIND_RATES[1] - REWIND_RATES[0]) * (rewind.held_for / WIND_UP).min(1.0);
            // It stops a tick short of the start line, where the race would wait to be started again.
            rewind.tick = (rewind.tick - rate * elapsed.as_secs_f64() * f64::from(TICKS_PER_SECOND)).max(1.0);
            self.shown.seek(rewind.tick as u32);
            self.shown.race.count_in(AFTER_REWINDING);
            self.rewinding = Some(rewind);
            race::LocalControls::forget_taps(controls);
        }
        wanted
    }

    pub(super) fn save_point(&mut self, window: &mut Window) {
        if self.entry.practice.is_some() && self.shown.seat().state().end.is_none() {
            (self.entry, self.saved_at) =
                (self.entry.practising(self.shown.seat().tape().clone()), Some(window.clock));
            window.play(Cue::Confirm);
        }
    }

    pub(super) fn add_practice(&self, hud: &mut Hud<Pause>, clock: f64) {
        let back =
            if self.entry.point().is_some() { t!(practice_back_to_point) } else { t!(practice_restart) };
        let keys: [(&[Action], Text); 4] = [
            (&[Action::Rewind], t!(practice_rewind)),
            (&[Action::SavePoint], t!(practice_save_point)),
            (&[Action::Retry], back),
            (&[Action::EndTest], t!(practice_edit)),
        ];
        hud.strip.push(notices::keys(keys.into_iter().take(3 + usize::from(self.entry.is_test))));
        hud.notices.push(match self.shown.seat().state().end {
            _ if self.rewinding.is_some() => {
                notices::low(pill(t!(practice_rewinding), STRONG.coloured(ACCENT)))
            }
            Some(end) => notices::low(verdict(end, self.entry.is_test)),
            None if self.saved_at.is_some_and(|saved| clock < saved + NOTED) => {
                notices::low(pill(t!(practice_point_saved), STRONG.coloured(SAFE)))
            }
            None => empty(),
        });
    }
}

fn verdict<'a>(end: End, is_test: bool) -> Node<'a, Pause> {
    let (title, colour, note) = match end {
        End::Crashed(cause) => {
            (t!(practice_crashed, cause = wording::crash(cause)), DANGER, t!(practice_try_again))
        }
        End::Finished(_) if is_test => (t!(practice_finished), SAFE, t!(practice_test_sets_no_record)),
        End::Finished(_) => (t!(practice_finished), SAFE, t!(practice_sets_no_record)),
    };
    let words =
        [label(title, HEADLINE.sized(32.0).coloured(colour).centred()), paragraph(note, BODY.centred())];
    column(words).gap(8.0).pad(24.0, 12.0).min_width(480.0).max_width(720.0).filled(12.0, PANEL.fade(0.92))
}
