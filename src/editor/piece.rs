//! The kinds of thing that can be put on a course, and what each starts as.

use sim::level::{Asteroid, Drone, DroneKind, Gate, Mothership, Planet, Point, Start, Well, Wind, Wormhole};

use super::element::{Element, beside, orbit_by, patrol_by};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Piece {
    Start,
    Planet,
    /// Once it is placed it is a planet, as is a moon.
    Giant,
    Moon,
    Gate,
    Coin,
    Fuel,
    Asteroid,
    Mine,
    Sentry,
    Hunter,
    Star,
    BlackHole,
    Repulsor,
    Wind,
    Wormhole,
    Mothership,
}

impl Piece {
    /// All that can be placed. A level has its one start already.
    pub const PALETTE: [Self; 16] = [
        Self::Planet,
        Self::Giant,
        Self::Moon,
        Self::Gate,
        Self::Coin,
        Self::Fuel,
        Self::Asteroid,
        Self::Mine,
        Self::Sentry,
        Self::Hunter,
        Self::Star,
        Self::BlackHole,
        Self::Repulsor,
        Self::Wind,
        Self::Wormhole,
        Self::Mothership,
    ];

    pub fn of(element: &Element) -> Self {
        match element {
            Element::Start(_) => Self::Start,
            Element::Planet(_) => Self::Planet,
            Element::Gate(_) => Self::Gate,
            Element::Coin(_) => Self::Coin,
            Element::Fuel(_) => Self::Fuel,
            Element::Asteroid(_) => Self::Asteroid,
            Element::Drone(Drone { kind: DroneKind::Mine, .. }) => Self::Mine,
            Element::Drone(Drone { kind: DroneKind::Sentry, .. }) => Self::Sentry,
            Element::Drone(Drone { kind: DroneKind::Hunter, .. }) => Self::Hunter,
            Element::Star(_) => Self::Star,
            Element::BlackHole(_) => Self::BlackHole,
            Element::Repulsor(_) => Self::Repulsor,
            Element::Wind(_) => Self::Wind,
            Element::Wormhole(_) => Self::Wormhole,
            Element::Mothership(_) => Self::Mothership,
        }
    }

    /// A new one, with values that suit the campaign's flying.
    pub fn at(self, at: Point) -> Element {
        let planet = |radius, gravity, well, orbit| {
            Element::Planet(Planet {
                id: String::new(),
                at,
                radius,
                gravity,
                well,
                beacon: false,
                orbit,
                look: None,
            })
        };
        let drone = |kind, patrol| Element::Drone(Drone { kind, at, orbit: None, patrol });
        let well = |radius, gravity, well| Well { at, radius, gravity, well };
        match self {
            Self::Start => Element::Start(Start { planet: None, at: Some(at), angle: 0.0 }),
            Self::Planet => planet(28.0, 16.0, 90.0, None),
            Self::Giant => planet(38.0, 54.0, 136.0, None),
            Self::Moon => planet(16.0, 10.0, 50.0, orbit_by(at)),
            Self::Gate => Element::Gate(Gate { at, radius: 16.0 }),
            Self::Coin => Element::Coin(at),
            Self::Fuel => Element::Fuel(at),
            Self::Asteroid => Element::Asteroid(Asteroid { at, radius: 12.0, orbit: None, patrol: None }),
            Self::Mine => drone(DroneKind::Mine, None),
            Self::Sentry => drone(DroneKind::Sentry, patrol_by(at)),
            Self::Hunter => drone(DroneKind::Hunter, None),
            Self::Star => Element::Star(well(34.0, 66.0, 150.0)),
            Self::BlackHole => Element::BlackHole(well(12.0, 240.0, 150.0)),
            Self::Repulsor => Element::Repulsor(well(18.0, 110.0, 95.0)),
            Self::Wind => {
                Element::Wind(Wind { from: at, to: beside(at, 160.0, 0.0), width: 50.0, strength: 50.0 })
            }
            Self::Wormhole => {
                Element::Wormhole(Wormhole { from: at, to: beside(at, 160.0, 0.0), radius: 20.0 })
            }
            Self::Mothership => {
                let weak_points = vec![0.0, 120.0, 240.0];
                Element::Mothership(Mothership { at, radius: 50.0, period: 70.0, weak_points })
            }
        }
    }
}
