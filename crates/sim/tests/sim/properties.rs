//! What holds for any input on any level. Seeded, so a failure names a case that can be rerun.

use glam::DVec2;
use race_in_space_sim::{Buttons, Course, Happening, State, forecast, geometry::nearest_on_segment, step};
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64Mcg;
use serde_json::{Value, json};

use crate::level;

const TICKS: usize = 2400;

/// Crowded on purpose, with tiny, huge, overlapping and violently heavy planets. Half of them have
/// every other element too.
fn random_level(rng: &mut Pcg64Mcg) -> Value {
    let point = |rng: &mut Pcg64Mcg| [rng.random_range(-200.0..200.0), rng.random_range(-200.0..200.0)];
    let planets = (0..rng.random_range(2..12)).map(|index| {
        let radius = [0.5, 3.0, 20.0, 35.0, 120.0][rng.random_range(0..5)];
        let gravity = [0.0, 8.0, 16.0, 16.0, 50.0, 1000.0][rng.random_range(0..6)];
        let well = radius * rng.random_range(1.0..6.0);
        json!({ "id": index.to_string(), "at": point(rng), "radius": radius, "gravity": gravity, "well": well, "beacon": rng.random_bool(0.2) })
    });
    let planets: Vec<_> = planets.collect();
    let angle = rng.random_range(0..360);
    let start = if rng.random() {
        json!({ "planet": "0", "angle": angle })
    } else {
        json!({ "at": point(rng), "angle": angle })
    };
    let gates: Vec<_> =
        (0..rng.random_range(0..3)).map(|_| json!({ "at": point(rng), "radius": 60 })).collect();
    let coins: Vec<_> = (0..30).map(|_| point(rng)).collect();
    let mut level =
        level(json!({ "planets": planets, "start": start, "goal": "1", "gates": gates, "coins": coins }));
    if rng.random() {
        let orbit = |rng: &mut Pcg64Mcg| json!({ "around": point(rng), "period": -45 });
        let patrol = |rng: &mut Pcg64Mcg| json!({ "to": point(rng), "period": 25 });
        let well = |rng: &mut Pcg64Mcg| json!([{ "at": point(rng), "radius": 9, "gravity": 90, "well": 90 }]);
        level["planets"][1]["orbit"] = orbit(rng);
        level["asteroids"] = json!([{ "at": point(rng), "radius": 40, "orbit": orbit(rng) }, { "at": point(rng), "radius": 25, "patrol": patrol(rng) }]);
        level["drones"] = json!([{ "kind": "mine", "at": point(rng) }, { "kind": "hunter", "at": point(rng) }, { "kind": "sentry", "at": point(rng), "patrol": patrol(rng) }]);
        (level["stars"], level["black_holes"], level["repulsors"]) = (well(rng), well(rng), well(rng));
        level["winds"] = json!([{ "from": point(rng), "to": point(rng), "width": 70, "strength": 50 }]);
        level["wormholes"] = json!([{ "from": point(rng), "to": point(rng), "radius": 30 }]);
        level["mothership"] =
            json!({ "at": point(rng), "radius": 20, "period": 30, "weak_points": [0, 100] });
        level["fuel"] = json!([point(rng)]);
    }
    level
}

/// A valid course and a tick-by-tick mash of buttons for each seed.
fn cases(count: u64) -> impl Iterator<Item = (u64, Course, Vec<Buttons>)> {
    (0..count).map(|seed| {
        let mut rng = Pcg64Mcg::seed_from_u64(seed);
        let course = loop {
            if let Ok(course) = Course::parse(random_level(&mut rng).to_string().as_bytes()) {
                break course;
            }
        };
        let mut buttons = Vec::new();
        while buttons.len() < TICKS {
            let each = [Buttons::LEFT, Buttons::RIGHT, Buttons::THRUST, Buttons::REVERSE, Buttons::BOOST];
            let held = each
                .into_iter()
                .filter(|_| rng.random_bool(0.25))
                .fold(Buttons::NONE, |held, button| held | button);
            buttons.extend(std::iter::repeat_n(held, rng.random_range(1..70)));
        }
        (seed, course, buttons)
    })
}

fn go_on(course: &Course, mut state: State, buttons: &[Buttons]) -> State {
    let mut log = Vec::new();
    buttons.iter().for_each(|&held| step(course, &mut state, held, &mut log));
    state
}

#[test]
fn no_input_gives_a_nan_or_enters_a_planet() {
    let mut touches = 0;
    for (seed, course, buttons) in cases(1500) {
        let (mut state, mut log) = (State::new(&course), Vec::new());
        for held in buttons {
            let (from, logged) = (state.pilot.at, log.len());
            step(&course, &mut state, held, &mut log);
            let pilot = state.pilot;
            assert!(
                pilot.at.is_finite() && pilot.velocity.is_finite() && pilot.spin.is_finite(),
                "seed {seed}"
            );
            assert!((pilot.heading.length() - 1.0).abs() < 1e-9, "seed {seed}");
            let warped = log[logged..].iter().any(|happening| matches!(happening, Happening::Warped { .. }));
            assert!(warped || from.distance(pilot.at) <= course.rules.longest_step(), "seed {seed}");
            if state.end.is_some() {
                break;
            }
            for body in course.bodies.iter().filter(|body| course.is_standing(body, &state)) {
                // Seen from the body, so that its own motion counts too.
                let [from, to] = [from - body.at(state.tick - 1), pilot.at - body.at(state.tick)];
                let nearest = nearest_on_segment(if warped { to } else { from }, to, DVec2::ZERO).length();
                // A runner's step is a chord, which dips a hair below the surface.
                assert!(
                    nearest > body.radius + 2.5 - 0.01,
                    "seed {seed}, tick {}: {nearest} of {body:?}",
                    state.tick
                );
            }
        }
        touches += log
            .iter()
            .filter(|happening| matches!(happening, Happening::Landed(_) | Happening::Scraped { .. }))
            .count();
    }
    assert!(touches > 1000, "only {touches} touches were tested");
}

#[test]
fn a_copy_of_the_state_goes_on_to_the_same_end() {
    let mut told_apart = 0;
    for (seed, course, buttons) in cases(60) {
        let end = go_on(&course, State::new(&course), &buttons);
        let mut state = State::new(&course);
        for (chunk, held) in buttons.chunks(97).enumerate() {
            let copy = go_on(&course, state, &buttons[chunk * 97..]);
            assert_eq!((copy, copy.hash()), (end, end.hash()), "seed {seed}");
            state = go_on(&course, state, held);
        }
        // The control: the comparison does notice a state that is off by a hair.
        let mut nudged = go_on(&course, State::new(&course), &[Buttons::THRUST]);
        let true_end = go_on(&course, nudged, &buttons);
        nudged.pilot.velocity.x += 1e-9;
        told_apart += usize::from(go_on(&course, nudged, &buttons).hash() != true_end.hash());
    }
    assert!(told_apart > 55);
}

#[test]
fn the_forecast_is_what_coasting_then_does() {
    let mut outcomes = [0; 4];
    for (seed, course, buttons) in cases(300) {
        let mut state = State::new(&course);
        for held in buttons.chunks(40) {
            state = go_on(&course, state, held);
            if state.end.is_some() || state.pilot.footing.is_some() {
                continue;
            }
            let mut path = Vec::new();
            let predicted = forecast(&course, &state, 300, |state| path.push(state.pilot.at));

            let (mut real, mut log) = (state, Vec::new());
            for &point in &path {
                assert!(
                    real.pilot.suit == state.pilot.suit && real.pilot.footing.is_none(),
                    "seed {seed} touched early"
                );
                step(&course, &mut real, Buttons::NONE, &mut log);
                assert_eq!(real.pilot.at, point, "seed {seed}");
            }
            match predicted {
                Some(predicted) => {
                    assert!(log.contains(&predicted.contact) && real == predicted.state, "seed {seed}")
                }
                None => assert!(
                    path.len() == 300 && real.end.is_none() && real.pilot.suit == state.pilot.suit,
                    "seed {seed}"
                ),
            }
            outcomes[match predicted.map(|predicted| predicted.contact) {
                Some(Happening::Landed(_)) => 0,
                Some(Happening::Scraped { .. }) => 1,
                Some(_) => 2,
                None => 3,
            }] += 1;
        }
    }
    assert!(outcomes.iter().all(|&count| count > 20), "{outcomes:?}");
}
