//! More states of servers, coins, publishing and their dialogs.

use super::Stop;

pub const STOPS: &[Stop] = &[];
