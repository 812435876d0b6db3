//! Getting about by keyboard and by mouse.

use std::{rc::Rc, time::Duration};

use glam::{Vec2, vec2};
use race_in_space::controls::{Input, Key};
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64Mcg;
use sim::Medal;
use ui::paint::Quality;

use crate::player::{Player, TICK, shipped};

fn new_player() -> Player {
    Player::start(Rc::new(tempfile::tempdir().unwrap()), None)
}

fn tap_all(player: &mut Player, keys: &[Key]) {
    keys.iter().for_each(|&key| player.tap(key));
}

#[test]
fn from_a_first_start_to_a_medal_a_purchase_and_a_restart_by_keys_alone() {
    let mut player = new_player();
    player.expect("RACE IN SPACE");
    player.tap(Key::Enter);
    player.expect("First Hop CRADLE 1");
    player.wait(0.4);
    player.fly(&shipped("first-hop", Medal::Gold).inputs);
    player.wait(0.4);
    player.tap(Key::Space);
    player.expect("Bronze NEW");
    player.expect("Any faster wins Gold");
    player.expect("+55 Medals +25  ·  Podium +15  ·  Achievements +15");
    player.expect("ACHIEVEMENT UNLOCKED +15 One Small Step");
    assert_eq!(player.balance(), 80);

    tap_all(&mut player, &[Key::Escape; 3]);
    player.choose("Store");
    player.tap(Key::Tab);
    player.choose("Methane");
    player.expect("Buy Methane? It costs 60 coins, which leaves you 20.");
    player.tap(Key::Enter);
    player.expect("Methane EQUIPPED");
    let (balance, wardrobe) = (player.balance(), player.app.services.progress.wardrobe());
    assert_eq!(balance, 30, "20, and 10 for a first purchase");

    let mut player = player.restart(None);
    assert_eq!((player.balance(), player.app.services.progress.wardrobe()), (balance, wardrobe));
    player.wait(1.0);
    assert!(!player.sees("UNLOCKED"), "nothing is announced twice");
    player.tap(Key::Enter);
    player.expect("Cradle 2 of 40 medals");
    player.expect(&format!("3 2 First Hop {}", shipped("first-hop", Medal::Gold).time_ms.unwrap()));
    player.tap(Key::Enter);
    player.expect("Soft Feet CRADLE 2");
}

#[test]
fn the_ghost_to_race_is_the_next_medal_unless_another_is_chosen() {
    let time = |medal: Medal| format!("{} {}", medal.name(), shipped("first-hop", medal).time_ms.unwrap());
    let mut player = Player::on("first-hop");
    player.expect(&time(Medal::Bronze));
    player.fly(&shipped("first-hop", Medal::Gold).inputs);
    player.click("Retry");
    player.expect(&time(Medal::Gold));

    // The pointer crosses Slingshot's button on its way to the ghosts.
    player.tap(Key::Escape);
    player.click("Levels");
    player.frame(&[Input::PointerMoved(player.place_of("Slingshot"))], TICK);
    player.click("Ghosts");
    player.click("Ace");
    player.click("Race");
    player.expect(&time(Medal::Ace));
    player.retry();
    player.expect(&time(Medal::Ace));

    tap_all(
        &mut player,
        &[
            Key::Escape,
            Key::Down,
            Key::Down,
            Key::Down,
            Key::Down,
            Key::Enter,
            Key::Space,
            Key::Up,
            Key::Enter,
        ],
    );
    player.expect(&time(Medal::Gold));
}

#[test]
fn a_race_can_be_paused_and_left_by_mouse() {
    let mut player = Player::on("first-hop");
    player.press(&"30T".parse().unwrap());
    player.click_pause();
    player.click("Quit game");
    assert!(!player.running);
}

#[test]
fn a_click_that_slides_off_a_button_does_nothing() {
    let mut player = new_player();
    let quit = player.place_of("Quit");
    player.frame(&[Input::PointerDown(quit), Input::PointerUp(Vec2::ZERO), Input::PointerUp(quit)], TICK);
    assert!(player.running);
}

#[test]
fn medals_on_six_levels_open_the_next_sector() {
    let mut player = Player::on("first-hop");
    let levels = player.app.services.campaign.sectors[0].levels.clone();
    for level in &levels[..5] {
        player.fly(&shipped(level, Medal::Silver).inputs);
        player.click("Next");
        player.wait(0.4);
    }
    tap_all(
        &mut player,
        &[Key::Escape, Key::Down, Key::Down, Key::Down, Key::Down, Key::Enter, Key::Tab, Key::Enter],
    );
    player.expect("The Belt is locked Win a medal on 1 more level of Cradle to open it.");

    let mut player = player.restart(Some(&levels[5]));
    player.wait(0.4);
    player.fly(&shipped(&levels[5], Medal::Silver).inputs);
    player.expect("The Belt is now open");
    player.tap(Key::Escape);
    player.skip_scene();
    tap_all(&mut player, &[Key::Tab, Key::Enter]);
    player.expect("THE BELT 1");
}

#[test]
fn a_name_is_typed_in_order_without_stale_keys_and_goes_on_saved_runs() {
    let mut player = new_player();
    player.choose("Settings");
    // As X11 reports it: a key's letter comes before the key.
    player.frame(
        &[Input::Typed('x'), Input::KeyDown(Key::X), Input::KeyDown(Key::Enter), Input::KeyUp(Key::Enter)],
        TICK,
    );
    player.expect("0 / 24");
    player.tap(Key::Enter);
    player.expect("Type a name first.");

    let typed = "  wRasd Жé漢\u{202e}!"
        .chars()
        .flat_map(|letter| [Input::Typed(letter), Input::KeyDown(Key::W), Input::KeyDown(Key::R)]);
    player.frame(&typed.chain([Input::KeyDown(Key::Backspace)]).collect::<Vec<_>>(), TICK);
    player.tap(Key::Enter);
    let mut player = player.restart(Some("first-hop"));
    assert_eq!(player.app.services.progress.profile.name(), "wRasd Жé");
    player.wait(0.4);
    player.fly(&shipped("first-hop", Medal::Gold).inputs);
    assert_eq!(progress::files::read_ghost(&player.saved_runs()[0]).unwrap().pilot.unwrap(), "wRasd Жé");
}

#[test]
fn a_name_can_be_entered_by_mouse_alone_and_cancelling_keeps_the_old_one() {
    let mut player = new_player();
    ["Settings", "Name", "N", "o", "v", "v", "Erase", "a", "Save", "Name", "X", "Cancel"]
        .into_iter()
        .for_each(|text| player.click(text));
    assert_eq!(player.app.services.progress.profile.name(), "Nova");
}

#[test]
fn settings_apply_at_once_and_last() {
    let mut player = Player::on("first-hop");
    player.expect("Hold to fire");
    player.tap(Key::Escape);
    ["Settings", "Display", "Graphics", "Game", "Hints", "Hints", "Ghost opacity"]
        .into_iter()
        .for_each(|text| player.click(text));
    tap_all(&mut player, &[Key::Right, Key::Escape, Key::Escape]);
    assert!(!player.sees("Hold to fire") && player.canvas.quality == Quality::Low);

    let settings = player.app.services.settings.clone();
    assert_eq!((settings.ghost_opacity, player.restart(None).app.services.settings.clone()), (50, settings));
}

#[test]
fn mashing_every_input_never_panics_draws_nonsense_or_gets_stuck() {
    let keys = [
        Key::Up,
        Key::Down,
        Key::Down,
        Key::Left,
        Key::Right,
        Key::Space,
        Key::C,
        Key::R,
        Key::Enter,
        Key::Enter,
        Key::Escape,
        Key::Tab,
        Key::Backspace,
    ];
    let mut unseen = vec![
        "RACE IN",
        "CRADLE",
        "Paused",
        "of 40 medals",
        "NOTHING HERE CHANGES",
        "Locked  ·",
        "Flight record",
        "Your name",
        "THE GHOSTS",
        "It costs",
        "is locked",
    ];
    for seed in 0..44 {
        let (mut player, mut rng) = (crate::tours::tourist(false), Pcg64Mcg::seed_from_u64(seed));
        // A new player's Play skips the star map, so chance alone seldom gets there.
        if seed >= 40 {
            player.click("Play");
            player.retry();
            player.tap(Key::Escape);
            player.click("Levels");
        }
        for _ in 0..400 {
            let (key, view) = (keys[rng.random_range(0..keys.len())], player.canvas.view());
            let label = player.canvas.labels.get(rng.random_range(0..=player.canvas.labels.len()));
            let at =
                label.map_or(vec2(rng.random(), rng.random()) * view.size(), |label| label.rect.centre());
            let inputs = match rng.random_range(0..40) {
                0 => vec![Input::FocusLost],
                1..12 => vec![Input::PointerMoved(at), Input::PointerDown(at), Input::PointerUp(at)],
                12..24 => vec![Input::KeyDown(key), Input::KeyUp(key)],
                24..27 => vec![Input::KeyDown(key)],
                27..30 => vec![
                    Input::Typed(rng.random()),
                    Input::Typed('m'),
                    Input::Scrolled(rng.random_range(-1..=1)),
                ],
                30 if rng.random_bool(0.2) => {
                    player.window =
                        [vec2(0.0, 0.0), vec2(3840.0, 2160.0), vec2(1280.0, 720.0), vec2(900.0, 3.0)]
                            [rng.random_range(0..4)];
                    Vec::new()
                }
                _ => Vec::new(),
            };
            player.frame(&inputs, Duration::from_millis(rng.random_range(0..260)));
            assert!(
                player.canvas.vertices.iter().all(|vertex| vertex
                    .at
                    .iter()
                    .chain(&vertex.local)
                    .all(|n| n.is_finite())),
                "seed {seed} in {}: {}",
                player.window,
                player.text()
            );
            assert!(
                player.canvas.vertices.len() < 200_000 && player.balance() >= 0,
                "seed {seed} in {}: {}",
                player.window,
                player.text()
            );
            let text = player.text();
            unseen.retain(|sign| !text.contains(sign));
            if !player.running {
                player = player.restart(None);
            }
        }

        // From wherever that ended, the title is a few steps away.
        player.window = vec2(1280.0, 720.0);
        player.frame(&[Input::FocusLost], TICK);
        let home = (0..10).any(|_| {
            if player.sees("Paused") {
                let is_offered =
                    |name: &&str| player.canvas.controls.iter().any(|control| control.name == *name);
                player.click(["Levels", "Replay", "Editor"].into_iter().find(is_offered).unwrap());
                player.wait(0.1);
            } else {
                player.tap(Key::Escape)
            }
            player.sees("RACE IN")
        });
        assert!(home, "seed {seed} is stuck at {}", player.text());
    }
    assert_eq!(unseen, [""; 0], "the mashing never got here");
}
