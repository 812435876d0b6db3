//! What level, ghost and save files share: limits, reading JSON, and errors that say where and why.

use std::borrow::Cow;

use serde::{Deserialize, Deserializer, de};

pub const MAX_FILE_BYTES: usize = 1 << 20;
pub const MAX_NAME_CHARS: usize = 24;

/// Why a file was refused. Whoever opened the file adds its name.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{place}: {cause}")]
pub struct FileError {
    /// A field such as `planets[1].radius`, a line and column, or both.
    pub place: String,
    pub cause: String,
    /// Whether the file may be sound, and only needs a newer version of the game.
    pub newer: bool,
}

impl FileError {
    pub(crate) fn new(place: impl Into<String>, cause: impl Into<String>) -> Self {
        Self { place: place.into(), cause: cause.into(), newer: false }
    }
}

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
        return Err(FileError::new("the whole file", "it is a JSON list, and must be an object"));
    }
    // The header comes first so that a newer file is called newer, not misspelt.
    match parse::<Header>(&text)?.format {
        found if found == format => parse(&text),
        found if found > format => {
            let cause =
                format!("format {found} needs a newer version of the game; this one reads format {format}");
            Err(FileError { newer: true, ..FileError::new("format", cause) })
        }
        found => Err(FileError::new("format", format!("there is no format {found}; write {format}"))),
    }
}

/// Reads JSON that has no `format` field.
pub fn read_plain<T: de::DeserializeOwned>(bytes: &[u8]) -> Result<T, FileError> {
    parse(&decode(bytes)?)
}

fn decode(bytes: &[u8]) -> Result<Cow<'_, str>, FileError> {
    if bytes.len() > MAX_FILE_BYTES {
        return Err(FileError::new("the whole file", "it is over the limit of 1 MB"));
    }
    let (text, _, malformed) = encoding_rs::UTF_8.decode(bytes);
    if malformed {
        let line =
            1 + text.chars().take_while(|&c| c != char::REPLACEMENT_CHARACTER).filter(|&c| c == '\n').count();
        return Err(FileError::new(format!("line {line}"), "this is not UTF-8 text; save the file as UTF-8"));
    }
    Ok(text)
}

fn parse<T: de::DeserializeOwned>(text: &str) -> Result<T, FileError> {
    let locate = |field: &str, error: serde_json::Error| {
        let (line, column) = (error.line(), error.column());
        let message = error.to_string();
        let cause = abridged(message.trim_end_matches(&format!(" at line {line} column {column}")));
        let field = abridged(field);
        if error.is_data() && field != "." {
            FileError::new(format!("line {line}, column {column}, {field}"), cause)
        } else if error.is_data() {
            FileError::new(format!("line {line}, column {column}"), cause)
        } else {
            FileError::new(format!("line {line}, column {column}"), format!("not valid JSON: {cause}"))
        }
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
pub fn check_name(place: &str, name: &str) -> Result<(), FileError> {
    let length = name.chars().count();
    let cause = if name.trim().is_empty() {
        "the name is empty".into()
    } else if length > MAX_NAME_CHARS {
        format!("the name has {length} characters; the limit is {MAX_NAME_CHARS}")
    } else if name.contains(char::is_control) {
        "the name contains a control character".into()
    } else {
        return Ok(());
    };
    Err(FileError::new(place, cause))
}

/// A file's text, quoted, escaped and short enough for a message.
pub fn excerpt(text: &str) -> String {
    match text.char_indices().nth(64) {
        Some((cut, _)) => format!("{:?}…", &text[..cut]),
        None => format!("{text:?}"),
    }
}
