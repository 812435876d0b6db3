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
    miniquad::{self, conf::Conf},
    window::next_frame,
};

use super::{baker::Baker, devices::Devices, painter::Painter};
use crate::{controls::Input, paint::Canvas};

/// Something that only the window can do.
#[derive(Clone, Debug, PartialEq)]
pub enum Order {
    Copy(String),
}

/// What the window runs.
pub trait Game {
    /// Takes a frame's input and time, and draws it on the canvas.
    fn frame(&mut self, inputs: &[Input], elapsed: Duration, canvas: &mut Canvas) -> ControlFlow<()>;

    /// What the last frame asked for.
    fn orders(&mut self) -> Vec<Order> {
        Vec::new()
    }

    /// Whether every frame that the display can show is wanted, as in a race.
    fn is_fast_paced(&self) -> bool {
        true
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

/// Vsync is only a request. Where it is refused, this keeps the game from spinning.
const SHORTEST_FRAME: Duration = Duration::from_millis(4);
/// A little under a sixtieth of a second, so that it never fights a 60 Hz vsync.
const MENU_FRAME: Duration = Duration::from_millis(15);
const UNFOCUSED_FRAME: Duration = Duration::from_millis(50);

pub const USUAL_SIZE: [u16; 2] = [1280, 720];

pub fn run(mut game: impl Game + 'static, pacing: Pacing, [width, height]: [u16; 2]) -> Result<()> {
    if cfg!(target_os = "linux") && env::var_os("DISPLAY").is_none_or(|display| display.is_empty()) {
        bail!(
            "there is no display to open a window on (DISPLAY is not set); `--help` lists the commands that need none"
        );
    }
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
    conf.icon = None;
    conf.platform.linux_wm_class = "race-in-space";
    conf.platform.swap_interval = Some((pacing == Pacing::Display).into());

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

async fn frames(game: &mut impl Game, mut canvas: Canvas, mut baker: Baker, pacing: Pacing) -> Result<()> {
    prevent_quit();
    let (mut painter, mut devices) = (Painter::new()?, Devices::new());
    let (mut last, mut waited) = (Instant::now(), Instant::now());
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
        if game.frame(devices.poll(scale), elapsed, &mut canvas).is_break() {
            break;
        }
        for order in game.orders() {
            match order {
                Order::Copy(text) => devices.clipboard.copy(text),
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
            // Counted from the last wait, so that time spent waiting for vsync counts too.
            let shortest = match (devices.focused, game.is_fast_paced()) {
                (false, _) => UNFOCUSED_FRAME,
                (true, false) => MENU_FRAME,
                (true, true) => SHORTEST_FRAME,
            };
            thread::sleep(shortest.saturating_sub(waited.elapsed()));
            waited = Instant::now();
        }
        next_frame().await;
    }
    Ok(())
}
