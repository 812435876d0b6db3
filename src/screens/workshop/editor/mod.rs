//! The level editor's screen.

mod choice;
mod copilot;
mod flying;
mod inspector;
mod keys;
mod palette;
mod panels;
mod pointer;
mod scene;
mod status;
mod toolbar;
mod typing;
mod words;

use std::{cell::RefCell, path::PathBuf, rc::Rc, time::Duration};

use glam::{DVec2, Vec2, dvec2};
use progress::workshop::EditableLevel;
use ui::{
    Menu, Text,
    paint::{Canvas, Rect},
};

use self::{
    choice::Choice,
    copilot::Copilot,
    panels::{Panels, Places},
    pointer::Drag,
    status::Status,
    toolbar::{GRID, Switches},
    typing::Typing,
};
use crate::{
    controls::{Gesture, Key, PadButton, Reading, Switch},
    editor::{Document, Draft, EditError, Field, Piece},
    screens::{Screen, Transition, dialogs::QuestionScreen},
    services::Services,
    view::{camera::Lens, map, sky},
    wording,
};

/// The least and the most, in layout units a metre.
const ZOOM: [f32; 2] = [0.004, 12.0];
const COMPLAINT_TIME: Duration = Duration::from_secs(4);

pub struct EditorScreen {
    document: Document,
    path: PathBuf,
    /// What the file was last given.
    saved: Vec<u8>,
    changed: bool,
    /// Its view is empty until the panels have been laid out, and the level fitted between them.
    lens: Lens,
    /// What a click places. `None` selects.
    stamp: Option<Piece>,
    drag: Option<Drag>,
    pointer: Vec2,
    /// A point that trails the pointer, and so gives the way that it is going.
    trailing: Vec2,
    switches: Switches,
    copilot: Copilot,
    /// The arrow that has moved something and is still down.
    nudging: Option<Key>,
    typing: Option<Typing>,
    /// Why the last change was refused, and for how much longer that shows.
    complaint: Option<(Text, Duration)>,
    menu: Menu<Choice>,
    places: Places,
    /// Where it waits out a real race, which closes it, with its history and its view.
    berth: Option<Rc<RefCell<Self>>>,
}

impl EditorScreen {
    pub fn new(path: PathBuf, level: EditableLevel) -> Self {
        Self {
            saved: level.source.clone(),
            document: Document::open(level),
            path,
            changed: false,
            lens: Lens { centre: DVec2::ZERO, zoom: 1.0, view: Rect::default() },
            stamp: None,
            drag: None,
            pointer: Vec2::ZERO,
            trailing: Vec2::ZERO,
            switches: Switches::default(),
            copilot: Copilot::default(),
            nudging: None,
            typing: None,
            complaint: None,
            menu: Menu::new(Choice::None),
            places: Places::default(),
            berth: None,
        }
    }

    /// Takes in where things were last drawn, and the answer to a question that has closed.
    fn catch_up(&mut self) {
        let view = self.places.view.get();
        if self.lens.view.is_empty() && !view.is_empty() {
            (self.pointer, self.trailing) = (view.centre(), view.centre() - Vec2::X);
            self.fit();
        }
        self.lens.view = view;
        if let Some(typing) = self.typing.take() {
            self.change(|draft| typing.enter(draft));
        }
    }

    fn fit(&mut self) {
        let whole = map::extent(&self.document.course).grown(90.0);
        let lens = map::fit(whole, self.places.room.get());
        // In a sliver of a window the panels leave no room at all.
        self.lens = Lens { zoom: lens.zoom.max(ZOOM[0]), ..lens }.widened(self.places.view.get());
    }

    fn complain(&mut self, complaint: Text) {
        self.complaint = Some((complaint, COMPLAINT_TIME));
    }

    /// If it is refused, the status line says why.
    fn try_change<T>(&mut self, change: impl FnOnce(&mut Draft) -> Result<T, EditError>) -> Option<T> {
        self.changed = true;
        let complaint = match self.document.edit(change) {
            Ok(outcome) => return Some(outcome),
            Err(EditError::SecondMothership) => t!(editor_second_mothership),
            Err(EditError::Unsound(error)) => wording::level_problem(&self.document.course.level, &error),
        };
        self.complain(complaint);
        None
    }

    /// The level that comes of it may still be refused.
    fn change<T>(&mut self, change: impl FnOnce(&mut Draft) -> T) -> Option<T> {
        self.try_change(|draft| Ok(change(draft)))
    }

    fn save(&mut self, Services { workshop, storage, .. }: &Services) {
        let file = self.document.file();
        if file != self.saved {
            let before = std::mem::replace(&mut self.saved, file.clone());
            workshop.save(&self.path, before, file, &storage.writer);
        }
    }

    fn ask(&mut self, (question, typing): (QuestionScreen, Typing)) -> Transition {
        self.typing = Some(typing);
        Transition::push(question)
    }

    fn nudge(&mut self, field: Field, way: i8) {
        let (&[index], pitch) = (&self.document.chosen[..], self.switches.pitch()) else { return };
        let moved = self.change(|draft| draft.nudge(index, field, way, pitch));
        self.document.chosen = vec![moved.unwrap_or(index)];
    }

    fn act(&mut self, choice: Choice, services: &mut Services) -> Transition {
        let chosen = self.document.chosen.clone();
        match choice {
            Choice::None => {}
            Choice::Back => return Transition::Pop,
            Choice::Rename => return self.ask(Typing::level_name(self.document.draft())),
            Choice::Stamp(stamp) => self.stamp = stamp,
            Choice::Step { back } => {
                self.document.step(back);
                self.changed = true;
            }
            Choice::Snap => self.switches.snaps ^= true,
            Choice::Gravity => self.switches.shows_gravity ^= true,
            Choice::Coasting => self.switches.change_coasting_speed(),
            Choice::Fit => self.fit(),
            Choice::Test => return self.test(false, services),
            Choice::Race => return self.race(services),
            Choice::Duplicate => {
                let copies = self.change(|draft| draft.duplicate(&chosen, dvec2(2.0, -2.0) * GRID));
                self.document.chosen = copies.unwrap_or(chosen);
            }
            Choice::Delete => {
                if self.change(|draft| draft.remove(&chosen)) == Some(true) {
                    self.complain(t!(editor_start_and_goal_stay));
                }
                self.document.chosen.clear();
            }
            Choice::Nudge(field, way) => self.nudge(field, way),
            Choice::Change(field) => {
                match chosen.first().and_then(|&index| Typing::field(self.document.draft(), index, field)) {
                    Some(question) => return self.ask(question),
                    None => self.nudge(field, 1),
                }
            }
        }
        Transition::Stay
    }
}

impl Screen for EditorScreen {
    fn handle(&mut self, gesture: Gesture, services: &mut Services) -> Transition {
        self.catch_up();
        match gesture {
            // Nothing can be pointed at or moved until the level shows.
            _ if self.lens.view.is_empty() => return Transition::Stay,
            Gesture::Switch(Switch::Key(key)) if self.drag.is_none() => return self.press(key, services),
            Gesture::Switch(Switch::Pad(PadButton::East)) => return Transition::Pop,
            Gesture::Scroll(notches) if !self.places.inspector.get().contains(self.pointer) => {
                self.zoom(notches);
                return Transition::Stay;
            }
            Gesture::PointerDown(at) if !self.places.is_over_a_panel(at) => {
                self.begin_drag(at, keys::is_shifted(&services.controls))
            }
            Gesture::Point(at) => self.point_at(at, &services.controls),
            Gesture::PointerUp(_) | Gesture::FocusLost => self.end_drag(),
            _ => {}
        }
        let choice = self.menu.handle(gesture);
        self.menu.focus = Choice::None;
        choice.map_or(Transition::Stay, |choice| self.act(choice, services))
    }

    fn update(&mut self, elapsed: Duration, services: &mut Services) -> Transition {
        self.complaint =
            self.complaint.take().and_then(|(text, left)| Some((text, left.checked_sub(elapsed)?)));
        self.catch_up();
        self.nudging.take_if(|key| !services.controls.is_held(Switch::Key(*key)));
        if self.drag.is_none() && std::mem::take(&mut self.changed) {
            self.save(services);
        }
        self.copilot.update(
            &self.document,
            self.drag.is_some(),
            services.window.clock,
            &mut services.workers,
        );
        Transition::Stay
    }

    fn draw(
        &self,
        canvas: &mut Canvas,
        Services { progress, settings, window, .. }: &Services,
        on_top: bool,
    ) {
        let (document, course) = (&self.document, &self.document.course);
        sky::draw(canvas, race::campaign::sector_like(course), self.lens.centre * 0.2, DVec2::ZERO);
        if !self.lens.view.is_empty() {
            let lens = Lens { view: canvas.view(), ..self.lens };
            self.draw_scene(canvas, &lens, &progress.wardrobe(), window.clock, on_top);
        }
        // Words in the world may lie under a panel.
        canvas.cover();
        let status = Status {
            document,
            complaint: self.complaint.as_ref().map(|(text, _)| text),
            verdict: self.copilot.verdict(course),
            is_muted: settings.mute,
            clock: window.clock,
        };
        let panels = Panels {
            toolbar: toolbar::toolbar(document, self.switches),
            palette: palette::palette(self.stamp),
            inspector: inspector::inspector(document.draft(), &document.chosen),
            status: status.node(),
        };
        self.menu.draw(canvas, panels.node(&self.places));
    }

    fn reading(&self) -> Reading {
        Reading::Tools
    }

    fn toast_corner(&self, _: Rect) -> Vec2 {
        self.places.room.get().min
    }

    fn close(&mut self, services: &mut Services) {
        self.end_drag();
        self.save(services);
        if let Some(berth) = self.berth.take() {
            std::mem::swap(self, &mut berth.borrow_mut());
        }
    }
}
