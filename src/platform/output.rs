//! Opens the system's sound device.

#[cfg(target_os = "linux")]
pub(super) use linux::Outputs;

#[cfg(not(target_os = "linux"))]
#[derive(Default)]
pub(super) struct Outputs {}

#[cfg(not(target_os = "linux"))]
impl Outputs {
    pub fn open(&mut self) -> Option<sound::Mixer<kira::backend::cpal::CpalBackend>> {
        sound::Mixer::new().ok()
    }
}

/// On Linux cpal needs ALSA's headers to build, and miniaudio finds its libraries as it runs.
#[cfg(target_os = "linux")]
mod linux {
    use std::{fs, time::Duration};

    use maudio::{
        MaudioError,
        audio::sample_rate::SampleRate,
        backend::Backend,
        context::{Context, ContextBuilder},
        device::{
            Device,
            device_builder::{DeviceBuilder, DeviceBuilderOps},
        },
    };
    use sound::Mixer;

    /// How long after a sound card comes or goes it is worth trying.
    const SETTLING: Duration = Duration::from_secs(10);

    #[derive(Default)]
    pub struct Outputs {
        has_tried: bool,
        last_used: Option<Backend>,
    }

    impl Outputs {
        pub fn open(&mut self) -> Option<Mixer<Output>> {
            let is_first = !std::mem::replace(&mut self.has_tried, true);
            let cards_changed = fs::metadata("/dev/snd").and_then(|cards| cards.modified());
            let tries_alsa = match (self.last_used, cards_changed) {
                // A card taken while its sound server restarts would be lost to every other program.
                (Some(Backend::PulseAudio), _) | (_, Err(_)) => false,
                (Some(_), _) => true,
                // Without a card that plays, ALSA only fills the terminal with complaints.
                (None, Ok(changed)) => is_first || changed.elapsed().is_ok_and(|since| since < SETTLING),
            };
            [Backend::PulseAudio].into_iter().chain(tries_alsa.then_some(Backend::Alsa)).find_map(|backend| {
                let context = ContextBuilder::new().preferred_backends([backend]).build().ok()?;
                let mixer = Mixer::with(context).ok()?;
                self.last_used = Some(backend);
                Some(mixer)
            })
        }
    }

    pub struct Output {
        device: Option<Device<f32>>,
        context: Context,
    }

    impl kira::backend::Backend for Output {
        type Settings = Context;
        type Error = MaudioError;

        fn setup(context: Context, _: usize) -> Result<(Self, u32), MaudioError> {
            Ok((Self { device: None, context }, 48_000))
        }

        fn start(&mut self, mut renderer: kira::backend::Renderer) -> Result<(), MaudioError> {
            let device = DeviceBuilder::playback()
                .f32()
                .context(&self.context)
                .playback_channels(2)
                .sample_rate(SampleRate::Sr48000)
                .with_callback(move |_, output| {
                    renderer.on_start_processing();
                    renderer.process(output, 2);
                })?;
            self.device.insert(device).device_start()
        }
    }
}
