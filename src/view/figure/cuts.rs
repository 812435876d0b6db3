//! What gives each cut of suit an outline of its own: its pack, its headgear and whatever trails behind.

use glam::{Vec2, vec2};
use progress::wardrobe::{Cut, Suit};
use ui::paint::Colour;

use super::body::METAL;
use crate::widgets::{
    sketch::{INK, Sketch},
    theme::{COIN, DANGER},
};

const IVORY: Colour = Colour::hex(0xFFF2D8);

/// What stirs the loose parts.
#[derive(Clone, Copy)]
pub(super) struct Wind {
    pub clock: f32,
    /// From 0 at rest to 1 at full tilt.
    pub rush: f32,
}

impl Wind {
    /// Between -1 and 1. It is a slow sway at rest, and a flutter at speed.
    fn sway(self, phase: f32) -> f32 {
        (self.clock * 3.0 - phase).sin() * (1.0 - self.rush) + (self.clock * 17.0 - phase).sin() * self.rush
    }

    /// The line of something loose, which leaves `root` at an angle and curls. At speed it streams towards the boots.
    fn streamer(self, root: Vec2, length: f32, [angle, curl]: [f32; 2]) -> [Vec2; 10] {
        let mut end = root;
        std::array::from_fn(|link| {
            let along = link as f32 / 9.0;
            let at_rest = angle + curl * along;
            let angle = at_rest
                + (258.0 - at_rest) * self.rush * along.sqrt()
                + 24.0 * along * self.sway(5.0 * along);
            let next = end + Vec2::from_angle(angle.to_radians()) * length / 9.0;
            std::mem::replace(&mut end, next)
        })
    }
}

/// Tails, wings and capes.
pub(super) fn behind(s: &mut Sketch, Suit { cut, cloth, shade, trim, .. }: Suit, wind: Wind) {
    match cut {
        Cut::Plain | Cut::Firefighter | Cut::Robot => {}
        Cut::Dinosaur => {
            let tail = wind.streamer(vec2(-6.0, -20.0), 62.0, [228.0, -105.0]);
            for (link, height) in [(5, 16), (7, 12)] {
                let lie = (tail[link] - tail[link + 1]).to_angle();
                s.moved(tail[link], lie, |s| s.shape(trim, &[-7, 0, -2, height, 7, 0]));
            }
            s.strand(cloth.mix(shade, 0.4), [22, 4], &tail);
        }
        Cut::Rabbit => s.star(Colour::WHITE, -19, -32, [10, 8], 8),
        Cut::Imp => {
            let tail = wind.streamer(vec2(-8.0, -20.0), 52.0, [250.0, -120.0]);
            s.strand(shade, [6, 4], &tail);
            s.moved(tail[9], (tail[9] - tail[8]).to_angle(), |s| s.shape(cloth, &[-2, 8, 14, 0, -2, -8]));
            s.moved(vec2(-28.0, 6.0), 0.7 * wind.rush + 0.12 * wind.sway(0.0), |s| {
                s.shape(shade, &[0, 0, -16, 36, -50, 28, -37, 17, -44, 1, -28, 2, -24, -14]);
                s.line(cloth, 5, &[0, 0, -16, 36, -50, 28]);
                s.detail(|s| s.line(cloth, 2, &[-41, 3, -16, 36, -23, -10]));
            });
        }
        Cut::Wizard => {
            s.strand(trim.mix(shade, 0.4), [8, 10], &wind.streamer(vec2(-10.0, 14.0), 54.0, [172.0, 55.0]));
            s.strand(trim, [9, 12], &wind.streamer(vec2(-10.0, 16.0), 70.0, [160.0, 40.0]));
        }
        Cut::Monarch => {
            for (fold, angle) in [(0.0, 186.0), (0.22, 204.0), (0.44, 222.0)] {
                let cape = wind.streamer(vec2(-10.0, 12.0), 68.0, [angle, 32.0]);
                s.strand(trim.mix(INK, fold), [12, 24], &cape);
            }
        }
    }
}

/// Each sits on the same nozzle.
pub(super) fn pack(s: &mut Sketch, Suit { cut, cloth, shade, trim, .. }: Suit) {
    let (dark, pale) = (trim.mix(INK, 0.28), trim.mix(Colour::WHITE, 0.45));
    match cut {
        Cut::Plain | Cut::Wizard => {
            s.slab(trim, -24, 0, [22, 36], 7);
            s.detail(|s| s.slab(dark, -24, -9, [22, 5], 1));
        }
        Cut::Firefighter => {
            s.disc(trim, -30, 0, 22);
            s.detail(|s| {
                s.at(-30, 0, 100, |s| {
                    s.spokes(4, |s| s.shape(DANGER, &[3, 7, 7, 3, 19, 10, 16, 15, 10, 19]))
                });
                s.edged(|s| s.disc(METAL, -30, 0, 8));
            });
        }
        Cut::Dinosaur => {
            s.shape(cloth, &[-30, 14, -46, 12, -33, 1]);
            s.shape(cloth, &[-33, 1, -47, -6, -30, -12]);
            s.slab(trim, -24, 0, [23, 36], 11);
        }
        Cut::Rabbit => {
            s.disc(trim, -28, 0, 18);
            s.detail(|s| s.at(-28, 0, 100, |s| s.arc(pale, 3, [12, 12], [110, 180])));
        }
        Cut::Robot => {
            s.line(METAL, 8, &[-38, 14, -38, 36, -46, 42]);
            s.slab(trim.mix(METAL, 0.5), -30, 1, [34, 38], 3);
            s.detail(|s| [-12, 0, 12].into_iter().for_each(|y| s.line(cloth, 4, &[-44, y - 3, -28, y + 5])));
        }
        Cut::Imp => {
            s.blob(trim, &[-28, 26, -28, 26, -12, 8, -14, -18, -36, -18, -38, 8]);
            s.detail(|s| s.slab(shade, -25, -6, [21, 4], 1));
        }
        Cut::Monarch => {
            s.slab(shade, -23, -2, [19, 32], 9);
            s.detail(|s| s.disc(trim, -26, -6, 4));
        }
    }
}

/// The radius of the helmet's corners.
pub(super) fn helmet_corner(cut: Cut) -> i16 {
    if cut == Cut::Robot { 7 } else { 24 }
}

/// How far above the middle of the helmet a halo clears the headgear.
pub(super) fn headroom(cut: Cut) -> i16 {
    match cut {
        Cut::Plain => 34,
        Cut::Dinosaur | Cut::Robot | Cut::Imp => 46,
        Cut::Firefighter | Cut::Monarch => 55,
        Cut::Rabbit | Cut::Wizard => 72,
    }
}

/// Ears, horns and crests, about the middle of the helmet.
pub(super) fn behind_the_helmet(s: &mut Sketch, Suit { cut, cloth, shade, trim, .. }: Suit, wind: Wind) {
    match cut {
        Cut::Plain | Cut::Firefighter | Cut::Wizard | Cut::Monarch => {}
        Cut::Dinosaur => {
            for angle in [-18, 18, 54, 90] {
                s.turned(angle, |s| s.shape(trim, &[-9, 20, -3, 40, 9, 20]));
            }
        }
        Cut::Rabbit => {
            for (x, lean, colour) in [(9.0, -0.2, cloth.mix(shade, 0.5)), (-8.0, 0.3, cloth)] {
                s.moved(vec2(x, 18.0), lean + 0.9 * wind.rush + 0.1 * wind.sway(x), |s| {
                    s.oval(colour, 0, 22, [9, 25]);
                    s.detail(|s| s.line(shade, 7, &[0, 12, 0, 35]));
                });
            }
        }
        Cut::Robot => {
            s.slab(METAL, 0, 0, [62, 18], 2);
            s.slab(METAL, 0, 28, [8, 10], 1);
            s.slab(shade, 0, 34, [30, 6], 2);
        }
        Cut::Imp => s.paired(|s| s.curve(IVORY, [14, 2], &[13, 15, 30, 22, 32, 38, 23, 49])),
    }
}

/// What goes over the helmet, about its middle.
pub(super) fn hat(s: &mut Sketch, Suit { cut, cloth, shade, trim, .. }: Suit, wind: Wind) {
    match cut {
        Cut::Plain | Cut::Rabbit | Cut::Robot | Cut::Imp => {}
        Cut::Firefighter => {
            s.slab(DANGER, 0, 38, [13, 16], 6);
            s.dome(cloth, 0, 14, [26, 21]);
            s.curve(shade, [7, 6], &[-44, 0, -28, 14, 8, 15, 35, 13]);
            s.detail(|s| s.shape(trim, &[6, 30, 18, 28, 18, 22, 12, 18, 6, 22]));
        }
        Cut::Dinosaur => s.detail(|s| {
            [-3, 5, 13].into_iter().for_each(|x| s.shape(Colour::WHITE, &[x, 12, x + 7, 12, x + 3, 6]))
        }),
        Cut::Wizard => s.moved(vec2(-3.0, 18.0), 0.18, |s| {
            s.shape(shade, &[-19, 0, 19, 0, 4, 36, -8, 32]);
            s.moved(vec2(-2.0, 32.0), 0.5 * wind.rush + 0.15 * wind.sway(0.0), |s| {
                s.curve(shade, [13, 3], &[0, 0, -4, 14, -20, 12]);
                s.star(COIN, -23, 11, [8, 4], 5);
            });
            s.detail(|s| s.slab(trim, 0, 6, [32, 6], 1));
            s.line(cloth, 7, &[-36, 0, 36, 0]);
        }),
        Cut::Monarch => s.moved(vec2(-3.0, 19.0), 0.16, |s| {
            s.paired(|s| {
                s.shape(COIN, &[4, 0, 17, 0, 24, 22]);
                s.disc(IVORY, 24, 23, 3);
            });
            s.shape(COIN, &[-11, 0, 11, 0, 0, 26]);
            s.disc(IVORY, 0, 27, 3);
            s.slab(COIN, 0, 3, [36, 10], 2);
            s.detail(|s| [-11, 0, 11].into_iter().for_each(|x| s.disc(trim.mix(INK, 0.2), x, 3, 3)));
        }),
    }
}
