//! The notes of each cue. Those with a pitch are in the key of the music that is playing.

use super::{
    Cue,
    scores::Score,
    voice::{Note, Wave, hertz},
};

pub(super) fn notes(cue: Cue, score: &Score) -> Vec<Note> {
    let pitch = |degree: i32| hertz(score.note(degree) + 12);
    let bell = |degree: i32, gain: f32, decay: f32| Note::struck(Wave::Bell(2.0), pitch(degree), gain, decay);
    let run = |degrees: &[i32], gap: f32, gain: f32, decay: f32| -> Vec<Note> {
        (0u8..)
            .zip(degrees)
            .map(|(place, &degree)| bell(degree, gain, decay).after(gap * f32::from(place)))
            .collect()
    };
    let thud =
        |pitch: f32, gain: f32, decay: f32| Note::struck(Wave::Sine, pitch, gain, decay).sliding(2.6, 0.03);
    let blast = |gain: f32, decay: f32| {
        vec![
            Note::hiss(0.0, 0.0, gain * 1.2, decay).filtered(3500.0, 90.0),
            thud(44.0, gain * 0.6, decay * 0.7),
        ]
    };
    let blip = |degree: i32, gain: f32| Note::struck(Wave::Triangle, pitch(degree), gain, 0.035);
    match cue {
        Cue::Move => vec![blip(11, 0.14)],
        Cue::Confirm => vec![blip(7, 0.2), blip(11, 0.2).after(0.055)],
        Cue::Back => vec![blip(7, 0.18), blip(4, 0.18).after(0.055)],
        Cue::Travel => vec![Note::hiss(500.0, 1800.0, 0.25, 0.08), blip(9, 0.14)],
        Cue::NearMiss => vec![Note::hiss(3600.0, 500.0, 0.7, 0.12)],
        Cue::Jump => vec![
            Note::struck(Wave::Triangle, 330.0, 0.2, 0.07).sliding(0.4, 0.05),
            Note::hiss(500.0, 1400.0, 0.4, 0.07),
        ],
        Cue::Land(speed) => {
            let force = 0.4 + 0.6 * (speed / 16.0).min(1.0);
            vec![thud(70.0, 0.5 * force, 0.07), Note::hiss(1200.0, 300.0, 0.7 * force, 0.07)]
        }
        Cue::Scrape => vec![
            Note::hiss(4200.0, 1100.0, 0.6, 0.13),
            Note::struck(Wave::Bell(1.41), 310.0, 0.16, 0.1),
            thud(80.0, 0.3, 0.05),
        ],
        Cue::Crash => [
            blast(0.7, 0.36),
            vec![Note::struck(Wave::Saws, 70.0, 0.16, 0.3).sliding(5.0, 0.2).filtered(2200.0, 200.0)],
        ]
        .concat(),
        Cue::Gate(before) => {
            let degree = 7 + i32::from(before % 8);
            vec![
                bell(degree, 0.3, 0.24),
                bell(degree + 7, 0.1, 0.16).after(0.05),
                Note::hiss(900.0, 3500.0, 0.22, 0.1),
            ]
        }
        Cue::Coin(before) => run(&[14, 18].map(|degree| degree + i32::from(before.min(4))), 0.06, 0.17, 0.09),
        Cue::Beacon => run(&[4, 7, 11], 0.08, 0.2, 0.22),
        Cue::Fuel => vec![
            Note::struck(Wave::Saws, pitch(7), 0.18, 0.16).sliding(0.35, 0.08).filtered(700.0, 4500.0),
            Note::hiss(600.0, 4000.0, 0.3, 0.15),
        ],
        Cue::Ram => [blast(0.5, 0.15), run(&[7, 14], 0.05, 0.15, 0.1)].concat(),
        Cue::Struck => [
            blast(0.45, 0.13),
            vec![Note::struck(Wave::Square, 110.0, 0.2, 0.14).sliding(2.0, 0.08).filtered(2500.0, 500.0)],
        ]
        .concat(),
        Cue::MothershipDown => [(0.0, 0.3), (0.22, 0.3), (0.5, 0.9)]
            .into_iter()
            .flat_map(|(delay, decay)| blast(0.55, decay).into_iter().map(move |note| note.after(delay)))
            .collect(),
        Cue::Warp => vec![
            Note { attack: 0.03, ..Note::struck(Wave::Bell(0.5), pitch(11), 0.24, 0.22).sliding(0.2, 0.11) },
            Note { attack: 0.03, ..Note::hiss(6000.0, 300.0, 0.4, 0.2) },
        ],
        Cue::Finish => {
            let chord = [0, 4, 7, 9].map(|degree| Note {
                attack: 0.03,
                ..Note::struck(Wave::Saws, pitch(degree), 0.07, 0.5).filtered(3500.0, 700.0).after(0.27)
            });
            [run(&[7, 9, 11, 14], 0.09, 0.2, 0.3), chord.into()].concat()
        }
        Cue::Medal(medal) => vec![bell([7, 9, 11, 14][medal as usize], 0.22, 0.3), thud(110.0, 0.2, 0.04)],
        Cue::Toast => run(&[11, 14, 16], 0.07, 0.13, 0.2),
        Cue::Purchase => {
            [vec![Note::hiss(6000.0, 5000.0, 0.25, 0.03)], run(&[14, 16, 18, 21], 0.05, 0.13, 0.14)].concat()
        }
    }
}
