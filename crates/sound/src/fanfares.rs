//! The sounds of the ceremonies, and the instruments that they share with the other cues.
//! Pitches are degrees of the scale of the music that is playing: 0, 2 and 4 are its chord, and 7 is the octave.

use race::podium::Step;
use sim::Medal;

use super::{
    Cue, SECTOR_RISE,
    scores::Score,
    voice::{Note, Wave, hertz},
};

/// For how many seconds the music is turned down under a cue.
pub(super) fn hush(cue: Cue) -> Option<f32> {
    match cue {
        Cue::Medal(medal) => Some(0.7 + 0.35 * f32::from(medal as u8)),
        Cue::Podium(_) | Cue::NewBest | Cue::FirstFinish => Some(0.9),
        Cue::MothershipDown => Some(2.0),
        Cue::SectorOpen | Cue::Ending => Some(3.2),
        _ => None,
    }
}

pub(super) fn thud(pitch: f32, gain: f32, decay: f32) -> Note {
    Note::struck(Wave::Sine, pitch, gain, decay).sliding(2.6, 0.03)
}

pub(super) fn blast(gain: f32, decay: f32) -> Vec<Note> {
    vec![Note::hiss(0.0, 0.0, gain * 1.2, decay).filtered(3500.0, 90.0), thud(44.0, gain * 0.6, decay * 0.7)]
}

fn cymbal(gain: f32, decay: f32) -> Note {
    Note::hiss(9000.0, 5000.0, gain, decay)
}

fn later(delay: f32, notes: impl IntoIterator<Item = Note>) -> Vec<Note> {
    notes.into_iter().map(|note| note.after(note.delay + delay)).collect()
}

/// Instruments that are tuned to a score.
#[derive(Clone, Copy)]
pub(super) struct Players<'a>(pub &'a Score);

impl Players<'_> {
    pub fn pitch(self, degree: i32) -> f32 {
        hertz(self.0.note(degree) + 12)
    }

    pub fn bell(self, degree: i32, gain: f32, decay: f32) -> Note {
        Note::struck(Wave::Bell(2.0), self.pitch(degree), gain, decay)
    }

    /// Bells, `gap` seconds apart.
    pub fn run(self, degrees: &[i32], gap: f32, gain: f32, decay: f32) -> Vec<Note> {
        let bells = (0u8..).zip(degrees);
        bells.map(|(place, &degree)| self.bell(degree, gain, decay).after(gap * f32::from(place))).collect()
    }

    fn horn(self, degree: i32, gain: f32, length: f32) -> Note {
        let note = Note::struck(Wave::Saws, self.pitch(degree), gain, 1.2).sliding(0.96, 0.02);
        Note { attack: 0.015, length, release: 0.04 + 0.6 * length, ..note.filtered(4200.0, 900.0) }
    }

    /// A horn plays each degree for so many beats.
    fn call(self, tune: &[(i32, f32)], beat: f32) -> Vec<Note> {
        let notes = tune.iter().scan(0.0, |start, &(degree, beats)| {
            let note = self.horn(degree, 0.19, beats * beat * 0.75).after(*start);
            *start += beats * beat;
            Some(note)
        });
        notes.collect()
    }

    /// Horns, spread from left to right.
    fn chord(self, degrees: &[i32], length: f32) -> Vec<Note> {
        let (horns, count) = ((0u8..).zip(degrees), degrees.len() as f32);
        let horn = |(place, &degree)| Note {
            pan: (f32::from(place) + 0.5) / count - 0.5,
            ..self.horn(degree, 0.2 / count.sqrt(), length)
        };
        horns.map(horn).collect()
    }

    /// Each lands with a clang, and is greeted for longer than the one below it.
    pub fn medal(self, medal: Medal) -> Vec<Note> {
        let weight = f32::from(medal as u8);
        let landing = vec![
            thud(self.pitch(-14), 0.3 + 0.04 * weight, 0.1 + 0.06 * weight),
            Note::struck(Wave::Bell(3.0), self.pitch([0, 4, 7, 14][medal as usize]), 0.16, 0.25),
            cymbal(0.12 + 0.04 * weight, 0.12 + 0.14 * weight),
        ];
        let greeting = match medal {
            Medal::Bronze => {
                [self.call(&[(-3, 1.0)], 0.15), later(0.15, self.chord(&[-3, 0, 2], 0.35))].concat()
            }
            Medal::Silver => {
                [self.run(&[7, 9, 11, 14], 0.08, 0.15, 0.3), later(0.24, self.chord(&[0, 2, 4], 0.5))]
                    .concat()
            }
            Medal::Gold => [
                self.call(&[(4, 1.0), (4, 1.0), (4, 1.0)], 0.11),
                later(0.33, self.chord(&[-7, 0, 4, 7, 9], 0.85)),
                later(0.33, self.run(&[14, 16, 18], 0.1, 0.08, 0.35)),
            ]
            .concat(),
            Medal::Ace => [
                self.call(&[(0, 1.0), (4, 1.0), (7, 2.0), (4, 1.0), (7, 1.0)], 0.09),
                later(0.54, self.chord(&[-7, 0, 4, 7, 9, 11], 1.2)),
                later(0.54, [thud(self.pitch(-21), 0.3, 0.4), cymbal(0.2, 0.6)]),
                later(0.54, self.run(&[14, 16, 18, 21, 18, 21, 23], 0.09, 0.07, 0.3)),
            ]
            .concat(),
        };
        [landing, greeting].concat()
    }

    /// A drum roll, and a crowd that cheers longer for a higher step.
    pub fn podium(self, step: Step) -> Vec<Note> {
        let height = 3 - step.number();
        let roll = (0..5u8)
            .map(f32::from)
            .map(|hit| Note::hiss(3200.0, 1500.0, 0.3 + 0.06 * hit, 0.03).after(0.045 * hit));
        let crowd = [(800.0, -0.7), (1700.0, 0.7)].map(|(pitch, pan)| Note {
            attack: 0.25,
            pan,
            ..Note::hiss(pitch * 1.2, pitch, 0.6, 0.4 + 0.14 * f32::from(height))
        });
        let top = [7, 9, 11][usize::from(height)];
        let hail = [crowd.into(), self.chord(&[4, top], 0.4), vec![self.bell(top + 7, 0.12, 0.3)]].concat();
        roll.chain(later(0.24, hail)).collect()
    }

    /// A stopwatch's click, and a dash up two octaves.
    pub fn new_best(self) -> Vec<Note> {
        let dash = (0u8..).zip([0, 2, 4, 7, 9, 11, 14]).map(|(place, degree)| {
            let note =
                Note::struck(Wave::Square, self.pitch(degree), 0.17, if degree == 14 { 0.25 } else { 0.05 });
            note.filtered(6000.0, 2000.0).after(0.06 + 0.045 * f32::from(place))
        });
        let click = [0.0, 0.04].map(|delay| Note::hiss(5000.0, 3000.0, 0.6, 0.008).after(delay));
        dash.chain(click).chain([self.bell(18, 0.1, 0.3).after(0.33)]).collect()
    }

    /// A flag's flap, and a soft chord that comes home.
    pub fn first_finish(self) -> Vec<Note> {
        let chord = (0u8..).zip([0, 4, 7, 9]).map(|(place, degree)| {
            Note::struck(Wave::Triangle, self.pitch(degree), 0.16, 0.4).after(0.04 * f32::from(place))
        });
        chord.chain([0.0, 0.1].map(|delay| Note::hiss(900.0, 400.0, 0.5, 0.04).after(delay))).collect()
    }

    /// It rises like a question, and stops one note short of the octave.
    pub fn try_again(self) -> Vec<Note> {
        let note = |degree, decay| Note::struck(Wave::Triangle, self.pitch(degree), 0.17, decay);
        vec![note(2, 0.07), note(4, 0.07).after(0.14), note(6, 0.26).after(0.28)]
    }

    pub fn sector_open(self) -> Vec<Note> {
        let rising =
            |note: Note| Note { attack: SECTOR_RISE, length: SECTOR_RISE - 0.06, release: 0.05, ..note };
        let rise = vec![
            rising(Note::hiss(200.0, 9000.0, 0.8, 3.0)),
            rising(
                Note::struck(Wave::Saws, self.pitch(0), 0.24, 3.0).sliding(0.25, 0.6).filtered(300.0, 7000.0),
            ),
        ];
        let burst = [
            blast(0.5, 0.35),
            vec![cymbal(0.22, 0.7)],
            self.chord(&[-7, -3, 0, 4, 9], 1.1),
            later(0.3, self.call(&[(7, 1.0), (11, 1.0), (14, 4.0)], 0.16)),
        ];
        [rise, later(SECTOR_RISE, burst.concat())].concat()
    }

    /// A tune over the first, fourth, fifth and first chords.
    pub fn ending(self) -> Vec<Note> {
        let beat = 0.17;
        let bars = [
            (0.0, [-7, 0, 2], 4.0),
            (4.0, [-4, 0, 5], 4.0),
            (8.0, [-3, 1, 6], 4.0),
            (12.0, [-7, 2, 4], 10.0),
        ];
        let chords = bars.into_iter().flat_map(|(start, degrees, beats)| {
            let drum = thud(self.pitch(degrees[0] - 7), 0.3, 0.2);
            later(start * beat, self.chord(&degrees, beats * beat * 0.8).into_iter().chain([drum]))
        });
        let tune =
            [(7, 2.0), (4, 1.0), (7, 1.0), (10, 2.0), (9, 1.0), (10, 1.0), (11, 2.0), (13, 2.0), (14, 10.0)];
        let shimmer = later(
            12.0 * beat,
            self.run(&[14, 16, 18, 21], 0.1, 0.08, 0.4).into_iter().chain([cymbal(0.22, 0.6)]),
        );
        chords.chain(self.call(&tune, beat)).chain(shimmer).collect()
    }
}
