//! Turns what the window reports on each system into the same [`Input`]s.

use std::{iter, ops::RangeInclusive};

use glam::Vec2;
use macroquad::miniquad::{KeyMods, MouseButton};

use super::{Keymap, System, wheel::Wheel};
use crate::controls::{self, Input, Key, Layout, Switch};

/// The private-use characters that macOS gives the arrows and other keys that write nothing.
const MAC_FUNCTION_KEYS: RangeInclusive<char> = '\u{F700}'..='\u{F7FF}';

/// One of miniquad's events, with what the system had to add. Positions are in pixels.
#[derive(Clone, Debug, PartialEq)]
pub enum Report {
    KeyDown(Key, KeyMods, Stroke),
    KeyUp(Key, KeyMods, Stroke),
    /// It comes before its key on X11, and after it elsewhere.
    Character(char, KeyMods),
    Wheel {
        up: f32,
        in_points: bool,
    },
    Moved(Vec2),
    Button {
        button: MouseButton,
        down: bool,
        at: Vec2,
    },
    /// Any loss of focus, and on macOS any move of the window.
    Minimized,
    Restored,
    Closed,
}

/// What miniquad leaves out of a key's event.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Stroke {
    /// The system's code for the key.
    pub code: Option<u8>,
    /// What it writes, in place of its [`Report::Character`]. It is empty for a dead key.
    pub text: Option<String>,
}

#[derive(Debug, Default, PartialEq)]
pub struct Translation {
    pub inputs: Vec<Input>,
    /// Whether the player asked to paste.
    pub pastes: bool,
}

pub struct Translator {
    system: System,
    keymap: Keymap,
    layout: Layout,
    wheel: Wheel,
    focused: bool,
}

impl Translator {
    pub fn new(system: System) -> Self {
        Self {
            system,
            keymap: Keymap::default(),
            layout: Layout::default(),
            wheel: Wheel::default(),
            focused: true,
        }
    }

    pub fn is_focused(&self) -> bool {
        self.focused
    }

    /// Gives the layout, if it has changed.
    pub fn set_keymap(&mut self, keymap: Keymap) -> Option<Layout> {
        (keymap != self.keymap).then(|| {
            (self.layout, self.keymap) = (keymap.layout(self.system), keymap);
            self.layout.clone()
        })
    }

    /// Takes a frame's reports. `scale` is in pixels per layout unit, and `is_key_window` says whether macOS is
    /// sending the window its keys after the last of them.
    pub fn translate(&mut self, reports: &[Report], scale: f32, is_key_window: bool) -> Translation {
        let Translation { mut inputs, mut pastes } = Translation::default();
        for (index, report) in reports.iter().enumerate() {
            let (before, after) = (reports[..index].last(), &reports[index + 1..]);
            match *report {
                Report::KeyDown(Key::LeftControl, ..) if self.is_alt_gr(after.first()) => {}
                Report::KeyDown(key, held, ref stroke) => {
                    let key = self.name(key, stroke);
                    pastes |= self.is_paste(key, held);
                    let text = stroke.text.iter().flat_map(|text| text.chars());
                    inputs.extend(text.filter(|&character| self.types(character, held)).map(Input::Typed));
                    inputs.push(Input::KeyDown(key));
                }
                // With both held, Windows reports only the second to be let go.
                Report::KeyUp(Key::LeftShift | Key::RightShift, held, _)
                    if self.system == System::Windows && !held.shift =>
                {
                    inputs.extend([Key::LeftShift, Key::RightShift].map(Input::KeyUp));
                }
                Report::KeyUp(key, _, ref stroke) => inputs.push(Input::KeyUp(self.name(key, stroke))),
                Report::Character(character, held) => {
                    let its_key = if self.system == System::Linux { after.first() } else { before };
                    let is_replaced =
                        matches!(its_key, Some(Report::KeyDown(.., Stroke { text: Some(_), .. })));
                    if !is_replaced && self.types(character, held) {
                        inputs.push(Input::Typed(character));
                    }
                }
                Report::Wheel { up, in_points } => {
                    let notches = self.wheel.turn(self.system, up, in_points);
                    inputs.extend(iter::repeat_n(
                        Input::Scrolled(-notches.signum()),
                        notches.unsigned_abs().into(),
                    ));
                }
                Report::Moved(at) => inputs.push(Input::PointerMoved(at / scale)),
                Report::Button { button, down, at } => inputs.extend(click(button, down, at / scale)),
                Report::Minimized => {
                    let only_moved =
                        self.system == System::MacOs && is_key_window && !after.contains(&Report::Restored);
                    if !only_moved {
                        self.focused = false;
                        inputs.push(Input::FocusLost);
                    }
                }
                Report::Restored => self.focused = true,
                Report::Closed => {}
            }
        }
        Translation { inputs, pastes }
    }

    fn name(&self, key: Key, stroke: &Stroke) -> Key {
        let by_code =
            stroke.code.filter(|_| key == Key::Unknown).and_then(|code| self.keymap.name(self.system, code));
        by_code.unwrap_or(key)
    }

    /// Windows reports AltGr as the left Ctrl and then the right Alt.
    fn is_alt_gr(&self, next: Option<&Report>) -> bool {
        self.system == System::Windows && matches!(next, Some(Report::KeyDown(Key::RightAlt, ..)))
    }

    fn is_paste(&self, key: Key, held: KeyMods) -> bool {
        let is_v = self.layout.shortcut(Switch::Key(key)) == Switch::Key(Key::V);
        (is_v && (held.ctrl || held.logo) && !held.alt) || (key == Key::Insert && held.shift)
    }

    fn types(&self, character: char, held: KeyMods) -> bool {
        let writes = match self.system {
            System::Linux => !held.ctrl && !held.alt,
            // AltGr, which writes, is Ctrl and Alt together.
            System::Windows => !held.ctrl || held.alt,
            System::MacOs => !held.ctrl && !MAC_FUNCTION_KEYS.contains(&character),
        };
        writes && !held.logo && !character.is_control()
    }
}

fn click(button: MouseButton, down: bool, at: Vec2) -> Option<Input> {
    match button {
        MouseButton::Left if down => Some(Input::PointerDown(at)),
        MouseButton::Left => Some(Input::PointerUp(at)),
        MouseButton::Middle => Some(Input::Mouse(controls::MouseButton::Middle, down)),
        MouseButton::Right => Some(Input::Mouse(controls::MouseButton::Right, down)),
        MouseButton::Unknown => None,
    }
}
