//! Cradle: home. Settled planets with lit towns, and the traffic between them.

use std::f32::consts::PI;

use glam::{Vec2, Vec3, vec2};
use sim::level::Look::{Desert, Gas, Ice, Lava, Ocean, Rock};
use ui::paint::{Colour, ease};

use super::{Life, Sector};
use crate::art::{
    Drawing, Inks, Sketch, World,
    noise::{Cell, dice, fade, rgb},
    props::{cactus, crystals, dish, dome, house, palm, pine, stones, tree, vent},
    sketch::{spokes, steps},
    sky::Spot,
    terrain::{
        Ground, Terrain, bands, calderas, canyons, continents, craters, cyclone, dunes, facets, floes,
        fractures, impact, isles, lakes, seams, storms,
    },
    world::world,
};

pub(super) const SECTOR: Sector = Sector {
    sky,
    worlds: WORLDS,
    mark: towns,
    sunlight: 0xFFF8EC,
    rubble: [0x4C4040, 0x8C7C70, 0xC4B4A0],
    lamp: 0xFFD890,
    haze: Inks { dark: Colour::hex(0x14163A), light: Colour::hex(0x484C94), lamp: Colour::hex(0x9C90AC) },
    landmarks: &[wheel, liner, elevator, garden],
    life: [Life { drawing: whales, speed: 16.0 }, Life { drawing: traffic, speed: 42.0 }],
    motes: Life { drawing: wisp, speed: 2.0 },
};

const WORLDS: &[World] = &[
    world(Ocean, continents, [0x1C5434, 0x348C44, 0x7CC058, 0xF0E0A0], 0x1C68C8).with(WOODS),
    world(Ocean, isles, [0x146048, 0x28A060, 0x8CD868, 0xFFF0C0], 0x14B4C4).with(BEACH),
    world(Ocean, cyclone, [0x28503C, 0x48845C, 0x90B878, 0xE8E0B8], 0x2838A8).with(FOREST),
    world(Ocean, lakes, [0x8C3C28, 0xD07830, 0xF0B848, 0xF8E8B0], 0x2884C0).with(WOODS),
    world(Ocean, continents, [0x8C3468, 0xD86CA0, 0xF8A8C8, 0xFFE8E0], 0x7860D8).with(WOODS),
    world(Rock, craters, [0x4C4A66, 0x8886A4, 0xBCBAD2, 0xECEAF4], 0x5C5C84).with(BASE),
    world(Rock, impact, [0x584038, 0x94705C, 0xC8A484, 0xF8E8D0], 0x6C4840).with(BASE),
    world(Rock, craters, [0x284858, 0x487C8C, 0x7CB4B8, 0xC8ECE4], 0x2C5878).with(BASE).ringed(),
    world(Gas, bands, [0x8C3C24, 0xD0743C, 0xF0B070, 0xFCE8C0], 0xC03C28),
    world(Gas, bands, [0x14584C, 0x289C80, 0x78DCB4, 0xDCFCE8], 0xF0F8D0).ringed(),
    world(Gas, storms, [0x5C2470, 0xB04C98, 0xE890B0, 0xFCDCD0], 0xFFB0E0),
    world(Gas, bands, [0x242C8C, 0x3C68D0, 0x70B0F0, 0xD0F0FC], 0x1C2470).ringed(),
    world(Ice, floes, [0x3C70A8, 0x80B8E0, 0xC0E4F8, 0xFFFFFF], 0x1C5CA8).with(FOREST),
    world(Ice, fractures, [0x8C7C88, 0xC8BCC0, 0xECE4E0, 0xFFFCF4], 0x3C88A8).with(BASE).ringed(),
    world(Ice, facets, [0x5048A8, 0x8884DC, 0xBCBCF4, 0xF8F4FF], 0x90C8FF).with(FROST),
    world(Desert, dunes, [0x7C3C28, 0xC0703C, 0xE4A860, 0xF8DCA0], 0x9C5030).with(SANDS),
    world(Desert, canyons, [0x5C2424, 0xA84830, 0xD87848, 0xF0B888], 0x3C6858).with(SANDS),
    world(Desert, dunes, [0x5C6030, 0xA0A050, 0xD8D484, 0xF8F8CC], 0x48885C).with(SANDS),
    world(Lava, seams, [0x241820, 0x4C3438, 0x786058, 0xA89080], 0xF05010).with(VENTS),
    world(Lava, calderas, [0x4C2818, 0xA86828, 0xE0BC48, 0xF8F0A0], 0xF86018).with(VENTS),
];
const WOODS: &[Drawing] = &[tree, pine, house];
const BEACH: &[Drawing] = &[palm, house];
const FOREST: &[Drawing] = &[pine, house];
const BASE: &[Drawing] = &[stones, dome, dish];
const FROST: &[Drawing] = &[crystals, dome];
const SANDS: &[Drawing] = &[cactus, stones, dome];
const VENTS: &[Drawing] = &[stones, vent];

/// Violet clouds, and a spiral galaxy.
fn sky(spot: &Spot) -> Vec3 {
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

/// Towns and the roads between them, which light up at night.
fn towns(terrain: &Terrain, at: Vec3, ground: &mut Ground) {
    let settled = ease(-0.1, 0.25, terrain.noise.at(at * 2.6 + 40.0)) * (1.0 - ground.covered);
    if settled > 0.0 {
        let (county, street) = (Cell::at(terrain.map(at) * 6.0, 1.0), Cell::at(terrain.map(at) * 52.0, 1.0));
        let town = fade(county.offset.length(), 0.14 + 0.25 * county.luck[0]);
        let lit = f32::from(street.luck[0] < town + 0.8 * ease(0.05, 0.02, county.wall));
        ground.lamps = rgb(0xFFC468) * settled * (lit * ease(0.4, 0.2, street.offset.length()) + town * 0.3);
    }
}

/// A station that turns.
fn wheel(pen: &mut Sketch) {
    let (radii, turn) = (vec2(1.0, 0.4), pen.clock * 0.06);
    pen.hoop(0.55, 0.11, radii.into(), [0.0, 0.5]);
    pen.line(0.45, 0.07, (0.0, -0.7), (0.0, 0.0));
    spokes(6, turn).for_each(|way| pen.line(0.5, 0.022, (0.0, 0.0), way * radii));
    pen.line(0.7, 0.2, (0.0, -0.06), (0.0, 0.2));
    pen.line(0.9, 0.05, (-0.05, -0.04), (-0.05, 0.2));
    pen.line(0.7, 0.04, (0.0, 0.2), (0.0, 0.85));
    for side in [-1.0, 1.0] {
        steps(3).for_each(|out| pen.block(0.55, (side * (0.11 + 0.27 * out), 0.68), (0.12, 0.17)));
    }
    pen.hoop(0.75, 0.15, radii.into(), [0.49, 1.01]);
    pen.within((0.0, 0.06), 0.0, 1.0, |pen| pen.hoop(1.1, 0.025, radii.into(), [0.52, 0.98]));
    spokes(40, turn)
        .filter(|way| way.y < -0.1)
        .for_each(|way| pen.lamp(way * radii - vec2(0.0, 0.01), 0.008));
}

/// A passenger ship.
fn liner(pen: &mut Sketch) {
    for y in [-0.08, 0.06] {
        pen.ray(0.8, [0.2, 0.08], (-0.82, y), (-1.45, y));
        pen.line(0.35, 0.11, (-0.84, y), (-0.6, y));
    }
    pen.shape(0.45, [(-0.82, 0.42), (-0.7, 0.42), (-0.35, 0.1), (-0.7, 0.1)]);
    pen.shape(0.25, [(-0.8, -0.36), (-0.7, -0.36), (-0.4, -0.1), (-0.7, -0.1)]);
    pen.line(0.65, 0.1, (-0.15, 0.23), (0.15, 0.23));
    pen.line(0.8, 0.14, (-0.35, 0.14), (0.4, 0.14));
    let hull = |along: f32| 0.32 * (1.0 - along.powi(4)).sqrt() * (0.8 + 0.3 * along);
    pen.curve(15, |along| (vec2(1.75 * along - 0.75, -0.02), hull(along), 0.35));
    pen.curve(15, |along| {
        (vec2(1.75 * along - 0.75, hull(along) * 0.22 - 0.02), hull(along) * 0.56, 0.6 + 0.4 * along)
    });
    pen.windows(24, 0.008, (-0.6, 0.04), (0.8, 0.04));
    pen.windows(18, 0.008, (-0.5, -0.07), (0.6, -0.07));
    pen.windows(11, 0.008, (-0.3, 0.17), (0.38, 0.17));
}

/// A tower of docks, with cars that climb it.
fn elevator(pen: &mut Sketch) {
    pen.curve(9, |up| (vec2(0.0, 2.6 * up - 1.3), 0.05 * (PI * up).sin(), 0.6));
    pen.truss(0.7, 0.11, (0.0, -0.7), (0.0, 0.75));
    for (y, half) in [(-0.5, 0.25), (0.0, 0.62), (0.42, 0.4)] {
        pen.shape(
            0.3,
            [(-half, y), (half, y), (half * 0.25, y - half * 0.3), (-half * 0.25, y - half * 0.3)],
        );
        for (index, across) in (0..).zip(steps(7)) {
            let height = half * (0.12 + 0.3 * dice(index, (half * 99.0) as i32)[0]);
            pen.block(
                0.75 - 0.35 * across,
                (half * (1.5 * across - 0.75), y + height * 0.5),
                (half * 0.17, height),
            );
        }
        pen.line(0.85, 0.055, (-half, y), (half, y));
        pen.windows((half * 26.0) as u8, 0.008, (-half, y), (half, y));
    }
    pen.lamp((0.0, 1.1 * (pen.clock * 0.15).sin()), 0.016);
}

/// A wood under glass.
fn garden(pen: &mut Sketch) {
    pen.glow(0.5, (0.0, 0.15), 0.8);
    for (index, across) in (0..).zip(steps(9)) {
        let (x, [size, kind, ..]) = (1.3 * across - 0.65, dice(index, 4));
        pen.within(
            (x, 0.0),
            0.0,
            (0.13 + 0.1 * size) * (1.0 - 1.2 * x * x),
            if kind > 0.5 { tree } else { pine },
        );
    }
    for half in [0.85, 0.55, 0.2] {
        pen.hoop(half + 0.15, 0.004 + 0.016 * half, (half, 0.75), [0.0, 0.5]);
    }
    pen.shape(0.3, [(-0.85, 0.0), (0.85, 0.0), (0.5, -0.24), (0.12, -0.36), (-0.12, -0.36), (-0.5, -0.24)]);
    pen.shape(0.5, [(-0.85, 0.0), (-0.3, 0.0), (-0.12, -0.36), (-0.5, -0.24)]);
    pen.shape(0.45, [(-0.07, -0.3), (0.07, -0.3), (0.0, -0.85)]);
    pen.line(0.8, 0.08, (-0.9, -0.02), (0.9, -0.02));
    pen.windows(26, 0.008, (-0.85, -0.02), (0.85, -0.02));
}

/// A whale and her calf.
fn whales(pen: &mut Sketch) {
    for (at, size) in [((0.0, 0.1), 1.0), ((-0.35, -0.42), 0.4)] {
        pen.within(at, 0.0, size, |pen| {
            let beat = pen.clock * 0.9 / size.sqrt();
            let spine = |back: f32| vec2(0.9 - 1.7 * back, 0.13 * back * back * (beat - back * 3.0).sin());
            let girth = |back: f32| 0.03 + 1.15 * back.sqrt() * (1.0 - back).powf(1.5);
            pen.within(spine(0.98), 0.5 * (beat - 3.6).sin(), 1.0, |pen| {
                pen.shape(0.6, [(0.08, 0.0), (-0.1, 0.15), (-0.27, 0.2), (-0.13, 0.0)]);
                pen.shape(0.45, [(0.08, 0.0), (-0.1, -0.15), (-0.27, -0.2), (-0.13, 0.0)]);
            });
            pen.curve(13, |back| (spine(back * back), girth(back * back), 0.55));
            pen.curve(8, |back| {
                let back = back * back * 0.7;
                (spine(back) - Vec2::Y * girth(back) * 0.32, girth(back) * (0.36 - 0.5 * back), 0.95)
            });
            pen.curve(6, |out| {
                let fin = vec2(0.42 - 0.35 * out, -0.08 - out * (0.3 + 0.08 * beat.cos()));
                (fin, 0.14 * (1.0 - out * out), 0.4)
            });
            pen.lamp((0.68, -0.01), 0.016);
            steps(6)
                .for_each(|back| pen.lamp(spine(0.25 + 0.45 * back) + Vec2::Y * 0.06 * (1.0 - back), 0.01));
        });
    }
}

/// A line of shuttles.
fn traffic(pen: &mut Sketch) {
    for (at, size) in [((0.8, 0.0), 0.13), ((0.15, 0.14), 0.1), ((-0.5, -0.08), 0.11)] {
        pen.within(at, 0.0, size, |pen| {
            pen.ray(0.7, [0.7, 0.3], (-0.8, 0.0), (-6.0, 0.0));
            pen.shape(0.6, [(-1.0, 0.6), (-0.3, 0.1), (-0.9, 0.0)]);
            pen.line(0.9, 0.42, (-0.7, 0.0), (0.8, 0.0));
            pen.windows(3, 0.07, (0.0, 0.03), (0.7, 0.03));
        });
    }
}

fn wisp(pen: &mut Sketch) {
    pen.streak(7, |along| {
        (vec2(4.0 * along - 2.0, 0.3 * (along * 5.0).sin()), 1.5, 0.14 * (PI * along).sin())
    });
}
