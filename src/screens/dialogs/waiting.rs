//! Waits for the server or the disk, and then goes on to whatever was wanted.

use std::{path::PathBuf, time::Duration};

use glam::{Vec2, vec2};
use progress::workers::Task;

use crate::{
    controls::{Action, Gesture},
    paint::{Canvas, Rect},
    screens::{Backing, Dialog, Screen, Transition},
    services::Services,
    widgets::{Control, Focus, icons, theme::TITLE, widgets},
    window::Tempo,
};

/// What comes sooner than this needs no panel, which would only flash.
const UNSEEN: f32 = 0.15;

/// Its transition is made with this screen still on top.
type Poll = Box<dyn FnMut(&mut Services) -> Option<Transition>>;

pub struct WaitingScreen {
    title: String,
    poll: Poll,
    age: f32,
    focus: Focus<()>,
}

impl WaitingScreen {
    /// `arrival` gives what is waited for, or a sentence on why it won't come, which is shown under `failure`.
    pub fn new<T>(
        (title, failure): (String, &'static str),
        mut arrival: impl FnMut(&mut Services) -> Option<Result<T, String>> + 'static,
        then: impl FnOnce(T, &mut Services) -> Result<Transition, String> + 'static,
    ) -> Self {
        let mut then = Some(then);
        let poll = move |services: &mut Services| {
            let (arrived, then) = (arrival(services)?, then.take()?);
            Some(
                arrived
                    .and_then(|arrived| then(arrived, services))
                    .unwrap_or_else(|cause| Transition::replace(Dialog::error(failure, cause))),
            )
        };
        Self { title, poll: Box::new(poll), age: 0.0, focus: Focus::new(()) }
    }

    /// Says where a file went, and offers to copy that.
    pub fn for_saving(title: &'static str, work: Task<PathBuf>) -> Self {
        Self::for_work(("Saving".into(), "It can't be saved"), work, move |path, _| {
            let path = path.display().to_string();
            Ok(Transition::replace(
                Dialog::confirm(title, path.clone(), "Copy path", |services| services.window.copy(path))
                    .closing(),
            ))
        })
    }

    pub fn for_work<T: 'static>(
        words: (String, &'static str),
        work: Task<T>,
        then: impl FnOnce(T, &mut Services) -> Result<Transition, String> + 'static,
    ) -> Self {
        Self::new(words, move |_| work.poll().map(|done| done.map_err(|error| format!("{error:#}"))), then)
    }
}

fn cancel(view: Rect) -> Control<()> {
    Control { rect: Rect::around(view.centre() + Vec2::Y * 44.0, vec2(160.0, 48.0)), choice: () }
}

impl Screen for WaitingScreen {
    fn handle(&mut self, gesture: Gesture, services: &mut Services) -> Transition {
        let chosen =
            self.age > UNSEEN && self.focus.handle(gesture, &[cancel(services.window.view)]).is_some();
        if chosen || gesture == Gesture::Press(Action::Back) { Transition::Pop } else { Transition::Stay }
    }

    fn update(&mut self, elapsed: Duration, services: &mut Services) -> Transition {
        self.age += elapsed.as_secs_f32();
        (self.poll)(services).unwrap_or(Transition::Stay)
    }

    fn tempo(&self) -> Tempo {
        Tempo::Lively
    }

    fn draw(&self, canvas: &mut Canvas, services: &Services, _: bool) {
        if self.age > UNSEEN {
            let centre = services.window.view.centre();
            widgets::dim(canvas);
            widgets::panel(canvas, Rect::around(centre, vec2(480.0, 184.0)));
            let words = canvas.text(&self.title, centre + vec2(20.0, -36.0), TITLE.centred());
            icons::spinner(canvas, words.left(-28.0), 12.0, services.window.clock);
            widgets::button(
                canvas,
                cancel(services.window.view).rect,
                "Cancel",
                Some(Action::Back),
                self.focus.state(()),
            );
        }
    }

    fn backing(&self) -> Backing {
        Backing::Frozen
    }

    fn may_be_interrupted(&self) -> bool {
        false
    }
}
