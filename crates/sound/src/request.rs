//! What the game asks to hear.

use race::{Outlook, Phase, SeatView, podium::Step};
use sim::{DT, Jet, Medal};

use super::Piece;

pub const SECTOR_RISE: f32 = 1.5;

/// A sound that happens once.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Cue {
    Move,
    Confirm,
    Back,
    /// Moving to another level on the star map.
    Travel,
    Jump,
    /// With the speed in m/s.
    Land(f32),
    /// Passing something closely, at speed.
    NearMiss,
    Scrape,
    Crash,
    /// With how many came before it, since each is a step up the scale.
    Gate(u16),
    Coin(u16),
    Beacon,
    Fuel,
    Ram,
    Struck,
    MothershipDown,
    Warp,
    Finish,
    /// A tossed medal turns over, on its way to landing.
    MedalTurn(Medal),
    Medal(Medal),
    Podium(Step),
    NewBest,
    FirstFinish,
    /// A run that won nothing.
    TryAgain,
    /// It rises for [`SECTOR_RISE`] seconds, and then breaks.
    SectorOpen,
    Ending,
    Firework,
    Toast,
    /// An achievement.
    Unlock,
    Purchase,
}

/// What goes on sounding until it is changed.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Ambience {
    pub piece: Piece,
    /// Whether the music is heard as through a wall, as it is in a pause.
    pub muffled: bool,
    pub rush: Rush,
    /// From 0 to 1, as the sliders show them.
    pub music_volume: f32,
    pub effects_volume: f32,
}

/// The sound of flying.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Rush {
    pub jet: Jet,
    /// In m/s.
    pub speed: f32,
    pub skimming: bool,
    /// Seconds until the crash that coasting leads to.
    pub crash_in: Option<f32>,
}

impl Rush {
    pub fn of(seat: SeatView) -> Self {
        let (pilot, instruments) = (&seat.state().pilot, &seat.instruments);
        let crash_in = matches!(instruments.outlook, Some(Outlook::Crash(_)))
            .then(|| (instruments.path.len() as f64 * DT) as f32);
        let flying = Self {
            jet: pilot.jet,
            speed: pilot.velocity.length() as f32,
            skimming: pilot.skimming.is_some(),
            crash_in,
        };
        if seat.phase() == Phase::Flying { flying } else { Self::default() }
    }
}
