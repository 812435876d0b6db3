//! Watching a run: at any speed, from anywhere, beside another; and taking it over.

mod card;
mod transport;

use std::{rc::Rc, time::Duration};

use glam::{DVec2, Vec2, vec2};
use race::{
    Entrant, NoControls, Rival, STALL,
    campaign::{Campaign, Stage},
};
use sim::TICKS_PER_SECOND;
use sound::{Piece, Rush};
use ui::{
    Menu, Node,
    layout::row,
    paint::{Canvas, Rect, ease},
    widgets::button,
};

use self::{
    card::card,
    transport::{BUTTON_HEIGHT, Choice, Transport},
};
use super::race::shown::{Purpose, ShownRace};
use crate::{
    controls::{Action, Gesture},
    screens::{Entry, Opponent, Screen, Transition},
    services::Services,
    view::{
        Guides,
        camera::{Director, Lens},
        hud::Hud,
        map,
    },
    widgets::{prompts, theme},
    window::Tempo,
};

/// In percent.
const SPEEDS: [u16; 7] = [10, 25, 50, 100, 200, 400, 800];
const USUAL_SPEED: usize = 3;
/// Where the free camera starts, at the usual interface scale.
const FREE_ZOOM: f32 = 2.5;
/// The controls fade out between these seconds of being left alone.
const HIDING: [f32; 2] = [2.5, 3.0];

#[derive(Clone, Copy)]
enum View {
    Follow,
    Director,
    Whole,
    Free(Lens),
}

pub struct ViewerScreen {
    run: Rc<Rival>,
    /// The runs that it can be compared with, and which of them it is.
    others: Vec<Rc<Rival>>,
    compared: Option<usize>,
    shown: ShownRace,
    playing: bool,
    speed: usize,
    view: View,
    menu: Menu<Choice>,
    drag: Option<Drag>,
    has_instruments: bool,
    /// Seconds of playing since the player last did anything.
    idle: f32,
}

#[derive(Clone, Copy)]
enum Drag {
    Timeline,
    /// From where the pointer last was.
    Camera(Vec2),
}

fn show(stage: &Rc<Stage>, run: &Rc<Rival>, other: Option<&Rc<Rival>>, services: &mut Services) -> ShownRace {
    let entrants = [Entrant::Replay(Rc::clone(run))].into_iter().chain(other.cloned().map(Entrant::Ghost));
    ShownRace::new(Rc::clone(stage), entrants, Purpose::Watching, services)
}

impl ViewerScreen {
    /// It can be compared with `others`, which must finish, and with the player's best and the medals.
    pub fn new(
        stage: Rc<Stage>,
        run: Rc<Rival>,
        mut others: Vec<Rc<Rival>>,
        services: &mut Services,
    ) -> Self {
        others.extend(
            services
                .progress
                .bests
                .get(&stage.course)
                .into_iter()
                .chain(stage.medals.iter().rev().map(|(_, medal)| medal))
                .cloned(),
        );
        let distinct = |&(index, other): &(usize, &Rc<Rival>)| {
            other.inputs != run.inputs && others[..index].iter().all(|earlier| earlier.inputs != other.inputs)
        };
        let others = others.iter().enumerate().filter(distinct).map(|(_, other)| Rc::clone(other)).collect();
        let shown = show(&stage, &run, None, services);
        Self {
            run,
            others,
            compared: None,
            shown,
            playing: true,
            speed: USUAL_SPEED,
            view: View::Follow,
            menu: Menu::new(Choice::TakeOver),
            drag: None,
            has_instruments: true,
            idle: 0.0,
        }
    }

    /// Goes on to the next run to compare with, and after the last to none.
    pub fn compare_next(&mut self, services: &mut Services) {
        let tick = self.shown.race.ticks();
        self.compared =
            Some(self.compared.map_or(0, |index| index + 1)).filter(|&index| index < self.others.len());
        let next =
            show(&self.shown.race.stage, &self.run, self.compared.map(|index| &self.others[index]), services);
        self.shown.replace(next, &mut services.events);
        self.seek(tick);
    }

    fn finishes(&self) -> bool {
        self.run.tape(self.shown.race.course()).end.finish_time().is_some()
    }

    /// Until the later of the two runs ends.
    fn length(&self) -> u32 {
        self.shown.race.seats().iter().map(|seat| seat.tape().end.tick).max().unwrap_or(0)
    }

    fn seek(&mut self, tick: u32) {
        self.shown.seek(tick.min(self.length()));
    }

    fn take_over(&self, services: &mut Services) -> Transition {
        let tape = self.run.tape(self.shown.race.course());
        // At the very end there is nothing left to fly.
        let last = tape.end.tick.saturating_sub(if tape.end.end.is_some() { TICKS_PER_SECOND } else { 0 });
        let tick = if self.shown.race.ticks() < tape.end.tick { self.shown.race.ticks() } else { last };
        let finisher =
            self.compared.map(|index| &self.others[index]).or(tape.end.finish_time().map(|_| &self.run));
        let entry = Entry::against(
            Rc::clone(&self.shown.race.stage),
            finisher.cloned().map_or(Opponent::NextMedal, Opponent::Ghost),
        );
        let (stage, run, others) = (Rc::clone(&entry.stage), Rc::clone(&self.run), self.others.clone());
        let reopen = move |services: &mut Services| {
            let mut viewer = Self::new(Rc::clone(&stage), Rc::clone(&run), others.clone(), services);
            viewer.seek(tick);
            viewer.playing = false;
            viewer
        };
        let practice = entry.practising(tape.first(self.shown.race.course(), tick));
        practice.returning_to(t!(viewer_back_to_replay), reopen).race(services)
    }

    fn act(&mut self, choice: Choice, services: &mut Services) -> Transition {
        match choice {
            Choice::Timeline => {}
            Choice::Play => {
                self.playing ^= true;
                if self.playing && self.shown.race.ticks() >= self.length() {
                    self.seek(0);
                }
            }
            Choice::Step(ticks) => {
                self.playing = false;
                self.seek(self.shown.race.ticks().saturating_add_signed(ticks.into()));
            }
            Choice::Slower => self.speed = self.speed.saturating_sub(1),
            Choice::Faster => self.speed = (self.speed + 1).min(SPEEDS.len() - 1),
            Choice::Camera => {
                self.view = match self.view {
                    View::Follow => View::Director,
                    View::Director => View::Whole,
                    View::Whole => View::Free(Lens {
                        centre: self.shown.seat().state().pilot.at,
                        zoom: FREE_ZOOM / services.settings.zoom(),
                        view: self.shown.view(),
                    }),
                    View::Free(_) => View::Follow,
                }
            }
            Choice::Instruments => self.has_instruments ^= true,
            Choice::Compare => self.compare_next(services),
            Choice::TakeOver => return self.take_over(services),
            Choice::Race => {
                return Entry::against(
                    Rc::clone(&self.shown.race.stage),
                    Opponent::Ghost(Rc::clone(&self.run)),
                )
                .race(services);
            }
            Choice::Back => return Transition::Pop,
        }
        Transition::Stay
    }

    /// Moves the picture by `shift` and enlarges it by `zoom`, which frees the camera.
    fn move_camera(&mut self, shift: Vec2, zoom: f32) {
        let lens = if let View::Free(lens) = self.view { lens } else { *self.shown.scene.lens() };
        let centre = lens.centre - DVec2::new(shift.x.into(), (-shift.y).into()) / f64::from(lens.zoom);
        self.view = View::Free(Lens { centre, zoom: (lens.zoom * zoom).clamp(0.1, 16.0), ..lens });
    }

    fn drag_to(&mut self, at: Vec2) {
        match self.drag {
            Some(Drag::Timeline) => {
                let Some(line) = self.menu.place_of(Choice::Timeline).map(transport::track) else { return };
                self.seek(
                    (((at.x - line.min.x) / line.size().x).max(0.0) * self.length() as f32).round() as u32
                );
            }
            Some(Drag::Camera(last)) if at != last => {
                self.drag = Some(Drag::Camera(at));
                self.move_camera(at - last, 1.0);
            }
            _ => {}
        }
    }

    fn hud<'a>(&'a self, campaign: &'a Campaign) -> Hud<'a, Choice> {
        let (mut hud, seat) = (self.shown.hud(campaign), self.shown.seat());
        let buttons = [
            button(t!(viewer_race), Choice::Race).min_width(152.0).when(self.finishes()),
            prompts::button(Action::Back, t!(back), Choice::Back).min_width(120.0),
        ];
        hud.buttons.extend(buttons.map(|button| button.height(BUTTON_HEIGHT).faded(self.opacity())));
        hud.cards.extend(seat.others().filter_map(|other| {
            Some(card(other.seat().rival()?, &other.seat().racer, theme::role_colour(other.role())))
        }));
        hud.cards.push(card(&self.run, &seat.seat().racer, theme::ACCENT));
        hud.strip.push(self.transport());
        hud
    }

    fn opacity(&self) -> f32 {
        1.0 - ease(HIDING[0], HIDING[1], self.idle)
    }

    fn transport(&self) -> Node<'_, Choice> {
        let transport = Transport {
            run: self.run.tape(self.shown.race.course()),
            has_instruments: self.has_instruments,
            tick: self.shown.race.ticks(),
            length: self.length(),
            is_playing: self.playing,
            speed: SPEEDS[self.speed],
            view: self.view,
        };
        transport.node().faded(self.opacity())
    }
}

impl Screen for ViewerScreen {
    fn handle(&mut self, gesture: Gesture, services: &mut Services) -> Transition {
        self.idle = 0.0;
        let choice = match gesture {
            Gesture::Press(way) | Gesture::Repeat(way)
                if matches!(way, Action::Left | Action::Right | Action::Up | Action::Down) =>
            {
                let way = [Vec2::NEG_X, Vec2::X, Vec2::NEG_Y, Vec2::Y][way as usize - Action::Left as usize];
                match self.view {
                    View::Free(_) => self.move_camera(way * -70.0, 1.0),
                    _ if way.y != 0.0 => {
                        return self.act(if way.y < 0.0 { Choice::Faster } else { Choice::Slower }, services);
                    }
                    _ if self.playing => self.seek(
                        self.shown.race.ticks().saturating_add_signed(way.x as i32 * TICKS_PER_SECOND as i32),
                    ),
                    _ => return self.act(Choice::Step(way.x as i8), services),
                }
                None
            }
            Gesture::Press(Action::Retry) => {
                self.playing = true;
                self.seek(0);
                None
            }
            Gesture::Press(action) => transport::SHORTCUTS
                .into_iter()
                .find(|(shortcut, _)| *shortcut == action)
                .map(|(_, choice)| choice),
            Gesture::Scroll(notches) => {
                self.move_camera(Vec2::ZERO, 0.8f32.powi(notches.into()));
                None
            }
            Gesture::PointerDown(at) | Gesture::Point(at) | Gesture::PointerUp(at) => {
                if gesture == Gesture::PointerDown(at) {
                    self.drag = match self.menu.under(at) {
                        Some(Choice::Timeline) => Some(Drag::Timeline),
                        None if !self.shown.places.strip().contains(at) => Some(Drag::Camera(at)),
                        _ => None,
                    };
                }
                self.drag_to(at);
                self.drag.take_if(|_| gesture == Gesture::PointerUp(at));
                self.menu.handle(gesture)
            }
            Gesture::FocusLost => {
                self.drag = None;
                self.menu.handle(gesture)
            }
            _ => None,
        };
        // Enter always takes over, so the focus doesn't stay where a click left it.
        self.menu.focus = Choice::TakeOver;
        choice.map_or(Transition::Stay, |choice| self.act(choice, services))
    }

    fn update(&mut self, elapsed: Duration, services: &mut Services) -> Transition {
        let moving = self.playing && !matches!(self.drag, Some(Drag::Timeline));
        let elapsed = if moving { elapsed.min(STALL) } else { Duration::ZERO };
        self.idle = if moving { self.idle + elapsed.as_secs_f32() } else { 0.0 };
        let (tape, camera) = (self.run.tape(self.shown.race.course()), &mut self.shown.scene.camera);
        let director = camera.director.take().or_else(|| {
            matches!(self.view, View::Director).then(|| Director::of(tape, self.shown.race.course()))
        });
        camera.director = director.filter(|_| matches!(self.view, View::Director));
        let pace = camera.director.as_ref().map_or(1.0, |director| director.pace(self.shown.race.ticks()));
        self.shown.race.speed = (f32::from(SPEEDS[self.speed]) * pace).round() as u16;
        self.shown.advance(
            elapsed,
            &mut NoControls,
            &services.progress,
            &services.settings,
            &mut services.events,
        );
        // The landing stays on show for a moment.
        self.playing &= self.shown.race.ticks() < self.length() + 2 * TICKS_PER_SECOND;
        let clear = Rect {
            min: vec2(32.0, 96.0),
            max: vec2(self.shown.view().max.x - 32.0, self.shown.places.strip().min.y - 16.0),
        };
        match self.view {
            View::Follow | View::Director => {}
            View::Whole => {
                self.shown.scene.camera.lens =
                    map::fit(map::extent(self.shown.race.course()), clear).widened(self.shown.view())
            }
            View::Free(lens) => self.shown.scene.camera.lens = Lens { view: self.shown.view(), ..lens },
        }
        services.controls.pilot = self.shown.pilot_in_window(&services.settings);
        Transition::Stay
    }

    fn draw(&self, canvas: &mut Canvas, services: &Services, _: bool) {
        let has_guides = self.has_instruments && !matches!(self.view, View::Director);
        let guides = if has_guides { self.shown.guides(None) } else { Guides::Hidden };
        self.shown.draw_scene(canvas, guides, &services.settings);
        if let View::Whole = self.view {
            let others = self.shown.seat().rivals().map(|rival| (rival, theme::role_colour(rival.role)));
            for (run, colour) in others.chain([(&self.run, theme::ACCENT)]) {
                map::draw_line(
                    canvas,
                    self.shown.scene.lens(),
                    run.trace(self.shown.race.course()).parts(),
                    colour.fade(0.8),
                );
            }
        }
        let tree = if self.has_instruments {
            self.hud(&services.campaign).node(canvas)
        } else {
            row([self.transport().width(760.0)]).along(0.5).across(1.0).pad(24.0, 24.0)
        };
        self.menu.draw(canvas, tree);
    }

    fn tempo(&self) -> Tempo {
        if self.playing { Tempo::Fast } else { Tempo::Still }
    }

    fn piece(&self) -> Option<Piece> {
        Some(Piece::Sector(self.shown.race.stage.sector()))
    }

    fn rush(&self) -> Rush {
        if self.playing { Rush { crash_in: None, ..Rush::of(self.shown.seat()) } } else { Rush::default() }
    }

    fn toast_corner(&self, _: Rect) -> Vec2 {
        self.shown.places.toast_corner(0.0)
    }

    fn close(&mut self, services: &mut Services) {
        self.shown.close(&mut services.events);
    }
}
