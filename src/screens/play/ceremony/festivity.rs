//! Rays, shock rings, confetti and fireworks. `age` is in seconds since the thing that they greet.

use std::f32::consts::{PI, TAU};

use glam::{Vec2, vec2};
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64Mcg;
use ui::paint::{Canvas, Colour, Quality, Rect};

use super::arrival;
use crate::widgets::{
    icons,
    theme::{ACCENT, COIN, SAFE, TEXT},
};

const PINK: Colour = Colour::hex(0xFF7AD0);
/// Seconds from one firework to the next, which is under three a second.
pub const FIREWORK_BEAT: f32 = 0.55;

fn is_plain(canvas: &Canvas) -> bool {
    canvas.quality == Quality::Low || canvas.high_contrast
}

pub fn aura(canvas: &mut Canvas, centre: Vec2, reach: f32, colour: Colour, age: f32) {
    if !is_plain(canvas) {
        canvas.glow(centre, reach, colour.light(0.8 * arrival(age, 0.0, 0.3)));
    }
}

/// They turn slowly, and every second one is shorter.
pub fn rays(canvas: &mut Canvas, centre: Vec2, reach: f32, count: u8, colour: Colour, age: f32) {
    if is_plain(canvas) {
        return;
    }
    let reach = reach * arrival(age, 0.0, 0.5);
    for ray in 0..count {
        let way = Vec2::from_angle(TAU * f32::from(ray) / f32::from(count) + age * 0.09);
        let length = reach * if ray % 2 == 0 { 1.0 } else { 0.78 };
        canvas.ribbon([(0.12, 0.42), (0.55, 0.2), (1.0, 0.0)].map(|(along, strength)| {
            (centre + way * length * along, length * along * 2.5 / f32::from(count), colour.light(strength))
        }));
    }
}

/// Two beams that shine down on `centre`, and wander a little.
pub fn spotlights(canvas: &mut Canvas, centre: Vec2, colour: Colour, age: f32) {
    if is_plain(canvas) {
        return;
    }
    let strength = arrival(age, 0.0, 0.5);
    for side in [-1.0, 1.0] {
        let lamp = vec2(centre.x + side * 250.0, -40.0);
        let aim = centre + Vec2::X * 50.0 * (age * 0.9 + side).sin();
        for width in [1.0, 0.8] {
            canvas.ribbon([(0.0, 14.0, 0.22), (1.0, 260.0, 0.1), (1.6, 408.0, 0.0)].map(
                |(along, across, light)| {
                    (lamp.lerp(aim, along), across * width, colour.mix(TEXT, 0.7).light(light * strength))
                },
            ));
        }
    }
}

/// A ring and sparks that fly out from a landing.
pub fn shock(canvas: &mut Canvas, centre: Vec2, radius: f32, colour: Colour, age: f32) {
    let (spread, left) = (arrival(age, 0.0, 0.7), 1.0 - age / 0.7);
    if age < 0.0 || left <= 0.0 {
        return;
    }
    if canvas.flashes {
        canvas.glow(centre, radius * 2.2, colour.mix(TEXT, 0.6).light(left.powi(4)));
    }
    canvas.ring(centre, radius * (0.9 + 2.2 * spread), 1.0 + 12.0 * left * left, colour.fade(left));
    for spark in 0..18u8 {
        let way = Vec2::from_angle(f32::from(spark) * 2.4) * radius * (0.8 + 0.15 * f32::from(spark % 4));
        let head = 1.0 + 1.8 * spread;
        canvas.line(centre + way * (head - 0.5 * left), centre + way * head, 4.0 * left, TEXT.light(left));
    }
}

/// Points of light that come and go round something polished.
pub fn glints(canvas: &mut Canvas, centre: Vec2, radius: f32, count: u8, age: f32) {
    for glint in (0..count).map(f32::from).filter(|_| age > 0.0) {
        let life = if canvas.flashes { age * 0.55 + glint * 0.37 } else { glint + 0.25 };
        let way = Vec2::from_angle(glint * 2.4 + life.floor() * 1.7 - 2.2);
        let (at, size) = (centre + way * radius * 0.85, radius * 0.17 * (life.fract() * PI).sin().powi(2));
        canvas.glow(at, size * 1.3, TEXT.light(0.8));
        canvas.polygon(at, &icons::corners(at, size, Vec2::Y, 8, 0.2), Colour::WHITE);
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum Scrap {
    Paper,
    Star,
    Streamer,
}

/// Where confetti bursts from, and where there are words that it should be faint behind.
#[derive(Clone, Copy)]
pub struct Cannon {
    pub centre: Vec2,
    pub words: Rect,
}

/// It bursts over the whole view, and flutters down.
pub fn confetti(
    canvas: &mut Canvas,
    Cannon { centre, words }: Cannon,
    (scrap, count): (Scrap, u8),
    colour: Colour,
    age: f32,
) {
    let (view, mut rng) = (canvas.view(), Pcg64Mcg::seed_from_u64(scrap as u64));
    let count = if canvas.quality == Quality::Low { count / 3 } else { count };
    for index in (0..usize::from(count)).filter(|_| age > 0.0) {
        let [across, up, weight, phase]: [f32; 4] = rng.random();
        let rest = view.size() * vec2(across, 1.05 * up - 0.45);
        let place = |age: f32| {
            let sway = (age * (1.5 + 1.5 * weight) + phase * TAU).sin() * 22.0 * age.min(1.0);
            centre.lerp(rest, 1.0 - (-age * (3.0 + 3.0 * phase)).exp())
                + vec2(sway, age * (55.0 + 60.0 * weight))
        };
        let (at, spin) = (place(age), phase * TAU + age * (2.0 + 4.0 * weight));
        let opacity = (7.0 + weight - age).min(0.14 + at.distance(at.clamp(words.min, words.max)) / 40.0);
        let colour = [colour, ACCENT, colour, PINK, TEXT, COIN, SAFE][index % 7].fade(opacity);
        if !view.grown(40.0).contains(at) || age > 8.0 {
            continue;
        }
        match scrap {
            Scrap::Paper => {
                let size = vec2(13.0, 1.5 + 6.5 * spin.sin().abs()) * (0.7 + 0.6 * weight);
                canvas.slab(at, size, Vec2::from_angle(spin * 0.6), 1.0, colour);
            }
            Scrap::Star => {
                let points = icons::corners(at, 6.0 + 6.0 * weight, Vec2::from_angle(spin * 0.4), 10, 0.45);
                canvas.polygon(at, &points, colour);
            }
            Scrap::Streamer => canvas.ribbon((0..12u8).map(f32::from).map(|step| {
                let curl = step * 0.9 - spin;
                let along = vec2(7.0 * curl.sin(), -6.0 * step) * age.min(0.3) / 0.3;
                (at + Vec2::from_angle(phase - 0.5).rotate(along), 2.0 + 2.5 * curl.cos().abs(), colour)
            })),
        }
    }
}

/// Chevrons that race upwards either side of `centre`.
pub fn updraught(canvas: &mut Canvas, centre: Vec2, radius: f32, colour: Colour, age: f32) {
    let mut rng = Pcg64Mcg::seed_from_u64(3);
    for index in (0..22u8).filter(|_| age > 0.0) {
        let [across, speed, phase]: [f32; 3] = rng.random();
        let (life, side) = ((phase + age * (0.4 + 0.5 * speed)).fract(), f32::from(index % 2) * 2.0 - 1.0);
        let at = centre + vec2(side * (1.05 + 1.6 * across), 1.3 - 2.9 * life) * radius;
        let colour = colour.light((life * PI).sin() * age.min(0.3) / 0.3);
        canvas.ribbon([
            (at, 3.0, colour.fade(0.6)),
            (at + Vec2::Y * (40.0 + 60.0 * speed), 1.0, Colour::CLEAR),
        ]);
        canvas.arrowhead(at, Vec2::NEG_Y, 7.0 + 8.0 * speed, colour);
    }
}

/// One bursts on every beat, in the upper part of the view's left side.
pub fn fireworks(canvas: &mut Canvas, age: f32) {
    let latest = (age / FIREWORK_BEAT).floor();
    for shell in [3.0, 2.0, 1.0, 0.0].map(|back| latest - back).into_iter().filter(|&shell| shell >= 0.0) {
        let life = (age - shell * FIREWORK_BEAT) / (4.0 * FIREWORK_BEAT);
        let place = vec2(0.07 + 0.36 * (shell * 0.618).fract(), 0.13 + 0.24 * (shell * 0.755).fract());
        let (centre, colour) = (canvas.view().size() * place, [COIN, ACCENT, PINK, SAFE][shell as usize % 4]);
        if canvas.flashes {
            canvas.glow(centre, 130.0, colour.light(0.7 * (1.0 - life).powi(6)));
        }
        for spark in 0..42u8 {
            let way = Vec2::from_angle(f32::from(spark) * TAU / 42.0 + shell);
            let reach = [150.0, 105.0, 62.0][usize::from(spark % 3)];
            let at =
                |life: f32| centre + way * reach * arrival(life, 0.0, 0.6) + Vec2::Y * 60.0 * life * life;
            let (head, left) = (at(life), (2.0 - 2.0 * life).min(1.0));
            canvas.ribbon([(at((life - 0.2).max(0.0)), 1.0, Colour::CLEAR), (head, 3.0, colour.light(left))]);
            canvas.disc(head, 2.2, colour.mix(TEXT, 0.6).light(left));
        }
    }
}
