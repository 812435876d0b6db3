//! Carries a dialog's answer back to the screen that asked.

use std::{cell::Cell, rc::Rc};

/// The asking screen keeps this, and looks at it when it is on top again.
pub struct Answer<T>(Rc<Cell<Option<T>>>);

impl<T> Default for Answer<T> {
    /// One that never comes.
    fn default() -> Self {
        Self(Rc::default())
    }
}

impl<T> Answer<T> {
    /// The answer to come, and what the dialog gives it with.
    pub(super) fn pair() -> (Self, impl Fn(T)) {
        let answer = Self::default();
        let slot = Rc::clone(&answer.0);
        (answer, move |value| slot.set(Some(value)))
    }

    /// It is given once. `None` until then, and if the dialog was cancelled.
    pub fn take(&self) -> Option<T> {
        self.0.take()
    }
}
