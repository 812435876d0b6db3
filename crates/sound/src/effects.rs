//! The notes of each cue. Those with a pitch are in the key of the music that is playing.

use super::{
    Cue,
    fanfares::{Players, blast, thud},
    scores::Score,
    voice::{Note, Wave},
};

pub(super) fn notes(cue: Cue, score: &Score) -> Vec<Note> {
    let players = Players(score);
    let blip = |degree: i32, gain: f32| Note::struck(Wave::Triangle, players.pitch(degree), gain, 0.035);
    match cue {
        Cue::Move => vec![blip(11, 0.14)],
        Cue::Confirm => vec![blip(7, 0.2), blip(11, 0.2).after(0.055)],
        Cue::Back => vec![blip(7, 0.18), blip(4, 0.18).after(0.055)],
        Cue::Travel => vec![
            Note { attack: 0.07, pan: -0.4, ..Note::hiss(300.0, 2600.0, 0.5, 0.1) },
            Note { attack: 0.02, ..Note::struck(Wave::Sine, players.pitch(7), 0.1, 0.08).sliding(0.5, 0.04) },
            Note { pan: 0.3, ..players.bell(11, 0.11, 0.1).after(0.12) },
        ],
        // It passes from one side to the other, and falls in pitch as it does.
        Cue::NearMiss => vec![
            Note { attack: 0.04, pan: -0.6, ..Note::hiss(5200.0, 1400.0, 0.8, 0.07) },
            Note { attack: 0.03, pan: 0.6, ..Note::hiss(2000.0, 240.0, 1.0, 0.15).after(0.05) },
            Note {
                attack: 0.03,
                ..Note::struck(Wave::Triangle, players.pitch(4), 0.14, 0.13).sliding(2.0, 0.06)
            },
            players.bell(18, 0.09, 0.14).after(0.09),
        ],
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
                players.bell(degree, 0.3, 0.24),
                players.bell(degree + 7, 0.1, 0.16).after(0.05),
                Note::hiss(900.0, 3500.0, 0.22, 0.1),
            ]
        }
        Cue::Coin(before) => {
            players.run(&[14, 18].map(|degree| degree + i32::from(before.min(4))), 0.06, 0.17, 0.09)
        }
        Cue::Beacon => players.run(&[4, 7, 11], 0.08, 0.2, 0.22),
        Cue::Fuel => vec![
            Note::struck(Wave::Saws, players.pitch(7), 0.18, 0.16)
                .sliding(0.35, 0.08)
                .filtered(700.0, 4500.0),
            Note::hiss(600.0, 4000.0, 0.3, 0.15),
        ],
        Cue::Ram => [blast(0.5, 0.15), players.run(&[7, 14], 0.05, 0.15, 0.1)].concat(),
        Cue::Struck => [
            blast(0.45, 0.13),
            vec![Note::struck(Wave::Square, 110.0, 0.2, 0.14).sliding(2.0, 0.08).filtered(2500.0, 500.0)],
        ]
        .concat(),
        Cue::MothershipDown => chained_blasts(),
        Cue::Warp => vec![
            Note {
                attack: 0.03,
                ..Note::struck(Wave::Bell(0.5), players.pitch(11), 0.24, 0.22).sliding(0.2, 0.11)
            },
            Note { attack: 0.03, ..Note::hiss(6000.0, 300.0, 0.4, 0.2) },
        ],
        // It climbs to the fifth, and leaves the key note for what the run has won.
        Cue::Finish => {
            [players.run(&[4, 7, 9, 11], 0.07, 0.2, 0.2), vec![Note::hiss(7000.0, 4000.0, 0.2, 0.2)]].concat()
        }
        Cue::MedalTurn(medal) => {
            vec![
                players.bell([11, 14, 16, 18][medal as usize], 0.14, 0.07),
                Note::hiss(2500.0, 7000.0, 0.25, 0.04),
            ]
        }
        Cue::Medal(medal) => players.medal(medal),
        Cue::Podium(step) => players.podium(step),
        Cue::NewBest => players.new_best(),
        Cue::FirstFinish => players.first_finish(),
        Cue::TryAgain => players.try_again(),
        Cue::SectorOpen => players.sector_open(),
        Cue::Ending => players.ending(),
        Cue::Firework => {
            let crackle = [(0.16, -0.6), (0.23, 0.2), (0.33, -0.2), (0.39, -0.8)]
                .map(|(delay, pan)| Note { pan, ..Note::hiss(7000.0, 5000.0, 0.2, 0.012).after(delay) });
            [blast(0.22, 0.11), crackle.into()].concat()
        }
        Cue::Toast => players.run(&[11, 14, 16], 0.07, 0.13, 0.2),
        Cue::Unlock => {
            [players.run(&[7, 11, 14, 18], 0.06, 0.12, 0.16), players.run(&[21, 21], 0.3, 0.08, 0.4)].concat()
        }
        Cue::Purchase => {
            [vec![Note::hiss(6000.0, 5000.0, 0.25, 0.03)], players.run(&[14, 16, 18, 21], 0.05, 0.13, 0.14)]
                .concat()
        }
    }
}

/// Blasts that come ever faster from side to side over groaning metal, and then the last and largest.
fn chained_blasts() -> Vec<Note> {
    let chain = [(0.0, 0.0), (0.3, -0.6), (0.54, 0.6), (0.73, -0.4), (0.88, 0.5), (1.0, -0.7)];
    let chain = chain.into_iter().flat_map(|(delay, pan)| {
        blast(0.42, 0.11).into_iter().map(move |note| Note { pan, ..note.after(delay) })
    });
    let groan = Note::struck(Wave::Saws, 55.0, 0.12, 0.9).sliding(3.0, 0.5).filtered(1400.0, 200.0);
    let last =
        blast(0.8, 0.7).into_iter().chain([thud(33.0, 0.4, 0.6), Note::hiss(7000.0, 1500.0, 0.3, 0.5)]);
    chain
        .chain([Note { attack: 0.2, length: 1.2, release: 0.2, ..groan }])
        .chain(last.map(|note| note.after(1.3)))
        .collect()
}
