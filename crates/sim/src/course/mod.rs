//! A checked level, arranged for flying. It never changes during a run.

mod body;
mod check;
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
pub use self::{
    body::{Body, BodyKind},
    drone::{Drone, Enemy},
    motion::Motion,
};
pub(crate) use self::{
    drone::MAX_HUNTERS,
    zones::{Zone, ZoneId},
};
use crate::{
    FileError, Footing, Level, LevelHash, Pilot, Rules,
    file::{Object, Place, Problem},
    geometry::{Bounds, direction},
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
        let goal = level.find_planet(Place::Field("goal"), &level.goal)?;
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
}

fn starting_pilot(level: &Level, bodies: &[Body], rules: &Rules) -> Result<Pilot, FileError> {
    let heading = direction(level.start.angle);
    match (&level.start.planet, level.start.at) {
        (Some(id), None) => {
            let home = level.find_planet(Object::START.field("planet"), id)?;
            let at = bodies[home].at(0) + heading * (bodies[home].radius + rules.pilot_radius);
            let footing = Footing { body: home as u16, run: 0.0, settling: 0 };
            Ok(Pilot { footing: Some(footing), ..Pilot::fresh(at, heading, rules) })
        }
        (None, Some(at)) => Ok(Pilot::fresh(at.0, heading, rules)),
        _ => Err(FileError::new(Object::START.whole(), Problem::AmbiguousStart)),
    }
}
