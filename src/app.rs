//! Owns the services and the stack of screens. A frame is input, then update, then drawing.

use std::{ops::ControlFlow, rc::Rc, time::Duration};

use server::GhostId;

use crate::{
    campaign::{Campaign, Stage},
    context::Context,
    controls::Input,
    paint::Canvas,
    platform::{Game, Order},
    profile::DataFolder,
    screens::{self, Backing, Dialog, DownloadScreen, Entry, RaceScreen, Screen, TitleScreen, Transition},
    ui::{Purse, Toasts},
};

pub struct App {
    pub context: Context,
    /// Never empty while the game runs. The last is on top.
    screens: Vec<Box<dyn Screen>>,
    toasts: Toasts,
    purse: Purse,
}

/// What the game opens on.
pub enum Opening {
    Title,
    StartLine(Entry),
    /// The title, until this ghost has been fetched.
    Ghost(GhostId),
}

impl From<Option<Rc<Stage>>> for Opening {
    fn from(stage: Option<Rc<Stage>>) -> Self {
        stage.map(Entry::new).map_or(Self::Title, Self::StartLine)
    }
}

impl App {
    /// Opens on the start line of `stage`, or else on the title.
    pub fn new(campaign: Campaign, folder: DataFolder, stage: Option<Rc<Stage>>) -> Self {
        Self::with(Context::new(campaign, folder), stage.into())
    }

    pub fn with(context: Context, opening: Opening) -> Self {
        let mut app = Self::showing(context, |context| match &opening {
            Opening::StartLine(entry) => {
                if entry.stage.place.is_none() {
                    context.troubles.extend(context.bests.load(&entry.stage.course));
                }
                Box::new(RaceScreen::new(entry.clone(), context))
            }
            Opening::Title | Opening::Ghost(_) => Box::new(TitleScreen::new(context)),
        });
        if let Opening::Ghost(id) = opening {
            app.screens.push(Box::new(DownloadScreen::new(id, None, &mut app.context)));
        }
        app
    }

    pub fn showing(mut context: Context, first: impl FnOnce(&mut Context) -> Box<dyn Screen>) -> Self {
        let toasts = Toasts::new(&mut context.events);
        context.catch_up();
        let screens = vec![first(&mut context)];
        Self { purse: Purse::new(context.profile.ledger.balance()), context, screens, toasts }
    }

    fn apply(&mut self, transition: Transition) {
        match transition {
            Transition::Stay => {}
            Transition::Push(screen) => self.screens.push(screen),
            Transition::Pop => {
                self.close_down_to(self.screens.len() - 1);
                self.screens.last_mut().into_iter().for_each(|screen| screen.uncover());
            }
            Transition::Replace(screen) => {
                self.close_down_to(self.screens.len() - 1);
                self.screens.push(screen);
            }
            Transition::Switch(screen) => {
                self.close_down_to(0);
                self.screens.push(screen);
            }
            Transition::Quit => self.close_down_to(0),
        }
    }

    fn close_down_to(&mut self, depth: usize) {
        self.screens.drain(depth..).rev().for_each(|mut screen| screen.close(&mut self.context));
    }

    fn update(&mut self, elapsed: Duration) {
        self.context.clock += elapsed.as_secs_f64();
        if let Some((top, below)) = self.screens.split_last_mut() {
            if top.backing() == Backing::Running {
                below.iter_mut().for_each(|screen| screen.run_behind(elapsed, &mut self.context));
            }
            let transition = top.update(elapsed, &mut self.context);
            self.apply(transition);
        }
        self.context.correspond();
        self.context.settle();

        let seconds = elapsed.as_secs_f32().min(0.1);
        self.purse.update(self.context.profile.ledger.balance(), seconds);
        self.context.events.deliver(&mut self.toasts);
        if self.is_quiet() {
            self.toasts.advance(seconds);
            if let Some(dialog) = Dialog::of_troubles(std::mem::take(&mut self.context.troubles)) {
                self.screens.push(Box::new(dialog));
            }
        }
        if self.screens.last().is_some_and(|screen| screen.is_at_rest())
            && let Some(notice) = self.context.online.next_notice()
        {
            self.screens.push(screens::notice(notice, &self.context));
        }
    }

    fn is_quiet(&self) -> bool {
        self.screens.last().is_some_and(|screen| screen.may_be_interrupted())
    }
}

impl Game for App {
    fn frame(&mut self, inputs: &[Input], elapsed: Duration, canvas: &mut Canvas) -> ControlFlow<()> {
        self.context.view = canvas.view();
        for &input in inputs {
            let Some(top) = self.screens.last_mut() else { break };
            if let Some(gesture) = self.context.keyboard.interpret(input, top.takes_text()) {
                let transition = top.handle(gesture, &mut self.context);
                self.apply(transition);
            }
        }
        self.update(elapsed);

        canvas.quality = self.context.settings.quality;
        let lowest = self.screens.iter().rposition(|screen| screen.backing() == Backing::Hidden).unwrap_or(0);
        for (depth, screen) in self.screens.iter().enumerate().skip(lowest) {
            screen.draw(canvas, &self.context, depth + 1 == self.screens.len());
        }
        self.purse.draw(canvas);
        if self.is_quiet() {
            self.toasts.draw(
                canvas,
                self.screens[lowest].toast_corner(canvas.view()),
                &self.context.achievements,
            );
        }
        if self.screens.is_empty() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    }

    fn orders(&mut self) -> Vec<Order> {
        std::mem::take(&mut self.context.orders)
    }

    fn is_fast_paced(&self) -> bool {
        self.screens.last().is_some_and(|screen| screen.is_fast_paced())
    }

    fn close(&mut self) {
        self.close_down_to(0);
        self.context.close();
        self.context.troubles.drain(..).for_each(|trouble| eprintln!("{trouble}"));
    }
}
