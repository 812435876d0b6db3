//! Puts a tree into words, and finds the place of each of its nodes.

use std::{
    hash::{BuildHasher, Hash, Hasher},
    rc::Rc,
};

use glam::{Vec2, vec2};
use taffy::{AvailableSpace, NodeId, Size, TaffyTree, style_helpers::length};

use super::{
    node::{Content, Fit, Node},
    style::Style,
};
use crate::paint::{Canvas, Pen, Rect};

/// A running clock makes a new tree every frame, so layouts can't be kept for ever.
const MOST_KEPT: usize = 256;
/// A label's height, in ems.
const LINE: f32 = 1.25;

/// A node without its children, which are the items after it and before `end`.
pub(super) struct Item<'a, C> {
    pub node: Node<'a, C>,
    pub words: String,
    pub end: usize,
}

/// What taffy needs of an item. It isn't generic, or all of taffy would be compiled again for each screen.
struct Outline<'a> {
    style: Style,
    text: Option<(&'a str, Pen, Fit)>,
    end: usize,
}

/// The smallest that a label's type gets.
pub(super) fn least_size(pen: Pen) -> f32 {
    (pen.size * 0.7).max(11.0).min(pen.size)
}

pub(super) fn children<C>(items: &[Item<C>], parent: usize) -> impl Iterator<Item = usize> {
    siblings(parent + 1, items[parent].end, |index| items.get(index).map(|item| item.end))
}

fn siblings(first: usize, end: usize, after: impl Fn(usize) -> Option<usize>) -> impl Iterator<Item = usize> {
    std::iter::successors(Some(first), move |&index| after(index)).take_while(move |&index| index < end)
}

pub(super) fn flatten<'a, C>(mut node: Node<'a, C>, canvas: &Canvas, items: &mut Vec<Item<'a, C>>) {
    let words = match node.content {
        Content::Absent => return,
        Content::Lazy(build) => return flatten(build(canvas), canvas, items),
        Content::Text(ref text, ..) => canvas.locale.say(text),
        Content::Nothing | Content::List(_) => String::new(),
    };
    let (index, children) = (items.len(), std::mem::take(&mut node.children));
    items.push(Item { node, words, end: 0 });
    for child in children {
        flatten(child, canvas, items);
    }
    items[index].end = items.len();
}

/// Each item's place, with the first filling `size` from the origin. A tree that hasn't changed isn't solved again.
pub(super) fn solve<C>(items: &[Item<C>], size: Vec2, canvas: &mut Canvas) -> Rc<[Rect]> {
    let mut hasher = canvas.layouts.hasher().build_hasher();
    [size.x, size.y, canvas.scale()].map(f32::to_bits).hash(&mut hasher);
    for Item { node, words, end } in items {
        (node.style, words, end).hash(&mut hasher);
        if let Content::Text(_, pen, fit) = node.content {
            (pen.font, pen.size.to_bits(), fit).hash(&mut hasher);
        }
    }
    let key = hasher.finish();
    if let Some(places) = canvas.layouts.get(&key) {
        return Rc::clone(places);
    }
    let outlines = items.iter().map(|Item { node, words, end }| {
        let text =
            if let Content::Text(_, pen, fit) = node.content { Some((&**words, pen, fit)) } else { None };
        Outline { style: node.style, text, end: *end }
    });
    let places: Rc<[Rect]> =
        run_taffy(&outlines.collect::<Vec<_>>(), size, canvas).expect("every node is in the tree").into();
    if canvas.layouts.len() >= MOST_KEPT {
        canvas.layouts.clear();
    }
    canvas.layouts.insert(key, Rc::clone(&places));
    places
}

fn run_taffy(items: &[Outline], size: Vec2, canvas: &mut Canvas) -> taffy::TaffyResult<Vec<Rect>> {
    let mut tree = TaffyTree::with_capacity(items.len());
    // Shapes and text are put on whole pixels as they are drawn, and a layout unit isn't a pixel.
    tree.disable_rounding();
    let mut style = items[0].style.in_taffy(&Style::default());
    style.size = Size { width: length(size.x), height: length(size.y) };
    let mut nodes: Vec<(NodeId, usize)> = vec![(tree.new_leaf_with_context(style, 0)?, 0); items.len()];
    for (parent, item) in items.iter().enumerate() {
        for child in siblings(parent + 1, item.end, |index| items.get(index).map(|item| item.end)) {
            let style = items[child].style.in_taffy(&item.style);
            nodes[child] = (tree.new_leaf_with_context(style, child)?, parent);
            tree.add_child(nodes[parent].0, nodes[child].0)?;
        }
    }
    let room = Size { width: AvailableSpace::Definite(size.x), height: AvailableSpace::Definite(size.y) };
    tree.compute_layout_with_measure(nodes[0].0, room, |inputs, _, index, style| {
        let measure = |_, room: Size<AvailableSpace>| {
            index.map_or(Size::ZERO, |index| measure(&items[*index], room.width, canvas))
        };
        taffy::compute_leaf_layout(inputs, style, |_, _| 0.0, measure)
    })?;

    let mut places: Vec<Rect> = Vec::with_capacity(items.len());
    for (node, parent) in nodes {
        let (layout, origin) =
            (tree.layout(node)?, places.get(parent).map_or(Vec2::ZERO, |parent| parent.min));
        let min = origin + vec2(layout.location.x, layout.location.y);
        places.push(Rect { min, max: min + vec2(layout.size.width, layout.size.height) });
    }
    Ok(places)
}

fn measure(item: &Outline, room: AvailableSpace, canvas: &mut Canvas) -> Size<f32> {
    let Some((words, pen, fit)) = item.text else { return Size::ZERO };
    let whole = canvas.width_of(words, pen);
    let least = match fit {
        Fit::Shrinks if item.style.is_rigid => whole,
        Fit::Shrinks => canvas.width_of(words, pen.sized(least_size(pen))),
        Fit::Cut | Fit::Wraps(_) => whole.min(pen.size * 3.0),
    };
    let width = match room {
        AvailableSpace::MinContent => least,
        AvailableSpace::MaxContent => whole,
        AvailableSpace::Definite(room) => room.min(whole).max(least),
    };
    let Fit::Wraps(most) = fit else { return Size { width, height: pen.size * LINE } };
    let (_, lines) = canvas.wrapped(words, pen, (width, most));
    Size { width, height: pen.size * Pen::PITCH * lines as f32 }
}
