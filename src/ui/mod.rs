//! The pieces that screens are built from.

mod focus;
pub mod icons;
mod notices;
pub mod theme;
pub mod widgets;

pub use focus::{Control, Focus};
pub use notices::Notices;
