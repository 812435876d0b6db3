//! The noise and colour ramps that pictures are made of.

use fastnoise_lite::{FastNoiseLite, NoiseType};
use glam::Vec3;
use ui::paint::Colour;

pub(super) struct Noise(FastNoiseLite);

impl Noise {
    pub fn new(seed: i32) -> Self {
        let mut noise = FastNoiseLite::with_seed(seed);
        noise.set_noise_type(Some(NoiseType::Perlin));
        noise.set_frequency(Some(1.0));
        Self(noise)
    }

    /// Within about ±0.7.
    pub fn at(&self, point: Vec3) -> f32 {
        self.0.get_noise_3d(point.x, point.y, point.z)
    }

    /// Ever finer and fainter layers, summed.
    pub fn layers(&self, mut point: Vec3, count: u32) -> f32 {
        let (mut sum, mut weight) = (0.0, 1.0);
        for _ in 0..count {
            sum += weight * self.at(point);
            // Swapping axes hides the lattice.
            point = Vec3::new(point.y, point.z, point.x) * 2.07 + 11.3;
            weight *= 0.52;
        }
        sum
    }
}

pub(super) fn rgb(hex: u32) -> Vec3 {
    Colour::hex(hex).rgb()
}

/// The colour `share` of the way along evenly spaced stops.
pub(super) fn ramp(stops: &[u32], share: f32) -> Vec3 {
    let place = share.clamp(0.0, 0.9999) * (stops.len() - 1) as f32;
    rgb(stops[place as usize]).lerp(rgb(stops[place as usize + 1]), place.fract())
}
