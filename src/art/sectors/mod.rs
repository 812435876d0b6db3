//! What each sector looks like. A sector is one entry in [`SECTORS`], with a file of its own.

mod belt;
mod cradle;
mod furnace;
mod horizon;
mod swarm;

use std::ops::Range;

use glam::Vec3;
use sim::level::Look;

use super::{
    Drawing, Inks, World,
    sky::Spot,
    terrain::{Ground, Terrain},
};

/// In the campaign's order.
static SECTORS: [Sector; 5] = [cradle::SECTOR, belt::SECTOR, swarm::SECTOR, furnace::SECTOR, horizon::SECTOR];

pub struct Sector {
    /// The light that its sky adds to empty space.
    pub(super) sky: fn(&Spot) -> Vec3,
    /// Its planets, with at least two of each look.
    pub(super) worlds: &'static [World],
    /// What all its solid planets have in common.
    pub(super) mark: fn(&Terrain, Vec3, &mut Ground),
    pub(super) sunlight: u32,
    /// Its asteroids' colours, from dark to light.
    pub(super) rubble: [u32; 3],
    /// The colour of the lights on its planets' props.
    pub lamp: u32,
    /// For its landmarks and life: close to the sky's colours, and far dimmer than anything solid.
    pub haze: Inks,
    /// Each fills a circle of about radius 1. A level gets two.
    pub landmarks: &'static [Drawing],
    /// The farther first.
    pub life: [Life; 2],
    /// Small things, scattered just behind the course.
    pub motes: Life,
}

/// Something that travels along its drawing's x.
pub struct Life {
    pub drawing: Drawing,
    /// In metres a second.
    pub speed: f32,
}

impl Sector {
    pub fn at(index: usize) -> &'static Self {
        &SECTORS[index % SECTORS.len()]
    }

    /// A planet, with its sector.
    pub fn world(look: Look, variant: u8) -> (&'static Self, &'static World) {
        let all = SECTORS.iter().flat_map(|sector| sector.worlds_of(look).map(move |world| (sector, world)));
        all.cycle().nth(variant.into()).expect("every look has a planet")
    }

    /// The variants that are a sector's planets of one look.
    pub fn variants(index: usize, look: Look) -> Range<u8> {
        let count = |sector: &'static Self| sector.worlds_of(look).count() as u8;
        let first = SECTORS[..index % SECTORS.len()].iter().map(count).sum();
        first..first + count(Self::at(index))
    }

    fn worlds_of(&'static self, look: Look) -> impl Iterator<Item = &'static World> + Clone {
        self.worlds.iter().filter(move |world| world.look == look)
    }
}
