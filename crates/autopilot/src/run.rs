//! A flight from the start line to wherever it ended.

use sim::{Buttons, Course, Inputs, Millis, State};

use crate::{
    DECISION_TICKS, Route, Style,
    meter::{Meter, Tally},
    steering::Steering,
};

#[derive(Clone, Debug)]
pub struct Run {
    pub inputs: Inputs,
    pub end: State,
    /// Scrapes, strikes and the crash.
    pub mishaps: u32,
    /// Ticks spent hanging in the air almost still.
    pub hovering: u32,
}

impl Run {
    pub(crate) fn start(course: &Course) -> Self {
        Self { inputs: Inputs::default(), end: State::new(course), mishaps: 0, hovering: 0 }
    }

    pub fn time(&self) -> Option<Millis> {
        self.end.finish_time()
    }

    /// Holds `buttons` for `ticks` or until the run ends, and shows `watch` each state.
    pub(crate) fn hold(
        &mut self,
        course: &Course,
        buttons: Buttons,
        ticks: u32,
        tally: &Tally,
        mut watch: impl FnMut(&State),
    ) {
        // The clock starts on the first button, so nobody gets to begin by waiting.
        let buttons = if self.end.tick == 0 && buttons == Buttons::NONE { Buttons::THRUST } else { buttons };
        let (began, mut log) = (self.end.tick, Vec::new());
        while self.end.end.is_none() && self.end.tick < (began + ticks).min(sim::MAX_TICKS) {
            tally.step(course, &mut self.end, buttons, &mut log);
            self.hovering += u32::from(
                self.end.pilot.footing.is_none() && self.end.pilot.velocity.length_squared() < 10.0 * 10.0,
            );
            watch(&self.end);
        }
        self.inputs.push(self.end.tick - began, buttons);
        self.mishaps += log.iter().filter(|happening| happening.is_mishap()).count() as u32;
    }

    /// Whether there is still any point in flying on.
    pub(crate) fn goes_on(&self, route: &Route, tally: &Tally) -> bool {
        self.end.end.is_none() && self.end.tick < route.patience() && tally.goes_on()
    }

    /// As [`fly`].
    pub(crate) fn steered(course: &Course, route: &Route, style: &Style, tally: &Tally) -> Self {
        Self::steered_with(course, route, style, tally, |_, buttons| buttons)
    }

    fn steered_with(
        course: &Course,
        route: &Route,
        style: &Style,
        tally: &Tally,
        mut hands: impl FnMut(&State, Buttons) -> Buttons,
    ) -> Self {
        let (mut run, mut steering) = (Self::start(course), Steering::default());
        while run.goes_on(route, tally) {
            let buttons = hands(&run.end, steering.decide(course, route, style, &run.end, tally));
            run.hold(course, buttons, DECISION_TICKS, tally, |_| {});
        }
        run
    }
}

/// The steering pilot's flight of `route`, with perfect sight and no foresight.
pub fn fly(course: &Course, route: &Route, style: &Style) -> Run {
    fly_with(course, route, style, |_, buttons| buttons)
}

/// The same, with `hands` free to press something other than what the pilot decides.
pub fn fly_with(
    course: &Course,
    route: &Route,
    style: &Style,
    hands: impl FnMut(&State, Buttons) -> Buttons,
) -> Run {
    Meter::unlimited(|meter| meter.run(|tally| Run::steered_with(course, route, style, tally, hands)))
}
