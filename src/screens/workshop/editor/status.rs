//! The editor's bottom line: what was refused, what is wrong, or what the autopilot makes of the level.

use sim::{Ghost, Medal};
use ui::{
    Node, Text,
    layout::{label, paragraph, row},
    paint::Colour,
    theme::{CAPTION, CAUTION, DANGER, QUIET, SAFE},
    widgets::icon,
};

use super::{
    choice::{Choice, PEN},
    copilot::Verdict,
};
use crate::{editor::Document, widgets::icons, wording};

pub(super) struct Status<'a> {
    pub document: &'a Document,
    pub complaint: Option<&'a Text>,
    /// `None` while the autopilot is flying.
    pub verdict: Option<&'a Verdict>,
    /// A tag in the window's corner says so, and needs room.
    pub is_muted: bool,
    pub clock: f64,
}

impl<'a> Status<'a> {
    pub fn node(self) -> Node<'a, Choice> {
        let objects = t!(editor_objects, count = self.document.course.level.object_count());
        row([self.news().share(1.0), label(objects, CAPTION.right()).rigid()])
            .gap(24.0)
            .pad_sides(16.0, 0.0, if self.is_muted { 112.0 } else { 16.0 }, 0.0)
            .min_height(44.0)
    }

    fn news(&self) -> Node<'a, Choice> {
        let (Document { problems, course, .. }, clock) = (self.document, self.clock);
        match (self.complaint, problems.first(), self.verdict) {
            (Some(complaint), ..) => sentence(complaint.clone(), CAUTION),
            (_, Some(first), _) => {
                let first = wording::level_problem(&course.level, first);
                sentence(t!(editor_problems, count = problems.len(), first = first), DANGER)
            }
            (.., None) => {
                let spinner = icon(20.0, move |canvas, centre| icons::spinner(canvas, centre, 8.0, clock));
                row([spinner, label(t!(editor_autopilot_flying), PEN.coloured(QUIET))]).gap(8.0)
            }
            (.., Some(Verdict::Fault)) => sentence(t!(editor_autopilot_fault), CAUTION),
            (.., Some(Verdict::Stuck(stuck))) => sentence(wording::stuck_at_the_mark(stuck), CAUTION),
            (.., Some(Verdict::Finished(ghosts))) => {
                let times =
                    Medal::ALL.into_iter().zip(ghosts.iter()).map(|(medal, ghost)| medal_time(medal, ghost));
                row([label(t!(editor_autopilot_finishes), PEN.coloured(SAFE))]).with(times).gap(24.0)
            }
        }
    }
}

fn sentence<'a>(text: Text, colour: Colour) -> Node<'a, Choice> {
    paragraph(text, PEN.coloured(colour)).most_lines(2)
}

fn medal_time<'a>(medal: Medal, ghost: &Ghost) -> Node<'a, Choice> {
    let time = wording::time(ghost.time_ms.unwrap_or_default());
    let sign = icon(20.0, move |canvas, centre| icons::medal(canvas, medal, centre, 9.0, true));
    row([sign, label(t!(editor_medal_time, medal = wording::medal(medal), time = time), PEN)]).gap(8.0)
}
