//! Sound, all of it synthesised as it plays. The game says what it wants heard, and never waits.

mod band;
mod effects;
mod event_cues;
mod fanfares;
mod jetpack;
mod mixer;
mod request;
mod scores;
mod voice;
mod watchdog;

pub use self::{
    event_cues::EventCues,
    mixer::Mixer,
    request::{Ambience, Cue, Rush, SECTOR_RISE},
    scores::Piece,
    watchdog::{CHECK_EVERY, Watchdog},
};
