//! The aids must be good enough that a player who only obeys them survives.

use race_in_space_autopilot::{DECISION_TICKS, assist};
use serde_json::json;
use sim::{Buttons, Course, Happening, State, step};

/// A planet `distance` straight ahead and `aside` to the right.
fn planet_ahead(distance: f64, aside: f64, gravity: f64) -> Course {
    let level = json!({
        "format": 1, "name": "Dive", "goal": "goal", "start": { "at": [0, 0], "angle": 90 },
        "planets": [{ "id": "goal", "at": [aside, distance], "radius": 30, "gravity": gravity, "well": 96 }],
    });
    Course::parse(level.to_string().as_bytes()).unwrap()
}

#[test]
fn a_player_who_brakes_a_third_of_a_second_after_the_cue_is_in_time() {
    for distance in [90.0, 120.0, 180.0, 300.0, 700.0] {
        for (aside, gravity, held) in [
            (0.0, 16.0, Buttons::THRUST),
            (0.0, 6.0, Buttons::BOOST),
            (18.0, 16.0, Buttons::BOOST),
            (-10.0, 0.0, Buttons::THRUST),
        ] {
            let case = format!("{held} at a planet {distance} m ahead with gravity {gravity}");
            let course = planet_ahead(distance, aside, gravity);
            let (mut state, mut log) = (State::new(&course), Vec::new());
            while assist::brake_cue(&course, &state, held).is_none() {
                step(&course, &mut state, held, &mut log);
                assert!(log.is_empty(), "no cue for {case}");
            }

            let mut ignoring = state;
            (0..600).for_each(|_| step(&course, &mut ignoring, held, &mut Vec::new()));
            assert!(ignoring.end.is_some() && ignoring.finish_time().is_none(), "a needless cue for {case}");

            (0..40).for_each(|_| step(&course, &mut state, held, &mut log));
            while state.end.is_none() && state.pilot.velocity.length() > 12.0 {
                let buttons = assist::braking(&course, &state);
                (0..DECISION_TICKS).for_each(|_| step(&course, &mut state, buttons, &mut log));
            }
            let hurt = log
                .iter()
                .find(|happening| matches!(happening, Happening::Scraped { .. } | Happening::Crashed { .. }));
            assert_eq!(hurt, None, "{case}");
        }
    }
}

#[test]
fn there_is_no_cue_when_flying_past() {
    let course = planet_ahead(300.0, 70.0, 16.0);
    let mut state = State::new(&course);
    for _ in 0..600 {
        assert_eq!(assist::brake_cue(&course, &state, Buttons::THRUST), None);
        step(&course, &mut state, Buttons::THRUST, &mut Vec::new());
    }
}

#[test]
fn upright_alone_lands_a_gentle_fall_from_any_heading() {
    let course = planet_ahead(50.0, 0.0, 8.0);
    for degrees in (0..360).step_by(15) {
        let mut state = State::new(&course);
        state.pilot.heading = sim::geometry::direction(degrees.into());
        for _ in 0..60 {
            let buttons = assist::upright(&course, &state);
            (0..DECISION_TICKS).for_each(|_| step(&course, &mut state, buttons, &mut Vec::new()));
        }
        assert!(state.finish_time().is_some() && state.pilot.suit == 100, "from {degrees}°");
    }
}
