//! A run that the server has replayed itself, known by its path rather than by its presses.

use protocol::api::Code;
use sha2::{Digest, Sha256};
use sim::{Course, Ghost, Inputs, Millis, Refusal, State};

use crate::{
    database::BoardId,
    error::{Because, Result},
    honesty::{InputRate, Presses},
};

/// Two people may honestly fly the same run of this many presses or fewer.
const FEW_PRESSES: usize = 5;
const TICKS_BETWEEN_SAMPLES: u32 = 16;

pub(crate) struct VerifiedRun {
    pub time: Millis,
    /// A hash of the path to the millimetre. Presses that change nothing leave it as it is, and so
    /// does standing still.
    /// It is the `flight` column of `runs`.
    pub fingerprint: i64,
    /// Up to the finish.
    pub inputs: Inputs,
    pub changes: Presses,
}

/// A run that finishes, on a course that may have no board yet.
pub(crate) struct Replay {
    time: Millis,
    /// Places in millimetres.
    samples: Vec<u8>,
    /// Up to the finish.
    pub inputs: Inputs,
}

impl Replay {
    pub fn of(course: &Course, ghost: &Ghost) -> Result<Self, Refusal> {
        let (mut samples, mut moving) = (Vec::with_capacity(ghost.inputs.ticks() as usize + 16), 0u32);
        let verdict = sim::verify_watching(course, ghost, |state: &State, _| {
            let standing = state.pilot.footing.is_some_and(|footing| footing.run == 0.0);
            moving += u32::from(!standing);
            if state.end.is_some() || (!standing && moving.is_multiple_of(TICKS_BETWEEN_SAMPLES)) {
                for metres in state.pilot.at.to_array() {
                    samples.extend(((metres * 1000.0 + 0.37) as i64).to_le_bytes());
                }
            }
        });
        Ok(Self { time: verdict.time?, samples, inputs: ghost.inputs.first(verdict.end.tick) })
    }

    pub fn on(self, board: BoardId) -> VerifiedRun {
        let hash = Sha256::new_with_prefix(board.0.to_le_bytes()).chain_update(&self.samples).finalize();
        VerifiedRun {
            time: self.time,
            fingerprint: i64::from_le_bytes(*hash.first_chunk().expect("a hash has 32 bytes")),
            changes: Presses::of(&self.inputs),
            inputs: self.inputs,
        }
    }
}

impl VerifiedRun {
    pub fn presses(&self) -> usize {
        self.inputs.presses()
    }

    /// Whether this is a copy of somebody's run with that fingerprint and number of presses. Either
    /// of the two may be the padded one.
    pub fn copies(&self, fingerprint: i64, presses: usize) -> bool {
        self.fingerprint == fingerprint && self.presses().min(presses) > FEW_PRESSES
    }
}

pub(crate) fn check_input_rate(inputs: &Inputs) -> Result<()> {
    match InputRate::inhuman(inputs) {
        Some(rate) => Err(Code::InhumanRun.because(format!("no hands are that fast: {rate}"))),
        None => Ok(()),
    }
}
