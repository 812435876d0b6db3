//! How a flight reads: warnings, near misses and instruments.

use std::rc::Rc;

use autopilot::{Route, Skill};
use race::{
    Entrant, Held, LocalControls, Race, SeatView, Target, TargetKind, campaign::Stage,
    events::EventDispatcher,
};
use race_in_space::{content, lessons::Tutor};
use serde_json::json;
use sim::{Buttons, End, Happening, Inputs, Medal, State, TICKS_PER_SECOND, course::BodyKind};
use sound::{Cue, EventCues};
use ui::paint::Material;

use crate::{
    player::{Player, TICK, shipped, stage},
    shell::Shell,
};

struct Holding(Buttons);

impl LocalControls for Holding {
    fn held(&self, _: usize) -> Held {
        Held { buttons: self.0, ..Held::default() }
    }

    fn forget_taps(&mut self) {}
}

/// Presses a run's keys in a race with no screen, shows `look` every other tick from `from`, and gives the sounds.
pub fn fly(stage: &Rc<Stage>, inputs: &Inputs, from: u32, mut look: impl FnMut(SeatView)) -> Vec<Cue> {
    let mut events = EventDispatcher::default();
    let mut cues = EventCues::new(&mut events);
    let mut race = Race::new(Rc::clone(stage), [Entrant::Player], &mut events);
    race.start(&mut events);
    for (tick, buttons) in (1..).zip(inputs.each_tick()) {
        race.advance(TICK, &mut Holding(buttons), &mut events);
        if tick >= from && tick % 2 == 0 && !race.seat(0).has_ended() {
            race.read_instruments(0);
            look(race.seat(0));
        }
    }
    events.deliver(&mut cues);
    cues.heard
}

fn stages() -> Vec<Rc<Stage>> {
    let campaign = content::campaign();
    campaign.places().map(|place| Rc::clone(campaign.stage(place))).collect()
}

#[test]
fn aces_are_seldom_warned() {
    let (mut warned, mut frames) = (0, 0);
    for stage in stages() {
        fly(&stage, &shipped(&stage.id, Medal::Ace).inputs, 0, |seat| {
            warned += u32::from(seat.instruments.warning.is_some());
            frames += 1;
        });
    }
    println!("warned in {warned} of {frames} frames");
    assert!(warned * 20 < frames, "warned in {warned} of {frames} frames");
}

/// The warning has to be on show 0.4 s before the crash. One that came and went doesn't count.
#[test]
fn a_beginner_is_warned_before_crashing_into_a_planet() {
    const NOTICE: u32 = TICKS_PER_SECOND * 2 / 5;
    let (mut warned, mut crashes) = (0, 0);
    for stage in stages() {
        let course = &stage.course;
        for run in Skill::BEGINNER.tries(course, &Route::safe(course), 7, 40) {
            let State { tick: last, pilot, end, .. } = run.end;
            let touches = |body: &sim::course::Body| {
                body.kind == BodyKind::Planet && body.at(last).distance(pilot.at) < body.radius + 4.0
            };
            if matches!(end, Some(End::Crashed(_))) && course.bodies.iter().any(touches) {
                let mut is_warned = false;
                fly(&stage, &run.inputs.first(last - NOTICE), last.saturating_sub(4 * NOTICE), |seat| {
                    is_warned = seat.instruments.warning.is_some();
                });
                (warned, crashes) = (warned + u32::from(is_warned), crashes + 1);
            }
        }
    }
    println!("warned before {warned} of {crashes} crashes");
    assert!(crashes >= 50 && warned * 10 >= crashes * 9, "warned before {warned} of {crashes} crashes");
}

/// A level with one thing `aside` of a straight flight upwards, `height` along it.
fn passing(kind: &str, thing: serde_json::Value) -> Rc<Stage> {
    let level = json!({
        "format": 1, "name": "Pass", "goal": "goal", "start": { "at": [0, 0], "angle": 90 },
        "planets": [{ "id": "goal", "at": [300, 600], "radius": 30, "gravity": 10, "well": 60 }],
        kind: [thing],
    });
    stage(&Shell::new().write("pass.json", level))
}

#[test]
fn only_a_fast_close_clean_pass_is_a_near_miss() {
    for (aside, height, misses) in [(15.0, 150.0, 1), (19.0, 150.0, 0), (15.0, 12.0, 0), (12.4, 150.0, 0)] {
        let stage = passing("asteroids", json!({ "at": [aside, height], "radius": 10 }));
        let heard = fly(&stage, &"500T".parse().unwrap(), u32::MAX, |_| {});
        assert_eq!(heard.iter().filter(|&&cue| cue == Cue::NearMiss).count(), misses, "{aside}, {height}");
    }
    let stage = passing("drones", json!({ "kind": "mine", "at": [0, 150] }));
    let heard = fly(&stage, &"290B".parse().unwrap(), u32::MAX, |_| {});
    assert!(heard.contains(&Cue::Ram) && !heard.contains(&Cue::NearMiss), "{heard:?}");
}

#[test]
fn the_arrow_leads_to_the_wormhole_into_a_locked_room() {
    let course = &stage("locked-room").course;
    let (mut state, hole) = (State::new(course), course.wormholes[0]);
    state.gates_passed = 1;
    for (at, kind) in [(course.gates[0].at, TargetKind::Wormhole), (hole.to, TargetKind::Goal)] {
        state.pilot.at = at;
        assert_eq!(Target::next(course, &state).kind, kind);
    }
}

#[test]
fn an_element_is_explained_on_any_level_until_one_with_it_is_finished() {
    let stage = passing("wormholes", json!({ "from": [60, 200], "to": [200, 500], "radius": 15 }));
    let frames_taught = |mut tutor: Tutor| {
        let mut frames = 0;
        fly(&stage, &"420T".parse().unwrap(), 0, |seat| {
            tutor.update(seat, 1.0 / 60.0);
            frames += u32::from(tutor.hint.is_some());
        });
        frames
    };
    let after = |level: &str| Tutor::after([&crate::player::stage(level).course]);
    assert!(frames_taught(after("slingshot")) > 30);
    assert_eq!(frames_taught(after("shortcut")), 0);
}

#[test]
fn the_start_line_explains_each_new_element_in_turn() {
    let mut player = Player::on("locked-room");
    player.retry();
    let mut unseen = vec!["A black hole", "A wormhole", "Asteroids", "the gates in order"];
    for _ in 0..20 {
        player.wait(1.0);
        unseen.retain(|words| !player.sees(words));
    }
    assert_eq!(unseen, [""; 0]);
}

#[test]
fn the_wreck_is_drawn_before_the_motherships_picture_has_come() {
    let mut player = Player::on("mothership");
    player.retry();
    let run = shipped("mothership", Medal::Ace).inputs;
    let tape = sim::Tape::new(&stage("mothership").course, &run);
    let is_its_death = |happening: &Happening| matches!(happening, Happening::MothershipDestroyed { .. });
    let (tick, _) = tape.happenings.iter().find(|(_, happening)| is_its_death(happening)).unwrap();
    player.press(&run.first(tick + 60));
    assert!(!player.canvas.batches.iter().any(|batch| matches!(batch.material, Material::Globe(_))));
}

#[test]
fn each_instrument_can_be_switched_off() {
    let mut player = Player::on("slingshot");
    player.retry();
    player.press(&shipped("slingshot", Medal::Gold).inputs.first(120));
    let all = player.canvas.vertices.len();
    ["Slingshot", "You", "0:01.000", "m/s"].iter().for_each(|words| player.expect(words));
    player.app.services.settings.change().instruments = race_in_space::settings::Dashboard::all(false);
    player.frame(&[], std::time::Duration::ZERO);
    assert!(["Slingshot", "You", "0:01", "m/s"].iter().all(|words| !player.sees(words)), "{}", player.text());
    assert!(player.canvas.vertices.len() < all);
}

#[test]
fn the_standings_put_the_leader_first() {
    for (medal, order) in [(Medal::Ace, "1 You 2 Bronze"), (Medal::Bronze, "1 Bronze 2 You")] {
        let mut player = Player::on("slingshot");
        player.retry();
        if medal == Medal::Bronze {
            player.press(&"1L 120-".parse().unwrap());
        } else {
            player.press(&shipped("slingshot", medal).inputs.first(400));
        }
        player.expect(order);
    }
}
