//! A modelled player who has only a stick to aim, thrust, boost and the upright key.

use std::{collections::VecDeque, rc::Rc};

use glam::DVec2;
use race::{Entrant, Phase, READY_BEAT, Race, Target, campaign::Stage, events::EventDispatcher};
use race_in_space::{
    content,
    controls::{Controls, Input, PadButton, Reading},
};
use rand::{RngExt, SeedableRng};
use sim::{Buttons, DT, Ghost, Medal, State};

use crate::player::{PAD, TICK};

/// It sees 150 ms late, and decides ten times a second.
const LATE: usize = 18;
const TRIES: u64 = 20;

/// Where to aim, or `None` for the upright key; and whether to thrust and to boost.
fn decide(stage: &Stage, seen: &State, mark: &mut usize) -> (Option<DVec2>, bool, bool) {
    let (course, pilot) = (&stage.course, &seen.pilot);
    let (line, target) =
        (&stage.medals[Medal::Bronze as usize].1.trace(course).points, Target::next(course, seen));
    let (at, speed) = (pilot.at + pilot.velocity * LATE as f64 * DT, pilot.velocity.length());
    let height = target.distance(at);
    if pilot.footing.is_some() {
        return (Some(pilot.heading), true, false);
    }
    let ahead =
        (*mark..line.len()).take(40).min_by(|&a, &b| line[a].distance(at).total_cmp(&line[b].distance(at)));
    *mark = ahead.unwrap_or(*mark);
    let closing = pilot.velocity.dot((target.at - at).normalize());
    if target.is_landing() && height < 22.0 + 1.3 * closing {
        let braking = pilot.heading.dot(-pilot.velocity.normalize_or_zero()) > 0.6;
        return (None, braking && speed > 8.0 + 0.45 * height, false);
    }
    // It follows the bronze ghost's line, as the map shows it, and makes straight for a gate that is near.
    let onward =
        line[*mark..].iter().find(|point| point.distance(at) > 14.0 + 0.6 * speed).unwrap_or(&target.at);
    let goal = if height < 25.0 { target.at } else { *onward };
    let push = ((goal - at).normalize() * 42.0 - pilot.velocity) * 1.4 + pilot.velocity * course.rules.drag
        - course.pull(seen);
    let facing = pilot.heading.dot(push.normalize());
    (
        Some(push.normalize()),
        facing > 0.5 && push.length() > 10.0,
        facing > 0.8 && course.pull(seen).length() > 28.0 && push.length() > 50.0,
    )
}

fn fly(stage: &Rc<Stage>, seed: u64) -> Ghost {
    let (mut events, mut controls, mut rng) =
        (EventDispatcher::default(), Controls::default(), rand_pcg::Pcg32::seed_from_u64(seed));
    let mut race = Race::new(Rc::clone(stage), [Entrant::Player], &mut events);
    race.advance(READY_BEAT, &mut controls, &mut events);
    let (mut memory, mut mark) = (VecDeque::from([race.seat(0).racer.state; LATE]), 0);
    while race.seat(0).phase() != Phase::Over && race.seat(0).racer.state.tick < 120 * 120 {
        if race.seat(0).racer.state.tick.is_multiple_of(12) {
            // Its own heading it knows from its own hands.
            let mut seen = memory[0];
            seen.pilot.heading = race.seat(0).racer.state.pilot.heading;
            let (aim, thrust, boost) = decide(stage, &seen, &mut mark);
            let stick =
                aim.map_or(DVec2::ZERO, |aim| DVec2::from_angle(rng.random_range(-0.15..0.15)).rotate(aim));
            let buttons = [
                (PadButton::West, aim.is_none()),
                (PadButton::RightTrigger, thrust),
                (PadButton::South, boost),
            ];
            for input in buttons
                .map(|(button, down)| Input::Pad(PAD, button, down))
                .into_iter()
                .chain([Input::Stick(PAD, stick.as_vec2())])
            {
                controls.interpret(input, Reading::Flight);
            }
        }
        race.advance(TICK, &mut controls, &mut events);
        memory.pop_front();
        memory.push_back(race.seat(0).racer.state);
    }
    race.seat(0).recording()
}

#[test]
fn aiming_and_upright_finish_the_first_sector_within_what_hands_can_do() {
    for stage in content::campaign().stages().take(10) {
        let runs: Vec<_> = (0..TRIES).map(|seed| fly(stage, seed)).collect();
        let finishes = runs.iter().filter(|run| sim::verify(&stage.course, run).time.is_ok()).count() as u64;
        println!("{}: {finishes} of {TRIES}", stage.id);
        assert!(finishes * 2 >= TRIES, "{}: {finishes} of {TRIES}", stage.id);
        for run in runs {
            let turn = |held: Buttons| {
                [Buttons::LEFT, Buttons::RIGHT].into_iter().find(|&turn| held.holds(turn)).unwrap_or_default()
            };
            let turns = run.inputs.each_tick().map(turn).skip_while(|&turn| turn == Buttons::NONE).collect();
            assert!(autopilot::within_hand_limits(&turns), "{turns}");
        }
    }
}
