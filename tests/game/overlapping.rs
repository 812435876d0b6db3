//! Races that exist at the same time, one behind another.

use std::rc::Rc;

use race::{
    Entrant, NoControls, Race,
    events::{EventDispatcher, EventSender},
};
use race_in_space::{
    controls::{Input, Key},
    window::Game,
};
use rand::{RngExt, SeedableRng, seq::IndexedRandom};
use sim::Medal;

use crate::player::{Player, TICK, shipped, stage};

#[test]
fn no_race_hears_another() {
    let mut events = EventDispatcher::default();
    let mut races = ["first-hop", "soft-feet", "slingshot"].map(|level| {
        let [bronze, gold] = [0, 2].map(|medal| Rc::clone(&stage(level).medals[medal].1));
        Race::new(stage(level), [Entrant::Replay(gold), Entrant::Ghost(bronze)], &mut events)
    });
    // Frames of different lengths leave each one's presses waiting while the others fly.
    for _ in 0..1200 {
        (1..)
            .zip(&mut races)
            .for_each(|(ticks, race)| race.advance(TICK * (ticks + 2), &mut NoControls, &mut events));
    }
    for race in &races {
        let times = [0, 1].map(|seat| race.seat(seat).state().finish_time());
        assert_eq!(times, [Medal::Gold, Medal::Bronze].map(|medal| shipped(&race.stage.id, medal).time_ms));
    }
    let attempts =
        [(), ()].map(|()| Race::new(stage("first-hop"), [Entrant::Player], &mut events).seat(0).event_id());
    assert_ne!(attempts[0], attempts[1]);
}

#[test]
fn a_code_pasted_into_the_viewer_opens_over_it() {
    let mut player = Player::at_title();
    for level in ["first-hop", "soft-feet"] {
        player.app.paste(&shipped(level, Medal::Gold).to_code());
        player.wait(0.5);
    }
    player.wait(9.0);
    player.tap(Key::Escape);
    player.wait(9.0);
    player.expect("First Hop");
    player.expect(&shipped("first-hop", Medal::Gold).time_ms.unwrap().to_string());
}

#[test]
fn random_keys_and_pastes_break_nothing() {
    let levels = ["first-hop", "soft-feet", "grand-tour", "locked-room", "battering-ram"];
    let keys = [
        Key::Escape,
        Key::Escape,
        Key::Enter,
        Key::Space,
        Key::Right,
        Key::Up,
        Key::PageUp,
        Key::Tab,
        Key::R,
    ];
    for seed in 0..6 {
        let (mut player, mut rng) = (Player::at_title(), rand_pcg::Pcg64Mcg::seed_from_u64(seed));
        for _ in 0..120 {
            if rng.random_ratio(1, 5) {
                player.app.paste(&shipped(levels.choose(&mut rng).unwrap(), Medal::Gold).to_code());
            }
            let key = *keys.choose(&mut rng).unwrap();
            player.frame(&[Input::KeyDown(key), Input::KeyUp(key)], TICK);
            (0..rng.random_range(0..12)).for_each(|_| player.frame(&[], TICK * 24));
            if !player.running {
                player = player.restart(None);
            }
        }
        player.app.close();
        assert_eq!(
            player.app.services.events.receiver_count(),
            6,
            "the career, the achievements, the toasts, the cues, and the saving and sending of runs"
        );
    }
}
