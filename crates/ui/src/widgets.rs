//! Panels, buttons, tabs, bars and key caps, as nodes to lay out.

use glam::{Vec2, vec2};

use crate::{
    layout::{Node, column, label, name, paragraph, picture, row, stack},
    locale::Text,
    paint::{
        Canvas, Cap, Colour, Pen, Rect, Role,
        skin::{Patch, State},
        theme::{ACCENT, BODY, CAPTION, EDGE, QUIET, SPACE, STRONG, TEXT, TITLE},
    },
};

pub const BUTTON_HEIGHT: f32 = 48.0;
const CAP_HEIGHT: f32 = 26.0;

/// Puts `panel` in the middle of the view, and darkens all that was drawn before it.
pub fn modal<C>(panel: Node<'_, C>) -> Node<'_, C> {
    stack([panel.placed(Vec2::splat(0.5))]).pad(12.0, 12.0).behind(|canvas, rect, _| {
        canvas.fill(rect.grown(4.0), 0.0, SPACE.fade(0.62));
        canvas.cover();
    })
}

pub fn panel<'a, C>(children: impl IntoIterator<Item = Node<'a, C>>) -> Node<'a, C> {
    column(children).patch(Patch::Panel).pad(24.0, 20.0).gap(8.0)
}

/// What a panel says in place of a list.
pub fn emptiness<'a, C>(title: impl Into<Text>, text: impl Into<Text>) -> Node<'a, C> {
    let text = paragraph(text, BODY.coloured(QUIET).centred()).max_width(600.0);
    column([label(title, TITLE.centred()), text]).gap(12.0).pad(24.0, 0.0).centred().grow()
}

fn button_body<'a, C>(content: impl IntoIterator<Item = Node<'a, C>>, choice: C) -> Node<'a, C> {
    row(content).gap(8.0).pad(16.0, 0.0).centred().height(BUTTON_HEIGHT).control(choice, Role::Button)
}

/// A button's face round any content.
pub fn button_of<'a, C>(content: impl IntoIterator<Item = Node<'a, C>>, choice: C) -> Node<'a, C> {
    button_body(content, choice).behind(|canvas, rect, state| canvas.nine_patch(Patch::Button(state), rect))
}

/// The same for a screen's main button, whose words are written with [`PRIMARY`].
pub fn primary_of<'a, C>(content: impl IntoIterator<Item = Node<'a, C>>, choice: C) -> Node<'a, C> {
    button_body(content, choice).behind(|canvas, rect, state| canvas.nine_patch(Patch::Primary(state), rect))
}

pub const PRIMARY: Pen = TITLE.sized(20.0).coloured(SPACE).centred();

pub fn button<'a, C>(text: impl Into<Text>, choice: C) -> Node<'a, C> {
    button_of([label(text, STRONG.centred())], choice)
}

pub fn primary<'a, C>(text: impl Into<Text>, choice: C) -> Node<'a, C> {
    primary_of([label(text, PRIMARY)], choice)
}

/// A button that does nothing just now. It can still be focused, and asked why.
pub fn unavailable<'a, C>(text: impl Into<Text>, choice: C) -> Node<'a, C> {
    button_body([label(text, STRONG.coloured(QUIET).centred())], choice).behind(|canvas, rect, state| {
        canvas.nine_patch(Patch::Button(if state == State::Idle { State::Disabled } else { state }), rect);
    })
}

/// A main button that may be unavailable.
pub fn main_action<'a, C>(text: impl Into<Text>, is_available: bool, choice: C) -> Node<'a, C> {
    if is_available { primary(text, choice) } else { unavailable(text, choice) }
}

/// Makes `content` something to pick from among others.
pub fn card<C>(content: Node<'_, C>, is_chosen: bool, choice: C) -> Node<'_, C> {
    content.control(choice, Role::Row).behind(move |canvas, rect, state| {
        canvas.nine_patch(
            Patch::Button(if is_chosen && state == State::Idle { State::Hover } else { state }),
            rect,
        );
    })
}

/// Add to it, with [`Node::with`], anything that goes after its words.
pub fn tab<'a, C>(text: impl Into<Text>, is_open: bool, choice: C) -> Node<'a, C> {
    let words = label(text, STRONG.coloured(if is_open { TEXT } else { QUIET }).centred());
    let underlined = words.behind(move |canvas, rect, _| {
        let y = rect.centre().y + 15.0;
        if is_open {
            canvas.line(vec2(rect.min.x, y), vec2(rect.max.x, y), 3.0, ACCENT);
        }
    });
    let face = |canvas: &mut Canvas, rect, state| {
        if state != State::Idle {
            canvas.nine_patch(Patch::Button(state), rect);
        }
    };
    row([underlined]).gap(8.0).pad(20.0, 0.0).height(40.0).centred().behind(face).control(choice, Role::Tab)
}

/// A wide row of a list of settings, with a line about it. Add its value with [`Node::with`].
pub fn option<'a, C>(title: impl Into<Text>, about: impl Into<Text>, choice: C) -> Node<'a, C> {
    let words = column([paragraph(title, STRONG.sized(20.0)), paragraph(about, BODY.coloured(QUIET))]);
    // The value gets its room first, since these words can wrap.
    let words = words.min_width(220.0).share(1.0);
    card(row([words]).gap(16.0).pad(24.0, 10.0).min_height(88.0), false, choice)
}

pub fn option_value<'a, C>(value: impl Into<Text>) -> Node<'a, C> {
    name(value, STRONG.coloured(ACCENT).right()).max_width(400.0)
}

/// Something small and square that is drawn about its middle.
pub fn icon<'a, C>(side: f32, draw: impl Fn(&mut Canvas, Vec2) + 'a) -> Node<'a, C> {
    picture(move |canvas, rect| draw(canvas, rect.centre())).size(side, side)
}

pub fn bar<'a, C>(share: f32, colour: Colour) -> Node<'a, C> {
    picture(move |canvas, rect| canvas.bar(rect, share, colour)).height(8.0)
}

/// Dark text on a capsule of the pen's colour.
pub fn pill<'a, C>(text: impl Into<Text>, pen: Pen) -> Node<'a, C> {
    let height = pen.size + 10.0;
    label(text, pen.coloured(SPACE).centred()).pad(12.0, 0.0).height(height).filled(height, pen.colour)
}

/// A small word in a frame, such as BOT.
pub fn tag<'a, C>(word: impl Into<Text>, colour: Colour) -> Node<'a, C> {
    let frame = move |canvas: &mut Canvas, rect, _| canvas.outline(rect, 6.0, 1.2, colour.fade(0.7));
    label(word, CAPTION.coloured(colour)).pad(6.0, 0.0).height(22.0).rigid().behind(frame).aside()
}

/// A key or a gamepad's button.
pub fn cap<'a, C>(cap: Cap) -> Node<'a, C> {
    let corner = if let Cap::Face(_) = cap { 13.0 } else { 6.0 };
    let content = match cap {
        Cap::Word(word) => label(word, CAPTION.coloured(TEXT).centred()).pad(8.0, 0.0).rigid(),
        Cap::Arrow(direction) => icon(CAP_HEIGHT, move |canvas, centre| {
            canvas.line(centre - direction * 6.0, centre, 2.4, TEXT);
            canvas.arrowhead(centre + direction * 2.5, direction, 6.0, TEXT);
        }),
        Cap::Face(lit) => icon(CAP_HEIGHT, move |canvas, centre| {
            for way in [Vec2::X, Vec2::Y, Vec2::NEG_X, Vec2::NEG_Y] {
                let (radius, colour) = if way == lit { (4.4, ACCENT.mix(TEXT, 0.6)) } else { (2.2, QUIET) };
                canvas.disc(centre + way * 6.6, radius, colour);
            }
        }),
    };
    row([content]).centred().min_width(CAP_HEIGHT).height(CAP_HEIGHT).rigid().aside().behind(
        move |canvas, rect, _| {
            canvas.fill(rect.moved(Vec2::Y * 2.0), corner, Colour::hex(0x0A0E24));
            canvas.shade(rect, corner, [Colour::hex(0x3C4A88), Colour::hex(0x2A3568)]);
        },
    )
}

impl Canvas {
    pub fn bar(&mut self, rect: Rect, share: f32, colour: Colour) {
        let size = rect.size();
        self.fill(rect, size.y, EDGE);
        if share > 0.0 {
            let filled =
                Rect::new(rect.min.x, rect.min.y, size.y + (size.x - size.y) * share.min(1.0), size.y);
            self.shade(filled, size.y, [colour.mix(Colour::WHITE, 0.25), colour]);
        }
    }

    /// It points along `direction`.
    pub fn arrowhead(&mut self, centre: Vec2, direction: Vec2, size: f32, colour: Colour) {
        let shape = [vec2(1.0, 0.0), vec2(-0.75, 0.8), vec2(-0.35, 0.0), vec2(-0.75, -0.8)];
        self.polygon(centre, &shape.map(|corner| centre + direction.rotate(corner) * size), colour);
    }
}
