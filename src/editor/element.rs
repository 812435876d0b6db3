//! One thing on a course, with the points and numbers that the editor can change.

use std::{f64::consts::TAU, ops::RangeInclusive};

use glam::{DVec2, dvec2};
use sim::{
    Rules,
    file::ObjectKind,
    level::{
        Asteroid, Drone, DroneKind, Gate, Mothership, Orbit, Patrol, Planet, Point, Start, Well, Wind,
        Wormhole,
    },
};

#[derive(Clone, Debug, PartialEq)]
pub enum Element {
    Start(Start),
    Planet(Planet),
    Gate(Gate),
    Coin(Point),
    Fuel(Point),
    Asteroid(Asteroid),
    Drone(Drone),
    Star(Well),
    BlackHole(Well),
    Repulsor(Well),
    Wind(Wind),
    Wormhole(Wormhole),
    Mothership(Mothership),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Motion {
    Still,
    Orbit,
    Patrol,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Quantity {
    Radius,
    Gravity,
    Well,
    Width,
    Strength,
    Period,
    Phase,
    Angle,
}

impl Quantity {
    /// What one click adds.
    pub fn step(self) -> f64 {
        match self {
            Self::Radius | Self::Period => 1.0,
            Self::Gravity | Self::Width => 2.0,
            Self::Well | Self::Strength | Self::Angle => 5.0,
            Self::Phase => 0.05,
        }
    }

    pub fn range(self) -> RangeInclusive<f64> {
        match self {
            Self::Radius | Self::Width | Self::Well => 0.5..=100_000.0,
            Self::Gravity | Self::Strength => 0.0..=1000.0,
            Self::Period | Self::Angle => -3600.0..=3600.0,
            Self::Phase => 0.0..=1.0,
        }
    }
}

pub(super) fn beside(Point(at): Point, x: f64, y: f64) -> Point {
    Point(at + dvec2(x, y))
}

pub(super) fn orbit_by(at: Point) -> Option<Orbit> {
    Some(Orbit { around: beside(at, -80.0, 0.0), period: 24.0 })
}

pub(super) fn patrol_by(at: Point) -> Option<Patrol> {
    Some(Patrol { to: beside(at, 0.0, -80.0), period: 8.0, phase: 0.0 })
}

/// An element's orbit and its patrol, where it can have them.
type Motions<'a> = (Option<&'a mut Option<Orbit>>, Option<&'a mut Option<Patrol>>);

impl Element {
    /// Its list in the level file, by which a problem names it.
    pub fn kind(&self) -> ObjectKind {
        match self {
            Self::Start(_) => ObjectKind::Start,
            Self::Planet(_) => ObjectKind::Planet,
            Self::Gate(_) => ObjectKind::Gate,
            Self::Coin(_) => ObjectKind::Coin,
            Self::Fuel(_) => ObjectKind::Fuel,
            Self::Asteroid(_) => ObjectKind::Asteroid,
            Self::Drone(_) => ObjectKind::Drone,
            Self::Star(_) => ObjectKind::Star,
            Self::BlackHole(_) => ObjectKind::BlackHole,
            Self::Repulsor(_) => ObjectKind::Repulsor,
            Self::Wind(_) => ObjectKind::Wind,
            Self::Wormhole(_) => ObjectKind::Wormhole,
            Self::Mothership(_) => ObjectKind::Mothership,
        }
    }

    /// Its own place first, and then where it leads to or goes round. A start on a planet has none.
    pub fn points(&mut self) -> Vec<&mut Point> {
        fn moving<'a>(
            at: &'a mut Point,
            orbit: &'a mut Option<Orbit>,
            patrol: Option<&'a mut Patrol>,
        ) -> Vec<&'a mut Point> {
            [Some(at), orbit.as_mut().map(|orbit| &mut orbit.around), patrol.map(|patrol| &mut patrol.to)]
                .into_iter()
                .flatten()
                .collect()
        }
        match self {
            Self::Start(start) => start.at.iter_mut().collect(),
            Self::Planet(Planet { at, orbit, .. }) => moving(at, orbit, None),
            Self::Asteroid(Asteroid { at, orbit, patrol, .. })
            | Self::Drone(Drone { at, orbit, patrol, .. }) => moving(at, orbit, patrol.as_mut()),
            Self::Coin(at)
            | Self::Fuel(at)
            | Self::Gate(Gate { at, .. })
            | Self::Mothership(Mothership { at, .. }) => vec![at],
            Self::Star(well) | Self::BlackHole(well) | Self::Repulsor(well) => vec![&mut well.at],
            Self::Wind(Wind { from, to, .. }) | Self::Wormhole(Wormhole { from, to, .. }) => vec![from, to],
        }
    }

    pub fn numbers(&mut self) -> Vec<(Quantity, &mut f64)> {
        use Quantity::*;
        fn timing<'a>(
            orbit: &'a mut Option<Orbit>,
            patrol: Option<&'a mut Patrol>,
        ) -> impl Iterator<Item = (Quantity, &'a mut f64)> {
            let patrol = patrol
                .into_iter()
                .flat_map(|Patrol { period, phase, .. }| [(Period, period), (Phase, phase)]);
            orbit.iter_mut().map(|orbit| (Period, &mut orbit.period)).chain(patrol)
        }
        match self {
            Self::Start(start) => vec![(Angle, &mut start.angle)],
            Self::Planet(Planet { radius, gravity, well, orbit, .. }) => {
                [(Radius, radius), (Gravity, gravity), (Well, well)]
                    .into_iter()
                    .chain(timing(orbit, None))
                    .collect()
            }
            Self::Asteroid(rock) => [(Radius, &mut rock.radius)]
                .into_iter()
                .chain(timing(&mut rock.orbit, rock.patrol.as_mut()))
                .collect(),
            Self::Drone(drone) => timing(&mut drone.orbit, drone.patrol.as_mut()).collect(),
            Self::Coin(_) | Self::Fuel(_) => Vec::new(),
            Self::Gate(Gate { radius, .. }) | Self::Wormhole(Wormhole { radius, .. }) => {
                vec![(Radius, radius)]
            }
            Self::Star(body) | Self::BlackHole(body) | Self::Repulsor(body) => {
                vec![(Radius, &mut body.radius), (Gravity, &mut body.gravity), (Well, &mut body.well)]
            }
            Self::Wind(wind) => vec![(Width, &mut wind.width), (Strength, &mut wind.strength)],
            Self::Mothership(ship) => vec![(Radius, &mut ship.radius), (Period, &mut ship.period)],
        }
    }

    pub fn places(&self) -> Vec<DVec2> {
        self.clone().points().into_iter().map(|point| point.0).collect()
    }

    pub fn get(&self, wanted: Quantity) -> Option<f64> {
        self.clone().numbers().into_iter().find(|(quantity, _)| *quantity == wanted).map(|(_, value)| *value)
    }

    /// Within what a level allows. A well grows and shrinks with its body.
    pub fn set(&mut self, wanted: Quantity, value: f64) {
        let (value, old_radius) = (
            (value.clamp(*wanted.range().start(), *wanted.range().end()) * 100.0).round() / 100.0,
            self.get(Quantity::Radius),
        );
        for (quantity, number) in self.numbers() {
            match (quantity, old_radius) {
                (Quantity::Well, Some(radius)) if wanted == Quantity::Radius => {
                    *number = (*number * value / radius).round().clamp(value, 400_000.0)
                }
                (Quantity::Well, Some(radius)) if wanted == quantity => *number = value.max(radius),
                _ if wanted == quantity => *number = value,
                _ => {}
            }
        }
    }

    /// How far from its place a click still hits it.
    pub fn reach(&self) -> f64 {
        self.get(Quantity::Radius).or(self.get(Quantity::Width).map(|width| width * 0.5)).unwrap_or(5.0)
    }

    fn motions(&mut self) -> Motions<'_> {
        match self {
            Self::Planet(planet) => (Some(&mut planet.orbit), None),
            Self::Drone(Drone { kind: DroneKind::Hunter, .. }) => (None, None),
            Self::Asteroid(Asteroid { orbit, patrol, .. }) | Self::Drone(Drone { orbit, patrol, .. }) => {
                (Some(orbit), Some(patrol))
            }
            _ => (None, None),
        }
    }

    /// `None` if it can't move.
    pub fn motion(&self) -> Option<Motion> {
        match self.clone().motions() {
            (Some(Some(_)), _) => Some(Motion::Orbit),
            (_, Some(Some(_))) => Some(Motion::Patrol),
            (orbit, _) => orbit.map(|_| Motion::Still),
        }
    }

    /// From still to an orbit, to a patrol, and round again. A sentry is never still.
    pub fn change_motion(&mut self) {
        let is_sentry = matches!(self, Self::Drone(Drone { kind: DroneKind::Sentry, .. }));
        let Some(&at) = self.places().first() else { return };
        match self.motions() {
            (Some(orbit @ Some(_)), patrol) => {
                *orbit = None;
                if let Some(patrol) = patrol {
                    *patrol = patrol_by(Point(at));
                }
            }
            (Some(orbit), Some(patrol @ Some(_))) => {
                (*orbit, *patrol) = (orbit_by(Point(at)).filter(|_| is_sentry), None)
            }
            (Some(orbit), _) => *orbit = orbit_by(Point(at)),
            (None, _) => {}
        }
    }

    /// Lengthens its period if it would otherwise move faster than anything may.
    pub fn keep_to_the_speed_limit(&mut self) {
        let (rules, places) = (Rules::current(), self.places());
        let arm = match (&*self, &places[..]) {
            (Self::Mothership(ship), _) => ship.radius + rules.weak_point_stalk,
            (_, [at, other]) => {
                at.distance(*other) * if self.motion() == Some(Motion::Patrol) { 0.5 } else { 1.0 }
            }
            _ => return,
        };
        let shortest = (arm * TAU / rules.object_speed_limit).max(0.5);
        for (_, period) in self
            .numbers()
            .into_iter()
            .filter(|(quantity, period)| *quantity == Quantity::Period && period.abs() < shortest)
        {
            *period = (shortest.floor() + 1.0).copysign(*period);
        }
    }
}
