//! The game's name, with a pilot's line swinging round a planet.

use glam::{Vec2, vec2};
use sim::level::Look;
use ui::paint::Colour;

use super::bodies;
use crate::{
    art::Artwork,
    paint::Canvas,
    widgets::theme::{ACCENT, HEADLINE, SPACE, TEXT},
};

/// `corner` is its top left. It is about 360 by 170.
pub fn draw(canvas: &mut Canvas, corner: Vec2, clock: f64) {
    let planet = corner + vec2(280.0, 28.0);
    bodies::draw_globe(canvas, Artwork::Planet { look: Look::Gas, variant: 0 }, planet, 27.0);
    canvas.text("RACE IN", corner + Vec2::Y * 36.0, HEADLINE.sized(52.0));
    let word = HEADLINE.sized(104.0);
    canvas.relief_text(
        "SPACE",
        corner + vec2(-2.0, 108.0),
        word.coloured(ACCENT),
        [TEXT.mix(ACCENT, 0.25), Colour::hex(0x2C8CF0)],
        SPACE,
    );

    // Under the word, up past its end, and over the planet.
    let bends = [vec2(-4.0, 156.0), vec2(520.0, 236.0), vec2(400.0, -50.0), vec2(262.0, -14.0)]
        .map(|bend| corner + bend);
    let place = |t: f32| {
        let [a, b, c] = [0, 1, 2].map(|side| bends[side].lerp(bends[side + 1], t));
        a.lerp(b, t).lerp(b.lerp(c, t), t)
    };
    let shares = || (0..=40u8).map(|step| f32::from(step) / 40.0);
    canvas.beam(shares().map(|t| (place(t), 26.0 * t, ACCENT.light(0.6 * t))));
    canvas.ribbon(shares().map(|t| (place(t), 0.5 + 4.5 * t, ACCENT.mix(TEXT, t * t * t).fade(t * 4.0))));
    canvas.glow(place(1.0), 24.0 + 3.0 * (clock * 2.0).sin() as f32, ACCENT.light(1.0));
    canvas.disc(place(1.0), 5.0, Colour::WHITE);
}
