//! Owns the services and the stack of screens. A frame is input, then update, then drawing.

use std::{ops::ControlFlow, rc::Rc, time::Duration};

use glam::{Vec2, vec2};
use progress::save::Saving;
use protocol::GhostId;
use race::{Role, campaign::Stage};
use sim::Ghost;
use sound::{Ambience, Cue, EventCues};
use ui::{
    Text,
    layout::{label, stack},
    paint::{Canvas, Rect},
    widgets::tag,
};

use crate::{
    controls::{Action, Gesture, Input, Reading},
    screens::{self, Backing, Dialog, Entry, RaceScreen, Screen, TitleScreen, Transition},
    services::Services,
    widgets::{
        Purse, Toasts,
        theme::{CAPTION, CAUTION, DANGER, QUIET, SPACE},
    },
    window::{Command, Game, Tempo, WindowEvent, WindowState},
    wording,
};

/// Seconds that a screen takes to appear. It takes input from the first of them.
const ARRIVAL: f32 = 0.14;

/// Seconds after a click for which a new interface scale waits, as it would move the button from under a second click.
const SCALE_WAIT: f64 = 0.6;

pub struct App {
    pub services: Services,
    /// Words that are on every screen, where the game is not the real thing.
    pub banner: Option<Text>,
    /// Never empty while the game runs. The last is on top.
    screens: Vec<Box<dyn Screen>>,
    toasts: Toasts,
    purse: Purse,
    cues: EventCues,
    /// How far the top screen has appeared, from 0 to 1.
    arrived: f32,
    /// Whether the top screen asks if the window should close.
    is_asking_to_quit: bool,
    /// Whether the top screen's controls are still where they were last drawn.
    is_laid_out: bool,
    /// When a click last changed the interface scale, and the zoom that is kept meanwhile.
    held_zoom: Option<(f64, f32)>,
}

/// What the game opens on.
pub enum Opening {
    Title,
    StartLine(Entry),
    /// The title, until this ghost has been fetched.
    Ghost(GhostId),
    /// The title, until the level of this run has been found.
    Run(Ghost),
}

impl From<Option<Rc<Stage>>> for Opening {
    fn from(stage: Option<Rc<Stage>>) -> Self {
        stage.map(Entry::new).map_or(Self::Title, Self::StartLine)
    }
}

impl App {
    pub fn with(services: Services, opening: Opening) -> Self {
        let mut app = Self::showing(services, |services| match &opening {
            Opening::StartLine(entry) => {
                if entry.stage.place.is_none() {
                    services.storage.report_all(services.progress.bests.load(&entry.stage.course));
                }
                Box::new(RaceScreen::new(entry.clone(), services))
            }
            Opening::Title | Opening::Ghost(_) | Opening::Run(_) => Box::new(TitleScreen::new(services)),
        });
        match opening {
            Opening::Ghost(id) => {
                app.screens.push(Box::new(screens::race_by_id(id, Role::Guest, &mut app.services)))
            }
            Opening::Run(ghost) => app.screens.push(Box::new(screens::race_run(ghost, &mut app.services))),
            Opening::Title | Opening::StartLine(_) => {}
        }
        app
    }

    pub fn showing(mut services: Services, first: impl FnOnce(&mut Services) -> Box<dyn Screen>) -> Self {
        let toasts = Toasts::new(&services.progress.achievements.definitions, &mut services.events);
        services.catch_up();
        let screens = vec![first(&mut services)];
        Self {
            cues: EventCues::new(&mut services.events),
            arrived: 1.0,
            is_asking_to_quit: false,
            is_laid_out: false,
            held_zoom: None,
            banner: None,
            purse: Purse::new(services.progress.profile.ledger.balance()),
            services,
            screens,
            toasts,
        }
    }

    pub fn open_the_coin_store(&mut self) {
        self.screens.push(Box::new(screens::StoreScreen::new(&self.services)));
        self.screens.push(Box::new(screens::CoinsScreen::new(&mut self.services)));
    }

    fn apply(&mut self, transition: Transition) {
        let uncovers_in_full = matches!(transition, Transition::Pop)
            && self.screens.last().is_some_and(|top| top.backing() != Backing::Hidden);
        if !matches!(transition, Transition::Stay) {
            self.arrived = if uncovers_in_full { 1.0 } else { 0.0 };
            self.is_asking_to_quit = false;
            self.is_laid_out = false;
        }
        match transition {
            Transition::Stay => {}
            Transition::Push(screen) => self.screens.push(screen),
            Transition::Pop => {
                self.close_down_to(self.screens.len() - 1);
                if let Some(top) = self.screens.last_mut() {
                    top.uncover();
                }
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
        self.screens.drain(depth..).rev().for_each(|mut screen| screen.close(&mut self.services));
    }

    fn handle(&mut self, gesture: Gesture) {
        let (zoom, scale) = (self.zoom(), self.services.settings.interface_scale);
        let Some(top) = self.screens.last_mut() else { return };
        let settings = &mut self.services.settings;
        match gesture {
            Gesture::Press(Action::Fullscreen) => return settings.change().fullscreen ^= true,
            Gesture::Press(Action::Mute) => return settings.change().mute ^= true,
            _ => {}
        }
        let (gesture, in_flight) = (gesture.scaled(1.0 / zoom), top.reading() == Reading::Flight);
        let transition = top.handle(gesture, &mut self.services);
        if matches!(gesture, Gesture::PointerUp(_)) && self.services.settings.interface_scale != scale {
            self.held_zoom = Some((self.services.window.clock, zoom));
        }
        let stays = matches!(transition, Transition::Stay);
        self.is_laid_out &= in_flight || matches!(gesture, Gesture::Point(_) | Gesture::PointerDown(_));
        let cue = match gesture {
            _ if in_flight && stays => None,
            Gesture::Press(Action::Back | Action::Pause) => Some(Cue::Back),
            Gesture::Press(Action::Confirm) | Gesture::PointerUp(_) if !stays => Some(Cue::Confirm),
            Gesture::Press(_) | Gesture::PointerUp(_) | Gesture::Type(_) | Gesture::Edit(_) => {
                Some(Cue::Move)
            }
            _ => None,
        };
        // Many presses in one frame are one click.
        if let Some(cue) = cue.filter(|&cue| !self.services.window.commands.contains(&Command::Play(cue))) {
            self.services.window.play(cue);
        }
        self.apply(transition);
    }

    fn apply_settings(&mut self, canvas: &mut Canvas) {
        canvas.zoom(self.zoom());
        self.services.controls.scheme.clone_from(&self.services.settings.controls);
    }

    fn zoom(&self) -> f32 {
        let held = self.held_zoom.filter(|(since, _)| self.services.window.clock < since + SCALE_WAIT);
        held.map_or(self.services.settings.zoom(), |(_, zoom)| zoom)
    }

    fn reading(&self) -> Reading {
        self.screens.last().map_or(Reading::Menu, |top| top.reading())
    }

    fn update(&mut self, elapsed: Duration) {
        self.services.window.clock += elapsed.as_secs_f64();
        self.services.medal_searches.update();
        if let Some((top, below)) = self.screens.split_last_mut() {
            match top.backing() {
                Backing::Running => {
                    below.iter_mut().for_each(|screen| screen.run_behind(elapsed, &mut self.services))
                }
                Backing::Frozen => {
                    if let Some(screen) = below.last() {
                        screen.watch_pages(&mut self.services);
                    }
                }
                Backing::Hidden => {}
            }
            let transition = top.update(elapsed, &mut self.services);
            self.apply(transition);
        }
        self.services.update(elapsed.as_secs_f64());

        let seconds = elapsed.as_secs_f32().min(0.1);
        self.arrived = (self.arrived + seconds / ARRIVAL).min(1.0);
        self.services.events.deliver(&mut self.cues);
        self.cues.heard.drain(..).for_each(|cue| self.services.window.play(cue));
        self.services.events.deliver(&mut self.toasts);
        // It waits out a race, so that it counts up as the results' coins fly to it.
        if self.is_quiet() || self.reading() != Reading::Flight {
            self.purse.update(self.services.progress.profile.ledger.balance(), seconds);
        }
        if self.is_quiet() {
            if let Some(cue) = self.toasts.advance(seconds) {
                self.services.window.play(cue);
            }
            let problems = self.services.storage.take_problems().into_iter();
            // A terminal keeps each whole, however many there are.
            let problems =
                problems.inspect(|problem| eprintln!("{problem}")).map(|problem| wording::problem(&problem));
            if let Some(dialog) = Dialog::of_problems(problems.collect()) {
                self.apply(Transition::Push(Box::new(dialog)));
            }
        }
        // On the results, a key meant for a retry would be typed into a question.
        if let Some(top) = self.screens.last().filter(|top| top.is_at_rest())
            && let Some(notice) = self.services.online.next_notice(top.backing() != Backing::Running)
        {
            self.apply(Transition::Push(screens::notice(notice, &self.services)));
        }
    }

    fn draw(&self, canvas: &mut Canvas) {
        let (services, settings) = (&self.services, &*self.services.settings);
        (canvas.quality, canvas.high_contrast, canvas.flashes) =
            (settings.quality, settings.high_contrast, settings.flashes);
        canvas.locale = Rc::clone(&services.window.locale);
        canvas.zoom(self.zoom());
        canvas.caps = services.controls.caps();
        let lowest = self.screens.iter().rposition(|screen| screen.backing() == Backing::Hidden).unwrap_or(0);
        for (depth, screen) in self.screens.iter().enumerate().skip(lowest) {
            let (on_top, shown) = (depth + 1 == self.screens.len(), 0.4 + 0.6 * self.arrived);
            // Only the top screen can be worked.
            canvas.controls.clear();
            // A screen that lies over another fades in, and one that stands alone comes out of the dark.
            canvas.faded(if on_top && depth > lowest { shown } else { 1.0 }, |canvas| {
                screen.draw(canvas, services, on_top)
            });
            if on_top && depth == lowest && self.arrived < 1.0 && settings.flashes {
                canvas.fill(canvas.view().grown(4.0), 0.0, SPACE.fade(1.0 - shown));
            }
        }
        self.purse.draw(canvas);
        self.draw_status(canvas);
        if self.is_quiet() {
            self.toasts.draw(
                canvas,
                self.screens[lowest].toast_corner(canvas.view()),
                &services.progress.achievements,
            );
        }
    }

    fn draw_status(&self, canvas: &mut Canvas) {
        let view = canvas.view();
        if let Some(banner) = &self.banner {
            let words = label(banner, CAPTION.coloured(SPACE).centred());
            canvas.show(Rect::new(0.0, 0.0, view.max.x, 20.0), words.filled(0.0, CAUTION));
        }
        if let Some((words, colour)) = match self.services.storage.unsaved() {
            Saving::Done => None,
            Saving::UnderWay => Some((t!(status_saving), QUIET)),
            Saving::Failing => Some((t!(status_not_saved), DANGER)),
        } {
            let above_the_purse = Rect::around(vec2(Purse::rect(view).centre().x, 12.0), vec2(136.0, 20.0));
            canvas
                .show(above_the_purse, label(words, CAPTION.coloured(SPACE).centred()).filled(10.0, colour));
        }
        if self.services.settings.mute {
            canvas.show(view, stack([tag(t!(status_muted), QUIET).placed(Vec2::ONE)]).pad(8.0, 1.0));
        }
    }

    /// A second input in one frame, or the first for a new screen, has to find the controls where they now are.
    fn lay_out_for(&mut self, gesture: Gesture, canvas: &mut Canvas) {
        let needs_places = matches!(
            gesture,
            Gesture::Press(_) | Gesture::Repeat(_) | Gesture::Scroll(_) | Gesture::PointerDown(_)
        );
        if needs_places && !self.is_laid_out {
            self.draw(canvas);
            canvas.begin(canvas.pixels());
            self.is_laid_out = true;
        }
    }

    fn is_quiet(&self) -> bool {
        self.screens.last().is_some_and(|screen| screen.may_be_interrupted())
    }
}

impl Game for App {
    fn frame(&mut self, inputs: &[Input], elapsed: Duration, canvas: &mut Canvas) -> ControlFlow<()> {
        self.apply_settings(canvas);
        for &input in inputs {
            let reading = self.reading();
            if let Some(gesture) = self.services.controls.interpret(input, reading) {
                self.lay_out_for(gesture, canvas);
                self.handle(gesture);
                self.apply_settings(canvas);
            }
        }
        let reading = self.reading();
        if let Some(gesture) = self.services.controls.repeat(elapsed, reading) {
            self.lay_out_for(gesture, canvas);
            self.handle(gesture);
        }
        self.update(elapsed);
        self.draw(canvas);
        self.is_laid_out = true;
        if self.screens.is_empty() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    }

    /// A ghost code opens from any menu. Anything else is typed.
    fn paste(&mut self, text: &str) {
        let Some(top) = self.screens.last_mut() else { return };
        let is_a_ghost = Ghost::from_code(text).is_some() || text.trim_start().starts_with('{');
        if is_a_ghost && (top.is_at_rest() || top.reading() == Reading::Text) {
            let import = screens::import(text, &mut self.services);
            self.apply(if self.reading() == Reading::Text {
                Transition::Replace(Box::new(import))
            } else {
                Transition::Push(Box::new(import))
            });
        } else {
            top.paste(text);
        }
    }

    fn window_event(&mut self, event: WindowEvent) {
        match event {
            WindowEvent::Placed(placement) => self.services.settings.change().window = Some(placement),
            WindowEvent::Fullscreen(fullscreen) => self.services.settings.change().fullscreen = fullscreen,
            WindowEvent::Layout(layout) => self.services.controls.layout = layout,
        }
    }

    /// Closing it a second time is an answer too.
    fn may_close(&mut self) -> bool {
        match Dialog::quit(&self.services) {
            question @ Transition::Push(_) if !self.is_asking_to_quit => {
                self.apply(question);
                self.is_asking_to_quit = true;
                false
            }
            _ => true,
        }
    }

    fn commands(&mut self) -> Vec<Command> {
        std::mem::take(&mut self.services.window.commands)
    }

    fn window_state(&self) -> WindowState {
        let (settings, top) = (&*self.services.settings, self.screens.last());
        let volume = |percent: u16| {
            if settings.mute {
                0.0
            } else {
                f32::from(settings.volume.min(100) * percent.min(100)) / 10_000.0
            }
        };
        let stirring =
            self.arrived < 1.0 || self.purse.is_moving() || (self.is_quiet() && self.toasts.is_showing());
        let racing = self.screens.iter().position(|screen| screen.piece().is_some());
        let over_the_race = racing.and_then(|race| self.screens.get(race + 1));
        WindowState {
            tempo: top.map_or(Tempo::Still, |screen| screen.tempo()).max(if stirring {
                Tempo::Lively
            } else {
                Tempo::Still
            }),
            frame_cap: settings.frames_a_second(),
            fullscreen: settings.fullscreen,
            placement: settings.window,
            vsync: settings.vsync,
            pointer: !self.services.controls.on_pad,
            typing: self.reading() == Reading::Text,
            ambience: Ambience {
                piece: self.screens.iter().rev().find_map(|screen| screen.piece()).unwrap_or_default(),
                // Not in the settings, where the player may be judging its volume.
                muffled: over_the_race.is_some_and(|screen| screen.backing() == Backing::Frozen)
                    && top.is_some_and(|top| top.backing() != Backing::Hidden),
                rush: top.map(|screen| screen.rush()).unwrap_or_default(),
                music_volume: volume(settings.music_volume),
                effects_volume: volume(settings.effects_volume),
            },
        }
    }

    fn close(&mut self) {
        self.close_down_to(0);
        self.services.close();
        for problem in self.services.storage.take_problems() {
            eprintln!("{problem}");
        }
    }
}
