//! What a frame said and offered, for tests to read back. Places are in the pointer's units.

use super::Rect;

/// A line or paragraph that was drawn.
#[derive(Clone, Debug)]
pub struct Label {
    pub text: String,
    /// The part of it that shows.
    pub rect: Rect,
    /// Whether its end was left out for want of room.
    pub is_cut: bool,
    pub layer: Layer,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Layer {
    /// Part of something in the world, which it follows wherever that goes.
    World,
    Interface,
    /// On a plate of its own, which may hide the interface for a moment.
    Overlay,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Button,
    Tab,
    /// One of a list, a grid or a set of settings.
    Row,
    TextBox,
}

/// Something that can take the focus.
#[derive(Clone, Debug)]
pub struct Control {
    pub role: Role,
    /// Its first words. A list's row that is scrolled out of view has none.
    pub name: String,
    pub rect: Rect,
    /// The part of it that shows.
    pub shown: Rect,
    /// Which of its menu's scrolling areas it is in.
    pub area: Option<usize>,
    pub is_focused: bool,
}
