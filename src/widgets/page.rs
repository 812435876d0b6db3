//! What the full-screen menus share: a backdrop, a heading, tabs and a way back.

use glam::{DVec2, Vec2, vec2};

use super::{
    prompts,
    theme::{BODY, CAPTION, HEADLINE, QUIET, TITLE},
    widgets,
};
use crate::{
    art::skin::State,
    controls::Action,
    paint::{Canvas, Rect},
    view::sky,
};

/// A page is laid out on 1280×720, in the middle of a window of any other shape.
pub fn place(view: Rect, x: f32, y: f32, width: f32, height: f32) -> Rect {
    Rect::new(x, y, width, height).moved(view.centre() - vec2(640.0, 360.0))
}

pub fn tab(view: Rect, index: usize) -> Rect {
    place(view, 48.0 + 128.0 * index as f32, 112.0, 120.0, 40.0)
}

pub fn back(view: Rect) -> Rect {
    place(view, 48.0, 656.0, 128.0, 48.0)
}

/// The panel to the right of a list.
pub fn side(view: Rect) -> Rect {
    place(view, 832.0, 160.0, 400.0, 480.0)
}

/// What a panel says in place of a list.
pub fn draw_emptiness(canvas: &mut Canvas, panel: Rect, title: &str, text: &str) {
    canvas.text(title, panel.centre() - Vec2::Y * 24.0, TITLE.centred());
    canvas.paragraph(text, panel.centre() + Vec2::Y * 16.0, BODY.coloured(QUIET).centred(), 600.0, 4);
}

pub fn draw_backdrop(canvas: &mut Canvas, sector: usize, clock: f64) {
    sky::draw(canvas, sector, DVec2::X * clock * 4.0, DVec2::ZERO);
}

pub fn draw_heading(canvas: &mut Canvas, title: &str, caption: &str) {
    let corner = place(canvas.view(), 48.0, 52.0, 0.0, 0.0).min;
    canvas.text(title, corner, HEADLINE);
    canvas.text(caption, corner + vec2(2.0, 38.0), CAPTION);
}

/// The back button, and beside it what other keys do.
pub fn draw_footer(canvas: &mut Canvas, state: State, prompts: &[(&[Action], &str)]) {
    let back = back(canvas.view());
    widgets::button(canvas, back, "Back", Some(Action::Back), state);
    prompts::row(canvas, back.right(0.0) + Vec2::X * 24.0, 0.0, prompts);
}
