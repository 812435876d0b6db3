//! Horizon: the edge. Cold planets engraved by whoever came first, and the ruins that they left.

use std::f32::consts::{PI, TAU};

use glam::{Vec2, Vec3, vec2};
use sim::level::Look::{Desert, Gas, Ice, Lava, Ocean, Rock};
use ui::paint::{Colour, ease};

use super::{Life, Sector};
use crate::art::{
    Drawing, Inks, Sketch, World,
    noise::{dice, fade, ramp, rgb},
    props::{arch, crystals, house, monolith, pine, stones, tree},
    sketch::{spokes, steps},
    sky::Spot,
    terrain::{
        Ground, Terrain, bands, canyons, continents, craters, cyclone, dunes, facets, floes, fractures,
        impact, isles, lakes, rafts, seams, storms,
    },
    world::world,
};

pub(super) const SECTOR: Sector = Sector {
    sky,
    worlds: WORLDS,
    mark: engravings,
    sunlight: 0xE8ECFF,
    rubble: [0x303050, 0x706C98, 0xB8B4D8],
    lamp: 0x90F0FF,
    haze: Inks { dark: Colour::hex(0x0E1030), light: Colour::hex(0x3C4488), lamp: Colour::hex(0x6C94C8) },
    landmarks: &[halo, pyramid, pulsar, colossus],
    life: [Life { drawing: mantas, speed: 15.0 }, Life { drawing: procession, speed: 12.0 }],
    motes: Life { drawing: glint, speed: 2.0 },
};

const WORLDS: &[World] = &[
    world(Ocean, continents, [0x1C5434, 0x348C44, 0x7CC058, 0xF0E0A0], 0x2078D8).with(GROVE).ringed(),
    world(Ocean, isles, [0x303868, 0x6070B0, 0xA8B8E8, 0xF0F4FF], 0x3820B8).with(RUINS),
    world(Ocean, lakes, [0x14203C, 0x284868, 0x5088A0, 0xB0E0E8], 0xD058B0).with(SHARDS),
    world(Ocean, cyclone, [0x403060, 0x786098, 0xB8A0D0, 0xF0E4F8], 0x109098).with(RUINS),
    world(Rock, impact, [0x202028, 0x44444C, 0x78787C, 0xCCCCD0], 0x20203C).with(RUINS),
    world(Rock, facets, [0x20284C, 0x405088, 0x7890C8, 0xC8D8F8], 0x70E0FF).with(SHARDS),
    world(Rock, craters, [0x583C38, 0x98705C, 0xCCA484, 0xFCE4C8], 0x785060).with(RUINS),
    world(Gas, storms, [0x100C38, 0x302880, 0x6858C8, 0xC0B0F8], 0x70E8FF).ringed(),
    world(Gas, bands, [0x384860, 0x7890A8, 0xB8D0DC, 0xF4FCFC], 0x4858C0).ringed(),
    world(Ice, facets, [0x206878, 0x48B0BC, 0x98E8E8, 0xF0FFFF], 0xFFFFFF).with(SHARDS),
    world(Ice, floes, [0x6858A8, 0xA898E0, 0xD8CCFC, 0xFFFCFF], 0x281860).with(SHARDS).ringed(),
    world(Ice, fractures, [0x182850, 0x305090, 0x5888C8, 0xA8D0F8], 0xC8FFFF).with(RUINS),
    world(Desert, dunes, [0x402860, 0x7C54A0, 0xB890D0, 0xECD8F4], 0x281848).with(RUINS),
    world(Desert, canyons, [0x60503C, 0xA08C68, 0xD8C8A0, 0xFCF4DC], 0x303878).with(RUINS).ringed(),
    world(Desert, dunes, [0x682C40, 0xB05C68, 0xE89C94, 0xFCD8C4], 0x48204C).with(RUINS),
    world(Lava, rafts, [0x0C0C20, 0x202040, 0x404068, 0x7878A0], 0x8858FF).with(SHARDS),
    world(Lava, seams, [0x1C1020, 0x382038, 0x604058, 0x987890], 0xFF3870).with(SHARDS),
];
const GROVE: &[Drawing] = &[tree, pine, house];
const RUINS: &[Drawing] = &[stones, monolith, arch];
const SHARDS: &[Drawing] = &[crystals, monolith];

/// Clouds wound round a far glow.
fn sky(spot: &Spot) -> Vec3 {
    let place = spot.from(vec2(0.62, -0.36), 0.5, 1.7);
    let radius = place.length();
    let wound = Vec2::from_angle(2.6 * (radius + 0.03).ln()).rotate(place.normalize_or_zero());
    let streams =
        (0.55 + spot.noise.layers((wound * 1.7).extend(radius * 7.0), 5) + spot.wisps * 0.25).max(0.0);
    let light = (-radius * 1.5).exp();
    ramp(&[0x000000, 0x0C1444, 0x202C70, 0x4C4890], light * streams * 0.75 + 0.5 * fade(radius, 0.12))
        + rgb(0x300C34) * ease(0.9, 1.9, radius + spot.swirl.x * 0.5) * spot.texture()
}

/// Rings and spokes of light, cut into the ground.
fn engravings(terrain: &Terrain, at: Vec3, ground: &mut Ground) {
    for (&site, pitch, rings) in [(&terrain.sites[1], 0.115, 5.5), (&terrain.sites[2], 0.07, 2.5)] {
        let outward = at - site;
        let out = outward.length() / pitch;
        if out < rings {
            let round = outward.truncate().to_angle() / TAU + 0.5;
            let is_cut = |ring: f32, parts: f32| dice(ring as i32, (round * parts) as i32)[0] < 0.72;
            let to_ring = if is_cut(out.round(), 7.0) { (out - out.round()).abs() * pitch } else { 1.0 };
            let has_spoke = (1.0..rings - 0.5).contains(&out) && !is_cut(out.floor() + 9.0, 14.0);
            let to_spoke = ((round * 14.0).fract() - 0.5).abs() * TAU / 14.0 * out * pitch;
            let distance =
                to_ring.min(if has_spoke { to_spoke } else { 1.0 }).min((out - 0.3).max(0.0) * pitch);
            ground.colour *= 1.0 - 0.75 * ease(0.022, 0.017, distance);
            ground.glow += rgb(0x78E8FF) * (ease(0.01, 0.007, distance) + 0.15 * fade(distance, 0.025));
        }
    }
}

/// A ring that was lived on, now in pieces.
fn halo(pen: &mut Sketch) {
    pen.within((0.0, 0.0), 0.45, 1.0, |pen| {
        for span in [[0.08, 0.42], [0.44, 0.72], [0.745, 0.86]] {
            pen.hoop(0.45, 0.15, (1.1, 0.46), span);
            pen.within((0.0, 0.06), 0.0, 1.0, |pen| pen.hoop(1.0, 0.03, (1.1, 0.46), span));
            for share in steps(((span[1] - span[0]) * 40.0) as u8) {
                let way = Vec2::from_angle(TAU * (span[0] + 0.01 + (span[1] - span[0] - 0.02) * share));
                pen.lamp(way * vec2(1.1, 0.46), 0.007);
            }
        }
        for index in 0..10 {
            let [x, y, size, spin] = dice(index, 5);
            let at = Vec2::from_angle(1.1 * x - 0.75) * vec2(1.0, 0.5) * (0.95 + 0.35 * y);
            pen.within(at, pen.clock * (spin - 0.5) * 0.3, 0.03 + 0.06 * size, |pen| {
                pen.shape(0.4 + 0.4 * spin, [(-1.0, -0.5), (-0.6, 0.6), (1.0, 0.4), (0.5, -0.6)])
            });
        }
    });
}

/// Two pyramids, with light held between them.
fn pyramid(pen: &mut Sketch) {
    let gap = 0.08 + 0.02 * (pen.clock * 0.4).sin();
    pen.glow(0.8, (0.0, 0.0), 0.55);
    for way in [-1.0, 1.0] {
        pen.ray(0.5, [0.1, 0.04], (0.0, way * 0.8), (0.0, way * 1.35));
        pen.ray(0.7, [0.16, 0.04], (0.0, 0.0), (way * 1.2, 0.0));
        for (from, to) in [(0.0, 0.42), (0.47, 0.72), (0.77, 0.995)] {
            let corner = |x: f32, up: f32| (x * (1.0 - up), way * (gap + 0.82 * up));
            for (left, right, tone) in [(-0.68, 0.18, 0.65 + 0.2 * way), (0.18, 0.68, 0.28)] {
                pen.shape(
                    tone,
                    [corner(left, from), corner(right, from), corner(right, to), corner(left, to)],
                );
            }
        }
        pen.windows(9, 0.008, (-0.5, way * (gap + 0.1)), (0.1, way * (gap + 0.1)));
    }
}

/// A dead star, whose beams sweep slowly.
fn pulsar(pen: &mut Sketch) {
    pen.within((0.0, 0.0), 0.5 + 0.25 * (pen.clock * 0.25).sin(), 1.0, |pen| {
        for way in [-1.0, 1.0] {
            pen.ray(0.9, [0.04, 0.42], (0.0, 0.0), (0.0, way * 1.35));
            pen.ray(0.9, [0.03, 0.06], (0.0, 0.0), (0.0, way * 1.2));
            for size in [0.5, 0.9] {
                pen.streak(15, |along| {
                    let angle = PI * along;
                    (
                        vec2(way * angle.sin(), angle.cos()) * angle.sin().powi(2) * size,
                        0.05,
                        0.5 - 0.3 * size,
                    )
                });
            }
        }
        pen.glow(1.0, (0.0, 0.0), 0.25);
    });
}

/// The head and shoulders of a statue, crumbling from below.
fn colossus(pen: &mut Sketch) {
    pen.within((0.0, 0.4), 0.0, 1.0, |pen| {
        spokes(18, pen.clock * 0.02).for_each(|way| pen.line(0.5, 0.02, way * 0.52, way * 0.64));
    });
    pen.shape(
        0.3,
        [
            (-0.12, 0.1),
            (0.12, 0.1),
            (0.7, -0.2),
            (0.58, -0.5),
            (0.2, -0.45),
            (0.0, -0.7),
            (-0.3, -0.48),
            (-0.7, -0.2),
        ],
    );
    pen.shape(0.6, [(-0.12, 0.1), (0.0, -0.25), (0.0, -0.7), (-0.3, -0.48), (-0.7, -0.2)]);
    for (side, tone) in [(-1.0, 0.9), (1.0, 0.45)] {
        pen.shape(
            tone,
            [(0.0, 0.84), (side * 0.22, 0.74), (side * 0.28, 0.4), (side * 0.17, 0.1), (0.0, 0.0)],
        );
        pen.shape(0.05, [(side * 0.04, 0.42), (side * 0.21, 0.48), (side * 0.18, 0.4), (side * 0.06, 0.37)]);
        pen.glow(1.0, (side * 0.12, 0.42), 0.1);
    }
    pen.line(0.15, 0.014, (-0.06, 0.17), (0.06, 0.17));
    for index in 0..7 {
        let [x, y, size, spin] = dice(index, 8);
        let turn = pen.clock * (spin - 0.5) * 0.3;
        pen.within((1.2 * x - 0.6, -0.65 - 0.35 * y), turn, 0.03 + 0.05 * size, |pen| {
            pen.shape(0.5, [(-1.0, -0.6), (0.0, 1.0), (1.0, -0.3)])
        });
    }
}

fn mantas(pen: &mut Sketch) {
    for (at, size) in [((0.3, 0.15), 0.7), ((-0.6, -0.45), 0.38)] {
        pen.within(at, 0.0, size, |pen| {
            let beat = pen.clock * 1.1 + size * 9.0;
            pen.streak(9, |back| {
                (vec2(-0.1 - 1.4 * back, 0.1 * back * (back * 6.0 - beat).sin()), 0.08, 0.8 * (1.0 - back))
            });
            for (side, tone) in [(1.0, 0.85), (-1.0, 0.55)] {
                let wing =
                    |out: f32| vec2(0.2 - 0.3 * out.powi(3), side * out * (0.72 + 0.14 * (beat - out).sin()));
                pen.curve(10, |out| (wing(out), 0.8 * (1.0 - out).powf(1.4), tone));
                pen.line(tone, 0.05, (0.5, side * 0.08), (0.68, side * 0.1));
                steps(4).for_each(|out| pen.lamp(wing(0.2 + 0.55 * out), 0.016));
            }
        });
    }
}

/// Stones that travel in file.
fn procession(pen: &mut Sketch) {
    for along in steps(6) {
        let at = (2.0 * along - 1.0, 0.12 * (along * 5.0 + pen.clock * 0.4).sin() - 0.1);
        pen.within(at, 0.0, 0.09 + 0.08 * along, monolith);
    }
}

fn glint(pen: &mut Sketch) {
    pen.within((0.0, 0.0), pen.clock * 0.3, 0.4, |pen| {
        pen.shape(0.6, [(-0.35, 0.0), (0.0, 1.0), (0.35, 0.0), (0.0, -0.8)]);
        pen.shape(1.0, [(-0.35, 0.0), (0.0, 1.0), (0.0, -0.8)]);
    });
}
