//! Draws a tree that has been laid out, and notes where its controls and scrolling areas went.

use glam::{Vec2, vec2};

use super::{
    node::{Content, Fit, List, Node},
    solve::{Item, children, flatten, least_size, solve},
    style::Excess,
};
use crate::{
    locale::ISOLATES,
    paint::{
        Canvas, Control, Pen, Rect, Role,
        skin::{self, State},
        theme::QUIET,
    },
};

/// Places may differ by this much from rounding alone.
const SLACK: f32 = 0.75;

/// What the player is doing to the tree's controls.
pub(crate) struct Interaction<C> {
    pub focus: Option<C>,
    pub hovered: Option<C>,
    pub pressed: Option<C>,
    /// The list's chosen row.
    pub row: usize,
    /// Whether to scroll to the focus and to the chosen row.
    pub reveals: bool,
}

/// Something that scrolls.
#[derive(Clone, Copy, Default)]
pub(crate) struct Area {
    pub rect: Rect,
    pub offset: f32,
    /// The greatest offset.
    pub reach: f32,
}

impl Area {
    /// Where its scroll bar can be taken hold of.
    pub fn bar(&self) -> Rect {
        Rect::new(self.rect.max.x, self.rect.min.y, 12.0, self.rect.size().y)
    }

    fn reveal(&mut self, place: Rect) {
        self.offset = self.offset.max(place.max.y - self.rect.max.y).min(place.min.y - self.rect.min.y);
    }
}

/// Where things were last drawn, in layout units.
pub(crate) struct Placed<C> {
    /// One for each control.
    pub choices: Vec<C>,
    pub controls: Vec<Control>,
    pub areas: Vec<Area>,
    /// The list's area, and the controls that are its rows.
    pub list: Option<(usize, std::ops::Range<usize>)>,
}

impl<C> Default for Placed<C> {
    fn default() -> Self {
        Self { choices: Vec::new(), controls: Vec::new(), areas: Vec::new(), list: None }
    }
}

/// What a node takes from those above it.
#[derive(Clone, Copy)]
struct Inherited {
    shift: Vec2,
    /// The part of the screen that it can show in.
    window: Rect,
    area: Option<usize>,
    state: State,
}

struct Pass<'p, C> {
    interaction: &'p Interaction<C>,
    /// From the frame before, for how far each had scrolled.
    areas_before: &'p [Area],
    placed: Placed<C>,
}

impl Canvas {
    /// Draws a tree that has no controls, filling `place`.
    pub fn show(&mut self, place: Rect, tree: Node<()>) {
        let nothing = Interaction { focus: None, hovered: None, pressed: None, row: 0, reveals: false };
        draw(self, place, tree, &nothing, &[]);
    }
}

pub(crate) fn draw<C: Copy + PartialEq>(
    canvas: &mut Canvas,
    place: Rect,
    tree: Node<C>,
    interaction: &Interaction<C>,
    areas_before: &[Area],
) -> Placed<C> {
    let mut pass = Pass { interaction, areas_before, placed: Placed::default() };
    let everywhere = Rect { min: Vec2::MIN, max: Vec2::MAX };
    pass.tree(
        canvas,
        place,
        tree,
        Inherited { shift: Vec2::ZERO, window: everywhere, area: None, state: State::Idle },
    );
    pass.placed
}

impl<C: Copy + PartialEq> Pass<'_, C> {
    /// Gives the tree's first words.
    fn tree(&mut self, canvas: &mut Canvas, place: Rect, tree: Node<C>, from: Inherited) -> String {
        let mut items = Vec::new();
        flatten(tree, canvas, &mut items);
        if items.is_empty() {
            return String::new();
        }
        let places = solve(&items, place.size(), canvas);
        self.item(canvas, (&items, &places), 0, Inherited { shift: place.min, ..from });
        first_words(&items, 0)
    }

    fn item(&mut self, canvas: &mut Canvas, tree: (&[Item<C>], &[Rect]), index: usize, mut from: Inherited) {
        let (Item { node, words, .. }, rect) = (&tree.0[index], tree.1[index].moved(from.shift));
        if let Some((choice, role)) = node.control {
            from.state = self.state(choice);
            self.add_control(choice, role, first_words(tree.0, index), rect, from);
        }
        let shows = rect.grown(skin::MARGIN).overlaps(from.window);
        let [left, top, right, bottom] = node.style.padding.map(|side| side.0);
        let inner = Rect { min: rect.min + vec2(left, top), max: rect.max - vec2(right, bottom) };
        canvas.faded(node.opacity.max(f32::MIN_POSITIVE), |canvas| {
            if let Some(painter) = node.painter.as_ref().filter(|_| shows) {
                painter(canvas, rect, from.state);
            }
            match &node.content {
                Content::Text(_, pen, fit) if shows => write(canvas, words, inner, *pen, *fit),
                Content::List(list) => self.list(canvas, list, inner, from),
                _ if node.style.excess == Excess::Scrolls => self.scrolled(canvas, tree, index, inner, from),
                _ => self.children(canvas, tree, index, rect, from),
            }
        });
    }

    fn children(
        &mut self,
        canvas: &mut Canvas,
        tree: (&[Item<C>], &[Rect]),
        parent: usize,
        room: Rect,
        from: Inherited,
    ) {
        for child in children(tree.0, parent) {
            let place = tree.1[child].moved(from.shift);
            if !room.grown(SLACK).encloses(place) {
                if tree.0[parent].node.style.excess == Excess::Dropped {
                    break;
                }
                let words = first_words(tree.0, child);
                canvas.overflows.push(format!("{words:?} at {place:?} is outside {room:?}"));
            }
            self.item(canvas, tree, child, from);
        }
    }

    fn scrolled(
        &mut self,
        canvas: &mut Canvas,
        tree: (&[Item<C>], &[Rect]),
        index: usize,
        rect: Rect,
        from: Inherited,
    ) {
        let (items, place) = (tree.0, |item: usize| tree.1[item].moved(from.shift));
        let bottom = children(items, index).map(|child| place(child).max.y).fold(rect.max.y, f32::max);
        let is_focused = |&item: &usize| {
            items[item].node.control.is_some_and(|(choice, _)| Some(choice) == self.interaction.focus)
        };
        let focused = (index + 1..items[index].end).find(is_focused).map(place);
        self.scroll(canvas, rect, bottom - rect.min.y, focused, from, |pass, canvas, from, offset| {
            let room = Rect { min: rect.min, max: vec2(rect.max.x, bottom) }.moved(offset);
            pass.children(canvas, tree, index, room, Inherited { shift: from.shift + offset, ..from });
        });
    }

    fn list(&mut self, canvas: &mut Canvas, list: &List<C>, rect: Rect, from: Inherited) {
        let place = |row: usize| {
            Rect::new(rect.min.x, rect.min.y + list.pitch * row as f32, rect.size().x, list.pitch)
        };
        let (first, chosen) =
            (self.placed.controls.len(), self.interaction.row.min(list.count.saturating_sub(1)));
        // An empty list has one row, for the focus to rest on.
        let rows = list.count.max(1);
        self.placed.list = Some((self.placed.areas.len(), first..first + rows));
        self.scroll(
            canvas,
            rect,
            list.pitch * list.count as f32,
            Some(place(chosen)),
            from,
            |pass, canvas, from, offset| {
                for row in 0..rows {
                    pass.add_control(
                        (list.choice)(row),
                        Role::Row,
                        String::new(),
                        place(row).moved(offset),
                        from,
                    );
                }
                for row in (0..list.count).filter(|&row| place(row).moved(offset).overlaps(from.window)) {
                    let (state, face) =
                        (pass.state((list.choice)(row)), place(row).moved(offset).grown(-1.0));
                    if state != State::Idle || row == chosen {
                        let state = if state == State::Idle { State::Hover } else { state };
                        canvas.nine_patch(skin::Patch::Button(state), face);
                    }
                    pass.placed.controls[first + row].name =
                        pass.tree(canvas, face, (list.row)(row), Inherited { state, ..from });
                }
            },
        );
    }

    /// Shows part of something that is `height` tall. `content` is given how far it has been moved.
    fn scroll(
        &mut self,
        canvas: &mut Canvas,
        rect: Rect,
        height: f32,
        revealed: Option<Rect>,
        from: Inherited,
        content: impl FnOnce(&mut Self, &mut Canvas, Inherited, Vec2),
    ) {
        let index = self.placed.areas.len();
        let before = self.areas_before.get(index);
        let reach = Some(height - rect.size().y).filter(|&reach| reach > SLACK).unwrap_or(0.0);
        let mut area = Area { rect, offset: before.map_or(0.0, |area| area.offset), reach };
        let has_changed = before.is_none_or(|before| before.reach != reach);
        if let Some(place) = revealed.filter(|_| self.interaction.reveals || has_changed) {
            area.reveal(place);
        }
        area.offset = area.offset.clamp(0.0, reach);
        self.placed.areas.push(area);

        let from = Inherited { area: Some(index), ..from };
        if reach == 0.0 {
            return content(self, canvas, from, Vec2::ZERO);
        }
        // A glow may spill sideways, and past an end that has been reached.
        let spill = |is_at_the_end: bool| vec2(skin::MARGIN, if is_at_the_end { 4.0 } else { 0.0 });
        let clip =
            Rect { min: rect.min - spill(area.offset == 0.0), max: rect.max + spill(area.offset == reach) };
        let from = Inherited { window: rect.within(from.window), ..from };
        canvas.clipped(clip, |canvas| content(self, canvas, from, Vec2::NEG_Y * area.offset));

        let track = rect.size().y - 4.0;
        let length = (track * rect.size().y / height).max(20.0);
        let top = vec2(area.bar().min.x + 5.0, rect.min.y + 2.0 + (track - length) * area.offset / reach);
        canvas.line(top, top + Vec2::Y * length, 4.0, QUIET);
    }

    fn state(&self, choice: C) -> State {
        let (Interaction { focus, hovered, pressed, .. }, choice) = (self.interaction, Some(choice));
        match () {
            () if *pressed == choice && *hovered == choice => State::Pressed,
            () if *focus == choice => State::Focus,
            () if *hovered == choice => State::Hover,
            () => State::Idle,
        }
    }

    fn add_control(&mut self, choice: C, role: Role, name: String, rect: Rect, from: Inherited) {
        let (shown, is_focused) = (rect.within(from.window), self.interaction.focus == Some(choice));
        self.placed.choices.push(choice);
        self.placed.controls.push(Control { role, name, rect, shown, area: from.area, is_focused });
    }
}

fn first_words<C>(items: &[Item<C>], index: usize) -> String {
    let mut next = index;
    while next < items[index].end {
        match &items[next] {
            item if item.node.is_aside => next = item.end,
            item if item.words.is_empty() => next += 1,
            item => return item.words.replace(ISOLATES, ""),
        }
    }
    String::new()
}

fn write(canvas: &mut Canvas, words: &str, rect: Rect, pen: Pen, fit: Fit) {
    let (width, x) = (rect.size().x, rect.min.x + rect.size().x * pen.anchor);
    let (pen, y, lines) = match fit {
        Fit::Shrinks => (canvas.shrunk(words, pen, width + 0.4, least_size(pen)), rect.centre().y, 1),
        Fit::Cut => (pen, rect.centre().y, 1),
        Fit::Wraps(most) => {
            let pitch = pen.size * Pen::PITCH;
            (pen, rect.min.y + pitch * 0.5, most.min(((rect.size().y + SLACK) / pitch) as usize).max(1))
        }
    };
    canvas.write(words.into(), vec2(x, y), pen, Some((width, lines)));
    let is_meant_to_be_cut = fit == Fit::Cut || fit == Fit::Wraps(lines);
    if !is_meant_to_be_cut && canvas.labels.last().is_some_and(|label| label.is_cut) {
        canvas.overflows.push(format!("{words:?} is cut short in {rect:?}"));
    }
}
