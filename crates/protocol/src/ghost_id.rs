//! The public name of a run or a published level: eight characters that are easy to read aloud.

use std::{fmt, str::FromStr};

use data_encoding::Encoding;
use data_encoding_macro::new_encoding;
use serde::{Deserialize, Serialize};

/// Crockford's base 32. It forgives letter case, spaces, dashes, and O, I or L for a digit.
pub(crate) const READABLE: Encoding = new_encoding! {
    symbols: "0123456789ABCDEFGHJKMNPQRSTVWXYZ",
    translate_from: "abcdefghjkmnpqrstvwxyzOoIiLl",
    translate_to: "ABCDEFGHJKMNPQRSTVWXYZ001111",
    ignore: "- \t\r\n",
};

/// The run's row, scrambled one to one. So it needs no index, and a mistyped ID is almost never
/// another run's.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct GhostId(u64);

const HALF: u32 = 20;
const ROUNDS: u64 = 4;

/// One Feistel round, which is its own inverse once the halves are swapped back.
fn round([left, right]: [u64; 2], salt: i64, number: u64) -> [u64; 2] {
    let mixed =
        (right ^ salt.cast_unsigned().rotate_left(16 * number as u32)).wrapping_mul(0x9E37_79B9_7F4A_7C15);
    [right, left ^ (mixed >> (64 - HALF))]
}

fn scramble(value: u64, salt: i64, rounds: impl Iterator<Item = u64>) -> u64 {
    let halves = [value >> HALF, value & ((1 << HALF) - 1)];
    let [left, right] = rounds.fold(halves, |halves, number| round(halves, salt, number));
    right << HALF | left
}

impl GhostId {
    pub fn of(run: i64, salt: i64) -> Self {
        Self(scramble(run.cast_unsigned(), salt, 0..ROUNDS))
    }

    pub fn run(self, salt: i64) -> i64 {
        scramble(self.0, salt, (0..ROUNDS).rev()).cast_signed()
    }
}

impl fmt::Display for GhostId {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        READABLE.encode_write(&self.0.to_be_bytes()[3..], f)
    }
}

impl FromStr for GhostId {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        match READABLE.decode(text.trim().as_bytes()).as_deref() {
            Ok(&[a, b, c, d, e]) => Ok(Self(u64::from_be_bytes([0, 0, 0, a, b, c, d, e]))),
            _ => Err("a ghost ID is eight letters and digits"),
        }
    }
}

impl From<GhostId> for String {
    fn from(id: GhostId) -> Self {
        id.to_string()
    }
}

impl TryFrom<String> for GhostId {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        text.parse()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_id_leads_back_to_its_run_however_it_is_typed() {
        for run in (1..2000).chain([(1 << 40) - 1]) {
            let text = GhostId::of(run, -77).to_string();
            let typed = format!(" {}-{}\n", &text[..4], &text[4..])
                .to_lowercase()
                .replace('0', "o")
                .replace('1', "l");
            assert_eq!((text.len(), typed.parse::<GhostId>().unwrap().run(-77)), (8, run));
        }
        assert!(
            ["", "ABCDEFG", "ABCDEFGHJ", "ABCDEFG!", "../../ab"]
                .iter()
                .all(|text| text.parse::<GhostId>().is_err())
        );
    }

    #[test]
    fn one_wrong_character_or_another_server_names_no_nearby_run() {
        for run in 1..200 {
            let id = GhostId::of(run, 0x1234_5678_9ABC_DEF0);
            assert!(id.run(0x0FED_CBA9_8765_4321) > 1_000_000);
            assert!(
                (0..8).all(|place| GhostId(id.0 ^ 1 << (5 * place)).run(0x1234_5678_9ABC_DEF0) > 1_000_000)
            );
        }
    }
}
