//! What the player is shown in flight.

use std::rc::Rc;

use race::{Entrant, NoControls, Race, Target, TargetKind, events::EventDispatcher};
use race_in_space::{
    content,
    controls::{Input, Key, keys_for},
    view::camera::{Camera, CameraOptions, Subject},
};
use sim::{Buttons, Medal, State};
use ui::paint::Rect;

use crate::{
    flight::fly,
    player::{Player, TICK, shipped, stage},
};

/// The keys that point the pilot at First Hop's goal.
const AIM: &str = "48T 24TR";

#[test]
fn a_crash_is_announced_well_before_it_happens() {
    let mut player = Player::on("first-hop");
    player.press(&AIM.parse().unwrap());
    let mut cued_for = 0;
    while !player.sees("You hit at") {
        player.frame(&keys_for(Buttons::THRUST), TICK);
        cued_for += u32::from(player.sees("BRAKE NOW"));
        assert!(player.app.services.window.clock < 9.0, "it never crashed");
    }
    assert!(cued_for > 120, "cued for {cued_for} ticks");
}

/// Does nothing but what the hints say, a quarter of a second late.
#[test]
fn following_the_first_levels_hints_finishes_it() {
    let mut player = Player::on("first-hop");
    player.expect("Hold to fire the jetpack");
    player.press(&"48T".parse().unwrap());
    player.expect("Turn your head towards the goal");
    player.press(&"24TR".parse().unwrap());

    let (mut upright, mut seen) = (false, [(); 5].map(|()| player.text()).to_vec());
    for _ in 0..600 {
        let text = seen.remove(0);
        upright |= text.contains("swing your feet");
        let keys = [
            (Key::Up, text.contains("Burn in bursts") || !upright),
            (Key::C, upright),
            (Key::Down, text.contains("Reverse pushes")),
        ];
        let mut inputs =
            keys.map(|(key, down)| if down { Input::KeyDown(key) } else { Input::KeyUp(key) }).to_vec();
        inputs.push(Input::KeyUp(Key::Right));
        player.frame(&inputs, TICK * 6);
        seen.push(player.text());
        if player.sees("FIRST FINISH") {
            player.expect("Bronze");
            player.retry();
            return assert!(!player.sees("Hold to fire"), "hints end with the first finish");
        }
    }
    panic!("no finish: {}", player.text());
}

#[test]
fn leaving_the_course_is_warned_of() {
    let mut player = Player::on("first-hop");
    player.press(&"48T 48TL 700T".parse().unwrap());
    player.expect("OFF COURSE");
    player.expect("GOAL");
    player.wait(4.0);
    player.expect("Lost in space");
}

#[test]
fn a_crash_behind_a_drone_is_what_the_path_shows() {
    let mut level = crate::cli::descent();
    level["start"]["at"] = serde_json::json!([0, 1060]);
    level["drones"] =
        serde_json::json!([{ "kind": "mine", "at": [0, 1040], "patrol": { "to": [1, 1040], "period": 9 } }]);
    let (stage, mut outlook) = (stage(&crate::shell::Shell::new().write("masked.json", level)), None);
    fly(&stage, &"30V".parse().unwrap(), 0, |seat| outlook = seat.instruments.outlook);
    assert_eq!(outlook, Some(race::Outlook::Crash(sim::Cause::TooFast)));
}

#[test]
fn a_missed_gate_is_pointed_out() {
    let mut player = Player::on("soft-feet");
    player.press(&"30T 12TL 360T".parse().unwrap());
    player.expect("MISSED GATE 1");
}

#[test]
fn the_live_gap_is_zero_on_the_ghosts_own_run_and_exact_at_a_split() {
    let stage = stage("slingshot");
    let (course, rival) = (&stage.course, Rc::clone(&stage.medals[0].1));
    sim::replay(course, &rival.inputs, |state, _| {
        assert!(rival.trace(course).lead_over(state).unwrap().abs() < 0.05, "at tick {}", state.tick);
        let mut late = *state;
        late.tick += 120;
        assert!((rival.trace(course).lead_over(&late).unwrap() - 1.0).abs() < 0.06, "at tick {}", state.tick);
    });

    let (mut player, gold) = (Player::on("slingshot"), &stage.medals[2].1);
    let (mine, theirs) = (gold.trace(course).splits[0], rival.trace(course).splits[0]);
    player.press(&gold.inputs.each_tick().take(mine.0 as usize * 120 / 1000 + 6).collect());
    player.expect(&format!("SPLIT 1   {mine}   −{:.3}", theirs.seconds() - mine.seconds()));
}

const USUAL_CAMERA: CameraOptions = CameraOptions { interface: 1.0, closeness: 1.0, shake: true };

#[test]
fn the_camera_shows_1_2_seconds_ahead_at_top_speed_in_any_direction() {
    let view = Rect::new(0.0, 0.0, 1280.0, 720.0);
    for degrees in (0..360).step_by(15) {
        let mut pilot = State::new(&stage("first-hop").course).pilot;
        let way = sim::geometry::direction(degrees.into());
        let behind = Target { kind: TargetKind::Gate, at: way * -500.0, radius: 14.0 };
        let mut camera = Camera::new(&pilot, Subject::of(behind, &pilot), view, USUAL_CAMERA);
        // From rest to top speed as fast as boost can do it.
        for frame in 0..=150 {
            pilot.velocity = way * 110.0 * f64::from(frame) / 150.0;
            pilot.at += pilot.velocity / 60.0;
            camera.follow(&pilot, Subject::of(behind, &pilot), view, 1.0 / 60.0);
        }
        assert!(camera.lens.sees(pilot.at + pilot.velocity * 1.2, 0.0), "at {degrees}°");
        assert!(view.grown(-100.0).contains(camera.lens.point(pilot.at)));
    }
}

#[test]
fn every_lesson_is_taught_on_one_line_that_fits() {
    for stage in content::campaign().stages().filter(|stage| !stage.course.level.lessons.is_empty()) {
        let (mut player, mut hints) = (Player::on(&stage.id), 0);
        for &(ticks, buttons) in shipped(&stage.id, Medal::Bronze).inputs.spans() {
            player.press(&std::iter::repeat_n(buttons, ticks as usize).collect());
            assert_eq!(player.canvas.overflows, [""; 0]);
            let strip = player.canvas.view().max.y - 120.0;
            for label in
                player.canvas.labels.iter().filter(|label| label.text.len() > 24 && label.rect.min.y > strip)
            {
                assert!(label.rect.size().y < 20.0, "{}", label.text);
                hints += 1;
            }
        }
        assert!(hints > 0, "{} teaches nothing", stage.id);
    }
}

#[test]
fn the_camera_glides_through_landings_and_wormholes_at_any_frame_rate() {
    for (level, rate) in
        [("stepping-stones", 60), ("stepping-stones", 144), ("three-doors", 75), ("three-doors", 240)]
    {
        let (stage, frame) = (stage(level), std::time::Duration::from_secs(1) / rate);
        let mut events = EventDispatcher::default();
        let mut race = Race::new(
            stage.clone(),
            [Entrant::Ghost(stage.medals[Medal::Gold as usize].1.clone())],
            &mut events,
        );
        let view = Rect::new(0.0, 0.0, 1280.0, 720.0);
        let mut camera = Camera::of(race.seat(0), view, USUAL_CAMERA);
        let mut places = Vec::new();
        while race.seat(0).racer.state.end.is_none() {
            race.advance(frame, &mut NoControls, &mut events);
            let pilot = race.seat(0).pilot();
            camera.update(race.seat(0), view, USUAL_CAMERA, frame.as_secs_f32());
            assert!(places.len() < 100_000, "it never ends");
            places.push((camera.lens.point(pilot.at), pilot.at, pilot.velocity.length()));
        }
        for pair in places[..places.len() - 1].windows(2) {
            let speed = pair[0].0.distance(pair[1].0) * rate as f32;
            assert!(speed < 1000.0, "{level} at {rate}: the pilot crosses the window at {speed} a second");
        }
        let stalls = places.windows(2).filter(|pair| pair[0].2 > 20.0 && pair[0].1 == pair[1].1).count();
        assert!(stalls <= 2, "{level} at {rate}: {stalls} frames repeat the one before");
    }
}
