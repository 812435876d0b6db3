//! Tells a run that is somebody else's, or that no hands could have flown, from an honest one.

mod index;
mod presses;
mod stored;
mod strain;

pub(crate) use self::{
    index::{Index, Source},
    presses::Presses,
    stored::{Stored, Suspect},
    strain::Strain,
};
