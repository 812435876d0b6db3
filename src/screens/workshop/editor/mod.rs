//! The level editor's screen.

mod copilot;
mod inspector;
mod panels;
mod pointer;
mod signs;

use std::{path::PathBuf, rc::Rc, time::Duration};

use glam::{DVec2, Vec2, dvec2};
use progress::{ghost_level::Custom, profile::Sketch};
use race::campaign::Stage;
use sim::{Course, level::Point};
use ui::Text;

use self::{
    copilot::Copilot,
    inspector::{Field, Typing},
    panels::Choice,
    pointer::Drag,
};
use crate::{
    controls::{Gesture, Key, PadButton, Reading, Switch},
    editor::{Document, Draft, EditError},
    paint::{Canvas, Rect},
    screens::{Dialog, Entry, Opponent, RaceScreen, Screen, Transition},
    services::Services,
    view::{camera::Lens, map, sky, still},
    widgets::Focus,
    wording,
};

/// Metres between the lines that things snap to.
const GRID: f64 = 10.0;
/// The speeds that the path from the cursor can start at, in m/s.
const COASTING: [Option<f64>; 5] = [Some(60.0), Some(90.0), None, Some(0.0), Some(30.0)];

pub struct EditorScreen {
    document: Document,
    path: PathBuf,
    /// What the file was last given.
    saved: Vec<u8>,
    changed: bool,
    lens: Lens,
    /// What a click places, as an index into the palette. `None` selects.
    stamp: Option<usize>,
    drag: Option<Drag>,
    pointer: Vec2,
    /// A point that trails the pointer, and so gives the way that it is going.
    trailing: Vec2,
    snaps: bool,
    shows_field: bool,
    coasting: usize,
    copilot: Copilot,
    /// The arrow that has moved something and is still down.
    nudging: Option<Key>,
    typing: Option<Typing>,
    /// Why the last change was refused, and when.
    complaint: Option<(Text, f64)>,
    focus: Focus<Choice>,
}

impl EditorScreen {
    pub fn new(path: PathBuf, sketch: Sketch, services: &Services) -> Self {
        Self {
            lens: whole(&sketch.course, services.window.view),
            saved: sketch.source.clone(),
            document: Document::open(sketch),
            path,
            changed: false,
            stamp: None,
            drag: None,
            pointer: services.window.view.centre(),
            trailing: services.window.view.centre() - Vec2::X,
            snaps: true,
            shows_field: true,
            coasting: 0,
            copilot: Copilot::default(),
            typing: None,
            nudging: None,
            complaint: None,
            focus: Focus::new(Choice::None),
        }
    }

    fn edit<T>(
        &mut self,
        services: &Services,
        change: impl FnOnce(&mut Draft) -> Result<T, EditError>,
    ) -> Option<T> {
        self.changed = true;
        let outcome = self.document.edit(change).map_err(|error| match error {
            EditError::SecondMothership => t!(editor_second_mothership),
            EditError::Unsound(error) => wording::level_problem(&self.document.course.level, &error),
        });
        outcome.map_err(|cause| self.complaint = Some((cause, services.window.clock))).ok()
    }

    fn save(&mut self, services: &Services) {
        let file = self.document.file();
        if file != self.saved {
            let before = std::mem::replace(&mut self.saved, file.clone());
            services.workshop.save(&self.path, before, file, &services.storage.writer);
        }
    }

    /// The level as it stands, or else what is wrong with it.
    fn stage(&self, course: Result<Course, sim::FileError>) -> Result<Rc<Stage>, Transition> {
        let course = course.map_err(|problem| {
            Transition::push(Dialog::info(
                "It can't be flown yet",
                wording::level_problem(&self.document.course.level, &problem),
            ))
        })?;
        let medals = self.copilot.medals(&course);
        Ok(Rc::new(Custom::own(course, self.document.file()).into_stage().with_medals(medals)))
    }

    /// From the cursor, the gates behind it are left out.
    fn test(&mut self, from_cursor: bool, services: &mut Services) -> Transition {
        let (mut level, at) = (self.document.course.level.clone(), self.lens.world(self.pointer));
        if from_cursor {
            let nearest = (0..level.gates.len()).min_by(|&a, &b| {
                level.gates[a].at.0.distance(at).total_cmp(&level.gates[b].at.0.distance(at))
            });
            let goal = self.document.course.body(self.document.course.goal).at(0);
            let is_past = |gate: usize| {
                let next = level.gates.get(gate + 1).map_or(goal, |next| next.at.0);
                at.distance(next) < level.gates[gate].at.0.distance(next)
            };
            let passed = nearest.map_or(0, |gate| gate + usize::from(is_past(gate)));
            level.gates.drain(..passed);
            let target = level.gates.first().map_or(goal, |gate| gate.at.0);
            level.start = sim::level::Start {
                planet: None,
                at: Some(Point(at)),
                angle: (target - at).to_angle().to_degrees(),
            };
        }
        match self.stage(if from_cursor { Course::new(level) } else { self.document.sound_course() }) {
            Err(_) if self.document.problems.is_empty() => {
                self.complaint =
                    Some(("Point at open space to test from there.".into(), services.window.clock));
                Transition::Stay
            }
            Err(refusal) => refusal,
            Ok(stage) => {
                let entry =
                    Entry::against(stage, Opponent::Medal(sim::Medal::Gold)).practising_from_the_start();
                Transition::push(RaceScreen::new(Entry { is_test: true, ..entry }, services))
            }
        }
    }

    fn act(&mut self, choice: Choice, services: &mut Services) -> Transition {
        let chosen = self.document.chosen.clone();
        match choice {
            Choice::None => {}
            Choice::Back => return Transition::Pop,
            Choice::Stamp(stamp) => self.stamp = stamp,
            Choice::Step { back } => {
                self.document.step(back);
                self.changed = true;
            }
            Choice::Snap => self.snaps ^= true,
            Choice::Field => self.shows_field ^= true,
            Choice::Coasting => self.coasting = (self.coasting + 1) % COASTING.len(),
            Choice::Fit => self.lens = whole(&self.document.course, services.window.view),
            Choice::Test => return self.test(false, services),
            Choice::Race => {
                self.copilot.land();
                let stage = self.stage(self.document.sound_course());
                return stage.map_or_else(
                    |refusal| refusal,
                    |stage| Transition::push(crate::screens::play::loading::race_own(&stage, services)),
                );
            }
            Choice::Duplicate => {
                self.document.chosen = self
                    .edit(services, |draft| Ok(draft.duplicate(&chosen, dvec2(2.0, -2.0) * GRID)))
                    .unwrap_or(chosen)
            }
            Choice::Delete => {
                if self.edit(services, |draft| Ok(draft.remove(&chosen))) == Some(true) {
                    self.complaint = Some(("The start and the goal stay. To delete the goal, first make another planet the goal.".into(), services.window.clock));
                }
                self.document.chosen.clear();
            }
            Choice::Nudge(field, way) => self.nudge(field, way, services),
            Choice::Type(field) => {
                let Some(text) = self.value(field).filter(|_| field.is_typed()) else {
                    return self.act(Choice::Nudge(field, 1), services);
                };
                let (question, typing) = field.ask(text);
                self.typing = Some(typing);
                return Transition::push(question);
            }
        }
        Transition::Stay
    }

    fn press(&mut self, key: Key, services: &mut Services) -> Transition {
        let held = |keys: &[Key]| keys.iter().any(|&key| services.controls.is_held(Switch::Key(key)));
        let (command, shift) = (
            held(&[Key::LeftControl, Key::RightControl, Key::LeftSuper, Key::RightSuper]),
            held(&[Key::LeftShift, Key::RightShift]),
        );
        let choice = match key {
            Key::Z if command => Choice::Step { back: !shift },
            Key::Y if command => Choice::Step { back: false },
            Key::D if command => Choice::Duplicate,
            Key::Delete | Key::Backspace => Choice::Delete,
            Key::G => Choice::Snap,
            Key::F => Choice::Fit,
            Key::T => return self.test(shift, services),
            // It lets go of one thing at a time, and leaves only when there is nothing left.
            Key::Escape if self.stamp.is_some() => Choice::Stamp(None),
            Key::Escape if self.document.chosen.is_empty() => Choice::Back,
            _ => {
                self.move_by_key(key, command, shift, services);
                Choice::None
            }
        };
        self.act(choice, services)
    }

    fn move_by_key(&mut self, key: Key, command: bool, shift: bool, services: &Services) {
        let arrows = [
            (Key::Left, DVec2::NEG_X),
            (Key::Right, DVec2::X),
            (Key::Up, DVec2::Y),
            (Key::Down, DVec2::NEG_Y),
        ];
        let (chosen, repeated) = (self.document.chosen.clone(), self.nudging == Some(key));
        match (key, arrows.into_iter().find(|&(arrow, _)| arrow == key)) {
            (_, Some((_, way))) if chosen.is_empty() => {
                self.lens.centre += way * 60.0 / f64::from(self.lens.zoom)
            }
            (_, Some((_, way))) => {
                let moved = self.edit(services, |draft| {
                    draft.shift(&chosen, way * if shift { GRID } else { 1.0 });
                    Ok(())
                });
                if moved.is_some() && repeated {
                    self.document.join_steps();
                }
                self.nudging = moved.map(|()| key);
            }
            (Key::A, _) if command => {
                self.document.chosen = (0..self.document.draft().elements.len()).collect()
            }
            (Key::Escape, _) => self.document.chosen.clear(),
            (Key::Equal | Key::KpAdd, _) => self.zoom(-1),
            (Key::Minus | Key::KpSubtract, _) => self.zoom(1),
            _ => {}
        }
    }
}

fn whole(course: &Course, view: Rect) -> Lens {
    map::fit(map::extent(course).grown(90.0), panels::clear_space(view)).widened(view)
}

impl Screen for EditorScreen {
    fn handle(&mut self, gesture: Gesture, services: &mut Services) -> Transition {
        match gesture {
            Gesture::Switch(Switch::Key(key)) if self.drag.is_none() => return self.press(key, services),
            Gesture::Switch(Switch::Pad(PadButton::East)) => return Transition::Pop,
            Gesture::Scroll(notches) => self.zoom(notches),
            Gesture::PointerDown(at) if !self.is_over_a_panel(at, services.window.view) => {
                self.begin_drag(at, services)
            }
            Gesture::Point(at) => self.point_at(at, services),
            Gesture::PointerUp(_) | Gesture::FocusLost => self.end_drag(),
            _ => {}
        }
        let choice = self.focus.handle(gesture, &self.controls(services.window.view));
        self.focus.on = Choice::None;
        choice.map_or(Transition::Stay, |choice| self.act(choice, services))
    }

    fn update(&mut self, _: Duration, services: &mut Services) -> Transition {
        self.lens.view = services.window.view;
        self.nudging.take_if(|key| !services.controls.is_held(Switch::Key(*key)));
        if let Some(typing) = self.typing.take() {
            self.enter(typing, services);
        }
        if self.drag.is_none() && std::mem::take(&mut self.changed) {
            self.save(services);
        }
        self.copilot.update(&self.document, self.drag.is_some(), services);
        Transition::Stay
    }

    fn draw(&self, canvas: &mut Canvas, services: &Services, on_top: bool) {
        let (lens, course) = (&self.lens, &self.document.course);
        sky::draw(canvas, race::campaign::sector_like(course), lens.centre * 0.2, DVec2::ZERO);
        self.draw_grid(canvas);
        if self.shows_field {
            still::draw_field(canvas, lens, course);
        }
        still::draw(canvas, lens, course, &services.progress.wardrobe(), services.window.clock as f32);
        self.copilot.draw_line(canvas, lens, course);
        if let Some(speed) = COASTING[self.coasting].filter(|_| {
            on_top && self.drag.is_none() && !self.is_over_a_panel(self.pointer, services.window.view)
        }) {
            let (at, behind) = (lens.world(self.pointer), lens.world(self.trailing));
            still::draw_coasting(canvas, lens, course, at, (at - behind).normalize_or_zero() * speed);
        }
        self.draw_marks(canvas);
        // Words in the world may lie under a panel.
        canvas.cover();
        self.draw_panels(canvas, services);
    }

    fn reading(&self) -> Reading {
        Reading::Tools
    }

    fn toast_corner(&self, view: Rect) -> Vec2 {
        panels::clear_space(view).min
    }

    fn close(&mut self, services: &mut Services) {
        self.end_drag();
        self.save(services);
    }
}
