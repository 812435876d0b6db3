//! One beam search. Ten times a second it tries every button from each state that it has kept,
//! and judges each by letting the steering pilot fly on from it.

use std::collections::BTreeSet;

use sim::{Buttons, Course, DT, Happening, State};

use super::MISHAP_SECONDS;
use crate::{
    DECISION_TICKS, Route, Run, Style,
    meter::{Meter, Tally},
    steering::Steering,
};

/// Metres that the steering pilot flies on, past the leading state.
const LOOKAHEAD: f64 = 135.0;
/// A lookahead that ends this near a landing goes on to it, as speed is no asset there.
const LANDING_ZONE: f64 = 150.0;
const LONGEST_LOOKAHEAD_TICKS: u32 = 1200;
/// Seconds that a tick of boost is worth later on.
const BOOST_WORTH: f64 = 0.3 * DT;
/// What a lookahead that crashes or gets lost is charged, in seconds.
const FAILURE: f64 = 4.0;
/// The work of copying and sorting one child.
const RANKING: usize = 1000;

/// A run shorter than this many seconds gains nothing from a wider beam.
const SHORTEST_RUN: f64 = 12.0;

pub(crate) struct Beam<'a> {
    course: &'a Course,
    route: &'a Route,
    /// Ticks to simulate for each decision.
    allowance: f64,
    style: Style,
    /// Flying faster than this is charged for.
    speed_limit: f64,
}

#[derive(Clone, Copy)]
struct Node {
    state: State,
    steering: Steering,
    /// Seconds charged for what has happened so far.
    penalty: f64,
    /// The index of its last press in the search's history.
    press: Option<usize>,
}

struct Child {
    node: Node,
    buttons: Buttons,
    score: f64,
    /// The ticks simulated to score it.
    ticks: u32,
}

/// Where lookaheads stop: on this leg, this many metres from the goal.
#[derive(Clone, Copy)]
struct Horizon {
    leg: usize,
    remaining: f64,
    /// Whether the leg has to be completed.
    whole_leg: bool,
}

impl<'a> Beam<'a> {
    /// `budget` is the ticks to simulate in all, for a run of about `seconds`.
    pub fn new(course: &'a Course, route: &'a Route, budget: f64, seconds: f64) -> Self {
        let allowance = budget / (seconds.max(SHORTEST_RUN) / (f64::from(DECISION_TICKS) * DT));
        // Bolder than any pilot could be alone, as the search keeps only what comes off.
        let style = Style { cornering: 1.35, ..Style::at_pace(1.05) };
        Self { course, route, allowance, style, speed_limit: f64::INFINITY }
    }

    /// Holds the search to about the speed of a steering pilot at `pace`.
    pub fn at_pace(self, pace: f64) -> Self {
        let style = Style::at_pace(pace);
        Self { style, speed_limit: style.cruise, ..self }
    }

    /// The best finish, or else the run that got farthest.
    pub fn search(&self, meter: &Meter) -> Option<Run> {
        let start =
            Node { state: State::new(self.course), steering: Steering::default(), penalty: 0.0, press: None };
        let mut history: Vec<(Buttons, Option<usize>)> = Vec::new();
        let (mut beam, mut best, mut farthest) = (vec![start], None::<(f64, Node)>, (f64::INFINITY, start));
        while let Some(first) = beam.first().filter(|node| node.state.tick < self.route.patience()) {
            let now = f64::from(first.state.tick) * DT;
            // Once it has long stopped getting anywhere, more steps won't help.
            let stalled = first.state.tick > farthest.1.state.tick + 2 * LONGEST_LOOKAHEAD_TICKS;
            if best.is_some_and(|(cost, _)| cost <= now) || stalled {
                break;
            }
            let horizon = self.horizon(first);
            let moves: Vec<_> = beam
                .iter()
                .flat_map(|node| choices(&node.state).map(move |buttons| (node, buttons)))
                .collect();
            let children =
                meter.each(&moves, |&(node, buttons), tally| self.child(node, buttons, horizon, tally))?;
            let mut children: Vec<_> = children.into_iter().flatten().collect();
            children.sort_by(|a, b| a.score.total_cmp(&b.score));

            // Where looking ahead is dear, as before a landing on a moon, the beam narrows.
            let spent: u32 = children.iter().map(|child| child.ticks).sum();
            let width =
                ((self.allowance * beam.len() as f64 / f64::from(spent.max(1))) as usize).clamp(2, 200);
            beam.clear();
            let mut taken = BTreeSet::new();
            for Child { mut node, buttons, score, .. } in children {
                let finished = node.state.end.is_some();
                if finished || (beam.len() < width && taken.insert(neighbourhood(&node.state))) {
                    history.push((buttons, node.press.replace(history.len())));
                    match finished {
                        true if best.is_none_or(|(cost, _)| score < cost) => best = Some((score, node)),
                        true => {}
                        false => beam.push(node),
                    }
                }
            }
            if let Some(node) = beam.first().filter(|node| self.remaining(node) < farthest.0) {
                farthest = (self.remaining(node), *node);
            }
        }

        let last = best.unwrap_or(farthest).1.press;
        let presses: Vec<_> = std::iter::successors(last, |&press| history[press].1).collect();
        meter.run(|tally| {
            let mut run = Run::start(self.course);
            for &press in presses.iter().rev().take_while(|_| tally.goes_on()) {
                run.hold(self.course, history[press].0, DECISION_TICKS, tally, |_| {});
            }
            run
        })
    }

    fn remaining(&self, node: &Node) -> f64 {
        node.steering.remaining(self.course, self.route, &node.state).0
    }

    fn horizon(&self, leader: &Node) -> Horizon {
        let (route, remaining) = (self.route, self.remaining(leader) - LOOKAHEAD);
        let after = |leg: usize| (route.marks.len() - 1 - route.legs[leg].end) as f64 * route.spacing;
        let last = route.legs.len() - 1;
        let leg = (leader.steering.leg..last).find(|&leg| after(leg) < remaining).unwrap_or(last);
        let target = route.legs[leg].target;
        let needs_care = target.landing(self.course).is_some() || !target.motion(self.course).is_still();
        let whole_leg = needs_care && remaining - after(leg) < LANDING_ZONE;
        Horizon { leg, remaining: if whole_leg { after(leg) } else { remaining }, whole_leg }
    }

    fn hold(&self, node: &mut Node, buttons: Buttons, log: &mut Vec<Happening>, tally: &Tally) {
        tally.hold(self.course, &mut node.state, buttons, log);
        node.penalty += MISHAP_SECONDS * log.drain(..).filter(Happening::is_mishap).count() as f64;
        node.penalty += 0.01 * (node.state.pilot.velocity.length() - self.speed_limit).max(0.0);
        node.steering.follow(self.course, self.route, &node.state);
    }

    fn child(&self, parent: &Node, buttons: Buttons, horizon: Horizon, tally: &Tally) -> Option<Child> {
        tally.spend(RANKING);
        let mut node = *parent;
        // The steering pilot has to see each moment, to know when it has begun a landing.
        node.steering.decide(self.course, self.route, &self.style, &node.state, tally);
        self.hold(&mut node, buttons, &mut Vec::new(), tally);
        if node.state.end.is_some() && node.state.finish_time().is_none() {
            return None;
        }
        // A state that the bold pilot can't save may still suit a careful one.
        let mut ticks = DECISION_TICKS;
        let score = self.look_ahead(node, &self.style, horizon, &mut ticks, tally).unwrap_or_else(|bold| {
            let careful = Style { cruise: self.style.cruise * 0.55, ..Style::at_pace(0.4) };
            self.look_ahead(node, &careful, horizon, &mut ticks, tally)
                .unwrap_or_else(|careful| careful.min(bold))
        });
        Some(Child { node, buttons, score, ticks })
    }

    /// The time at which the steering pilot reaches the horizon, less what its speed and boost are
    /// worth then. An error if it doesn't get there, with a guess.
    fn look_ahead(
        &self,
        mut node: Node,
        style: &Style,
        horizon: Horizon,
        ticks: &mut u32,
        tally: &Tally,
    ) -> Result<f64, f64> {
        let (last_tick, mut log) = (node.state.tick + LONGEST_LOOKAHEAD_TICKS, Vec::new());
        loop {
            let (state, time) = (&node.state, f64::from(node.state.tick) * DT + node.penalty);
            if let Some(finish) = state.finish_time() {
                return Ok(finish.seconds() + node.penalty);
            }
            let (remaining, way) = node.steering.remaining(self.course, self.route, state);
            let short = remaining - horizon.remaining;
            if state.end.is_some() || state.tick >= last_tick || !tally.goes_on() {
                // A slower impact is nearer to being no impact.
                return Err(time + FAILURE + short.max(0.0) / 25.0 + 0.02 * state.pilot.velocity.length());
            }
            if node.steering.leg > horizon.leg
                || (node.steering.leg == horizon.leg && short <= 0.0 && !horizon.whole_leg)
            {
                let speed = state.pilot.velocity.dot(way).min(self.speed_limit);
                let overshoot = if horizon.whole_leg { 0.0 } else { short / speed.max(40.0) };
                return Ok(time + overshoot - 0.012 * speed - BOOST_WORTH * f64::from(state.pilot.boost));
            }
            let buttons = node.steering.decide(self.course, self.route, style, state, tally);
            self.hold(&mut node, buttons, &mut log, tally);
            *ticks += DECISION_TICKS;
        }
    }
}

fn choices(state: &State) -> impl Iterator<Item = Buttons> + use<> {
    let (has_boost, on_the_line) = (state.pilot.boost > 0 || state.pilot.skimming.is_some(), state.tick == 0);
    let jets = [Buttons::THRUST, Buttons::BOOST, Buttons::NONE, Buttons::REVERSE].into_iter();
    let jets = jets.filter(move |&jet| has_boost || jet != Buttons::BOOST);
    let all = jets.flat_map(|jet| [Buttons::NONE, Buttons::LEFT, Buttons::RIGHT].map(|turn| jet | turn));
    // The clock starts on the first button.
    all.filter(move |&buttons| !on_the_line || buttons != Buttons::NONE)
}

/// States in one neighbourhood are too alike to be worth two places in the beam.
fn neighbourhood(state: &State) -> [i64; 7] {
    let pilot = &state.pilot;
    let (at, velocity, heading) = (pilot.at / 2.0, pilot.velocity / 3.0, pilot.heading * 3.0);
    [at.x, at.y, velocity.x, velocity.y, heading.x, heading.y, f64::from(pilot.boost) / 60.0]
        .map(|value| (value + 1e6) as i64)
}
