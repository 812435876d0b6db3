//! The coach, on runs that are a ghost's but for one planted mistake.

use std::cell::Cell;

use autopilot::{Route, Run, Skill, Style, assist, fly, fly_with};
use race::{
    campaign::Stage,
    coach::{Fault, Habit, Lesson, Review, Whereabouts},
};
use race_in_space::{content, locale, wording};
use sim::{Buttons, Course, Medal, Millis, State};

use crate::player::{shipped, stage};

fn say(lesson: &Lesson, stage: &Stage) -> String {
    locale::english().say(&wording::advice(lesson, stage))
}

fn turn_of(buttons: Buttons) -> Buttons {
    [Buttons::LEFT, Buttons::RIGHT].into_iter().find(|&turn| buttons.holds(turn)).unwrap_or_default()
}

/// Plants `mistake` over `ticks`, and checks that the coach names it and offers to practise from before it.
#[track_caller]
fn finds(
    level: &str,
    pace: f64,
    ticks: impl Fn(&Run) -> (u32, u32),
    mistake: fn(&Course, &State, Buttons) -> Buttons,
    words: &str,
) {
    let stage = stage(level);
    let course = &stage.course;
    let (route, style) = (Route::safe(course), Style::at_pace(pace));
    let ghost = fly(course, &route, &style);
    let (from, to) = ticks(&ghost);
    let run = fly_with(course, &route, &style, |state, buttons| {
        if (from..to).contains(&state.tick) { mistake(course, state, buttons) } else { buttons }
    });
    assert!(
        ghost.time().is_some() && run.time() > ghost.time(),
        "{level}: {:?} and {:?}",
        ghost.time(),
        run.time()
    );
    let lesson = Review::new(course, &run.inputs, &ghost.inputs).lesson.unwrap();
    println!("{level} {from}..{to}: {lesson:?}");
    assert!(say(&lesson, &stage).contains(words), "{level}, at {from}: {lesson:?}");
    assert!(
        (from.saturating_sub(360)..=from + 12).contains(&lesson.practise_from),
        "{level}, at {from}: {lesson:?}"
    );
}

#[test]
fn it_finds_early_braking() {
    for (level, planet) in
        [("first-hop", "early for Luna"), ("rubble", "early for"), ("afterburner", "early for")]
    {
        let before_the_ghost_brakes = |ghost: &Run| (ghost.end.tick - 520, ghost.end.tick - 340);
        finds(level, 0.2, before_the_ghost_brakes, |course, state, _| assist::braking(course, state), planet);
    }
}

#[test]
fn it_finds_coasting() {
    for level in ["first-hop", "afterburner", "rubble", "minefield"] {
        finds(level, 0.25, |_| (150, 300), |_, _, buttons| turn_of(buttons), "coasted for 1.");
    }
}

#[test]
fn it_finds_unused_boost() {
    let thrust_alone = |_: &Course, _: &State, buttons: Buttons| {
        if buttons.holds(Buttons::BOOST) { turn_of(buttons) | Buttons::THRUST } else { buttons }
    };
    for level in ["first-hop", "afterburner", "rubble"] {
        finds(level, 0.8, |_| (0, 200), thrust_alone, "left the boost unused");
    }
}

#[test]
fn never_boosting_is_named_as_the_cause_of_a_whole_run() {
    for level in ["first-hop", "afterburner", "rubble", "slingshot", "soft-feet"] {
        let stage = stage(level);
        let (course, gold) = (&stage.course, shipped(level, Medal::Gold));
        let run = fly_with(course, &Route::safe(course), &Style::at_pace(0.8), |_, buttons| {
            if buttons.holds(Buttons::BOOST) { turn_of(buttons) | Buttons::THRUST } else { buttons }
        });
        let gap = run.time().unwrap().behind(gold.time_ms.unwrap());
        let lesson = Review::new(course, &run.inputs, &gold.inputs).lesson.unwrap();
        assert!(say(&lesson, &stage).starts_with("You never boosted"), "{level}, {gap} ms: {lesson:?}");
    }
}

#[test]
fn a_fault_made_at_several_places_is_added_up() {
    let stage = stage("stepping-stones");
    let (course, style) = (&stage.course, Style::at_pace(0.3));
    let (route, stood) = (Route::safe(course), Cell::new(0));
    let run = fly_with(course, &route, &style, |state, buttons| {
        stood.set(if state.pilot.footing.is_some() { stood.get() + 1 } else { 0 });
        if (1..120).contains(&stood.get()) { Buttons::REVERSE } else { buttons }
    });
    let lesson = Review::new(course, &run.inputs, &fly(course, &route, &style).inputs).lesson.unwrap();
    assert!(matches!(lesson.fault, Fault::Waited { .. }) && lesson.lost > Millis(1500), "{lesson:?}");
    assert!(say(&lesson, &stage).contains("more like it cost"), "{lesson:?}");
}

#[test]
fn a_landing_is_called_slow_only_if_the_ghosts_was_faster() {
    let mut slow = 0;
    for level in ["first-hop", "soft-feet", "afterburner"] {
        let course = &stage(level).course;
        let runs = Skill::EXPERT.tries(course, &Route::safe(course), 42, 24);
        for (run, medal) in runs.iter().flat_map(|run| Medal::ALL.map(|medal| (run, medal))) {
            let review = run.time().map(|_| Review::new(course, &run.inputs, &shipped(level, medal).inputs));
            if let Some(Lesson { fault: Fault::SlowLanding { speed, ghost_speed, .. }, .. }) =
                review.and_then(|review| review.lesson)
            {
                assert!(speed.round() < ghost_speed.round(), "{level}: {speed} and {ghost_speed}");
                slow += 1;
            }
        }
    }
    assert!(slow > 0);
}

#[test]
fn it_finds_waiting_on_a_planet() {
    let stand = |_: &Course, state: &State, buttons| {
        if state.pilot.footing.is_some() { Buttons::REVERSE } else { buttons }
    };
    finds("slingshot", 0.3, |_| (0, 120), stand, "stayed 1.0 s longer on");
    for level in ["stepping-stones", "grand-tour"] {
        let first_landing = |ghost: &Run| {
            let tape = sim::Tape::new(&stage(level).course, &ghost.inputs);
            tape.happenings
                .iter()
                .find(|(_, happening)| matches!(happening, sim::Happening::Landed(_)))
                .map(|&(tick, _)| (tick, tick + 180))
                .unwrap()
        };
        finds(level, 0.3, first_landing, stand, "s longer on");
    }
}

#[test]
fn it_finds_a_detour() {
    // It keeps its speed, and veers off to the left.
    let veer = |_: &Course, state: &State, _| {
        Buttons::THRUST
            | if state.pilot.velocity.normalize().perp_dot(state.pilot.heading) < 0.8 {
                Buttons::LEFT
            } else {
                Buttons::NONE
            }
    };
    for level in ["first-hop", "afterburner", "soft-feet"] {
        finds(level, 0.2, |_| (200, 400), veer, "m farther");
    }
}

#[test]
fn it_finds_a_scrape() {
    for level in ["first-hop", "slingshot", "rubble"] {
        let course = &stage(level).course;
        let (route, style) = (Route::safe(course), Style::at_pace(0.3));
        let ghost = fly(course, &route, &style);
        // It turns on its side just before touching down.
        let tipped = |early: u32| {
            fly_with(course, &route, &style, |state, buttons| {
                if (ghost.end.tick - early..ghost.end.tick + 24).contains(&state.tick) {
                    Buttons::LEFT
                } else {
                    buttons
                }
            })
        };
        let run = (24..120).map(tipped).find(|run| run.mishaps > 0 && run.time().is_some()).unwrap();
        let lesson = Review::new(course, &run.inputs, &ghost.inputs).lesson.unwrap();
        assert!(matches!(lesson.fault, Fault::Scraped { .. }), "{level}: {lesson:?}");
    }
}

#[test]
fn gains_and_losses_add_up_to_the_final_gap_on_every_level() {
    for stage in content::campaign().stages() {
        for (mine, theirs) in
            [(Medal::Bronze, Medal::Ace), (Medal::Gold, Medal::Silver), (Medal::Gold, Medal::Gold)]
        {
            let [mine, theirs] = [mine, theirs].map(|medal| &stage.medals[medal as usize].1);
            let review = Review::new(&stage.course, &mine.inputs, &theirs.inputs);
            assert_eq!(
                review.moments.iter().map(|moment| moment.lost).sum::<i32>(),
                mine.time.behind(theirs.time),
                "{}",
                stage.id
            );
            assert!(
                mine.time < theirs.time || review.lesson.is_some() == (mine.time > theirs.time),
                "{}: {:?}",
                stage.id,
                review.lesson
            );
        }
    }
}

#[test]
fn each_fault_is_a_whole_sentence_wherever_it_was_made() {
    let stage = stage("first-hop");
    let says = |fault, words: &str| {
        let lesson = Lesson { moments: [0, 1], lost: Millis(1234), fault, repeats: 0, practise_from: 0 };
        assert_eq!(say(&lesson, &stage), format!("You {words}. That cost 1.23\u{a0}s."));
    };
    let (body, seconds) = (stage.course.goal, 0.82);
    says(Fault::Scraped { body }, "scraped Luna");
    for (habit, deed) in [
        (Habit::NeverBoosted, "never boosted, and the ghost did for 0.8 s"),
        (Habit::BoostUnused, "left the boost unused for 0.8 s of the run"),
        (Habit::OutOfBoost, "had no boost left for 0.8 s of the run"),
        (Habit::Coasted, "coasted for 0.8 s more of the run"),
    ] {
        says(Fault::Habit { habit, seconds }, deed);
    }
    says(Fault::Waited { seconds, body }, "stayed 0.8 s longer on Luna");
    says(Fault::BrakedEarly { seconds, body }, "braked 0.8 s early for Luna");
    says(
        Fault::SlowLanding { speed: 9.2, ghost_speed: 17.6, body },
        "came in to Luna at 9 m/s, and the ghost at 18",
    );
    for (at, place) in [
        (Whereabouts::Near { body }, "near Luna"),
        (Whereabouts::Before { gate: 1 }, "before gate 2"),
        (Whereabouts::OnTheWayTo { body }, "on the way to Luna"),
    ] {
        for (fault, deed) in [
            (Fault::HitMine(at), "hit a mine"),
            (Fault::HitDrone(at), "hit a drone"),
            (Fault::Detour { metres: 31.4, at }, "flew 31 m farther"),
            (Fault::Coasted { seconds, at }, "coasted for 0.8 s"),
            (Fault::OutOfBoost { seconds, at }, "had no boost left for 0.8 s"),
            (Fault::BoostUnused { seconds, at }, "left the boost unused for 0.8 s"),
            (Fault::Slower { by: 4.4, at }, "were 4 m/s slower"),
            (Fault::LongerLine(at), "took a longer line"),
        ] {
            says(fault, &format!("{deed} {place}"));
        }
    }
}

#[test]
fn every_planet_of_the_campaign_has_a_name() {
    let english = locale::english();
    for stage in content::campaign().stages() {
        for planet in &stage.course.level.planets {
            assert!(english.has(&format!("planet_{}", planet.id)), "{}: {}", stage.id, planet.id);
        }
    }
}
