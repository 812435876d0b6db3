//! The rule of each course element, and that the forecast sees it.

use glam::{DVec2, dvec2};
use race_in_space_sim::{Buttons, Cause, Course, End, Happening, State, course::Enemy, forecast, step};
use serde_json::{Value, json};

use crate::{assert_near, course, fly, level, planet};

/// A pilot at the origin, heading up and moving at `velocity`.
fn moving(course: &Course, velocity: DVec2) -> State {
    let mut state = State::new(course);
    state.pilot.velocity = velocity;
    state
}

fn hold(course: &Course, state: &mut State, buttons: Buttons, ticks: u32) -> Vec<Happening> {
    let mut log = Vec::new();
    (0..ticks).for_each(|_| step(course, state, buttons, &mut log));
    log
}

/// The first contact of a coasting pilot, which the forecast must have foreseen.
#[track_caller]
fn coast(course: &Course, mut state: State) -> (State, Happening) {
    let foreseen = forecast(course, &state, 600, |_| {}).expect("a contact");
    let ticks = foreseen.state.tick - state.tick;
    assert!(hold(course, &mut state, Buttons::NONE, ticks).contains(&foreseen.contact));
    assert_eq!(state, foreseen.state);
    (state, foreseen.contact)
}

fn well(at: [f64; 2], gravity: f64) -> Value {
    json!([{ "at": at, "radius": 10, "gravity": gravity, "well": 200 }])
}

fn drone(kind: &str) -> Course {
    let patrol = (kind == "sentry").then(|| json!({ "to": [1, 40], "period": 9 }));
    course(json!({ "drones": [{ "kind": kind, "at": [0, 40], "patrol": patrol }] }))
}

fn moon() -> Value {
    let mut moon = planet("goal", [100.0, 0.0], 20.0, 10.0);
    moon["orbit"] = json!({ "around": [0, 0], "period": 20 });
    moon
}

#[test]
fn an_asteroid_has_no_pull_gives_no_boost_and_cannot_be_landed_on() {
    let course = course(json!({ "asteroids": [{ "at": [0, -20], "radius": 10 }] }));
    assert_eq!(course.pull(&State::new(&course)), DVec2::ZERO);
    assert!(matches!(
        coast(&course, moving(&course, dvec2(0.0, -8.0))).1,
        Happening::Scraped { cause: Cause::Obstacle, .. }
    ));
    assert!(matches!(
        coast(&course, moving(&course, dvec2(0.0, -40.0))).1,
        Happening::Crashed { cause: Cause::Obstacle, .. }
    ));

    let mut grazing = moving(&course, dvec2(60.0, 0.0));
    (grazing.pilot.at.y, grazing.pilot.boost) = (-6.0, 0);
    hold(&course, &mut grazing, Buttons::NONE, 5);
    assert_eq!(grazing.pilot.boost, 0);
}

#[test]
fn things_orbit_and_patrol_on_time() {
    let asteroids = json!([
        { "at": [100, 0], "radius": 5, "orbit": { "around": [50, 0], "period": 8 } },
        { "at": [100, 0], "radius": 5, "orbit": { "around": [50, 0], "period": -8 } },
        { "at": [100, 0], "radius": 5, "patrol": { "to": [100, 60], "period": 8, "phase": 0.25 } },
    ]);
    let course = course(json!({ "asteroids": asteroids }));
    for (body, at_start, two_seconds_on) in
        [(1, [100.0, 0.0], [50.0, 50.0]), (2, [100.0, 0.0], [50.0, -50.0]), (3, [100.0, 30.0], [100.0, 60.0])]
    {
        assert!(course.body(body).at(0).distance(at_start.into()) < 1e-5);
        assert!(course.body(body).at(240).distance(two_seconds_on.into()) < 1e-5);
    }
}

#[test]
fn a_moving_asteroid_hits_a_pilot_who_keeps_still() {
    let passing = |period: f64| {
        course(
            json!({ "asteroids": [{ "at": [-30, 0], "radius": 8, "patrol": { "to": [30, 0], "period": period } }] }),
        )
    };
    let (nudged, contact) = coast(&passing(16.0), State::new(&passing(16.0)));
    assert!(matches!(contact, Happening::Scraped { .. }) && nudged.pilot.velocity.x > 15.0);
    assert!(matches!(coast(&passing(4.0), State::new(&passing(4.0))).1, Happening::Crashed { .. }));
}

#[test]
fn a_pilot_caught_between_two_bodies_is_crushed() {
    let rock = json!([{ "at": [0, 70], "radius": 8, "patrol": { "to": [0, 20], "period": 12 } }]);
    let planets = [planet("home", [0.0, 0.0], 30.0, 16.0), planet("goal", [900.0, 0.0], 20.0, 0.0)];
    let course =
        course(json!({ "planets": planets, "asteroids": rock, "start": { "planet": "home", "angle": 90 } }));
    assert_eq!(fly(&course, "900-").0.end, Some(End::Crashed(Cause::Crushed)));
}

#[test]
fn a_landing_on_a_moon_is_judged_by_the_speed_relative_to_it() {
    // The moon moves up at 31 m/s.
    let course = course(json!({ "planets": [moon()], "start": { "at": [100, 22.8], "angle": 90 } }));
    let (landed, contact) = coast(&course, moving(&course, dvec2(0.0, 26.0)));
    assert!(
        matches!(contact, Happening::Landed(touch) if touch.speed < 8.0) && landed.finish_time().is_some()
    );
    assert!(matches!(
        coast(&course, State::new(&course)).1,
        Happening::Crashed { cause: Cause::TooFast, .. }
    ));
}

#[test]
fn a_moon_carries_whoever_stands_on_it_and_a_jump_keeps_its_speed() {
    let gates = json!([{ "at": [900, 0], "radius": 9 }]);
    let course =
        course(json!({ "planets": [moon()], "start": { "planet": "goal", "angle": 90 }, "gates": gates }));
    assert!(fly(&course, "600-").0.pilot.at.distance(dvec2(0.0, 122.5)) < 1e-5);
    let (jumper, log) = fly(&course, "600- 30T");
    assert!(jumper.pilot.velocity.x < -27.0 && jumper.pilot.velocity.y > 12.0 && log.len() == 1);
}

#[test]
fn a_fuel_cell_fills_the_tank_once() {
    let course = course(json!({ "fuel": [[0, 40]] }));
    let (state, log) = fly(&course, "200B");
    assert!(matches!(log[..], [Happening::FuelCollected { .. }]));
    assert!((200..230).contains(&state.pilot.boost) && state.coins == 0, "{}", state.pilot.boost);

    let mut coasting = moving(&course, dvec2(0.0, 60.0));
    let mut fullest = 0;
    coasting.pilot.boost = 0;
    forecast(&course, &coasting, 300, |state| fullest = state.pilot.boost);
    assert_eq!(fullest, 300);
}

#[test]
fn ramming_any_drone_on_boost_destroys_it_and_fills_the_tank() {
    for (kind, enemy) in [("mine", Enemy::Mine), ("sentry", Enemy::Sentry), ("hunter", Enemy::Hunter)] {
        let course = drone(kind);
        let (state, log) = fly(&course, "150B");
        assert!(matches!(log[..], [Happening::DroneDestroyed { kind, .. }] if kind == enemy), "{log:?}");
        assert!(state.pilot.suit == 100 && state.pilot.boost > 230 && state.drone_at(&course, 0).is_none());
        assert!(state.hunters().is_empty());
    }
}

#[test]
fn any_other_touch_of_a_drone_hurts_and_slows_once() {
    for (kind, suit, survives) in [("mine", 65, false), ("sentry", 75, true), ("hunter", 75, true)] {
        let course = drone(kind);
        let (mut state, contact) = coast(&course, moving(&course, dvec2(0.0, 60.0)));
        assert!(matches!(contact, Happening::DroneStruck { .. }) && state.pilot.velocity.length() < 30.0);
        hold(&course, &mut state, Buttons::THRUST, 100);
        assert_eq!((state.pilot.suit, state.drone_at(&course, 0).is_some()), (suit, survives), "{kind}");

        // Holding boost with nothing in the tank is no ram.
        let mut dry = moving(&course, dvec2(0.0, 60.0));
        dry.pilot.boost = 0;
        assert!(matches!(hold(&course, &mut dry, Buttons::BOOST, 90)[..], [Happening::DroneStruck { .. }]));
    }
}

#[test]
fn a_mine_drifts_about_its_place() {
    let course = drone("mine");
    let [now, later] = [0, 420].map(|tick| course.drone(0).motion.at(tick));
    assert_near(now.distance(later), 8.0, 1e-6);
    assert_near(later.distance(dvec2(0.0, 40.0)), 4.0, 1e-6);
}

#[test]
fn a_hunter_sleeps_until_it_sees_the_pilot_and_goes_home_after_striking() {
    let waiting = |distance: f64| course(json!({ "drones": [{ "kind": "hunter", "at": [distance, 0] }] }));
    assert_eq!(fly(&waiting(86.0), "900-").0.drone_at(&waiting(86.0), 0), Some(dvec2(86.0, 0.0)));

    let course = waiting(84.0);
    let (mut state, contact) = coast(&course, State::new(&course));
    assert!(matches!(contact, Happening::DroneStruck { kind: Enemy::Hunter, .. }));
    hold(&course, &mut state, Buttons::NONE, 1200);
    assert_eq!(
        (state.pilot.suit, state.drone_at(&course, 0), state.hunters().len()),
        (75, Some(dvec2(84.0, 0.0)), 0)
    );
}

#[test]
fn a_hunter_can_be_outrun_and_never_enters_a_planet() {
    let course = course(
        json!({ "drones": [{ "kind": "hunter", "at": [0, -60] }], "asteroids": [{ "at": [2, -30], "radius": 12 }] }),
    );
    let mut state = State::new(&course);
    for _ in 0..2400 {
        assert!(hold(&course, &mut state, Buttons::THRUST, 1).is_empty());
        assert!(state.drone_at(&course, 0).unwrap().distance(dvec2(2.0, -30.0)) > 14.4);
    }
    assert!(state.hunters().is_empty());
}

#[test]
fn at_most_six_hunters_are_awake() {
    let hunters: Vec<_> = (0..9).map(|index| json!({ "kind": "hunter", "at": [70, index] })).collect();
    assert_eq!(fly(&course(json!({ "drones": hunters })), "60-").0.hunters().len(), 6);
}

#[test]
fn stars_and_black_holes_pull_and_end_a_run_at_the_gentlest_touch() {
    for (list, cause) in [("stars", Cause::Star), ("black_holes", Cause::BlackHole)] {
        let strong = course(json!({ list: well([0.0, -50.0], 100.0) }));
        assert_near(strong.pull(&State::new(&strong)).y, -20.0, 1e-9);
        let gentle = course(json!({ list: well([0.0, -13.0], 1.0) }));
        assert_eq!(coast(&gentle, State::new(&gentle)).0.end, Some(End::Crashed(cause)));
    }
}

#[test]
fn a_black_holes_well_has_no_drag_so_an_orbit_lasts() {
    // With gravity × radius / distance, every circular orbit has the speed √(gravity × radius).
    let orbit = |list: &str| {
        let course = course(json!({ list: well([0.0, -60.0], 250.0) }));
        let mut state = moving(&course, dvec2(50.0, 0.0));
        hold(&course, &mut state, Buttons::NONE, 2400);
        state
    };
    assert_near(orbit("black_holes").pilot.at.distance(dvec2(0.0, -60.0)), 60.0, 0.5);
    assert_eq!(orbit("stars").end, Some(End::Crashed(Cause::Star)));
}

#[test]
fn a_repulsor_turns_back_the_slow_and_is_solid_to_the_fast() {
    let course = course(json!({ "repulsors": well([0.0, 50.0], 200.0) }));
    assert_near(course.pull(&State::new(&course)).y, -40.0, 1e-9);
    let mut last = State::new(&course);
    assert_eq!(forecast(&course, &moving(&course, dvec2(0.0, 50.0)), 300, |state| last = *state), None);
    assert!(last.pilot.velocity.y < -20.0);
    assert!(matches!(
        coast(&course, moving(&course, dvec2(0.0, 105.0))).1,
        Happening::Crashed { cause: Cause::Obstacle, .. }
    ));
}

#[test]
fn wind_blows_along_its_stream_and_fades_at_its_edge() {
    let course =
        course(json!({ "winds": [{ "from": [-100, 0], "to": [300, 0], "width": 80, "strength": 30 }] }));
    let push = |y: f64| {
        let mut state = State::new(&course);
        state.pilot.at.y = y;
        course.pull(&state)
    };
    assert_eq!(
        [push(0.0), push(30.0), push(-35.0), push(40.0)],
        [30.0, 30.0, 15.0, 0.0].map(|x| dvec2(x, 0.0))
    );
    let mut end = DVec2::ZERO;
    forecast(&course, &State::new(&course), 120, |state| end = state.pilot.at);
    assert_near(end.x, 13.3, 0.2);
}

#[test]
fn a_wormhole_keeps_momentum_and_goes_one_way() {
    let wormholes = json!([{ "from": [0, 40], "to": [700, 300], "radius": 12 }]);
    let (with, without) = (course(json!({ "wormholes": wormholes })), course(json!({})));
    let ((warped, log), (straight, _)) = (fly(&with, "240T"), fly(&without, "240T"));
    assert_eq!(log, [Happening::Warped { wormhole: 0 }]);
    assert_eq!(
        (warped.pilot.velocity, warped.pilot.heading),
        (straight.pilot.velocity, straight.pilot.heading)
    );
    assert!(warped.pilot.at.distance(straight.pilot.at + dvec2(700.0, 260.0)) < 1e-9);

    let beyond = course(
        json!({ "wormholes": wormholes, "stars": [{ "at": [700, 350], "radius": 20, "gravity": 0, "well": 20 }] }),
    );
    assert!(matches!(
        coast(&beyond, moving(&beyond, dvec2(0.0, 70.0))).1,
        Happening::Crashed { cause: Cause::Star, .. }
    ));
}

#[test]
fn the_mothership_falls_with_its_last_weak_point_and_opens_the_goal() {
    // Two weak points, side by side in the pilot's way, with the hull behind them.
    let ship = |weak_points: Value| {
        course(
            json!({ "mothership": { "at": [0, 100], "radius": 30, "period": 9000, "weak_points": weak_points } }),
        )
    };
    let course = ship(json!([265, 275]));
    assert!(!course.goal_is_open(&State::new(&course)));
    assert!(matches!(
        coast(&course, moving(&course, dvec2(0.0, 60.0))).1,
        Happening::DroneStruck { kind: Enemy::WeakPoint, .. }
    ));

    let (state, log) = fly(&course, "280B");
    assert!(matches!(
        log[..],
        [
            Happening::DroneDestroyed { .. },
            Happening::DroneDestroyed { .. },
            Happening::MothershipDestroyed { .. }
        ]
    ));
    assert!(course.goal_is_open(&state) && state.end.is_none() && state.pilot.at.y > 135.0);

    let (state, _) = fly(&ship(json!([270, 90])), "280B");
    assert_eq!((state.weak_points_destroyed, state.end), (1, Some(End::Crashed(Cause::Obstacle))));
}

#[test]
fn far_away_objects_change_nothing() {
    let near = json!({ "at": [30, 200], "radius": 20, "gravity": 60, "well": 120 });
    let far = (0..1990).map(|index| json!({ "at": [900 + index % 45 * 90, index / 45 * 90], "radius": 9, "gravity": 40, "well": 60 }));
    let crowded = course(json!({ "stars": std::iter::once(near.clone()).chain(far).collect::<Vec<_>>() }));
    assert_eq!(
        fly(&crowded, "300B 200T").0.hash(),
        fly(&course(json!({ "stars": [near] })), "300B 200T").0.hash()
    );
}

#[test]
fn a_broken_element_gets_its_place_and_cause() {
    let rock = |motion: Value| {
        let mut rock = json!({ "at": [100, 0], "radius": 5 });
        rock.as_object_mut().unwrap().extend(motion.as_object().unwrap().clone());
        json!({ "asteroids": [rock] })
    };
    let (orbit, patrol) = (json!({ "around": [0, 0], "period": 5 }), json!({ "to": [0, 90], "period": 0 }));
    let cases = [
        (
            rock(json!({ "orbit": orbit })),
            "asteroids[0].orbit.period: 5 s makes it move at 125.7 m/s; the limit is 60",
        ),
        (rock(json!({ "patrol": patrol })), "asteroids[0].patrol.period: 0 is less than half a second"),
        (
            rock(json!({ "orbit": orbit, "patrol": patrol })),
            "asteroids[0]: give `orbit` or `patrol`, not both",
        ),
        (
            json!({ "drones": [{ "kind": "sentry", "at": [9, 9] }] }),
            "drones[0]: a sentry needs a `patrol` or an `orbit`",
        ),
        (json!({ "drones": [{ "kind": "wasp", "at": [9, 9] }] }), "drones[0].kind: unknown variant `wasp`"),
        (json!({ "black_holes": well([0.0, 5.0], 9.0) }), "start: the pilot is inside black_holes[0]"),
        (
            json!({ "stars": well([0.0, 50.0], 9.0), "fuel": [[0, 50]] }),
            "fuel[0]: the pickup is inside stars[0]",
        ),
        (
            json!({ "winds": [{ "from": [0, 0], "to": [0, 0], "width": 9, "strength": 9 }] }),
            "winds[0].to: it must be at least 1 m",
        ),
        (
            json!({ "wormholes": [{ "from": [0, 50], "to": [0, 60], "radius": 9 }] }),
            "wormholes[0].to: the exit overlaps",
        ),
        (
            json!({ "wormholes": [{ "from": [0, 50], "to": [5000, 4975], "radius": 9 }] }),
            "the exit is inside planets[0]",
        ),
        (
            json!({ "mothership": { "at": [0, 99], "radius": 9, "period": 9, "weak_points": [] } }),
            "mothership.weak_points: give the angle",
        ),
    ];
    for (fields, expected) in cases {
        let error = Course::parse(level(fields).to_string().as_bytes()).unwrap_err().to_string();
        assert!(error.contains(expected), "{error}");
    }
}
