//! Compares a finished run with a ghost's: where the time went, and why.

mod alignment;
mod diagnosis;

use glam::DVec2;
use sim::{Course, DT, Happening, Inputs, Millis, Pilot, State, TICKS_PER_SECOND};

pub use self::diagnosis::{Fault, Whereabouts};

/// The place that cost most is no longer than this, or it wouldn't be a place.
const LONGEST_PLACE: u32 = 5 * TICKS_PER_SECOND;
/// A loss of fewer milliseconds than this may be only the error of lining the runs up.
const LEAST_LOSS: i32 = 40;
/// A loss shows a while after its cause, and a practice needs a run-up.
const RUN_UP: u32 = 3 * TICKS_PER_SECOND / 2;

/// One moment of the player's run, beside the ghost's at the same point of the course.
#[derive(Clone, Copy, Debug)]
pub struct Moment {
    pub tick: u32,
    pub at: DVec2,
    /// The player's and the ghost's, in m/s.
    pub speeds: [f32; 2],
    /// Milliseconds lost since the moment before; negative if gained. They add up to the final gap.
    pub lost: i32,
}

/// The place that cost most.
#[derive(Clone, Debug)]
pub struct Lesson {
    /// Its first and last moments.
    pub moments: [usize; 2],
    pub lost: Millis,
    pub fault: Fault,
    pub practise_from: u32,
}

pub struct Review {
    pub moments: Vec<Moment>,
    pub lesson: Option<Lesson>,
}

/// A run, tick by tick.
struct Log {
    /// After each number of ticks, from none.
    pilots: Vec<Pilot>,
    happenings: Vec<(u32, Happening)>,
    time: Millis,
}

impl Log {
    fn new(course: &Course, inputs: &Inputs) -> Self {
        let (mut pilots, mut happenings) = (vec![State::new(course).pilot], Vec::new());
        let end = sim::replay(course, inputs, |state, log| {
            pilots.push(state.pilot);
            happenings.extend(log.iter().map(|&happening| (state.tick, happening)));
        });
        Self { pilots, happenings, time: end.time() }
    }

    fn last_tick(&self) -> u32 {
        self.pilots.len() as u32 - 1
    }

    fn at(&self, tick: u32) -> &Pilot {
        &self.pilots[tick.min(self.last_tick()) as usize]
    }
}

impl Review {
    /// Both runs must finish.
    pub fn new(course: &Course, player: &Inputs, ghost: &Inputs) -> Self {
        let (player, ghost) = (Log::new(course, player), Log::new(course, ghost));
        let pairs = alignment::align(&player, &ghost);
        let gap = |&(tick, level): &(u32, u32)| {
            if tick == player.last_tick() {
                player.time.behind(ghost.time)
            } else {
                Millis::at(tick, 0.0).behind(Millis::at(level, 0.0))
            }
        };
        let gaps: Vec<i32> = pairs.iter().map(gap).collect();
        let moments = pairs.iter().enumerate().map(|(index, &(tick, level))| Moment {
            tick,
            at: player.at(tick).at,
            speeds: [player.at(tick), ghost.at(level)].map(|pilot| pilot.velocity.length() as f32),
            lost: gaps[index] - gaps[index.saturating_sub(1)],
        });

        // Losing at the run's usual rate is no news, so a stretch is worth only what it loses beyond that.
        let usual =
            (f64::from(player.time.behind(ghost.time)) / player.time.seconds().max(DT)).max(0.0) + 25.0;
        let worth = |&[from, to]: &[usize; 2]| {
            f64::from(gaps[to] - gaps[from]) - usual * f64::from(pairs[to].0 - pairs[from].0) * DT
        };
        let pairs = &pairs;
        let stretches = (0..pairs.len()).flat_map(|from| {
            (from + 1..pairs.len())
                .take_while(move |&to| to == from + 1 || pairs[to].0 - pairs[from].0 <= LONGEST_PLACE)
                .map(move |to| [from, to])
        });
        let worst = stretches
            .filter(|&[from, to]| gaps[to] - gaps[from] >= LEAST_LOSS)
            .max_by(|a, b| worth(a).total_cmp(&worth(b)));
        let lesson = worst.map(|[from, to]| {
            let (lost, ticks) = (Millis((gaps[to] - gaps[from]).unsigned_abs()), pairs[from].0..pairs[to].0);
            let (fault, began) =
                diagnosis::Case { course, player: &player, ghost: &ghost, pairs, ticks, lost }.diagnose();
            Lesson { moments: [from, to], lost, fault, practise_from: began.saturating_sub(RUN_UP) }
        });
        Self { moments: moments.collect(), lesson }
    }
}
