//! The level editor, apart from its screen: what is being edited, and its history.

mod draft;
mod element;
mod field;
mod piece;

use progress::workshop::EditableLevel;
use sim::{Course, FileError};

pub use self::{
    draft::{Draft, EditError},
    element::{Element, Motion, Quantity},
    field::{Field, Value},
    piece::Piece,
};

pub struct Document {
    draft: Draft,
    /// Always of `draft`.
    pub course: Course,
    pub problems: Vec<FileError>,
    pub chosen: Vec<usize>,
    /// As it was when the last change was complete. A drag is many small ones, and one step of undo.
    settled: Draft,
    past: Vec<Draft>,
    future: Vec<Draft>,
    /// How it was when it was opened, and the very bytes of its file then.
    original: (Draft, Vec<u8>),
}

impl Document {
    pub fn open(EditableLevel { course, problems, source }: EditableLevel) -> Self {
        let draft = Draft::from(course.level.clone());
        Self {
            settled: draft.clone(),
            original: (draft.clone(), source),
            draft,
            course,
            problems,
            chosen: Vec::new(),
            past: Vec::new(),
            future: Vec::new(),
        }
    }

    pub fn draft(&self) -> &Draft {
        &self.draft
    }

    /// The course, or its first problem.
    pub fn sound_course(&self) -> Result<Course, FileError> {
        self.problems.first().cloned().map_or_else(|| Ok(self.course.clone()), Err)
    }

    /// What to save. A level that is as it was opened keeps its own spacing and encoding.
    pub fn file(&self) -> Vec<u8> {
        if self.draft == self.original.0 {
            self.original.1.clone()
        } else {
            self.course.level.to_json().into_bytes()
        }
    }

    /// Shows a change made to the last settled draft, in place of any shown since. One that would
    /// make a file that can't be opened again is refused.
    pub fn preview<T>(
        &mut self,
        change: impl FnOnce(&mut Draft) -> Result<T, EditError>,
    ) -> Result<T, EditError> {
        let mut draft = self.settled.clone();
        let outcome = change(&mut draft)?;
        self.show(draft).map(|()| outcome)
    }

    fn show(&mut self, draft: Draft) -> Result<(), EditError> {
        if draft != self.draft {
            (self.course, self.problems) =
                Course::sketch(draft.level()).map_err(|error| EditError::Unsound(Box::new(error)))?;
            self.draft = draft;
            self.chosen.retain(|&index| index < self.draft.elements.len());
        }
        Ok(())
    }

    /// Makes what is shown a step of the history, if it is a change.
    pub fn settle(&mut self) {
        if self.draft != self.settled {
            self.past.push(std::mem::replace(&mut self.settled, self.draft.clone()));
            self.future.clear();
        }
    }

    pub fn edit<T>(
        &mut self,
        change: impl FnOnce(&mut Draft) -> Result<T, EditError>,
    ) -> Result<T, EditError> {
        self.settle();
        self.preview(change).inspect(|_| self.settle())
    }

    /// Makes the last step part of the one before, as when a key is held.
    pub fn join_steps(&mut self) {
        if self.past.len() > 1 {
            self.past.pop();
        }
    }

    pub fn can_step(&self, back: bool) -> bool {
        !if back { &self.past } else { &self.future }.is_empty()
    }

    /// Undoes a step, or does it again.
    pub fn step(&mut self, back: bool) {
        self.settle();
        let (from, to) =
            if back { (&mut self.past, &mut self.future) } else { (&mut self.future, &mut self.past) };
        let Some(draft) = from.pop() else { return };
        to.push(std::mem::replace(&mut self.settled, draft.clone()));
        if draft.elements.len() != self.draft.elements.len() {
            self.chosen.clear();
        }
        self.show(draft).expect("every draft in the history has been shown before");
    }
}
