//! Turns shapes and text into triangles. It never touches the GPU, so any screen can be drawn,
//! and its text read back, in a test.

mod canvas;
mod glyphs;
mod load;
mod rect;
mod shapes;
mod text;

pub use canvas::{Batch, Canvas, Cap, Material, Quality, Vertex};
pub use glyphs::{Font, Glyphs};
pub use load::{Load, Mark};
pub use rect::Rect;
pub use text::{Label, Pen};
