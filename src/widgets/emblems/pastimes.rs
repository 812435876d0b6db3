//! The pictures for coins, the store, and everything else.

use super::{Picture, motifs::*};

pub const PICTURES: &[Picture] = &[
    ("pocket-money", |s| {
        coin(s, -12, 10, 23);
        coin(s, 14, -12, 23);
    }),
    ("nest-egg", |s| {
        s.blob(GOLD, &[-14, 42, 14, 42, 30, -20, -30, -20]);
        s.at(0, -8, 100, |s| s.turned(180, |s| s.edged(|s| s.dome(BROWN, 0, 0, [38, 28]))));
        s.detail(|s| s.line(AMBER, 4, &[-28, -16, -10, -24, 6, -15, 24, -22]));
    }),
    ("tycoon", |s| {
        for (x, y) in [(-20, -18), (20, -18), (0, 6)] {
            s.at(x, y, 100, |s| s.edged(|s| s.shape(GOLD, &[-20, -11, 20, -11, 14, 11, -14, 11])));
        }
        sparkle(s, 24, 28, 13);
    }),
    ("dragon", |s| {
        s.slab(BROWN, 0, 20, [62, 28], 12);
        [(-18, 6), (18, 6), (0, 11)].into_iter().for_each(|(x, y)| coin(s, x, y, 13));
        s.edged(|s| s.slab(BROWN, 0, -15, [68, 32], 3));
        s.detail(|s| {
            [-24, 0, 24].into_iter().for_each(|x| s.slab(GOLD, x, -15, [8, if x == 0 { 14 } else { 32 }], 1))
        });
    }),
    ("magpie", |s| {
        s.curve(BLUE, [14, 6], &[-10, -8, -26, -14, -42, -8]);
        s.line(ORANGE, 4, &[0, -20, 0, -38, 8, -38]);
        s.oval(WHITE, -2, -7, [21, 17]);
        s.shape(ORANGE, &[18, 24, 34, 17, 18, 12]);
        s.disc(STEEL, 8, 18, 15);
        s.detail(|s| s.disc(WHITE, 12, 21, 4));
        coin(s, 33, 4, 11);
    }),
    ("clean-sweep", |s| {
        s.turned(-30, |s| {
            s.line(BROWN, 7, &[0, 44, 0, 0]);
            s.shape(GOLD, &[-9, 0, 9, 0, 21, -38, -21, -38]);
            s.slab(RED, 0, -2, [22, 9], 2);
        });
        coin(s, 27, -18, 12);
    }),
    ("fill-her-up", |s| {
        s.slab(GREY, 0, 36, [18, 10], 2);
        s.slab(CYAN, 0, -3, [46, 70], 8);
        s.detail(|s| s.at(0, -3, 62, |s| s.edged(bolt)));
    }),
    ("free-fuel", |s| {
        s.disc(BLUE, 0, -14, 25);
        s.curve(ORANGE, [2, 11], &[-42, -12, -30, 26, 14, 28]);
        s.star(GOLD, 22, 24, [18, 8], 6);
    }),
    ("new-look", |s| {
        s.paired(|s| s.shape(PINK, &[8, 30, 22, 30, 42, 12, 30, -2, 16, 10]));
        s.slab(PINK, 0, -3, [44, 62], 3);
        s.detail(|s| s.star(WHITE, 0, 0, [14, 6], 5));
    }),
    ("collector", |s| {
        for (x, y, colour) in [(0, 18, PINK), (-21, -15, GREEN), (21, -15, GOLD)] {
            s.at(x, y, 60, |s| s.edged(|s| helmet(s, colour)));
        }
    }),
    ("tinkerer", |s| s.turned(-40, spanner)),
    ("fully-loaded", |s| {
        s.paired(|s| {
            s.at(16, -14, 45, |s| s.turned(180, flame));
            s.slab(WHITE, 16, 12, [26, 54], 12);
        });
        s.edged(|s| s.slab(RED, 0, 10, [62, 10], 2));
    }),
    ("big-spender", |s| {
        s.paired(|s| s.at(12, 8, 70, |s| wing(s, WHITE)));
        coin(s, 0, -4, 23);
    }),
    ("sold-out", |s| {
        s.line(WHITE, 6, &[-40, 30, -28, 30, -18, -16, 28, -16]);
        s.shape(CYAN, &[-25, 20, 38, 20, 30, -6, -19, -6]);
        [-12, 22].into_iter().for_each(|x| s.disc(WHITE, x, -30, 7));
    }),
    ("one-more-try", |s| {
        s.arc(CYAN, 13, [28, 28], [70, 360]);
        s.shape(CYAN, &[10, -2, 46, -2, 27, 22]);
    }),
    ("crater-maker", |s| {
        s.at(0, 4, 80, burst);
        s.at(2, 0, 72, |s| s.turned(190, |s| s.edged(boot)));
        s.edged(|s| s.dome(GREY, 0, -36, [40, 22]));
    }),
    ("sparks", |s| {
        s.line(GREY, 9, &[-36, -28, 36, -28]);
        s.at(-16, -18, 100, |s| {
            (0..4).for_each(|ray| s.turned(-24 * ray, |s| s.curve(GOLD, [2, 7], &[0, 18, 0, 30, 0, 50])));
            s.star(ORANGE, 0, 0, [18, 8], 6);
        });
    }),
    ("not-a-scratch", |s| {
        s.at(-4, -4, 95, |s| helmet(s, WHITE));
        s.edged(|s| s.star(GOLD, 26, 26, [19, 6], 4));
    }),
    ("duct-tape", |s| {
        for angle in [40, -40] {
            s.turned(angle, |s| s.edged(|s| s.slab(GREY, 0, 0, [84, 25], 3)));
        }
        s.detail(|s| s.turned(-40, |s| s.slab(WHITE, 0, 0, [24, 17], 2)));
    }),
    ("economy-class", |s| {
        s.curve(GREEN, [5, 14], &[-40, -26, 0, -24, 30, -26, 28, 6]);
        [22, 37].into_iter().for_each(|x| s.line(GREEN, 4, &[28, 6, x, 24]));
        s.edged(|s| s.disc(ORANGE, -8, 3, 25));
        s.detail(|s| s.curve(INK, [3, 4], &[-8, 2, 0, 6, -8, 16, -22, 6, -14, -14, 8, -10]));
    }),
    ("own-worst-enemy", |s| {
        s.disc(WHITE, 0, 10, 29);
        s.slab(WHITE, 0, -8, [58, 36], 0);
        [-19, 0, 19].into_iter().for_each(|x| s.disc(WHITE, x, -27, 10));
        s.detail(|s| s.paired(|s| s.shape(NAVY, &[4, 8, 19, 17, 18, 2, 6, 0])));
    }),
    ("gatecrasher", |s| {
        s.arc(CYAN, 8, [18, 36], [-90, 90]);
        s.edged(|s| {
            s.line(GOLD, 9, &[-38, 0, 24, 0]);
            s.shape(GOLD, &[22, 15, 44, 0, 22, -15]);
        });
        s.arc(CYAN, 8, [18, 36], [90, 270]);
    }),
    ("long-haul", |s| {
        s.shape(STEEL, &[-38, -34, 38, -34, 7, 22, -7, 22]);
        s.detail(|s| {
            [[-28, -16], [-6, 2], [10, 15]].into_iter().for_each(|[a, b]| s.line(GOLD, 5, &[0, a, 0, b]))
        });
        sparkle(s, 0, 34, 14);
    }),
    ("lead-foot", |s| {
        s.disc(WHITE, 0, 0, 38);
        s.detail(|s| {
            s.disc(NAVY, 0, 0, 33);
            s.arc(GREEN, 7, [24, 24], [80, 210]);
            s.arc(RED, 7, [24, 24], [-30, 60]);
            s.line(WHITE, 6, &[0, 0, 22, -4]);
            s.disc(WHITE, 0, 0, 7);
        });
    }),
    ("frequent-flyer", |s| {
        s.at(-22, -8, 100, |s| s.arc(PINK, 7, [13, 26], [0, 360]));
        s.at(22, -8, 100, |s| s.arc(GREEN, 7, [13, 26], [0, 360]));
        s.edged(|s| s.curve(WHITE, [3, 7], &[-22, -8, -16, 40, 16, 40, 22, -4]));
    }),
];
