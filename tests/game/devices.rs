//! Gamepads, the mouse, rebinding, and the settings that change how the game is played and shown.

use std::rc::Rc;

use glam::{Vec2, vec2};
use race_in_space::{
    controls::{Action, Input, Key, PadButton, Switch},
    window::Game,
};
use sim::{Buttons, Inputs, Jet, Medal, Mode};
use tempfile::TempDir;
use ui::paint::Material;

use crate::player::{PAD, Player, TICK, nudged, shipped};

impl Player {
    fn pad(&mut self, buttons: &[PadButton]) {
        buttons.iter().for_each(|&button| {
            self.frame(&[Input::Pad(PAD, button, true), Input::Pad(PAD, button, false)], TICK)
        });
    }

    /// From a race to a tab of the settings.
    fn open_settings(&mut self, tab: &str) {
        self.tap(Key::Escape);
        ["Settings", tab].iter().for_each(|label| self.click(label));
    }

    fn resume(&mut self) {
        ["Back", "Resume"].iter().for_each(|label| self.click(label));
        self.wait(0.8);
    }

    fn jet(&self) -> Jet {
        self.app.window_state().ambience.rush.jet
    }

    fn fly_at_half_speed(&mut self, inputs: &Inputs) {
        self.fly(&inputs.each_tick().flat_map(|held| [held; 2]).collect());
    }
}

fn at_title() -> Player {
    Player::start(Rc::new(TempDir::new().unwrap()), None)
}

#[test]
fn a_gamepad_alone_enters_a_name_and_races_and_prompts_follow_it() {
    use PadButton::*;
    let mut player = at_title();
    player.walk_to("Settings", |player, way| player.pad(&[[Up, Down, Left, Right][way]]));
    player.pad(&[South, South]);
    player.expect("Your name");
    for letter in ["J", "o", "e"] {
        player.walk_to(letter, |player, way| player.pad(&[[Up, Down, Left, Right][way]]));
        player.pad(&[South]);
    }
    player.pad(&[West, Start]);
    assert_eq!(player.app.services.progress.profile.name(), "Jo");
    player.pad(&[RightBumper]);
    player.expect("Dead zone");
    player.pad(&[LeftBumper, LeftBumper]);
    player.expect("Game speed");

    player.pad(&[East]);
    player.walk_to("Play", |player, way| player.pad(&[[Up, Down, Left, Right][way]]));
    player.pad(&[South]);
    player.wait(0.4);
    player.expect("RT Hold to fire");
    player.frame(&[Input::Pad(PAD, RightTrigger, true)], TICK * 6);
    assert_eq!(player.jet(), Jet::Thrust);
    player.pad(&[East]);
    assert!(!player.sees("Paused"), "only Start pauses");
    player.pad(&[Start]);
    player.expect("Stick Turn, or run");
    assert!(!player.app.window_state().pointer);
    player.tap(Key::Down);
    player.expect("Space Boost");
}

#[test]
fn unplugging_a_gamepad_pauses_and_releases_and_plugging_it_back_works() {
    let mut player = Player::on("first-hop");
    player.frame(&[Input::Pad(PAD, PadButton::RightTrigger, true), Input::Stick(PAD, Vec2::X)], TICK * 12);
    player.frame(&[Input::PadUnplugged(PAD)], TICK);
    player.expect("Paused");
    assert_eq!((player.held().buttons, player.held().aim), (Buttons::NONE, None));
    player.pad(&[PadButton::Start]);
    player.wait(0.8);
    player.frame(&[Input::Pad(PAD, PadButton::RightTrigger, true)], TICK * 2);
    assert_eq!(player.jet(), Jet::Thrust);
}

#[test]
fn the_stick_moves_the_focus_once_for_each_lean_and_then_repeats() {
    let lean = |frames: &[f32], seconds: f64| {
        let mut player = at_title();
        frames.iter().for_each(|&y| player.frame(&[Input::Stick(PAD, vec2(0.1, -y))], TICK));
        player.wait(seconds);
        player.frame(&[Input::Stick(PAD, Vec2::ZERO)], TICK);
        player.pad(&[PadButton::South]);
        player
    };
    lean(&[0.3, 0.65, 0.55, 0.7, 1.0, 0.1, 1.0], 0.1).expect("LEADERBOARD");
    lean(&[1.0, 0.1, 1.0, 0.1, 1.0], 0.1).expect("Suits");
    lean(&[1.0], 1.5).expect("THE PICTURES");
}

#[test]
fn aiming_turns_the_pilot_but_never_starts_the_clock() {
    for by_mouse in [false, true] {
        let mut player = Player::on("first-hop");
        player.app.services.settings.change().controls.mouse_aims = by_mouse;
        player.frame(&[Input::Stick(PAD, vec2(0.2, 0.0))], TICK);
        assert_eq!(player.held().aim, None, "that is in the dead zone");
        let (far_right, fire) = (vec2(1e5, 360.0), Input::Pad(PAD, PadButton::RightTrigger, true));
        player.frame(
            &[if by_mouse { Input::PointerMoved(far_right) } else { Input::Stick(PAD, Vec2::X) }],
            TICK,
        );
        player.wait(1.0);
        player.expect("0:00.000");
        player.frame(&[if by_mouse { Input::PointerDown(far_right) } else { fire }], TICK);
        player.wait(1.5);
        assert_eq!(player.jet(), Jet::Thrust);
        assert!(player.app.services.controls.pilot.x < 560.0, "the camera leads a flight to the right");
    }
}

#[test]
fn rebinding_swaps_a_conflict_keeps_every_action_in_reach_and_lasts() {
    let mut player = Player::on("first-hop");
    player.open_settings("Controls");
    player.click("Keys and buttons");
    let mut rebind = |from: &str, to: Key| {
        player.click(from);
        player.tap(to);
        let said = player.text();
        if player.sees("Press a ") {
            player.tap(Key::Escape);
        }
        said
    };
    assert!(rebind("Space", Key::C).contains("That one was for Feet first"));
    assert!(rebind("–", Key::C).contains("leave Boost with nothing"));
    assert!(rebind("C", Key::Delete).contains("leave Boost with nothing"));
    assert!(rebind("W", Key::Enter).contains("can't be used for flying"));
    assert!(rebind("R", Key::Up).contains("would give Retry"));
    assert!(rebind("RT", Key::J).contains("button of the gamepad"));
    rebind("W", Key::LeftShift);

    let mut player = player.restart(Some("first-hop"));
    assert_eq!(
        player.app.services.settings.controls.bindings.slots(Action::Upright)[0],
        Some(Switch::Key(Key::Space))
    );
    player.wait(0.4);
    for (key, jet) in [(Key::W, Jet::Off), (Key::LeftShift, Jet::Thrust), (Key::C, Jet::Boost)] {
        player.frame(&[Input::KeyDown(key)], TICK * 2);
        assert_eq!(player.jet(), jet);
    }
    player.open_settings("Controls");
    ["Keys and buttons", "Reset to defaults", "Back", "Back"].iter().for_each(|label| player.click(label));
    player.expect("Space Boost C Feet first");
}

#[test]
fn a_slowed_run_earns_medals_and_is_marked_but_never_ranked_or_a_best() {
    let (fast, slow) = (nudged("first-hop", Medal::Ace), shipped("first-hop", Medal::Bronze));
    let mut player = Player::on("first-hop");
    player.open_settings("Assists");
    player.click("Game speed");
    player.expect("50%");
    player.resume();
    player.fly_at_half_speed(&fast);
    ["SLOWED", "ACE"].iter().for_each(|text| player.expect(text));
    player.open_details();
    player.expect("NOT RANKED");
    let saved = progress::files::read_ghost(&player.saved_runs()[0]).unwrap();
    assert_eq!((saved.mode, saved.inputs), (Some(Mode::Assisted), fast));

    let mut player = player.restart(None);
    ["Play", "First Hop"].iter().for_each(|label| player.click(label));
    player.expect("SLOWED BEST");
    let services = &mut player.app.services;
    assert!(
        services.progress.profile.podiums.is_empty()
            && services.online.runs_waiting() == 0
            && services.online.account().ranked.is_empty()
    );
    services.settings.change().game_speed = 100;
    player.click("Race");
    player.wait(0.4);
    player.fly(&slow.inputs);
    player.expect("FIRST FINISH AT FULL SPEED");
    player.click("Levels");
    player.expect(&format!("YOUR BEST  {}", slow.time_ms.unwrap()));
}

#[test]
fn slowing_a_run_for_a_moment_marks_all_of_it() {
    let (mut player, run) = (Player::on("first-hop"), nudged("first-hop", Medal::Gold));
    player.press(&run.first(100));
    player.app.services.settings.change().game_speed = 50;
    player.press(&run.each_tick().skip(100).take(10).flat_map(|held| [held; 2]).collect());
    player.app.services.settings.change().game_speed = 100;
    player.fly(&run.each_tick().skip(110).collect());
    player.expect("SLOWED");
    assert!(player.app.services.progress.bests.get(&crate::player::stage("first-hop").course).is_none());
}

#[test]
fn settings_reach_the_window_and_the_speakers_at_once_and_last() {
    let mut player = Player::on("first-hop");
    let has_nebula = |player: &mut Player| {
        player.canvas.gallery.take_wanted().into_iter().for_each(|art| player.canvas.gallery.add(art));
        player.canvas.gallery.advance(1.0);
        player.frame(&[], TICK);
        player.canvas.batches.iter().any(|batch| matches!(batch.material, Material::Backdrop(_)))
    };
    assert!(has_nebula(&mut player));
    player.open_settings("Display");
    ["Vsync", "Frame cap", "Assists", "High contrast", "All levels open", "Sound"]
        .iter()
        .for_each(|label| player.click(label));
    (0..12).for_each(|_| player.tap(Key::Left));
    player.expect("Volume Of everything 0%");
    (0..5).for_each(|_| player.tap(Key::Right));
    player.tap(Key::F11);
    assert!(!has_nebula(&mut player));

    let mut player = player.restart(None);
    let wanted = player.app.window_state();
    assert_eq!(
        (wanted.vsync, wanted.frame_cap, wanted.fullscreen, wanted.ambience.effects_volume),
        (false, 360, true, 0.5)
    );
    assert!(player.app.services.is_open(4));
    player.tap(Key::M);
    assert_eq!(
        (player.app.window_state().ambience.music_volume, player.app.window_state().ambience.effects_volume),
        (0.0, 0.0)
    );
}

#[test]
fn clicks_land_and_the_world_keeps_its_size_at_every_interface_scale() {
    let mut places = Vec::new();
    for &scale in race_in_space::settings::Settings::INTERFACE_SCALES {
        let mut player = Player::on("slingshot");
        player.app.services.settings.change().interface_scale = scale;
        player.press(&shipped("slingshot", Medal::Gold).inputs.first(400));
        places.push(player.app.services.controls.pilot);
        player.click_pause();
        ["Settings", "Display"].iter().for_each(|label| player.click(label));
        player.focus("Interface scale");
        player.expect(&format!("{scale}%"));
    }
    // Larger instruments leave the camera a little less room to lead into.
    assert!(places.iter().all(|place| place.distance(places[0]) < 20.0), "{places:?}");
}

#[test]
fn a_press_shows_in_the_frame_that_reads_it() {
    let mut player = Player::on("first-hop");
    player.frame(&[Input::KeyDown(Key::Up)], TICK * 2);
    assert!(!player.sees("0:00.000") && !player.sees("The clock starts"), "{}", player.text());
    player.tap(Key::Escape);
    player.expect("Paused");
}
