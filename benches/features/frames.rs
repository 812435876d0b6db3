//! The game's own work in its slowest frames, with no renderer, and how long the player waits.

use std::{
    rc::Rc,
    time::{Duration, Instant},
};

use glam::vec2;
use race_in_space::controls::{Input, Key};
use sim::Medal;

use crate::{
    hosted::runs_on,
    inputs, milliseconds,
    player::{Player, TICK, nudged},
    tours::{self, Stop, TOURS},
};

fn open(player: &mut Player, labels: &[&str]) {
    for label in labels {
        player.click(label);
        (0..4).for_each(|_| player.frame(&[], TICK));
    }
}

const VETERAN: &[Stop] = &[
    ("the title", |player| player.wait(0.2)),
    ("the star map", |player| open(player, &["Play"])),
    ("a start line", |player| open(player, &["First Hop", "Race"])),
    ("a finish and its upload", |player| {
        player.wait(0.4);
        player.fly(&nudged("first-hop", Medal::Ace));
    }),
    ("a retry", |player| player.retry()),
    ("listing 2,500 ghosts", |player| {
        player.tap(Key::Escape);
        open(player, &["Levels", "Back", "Replays", "Others"]);
    }),
    ("opening a 10-minute run", |player| open(player, &["Recent", "Crowded", "Watch"])),
    ("seeking in it", |player| {
        for x in [900.0, 400.0, 1000.0, 700.0] {
            player.click_at(vec2(x, 595.0));
        }
    }),
    ("taking it over", |player| player.tap(Key::Enter)),
    ("rewinding it", |player| {
        (0..20).for_each(|_| player.frame(&[Input::KeyDown(Key::Q)], TICK * 2));
        player.frame(&[Input::KeyUp(Key::Q)], TICK);
    }),
    ("returning to its point", |player| player.retry()),
    ("listing 500 levels", |player| {
        player.tap(Key::Escape);
        open(player, &["Replay", "Back"]);
    }),
    ("opening 2,000 objects in the editor", |player| open(player, &["Edit"])),
    ("moving all of them", |player| {
        player.frame(
            &[
                Input::KeyDown(Key::LeftControl),
                Input::KeyDown(Key::A),
                Input::KeyUp(Key::A),
                Input::KeyUp(Key::LeftControl),
            ],
            TICK,
        );
        [Key::Right, Key::Left].into_iter().for_each(|key| player.tap(key));
    }),
    ("its medals", |player| {
        open(player, &["Race for real"]);
        player.wait(0.4);
    }),
    ("finishing after 10 minutes among them", |player| {
        player.fly(&inputs::long_run("", &inputs::crowded_level()).inputs);
        player.expect("FIRST FINISH");
    }),
    ("a retry against that run", |player| player.retry()),
    ("beating it", |player| {
        player.fly(&runs_on("", &inputs::crowded_level(), 1)[0].inputs);
        player.expect("NEW BEST");
    }),
];

fn time(player: &mut Player, stops: &[Stop]) {
    for (name, go) in stops {
        let began = Instant::now();
        player.longest_frame = Duration::ZERO;
        go(player);
        player.frame(&[], TICK);
        println!(
            "{name:<38} slowest frame {:6.2} ms, all of it {:8.1} ms",
            milliseconds(player.longest_frame),
            milliseconds(began.elapsed())
        );
    }
}

pub fn run() {
    time(&mut tours::tourist(false), TOURS[0].1);
    println!();
    let mut veteran = Player::start(inputs::veterans_folder(), None).restart(None);
    time(&mut veteran, VETERAN);
}

/// An hour by the game's clock, at 60 frames a second: the whole campaign, again and again.
#[cfg(target_os = "linux")]
pub fn play_for_an_hour() {
    let mut player = Player::start(Rc::new(tempfile::tempdir().unwrap()), Some("first-hop"));
    player.app.services.settings.change().all_levels_open = true;
    let (mut level, mut reported) = (player.app.services.campaign.places().next(), 0.0);
    while player.app.services.window.clock < 3600.0 {
        let stage = Rc::clone(player.app.services.campaign.stage(level.unwrap()));
        player.wait(0.4);
        player.fly(&"40T 30TL".parse().unwrap());
        player.retry();
        player.press_in_frames_of(2, &stage.medals[Medal::Gold as usize].1.inputs);
        player.fly(&Default::default());
        open(&mut player, &["Splits and coach", "Watch", "Back", "Back"]);
        level = player.app.services.campaign.after(level.unwrap());
        if level.is_some() {
            player.click("Next");
        } else {
            open(&mut player, &["Levels", "Cradle", "First Hop", "Race"]);
            level = player.app.services.campaign.places().next();
        }
        if player.app.services.window.clock > reported + 360.0 {
            reported += 360.0;
            println!(
                "{:3.0} min: {:.1} MiB",
                reported / 60.0,
                crate::window::memory(std::process::id(), "VmRSS:")
            );
        }
    }
}
