//! What the keyboard's layout has put on each key.

use ui::{Text, paint::Cap};

use super::{Key, Switch};

/// The keys that write something, and so differ between layouts. Each has the value of its US character.
#[rustfmt::skip]
const WRITING: [Key; 47] = {
    use Key::*;
    [
        A, B, C, D, E, F, G, H, I, J, K, L, M, N, O, P, Q, R, S, T, U, V, W, X, Y, Z,
        Key0, Key1, Key2, Key3, Key4, Key5, Key6, Key7, Key8, Key9,
        Apostrophe, Comma, Minus, Period, Slash, Semicolon, Equal, LeftBracket, Backslash, RightBracket, GraveAccent,
    ]
};

/// The key that is named after a character.
pub fn key_named(character: char) -> Option<Key> {
    WRITING.into_iter().find(|&key| key as u32 == u32::from(character.to_ascii_uppercase()))
}

/// The character that each key writes with no modifier. A key that isn't listed is what its name says.
///
/// Flying goes by the key, so a saved binding never moves. Shortcuts and prompts go by the character.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Layout(pub Vec<(Key, char)>);

impl Layout {
    fn character(&self, key: Key) -> Option<char> {
        let writes = |letter: u8| self.0.iter().any(|(_, on)| on.eq_ignore_ascii_case(&letter.into()));
        let &(_, character) = self.0.iter().find(|(listed, _)| *listed == key)?;
        // A Russian or Greek keyboard has the Latin letters printed beside its own, where a US one has them.
        let keeps_its_letter = !character.is_ascii_alphabetic()
            && u8::try_from(key as u16).is_ok_and(|letter| letter.is_ascii_alphabetic() && !writes(letter));
        (!keeps_its_letter).then_some(character)
    }

    /// The switch as a shortcut names it: the Z of Ctrl+Z is whichever key writes a z.
    pub fn shortcut(&self, switch: Switch) -> Switch {
        let Switch::Key(key) = switch else { return switch };
        Switch::Key(match self.character(key) {
            None => key,
            // They share a key on a US keyboard, so zooming in is bound to Equal.
            Some('+') => Key::Equal,
            Some(character) => key_named(character).unwrap_or(Key::Unknown),
        })
    }

    /// How a prompt shows a switch that is bound for flying.
    pub fn cap(&self, switch: Switch) -> Cap {
        /// Past this are scripts that the font may lack.
        const LAST_LATIN: char = '\u{24F}';
        let Switch::Key(key) = switch else { return switch.cap() };
        // A French keyboard's digits need Shift, and are still known as digits.
        let is_digit = (Key::Key0 as u16..=Key::Key9 as u16).contains(&(key as u16));
        match self.character(key).filter(|&character| !is_digit && character <= LAST_LATIN) {
            None => switch.cap(),
            Some(character) => match key_named(character) {
                Some(named) => Switch::Key(named).cap(),
                None if character.to_uppercase().len() == 1 => Cap::Word(Text::verbatim(character).upper()),
                None => Cap::Word(Text::verbatim(character)),
            },
        }
    }
}
