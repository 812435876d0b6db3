//! The store, achievements and toasts.

use super::Stop;

pub const STOPS: &[Stop] = &[];
