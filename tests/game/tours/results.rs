//! More states of the results, the leaderboard, the daily race and replays.

use super::Stop;

pub const STOPS: &[Stop] = &[];
