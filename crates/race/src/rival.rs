//! A finished run to race against.

use std::{cell::OnceCell, rc::Rc};

use glam::DVec2;
use sim::{
    Course, DT, Ghost, Glimpse, Inputs, Medal, Millis, Mode, State, Tape, geometry::nearest_on_segment,
};

use crate::{
    campaign::Stage,
    events::{EventData, EventDispatcher, EventId, EventSender},
    podium::Step,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Medal(Medal),
    Best,
    Podium(Step),
    /// Anybody else's run.
    Guest,
}

pub struct Rival {
    pub role: Role,
    pub name: String,
    pub time: Millis,
    pub inputs: Inputs,
    trace: OnceCell<Trace>,
    tape: OnceCell<Tape>,
}

/// Where a run went, and when.
pub struct Trace {
    /// The position every [`Tape::STRIDE`] ticks.
    pub points: Vec<DVec2>,
    /// The time of each checkpoint, in the order reached.
    pub splits: Vec<Millis>,
}

/// Whether two points of a flight, at most [`Tape::STRIDE`] ticks apart, have a wormhole between them.
pub fn is_jump(from: DVec2, to: DVec2) -> bool {
    from.distance_squared(to) > 15.0 * 15.0
}

impl Rival {
    /// `inputs` must be known to finish in `time`.
    pub fn new(role: Role, time: Millis, inputs: Inputs) -> Self {
        let name = match role {
            Role::Medal(medal) => medal.name(),
            Role::Best => "Your best",
            Role::Podium(step) => step.bot(),
            Role::Guest => "Ghost",
        };
        Self { role, name: name.into(), time, inputs, trace: OnceCell::new(), tape: OnceCell::new() }
    }

    /// Saves flying it again. `tape` must be of its inputs.
    pub fn taped(self, tape: Tape) -> Self {
        Self { tape: tape.into(), ..self }
    }

    pub fn named(self, name: String) -> Self {
        Self { name, ..self }
    }

    /// `ghost` must be known to finish in the time that it claims. One that claims none can only be watched.
    pub fn of(role: Role, ghost: Ghost) -> Self {
        let rival = Self::new(role, ghost.time_ms.unwrap_or_default(), ghost.inputs);
        let rival = ghost.pilot.into_iter().fold(rival, Self::named);
        match ghost.mode {
            Some(Mode::Practice) => Self { name: format!("Practice: {}", rival.name), ..rival },
            Some(Mode::Assisted) if role == Role::Guest => {
                Self { name: format!("Slowed: {}", rival.name), ..rival }
            }
            _ => rival,
        }
    }

    /// This run as a file, with all its claims but a pilot.
    pub fn ghost(&self, stage: &Stage) -> Ghost {
        Ghost::of_run(&stage.id, &stage.course, self.inputs.clone(), &self.tape(&stage.course).end)
    }

    /// `course` must be the one that this run was flown on.
    pub fn tape(&self, course: &Course) -> &Tape {
        self.tape.get_or_init(|| Tape::new(course, &self.inputs))
    }

    /// As for [`Self::tape`].
    pub fn trace(&self, course: &Course) -> &Trace {
        self.trace.get_or_init(|| {
            let Tape { glimpses, happenings, end, .. } = self.tape(course);
            let last = Some(end.pilot.at).filter(|_| !end.tick.is_multiple_of(Tape::STRIDE));
            Trace {
                points: glimpses.iter().map(Glimpse::place).chain(last).collect(),
                splits: happenings.iter().filter_map(|(_, happening)| happening.checkpoint_time()).collect(),
            }
        })
    }
}

impl Trace {
    /// The line, broken at each wormhole.
    pub fn parts(&self) -> impl Iterator<Item = &[DVec2]> {
        self.points.chunk_by(|&from, &to| !is_jump(from, to))
    }

    /// How many seconds ago this run was where `state` is now; negative if it has yet to get there.
    /// Only the stretch after the same number of checkpoints counts, as a course may cross itself.
    /// `None` when the run never came near.
    pub fn lead_over(&self, state: &State) -> Option<f64> {
        const NEAR: f64 = 80.0;
        const INTERVAL: f64 = Tape::STRIDE as f64 * DT;
        let point_at = |split: Option<&Millis>| split.map(|time| (time.seconds() / INTERVAL) as usize);
        let done = usize::from(state.checkpoints());
        let last = point_at(self.splits.get(done)).unwrap_or(usize::MAX).min(self.points.len() - 2);
        let first =
            point_at(done.checked_sub(1).and_then(|split| self.splits.get(split))).unwrap_or(0).min(last);

        let now = f64::from(state.tick) * DT;
        let candidates = (first..=last)
            .filter(|&index| !is_jump(self.points[index], self.points[index + 1]))
            .map(|index| {
                let (from, to) = (self.points[index], self.points[index + 1]);
                let nearest = nearest_on_segment(from, to, state.pilot.at);
                let lead =
                    now - (index as f64 + from.distance(nearest) / from.distance(to).max(1e-9)) * INTERVAL;
                // Where the run passed the same place twice, the nearer time is meant.
                (nearest.distance(state.pilot.at) + 0.01 * lead.abs(), lead)
            });
        candidates
            .min_by(|a, b| a.0.total_cmp(&b.0))
            .filter(|&(distance, _)| distance < NEAR)
            .map(|(_, lead)| lead)
    }
}

/// Sends a rival's recorded buttons as input events.
pub(super) struct Playback {
    id: EventId,
    rival: Rc<Rival>,
    next_span: usize,
    next_tick: u32,
}

impl EventSender for Playback {
    fn event_id(&self) -> EventId {
        self.id
    }
}

impl Playback {
    pub fn new(id: EventId, rival: Rc<Rival>) -> Self {
        Self { id, rival, next_span: 0, next_tick: 0 }
    }

    /// Catches up with `tick`, which may be anywhere later in the run.
    pub fn send_buttons(&mut self, tick: u32, events: &mut EventDispatcher) {
        let mut due = None;
        while tick >= self.next_tick
            && let Some(&(ticks, buttons)) = self.rival.inputs.spans().get(self.next_span)
        {
            (due, self.next_span, self.next_tick) =
                (Some(buttons), self.next_span + 1, self.next_tick + ticks);
        }
        due.into_iter().for_each(|buttons| self.send(events, EventData::Input { tick, buttons }));
    }

    pub fn restart(&mut self) {
        (self.next_span, self.next_tick) = (0, 0);
    }

    pub fn length(&self) -> u32 {
        self.rival.inputs.ticks()
    }
}
