mod layout;
mod locale;
mod menu;
mod text;
mod text_box;

use glam::vec2;
use race_in_space_ui::{
    Text,
    paint::{Canvas, Rect},
};

fn canvas() -> Canvas {
    let mut canvas = Canvas::default();
    next_frame(&mut canvas);
    canvas
}

fn next_frame(canvas: &mut Canvas) {
    canvas.begin(vec2(1280.0, 720.0));
}

fn words(words: &str) -> Text {
    Text::verbatim(words)
}

#[track_caller]
fn place_of(canvas: &Canvas, text: &str) -> Rect {
    canvas.labels.iter().find(|label| label.text == text).unwrap().rect
}
