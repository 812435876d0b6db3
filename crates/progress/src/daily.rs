//! The daily race: one course for everyone on a UTC date.

use autopilot::Difficulty;
use protocol::Day;
use sim::Course;

use crate::{
    error::{AtPath, PathError, Unsaved},
    files,
    profile::{Deal, Ledger},
    save::{DataFolder, Writer},
};

pub const DAILY_COINS: u16 = 20;

/// The week starts easy and ends hard.
pub fn difficulty(Day(day): Day) -> Difficulty {
    // Day 0 was a Thursday.
    Difficulty::ALL[[1, 1, 2, 2, 0, 0, 1][day as usize % 7]]
}

/// What today's generator makes for a day. Its seeds are far from any that a player would type.
pub fn make(day: Day) -> Course {
    autopilot::generate(1 << 63 | u64::from(day.0), difficulty(day))
}

/// The course that was stored for a day, if one was.
pub fn stored(folder: &DataFolder, day: Day) -> Option<Result<(Course, Vec<u8>), PathError>> {
    Some(folder.daily(day)).filter(|path| path.exists()).map(|path| files::read_level(&path))
}

/// Stores a day's level file unless it has one, which is then that day's for good.
pub fn store(folder: &DataFolder, day: Day, source: Vec<u8>, writer: &Writer) {
    let path = folder.daily(day);
    writer.queue_with_retry(path.clone(), move || {
        if path.is_file() {
            return Ok(());
        }
        match files::create(&path, &source).at(&path) {
            // Another copy of the game may have stored it meanwhile.
            Err(error) if !path.is_file() => Err(Unsaved::DailyRace.because(error)),
            _ => Ok(()),
        }
    });
}

/// Days in a row with a finish, up to today, or up to yesterday while today's is still to be flown.
pub fn streak(ledger: &Ledger, today: Day) -> usize {
    let finished = |&day: &u32| ledger.has(Deal::Daily(Day(day)));
    (0..=today.0).rev().skip(usize::from(!finished(&today.0))).take_while(finished).count()
}
