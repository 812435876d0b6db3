//! What the player keeps between games.

mod bests;
mod folder;
mod writer;

pub use bests::Bests;
pub use folder::DataFolder;
pub use writer::Writer;
