//! Bakes a sector's sky. All of it is dim and soft, so that nothing in it passes for part of the course.
//! Stars are drawn over it live, so that they stay sharp and show speed.

use glam::{Vec2, Vec3, vec2, vec3};
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64Mcg;
use ui::paint::{Picture, cells};

use super::{
    Sector,
    noise::{Noise, rgb},
};

pub(super) const SPACE: u32 = 0x070918;
/// The sky is worked out on this grid. The picture has twice its detail and is drawn without
/// filtering, which would blur its grain.
const GRID: [u16; 2] = [513, 321];

/// One spot of sky: where it is, from the middle and with the picture 1 high, and the clouds there.
pub(super) struct Spot<'a> {
    pub at: Vec2,
    /// Slow and fine noise.
    pub swirl: Vec2,
    pub wisps: f32,
    pub noise: &'a Noise,
}

pub(super) fn bake(sector: u8) -> Picture {
    let noise = Noise::new(40 + i32::from(sector));
    let clouds = cells(GRID[0], GRID[1]).map(|(_, at)| {
        let point = vec3(at.x * 2.9, at.y * 1.8, 0.4);
        let swirl = vec2(noise.layers(point * 1.4 + 5.0, 2), noise.at(point * 1.6 - 9.0));
        let wisps = noise.layers((point + swirl.extend(0.0) * 0.16) * 2.1, 6);
        rgb(SPACE)
            + (Sector::at(sector.into()).sky)(&Spot {
                at: (at - 0.5) * vec2(1.6, 1.0),
                swirl,
                wisps,
                noise: &noise,
            })
    });
    let clouds: Vec<Vec3> = clouds.collect();

    let mut rng = Pcg64Mcg::seed_from_u64(0);
    Picture::paint(2 * (GRID[0] - 1), 2 * (GRID[1] - 1), |[x, y], _| {
        let around = [(0, 0), (1, 0), (0, 1), (1, 1)]
            .map(|(dx, dy)| clouds[(y + dy) / 2 * usize::from(GRID[0]) + (x + dx) / 2]);
        let colour = around.iter().sum::<Vec3>() / 4.0;
        // Grain hides the bands of such dark gradients. Far stars crowd where the clouds are bright.
        let star = if rng.random::<f32>() < 0.012 * colour.max_element() {
            rng.random::<f32>().powi(2) * 0.2
        } else {
            0.0
        };
        (colour + star + rng.random_range(-0.5..0.5) / 255.0).extend(1.0)
    })
}

impl Spot<'_> {
    pub fn texture(&self) -> f32 {
        (0.62 + self.wisps * 0.95).max(0.0)
    }

    /// Its place as seen from `centre`, turned and then squashed from top to bottom.
    pub fn from(&self, centre: Vec2, turn: f32, squash: f32) -> Vec2 {
        Vec2::from_angle(turn).rotate(self.at - centre) * vec2(1.0, squash)
    }
}
