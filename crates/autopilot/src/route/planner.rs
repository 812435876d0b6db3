//! Joins targets into a route, remembering each leg so that similar routes are cheap.

use std::collections::BTreeMap;

use glam::DVec2;
use pathfinding::prelude::dijkstra;
use sim::{Course, State};

use super::{
    Route, Target,
    line::{self, Stretch},
    path::{Obstacles, Start},
};
use crate::meter::Tally;

/// How many wormholes are considered from one place, nearest first.
const NEAREST_WORMHOLES: usize = 5;

/// The metres of flight that are worth going to avoid each step down in clearance.
const SQUEEZE: u64 = 250;

pub(crate) struct Planner<'a> {
    course: &'a Course,
    /// From the wanted clearance down to almost none.
    obstacles: [Obstacles<'a>; 4],
    ways: BTreeMap<[u64; 6], Option<Way>>,
    tally: &'a Tally<'a>,
}

#[derive(Clone)]
struct Way {
    points: Vec<DVec2>,
    /// Its length, and more for turning back or for having less room than was wanted.
    cost: u64,
}

impl<'a> Planner<'a> {
    /// `room` scales the clearance: 1 is comfortable, and 0.2 threads narrow gaps. A leg with no
    /// such way gets less room.
    pub fn new(course: &'a Course, room: f64, tally: &'a Tally) -> Self {
        let obstacles = [room, room * 0.5, room * 0.2, 0.02].map(|room| Obstacles::new(course, room, tally));
        Self { course, obstacles, ways: BTreeMap::new(), tally }
    }

    /// One that sees nothing in the way.
    pub fn blind(course: &'a Course, tally: &'a Tally) -> Self {
        Self {
            course,
            obstacles: [(); 4].map(|()| Obstacles::none(course, tally)),
            ways: BTreeMap::new(),
            tally,
        }
    }

    fn start(&self) -> Start {
        Start { at: State::new(self.course).pilot.at, heading: DVec2::ZERO }
    }

    fn way(&mut self, from: Start, target: Target) -> Option<Way> {
        if !self.tally.affords(400) {
            return None;
        }
        let end = target.arrival(self.course, from.at);
        let key = [from.at.x, from.at.y, from.heading.x, from.heading.y, end.x, end.y].map(f64::to_bits);
        let plan = || {
            let (squeeze, points) = (0..)
                .zip(&self.obstacles)
                .find_map(|(squeeze, obstacles)| Some((squeeze, obstacles.way(from, target)?)))?;
            Some(Way {
                cost: (line::length(&points) + from.turning_cost(points[1])) as u64 + squeeze * SQUEEZE,
                points,
            })
        };
        self.ways.entry(key).or_insert_with(plan).clone()
    }

    /// With no way at all, a straight line: the search may still find one that moving things open.
    fn stretch(&mut self, from: Start, target: Target) -> Stretch {
        let points = self
            .way(from, target)
            .map_or_else(|| vec![from.at, target.arrival(self.course, from.at)], |way| way.points);
        Stretch { target, points }
    }

    pub fn stretches(&mut self, targets: &[Target]) -> Vec<Stretch> {
        let mut from = self.start();
        let stretches = targets.iter().map(|&target| {
            let stretch = self.stretch(from, target);
            from = stretch.exit(self.course);
            stretch
        });
        stretches.collect()
    }

    /// Whether some leg has no way through what is fixed, however tight.
    pub fn is_blocked(&mut self, targets: &[Target]) -> bool {
        let mut from = self.start();
        targets.iter().any(|&target| {
            let blocked = self.way(from, target).is_none();
            from = self.stretch(from, target).exit(self.course);
            blocked
        })
    }

    pub fn route(&mut self, targets: &[Target]) -> Route {
        line::smooth(self.course, &self.stretches(targets), &self.obstacles[1], self.tally)
    }

    /// `targets`, with whichever wormholes shorten the way between them.
    pub fn with_wormholes(&mut self, targets: &[Target]) -> Vec<Target> {
        let course = self.course;
        let (mut from, mut all) = (self.start(), Vec::new());
        for &target in targets {
            // A node is the exit of a wormhole; the two past the last are this leg's ends.
            let (start, end) = (course.wormholes.len(), course.wormholes.len() + 1);
            let onward = |&node: &usize| {
                if !self.tally.affords(80 * start) {
                    return Vec::new();
                }
                let here = course
                    .wormholes
                    .get(node)
                    .map_or(from, |hole| Start { at: hole.to, heading: DVec2::ZERO });
                let mut holes: Vec<_> = (0..start).collect();
                holes.sort_by_cached_key(|&hole| course.wormholes[hole].from.distance(here.at) as u64);
                let hops = holes
                    .into_iter()
                    .take(NEAREST_WORMHOLES)
                    .map(|hole| (hole, Target::Wormhole(hole as u16)));
                let lengths = hops
                    .chain([(end, target)])
                    .filter_map(|(next, target)| Some((next, self.way(here, target)?.cost + 20)));
                lengths.collect::<Vec<_>>()
            };
            let nodes = dijkstra(&start, onward, |&node| node == end).map_or(Vec::new(), |(nodes, _)| nodes);
            for target in nodes
                .into_iter()
                .filter(|&node| node < start)
                .map(|hole| Target::Wormhole(hole as u16))
                .chain([target])
            {
                from = self.stretch(from, target).exit(course);
                all.push(target);
            }
        }
        all
    }
}
