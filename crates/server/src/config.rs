//! How a server is set up.

use std::time::SystemTime;

use protocol::{Day, Token};
use sim::Course;

use crate::{DatabaseUrl, DrawMap, Level, Payments};

/// What the daily race and new ids go by.
#[derive(Clone, Copy)]
pub enum Clock {
    System,
    /// For tests.
    Stopped(SystemTime),
}

impl Clock {
    pub(crate) fn now(self) -> SystemTime {
        if let Self::Stopped(time) = self { time } else { SystemTime::now() }
    }
}

pub struct Config {
    pub database: DatabaseUrl,
    pub levels: Vec<Level>,
    pub draw_map: DrawMap,
    pub make_daily: fn(Day) -> Course,
    pub audience: Audience,
    pub payments: Option<Payments>,
    pub clock: Clock,
}

#[derive(Clone, Copy)]
pub enum Audience {
    /// `rate_limit` is requests a minute from one address; 0 is no limit.
    Anyone { rate_limit: u32, behind_proxy: bool },
    /// Only requests that carry this key. Each level's rivals are on its leaderboard.
    OneGame(Token),
}
