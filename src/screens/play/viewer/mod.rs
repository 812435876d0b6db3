//! Watching a run: at any speed, from anywhere, beside another; and taking it over.

mod transport;

use std::{rc::Rc, time::Duration};

use glam::{DVec2, Vec2, vec2};
use race::{Instruments, Phase, Race, Rival, STALL, campaign::Stage, events::EventReceiver};
use sim::TICKS_PER_SECOND;
use sound::{Piece, Rush};

use self::transport::Choice;
use crate::{
    controls::{Action, Gesture},
    paint::{Canvas, Rect},
    screens::{Entry, Opponent, Screen, Transition},
    services::Services,
    view::{Scene, camera::Lens, hud, map},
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
    race: Race,
    instruments: Instruments,
    scene: Scene,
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

fn stage_it(
    stage: &Rc<Stage>,
    run: &Rc<Rival>,
    other: Option<&Rc<Rival>>,
    services: &mut Services,
) -> (Race, Instruments, Scene) {
    let race = Race::watched(Rc::clone(stage), Rc::clone(run), other.cloned(), &mut services.events);
    let (instruments, scene) =
        (Instruments::new(&race, &mut services.events), Scene::new(&race, services).at_menu_size());
    (race, instruments, scene)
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
        let (race, instruments, scene) = stage_it(&stage, &run, None, services);
        Self {
            run,
            others,
            compared: None,
            race,
            instruments,
            scene,
            playing: true,
            speed: USUAL_SPEED,
            view: View::Follow,
            focus: Focus::new(Choice::TakeOver),
            drag: None,
        }
    }

    /// Goes on to the next run to compare with, and after the last to none.
    pub fn compare_next(&mut self, services: &mut Services) {
        let tick = self.race.ticks();
        self.compared =
            Some(self.compared.map_or(0, |index| index + 1)).filter(|&index| index < self.others.len());
        self.close(services);
        (self.race, self.instruments, self.scene) = stage_it(
            &Rc::clone(&self.race.stage),
            &self.run,
            self.compared.map(|index| &self.others[index]),
            services,
        );
        self.seek(tick);
    }

    fn finishes(&self) -> bool {
        self.run.tape(self.race.course()).end.finish_time().is_some()
    }

    /// Until the later of the two runs ends.
    fn length(&self) -> u32 {
        let runs = self.race.ghosts.iter().map(|ghost| &ghost.rival).chain([&self.run]);
        runs.map(|run| run.tape(self.race.course()).end.tick).max().unwrap_or(0)
    }

    fn seek(&mut self, tick: u32) {
        let (tick, stage) = (tick.min(self.length()), Rc::clone(&self.race.stage));
        let tape = self.run.tape(&stage.course);
        self.race.seek(tape, tick);
        self.instruments.restore(tape.happened_by(tick));
        self.scene.restore(&self.race, tape);
    }

    fn take_over(&self, services: &mut Services) -> Transition {
        let tape = self.run.tape(self.race.course());
        // At the very end there is nothing left to fly.
        let last = tape.end.tick.saturating_sub(if tape.end.end.is_some() { TICKS_PER_SECOND } else { 0 });
        let tick = if self.race.ticks() < tape.end.tick { self.race.ticks() } else { last };
        let finisher =
            self.compared.map(|index| &self.others[index]).or(tape.end.finish_time().map(|_| &self.run));
        let entry = Entry::against(
            Rc::clone(&self.race.stage),
            finisher.cloned().map_or(Opponent::NextMedal, Opponent::Ghost),
        );
        entry.practising(tape.first(self.race.course(), tick)).race(services)
    }

    fn act(&mut self, choice: Choice, services: &mut Services) -> Transition {
        match choice {
            Choice::Play => {
                self.playing ^= true;
                if self.playing && self.race.ticks() >= self.length() {
                    self.seek(0);
                }
            }
            Choice::Step(ticks) => {
                self.playing = false;
                self.seek(self.race.ticks().saturating_add_signed(ticks.into()));
            }
            Choice::Slower => self.speed = self.speed.saturating_sub(1),
            Choice::Faster => self.speed = (self.speed + 1).min(SPEEDS.len() - 1),
            Choice::Camera => {
                self.view = match self.view {
                    View::Follow => View::Whole,
                    View::Whole => View::Free(Lens {
                        centre: self.race.player.state.pilot.at,
                        zoom: 2.5,
                        view: services.window.view,
                    }),
                    View::Free(_) => View::Follow,
                }
            }
            Choice::Compare => self.compare_next(services),
            Choice::TakeOver => return self.take_over(services),
            Choice::Race => {
                return Entry::against(Rc::clone(&self.race.stage), Opponent::Ghost(Rc::clone(&self.run)))
                    .race(services);
            }
            Choice::Back => return Transition::Pop,
        }
        Transition::Stay
    }

    /// Moves the picture by `shift` and enlarges it by `zoom`, which frees the camera.
    fn move_camera(&mut self, shift: Vec2, zoom: f32) {
        let lens = if let View::Free(lens) = self.view { lens } else { *self.scene.lens() };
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
        let (controls, view) =
            (transport::controls(services.window.view, self.finishes()), services.window.view);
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
                        self.race.ticks().saturating_add_signed(way.x as i32 * TICKS_PER_SECOND as i32),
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
        self.race.speed = SPEEDS[self.speed];
        self.race.advance(elapsed, &mut services.controls, &mut services.events);
        // The landing stays on show for a moment.
        self.playing &= self.race.ticks() < self.length() + 2 * TICKS_PER_SECOND;
        self.instruments.update(&self.race, &mut services.events);
        self.scene.update(&self.race, self.race.slowed(elapsed).as_secs_f32(), services);
        let clear = Rect {
            min: vec2(32.0, 96.0),
            max: vec2(services.window.view.max.x - 32.0, transport::panel(services.window.view).min.y - 16.0),
        };
        match self.view {
            View::Follow => {}
            View::Whole => self
                .scene
                .look_through(map::fit(map::extent(self.race.course()), clear).widened(services.window.view)),
            View::Free(lens) => self.scene.look_through(Lens { view: services.window.view, ..lens }),
        }
        Transition::Stay
    }

    fn draw(&self, canvas: &mut Canvas, services: &Services, _: bool) {
        let flying = self.race.phase() != Phase::Over;
        self.scene.draw(canvas, &self.race, flying.then_some(&self.instruments), services);
        if let View::Whole = self.view {
            let others =
                self.race.ghosts.iter().map(|ghost| (&ghost.rival, theme::role_colour(ghost.rival.role)));
            for (run, colour) in others.chain([(&self.run, theme::ACCENT)]) {
                map::draw_line(
                    canvas,
                    self.scene.lens(),
                    run.trace(self.race.course()).parts(),
                    colour.fade(0.8),
                );
            }
        }
        hud::draw(canvas, &self.race, &self.instruments, services, &self.scene);
        self.draw_transport(canvas, services);
    }

    fn tempo(&self) -> Tempo {
        if self.playing { Tempo::Fast } else { Tempo::Still }
    }

    fn piece(&self) -> Option<Piece> {
        Some(Piece::Sector(self.race.stage.sector()))
    }

    fn rush(&self) -> Rush {
        if self.playing {
            Rush { crash_in: None, ..Rush::of(&self.race, &self.instruments) }
        } else {
            Rush::default()
        }
    }

    fn toast_corner(&self, _: Rect) -> Vec2 {
        vec2(24.0, 104.0)
    }

    fn close(&mut self, services: &mut Services) {
        self.race.close(&mut services.events);
        self.scene.close(&mut services.events);
        services.events.unregister(self.instruments.receiver_id());
    }
}
