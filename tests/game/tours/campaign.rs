//! More states of the level list, achievements, the store and toasts.

use super::Stop;

pub const STOPS: &[Stop] = &[];
