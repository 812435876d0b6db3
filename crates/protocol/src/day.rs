//! A date in UTC, which names a daily race.

use std::{
    fmt,
    time::{Duration, SystemTime},
};

const SECONDS: u64 = 86_400;

/// Days since 1970. It displays as `2027-01-02`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, serde::Serialize, serde::Deserialize)]
pub struct Day(pub u32);

impl Day {
    pub fn today() -> Self {
        Self::at(SystemTime::now())
    }

    pub fn at(time: SystemTime) -> Self {
        Self((time.duration_since(SystemTime::UNIX_EPOCH).unwrap_or_default().as_secs() / SECONDS) as u32)
    }

    pub fn start(self) -> SystemTime {
        SystemTime::UNIX_EPOCH + Duration::from_secs(u64::from(self.0) * SECONDS)
    }

    /// The id of its race's level.
    pub fn level(self) -> String {
        format!("daily-{self}")
    }

    pub fn of_level(id: &str) -> Option<Self> {
        let start = humantime::parse_rfc3339(&format!("{}T00:00:00Z", id.strip_prefix("daily-")?)).ok()?;
        Some(Self::at(start)).filter(|day| day.level() == id)
    }
}

impl fmt::Display for Day {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(&humantime::format_rfc3339_seconds(self.start()).to_string()[..10])
    }
}
