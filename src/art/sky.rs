//! Each sector's nebula. Stars are drawn over it live, so that they stay sharp and show speed.

use glam::{Vec3, vec3};

use super::{
    Picture,
    noise::{Noise, ease, rgb},
};

const SPACE: u32 = 0x070918;
/// The main cloud, its bright heart, and a second cloud.
const PALETTES: [[u32; 3]; 5] = [
    [0x2C1668, 0x55248C, 0x0A3558],
    [0x143A4A, 0x2C6258, 0x3A2C20],
    [0x123A22, 0x2E5E2A, 0x34144E],
    [0x4A1418, 0x7C3814, 0x2C1040],
    [0x14205C, 0x3C4890, 0x3C0E3C],
];

pub(super) fn bake(sector: u8) -> Picture {
    let [cloud, heart, second] = PALETTES[usize::from(sector) % PALETTES.len()].map(rgb);
    let noise = Noise::new(40 + i32::from(sector));
    Picture::paint(512, 320, |_, at| {
        let point = vec3(at.x * 2.9, at.y * 1.8, 0.4);
        let swirl = vec3(noise.layers(point * 1.4 + 5.0, 2), noise.at(point * 1.6 - 9.0), 0.0);
        let wisps = noise.layers((point + swirl * 0.4) * 1.7, 6);
        // The clouds gather in opposite corners and leave the middle, where the flying is, dark.
        let slant = (at.x - 0.5) * 0.8 - (at.y - 0.5) * 1.1;
        let density = ease(-0.35, 1.25, slant * 1.15 + wisps * 0.85);
        let other = ease(-0.1, 1.2, -slant * 0.95 + swirl.y * 0.6 - wisps * 0.6);
        let dust = 1.0 - 0.55 * ease(0.16, 0.0, (swirl.x + wisps * 0.45).abs());
        let clouds: Vec3 = cloud * density + heart * ease(0.55, 1.0, density) * 0.45 + second * other;
        (rgb(SPACE) + clouds * dust * 0.9).extend(1.0)
    })
}
