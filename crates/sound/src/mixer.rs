//! Puts music and effects on their own tracks, with room round them and a limit on their sum.

use std::{convert::Infallible, time::Duration};

use anyhow::{Result, anyhow};
use kira::{
    AudioManager, AudioManagerSettings, Decibels, Frame, Tween,
    backend::Backend,
    clock::{ClockHandle, ClockSpeed},
    effect::{
        compressor::CompressorBuilder,
        filter::{FilterBuilder, FilterHandle},
        reverb::ReverbBuilder,
    },
    info::Info,
    sound::{Sound, SoundData},
    track::{MainTrackBuilder, TrackBuilder, TrackHandle},
};
use rtrb::{Consumer, Producer, RingBuffer};

use super::{
    Ambience, Cue, Piece, Rush,
    band::Band,
    effects, fanfares,
    jetpack::Jetpack,
    voice::{Note, Voices},
};

const CROSSFADE_SECONDS: f32 = 0.5;
const HUSHED: f32 = 0.3;
const OPEN: f64 = 18e3;
const MUFFLED: f64 = 650.0;

pub struct Mixer<B: Backend> {
    pub manager: AudioManager<B>,
    /// Counts the milliseconds that the device has asked for, silent or not.
    clock: ClockHandle,
    music: TrackHandle,
    muffler: FilterHandle,
    effects: TrackHandle,
    pieces: Producer<Box<Band>>,
    /// Bands come back to be dropped, as the audio thread mustn't free memory.
    retired: Consumer<Box<Band>>,
    messages: Producer<Message>,
    /// Each is the seconds for which the music makes way for a fanfare.
    hushes: Producer<f32>,
    ambience: Option<Ambience>,
}

enum Message {
    Note(Note),
    Rush(Rush),
}

impl<B: Backend> Mixer<B> {
    pub fn new() -> Result<Self>
    where
        B::Settings: Default,
    {
        Self::with(B::Settings::default())
    }

    /// It is silent until it is given an ambience.
    pub fn with(backend_settings: B::Settings) -> Result<Self> {
        let limiter = CompressorBuilder::new()
            .threshold(-9.0)
            .ratio(20.0)
            .attack_duration(Duration::from_micros(50))
            .release_duration(Duration::from_millis(120));
        let main_track_builder = MainTrackBuilder::new().with_effect(limiter);
        let settings = AudioManagerSettings {
            main_track_builder,
            backend_settings,
            capacities: Default::default(),
            internal_buffer_size: 128,
        };
        let mut manager =
            AudioManager::<B>::new(settings).map_err(|_| anyhow!("there is no sound device"))?;

        let room = |mix: f32| {
            TrackBuilder::new()
                .volume(Decibels::SILENCE)
                .with_effect(ReverbBuilder::new().feedback(0.84).damping(0.45).mix(mix))
        };
        let mut music = room(0.1);
        let muffler = music.add_effect(FilterBuilder::new().cutoff(OPEN));
        let (mut music, mut effects) = (manager.add_sub_track(music)?, manager.add_sub_track(room(0.03))?);
        let ((pieces, arriving), (retire, retired), (messages, queue)) =
            (RingBuffer::new(8), RingBuffer::new(16), RingBuffer::new(1024));
        let (hushes, asked) = RingBuffer::new(8);
        let hush = Hush { asked, seconds: 0.0, level: 1.0 };
        music.play(Source(Stand { arriving, retire, playing: None, fading: None, hush }))?;
        effects.play(Source(Foley { queue, voices: Voices::default(), jetpack: Jetpack::default() }))?;
        let mut clock = manager.add_clock(ClockSpeed::TicksPerSecond(1000.0))?;
        clock.start();
        Ok(Self {
            manager,
            clock,
            music,
            muffler,
            effects,
            pieces,
            retired,
            messages,
            hushes,
            ambience: None,
        })
    }

    /// How much sound the device has taken.
    pub fn played(&self) -> Duration {
        Duration::from_millis(self.clock.time().ticks)
    }

    pub fn play(&mut self, cue: Cue) {
        // A paused track would keep them, and play them all at once later.
        if let Some(ambience) = self.ambience.filter(|ambience| ambience.effects_volume > 0.0) {
            for note in effects::notes(cue, ambience.piece.score()) {
                _ = self.messages.push(Message::Note(note));
            }
            if let Some(seconds) = fanfares::hush(cue).filter(|_| ambience.music_volume > 0.0) {
                _ = self.hushes.push(seconds);
            }
        }
    }

    pub fn set(&mut self, ambience: Ambience) {
        let before = self.ambience.replace(ambience);
        if before.map(|before| before.piece) != Some(ambience.piece) {
            self.start(ambience.piece);
        }
        if before.map(|before| before.muffled) != Some(ambience.muffled) {
            self.muffler.set_cutoff(if ambience.muffled { MUFFLED } else { OPEN }, tween(180));
        }
        set_volume(&mut self.music, before.map(|before| before.music_volume), ambience.music_volume);
        set_volume(&mut self.effects, before.map(|before| before.effects_volume), ambience.effects_volume);
        let _ = self.messages.push(Message::Rush(ambience.rush));
    }

    fn start(&mut self, piece: Piece) {
        while self.retired.pop().is_ok() {}
        let _ = self.pieces.push(Box::new(Band::new(piece)));
    }
}

fn tween(milliseconds: u64) -> Tween {
    Tween { duration: Duration::from_millis(milliseconds), ..Tween::default() }
}

/// A silent track is paused, so that it costs nothing.
fn set_volume(track: &mut TrackHandle, before: Option<f32>, volume: f32) {
    if before == Some(volume) {
    } else if volume > 0.0 {
        // Loudness is heard as about the square root of amplitude.
        track.set_volume(Decibels(30.0 * volume.log10()), tween(80));
        track.resume(tween(80));
    } else {
        track.pause(tween(80));
    }
}

/// Something that is its own recipe, and never ends.
struct Source<S>(S);

impl<S: Sound + 'static> SoundData for Source<S> {
    type Error = Infallible;
    type Handle = ();

    fn into_sound(self) -> Result<(Box<dyn Sound>, ()), Infallible> {
        Ok((Box::new(self.0), ()))
    }
}

/// The band that is playing, and the last one while it fades.
struct Stand {
    arriving: Consumer<Box<Band>>,
    retire: Producer<Box<Band>>,
    playing: Option<Box<Band>>,
    fading: Option<(Box<Band>, f32)>,
    hush: Hush,
}

/// Turns the music down quickly for a fanfare, and brings it back slowly.
struct Hush {
    asked: Consumer<f32>,
    seconds: f32,
    level: f32,
}

impl Hush {
    fn apply(&mut self, out: &mut [Frame], dt: f32) {
        while let Ok(seconds) = self.asked.pop() {
            self.seconds = self.seconds.max(seconds);
        }
        for frame in out {
            self.seconds = (self.seconds - dt).max(0.0);
            self.level = (self.level + dt * if self.seconds > 0.0 { -12.0 } else { 0.7 }).clamp(HUSHED, 1.0);
            *frame *= self.level;
        }
    }
}

impl Sound for Stand {
    fn on_start_processing(&mut self) {
        // While the track is paused nothing fades, so bands that were never heard make way at once.
        while self.arriving.slots() > usize::from(self.fading.is_some())
            && let Ok(band) = self.arriving.pop()
        {
            let last = self.playing.replace(band).map(|band| (band, 1.0));
            if let Some((band, _)) = std::mem::replace(&mut self.fading, last) {
                _ = self.retire.push(band);
            }
        }
    }

    fn process(&mut self, out: &mut [Frame], dt: f64, _: &Info) {
        out.fill(Frame::ZERO);
        if let Some((band, level)) = &mut self.fading {
            band.render(out, dt);
            for frame in out.iter_mut() {
                *level = (*level - dt as f32 / CROSSFADE_SECONDS).max(0.0);
                *frame *= *level * *level;
            }
        }
        if let Some((band, _)) = self.fading.take_if(|(_, level)| *level == 0.0) {
            _ = self.retire.push(band);
        }
        if let Some(band) = &mut self.playing {
            band.render(out, dt);
        }
        self.hush.apply(out, dt as f32);
    }

    fn finished(&self) -> bool {
        false
    }
}

struct Foley {
    queue: Consumer<Message>,
    voices: Voices,
    jetpack: Jetpack,
}

impl Sound for Foley {
    fn on_start_processing(&mut self) {
        while let Ok(message) = self.queue.pop() {
            match message {
                Message::Note(note) => self.voices.play(note),
                Message::Rush(rush) => self.jetpack.rush = rush,
            }
        }
    }

    fn process(&mut self, out: &mut [Frame], dt: f64, _: &Info) {
        out.fill(Frame::ZERO);
        self.jetpack.render(out, dt as f32, &mut self.voices);
        self.voices.render(out, dt as f32);
        // Far too quiet to hear, it keeps the reverb's tail from the tiny numbers that are slow to work with.
        out.iter_mut().for_each(|frame| *frame += Frame::from_mono(1e-12));
    }

    fn finished(&self) -> bool {
        false
    }
}
