//! More states of the race, practice, the viewer and failures.

use super::Stop;

pub const STOPS: &[Stop] = &[];
