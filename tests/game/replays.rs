//! A run is its presses and their ticks, and nothing else.

use std::{rc::Rc, time::Duration};

use progress::files;
use race::{Entrant, READY_BEAT, Race, Rival, Role, events::EventDispatcher};
use race_in_space::{
    content,
    controls::{Controls, Input, Key, Reading, keys_for},
};
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64Mcg;
use sim::{Buttons, Ghost, Inputs, Medal};

use crate::player::{Player, TICK, shipped, stage};

#[track_caller]
fn assert_saved(player: &Player, ghost: &Ghost) {
    let saved = files::read_ghost(&player.saved_runs()[0]).unwrap();
    assert_eq!(
        (saved.time_ms, &saved.state_hash, &saved.inputs),
        (ghost.time_ms, &ghost.state_hash, &ghost.inputs)
    );
    assert_eq!(sim::verify(&stage(&ghost.level).course, &saved).time.ok(), ghost.time_ms);
}

#[test]
fn a_ghosts_keys_give_that_ghosts_time_and_the_saved_file_agrees_to_the_bit() {
    for stage in content::campaign().stages() {
        let (mut player, ghost) = (Player::on(&stage.id), shipped(&stage.id, Medal::Gold));
        player.fly(&ghost.inputs);
        player.expect(&format!("{} FIRST FINISH", ghost.time_ms.unwrap()));
        assert_saved(&player, &ghost);
    }
}

#[test]
fn the_same_presses_on_the_same_ticks_give_the_same_run_at_any_frame_rate() {
    let ghost = shipped("slingshot", Medal::Gold);
    let buttons: Vec<_> = ghost.inputs.each_tick().collect();
    for fps in [Some(30), Some(60), Some(144), Some(1000), None] {
        let (mut player, mut rng) = (Player::on("slingshot"), Pcg64Mcg::seed_from_u64(5));
        // The first press gets a tick at once, even in a frame that is shorter than one.
        player.frame(&keys_for(buttons[0]), Duration::ZERO);
        let mut clock = Duration::ZERO;
        let ticks_at = |clock: Duration| 1 + (clock.as_nanos() * 120 / 1_000_000_000) as usize;
        while let Some(&held) = buttons.get(ticks_at(clock)) {
            let mut frame = fps.map_or_else(
                || Duration::from_micros(rng.random_range(300..90_000)),
                |fps| Duration::from_secs(1) / fps,
            );
            // Keys are read once a frame, so a frame ends where they change.
            let change = (ticks_at(clock)..buttons.len()).find(|&tick| buttons[tick] != held);
            frame = change.map_or(frame, |tick| frame.min(TICK * (tick as u32 - 1) - clock));
            player.frame(&keys_for(held), frame);
            clock += frame;
        }
        assert_saved(&player, &ghost);
    }
}

#[test]
fn a_retry_gives_the_same_run_as_a_fresh_load_and_leaves_no_receiver_behind() {
    let (mut player, ghost) = (Player::on("slingshot"), shipped("slingshot", Medal::Silver));
    let receivers = player.app.services.events.receiver_count();
    for false_start in ["200B 30L 100T", "9R", "2000T"] {
        player.fly(&false_start.parse().unwrap());
        player.retry();
    }
    assert_eq!(player.app.services.events.receiver_count(), receivers);
    player.fly(&ghost.inputs);
    assert_saved(&player, &ghost);
}

#[test]
fn ghosts_fly_their_own_runs_and_never_change_the_players() {
    let (stage, ghost) = (stage("slingshot"), shipped("slingshot", Medal::Bronze));
    // One of them flies exactly where the player does, and reaches every coin and gate with them.
    let rivals = stage
        .medals
        .iter()
        .map(|(_, rival)| Entrant::Ghost(Rc::new(Rival::new(Role::Best, rival.time, rival.inputs.clone()))));
    for rivals in [Vec::new(), rivals.collect()] {
        let (mut events, mut controls) = (EventDispatcher::default(), Controls::default());
        let mut race = Race::new(Rc::clone(&stage), [Entrant::Player].into_iter().chain(rivals), &mut events);
        race.advance(READY_BEAT, &mut controls, &mut events);
        for buttons in ghost.inputs.each_tick() {
            keys_for(buttons).into_iter().for_each(|key| _ = controls.interpret(key, Reading::Flight));
            race.advance(TICK, &mut controls, &mut events);
        }
        assert_eq!(Some(race.seat(0).state().hash()), ghost.state_hash);
        for (flown, medal) in race.seat(0).others().zip(Medal::ALL) {
            assert_eq!(Some(flown.racer.state.hash()), shipped("slingshot", medal).state_hash);
        }
    }
}

#[test]
fn a_key_held_before_the_start_acts_on_the_first_tick() {
    let (mut player, ghost) = (Player::on("first-hop"), shipped("first-hop", Medal::Gold));
    player.frame(&keys_for(ghost.inputs.spans()[0].1), Duration::ZERO);
    player.tap(Key::R);
    (0..2).for_each(|_| player.frame(&[], READY_BEAT / 2));
    player.expect("0:00.000");
    player.frame(&[], TICK);
    player.expect("0:00.008");
    player.fly(&ghost.inputs.each_tick().skip(1).collect());
    assert_saved(&player, &ghost);
}

#[test]
fn the_clock_waits_for_a_button_and_upright_is_not_one() {
    let mut player = Player::on("first-hop");
    player.frame(&[Input::KeyDown(Key::C), Input::KeyDown(Key::X)], TICK);
    player.wait(3.0);
    player.expect("0:00.000");
}

#[test]
fn a_tap_shorter_than_a_frame_still_acts() {
    let stage = stage("first-hop");
    let (mut events, mut controls) = (EventDispatcher::default(), Controls::default());
    let mut race = Race::new(stage, [Entrant::Player], &mut events);
    race.advance(READY_BEAT, &mut controls, &mut events);
    // The second tap falls in a frame too short to hold a tick, and waits for the next.
    for (key, frame) in [(Key::W, TICK * 4), (Key::Left, TICK / 8)] {
        controls.interpret(Input::KeyDown(key), Reading::Flight);
        controls.interpret(Input::KeyUp(key), Reading::Flight);
        race.advance(frame, &mut controls, &mut events);
    }
    race.advance(TICK * 2, &mut controls, &mut events);
    assert_eq!(race.seat(0).recording().inputs.to_string(), "1T 3- 1L 1-");
}

#[test]
fn a_stall_pauses_and_neither_skips_ahead_nor_changes_the_run() {
    let (mut player, ghost) = (Player::on("first-hop"), shipped("first-hop", Medal::Gold));
    let part = |ticks: std::ops::Range<usize>| {
        ghost.inputs.each_tick().take(ticks.end).skip(ticks.start).collect::<Inputs>()
    };
    player.press(&part(0..120));
    player.frame(&[], Duration::from_secs(2));
    player.wait(1.0);
    player.expect("Paused");

    player.tap(Key::Escape);
    player.tick_while("Get ready", |player| player.expect("0:01.000"));
    player.fly(&part(120..usize::MAX));
    assert_saved(&player, &ghost);
}

#[test]
fn a_slow_frame_gives_no_slow_motion() {
    let mut player = Player::on("first-hop");
    (0..5).for_each(|_| player.frame(&keys_for(Buttons::THRUST), Duration::from_millis(200)));
    player.expect("0:01.000");
}

#[test]
fn losing_focus_pauses_and_releases_every_key() {
    let mut player = Player::on("first-hop");
    player.press(&"30T".parse().unwrap());
    player.frame(&[Input::FocusLost], TICK);
    player.expect("Paused");
    assert_eq!(player.held().buttons, Buttons::NONE);
}
