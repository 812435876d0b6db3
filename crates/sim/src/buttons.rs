//! What a pilot presses during one tick.

use std::{fmt, ops::BitOr, str::FromStr};

use serde::{Deserialize, Serialize};

/// A set of the five buttons. Boost includes thrust, so `B` and `TB` are the same set.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Buttons(u8);

impl Buttons {
    pub const NONE: Self = Self(0);
    pub const LEFT: Self = Self(1);
    pub const RIGHT: Self = Self(2);
    pub const REVERSE: Self = Self(4);
    pub const THRUST: Self = Self(8);
    pub const BOOST: Self = Self(8 | 16);

    /// In the order written. Boost comes before the thrust that it includes.
    const LETTERS: [(char, Self); 5] = [
        ('B', Self::BOOST),
        ('T', Self::THRUST),
        ('V', Self::REVERSE),
        ('L', Self::LEFT),
        ('R', Self::RIGHT),
    ];

    pub fn holds(self, buttons: Self) -> bool {
        self.0 & buttons.0 == buttons.0
    }

    /// Without left and right, if it has both.
    pub fn without_opposed_turns(self) -> Self {
        let both = Self::LEFT | Self::RIGHT;
        if self.holds(both) { Self(self.0 & !both.0) } else { self }
    }

    /// 1 for left (anticlockwise), -1 for right, 0 for neither or both.
    pub fn turn(self) -> f64 {
        f64::from(i8::from(self.holds(Self::LEFT)) - i8::from(self.holds(Self::RIGHT)))
    }
}

impl BitOr for Buttons {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl fmt::Display for Buttons {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        if *self == Self::NONE {
            return f.write_str("-");
        }
        let mut written = Self::NONE;
        for (letter, button) in Self::LETTERS {
            if self.holds(button) && !written.holds(button) {
                write!(f, "{letter}")?;
                written = written | button;
            }
        }
        Ok(())
    }
}

impl fmt::Debug for Buttons {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl FromStr for Buttons {
    type Err = String;

    fn from_str(letters: &str) -> Result<Self, String> {
        match letters {
            "" => Err("it names no buttons; write - for none".into()),
            "-" => Ok(Self::NONE),
            _ => letters.chars().try_fold(Self::NONE, |held, typed| {
                let known = Self::LETTERS.iter().find(|(letter, _)| letter.eq_ignore_ascii_case(&typed));
                let (_, button) = known
                    .ok_or_else(|| format!("{typed:?} is not a button; use L, R, T, V, B, or - alone"))?;
                Ok(held | *button)
            }),
        }
    }
}

impl From<Buttons> for String {
    fn from(buttons: Buttons) -> Self {
        buttons.to_string()
    }
}

impl TryFrom<String> for Buttons {
    type Error = String;

    fn try_from(letters: String) -> Result<Self, String> {
        letters.parse()
    }
}
