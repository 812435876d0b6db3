//! The pieces that screens are built from.

pub mod emblems;
pub mod icons;
pub mod prompts;
mod purse;
pub mod sketch;
pub mod theme;
mod toasts;

pub use purse::{Purse, reward};
pub use toasts::Toasts;
