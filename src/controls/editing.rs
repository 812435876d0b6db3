//! The keys that edit text, as each system has them.

use ui::text_box::{Edit, Motion};

use super::Key;

#[derive(Clone, Copy, Default)]
pub struct Modifiers {
    pub shift: bool,
    pub control: bool,
    pub alt: bool,
    /// Command on a Mac, and the Windows key elsewhere.
    pub logo: bool,
}

/// `key` is named as the layout has it. A bare arrow isn't an edit, as it may be meant for the focus.
pub fn edit_for(key: Key, held: Modifiers, is_a_mac: bool) -> Option<Edit> {
    // Control with Alt is AltGr on Windows, which writes.
    let (by_word, command) =
        if is_a_mac { (held.alt, held.logo) } else { (held.control, held.control && !held.alt) };
    let to_the_end = is_a_mac && held.logo;
    let motion = match key {
        Key::A if command => return Some(Edit::SelectAll),
        Key::C if command => return Some(Edit::Copy),
        Key::X if command => return Some(Edit::Cut),
        Key::Insert if held.control => return Some(Edit::Copy),
        Key::Delete if held.shift && !is_a_mac => return Some(Edit::Cut),
        Key::Home => Motion::Home,
        Key::End => Motion::End,
        Key::Left | Key::Backspace if to_the_end => Motion::Home,
        Key::Right | Key::Delete if to_the_end => Motion::End,
        Key::Left | Key::Backspace if by_word => Motion::WordBack,
        Key::Right | Key::Delete if by_word => Motion::WordForward,
        Key::Left | Key::Right if !held.shift => return None,
        Key::Left | Key::Backspace => Motion::Back,
        Key::Right | Key::Delete => Motion::Forward,
        _ => return None,
    };
    Some(match key {
        Key::Backspace | Key::Delete => Edit::Erase(motion),
        _ if held.shift => Edit::Select(motion),
        _ => Edit::Move(motion),
    })
}
