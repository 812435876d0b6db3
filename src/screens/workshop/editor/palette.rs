//! The pieces to pick from, and a small sign for each, which also stands for one that is too far off to see.

use glam::Vec2;
use ui::{
    Node,
    layout::{label, row},
    paint::{
        Canvas, Colour, Role,
        skin::{Patch, State},
    },
    widgets::{card, icon, panel},
};

use super::{
    choice::{Choice, PEN, lit},
    words,
};
use crate::{
    editor::Piece,
    widgets::{
        icons,
        theme::{self, ACCENT, CAUTION, DANGER, FLAME, QUIET, SAFE, SPACE, TEXT, VOID, WIND},
    },
};

const GAS: Colour = Colour::hex(0xE8965E);
const OCEAN: Colour = Colour::hex(0x3E8EDE);

/// Its rows get lower where there is less room, so that every piece always shows.
pub(super) fn palette<'a>(in_hand: Option<Piece>) -> Node<'a, Choice> {
    let stamps = [None].into_iter().chain(Piece::PALETTE.map(Some));
    let rows = stamps.map(|stamp| entry(stamp, stamp == in_hand).height(32.0).min_height(20.0));
    panel(rows).gap(2.0).pad(6.0, 6.0).min_width(136.0).min_height(0.0)
}

fn entry<'a>(stamp: Option<Piece>, is_in_hand: bool) -> Node<'a, Choice> {
    let sign = icon(18.0, move |canvas, centre| match stamp {
        Some(piece) => draw_sign(canvas, piece, centre),
        None => draw_cursor(canvas, centre),
    });
    let words =
        label(stamp.map_or(t!(editor_select), words::piece), PEN.sized(15.0).coloured(lit(is_in_hand)));
    let entry = row([sign, words]).gap(5.0).pad(6.0, 0.0);
    if is_in_hand {
        return card(entry, true, Choice::Stamp(stamp));
    }
    entry.control(Choice::Stamp(stamp), Role::Row).behind(|canvas, rect, state| {
        if state != State::Idle {
            canvas.nine_patch(Patch::Button(state), rect);
        }
    })
}

fn draw_cursor(canvas: &mut Canvas, at: Vec2) {
    canvas.arrowhead(at, Vec2::new(-0.6, -0.8), 7.0, TEXT);
}

pub(super) fn draw_sign(canvas: &mut Canvas, piece: Piece, at: Vec2) {
    let mut shape = |corners: u32, dent: f32, colour| {
        canvas.polygon(at, &icons::corners(at, 7.5, Vec2::NEG_Y, corners, dent), colour)
    };
    match piece {
        Piece::Fuel => shape(4, 1.0, SAFE),
        Piece::Asteroid => shape(5, 1.0, QUIET),
        Piece::Mine => shape(12, 0.5, DANGER),
        Piece::Sentry => shape(4, 1.0, DANGER),
        Piece::Hunter => shape(3, 1.0, DANGER),
        Piece::Star => shape(16, 0.7, FLAME),
        Piece::Mothership => shape(6, 1.0, CAUTION),
        Piece::Coin => icons::coin(canvas, at, 5.5, 1.0),
        Piece::Planet => canvas.disc(at, 6.0, OCEAN),
        Piece::Giant => canvas.disc(at, 8.0, GAS),
        Piece::Moon => canvas.disc(at, 4.0, TEXT),
        Piece::Gate => canvas.ring(at, 6.5, 2.0, ACCENT),
        Piece::Wind => canvas.arrowhead(at, Vec2::X, 7.0, WIND),
        Piece::Wormhole => canvas.dashes(at, 6.0, (4, 0.0), 2.5, theme::wormhole(0).0),
        Piece::BlackHole | Piece::Repulsor => {
            let (rim, core) = if piece == Piece::Repulsor { (SAFE, SAFE) } else { (VOID, SPACE) };
            canvas.ring(at, 6.5, 2.0, rim);
            canvas.disc(at, 3.0, core);
        }
        Piece::Start => draw_cursor(canvas, at),
    }
}
