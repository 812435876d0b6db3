//! Turns shapes and text into triangles.

mod colour;

pub use colour::Colour;
