//! Which key is which. On Windows and macOS miniquad names a key after its place on a US keyboard. On X11 it names
//! it after its character in the first layout, and has no name for one that a US keyboard lacks.

use super::System;
use crate::controls::{Key, Layout, key_named};

/// The rows of a US keyboard, each with the PC's scan code for its first key.
const ROWS: [(u8, &str); 4] =
    [(0x02, "1234567890-="), (0x10, "qwertyuiop[]"), (0x1E, "asdfghjkl;'`"), (0x2B, "\\zxcvbnm,./")];
/// X11's key codes are scan codes plus this.
const X11_OFFSET: u8 = 8;
/// The same keys in the order of Apple's codes, with spaces for other keys.
const APPLE: &str = "asdfhgzxcv bqweryt123465=97-80]ou[ip lj'k;\\,/nm.  `";

impl System {
    /// The system's code for each key that writes, and the key that a US keyboard has there.
    pub fn writing_keys(self) -> Vec<(u8, Key)> {
        let rows = match self {
            Self::Linux => ROWS.map(|(first, row)| (first + X11_OFFSET, row)).to_vec(),
            Self::Windows => ROWS.to_vec(),
            Self::MacOs => vec![(0, APPLE)],
        };
        let keys = rows.into_iter().flat_map(|(first, row)| (first..).zip(row.chars()));
        keys.filter_map(|(code, character)| Some((code, key_named(character)?))).collect()
    }
}

/// What the system says of one key. A dead key may have no character.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct MappedKey {
    pub code: u8,
    /// The key that a US keyboard has there.
    pub place: Key,
    /// In the layout that is in use.
    pub character: Option<char>,
    /// In the first of X11's layouts.
    pub first_character: Option<char>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Keymap(pub Vec<MappedKey>);

impl Keymap {
    /// Asks what each key writes in the layout that is in use, and in the first.
    pub fn read(system: System, mut characters: impl FnMut(u8) -> [Option<char>; 2]) -> Self {
        let read = |(code, place)| {
            let [character, first_character] = characters(code);
            MappedKey { code, place, character, first_character }
        };
        Self(system.writing_keys().into_iter().map(read).collect())
    }

    /// miniquad's name for a key. One that has none is named after its place, unless that name is taken.
    pub(super) fn name(&self, system: System, code: u8) -> Option<Key> {
        let key = self.0.iter().find(|key| key.code == code)?;
        if system != System::Linux {
            return Some(key.place);
        }
        let by_character = |key: &MappedKey| key_named(key.first_character?);
        let is_free = || self.0.iter().all(|other| by_character(other) != Some(key.place));
        by_character(key).or_else(|| is_free().then_some(key.place))
    }

    pub(super) fn layout(&self, system: System) -> Layout {
        Layout(self.0.iter().filter_map(|key| Some((self.name(system, key.code)?, key.character?))).collect())
    }
}
