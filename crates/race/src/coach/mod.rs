//! Compares a finished run with a ghost's: where the time went, and why.

mod alignment;
mod diagnosis;
mod habits;

use std::{mem::discriminant, ops::Range};

use glam::DVec2;
use sim::{Course, DT, Happening, Inputs, Millis, Pilot, State, TICKS_PER_SECOND};

pub use self::{
    diagnosis::{Fault, Whereabouts},
    habits::Habit,
};

/// The place that cost most is no longer than this, or it wouldn't be a place.
const LONGEST_PLACE: u32 = 5 * TICKS_PER_SECOND;
/// A loss of fewer milliseconds than this may be only the error of lining the runs up.
const LEAST_LOSS: i32 = 40;
/// So many of the costliest places are explained.
const MOST_PLACES: usize = 6;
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

/// The cause that cost most over the whole run.
#[derive(Clone, Debug)]
pub struct Lesson {
    /// The first and last moments of the place where it cost most.
    pub moments: [usize; 2],
    pub lost: Millis,
    pub fault: Fault,
    /// At how many other places it was made. They are counted in `lost`.
    pub repeats: usize,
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

        let moments: Vec<_> = moments.collect();
        let usual = (f64::from(player.time.behind(ghost.time)) / player.time.seconds().max(DT)).max(0.0);
        let habits = habits::Account::new(&player, &ghost, &pairs, &moments);
        let explain = |[from, to]: [usize; 2]| {
            let (lost, ticks) = (Millis((gaps[to] - gaps[from]).unsigned_abs()), pairs[from].0..pairs[to].0);
            let case = diagnosis::Case { course, player: &player, ghost: &ghost, pairs: &pairs, ticks, lost };
            let (fault, began) = case.diagnose();
            // A long wait doesn't fit in one place.
            let lost = if let Fault::Waited { seconds, .. } = fault {
                lost.max(Millis((seconds * 1e3) as u32))
            } else {
                lost
            };
            Lesson {
                moments: [from, to],
                lost,
                fault,
                repeats: 0,
                practise_from: began.saturating_sub(RUN_UP),
            }
        };
        let places: Vec<_> = costliest_places(&moments, &gaps, usual).into_iter().map(explain).collect();
        let lesson = largest_cause(&places, &habits);
        Self { moments, lesson }
    }
}

/// Stretches that don't overlap, the worst first. `usual` is the run's rate of loss, in milliseconds a second.
fn costliest_places(moments: &[Moment], gaps: &[i32], usual: f64) -> Vec<[usize; 2]> {
    let ticks = |from: usize, to: usize| moments[to].tick - moments[from].tick;
    // Losing at the usual rate is no news, so a stretch is worth only what it loses beyond that.
    let worth = |&[from, to]: &[usize; 2]| {
        f64::from(gaps[to] - gaps[from]) - (usual + 25.0) * f64::from(ticks(from, to)) * DT
    };
    let stretches = (0..moments.len()).flat_map(|from| {
        (from + 1..moments.len())
            .take_while(move |&to| to == from + 1 || ticks(from, to) <= LONGEST_PLACE)
            .map(move |to| [from, to])
    });
    let mut stretches: Vec<_> = stretches.filter(|&[from, to]| gaps[to] - gaps[from] >= LEAST_LOSS).collect();
    let mut places = Vec::new();
    while let Some(worst) = stretches.iter().copied().max_by(|a, b| worth(a).total_cmp(&worth(b)))
        && places.len() < MOST_PLACES
    {
        places.push(worst);
        // What is nearer than a run-up is the same mistake.
        let near = moments[worst[0]].tick.saturating_sub(RUN_UP)..moments[worst[1]].tick + RUN_UP;
        stretches.retain(|&[from, to]| moments[to].tick <= near.start || moments[from].tick >= near.end);
    }
    places
}

impl Lesson {
    fn span(&self) -> Range<usize> {
        self.moments[0] + 1..self.moments[1] + 1
    }
}

/// The kind of fault whose places cost most together, unless a habit cost more.
fn largest_cause(places: &[Lesson], habits: &habits::Account) -> Option<Lesson> {
    let is_alike = |a: &Lesson, b: &Lesson| discriminant(&a.fault) == discriminant(&b.fault);
    let alike = |first: &Lesson| -> Vec<_> { places.iter().filter(|other| is_alike(first, other)).collect() };
    let firsts = places
        .iter()
        .enumerate()
        .filter(|&(index, place)| !places[..index].iter().any(|earlier| is_alike(earlier, place)));
    let kinds = firsts.map(|(_, first)| {
        let all = alike(first);
        let lost = Millis(all.iter().map(|place| place.lost.0).sum());
        Lesson { lost, repeats: all.len() - 1, ..first.clone() }
    });
    let fault = kinds.rev().max_by_key(|kind| kind.lost)?;
    let Some((habit, lesson)) = habits.costliest() else { return Some(fault) };
    let lost = f64::from(fault.lost.0);
    let to_beat = match habit {
        Habit::NeverBoosted if habit.is_behind(fault.fault) => 0.0,
        // A place is easier to act on, so the same habit over the whole run has to cost much more.
        _ if habit.is_behind(fault.fault) => 1.5 * lost,
        // Being slower is what a habit leads to, so that part of the loss isn't the fault's own.
        _ if fault.fault.is_vague() => {
            lost - alike(&fault).iter().map(|place| habits.cost(habit, place.span())).sum::<f64>()
        }
        _ => lost,
    };
    Some(if f64::from(lesson.lost.0) > to_beat { lesson } else { fault })
}
