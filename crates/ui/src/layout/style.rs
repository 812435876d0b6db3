//! The part of a node that decides its size and place, and what that is in taffy's terms.

use std::hash::{Hash, Hasher};

use taffy::{
    AlignContent, AlignItems, Display, FlexDirection, FlexWrap, Overflow, Point, Position, Size,
    style_helpers::{auto, fr, length, line, minmax},
};

/// In layout units.
#[derive(Clone, Copy, Default, PartialEq)]
pub(super) struct Length(pub f32);

impl Hash for Length {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.0.to_bits().hash(state);
    }
}

#[derive(Clone, Copy, Default, PartialEq, Hash)]
pub(super) enum Flow {
    Row,
    #[default]
    Column,
    /// With this many columns of equal width.
    Grid(u16),
    /// Each child over the one before.
    Stack,
}

#[derive(Clone, Copy, PartialEq, Hash)]
pub(super) enum Align {
    Start,
    Centre,
    End,
    Stretch,
}

/// What becomes of children that don't fit.
#[derive(Clone, Copy, Default, PartialEq, Hash)]
pub(super) enum Excess {
    /// It is a fault, which the canvas records.
    #[default]
    Overflows,
    Wraps,
    Scrolls,
    Dropped,
}

#[derive(Clone, Copy, Default, Hash)]
pub(super) struct Style {
    pub flow: Flow,
    pub excess: Excess,
    pub gap: Length,
    /// Left, top, right and bottom.
    pub padding: [Length; 4],
    pub size: [Option<Length>; 2],
    pub min: [Option<Length>; 2],
    pub max: [Option<Length>; 2],
    pub grow: Length,
    /// Whether its share of the room ignores what it holds.
    pub shares: bool,
    pub is_rigid: bool,
    /// Of its children, along its flow and across it.
    pub along: Option<Align>,
    pub across: Option<Align>,
    /// Of itself, in a stack.
    pub place: Option<[Align; 2]>,
}

impl Align {
    fn items(self) -> AlignItems {
        match self {
            Self::Start => AlignItems::START,
            Self::Centre => AlignItems::CENTER,
            Self::End => AlignItems::END,
            Self::Stretch => AlignItems::STRETCH,
        }
    }

    fn content(self) -> AlignContent {
        match self {
            Self::Start => AlignContent::START,
            Self::Centre => AlignContent::SAFE_CENTER,
            Self::End => AlignContent::END,
            Self::Stretch => AlignContent::STRETCH,
        }
    }
}

impl Style {
    pub fn in_taffy(&self, parent: &Self) -> taffy::Style {
        let [left, top, right, bottom] = self.padding.map(|side| length(side.0));
        let mut style = taffy::Style {
            position: Position::Relative,
            gap: length(self.gap.0),
            padding: taffy::Rect { left, top, right, bottom },
            size: size(self.size),
            min_size: size(self.min),
            max_size: size(self.max),
            flex_grow: self.grow.0,
            ..Default::default()
        };
        // A set height is kept, so that too tall a column is noticed instead of squashed.
        let keeps_height = parent.flow == Flow::Column && self.size[1].is_some() && self.min[1].is_none();
        if self.is_rigid || keeps_height || matches!(parent.excess, Excess::Scrolls | Excess::Dropped) {
            style.flex_shrink = 0.0;
        }
        if self.shares {
            style.flex_basis = length(0.0);
        }
        match self.flow {
            Flow::Row => style.align_items = AlignItems::CENTER,
            Flow::Column => style.flex_direction = FlexDirection::Column,
            Flow::Grid(columns) => {
                style.display = Display::Grid;
                style.grid_template_columns = vec![fr(1.0); columns.into()];
                style.grid_auto_rows = vec![auto()];
            }
            Flow::Stack => {
                style.display = Display::Grid;
                style.grid_template_columns = vec![minmax(auto(), fr(1.0))];
                style.grid_template_rows = vec![minmax(auto(), fr(1.0))];
            }
        }
        if parent.flow == Flow::Stack {
            (style.grid_row, style.grid_column) = (line(1), line(1));
            // Else its content could push the stack past the room that there is.
            style.overflow = Point { x: Overflow::Hidden, y: Overflow::Hidden };
        }
        if let Some([x, y]) = self.place {
            (style.justify_self, style.align_self) = (Some(x.items()), Some(y.items()));
            let whole = taffy::style_helpers::percent(1.0);
            style.max_size.width = self.max[0].map_or(whole, |most| length(most.0));
            style.max_size.height = self.max[1].map_or(whole, |most| length(most.0));
        }
        match self.excess {
            Excess::Overflows => {}
            Excess::Wraps => style.flex_wrap = FlexWrap::Wrap,
            Excess::Scrolls => style.overflow = Point { x: Overflow::Hidden, y: Overflow::Scroll },
            Excess::Dropped => style.overflow = Point { x: Overflow::Hidden, y: Overflow::Hidden },
        }
        if let Some(along) = self.along {
            style.justify_content = along.content();
        }
        if let Some(across) = self.across {
            style.align_items = across.items();
        }
        style
    }
}

fn size<T: taffy::style_helpers::FromLength + taffy::style_helpers::TaffyAuto>(
    sides: [Option<Length>; 2],
) -> Size<T> {
    let [width, height] = sides.map(|side| side.map_or(auto(), |side| length(side.0)));
    Size { width, height }
}
