//! A checked level, arranged for flying. It never changes during a run.

mod body;
mod cost;
mod drone;
mod layout;
mod memory;
mod motion;
mod reach;
mod split;
mod zones;

use glam::DVec2;

use self::zones::Zones;
pub(crate) use self::zones::{Zone, ZoneId};
pub use self::{
    body::{Body, BodyKind},
    drone::{Drone, Enemy},
    motion::Motion,
};
use crate::{
    FileError, Footing, Level, LevelHash, Pilot, Rules, State,
    geometry::{Bounds, direction, nearest_on_segment},
};

#[derive(Clone, Copy, Debug)]
pub struct Gate {
    pub at: DVec2,
    pub radius: f64,
}

#[derive(Clone, Copy, Debug)]
pub struct Pickup {
    pub at: DVec2,
    pub kind: PickupKind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PickupKind {
    Coin,
    Fuel,
}

#[derive(Clone, Copy, Debug)]
pub struct Wind {
    pub from: DVec2,
    pub to: DVec2,
    /// Half its width.
    pub radius: f64,
    pub push: DVec2,
}

#[derive(Clone, Copy, Debug)]
pub struct Wormhole {
    pub from: DVec2,
    pub to: DVec2,
    pub radius: f64,
}

#[derive(Clone, Debug)]
pub struct Course {
    pub level: Level,
    pub hash: LevelHash,
    pub rules: Rules,
    /// The level's planets come first, in their order.
    pub bodies: Vec<Body>,
    pub gates: Vec<Gate>,
    /// The level's coins come first, in their order.
    pub pickups: Vec<Pickup>,
    pub drones: Vec<Drone>,
    pub winds: Vec<Wind>,
    pub wormholes: Vec<Wormhole>,
    /// The index of the body to land on.
    pub goal: u16,
    /// The bodies that need a beacon before the goal counts.
    pub beacons: Vec<u16>,
    /// The drones that have to be destroyed before the goal counts.
    pub weak_points: Vec<u16>,
    /// Staying outside these ends a run.
    pub bounds: Bounds,
    pub(crate) start: Pilot,
    pub(crate) zones: Zones,
    tick_cost: u32,
}

/// What the course does to a pilot at one place.
pub(crate) struct Field {
    pub acceleration: DVec2,
    /// Whether a surface is near enough to skim or touch.
    pub near_a_surface: bool,
}

impl Course {
    /// Reads and checks a level file.
    pub fn parse(bytes: &[u8]) -> Result<Self, FileError> {
        Self::new(Level::parse(bytes)?)
    }

    pub fn new(level: Level) -> Result<Self, FileError> {
        let (course, problems) = Self::sketch(level)?;
        problems.into_iter().next().map_or(Ok(course), Err)
    }

    /// For an editor: a course whose values are sound, with all that is wrong with how its objects lie.
    pub fn sketch(level: Level) -> Result<(Self, Vec<FileError>), FileError> {
        let rules = Rules::current().clone();
        level.check_values(&rules)?;
        let goal = level.find_planet("goal", &level.goal)?;
        let (bodies, drones) = (Body::all(&level, &rules), Drone::all(&level, &rules));
        let start = starting_pilot(&level, &bodies, &rules)?;
        let pickups = [(&level.coins, PickupKind::Coin), (&level.fuel, PickupKind::Fuel)];
        let winds = level.winds.iter().map(|wind| Wind {
            from: wind.from.0,
            to: wind.to.0,
            radius: wind.width * 0.5,
            push: (wind.to.0 - wind.from.0).normalize() * wind.strength,
        });

        let mut course = Self {
            hash: level.hash(start.footing.map(|footing| footing.body.into()), goal),
            gates: level.gates.iter().map(|gate| Gate { at: gate.at.0, radius: gate.radius }).collect(),
            pickups: pickups
                .into_iter()
                .flat_map(|(points, kind)| points.iter().map(move |at| Pickup { at: at.0, kind }))
                .collect(),
            winds: winds.collect(),
            wormholes: level
                .wormholes
                .iter()
                .map(|hole| Wormhole { from: hole.from.0, to: hole.to.0, radius: hole.radius })
                .collect(),
            goal: goal as u16,
            beacons: (0..)
                .zip(&bodies)
                .filter(|(_, body)| body.needs_beacon)
                .map(|(index, _)| index)
                .collect(),
            weak_points: (0..)
                .zip(&drones)
                .filter(|(_, drone)| drone.kind == Enemy::WeakPoint)
                .map(|(index, _)| index)
                .collect(),
            bounds: Bounds::EMPTY,
            zones: Zones::default(),
            tick_cost: 0,
            level,
            rules,
            bodies,
            drones,
            start,
        };
        course.divide();
        let problems = course.layout_problems();
        Ok((course, problems))
    }

    /// Sets the bounds, the zones and their cost.
    fn divide(&mut self) {
        let (things, extent) = self.reaches();
        let rest = self
            .gates
            .iter()
            .map(|gate| (gate.at, gate.radius))
            .chain(self.wormholes.iter().map(|hole| (hole.to, hole.radius)));
        self.bounds =
            rest.fold(extent, |bounds, (at, radius)| bounds.with(at, radius)).grown(self.rules.course_margin);
        self.zones = Zones::new(&things, extent, |thing, circle| self.cost_of(thing, circle));
        self.tick_cost = self.dearest_tick();
    }

    pub fn body(&self, index: u16) -> &Body {
        &self.bodies[usize::from(index)]
    }

    pub fn drone(&self, index: u16) -> &Drone {
        &self.drones[usize::from(index)]
    }

    /// How many gates, beacons and weak points the goal waits for.
    pub fn checkpoints(&self) -> u16 {
        (self.gates.len() + self.beacons.len() + self.weak_points.len()) as u16
    }

    /// Whether a landing on the goal would finish the run.
    pub fn goal_is_open(&self, state: &State) -> bool {
        state.checkpoints() == self.checkpoints()
    }

    /// Whether a body is there. The mothership goes with its last weak point.
    pub fn is_standing(&self, body: &Body, state: &State) -> bool {
        body.kind != BodyKind::Mothership || usize::from(state.weak_points_destroyed) < self.weak_points.len()
    }

    fn zone(&self, state: &State, at: DVec2) -> &Zone {
        self.zones.find(&mut { state.zone }, at)
    }

    /// Every body that can act on a pilot `at` a point, and perhaps a few more, with its index.
    pub fn bodies_near<'a>(&'a self, state: &'a State, at: DVec2) -> impl Iterator<Item = (u16, &'a Body)> {
        let bodies = self.zone(state, at).bodies.iter().map(|&index| (index, self.body(index)));
        bodies.filter(|(_, body)| self.is_standing(body, state))
    }

    /// The index of every drone that may touch a pilot `at` a point, and perhaps a few more.
    pub fn drones_near<'a>(&'a self, state: &'a State, at: DVec2) -> impl Iterator<Item = u16> {
        self.zone(state, at).drones.iter().copied().chain(state.hunters().iter().map(|hunter| hunter.drone))
    }

    /// The acceleration that the course gives a pilot in this state, apart from the usual drag.
    pub fn pull(&self, state: &State) -> DVec2 {
        self.field(self.zone(state, state.pilot.at), state).acceleration
    }

    #[inline]
    pub(crate) fn field(&self, zone: &Zone, state: &State) -> Field {
        let pilot = &state.pilot;
        let (mut acceleration, mut slip, mut near_a_surface) = (DVec2::ZERO, 0.0, false);
        for &index in &zone.bodies {
            let body = self.body(index);
            let offset = body.at(state.tick) - pilot.at;
            let (pull, slipperiness) = body.field(offset);
            acceleration += pull;
            slip = if slipperiness > slip { slipperiness } else { slip };
            near_a_surface |= offset.length_squared() < body.close_squared;
        }
        for wind in zone.winds.iter().map(|&index| &self.winds[usize::from(index)]) {
            let off_centre =
                nearest_on_segment(wind.from, wind.to, pilot.at).distance(pilot.at) / wind.radius;
            acceleration +=
                wind.push * ((1.0 - off_centre) / (1.0 - self.rules.well_fade_start)).clamp(0.0, 1.0);
        }
        Field { acceleration: acceleration + pilot.velocity * slip, near_a_surface }
    }
}

fn starting_pilot(level: &Level, bodies: &[Body], rules: &Rules) -> Result<Pilot, FileError> {
    let heading = direction(level.start.angle);
    match (&level.start.planet, level.start.at) {
        (Some(id), None) => {
            let home = level.find_planet("start.planet", id)?;
            let at = bodies[home].at(0) + heading * (bodies[home].radius + rules.pilot_radius);
            let footing = Footing { body: home as u16, run: 0.0, settling: 0 };
            Ok(Pilot { footing: Some(footing), ..Pilot::fresh(at, heading, rules) })
        }
        (None, Some(at)) => Ok(Pilot::fresh(at.0, heading, rules)),
        _ => Err(FileError::new("start", "give either `planet` or `at`")),
    }
}
