//! A run that can be wound to any tick at once.

use crate::{Course, Happening, Inputs, State, TICKS_PER_SECOND, replay, step};

pub struct Tape {
    /// Up to where the run ends.
    pub inputs: Inputs,
    /// Each with the number of ticks flown once it had happened.
    pub happenings: Vec<(u32, Happening)>,
    pub end: State,
    /// The state at each whole second.
    seconds: Vec<State>,
}

impl Tape {
    pub fn new(course: &Course, inputs: &Inputs) -> Self {
        let (mut seconds, mut happenings) = (vec![State::new(course)], Vec::new());
        let end = replay(course, inputs, |state, log| {
            happenings.extend(log.iter().map(|&happening| (state.tick, happening)));
            seconds.extend(Some(*state).filter(|state| state.tick.is_multiple_of(TICKS_PER_SECOND)));
        });
        Self { inputs: inputs.first(end.tick), happenings, end, seconds }
    }

    /// The state after `tick` ticks, or at the end if that is sooner. It flies less than a second.
    pub fn state_at(&self, course: &Course, tick: u32) -> State {
        let (tick, mut log) = (tick.min(self.end.tick), Vec::new());
        let mut state = self.seconds[(tick / TICKS_PER_SECOND) as usize];
        for buttons in self.inputs.each_tick_from(state.tick).take((tick - state.tick) as usize) {
            step(course, &mut state, buttons, &mut log);
        }
        state
    }

    /// What has happened in the first `tick` ticks.
    pub fn happened_by(&self, tick: u32) -> &[(u32, Happening)] {
        &self.happenings[..self.happenings.partition_point(|&(when, _)| when <= tick)]
    }
}
