//! Furnace: too near its suns. Scorched planets, and the works that harvest the heat.

use std::f32::consts::PI;

use glam::{Vec2, Vec3, vec2};
use sim::level::Look::{Desert, Gas, Ice, Lava, Ocean, Rock};
use ui::paint::{Colour, ease};

use super::{Life, Sector};
use crate::art::{
    Drawing, Inks, Sketch, World,
    noise::{Cell, ramp, rgb},
    props::{columns, crystals, mirror, vent},
    sketch::steps,
    sky::Spot,
    terrain::{
        Ground, Terrain, bands, calderas, canyons, craters, cyclone, dunes, facets, floes, fractures, impact,
        isles, lakes, rafts, seams, storms,
    },
    world::world,
};

pub(super) const SECTOR: Sector = Sector {
    sky,
    worlds: WORLDS,
    mark: fissures,
    sunlight: 0xFFE4C4,
    rubble: [0x302428, 0x786058, 0xC0A088],
    lamp: 0xFF9840,
    haze: Inks { dark: Colour::hex(0x1E0C16), light: Colour::hex(0x68342C), lamp: Colour::hex(0xC06830) },
    landmarks: &[collector, forge, prominence, sunshade],
    life: [Life { drawing: firebird, speed: 24.0 }, Life { drawing: sailers, speed: 20.0 }],
    motes: Life { drawing: embers, speed: 9.0 },
};

const WORLDS: &[World] = &[
    world(Ocean, lakes, [0x40201C, 0x84402C, 0xC07848, 0xF0D0A0], 0x18A0A0).with(SHADES),
    world(Ocean, isles, [0x201418, 0x483030, 0x806050, 0xE0B888], 0x2860B8).with(BASALT),
    world(Ocean, cyclone, [0x482418, 0x884828, 0xC88848, 0xF0D090], 0xB84868).with(SHADES),
    world(Rock, craters, [0x302428, 0x645050, 0x9C8478, 0xD4BCA8], 0x48302C).with(SHADES),
    world(Rock, facets, [0x140C1C, 0x302440, 0x584870, 0x9888B0], 0xFF7030).with(BASALT),
    world(Rock, impact, [0x502418, 0x944830, 0xCC7C50, 0xF8D0A0], 0x381818).with(BASALT),
    world(Gas, storms, [0x480C14, 0xA02820, 0xE86C30, 0xFCD080], 0xFFD060),
    world(Gas, bands, [0x301428, 0x70304C, 0xC06870, 0xF8C0A0], 0xFFD070).ringed(),
    world(Ice, floes, [0x806878, 0xC0A4B0, 0xF0D8D8, 0xFFF8F0], 0xB04828).with(SALT),
    world(Ice, fractures, [0x386880, 0x70A8C0, 0xB0DCE8, 0xF0FCFF], 0x28304C).with(SALT),
    world(Ice, facets, [0x984858, 0xD88890, 0xF8C4BC, 0xFFF4E8], 0xFFE0B0).with(SALT).ringed(),
    world(Desert, dunes, [0x8C4810, 0xD08828, 0xF4C050, 0xFFF0B0], 0x783010).with(SHADES),
    world(Desert, canyons, [0x481418, 0x902C24, 0xCC5838, 0xF09C68], 0x200C14).with(BASALT),
    world(Desert, dunes, [0x585058, 0x989090, 0xD0C8BC, 0xF8F4E8], 0x302830).with(SHADES).ringed(),
    world(Lava, rafts, [0x1C0C10, 0x3C2020, 0x643C34, 0x986858], 0xFF4810).with(BASALT),
    world(Lava, seams, [0x181828, 0x343450, 0x585C80, 0x9094B8], 0x3890FF).with(BASALT),
    world(Lava, calderas, [0x280C0C, 0x641C18, 0xA03C24, 0xD88048], 0xFFB020).with(BASALT),
];
const SHADES: &[Drawing] = &[mirror, columns, vent];
const BASALT: &[Drawing] = &[columns, vent];
const SALT: &[Drawing] = &[crystals, vent, mirror];

/// Fire rising from a giant below the window.
fn sky(spot: &Spot) -> Vec3 {
    let outward = spot.at - vec2(0.35, 1.5);
    let height = outward.length() - 1.0;
    let tongues = spot.noise.layers((outward.normalize() * 13.0 + spot.swirl * 0.8).extend(height * 3.0), 3);
    let heat = (-(height - spot.wisps * 0.1 - tongues * 0.09).max(0.0) * 3.6).exp();
    let smoke = ease(0.1, 0.9, -spot.at.y - spot.at.x * 0.35 + spot.swirl.x * 0.5) * spot.texture();
    ramp(&[0x000000, 0x240608, 0x480E06, 0x642406, 0x7C4010], heat * (0.7 + 0.3 * spot.texture()))
        + rgb(0x2C0C2C) * smoke
}

/// Charred land, split by the heat under it.
fn fissures(terrain: &Terrain, at: Vec3, ground: &mut Ground) {
    let grit = terrain.noise.layers(at * 7.0, 3);
    let burn =
        terrain.noise.at(at * 2.2 + 30.0) * 0.4 + grit * 0.1 + 0.6 * (0.62 - at.distance(terrain.sites[2]));
    let charred = ease(0.02, 0.14, burn) * (1.0 - 0.9 * ground.covered);
    if charred > 0.0 {
        let slab = Cell::at(terrain.map(at) * 6.0 + grit * 0.25, 1.0);
        let heat = ease(0.02 + 0.2 * burn, 0.0, slab.wall) * ease(0.04, 0.22, burn);
        ground.colour = ground.colour.lerp(rgb(0x30242C) * (0.7 + 0.7 * slab.luck[0]), charred * 0.88);
        ground.height += charred * 0.004 * ease(0.0, 0.14, slab.wall);
        ground.glow += ramp(&[0x000000, 0xC02808, 0xFF8820, 0xFFE080], heat) * charred * 1.2;
    }
}

/// A fan of mirrors round a boiler.
fn collector(pen: &mut Sketch) {
    let focus = vec2(0.0, -0.35);
    pen.within(focus, 0.0, 1.0, |pen| {
        for (count, radius) in [(9, 0.68), (13, 1.0)] {
            pen.hoop(0.5, 0.022, (radius, radius), [0.055, 0.445]);
            for across in steps(count) {
                let (angle, glint) = (0.35 + 2.44 * across, (pen.clock * 0.5 + across * 6.0).sin());
                pen.within(Vec2::from_angle(angle) * radius, angle, 1.0, |pen| {
                    pen.block(0.7 + 0.3 * glint, (0.0, 0.0), (0.22, 0.16))
                });
            }
        }
        for way in steps(5).map(|across| Vec2::from_angle(0.5 + 2.14 * across)) {
            pen.line(0.4, 0.018, (0.0, 0.0), way * 0.92);
            pen.ray(0.4, [0.04, 0.3], (0.0, 0.0), way.rotate(Vec2::from_angle(0.1)) * 0.7);
        }
        pen.truss(0.7, 0.08, (0.0, 0.0), (0.0, -0.5));
        pen.line(0.7, 0.13, (0.0, 0.0), (0.0, -0.16));
        pen.glow(0.9, (0.0, 0.02), 0.22);
    });
}

/// A foundry that pours into space.
fn forge(pen: &mut Sketch) {
    for x in [-0.42, 0.1, 0.5] {
        let clock = pen.clock;
        pen.streak(9, |down| {
            (
                vec2(x, -0.2 - down),
                0.09 + 0.12 * down,
                (0.8 + 0.15 * (down * 14.0 - clock * 2.0).sin()) * (1.0 - down),
            )
        });
    }
    for (x, height, half) in [(-0.55, 0.5, 0.13), (0.48, 0.62, 0.12), (-0.1, 0.9, 0.2)] {
        pen.ray(0.4, [half * 1.6, half * 3.5], (x, height), (x + 0.1, height + 0.4));
        let width = |up: f32| half * (2.0 - 3.0 * up + 2.1 * up * up);
        pen.curve(8, |up| (vec2(x, height * up), width(up), 0.3 + 0.3 * up));
        pen.curve(8, |up| (vec2(x - width(up) * 0.35, height * up), width(up) * 0.3, 0.6 + 0.4 * up));
    }
    pen.shape(0.3, [(-0.85, 0.0), (0.85, 0.0), (0.62, -0.28), (-0.62, -0.28)]);
    pen.block(0.75, (0.0, 0.02), (1.9, 0.09));
    pen.windows(22, 0.009, (-0.88, 0.02), (0.88, 0.02));
    steps(6).for_each(|across| pen.glow(0.9, (1.1 * across - 0.55, -0.15), 0.09));
}

/// Loops of gas, thrown off by a sun.
fn prominence(pen: &mut Sketch) {
    for strand in steps(4) {
        let (clock, size) = (pen.clock * 0.4 + strand * 7.0, 0.5 + 0.5 * strand);
        pen.streak(22, |along| {
            let way = Vec2::from_angle(4.9 * along - 0.88);
            let at = (way * vec2(0.8, 0.85) + vec2(0.1 * way.y * clock.sin(), 0.7)) * size - vec2(0.0, 0.65);
            let flow = 0.75 + 0.25 * (along * 16.0 - clock * 3.0).sin();
            (at, 0.07 + 0.13 * (strand * 9.0).sin().abs(), 0.5 * flow * (along * PI).sin().abs().sqrt())
        });
    }
}

/// A town under a parasol.
fn sunshade(pen: &mut Sketch) {
    pen.within((0.0, 0.0), 0.5, 1.0, |pen| {
        steps(7).for_each(|across| pen.line(0.45, 0.008, (1.8 * across - 0.9, 0.4), (0.0, -0.25)));
        pen.truss(0.6, 0.07, (0.0, 0.5), (0.0, -0.95));
        for (y, half) in [(-0.25, 0.34), (-0.45, 0.26), (-0.63, 0.15)] {
            pen.line(0.6, 0.12, (-half, y), (half, y));
            pen.windows((half * 34.0) as u8, 0.009, (-half, y), (half, y));
        }
        let rim = |across: f32| vec2(2.0 * across - 1.0, 0.36 + 0.3 * (across * PI).sin());
        pen.streak(14, |across| (rim(across), 0.4, 0.6 * (across * PI).sin()));
        pen.curve(18, |across| {
            let depth = rim(across).y - 0.35;
            (rim(across) - Vec2::Y * depth * 0.4, depth * 0.8, 0.6 - 0.4 * across)
        });
        pen.curve(18, |across| (rim(across), 0.025, 1.0));
    });
}

fn firebird(pen: &mut Sketch) {
    let (clock, beat) = (pen.clock, (pen.clock * 1.3).sin());
    for across in [-1.0, 0.0, 1.0] {
        pen.streak(10, |back| {
            (
                vec2(0.3 - 1.6 * back, back * (0.16 * across + 0.08 * (back * 7.0 - clock * 2.0).sin())),
                0.13,
                0.7 * (1.0 - back),
            )
        });
    }
    for side in [-1.0, 1.0] {
        let wing =
            |out: f32| vec2(0.45 + 0.35 * out - 0.6 * out * out, side * out * (0.62 + 0.16 * beat * out));
        steps(7).for_each(|out| {
            pen.ray(0.55, [0.16, 0.08], wing(out), wing(out) + vec2(-0.55 + 0.15 * out, side * 0.2 * out))
        });
        pen.curve(8, |out| (wing(out), 0.09 * (1.0 - out), 1.0));
    }
    pen.curve(9, |along| (vec2(0.05 + 0.8 * along, 0.0), 0.13 * (along * PI).sin().abs(), 1.0));
}

/// Yachts that run before the light.
fn sailers(pen: &mut Sketch) {
    for (at, size) in [((0.5, 0.1), 0.36), ((-0.5, -0.25), 0.24)] {
        pen.within(at, 0.06 * (pen.clock * 0.6 + size * 20.0).sin(), size, |pen| {
            for y in [-1.0, 0.0, 1.0] {
                pen.line(0.6, 0.025, (-1.0, 0.0), (0.4, y));
            }
            pen.curve(12, |up| {
                (
                    vec2(0.4 + 0.3 * (up * PI).sin(), 2.0 * up - 1.0),
                    0.4 * (up * PI).sin().abs(),
                    0.5 + 0.5 * up,
                )
            });
            pen.line(0.8, 0.16, (-1.3, 0.0), (-0.9, 0.0));
            pen.lamp((-1.05, 0.0), 0.04);
        });
    }
}

fn embers(pen: &mut Sketch) {
    for (x, y) in [(0.0, 0.0), (1.3, -0.8)] {
        let at = vec2(x, y + 0.4 * (pen.clock * 0.8 + x).sin());
        pen.ray(0.7, [0.35, 0.15], at, at - vec2(1.2, 0.35));
    }
}
