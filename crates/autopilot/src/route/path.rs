//! The shortest way round obstacles, as corners of the polygons drawn about them.

use glam::DVec2;
use pathfinding::prelude::astar;
use sim::{
    Course,
    course::{Body, Enemy},
    geometry,
    geometry::{direction, nearest_on_segment},
};

use super::Target;
use crate::meter::Tally;

const CORNERS: u32 = 16;
/// How much farther from the centre a corner is than the middle of a side, and a little more.
const CORNER_REACH: f64 = 1.021;
/// Past this many obstacles in the way of one leg, the search for a way gives up.
const MAX_IN_THE_WAY: usize = 400;
/// Winds are planned round as rows of circles. If that takes more than this, they are flown through.
const MAX_WIND_CIRCLES: usize = 4000;
/// The work of testing one obstacle against one side of a way.
const TESTING: usize = 6;

/// The metres of flight that are worth going to save stopping and turning back.
const U_TURN: f64 = 160.0;

/// Where a leg begins.
#[derive(Clone, Copy)]
pub(super) struct Start {
    pub at: DVec2,
    /// The way that the pilot is going; zero from a standstill.
    pub heading: DVec2,
}

impl Start {
    /// What setting off towards `to` costs in turning, as metres of flight.
    pub fn turning_cost(self, to: DVec2) -> f64 {
        (0.3 - self.heading.dot((to - self.at).normalize_or_zero())).max(0.0) * self.heading.length() * U_TURN
    }
}

/// A circle that the pilot's centre should stay out of.
#[derive(Clone, Copy, Debug)]
pub(super) struct Obstacle {
    pub at: DVec2,
    /// Where the pilot would touch.
    pub solid: f64,
    /// `solid` plus the clearance.
    pub radius: f64,
    /// For part of a wind stream, its push. It is in the way only of a leg that it blows against.
    wind: Option<DVec2>,
}

impl Obstacle {
    pub fn is_wind(&self) -> bool {
        self.wind.is_some()
    }

    /// A way that starts or ends within the clearance may do so, as long as it goes little deeper.
    fn blocks(&self, from: DVec2, to: DVec2) -> bool {
        let nearest = nearest_on_segment(from, to, self.at).distance_squared(self.at);
        let end = self.at.distance_squared(from).min(self.at.distance_squared(to));
        let allowed = if end < self.radius * self.radius { end * 0.9 } else { end };
        nearest < (self.radius * self.radius).min(allowed).max(self.solid * self.solid) * (1.0 - 1e-9)
    }
}

#[derive(Clone, Copy)]
struct Corner {
    at: DVec2,
    /// From its obstacle's centre.
    outward: DVec2,
    /// Whether it is near one end of the leg, where the way needn't be a tangent.
    free: bool,
}

impl Corner {
    /// A shortest way only ever grazes a corner, which rules out most pairs of them cheaply.
    fn is_grazed_towards(&self, other: DVec2) -> bool {
        let (along, across) = ((other - self.at).dot(self.outward), (other - self.at).perp_dot(self.outward));
        self.free || along.abs() <= 0.25 * across.abs()
    }
}

/// The comfortable distance from a body's surface.
pub(crate) fn clearance(course: &Course, body: &Body) -> f64 {
    // Keep to where the jetpack can still hold its own against the pull.
    let overpowering = (body.gravity * body.radius / (0.85 * course.rules.thrust)).min(0.85 * body.well);
    (overpowering - body.radius).max(8.0 + 0.2 * body.gravity.abs().min(30.0))
}

pub(super) struct Obstacles<'a> {
    course: &'a Course,
    pub all: Vec<Obstacle>,
    /// A headwind stronger than this is flown round.
    headwind: f64,
    tally: &'a Tally<'a>,
}

impl<'a> Obstacles<'a> {
    pub fn none(course: &'a Course, tally: &'a Tally) -> Self {
        Self { course, all: Vec::new(), headwind: f64::INFINITY, tally }
    }

    pub fn new(course: &'a Course, room: f64, tally: &'a Tally) -> Self {
        if !tally.affords(200 * course.level.object_count() + 4 * course.bodies.len() * course.gates.len()) {
            return Self::none(course, tally);
        }
        let pilot = course.rules.pilot_radius;
        let obstacle = |at, solid: f64, clearance: f64| Obstacle {
            at,
            solid,
            radius: solid + clearance * room,
            wind: None,
        };
        // What moves is dodged in flight, not planned for.
        let bodies = course.bodies.iter().filter(|body| body.motion.is_still());
        let bodies = bodies.map(|body| {
            // Gates close to a body set the height to fly at, or the way would dip to each and climb again.
            let gates = course
                .gates
                .iter()
                .map(|gate| gate.at.distance(body.at(0)) + 0.3 * gate.radius - body.radius - pilot);
            obstacle(
                body.at(0),
                body.radius + pilot,
                gates.fold(clearance(course, body), |room, gate| room.min(gate.max(8.0))),
            )
        });
        let mouths = course.wormholes.iter().map(|hole| obstacle(hole.from, hole.radius, 8.0));
        // A bold pilot rams mines.
        let mines =
            course.drones.iter().filter(|drone| room > 0.6 && drone.kind == Enemy::Mine).filter_map(|mine| {
                let (centre, range) = mine.motion.range();
                (range <= course.rules.mine_drift + 1e-9)
                    .then(|| obstacle(centre, 0.0, range + mine.radius + pilot + 4.0))
            });
        let winds = course.winds.iter().flat_map(|wind| {
            let count = (wind.from.distance(wind.to) / wind.radius).ceil().min(60.0);
            (0..=count as u32).map(move |step| Obstacle {
                at: geometry::lerp(wind.from, wind.to, f64::from(step) / count),
                solid: 0.0,
                radius: wind.radius * 1.1,
                wind: Some(wind.push),
            })
        });
        let winds: Vec<_> = winds.take(MAX_WIND_CIRCLES + 1).collect();
        let winds = if winds.len() > MAX_WIND_CIRCLES { Vec::new() } else { winds };
        // The tightest routes go straight through, as there may be no way round.
        let headwind = if room < 0.15 { f64::INFINITY } else { 0.7 * course.rules.thrust * room };
        Self { course, headwind, all: bodies.chain(mouths).chain(mines).chain(winds).collect(), tally }
    }

    /// The way from `from` to `target`, both ends included. Obstacles join the search only once
    /// they have been in the way, so the rest of a big level costs little.
    pub fn way(&self, start: Start, target: Target) -> Option<Vec<DVec2>> {
        // The wormhole that is being flown to is no obstacle.
        let mouth = matches!(target, Target::Wormhole(_)).then(|| target.centre(self.course));
        let onward = (target.centre(self.course) - start.at).normalize_or_zero();
        let harmless = |obstacle: &Obstacle| {
            Some(obstacle.at) == mouth || obstacle.wind.is_some_and(|push| -push.dot(onward) < self.headwind)
        };
        let mut known: Vec<_> = self.all.iter().map(harmless).collect();
        let mut in_the_way = Vec::new();
        loop {
            let way = self.way_among(&in_the_way, start, target)?;
            if !self.tally.affords(TESTING * way.len() * self.all.len()) {
                return None;
            }
            let before = in_the_way.len();
            let blocks = |obstacle: &Obstacle| {
                way.windows(2).any(|side| obstacle.blocks(side[0], side[1]))
                    || way[1..way.len() - 1]
                        .iter()
                        .any(|corner| corner.distance(obstacle.at) < obstacle.radius)
            };
            self.learn(&mut known, &mut in_the_way, blocks);
            if in_the_way.len() == before {
                return Some(way);
            }
            // A wall is learnt whole, not one stone at a time.
            let mut next = before;
            while let Some(&stone) = in_the_way.get(next) {
                self.learn(&mut known, &mut in_the_way, |o| {
                    o.at.distance(stone.at) < o.radius + stone.radius
                });
                next += 1;
                if in_the_way.len() > MAX_IN_THE_WAY || !self.tally.affords(TESTING * self.all.len()) {
                    return None;
                }
            }
        }
    }

    fn learn(&self, known: &mut [bool], learnt: &mut Vec<Obstacle>, matters: impl Fn(&Obstacle) -> bool) {
        for (obstacle, known) in self.all.iter().zip(known) {
            if !*known && matters(obstacle) {
                *known = true;
                learnt.push(*obstacle);
            }
        }
    }

    fn way_among(&self, obstacles: &[Obstacle], start: Start, target: Target) -> Option<Vec<DVec2>> {
        if !self.tally.affords(1500 + 2 * CORNERS as usize * obstacles.len() * (obstacles.len() + 4)) {
            return None;
        }
        let from = start.at;
        let arrival = |from: DVec2| self.arrival(obstacles, from, target);
        let mut corners = vec![Corner { at: from, outward: DVec2::ZERO, free: true }];
        let around: Vec<_> =
            (0..CORNERS).map(|i| direction(360.0 * f64::from(i) / f64::from(CORNERS))).collect();
        for obstacle in obstacles {
            let reach = obstacle.radius * CORNER_REACH;
            let free =
                [from, target.centre(self.course)].iter().any(|end| end.distance(obstacle.at) < reach + 1.0);
            let ring =
                around.iter().map(|&outward| Corner { at: obstacle.at + outward * reach, outward, free });
            corners
                .extend(ring.filter(|corner| obstacles.iter().all(|o| o.at.distance(corner.at) > o.radius)));
        }

        let centimetres = |a: DVec2, b: DVec2| (a.distance(b) * 100.0) as u64;
        let clear = |a: DVec2, b: DVec2| {
            let blocker = obstacles.iter().position(|obstacle| obstacle.blocks(a, b));
            self.tally.spend(TESTING * blocker.map_or(obstacles.len(), |index| index + 1));
            blocker.is_none()
        };
        let end = corners.len();
        let onward = |&index: &usize| {
            if !self.tally.affords(300 + 4 * corners.len() + 2 * TESTING * obstacles.len()) {
                return Vec::new();
            }
            let here = corners[index];
            let hops = corners.iter().enumerate().filter(|(_, there)| {
                here.is_grazed_towards(there.at)
                    && there.is_grazed_towards(here.at)
                    && clear(here.at, there.at)
            });
            let last = Some(arrival(here.at)).filter(|&last| clear(here.at, last));
            let cost = |to: DVec2| {
                centimetres(here.at, to)
                    + if index == 0 { (start.turning_cost(to) * 100.0) as u64 } else { 0 }
            };
            hops.map(|(next, there)| (next, cost(there.at)))
                .chain(last.map(|last| (end, cost(last))))
                .collect::<Vec<_>>()
        };
        let estimate = |&index: &usize| {
            corners.get(index).map_or(0, |c| centimetres(c.at, target.arrival(self.course, c.at)))
        };
        let (indices, _) = astar(&0, onward, estimate, |&index| index == end)?;

        let mut way: Vec<_> = indices.iter().filter_map(|&index| Some(corners.get(index)?.at)).collect();
        way.push(arrival(way[way.len() - 1]));
        Some(way)
    }

    /// A ring that lies on a surface is flown through its open part, and a point is moved off it.
    fn arrival(&self, obstacles: &[Obstacle], from: DVec2, target: Target) -> DVec2 {
        let point = target.arrival(self.course, from);
        if target.landing(self.course).is_some() && target.motion(self.course).is_still() {
            return point;
        }
        let slack = target.ring(self.course).map_or(0.0, |(_, radius)| radius * 0.4);
        obstacles.iter().fold(point, |point, obstacle| {
            let distance = point.distance(obstacle.at);
            let lift = (obstacle.radius - distance).clamp(0.0, slack).max(obstacle.solid + 0.5 - distance);
            point + (point - obstacle.at).try_normalize().unwrap_or(DVec2::Y) * lift
        })
    }
}
