//! What too little power cost over the whole run. Speed that isn't gained is missed until the ghost brakes,
//! so the time is lost long after the cause, and a little at each moment.

use std::ops::Range;

use sim::{DT, Jet, Millis, Pilot};

use super::{Fault, LEAST_LOSS, Lesson, Log, Moment, RUN_UP};

/// A way of using less power than the ghost.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Habit {
    Coasted,
    BoostUnused,
    OutOfBoost,
    /// Unused boost, in a run that has none at all.
    NeverBoosted,
}

const HABITS: [Habit; 4] = [Habit::Coasted, Habit::BoostUnused, Habit::OutOfBoost, Habit::NeverBoosted];

pub(super) fn is_burning(pilot: &Pilot) -> bool {
    matches!(pilot.jet, Jet::Thrust | Jet::Boost)
}

impl Habit {
    /// At one point of the course.
    pub(super) fn of(player: &Pilot, ghost: &Pilot) -> Option<Self> {
        match (player.jet, ghost.jet) {
            _ if !is_burning(ghost) || ghost.heading.dot(ghost.velocity) <= 0.0 => None,
            (Jet::Off | Jet::Reverse, _) => Some(Self::Coasted),
            (Jet::Thrust, Jet::Boost) if player.boost == 0 => Some(Self::OutOfBoost),
            (Jet::Thrust, Jet::Boost) => Some(Self::BoostUnused),
            _ => None,
        }
    }

    /// Whether `fault` is this habit at one place.
    pub(super) fn is_behind(self, fault: Fault) -> bool {
        matches!(
            (self, fault),
            (Self::Coasted, Fault::Coasted { .. })
                | (Self::OutOfBoost, Fault::OutOfBoost { .. })
                | (Self::BoostUnused | Self::NeverBoosted, Fault::BoostUnused { .. })
        )
    }
}

struct Line {
    tick: u32,
    habit: Option<Habit>,
    /// The ghost's, since the moment before.
    seconds: f64,
    /// The milliseconds that each habit cost in that time.
    costs: [f64; HABITS.len()],
}

/// A line for each moment of a review.
pub(super) struct Account(Vec<Line>);

impl Account {
    pub fn new(player: &Log, ghost: &Log, pairs: &[(u32, u32)], moments: &[Moment]) -> Self {
        let has_boosted = player.pilots.iter().any(|pilot| pilot.jet == Jet::Boost);
        // How much of the speed that the player lacks is owed to each habit, in m/s.
        let (mut owed, mut lack, mut before) = ([0.0; HABITS.len()], 0.0, (0, 0));
        let lines = pairs.iter().zip(moments).map(|(&(tick, level), moment)| {
            let habit = match Habit::of(player.at(tick), ghost.at(level)) {
                Some(Habit::BoostUnused) if !has_boosted => Some(Habit::NeverBoosted),
                habit => habit,
            };
            let [mine, theirs] = moment.speeds.map(f64::from);
            let lacked = std::mem::replace(&mut lack, (theirs - mine).max(0.0));
            if lack < lacked {
                owed = owed.map(|owed| owed * lack / lacked);
            } else if let Some(habit) = habit {
                owed[habit as usize] += lack - lacked;
            }
            let (last_tick, last_level) = std::mem::replace(&mut before, (tick, level));
            let milliseconds = f64::from(tick - last_tick) * DT * 1000.0;
            let costs = owed.map(|owed| milliseconds * owed / theirs.max(1.0));
            Line { tick, habit, seconds: f64::from(level - last_level) * DT, costs }
        });
        Self(lines.collect())
    }

    /// In milliseconds, over some of the moments.
    pub fn cost(&self, habit: Habit, moments: Range<usize>) -> f64 {
        self.0[moments].iter().map(|line| line.costs[habit as usize]).sum()
    }

    /// Its place is the longest stretch of it.
    pub fn costliest(&self) -> Option<(Habit, Lesson)> {
        let costs = HABITS.map(|habit| (habit, self.cost(habit, 0..self.0.len())));
        let (habit, cost) = costs.into_iter().max_by(|a, b| a.1.total_cmp(&b.1))?;
        let with_it: Vec<_> =
            (0..self.0.len()).filter(|&moment| self.0[moment].habit == Some(habit)).collect();
        let longest = with_it.chunk_by(|a, b| a + 1 == *b).max_by_key(|stretch| stretch.len())?;
        let seconds = with_it.iter().map(|&moment| self.0[moment].seconds).sum();
        let lesson = Lesson {
            moments: [longest[0], longest[longest.len() - 1]],
            lost: Millis(cost as u32),
            fault: Fault::Habit { habit, seconds },
            repeats: 0,
            practise_from: self.0[longest[0]].tick.saturating_sub(RUN_UP),
        };
        (cost >= f64::from(LEAST_LOSS)).then_some((habit, lesson))
    }
}
