//! Words that have yet to be put into the player's language.

use std::borrow::Cow;

/// Something for a player to read. It is the only thing that a canvas draws as text, so a plain string
/// reaches the screen only through [`Text::verbatim`].
#[derive(Clone, Debug, PartialEq)]
pub struct Text(pub(super) Kind);

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Kind {
    Message(Cow<'static, str>, Vec<(&'static str, Argument)>),
    Verbatim(Cow<'static, str>),
    Number(Number),
    Upper(Box<Text>),
    Joined(Vec<Text>, &'static str),
}

/// A number chooses a message's plural form, and is written with its thousands marked.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Number {
    pub(super) value: f64,
    pub(super) decimals: usize,
}

/// A value to put into a message.
#[derive(Clone, Debug, PartialEq)]
pub enum Argument {
    Number(Number),
    Text(Text),
}

impl Text {
    pub const EMPTY: Self = Self(Kind::Verbatim(Cow::Borrowed("")));

    /// Nothing here checks `id`. The game's `t!` does.
    pub const fn message(id: &'static str, arguments: Vec<(&'static str, Argument)>) -> Self {
        Self(Kind::Message(Cow::Borrowed(id), arguments))
    }

    /// A message whose id is made from data, such as a level's id.
    pub fn named(id: String) -> Self {
        Self(Kind::Message(id.into(), Vec::new()))
    }

    /// Text that is the same in every language: a name, a path, a code or a symbol.
    pub fn verbatim(text: impl Into<String>) -> Self {
        Self(Kind::Verbatim(text.into().into()))
    }

    pub fn number(number: impl Into<Number>) -> Self {
        Self(Kind::Number(number.into()))
    }

    /// Separate facts or whole sentences, one after another. Never the parts of one sentence.
    pub fn joined(parts: impl IntoIterator<Item = Self>, separator: &'static str) -> Self {
        Self(Kind::Joined(parts.into_iter().collect(), separator))
    }

    pub fn upper(self) -> Self {
        Self(Kind::Upper(Box::new(self)))
    }
}

impl From<&Text> for Text {
    fn from(text: &Text) -> Self {
        text.clone()
    }
}

impl Number {
    /// Rounded to exactly this many decimals.
    pub fn decimal(value: impl Into<f64>, decimals: usize) -> Self {
        let unit = 10f64.powi(decimals as i32);
        let value = (value.into() * unit).round() / unit;
        // Fluent can find no plural form for a number that isn't finite, or is larger than this.
        Self { value: if value.is_nan() { 0.0 } else { value.clamp(-1e18, 1e18) }, decimals }
    }
}

macro_rules! whole_numbers {
    ($($kind:ty),*) => {$(
        impl From<$kind> for Number {
            fn from(value: $kind) -> Self {
                Self::decimal(value as f64, 0)
            }
        }
    )*};
}
whole_numbers!(u8, u16, u32, u64, usize, i32, i64);

impl<T: Into<Number>> From<T> for Argument {
    fn from(number: T) -> Self {
        Self::Number(number.into())
    }
}

impl From<Text> for Argument {
    fn from(text: Text) -> Self {
        Self::Text(text)
    }
}

impl From<&Text> for Argument {
    fn from(text: &Text) -> Self {
        Self::Text(text.clone())
    }
}
