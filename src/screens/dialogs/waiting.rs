//! Waits for the server or the disk, and then goes on to whatever was wanted.

use std::{path::PathBuf, time::Duration};

use progress::workers::Task;
use ui::{
    Menu, Text,
    layout::{paragraph, row},
    paint::Canvas,
    theme::TITLE,
    widgets::{icon, modal, panel},
};

use super::Dialog;
use crate::{
    controls::{Action, Gesture},
    screens::{Backing, Screen, Transition},
    services::Services,
    widgets::{icons, prompts},
    window::Tempo,
    wording,
};

/// What comes sooner than this needs no panel, which would only flash.
const UNSEEN: f32 = 0.15;

/// Its transition is made with this screen still on top.
type Poll = Box<dyn FnMut(&mut Services) -> Option<Transition>>;

/// What to say while waiting, and over the error if it comes to nothing.
#[derive(Clone)]
pub struct Wait {
    pub title: Text,
    pub failure: Text,
}

pub struct WaitingScreen {
    title: Text,
    poll: Poll,
    age: f32,
    menu: Menu<()>,
}

impl Wait {
    /// `arrival` gives what is waited for, or a sentence on why it won't come.
    pub fn until<T>(
        self,
        mut arrival: impl FnMut(&mut Services) -> Option<Result<T, Text>> + 'static,
        then: impl FnOnce(T, &mut Services) -> Result<Transition, Text> + 'static,
    ) -> WaitingScreen {
        let (Self { title, failure }, mut then) = (self, Some(then));
        let poll = move |services: &mut Services| {
            let (arrived, then) = (arrival(services)?, then.take()?);
            let next = arrived.and_then(|arrived| then(arrived, services));
            Some(next.unwrap_or_else(|cause| Transition::replace(Dialog::error(&failure, cause))))
        };
        WaitingScreen { title, poll: Box::new(poll), age: 0.0, menu: Menu::new(()) }
    }

    /// Leaving the screen cancels the task.
    pub fn for_task<T: 'static>(
        self,
        task: Task<T>,
        then: impl FnOnce(T, &mut Services) -> Result<Transition, Text> + 'static,
    ) -> WaitingScreen {
        self.until(move |_| Some(task.poll()?.map_err(|error| wording::error(&error))), then)
    }

    /// The same for a request to the server.
    pub fn for_request<T: 'static>(
        self,
        task: Task<T>,
        then: impl FnOnce(T, &mut Services) -> Result<Transition, Text> + 'static,
    ) -> WaitingScreen {
        self.until(move |services| wording::answer(&task, services.online.host()), then)
    }
}

impl WaitingScreen {
    /// Says where a file went, and offers to copy that.
    pub fn for_saving(title: impl Into<Text>, task: Task<PathBuf>) -> Self {
        let title = title.into();
        Wait { title: t!(saving_title), failure: t!(saving_failed) }.for_task(task, move |path, _| {
            let path = path.display().to_string();
            let dialog = Dialog::confirm(title, Text::verbatim(&path), t!(saving_copy_path), |services| {
                services.window.copy(path)
            });
            Ok(Transition::replace(dialog.closing()))
        })
    }
}

impl Screen for WaitingScreen {
    fn handle(&mut self, gesture: Gesture, _: &mut Services) -> Transition {
        let is_cancelled = self.menu.handle(gesture).is_some() || gesture == Gesture::Press(Action::Back);
        if is_cancelled { Transition::Pop } else { Transition::Stay }
    }

    fn update(&mut self, elapsed: Duration, services: &mut Services) -> Transition {
        self.age += elapsed.as_secs_f32();
        (self.poll)(services).unwrap_or(Transition::Stay)
    }

    fn tempo(&self) -> Tempo {
        Tempo::Lively
    }

    fn draw(&self, canvas: &mut Canvas, Services { window, .. }: &Services, _: bool) {
        if self.age > UNSEEN {
            let spinner = icon(28.0, |canvas, centre| icons::spinner(canvas, centre, 12.0, window.clock));
            let dialog = panel([
                row([spinner, paragraph(&self.title, TITLE).most_lines(3)]).gap(14.0),
                prompts::button(Action::Back, t!(cancel), ()).min_width(160.0),
            ]);
            self.menu.draw(
                canvas,
                modal(dialog.pad(32.0, 32.0).gap(32.0).across(0.5).min_width(480.0).max_width(720.0)),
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
