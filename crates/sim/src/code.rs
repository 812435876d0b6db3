//! A ghost as one line to paste into a chat. `docs/formats.md` describes it.

use data_encoding::BASE64_NOPAD;
use miniz_oxide::{
    deflate::compress_to_vec_zlib,
    inflate::{TINFLStatus, decompress_to_vec_zlib_with_limit},
};

use crate::{
    FileError, Ghost, MAX_FILE_BYTES,
    file::{Place, Problem},
};

/// Standard base 64 follows it, which has none of the characters that chat programs take for styling.
const START: &str = "RIS1.";
const END: char = '.';

impl Ghost {
    pub fn to_code(&self) -> String {
        let json = serde_json::to_vec(self).expect("a ghost is plain data");
        format!("{START}{}{END}", BASE64_NOPAD.encode(&compress_to_vec_zlib(&json, 10)))
    }

    /// The ghost whose code is somewhere in `text`, or `None` if no code is. Spaces, line breaks,
    /// quote marks and words before and after it do no harm.
    pub fn from_code(text: &str) -> Option<Result<Self, FileError>> {
        let kept: String =
            text.chars().filter(|&letter| letter.is_ascii_alphanumeric() || "+/.".contains(letter)).collect();
        // The words before it may name a code too.
        let mut tries =
            kept.split(START).skip(1).take(8).map(|rest| unpack(rest.split(END).next().unwrap_or(rest)));
        let first = tries.next()?;
        Some(first.or_else(|refusal| tries.find(Result::is_ok).unwrap_or(Err(refusal))))
    }
}

fn unpack(code: &str) -> Result<Ghost, FileError> {
    let refuse = |problem| FileError::new(Place::GhostCode, problem);
    let damaged = || refuse(Problem::DamagedCode);
    // The stream knows where it ends, so words that follow a lost full stop are never read.
    let whole = [code, &"AAA"[..code.len().next_multiple_of(4) - code.len()]].concat();
    let packed = BASE64_NOPAD.decode(whole.as_bytes()).map_err(|_| damaged())?;
    let json = decompress_to_vec_zlib_with_limit(&packed, MAX_FILE_BYTES).map_err(|failure| match failure
        .status
    {
        TINFLStatus::HasMoreOutput => refuse(Problem::TooLargeUnpacked),
        _ => damaged(),
    })?;
    Ghost::parse(&json)
}
