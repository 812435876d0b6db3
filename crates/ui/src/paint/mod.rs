//! Turns shapes and text into triangles. It never touches the GPU, so any screen can be drawn,
//! and its text read back, in a test.

mod canvas;
mod colour;
mod fonts;
mod gallery;
mod glyphs;
mod load;
mod picture;
mod record;
mod rect;
mod shapes;
pub mod skin;
mod text;
pub mod theme;

pub use self::{
    canvas::{Batch, Canvas, Cap, Material, Quality, Vertex},
    colour::Colour,
    fonts::Font,
    gallery::{Gallery, PictureId},
    glyphs::Glyphs,
    load::{Load, Mark},
    picture::{Picture, cells, ease},
    record::{Control, Label, Layer, Role},
    rect::Rect,
    text::Pen,
};
