//! What level, ghost and save files share: limits, reading JSON, and errors that say where and why.

mod error;

use std::borrow::Cow;

use serde::{Deserialize, Deserializer, de};

pub use self::error::{Buried, FileError, Object, ObjectKind, Place, Problem};

pub const MAX_FILE_BYTES: usize = 1 << 20;
pub const MAX_NAME_CHARS: usize = 24;

/// Reads a JSON file whose `format` field must be `format`.
pub fn read<T: de::DeserializeOwned>(bytes: &[u8], format: u32) -> Result<T, FileError> {
    #[derive(Deserialize)]
    #[serde(expecting = "a JSON object")]
    struct Header {
        #[serde(deserialize_with = "whole_number")]
        format: u32,
    }

    let text = decode(bytes)?;
    // serde would take a list for the fields in their order.
    if text.trim_start().starts_with('[') {
        return Err(FileError::new(Place::WholeFile, Problem::NotAnObject));
    }
    // The header comes first so that a newer file is called newer, not misspelt.
    let problem = match parse::<Header>(&text)?.format {
        found if found == format => return parse(&text),
        found if found > format => Problem::NewerFormat { found, known: format },
        found => Problem::UnknownFormat { found, known: format },
    };
    Err(FileError::new(Place::Field("format"), problem))
}

/// Reads JSON that has no `format` field.
pub fn read_plain<T: de::DeserializeOwned>(bytes: &[u8]) -> Result<T, FileError> {
    parse(&decode(bytes)?)
}

fn decode(bytes: &[u8]) -> Result<Cow<'_, str>, FileError> {
    if bytes.len() > MAX_FILE_BYTES {
        return Err(FileError::new(Place::WholeFile, Problem::TooLarge));
    }
    let (text, _, malformed) = encoding_rs::UTF_8.decode(bytes);
    if malformed {
        let line =
            1 + text.chars().take_while(|&c| c != char::REPLACEMENT_CHARACTER).filter(|&c| c == '\n').count();
        return Err(FileError::new(Place::Line(line), Problem::NotUtf8));
    }
    Ok(text)
}

fn parse<T: de::DeserializeOwned>(text: &str) -> Result<T, FileError> {
    let locate = |field: &str, error: serde_json::Error| {
        let (line, column) = (error.line(), error.column());
        let message = error.to_string();
        let message = abridged(message.trim_end_matches(&format!(" at line {line} column {column}")));
        let field = (error.is_data() && field != ".").then(|| abridged(field));
        let problem = if error.is_data() { Problem::Unexpected(message) } else { Problem::NotJson(message) };
        FileError::new(Place::Position { line, column, field }, problem)
    };
    let mut json = serde_json::Deserializer::from_str(text);
    let value = serde_path_to_error::deserialize(&mut json)
        .map_err(|error| locate(&error.path().to_string(), error.into_inner()))?;
    json.end().map_err(|error| locate(".", error))?;
    Ok(value)
}

/// serde quotes a value or a key whole, between saying what it found and what it expected.
fn abridged(message: &str) -> String {
    let (head, tail) =
        (message.ceil_char_boundary(80), message.floor_char_boundary(message.len().saturating_sub(320)));
    if head < tail { format!("{}…{}", &message[..head], &message[tail..]) } else { message.into() }
}

/// JSON has one kind of number, and some tools write 1 as `1.0`.
pub fn whole_number<'de, D: Deserializer<'de>>(json: D) -> Result<u32, D::Error> {
    let number = serde_json::Number::deserialize(json)?;
    match number.as_f64() {
        Some(value) if f64::from(value as u32) == value => Ok(value as u32),
        _ => Err(de::Error::custom(format!("{number} is not a whole number from 0 to {}", u32::MAX))),
    }
}

/// Checks a name that will be shown to players.
pub fn check_name(field: &'static str, name: &str) -> Result<(), FileError> {
    let length = name.chars().count();
    let problem = if name.trim().is_empty() {
        Problem::EmptyName
    } else if length > MAX_NAME_CHARS {
        Problem::LongName { length }
    } else if name.contains(char::is_control) {
        Problem::ControlCharacterInName
    } else {
        return Ok(());
    };
    Err(FileError::new(Place::Field(field), problem))
}

/// A file's text, quoted, escaped and short enough for a message.
pub fn excerpt(text: &str) -> String {
    match text.char_indices().nth(64) {
        Some((cut, _)) => format!("{:?}…", &text[..cut]),
        None => format!("{text:?}"),
    }
}
