//! Lets the keyboard, a gamepad and the mouse work the controls of a tree, wherever the layout put them.

use std::cell::{Cell, Ref, RefCell};

use glam::Vec2;

use crate::{
    layout::{self, Interaction, Node, Placed},
    paint::{Canvas, Control, Rect},
};

/// How far a notch of the wheel scrolls, in layout units, and in rows of the list.
const NOTCH: f32 = 56.0;
const ROWS_A_NOTCH: isize = 3;
/// How far up or down a sideways press may take the focus.
const LONGEST_LEAP: f32 = 330.0;

/// What a player can do to a menu.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum MenuInput {
    /// Moves the focus along one axis, with y down.
    Move(Vec2),
    Confirm,
    /// Notches of the wheel, downwards.
    Scroll(i8),
    Point(Vec2),
    PointerDown(Vec2),
    PointerUp(Vec2),
    /// A press that has begun won't end.
    Cancel,
    Other,
}

pub struct Menu<C> {
    pub focus: C,
    /// Pointing leaves the focus alone, as the pointer crosses other controls on its way.
    hovered: Option<C>,
    /// A click counts only if it ends on the control where it began.
    pressed: Option<C>,
    pointer: Option<Vec2>,
    /// The area whose scroll bar is held.
    dragged: Option<usize>,
    row: usize,
    /// Drawing leaves these for the next input.
    placed: RefCell<Placed<C>>,
    revealed: Cell<Option<(C, usize)>>,
    last_focused: Cell<Vec2>,
}

impl<C: Copy + PartialEq> Menu<C> {
    pub fn new(focus: C) -> Self {
        Self {
            focus,
            hovered: None,
            pressed: None,
            pointer: None,
            dragged: None,
            row: 0,
            placed: RefCell::default(),
            revealed: Cell::new(None),
            last_focused: Cell::default(),
        }
    }

    /// Draws the tree over the whole view.
    pub fn draw(&self, canvas: &mut Canvas, tree: Node<C>) {
        let Self { focus, hovered, pressed, row, .. } = *self;
        let reveals = self.revealed.replace(Some((focus, row))) != Some((focus, row));
        let interaction = Interaction { focus: Some(focus), hovered, pressed, row, reveals };
        let placed = layout::draw(canvas, canvas.view(), tree, &interaction, &self.placed.borrow().areas);
        for control in &placed.controls {
            if control.is_focused {
                self.last_focused.set(control.shown.centre());
            }
            let (rect, shown) = (canvas.in_window(control.rect), canvas.in_window(control.shown));
            canvas.controls.push(Control { rect, shown, ..control.clone() });
        }
        self.placed.replace(placed);
    }

    /// Where a control was last drawn.
    pub fn place_of(&self, choice: C) -> Option<Rect> {
        let placed = self.placed.borrow();
        Some(placed.controls[placed.choices.iter().position(|&other| other == choice)?].rect)
    }

    /// The control under a point. Of two, it is the one on top.
    pub fn under(&self, at: Vec2) -> Option<C> {
        let placed = self.placed.borrow();
        let is_under = |control: &Control| !control.shown.is_empty() && control.shown.contains(at);
        Some(placed.choices[placed.controls.iter().rposition(is_under)?])
    }

    /// The list's chosen row, if it has `count`. It stays chosen while the focus is elsewhere.
    pub fn row(&self, count: usize) -> usize {
        self.row.min(count.saturating_sub(1))
    }

    /// The focus goes with it, if it is on the list.
    pub fn choose_row(&mut self, row: usize, choice: fn(usize) -> C) {
        if self.focus == choice(self.row) {
            self.focus = choice(row);
        }
        self.row = row;
    }

    /// Moves the focus, or gives the choice that the input makes. A click on a row of the list only chooses the row.
    pub fn handle(&mut self, input: impl Into<MenuInput>) -> Option<C> {
        match input.into() {
            MenuInput::Confirm => return self.focused().map(|_| self.focus),
            MenuInput::Move(direction) => self.step(direction),
            MenuInput::Scroll(notches) => self.turn_wheel(notches),
            MenuInput::Point(at) => {
                self.pointer = Some(at);
                self.drag(at);
                self.hovered = self.under(at).filter(|_| self.dragged.is_none());
            }
            MenuInput::PointerDown(at) => {
                (self.pressed, self.hovered) = (self.under(at), self.under(at));
                let on_a_bar = |area: &layout::Area| area.reach > 0.0 && area.bar().contains(at);
                self.dragged =
                    self.placed.get_mut().areas.iter().position(on_a_bar).filter(|_| self.pressed.is_none());
                self.drag(at);
                self.focus = self.pressed.unwrap_or(self.focus);
                self.row = self.row_of(self.focus).unwrap_or(self.row);
                // Scrolling now would take the control from under the pointer before the click had ended.
                self.revealed.set(Some((self.focus, self.row)));
            }
            MenuInput::PointerUp(at) => {
                self.dragged = None;
                let clicked = self.pressed.take().filter(|&pressed| self.under(at) == Some(pressed))?;
                self.revealed.set(None);
                return Some(clicked).filter(|&clicked| self.row_of(clicked).is_none());
            }
            MenuInput::Cancel => (self.pressed, self.dragged) = (None, None),
            MenuInput::Other => {}
        }
        None
    }

    fn rows(&self) -> Ref<'_, [C]> {
        Ref::map(self.placed.borrow(), |placed| {
            placed.list.clone().map_or(&[][..], |(_, rows)| &placed.choices[rows])
        })
    }

    fn row_of(&self, choice: C) -> Option<usize> {
        self.rows().iter().position(|&row| row == choice)
    }

    /// The focused control's index. If it has gone, there is none, and the nearest takes the focus.
    fn focused(&mut self) -> Option<usize> {
        let (placed, was) = (self.placed.get_mut(), self.last_focused.get());
        let index = placed.choices.iter().position(|&choice| choice == self.focus);
        if index.is_none() {
            let distances = placed.controls.iter().map(|control| control.shown.centre().distance(was));
            self.focus = *placed.choices.iter().zip(distances).min_by(|a, b| a.1.total_cmp(&b.1))?.0;
            self.row = self.row_of(self.focus).unwrap_or(self.row);
        }
        index
    }

    fn step(&mut self, direction: Vec2) {
        let Some(from) = self.focused() else { return };
        let (was_on_the_list, placed) = (self.row_of(self.focus).is_some(), self.placed.get_mut());
        let Some(to) = neighbour(&placed.controls, from, direction) else {
            // Text that has no controls to follow is scrolled by pressing on past the last one.
            for (index, area) in placed.areas.iter_mut().enumerate() {
                if placed.controls.iter().all(|control| control.area != Some(index)) {
                    area.offset += direction.y * NOTCH;
                }
            }
            return;
        };
        self.focus = placed.choices[to];
        self.revealed.set(None);
        match self.row_of(self.focus) {
            Some(row) if was_on_the_list => self.row = row,
            // Coming in from outside, the focus lands on the chosen row, and not on the nearest.
            Some(_) => self.focus_row(self.row),
            None => {}
        }
    }

    fn focus_row(&mut self, row: usize) {
        let last = self.rows().len() - 1;
        self.row = row.min(last);
        let choice = self.rows()[self.row];
        self.focus = choice;
    }

    /// It scrolls what is under the pointer, or else the list, or else the first thing that can scroll.
    fn turn_wheel(&mut self, notches: i8) {
        let Placed { areas, list, .. } = self.placed.get_mut();
        let list = list.as_ref().map(|(area, _)| *area);
        let pointed = areas
            .iter()
            .rposition(|area| area.reach > 0.0 && self.pointer.is_some_and(|at| area.rect.contains(at)));
        match pointed.or(list).or(areas.iter().position(|area| area.reach > 0.0)) {
            None => {}
            area if area == list => {
                self.focus_row(self.row.saturating_add_signed(isize::from(notches) * ROWS_A_NOTCH))
            }
            Some(area) => {
                areas[area].offset += f32::from(notches) * NOTCH;
                self.hovered = None;
            }
        }
    }

    fn drag(&mut self, at: Vec2) {
        let Placed { areas, list, choices, .. } = self.placed.get_mut();
        let Some(area) = self.dragged.and_then(|area| areas.get_mut(area)) else { return };
        let (height, whole) = (area.rect.size().y, area.rect.size().y + area.reach);
        area.offset = ((at.y - area.rect.min.y) / height * whole - height * 0.5).clamp(0.0, area.reach);
        // The chosen row comes along, or the next key or notch would scroll back to it.
        if let Some((_, rows)) = list.as_ref().filter(|(area, _)| Some(*area) == self.dragged) {
            let (pitch, rows) = (whole / rows.len() as f32, &choices[rows.clone()]);
            let [first, end] = [(area.offset / pitch - 0.01).ceil(), (area.offset + height) / pitch + 0.01];
            self.row = self.row.max(first as usize).min((end as usize).clamp(1, rows.len()) - 1);
            if rows.contains(&self.focus) {
                self.focus = rows[self.row];
            }
        }
    }
}

/// The nearest control in a direction, preferring one that is in line. Inside a scrolling area that
/// includes those that are out of view.
pub fn neighbour(controls: &[Control], from: usize, direction: Vec2) -> Option<usize> {
    let origin = &controls[from];
    let nearest = |from: Rect, place: &dyn Fn(&Control) -> Option<Rect>| {
        let scored = controls.iter().enumerate().filter_map(|(index, control)| {
            let to = place(control)?;
            let offset = to.centre() - from.centre();
            let apart = offset.abs() - (to.size() + from.size()) * 0.5;
            let (along, across) = (apart.dot(direction.abs()), apart.dot(direction.perp().abs()).max(0.0));
            // Of two that are as near, the one that is read first wins.
            let score = along + 4.0 * across + 0.01 * offset.length() + 1e-3 * index as f32;
            // Left and right may change rows, but not leap from the foot of a page to its head.
            let leaps = direction.x != 0.0 && across > LONGEST_LEAP.max(along);
            (offset.dot(direction) > 0.0 && along >= -0.5 && !leaps).then_some((score, index))
        });
        scored.min_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, index)| index)
    };
    let alongside =
        |control: &Control| (control.area.is_some() && control.area == origin.area).then_some(control.rect);
    nearest(origin.rect, &alongside)
        .or_else(|| nearest(origin.shown, &|control| Some(control.shown).filter(|shown| !shown.is_empty())))
}
