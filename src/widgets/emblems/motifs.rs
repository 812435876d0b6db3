//! The palette of the emblems' pictures, and the things that are in more than one.

use ui::paint::Colour;

use crate::widgets::sketch::Sketch;
pub use crate::widgets::{
    sketch::INK,
    theme::{ACCENT as CYAN, COIN as GOLD, DANGER as RED, FLAME as ORANGE, SAFE as GREEN, VOID as VIOLET},
};

pub const WHITE: Colour = Colour::hex(0xF4F7FF);
pub const GREY: Colour = Colour::hex(0xA0ACD0);
pub const STEEL: Colour = Colour::hex(0x5A648C);
pub const BLUE: Colour = Colour::hex(0x4C8CFF);
pub const NAVY: Colour = Colour::hex(0x10285C);
pub const BROWN: Colour = Colour::hex(0xB87444);
pub const AMBER: Colour = Colour::hex(0xD08A1C);
pub const PINK: Colour = Colour::hex(0xFFA8D8);

pub fn star(s: &mut Sketch) {
    s.star(GOLD, 0, 0, [40, 18], 5);
}

pub fn sparkle(s: &mut Sketch, x: i16, y: i16, radius: i16) {
    s.star(WHITE, x, y, [radius, radius / 3], 4);
}

pub fn stopwatch(s: &mut Sketch) {
    s.slab(GREY, 0, 38, [22, 12], 3);
    s.disc(WHITE, 0, 0, 33);
    s.detail(|s| s.line(RED, 9, &[0, 20, 0, 0, 13, -9]));
}

pub fn coin(s: &mut Sketch, x: i16, y: i16, radius: i16) {
    s.edged(|s| s.disc(GOLD, x, y, radius));
    s.detail(|s| s.ring(AMBER, radius / 5, x, y, radius * 3 / 5));
}

pub fn helmet(s: &mut Sketch, colour: Colour) {
    s.disc(colour, 0, 0, 32);
    s.detail(|s| {
        s.slab(NAVY, 8, -1, [40, 32], 15);
        s.line(CYAN, 6, &[4, 3, 4, -4]);
        s.line(CYAN, 6, &[17, 3, 17, -4]);
        s.disc(ORANGE, -21, -2, 6);
    });
}

pub fn boot(s: &mut Sketch) {
    s.slab(WHITE, -10, 14, [30, 44], 5);
    s.slab(ORANGE, 3, -15, [58, 28], 13);
    s.slab(STEEL, 3, -28, [60, 9], 3);
    s.detail(|s| s.line(GREY, 4, &[-22, 18, 2, 18]));
}

/// It rises from the origin.
pub fn flame(s: &mut Sketch) {
    let tongue = [-22, -4, 22, -4, 26, 26, 4, 46, 2, 68, 2, 68, -26, 30];
    s.blob(ORANGE, &tongue);
    s.detail(|s| s.at(0, 2, 55, |s| s.blob(GOLD, &tongue)));
}

/// It points up.
pub fn rocket(s: &mut Sketch) {
    s.shape(ORANGE, &[-8, -22, 8, -22, 0, -48]);
    s.paired(|s| s.shape(RED, &[10, 2, 25, -16, 25, -28, 8, -18]));
    s.blob(WHITE, &[0, 46, 0, 46, 19, 16, 12, -22, 12, -22, -12, -22, -12, -22, -19, 16]);
    s.detail(|s| s.disc(BLUE, 0, 12, 7));
}

/// It spreads to the right from the origin.
pub fn wing(s: &mut Sketch, colour: Colour) {
    for (x, y) in [(26, -12), (36, 2), (42, 20)] {
        s.edged(|s| s.curve(colour, [13, 8], &[0, -6, x / 2, y / 2 - 6, x, y]));
    }
}

pub fn planet(s: &mut Sketch, colour: Colour) {
    s.turned(20, |s| {
        s.arc(WHITE, 5, [42, 12], [0, 180]);
        s.edged(|s| s.disc(colour, 0, 0, 25));
        s.arc(WHITE, 5, [42, 12], [180, 360]);
    });
}

pub fn moon(s: &mut Sketch) {
    s.disc(GREY, 0, 0, 32);
    s.detail(|s| {
        [(-12, 10, 8), (13, -4, 6), (-5, -16, 5)].into_iter().for_each(|(x, y, r)| s.disc(STEEL, x, y, r))
    });
}

pub fn earth(s: &mut Sketch) {
    s.disc(BLUE, 0, 0, 32);
    s.detail(|s| {
        s.blob(GREEN, &[-26, 16, -8, 30, 4, 14, -8, 2, -22, -4]);
        s.blob(GREEN, &[6, 2, 28, 8, 26, -14, 8, -28]);
    });
}

pub fn rock(s: &mut Sketch) {
    s.shape(BROWN, &[-32, 4, -18, 27, 10, 31, 32, 10, 26, -20, 0, -31, -24, -20]);
    s.detail(|s| {
        [(-10, 10, 8), (12, -10, 6)].into_iter().for_each(|(x, y, r)| s.disc(BROWN.mix(INK, 0.4), x, y, r))
    });
}

pub fn sun(s: &mut Sketch) {
    s.star(ORANGE, 0, 0, [42, 27], 10);
    s.detail(|s| s.disc(GOLD, 0, 0, 23));
}

pub fn black_hole(s: &mut Sketch) {
    s.spokes(3, |s| s.curve(VIOLET, [14, 3], &[12, 0, 20, 24, -6, 42, -28, 28]));
    s.disc(PINK, 0, 0, 18);
    s.detail(|s| s.disc(INK, 0, 0, 14));
}

pub fn burst(s: &mut Sketch) {
    s.star(ORANGE, 0, 0, [44, 24], 8);
    s.detail(|s| s.star(GOLD, 0, 0, [28, 15], 8));
}

pub fn mine(s: &mut Sketch) {
    s.star(RED, 0, 0, [38, 23], 8);
    s.detail(|s| {
        s.disc(NAVY, 0, 0, 19);
        s.disc(WHITE, 0, 0, 7);
    });
}

pub fn sentry(s: &mut Sketch) {
    s.slab(RED, 0, 0, [18, 76], 4);
    s.turned(45, |s| s.slab(RED, 0, 0, [48, 48], 5));
    s.detail(|s| {
        s.turned(45, |s| s.slab(NAVY, 0, 0, [33, 33], 3));
        s.disc(WHITE, 0, 0, 8);
    });
}

/// It points up.
pub fn hunter(s: &mut Sketch) {
    let dart = [0, 40, 32, -30, 0, -16, -32, -30];
    s.shape(RED, &dart);
    s.detail(|s| {
        s.at(0, 0, 55, |s| s.shape(NAVY, &dart));
        s.disc(WHITE, 0, 1, 6);
    });
}

pub fn weak_point(s: &mut Sketch) {
    s.spokes(4, |s| s.arc(GOLD, 7, [35, 35], [20, 70]));
    s.disc(RED, 0, 0, 22);
    s.detail(|s| s.disc(WHITE, 0, 0, 9));
}

pub fn saucer(s: &mut Sketch) {
    s.dome(CYAN, 0, 6, [19, 20]);
    s.edged(|s| s.oval(GREY, 0, 0, [42, 13]));
    s.detail(|s| [-23, 0, 23].into_iter().for_each(|x| s.disc(RED, x, -1, 5)));
}

/// It stands on the origin.
pub fn beacon(s: &mut Sketch) {
    s.paired(|s| s.line(GREY, 5, &[13, 0, 0, 18]));
    s.line(WHITE, 6, &[0, 0, 0, 44]);
    s.disc(GREEN, 0, 48, 12);
    s.detail(|s| s.disc(WHITE, 0, 48, 5));
}

/// The chequered flag of a finale. It stands on the origin.
pub fn flag(s: &mut Sketch) {
    s.line(GREY, 5, &[0, 0, 0, 46]);
    s.slab(WHITE, 20, 35, [36, 24], 0);
    s.detail(|s| [(8, 41), (32, 41), (20, 29)].into_iter().for_each(|(x, y)| s.slab(INK, x, y, [12, 12], 0)));
}

/// Something with that flag planted on it.
pub fn conquered(s: &mut Sketch, thing: fn(&mut Sketch)) {
    s.at(0, -2, 100, flag);
    s.at(-4, -14, 80, |s| s.edged(thing));
}

/// It sits on the origin.
pub fn crown(s: &mut Sketch) {
    s.paired(|s| s.shape(GOLD, &[4, 0, 22, 0, 29, 28]));
    s.shape(GOLD, &[-14, 0, 14, 0, 0, 33]);
    s.slab(GOLD, 0, 4, [46, 12], 2);
}

pub fn crosshair(s: &mut Sketch) {
    s.ring(WHITE, 5, 0, 0, 33);
    s.spokes(4, |s| s.line(WHITE, 6, &[0, 24, 0, 42]));
}

pub fn shield(s: &mut Sketch, colour: Colour) {
    let outline = [0, 40, 33, 30, 32, -4, 20, -26, 0, -40, -20, -26, -32, -4, -33, 30];
    s.shape(WHITE, &outline);
    s.detail(|s| s.at(0, 0, 80, |s| s.shape(colour, &outline)));
}

pub fn bolt(s: &mut Sketch) {
    s.shape(GOLD, &[12, 42, -24, -6, 6, -6]);
    s.shape(GOLD, &[-12, -42, 24, 8, -6, 8]);
}

/// It stands upright.
pub fn hammer(s: &mut Sketch) {
    s.line(BROWN, 9, &[0, -38, 0, 24]);
    s.slab(GREY, 0, 27, [36, 19], 3);
}

/// It stands upright.
pub fn spanner(s: &mut Sketch) {
    s.line(GREY, 11, &[0, -36, 0, 12]);
    s.at(0, 27, 100, |s| s.arc(GREY, 10, [13, 13], [135, 405]));
}

/// It hangs from the origin.
pub fn ribbon(s: &mut Sketch, colour: Colour) {
    s.paired(|s| s.shape(colour, &[-6, 0, 10, 40, 28, 40, 10, -2]));
}
