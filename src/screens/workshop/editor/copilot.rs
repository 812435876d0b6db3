//! The autopilot, flying the level in the background as it is edited.

use autopilot::Stuck;
use progress::{
    medals,
    workers::{Task, Workers},
};
use race::{Outlook, Rival, Role};
use sim::{Course, Ghost, LevelHash, Medal};
use ui::paint::Canvas;

use crate::{
    editor::Document,
    view::camera::Lens,
    widgets::{icons, theme},
};

/// Seconds that a level has to stay as it is before it is flown.
const PATIENCE: f64 = 0.5;

type Solved = Result<[Ghost; 4], Stuck>;

pub(super) enum Verdict {
    /// With a run for each medal.
    Finished(Box<[Ghost; 4]>),
    Stuck(Stuck),
    /// A fault ended the search.
    Fault,
}

#[derive(Default)]
pub(super) struct Copilot {
    flying: Option<(LevelHash, Task<Solved>)>,
    solved: Option<(LevelHash, Verdict)>,
    /// The last ace run, with the course that it was flown on. It stays, faintly, until there is another.
    line: Option<(Rival, Course)>,
    /// The level as it was last seen, and since when.
    seen: Option<(LevelHash, f64)>,
}

impl Copilot {
    /// `None` until this very course has been flown.
    pub fn verdict(&self, course: &Course) -> Option<&Verdict> {
        self.solved.as_ref().filter(|(hash, _)| *hash == course.hash).map(|(_, verdict)| verdict)
    }

    pub fn medals(&self, course: &Course) -> Vec<Ghost> {
        if let Some(Verdict::Finished(ghosts)) = self.verdict(course) { ghosts.to_vec() } else { Vec::new() }
    }

    /// Ends the search that is under way.
    pub fn land(&mut self) {
        self.flying = None;
    }

    pub fn update(&mut self, document: &Document, dragging: bool, clock: f64, workers: &mut Workers) {
        let course = &document.course;
        self.flying.take_if(|(flown, _)| *flown != course.hash);
        if let Some(solved) = self.flying.as_ref().and_then(|(_, search)| search.poll()) {
            (self.flying, self.line) = (None, None);
            let verdict = match solved {
                Ok(Ok(ghosts)) => {
                    let ace = Rival::of(Role::Medal(Medal::Ace), ghosts[Medal::Ace as usize].clone());
                    self.line = Some((ace, course.clone()));
                    Verdict::Finished(Box::new(ghosts))
                }
                Ok(Err(stuck)) => Verdict::Stuck(stuck),
                Err(_) => Verdict::Fault,
            };
            self.solved = Some((course.hash, verdict));
        }
        let since =
            self.seen.filter(|&(hash, _)| hash == course.hash && !dragging).map_or(clock, |(_, since)| since);
        self.seen = Some((course.hash, since));
        if self.flying.is_none()
            && self.verdict(course).is_none()
            && document.problems.is_empty()
            && clock > since + PATIENCE
        {
            let flown = course.clone();
            let search = workers.start(move |stop| medals::fly_in_the_background("draft", &flown, stop));
            self.flying = Some((course.hash, search));
        }
    }

    pub fn draw_line(&self, canvas: &mut Canvas, lens: &Lens, course: &Course) {
        if let Some((ace, flown)) = &self.line {
            let colour =
                theme::medal_colour(Medal::Ace).fade(if flown.hash == course.hash { 0.95 } else { 0.25 });
            for part in ace.trace(flown).parts() {
                canvas.ribbon(part.iter().map(|&at| (lens.point(at), 2.5, colour)));
            }
        }
        if let Some(Verdict::Stuck(stuck)) = self.verdict(course) {
            icons::outlook(canvas, Outlook::Scrape(sim::Cause::Obstacle), lens.point(stuck.at), 11.0);
        }
    }
}
