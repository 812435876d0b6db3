//! The sounds that follow the flight: the jet, the wind of speed, skimming and the crash warning.

use std::f32::consts::TAU;

use kira::Frame;
use sim::Jet;

use super::{
    Rush,
    voice::{Filter, Note, Voices, Wave, noise},
};

/// Seconds that each level takes to follow a change, so that none clicks.
const LAG: f32 = 0.035;

pub(super) struct Jetpack {
    pub rush: Rush,
    /// The jet's power, the wind and the sparks, each from 0 to 1.
    levels: [f32; 3],
    /// The jet's, the wind's on each side, and the sparks'.
    filters: [Filter; 4],
    hum: f32,
    since_beep: f32,
    rng: rand_pcg::Pcg32,
}

impl Default for Jetpack {
    fn default() -> Self {
        Self {
            rush: Rush::default(),
            levels: [0.0; 3],
            filters: Default::default(),
            hum: 0.0,
            since_beep: 1.0,
            rng: rand::SeedableRng::seed_from_u64(2),
        }
    }
}

impl Jetpack {
    /// Adds its sound to `out`, and the warning's beeps to `voices`.
    pub fn render(&mut self, out: &mut [Frame], dt: f32, voices: &mut Voices) {
        let Rush { jet, speed, skimming, crash_in } = self.rush;
        self.since_beep = (self.since_beep + dt * out.len() as f32).min(1.0);
        if let Some(seconds) = crash_in.filter(|seconds| self.since_beep > 0.07 + 0.2 * seconds) {
            self.since_beep = 0.0;
            voices.play(
                Note::struck(Wave::Square, 1050.0 - 120.0 * seconds, 0.13 - 0.04 * seconds, 0.022)
                    .filtered(2600.0, 2000.0),
            );
        }

        let power = match jet {
            Jet::Off => 0.0,
            Jet::Reverse => 0.3,
            Jet::Thrust => 0.55,
            Jet::Boost => 1.0,
        };
        let wanted = [power, ((speed - 8.0) / 100.0).clamp(0.0, 1.0), f32::from(skimming)];
        if wanted == [0.0; 3] && self.levels.iter().all(|&level| level < 1e-4) {
            return;
        }
        let [power, wind, _] = self.levels;
        let cutoffs = [220.0 + 1100.0 * power * power, 350.0 + 1700.0 * wind, 380.0 + 1850.0 * wind, 5200.0];
        self.filters.iter_mut().zip(cutoffs).for_each(|(filter, cutoff)| filter.tune(cutoff, dt));
        for frame in out {
            self.levels
                .iter_mut()
                .zip(wanted)
                .for_each(|(level, wanted)| *level += (wanted - *level) * dt / LAG);
            let [power, wind, sparks] = self.levels;
            let [roar, left, right, crackle] = [0, 1, 2, 3].map(|index| {
                let noise = noise(&mut self.rng);
                // Only the peaks are left of it, which makes it crackle.
                self.filters[index].pass(if index == 3 { noise.powi(31) } else { noise })
            });
            self.hum = (self.hum + dt * (46.0 + 40.0 * power)).fract();
            let hum = (TAU * self.hum).sin();
            let middle = power * (roar.0 * (0.75 + 0.25 * hum) + 0.07 * hum) + 0.55 * sparks * crackle.1;
            *frame += Frame::from_mono(middle) + Frame::new(left.1, right.1) * (0.3 * wind);
        }
    }
}
