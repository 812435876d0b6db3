//! Where a thing is at any tick. It follows from the tick alone, so it takes no room in the state.

use std::f64::consts::TAU;

use glam::DVec2;

use super::reach::Reach;
use crate::{
    DT,
    geometry::turns,
    level::{Orbit, Patrol, Point},
};

#[derive(Clone, Copy, Debug)]
pub enum Motion {
    Still(DVec2),
    /// `arm` is from the centre at tick 0, and `rate` is in turns a tick.
    Orbit {
        centre: DVec2,
        arm: DVec2,
        rate: f64,
    },
    Patrol {
        centre: DVec2,
        arm: DVec2,
        rate: f64,
        phase: f64,
    },
}

impl Motion {
    pub(crate) fn new(Point(at): Point, orbit: Option<Orbit>, patrol: Option<Patrol>) -> Self {
        match (orbit, patrol) {
            (Some(Orbit { around: Point(centre), period }), _) => {
                Self::Orbit { centre, arm: at - centre, rate: DT / period }
            }
            (_, Some(Patrol { to: Point(to), period, phase })) => {
                Self::Patrol { centre: (at + to) * 0.5, arm: (at - to) * 0.5, rate: DT / period, phase }
            }
            (None, None) => Self::Still(at),
        }
    }

    #[inline]
    pub fn at(&self, tick: u32) -> DVec2 {
        match *self {
            Self::Still(at) => at,
            Self::Orbit { centre, arm, rate } => centre + turns(rate * f64::from(tick)).rotate(arm),
            Self::Patrol { centre, arm, rate, phase } => {
                centre + arm * turns(phase + rate * f64::from(tick)).x
            }
        }
    }

    /// How far it moves in the tick that starts at `tick`.
    #[inline]
    pub fn travel(&self, tick: u32) -> DVec2 {
        if self.is_still() { DVec2::ZERO } else { self.at(tick + 1) - self.at(tick) }
    }

    pub fn velocity(&self, tick: u32) -> DVec2 {
        self.travel(tick) / DT
    }

    pub fn is_still(&self) -> bool {
        matches!(self, Self::Still(_))
    }

    /// The centre and radius of the circle that it never leaves.
    pub fn range(&self) -> (DVec2, f64) {
        match *self {
            Self::Still(at) => (at, 0.0),
            Self::Orbit { centre, arm, .. } | Self::Patrol { centre, arm, .. } => (centre, arm.length()),
        }
    }

    pub(crate) fn top_speed(&self) -> f64 {
        match *self {
            Self::Still(_) => 0.0,
            Self::Orbit { arm, rate, .. } | Self::Patrol { arm, rate, .. } => {
                arm.length() * TAU * rate.abs() / DT
            }
        }
    }

    /// All that ever comes within `radius` of it.
    pub(super) fn reach(&self, radius: f64) -> Reach {
        match *self {
            Self::Still(at) => Reach::around(at, radius),
            Self::Orbit { centre, arm, .. } => Reach { ring: arm.length(), ..Reach::around(centre, radius) },
            Self::Patrol { centre, arm, .. } => Reach::along(centre - arm, centre + arm, radius),
        }
    }
}
