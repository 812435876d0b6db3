//! One planet's look.

use glam::{Vec2, Vec3};
use sim::level::Look;
use ui::paint::Colour;

use super::{
    Drawing, Inks,
    terrain::{Ground, Terrain},
};

pub(super) type Surface = fn(&Terrain, Vec3) -> Ground;

pub struct World {
    pub(super) look: Look,
    pub(super) surface: Surface,
    /// From dark to light.
    pub(super) land: [u32; 4],
    /// The colour of its sea, lava, cracks or storms.
    pub(super) accent: u32,
    /// What stands on it.
    pub props: &'static [Drawing],
    pub has_rings: bool,
}

pub(super) const fn world(look: Look, surface: Surface, land: [u32; 4], accent: u32) -> World {
    World { look, surface, land, accent, props: &[], has_rings: false }
}

impl World {
    pub(super) const fn with(self, props: &'static [Drawing]) -> Self {
        Self { props, ..self }
    }

    pub(super) const fn ringed(self) -> Self {
        Self { has_rings: true, ..self }
    }

    /// The way that a variant's equator runs on the screen.
    pub fn tilt(variant: u8) -> Vec2 {
        Vec2::from_angle([-0.3, 0.38, -0.55, 0.16, -0.14][usize::from(variant) % 5])
    }

    /// What it looks like from far away.
    pub fn colour(&self) -> Colour {
        let share = match self.look {
            Look::Ocean => 0.9,
            Look::Lava => 0.65,
            Look::Rock | Look::Gas | Look::Ice | Look::Desert => 0.0,
        };
        Colour::hex(self.land[2]).mix(Colour::hex(self.accent), share)
    }

    /// The glow at its edge.
    pub fn air(&self) -> Colour {
        let colour = self.colour();
        colour.light(if self.look == Look::Rock { 0.8 } else { 1.0 / colour.rgb().max_element() })
    }

    /// For its props, whose lights are `lamp`.
    pub fn inks(&self, lamp: u32) -> Inks {
        let light = Colour::hex(self.land[2]).mix(Colour::hex(self.land[3]), 0.6);
        let lamp = Colour::hex(if self.look == Look::Lava { self.accent } else { lamp });
        Inks { dark: Colour::hex(self.land[0]), light, lamp }
    }
}
