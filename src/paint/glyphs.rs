//! Shapes text, and keeps its glyphs in one atlas, rasterised at the screen's real size.

use std::{collections::HashMap, rc::Rc};

use etagere::{AtlasAllocator, size2};
use glam::{Vec2, vec2};
use swash::{
    FontRef, GlyphId,
    scale::{Render, ScaleContext, Source},
    shape::ShapeContext,
    zeno::Vector,
};

use super::Rect;

/// Horizontal positions within a pixel. More than one keeps small text evenly spaced.
pub(super) const PHASES: f32 = 3.0;
/// A running clock makes a new string every frame, so shaped strings can't be kept for ever.
const MAX_RUNS: usize = 1024;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Font {
    Regular,
    Bold,
    /// Bold italic, for titles and times.
    Title,
}

/// A shaped string, in ems.
pub(super) struct Run {
    pub glyphs: Vec<(GlyphId, Vec2)>,
    pub width: f32,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct GlyphKey {
    pub font: Font,
    pub glyph: GlyphId,
    pub pixels: u16,
    pub phase: u8,
}

#[derive(Clone, Copy)]
pub(super) struct Sprite {
    /// In pixels from the glyph's origin.
    pub place: Rect,
    /// In the atlas, from 0 to 1.
    pub part: Rect,
}

/// A new part of the atlas, for the painter to upload. Coverage is one byte a pixel.
pub struct Patch {
    pub at: [i32; 2],
    pub size: [i32; 2],
    pub coverage: Vec<u8>,
}

pub struct Glyphs {
    pub patches: Vec<Patch>,
    fonts: [FontRef<'static>; 3],
    shaper: ShapeContext,
    scaler: ScaleContext,
    runs: [HashMap<String, Rc<Run>>; 3],
    sprites: HashMap<GlyphKey, Option<Sprite>>,
    atlas: AtlasAllocator,
    full: bool,
}

impl Default for Glyphs {
    fn default() -> Self {
        let files = [notosans::REGULAR_TTF, notosans::BOLD_TTF, notosans::BOLD_ITALIC_TTF];
        Self {
            patches: Vec::new(),
            fonts: files.map(|file| FontRef::from_index(file, 0).expect("the built-in fonts are valid")),
            shaper: ShapeContext::new(),
            scaler: ScaleContext::new(),
            runs: Default::default(),
            sprites: HashMap::new(),
            atlas: AtlasAllocator::new(size2(1024, 1024)),
            full: false,
        }
    }
}

impl Glyphs {
    /// Starts the atlas afresh if it filled up, or is the wrong size for the window.
    pub(super) fn begin(&mut self, scale: f32) {
        let side = if scale > 1.6 { 2048 } else { 1024 };
        if self.full || side != self.atlas_side() {
            (self.atlas, self.full) = (AtlasAllocator::new(size2(side, side)), false);
            self.sprites.clear();
            self.patches.clear();
        }
    }

    pub fn atlas_side(&self) -> i32 {
        self.atlas.size().width
    }

    pub(super) fn shape(&mut self, font: Font, text: &str) -> Rc<Run> {
        let runs = &mut self.runs[font as usize];
        if let Some(run) = runs.get(text) {
            return Rc::clone(run);
        }
        let mut run = Run { glyphs: Vec::new(), width: 0.0 };
        let mut shaper = self.shaper.builder(self.fonts[font as usize]).size(1.0).build();
        shaper.add_str(text);
        shaper.shape_with(|cluster| {
            for glyph in cluster.glyphs {
                run.glyphs.push((glyph.id, vec2(run.width + glyph.x, -glyph.y)));
                run.width += glyph.advance;
            }
        });
        if runs.len() >= MAX_RUNS {
            runs.clear();
        }
        Rc::clone(runs.entry(text.into()).or_insert(Rc::new(run)))
    }

    /// `None` for a blank, or until the next frame if the atlas is full.
    pub(super) fn sprite(&mut self, key: GlyphKey) -> Option<Sprite> {
        if let Some(&sprite) = self.sprites.get(&key) {
            return sprite;
        }
        let sprite = self.rasterise(key);
        self.sprites.insert(key, sprite);
        sprite
    }

    fn rasterise(&mut self, key: GlyphKey) -> Option<Sprite> {
        let mut scaler = self.scaler.builder(self.fonts[key.font as usize]).size(key.pixels.into()).build();
        let offset = Vector::new(f32::from(key.phase) / PHASES, 0.0);
        let image = Render::new(&[Source::Outline]).offset(offset).render(&mut scaler, key.glyph)?;
        let size = [image.placement.width as i32, image.placement.height as i32];
        if size.contains(&0) {
            return None;
        }
        let slot = self.atlas.allocate(size2(size[0], size[1]));
        self.full |= slot.is_none();
        let at = slot?.rectangle.min.to_array();
        self.patches.push(Patch { at, size, coverage: image.data });

        let ([x, y], [width, height]) = (at.map(|n| n as f32), size.map(|n| n as f32));
        let side = self.atlas_side() as f32;
        Some(Sprite {
            place: Rect::new(image.placement.left as f32, -image.placement.top as f32, width, height),
            part: Rect::new(x / side, y / side, width / side, height / side),
        })
    }
}
