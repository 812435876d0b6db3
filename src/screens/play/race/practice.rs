//! What a practice run adds to a race: rewinding, and a point to return to.

use std::time::Duration;

use glam::{Vec2, vec2};
use race::Phase;
use sim::{End, TICKS_PER_SECOND};
use sound::Cue;

use super::RaceScreen;
use crate::{
    controls::{Action, Controls},
    paint::{Canvas, Rect},
    services::Services,
    view::hud,
    widgets::{
        prompts,
        theme::{self, ACCENT, DANGER, HEADLINE, PANEL, SAFE, STRONG},
        widgets,
    },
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

    pub(super) fn save_point(&mut self, services: &mut Services) {
        if self.entry.practice.is_some() && self.shown.seat().state().end.is_none() {
            (self.entry, self.saved_at) =
                (self.entry.practising(self.shown.seat().tape().clone()), Some(services.window.clock));
            services.window.play(Cue::Confirm);
        }
    }

    pub(super) fn draw_practice(&self, canvas: &mut Canvas, services: &Services) {
        let (strip, centre) = (hud::hint_strip(canvas.view()), vec2(canvas.view().centre().x, 208.0));
        canvas.fill(strip, 12.0, PANEL.fade(0.85));
        let back = if self.entry.point().is_some() { "Back to the point" } else { "Restart" };
        let keys: [(&[Action], &str); 4] = [
            (&[Action::Rewind], "Rewind"),
            (&[Action::SavePoint], "Save point"),
            (&[Action::Retry], back),
            (&[Action::EndTest], "Edit"),
        ];
        prompts::row(canvas, strip.centre(), 0.5, &keys[..3 + usize::from(self.entry.is_test)]);

        let (title, colour) = match self.shown.seat().state().end {
            _ if self.rewinding.is_some() => {
                return widgets::pill(canvas, centre, "REWINDING", STRONG.coloured(ACCENT));
            }
            None if self.saved_at.is_some_and(|saved| services.window.clock < saved + NOTED) => {
                return widgets::pill(canvas, centre + Vec2::Y * 32.0, "POINT SAVED", STRONG.coloured(SAFE));
            }
            None => return,
            Some(End::Finished(_)) => ("Finished".into(), SAFE),
            Some(End::Crashed(cause)) => (format!("Crashed: {cause}"), DANGER),
        };
        let panel = Rect::around(centre, vec2(480.0, 96.0));
        canvas.fill(panel, 12.0, PANEL.fade(0.92));
        canvas.text(&title, centre - Vec2::Y * 16.0, HEADLINE.sized(32.0).coloured(colour).centred());
        let note = match self.shown.seat().state().end {
            Some(End::Crashed(_)) => "Rewind, and try that part again.",
            _ if self.entry.is_test => "A test sets no record. To publish, race it for real.",
            _ => "A practice sets no record. Pause to race for real.",
        };
        canvas.text(note, centre + Vec2::Y * 24.0, theme::BODY.centred());
    }
}
