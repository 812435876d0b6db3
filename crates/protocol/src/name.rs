//! What a player may be called.

use std::{fmt, str::FromStr};

use caseless::Caseless;
use sim::MAX_NAME_CHARS;
use swash::FontRef;
use unicode_normalization::{UnicodeNormalization, char::is_combining_mark};

pub const MAX_MARKS_ON_A_LETTER: usize = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum NameError {
    #[error("the name is empty")]
    Empty,
    #[error("a name can have {MAX_NAME_CHARS} characters at most")]
    TooLong,
    #[error("the character {0:?} can't be shown in a name")]
    BadCharacter(char),
    /// The operator's commands would take it for an id.
    #[error("a name can't start with #")]
    StartsWithHash,
    #[error("accents go on letters, and no more than {MAX_MARKS_ON_A_LETTER} on each")]
    MisplacedAccent,
}

/// Composed, with single spaces between its words, and all of it in the game's font.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Name(String);

impl Name {
    /// Whether a name may have this character somewhere.
    pub fn allows(letter: char) -> bool {
        // Later marks are invisible, or span several letters.
        let is_accent = ('\u{300}'..='\u{333}').contains(&letter);
        let is_letter = letter.is_alphanumeric() && !is_combining_mark(letter);
        (is_letter || is_accent || letter.is_ascii_graphic() || matches!(letter, ' ' | '’'))
            && FontRef::from_index(notosans::BOLD_TTF, 0).is_some_and(|font| font.charmap().map(letter) != 0)
    }

    /// Equal for names that differ only in case, or in letters that look alike.
    pub fn key(&self) -> String {
        let folded: String = self.0.nfkd().default_case_fold().nfkd().collect();
        unicode_security::skeleton(&folded).default_case_fold().collect()
    }
}

impl FromStr for Name {
    type Err = NameError;

    fn from_str(text: &str) -> Result<Self, NameError> {
        let text = text.trim();
        if text.len() > 16 * MAX_NAME_CHARS {
            return Err(NameError::TooLong);
        }
        let words = text.split(|letter: char| letter.is_whitespace() && !letter.is_control());
        let name: String =
            words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ").nfc().collect();
        let letters: Vec<char> = name.nfd().collect();
        let piled = |letter: &[char]| {
            letter.len() > 1 + MAX_MARKS_ON_A_LETTER || (letter.len() > 1 && !letter[0].is_alphabetic())
        };
        if name.is_empty() {
            Err(NameError::Empty)
        } else if name.chars().count() > MAX_NAME_CHARS {
            Err(NameError::TooLong)
        } else if let Some(letter) = name.chars().find(|&letter| !Self::allows(letter)) {
            Err(NameError::BadCharacter(letter))
        } else if name.starts_with('#') {
            Err(NameError::StartsWithHash)
        } else if is_combining_mark(letters[0])
            || letters.chunk_by(|_, &next| is_combining_mark(next)).any(piled)
        {
            Err(NameError::MisplacedAccent)
        } else {
            Ok(Self(name))
        }
    }
}

impl fmt::Display for Name {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(&self.0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn key(text: &str) -> String {
        text.parse::<Name>().unwrap().key()
    }

    #[test]
    fn names_that_read_the_same_share_a_key() {
        for [one, other] in [
            ["Nova", "nOVA"],
            ["Nova Star", "  nova \u{a0} star\n"],
            ["Zoë", "ZOE\u{308}"],
            ["Straße", "STRASSE"],
            ["Οδυσσεύς", "ΟΔΥΣΣΕΎΣ"],
            ["Юрий", "юРИЙ"],
            ["Nova", "N\u{43e}v\u{430}"],
        ] {
            assert_eq!(key(one), key(other), "{one}");
        }
        assert_ne!(key("Zoe"), key("Zoë"));
        assert_ne!(key("Nguyễn"), key("Nguyen"));
    }

    #[test]
    fn what_would_hide_or_spill_is_refused() {
        let long = "x".repeat(25);
        for text in [
            "",
            " ",
            &long,
            "a\u{202e}b",
            "a\u{200b}b",
            "a\nb",
            "a\0",
            "z\u{300}\u{301}\u{302}",
            "\u{301}a",
            "a \u{301}",
            "宇宙",
            "#57",
            "a\u{34f}",
            "a\u{ad}b",
        ] {
            assert!(text.parse::<Name>().is_err(), "{text:?}");
        }
    }
}
