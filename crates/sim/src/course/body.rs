//! Solid things with a gravity well.

use glam::DVec2;

use crate::{Rules, level::Planet};

#[derive(Clone, Debug)]
pub struct Body {
    pub at: DVec2,
    pub radius: f64,
    /// The pull at the surface.
    pub gravity: f64,
    pub well: f64,
    pub needs_beacon: bool,
    /// Within this distance, squared, a tick has to look for skimming and contact.
    pub(crate) close_squared: f64,
    well_squared: f64,
    strength: f64,
    fade: f64,
}

impl Body {
    pub(super) fn planet(planet: &Planet, rules: &Rules) -> Self {
        let &Planet { at, radius, gravity, well, beacon, .. } = planet;
        let close = radius + rules.skim_band + rules.longest_step();
        let fade_start = well * rules.well_fade_start;
        Self {
            at: at.0,
            radius,
            gravity,
            well,
            needs_beacon: beacon,
            close_squared: close * close,
            well_squared: well * well,
            strength: gravity * radius,
            fade: 1.0 / (well * well - fade_start * fade_start),
        }
    }

    /// The acceleration of a pilot from whom this body's centre is `offset` away.
    #[inline]
    pub fn pull(&self, offset: DVec2) -> DVec2 {
        let squared = offset.length_squared();
        if squared >= self.well_squared {
            return DVec2::ZERO;
        }
        // Gravity × radius / distance, faded on the squared distance to save a square root.
        let depth = (self.well_squared - squared) * self.fade;
        let strength = if depth < 1.0 { self.strength * depth } else { self.strength };
        offset * (strength / squared)
    }

    /// Beyond this distance the body has no effect on a tick.
    pub(super) fn reach(&self) -> f64 {
        self.well.max(self.close_squared.sqrt())
    }
}
