//! What the camera shows.

use std::rc::Rc;

use glam::{Vec2, vec2};
use progress::save::DataFolder;
use race::{Target, TargetKind, campaign::Stage};
use race_in_space::{
    app::App,
    content,
    controls::{Action, Bindings, Input, Key, PadButton, Switch, keys_for},
    hosting,
    screens::ViewerScreen,
    services::Services,
    settings::Hints,
};
use serde_json::json;
use sim::{Happening, Medal};
use ui::paint::{Layer, Rect};

use crate::player::{PAD, Player, TICK, shipped, stage};

/// The ticks in each frame of a long test.
const FRAME: u32 = 6;

fn pilot(player: &Player) -> Vec2 {
    player.app.services.controls.pilot
}

fn watching(stage: &Rc<Stage>, medal: Medal) -> Player {
    let folder = Rc::new(tempfile::tempdir().unwrap());
    let services = Services::new(DataFolder::at(folder.path()), hosting::start_local);
    let run = Rc::clone(&stage.medals[medal as usize].1);
    let viewer = |services: &mut Services| ViewerScreen::new(Rc::clone(stage), run, Vec::new(), services);
    Player::playing(App::showing(services, |services| Box::new(viewer(services))), folder)
}

#[track_caller]
fn expect_the_pilot_in_the_clear(player: &Player, when: &str) {
    let (canvas, at) = (&player.canvas, pilot(player));
    let view = canvas.in_window(canvas.view());
    assert!(Rect::around(view.centre(), view.size() * 0.7).contains(at), "{when}: the pilot is at {at}");
    let labels = canvas.labels.iter().filter(|label| label.layer == Layer::Interface);
    let panels = labels.map(|label| (&label.text, label.rect));
    for (name, rect) in panels.chain(canvas.controls.iter().map(|control| (&control.name, control.shown))) {
        assert!(!rect.grown(14.0).contains(at), "{when}: the pilot is under {name:?}, at {at}");
    }
}

#[track_caller]
fn expect_no_labels_to_overlap(player: &Player, when: &str) {
    let labels = &player.canvas.labels;
    for (index, label) in labels.iter().enumerate() {
        let other = labels[..index].iter().find(|other| other.rect.overlaps(label.rect));
        assert!(other.is_none(), "{when}: {label:?} overlaps {other:?}");
    }
}

fn for_bronzes_and_aces(check: impl Fn(&Rc<Stage>, Medal, &str)) {
    for stage in content::campaign().stages() {
        for medal in [Medal::Bronze, Medal::Ace] {
            check(stage, medal, &format!("{} {medal:?}", stage.id));
        }
    }
}

#[test]
fn in_a_race_the_pilot_has_the_middle_of_the_view_and_no_labels_overlap() {
    let middle = Rect::around(vec2(640.0, 360.0), vec2(1280.0, 720.0) * 0.7);
    for_bronzes_and_aces(|stage, medal, run| {
        let mut player = Player::on(&stage.id);
        player.app.services.settings.change().hints = Hints::Always;
        for &(ticks, buttons) in stage.medals[medal as usize].1.inputs.spans() {
            for done in (0..ticks).step_by(FRAME as usize) {
                player.hasty_frame(&keys_for(buttons), TICK * (ticks - done).min(FRAME));
                expect_the_pilot_in_the_clear(&player, run);
                expect_no_labels_to_overlap(&player, run);
                for label in player.canvas.labels.iter().filter(|label| label.layer == Layer::Interface) {
                    assert!(!middle.overlaps(label.rect), "{run}: {label:?} is in the way");
                }
            }
        }
    });
}

fn watch_to_the_end(player: &mut Player, ticks: u32, run: &str) {
    for tick in (0..ticks).step_by(FRAME as usize) {
        player.hasty_frame(&[], TICK * FRAME);
        let when = format!("{run} at {tick}");
        expect_the_pilot_in_the_clear(player, &when);
        expect_no_labels_to_overlap(player, &when);
    }
}

#[test]
fn in_the_viewer_the_pilot_is_in_the_clear_and_no_labels_overlap() {
    for_bronzes_and_aces(|stage, medal, run| {
        watch_to_the_end(&mut watching(stage, medal), stage.medals[medal as usize].1.inputs.ticks(), run);
    });
}

#[test]
fn the_director_cuts_but_never_loses_the_pilot() {
    for level in ["grand-tour", "locked-room", "mothership", "moon-hopper"].map(stage) {
        let mut player = watching(&level, Medal::Gold);
        player.tap(Key::Tab);
        player.expect("Director");
        let (mut cuts, mut was) = (0, pilot(&player));
        for _ in 0..level.medals[Medal::Gold as usize].1.inputs.ticks() / FRAME + 30 {
            watch_to_the_end(&mut player, FRAME, &level.id);
            cuts += u32::from(std::mem::replace(&mut was, pilot(&player)).distance(was) > 90.0);
        }
        assert!(cuts >= 2, "{} has {cuts} cuts", level.id);
    }
}

fn shows_the_goal(player: &Player) -> bool {
    let view = player.canvas.view();
    let signs = player.canvas.labels.iter().filter(|label| label.text.starts_with("GOAL"));
    // An arrow to a goal that is out of view has its distance beside it.
    signs.into_iter().any(|sign| view.encloses(sign.rect))
        && !player.canvas.labels.iter().any(|label| label.text.ends_with(" m"))
}

#[test]
fn the_course_is_shown_before_the_first_try_and_not_before_a_retry() {
    let mut player = Player::on("slingshot");
    assert!(shows_the_goal(&player) && player.canvas.view().contains(pilot(&player)));
    player.wait(1.9);
    assert!(shows_the_goal(&player) && !player.canvas.view().contains(pilot(&player)));
    player.wait(3.5);
    let start = pilot(&player);
    assert!(!shows_the_goal(&player));
    player.expect("0:00.000");

    player.retry();
    assert!(!shows_the_goal(&player) && pilot(&player).distance(start) < 30.0);
}

#[test]
fn any_press_skips_the_fly_through() {
    let click = Input::PointerDown(vec2(600.0, 300.0));
    for press in
        [Input::KeyDown(Key::J), Input::KeyDown(Key::Up), click, Input::Pad(PAD, PadButton::East, true)]
    {
        let mut player = Player::on("slingshot");
        player.wait(1.9);
        player.frame(&[press], TICK);
        expect_the_pilot_in_the_clear(&player, &format!("{press:?}"));
        player.wait(0.1);
        assert_eq!(player.sees("0:00.000"), press != Input::KeyDown(Key::Up));
    }
}

#[test]
fn the_map_shows_while_its_key_is_held_and_the_clock_waits() {
    let stick = |is_down| Input::Pad(PAD, PadButton::RightStick, is_down);
    for [down, up] in [
        [Input::KeyDown(Key::Tab), Input::KeyUp(Key::Tab)],
        [true, false].map(stick),
        [1, -1].map(Input::Scrolled),
    ] {
        let mut player = Player::on("slingshot");
        player.retry();
        for (input, is_on_the_map) in [(down, true), (up, false)] {
            player.frame(&[input], TICK);
            player.wait(0.4);
            assert_eq!(shows_the_goal(&player), is_on_the_map);
            player.expect("0:00.000");
        }
    }
}

#[test]
fn a_button_that_was_bound_before_there_was_a_map_keeps_its_action() {
    let stick = Some(Switch::Pad(PadButton::RightStick));
    let mut bindings: Bindings =
        serde_json::from_value(json!({ "boost": [null, Switch::Key(Key::B), stick] })).unwrap();
    assert_eq!(bindings.slots(Action::Map), [Some(Switch::Key(Key::Tab)), None, None]);
    assert_eq!(bindings.bind(Action::Upright, 0, Some(Switch::Key(Key::V))), Ok(None));
    assert_eq!(bindings.slots(Action::Boost)[2], stick);
}

#[test]
fn a_finish_ends_in_a_close_up_on_the_left() {
    for shake in [true, false] {
        let mut player = Player::on("first-hop");
        player.app.services.settings.change().shake = shake;
        player.fly(&shipped("first-hop", Medal::Gold).inputs);
        // The lens knows nothing of the turn, which is about the middle of the view.
        let from_the_middle = pilot(&player).distance(vec2(640.0, 360.0));
        assert!((from_the_middle - vec2(0.26 * 1280.0, 0.1 * 720.0).length()).abs() < 1.0);
    }
}

#[test]
fn a_replays_controls_hide_when_left_alone_and_its_instruments_on_request() {
    let mut player = watching(&stage("low-pass"), Medal::Ace);
    player.tap(Key::H);
    let ink = |player: &Player| {
        let button = Rect::around(player.place_of("Compare"), vec2(60.0, 16.0));
        let on_it = player.canvas.vertices.iter().filter(|vertex| button.contains(vertex.at.into()));
        on_it.filter(|vertex| vertex.colour[3] == u8::MAX).count()
    };
    assert!(ink(&player) >= 8 && !player.sees("Low Pass"));
    player.wait(3.2);
    assert_eq!(ink(&player), 0);
    player.frame(&[Input::PointerMoved(vec2(9.0, 9.0))], TICK);
    assert!(ink(&player) >= 8);
    player.tap(Key::H);
    player.expect("Low Pass");
}

#[test]
fn leaving_a_take_over_returns_to_that_moment_of_the_replay() {
    let mut player = watching(&stage("low-pass"), Medal::Ace);
    player.wait(2.0);
    player.tap(Key::Enter);
    player.wait(1.5);
    player.tap(Key::Escape);
    player.choose("Replay");
    player.wait(0.5);
    ["Take over", "0:02.000"].iter().for_each(|text| player.expect(text));
}

#[test]
fn the_arrow_leads_to_a_beacon_only_when_its_turn_has_come() {
    for stage in ["grand-tour", "the-hive"].map(stage) {
        let (course, gold) = (&stage.course, &stage.medals[Medal::Gold as usize].1);
        let (tape, mut leg_began) = (gold.tape(course), 0);
        for &(tick, happening) in
            tape.happenings.iter().filter(|(_, happening)| happening.checkpoint_time().is_some())
        {
            let kind = Target::next(course, &tape.state_at(course, leg_began)).kind;
            let was_a_gate = matches!(happening, Happening::GatePassed { .. });
            assert_eq!(
                kind,
                if was_a_gate { TargetKind::Gate } else { TargetKind::Beacon },
                "{} at {tick}",
                stage.id
            );
            leg_began = tick + 1;
        }
    }
}

#[test]
fn the_first_start_line_has_its_goal_in_view() {
    let mut player = Player::on("first-hop");
    player.retry();
    assert!(shows_the_goal(&player), "{}", player.text());
}
