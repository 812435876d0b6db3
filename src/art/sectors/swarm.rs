//! Swarm: overgrown. Planets under honeycomb, and the creatures that build it.

use std::f32::consts::{PI, TAU};

use glam::{Vec2, Vec3, vec2};
use sim::level::Look::{Desert, Gas, Ice, Lava, Ocean, Rock};
use ui::paint::{Colour, ease};

use super::{Life, Sector};
use crate::art::{
    Drawing, Inks, Sketch, World,
    noise::{Cell, dice, fade, ramp, rgb},
    props::{crystals, hive, tendrils, toadstool},
    sketch::steps,
    sky::Spot,
    terrain::{
        Ground, Terrain, bands, calderas, canyons, craters, cyclone, dunes, floes, fractures, impact, isles,
        lakes, rafts, seams, storms,
    },
    world::world,
};

pub(super) const SECTOR: Sector = Sector {
    sky,
    worlds: WORLDS,
    mark: combs,
    sunlight: 0xF0FFE4,
    rubble: [0x384038, 0x748468, 0xB4C49C],
    lamp: 0xC8FF70,
    haze: Inks { dark: Colour::hex(0x0A1C1C), light: Colour::hex(0x2C5C48), lamp: Colour::hex(0x70A858) },
    landmarks: &[comb, bloom, ribs, nest],
    life: [Life { drawing: jellyfish, speed: 9.0 }, Life { drawing: shoal, speed: 26.0 }],
    motes: Life { drawing: spores, speed: 3.0 },
};

const WORLDS: &[World] = &[
    world(Ocean, lakes, [0x30184C, 0x60348C, 0x9C60C0, 0xD8B0E8], 0x38B868).with(GROWTH),
    world(Ocean, isles, [0x143820, 0x286830, 0x68A838, 0xD0E880], 0x145C68).with(GROWTH),
    world(Ocean, cyclone, [0x204038, 0x38785C, 0x78B880, 0xD0F0C0], 0x8C38A0).with(GROWTH),
    world(Rock, craters, [0x283828, 0x546848, 0x8CA070, 0xC8D8A8], 0x384C40).with(NESTS),
    world(Rock, impact, [0x30243C, 0x5C4870, 0x9480AC, 0xDCD0E8], 0x402858).with(NESTS),
    world(Gas, storms, [0x14381C, 0x38782C, 0x88C040, 0xE0F490], 0xD0FF60),
    world(Gas, bands, [0x281450, 0x542C98, 0x9868D8, 0xE0C8F8], 0x78E890).ringed(),
    world(Gas, storms, [0x101820, 0x2C3C48, 0x607880, 0xB8D0C8], 0x70FFD0),
    world(Gas, bands, [0x543810, 0xA07818, 0xD8BC38, 0xF8F0A8], 0x487820).ringed(),
    world(Ice, floes, [0x34786C, 0x70BCA4, 0xB4ECD4, 0xF0FFF4], 0x184848).with(SPIRES),
    world(Ice, fractures, [0x6C60A0, 0xA8A0D4, 0xD8D0F0, 0xFCF8FF], 0x48A048).with(SPIRES).ringed(),
    world(Desert, dunes, [0x604810, 0xA88420, 0xDCBC48, 0xF8ECA0], 0x705018).with(NESTS),
    world(Desert, canyons, [0x4C2038, 0x8C4460, 0xC47C88, 0xF0C0B8], 0x286848).with(NESTS),
    world(Desert, canyons, [0x3C4848, 0x788878, 0xB4C0A4, 0xECF0D8], 0x402860).with(GROWTH),
    world(Lava, seams, [0x101C18, 0x283830, 0x485C4C, 0x80987C], 0x68D818).with(NESTS),
    world(Lava, rafts, [0x1C1024, 0x382448, 0x604470, 0x9878A8], 0xD038C0).with(GROWTH),
    world(Lava, calderas, [0x281810, 0x5C3820, 0x906838, 0xC8A868], 0xF8A010).with(NESTS),
];
const GROWTH: &[Drawing] = &[toadstool, tendrils];
const NESTS: &[Drawing] = &[tendrils, hive, toadstool];
const SPIRES: &[Drawing] = &[crystals, hive, tendrils];

/// Green filaments, like a web with something in it.
fn sky(spot: &Spot) -> Vec3 {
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

/// Patches of honeycomb, with light in some of the cells.
fn combs(terrain: &Terrain, at: Vec3, ground: &mut Ground) {
    const SCALE: f32 = 6.5;
    let cell = Cell::at(terrain.map(at) * SCALE, 0.0);
    // A cell is built whole or not at all.
    let from_site = |site: Vec3| (terrain.map(at) - cell.offset / SCALE).distance(terrain.map(site));
    let growth =
        (0.6 - from_site(terrain.sites[1])).max(0.36 - from_site(terrain.sites[2])) - 0.22 * cell.luck[0];
    if growth > 0.0 {
        let (hollow, is_full) = (ease(0.07, 0.1, cell.wall), cell.luck[1] < 0.3 + growth * 1.5);
        let honey = ramp(&[0x885808, 0xE8B820, 0xFCF890], cell.wall * 1.7 * (0.5 + cell.luck[0] * 0.6));
        *ground = Ground {
            colour: ground.colour.lerp(rgb(0x786030), 0.6).lerp(rgb(0x141C14), hollow),
            height: 0.008 * ease(0.2, 0.04, cell.wall),
            glow: honey * hollow * f32::from(is_full),
            ..Ground::default()
        };
    }
}

/// A sheet of honeycomb, adrift.
fn comb(pen: &mut Sketch) {
    for (column, row) in (-4..=4).flat_map(|column| (-3..=3).map(move |row| (column, row))) {
        let at = vec2(column as f32 + 0.5 * (row & 1) as f32, row as f32 * 0.866) * 0.23;
        let [edge, tone, lit, _] = dice(column, row);
        if (at * vec2(1.0, 1.45)).length() < 0.55 + 0.5 * edge {
            let corners = [0.5, 1.5, 2.5, 3.5, 4.5, 5.5]
                .map(|corner| (at + Vec2::from_angle(corner * TAU / 6.0) * 0.125).into());
            pen.shape(0.45 + 0.3 * tone - 0.25 * at.x, corners);
            pen.disc(0.08, at, 0.078);
            if lit > 0.6 {
                pen.glow(0.75 + 0.25 * (pen.clock * 0.6 + tone * 9.0).sin(), at, 0.13);
            }
        }
    }
}

/// A flower as large as a moon.
fn bloom(pen: &mut Sketch) {
    let sway = pen.clock * 0.25;
    pen.curve(14, |down| {
        (vec2(0.2 * down * (down * 5.0 + sway).sin(), -1.3 * down), 0.11 * (1.0 - down), 0.4)
    });
    for (count, length, tone) in [(6, 0.95, 0.5), (5, 0.68, 0.9)] {
        for across in steps(count) {
            let turn = (across - 0.5) * (2.9 + 0.15 * sway.sin());
            pen.within((0.0, -0.1), turn, length, |pen| {
                pen.curve(9, |out| {
                    (
                        vec2(0.14 * turn * out * out, out),
                        0.3 * (PI * out.powf(1.3)).sin().abs(),
                        tone * (0.25 + 0.75 * out),
                    )
                });
            });
        }
    }
    pen.glow(0.9, (0.0, 0.05), 0.4);
    for across in steps(7) {
        let tip = Vec2::from_angle(0.7 + 1.75 * across) * (0.4 + 0.05 * (sway * 3.0 + across * 9.0).sin());
        pen.line(1.0, 0.008, (0.0, -0.1), tip);
        pen.lamp(tip, 0.014);
    }
}

/// The bones of something that the swarm has eaten.
fn ribs(pen: &mut Sketch) {
    let spine = |back: f32| vec2(0.6 - 1.8 * back, 0.2 + 0.18 * (back * 4.5).sin());
    for along in steps(7) {
        let (top, length) = (spine(0.07 + 0.55 * along), 0.3 + 0.45 * (0.6 + along * 2.4).sin());
        for (side, tone) in [(-0.6, 0.3), (1.0, 0.85)] {
            pen.curve(6, |down| {
                let bow = vec2(side * 0.13 * (down * PI).sin() - 0.12 * down, -length * down);
                (top + bow, 0.048 * (1.0 - down * down), tone * (1.0 - 0.4 * down))
            });
        }
    }
    steps(24).for_each(|back| pen.block(0.85 - 0.4 * back, spine(back), (0.062, 0.13 - 0.1 * back)));
    pen.shape(0.55, [(0.62, 0.08), (1.08, -0.16), (0.7, -0.06)]);
    pen.shape(0.85, [(0.56, 0.1), (0.6, 0.3), (0.8, 0.32), (1.2, 0.04), (0.85, 0.05)]);
    pen.disc(0.05, (0.76, 0.2), 0.055);
    pen.glow(0.6, (0.76, 0.2), 0.09);
}

/// Cocoons that hang from a bough.
fn nest(pen: &mut Sketch) {
    let bough = |along: f32| vec2(2.4 * along - 1.2, 0.55 + 0.1 * (along * 7.0).sin());
    pen.curve(14, |along| (bough(along), 0.1 * (along * PI).sin().abs(), 0.55));
    for (along, drop, size) in [(0.2, 0.25, 0.45), (0.8, 0.15, 0.55), (0.64, 0.6, 0.35), (0.44, 0.2, 1.0)] {
        pen.within(bough(along), 0.04 * (pen.clock * 0.5 + along * 9.0).sin(), 1.0, |pen| {
            pen.line(0.6, 0.014, (0.0, 0.0), (0.0, -drop));
            pen.within((0.0, -drop), 0.0, size, |pen| {
                for down in steps(7) {
                    let half = 0.24 * (PI * down.powf(0.8)).sin().abs();
                    pen.line(0.9 - 0.6 * down, 0.17, (-half, -down * 0.95), (half, -down * 0.95));
                }
                pen.disc(0.0, (0.0, -0.5), 0.09);
                pen.glow(1.0, (0.0, -0.5), 0.2);
            });
        });
    }
}

fn jellyfish(pen: &mut Sketch) {
    for (at, size) in [((0.2, 0.15), 0.8), ((-0.6, -0.5), 0.4)] {
        pen.within(at, 0.5, size, |pen| {
            let beat = pen.clock * 1.3 + size * 9.0;
            for across in steps(4).map(|across| across - 0.5) {
                pen.streak(10, |back| {
                    let at = vec2(
                        0.4 - 1.6 * back,
                        across * 0.5 + 0.1 * back * (back * 8.0 - beat + across * 5.0).sin(),
                    );
                    (at, 0.07, 0.6 * (1.0 - back))
                });
            }
            let width = 0.72 + 0.07 * beat.sin();
            pen.curve(10, |back| {
                (
                    vec2(0.8 - 0.42 * back * back, 0.0),
                    width * back * (2.0 - back * back).sqrt(),
                    1.0 - 0.55 * back,
                )
            });
            pen.glow(0.7, (0.52, 0.0), 0.36);
            pen.windows(7, 0.014, (0.39, -0.45 * width), (0.39, 0.45 * width));
        });
    }
}

/// Small fliers that keep together.
fn shoal(pen: &mut Sketch) {
    for index in 0..26 {
        let [x, y, ..] = dice(index, 3);
        let wave = x * 5.0 + pen.clock * 0.8;
        let at = vec2(2.2 * x - 1.1, 0.2 * wave.sin() + 0.6 * (y - 0.5) * (x * PI).sin());
        pen.line(0.6 + 0.4 * y, 0.02, at, at - vec2(0.06, 0.03 * wave.cos()));
    }
}

fn spores(pen: &mut Sketch) {
    for (x, y) in [(0.0, 0.0), (1.1, 0.7)] {
        pen.glow(0.55, (x, y + 0.3 * (pen.clock * 0.7 + x).sin()), 0.5 - 0.2 * x);
    }
}
