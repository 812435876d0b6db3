//! Pictures made by code. They are baked once, off the frame, and then cost one texture look-up.

mod gallery;
pub mod icon;
mod mothership;
mod noise;
mod planet;
pub mod skin;
mod sky;

use glam::{Vec2, Vec4, vec2};
use sim::level::Look;
use ui::paint::Colour;

pub use self::{
    gallery::Gallery,
    planet::{SUNWARD, atmosphere},
};

/// Few enough exist that all of them can stay in memory.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Artwork {
    Sky { sector: u8 },
    Planet { look: Look, variant: u8 },
    Asteroid { variant: u8 },
    Star,
    Mothership,
}

impl Artwork {
    pub const VARIANTS: u8 = 3;

    /// `detail` multiplies a planet's width and height, for large windows.
    pub fn bake(self, detail: u16) -> Picture {
        match self {
            Self::Sky { sector } => sky::bake(sector),
            Self::Planet { look, variant } => planet::bake(look, variant, 512 * detail),
            Self::Asteroid { variant } => planet::bake_asteroid(variant, 256 * detail),
            Self::Star => planet::bake_star(384 * detail),
            Self::Mothership => mothership::bake(512 * detail),
        }
    }

    /// What it looks like from far away.
    pub fn colour(self) -> Colour {
        match self {
            Self::Planet { look, variant } => planet::base_colour(look, variant),
            Self::Asteroid { .. } => Colour::hex(0x84766C),
            Self::Star => Colour::hex(0xFFC840),
            Self::Mothership => Colour::hex(0x565E88),
            Self::Sky { .. } => Colour::hex(sky::SPACE),
        }
    }

    /// How much larger than its body the picture is, so that lumps fall either side of the true edge.
    pub fn overhang(self) -> f32 {
        if let Self::Asteroid { .. } = self { 1.0 / planet::ASTEROID_EDGE } else { 1.0 }
    }
}

/// RGBA with the alpha multiplied in, top row first.
pub struct Picture {
    pub width: u16,
    pub height: u16,
    pub pixels: Vec<u8>,
}

impl Picture {
    /// `colour` is given each pixel's column and row, and its centre as a share of the picture.
    fn paint(width: u16, height: u16, mut colour: impl FnMut([usize; 2], Vec2) -> Vec4) -> Self {
        let mut pixels = Vec::with_capacity(4 * usize::from(width) * usize::from(height));
        for (cell, at) in cells(width, height) {
            pixels.extend((colour(cell, at) * 255.0 + 0.5).to_array().map(|channel| channel as u8));
        }
        Self { width, height, pixels }
    }
}

fn cells(width: u16, height: u16) -> impl Iterator<Item = ([usize; 2], Vec2)> {
    let size = vec2(width.into(), height.into());
    (0..height).flat_map(move |y| {
        (0..width).map(move |x| ([x.into(), y.into()], (vec2(x.into(), y.into()) + 0.5) / size))
    })
}
