//! Many runs at once. Each is flown once beforehand, so that a frame only looks up where they are.

use std::sync::Arc;

use glam::{DVec2, Vec2};
use sim::{Course, Inputs, Jet, LevelHash, Millis, State};

pub const MAX_SWARM: usize = 1000;
/// A longer run has its points farther apart, which bounds a swarm's memory.
const MAX_POINTS: u32 = 900;
const LEAST_STRIDE: u32 = 6;

#[derive(Clone, Copy)]
pub struct Glimpse {
    pub at: Vec2,
    pub heading: Vec2,
    pub jet: Jet,
}

/// Where one run of a swarm went.
pub struct Wake {
    glimpses: Vec<Glimpse>,
    /// Ticks between glimpses.
    stride: u32,
    pub finish: Option<Millis>,
}

pub type Swarm = Vec<Arc<Wake>>;

impl Wake {
    pub fn new(course: &Course, inputs: &Inputs) -> Self {
        let glimpse = |State { pilot, .. }: &State| Glimpse {
            at: pilot.at.as_vec2(),
            heading: pilot.heading.as_vec2(),
            jet: pilot.jet,
        };
        let (stride, mut glimpses) =
            (inputs.ticks().div_ceil(MAX_POINTS).max(LEAST_STRIDE), vec![glimpse(&State::new(course))]);
        let end = sim::replay(course, inputs, |state, _| {
            glimpses.extend(state.tick.is_multiple_of(stride).then(|| glimpse(state)))
        });
        glimpses.push(glimpse(&end));
        Self { glimpses, stride, finish: end.finish_time() }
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

impl Glimpse {
    pub fn place(&self) -> DVec2 {
        self.at.as_dvec2()
    }
}

/// The player's tries since they opened the level.
#[derive(Default)]
pub struct Tries {
    level: Option<LevelHash>,
    wakes: Swarm,
}

impl Tries {
    pub fn add(&mut self, course: &Course, inputs: &Inputs) {
        if self.level.replace(course.hash) != Some(course.hash) {
            self.wakes.clear();
        }
        self.wakes.drain(..(self.wakes.len() + 1).saturating_sub(MAX_SWARM));
        self.wakes.push(Arc::new(Wake::new(course, inputs)));
    }

    pub fn on(&self, course: &Course) -> &[Arc<Wake>] {
        if self.level == Some(course.hash) { &self.wakes } else { &[] }
    }
}
