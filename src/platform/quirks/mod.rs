//! How each system's devices differ, as miniquad and gilrs report them. Nothing here calls a system, so all of it
//! runs on any.

mod keymap;
mod messages;
mod pad;
mod translator;
mod wheel;

pub use keymap::{Keymap, MappedKey};
pub use messages::Handling;
pub use pad::Pad;
pub use translator::{Report, Stroke, Translation, Translator};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum System {
    Linux,
    Windows,
    MacOs,
}

impl System {
    pub const THIS: Self = if cfg!(windows) {
        Self::Windows
    } else if cfg!(target_os = "macos") {
        Self::MacOs
    } else {
        Self::Linux
    };
}
