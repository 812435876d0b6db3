//! The surfaces that planets are made of. Each is given a point on a ball of radius 1.

use std::f32::consts::TAU;

use glam::{Vec2, Vec3, vec2, vec3};
use ui::paint::ease;

use super::noise::{Cell, Noise, dice, ramp, rgb};

/// One spot of a planet before it is lit.
#[derive(Clone, Copy, Default)]
pub(super) struct Ground {
    pub colour: Vec3,
    /// In planet radii.
    pub height: f32,
    pub shine: f32,
    /// Light of its own.
    pub glow: Vec3,
    /// Light that shows mostly at night.
    pub lamps: Vec3,
    /// 1 under sea, cloud or lava, where nothing is built.
    pub covered: f32,
}

pub(super) struct Terrain {
    pub noise: Noise,
    seed: i32,
    /// From dark to light.
    land: Vec<u32>,
    accent: Vec3,
    /// Places spread round the ball, for storms, mines and the like.
    pub sites: [Vec3; 3],
}

impl Terrain {
    pub fn new(seed: i32, land: &[u32], accent: u32) -> Self {
        let sites = [0, 1, 2].map(|site| {
            let turn = dice(seed, 9)[0] + (site as f32 + 0.4 * dice(seed, site)[0]) / 3.0;
            let flat = Vec2::from_angle(TAU * turn) * (0.36 + 0.17 * site as f32);
            flat.extend((1.0 - flat.length_squared()).sqrt())
        });
        Self { noise: Noise::new(seed), seed, land: land.into(), accent: rgb(accent), sites }
    }

    fn land(&self, share: f32) -> Vec3 {
        ramp(&self.land, share)
    }

    /// A point on a flat map of the ball, in which shapes are true and the middle is at scale 1.
    pub fn map(&self, at: Vec3) -> Vec2 {
        at.truncate() * 2.0 / (1.0 + at.z) + (self.seed % 64) as f32 * 1.7
    }

    /// Bowls inside raised lips, in a `share` of the cells of a map `scale` times as large.
    fn cratering(&self, at: Vec3, scale: f32, share: f32) -> f32 {
        let cell = Cell::at(self.map(at) * scale, 0.7);
        let radius = 0.12 + 0.2 * cell.luck[1];
        let out = cell.offset.length() / radius;
        let shape = 0.09 * ease(1.5, 1.0, out) - 0.25 * ease(1.0, 0.62, out);
        shape * radius / scale * f32::from(cell.luck[0] < share) * ease(0.0, 0.06, cell.wall)
    }

    /// Winds `at` round a site, and says how near the middle of that it is.
    fn wind(&self, at: Vec3, site: usize, reach: f32, squash: f32) -> (Vec3, f32) {
        let from_eye = (at - self.sites[site]).truncate() * vec2(1.0, squash);
        let storm = ease(reach, 0.0, from_eye.length());
        let wound = (Vec2::from_angle(storm * 5.5).rotate(from_eye) - from_eye) / vec2(1.0, squash);
        (at + wound.extend(0.0), storm)
    }

    pub fn asteroid(&self, at: Vec3) -> Ground {
        let (facets, grit) = (self.noise.layers(at * 1.9, 2).abs(), self.noise.layers(at * 7.0, 3));
        let craters = self.cratering(at + grit * 0.03, 1.7, 0.6);
        let colour = self.land(0.4 + facets * 0.6 + grit * 0.25 + craters * 4.0);
        Ground { colour, height: facets * 0.26 + craters * 1.5 + grit * 0.02, ..Ground::default() }
    }

    /// Land where `land` is above 0, with beaches, and `cloud` over it.
    fn coast(&self, at: Vec3, land: f32, cloud: f32) -> Ground {
        let (dry, grit) = (ease(-0.003, 0.003, land), self.noise.layers(at * 22.0, 2));
        let shelf = 0.5 * ease(-0.1, -0.085, land) + 0.5 * ease(-0.04, -0.03, land);
        let sea = (self.accent * (0.95 + land.max(-0.5) * 0.9 + grit * 0.04))
            .lerp(self.accent * 0.75 + vec3(0.16, 0.38, 0.3), shelf * 0.8)
            .lerp(Vec3::ONE, 0.5 * ease(-0.012, -0.006, land));
        let woods = ease(0.1, 0.12, land + grit * 0.1);
        let soil =
            self.land(1.0 - 0.33 * ease(0.014, 0.022, land) - 0.25 * woods - land * 0.55 + grit * 0.08);
        Ground {
            colour: sea.lerp(soil, dry).lerp(Vec3::ONE, cloud * 0.9),
            height: (land.max(0.0) * 0.03 + woods * (0.002 + grit * 0.003)) * (1.0 - cloud) + cloud * 0.004,
            shine: 0.35 * (1.0 - dry) * (1.0 - cloud),
            covered: cloud.max(1.0 - dry),
            ..Ground::default()
        }
    }

    fn clouds(&self, at: Vec3) -> f32 {
        let cloud =
            self.noise.layers(at * vec3(2.0, 5.0, 2.0) + self.noise.at(at * 2.4 - 7.0) * 0.9 + 20.0, 4);
        0.45 * ease(0.24, 0.27, cloud) + 0.55 * ease(0.3, 0.45, cloud)
    }
}

pub(super) fn continents(terrain: &Terrain, at: Vec3) -> Ground {
    let land = terrain.noise.layers(at * 1.55 + 3.0, 6) - 0.03;
    terrain.coast(at, land, terrain.clouds(at).max(ease(0.86, 0.87, at.y.abs() + land * 0.2)))
}

pub(super) fn isles(terrain: &Terrain, at: Vec3) -> Ground {
    terrain.coast(at, terrain.noise.layers(at * 3.0, 5) * 0.7 - 0.17, terrain.clouds(at * 0.8) * 0.8)
}

/// More land than sea, with rivers between the lakes.
pub(super) fn lakes(terrain: &Terrain, at: Vec3) -> Ground {
    terrain.coast(at, terrain.noise.layers(at * 1.25, 5).abs() * 0.8 - 0.085, 0.0)
}

pub(super) fn cyclone(terrain: &Terrain, at: Vec3) -> Ground {
    let (wound, storm) = terrain.wind(at, 0, 0.8, 1.0);
    let cloud = terrain.noise.layers(wound * 2.6 + 5.0, 5) + storm * 0.42;
    let eye = ease(0.035, 0.06, at.distance(terrain.sites[0]));
    let cloud = (0.4 * ease(0.2, 0.23, cloud) + 0.6 * ease(0.26, 0.5, cloud)) * eye;
    terrain.coast(at, terrain.noise.layers(at * 2.4, 5) - 0.27, cloud)
}

pub(super) fn craters(terrain: &Terrain, at: Vec3) -> Ground {
    let (seas, grit) = (terrain.noise.layers(at * 1.5, 4), terrain.noise.layers(at * 14.0, 3));
    let [large, small, tiny] = [(1.9, 0.65), (5.3, 0.55), (15.0, 0.4)]
        .map(|(scale, share)| terrain.cratering(at + grit * 0.004, scale, share));
    let colour = terrain.land(0.72 + grit * 0.1 + large * 7.0 + small * 14.0 + tiny * 30.0);
    Ground {
        colour: colour.lerp(terrain.accent, 0.55 * ease(-0.08, -0.16, seas)),
        height: large + small + tiny + grit * 0.002,
        ..Ground::default()
    }
}

/// One great crater, and the rays of what it threw out.
pub(super) fn impact(terrain: &Terrain, at: Vec3) -> Ground {
    let (ground, outward) = (craters(terrain, at), at - terrain.sites[1]);
    let out = outward.length() / 0.3 + 0.1 * terrain.noise.layers(at * 9.0, 2);
    let rays = terrain.noise.layers(outward.normalize_or_zero() * 9.0, 2) + 0.3 - 0.13 * out;
    let outside = ease(0.8, 1.0, out);
    let (floor, plain) = (ground.colour.lerp(terrain.accent, 0.35), ground.colour * 0.9);
    let bowl = 0.02 * ease(1.5, 1.0, out) - 0.035 * ease(1.0, 0.85, out) - 0.02 * ease(0.75, 0.62, out);
    Ground {
        colour: floor.lerp(plain.lerp(terrain.land(1.0), 0.55 * ease(0.0, 0.4, rays)), outside),
        height: ground.height * (0.5 + 0.5 * outside) + bowl + 0.02 * ease(0.25, 0.0, out),
        ..ground
    }
}

pub(super) fn bands(terrain: &Terrain, at: Vec3) -> Ground {
    let (at, storm) = terrain.wind(at, 0, 0.36, 1.7);
    let latitude = at.y + terrain.noise.layers(at * vec3(3.2, 7.0, 3.2), 4) * 0.05 - at.z * 0.12;
    let colour = terrain.land(0.58 + terrain.noise.layers(vec3(0.3, latitude * 5.2, 0.7), 4) * 0.95);
    Ground { colour: colour.lerp(terrain.accent, 0.7 * ease(0.35, 0.7, storm)), ..Ground::default() }
}

/// Gas that storms have stirred, with lightning deep in them.
pub(super) fn storms(terrain: &Terrain, at: Vec3) -> Ground {
    let (at, storm) = (0..3).fold((at, 0.0), |(at, most), site| {
        let (at, storm) = terrain.wind(at, site, 0.46 - 0.08 * site as f32, 1.2);
        (at, storm.max(most))
    });
    let latitude = at.y + terrain.noise.layers(at * 2.6, 4) * 0.16;
    let streams = terrain.noise.layers(vec3(0.3, latitude * 4.0, 0.7), 4);
    let glow = terrain.accent * ease(0.07, 0.0, (streams + 0.12).abs()) * (0.16 + 0.6 * storm);
    Ground { colour: terrain.land(0.52 + streams * 0.95), glow, ..Ground::default() }
}

/// Ice, crossed by long stained cracks.
pub(super) fn fractures(terrain: &Terrain, at: Vec3) -> Ground {
    let sheets = terrain.noise.layers(at * 2.0, 5);
    let crack = |scale: f32, width: f32| {
        ease(width, width * 0.6, (terrain.noise.at(at * scale + 9.0) + sheets * 0.1).abs())
    };
    let cracks = crack(1.7, 0.03).max(0.7 * crack(4.3, 0.026)).max(0.35 * crack(11.0, 0.035));
    Ground {
        colour: terrain.land(0.72 + sheets * 0.5).lerp(terrain.accent, cracks * 0.85),
        height: sheets * 0.025 - cracks * 0.002,
        shine: 0.12,
        ..Ground::default()
    }
}

/// Broken plates of ice, with water between them.
pub(super) fn floes(terrain: &Terrain, at: Vec3) -> Ground {
    let (thaw, grit) = (terrain.noise.at(at * 1.7), terrain.noise.layers(at * 12.0, 3));
    let point = terrain.map(at) + grit * 0.012;
    let (plate, shard) = (Cell::at(point * 3.6, 1.0), Cell::at(point * 11.0, 1.0));
    let gap = (plate.wall - 0.03 - thaw.max(0.0) * 0.2).min(shard.wall * 0.4 + 0.035 - thaw * 0.2);
    let ice = ease(0.0, 0.012, gap);
    Ground {
        colour: terrain.accent.lerp(terrain.land(0.55 + plate.luck[0] * 0.4 + grit * 0.12), ice),
        height: ease(0.0, 0.04, gap) * (0.004 + grit * 0.002),
        shine: 0.2,
        covered: 1.0 - ice,
        ..Ground::default()
    }
}

/// Cut like a gem.
pub(super) fn facets(terrain: &Terrain, at: Vec3) -> Ground {
    let (face, chip) = (Cell::at(terrain.map(at) * 3.4, 1.0), Cell::at(terrain.map(at) * 12.0, 1.0));
    let lean = face.offset.dot(Vec2::from_angle(TAU * face.luck[1]));
    Ground {
        colour: terrain.land(0.28 + 0.5 * face.luck[0] + 0.3 * lean + 0.14 * chip.luck[0]),
        height: face.wall.min(0.16) * 0.1,
        shine: 0.3,
        glow: terrain.accent * ease(0.022, 0.008, face.wall) * 0.6,
        ..Ground::default()
    }
}

fn molten(terrain: &Terrain, crust: f32, heat: f32) -> Ground {
    let melt = ease(0.3, 0.42, heat);
    Ground {
        colour: terrain.land(0.45 + crust * 0.5) * (1.0 - melt),
        height: (crust * 0.022 + 0.004) * (1.0 - melt),
        glow: terrain.accent * (0.45 * heat + 0.85 * melt) + vec3(0.4, 0.5, 0.25) * ease(0.6, 1.1, heat),
        covered: melt,
        ..Ground::default()
    }
}

/// Rivers and lakes of lava.
pub(super) fn seams(terrain: &Terrain, at: Vec3) -> Ground {
    let (crust, plates) = (terrain.noise.layers(at * 5.0, 5), terrain.noise.layers(at * 2.3 + 4.0, 3));
    let lakes = ease(0.28, 0.5, terrain.noise.at(at * 1.5 - 6.0) + crust * 0.2);
    molten(terrain, crust, ease(0.085, 0.0, (plates + crust * 0.12).abs()).max(lakes * (0.8 + crust * 0.6)))
}

/// Rafts of crust on lava.
pub(super) fn rafts(terrain: &Terrain, at: Vec3) -> Ground {
    let (crust, thaw) = (terrain.noise.layers(at * 8.0, 4), terrain.noise.at(at * 1.6));
    let point = terrain.map(at) + crust * 0.025;
    let (raft, crack) = (Cell::at(point * 3.3, 1.0), Cell::at(point * 10.0, 1.0));
    let heat =
        ease(0.09 + thaw * 0.13, -0.02, raft.wall).max(ease(0.08, 0.0, crack.wall) * (0.25 + thaw * 0.6));
    molten(terrain, crust * 0.6 + raft.luck[0] * 0.4 - 0.2, heat)
}

/// Pale plains, spotted with volcanoes.
pub(super) fn calderas(terrain: &Terrain, at: Vec3) -> Ground {
    let crust = terrain.noise.layers(at * 4.5, 5);
    let cone = Cell::at(terrain.map(at) * 1.7 + crust * 0.14, 0.8);
    let out = cone.offset.length() / (0.07 + 0.3 * cone.luck[0].powi(2));
    let flows = ease(0.07, 0.0, terrain.noise.layers(at * 5.0 + 7.0, 2).abs())
        * ease(3.0, 0.8, out)
        * ease(0.0, 0.1, cone.wall);
    let flank = ease(1.5, 0.6, out) * ease(0.0, 0.1, cone.wall);
    let ground =
        molten(terrain, crust * 0.5 + 0.4 - flank * 0.9, ease(0.6, 0.1, out + crust * 0.7).max(flows * 0.8));
    Ground { height: ground.height + flank * 0.02, ..ground }
}

pub(super) fn dunes(terrain: &Terrain, at: Vec3) -> Ground {
    let land = terrain.noise.layers(at * 1.9, 6);
    let wave = ((at.y + at.x * 0.4 + terrain.noise.layers(at * 3.5, 2) * 0.1) * 15.0).rem_euclid(1.0);
    let dunes = (wave / 0.7).min((1.0 - wave) / 0.3) * ease(-0.14, 0.05, land);
    let mesas = ease(-0.2, -0.215, land);
    Ground {
        colour: terrain.land(0.62 + land * 0.5 + dunes * 0.1).lerp(terrain.accent, mesas * 0.8),
        height: mesas * 0.008 + land * 0.018 + dunes * 0.006,
        ..Ground::default()
    }
}

/// Terraces, cut by a gorge.
pub(super) fn canyons(terrain: &Terrain, at: Vec3) -> Ground {
    let depth = (terrain.noise.layers(at * 1.05 + 2.0, 6).abs() * 2.6).min(0.99) * 6.0;
    let terrace = (depth.floor() + ease(0.75, 1.0, depth.fract())) / 6.0;
    let grit = terrain.noise.layers(at * 24.0, 2);
    Ground {
        colour: terrain
            .accent
            .lerp(terrain.land(0.2 + terrace * 0.85 + grit * 0.06), ease(0.35, 0.45, depth)),
        height: terrace * 0.022 + grit * 0.001,
        ..Ground::default()
    }
}
