//! What a course costs in memory and in work, however it is crowded.

use allocation_counter::measure;
use race_in_space_sim::{Buttons, Course, State, Work, replay};
use serde_json::json;

use crate::{
    course,
    crowds::{self, Element, Layout, MOST, crowd},
    level,
};

fn parse(file: &str) -> Course {
    Course::parse(file.as_bytes()).unwrap()
}

#[test]
fn memory_is_counted_exactly_and_follows_the_number_of_objects() {
    for count in [0, 12, 200, MOST] {
        for (name, file) in crowds::all(count) {
            let mut course = None;
            let heap = measure(|| course = Some(parse(&file)));
            let bytes = course.unwrap().memory_bytes();
            assert_eq!(bytes as i64, heap.bytes_current, "{count} {name}");
            assert!(bytes <= 260_000 + 500 * count, "{count} {name} holds {bytes} bytes");
            // Every step of splitting allocates, so this counts the work of parsing too.
            let churned = heap.bytes_total as usize;
            assert!(churned <= 2_000_000 + 4000 * count, "{count} {name} goes through {churned} bytes");
        }
    }
}

#[test]
fn memory_counts_long_names_and_lists_of_lessons() {
    let id = "x".repeat(100_000);
    let planets = [crate::planet(&id, [0.0, 0.0], 20.0, 1.0), crate::planet("goal", [0.0, 99.0], 20.0, 1.0)];
    let start = json!({ "planet": id, "angle": 0 });
    let file = level(json!({ "planets": planets, "start": start, "lessons": vec!["fly"; 9000] })).to_string();
    let mut course = None;
    let heap = measure(|| course = Some(parse(&file)));
    assert_eq!(course.unwrap().memory_bytes() as i64, heap.bytes_current);
}

#[test]
fn no_tick_costs_more_than_the_course_says() {
    let inputs = "40TR 60B 200-".parse().unwrap();
    for (name, file) in crowds::all(300) {
        let course = parse(&file);
        replay(&course, &inputs, |state, _| {
            assert!(course.last_tick_cost(state) <= course.tick_cost(), "{name}")
        });
    }
}

#[test]
fn a_tick_costs_what_is_crowded_together_and_more_if_it_moves() {
    let cost = |element, layout| parse(&crowd(element, layout, MOST)).tick_cost();
    for element in Element::ALL.into_iter().filter(|&element| element != Element::Gate) {
        assert!(cost(element, Layout::Heaped) > 2 * MOST as u32, "{element:?}");
    }
    assert!(cost(Element::Planet, Layout::Scattered) < 200);
    assert!(cost(Element::Moon, Layout::Heaped) > 4 * cost(Element::Planet, Layout::Heaped));

    // A hunter that is awake looks at the bodies round it, wherever the pilot is.
    let rocks = vec![json!({ "at": [900, 0], "radius": 5 }); 500];
    let hunters = vec![json!({ "kind": "hunter", "at": [-900, 0] }); 9];
    let hunted = course(json!({ "asteroids": rocks, "drones": hunters })).tick_cost();
    assert!(hunted > course(json!({ "asteroids": rocks })).tick_cost() + 6 * 500);
}

#[test]
fn a_frames_forecast_is_whole_on_a_light_course_and_stops_short_in_a_crowd() {
    let ticks = |count: usize| {
        let course = parse(&crowd(Element::Moon, Layout::Spread, count));
        let (mut state, mut ticks) = (State::new(&course), 0);
        state.pilot.at.y = 90.0;
        race_in_space_sim::step(&course, &mut state, Buttons::NONE, &mut Vec::new());
        Work::for_a_frame().forecast(&course, &state, 600, |_| ticks += 1);
        ticks
    };
    assert_eq!(ticks(100), 600);
    assert!((60..300).contains(&ticks(MOST)), "{}", ticks(MOST));
}
