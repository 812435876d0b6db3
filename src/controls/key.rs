//! The keys of a keyboard, named by their places on a US one.

/// Hands every key to another macro, so that the window can convert its own without a second list.
/// A key that writes has the value of its character.
#[rustfmt::skip]
macro_rules! with_every_key {
    ($apply:ident) => { $apply! {
        Space = 0x20, Apostrophe = 0x27, Comma = 0x2C, Minus, Period, Slash,
        Key0, Key1, Key2, Key3, Key4, Key5, Key6, Key7, Key8, Key9, Semicolon = 0x3B, Equal = 0x3D,
        A = 0x41, B, C, D, E, F, G, H, I, J, K, L, M, N, O, P, Q, R, S, T, U, V, W, X, Y, Z,
        LeftBracket, Backslash, RightBracket, GraveAccent = 0x60,
        World1 = 0x100, World2, Escape, Enter, Tab, Backspace, Insert, Delete, Right, Left, Down, Up,
        PageUp, PageDown, Home, End, CapsLock, ScrollLock, NumLock, PrintScreen, Pause, Menu,
        F1, F2, F3, F4, F5, F6, F7, F8, F9, F10, F11, F12,
        Kp0, Kp1, Kp2, Kp3, Kp4, Kp5, Kp6, Kp7, Kp8, Kp9,
        KpDecimal, KpDivide, KpMultiply, KpSubtract, KpAdd, KpEnter, KpEqual,
        LeftShift, LeftControl, LeftAlt, LeftSuper, RightShift, RightControl, RightAlt, RightSuper,
    } };
}
pub(crate) use with_every_key;

macro_rules! declare {
    ($($name:ident $(= $value:literal)?,)*) => {
        /// The names are those in `settings.json`.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[repr(u16)]
        pub enum Key {
            $($name $(= $value)?,)*
            Unknown,
        }
    };
}
with_every_key!(declare);
