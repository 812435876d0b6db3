//! Each sector's sky. All of it is dim and soft, so that nothing in it passes for part of the course.
//! Stars are drawn over it live, so that they stay sharp and show speed.

use glam::{Vec2, Vec3, vec2, vec3};
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64Mcg;
use ui::paint::{Picture, cells, ease};

use super::{
    SUNWARD,
    noise::{Noise, ramp, rgb},
};

pub(super) const SPACE: u32 = 0x070918;
/// The sky is worked out on this grid. The picture has twice its detail and is drawn without
/// filtering, which would blur its grain.
const GRID: [u16; 2] = [513, 321];

/// One spot of sky: where it is, from the middle and with the picture 1 high, and the clouds there.
struct Spot<'a> {
    at: Vec2,
    /// Slow and fine noise.
    swirl: Vec2,
    wisps: f32,
    noise: &'a Noise,
}

const SKIES: [fn(&Spot) -> Vec3; 5] = [cradle, belt, swarm, furnace, horizon];

pub(super) fn bake(sector: u8) -> Picture {
    let noise = Noise::new(40 + i32::from(sector));
    let clouds = cells(GRID[0], GRID[1]).map(|(_, at)| {
        let point = vec3(at.x * 2.9, at.y * 1.8, 0.4);
        let swirl = vec2(noise.layers(point * 1.4 + 5.0, 2), noise.at(point * 1.6 - 9.0));
        let wisps = noise.layers((point + swirl.extend(0.0) * 0.16) * 2.1, 6);
        rgb(SPACE)
            + SKIES[usize::from(sector) % SKIES.len()](&Spot {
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

fn fade(distance: f32, reach: f32) -> f32 {
    (-(distance / reach).powi(2)).exp()
}

impl Spot<'_> {
    fn texture(&self) -> f32 {
        (0.62 + self.wisps * 0.95).max(0.0)
    }

    /// Its place as seen from `centre`, turned and then squashed from top to bottom.
    fn from(&self, centre: Vec2, turn: f32, squash: f32) -> Vec2 {
        Vec2::from_angle(turn).rotate(self.at - centre) * vec2(1.0, squash)
    }
}

/// Violet clouds, and a spiral galaxy.
fn cradle(spot: &Spot) -> Vec3 {
    let slant = spot.at.x * 0.5 - spot.at.y * 1.1 + spot.swirl.x * 0.3;
    let density = ease(-0.45, 0.85, slant + spot.wisps * 0.3) * spot.texture();
    let blue = ease(0.0, 0.95, -slant + spot.swirl.y * 0.4) * (1.25 - spot.texture() * 0.75).max(0.0);
    let disc = spot.from(vec2(-0.4, -0.16), 0.45, 2.3) / 0.13;
    let arms =
        0.5 + 0.5 * (2.0 * disc.to_angle() - 5.5 * (disc.length() + 0.15).ln() + spot.wisps * 2.0).cos();
    rgb(0x2C1668) * density.min(1.0) * 0.85
        + rgb(0x8C3C9C) * ease(0.5, 1.5, density) * 0.3
        + rgb(0x0A3558) * blue * 0.8
        + rgb(0x2C3870) * fade(disc.length(), 0.8) * (0.25 + arms * arms * spot.texture() * 1.3)
        + rgb(0x6C5844) * fade(disc.length(), 0.17)
}

/// The belt itself, edge on: lanes of dust in the light of a far sun.
fn belt(spot: &Spot) -> Vec3 {
    let place = spot.from(vec2(0.0, 0.06), 0.3, 1.0);
    let across = place.y + place.x * place.x * 0.16 + spot.swirl.x * 0.015;
    let lanes = 0.7 + 0.75 * spot.noise.layers(vec3(place.x * 1.6, across * 22.0, 3.0), 4);
    let dust =
        fade(across, 0.13) * lanes.max(0.0) * (1.0 - 0.75 * fade(across - 0.015 + spot.wisps * 0.035, 0.02));
    let sun = (spot.at - SUNWARD * vec2(0.8, 0.5)).length();
    rgb(0x10384C) * ease(0.05, 0.6, across.abs() + spot.swirl.y * 0.25) * spot.texture() * 0.8
        + rgb(0x4C3820) * dust * (0.45 + 0.6 * fade(sun, 0.9))
        + rgb(0x304448) * fade(sun, 0.26)
}

/// Green filaments, like a web with something in it.
fn swarm(spot: &Spot) -> Vec3 {
    let strand = |scale: f32, width: f32| {
        let warped = (spot.at + spot.swirl * 0.09 + spot.wisps * 0.035) * scale;
        fade(spot.noise.at(warped.extend(7.3)), width)
    };
    let thick = ease(-0.15, 0.75, spot.at.length() * 0.8 + spot.swirl.y * 0.7);
    let web = strand(2.6, 0.06) + 0.5 * strand(6.5, 0.07) * strand(2.6, 0.35);
    rgb(0x0A2A1C) * thick * (0.4 + spot.texture() * 0.6)
        + rgb(0x183C20) * web * thick * spot.texture()
        + rgb(0x2C1048)
            * ease(-0.2, 1.0, spot.swirl.x * 0.4 - spot.at.x * 0.7 - spot.at.y * 0.8)
            * spot.texture().powi(2)
}

/// Fire rising from a giant below the window.
fn furnace(spot: &Spot) -> Vec3 {
    let outward = spot.at - vec2(0.35, 1.5);
    let height = outward.length() - 1.0;
    let tongues = spot.noise.layers((outward.normalize() * 13.0 + spot.swirl * 0.8).extend(height * 3.0), 3);
    let heat = (-(height - spot.wisps * 0.1 - tongues * 0.09).max(0.0) * 3.6).exp();
    let smoke = ease(0.1, 0.9, -spot.at.y - spot.at.x * 0.35 + spot.swirl.x * 0.5) * spot.texture();
    ramp(&[0x000000, 0x240608, 0x480E06, 0x642406, 0x7C4010], heat * (0.7 + 0.3 * spot.texture()))
        + rgb(0x2C0C2C) * smoke
}

/// Clouds wound round a far glow.
fn horizon(spot: &Spot) -> Vec3 {
    let place = spot.from(vec2(0.62, -0.36), 0.5, 1.7);
    let radius = place.length();
    let wound = Vec2::from_angle(2.6 * (radius + 0.03).ln()).rotate(place.normalize_or_zero());
    let streams =
        (0.55 + spot.noise.layers((wound * 1.7).extend(radius * 7.0), 5) + spot.wisps * 0.25).max(0.0);
    let light = (-radius * 1.5).exp();
    ramp(&[0x000000, 0x0C1444, 0x202C70, 0x4C4890], light * streams * 0.75 + 0.5 * fade(radius, 0.12))
        + rgb(0x300C34) * ease(0.9, 1.9, radius + spot.swirl.x * 0.5) * spot.texture()
}
