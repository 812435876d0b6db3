//! Art made by code. Pictures are baked once, off the frame, and then cost one texture look-up.
//! Sketches are a few shapes each, drawn live so that they move and stay sharp.

mod cast;
pub mod icon;
mod mothership;
mod noise;
mod planet;
mod props;
mod sectors;
mod shelf;
mod sketch;
mod sky;
mod terrain;
mod world;

use sim::level::Look;
use ui::paint::{Colour, Picture, PictureId};

pub use self::{
    cast::Cast,
    noise::dice,
    planet::SUNWARD,
    sectors::{Life, Sector},
    shelf::Shelf,
    sketch::{Drawing, Inks, Sketch},
    world::World,
};

/// A `variant` counts through every sector's planets of that look, or through every sector's asteroids.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Artwork {
    Sky {
        sector: u8,
    },
    Planet {
        look: Look,
        variant: u8,
    },
    /// A planet from far off, which takes a tenth of the time to bake.
    Miniature {
        look: Look,
        variant: u8,
    },
    /// A planet from where the pilot stands on it, in daylight all round.
    CloseUp {
        look: Look,
        variant: u8,
    },
    Asteroid {
        variant: u8,
    },
    Star,
    Mothership,
}

impl Artwork {
    /// The width of a miniature, in pixels.
    pub const MINIATURE: u16 = 160;
    const ASTEROIDS_A_SECTOR: usize = 3;

    pub fn asteroid(sector: usize, index: usize) -> Self {
        Self::Asteroid {
            variant: (sector * Self::ASTEROIDS_A_SECTOR + index % Self::ASTEROIDS_A_SECTOR) as u8,
        }
    }

    /// `detail` multiplies a planet's width and height, for large windows.
    pub fn bake(self, detail: u16) -> Picture {
        match self {
            Self::Sky { sector } => sky::bake(sector),
            Self::Planet { look, variant } => planet::bake(look, variant, 512 * detail, 0.0),
            Self::Miniature { look, variant } => planet::bake(look, variant, Self::MINIATURE, 0.0),
            Self::CloseUp { look, variant } => planet::bake(look, variant, 640 * (1 + detail), 1.0),
            Self::Asteroid { variant } => planet::bake_asteroid(variant, Self::rubble(variant), 256 * detail),
            Self::Star => planet::bake_star(384 * detail),
            Self::Mothership => mothership::bake(512 * detail),
        }
    }

    fn rubble(variant: u8) -> [u32; 3] {
        Sector::at(usize::from(variant) / Self::ASTEROIDS_A_SECTOR).rubble
    }

    /// What it looks like from far away.
    pub fn colour(self) -> Colour {
        match self {
            Self::Planet { look, variant }
            | Self::Miniature { look, variant }
            | Self::CloseUp { look, variant } => Sector::world(look, variant).1.colour(),
            Self::Asteroid { variant } => Colour::hex(Self::rubble(variant)[1]),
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

/// In the order that they are declared in.
const LOOKS: [Look; 6] = [Look::Rock, Look::Ocean, Look::Gas, Look::Ice, Look::Lava, Look::Desert];

impl From<Artwork> for PictureId {
    fn from(artwork: Artwork) -> Self {
        Self(match artwork {
            Artwork::Sky { sector } => [0, 0, sector],
            Artwork::Planet { look, variant } => [1, look as u8, variant],
            Artwork::Miniature { look, variant } => [2, look as u8, variant],
            Artwork::CloseUp { look, variant } => [3, look as u8, variant],
            Artwork::Asteroid { variant } => [4, 0, variant],
            Artwork::Star => [5, 0, 0],
            Artwork::Mothership => [6, 0, 0],
        })
    }
}

impl From<PictureId> for Artwork {
    fn from(PictureId([kind, look, variant]): PictureId) -> Self {
        let look = LOOKS[usize::from(look)];
        match kind {
            0 => Self::Sky { sector: variant },
            1 => Self::Planet { look, variant },
            2 => Self::Miniature { look, variant },
            3 => Self::CloseUp { look, variant },
            4 => Self::Asteroid { variant },
            5 => Self::Star,
            _ => Self::Mothership,
        }
    }
}
