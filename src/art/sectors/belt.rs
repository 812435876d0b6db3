//! The Belt: dug for ore. Dusty planets with open pits, and the machines that work them.

use glam::{Vec3, vec2, vec3};
use sim::level::Look::{Desert, Gas, Ice, Lava, Ocean, Rock};
use ui::paint::{Colour, ease};

use super::{Life, Sector};
use crate::art::{
    Drawing, Inks, SUNWARD, Sketch, World,
    noise::{dice, fade, ramp, rgb},
    props::{crystals, derrick, dish, silos, stones, vent},
    sketch::{spokes, steps},
    sky::Spot,
    terrain::{
        Ground, Terrain, bands, calderas, canyons, craters, cyclone, dunes, facets, floes, fractures, impact,
        isles, lakes, rafts, storms,
    },
    world::world,
};

pub(super) const SECTOR: Sector = Sector {
    sky,
    worlds: WORLDS,
    mark: mines,
    sunlight: 0xFFF0D8,
    rubble: [0x4C4040, 0x8C7C70, 0xC4B4A0],
    lamp: 0xFFC050,
    haze: Inks { dark: Colour::hex(0x101A24), light: Colour::hex(0x44586C), lamp: Colour::hex(0xB89058) },
    landmarks: &[refinery, dredger, wreck, gantry],
    life: [Life { drawing: comet, speed: 26.0 }, Life { drawing: ore_train, speed: 24.0 }],
    motes: Life { drawing: grit, speed: 5.0 },
};

const WORLDS: &[World] = &[
    world(Ocean, lakes, [0x4C3C20, 0x8C7438, 0xBCA860, 0xE8D8A8], 0x209088).with(WELLS),
    world(Ocean, cyclone, [0x48382C, 0x806448, 0xB09470, 0xE0CCA8], 0x386C98).with(WELLS),
    world(Ocean, isles, [0x583020, 0x98583C, 0xC88C60, 0xF0D0A0], 0x6C9C38).with(WELLS).ringed(),
    world(Rock, craters, [0x38302C, 0x70604C, 0xA89070, 0xDCC8A4], 0x54443C).with(WORKS),
    world(Rock, impact, [0x242C3C, 0x4C5C74, 0x8498B0, 0xD8E4F0], 0x34405C).with(WORKS),
    world(Rock, facets, [0x583414, 0xA06C24, 0xD8A848, 0xFCE8A0], 0xFFC050).with(ORE),
    world(Rock, canyons, [0x402028, 0x7C4040, 0xB06C5C, 0xD8A890], 0x281820).with(WORKS),
    world(Gas, bands, [0x6C5028, 0xB08C48, 0xE0C484, 0xFCF0CC], 0x8C5828).ringed(),
    world(Gas, storms, [0x183C50, 0x307488, 0x70B4BC, 0xD0ECE4], 0x90F0FF).ringed(),
    world(Gas, bands, [0x401C20, 0x843C34, 0xC07860, 0xECC8A8], 0xF0E0C8).ringed(),
    world(Ice, fractures, [0x486878, 0x88ACB8, 0xC0DCE0, 0xF4FCFC], 0x285068).with(ORE),
    world(Ice, craters, [0x2854A0, 0x4888DC, 0x78B8F8, 0xD0ECFF], 0x3464C8).with(WORKS).ringed(),
    world(Ice, floes, [0x787060, 0xB4AC90, 0xE0DCC4, 0xFFFCEC], 0x2C4840).with(WELLS),
    world(Desert, canyons, [0x6C3818, 0xB86C28, 0xE8A448, 0xFCDC98], 0x402418).with(WORKS),
    world(Desert, dunes, [0x683848, 0xA86878, 0xD89498, 0xF8D0C4], 0x784850).with(WELLS),
    world(Desert, dunes, [0x582014, 0x983820, 0xCC6434, 0xF0A060], 0x481C1C).with(WELLS),
    world(Lava, calderas, [0x383018, 0x7C7820, 0xC4C040, 0xF0F098], 0xF87818).with(VENTS),
    world(Lava, rafts, [0x1C1C24, 0x3C3C48, 0x686870, 0x9C9CA0], 0xF88818).with(VENTS),
];
const WELLS: &[Drawing] = &[derrick, stones, silos];
const WORKS: &[Drawing] = &[stones, silos, derrick, dish];
const ORE: &[Drawing] = &[crystals, derrick];
const VENTS: &[Drawing] = &[vent, silos];

/// The belt itself, edge on: lanes of dust in the light of a far sun.
fn sky(spot: &Spot) -> Vec3 {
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

/// Stepped pits with lamps round them, and the tracks that lead there.
fn mines(terrain: &Terrain, at: Vec3, ground: &mut Ground) {
    for (&site, radius) in terrain.sites[1..].iter().zip([0.27, 0.19]) {
        let outward = at - site;
        let (out, angle) = (outward.length() / radius, outward.truncate().to_angle());
        let track = ease(0.009, 0.005, ((angle * 1.5 + site.x * 9.0).sin() * out * radius / 1.5).abs())
            * ease(3.4, 3.0, out);
        ground.colour *= 1.0 - 0.5 * track;
        ground.glow += rgb(0xFFB848) * track * ease(0.3, 0.7, (out * 34.0).sin());
        if out < 1.2 {
            let depth = (1.0 - out + 0.05 * terrain.noise.at(at * 9.0)).max(0.0) * 5.0;
            let (step, inside) = (depth.floor() + ease(0.0, 0.3, depth.fract()), ease(0.0, 0.08, depth));
            let spoil = ramp(&[0xB89C78, 0x7C6048, 0x302428], step / 5.0).lerp(ground.colour, 0.25);
            let lamps = ease(0.04, 0.02, (out - 1.08).abs()) * ease(0.4, 0.8, (angle * 18.0).sin());
            ground.colour = ground.colour.lerp(spoil, inside);
            ground.height = ground.height * (1.0 - inside) - step * 0.008;
            ground.glow = ground.glow * (1.0 - inside) + rgb(0xFFB848) * (lamps + 0.8 * fade(out, 0.2));
        }
    }
}

/// Tanks and stacks on a slab of rock.
fn refinery(pen: &mut Sketch) {
    for (x, height) in [(-0.5, 0.5), (-0.32, 0.78), (0.55, 0.42)] {
        pen.ray(
            0.35 + 0.06 * (pen.clock * 2.0 + x * 9.0).sin(),
            [0.08, 0.3],
            (x, height),
            (x - 0.1, height + 0.45),
        );
        pen.shape(0.7, [(x - 0.05, -0.1), (x - 0.028, height), (x + 0.028, height), (x + 0.05, -0.1)]);
        pen.block(0.3, (x, height - 0.08), (0.07, 0.035));
    }
    pen.truss(0.8, 0.07, (-0.5, 0.28), (0.55, 0.28));
    for (x, radius) in [(0.3, 0.13), (0.0, 0.19)] {
        pen.disc(0.5, (x, radius - 0.04), radius);
        pen.disc(0.8, (x - radius * 0.15, radius * 1.12 - 0.04), radius * 0.78);
    }
    pen.shape(
        0.2,
        [
            (-0.95, -0.08),
            (0.9, -0.08),
            (0.62, -0.36),
            (0.25, -0.48),
            (-0.05, -0.85),
            (-0.4, -0.5),
            (-0.72, -0.38),
        ],
    );
    pen.shape(0.4, [(-0.95, -0.08), (-0.3, -0.08), (-0.05, -0.85), (-0.4, -0.5), (-0.72, -0.38)]);
    pen.block(0.65, (0.0, -0.04), (1.6, 0.1));
    pen.windows(23, 0.009, (-0.75, -0.04), (0.75, -0.04));
}

/// A digger with a wheel of buckets.
fn dredger(pen: &mut Sketch) {
    for (from, to) in [((-0.3, 0.62), (0.6, -0.05)), ((-0.3, 0.62), (-1.0, 0.2))] {
        pen.line(0.5, 0.01, from, to);
    }
    pen.truss(0.85, 0.11, (-0.25, -0.1), (0.62, -0.1));
    pen.truss(0.75, 0.08, (-0.35, 0.0), (-0.3, 0.62));
    pen.truss(0.75, 0.08, (-0.4, 0.0), (-1.0, 0.2));
    pen.block(0.45, (-0.95, 0.12), (0.2, 0.17));
    pen.block(0.35, (-0.35, -0.3), (0.75, 0.16));
    pen.block(0.7, (-0.35, -0.1), (0.52, 0.28));
    pen.windows(8, 0.01, (-0.55, -0.04), (-0.15, -0.04));
    pen.windows(11, 0.008, (-0.67, -0.3), (-0.03, -0.3));
    for x in [-0.6, -0.1] {
        pen.ray(0.5, [0.16, 0.08], (x, -0.38), (x, -0.75));
    }
    pen.within((0.62, -0.1), pen.clock * -0.15, 1.0, |pen| {
        pen.hoop(0.8, 0.05, (0.27, 0.27), [0.0, 1.0]);
        for way in spokes(10, 0.0) {
            pen.line(0.55, 0.016, (0.0, 0.0), way * 0.27);
            pen.within(way * 0.3, way.to_angle(), 0.09, |pen| {
                pen.shape(0.7, [(-0.2, 0.7), (0.9, -0.5), (-0.2, -0.5)])
            });
        }
        pen.disc(0.9, (0.0, 0.0), 0.06);
    });
}

/// A freighter, broken in two.
fn wreck(pen: &mut Sketch) {
    let roll = 0.04 * (pen.clock * 0.2).sin();
    pen.within((-0.5, 0.05), 0.3 + roll, 1.0, |pen| {
        steps(4).for_each(|out| {
            pen.line(0.6, 0.018, (0.2 + 0.24 * out, 0.15 - 0.08 * out), (0.22 + 0.24 * out, -0.14))
        });
        pen.line(0.6, 0.03, (0.1, -0.1), (0.55, -0.1));
        for y in [-0.1, 0.1] {
            pen.shape(0.35, [(-0.58, y - 0.09), (-0.58, y + 0.09), (-0.35, y + 0.04), (-0.35, y - 0.04)]);
        }
        pen.block(0.75, (-0.2, 0.26), (0.2, 0.2));
        pen.shape(0.55, [(-0.42, -0.18), (-0.42, 0.18), (0.22, 0.18), (0.1, 0.04), (0.2, -0.18)]);
        pen.block(0.85, (-0.13, 0.15), (0.58, 0.05));
        pen.windows(4, 0.009, (-0.26, 0.3), (-0.14, 0.3));
    });
    pen.within((0.58, 0.0), -0.5 - roll, 1.0, |pen| {
        pen.shape(
            0.45,
            [(-0.36, -0.18), (-0.26, 0.0), (-0.4, 0.18), (0.3, 0.18), (0.55, 0.05), (0.3, -0.18)],
        );
        steps(3).for_each(|out| pen.block(0.85 - 0.2 * out, (0.36 * out - 0.2, 0.08), (0.15, 0.13)));
    });
    for index in 0..9 {
        let [x, y, size, spin] = dice(index, 7);
        let turn = pen.clock * (spin - 0.5) * 0.4;
        pen.within((0.7 * x - 0.3, 1.2 * y - 0.6), turn, 0.4 + size, |pen| {
            pen.block(0.6, (0.0, 0.0), (0.08, 0.04))
        });
    }
}

/// A dock, with cranes and stacked freight.
fn gantry(pen: &mut Sketch) {
    for (x, height, reach) in [(-0.55, 0.7, 0.6), (0.6, 0.48, 0.45)] {
        let hook = x + reach * (0.6 + 0.3 * (pen.clock * 0.2 + x).sin());
        pen.truss(0.8, 0.08, (x, -0.2), (x, height));
        pen.truss(0.9, 0.06, (x - 0.22, height), (x + reach, height));
        pen.line(0.6, 0.008, (hook, height), (hook, height - 0.25));
        pen.block(0.8, (hook, height - 0.28), (0.17, 0.08));
        pen.ray(0.25, [0.03, 0.6], (x, height), (x + 0.3, -0.2));
    }
    for column in 0..8 {
        for row in 0..1 + (dice(column, 2)[0] * 3.0) as i32 {
            let at = (0.19 * column as f32 - 0.75, 0.09 * row as f32 - 0.13);
            pen.block(0.3 + 0.5 * dice(column, row)[1], at, (0.175, 0.08));
        }
    }
    pen.truss(0.6, 0.12, (-0.8, -0.33), (0.8, -0.33));
    pen.truss(0.5, 0.09, (0.0, -0.35), (0.0, -0.85));
    pen.block(0.65, (0.0, -0.22), (2.0, 0.08));
    pen.windows(21, 0.009, (-0.95, -0.22), (0.95, -0.22));
}

fn comet(pen: &mut Sketch) {
    pen.streak(9, |back| {
        (vec2(1.0 - 2.3 * back, 0.4 * back * back), 0.08 + 0.7 * back, 0.7 * (1.0 - back).powi(2))
    });
    pen.ray(0.5, [0.05, 0.14], (1.0, 0.0), (-1.2, -0.12));
    pen.glow(0.9, (1.0, 0.0), 0.13);
}

/// A tug, and its wagons.
fn ore_train(pen: &mut Sketch) {
    pen.line(0.5, 0.012, (-1.2, 0.0), (0.9, 0.0));
    for along in steps(7) {
        let at = (1.7 * along - 1.15, 0.012 * (pen.clock + along * 6.0).sin());
        pen.within(at, 0.0, 0.11, |pen| {
            pen.shape(0.35, [(-0.8, 0.4), (-0.3, 0.85), (0.3, 0.75), (0.8, 0.4)]);
            pen.shape(0.7, [(-1.0, 0.45), (1.0, 0.45), (0.75, -0.5), (-0.75, -0.5)]);
        });
    }
    pen.ray(0.3, [0.04, 0.4], (1.0, 0.0), (1.5, -0.03));
    pen.shape(0.9, [(0.76, -0.06), (0.76, 0.11), (0.92, 0.11), (1.04, 0.0), (1.0, -0.06)]);
    pen.windows(3, 0.011, (0.82, 0.05), (0.93, 0.05));
}

/// Specks too small to pass for asteroids.
fn grit(pen: &mut Sketch) {
    for (at, size) in [((0.0, 0.0), 0.2), ((1.2, 0.5), 0.1), ((-0.9, 0.8), 0.12)] {
        pen.within(at, pen.clock * size * 3.0, size, |pen| {
            pen.shape(0.7, [(-1.0, -0.4), (-0.3, 0.7), (1.1, 0.3), (0.4, -0.7)])
        });
    }
}
