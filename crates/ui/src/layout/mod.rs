//! Screens state rows, columns and gaps as a tree of [`Node`]s, and taffy places them by their measured text.

mod draw;
mod node;
mod solve;
mod style;

pub(crate) use self::draw::{Area, Interaction, Placed, draw};
pub use self::node::{
    Node, column, empty, grid, label, lazy, list, name, paragraph, picture, row, space, stack,
};
