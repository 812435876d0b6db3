//! Draws lines of text.

use glam::{Vec2, vec2};
use ui::paint::Colour;

use super::{
    Canvas, Font, Material, Rect,
    glyphs::{GlyphKey, PHASES},
};

/// The height of a capital, in ems.
const CAP_HEIGHT: f32 = 0.714;
/// More letters than fit across any window.
const LONGEST_LINE: usize = 400;

#[derive(Clone, Copy, Debug)]
pub struct Pen {
    pub font: Font,
    pub size: f32,
    pub colour: Colour,
    /// Which point of the line goes at the given place: 0 its start, 1 its end.
    pub anchor: f32,
}

impl Pen {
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

/// A line of text that was drawn, and where.
#[derive(Clone, Debug)]
pub struct Label {
    pub text: String,
    pub rect: Rect,
}

impl Canvas {
    pub fn text_width(&mut self, text: &str, pen: Pen) -> f32 {
        self.glyphs.shape(pen.font, text).width * self.pixel_size(pen) / self.scale
    }

    /// `pen`, made smaller if `text` wouldn't fit in `width`.
    pub fn fitted(&mut self, text: &str, pen: Pen, width: f32) -> Pen {
        pen.sized((pen.size * (width / self.text_width(text, pen)).min(1.0)).floor())
    }

    fn pixel_size(&self, pen: Pen) -> f32 {
        (pen.size * self.scale).round().max(1.0)
    }

    /// Draws one line with the middle of its capitals at the height of `at`, and gives its place.
    pub fn text(&mut self, text: &str, at: Vec2, pen: Pen) -> Rect {
        // High contrast lifts light colours towards white, and leaves dark text on a bright button alone.
        let lift = self.high_contrast && pen.colour.rgb().max_element() > 0.5;
        let colour = if lift { pen.colour.mix(Colour::WHITE, 0.45) } else { pen.colour };
        let rect = self.glyph_run(text, at, pen.coloured(colour));
        self.labels.push(Label { text: text.into(), rect });
        rect
    }

    /// Text that is cut short, with an ellipsis, if it is wider than `width`.
    pub fn clipped_text(&mut self, text: &str, at: Vec2, pen: Pen, width: f32) -> Rect {
        // A planet's id may be a megabyte long, which would take many frames to measure.
        if text.chars().nth(LONGEST_LINE).is_none() && self.text_width(text, pen) <= width {
            return self.text(text, at, pen);
        }
        let cuts: Vec<_> = text.char_indices().take(LONGEST_LINE).map(|(cut, _)| cut).collect();
        let cut = |end: usize| format!("{}…", text[..end].trim_end());
        let fitting = cuts.partition_point(|&end| self.text_width(&cut(end), pen) <= width);
        self.text(&cut(cuts[fitting.max(1) - 1]), at, pen)
    }

    /// Wrapped text, from its first line at `at`. Gives its height.
    pub fn paragraph(&mut self, text: &str, at: Vec2, pen: Pen, width: f32, most_lines: usize) -> f32 {
        let (lines, pitch) = (self.wrap(text, pen, width), pen.size * 1.5);
        for (row, line) in lines.iter().enumerate().take(most_lines) {
            let rest = if row + 1 == most_lines { &lines[row..].join(" ") } else { *line };
            self.clipped_text(rest, at + Vec2::Y * pitch * row as f32, pen, width);
        }
        pitch * lines.len().min(most_lines) as f32
    }

    /// Text that is shaded from top to bottom, and stands off a dark copy of itself.
    pub fn relief_text(
        &mut self,
        text: &str,
        at: Vec2,
        pen: Pen,
        [top, bottom]: [Colour; 2],
        shadow: Colour,
    ) {
        self.glyph_run(text, at + vec2(3.0, 4.0), pen.coloured(shadow));
        let (first, rect) = (self.vertices.len(), self.text(text, at, pen));
        for index in first..self.vertices.len() {
            let at = Vec2::from(self.vertices[index].at) / self.scale;
            self.vertices[index].colour =
                self.vertex(at, at, top.mix(bottom, (at.y - rect.min.y) / rect.size().y)).colour;
        }
    }

    /// Text on a dark plate, for where anything may be behind it.
    pub fn floating_text(&mut self, text: &str, at: Vec2, pen: Pen) -> Rect {
        let size = vec2(self.text_width(text, pen), pen.size);
        let plate = Rect::around(at + Vec2::X * size.x * (0.5 - pen.anchor), size + vec2(12.0, 4.0));
        self.fill(plate, 9.0, Colour::hex(0x070918).fade(if self.high_contrast { 1.0 } else { 0.72 }));
        self.text(text, at, pen)
    }

    fn glyph_run(&mut self, text: &str, at: Vec2, pen: Pen) -> Rect {
        let (run, pixels) = (self.glyphs.shape(pen.font, text), self.pixel_size(pen));
        let size = vec2(run.width, CAP_HEIGHT) * pixels;
        let origin = (at * self.scale + size * vec2(-pen.anchor, 0.5)).round();
        for &(glyph, offset) in &run.glyphs {
            let pen_at = origin + offset * pixels;
            let phase = (pen_at.x.rem_euclid(1.0) * PHASES) as u8;
            if let Some(sprite) =
                self.glyphs.sprite(GlyphKey { font: pen.font, glyph, pixels: pixels as u16, phase })
            {
                let place = sprite.place.moved(vec2(pen_at.x.floor(), pen_at.y.round()));
                let place = Rect { min: place.min / self.scale, max: place.max / self.scale };
                self.textured(Material::Glyph, place, sprite.part, pen.colour);
            }
        }
        Rect { min: (origin - size * Vec2::Y) / self.scale, max: (origin + size * Vec2::X) / self.scale }
    }

    /// Breaks `text` into lines no wider than `width`: between words, or inside one that is too long.
    pub fn wrap<'a>(&mut self, text: &'a str, pen: Pen, width: f32) -> Vec<&'a str> {
        let (mut lines, mut rest) = (Vec::new(), text.trim());
        while !rest.is_empty() {
            let ends: Vec<_> =
                rest.char_indices().take(LONGEST_LINE).map(|(at, letter)| at + letter.len_utf8()).collect();
            let fitting = ends.partition_point(|&end| self.text_width(&rest[..end], pen) <= width);
            let end = ends[fitting.max(1) - 1];
            let between_words = end == rest.len() || rest[end..].starts_with(' ');
            let end = if between_words { end } else { rest[..end].rfind(' ').unwrap_or(end) };
            lines.push(&rest[..end]);
            rest = rest[end..].trim_start();
        }
        lines
    }
}
