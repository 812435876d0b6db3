//! Keeps glyphs in one atlas, rasterised at the screen's real size.

use cosmic_text::{CacheKey, FontSystem, SwashCache, SwashContent};
use etagere::{AtlasAllocator, size2};
use foldhash::HashMap;

use super::Rect;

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
    rasteriser: SwashCache,
    sprites: HashMap<CacheKey, Option<Sprite>>,
    atlas: AtlasAllocator,
    full: bool,
}

impl Default for Glyphs {
    fn default() -> Self {
        Self {
            patches: Vec::new(),
            rasteriser: SwashCache::new(),
            sprites: HashMap::default(),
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

    /// `None` for a blank, or until the next frame if the atlas is full.
    pub(super) fn sprite(&mut self, fonts: &mut FontSystem, key: CacheKey) -> Option<Sprite> {
        if let Some(&sprite) = self.sprites.get(&key) {
            return sprite;
        }
        let sprite = self.rasterise(fonts, key);
        self.sprites.insert(key, sprite);
        sprite
    }

    fn rasterise(&mut self, fonts: &mut FontSystem, key: CacheKey) -> Option<Sprite> {
        let image = self.rasteriser.get_image_uncached(fonts, key)?;
        let size = [image.placement.width as i32, image.placement.height as i32];
        if size.contains(&0) {
            return None;
        }
        let slot = self.atlas.allocate(size2(size[0], size[1]));
        self.full |= slot.is_none();
        let at = slot?.rectangle.min.to_array();
        let coverage = match image.content {
            SwashContent::Mask => image.data,
            // The atlas has no colour, so an emoji is drawn as its outline filled in.
            SwashContent::Color | SwashContent::SubpixelMask => {
                image.data.into_iter().skip(3).step_by(4).collect()
            }
        };
        self.patches.push(Patch { at, size, coverage });

        let ([x, y], [width, height]) = (at.map(|n| n as f32), size.map(|n| n as f32));
        let side = self.atlas_side() as f32;
        Some(Sprite {
            place: Rect::new(image.placement.left as f32, -image.placement.top as f32, width, height),
            part: Rect::new(x / side, y / side, width / side, height / side),
        })
    }
}
