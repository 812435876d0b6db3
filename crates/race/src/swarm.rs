//! Many runs at once. Each is flown once beforehand, so that a frame only looks up where they are.

use std::sync::Arc;

use sim::{Course, Glimpse, LevelHash, Millis, Tape};

pub const MAX_SWARM: usize = 1000;
/// A longer run has its points farther apart, which bounds a swarm's memory.
const MAX_POINTS: usize = 900;

/// Where one run of a swarm went: a few positions from its tape, which is all that drawing it takes.
pub struct SwarmRun {
    glimpses: Vec<Glimpse>,
    /// Ticks between glimpses.
    stride: u32,
    pub finish: Option<Millis>,
}

pub type Swarm = Vec<Arc<SwarmRun>>;

impl SwarmRun {
    pub fn of(tape: &Tape) -> Self {
        let step = tape.glimpses.len().div_ceil(MAX_POINTS);
        Self {
            glimpses: tape.glimpses.iter().step_by(step).copied().chain([Glimpse::of(&tape.end)]).collect(),
            stride: step as u32 * Tape::STRIDE,
            finish: tape.end.finish_time(),
        }
    }

    /// `None` once the run is over.
    pub fn at(&self, tick: f64) -> Option<Glimpse> {
        let place = tick.max(0.0) / f64::from(self.stride);
        let (&[from, to], share) =
            (self.glimpses.get(place as usize..)?.first_chunk()?, place.fract() as f32);
        // Faster than any flight, it has gone through a wormhole.
        let share = if from.at.distance(to.at) > 2.0 * self.stride as f32 { 0.0 } else { share };
        Some(Glimpse {
            at: from.at.lerp(to.at, share),
            heading: from.heading.lerp(to.heading, share),
            jet: from.jet,
        })
    }
}

/// The player's tries since they opened the level.
#[derive(Default)]
pub struct Tries {
    level: Option<LevelHash>,
    runs: Swarm,
}

impl Tries {
    pub fn add(&mut self, course: &Course, tape: &Tape) {
        if self.level.replace(course.hash) != Some(course.hash) {
            self.runs.clear();
        }
        self.runs.drain(..(self.runs.len() + 1).saturating_sub(MAX_SWARM));
        self.runs.push(Arc::new(SwarmRun::of(tape)));
    }

    pub fn on(&self, course: &Course) -> &[Arc<SwarmRun>] {
        if self.level == Some(course.hash) { &self.runs } else { &[] }
    }
}
