//! The backdrop: a nebula, and stars at many depths that slide past and streak with speed.

use glam::{DVec2, Vec2, vec2};
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64Mcg;
use ui::paint::{Canvas, Colour, Rect};

use super::on_screen;
use crate::art::Artwork;

/// In a 1280×720 window.
const STARS: f32 = 200.0;
/// However absurd the shape of the window.
const MAX_STARS: f32 = 1500.0;
const TINTS: [Colour; 4] =
    [Colour::hex(0xFFFFFF), Colour::hex(0xB8CCFF), Colour::hex(0xFFE0C0), Colour::hex(0xD8D0FF)];

/// Draws the sky as seen from `at` when moving at `velocity`.
pub fn draw(canvas: &mut Canvas, sector: usize, at: DVec2, velocity: DVec2) {
    let view = canvas.view();
    let artwork = Artwork::Sky { sector: sector as u8 };
    let brightness = canvas.gallery.opacity(artwork);
    if brightness > 0.0 {
        // The nebula drifts less and less with distance, so that its edge never shows.
        let drift = on_screen(at) / (on_screen(at).abs() + 900.0) * 0.09;
        let shape = view.size() / vec2(1.6, 1.0);
        canvas.backdrop(artwork, Rect::around(drift + 0.5, shape / shape.max_element() * 0.82), brightness);
    }

    let field = view.grown(24.0);
    let mut rng = Pcg64Mcg::seed_from_u64(sector as u64);
    for index in 0..(STARS * view.size().element_product() / (1280.0 * 720.0)).min(MAX_STARS) as usize {
        let (home, nearness) = (vec2(rng.random(), rng.random()) * field.size(), rng.random::<f32>().powi(3));
        let parallax = 0.15 + 1.9 * nearness;
        let centre = field.min + (home - on_screen(at) * parallax).rem_euclid(field.size());
        let streak: Vec2 = on_screen(velocity) * parallax * 0.03;
        let (width, tint) = (1.1 + 1.3 * nearness, TINTS[index % TINTS.len()]);
        let shine =
            (0.3 + 0.55 * nearness) / (if canvas.high_contrast { 2.5 } else { 1.0 } + 0.06 * streak.length());
        canvas.line(centre - streak, centre + streak, width, tint.light(shine));
        if nearness > 0.75 {
            canvas.glow(centre, 11.0, tint.light(0.35 * shine));
        }
    }
}
