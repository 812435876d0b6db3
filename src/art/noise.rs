//! The noise and colour ramps that pictures are made of.

use fastnoise_lite::{FastNoiseLite, NoiseType};
use glam::{Vec2, Vec3, vec2};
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

/// Four numbers from 0 to 1 that look unrelated, and are always the same for a pair.
pub fn dice(a: i32, b: i32) -> [f32; 4] {
    let mut bits = (u64::from(a as u32) << 32 | u64::from(b as u32)).wrapping_add(0x9E37_79B9_7F4A_7C15);
    bits = (bits ^ bits >> 30).wrapping_mul(0xBF58_476D_1CE4_E5B9);
    bits = (bits ^ bits >> 27).wrapping_mul(0x94D0_49BB_1331_11EB);
    bits ^= bits >> 31;
    let roll = |shift: u32| f32::from((bits >> shift) as u16) / 65536.0;
    [roll(0), roll(16), roll(32), roll(48)]
}

/// The cell of a honeycomb that a point is in. Cells are about 1 across.
pub(super) struct Cell {
    /// From its middle to the point.
    pub offset: Vec2,
    /// How far the point is from its wall.
    pub wall: f32,
    /// Numbers of its own, from 0 to 1.
    pub luck: [f32; 2],
}

impl Cell {
    /// With a `disorder` of 1 the cells are like dried mud.
    pub fn at(point: Vec2, disorder: f32) -> Self {
        const ROW: f32 = 0.866;
        let (mut nearest, mut next, mut luck) = (Vec2::splat(9.0), Vec2::splat(9.0), [0.0; 2]);
        let middle = (point.y / ROW).round() as i32;
        for row in middle - 1..middle + 2 {
            let shift = (row & 1) as f32 * 0.5;
            let middle = (point.x - shift).round() as i32;
            for column in middle - 1..middle + 2 {
                let [x, y, first, second] = dice(column, row);
                let offset = point
                    - vec2(column as f32 + shift, row as f32 * ROW)
                    - (vec2(x, y) - 0.5) * 0.7 * disorder;
                if offset.length_squared() < nearest.length_squared() {
                    (next, nearest, luck) = (nearest, offset, [first, second]);
                } else if offset.length_squared() < next.length_squared() {
                    next = offset;
                }
            }
        }
        let wall = (next.length_squared() - nearest.length_squared()) / (2.0 * next.distance(nearest));
        Self { offset: nearest, wall, luck }
    }
}

/// 1 at no distance, and gone by about twice `reach`.
pub(super) fn fade(distance: f32, reach: f32) -> f32 {
    (-(distance / reach).powi(2)).exp()
}
