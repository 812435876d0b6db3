//! More states of the race, practice, the viewer and failures.

use race_in_space::{
    controls::{Input, Key, keys_for},
    window::Game,
};
use sim::{Buttons, Ghost, Medal};

use super::Stop;
use crate::player::{Player, TICK, shipped};

/// Opens the viewer on a run, under the widest name there can be.
fn watch(player: &mut Player, run: Ghost) {
    player.app.paste(&Ghost { pilot: Some("W".repeat(24)), ..run }.to_code());
    player.wait(0.3);
}

/// From a race to the start line of another, against its gold run.
fn race(player: &mut Player, level: &str) {
    player.tap(Key::Escape);
    player.click("Levels");
    watch(player, shipped(level, Medal::Gold));
    player.click("Race it");
    player.wait(0.5);
}

fn press(player: &mut Player, inputs: &str) {
    player.press(&inputs.parse().unwrap());
    player.frame(&keys_for(Buttons::NONE), TICK);
}

#[track_caller]
fn hold_until(player: &mut Player, buttons: Buttons, text: &str) {
    for _ in 0..600 {
        if player.sees(text) {
            break;
        }
        player.frame(&keys_for(buttons), TICK * 6);
    }
    player.frame(&keys_for(Buttons::NONE), TICK);
    player.expect(text);
}

pub const STOPS: &[Stop] = &[
    ("viewer-no-finish", |player| {
        watch(player, Ghost::new("first-hop", "48T 24TR 900T".parse().unwrap()));
        player.tap(Key::Space);
        player.expect("No finish");
    }),
    ("viewer-free", |player| {
        player.click("Back");
        watch(player, shipped("slingshot", Medal::Gold));
        [Key::PageUp, Key::Tab, Key::Tab].into_iter().for_each(|key| player.tap(key));
        hold_until(player, Buttons::NONE, "SPLIT 1");
    }),
    ("longest-hint", |player| {
        player.click("Race it");
        player.wait(0.5);
        player.expect("A giant outpulls");
    }),
    ("split", |player| {
        let gold = shipped("slingshot", Medal::Gold).inputs;
        player.press(&gold.first(gold.ticks() / 2));
        player.expect("SPLIT 1");
    }),
    ("missed-gate", |player| {
        player.frame(&keys_for(Buttons::NONE), TICK);
        race(player, "soft-feet");
        press(player, "30T 12TL 360T");
        player.expect("MISSED GATE 1");
    }),
    ("braking", |player| {
        race(player, "first-hop");
        press(player, "48T 24TR");
        hold_until(player, Buttons::THRUST, "BRAKE NOW");
    }),
    ("off-course", |player| {
        player.retry();
        press(player, "48T 48TL 700T");
        player.expect("OFF COURSE");
    }),
    ("off-course-counting-in", |player| {
        player.tap(Key::Escape);
        player.click("Resume");
        player.expect("Get ready");
    }),
    ("failure-lost", |player| {
        hold_until(player, Buttons::NONE, "Lost in space");
        player.wait(0.5);
    }),
    ("practice-point", |player| {
        player.click("Practise it");
        player.tap(Key::E);
        player.wait(0.2);
        player.expect("POINT SAVED");
    }),
    ("practice-crashed", |player| {
        hold_until(player, Buttons::NONE, "Crashed: off course");
    }),
    ("practice-rewinding", |player| {
        player.frame(&[Input::KeyDown(Key::Q)], TICK);
        player.expect("REWINDING");
    }),
    ("practice-finished", |player| {
        player.frame(&[Input::KeyUp(Key::Q)], TICK);
        race(player, "first-hop");
        player.tap(Key::Escape);
        player.click("Practise");
        player.wait(0.4);
        player.fly(&shipped("first-hop", Medal::Gold).inputs);
        player.expect("Finished");
    }),
    ("start-line-toast", |player| {
        player.tap(Key::Escape);
        player.click("Race for real");
        player.wait(0.4);
        player.fly(&shipped("first-hop", Medal::Silver).inputs);
        player.retry();
        hold_until(player, Buttons::NONE, "ACHIEVEMENT UNLOCKED");
        player.wait(0.3);
    }),
    ("standings", |player| {
        player.press(&shipped("first-hop", Medal::Gold).inputs.first(240));
        player.expect("You");
        player.frame(&keys_for(Buttons::NONE), TICK);
        player.retry();
    }),
    ("most-facts", |player| {
        player.wait(30.0);
        player.app.services.settings.change().game_speed = 50;
        race(player, "mothership");
        player.tap(Key::Escape);
        player.click("Practise");
        player.wait(1.0);
        ["PRACTICE", "SLOWED", "WEAK POINTS"].iter().for_each(|text| player.expect(text));
    }),
    ("most-facts-in-flight", |player| {
        press(player, "60T");
        player.expect("You");
    }),
    ("settings-instruments", |player| {
        player.tap(Key::Escape);
        ["Settings", "Instruments", "Minimap"].iter().for_each(|label| player.click(label));
        assert!(!player.app.services.settings.instruments.map);
    }),
];
