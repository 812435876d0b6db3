//! Lights round things: planets, asteroids and stars.

use glam::{Vec2, Vec3, vec2, vec3};
use sim::level::Look;
use ui::paint::{Picture, cells, ease};

use super::{
    Sector, World,
    noise::{Noise, ramp, rgb},
    terrain::{Ground, Terrain},
};

/// Towards the sun on the screen, y down.
pub const SUNWARD: Vec2 = vec2(-0.74, -0.67);
/// The mean radius of an asteroid, as a share of its picture's.
pub(super) const ASTEROID_EDGE: f32 = 0.92;
/// The share of a ball's width that its picture shows. The rest would be squashed to a blur, just
/// where the pilot stands.
const SHOWN: f32 = 0.93;

#[derive(Clone, Copy)]
struct Light {
    sun: Vec3,
    air: Vec3,
    /// At 1 there is no night.
    dawn: f32,
}

pub(super) fn bake(look: Look, variant: u8, side: u16, dawn: f32) -> Picture {
    let (sector, world) = Sector::world(look, variant);
    let terrain = Terrain::new(look as i32 * 256 + i32::from(variant), &world.land, world.accent);
    let tilt = World::tilt(variant) * vec2(1.0, -1.0);
    let ground = |normal: Vec3| {
        let at = tilt.rotate(normal.truncate()).extend(normal.z);
        let mut ground = (world.surface)(&terrain, at);
        if look != Look::Gas {
            (sector.mark)(&terrain, at, &mut ground);
        }
        ground
    };
    globe(side, Light { sun: rgb(sector.sunlight), air: world.air().rgb(), dawn }, ground, |_| 1.1)
}

pub(super) fn bake_asteroid(variant: u8, colours: [u32; 3], side: u16) -> Picture {
    let terrain = Terrain::new(200 + i32::from(variant), &colours, 0);
    let edge = |outward: Vec2| ASTEROID_EDGE + 0.13 * terrain.noise.layers((outward * 1.6).extend(3.3), 3);
    let light = Light { sun: rgb(0xFFF8EC), air: rgb(colours[1]) * 0.8, dawn: 0.0 };
    globe(side, light, |normal| terrain.asteroid(normal), edge)
}

pub(super) fn bake_star(side: u16) -> Picture {
    let noise = Noise::new(300);
    Picture::paint(side, side, |_, at| {
        let normal = sphere(at);
        // Cells of hot gas with darker lanes between them, and a few spots.
        let cells = (noise.layers(normal * 15.0, 2).abs() - 0.2) * 0.3 + noise.layers(normal * 3.0, 3) * 0.2;
        let spots = ease(0.56, 0.72, noise.layers(normal * 4.2 + 8.0, 3)) * 0.5;
        ramp(&[0xB02408, 0xF06410, 0xFFAC30, 0xFFE484, 0xFFFCEC], 0.26 + 0.62 * normal.z + cells - spots)
            .extend(1.0)
    })
}

/// The point of a ball that is seen at a place in its picture.
fn sphere(at: Vec2) -> Vec3 {
    let flat = (at * 2.0 - 1.0).clamp_length_max(0.999);
    flat.extend((1.0 - flat.length_squared()).sqrt())
}

/// Lights a ball of `ground`, and cuts it off at the radius that `edge` gives for each direction.
fn globe(side: u16, light: Light, ground: impl Fn(Vec3) -> Ground, edge: impl Fn(Vec2) -> f32) -> Picture {
    // The corners are never drawn, but mipmaps blend a margin of them into the edge.
    let drawn = |at: Vec2| (at * 2.0 - 1.0).length() < 1.08;
    let mut grounds = cells(side, side)
        .map(|(_, at)| if drawn(at) { ground(sphere(0.5 + (at - 0.5) * SHOWN)) } else { Ground::default() });
    let (width, radius) = (usize::from(side), f32::from(side) * 0.5);
    // A slope needs only the next row, and a whole planet's would be the game's peak of memory.
    let (mut row, mut below) = (Vec::new(), Vec::from_iter(grounds.by_ref().take(width)));
    Picture::paint(side, side, |[x, _], at| {
        if x == 0 {
            row = std::mem::replace(&mut below, grounds.by_ref().take(width).collect());
        }
        let (here, flat) = (row[x], at * 2.0 - 1.0);
        let slope =
            Vec2::from([row.get(x + 1), below.get(x)].map(|next| next.unwrap_or(&here).height - here.height));
        let cover = ((edge(flat.normalize_or_zero()) - flat.length()) * radius * 0.5).clamp(0.0, 1.0);
        light.on(here, sphere(at), slope * radius).extend(1.0) * cover
    })
}

impl Light {
    fn on(self, ground: Ground, normal: Vec3, slope: Vec2) -> Vec3 {
        let sun = (SUNWARD * 0.78).extend(0.63);
        let slope = (slope * (0.35 + 0.65 * normal.z)).clamp_length_max(0.9);
        let rough = (normal - slope.extend(0.0)).normalize();
        let day = ease(-0.22, 0.36, normal.dot(sun));
        let direct = (rough.dot(sun).max(0.0) * 0.8 + 0.32) * day;
        let even = 1.02 - 0.55 * normal.z - 0.55 * slope.dot(SUNWARD);
        let (direct, day) = (direct + (even - direct) * self.dawn, day.max(0.8 * self.dawn));
        let glint =
            rough.dot((sun + Vec3::Z).normalize()).max(0.0).powi(48) * ground.shine * (1.0 - self.dawn);
        let rim = (1.0 - normal.z).powi(3) * (1.0 - 0.55 * self.dawn);
        // The night side keeps enough light to land on.
        let night = vec3(0.16, 0.18, 0.32);
        ground.colour * (self.sun * direct + night * (1.0 - 0.8 * day))
            + glint
            + ground.glow * (1.0 - 0.2 * day)
            + ground.lamps * (1.0 - 0.85 * day)
            + self.air * rim * (0.3 + 0.45 * day)
    }
}
