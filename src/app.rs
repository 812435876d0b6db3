//! Owns the services and the stack of screens. A frame is input, then update, then drawing.

use std::{ops::ControlFlow, rc::Rc, time::Duration};

use crate::{
    campaign::{Campaign, Stage},
    controls::{Input, Keyboard},
    events::EventDispatcher,
    paint::{Canvas, Quality, Rect},
    platform::Game,
    profile::{Bests, DataFolder, Writer},
    screens::{Entry, LevelsScreen, RaceScreen, Screen, Transition},
    ui::Notices,
};

/// The services that screens borrow.
pub struct Context {
    pub campaign: Campaign,
    pub bests: Bests,
    pub events: EventDispatcher,
    pub keyboard: Keyboard,
    pub notices: Notices,
    pub writer: Writer,
    pub quality: Quality,
    /// The window, in layout units.
    pub view: Rect,
    /// Seconds since the game started, for animation.
    pub clock: f64,
}

impl Context {
    pub fn new(campaign: Campaign, folder: DataFolder) -> Self {
        let mut bests = Bests::new(folder);
        let mut notices = Notices::default();
        campaign
            .stages()
            .flat_map(|stage| bests.load(&stage.course))
            .for_each(|problem| notices.post(problem));
        Self {
            campaign,
            bests,
            notices,
            events: EventDispatcher::default(),
            keyboard: Keyboard::default(),
            writer: Writer::default(),
            quality: Quality::default(),
            view: Rect::new(0.0, 0.0, 1280.0, 720.0),
            clock: 0.0,
        }
    }
}

pub struct App {
    pub context: Context,
    /// Never empty while the game runs. Those above the first are overlays.
    screens: Vec<Box<dyn Screen>>,
}

impl App {
    /// Opens on the start line of `stage`. Without one, a new player starts on the first level's,
    /// and anyone else on the level list.
    pub fn new(campaign: Campaign, folder: DataFolder, stage: Option<Rc<Stage>>) -> Self {
        let mut context = Context::new(campaign, folder);
        if let Some(stage) = stage.as_ref().filter(|stage| stage.place.is_none()) {
            context.bests.load(&stage.course).into_iter().for_each(|problem| context.notices.post(problem));
        }
        let first_level = context.campaign.stages().next().filter(|_| context.bests.is_empty()).cloned();
        let screen: Box<dyn Screen> = match stage.or(first_level) {
            Some(stage) => Box::new(RaceScreen::new(Entry::new(stage), &mut context)),
            None => Box::new(LevelsScreen::new(None, &context)),
        };
        Self::showing(screen, context)
    }

    pub fn showing(screen: Box<dyn Screen>, context: Context) -> Self {
        Self { context, screens: vec![screen] }
    }

    fn apply(&mut self, transition: Transition) {
        match transition {
            Transition::Stay => {}
            Transition::Push(screen) => self.screens.push(screen),
            Transition::Pop => {
                self.close_down_to(self.screens.len() - 1);
                self.screens.last_mut().into_iter().for_each(|screen| screen.uncover());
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
        self.context.writer.failures().for_each(|failure| self.context.notices.post(failure));
        self.context.notices.advance(elapsed.as_secs_f32());
        let Some((top, below)) = self.screens.split_last_mut() else { return };
        if !top.freezes_what_is_below() {
            below.iter_mut().for_each(|screen| screen.run_behind(elapsed, &mut self.context));
        }
        let transition = top.update(elapsed, &mut self.context);
        self.apply(transition);
    }
}

impl Game for App {
    fn frame(&mut self, inputs: &[Input], elapsed: Duration, canvas: &mut Canvas) -> ControlFlow<()> {
        self.context.view = canvas.view();
        canvas.quality = self.context.quality;
        for &input in inputs {
            if let (Some(gesture), Some(top)) =
                (self.context.keyboard.interpret(input), self.screens.last_mut())
            {
                let transition = top.handle(gesture, &mut self.context);
                self.apply(transition);
            }
        }
        self.update(elapsed);

        for (depth, screen) in self.screens.iter().enumerate() {
            screen.draw(canvas, &self.context, depth + 1 == self.screens.len());
        }
        self.context.notices.draw(canvas);
        if self.screens.is_empty() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    }

    fn close(&mut self) {
        self.context.writer.flush();
        self.context.writer.failures().for_each(|failure| eprintln!("{failure}"));
    }
}
