//! The keyboard's layout on macOS, which only Carbon can give.

use std::{
    ffi::{c_ulong, c_void},
    ptr::NonNull,
};

use objc2_app_kit::NSEventModifierFlags;
use objc2_core_foundation::{CFData, CFRetained, CFString, CFType};

#[link(name = "Carbon", kind = "framework")]
unsafe extern "C" {
    static kTISPropertyUnicodeKeyLayoutData: &'static CFString;
    fn TISCopyCurrentKeyboardLayoutInputSource() -> Option<NonNull<CFType>>;
    fn TISGetInputSourceProperty(source: &CFType, key: &CFString) -> Option<NonNull<CFData>>;
    fn LMGetKbdType() -> u8;
    fn UCKeyTranslate(
        layout: *const c_void,
        code: u16,
        action: u16,
        modifiers: u32,
        keyboard: u32,
        options: u32,
        dead_key: *mut u32,
        room: c_ulong,
        length: *mut c_ulong,
        text: *mut u16,
    ) -> i32;
}

const KEY_DOWN: u16 = 0;
/// Carbon's bit for each modifier that changes what a key writes, shifted down by 8 as it asks.
const MODIFIERS: [(NSEventModifierFlags, u32); 3] = [
    (NSEventModifierFlags::Shift, 2),
    (NSEventModifierFlags::CapsLock, 4),
    (NSEventModifierFlags::Option, 8),
];

pub(super) struct KeyboardLayout(CFRetained<CFData>);

impl KeyboardLayout {
    /// Call it on the main thread.
    pub fn current() -> Option<Self> {
        // SAFETY: a copy is the caller's to release, and a property is the source's, so it is retained.
        unsafe {
            let source = CFRetained::from_raw(TISCopyCurrentKeyboardLayoutInputSource()?);
            Some(Self(CFRetained::retain(TISGetInputSourceProperty(
                &source,
                kTISPropertyUnicodeKeyLayoutData,
            )?)))
        }
    }

    /// What a key writes. A dead key writes nothing, and changes `dead_key` for the next.
    pub fn text(&self, code: u16, held: NSEventModifierFlags, dead_key: &mut u32) -> Option<String> {
        let modifiers =
            MODIFIERS.into_iter().filter(|&(flag, _)| held.contains(flag)).map(|(_, bit)| bit).sum();
        let (mut text, mut length) = ([0; 8], 0);
        // SAFETY: the data is a layout, and the buffer is as long as it is said to be.
        let status = unsafe {
            let (layout, keyboard, room) =
                (self.0.byte_ptr().cast(), LMGetKbdType().into(), text.len() as c_ulong);
            UCKeyTranslate(
                layout,
                code,
                KEY_DOWN,
                modifiers,
                keyboard,
                0,
                dead_key,
                room,
                &mut length,
                text.as_mut_ptr(),
            )
        };
        String::from_utf16(text.get(..length as usize).filter(|_| status == 0)?).ok()
    }
}
