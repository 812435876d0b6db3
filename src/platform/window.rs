//! Opens the window, and sees that the game is closed however the window ends.

use std::{cell::RefCell, env, ops::ControlFlow, path::PathBuf, rc::Rc, time::Duration};

use anyhow::{Error, Result, anyhow, bail};
use macroquad::miniquad::{
    self, EventHandler,
    conf::{Conf, Icon},
};
use ui::paint::Canvas;

use super::{
    Pacing,
    baker::Baker,
    crash::Reporter,
    desktop,
    frames::Frames,
    listener::Listener,
    quirks::{Report, System},
    system,
};
use crate::{art::icon, window::Game};

pub const USUAL_SIZE: [u16; 2] = [1280, 720];

/// Runs the game for a player, who is told of any failure, and finds the details at `log`.
pub fn play<G: Game + 'static>(log: PathBuf, make: impl FnOnce() -> G) -> Result<()> {
    let reporter = Reporter::start(Some(log));
    let game = reporter.catch(make).map_err(|bug| reporter.tell(crashed(bug)))?;
    open(Box::new(game), Pacing::Display, USUAL_SIZE, reporter)
}

/// Runs it for a tool or a script, which hears of a failure only by the result.
pub fn run(game: impl Game + 'static, pacing: Pacing, size: [u16; 2]) -> Result<()> {
    open(Box::new(game), pacing, size, Reporter::start(None))
}

fn crashed(bug: Error) -> Error {
    anyhow!("the game has crashed, and has saved what it could ({bug})")
}

fn open(game: Box<dyn Game>, pacing: Pacing, size: [u16; 2], reporter: Reporter) -> Result<()> {
    system::prepare();
    let session = Rc::new(Session {
        game: RefCell::new(Some(game)),
        frames: RefCell::default(),
        reports: RefCell::default(),
        failure: RefCell::default(),
        reporter,
    });
    let failure = session.show(pacing, size).err();
    session.end(failure);
    session.failure.take().map_or(Ok(()), |failure| Err(session.reporter.tell(failure)))
}

/// Windows and macOS send events in the middle of a frame, and even ask for another frame, so each part is borrowed
/// by itself.
pub(super) struct Session {
    /// Until it has been closed.
    game: RefCell<Option<Box<dyn Game>>>,
    /// While the window is open.
    frames: RefCell<Option<Frames>>,
    /// Since the last frame.
    reports: RefCell<Vec<Report>>,
    failure: RefCell<Option<Error>>,
    reporter: Reporter,
}

impl Session {
    fn show(self: &Rc<Self>, pacing: Pacing, size: [u16; 2]) -> Result<()> {
        let has = |name| env::var_os(name).is_some_and(|value| !value.is_empty());
        if System::THIS == System::Linux && !has("DISPLAY") {
            if has("WAYLAND_DISPLAY") {
                bail!("on Wayland the game needs XWayland; install or enable it, and log in again");
            }
            bail!(
                "there is no display to open a window on (DISPLAY is not set); `--help` lists the commands that need none"
            );
        }
        // A frame drawn now tells the baker what to start on while the window opens.
        let (mut canvas, mut baker) = (Canvas::default(), Baker::start());
        let first_frame = || {
            let mut game = self.game.borrow_mut();
            let game = game.as_mut().expect("only the end closes it");
            let _ = game.frame(&[], Duration::ZERO, &mut canvas);
            game.window_state()
        };
        let wanted = self.reporter.catch(first_frame).map_err(crashed)?;
        baker.request(&mut canvas.gallery, 1.0);

        let conf = conf(wanted.placement.map_or(size, |placement| placement.size_or(size)), wanted.vsync);
        let session = Rc::clone(self);
        let opened = move || -> Box<dyn EventHandler> {
            let desktop = session.reporter.catch(desktop::attach).unwrap_or_else(|_| Rc::new(desktop::Plain));
            let frames = || Frames::new(Rc::clone(&desktop), canvas, baker, wanted, pacing);
            match session.reporter.catch(frames).flatten() {
                Ok(frames) => *session.frames.borrow_mut() = Some(frames),
                Err(cause) => session.quit(Some(unopened(cause))),
            }
            session.reporter.set_quiet(false);
            Box::new(Listener { session, desktop })
        };
        // miniquad panics when it can't open a window, which is no bug to print.
        self.reporter.set_quiet(true);
        let ended = self.reporter.catch(|| miniquad::start(conf, opened));
        ended.map_err(if self.reporter.set_quiet(false) { unopened } else { crashed })
    }

    pub fn report(&self, report: Report) {
        self.reports.borrow_mut().push(report);
    }

    /// The player has asked to.
    pub fn close_window(&self) {
        let may_close = |game: &mut Box<dyn Game>| self.reporter.catch(|| game.may_close()).unwrap_or(true);
        match self.game.try_borrow_mut().map(|mut game| game.as_mut().is_none_or(may_close)) {
            Ok(true) => self.quit(None),
            Ok(false) => miniquad::window::cancel_quit(),
            Err(_) => {
                // It came in the middle of a frame, so the next one does it.
                miniquad::window::cancel_quit();
                self.report(Report::Closed);
            }
        }
    }

    pub fn draw(&self) {
        let (Ok(mut game), Ok(mut frames)) = (self.game.try_borrow_mut(), self.frames.try_borrow_mut())
        else {
            return;
        };
        let (Some(playing), Some(running)) = (game.as_deref_mut(), frames.as_mut()) else { return };
        // A panic can't pass through the system's own code, which is what calls this on Windows and macOS.
        let outcome = self.reporter.catch(|| running.next(playing, self.reports.take()));
        drop((game, frames));
        match outcome {
            Ok(ControlFlow::Continue(())) => {}
            Ok(ControlFlow::Break(())) => self.quit(None),
            Err(bug) => self.quit(Some(crashed(bug))),
        }
    }

    /// Call it while the window is open.
    fn quit(&self, failure: Option<Error>) {
        if let (Some(game), Some(mut frames)) = (self.game.borrow_mut().as_deref_mut(), self.frames.take()) {
            // If this fails it has been logged, and only the window's place is lost.
            let _ = self.reporter.catch(|| frames.note_placement(game));
        }
        self.end(failure);
        // macOS may end the process as its last window closes.
        if System::THIS == System::MacOs
            && let Some(failure) = self.failure.take()
        {
            eprintln!("error: {}", self.reporter.tell(failure));
            std::process::exit(1);
        }
        miniquad::window::order_quit();
    }

    fn end(&self, mut failure: Option<Error>) {
        if let Some(mut game) = self.game.take()
            && let Err(bug) = self.reporter.catch(|| game.close())
        {
            // The screen that panicked is gone now, and the saves come after the screens.
            let _ = self.reporter.catch(move || game.close());
            failure.get_or_insert(crashed(bug));
        }
        self.failure.replace(self.failure.take().or(failure));
    }
}

fn unopened(cause: Error) -> Error {
    anyhow!("can't open a window; the game needs a working display with OpenGL ({cause:#})")
}

fn conf([width, height]: [u16; 2], vsync: bool) -> Conf {
    let mut conf = Conf {
        window_title: "Race in Space".into(),
        window_width: width.into(),
        window_height: height.into(),
        high_dpi: true,
        // On Windows the usual 1 prefers a multisampled format, which strict drivers won't copy the sky to.
        sample_count: 0,
        icon: Some(Icon { small: icon_pixels(16), medium: icon_pixels(32), big: icon_pixels(64) }),
        ..Conf::default()
    };
    conf.platform.linux_wm_class = "race-in-space";
    conf.platform.swap_interval = Some(vsync.into());
    conf
}

fn icon_pixels<const BYTES: usize>(side: u16) -> [u8; BYTES] {
    icon::bake(side).pixels.try_into().expect("it has four bytes a pixel")
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_window_asks_for_no_multisampling() {
        assert_eq!(super::conf(super::USUAL_SIZE, true).sample_count, 0);
    }
}
