//! The pieces that screens are built from.

mod focus;
pub mod icons;
pub mod list;
pub mod page;
pub mod prompts;
mod purse;
pub mod theme;
mod toasts;
pub mod widgets;

pub use focus::{Control, Focus};
pub use purse::{Purse, reward};
pub use toasts::Toasts;
