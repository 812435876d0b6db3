//! Each sector's nebula. Stars are drawn over it live, so that they stay sharp and show speed.

use glam::{Vec3, vec3};
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64Mcg;

use super::{
    Picture, cells,
    noise::{Noise, ease, rgb},
};

pub(super) const SPACE: u32 = 0x070918;
/// The main cloud, its bright heart, and a second cloud.
const PALETTES: [[u32; 3]; 5] = [
    [0x2C1668, 0x55248C, 0x0A3558],
    [0x143A4A, 0x2C6258, 0x3A2C20],
    [0x123A22, 0x2E5E2A, 0x34144E],
    [0x4A1418, 0x7C3814, 0x2C1040],
    [0x14205C, 0x3C4890, 0x3C0E3C],
];

/// The clouds are worked out on this grid. The picture has twice its detail and is drawn without
/// filtering, which saves a software renderer a third of a frame.
const GRID: [u16; 2] = [513, 321];

pub(super) fn bake(sector: u8) -> Picture {
    let [cloud, heart, second] = PALETTES[usize::from(sector) % PALETTES.len()].map(rgb);
    let noise = Noise::new(40 + i32::from(sector));
    let clouds = cells(GRID[0], GRID[1]).map(|(_, at)| {
        let point = vec3(at.x * 2.9, at.y * 1.8, 0.4);
        let swirl = vec3(noise.layers(point * 1.4 + 5.0, 2), noise.at(point * 1.6 - 9.0), 0.0);
        let wisps = noise.layers((point + swirl * 0.16) * 2.1, 6);
        // The clouds gather in opposite corners and leave the middle, where the flying is, dark.
        let slant = (at.x - 0.5) * 0.8 - (at.y - 0.5) * 1.1 + swirl.x * 0.3;
        let texture = (0.62 + wisps * 0.95).max(0.0);
        let density = ease(-0.45, 0.85, slant + wisps * 0.3) * texture;
        let other = ease(0.0, 0.95, -slant + swirl.y * 0.4) * (1.25 - texture * 0.75).max(0.0);
        rgb(SPACE)
            + cloud * density.min(1.0) * 0.8
            + heart * ease(0.5, 1.5, density) * 0.3
            + second * other * 0.8
    });
    let clouds: Vec<Vec3> = clouds.collect();

    let mut rng = Pcg64Mcg::seed_from_u64(0);
    Picture::paint(2 * (GRID[0] - 1), 2 * (GRID[1] - 1), |[x, y], _| {
        let around = [(0, 0), (1, 0), (0, 1), (1, 1)]
            .map(|(dx, dy)| clouds[(y + dy) / 2 * usize::from(GRID[0]) + (x + dx) / 2]);
        // Without a little grain, such dark gradients show bands.
        (around.iter().sum::<Vec3>() / 4.0 + rng.random_range(-0.5..0.5) / 255.0).extend(1.0)
    })
}
