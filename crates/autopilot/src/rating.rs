//! Measures of a level's design.

use std::f64::consts::PI;

use sim::{Course, Happening, Inputs, State, course::Enemy, geometry::angle_between, level::Well};

use crate::{Route, Run, Skill, meter::Meter, search};

/// The modelled beginner's tries of a level. Every level gets the same seeds.
pub fn beginner_tries(course: &Course, count: u64) -> Vec<Run> {
    Skill::BEGINNER.tries(course, &Route::safe(course), 1, count)
}

/// The same course with no gravity but that of the start and the goal.
pub fn without_gravity(course: &Course) -> Course {
    let mut level = course.level.clone();
    let ends = [level.start.planet.clone(), Some(level.goal.clone())];
    level
        .planets
        .iter_mut()
        .filter(|planet| !ends.contains(&Some(planet.id.clone())))
        .for_each(|planet| planet.gravity = 0.0);
    for well in level.stars.iter_mut().chain(&mut level.black_holes).chain(&mut level.repulsors) {
        // A black hole's well stays, so that only its pull is missed, and not its lack of drag.
        *well = Well { gravity: 0.0, ..*well };
    }
    Course::new(level).expect("gravity plays no part in whether a level is valid")
}

/// The best run along the safe route, if `ace` went another way: round the other side of
/// something fixed, or through another wormhole.
pub fn safe_alternative(course: &Course, ace: &Inputs) -> Option<Run> {
    let safe = Meter::unlimited(|meter| search::along(course, &Route::safe(course), meter));
    let (safe_way, ace_way) = (Way::of(course, &safe.inputs), Way::of(course, ace));
    // Both start together and end on the goal, so a whole turn of difference is a different side.
    let sides_differ = safe_way.windings.iter().zip(&ace_way.windings).any(|(a, b)| (a - b).abs() > 1.5 * PI);
    (safe.time().is_some() && (sides_differ || safe_way.wormholes != ace_way.wormholes)).then_some(safe)
}

struct Way {
    /// The angle that a run sweeps round each fixed obstacle.
    windings: Vec<f64>,
    wormholes: Vec<u16>,
}

impl Way {
    fn of(course: &Course, inputs: &Inputs) -> Self {
        let bodies = course.bodies.iter().filter(|body| body.motion.is_still()).map(|body| body.at(0));
        let mines =
            course.drones.iter().filter(|drone| drone.kind == Enemy::Mine).map(|mine| mine.motion.range().0);
        let obstacles: Vec<_> = bodies.chain(mines).collect();
        let mut way = Self { windings: vec![0.0; obstacles.len()], wormholes: Vec::new() };
        let mut last = State::new(course).pilot.at;
        sim::replay(course, inputs, |state, log| {
            for (winding, &centre) in way.windings.iter_mut().zip(&obstacles) {
                *winding += angle_between(last - centre, state.pilot.at - centre);
            }
            last = state.pilot.at;
            way.wormholes.extend(log.iter().filter_map(|happening| match happening {
                Happening::Warped { wormhole } => Some(*wormhole),
                _ => None,
            }));
        });
        way
    }
}
