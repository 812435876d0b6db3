//! Plays a score round and round. Notes ring on over the join, so there is no seam.

use kira::Frame;

use super::{
    Piece,
    scores::{BARS, SECTIONS, STEPS, Score, read},
    voice::{Note, Voices, Wave, hertz},
};

/// Who plays in a section.
struct Section {
    chorus: bool,
    tune: bool,
    /// How many of the kick, the hi-hat and the snare.
    drums: usize,
    /// How open the plucks' filter is at the section's start and end.
    brightness: [f32; 2],
}

const FORM: [Section; SECTIONS] = [
    Section { chorus: false, tune: false, drums: 2, brightness: [0.3, 0.7] },
    Section { chorus: false, tune: true, drums: 3, brightness: [0.5, 0.6] },
    Section { chorus: true, tune: true, drums: 3, brightness: [0.8, 0.9] },
    Section { chorus: false, tune: false, drums: 1, brightness: [0.25, 1.0] },
    Section { chorus: true, tune: true, drums: 3, brightness: [1.0, 0.6] },
];

#[derive(Default)]
pub(super) struct Band {
    piece: Piece,
    step: usize,
    /// Seconds until `step` is due.
    wait: f64,
    voices: Voices,
}

impl Band {
    pub fn new(piece: Piece) -> Self {
        Self { piece, ..Self::default() }
    }

    pub fn render(&mut self, out: &mut [Frame], dt: f64) {
        let (score, span) = (self.piece.score(), dt * out.len() as f64);
        while self.wait < span {
            let late = self.wait.max(0.0) as f32;
            play_step(score, self.step, &mut |note| {
                self.voices.play(Note { delay: note.delay + late, ..note })
            });
            self.step = (self.step + 1) % (STEPS * BARS * SECTIONS);
            self.wait += f64::from(score.step_seconds());
        }
        self.wait -= span;
        self.voices.render(out, dt as f32);
    }
}

fn play_step(score: &Score, count: usize, play: &mut impl FnMut(Note)) {
    let (step, bar, section) = (count % STEPS, count / STEPS % BARS, &FORM[count / STEPS / BARS]);
    let (part, seconds) = (usize::from(section.chorus), score.step_seconds());
    let root = read(score.chords[part], bar).map_or(0, |(root, _)| root);
    // High roots go down an octave, so that the bass and the plucks stay in one range.
    let root = if root > 3 { root - 7 } else { root };
    let pitch = |degree: i32, octaves: i32| hertz(score.note(degree) + 12 * octaves);

    if step == 0 {
        for (degree, pan) in [(0, -0.7), (2, 0.7), (4, 0.0)] {
            // Each note of the chord is folded into one octave, so the harmony moves by small steps.
            let pad = Note::struck(Wave::Saws, pitch((root + degree - 2).rem_euclid(7) + 2, 0), 0.05, 6.0);
            play(Note {
                attack: 0.35,
                length: seconds * STEPS as f32,
                release: 0.5,
                pan,
                ..pad.filtered(1500.0, 500.0)
            });
        }
    }
    if let Some((degree, steps)) = read(score.bass, step) {
        let held =
            |note: Note| Note { length: seconds * steps as f32 * 0.8, release: 0.04, attack: 0.006, ..note };
        play(held(Note::struck(Wave::Sine, pitch(root + degree, -1), 0.15, 1.2)));
        play(held(
            Note::struck(Wave::Saws, pitch(root + degree, -1), 0.1 * score.drive, 0.3)
                .filtered(900.0 * score.drive, 160.0),
        ));
    }
    if let Some((degree, _)) = read(score.arpeggio, step) {
        let ([from, to], along) = (section.brightness, (bar * STEPS + step) as f32 / (BARS * STEPS) as f32);
        let pluck = Note::struck(
            score.plucks,
            pitch(root + degree, 1),
            if step % 4 == 0 { 0.075 } else { 0.055 },
            0.12,
        );
        play(Note {
            pan: if step % 4 < 2 { -0.5 } else { 0.5 },
            ..pluck.filtered(5000.0 * (from + (to - from) * along), 500.0)
        });
    }
    if let Some((degree, halves)) =
        read(score.tunes[part], (bar * STEPS + step) / 2).filter(|_| section.tune && step % 2 == 0)
    {
        let gain = if matches!(score.lead, Wave::Saws | Wave::Square) { 0.085 } else { 0.115 };
        let lead = Note::struck(score.lead, pitch(degree, 1), gain, 0.9).filtered(3800.0, 1200.0);
        let lead = Note { attack: 0.012, length: seconds * 2.0 * halves as f32 * 0.9, release: 0.12, ..lead };
        play(lead);
        play(Note { gain: gain * 0.3, pan: 0.7, ..lead.filtered(1600.0, 800.0).after(seconds * 3.0) });
    }
    play_drums(score, section, bar, step, play);
}

fn play_drums(score: &Score, section: &Section, bar: usize, step: usize, play: &mut impl FnMut(Note)) {
    let force = |drum: usize| {
        score.drive
            * match score.drums[drum].as_bytes()[step] {
                b'x' => 1.0,
                b'o' => 0.5,
                _ => 0.0,
            }
    };
    // A roll leads into each new section.
    let roll = if bar == BARS - 1 && step >= 12 { score.drive * 0.15 * (step - 10) as f32 } else { 0.0 };
    let (kick, snare, hat) = (force(0), roll.max(if section.drums >= 3 { force(1) } else { 0.0 }), force(2));
    if kick > 0.0 {
        play(Note::struck(Wave::Sine, 48.0, 0.36 * kick, 0.09).sliding(4.0, 0.02));
    }
    if snare > 0.0 {
        play(Note::hiss(3200.0, 1500.0, 0.42 * snare, 0.06));
        play(Note::struck(Wave::Triangle, 180.0, 0.12 * snare, 0.04).sliding(1.5, 0.015));
    }
    if hat > 0.0 && section.drums >= 2 {
        play(Note { pan: 0.3, ..Note::hiss(10e3, 8500.0, 0.1 * hat, 0.022) });
    }
    if bar == 0 && step == 0 && section.chorus {
        play(Note { pan: -0.3, ..Note::hiss(8000.0, 4500.0, 0.1 * score.drive, 0.55) });
    }
}
