//! Watching a run: at any speed, from anywhere, beside another; and taking it over.

mod transport;

use std::{rc::Rc, time::Duration};

use glam::{DVec2, Vec2, vec2};
use race::{Entrant, NoControls, Phase, Rival, STALL, campaign::Stage};
use sim::TICKS_PER_SECOND;
use sound::{Piece, Rush};

use self::transport::Choice;
use super::race::shown::{Purpose, ShownRace};
use crate::{
    controls::{Action, Gesture},
    paint::{Canvas, Rect},
    screens::{Entry, Opponent, Screen, Transition},
    services::Services,
    view::{Guides, camera::Lens, map},
    widgets::{Focus, theme},
    window::Tempo,
};

/// In percent.
const SPEEDS: [u16; 7] = [10, 25, 50, 100, 200, 400, 800];
const USUAL_SPEED: usize = 3;

#[derive(Clone, Copy)]
enum View {
    Follow,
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
    focus: Focus<Choice>,
    drag: Option<Drag>,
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
            focus: Focus::new(Choice::TakeOver),
            drag: None,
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
        entry.practising(tape.first(self.shown.race.course(), tick)).race(services)
    }

    fn act(&mut self, choice: Choice, services: &mut Services) -> Transition {
        match choice {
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
                    View::Follow => View::Whole,
                    View::Whole => View::Free(Lens {
                        centre: self.shown.seat().state().pilot.at,
                        zoom: 2.5,
                        view: self.shown.view(),
                    }),
                    View::Free(_) => View::Follow,
                }
            }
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

    fn drag_to(&mut self, at: Vec2, view: Rect) {
        match self.drag {
            Some(Drag::Timeline) => {
                let line = transport::timeline(view);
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
}

impl Screen for ViewerScreen {
    fn handle(&mut self, gesture: Gesture, services: &mut Services) -> Transition {
        let (controls, view) = (transport::controls(self.shown.view(), self.finishes()), self.shown.view());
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
                if gesture == Gesture::PointerDown(at) && transport::timeline(view).grown(14.0).contains(at) {
                    self.drag = Some(Drag::Timeline);
                } else if gesture == Gesture::PointerDown(at)
                    && !transport::panel(view).contains(at)
                    && controls.iter().all(|control| !control.rect.contains(at))
                {
                    self.drag = Some(Drag::Camera(at));
                }
                self.drag_to(at, view);
                self.drag.take_if(|_| gesture == Gesture::PointerUp(at));
                self.focus.handle(gesture, &controls)
            }
            Gesture::FocusLost => self.drag.take().and(None),
            _ => None,
        };
        // Enter always takes over, so the focus doesn't stay where a click left it.
        self.focus.on = Choice::TakeOver;
        choice.map_or(Transition::Stay, |choice| self.act(choice, services))
    }

    fn update(&mut self, elapsed: Duration, services: &mut Services) -> Transition {
        let moving = self.playing && !matches!(self.drag, Some(Drag::Timeline));
        let elapsed = if moving { elapsed.min(STALL) } else { Duration::ZERO };
        self.shown.race.speed = SPEEDS[self.speed];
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
            max: vec2(self.shown.view().max.x - 32.0, transport::panel(self.shown.view()).min.y - 16.0),
        };
        match self.view {
            View::Follow => {}
            View::Whole => self.shown.scene.look_through(
                map::fit(map::extent(self.shown.race.course()), clear).widened(self.shown.view()),
            ),
            View::Free(lens) => self.shown.scene.look_through(Lens { view: self.shown.view(), ..lens }),
        }
        Transition::Stay
    }

    fn draw(&self, canvas: &mut Canvas, services: &Services, _: bool) {
        let guides = if self.shown.seat().phase() == Phase::Over {
            Guides::Hidden
        } else {
            Guides::Shown { aim: None }
        };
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
        self.shown.draw_hud(canvas, &services.campaign, false);
        self.draw_transport(canvas);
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
        vec2(24.0, 104.0)
    }

    fn close(&mut self, services: &mut Services) {
        self.shown.close(&mut services.events);
    }
}
