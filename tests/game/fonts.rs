//! Letters that the built-in font lacks.

use glam::{Vec2, vec2};
use ui::{Text, paint::Canvas, theme::TITLE};

use crate::player::eventually;

#[test]
#[ignore = "needs DejaVu Sans, or another font with Hebrew and Arabic"]
fn missing_letters_come_from_the_systems_fonts() {
    let mut canvas = Canvas::default();
    eventually(|| {
        canvas.begin(vec2(1280.0, 720.0));
        canvas.text(Text::verbatim("שלםمرح"), Vec2::ZERO, TITLE);
        !canvas.is_loading()
    });
    // Boxes would all be of one size.
    let mut sizes: Vec<_> = canvas.glyphs.patches.iter().map(|patch| patch.size).collect();
    sizes.sort_unstable();
    sizes.dedup();
    assert!(sizes.len() >= 5, "{sizes:?}");
}
