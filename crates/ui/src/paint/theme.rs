//! The colours and type that the whole interface shares.

use super::{Colour, Font, Pen};

pub const SPACE: Colour = Colour::hex(0x070918);
pub const PANEL: Colour = Colour::hex(0x101530);
pub const RAISED: Colour = Colour::hex(0x1C2554);
pub const EDGE: Colour = Colour::hex(0x2E3968);
pub const TEXT: Colour = Colour::hex(0xE8EEFF);
pub const QUIET: Colour = Colour::hex(0x8E9BC4);
/// The player, the focus and gates.
pub const ACCENT: Colour = Colour::hex(0x4CE0FF);
/// Safe, ahead and the goal.
pub const SAFE: Colour = Colour::hex(0x5DF2A6);
pub const CAUTION: Colour = Colour::hex(0xFFC247);
/// Danger and behind.
pub const DANGER: Colour = Colour::hex(0xFF5470);

pub const HEADLINE: Pen = Pen::new(Font::Title, 44.0, TEXT);
pub const TITLE: Pen = Pen::new(Font::Title, 26.0, TEXT);
pub const STRONG: Pen = Pen::new(Font::Bold, 18.0, TEXT);
pub const BODY: Pen = Pen::new(Font::Regular, 16.0, TEXT);
pub const CAPTION: Pen = Pen::new(Font::Bold, 14.0, QUIET);
