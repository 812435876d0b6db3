//! What stands on planets, in metres. All are well below the pilot's height, and none is a mast
//! with a light on top, which is a beacon's shape.

use glam::{Vec2, vec2};

use super::sketch::{Sketch, spokes, steps};

pub(super) fn tree(pen: &mut Sketch) {
    let sway = 0.06 * pen.clock.sin();
    pen.line(0.0, 0.26, (0.0, -0.3), (sway, 1.3));
    pen.disc(0.15, (0.5 + sway, 1.45), 0.62);
    pen.disc(0.3, (sway - 0.5, 1.5), 0.64);
    pen.disc(0.38, (sway, 2.05), 0.74);
    pen.disc(0.58, (sway - 0.22, 2.25), 0.36);
}

pub(super) fn pine(pen: &mut Sketch) {
    for (tone, foot, half) in [(0.1, 0.2, 0.95), (0.3, 0.95, 0.75), (0.55, 1.7, 0.5)] {
        pen.shape(tone, [(-half, foot), (half, foot), (0.0, foot + 1.3)]);
    }
    pen.line(0.0, 0.25, (0.0, -0.3), (0.0, 0.15));
}

pub(super) fn palm(pen: &mut Sketch) {
    pen.curve(4, |up| (vec2(0.5 * up * up, 2.5 * up - 0.3), 0.3 - 0.12 * up, 0.8));
    for side in [-1.0, -0.5, 0.45, 1.0f32] {
        let lift = 1.9 - 1.2 * side.abs() + 0.1 * (pen.clock + side).sin();
        pen.curve(5, |out| {
            let at = vec2(0.5 + 1.2 * side * out, 2.2 + out * (lift - 1.2 * out));
            (at, 1.4 * out * (1.0 - out) + 0.04, 0.2 + 0.3 * out)
        });
    }
}

pub(super) fn cactus(pen: &mut Sketch) {
    for (side, height) in [(-0.62, 0.9), (0.62, 1.3)] {
        pen.line(0.15, 0.34, (0.0, height), (side, height));
        pen.line(0.22, 0.34, (side, height), (side, height + 0.65));
    }
    pen.line(0.3, 0.5, (0.0, -0.3), (0.0, 2.2));
}

pub(super) fn house(pen: &mut Sketch) {
    pen.block(1.0, (0.0, 0.4), (1.7, 1.4));
    pen.block(0.3, (0.55, 1.65), (0.26, 0.7));
    pen.shape(0.1, [(-1.1, 1.05), (1.1, 1.05), (0.0, 2.0)]);
    pen.block(0.15, (0.38, 0.3), (0.42, 0.8));
    pen.block(0.15, (-0.38, 0.55), (0.52, 0.52));
    pen.lamp((-0.38, 0.55), 0.19);
}

pub(super) fn dome(pen: &mut Sketch) {
    pen.line(0.45, 0.7, (0.0, 0.15), (1.8, 0.15));
    pen.disc(0.6, (0.0, 0.0), 1.4);
    pen.disc(0.9, (-0.13, 0.08), 1.2);
    pen.line(0.1, 0.42, (-0.8, 0.55), (0.8, 0.55));
    pen.windows(4, 0.11, (-0.7, 0.55), (0.7, 0.55));
}

pub(super) fn dish(pen: &mut Sketch) {
    pen.shape(0.35, [(-0.55, -0.3), (0.55, -0.3), (0.0, 1.4)]);
    pen.within((0.0, 1.3), 0.6 + 0.3 * (pen.clock * 0.3).sin(), 1.0, |pen| {
        pen.line(0.6, 0.08, (0.0, 0.0), (0.0, 1.05));
        pen.shape(0.95, [(-1.05, 0.55), (-0.65, 0.12), (0.0, -0.05), (0.65, 0.12), (1.05, 0.55)]);
    });
}

pub(super) fn stones(pen: &mut Sketch) {
    pen.shape(0.3, [(-0.9, -0.3), (-0.7, 0.6), (-0.1, 0.95), (0.55, 0.6), (0.8, -0.3)]);
    pen.shape(0.7, [(-0.9, -0.3), (-0.7, 0.6), (-0.1, 0.95), (-0.15, -0.3)]);
    pen.disc(0.5, (1.1, 0.05), 0.32);
}

pub(super) fn derrick(pen: &mut Sketch) {
    for (foot, top) in [((-0.7, -0.3), (0.0, 1.7)), ((0.7, -0.3), (0.0, 1.7)), ((-0.4, 0.6), (0.4, 0.6))] {
        pen.line(0.45, 0.16, foot, top);
    }
    let beam = Vec2::from_angle(0.28 * (pen.clock * 1.6).sin()) * 1.25;
    let (head, tail) = (vec2(0.0, 1.7) + beam, vec2(0.0, 1.7) - beam);
    pen.line(0.5, 0.07, head, (1.25, -0.3));
    pen.line(0.85, 0.26, head, tail);
    pen.line(1.0, 0.36, head + beam.perp() * 0.25, head - beam.perp() * 0.3);
    pen.disc(0.3, tail, 0.34);
}

pub(super) fn silos(pen: &mut Sketch) {
    for (x, height, tone) in [(0.55, 1.1, 0.5), (-0.45, 1.8, 0.8)] {
        pen.line(tone, 1.0, (x, -0.3), (x, height));
        pen.block(0.15, (x, height - 0.15), (1.0, 0.3));
        pen.lamp((x - 0.15, height - 0.15), 0.09);
    }
}

pub(super) fn toadstool(pen: &mut Sketch) {
    pen.curve(4, |up| (vec2(0.25 * up * up, 2.0 * up - 0.3), 0.45 - 0.2 * up, 0.8));
    pen.glow(0.5, (0.25, 1.5), 1.4);
    pen.shape(0.3, [(-0.9, 1.55), (-0.6, 2.1), (-0.05, 2.4), (0.55, 2.4), (1.1, 2.1), (1.4, 1.55)]);
    for (at, radius) in [((-0.3, 1.85), 0.15), ((0.3, 2.1), 0.12), ((0.85, 1.8), 0.13)] {
        pen.lamp(at, radius);
    }
}

pub(super) fn tendrils(pen: &mut Sketch) {
    for (lean, height) in [(-0.7, 1.6), (0.8, 2.0), (0.0, 2.9)] {
        let clock = pen.clock + height * 3.0;
        pen.curve(7, |up| {
            let at = vec2(lean * (0.3 + up) + 0.3 * up * (up * 5.0 - clock).sin(), height * up - 0.3);
            (at, 0.42 * (1.0 - up) + 0.04, 0.2 + 0.7 * up)
        });
    }
}

pub(super) fn hive(pen: &mut Sketch) {
    for (up, half) in steps(4).zip([0.75, 0.7, 0.45, 0.1]) {
        pen.line(0.35 + 0.45 * up, 0.68, (-half, 0.15 + 1.6 * up), (half, 0.15 + 1.6 * up));
    }
    pen.disc(0.0, (0.0, 0.55), 0.34);
    pen.lamp((0.0, 0.55), 0.2);
}

pub(super) fn vent(pen: &mut Sketch) {
    for puff in [0.0, 0.33, 0.67] {
        let age = (pen.clock * 0.25 + puff).fract();
        pen.glow(2.2 * age * (1.0 - age), (0.6 * age * age, 1.2 + 1.9 * age), 0.6 + 0.8 * age);
    }
    pen.shape(0.2, [(-1.3, -0.3), (-0.35, 1.3), (0.35, 1.3), (1.3, -0.3)]);
    pen.shape(0.5, [(-1.3, -0.3), (-0.35, 1.3), (-0.05, 1.3), (-0.4, -0.3)]);
    pen.ray(1.0, [0.7, 0.2], (0.0, 1.3), (0.25, 0.0));
}

pub(super) fn columns(pen: &mut Sketch) {
    for (x, height, tone) in [(-0.75, 1.2, 0.55), (0.8, 0.8, 0.2), (0.3, 1.7, 0.3), (-0.25, 2.3, 0.45)] {
        pen.shape(tone, [(x - 0.28, -0.3), (x - 0.28, height), (x + 0.28, height - 0.2), (x + 0.28, -0.3)]);
    }
}

pub(super) fn mirror(pen: &mut Sketch) {
    pen.shape(0.75, [(-0.4, -0.3), (0.4, -0.3), (0.0, 1.1)]);
    pen.within((0.0, 1.1), 0.5, 1.0, |pen| {
        pen.block(0.9, (0.0, 0.1), (2.3, 0.62));
        for across in steps(3) {
            pen.block(0.05, (1.44 * across - 0.72, 0.1), (0.62, 0.44));
        }
    });
}

pub(super) fn crystals(pen: &mut Sketch) {
    for (lean, size) in [(0.55, 0.6), (-0.5, 0.72), (0.06, 1.0)] {
        pen.within((-lean * 0.5, -0.3), lean, size, |pen| {
            pen.shape(0.45, [(-0.25, 0.0), (-0.42, 2.1), (0.0, 2.8), (0.42, 2.1), (0.25, 0.0)]);
            pen.shape(1.0, [(-0.25, 0.0), (-0.42, 2.1), (0.0, 2.8), (0.0, 0.0)]);
        });
    }
}

pub(super) fn arch(pen: &mut Sketch) {
    pen.within((0.0, 0.7), 0.0, 1.0, |pen| {
        pen.hoop(0.75, 0.46, (1.15, 1.15), [0.21, 0.72]);
        pen.hoop(0.75, 0.46, (1.15, 1.15), [-0.22, 0.1]);
        spokes(7, 1.9).take(2).for_each(|way| pen.lamp(way * 1.15, 0.09));
    });
}

pub(super) fn monolith(pen: &mut Sketch) {
    pen.within((0.0, 0.35 + 0.12 * pen.clock.sin()), 0.08, 1.0, |pen| {
        pen.shape(0.12, [(-0.5, 0.2), (-0.42, 2.3), (0.42, 2.0), (0.5, 0.2), (0.0, 0.0)]);
        pen.shape(0.55, [(-0.5, 0.2), (-0.42, 2.3), (-0.2, 2.22), (-0.22, 0.1)]);
        pen.windows(4, 0.07, (0.12, 0.55), (0.12, 1.7));
    });
}
