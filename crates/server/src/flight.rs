//! A run that the server has flown itself, known by its path rather than by its presses.

use sha2::{Digest, Sha256};
use sim::{Ghost, Inputs, Millis, Refusal, State};

use crate::boards::Board;

/// Two people may honestly fly the same run of this many presses or fewer.
const FEW_PRESSES: usize = 5;
const TICKS_BETWEEN_SAMPLES: u32 = 16;

pub(crate) struct Flight {
    pub time: Millis,
    /// A hash of the path to the millimetre. Presses that change nothing leave it as it is, and so
    /// does standing still.
    pub fingerprint: i64,
    /// Up to the finish.
    pub inputs: Inputs,
}

impl Flight {
    pub fn of(board: &Board, ghost: &Ghost) -> Result<Self, Refusal> {
        let (mut path, mut moving) = (Sha256::new_with_prefix(board.id.0.to_le_bytes()), 0u32);
        let verdict = sim::verify_watching(&board.level.course, ghost, |state: &State, _| {
            let standing = state.pilot.footing.is_some_and(|footing| footing.run == 0.0);
            moving += u32::from(!standing);
            if state.end.is_some() || (!standing && moving.is_multiple_of(TICKS_BETWEEN_SAMPLES)) {
                state
                    .pilot
                    .at
                    .to_array()
                    .iter()
                    .for_each(|metres| path.update(((metres * 1000.0 + 0.37) as i64).to_le_bytes()));
            }
        });
        Ok(Self {
            time: verdict.time?,
            fingerprint: i64::from_le_bytes(*path.finalize().first_chunk().expect("a hash has 32 bytes")),
            inputs: ghost.inputs.first(verdict.end.tick),
        })
    }

    pub fn presses(&self) -> usize {
        self.inputs.presses()
    }

    /// Whether this is a copy of somebody's run with that fingerprint and number of presses. Either
    /// of the two may be the padded one.
    pub fn copies(&self, fingerprint: i64, presses: usize) -> bool {
        self.fingerprint == fingerprint && self.presses().min(presses) > FEW_PRESSES
    }
}
