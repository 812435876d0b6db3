//! Tells a run that is somebody else's, or that no hands could have flown, from an honest one.

mod index;
mod input_rate;
mod presses;
mod stored;

pub(crate) use self::{
    index::{CopyIndex, Source},
    input_rate::InputRate,
    presses::Presses,
    stored::{IndexedRun, StoredRuns, Suspect},
};
