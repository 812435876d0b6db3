//! Solid things, with or without a gravity well.

use glam::DVec2;

use super::{Motion, reach::Reach};
use crate::{Level, Rules, level::Well};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BodyKind {
    /// The only kind that can be landed on. A moon is a planet that moves.
    Planet,
    Asteroid,
    Star,
    BlackHole,
    Repulsor,
    Mothership,
}

impl BodyKind {
    pub fn can_be_skimmed(self) -> bool {
        matches!(self, Self::Planet | Self::Star | Self::BlackHole)
    }
}

#[derive(Clone, Debug)]
pub struct Body {
    pub kind: BodyKind,
    pub motion: Motion,
    pub radius: f64,
    /// The pull at the surface; negative for a push.
    pub gravity: f64,
    pub well: f64,
    pub needs_beacon: bool,
    /// Within this distance, squared, a tick has to look for skimming and contact.
    pub(crate) close_squared: f64,
    well_squared: f64,
    strength: f64,
    fade: f64,
    /// The drag that the well takes away.
    slipperiness: f64,
}

impl Body {
    /// A level's bodies. Its planets come first, in their order.
    pub(super) fn all(level: &Level, rules: &Rules) -> Vec<Self> {
        let body =
            |kind, motion, radius, gravity, well| Self::new(kind, motion, radius, gravity, well, rules);
        let mut bodies = Vec::new();
        bodies.extend(level.planets.iter().map(|planet| Self {
            needs_beacon: planet.beacon,
            ..body(
                BodyKind::Planet,
                Motion::new(planet.at, planet.orbit, None),
                planet.radius,
                planet.gravity,
                planet.well,
            )
        }));
        bodies.extend(level.asteroids.iter().map(|rock| {
            body(
                BodyKind::Asteroid,
                Motion::new(rock.at, rock.orbit, rock.patrol),
                rock.radius,
                0.0,
                rock.radius,
            )
        }));
        let wells = [
            (BodyKind::Star, &level.stars, 1.0),
            (BodyKind::BlackHole, &level.black_holes, 1.0),
            (BodyKind::Repulsor, &level.repulsors, -1.0),
        ];
        for (kind, list, sign) in wells {
            let each = |&Well { at, radius, gravity, well }| {
                body(kind, Motion::Still(at.0), radius, sign * gravity, well)
            };
            bodies.extend(list.iter().map(each));
        }
        bodies.extend(
            level.mothership.iter().map(|ship| {
                body(BodyKind::Mothership, Motion::Still(ship.at.0), ship.radius, 0.0, ship.radius)
            }),
        );
        bodies
    }

    fn new(kind: BodyKind, motion: Motion, radius: f64, gravity: f64, well: f64, rules: &Rules) -> Self {
        let close = radius
            + if kind.can_be_skimmed() { rules.skim_band } else { rules.pilot_radius }
            + rules.longest_step();
        let fade_start = well * rules.well_fade_start;
        Self {
            kind,
            motion,
            radius,
            gravity,
            well,
            needs_beacon: false,
            close_squared: close * close,
            well_squared: well * well,
            strength: gravity * radius,
            fade: 1.0 / (well * well - fade_start * fade_start),
            slipperiness: if kind == BodyKind::BlackHole { rules.drag } else { 0.0 },
        }
    }

    #[inline]
    pub fn at(&self, tick: u32) -> DVec2 {
        self.motion.at(tick)
    }

    /// What the body does to a pilot from whom its centre is `offset` away: an acceleration, and
    /// the drag that it takes away.
    #[inline]
    pub fn field(&self, offset: DVec2) -> (DVec2, f64) {
        let squared = offset.length_squared();
        // Something that moves may for a moment be right on top of the pilot.
        if squared >= self.well_squared || squared < 0.25 {
            return (DVec2::ZERO, 0.0);
        }
        // Gravity × radius / distance, faded on the squared distance to save a square root.
        let depth = (self.well_squared - squared) * self.fade;
        let depth = if depth < 1.0 { depth } else { 1.0 };
        (offset * (self.strength * depth / squared), self.slipperiness * depth)
    }

    /// Beyond this the body has no effect on a tick.
    pub(super) fn reach(&self) -> Reach {
        self.motion.reach(self.well.max(self.close_squared.sqrt()))
    }
}
