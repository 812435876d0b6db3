//! The autopilot, flying the level in the background as it is edited.

use autopilot::Stuck;
use glam::Vec2;
use progress::{medals, workers::Task};
use race::{Outlook, Rival, Role};
use sim::{Course, Ghost, LevelHash, Medal};

use crate::{
    editor::Document,
    paint::{Canvas, Rect},
    services::Services,
    view::camera::Lens,
    widgets::{
        icons,
        theme::{self, CAUTION, QUIET, SAFE, STRONG},
    },
};

/// Seconds that a level has to stay as it is before it is flown.
const PATIENCE: f64 = 0.5;

type Solved = Result<[Ghost; 4], Stuck>;
/// `None` if a fault ended the search.
type Verdict = Option<Solved>;

#[derive(Default)]
pub(super) struct Copilot {
    flying: Option<(Course, Task<Solved>)>,
    solved: Option<(LevelHash, Verdict)>,
    /// The last ace run, with the course that it was flown on. It stays, faintly, until there is another.
    line: Option<(Rival, Course)>,
    /// The level as it was last seen, and since when.
    seen: Option<(LevelHash, f64)>,
}

impl Copilot {
    fn verdict(&self, course: &Course) -> Option<&Verdict> {
        self.solved.as_ref().filter(|(hash, _)| *hash == course.hash).map(|(_, verdict)| verdict)
    }

    pub fn medals(&self, course: &Course) -> Vec<Ghost> {
        self.verdict(course).into_iter().flatten().flatten().flatten().cloned().collect()
    }

    /// Ends the search that is under way.
    pub fn land(&mut self) {
        self.flying = None;
    }

    pub fn update(&mut self, document: &Document, dragging: bool, services: &mut Services) {
        let course = &document.course;
        self.flying.take_if(|(flown, _)| flown.hash != course.hash);
        if let Some(verdict) = self.flying.as_ref().and_then(|(_, search)| search.poll()) {
            let (verdict, flown) = (verdict.ok(), self.flying.take().map(|(flown, _)| flown));
            let ace = verdict
                .iter()
                .flatten()
                .map(|[.., ace]| Rival::of(Role::Medal(Medal::Ace), ace.clone()))
                .next();
            (self.line, self.solved) = (ace.zip(flown), Some((course.hash, verdict)));
        }
        let since = self
            .seen
            .filter(|&(hash, _)| hash == course.hash && !dragging)
            .map_or(services.window.clock, |(_, since)| since);
        self.seen = Some((course.hash, since));
        if self.flying.is_none()
            && self.verdict(course).is_none()
            && document.problems.is_empty()
            && services.window.clock > since + PATIENCE
        {
            let flown = course.clone();
            let search =
                services.workers.start(move |stop| medals::fly_in_the_background("draft", &flown, stop));
            self.flying = Some((course.clone(), search));
        }
    }

    pub fn draw_line(&self, canvas: &mut Canvas, lens: &Lens, course: &Course) {
        if let Some((ace, flown)) = &self.line {
            let colour =
                theme::medal_colour(Medal::Ace).fade(if flown.hash == course.hash { 0.95 } else { 0.25 });
            ace.trace(flown)
                .parts()
                .for_each(|part| canvas.ribbon(part.iter().map(|&at| (lens.point(at), 2.5, colour))));
        }
        if let Some(Some(Err(stuck))) = self.verdict(course) {
            icons::outlook(canvas, Outlook::Scrape(sim::Cause::Obstacle), lens.point(stuck.at), 11.0);
        }
    }

    pub fn draw_verdict(&self, canvas: &mut Canvas, bar: Rect, course: &Course, clock: f64) {
        let pen = STRONG.sized(16.0);
        match self.verdict(course) {
            None => {
                icons::spinner(canvas, bar.left(24.0), 8.0, clock);
                canvas.text("The autopilot is flying it", bar.left(44.0), pen.coloured(QUIET));
            }
            Some(None) => {
                _ = canvas.text(
                    "A fault in the game stopped the autopilot.",
                    bar.left(16.0),
                    pen.coloured(CAUTION),
                )
            }
            Some(Some(Err(stuck))) => {
                _ = canvas.clipped_text(
                    &canvas.locale.say(&crate::wording::stuck_at_the_mark(stuck)),
                    bar.left(16.0),
                    pen.coloured(CAUTION),
                    bar.size().x - 180.0,
                )
            }
            Some(Some(Ok(ghosts))) => {
                let mut left =
                    canvas.text("The autopilot finishes it", bar.left(16.0), pen.coloured(SAFE)).right(-40.0);
                for (medal, ghost) in Medal::ALL.into_iter().zip(ghosts) {
                    icons::medal(canvas, medal, left, 9.0, true);
                    left = canvas
                        .text(
                            &format!("{} {}", medal.name(), ghost.time_ms.unwrap_or_default()),
                            left + Vec2::X * 18.0,
                            pen,
                        )
                        .right(-36.0);
                }
            }
        }
    }
}
