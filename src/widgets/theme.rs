//! The colours of things in the game, beside those of the whole interface.

use race::{Role, podium::Step};
use sim::Medal;
use ui::paint::Colour;
pub use ui::theme::*;

pub const FLAME: Colour = Colour::hex(0xFF8A3D);
pub const COIN: Colour = Colour::hex(0xFFD257);
pub const WIND: Colour = Colour::hex(0xFFE8A8);
pub const REPULSOR: Colour = Colour::hex(0x58F0DC);
/// Black holes.
pub const VOID: Colour = Colour::hex(0xA070FF);

pub fn medal_colour(medal: Medal) -> Colour {
    Colour::hex([0xD98E5A, 0xC9D3E6, 0xFFD257, 0xC38BFF][medal as usize])
}

pub fn step_colour(step: Step) -> Colour {
    medal_colour([Medal::Gold, Medal::Silver, Medal::Bronze][step as usize])
}

pub fn role_colour(role: Role) -> Colour {
    match role {
        Role::Medal(medal) => medal_colour(medal),
        Role::Best => Colour::hex(0x7FA8FF),
        Role::Podium(_) | Role::Guest => Colour::hex(0xFF8FD0),
    }
}

/// The colour and letter that pair a wormhole's two ends.
pub fn wormhole(index: usize) -> (Colour, String) {
    let colour = Colour::hex([0xFF7AE0, 0x9CFF6C, 0x7C9CFF, 0xFFB070][index % 4]);
    (colour, char::from(b'A' + (index % 26) as u8).into())
}

/// Green when ahead, and red when behind.
pub fn gap_colour(milliseconds: i32) -> Colour {
    [SAFE, QUIET, DANGER][(milliseconds.signum() + 1) as usize]
}
