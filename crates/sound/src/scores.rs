//! The music, written out. Pitches are degrees of each piece's scale.

use super::voice::Wave;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Piece {
    #[default]
    Menu,
    Sector(usize),
}

/// Every piece has five sections of eight bars, and a bar has sixteen steps.
pub(super) const STEPS: usize = 16;
pub(super) const BARS: usize = 8;
pub(super) const SECTIONS: usize = 5;

/// In a line, a digit is a degree from 1, and `a` to `f` go on from 10. `-` holds the note before,
/// `.` is a rest, and spaces part bars. In drums, `x` is a hit and `o` a soft one.
pub(super) struct Score {
    pub tempo: f32,
    /// The MIDI note of the first degree.
    pub key: i32,
    pub scale: [i32; 7],
    /// The root of each bar's chord, in the verse and in the chorus.
    pub chords: [&'static str; 2],
    /// Eight notes to a bar, in the verse and in the chorus.
    pub tunes: [&'static str; 2],
    pub lead: Wave,
    /// These two count from the chord's root.
    pub bass: &'static str,
    pub arpeggio: &'static str,
    pub plucks: Wave,
    /// The kick, the snare and the hi-hat.
    pub drums: [&'static str; 3],
    pub drive: f32,
}

const MAJOR: [i32; 7] = [0, 2, 4, 5, 7, 9, 11];
const LYDIAN: [i32; 7] = [0, 2, 4, 6, 7, 9, 11];
const DORIAN: [i32; 7] = [0, 2, 3, 5, 7, 9, 10];
const MINOR: [i32; 7] = [0, 2, 3, 5, 7, 8, 10];
const PHRYGIAN: [i32; 7] = [0, 1, 3, 5, 7, 8, 10];

/// Adrift, and in no hurry.
const MENU: Score = Score {
    tempo: 92.0,
    key: 53,
    scale: LYDIAN,
    chords: ["11226652", "63526322"],
    tunes: [
        "5--8--a- 9-8-5--- 6--9--b- a-9-6--- 8--a--d- d-a-8--- 9--7--5- 6-------",
        "d--c--a- c---a-7- 9--c--9- b---9-6- a--d--f- e---c-a- b--9--6- 9-------",
    ],
    lead: Wave::Bell(2.0),
    bass: "1---------1-5---",
    arpeggio: "1.5.8.a.9.8.5.3.",
    plucks: Wave::Triangle,
    drums: ["x.........o.....", "........o.......", "..o...o...o...oo"],
    drive: 0.6,
};

const SECTORS: [Score; 5] = [
    // Cradle: bright, a first flight.
    Score {
        tempo: 116.0,
        key: 50,
        scale: MAJOR,
        chords: ["15641545", "45364511"],
        tunes: [
            "5-8-a--9 9-7-5--- 6-8-a-ba 8-6-4--- 5-8-a-c- c-9-7-9- b-a-8-6- 9-------",
            "b--a-8-b c--9-7-9 a--c-e-c d---a--- b-d-f-d- e-c-9-c- a--98--5 8-------",
        ],
        lead: Wave::Square,
        bass: "1-.1..1-1-.1..5-",
        arpeggio: "1.58.58a1.58.a85",
        plucks: Wave::Triangle,
        drums: ["x...x...x...x...", "....x.......x...", "..x...x...x...xo"],
        drive: 0.9,
    },
    // The Belt: a lopsided groove, like things tumbling.
    Score {
        tempo: 108.0,
        key: 52,
        scale: DORIAN,
        chords: ["11441174", "37413744"],
        tunes: [
            "8..5.78. a-98-5-. 6..4.68. b-98-6-. 8..5.78. a-bc-a-. 9--7-b9- 8-6-4---",
            "c-a.7.ac b-9.7--- b-8.6.8b c-a.8--- e-c.a.ce e-b.9-7- d--b--8- 6---8---",
        ],
        lead: Wave::Bell(3.0),
        bass: "1-.1..8...1-.5.8",
        arpeggio: "5..8..a.5..8.a8.",
        plucks: Wave::Bell(4.0),
        drums: ["x..o..x...x.....", "....x..o....x..o", "x.oox.o.x.oox.o."],
        drive: 1.0,
    },
    // Swarm: tight and hunted.
    Score {
        tempo: 132.0,
        key: 49,
        scale: PHRYGIAN,
        chords: ["11211172", "46214622"],
        tunes: [
            "8.8.98.5 8.8.a98. 9.9.b9.6 8--5---. 8.8.98.5 c.c.dca. b-9-7-9- 9---6---",
            "b--8b-d- d--ad-f- d-b-9-b- a-98---- b--8b-d- f--da-d- d-b-d-b- 9-------",
        ],
        lead: Wave::Square,
        bass: "1.11.11.1.11.181",
        arpeggio: "8.5.8358.5.8a853",
        plucks: Wave::Square,
        drums: ["x...x...x...x..o", "....x.......x.o.", "oxxooxxooxxooxxo"],
        drive: 1.0,
    },
    // Furnace: heavy, at a gallop.
    Score {
        tempo: 140.0,
        key: 48,
        scale: MINOR,
        chords: ["11671145", "67316755"],
        tunes: [
            "8---5-8- a--9--8- a---8-6- 7--9--b- c---a-8- a--9--8- 6-8-b-8- 9---7-5-",
            "d--c--a- b--9--e- c--a--7- 8-a-c--- d--f--d- e--b--9- c-9-7-9- c-------",
        ],
        lead: Wave::Saws,
        bass: "1-111-111-111-85",
        arpeggio: "158a158a158a85a8",
        plucks: Wave::Saws,
        drums: ["x..ox...x..ox.o.", "....x.......x...", "x.xox.xox.xox.xo"],
        drive: 1.05,
    },
    // Horizon: wide, at half time.
    Score {
        tempo: 124.0,
        key: 47,
        scale: MINOR,
        chords: ["16371647", "63746377"],
        tunes: [
            "c-----a- d-----a- c---e-c- b------- 8---a-c- f-----d- d---b-8- 9-------",
            "a-d-f--- e---c-a- b-e-b-9- b---d--- f---d-a- c---e-c- e---b--- 9---7---",
        ],
        lead: Wave::Triangle,
        bass: "1--1--1-1--1--5-",
        arpeggio: "158ca85158ac9853",
        plucks: Wave::Bell(2.0),
        drums: ["x.....x...o...o.", "........x.......", "x.o.x.o.x.o.xoo."],
        drive: 1.0,
    },
];

impl Piece {
    pub const ALL: [Self; 6] =
        [Self::Menu, Self::Sector(0), Self::Sector(1), Self::Sector(2), Self::Sector(3), Self::Sector(4)];

    pub(super) fn score(self) -> &'static Score {
        if let Self::Sector(sector) = self { &SECTORS[sector % SECTORS.len()] } else { &MENU }
    }

    /// Before it comes round again.
    pub fn seconds(self) -> f32 {
        (STEPS * BARS * SECTIONS) as f32 * self.score().step_seconds()
    }
}

impl Score {
    pub fn step_seconds(&self) -> f32 {
        15.0 / self.tempo
    }

    /// The MIDI note so many degrees above the key.
    pub fn note(&self, degree: i32) -> i32 {
        self.key + 12 * degree.div_euclid(7) + self.scale[degree.rem_euclid(7) as usize]
    }
}

/// The note that starts at `index` of a line, as degrees above the first, and how many places it lasts.
pub(super) fn read(line: &str, index: usize) -> Option<(i32, usize)> {
    let mut rest = line.chars().filter(|&mark| mark != ' ').skip(index);
    let degree = rest.next()?.to_digit(16)?;
    Some((degree as i32 - 1, 1 + rest.take_while(|&mark| mark == '-').count()))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_piece_fills_its_bars_and_lasts_a_minute() {
        for piece in Piece::ALL {
            let score = piece.score();
            assert!(piece.seconds() >= 60.0);
            assert!(score.chords.iter().all(|chords| chords.len() == BARS));
            assert!(
                score.drums.iter().chain([&score.bass, &score.arpeggio]).all(|line| line.len() == STEPS),
                "{piece:?}"
            );
            assert!(
                score.tunes.iter().all(|tune| tune.split(' ').map(str::len).eq([STEPS / 2; BARS])),
                "{piece:?}"
            );
        }
    }

    #[test]
    fn every_bar_of_a_tune_starts_on_a_note_of_its_chord() {
        for (piece, part, bar) in Piece::ALL
            .into_iter()
            .flat_map(|piece| (0..2 * BARS).map(move |bar| (piece, bar / BARS, bar % BARS)))
        {
            let ((root, _), (degree, _)) = (
                read(piece.score().chords[part], bar).unwrap(),
                read(piece.score().tunes[part], bar * 8).unwrap(),
            );
            // The ninth is allowed, as it only leans.
            assert!(
                [0, 1, 2, 4].contains(&(degree - root).rem_euclid(7)),
                "{piece:?}, part {part}, bar {bar}"
            );
        }
    }
}
