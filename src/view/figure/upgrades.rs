//! What upgrades add to the figure, all of it behind the body.

use progress::wardrobe::Suit;
use ui::paint::Colour;

use super::{NOZZLE, Outfit, body::METAL, cuts};
use crate::widgets::{
    sketch::Sketch,
    theme::{COIN, DANGER, TEXT},
};

/// How far behind the first tank the second is.
pub(super) const SECOND_TANK: i16 = -19;

pub(super) fn on_the_pack(s: &mut Sketch, outfit: Outfit) {
    let Suit { cloth, shade, trim, .. } = outfit.suit;
    let has_two = outfit.jetpack_tier >= 2;
    s.moved(NOZZLE, 0.0, |s| {
        s.at(if has_two { SECOND_TANK } else { 0 }, 0, 100, |s| {
            if outfit.jetpack_tier >= 1 {
                s.shape(cloth, &[-4, 36, -30, 10, -33, -6, -4, 10]);
            }
            if has_two {
                s.shape(METAL, &[-4, 10, 4, 10, 7, 0, -7, 0]);
                s.slab(trim.mix(shade, 0.3), 0, 22, [18, 32], 8);
            }
        })
    });
}

/// About the middle of the helmet.
pub(super) fn on_the_helmet(s: &mut Sketch, outfit: Outfit, clock: f32) {
    if outfit.helmet_tier >= 1 {
        s.line(TEXT, 3, &[-18, 10, -33, 42]);
        s.glow(DANGER.light(0.7 + 0.3 * (clock * 4.0).sin()), -33, 42, 26);
        s.disc(DANGER, -33, 42, 5);
    }
    if outfit.helmet_tier >= 2 {
        let light = Colour::hex(0xFFF4C8);
        s.beam(light.light(1.0), [24, 100], [28, 19, 130, 22]);
        s.slab(METAL, 20, 19, [18, 11], 3);
        s.slab(light, 29, 19, [5, 13], 2);
    }
    if outfit.helmet_tier >= 3 {
        s.at(0, cuts::headroom(outfit.suit.cut), 100, |s| {
            s.glow(COIN.light(0.6), 0, 0, 48);
            s.detail(|s| s.arc(COIN.mix(Colour::WHITE, 0.3), 4, [22, 6], [0, 360]));
        });
    }
}
