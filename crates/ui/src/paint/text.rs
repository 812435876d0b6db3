//! Measures and draws text.

use std::rc::Rc;

use cosmic_text::{CacheKey, CacheKeyFlags};
use glam::{Vec2, vec2};

use super::{
    Canvas, Colour, Font, Label, Layer, Material, Rect,
    fonts::{Line, Shaped},
    theme::SPACE,
};
use crate::locale::{ISOLATES, Text};

/// The height of a capital, in ems.
const CAP_HEIGHT: f32 = 0.714;

#[derive(Clone, Copy, Debug)]
pub struct Pen {
    pub font: Font,
    pub size: f32,
    pub colour: Colour,
    /// Which point of the line goes at the given place: 0 its start, 1 its end.
    pub anchor: f32,
}

impl Pen {
    /// From one line of a paragraph to the next, in ems.
    pub const PITCH: f32 = 1.5;

    pub const fn new(font: Font, size: f32, colour: Colour) -> Self {
        Self { font, size, colour, anchor: 0.0 }
    }

    pub const fn centred(self) -> Self {
        Self { anchor: 0.5, ..self }
    }

    pub const fn right(self) -> Self {
        Self { anchor: 1.0, ..self }
    }

    pub const fn coloured(self, colour: Colour) -> Self {
        Self { colour, ..self }
    }

    pub const fn sized(self, size: f32) -> Self {
        Self { size, ..self }
    }
}

impl Canvas {
    pub fn text_width(&mut self, text: impl Into<Text>, pen: Pen) -> f32 {
        self.width_of(&self.locale.say(&text.into()), pen)
    }

    /// Draws one line with the middle of its capitals at the height of `at`, and gives its place.
    pub fn text(&mut self, text: impl Into<Text>, at: Vec2, pen: Pen) -> Rect {
        self.write(self.locale.say(&text.into()), at, pen, None)
    }

    /// Text that is shaded from top to bottom, and stands off a dark copy of itself.
    pub fn relief_text(
        &mut self,
        text: impl Into<Text>,
        at: Vec2,
        pen: Pen,
        [top, bottom]: [Colour; 2],
        shadow: Colour,
    ) {
        let words = self.locale.say(&text.into());
        let shaped = self.shape(&words, pen, None);
        self.glyph_line(&shaped.lines[0], at + vec2(3.0, 4.0), pen.coloured(shadow));
        let (first, rect) = (self.vertices.len(), self.write(words, at, pen, None));
        for index in first..self.vertices.len() {
            let at = (Vec2::from(self.vertices[index].at) - self.viewport.min) / self.scale;
            self.vertices[index].colour =
                self.vertex(at, at, top.mix(bottom, (at.y - rect.min.y) / rect.size().y)).colour;
        }
    }

    /// Text on a dark plate, for where anything may be behind it.
    pub fn floating_text(&mut self, text: impl Into<Text>, at: Vec2, pen: Pen) -> Rect {
        if self.turn.is_some() {
            return Rect::around(at, Vec2::ZERO);
        }
        let words = self.locale.say(&text.into());
        let size = vec2(self.width_of(&words, pen), pen.size);
        let plate = Rect::around(at + Vec2::X * size.x * (0.5 - pen.anchor), size + vec2(12.0, 4.0));
        self.fill(plate, 9.0, SPACE.fade(if self.high_contrast { 1.0 } else { 0.72 }));
        self.write(words, at, pen, None)
    }

    /// Draws things of the world, whose labels no layout places.
    pub fn in_world<T>(&mut self, draw: impl FnOnce(&mut Self) -> T) -> T {
        self.on_layer(Layer::World, draw)
    }

    pub fn on_layer<T>(&mut self, layer: Layer, draw: impl FnOnce(&mut Self) -> T) -> T {
        let before = std::mem::replace(&mut self.layer, layer);
        let result = draw(self);
        self.layer = before;
        result
    }

    pub(crate) fn width_of(&mut self, words: &str, pen: Pen) -> f32 {
        self.shape(words, pen, None).lines[0].width * self.em(pen)
    }

    /// The widest line and the number of lines, in a width and at most so many lines.
    pub(crate) fn wrapped(&mut self, words: &str, pen: Pen, room: (f32, usize)) -> (f32, usize) {
        let shaped = self.shape(words, pen, Some(room));
        (shaped.lines.iter().map(|line| line.width).fold(0.0, f32::max) * self.em(pen), shaped.lines.len())
    }

    /// `pen`, made smaller by whole pixels until `words` fit in `width`, but no smaller than `least`.
    pub(crate) fn shrunk(&mut self, words: &str, pen: Pen, width: f32, least: f32) -> Pen {
        let fitting = (width / self.shape(words, pen, None).lines[0].width * self.scale).floor() / self.scale;
        if fitting < self.em(pen) { pen.sized(fitting.max(least)) } else { pen }
    }

    /// For each letter, its bytes in `words`, and how far along the line the caret is before and after it.
    pub(crate) fn letter_edges(&mut self, words: &str, pen: Pen) -> Vec<([usize; 2], [f32; 2])> {
        let (shaped, em) = (self.shape(words, pen, None), self.em(pen));
        let glyphs = shaped.lines[0].glyphs.iter();
        glyphs.map(|glyph| ([glyph.bytes.start, glyph.bytes.end], glyph.edges.map(|x| x * em))).collect()
    }

    /// Draws from a first line at `at`. With `room`, it wraps, and what is still left over is cut.
    pub(crate) fn write(
        &mut self,
        mut words: String,
        at: Vec2,
        pen: Pen,
        room: Option<(f32, usize)>,
    ) -> Rect {
        if self.turn.is_some() {
            return Rect::around(at, Vec2::ZERO);
        }
        // High contrast lifts light colours towards white, and leaves dark text on a bright button alone.
        let lift = self.high_contrast && pen.colour.rgb().max_element() > 0.5;
        let pen = if lift { pen.coloured(pen.colour.mix(Colour::WHITE, 0.45)) } else { pen };
        let shaped = self.shape(&words, pen, room);
        let mut rect = Rect { min: Vec2::INFINITY, max: Vec2::NEG_INFINITY };
        for (row, line) in shaped.lines.iter().enumerate() {
            let drawn = self.glyph_line(line, at + Vec2::Y * pen.size * Pen::PITCH * row as f32, pen);
            rect = Rect { min: rect.min.min(drawn.min), max: rect.max.max(drawn.max) };
        }
        let whole = self.in_window(rect);
        // What runs off the window is recorded whole, so that a test can see that it does.
        let is_clipped = self.clip != self.viewport;
        let shown =
            if is_clipped { whole.within(self.clip.scaled(1.0 / self.window_scale())) } else { whole };
        if !(is_clipped && shown.is_empty()) {
            words.retain(|letter| !ISOLATES.contains(&letter));
            self.labels.push(Label { text: words, rect: shown, is_cut: shaped.is_cut, layer: self.layer });
        }
        rect
    }

    fn shape(&mut self, words: &str, pen: Pen, room: Option<(f32, usize)>) -> Rc<Shaped> {
        let whole = self.fonts.shape(pen.font, words, None);
        // With a little over, since the width is often this very text's, after rounding.
        let room = room.map(|(width, lines)| ((width + 0.5) / self.em(pen), lines));
        match room {
            Some((width, _)) if whole.lines[0].width > width => self.fonts.shape(pen.font, words, room),
            _ => whole,
        }
    }

    /// The size of the type in layout units, which is a whole number of pixels.
    fn em(&self, pen: Pen) -> f32 {
        (pen.size * self.scale).round().max(1.0) / self.scale
    }

    fn glyph_line(&mut self, line: &Line, at: Vec2, pen: Pen) -> Rect {
        let pixels = (self.em(pen) * self.scale).round();
        let size = vec2(line.width, CAP_HEIGHT) * pixels;
        let origin = (at * self.scale + size * vec2(-pen.anchor, 0.5)).round();
        for glyph in &line.glyphs {
            let ((face, weight, flags), at) = (glyph.face, origin + glyph.at * pixels);
            let flags = flags | CacheKeyFlags::DISABLE_HINTING;
            let (key, x, y) = CacheKey::new(face, glyph.id, pixels, (at.x, at.y.round()), weight, flags);
            if let Some(sprite) = self.glyphs.sprite(&mut self.fonts.system, key) {
                let place = sprite.place.moved(vec2(x as f32, y as f32)).scaled(1.0 / self.scale);
                self.textured(Material::Glyph, place, sprite.part, pen.colour);
            }
        }
        Rect { min: origin - size * Vec2::Y, max: origin + size * Vec2::X }.scaled(1.0 / self.scale)
    }
}
