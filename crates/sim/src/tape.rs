//! A run that can be wound to any tick at once, and drawn without being flown again.

use std::convert::Infallible;

use glam::{DVec2, Vec2};

use crate::{Buttons, Course, Happening, Inputs, Jet, State, TICKS_PER_SECOND, step, verify::try_replay};

/// As much of a pilot as it takes to draw one from afar.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Glimpse {
    pub at: Vec2,
    pub heading: Vec2,
    pub jet: Jet,
}

impl Glimpse {
    pub fn of(State { pilot, .. }: &State) -> Self {
        Self { at: pilot.at.as_vec2(), heading: pilot.heading.as_vec2(), jet: pilot.jet }
    }

    pub fn place(&self) -> DVec2 {
        self.at.as_dvec2()
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Tape {
    /// Up to where the run ends.
    pub inputs: Inputs,
    /// Each with the number of ticks flown once it had happened.
    pub happenings: Vec<(u32, Happening)>,
    /// One every [`Self::STRIDE`] ticks, from the start.
    pub glimpses: Vec<Glimpse>,
    pub end: State,
    /// The state at each whole second.
    seconds: Vec<State>,
}

impl Tape {
    pub const STRIDE: u32 = 6;

    /// A run that is still on the start line.
    pub fn blank(course: &Course) -> Self {
        let start = State::new(course);
        Self {
            inputs: Inputs::default(),
            happenings: Vec::new(),
            glimpses: vec![Glimpse::of(&start)],
            end: start,
            seconds: vec![start],
        }
    }

    pub fn new(course: &Course, inputs: &Inputs) -> Self {
        let Ok(tape) = Self::try_new(course, inputs, || Ok::<_, Infallible>(()));
        tape
    }

    /// As [`Self::new`], but it gives up as soon as `check`, which is called at each tick, fails.
    pub fn try_new<E>(
        course: &Course,
        inputs: &Inputs,
        mut check: impl FnMut() -> Result<(), E>,
    ) -> Result<Self, E> {
        let mut tape = Self::blank(course);
        let end = try_replay(course, inputs, |state, log| check().map(|()| tape.note(state, log)))?;
        Ok(Self { inputs: inputs.first(end.tick), end, ..tape })
    }

    /// Adds the tick in which holding `buttons` led to `state` and `log`.
    pub fn record(&mut self, buttons: Buttons, state: &State, log: &[Happening]) {
        self.inputs.push(1, buttons);
        self.end = *state;
        self.note(state, log);
    }

    fn note(&mut self, state: &State, log: &[Happening]) {
        self.happenings.extend(log.iter().map(|&happening| (state.tick, happening)));
        self.glimpses.extend(state.tick.is_multiple_of(Self::STRIDE).then(|| Glimpse::of(state)));
        self.seconds.extend(state.tick.is_multiple_of(TICKS_PER_SECOND).then_some(state));
    }

    /// The run as it was after `tick` ticks.
    pub fn first(&self, course: &Course, tick: u32) -> Self {
        let end = self.state_at(course, tick);
        Self {
            inputs: self.inputs.first(end.tick),
            happenings: self.happened_by(end.tick).into(),
            glimpses: self.glimpses[..=(end.tick / Self::STRIDE) as usize].into(),
            seconds: self.seconds[..=(end.tick / TICKS_PER_SECOND) as usize].into(),
            end,
        }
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
