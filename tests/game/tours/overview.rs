//! One walk past every screen, as a player would first meet them.

use std::fs;

use glam::Vec2;
use race_in_space::controls::{Input, Key};
use sim::Medal;

use super::Stop;
use crate::player::{Player, TICK, beating, nudged, shipped};

fn shelf(player: &mut Player, shelf: &str, item: &str, seconds: f64) {
    player.click(shelf);
    player.click(item);
    player.wait(seconds);
}

fn race(player: &mut Player, level: &str) {
    player.click(level);
    player.click("Race");
    player.wait(0.4);
}

pub const STOPS: &[Stop] = &[
    ("title", |player| player.wait(4.2)),
    ("start-line", |player| {
        player.click("Play");
        player.wait(0.5);
    }),
    ("pause", |player| player.tap(Key::Escape)),
    ("failure", |player| {
        player.retry();
        player.fly(&"48T 24TR 900T".parse().unwrap());
    }),
    ("results-first", |player| {
        player.retry();
        player.fly(&shipped("first-hop", Medal::Gold).inputs);
        player.wait(0.5);
    }),
    ("results-ranked", |player| {
        player.retry();
        player.fly(&beating("first-hop", Medal::Gold));
    }),
    ("leaderboard", |player| {
        player.open_details();
        player.click("LEADERBOARD");
        player.wait(20.0);
    }),
    ("leaderboard-overall", |player| {
        player.click("Overall");
        player.wait(0.2);
    }),
    ("ghost-id", |player| player.click("Race an ID")),
    ("dialog-no-ghost", |player| player.answer("WWWWWWWW")),
    ("server", |player| ["OK", "Cancel", "Server"].iter().for_each(|label| player.click(label))),
    ("results-splits", |player| {
        ["Back", "Back", "Levels"].iter().for_each(|label| player.click(label));
        race(player, "Grand Tour");
        player.fly(&nudged("grand-tour", Medal::Ace));
        player.wait(0.5);
        player.open_details();
    }),
    ("levels", |player| {
        player.click("Levels");
        player.wait(30.0);
    }),
    ("levels-locked", |player| {
        player.click("The Belt");
        player.wait(1.0);
    }),
    ("dialog-info", |player| player.click("Needs 4 more medals")),
    ("achievements", |player| {
        player.click("OK");
        player.click("Achievements");
    }),
    ("achievements-empty", |player| player.click("Kills")),
    ("store-suits", |player| {
        player.click("Back");
        player.click("Store");
        shelf(player, "Suits", "Champion", 0.5);
    }),
    ("dialog-confirm", |player| player.click("Buy for 600")),
    ("store-flames", |player| {
        player.click("Buy");
        shelf(player, "Flames", "Ion", 0.6);
    }),
    ("store-trails", |player| shelf(player, "Trails", "Rainbow", 9.0)),
    ("store-finishes", |player| shelf(player, "Finishes", "Fireworks", 1.3)),
    ("store-beacons", |player| shelf(player, "Beacons", "Flag", 1.0)),
    ("store-upgrades", |player| shelf(player, "Upgrades", "Mach Diamonds", 1.0)),
    ("coins", |player| player.click("Get coins")),
    ("replays", |player| {
        ["Back", "Back", "Back", "Replays"].iter().for_each(|label| player.click(label));
        player.wait(0.2);
    }),
    ("replays-empty", |player| {
        player.click("Pinned");
        player.wait(0.2);
    }),
    ("viewer", |player| {
        player.click("Medals");
        player.wait(0.2);
        player.click("Watch");
        player.wait(0.2);
        player.tap(Key::PageUp);
        player.wait(1.6);
    }),
    ("viewer-course", |player| player.tap(Key::Tab)),
    ("practice", |player| {
        player.tap(Key::Enter);
        player.wait(0.2);
    }),
    ("my-levels-empty", |player| {
        player.tap(Key::Escape);
        for label in ["Replay", "Back", "Back", "My levels"] {
            player.click(label);
            player.wait(0.2);
        }
        player.wait(0.2);
    }),
    ("editor", |player| {
        player.click("New level");
        player.wait(1.0);
    }),
    ("editor-piece", |player| {
        player.click("Moon");
        player.click_at(player.canvas.in_window(player.canvas.view()).centre() - Vec2::Y * 120.0);
        player.wait(1.0);
    }),
    ("my-levels", |player| {
        player.click("Back");
        player.wait(0.2);
    }),
    ("published-empty", |player| {
        player.click("Newest");
        player.wait(0.3);
    }),
    ("daily", |player| {
        super::results::make_it(protocol::Day(20_820), player);
        ["Back", "Daily race"].iter().for_each(|label| player.click(label));
        player.wait(0.5);
    }),
    ("credits", |player| ["Back", "Credits"].iter().for_each(|label| player.click(label))),
    ("settings", |player| {
        player.click("Back");
        player.click("Settings");
    }),
    ("settings-controls", |player| player.click("Controls")),
    ("rebinding", |player| {
        ["Keys and buttons", "Space"].iter().for_each(|label| player.click(label));
        player.tap(Key::Enter);
    }),
    ("settings-display", |player| {
        player.tap(Key::Escape);
        ["Back", "Display"].iter().for_each(|label| player.click(label));
    }),
    ("settings-sound", |player| player.click("Sound")),
    ("settings-assists", |player| player.click("Assists")),
    ("name", |player| {
        player.click("Game");
        player.click("Name");
        player.frame(&[Input::Typed('W')], TICK);
    }),
    ("dialog-error", |player| {
        player.click("Cancel");
        player.saved_runs();
        fs::remove_file(player.folder.path().join("settings.json")).ok();
        fs::create_dir(player.folder.path().join("settings.json")).unwrap();
        player.click("Hints");
        player.saved_runs();
        player.wait(0.1);
    }),
];
