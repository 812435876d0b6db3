//! A small sign for each kind of piece, for the palette and for what is too far off to see.

use glam::Vec2;
use ui::paint::Colour;

use crate::{
    paint::Canvas,
    widgets::{
        icons,
        theme::{self, ACCENT, CAUTION, DANGER, FLAME, QUIET, SAFE, SPACE, TEXT, WIND},
    },
};

const GAS: Colour = Colour::hex(0xE8965E);
const OCEAN: Colour = Colour::hex(0x3E8EDE);
const VOID: Colour = Colour::hex(0xA070FF);

pub(super) fn draw_sign(canvas: &mut Canvas, piece: &str, at: Vec2) {
    let mut shape = |corners: u32, dent: f32, colour| {
        canvas.polygon(at, &icons::corners(at, 7.5, Vec2::NEG_Y, corners, dent), colour)
    };
    match piece {
        "Fuel cell" => shape(4, 1.0, SAFE),
        "Asteroid" => shape(5, 1.0, QUIET),
        "Mine" => shape(12, 0.5, DANGER),
        "Sentry" => shape(4, 1.0, DANGER),
        "Hunter" => shape(3, 1.0, DANGER),
        "Star" => shape(16, 0.7, FLAME),
        "Mothership" => shape(6, 1.0, CAUTION),
        "Coin" => icons::coin(canvas, at, 5.5, 1.0),
        "Planet" => canvas.disc(at, 6.0, OCEAN),
        "Giant" => canvas.disc(at, 8.0, GAS),
        "Moon" => canvas.disc(at, 4.0, TEXT),
        "Gate" => canvas.ring(at, 6.5, 2.0, ACCENT),
        "Wind" => icons::arrow(canvas, at, Vec2::X, 7.0, WIND),
        "Wormhole" => canvas.dashes(at, 6.0, (4, 0.0), 2.5, theme::wormhole(0).0),
        "Black hole" | "Repulsor" => {
            let (rim, core) = if piece == "Repulsor" { (SAFE, SAFE) } else { (VOID, SPACE) };
            canvas.ring(at, 6.5, 2.0, rim);
            canvas.disc(at, 3.0, core);
        }
        _ => icons::arrow(canvas, at, Vec2::new(-0.6, -0.8), 7.0, TEXT),
    }
}
