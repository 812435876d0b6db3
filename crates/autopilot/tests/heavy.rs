//! Levels that cost too much to search in full.

#[path = "../../sim/tests/common/crowds.rs"]
mod crowds;

use std::sync::atomic::AtomicBool;

use crowds::{Element, Layout, MOST, crowd};
use race_in_space_autopilot::{Difficulty, Run, Stuck, generate, solve_quickly, within_hand_limits};
use sim::Course;

fn course(element: Element, layout: Layout) -> Course {
    Course::parse(crowd(element, layout, MOST).as_bytes()).unwrap()
}

fn solve_on(threads: usize, course: &Course) -> Result<[Run; 4], Stuck> {
    let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
    pool.install(|| solve_quickly(course, &AtomicBool::new(false)))
}

#[test]
fn a_drop_among_two_thousand_moons_gets_the_same_medals_on_any_number_of_cores() {
    let course = course(Element::Moon, Layout::Spread);
    let medals = solve_on(1, &course).unwrap();
    let times =
        medals.each_ref().map(|run| sim::replay(&course, &run.inputs, |_, _| {}).finish_time().unwrap());
    assert!(times.is_sorted_by(|slower, faster| slower >= faster) && times[0] > times[3], "{times:?}");
    assert!(medals.iter().all(|run| within_hand_limits(&run.inputs)));
    assert_eq!(solve_on(5, &course).unwrap().map(|run| run.inputs), medals.map(|run| run.inputs));
}

#[test]
fn a_level_that_is_too_heavy_to_search_is_said_to_be() {
    for element in [Element::Gate, Element::Beacon] {
        let stuck = solve_on(2, &course(element, Layout::Scattered)).unwrap_err();
        assert!(stuck.too_heavy && !stuck.walled_in, "{stuck:?}");
        assert!(stuck.to_string().contains("too long or too crowded"), "{stuck}");
    }
}

#[test]
fn a_search_that_is_stopped_gives_no_medals() {
    assert!(solve_quickly(&generate(0, Difficulty::Easy), &AtomicBool::new(true)).is_err());
}

#[test]
fn a_generated_course_keeps_the_medals_that_it_was_released_with() {
    let medals = solve_on(2, &generate(16, Difficulty::Medium)).unwrap();
    assert_eq!(medals.map(|run| run.time().unwrap().0), [42_110, 29_795, 22_964, 18_443]);
}
