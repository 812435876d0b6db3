//! Notices that the sound device has stopped, and moves to a new one.
//!
//! No backend says so reliably: miniaudio falls quiet when PulseAudio dies, and kira gives up for good if the only
//! output is unplugged. So it goes by whether the device still asks for sound.

use std::time::Duration;

use kira::backend::Backend;

use super::{Ambience, Cue, Mixer};

pub const CHECK_EVERY: Duration = Duration::from_millis(500);
/// How many checks running a device may miss, once it has played and before. A wireless one is slow to start.
const PATIENCE: u8 = 3;
const PATIENCE_AT_FIRST: u8 = 12;
/// How many checks pass between tries to open one.
const BETWEEN_TRIES: u8 = 3;

pub struct Watchdog<B: Backend> {
    mixer: Option<Mixer<B>>,
    ambience: Option<Ambience>,
    /// At the last check.
    played: Duration,
    /// Until it gives up on the device, or with none, until it tries again.
    checks_left: u8,
}

impl<B: Backend> Default for Watchdog<B> {
    fn default() -> Self {
        Self { mixer: None, ambience: None, played: Duration::ZERO, checks_left: 0 }
    }
}

impl<B: Backend> Watchdog<B> {
    pub fn play(&mut self, cue: Cue) {
        if let Some(mixer) = &mut self.mixer {
            mixer.play(cue);
        }
    }

    pub fn set(&mut self, ambience: Ambience) {
        self.ambience = Some(ambience);
        if let Some(mixer) = &mut self.mixer {
            mixer.set(ambience);
        }
    }

    /// Call it every [`CHECK_EVERY`]. It hands back a mixer that it has given up on.
    pub fn check(&mut self, open: impl FnOnce() -> Option<Mixer<B>>) -> Option<Mixer<B>> {
        match &self.mixer {
            Some(mixer) if mixer.played() != self.played => {
                (self.played, self.checks_left) = (mixer.played(), PATIENCE);
            }
            _ if self.checks_left > 0 => self.checks_left -= 1,
            Some(_) => return self.mixer.take(),
            None => {
                (self.mixer, self.played) = (open(), Duration::ZERO);
                self.checks_left = if self.mixer.is_some() { PATIENCE_AT_FIRST } else { BETWEEN_TRIES };
                if let Some(ambience) = self.ambience {
                    self.set(ambience);
                }
            }
        }
        None
    }
}
