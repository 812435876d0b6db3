//! More states of the editor.

use std::fs;

use glam::{Vec2, vec2};
use race_in_space::controls::{Input, Key};
use serde_json::{Value, json};

use super::Stop;
use crate::player::{Player, TICK};

/// Opens a level of two planets with the widest names there can be, changed by `more`.
fn edit(player: &mut Player, more: Value) {
    let (home, goal) = ("W".repeat(23), "W".repeat(24));
    let planet = |id, x| json!({ "id": id, "at": [x, 0], "radius": 28, "gravity": 16, "well": 90 });
    let mut level = json!({
        "format": 1,
        "name": "W".repeat(24),
        "planets": [planet(&home, 0), planet(&goal, 400)],
        "start": { "planet": home, "angle": 0 },
        "goal": goal,
    });
    level.as_object_mut().unwrap().extend(more.as_object().unwrap().clone());
    let folder = player.folder.path().join("levels");
    fs::create_dir_all(&folder).unwrap();
    fs::write(folder.join("WW.json"), level.to_string()).unwrap();
    for label in ["My levels", "Edit"] {
        player.click(label);
        player.wait(0.2);
    }
}

fn edit_another(player: &mut Player, more: Value) {
    for label in ["Back", "Back"] {
        player.click(label);
        player.wait(0.2);
    }
    edit(player, more);
}

/// A point of the window, by its share of each side.
fn point(player: &Player, share: Vec2) -> Vec2 {
    player.canvas.in_window(player.canvas.view()).size() * share
}

fn add(player: &mut Player, piece: &str) {
    player.click(piece);
    player.click_at(point(player, vec2(0.42, 0.3)));
}

/// Puts it in place of the last piece.
fn swap(player: &mut Player, piece: &str) {
    player.click("Undo");
    add(player, piece);
}

pub const STOPS: &[Stop] = &[
    ("editor-solving", |player| {
        edit(player, json!({}));
        player.expect("The autopilot is flying it");
    }),
    ("editor-solved", |player| {
        player.wait(1.0);
        player.expect("The autopilot finishes it");
    }),
    ("editor-name", |player| player.click(&"W".repeat(24))),
    ("editor-planet", |player| {
        player.click("Cancel");
        add(player, "Planet");
    }),
    ("editor-number", |player| player.click("90")),
    ("editor-moon", |player| {
        player.click("Cancel");
        swap(player, "Moon");
    }),
    ("editor-moon-scrolled", |player| {
        player.frame(&[Input::PointerMoved(player.place_of("Radius")), Input::Scrolled(5)], TICK);
        player.expect("Goal");
    }),
    ("editor-gate", |player| swap(player, "Gate")),
    ("editor-coin", |player| swap(player, "Coin")),
    ("editor-fuel", |player| swap(player, "Fuel cell")),
    ("editor-asteroid", |player| swap(player, "Asteroid")),
    ("editor-mine", |player| swap(player, "Mine")),
    ("editor-sentry", |player| swap(player, "Sentry")),
    ("editor-hunter", |player| swap(player, "Hunter")),
    ("editor-star", |player| swap(player, "Star")),
    ("editor-black-hole", |player| swap(player, "Black hole")),
    ("editor-repulsor", |player| swap(player, "Repulsor")),
    ("editor-wind", |player| swap(player, "Wind")),
    ("editor-wormhole", |player| swap(player, "Wormhole")),
    ("editor-mothership", |player| swap(player, "Mothership")),
    ("editor-all-chosen", |player| {
        player.click("Select");
        player.chord(Key::LeftControl, Key::A);
        player.expect("4 pieces");
    }),
    ("editor-complaint", |player| {
        player.click("Delete");
        player.expect("The start and the goal stay");
    }),
    ("editor-test", |player| {
        player.click("Test");
        player.wait(0.5);
        player.expect("Rewind");
    }),
    ("editor-start", |player| {
        player.tap(Key::T);
        edit_another(player, json!({ "start": { "at": [200.125, -140.125], "angle": -3599.99 } }));
        player.drag(point(player, vec2(0.36, 0.2)), point(player, vec2(0.5, 0.9)));
        player.expect("Angle");
    }),
    ("editor-problems", |player| {
        edit_another(player, json!({ "gates": [{ "at": [400, 0], "radius": 8 }], "coins": [[0, 0]] }));
        player.expect("2 problems, ringed in red");
    }),
    ("editor-unflyable", |player| player.click("Race for real")),
    ("editor-stuck", |player| {
        player.click("OK");
        let wall = [[330, 70], [470, 70], [330, -70], [470, -70]].map(|at| json!({ "at": at, "radius": 70 }));
        edit_another(player, json!({ "asteroids": wall }));
        player.wait(1.0);
        player.expect("The autopilot sees no gap");
    }),
];
