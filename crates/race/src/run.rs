//! A run that has just been flown to its end.

use std::{fmt, rc::Rc};

use sim::{Ghost, Tape};

use crate::campaign::Stage;

/// All that it takes to save a run without flying it again.
pub struct Run {
    pub stage: Rc<Stage>,
    /// It names no pilot.
    pub ghost: Ghost,
    pub tape: Rc<Tape>,
}

/// The ghost names the level and decides the tape, so it stands for the whole.
impl PartialEq for Run {
    fn eq(&self, other: &Self) -> bool {
        self.ghost == other.ghost
    }
}

impl fmt::Debug for Run {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_struct("Run").field("ghost", &self.ghost).finish_non_exhaustive()
    }
}
