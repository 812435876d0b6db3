//! The messages of Windows that miniquad mishandles.

const WM_SETFOCUS: u32 = 0x0007;
const WM_KEYDOWN: u32 = 0x0100;
const WM_SYSCOMMAND: u32 = 0x0112;
const WM_LBUTTONDOWN: u32 = 0x0201;
const WM_LBUTTONUP: u32 = 0x0202;
const WM_RBUTTONDOWN: u32 = 0x0204;
const WM_RBUTTONUP: u32 = 0x0205;
const WM_MBUTTONDOWN: u32 = 0x0207;
const WM_MBUTTONUP: u32 = 0x0208;
const WM_DROPFILES: u32 = 0x0233;
const WM_IME_NOTIFY: u32 = 0x0282;
const VK_PROCESSKEY: usize = 0xE5;
const SC_SCREENSAVE: usize = 0xF140;
const SC_MONITORPOWER: usize = 0xF170;
/// The left, right and middle buttons, in a mouse message's list of what is still held.
const MK_BUTTONS: usize = 0x0001 | 0x0002 | 0x0010;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Handling {
    /// miniquad gets it.
    Usual,
    /// Windows gets it, and miniquad doesn't.
    Bypass,
    Ignore,
    /// As usual, and the window keeps the mouse, so that it hears of a release outside it.
    Capture,
    Release,
}

impl Handling {
    pub fn of(message: u32, wparam: usize, fullscreen: bool) -> Self {
        match message {
            WM_LBUTTONDOWN | WM_RBUTTONDOWN | WM_MBUTTONDOWN => Self::Capture,
            WM_LBUTTONUP | WM_RBUTTONUP | WM_MBUTTONUP if wparam & MK_BUTTONS == 0 => Self::Release,
            // miniquad reads each file whole, and aborts on a folder.
            WM_DROPFILES => Self::Ignore,
            // The input method has taken the key, so its Enter mustn't also close the text box.
            WM_KEYDOWN if wparam == VK_PROCESSKEY => Self::Bypass,
            // miniquad would switch the input method back on whenever the player switched it off.
            WM_SETFOCUS | WM_IME_NOTIFY => Self::Bypass,
            // A gamepad doesn't keep the screen awake.
            WM_SYSCOMMAND if fullscreen && matches!(wparam & 0xFFF0, SC_SCREENSAVE | SC_MONITORPOWER) => {
                Self::Ignore
            }
            _ => Self::Usual,
        }
    }
}
