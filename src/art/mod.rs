//! Pictures made by code. They are baked once, off the frame, and then cost one texture look-up.

pub mod icon;
mod mothership;
mod noise;
mod planet;
mod sky;

use sim::level::Look;
use ui::paint::{Colour, Picture, PictureId};

pub use self::planet::{SUNWARD, atmosphere};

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

/// In the order that they are declared in.
const LOOKS: [Look; 6] = [Look::Rock, Look::Ocean, Look::Gas, Look::Ice, Look::Lava, Look::Desert];

impl From<Artwork> for PictureId {
    fn from(artwork: Artwork) -> Self {
        Self(match artwork {
            Artwork::Sky { sector } => [0, 0, sector],
            Artwork::Planet { look, variant } => [1, look as u8, variant],
            Artwork::Asteroid { variant } => [2, 0, variant],
            Artwork::Star => [3, 0, 0],
            Artwork::Mothership => [4, 0, 0],
        })
    }
}

impl From<PictureId> for Artwork {
    fn from(PictureId(id): PictureId) -> Self {
        match id {
            [0, _, sector] => Self::Sky { sector },
            [1, look, variant] => Self::Planet { look: LOOKS[usize::from(look)], variant },
            [2, _, variant] => Self::Asteroid { variant },
            [3, ..] => Self::Star,
            _ => Self::Mothership,
        }
    }
}
