//! What devices report.

use glam::Vec2;

use super::{Key, MouseButton, PadButton};

/// It stays the same for as long as the gamepad is plugged in.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct PadId(pub usize);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Device {
    Keyboard,
    Mouse,
    Pad(PadId),
}

/// One thing that a device did. Positions are in units that are pixels at 1280×720.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Input {
    /// Also sent again and again while the key is held.
    KeyDown(Key),
    KeyUp(Key),
    Typed(char),
    /// 1 for a notch of the wheel down, -1 for up.
    Scrolled(i8),
    PointerMoved(Vec2),
    /// The left button.
    PointerDown(Vec2),
    PointerUp(Vec2),
    /// Another button of the mouse, and whether it is down.
    Mouse(MouseButton, bool),
    Pad(PadId, PadButton, bool),
    /// The left stick, with y up.
    Stick(PadId, Vec2),
    PadUnplugged(PadId),
    FocusLost,
}

impl Input {
    /// A loss of focus counts as the keyboard's, whose keys now go elsewhere.
    pub fn device(self) -> Device {
        match self {
            Self::KeyDown(_) | Self::KeyUp(_) | Self::Typed(_) | Self::FocusLost => Device::Keyboard,
            Self::Scrolled(_)
            | Self::PointerMoved(_)
            | Self::PointerDown(_)
            | Self::PointerUp(_)
            | Self::Mouse(..) => Device::Mouse,
            Self::Pad(pad, ..) | Self::Stick(pad, _) | Self::PadUnplugged(pad) => Device::Pad(pad),
        }
    }
}
