//! Flying the level that is being edited, as a test or for real.

use std::{cell::RefCell, rc::Rc};

use glam::DVec2;
use progress::{ghost_level::CustomLevel, workshop::EditableLevel};
use race::campaign::Stage;
use sim::{
    Course, FileError, Level, Medal,
    level::{Point, Start},
};

use super::EditorScreen;
use crate::{
    screens::{Dialog, Entry, Opponent, RaceScreen, Transition, play::loading},
    services::Services,
    wording,
};

impl EditorScreen {
    pub(super) fn test(&mut self, from_cursor: bool, services: &mut Services) -> Transition {
        let course = if from_cursor {
            Course::new(starting_at(&self.document.course, self.lens.world(self.pointer)))
        } else {
            self.document.sound_course()
        };
        match course {
            Err(_) if self.document.problems.is_empty() => {
                self.complain(t!(editor_point_at_space));
                Transition::Stay
            }
            Err(problem) => self.refuse(&problem),
            Ok(course) => {
                let entry = Entry::against(self.stage(course), Opponent::Medal(Medal::Gold))
                    .practising_from_the_start();
                Transition::push(RaceScreen::new(Entry { is_test: true, ..entry }, services))
            }
        }
    }

    pub(super) fn race(&mut self, services: &mut Services) -> Transition {
        self.copilot.land();
        let stage = match self.document.sound_course() {
            Ok(course) => self.stage(course),
            Err(problem) => return self.refuse(&problem),
        };
        let berth = Rc::new(RefCell::new(self.stand_in()));
        self.berth = Some(Rc::clone(&berth));
        let reopen = move |_: &mut Services| berth.replace_with(|editor| editor.stand_in());
        Transition::push(loading::own(&stage, services, |stage, services| {
            Ok(Entry::new(stage).returning_to(t!(map_back_to_editor), reopen).begin(services))
        }))
    }

    /// An editor of the same file, with no history.
    fn stand_in(&self) -> Self {
        let (course, problems) = (self.document.course.clone(), self.document.problems.clone());
        Self::new(self.path.clone(), EditableLevel { course, problems, source: self.document.file() })
    }

    fn stage(&self, course: Course) -> Rc<Stage> {
        let medals = self.copilot.medals(&course);
        Rc::new(CustomLevel::own(course, self.document.file()).into_stage().with_medals(medals))
    }

    fn refuse(&self, problem: &FileError) -> Transition {
        let problem = wording::level_problem(&self.document.course.level, problem);
        Transition::push(Dialog::info(t!(editor_unflyable), problem))
    }
}

/// The level as it is flown from a point, without the gates that are behind that.
fn starting_at(course: &Course, at: DVec2) -> Level {
    let (mut level, goal) = (course.level.clone(), course.body(course.goal).at(0));
    let gates: Vec<_> = level.gates.iter().map(|gate| gate.at.0).collect();
    let target = |gate: usize| gates.get(gate).copied().unwrap_or(goal);
    let nearest = (0..gates.len()).min_by(|&a, &b| gates[a].distance(at).total_cmp(&gates[b].distance(at)));
    let is_past = |gate: usize| at.distance(target(gate + 1)) < gates[gate].distance(target(gate + 1));
    let passed = nearest.map_or(0, |gate| gate + usize::from(is_past(gate)));
    level.gates.drain(..passed);
    level.start =
        Start { planet: None, at: Some(Point(at)), angle: (target(passed) - at).to_angle().to_degrees() };
    level
}
