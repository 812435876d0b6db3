//! A ceremony's large words, and what keeps them readable over a scene.

use glam::vec2;
use ui::{
    Node, Text,
    layout::picture,
    paint::{Canvas, Colour},
};

use crate::widgets::theme::{HEADLINE, SPACE};

/// The share of the view's width, on its left, that is the pilot's.
pub const PILOT_SIDE: f32 = 0.42;

/// One line in relief, which is set smaller if it has to be.
pub fn banner<'a, C>(text: Text, size: f32, colour: Colour) -> Node<'a, C> {
    let draw = move |canvas: &mut Canvas, rect: ui::paint::Rect| {
        let pen = HEADLINE.sized(size).coloured(colour).centred();
        let fitting = (0.97 * rect.size().x / canvas.text_width(&text, pen)).min(1.0);
        let shades = [colour.mix(Colour::WHITE, 0.6), colour];
        canvas.relief_text(&text, rect.centre(), pen.sized(size * fitting), shades, SPACE.fade(0.8));
    };
    picture(draw).height(size * 1.05)
}

/// Darkens all but the pilot's side of the view.
pub fn shade(canvas: &mut Canvas, strength: f32) {
    let (view, darkest) = (canvas.view(), if canvas.high_contrast { 0.94 } else { 0.62 });
    let stops = [(-0.08, 0.0), (-0.03, 0.14), (0.05, 0.86), (0.1, 1.0), (1.01 - PILOT_SIDE, 1.0)];
    canvas.ribbon(stops.map(|(across, dark)| {
        let at = vec2(view.max.x * (PILOT_SIDE + across), view.centre().y);
        (at, view.max.y + 4.0, SPACE.fade(dark * darkest * strength))
    }));
}
