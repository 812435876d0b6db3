//! More states of the editor.

use super::Stop;

pub const STOPS: &[Stop] = &[];
