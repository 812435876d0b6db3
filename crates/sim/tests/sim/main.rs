mod cost;
#[path = "../common/crowds.rs"]
mod crowds;
mod elements;
mod files;
mod frozen;
mod properties;
mod rules;

use race_in_space_sim::{Course, Happening, State, replay};
use serde_json::{Value, json};

/// A level in open space with a far-off goal, with `fields` laid over it.
fn level(fields: Value) -> Value {
    let mut level = json!({
        "format": 1,
        "name": "Test",
        "planets": [planet("goal", [5000.0, 5000.0], 20.0, 0.0)],
        "start": { "at": [0, 0], "angle": 90 },
        "goal": "goal",
    });
    level.as_object_mut().unwrap().extend(fields.as_object().unwrap().clone());
    level
}

fn planet(id: &str, at: [f64; 2], radius: f64, gravity: f64) -> Value {
    json!({ "id": id, "at": at, "radius": radius, "gravity": gravity, "well": radius * 4.0 })
}

fn course(fields: Value) -> Course {
    Course::parse(level(fields).to_string().as_bytes()).unwrap()
}

fn fly(course: &Course, inputs: &str) -> (State, Vec<Happening>) {
    let mut log = Vec::new();
    (replay(course, &inputs.parse().unwrap(), |_, happenings| log.extend(happenings)), log)
}

#[track_caller]
fn assert_near(actual: f64, expected: f64, within: f64) {
    assert!((actual - expected).abs() <= within, "{actual} is not within {within} of {expected}");
}
