//! A finished run to race against.

use std::{cell::OnceCell, fmt};

use glam::DVec2;
use sim::{
    Course, DT, Ghost, Glimpse, Inputs, Medal, Millis, Mode, State, Tape, geometry::nearest_on_segment,
};

use crate::podium::Step;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Medal(Medal),
    Best,
    Podium(Step),
    /// Anybody else's run.
    Guest,
}

/// What sets a run apart from an ordinary one, and is said with its name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    Practice,
    Slowed,
}

/// It goes by its pilot's name if it has one, and otherwise by its role.
pub struct Rival {
    pub role: Role,
    pub pilot: Option<String>,
    pub mark: Option<Mark>,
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
        let (trace, tape) = Default::default();
        Self { role, pilot: None, mark: None, time, inputs, trace, tape }
    }

    /// Saves flying it again. `tape` must be of its inputs.
    pub fn taped(self, tape: Tape) -> Self {
        Self { tape: tape.into(), ..self }
    }

    /// It goes by this name alone, with no mark.
    pub fn named(self, pilot: String) -> Self {
        Self { pilot: Some(pilot), mark: None, ..self }
    }

    pub fn marked(self, mark: Mark) -> Self {
        Self { mark: Some(mark), ..self }
    }

    /// `ghost` must be known to finish in the time that it claims. One that claims none can only be watched.
    pub fn of(role: Role, ghost: Ghost) -> Self {
        let mark = match ghost.mode {
            Some(Mode::Practice) => Some(Mark::Practice),
            Some(Mode::Assisted) if role == Role::Guest => Some(Mark::Slowed),
            _ => None,
        };
        let rival = Self::new(role, ghost.time_ms.unwrap_or_default(), ghost.inputs);
        // A medal's file gives the medal's English name as its pilot.
        let pilot = ghost.pilot.filter(|_| !matches!(role, Role::Medal(_)));
        Self { pilot, mark, ..rival }
    }

    /// `course` must be the one that this run was flown on.
    pub fn tape(&self, course: &Course) -> &Tape {
        self.tape.get_or_init(|| Tape::new(course, &self.inputs))
    }

    /// As for [`Self::tape`].
    pub fn trace(&self, course: &Course) -> &Trace {
        self.trace.get_or_init(|| {
            let Tape { glimpses, happenings, end, .. } = self.tape(course);
            let last = (!end.tick.is_multiple_of(Tape::STRIDE)).then_some(end.pilot.at);
            Trace {
                points: glimpses.iter().map(Glimpse::place).chain(last).collect(),
                splits: happenings.iter().filter_map(|(_, happening)| happening.checkpoint_time()).collect(),
            }
        })
    }
}

/// Its name in English, for the command line and the server.
impl fmt::Display for Rival {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let name = match (&self.pilot, self.role) {
            (Some(pilot), _) => pilot,
            (None, Role::Best) if self.mark == Some(Mark::Slowed) => return f.write_str("Your slowed best"),
            (None, Role::Best) => "Your best",
            (None, Role::Medal(medal)) => medal.name(),
            (None, Role::Podium(step)) => step.bot(),
            (None, Role::Guest) => "Ghost",
        };
        match self.mark {
            None => f.write_str(name),
            Some(Mark::Practice) => write!(f, "Practice: {name}"),
            Some(Mark::Slowed) => write!(f, "Slowed: {name}"),
        }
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
