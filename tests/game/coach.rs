//! The coach, on runs that are a ghost's but for one planted mistake.

use autopilot::{Route, Run, Style, assist, fly, fly_with};
use race::coach::{Fault, Review};
use race_in_space::content;
use sim::{Buttons, Course, Medal, State};

use crate::player::stage;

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
    (fault, words): (Fault, &str),
) {
    let course = &stage(level).course;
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
    assert!(lesson.fault == fault && lesson.words.contains(words), "{level}, at {from}: {lesson:?}");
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
        finds(
            level,
            0.2,
            before_the_ghost_brakes,
            |course, state, _| assist::braking(course, state),
            (Fault::BrakedEarly, planet),
        );
    }
}

#[test]
fn it_finds_coasting() {
    for level in ["first-hop", "afterburner", "rubble", "minefield"] {
        finds(
            level,
            0.25,
            |_| (150, 300),
            |_, _, buttons| turn_of(buttons),
            (Fault::Coasted, "coasted for 1."),
        );
    }
}

#[test]
fn it_finds_unused_boost() {
    let thrust_alone = |_: &Course, _: &State, buttons: Buttons| {
        if buttons.holds(Buttons::BOOST) { turn_of(buttons) | Buttons::THRUST } else { buttons }
    };
    for level in ["first-hop", "afterburner", "rubble"] {
        finds(level, 0.8, |_| (0, 200), thrust_alone, (Fault::NoBoost, "left the boost unused"));
    }
}

#[test]
fn it_finds_waiting_on_a_planet() {
    let stand = |_: &Course, state: &State, buttons| {
        if state.pilot.footing.is_some() { Buttons::REVERSE } else { buttons }
    };
    finds("slingshot", 0.3, |_| (0, 120), stand, (Fault::Waited, "stayed 1.0 s longer on"));
    for level in ["stepping-stones", "grand-tour"] {
        let first_landing = |ghost: &Run| {
            let tape = sim::Tape::new(&stage(level).course, &ghost.inputs);
            tape.happenings
                .iter()
                .find(|(_, happening)| matches!(happening, sim::Happening::Landed(_)))
                .map(|&(tick, _)| (tick, tick + 180))
                .unwrap()
        };
        finds(level, 0.3, first_landing, stand, (Fault::Waited, "s longer on"));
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
        finds(level, 0.2, |_| (200, 400), veer, (Fault::Detour, "m farther"));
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
        assert!(lesson.fault == Fault::Knock && lesson.words.starts_with("scraped "), "{level}: {lesson:?}");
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
