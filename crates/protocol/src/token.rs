//! Random codes that can be read aloud, and are too long to guess, so a fast hash is enough to store one.

use std::{fmt, str::FromStr};

use hmac::{Hmac, KeyInit, Mac};
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use crate::ghost_id::READABLE;

/// A player's secret. Written out, it is also their recovery code.
pub type Token = Secret<15>;
/// A gift code, or a purchase's id.
pub type Serial = Secret<10>;

#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Secret<const BYTES: usize>([u8; BYTES]);

impl Default for Token {
    fn default() -> Self {
        Self([0; 15])
    }
}

pub type TokenHash = [u8; 32];

impl Token {
    /// What a server that knows this token answers to `nonce`.
    pub fn proof(self, nonce: Serial) -> String {
        proof(&self.hash(), nonce)
    }
}

pub fn proof(token: &TokenHash, nonce: Serial) -> String {
    let mac = Hmac::<Sha256>::new_from_slice(token).expect("a key may have any length");
    hex::encode(mac.chain_update(nonce.0).finalize().into_bytes())
}

impl<const BYTES: usize> Secret<BYTES> {
    pub fn random() -> Self {
        let mut bytes = [0; BYTES];
        getrandom::fill(&mut bytes).expect("the system has a source of randomness");
        Self(bytes)
    }

    /// Another that always follows from this one, and gives nothing of it away.
    pub fn derived(self) -> Self {
        let hash = Sha256::digest(self.hash());
        Self(std::array::from_fn(|index| hash[index]))
    }

    pub fn hash(self) -> TokenHash {
        Sha256::digest(self.0).into()
    }
}

/// In groups of four.
impl<const BYTES: usize> fmt::Display for Secret<BYTES> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let text = READABLE.encode(&self.0);
        f.write_str(&(0..text.len() / 4).map(|group| &text[4 * group..][..4]).collect::<Vec<_>>().join("-"))
    }
}

impl<const BYTES: usize> fmt::Debug for Secret<BYTES> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("Secret(…)")
    }
}

impl<const BYTES: usize> FromStr for Secret<BYTES> {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let bytes = READABLE.decode(text.trim().as_bytes()).ok().and_then(|bytes| bytes.try_into().ok());
        bytes.map(Self).ok_or(if BYTES == 15 {
            "a token is 24 letters and digits"
        } else {
            "a code is 16 letters and digits"
        })
    }
}

impl<const BYTES: usize> From<Secret<BYTES>> for String {
    fn from(token: Secret<BYTES>) -> Self {
        token.to_string()
    }
}

impl<const BYTES: usize> TryFrom<String> for Secret<BYTES> {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        text.parse()
    }
}
