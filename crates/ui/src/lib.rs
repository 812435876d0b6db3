//! Drawing, text, layout and widgets. It knows nothing of the game, the window or the GPU.

pub mod layout;
pub mod locale;
pub mod menu;
pub mod paint;
pub mod text_box;
pub mod widgets;

pub use self::{
    layout::Node,
    locale::{Locale, Text},
    menu::Menu,
    paint::theme,
};
