//! Races and what they are made of: seats, events, the campaign and the coach.

pub mod campaign;
mod clock;
pub mod coach;
pub mod events;
mod flight;
mod input;
mod instruments;
mod near_miss;
pub mod podium;
mod race;
mod racer;
mod recorder;
mod rival;
mod run;
mod seat;
mod stats;
mod swarm;
mod target;

pub use self::{
    clock::STALL,
    flight::Flight,
    input::{Held, LocalControls, NoControls},
    instruments::{Instruments, Mistake, Outlook, Split, Warning},
    near_miss::NearMiss,
    race::{COUNT_IN, Phase, READY_BEAT, Race, SeatView},
    racer::Racer,
    rival::{Mark, Rival, Role, is_jump},
    run::Run,
    seat::{Entrant, Seat},
    stats::{Amount, Stat},
    swarm::{MAX_SWARM, Swarm, SwarmRun, Tries},
    target::{Target, TargetKind},
};
