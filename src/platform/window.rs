//! Opens the window and runs frames in it.

use std::{
    cell::Cell,
    env,
    ops::ControlFlow,
    panic::{self, AssertUnwindSafe},
    path::PathBuf,
    rc::Rc,
    thread,
    time::{Duration, Instant},
};

use anyhow::{Result, anyhow, bail};
use macroquad::{
    Window,
    input::{is_quit_requested, prevent_quit},
    miniquad::{
        self,
        conf::{Conf, Icon},
    },
    window::next_frame,
};

use super::{
    baker::Baker,
    devices::Devices,
    pacer::{Pacer, Tempo},
    painter::Painter,
    speakers::Speakers,
    vsync,
};
use crate::{
    art::icon,
    controls::Input,
    paint::Canvas,
    sound::{Ambience, Cue},
};

/// Something that only the window can do.
#[derive(Clone, Debug, PartialEq)]
pub enum Order {
    Copy(String),
    Paste,
    Browse(reqwest::Url),
    Play(Cue),
}

/// How the game wants the window and the speakers to be, from now on.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Wishes {
    pub tempo: Tempo,
    /// Frames a second. Vsync is only a request, and where it is refused this keeps the game from spinning.
    pub frame_cap: u16,
    pub fullscreen: bool,
    pub vsync: bool,
    /// Whether the mouse's pointer shows.
    pub pointer: bool,
    pub ambience: Ambience,
}

/// What the window runs.
pub trait Game {
    /// Takes a frame's input and time, and draws it on the canvas.
    fn frame(&mut self, inputs: &[Input], elapsed: Duration, canvas: &mut Canvas) -> ControlFlow<()>;

    /// Text from the clipboard.
    fn paste(&mut self, _text: &str) {}

    /// What the last frame asked for.
    fn orders(&mut self) -> Vec<Order> {
        Vec::new()
    }

    fn wishes(&self) -> Wishes {
        Wishes::default()
    }

    /// Where to save the frame just drawn as a PNG, if anywhere.
    fn screenshot(&mut self) -> Option<PathBuf> {
        None
    }

    /// Called once, before the window closes. On some platforms `run` never returns.
    fn close(&mut self);
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Pacing {
    Display,
    Uncapped,
}

pub const USUAL_SIZE: [u16; 2] = [1280, 720];

pub fn run(mut game: impl Game + 'static, pacing: Pacing, [width, height]: [u16; 2]) -> Result<()> {
    if cfg!(target_os = "linux") && env::var_os("DISPLAY").is_none_or(|display| display.is_empty()) {
        bail!(
            "there is no display to open a window on (DISPLAY is not set); `--help` lists the commands that need none"
        );
    }
    super::system::prepare();
    // A frame drawn now tells the baker what to start on while the window opens.
    let (mut canvas, mut baker) = (Canvas::default(), Baker::start());
    let _ = game.frame(&[], Duration::ZERO, &mut canvas);
    baker.order(&mut canvas.gallery, 1.0);

    let mut conf = Conf {
        window_title: "Race in Space".into(),
        window_width: width.into(),
        window_height: height.into(),
        ..Conf::default()
    };
    conf.high_dpi = true;
    conf.icon = Some(Icon { small: icon_pixels(16), medium: icon_pixels(32), big: icon_pixels(64) });
    conf.platform.linux_wm_class = "race-in-space";
    conf.platform.swap_interval = Some(game.wishes().vsync.into());

    // miniquad panics when it can't open a window, so panics are quiet until it has.
    let usual_hook = Rc::new(Cell::new(Some(panic::take_hook())));
    panic::set_hook(Box::new(|_| {}));
    let outcome = Rc::new(Cell::new(Ok(())));
    let (hook, report) = (Rc::clone(&usual_hook), Rc::clone(&outcome));
    let opened = panic::catch_unwind(AssertUnwindSafe(|| {
        Window::from_config(conf, async move {
            hook.take().into_iter().for_each(panic::set_hook);
            report.set(frames(&mut game, canvas, baker, pacing).await);
            game.close();
        });
    }));
    match (opened, usual_hook.take()) {
        (Ok(()), _) => outcome.replace(Ok(())),
        (Err(bug), None) => panic::resume_unwind(bug),
        (Err(failure), Some(hook)) => {
            panic::set_hook(hook);
            let cause =
                failure.downcast_ref::<String>().map(String::as_str).or(failure.downcast_ref().copied());
            Err(anyhow!(
                "can't open a window; the game needs a working display with OpenGL ({})",
                cause.unwrap_or("no reason given")
            ))
        }
    }
}

fn icon_pixels<const BYTES: usize>(side: u16) -> [u8; BYTES] {
    icon::bake(side).pixels.try_into().expect("it has four bytes a pixel")
}

async fn frames(game: &mut impl Game, mut canvas: Canvas, mut baker: Baker, pacing: Pacing) -> Result<()> {
    prevent_quit();
    let (mut painter, mut devices) = (Painter::new()?, Devices::new());
    let (mut speakers, mut granted) =
        (Speakers::start(), Wishes { fullscreen: false, pointer: true, ..game.wishes() });
    let (mut last, mut pacer) = (Instant::now(), Pacer::new());
    while !is_quit_requested() {
        let now = Instant::now();
        let elapsed = now - std::mem::replace(&mut last, now);
        if let Some((artwork, picture)) = baker.collect() {
            painter.upload(artwork, &picture);
            canvas.gallery.hang(artwork);
        }
        canvas.gallery.advance(elapsed.as_secs_f32());
        canvas.begin(miniquad::window::screen_size().into());
        let scale = canvas.scale();
        devices.clipboard.pasted().into_iter().for_each(|text| game.paste(&text));
        let inputs = devices.poll(scale);
        pacer.notice(inputs);
        if game.frame(inputs, elapsed, &mut canvas).is_break() {
            break;
        }
        let mut wishes = game.wishes();
        if !devices.focused {
            wishes.ambience = Ambience { music_volume: 0.0, effects_volume: 0.0, ..wishes.ambience };
        }
        speakers.set(wishes.ambience);
        grant(wishes, std::mem::replace(&mut granted, wishes));
        for order in game.orders() {
            match order {
                Order::Copy(text) => devices.clipboard.copy(text),
                Order::Paste => devices.clipboard.ask_to_paste(),
                // If there is no browser, the store can still copy the link.
                Order::Browse(page) => _ = thread::spawn(move || webbrowser::open(page.as_str())),
                Order::Play(cue) => speakers.play(cue),
            }
        }
        baker.order(&mut canvas.gallery, scale);
        painter.paint(&mut canvas);
        if let Some(path) = game.screenshot() {
            let mut image = macroquad::texture::get_screen_data();
            // What blending left in the alpha channel isn't transparency.
            image.get_image_data_mut().iter_mut().for_each(|pixel| pixel[3] = 255);
            image.export_png(&path.to_string_lossy());
        }

        if pacing == Pacing::Display {
            let arriving = if canvas.gallery.is_complete() { Tempo::Still } else { Tempo::Lively };
            pacer.rest(wishes.tempo.max(arriving), devices.focused, wishes.frame_cap);
        }
        next_frame().await;
    }
    Ok(())
}

fn grant(wishes: Wishes, before: Wishes) {
    if wishes.fullscreen != before.fullscreen {
        miniquad::window::set_fullscreen(wishes.fullscreen);
    }
    if wishes.vsync != before.vsync {
        vsync::set(wishes.vsync);
    }
    if wishes.pointer != before.pointer {
        miniquad::window::show_mouse(wishes.pointer);
    }
}
