//! What the mixer puts out, rendered without a device; and what the game asks it for.

use std::{
    cell::RefCell,
    f32::consts::{PI, TAU},
    rc::Rc,
};

use glam::Vec2;
use kira::backend::{Backend, Renderer};
use race::podium::Step;
use race_in_space::{
    controls::Key,
    window::{Command, Game},
};
use sim::{Jet, Medal};
use sound::{Ambience, CHECK_EVERY, Cue, Mixer, Piece, Rush, Watchdog};

use crate::player::{Player, shipped};

const RATE: f32 = 24_000.0;
const FULL: Ambience =
    Ambience { piece: Piece::Menu, muffled: false, rush: STILL, music_volume: 1.0, effects_volume: 1.0 };
const STILL: Rush = Rush { jet: Jet::Off, speed: 0.0, skimming: false, crash_in: None };
#[rustfmt::skip]
const CUES: [Cue; 23] = [
    Cue::Move, Cue::Confirm, Cue::Back, Cue::Jump, Cue::Land(16.0), Cue::Scrape, Cue::Crash, Cue::Gate(0), Cue::Coin(0), Cue::Beacon,
    Cue::Fuel, Cue::Ram, Cue::Struck, Cue::MothershipDown, Cue::Warp, Cue::Finish, Cue::Medal(Medal::Ace), Cue::Toast, Cue::Purchase,
    Cue::NearMiss, Cue::Travel, Cue::Firework, Cue::Unlock,
];
#[rustfmt::skip]
const CEREMONIES: [Cue; 11] = [
    Cue::Finish, Cue::FirstFinish, Cue::TryAgain, Cue::NewBest, Cue::Podium(Step::First), Cue::SectorOpen, Cue::Ending,
    Cue::Medal(Medal::Bronze), Cue::Medal(Medal::Silver), Cue::Medal(Medal::Gold), Cue::Medal(Medal::Ace),
];

struct Tape(Option<Renderer>);

impl Backend for Tape {
    type Settings = ();
    type Error = ();

    fn setup((): (), _: usize) -> Result<(Self, u32), ()> {
        Ok((Self(None), RATE as u32))
    }

    fn start(&mut self, renderer: Renderer) -> Result<(), ()> {
        self.0 = Some(renderer);
        Ok(())
    }
}

fn mixer(ambience: Ambience) -> Mixer<Tape> {
    let mut mixer = Mixer::new().unwrap();
    mixer.set(ambience);
    record(&mut mixer, 0.2);
    mixer
}

/// The left channel.
fn record(mixer: &mut Mixer<Tape>, seconds: f32) -> Vec<f32> {
    let (renderer, mut samples) =
        (mixer.manager.backend_mut().0.as_mut().unwrap(), vec![0.0; 2 * (seconds * RATE) as usize]);
    for chunk in samples.chunks_mut(512) {
        renderer.on_start_processing();
        renderer.process(chunk, 2);
    }
    samples.into_iter().step_by(2).collect()
}

fn peak(samples: &[f32]) -> f32 {
    assert!(samples.iter().all(|sample| sample.is_finite()));
    samples.iter().fold(0.0, |peak, sample| sample.abs().max(peak))
}

/// In decibels below full scale.
fn loudness(samples: &[f32]) -> f32 {
    10.0 * (samples.iter().map(|sample| sample * sample).sum::<f32>() / samples.len() as f32).log10()
}

fn crossings(samples: &[f32]) -> usize {
    samples.windows(2).filter(|pair| pair[0] * pair[1] < 0.0).count()
}

#[test]
fn each_piece_keeps_its_level_and_plays_on_through_its_loop() {
    for piece in Piece::ALL {
        let samples = record(&mut mixer(Ambience { piece, ..FULL }), piece.seconds() + 4.0);
        let levels: Vec<_> =
            samples.as_chunks::<{ RATE as usize / 2 }>().0.iter().map(|chunk| loudness(chunk)).collect();
        assert!(peak(&samples) < 0.8, "{piece:?} peaks at {}", peak(&samples));
        assert!((-24.0..-17.0).contains(&loudness(&samples)), "{piece:?}: {} dB", loudness(&samples));
        assert!(
            levels.iter().all(|&level| level > loudness(&samples) - 12.0),
            "{piece:?} has a gap: {levels:?}"
        );
        // Two seconds on, the second time round differs from the first only by its noise and what rang on.
        let [first, again] = [2.0, 2.0 + piece.seconds()]
            .map(|from| loudness(&samples[(from * RATE) as usize..][..RATE as usize]));
        assert!((first - again).abs() < 1.0, "{piece:?}: {first} and {again}");
    }
}

#[test]
fn every_cue_is_heard_and_dies_away_and_all_at_once_do_not_clip() {
    for cue in CUES.into_iter().chain(CEREMONIES) {
        let mut mixer = mixer(Ambience { music_volume: 0.0, ..FULL });
        mixer.play(cue);
        let samples = record(&mut mixer, 7.0);
        assert!(
            (0.08..0.8).contains(&peak(&samples)) && peak(&samples[(6.5 * RATE) as usize..]) < 1e-3,
            "{cue:?}: {}",
            peak(&samples)
        );
        assert!(samples[0].abs() < 0.01, "{cue:?} starts with a click");
    }
    let rush = Rush { jet: Jet::Boost, speed: 130.0, skimming: true, crash_in: Some(0.0) };
    let mut mixer = mixer(Ambience { piece: Piece::Sector(3), rush, ..FULL });
    CUES.into_iter().for_each(|cue| mixer.play(cue));
    let loudest = peak(&record(&mut mixer, 3.0));
    assert!(loudest < 0.99, "{loudest}");
}

/// Four seconds of a cue, with the music silent.
fn alone(cue: Cue, piece: Piece) -> Vec<f32> {
    let mut mixer = mixer(Ambience { piece, music_volume: 0.0, ..FULL });
    mixer.play(cue);
    record(&mut mixer, 4.0)
}

/// The energy at each of the 48 semitones from the C below middle C, in each fifth of a second.
fn spectrogram(samples: &[f32]) -> Vec<[f32; 48]> {
    let energy = |slice: &[f32], key: usize| {
        let step = TAU * 130.813 * (key as f32 / 12.0).exp2() / RATE;
        let wave = slice.iter().enumerate().map(|(index, sample)| {
            let window = (PI * index as f32 / slice.len() as f32).sin();
            Vec2::from_angle(step * index as f32) * sample * window
        });
        wave.sum::<Vec2>().length_squared()
    };
    samples.chunks(RATE as usize / 5).map(|slice| std::array::from_fn(|key| energy(slice, key))).collect()
}

#[test]
fn no_two_ceremonies_sound_alike_and_a_better_medal_sounds_greater() {
    let heard = CEREMONIES.map(|cue| spectrogram(&alone(cue, Piece::Sector(0))).into_flattened());
    let dot = |a: &[f32], b: &[f32]| a.iter().zip(b).map(|(a, b)| (a * b).sqrt()).sum::<f32>();
    for (a, b) in (0..heard.len()).flat_map(|a| (0..a).map(move |b| (a, b))) {
        let likeness =
            dot(&heard[a], &heard[b]) / (dot(&heard[a], &heard[a]) * dot(&heard[b], &heard[b])).sqrt();
        assert!(likeness < 0.7, "{:?} and {:?}: {likeness}", CEREMONIES[a], CEREMONIES[b]);
    }
    let levels = Medal::ALL.map(|medal| loudness(&alone(Cue::Medal(medal), Piece::Sector(0))));
    assert!(levels.is_sorted_by(|a, b| a + 0.5 < *b), "{levels:?}");
}

#[test]
fn ceremonies_are_in_the_key_of_the_music_and_do_not_clip_over_it() {
    // In semitones above C: D major, and C sharp Phrygian.
    for (piece, scale) in
        [(Piece::Sector(0), [2, 4, 6, 7, 9, 11, 1]), (Piece::Sector(2), [1, 2, 4, 6, 8, 9, 11])]
    {
        for cue in CEREMONIES {
            let energies = spectrogram(&alone(cue, piece)).into_flattened();
            let in_key = energies.iter().enumerate().filter(|(key, _)| scale.contains(&(key % 12)));
            let share = in_key.map(|(_, energy)| energy).sum::<f32>() / energies.iter().sum::<f32>();
            let mut mixer = mixer(Ambience { piece, ..FULL });
            mixer.play(cue);
            let loudest = peak(&record(&mut mixer, 4.0));
            assert!(
                share > 0.85 && loudest < 0.9,
                "{cue:?} in {piece:?}: {share} in key, and a peak of {loudest}"
            );
        }
    }
}

#[test]
fn the_mothership_goes_in_a_chain_of_blasts_of_which_the_last_is_the_greatest() {
    let levels: Vec<_> =
        alone(Cue::MothershipDown, Piece::Sector(4)).chunks(RATE as usize / 20).map(loudness).collect();
    let blasts = levels[..30].windows(2).filter(|pair| pair[1] > pair[0] + 1.5).count();
    let greatest = (0..levels.len()).max_by(|&a, &b| levels[a].total_cmp(&levels[b])).unwrap();
    assert!(blasts >= 4 && (24..34).contains(&greatest), "{levels:?}");
}

#[test]
fn the_jet_and_wind_follow_the_flight_gates_climb_and_the_warning_quickens() {
    let quiet = Ambience { music_volume: 0.0, ..FULL };
    let hear = |rush: Rush| record(&mut mixer(Ambience { rush, ..quiet }), 3.0);
    assert!(
        [Jet::Off, Jet::Reverse, Jet::Thrust, Jet::Boost]
            .map(|jet| loudness(&hear(Rush { jet, ..STILL })))
            .is_sorted_by(|a, b| a + 2.0 < *b)
    );
    assert!(
        [20.0, 50.0, 100.0]
            .map(|speed| loudness(&hear(Rush { speed, ..STILL })))
            .is_sorted_by(|a, b| a + 4.0 < *b)
    );
    let beeps = |seconds: f32| {
        let loud: Vec<_> = hear(Rush { crash_in: Some(seconds), ..STILL })
            .chunks(120)
            .map(|chunk| peak(chunk) > 0.025)
            .collect();
        loud.windows(2).filter(|pair| !pair[0] && pair[1]).count()
    };
    assert!([2.0, 1.0, 0.3].map(beeps).is_sorted_by(|a, b| 0 < *a && a < b));
    let pitch = |gate: u16| {
        let mut mixer = mixer(quiet);
        mixer.play(Cue::Gate(gate));
        crossings(&record(&mut mixer, 0.9)[(0.4 * RATE) as usize..])
    };
    assert!([0, 2, 4, 7].map(pitch).is_sorted_by(|a, b| a < b));
}

#[test]
fn mute_is_silent_and_saves_nothing_up_for_later() {
    let mut mixer = mixer(FULL);
    mixer.set(Ambience { music_volume: 0.0, effects_volume: 0.0, ..FULL });
    record(&mut mixer, 0.2);
    mixer.play(Cue::Crash);
    Piece::ALL.into_iter().cycle().take(40).for_each(|piece| {
        mixer.set(Ambience { piece, music_volume: 0.0, effects_volume: 0.0, ..FULL });
        assert_eq!(peak(&record(&mut mixer, 0.05)), 0.0);
    });
    mixer.set(Ambience { music_volume: 0.0, ..FULL });
    assert!(peak(&record(&mut mixer, 1.0)) < 1e-4);
}

#[test]
fn a_race_is_heard_and_its_music_carries_on_through_a_pause_and_a_retry() {
    let mut player = Player::on("slingshot");
    player.fly(&shipped("slingshot", Medal::Gold).inputs);
    player.wait(0.5);
    let cues: Vec<_> = player
        .app
        .commands()
        .into_iter()
        .filter_map(|order| if let Command::Play(cue) = order { Some(cue) } else { None })
        .collect();
    let count = |wanted: Cue| cues.iter().filter(|&&cue| cue == wanted).count();
    assert_eq!(
        [Cue::Jump, Cue::Gate(0), Cue::Finish, Cue::Medal(Medal::Silver)].map(count),
        [1; 4],
        "the ghost makes none: {cues:?}"
    );
    let mut heard = |key: Key| {
        player.tap(key);
        (player.app.window_state().ambience.piece, player.app.window_state().ambience.muffled)
    };
    assert_eq!(
        [Key::R, Key::Escape, Key::R].map(&mut heard),
        [false, true, false].map(|muffled| (Piece::Sector(0), muffled))
    );
}

#[test]
fn a_device_that_stops_is_replaced_and_one_that_plays_is_kept() {
    /// Shares its renderer with the test, which plays it or doesn't.
    struct Socket(Rc<RefCell<Option<Renderer>>>);

    impl Backend for Socket {
        type Settings = Rc<RefCell<Option<Renderer>>>;
        type Error = ();

        fn setup(shared: Self::Settings, _: usize) -> Result<(Self, u32), ()> {
            Ok((Self(shared), RATE as u32))
        }

        fn start(&mut self, renderer: Renderer) -> Result<(), ()> {
            self.0.replace(Some(renderer));
            Ok(())
        }
    }

    let (mut watchdog, device) = (Watchdog::<Socket>::default(), Rc::new(RefCell::new(None::<Renderer>)));
    // Gives whether there was sound at the end, and how many devices were given up on.
    let run = |watchdog: &mut Watchdog<Socket>, is_plugged_in: bool, seconds: f32| {
        let (mut samples, mut lost) = (vec![0.0; 2 * (CHECK_EVERY.as_secs_f32() * RATE) as usize], 0);
        device.borrow_mut().take_if(|_| !is_plugged_in);
        for _ in 0..(seconds / CHECK_EVERY.as_secs_f32()) as u32 {
            let open = || Mixer::with(Rc::clone(&device)).ok();
            lost += usize::from(watchdog.check(|| is_plugged_in.then(open).flatten()).is_some());
            if let Some(renderer) = &mut *device.borrow_mut() {
                for chunk in samples.chunks_mut(512) {
                    renderer.on_start_processing();
                    renderer.process(chunk, 2);
                }
            }
        }
        (peak(&samples) > 0.01, lost)
    };
    watchdog.set(FULL);
    assert_eq!(run(&mut watchdog, false, 3.0), (false, 0), "there is none at the start");
    assert_eq!(run(&mut watchdog, true, 4.0), (true, 0));
    assert_eq!(run(&mut watchdog, false, 30.0), (false, 1));
    assert_eq!(run(&mut watchdog, true, 4.0), (true, 0), "the same music is back");
    watchdog.set(Ambience { music_volume: 0.0, effects_volume: 0.0, ..FULL });
    assert_eq!(run(&mut watchdog, true, 10.0), (false, 0), "silence is no fault");
}
