//! Getting about by keyboard and by mouse.

use std::{rc::Rc, time::Duration};

use glam::vec2;
use race_in_space::controls::{Input, Key};
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64Mcg;
use sim::Medal;

use crate::player::{Player, shipped};

#[test]
fn a_first_start_opens_on_the_first_start_line_and_a_later_one_on_the_levels() {
    let mut player = Player::start(Rc::new(tempfile::tempdir().unwrap()), None);
    player.expect("First Hop CRADLE 1");
    player.wait(0.4);
    player.fly(&shipped("first-hop", Medal::Gold).inputs);
    player.expect("NEW Bronze");
    player.tap(Key::Enter);
    player.expect("CRADLE 2");

    let mut player = player.restart(None);
    player.expect("SECTOR 1  ·  2 /");
    player.tap(Key::Enter);
    player.expect("CRADLE 2");
}

#[test]
fn the_ghost_to_race_is_the_next_medal_unless_another_is_chosen() {
    let time = |medal: Medal| format!("{}  {}", medal.name(), shipped("first-hop", medal).time_ms.unwrap());
    let mut player = Player::on("first-hop");
    player.expect(&time(Medal::Bronze));
    player.fly(&shipped("first-hop", Medal::Gold).inputs);
    player.click("Retry");
    player.expect(&time(Medal::Gold));

    player.tap(Key::Escape);
    player.click("Levels");
    player.click("Ace");
    player.expect(&time(Medal::Ace));
    player.retry();
    player.expect(&time(Medal::Ace));
}

#[test]
fn the_pause_menu_works_by_keys_alone() {
    let mut player = Player::on("first-hop");
    for key in [Key::Escape, Key::Down, Key::S, Key::Enter, Key::Right, Key::Enter] {
        player.tap(key);
    }
    player.expect("CRADLE 2");
    for key in [Key::Escape, Key::Down, Key::Down, Key::Down] {
        player.tap(key);
    }
    assert!(player.running);
    player.tap(Key::Enter);
    assert!(!player.running);
}

#[test]
fn text_stays_inside_windows_of_any_shape() {
    for window in [vec2(960.0, 540.0), vec2(2560.0, 1080.0), vec2(1024.0, 1280.0)] {
        let mut player = Player::on("first-hop");
        player.window = window;
        player.fly(&shipped("first-hop", Medal::Gold).inputs);
        for key in [Key::Escape, Key::Enter, Key::Escape, Key::Escape] {
            let view = player.canvas.view();
            // Labels that belong to the world may be half out of view.
            for label in
                player.canvas.labels.iter().filter(|label| !["GOAL", "Bronze"].contains(&label.text.as_str()))
            {
                assert!(
                    view.contains(label.rect.min) && view.contains(label.rect.max),
                    "{label:?} in {window}"
                );
            }
            player.tap(key);
        }
    }
}

#[test]
fn mashing_every_input_never_panics_or_draws_nonsense() {
    let keys = [
        Key::Up,
        Key::Up,
        Key::Down,
        Key::Left,
        Key::Right,
        Key::Space,
        Key::C,
        Key::R,
        Key::Enter,
        Key::Escape,
        Key::Tab,
        Key::Q,
    ];
    let (mut player, mut rng) = (Player::on("first-hop"), Pcg64Mcg::seed_from_u64(11));
    for _ in 0..4000 {
        let (key, at) = (
            keys[rng.random_range(0..keys.len())],
            vec2(rng.random_range(-9.0..1300.0), rng.random_range(-9.0..740.0)),
        );
        let inputs = match rng.random_range(0..60) {
            0 => vec![Input::FocusLost],
            1..4 => vec![Input::PointerMoved(at), Input::PointerDown(at), Input::PointerUp(at)],
            4..14 => vec![Input::KeyDown(key)],
            14..30 => vec![Input::KeyUp(key)],
            30 if rng.random_bool(0.2) => {
                player.window = [vec2(0.0, 0.0), vec2(3840.0, 2160.0), vec2(1280.0, 720.0), vec2(900.0, 3.0)]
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
                .all(|n| n.is_finite()))
        );
        assert!(player.canvas.vertices.len() < 200_000);
        if !player.running {
            player = player.restart(None);
        }
    }
}
