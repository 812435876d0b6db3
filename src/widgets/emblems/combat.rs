//! The pictures for ramming drones and for building beacons.

use super::{Picture, motifs::*};

pub const PICTURES: &[Picture] = &[
    ("first-blood", |s| {
        s.at(14, 12, 72, burst);
        s.at(-12, -8, 72, |s| s.edged(|s| helmet(s, WHITE)));
    }),
    ("scrap-dealer", |s| {
        s.at(0, 8, 100, |s| s.arc(RED, 16, [22, 24], [0, 180]));
        s.paired(|s| {
            s.slab(RED, 22, 0, [16, 18], 0);
            s.slab(WHITE, 22, -13, [16, 12], 0);
        });
        s.star(GREY, 0, -32, [13, 9], 6);
    }),
    ("exterminator", |s| {
        s.disc(WHITE, 0, 9, 31);
        s.slab(WHITE, 0, -22, [36, 26], 6);
        s.detail(|s| {
            s.paired(|s| {
                s.disc(INK, 13, 5, 9);
                s.line(INK, 3, &[6, -24, 6, -34]);
            })
        });
    }),
    ("sapper", |s| {
        s.at(0, 2, 62, mine);
        s.at(0, 2, 100, crosshair);
    }),
    ("bomb-squad", |s| {
        s.curve(BROWN, [5, 4], &[8, 14, 14, 32, 28, 28]);
        s.star(GOLD, 29, 29, [14, 6], 6);
        s.line(GREY, 16, &[4, 8, 8, 16]);
        s.disc(STEEL, -5, -9, 28);
        s.detail(|s| s.at(-5, -9, 100, |s| s.arc(WHITE, 5, [18, 18], [110, 170])));
    }),
    ("off-duty", |s| {
        s.at(-8, -10, 80, |s| s.turned(65, sentry));
        s.line(WHITE, 6, &[14, 38, 34, 38, 14, 18, 34, 18]);
    }),
    ("changing-the-guard", |s| {
        s.at(0, 2, 60, sentry);
        s.at(0, 2, 100, |s| {
            s.spokes(2, |s| {
                s.arc(WHITE, 6, [35, 35], [25, 150]);
                s.shape(WHITE, &[-42, 22, -20, 14, -37, -1]);
            })
        });
    }),
    ("turned-tables", |s| {
        s.at(0, -8, 75, |s| s.turned(180, hunter));
        s.at(0, 16, 100, |s| s.arc(WHITE, 6, [30, 22], [20, 160]));
        s.shape(WHITE, &[20, 18, 38, 32, 38, 10]);
    }),
    ("apex", |s| {
        s.at(0, -16, 75, hunter);
        s.at(0, 14, 90, |s| s.edged(crown));
    }),
    ("achilles", |s| {
        weak_point(s);
        s.edged(|s| s.line(WHITE, 5, &[2, 2, 32, 32]));
        s.shape(CYAN, &[22, 24, 24, 42, 34, 34, 42, 24]);
    }),
    ("hat-trick", |s| {
        s.slab(STEEL, 0, 8, [44, 52], 4);
        s.line(STEEL, 10, &[-34, -20, 34, -20]);
        s.detail(|s| {
            s.slab(RED, 0, -8, [44, 12], 0);
            [-13, 0, 13].into_iter().for_each(|x| s.star(GOLD, x, 16, [8, 4], 5));
        });
    }),
    ("rampage", |s| {
        s.paired(|s| s.curve(WHITE, [13, 2], &[12, 12, 40, 14, 36, 42]));
        s.edged(|s| s.blob(BROWN, &[-30, 26, 30, 26, 20, -38, -20, -38]));
        s.detail(|s| s.paired(|s| s.line(INK, 5, &[6, 2, 16, 8])));
        s.ring(GOLD, 4, 0, -32, 9);
    }),
    ("untouchable", |s| {
        shield(s, BLUE);
        s.detail(|s| s.at(0, 2, 62, bolt));
    }),
    ("field-guide", |s| {
        s.slab(GREEN, 0, 0, [80, 54], 4);
        s.paired(|s| s.edged(|s| s.shape(WHITE, &[1, 24, 35, 31, 35, -16, 1, -23])));
        s.detail(|s| {
            s.at(-18, 4, 38, mine);
            [14, 4, -6].into_iter().for_each(|y| s.line(STEEL, 3, &[9, y, 28, y + 3]));
        });
    }),
    ("full-set", |s| {
        s.at(-21, 22, 50, mine);
        s.at(21, 22, 50, sentry);
        s.at(-18, -18, 50, hunter);
        s.at(18, -18, 48, weak_point);
    }),
    ("swarm-breaker", |s| {
        s.at(0, -12, 78, mine);
        s.edged(|s| {
            s.shape(WHITE, &[-7, 24, 7, 24, 7, -32, 0, -46, -7, -32]);
            s.line(GOLD, 7, &[-17, 25, 17, 25]);
            s.line(GOLD, 8, &[0, 26, 0, 44]);
        });
    }),
    ("lamplighter", |s| {
        s.at(0, -38, 112, beacon);
        s.paired(|s| s.at(0, 16, 100, |s| s.arc(GREEN, 5, [28, 28], [-35, 35])));
    }),
    ("constellation", |s| {
        s.line(CYAN, 3, &[-32, 28, -10, 12, -16, -26, 24, -24, 30, 16, -10, 12]);
        for (x, y) in [(-32, 28), (-10, 12), (-16, -26), (24, -24), (30, 16)] {
            s.star(GOLD, x, y, [13, 6], 5);
        }
    }),
    ("surveyor", |s| {
        s.oval(GREEN, 0, -30, [32, 9]);
        s.edged(|s| {
            s.shape(RED, &[-20, 4, 20, 4, 0, -30]);
            s.disc(RED, 0, 16, 23);
        });
        s.detail(|s| s.disc(WHITE, 0, 16, 10));
    }),
    ("moon-base", |s| {
        s.at(22, -12, 80, beacon);
        s.dome(CYAN, -12, -14, [24, 30]);
        s.edged(|s| s.dome(GREY, 0, -38, [42, 28]));
        s.detail(|s| [(-16, -27), (14, -23)].into_iter().for_each(|(x, y)| s.oval(STEEL, x, y, [8, 4])));
    }),
    ("dry-feet", |s| {
        for (x, y) in [(-24, -28), (-2, -6), (24, 14)] {
            s.edged(|s| s.oval(GREY, x, y, [18, 9]));
        }
        s.curve(GOLD, [2, 6], &[-32, -12, -30, 34, 8, 42, 20, 28]);
    }),
    ("lunar-express", |s| {
        [(-38, 16), (-30, 0), (-38, -16)].into_iter().for_each(|(x, y)| s.line(CYAN, 6, &[x, y, 0, y]));
        s.at(12, 4, 88, |s| s.edged(moon));
    }),
    ("beekeeper", |s| {
        s.oval(CYAN, -12, 22, [11, 18]);
        s.edged(|s| s.oval(WHITE, 6, 22, [11, 18]));
        s.shape(WHITE, &[-28, 0, -44, -6, -28, -12]);
        s.edged(|s| s.oval(GOLD, 2, -6, [33, 22]));
        s.detail(|s| {
            [-13, 5].into_iter().for_each(|x| s.slab(INK, x, -6, [8, 42], 2));
            s.disc(INK, 22, -1, 4);
        });
    }),
    ("master-builder", |s| {
        s.turned(40, spanner);
        s.turned(-40, |s| s.edged(hammer));
    }),
];
