//! The game's name, with a pilot's line swinging round a planet.

use glam::{Vec2, vec2};
use sim::level::Look;
use ui::{
    Node, Text,
    layout::picture,
    paint::{Canvas, Colour, Pen},
};

use super::bodies;
use crate::{
    art::Artwork,
    widgets::theme::{ACCENT, HEADLINE, SPACE, TEXT},
};

/// At full size. The line swings a little way outside it.
const SIZE: Vec2 = vec2(360.0, 180.0);

pub fn logo<'a, C>(scale: f32, clock: f64) -> Node<'a, C> {
    picture(move |canvas, rect| draw(canvas, rect.min, scale, clock)).size(SIZE.x * scale, SIZE.y * scale)
}

fn draw(canvas: &mut Canvas, corner: Vec2, scale: f32, clock: f64) {
    let at = |x: f32, y: f32| corner + vec2(x, y) * scale;
    bodies::draw_globe(
        canvas,
        Artwork::Planet { look: Look::Gas, variant: 0 },
        at(280.0, 28.0),
        27.0 * scale,
    );
    let (above, below) = (t!(title_logo_above), t!(title_logo_below));
    let pen = fitting(canvas, &above, 52.0 * scale, 240.0 * scale);
    canvas.text(above, at(0.0, 36.0), pen);
    let pen = fitting(canvas, &below, 104.0 * scale, 330.0 * scale).coloured(ACCENT);
    canvas.relief_text(below, at(-2.0, 108.0), pen, [TEXT.mix(ACCENT, 0.25), Colour::hex(0x2C8CF0)], SPACE);

    // Under the word, up past its end, and over the planet.
    let bends = [at(-4.0, 156.0), at(520.0, 236.0), at(400.0, -50.0), at(262.0, -14.0)];
    let place = |t: f32| {
        let [a, b, c] = [0, 1, 2].map(|side| bends[side].lerp(bends[side + 1], t));
        a.lerp(b, t).lerp(b.lerp(c, t), t)
    };
    let shares = || (0..=40u8).map(|step| f32::from(step) / 40.0);
    canvas.beam(shares().map(|t| (place(t), 26.0 * t * scale, ACCENT.light(0.6 * t))));
    let ink = |t: f32| ACCENT.mix(TEXT, t * t * t).fade(t * 4.0);
    canvas.ribbon(shares().map(|t| (place(t), (0.5 + 4.5 * t) * scale, ink(t))));
    canvas.glow(place(1.0), (24.0 + 3.0 * (clock * 2.0).sin() as f32) * scale, ACCENT.light(1.0));
    canvas.disc(place(1.0), 5.0 * scale, Colour::WHITE);
}

/// A longer name is set smaller, to stay clear of the planet and the line.
fn fitting(canvas: &mut Canvas, words: &Text, size: f32, width: f32) -> Pen {
    HEADLINE.sized(size * (width / canvas.text_width(words, HEADLINE.sized(size))).min(1.0))
}
