//! Plays the mixer on the system's sound device. With none, the game is simply silent.

use std::{
    sync::mpsc::{self, Sender},
    thread,
};

use crate::sound::{Ambience, Cue, Mixer};

enum Message {
    Play(Cue),
    Ambience(Ambience),
}

/// Opening a device can take a while, so it is all done on a thread.
pub(super) struct Speakers {
    messages: Sender<Message>,
    ambience: Option<Ambience>,
}

impl Speakers {
    pub fn start() -> Self {
        let (messages, queue) = mpsc::channel();
        thread::spawn(move || {
            let Ok(mut mixer) = Mixer::<Output>::new() else { return };
            for message in queue {
                match message {
                    Message::Play(cue) => mixer.play(cue),
                    Message::Ambience(ambience) => mixer.set(ambience),
                }
            }
            // Closing a device hangs if its sound server has died.
            std::mem::forget(mixer);
        });
        Self { messages, ambience: None }
    }

    pub fn play(&self, cue: Cue) {
        let _ = self.messages.send(Message::Play(cue));
    }

    pub fn set(&mut self, ambience: Ambience) {
        if self.ambience.replace(ambience) != Some(ambience) {
            let _ = self.messages.send(Message::Ambience(ambience));
        }
    }
}

#[cfg(not(target_os = "linux"))]
type Output = kira::backend::cpal::CpalBackend;

/// On Linux cpal needs ALSA's headers to build, and miniaudio finds its libraries as it runs.
#[cfg(target_os = "linux")]
struct Output(Option<maudio::device::Device<f32>>);

#[cfg(target_os = "linux")]
impl kira::backend::Backend for Output {
    type Settings = ();
    type Error = maudio::MaudioError;

    fn setup((): (), _: usize) -> Result<(Self, u32), Self::Error> {
        Ok((Self(None), 48_000))
    }

    fn start(&mut self, mut renderer: kira::backend::Renderer) -> Result<(), Self::Error> {
        use maudio::{
            audio::sample_rate::SampleRate,
            backend::Backend,
            context::ContextBuilder,
            device::device_builder::{DeviceBuilder, DeviceBuilderOps},
        };
        // Without a sound card, ALSA only fills the terminal with complaints.
        let backends = &[Backend::PulseAudio, Backend::Alsa]
            [..1 + usize::from(std::path::Path::new("/dev/snd").exists())];
        let context = ContextBuilder::new().preferred_backends(backends.iter().copied()).build()?;
        let device = DeviceBuilder::playback()
            .f32()
            .context(&context)
            .playback_channels(2)
            .sample_rate(SampleRate::Sr48000)
            .with_callback(move |_, output| {
                renderer.on_start_processing();
                renderer.process(output, 2);
            })?;
        self.0.insert(device).device_start()
    }
}
