//! Puts [`Text`] into one language, with Fluent.

mod text;

use std::borrow::Cow;

use fluent_bundle::{
    FluentArgs, FluentBundle, FluentResource, FluentValue,
    types::{FluentNumber, FluentNumberOptions},
};
use unic_langid::LanguageIdentifier;

use self::text::Kind;
pub use self::text::{Argument, Number, Text};

/// Between these, right-to-left text can't reorder the words round it.
pub(crate) const ISOLATES: [char; 2] = ['\u{2068}', '\u{2069}'];

pub struct Locale {
    bundle: FluentBundle<FluentResource>,
}

impl Default for Locale {
    /// It has no messages, and gives their ids instead.
    fn default() -> Self {
        Self::empty(LanguageIdentifier::default())
    }
}

impl Locale {
    fn empty(language: LanguageIdentifier) -> Self {
        let mut bundle = FluentBundle::new(vec![language]);
        // Only the arguments that need it are isolated, so that most text takes the shaper's quick path.
        bundle.set_use_isolating(false);
        bundle.set_formatter(Some(|value, _| match value {
            FluentValue::Number(FluentNumber { value, options }) => {
                Some(write_number(*value, options.minimum_fraction_digits.unwrap_or(0)))
            }
            _ => None,
        }));
        Self { bundle }
    }

    /// `files` are the language's Fluent files. An error says what is wrong with one.
    pub fn new<'a>(language: &str, files: impl IntoIterator<Item = &'a str>) -> Result<Self, String> {
        let language: LanguageIdentifier =
            language.parse().map_err(|error| format!("{language}: {error}"))?;
        let mut locale = Self::empty(language);
        for file in files {
            let resource =
                FluentResource::try_new(file.into()).map_err(|(_, errors)| errors[0].to_string())?;
            locale.bundle.add_resource(resource).map_err(|errors| errors[0].to_string())?;
        }
        Ok(locale)
    }

    /// Passes the words of every message through `change`, which makes a pseudo-language for testing layout.
    pub fn transformed(mut self, change: fn(&str) -> Cow<str>) -> Self {
        self.bundle.set_transform(Some(change));
        self
    }

    pub fn has(&self, id: &str) -> bool {
        self.bundle.has_message(id)
    }

    pub fn say(&self, text: &Text) -> String {
        match &text.0 {
            Kind::Verbatim(text) => text.to_string(),
            Kind::Number(number) => write_number(number.value, number.decimals),
            Kind::Upper(text) => self.say(text).to_uppercase(),
            Kind::Joined(parts, separator) => {
                parts.iter().map(|part| self.isolated(part)).collect::<Vec<_>>().join(separator)
            }
            Kind::Message(id, arguments) => {
                let Some(pattern) = self.bundle.get_message(id).and_then(|message| message.value()) else {
                    return id.to_string();
                };
                let arguments: FluentArgs =
                    arguments.iter().map(|(name, value)| (*name, self.value(value))).collect();
                // A message that is at fault still reads as well as it can.
                self.bundle.format_pattern(pattern, Some(&arguments), &mut Vec::new()).into()
            }
        }
    }

    fn value(&self, argument: &Argument) -> FluentValue<'static> {
        match argument {
            Argument::Text(text) => self.isolated(text).into(),
            Argument::Number(Number { value, decimals }) => {
                let options =
                    FluentNumberOptions { minimum_fraction_digits: Some(*decimals), ..Default::default() };
                FluentNumber::new(*value, options).into()
            }
        }
    }

    fn isolated(&self, text: &Text) -> String {
        /// No right-to-left script comes before Hebrew in Unicode.
        const HEBREW: char = '\u{590}';
        let (words, [open, close]) = (self.say(text), ISOLATES);
        if words.chars().all(|letter| letter < HEBREW) { words } else { format!("{open}{words}{close}") }
    }
}

fn write_number(value: f64, decimals: usize) -> String {
    let digits = format!("{:.decimals$}", value.abs());
    let whole = digits.find('.').unwrap_or(digits.len());
    let mut written = String::from(if value < 0.0 { "-" } else { "" });
    for (index, digit) in digits.char_indices() {
        if (1..whole).contains(&index) && (whole - index) % 3 == 0 {
            written.push(',');
        }
        written.push(digit);
    }
    written
}
