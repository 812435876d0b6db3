//! Models of people: the steering pilot, seeing late and imperfectly, with a little foresight.

use std::{collections::VecDeque, ops::Range};

use glam::DVec2;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64Mcg;
use sim::{Buttons, Course, DT, Happening, Pilot, State};

use crate::{
    DECISION_TICKS, Route, Run, Style,
    meter::{Meter, Tally},
    steering::Steering,
};

/// The ways round trouble that a pilot thinks of, in order: a veer and a share of their speed.
const DODGES: [(f64, f64); 6] = [(0.0, 1.0), (0.35, 1.0), (-0.35, 1.0), (0.9, 0.8), (-0.9, 0.8), (0.0, 0.2)];

#[derive(Clone, Copy, Debug)]
pub struct Skill {
    /// How late the pilot sees their place and speed, in ticks.
    delay: usize,
    /// Scales every error of judgement.
    noise: f64,
    /// The chance that a decision comes a tenth of a second late.
    lapses: f64,
    /// How many decisions ahead the pilot sees trouble coming.
    foresight: u32,
    /// The paces that different tries are flown at.
    pace: (f64, f64),
}

impl Skill {
    pub const BEGINNER: Self = Self { delay: 24, noise: 1.25, lapses: 0.18, foresight: 9, pace: (0.0, 0.22) };
    pub const PRACTISED: Self =
        Self { delay: 16, noise: 0.55, lapses: 0.06, foresight: 12, pace: (0.28, 0.85) };
    pub const EXPERT: Self = Self { delay: 8, noise: 0.25, lapses: 0.0, foresight: 14, pace: (0.5, 1.25) };

    /// `count` tries of `route`, each with its own pace and its own errors.
    pub fn tries(&self, course: &Course, route: &Route, seed: u64, count: u64) -> Vec<Run> {
        Meter::unlimited(|meter| self.tries_within(course, route, seed, 0..count, meter))
    }

    /// The tries with these numbers.
    pub(crate) fn tries_within(
        &self,
        course: &Course,
        route: &Route,
        seed: u64,
        numbers: Range<u64>,
        meter: &Meter,
    ) -> Option<Vec<Run>> {
        let rng = |index: u64| Pcg64Mcg::seed_from_u64(seed.rotate_left(32) ^ index);
        meter.each(&numbers.collect::<Vec<_>>(), |&index, tally| self.fly(course, route, rng(index), tally))
    }

    fn fly(&self, course: &Course, route: &Route, mut rng: Pcg64Mcg, tally: &Tally) -> Run {
        let style = Style::at_pace(rng.random_range(self.pace.0..self.pace.1));
        let (mut run, mut steering, mut errors) =
            (Run::start(course), Steering::default(), Errors::default());
        let mut memory = VecDeque::from([run.end.pilot]);
        while run.goes_on(route, tally) {
            errors.wander(&mut rng);
            let seen = self.see(course, &run.end, &memory, &errors);
            let style = self.dodge(course, route, &style, steering, &seen, tally);
            let buttons = steering.decide(course, route, &style, &seen, tally);

            let late = rng.random_range(0..3) + if rng.random_bool(self.lapses) { DECISION_TICKS } else { 0 };
            run.hold(course, buttons, DECISION_TICKS + late, tally, |state| {
                memory.push_front(state.pilot);
                memory.truncate(self.delay + 1);
            });
        }
        run
    }

    /// What the pilot takes the state to be: an old sight, carried forward in a straight line.
    /// Their heading they know from their own presses.
    fn see(&self, course: &Course, state: &State, memory: &VecDeque<Pilot>, errors: &Errors) -> State {
        let (old, mut seen) = (memory[memory.len() - 1], *state);
        let guess = old.at + old.velocity * ((memory.len() - 1) as f64 * DT);
        // Nobody misses a landing or a wormhole.
        if state.pilot.footing.is_none() && guess.distance(state.pilot.at) < 10.0 * course.rules.pilot_radius
        {
            let speed = old.velocity.length();
            seen.pilot.at = guess + errors.place * self.noise * (1.0 + 0.03 * speed);
            seen.pilot.velocity = old.velocity + errors.velocity * self.noise * (1.5 + 0.07 * speed);
            seen.pilot.heading = (state.pilot.heading
                + state.pilot.heading.perp() * errors.heading.x * self.noise * 0.13)
                .normalize();
        }
        seen
    }

    /// `style`, changed as little as it takes to stay out of the trouble that can be seen coming.
    fn dodge(
        &self,
        course: &Course,
        route: &Route,
        style: &Style,
        steering: Steering,
        seen: &State,
        tally: &Tally,
    ) -> Style {
        let mut best = (0, *style);
        for (veer, share) in DODGES {
            let dodging = Style { veer, cruise: style.cruise * share, ..*style };
            let (mut state, mut steering, mut log) = (*seen, steering, Vec::new());
            let trouble = (0..self.foresight).take_while(|_| tally.goes_on()).find(|&decision| {
                let style = if decision < self.foresight * 2 / 3 { &dodging } else { style };
                let buttons: Buttons = steering.decide(course, route, style, &state, tally);
                tally.hold(course, &mut state, buttons, &mut log);
                log.iter().any(Happening::is_mishap)
            });
            match trouble {
                None => return dodging,
                Some(decision) if decision > best.0 => best = (decision, dodging),
                Some(_) => {}
            }
        }
        best.1
    }
}

/// Errors of judgement, each about 1 in size. They wander slowly, so they don't average out.
#[derive(Default)]
struct Errors {
    place: DVec2,
    velocity: DVec2,
    heading: DVec2,
}

impl Errors {
    fn wander(&mut self, rng: &mut Pcg64Mcg) {
        for error in [&mut self.place, &mut self.velocity, &mut self.heading] {
            *error = *error * 0.8 + DVec2::new(rng.random_range(-1.04..1.04), rng.random_range(-1.04..1.04));
        }
    }
}
