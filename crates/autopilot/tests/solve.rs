//! The autopilot on levels unlike the campaign's, with nothing to go on but their files.

use race_in_space_autopilot::{MEDAL_STEP, Run, solve, within_hand_limits};
use serde_json::{Value, json};
use sim::Course;

fn planet(id: &str, at: [f64; 2], radius: f64, gravity: f64) -> Value {
    json!({ "id": id, "at": at, "radius": radius, "gravity": gravity, "well": radius * 3.0 })
}

/// A hop from home to a goal 300 m away, with `fields` laid over it.
fn course(fields: Value) -> Course {
    let mut level = json!({
        "format": 1, "name": "Test", "start": { "planet": "home", "angle": 90 }, "goal": "goal",
        "planets": [planet("home", [0.0, 0.0], 24.0, 16.0), planet("goal", [0.0, 300.0], 30.0, 16.0)],
    });
    level.as_object_mut().unwrap().extend(fields.as_object().unwrap().clone());
    Course::parse(level.to_string().as_bytes()).unwrap()
}

/// Rocks all round the goal, with an opening `gap` metres wide at its side.
fn walled(gap: f64) -> Course {
    let opening = (gap + 24.0) / 110.0;
    let rocks: Vec<_> = (0..=32)
        .map(|index| {
            let angle = opening / 2.0 + (std::f64::consts::TAU - opening) * f64::from(index) / 32.0;
            json!({ "at": [110.0 * libm::cos(angle), 300.0 + 110.0 * libm::sin(angle)], "radius": 12 })
        })
        .collect();
    course(json!({ "asteroids": rocks }))
}

#[track_caller]
fn assert_solves(course: &Course) -> [Run; 4] {
    let runs = solve(course, 0, &|_| {}).unwrap();
    let times = runs
        .each_ref()
        .map(|run| sim::replay(course, &run.inputs, |_, _| {}).finish_time().unwrap().seconds());
    assert!(times.windows(2).all(|pair| MEDAL_STEP.contains(&(pair[1] / pair[0]))), "{times:?}");
    assert!(
        runs.iter()
            .all(|run| within_hand_limits(&run.inputs) && run.inputs.spans()[0].1 != sim::Buttons::NONE)
    );
    runs
}

#[test]
fn tiny_planets() {
    assert_solves(&course(
        json!({ "planets": [planet("home", [0.0, 0.0], 1.0, 2.0), planet("goal", [150.0, -40.0], 0.5, 1.0)] }),
    ));
}

#[test]
fn huge_planets_with_the_start_on_the_far_side() {
    assert_solves(&course(
        json!({ "planets": [planet("home", [0.0, 0.0], 250.0, 16.0), planet("goal", [0.0, -5600.0], 5000.0, 9.0)] }),
    ));
}

#[test]
fn planets_that_outpull_thrust() {
    assert_solves(&course(
        json!({ "planets": [planet("home", [0.0, 0.0], 30.0, 60.0), planet("goal", [100.0, 400.0], 30.0, 50.0)] }),
    ));
}

#[test]
fn a_narrow_gap() {
    assert_solves(&walled(8.0));
}

#[test]
fn a_start_in_flight_facing_away_with_tiny_gates() {
    let gates = json!([{ "at": [200, 100], "radius": 1 }, { "at": [-100, 150], "radius": 1 }]);
    assert_solves(&course(json!({ "start": { "at": [90, 60], "angle": 250 }, "gates": gates })));
}

#[test]
fn beacons_and_a_gate_on_the_ground_on_the_way_home() {
    let mut planets = [
        planet("home", [0.0, 0.0], 24.0, 16.0),
        planet("a", [150.0, 40.0], 20.0, 12.0),
        planet("b", [20.0, 160.0], 20.0, 12.0),
    ];
    planets[1..].iter_mut().for_each(|planet| planet["beacon"] = json!(true));
    assert_solves(&course(
        json!({ "planets": planets, "goal": "home", "gates": [{ "at": [24, 0], "radius": 6 }] }),
    ));
}

#[test]
fn a_goal_that_only_a_wormhole_reaches() {
    let mut level = walled(-4.0).level;
    level.wormholes =
        serde_json::from_value(json!([{ "from": [120, 60], "to": [-60, 270], "radius": 10 }])).unwrap();
    let runs = assert_solves(&Course::new(level).unwrap());
    assert!(runs.iter().all(|run| run.end.warped == Some(0)));
}

#[test]
fn a_headwind_that_thrust_cannot_beat_is_flown_round() {
    let plain = assert_solves(&course(json!({})))[3].end.time().seconds();
    let winds = json!([{ "from": [0, 220], "to": [0, 90], "width": 70, "strength": 120 }]);
    assert!(assert_solves(&course(json!({ "winds": winds })))[3].end.time().seconds() < 1.35 * plain);
}

#[test]
fn with_no_way_to_finish_it_says_how_far_it_got() {
    let mut level = walled(-4.0).level;
    level.gates = serde_json::from_value(json!([{ "at": [40, 100], "radius": 14 }])).unwrap();
    let stuck = solve(&Course::new(level).unwrap(), 0, &|_| {}).unwrap_err();
    assert!(
        stuck.to_string().contains("passed 1 of 1 checkpoints")
            && stuck.target.to_string() == "the goal \"goal\"",
        "{stuck}"
    );
    assert!((80.0..130.0).contains(&stuck.metres) && stuck.walled_in, "{stuck}");
}

#[test]
fn a_seed_gives_the_same_runs_on_any_number_of_cores_and_progress_rises_to_the_end() {
    let course = course(json!({ "drones": [{ "kind": "hunter", "at": [40, 150] }] }));
    let inputs = |threads: usize, seed: u64| {
        let (pool, progress) = (
            rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap(),
            std::sync::Mutex::new(Vec::new()),
        );
        let runs =
            pool.install(|| solve(&course, seed, &|share| progress.lock().unwrap().push(share))).unwrap();
        let progress = progress.into_inner().unwrap();
        assert!(progress.is_sorted() && progress.last() == Some(&1.0));
        runs.map(|run| run.inputs)
    };
    let first = inputs(1, 7);
    assert_eq!(first, inputs(5, 7));
    assert_ne!(first[0], inputs(2, 8)[0]);
}
