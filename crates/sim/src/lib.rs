//! The rules of Race in Space: levels, flight, ghosts and their verification.
//!
//! Nothing here has a clock, does I/O or iterates in an unspecified order, and all arithmetic is
//! `+ - * / sqrt` or the `libm` crate, so the same inputs give the same bits on every platform.

mod buttons;
mod code;
pub mod course;
pub mod file;
mod forecast;
pub mod geometry;
mod ghost;
mod happening;
mod inputs;
pub mod level;
mod pilot;
mod rules;
mod state;
mod step;
mod surroundings;
mod tape;
mod time;
mod verify;

pub use buttons::Buttons;
pub use course::Course;
pub use file::{
    FileError, MAX_FILE_BYTES, MAX_NAME_CHARS, check_name, excerpt, read as read_json,
    read_plain as read_plain_json, whole_number,
};
pub use forecast::{Forecast, Work, forecast};
pub use ghost::{Ghost, Medal, Mode};
pub use happening::{Cause, Happening, Touch};
pub use inputs::Inputs;
pub use level::{Level, LevelHash};
pub use pilot::{Footing, Jet, Pilot};
pub use rules::Rules;
pub use state::{End, Hunter, State};
pub use step::step;
pub use tape::{Glimpse, Tape};
pub use time::{DT, MAX_TICKS, Millis, TICKS_PER_SECOND};
pub use verify::{Refusal, Verdict, check_claims, replay, verify, verify_watching};
