//! Each rule, against figures worked out by hand.

use glam::{DVec2, dvec2};
use race_in_space_sim::{
    Buttons, Cause, Course, End, Happening, Jet, Millis, State, geometry::direction, step,
};
use serde_json::json;

use crate::{assert_near, course, fly, planet};

/// A home planet of radius 30 at the origin, and a goal far away.
fn on_a_planet(gravity: f64) -> Course {
    let planets = [planet("home", [0.0, 0.0], 30.0, gravity), planet("goal", [5000.0, 0.0], 20.0, 0.0)];
    course(json!({ "planets": planets, "start": { "planet": "home", "angle": 90 } }))
}

/// The state of a pilot in flight just above the top of [`on_a_planet`].
fn above(course: &Course, height: f64, velocity: DVec2, degrees: f64) -> State {
    let mut state = State::new(course);
    (state.pilot.at, state.pilot.velocity) = (dvec2(0.0, 32.5 + height), velocity);
    (state.pilot.heading, state.pilot.footing) = (direction(degrees), None);
    state
}

fn tick(course: &Course, state: &mut State) -> Vec<Happening> {
    let mut log = Vec::new();
    step(course, state, Buttons::NONE, &mut log);
    log
}

fn touch(velocity: DVec2, degrees: f64) -> (State, Happening) {
    let course = on_a_planet(0.0);
    let mut state = above(&course, 0.001, velocity, degrees);
    let first = tick(&course, &mut state)[0];
    (state, first)
}

#[test]
fn the_jetpack_pushes_against_drag() {
    let space = course(json!({}));
    // v = a / drag × (1 − e^(−drag × t)), after one second.
    for (inputs, push) in [("120T", 38.0), ("120B", 76.0), ("120V", -22.0), ("120TV", 16.0)] {
        assert_near(fly(&space, inputs).0.pilot.velocity.y, push * 0.8242, 0.15);
    }
}

#[test]
fn boost_lasts_two_and_a_half_seconds_and_then_is_thrust() {
    let space = course(json!({}));
    assert_eq!(fly(&space, "300B").0.pilot.jet, Jet::Boost);
    assert_eq!(fly(&space, "400B").0, fly(&space, "300B 100T").0);
}

#[test]
fn speed_is_limited_softly_near_110() {
    let space = course(json!({}));
    assert_near(fly(&space, "900T 290B").0.pilot.velocity.length(), 110.0, 1.0);
}

#[test]
fn turning_winds_up_in_a_tenth_of_a_second_and_stops_at_once() {
    let space = course(json!({}));
    assert_near(fly(&space, "12L").0.pilot.spin.to_degrees(), 225.0, 1e-9);
    assert_near(fly(&space, "12R").0.pilot.spin.to_degrees(), -225.0, 1e-9);
    assert_eq!(fly(&space, "60L 5-").0.pilot.spin, 0.0);
    assert_eq!(fly(&space, "60LR").0.pilot.heading, fly(&space, "60-").0.pilot.heading);
    // A whole turn takes 1.6 s, and turning for minutes leaves the heading a unit vector.
    assert!(fly(&space, "12L").0.pilot.heading.distance(fly(&space, "204L").0.pilot.heading) < 1e-6);
    assert_near(fly(&space, "72000L").0.pilot.heading.length(), 1.0, 1e-12);
}

#[test]
fn gravity_falls_with_distance_and_fades_over_the_outer_quarter() {
    let course = on_a_planet(16.0);
    let pull = |distance: f64| -course.pull(&above(&course, distance - 32.5, DVec2::ZERO, 90.0)).y;
    assert_near(pull(60.0), 8.0, 1e-12);
    assert_near(pull(90.0), 16.0 / 3.0, 1e-12);
    assert_near(pull(105.0), 2.45, 0.01);
    assert_near(pull(119.99), 0.0, 0.01);
    assert_eq!(pull(120.0), 0.0);
}

#[test]
fn left_and_right_run_along_the_surface_and_a_jump_keeps_the_run_up() {
    let course = on_a_planet(16.0);
    let runner = fly(&course, "120R").0.pilot;
    assert!(runner.at.x > 10.0 && runner.footing.is_some());
    assert_near(runner.at.length(), 32.5, 1e-9);
    assert!(fly(&course, "120L").0.pilot.at.x < -10.0);

    let (jumper, log) = fly(&course, "120R 1T");
    assert!(matches!(log[..], [Happening::Jumped { .. }]));
    assert_near(jumper.pilot.velocity.dot(runner.heading), 12.0, 0.3);
    assert_near(jumper.pilot.velocity.perp_dot(runner.heading), 16.0, 0.1);
}

#[test]
fn a_touching_planet_stops_a_runner() {
    let planets = [planet("home", [0.0, 0.0], 30.0, 16.0), planet("goal", [45.0, 0.0], 20.0, 0.0)];
    let course = course(json!({ "planets": planets, "start": { "planet": "home", "angle": 90 } }));
    let (state, _) = fly(&course, "1200R");
    assert_near(state.pilot.at.distance(dvec2(45.0, 0.0)), 22.6, 0.1);
    assert_eq!(state.end, None);
}

#[test]
fn a_slow_upright_touch_lands_and_a_hard_one_costs_suit() {
    for (speed, degrees, suit) in [(5.0, 90.0, 100), (11.0, 46.0, 100), (11.0, 134.0, 100), (15.9, 90.0, 93)]
    {
        let (state, happening) = touch(dvec2(0.0, -speed), degrees);
        assert!(matches!(happening, Happening::Landed(_)), "{speed} m/s at {degrees}°");
        assert_eq!((state.pilot.suit, state.pilot.footing.is_some()), (suit, true));
    }
}

#[test]
fn a_glancing_touch_scrapes_and_bounces() {
    let cases = [
        (dvec2(60.0, -8.0), 90.0, Cause::TooFast),
        (dvec2(0.0, -16.2), 90.0, Cause::TooFast),
        (dvec2(0.0, -5.0), 44.0, Cause::NotUpright),
    ];
    for (velocity, degrees, why) in cases {
        let (state, happening) = touch(velocity, degrees);
        assert!(matches!(happening, Happening::Scraped { cause, .. } if cause == why), "{happening:?}");
        assert!(state.pilot.velocity.y > 6.9 && state.pilot.suit < 90 && state.end.is_none());
    }
}

#[test]
fn a_fast_touch_or_an_empty_suit_crashes() {
    assert_eq!(touch(dvec2(0.0, -20.2), 90.0).0.end, Some(End::Crashed(Cause::TooFast)));

    let course = on_a_planet(0.0);
    let mut state = above(&course, 0.001, dvec2(0.0, -5.0), 270.0);
    state.pilot.suit = 10;
    tick(&course, &mut state);
    assert_eq!(state.end, Some(End::Crashed(Cause::SuitFailed)));

    let ended = state;
    assert!(tick(&course, &mut state).is_empty());
    assert_eq!(state, ended);
}

#[test]
fn collision_is_swept() {
    // Both ends of the tick are clear of this pebble; only the middle of it touches.
    let course = course(json!({ "planets": [planet("goal", [0.0, 100.0], 0.5, 0.0)] }));
    let mut state = State::new(&course);
    (state.pilot.at, state.pilot.velocity) = (dvec2(2.9, 99.05), dvec2(0.0, 235.0));
    assert!(matches!(tick(&course, &mut state)[..], [Happening::Crashed { .. }]));
}

#[test]
fn skimming_fast_and_low_refills_boost_and_so_does_standing() {
    let course = on_a_planet(0.0);
    let gained = |height: f64, speed: f64| {
        let mut state = above(&course, height, dvec2(speed, 0.0), 0.0);
        state.pilot.boost = 0;
        tick(&course, &mut state);
        state.pilot.boost
    };
    assert_eq!([gained(5.0, 50.0), gained(5.0, 25.0), gained(11.0, 50.0)], [3, 0, 0]);

    let mut state = State::new(&course);
    state.pilot.boost = 0;
    (0..100).for_each(|_| drop(tick(&course, &mut state)));
    assert_eq!(state.pilot.boost, 300);
}

#[test]
fn boost_lifts_off_a_planet_that_thrust_cannot() {
    let course = on_a_planet(62.0);
    assert!(fly(&course, "300T").0.pilot.at.y < 50.0);
    assert!(fly(&course, "300B").0.pilot.at.y > 100.0);
}

#[test]
fn gates_count_only_in_order_and_coins_only_once() {
    let gate = |y: f64| json!({ "at": [0, y], "radius": 5 });
    let course =
        course(json!({ "gates": [gate(40.0), gate(20.0), gate(60.0)], "coins": [[5, 30], [6, 30]] }));
    let (state, log) = fly(&course, "300T");
    assert!(matches!(log[..], [Happening::CoinCollected { coin: 0 }, Happening::GatePassed { gate: 0, .. }]));
    assert_eq!(
        (state.gates_passed, state.coins, state.has_taken(0), state.has_taken(1)),
        (1, 1, true, false)
    );
}

#[test]
fn the_goal_counts_only_after_every_gate_and_beacon() {
    let goal = planet("goal", [0.0, -27.0], 20.0, 10.0);
    let mut flagged = planet("flagged", [500.0, 0.0], 20.0, 0.0);
    flagged["beacon"] = json!(true);

    for fields in [
        json!({ "planets": [goal], "gates": [{ "at": [0, 90], "radius": 9 }] }),
        json!({ "planets": [goal, flagged] }),
    ] {
        let (state, log) = fly(&course(fields), "240-");
        assert!(matches!(log[..], [Happening::Landed(_), Happening::BeaconBuilt { required: false, .. }]));
        assert_eq!(state.end, None);
    }
    // A gate on the goal's own surface can be the last thing run through.
    let course = course(json!({ "planets": [goal], "gates": [{ "at": [22, -27], "radius": 4 }] }));
    assert!(fly(&course, "240- 400R").0.finish_time().is_some());
}

#[test]
fn only_the_first_landing_builds_a_beacon() {
    let (state, log) = fly(&on_a_planet(16.0), "1T 300- 1T 300-");
    let count = |wanted: fn(&Happening) -> bool| log.iter().filter(|happening| wanted(happening)).count();
    assert_eq!(count(|happening| matches!(happening, Happening::Landed(_))), 2);
    assert_eq!(count(|happening| matches!(happening, Happening::BeaconBuilt { .. })), 1);
    assert!(state.has_beacon(0) && !state.has_beacon(1));
}

#[test]
fn the_finish_is_timed_within_its_tick() {
    let course = course(
        json!({ "planets": [planet("goal", [0.0, 0.0], 30.0, 0.0)], "start": { "at": [0, 90], "angle": 90 } }),
    );
    // At 12 m/s, every 12 mm of height is one more millisecond.
    for milliseconds in 1..=8 {
        let mut state = above(&course, 0.012 * f64::from(milliseconds), dvec2(0.0, -12.0), 90.0);
        tick(&course, &mut state);
        assert_eq!(state.finish_time(), Some(Millis(milliseconds)));
    }
    assert_eq!(Millis(67_012).to_string(), "1:07.012");
}

#[test]
fn leaving_the_course_warns_and_then_ends_the_run() {
    let course = course(json!({ "start": { "at": [0, 0], "angle": 270 } }));
    let (warned, _) = fly(&course, "400T");
    assert!(warned.astray > 0 && warned.end.is_none());
    assert_eq!(fly(&course, "2000T").0.end, Some(End::Crashed(Cause::OffCourse)));
    let (back, _) = fly(&course, "240T 98L 330T 30-");
    assert_eq!((back.astray, back.end), (0, None));
}
