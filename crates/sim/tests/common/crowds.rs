//! Valid levels that are as awkward as the format allows: every element, in every arrangement.
//! The tests of the simulation, the autopilot and the game share them.

#![allow(dead_code, reason = "each suite uses a different part")]

use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64Mcg;
use serde_json::{Value, json};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Element {
    Planet,
    Moon,
    Beacon,
    Asteroid,
    Belt,
    Patrol,
    Star,
    BlackHole,
    Repulsor,
    Gate,
    Coin,
    Fuel,
    Mine,
    Sentry,
    Hunter,
    WeakPoint,
    Wind,
    Wormhole,
    /// Each of the others in turn.
    Mix,
}

impl Element {
    pub const ALL: [Self; 19] = {
        use Element::*;
        [
            Planet, Moon, Beacon, Asteroid, Belt, Patrol, Star, BlackHole, Repulsor, Gate, Coin, Fuel, Mine,
            Sentry, Hunter, WeakPoint, Wind, Wormhole, Mix,
        ]
    };
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Layout {
    /// On one spot, in view of the start.
    Heaped,
    /// Tiny, all over the first screen.
    Sprinkled,
    /// Of ordinary size, within a kilometre or two, with wells and winds that cover the start.
    Spread,
    /// Kilometres across, with their edges in view of the start.
    Huge,
    /// Out to the limit of the coordinates.
    Scattered,
}

impl Layout {
    pub const ALL: [Self; 5] = [Self::Heaped, Self::Sprinkled, Self::Spread, Self::Huge, Self::Scattered];
}

/// As many as fit beside the goal and a mothership.
pub const MOST: usize = 1998;

/// Every element in every layout, each with a name and its file.
pub fn all(count: usize) -> impl Iterator<Item = (String, String)> {
    let pairs = Element::ALL.into_iter().flat_map(|element| Layout::ALL.map(|layout| (element, layout)));
    pairs.map(move |(element, layout)| (format!("{element:?} {layout:?}"), crowd(element, layout, count)))
}

/// The file of a short drop to the goal, with `count` of `element` on the right of it.
pub fn crowd(element: Element, layout: Layout, count: usize) -> String {
    let mut rng = Pcg64Mcg::seed_from_u64(1);
    let mut level = json!({
        "format": 1, "name": "Crowd", "goal": "goal", "start": { "at": [0, 40], "angle": 90 },
        "planets": [{ "id": "goal", "at": [0, 0], "radius": 24, "gravity": 10, "well": 60 }],
    });
    for index in 0..count {
        let element = if element == Element::Mix { Element::ALL[index % 18] } else { element };
        let mut any = |from: f64, to: f64| (rng.random_range(from..to) * 10.0).round() / 10.0;
        let (x, y, radius, well) = match layout {
            Layout::Heaped => (any(60.0, 62.0), any(40.0, 42.0), 14.0, 90.0),
            Layout::Sprinkled => (any(30.0, 110.0), any(-20.0, 90.0), 0.5, 30.0),
            Layout::Spread => (any(100.0, 1500.0), any(-900.0, 900.0), 8.0, 5000.0),
            Layout::Huge => (any(20_040.0, 20_090.0), any(-50.0, 50.0), 20_000.0, 400_000.0),
            Layout::Scattered => (any(1000.0, 99_000.0), any(-99_000.0, 99_000.0), 20.0, 60.0),
        };
        add(&mut level, element, index, [x, y], radius, well);
    }
    level.to_string()
}

fn add(level: &mut Value, element: Element, index: usize, [x, y]: [f64; 2], radius: f64, well: f64) {
    use Element::*;
    // Slow enough that nothing reaches the drop before it is over.
    let period = 200.0 + x + y.abs();
    let orbit = json!({ "around": [0, 0], "period": period });
    let patrol = json!({ "to": [x + radius, -y], "period": period });
    let solid = json!({ "at": [x, y], "radius": radius });
    let pulling = json!({ "at": [x, y], "radius": radius, "gravity": 0.001, "well": well });
    let drone = |kind: &str| json!({ "kind": kind, "at": [x, y] });
    let with = |mut object: Value, field: &str, value: Value| {
        object[field] = value;
        object
    };
    let planet = with(pulling.clone(), "id", json!(index.to_string()));
    let (list, object) = match element {
        Planet => ("planets", planet),
        Moon => ("planets", with(planet, "orbit", orbit)),
        Beacon => ("planets", with(with(planet, "beacon", json!(true)), "at", json!([-x, y]))),
        Asteroid => ("asteroids", solid),
        Belt => ("asteroids", with(solid, "orbit", orbit)),
        Patrol => ("asteroids", with(solid, "patrol", patrol)),
        Star => ("stars", pulling),
        BlackHole => ("black_holes", pulling),
        Repulsor => ("repulsors", pulling),
        Gate => ("gates", with(solid, "radius", json!(radius + 1.0))),
        Coin => ("coins", json!([(x - radius) * 0.4 % 80.0, 30.0 + y.abs()])),
        Fuel => ("fuel", json!([(x - radius) * 0.4 % 80.0, 30.0 + y.abs()])),
        Mine => ("drones", drone("mine")),
        Sentry => ("drones", with(drone("sentry"), "patrol", patrol)),
        Hunter => ("drones", drone("hunter")),
        Wind => {
            let width = (2.0 * well).min(100_000.0);
            ("winds", json!({ "from": [x, y], "to": [-y, x], "width": width, "strength": 0.001 }))
        }
        Wormhole => {
            ("wormholes", with(json!({ "from": [x, y], "radius": radius }), "to", json!([0, 99_900])))
        }
        WeakPoint => {
            if level["mothership"].is_null() {
                level["mothership"] = with(with(solid, "period", json!(period)), "weak_points", json!([]));
            }
            return push(&mut level["mothership"]["weak_points"], json!(index as f64 * 1.5));
        }
        Mix => unreachable!("a mix is made of the others"),
    };
    push(&mut level[list], object);
}

fn push(list: &mut Value, item: Value) {
    match list.as_array_mut() {
        Some(items) => items.push(item),
        None => *list = json!([item]),
    }
}
