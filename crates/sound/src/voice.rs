//! The synthesiser: an oscillator through a filter, under an envelope. Every sound is notes of it.

use std::f32::consts::{PI, TAU};

use kira::Frame;

const MAX_VOICES: usize = 64;
/// Pitch and filter are worked out afresh after this many samples.
const CONTROL_SAMPLES: usize = 16;
/// Even the sharpest note takes this long to start and to stop, or it would click.
const SHORTEST_RAMP: f32 = 0.002;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Wave {
    Sine,
    Triangle,
    /// Two saws, a little out of tune with each other.
    Saws,
    Square,
    /// A sine bent by another at this multiple of its pitch, less and less as it dies away.
    Bell(f32),
    Noise,
}

/// Times are in seconds, and pitches in hertz.
#[derive(Clone, Copy)]
pub(super) struct Note {
    pub wave: Wave,
    pub pitch: f32,
    /// The multiple of its pitch that it starts at, and how long it takes to get most of the way back.
    pub slide: (f32, f32),
    pub gain: f32,
    pub delay: f32,
    pub attack: f32,
    /// How long it takes to fall to about a third.
    pub decay: f32,
    pub length: f32,
    pub release: f32,
    /// The filter's cutoff at the start and at the end. It moves as fast as the note decays.
    pub cutoff: (f32, f32),
    /// Whether the filter keeps only the band round its cutoff, and not all that is below it.
    pub band: bool,
    /// From -1 on the left to 1 on the right.
    pub pan: f32,
}

impl Note {
    /// It starts sharply and dies away by itself.
    pub const fn struck(wave: Wave, pitch: f32, gain: f32, decay: f32) -> Self {
        Self {
            wave,
            pitch,
            slide: (1.0, 1.0),
            gain,
            delay: 0.0,
            attack: SHORTEST_RAMP,
            decay,
            length: 3.5 * decay,
            release: decay,
            cutoff: (12e3, 12e3),
            band: false,
            pan: 0.0,
        }
    }

    /// Noise whose colour moves from one pitch to another.
    pub const fn hiss(from: f32, to: f32, gain: f32, decay: f32) -> Self {
        Self { cutoff: (from, to), band: true, ..Self::struck(Wave::Noise, 1.0, gain, decay) }
    }

    pub const fn after(self, delay: f32) -> Self {
        Self { delay, ..self }
    }

    pub const fn sliding(self, from: f32, seconds: f32) -> Self {
        Self { slide: (from, seconds), ..self }
    }

    pub const fn filtered(self, from: f32, to: f32) -> Self {
        Self { cutoff: (from, to), band: false, ..self }
    }

    fn level(&self, age: f32) -> f32 {
        let edges =
            (age / self.attack).min((self.length + self.release - age) / self.release).clamp(0.0, 1.0);
        self.gain * edges * (-age / self.decay).exp()
    }
}

/// The pitch of a MIDI note number.
pub(super) fn hertz(key: i32) -> f32 {
    440.0 * ((key - 69) as f32 / 12.0).exp2()
}

/// A state-variable filter, which stays stable however fast its cutoff moves.
#[derive(Clone, Copy, Default)]
pub(super) struct Filter {
    memory: [f32; 2],
    gain: f32,
    feedback: f32,
}

impl Filter {
    const DAMPING: f32 = 1.1;

    pub fn tune(&mut self, cutoff: f32, dt: f32) {
        self.gain = (PI * (cutoff * dt).min(0.45)).tan();
        self.feedback = 1.0 / (1.0 + self.gain * (self.gain + Self::DAMPING));
    }

    /// What is below the cutoff, and what is round it.
    pub fn pass(&mut self, input: f32) -> (f32, f32) {
        let band = (self.memory[0] + self.gain * (input - self.memory[1])) * self.feedback;
        let low = self.memory[1] + self.gain * band;
        self.memory = [2.0 * band - self.memory[0], 2.0 * low - self.memory[1]];
        (low, band)
    }
}

pub(super) fn noise(rng: &mut rand_pcg::Pcg32) -> f32 {
    rand::RngExt::random::<f32>(rng) * 2.0 - 1.0
}

/// A saw with its jump smoothed over a sample either side, which takes out most aliasing.
fn saw(phase: f32, step: f32) -> f32 {
    let past = if phase < 0.5 { phase / step } else { (phase - 1.0) / step };
    2.0 * phase - 1.0 + past.signum() * (1.0 - past.abs()).max(0.0).powi(2)
}

fn wrap(phase: f32) -> f32 {
    phase - phase as i32 as f32
}

struct Voice {
    note: Note,
    /// Negative until it starts.
    age: f32,
    phases: [f32; 2],
    filter: Filter,
}

/// The notes that are sounding. It never allocates, as it runs on the audio thread.
pub(super) struct Voices {
    sounding: Vec<Voice>,
    rng: rand_pcg::Pcg32,
}

impl Default for Voices {
    fn default() -> Self {
        Self { sounding: Vec::with_capacity(MAX_VOICES), rng: rand::SeedableRng::seed_from_u64(1) }
    }
}

impl Voices {
    pub fn play(&mut self, note: Note) {
        if self.sounding.len() < MAX_VOICES {
            self.sounding.push(Voice {
                note,
                age: -note.delay,
                phases: [0.0, 0.37],
                filter: Filter::default(),
            });
        }
    }

    /// Adds them to `out`.
    pub fn render(&mut self, out: &mut [Frame], dt: f32) {
        self.sounding.retain_mut(|voice| {
            out.chunks_mut(CONTROL_SAMPLES).for_each(|chunk| voice.render(chunk, dt, &mut self.rng));
            voice.age < voice.note.length + voice.note.release
        });
    }
}

impl Voice {
    fn render(&mut self, out: &mut [Frame], dt: f32, rng: &mut rand_pcg::Pcg32) {
        let (note, age) = (&self.note, self.age);
        self.age += dt * out.len() as f32;
        if age < 0.0 {
            // It starts from silence with the next chunk.
            self.age = self.age.min(0.0);
            return;
        }
        let (fading, mut level) = ((-age / note.decay).exp(), note.level(age));
        let ramp = (note.level(self.age) - level) / out.len() as f32;
        let step = dt * note.pitch * (1.0 + (note.slide.0 - 1.0) * (-age / note.slide.1).exp());
        let other_step = step * if let Wave::Bell(ratio) = note.wave { ratio } else { 1.006 };
        self.filter.tune(note.cutoff.1 + (note.cutoff.0 - note.cutoff.1) * fading, dt);
        let sides = Frame::new((1.0 - note.pan).min(1.0), (1.0 + note.pan).min(1.0));
        for frame in out {
            let [phase, other] = self.phases;
            let raw = match note.wave {
                Wave::Sine => (TAU * phase).sin(),
                Wave::Triangle => 4.0 * (phase - 0.5).abs() - 1.0,
                Wave::Saws => 0.6 * (saw(phase, step) + saw(other, other_step)),
                Wave::Square => 0.7 * (saw(phase, step) - saw(wrap(phase + 0.5), step)),
                Wave::Bell(_) => (TAU * phase + 1.8 * fading * fading * (TAU * other).sin()).sin(),
                Wave::Noise => noise(rng),
            };
            self.phases = [wrap(phase + step), wrap(other + other_step)];
            let (low, band) = self.filter.pass(raw);
            *frame += sides * (level * if note.band { band } else { low });
            level += ramp;
        }
    }
}
