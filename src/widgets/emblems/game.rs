//! The pictures for the campaign's achievements.

use sim::Medal;

use super::{Picture, motifs::*};
use crate::widgets::theme::medal_colour;

pub const PICTURES: &[Picture] = &[
    ("small-step", boot),
    ("clear-cradle", |s| conquered(s, earth)),
    ("reach-belt", |s| {
        s.at(-8, -6, 85, rock);
        s.at(27, 24, 36, rock);
        s.at(30, -22, 24, rock);
    }),
    ("clear-belt", |s| conquered(s, rock)),
    ("reach-swarm", |s| {
        s.paired(|s| s.line(GREEN, 4, &[10, 20, 22, 38]));
        s.blob(GREEN, &[-38, 30, 38, 30, 30, -14, 0, -46, -30, -14]);
        s.detail(|s| s.paired(|s| s.blob(INK, &[4, -10, 8, 8, 27, 10, 22, -8])));
    }),
    ("clear-swarm", |s| conquered(s, mine)),
    ("reach-furnace", |s| s.at(0, -36, 120, flame)),
    ("clear-furnace", |s| {
        s.line(BROWN, 10, &[14, -14, 36, -34]);
        s.disc(STEEL, -6, 6, 33);
        s.detail(|s| {
            s.blob(WHITE, &[-34, 8, -16, 32, 14, 28, 20, 0, -2, -22, -24, -14]);
            s.disc(ORANGE, -6, 7, 10);
        });
    }),
    ("reach-horizon", black_hole),
    ("clear-horizon", |s| {
        s.slab(WHITE, 0, -13, [52, 42], 2);
        s.shape(RED, &[-40, 6, 40, 6, 0, 40]);
        s.detail(|s| s.slab(ORANGE, 0, -20, [17, 28], 3));
    }),
    ("voyager", |s| {
        s.turned(-40, rocket);
        sparkle(s, -27, 24, 12);
        sparkle(s, 28, -24, 9);
    }),
    ("david", |s| {
        s.line(BROWN, 11, &[0, -38, 0, -8]);
        s.paired(|s| s.curve(BROWN, [11, 9], &[0, -10, 24, 2, 25, 34]));
        s.line(RED, 4, &[-25, 30, 0, 14, 25, 30]);
        s.disc(GREY, 0, 20, 9);
    }),
    ("threader", |s| {
        s.turned(-35, |s| {
            s.curve(WHITE, [10, 2], &[0, 14, 0, -10, 0, -46]);
            s.at(0, 28, 100, |s| s.arc(WHITE, 5, [7, 14], [0, 360]));
        });
        s.curve(RED, [5, 5], &[-36, -6, -30, 34, 16, 24, 40, 8, 22, -14]);
    }),
    ("jaywalker", |s| {
        s.slab(STEEL, 0, 0, [36, 82], 9);
        s.detail(|s| {
            [(RED, 25), (GOLD, 0), (GREEN, -25)].into_iter().for_each(|(lamp, y)| s.disc(lamp, 0, y, 10))
        });
    }),
    ("safecracker", |s| {
        s.slab(GREY, 0, 0, [66, 66], 7);
        s.detail(|s| {
            s.slab(STEEL, 0, 0, [52, 52], 4);
            s.spokes(6, |s| s.line(GOLD, 5, &[0, 0, 0, 19]));
            s.disc(WHITE, 0, 0, 8);
        });
    }),
    ("wax-wings", |s| {
        s.at(0, 22, 52, sun);
        s.paired(|s| s.at(5, -12, 90, |s| wing(s, WHITE)));
    }),
    ("encore", |s| {
        s.line(PINK, 7, &[-12, -22, -12, 26, 26, 34, 26, -12]);
        s.line(PINK, 11, &[-10, 22, 24, 30]);
        s.oval(PINK, -22, -24, [13, 10]);
        s.oval(PINK, 16, -14, [13, 10]);
    }),
    ("giant-leap", |s| {
        s.at(-12, 8, 85, |s| s.turned(110, |s| wing(s, CYAN)));
        s.at(6, 2, 85, |s| s.turned(25, |s| s.edged(boot)));
    }),
    ("giant-killer", |s| {
        s.at(14, 14, 70, burst);
        s.at(-4, -6, 95, |s| s.turned(22, |s| s.edged(saucer)));
    }),
    ("featherweight", |s| {
        s.blob(WHITE, &[-24, -24, -24, -24, -24, 16, 34, 38, 34, 38, 20, -18]);
        s.curve(CYAN, [5, 2], &[-34, -36, -10, -2, 22, 26]);
    }),
    ("between-giants", |s| {
        s.disc(ORANGE, -25, 12, 19);
        s.disc(BLUE, 25, -4, 19);
        s.curve(WHITE, [2, 6], &[-16, -38, 4, -14, -2, 14, 8, 30]);
        s.shape(WHITE, &[0, 32, 17, 44, 16, 23]);
    }),
    ("no-pit-crew", |s| {
        s.star(STEEL, 0, 0, [39, 35], 14);
        s.detail(|s| {
            s.disc(WHITE, 0, 0, 21);
            s.spokes(5, |s| s.disc(STEEL, 0, 12, 4));
        });
    }),
    ("fast-lane", |s| planet(s, ORANGE)),
    ("minesweeper", |s| {
        s.at(-8, -12, 72, mine);
        s.line(WHITE, 5, &[-8, 8, -8, 42]);
        s.shape(GOLD, &[-6, 44, 32, 31, -6, 20]);
    }),
    ("dawn-patrol", |s| {
        s.at(0, -12, 100, |s| {
            (-2..=2).for_each(|ray| s.turned(36 * ray, |s| s.line(ORANGE, 6, &[0, 32, 0, 43])));
            s.dome(GOLD, 0, 0, [24, 24]);
            s.line(BLUE, 8, &[-38, -3, 38, -3]);
        })
    }),
    ("against-the-wind", |s| {
        s.curve(WHITE, [7, 7], &[-38, 12, 10, 12, 22, 24, 10, 38, -2, 28]);
        s.curve(CYAN, [7, 7], &[-30, -3, 30, -3, 42, 8, 33, 16]);
        s.curve(WHITE, [7, 7], &[-38, -18, 2, -18, 12, -28, 0, -38]);
    }),
    ("down-the-drain", |s| {
        for (x, y, width) in [(0, 28, 72), (4, 13, 56), (-1, -2, 42), (-7, -17, 28), (-3, -32, 14)] {
            s.edged(|s| s.slab(CYAN.mix(VIOLET, f32::from(28 - y) / 60.0), x, y, [width, 13], 6));
        }
    }),
    ("speed-demon", |s| {
        s.paired(|s| s.curve(RED, [14, 2], &[14, 14, 34, 22, 30, 44]));
        s.at(0, -6, 92, |s| s.edged(stopwatch));
    }),
    ("explorer", |s| {
        s.disc(GOLD, 0, 0, 38);
        s.detail(|s| {
            s.disc(NAVY, 0, 0, 31);
            s.turned(-35, |s| {
                s.shape(RED, &[-10, 0, 10, 0, 0, 29]);
                s.shape(WHITE, &[-10, 0, 10, 0, 0, -29]);
            });
        });
    }),
    ("bronze-age", |s| {
        ribbon(s, GREEN);
        s.edged(|s| s.shape(medal_colour(Medal::Bronze), &[0, 18, 32, -34, -32, -34]));
    }),
    ("silver-lining", |s| {
        ribbon(s, BLUE);
        s.edged(|s| s.shape(medal_colour(Medal::Silver), &[0, 16, 28, -13, 0, -42, -28, -13]));
    }),
    ("gold-standard", |s| {
        ribbon(s, RED);
        s.edged(|s| s.shape(medal_colour(Medal::Gold), &[0, 16, 28, -4, 18, -37, -18, -37, -28, -4]));
    }),
    ("ace-of-aces", |s| {
        s.at(-9, 0, 100, |s| s.turned(16, |s| s.slab(GREY, 0, 0, [46, 66], 6)));
        s.at(8, 0, 100, |s| {
            s.turned(-12, |s| {
                s.edged(|s| s.slab(WHITE, 0, 0, [46, 66], 6));
                s.detail(|s| s.star(VIOLET, 0, 0, [20, 9], 5));
            })
        });
    }),
];
