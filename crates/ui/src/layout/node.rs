//! The tree that a screen builds each frame. `C` is what its controls stand for.

use glam::Vec2;

use super::style::{Align, Excess, Flow, Length, Style};
use crate::{
    locale::Text,
    paint::{
        Canvas, Colour, Pen, Rect, Role,
        skin::{Patch, State},
    },
};

/// It is given the state of the control that it is, or is part of.
pub(super) type Painter<'a> = Box<dyn Fn(&mut Canvas, Rect, State) + 'a>;
type Builder<'a, C> = Box<dyn FnOnce(&Canvas) -> Node<'a, C> + 'a>;

#[must_use]
pub struct Node<'a, C> {
    pub(super) style: Style,
    pub(super) content: Content<'a, C>,
    pub(super) children: Vec<Self>,
    pub(super) control: Option<(C, Role)>,
    pub(super) painter: Option<Painter<'a>>,
    pub(super) opacity: f32,
    /// Whether its words are left out of its control's name.
    pub(super) is_aside: bool,
}

pub(super) enum Content<'a, C> {
    Nothing,
    /// It takes no room, and no gap is left for it.
    Absent,
    Text(Text, Pen, Fit),
    List(List<'a, C>),
    Lazy(Builder<'a, C>),
}

/// What text does when it is too wide.
#[derive(Clone, Copy, PartialEq, Hash)]
pub(super) enum Fit {
    Shrinks,
    Cut,
    /// Onto this many lines at most.
    Wraps(usize),
}

pub(super) struct List<'a, C> {
    pub count: usize,
    pub pitch: f32,
    pub choice: fn(usize) -> C,
    pub row: Box<dyn Fn(usize) -> Node<'a, C> + 'a>,
}

fn leaf<C>(content: Content<'_, C>) -> Node<'_, C> {
    Node {
        style: Style::default(),
        content,
        children: Vec::new(),
        control: None,
        painter: None,
        opacity: 1.0,
        is_aside: false,
    }
}

fn group<'a, C>(flow: Flow, children: impl IntoIterator<Item = Node<'a, C>>) -> Node<'a, C> {
    let style = Style { flow, ..Style::default() };
    Node { style, children: children.into_iter().collect(), ..leaf(Content::Nothing) }
}

/// Left to right, each centred in the row's height.
pub fn row<'a, C>(children: impl IntoIterator<Item = Node<'a, C>>) -> Node<'a, C> {
    group(Flow::Row, children)
}

/// Top to bottom, each as wide as the column.
pub fn column<'a, C>(children: impl IntoIterator<Item = Node<'a, C>>) -> Node<'a, C> {
    group(Flow::Column, children)
}

/// Rows of cells of equal width.
pub fn grid<'a, C>(columns: u16, cells: impl IntoIterator<Item = Node<'a, C>>) -> Node<'a, C> {
    group(Flow::Grid(columns), cells)
}

/// Each over the one before. A child fills it, unless it is [`Node::placed`].
pub fn stack<'a, C>(children: impl IntoIterator<Item = Node<'a, C>>) -> Node<'a, C> {
    group(Flow::Stack, children)
}

/// Takes the room that is left over.
pub fn space<'a, C>() -> Node<'a, C> {
    leaf(Content::Nothing).grow()
}

/// Nothing at all.
pub fn empty<'a, C>() -> Node<'a, C> {
    leaf(Content::Absent)
}

/// One line, whose type gets a little smaller if it has to.
pub fn label<'a, C>(text: impl Into<Text>, pen: Pen) -> Node<'a, C> {
    leaf(Content::Text(text.into(), pen, Fit::Shrinks))
}

/// One line of somebody's own text, which may be of any length and so is cut short if it has to be.
pub fn name<'a, C>(text: impl Into<Text>, pen: Pen) -> Node<'a, C> {
    leaf(Content::Text(text.into(), pen, Fit::Cut))
}

/// As many lines as it needs.
pub fn paragraph<'a, C>(text: impl Into<Text>, pen: Pen) -> Node<'a, C> {
    leaf(Content::Text(text.into(), pen, Fit::Wraps(usize::MAX)))
}

/// Anything that is drawn by hand. Give it a size, or let it grow.
pub fn picture<'a, C>(draw: impl Fn(&mut Canvas, Rect) + 'a) -> Node<'a, C> {
    leaf(Content::Nothing).behind(move |canvas, rect, _| draw(canvas, rect))
}

/// A node that depends on the canvas, such as on its size or on the keys in use.
pub fn lazy<'a, C>(build: impl FnOnce(&Canvas) -> Node<'a, C> + 'a) -> Node<'a, C> {
    leaf(Content::Lazy(Box::new(build)))
}

/// The one list: rows `pitch` apart that scroll, of which one is chosen. Only those that show are built.
pub fn list<'a, C>(
    count: usize,
    pitch: f32,
    choice: fn(usize) -> C,
    row: impl Fn(usize) -> Node<'a, C> + 'a,
) -> Node<'a, C> {
    leaf(Content::List(List { count, pitch, choice, row: Box::new(row) })).share(1.0)
}

impl<'a, C> Node<'a, C> {
    /// Adds children at the end. An `Option` adds one or none.
    pub fn with(mut self, children: impl IntoIterator<Item = Self>) -> Self {
        self.children.extend(children);
        self
    }

    pub fn when(self, is_present: bool) -> Self {
        if is_present { self } else { empty() }
    }

    fn styled(mut self, change: impl FnOnce(&mut Style)) -> Self {
        change(&mut self.style);
        self
    }

    pub fn gap(self, gap: f32) -> Self {
        self.styled(|style| style.gap = Length(gap))
    }

    pub fn pad(self, x: f32, y: f32) -> Self {
        self.pad_sides(x, y, x, y)
    }

    pub fn pad_sides(self, left: f32, top: f32, right: f32, bottom: f32) -> Self {
        self.styled(|style| style.padding = [left, top, right, bottom].map(Length))
    }

    /// In a crowded row it gets narrower, for as long as its content fits.
    pub fn width(self, width: f32) -> Self {
        self.styled(|style| style.size[0] = Some(Length(width)))
    }

    /// In a crowded column it stays, unless it has a `min_height` to shrink to.
    pub fn height(self, height: f32) -> Self {
        self.styled(|style| style.size[1] = Some(Length(height)))
    }

    /// Exactly this, however crowded it is.
    pub fn size(self, width: f32, height: f32) -> Self {
        self.width(width).height(height).rigid()
    }

    /// It never gives up room to its neighbours.
    pub fn rigid(self) -> Self {
        self.styled(|style| style.is_rigid = true)
    }

    pub fn min_width(self, width: f32) -> Self {
        self.styled(|style| style.min[0] = Some(Length(width)))
    }

    pub fn min_height(self, height: f32) -> Self {
        self.styled(|style| style.min[1] = Some(Length(height)))
    }

    pub fn max_width(self, width: f32) -> Self {
        self.styled(|style| style.max[0] = Some(Length(width)))
    }

    pub fn max_height(self, height: f32) -> Self {
        self.styled(|style| style.max[1] = Some(Length(height)))
    }

    /// Takes what its content needs, and an equal part of the room that is left over.
    pub fn grow(self) -> Self {
        self.styled(|style| style.grow = Length(1.0))
    }

    /// Divides the room with its neighbours by `weight`, whatever its content is.
    pub fn share(self, weight: f32) -> Self {
        self.styled(|style| {
            (style.grow, style.shares) = (Length(weight), true);
            style.min = style.min.map(|least| least.or(Some(Length(0.0))));
        })
    }

    /// Puts its children in the middle, both ways.
    pub fn centred(self) -> Self {
        self.styled(|style| (style.along, style.across) = (Some(Align::Centre), Some(Align::Centre)))
    }

    /// Where its children go along its flow: 0 the start, 0.5 the middle or 1 the end.
    pub fn along(self, anchor: f32) -> Self {
        self.styled(|style| style.along = Some(align(anchor)))
    }

    /// The same across its flow.
    pub fn across(self, anchor: f32) -> Self {
        self.styled(|style| style.across = Some(align(anchor)))
    }

    /// Makes a row's children as tall as the row.
    pub fn stretched(self) -> Self {
        self.styled(|style| style.across = Some(Align::Stretch))
    }

    /// Where it goes in a stack, at its own size. Each of `anchor` is as for [`Self::along`].
    pub fn placed(self, anchor: Vec2) -> Self {
        self.styled(|style| style.place = Some(anchor.to_array().map(align)))
    }

    /// A row that goes on to another line.
    pub fn wraps(self) -> Self {
        self.styled(|style| style.excess = Excess::Wraps)
    }

    /// A column or grid that scrolls when it is too tall, and keeps the focus in view.
    pub fn scrolls(self) -> Self {
        self.styled(|style| style.excess = Excess::Scrolls)
    }

    /// A row or column of things that can be done without. Those that don't fit are left out.
    pub fn drops_excess(self) -> Self {
        self.styled(|style| style.excess = Excess::Dropped)
    }

    /// Cuts a paragraph short after this many lines.
    pub fn most_lines(mut self, lines: usize) -> Self {
        if let Content::Text(_, _, fit) = &mut self.content {
            *fit = Fit::Wraps(lines);
        }
        self
    }

    /// Lets it take the focus and be chosen.
    pub fn control(self, choice: C, role: Role) -> Self {
        Self { control: Some((choice, role)), ..self }
    }

    /// Draws something under its content, and over anything that was put there before.
    pub fn behind(mut self, draw: impl Fn(&mut Canvas, Rect, State) + 'a) -> Self {
        self.painter = Some(match self.painter.take() {
            None => Box::new(draw),
            Some(under) => Box::new(move |canvas, rect, state| {
                under(canvas, rect, state);
                draw(canvas, rect, state);
            }),
        });
        self
    }

    pub fn patch(self, patch: Patch) -> Self {
        self.behind(move |canvas, rect, _| canvas.nine_patch(patch, rect))
    }

    pub fn filled(self, radius: f32, colour: Colour) -> Self {
        self.behind(move |canvas, rect, _| canvas.fill(rect, radius, colour))
    }

    pub fn faded(self, opacity: f32) -> Self {
        Self { opacity, ..self }
    }

    /// Its words aren't the name of the control that it is in.
    pub fn aside(self) -> Self {
        Self { is_aside: true, ..self }
    }
}

fn align(anchor: f32) -> Align {
    match anchor {
        ..0.25 => Align::Start,
        0.75.. => Align::End,
        _ => Align::Centre,
    }
}
