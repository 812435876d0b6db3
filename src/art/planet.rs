//! Round things: lit planets in six families, asteroids and stars.

use glam::{Vec2, Vec3, vec2, vec3};
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64Mcg;
use sim::level::Look;
use ui::paint::{Colour, Picture, cells, ease};

use super::noise::{Noise, ramp, rgb};

/// Towards the sun on the screen, y down.
pub const SUNWARD: Vec2 = vec2(-0.74, -0.67);

/// What a planet looks like from far away.
pub(super) fn base_colour(look: Look, variant: u8) -> Colour {
    let variants = match look {
        Look::Rock => [0x8886A4, 0x9C8878, 0x7C949C],
        Look::Ocean => [0x2C74C8; 3],
        Look::Gas => [0xE8985C, 0x5088E0, 0xC868A4],
        Look::Ice => [0x94CCEC, 0x98DCD4, 0xB4B8EC],
        Look::Lava => [0xC8441C; 3],
        Look::Desert => [0xD08C50, 0xC06040, 0xC4B068],
    };
    Colour::hex(variants[usize::from(variant)])
}

/// The colour of the glow at a planet's edge.
pub fn atmosphere(look: Look, variant: u8) -> Colour {
    let base = base_colour(look, variant);
    base.light(if look == Look::Rock { 0.8 } else { 1.0 / base.rgb().max_element() })
}

/// One spot of a planet before it is lit.
#[derive(Clone, Copy, Default)]
struct Ground {
    colour: Vec3,
    /// In planet radii.
    height: f32,
    shine: f32,
    /// Light of its own, which shows on the night side.
    glow: Vec3,
}

struct Terrain {
    noise: Noise,
    variant: usize,
    /// Each crater's centre and radius.
    craters: Vec<(Vec3, f32)>,
}

/// The mean radius of an asteroid, as a share of its picture's.
pub(super) const ASTEROID_EDGE: f32 = 0.92;

pub(super) fn bake(look: Look, variant: u8, side: u16) -> Picture {
    let terrain = Terrain::new(look as i32 * 16 + i32::from(variant), variant.into());
    let tilt = Vec2::from_angle(0.3 - 0.27 * f32::from(variant));
    let ground = |normal: Vec3| terrain.ground(look, tilt.rotate(normal.truncate()).extend(normal.z));
    globe(side, atmosphere(look, variant).rgb(), ground, |_| 1.1)
}

pub(super) fn bake_asteroid(variant: u8, side: u16) -> Picture {
    let terrain = Terrain::new(200 + i32::from(variant), variant.into());
    let edge = |outward: Vec2| ASTEROID_EDGE + 0.13 * terrain.noise.layers((outward * 1.6).extend(3.3), 3);
    globe(side, rgb(0x706050), |normal| terrain.asteroid(normal), edge)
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
fn globe(side: u16, air: Vec3, ground: impl Fn(Vec3) -> Ground, edge: impl Fn(Vec2) -> f32) -> Picture {
    // The corners are never drawn, but mipmaps blend a margin of them into the edge.
    let drawn = |at: Vec2| (at * 2.0 - 1.0).length() < 1.08;
    let mut grounds =
        cells(side, side).map(|(_, at)| if drawn(at) { ground(sphere(at)) } else { Ground::default() });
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
        light(here, sphere(at), slope * radius, air).extend(1.0) * cover
    })
}

fn light(ground: Ground, normal: Vec3, slope: Vec2, air: Vec3) -> Vec3 {
    let sun = (SUNWARD * 0.78).extend(0.63);
    let rough = (normal - (slope * normal.z).clamp_length_max(0.9).extend(0.0)).normalize();
    let day = ease(-0.22, 0.3, normal.dot(sun));
    let direct = (rough.dot(sun).max(0.0) * 0.85 + 0.27) * day;
    let glint = rough.dot((sun + Vec3::Z).normalize()).max(0.0).powi(48) * ground.shine;
    let rim = (1.0 - normal.z).powi(3);
    // The night side keeps enough light to land on.
    let night = vec3(0.15, 0.17, 0.29);
    ground.colour * (vec3(1.0, 0.97, 0.92) * direct + night * (1.0 - 0.7 * day))
        + glint
        + ground.glow * (1.0 - 0.45 * day)
        + air * rim * (0.22 + 0.55 * day)
}

impl Terrain {
    fn new(seed: i32, variant: usize) -> Self {
        let mut rng = Pcg64Mcg::seed_from_u64(seed as u64);
        let craters = (0..34u8).map(|rank| {
            let centre =
                vec3(rng.random_range(-1.0..1.0), rng.random_range(-1.0..1.0), rng.random_range(0.05..0.9));
            (centre.normalize(), 0.035 + 0.26 / (1.2 + 0.55 * f32::from(rank)))
        });
        Self { craters: craters.collect(), noise: Noise::new(seed), variant }
    }

    fn ground(&self, look: Look, at: Vec3) -> Ground {
        match look {
            Look::Rock => self.rock(at),
            Look::Ocean => self.ocean(at),
            Look::Gas => self.gas(at),
            Look::Ice => self.ice(at),
            Look::Lava => self.lava(at),
            Look::Desert => self.desert(at),
        }
    }

    /// The height of the `count` largest craters: a bowl inside a raised lip.
    fn cratering(&self, at: Vec3, count: usize) -> f32 {
        let near = self.craters[..count]
            .iter()
            .filter(|(centre, radius)| at.distance_squared(*centre) < 2.3 * radius * radius);
        near.map(|&(centre, radius)| {
            let out = at.distance(centre) / radius;
            radius * (0.07 * ease(1.5, 0.95, out) - 0.2 * ease(1.0, 0.45, out))
        })
        .sum()
    }

    fn rock(&self, at: Vec3) -> Ground {
        let stops =
            [[0x56546E, 0x9C9AB6, 0xD8D6E6], [0x5C4C4C, 0x9C8878, 0xD4C4B0], [0x44545C, 0x7C949C, 0xC0D0D0]];
        let (seas, grit) = (self.noise.layers(at * 1.5, 3), self.noise.layers(at * 9.0, 3));
        let craters = self.cratering(at + grit * 0.012, self.craters.len());
        let colour =
            ramp(&stops[self.variant], 0.25 + 0.5 * ease(-0.3, 0.15, seas) + grit * 0.16 + craters * 5.0);
        Ground { colour, height: craters + grit * 0.006, ..Ground::default() }
    }

    fn asteroid(&self, at: Vec3) -> Ground {
        let (facets, grit) = (self.noise.layers(at * 1.9, 2).abs(), self.noise.layers(at * 7.0, 3));
        let craters = self.cratering(at + grit * 0.03, 12);
        let colour = ramp(&[0x4C4040, 0x8C7C70, 0xC4B4A0], 0.4 + facets * 0.6 + grit * 0.25 + craters * 4.0);
        Ground { colour, height: facets * 0.26 + craters * 1.5 + grit * 0.02, ..Ground::default() }
    }

    fn ocean(&self, at: Vec3) -> Ground {
        let lands = [
            [0xD8CC90, 0x4C9C48, 0x2C7040, 0x847858, 0xF0F0F0],
            [0xE8D8A0, 0x98B048, 0x488838, 0x286038, 0xA09880],
            [0xE0B8A0, 0xC07058, 0x884868, 0x584070, 0xE0D8F0],
        ];
        let land = self.noise.layers(at * 1.55 + 3.0, 6) - 0.05;
        let dry = ease(-0.008, 0.008, land);
        let sea = ramp(&[0x0C3480, 0x1458B0, 0x1C74C8, 0x48C0D8], 1.0 + land * 3.2);
        let gust = self.noise.at(at * 2.4 - 7.0);
        let cloud = ease(0.1, 0.62, self.noise.layers(at * vec3(2.0, 4.2, 2.0) + gust * 0.9 + 20.0, 4));
        let ice = ease(0.9, 0.93, at.y.abs() + land * 0.2);
        let white = cloud.max(ice) * 0.93;
        let towns = ease(0.3, 0.5, self.noise.at(at * 46.0)) * ease(0.16, 0.03, land) * dry * (1.0 - white);
        Ground {
            colour: sea
                .lerp(ramp(&lands[self.variant], land.max(0.0).sqrt() * 1.15 - 0.06), dry)
                .lerp(Vec3::ONE, white),
            height: land.max(0.0) * 0.035 * (1.0 - cloud) + cloud * 0.006,
            shine: 0.4 * (1.0 - dry) * (1.0 - white),
            glow: rgb(0xFFC060) * towns * 0.5 * ease(0.0, -0.4, at.truncate().dot(SUNWARD)),
        }
    }

    fn gas(&self, at: Vec3) -> Ground {
        let stops = [
            [0x8C3C24, 0xD0743C, 0xF0B070, 0xFCE8C0],
            [0x242C8C, 0x3C68D0, 0x70B0F0, 0xD0F0FC],
            [0x5C2470, 0xB04C98, 0xE890B0, 0xFCDCD0],
        ];
        // The bands wind round one great storm.
        let from_eye = (at.truncate() - vec2(-0.12, 0.36)) * vec2(1.0, 1.8);
        let storm = ease(0.34, 0.0, from_eye.length());
        let wound = (Vec2::from_angle(storm * 4.5).rotate(from_eye) - from_eye) / vec2(1.0, 1.8);
        let at = at + wound.extend(0.0);
        let eddies = self.noise.layers(at * vec3(3.2, 7.0, 3.2), 4);
        let latitude = at.y + eddies * 0.055 - at.z * 0.1;
        let bands = self.noise.layers(vec3(0.3, latitude * 5.2, 0.7), 4);
        Ground { colour: ramp(&stops[self.variant], 0.58 + bands * 0.95 - storm * 0.3), ..Ground::default() }
    }

    fn ice(&self, at: Vec3) -> Ground {
        let stops =
            [[0x4C88C0, 0xA8D8F0, 0xF8FCFF], [0x489898, 0xA8E4DC, 0xF4FFFC], [0x7878C0, 0xC4C8F0, 0xFCF8FF]];
        let sheets = self.noise.layers(at * 2.0, 5);
        let crack = |scale: f32, width: f32| {
            ease(width, 0.0, (self.noise.at(at * scale + 9.0) + sheets * 0.14).abs())
        };
        let cracks = crack(1.9, 0.028).max(0.6 * crack(4.6, 0.035));
        let colour = ramp(&stops[self.variant], 0.5 + sheets * 0.6)
            .lerp(rgb(stops[self.variant][0]) * 0.8, cracks * 0.7);
        Ground {
            colour,
            height: sheets * 0.03 - cracks * 0.004 + self.cratering(at, 5) * 0.4,
            shine: 0.12,
            glow: Vec3::ZERO,
        }
    }

    fn lava(&self, at: Vec3) -> Ground {
        let (crust, plates) = (self.noise.layers(at * 5.0, 4), self.noise.layers(at * 2.3 + 4.0, 3));
        let lakes = ease(0.32, 0.55, self.noise.at(at * 1.5 - 6.0) + crust * 0.2);
        let heat = ease(0.085, 0.0, (plates + crust * 0.12).abs()).max(lakes * (0.85 + crust * 0.5));
        Ground {
            colour: ramp(&[0x241820, 0x4C3438, 0x786058], 0.5 + crust * 0.8) * (1.0 - heat.min(1.0)),
            height: crust * 0.02 - heat * 0.006,
            shine: 0.0,
            glow: ramp(&[0x000000, 0x801408, 0xF05010, 0xFFC048], heat) * 1.35,
        }
    }

    fn desert(&self, at: Vec3) -> Ground {
        let stops = [
            [0x7C3C28, 0xC0703C, 0xE4A860, 0xF8DCA0],
            [0x5C2424, 0xA84830, 0xD87848, 0xF0B888],
            [0x6C5830, 0xB09850, 0xDCC880, 0xF8F0C0],
        ];
        let land = self.noise.layers(at * 1.9, 6);
        let dunes =
            ((at.y + at.x * 0.4 + self.noise.at(at * 4.0) * 0.12) * 70.0).sin() * ease(0.0, 0.3, land);
        let mesas = ease(-0.16, -0.24, land);
        let colour = ramp(&stops[self.variant], 0.6 + land * 0.75)
            .lerp(Vec3::ONE, ease(0.93, 0.97, at.y.abs() + land * 0.1));
        Ground {
            colour,
            height: mesas * 0.012 + land * 0.025 + dunes * 0.0016 + self.cratering(at, 4) * 0.4,
            ..Ground::default()
        }
    }
}
