//! One frame's triangles, in batches that share a material.

use std::{ops::Range, rc::Rc};

use foldhash::HashMap;
use glam::{Vec2, vec2};

use super::{
    Colour, Control, Gallery, Glyphs, Label, Layer, Load, PictureId, Rect,
    fonts::Fonts,
    skin::{self, Patch},
};
use crate::locale::{Locale, Text};

/// Layout is in units that are pixels at 1280×720, and grow with the window.
const SMALLEST_VIEW: Vec2 = vec2(1280.0, 720.0);
/// How many times its shorter side a window may be. Three monitors in a row are under six.
const WIDEST_SHAPE: f32 = 8.0;

#[derive(Clone, Copy, Debug)]
#[repr(C)]
pub struct Vertex {
    /// In pixels.
    pub at: [f32; 2],
    /// The place within the shape, or in the texture.
    pub local: [f32; 2],
    /// A rounded box: half its straight part (2), its corner radius, and its outline's width.
    pub shape: [f32; 4],
    /// How fast coverage falls across the edge, and how much it tails off like a glow.
    pub edge: [f32; 2],
    pub colour: [u8; 4],
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Material {
    /// Edges are smoothed from a distance field, which costs far less than multisampling.
    Shape,
    Glyph,
    /// The atlas of nine-patches.
    Skin,
    /// A picture cut to a circle.
    Globe(PictureId),
    /// A picture that replaces what is behind it.
    Backdrop(PictureId),
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Quality {
    /// No nebula and no halos, which cover the most pixels.
    Low,
    #[default]
    High,
}

/// A key or button, as a prompt draws it.
#[derive(Clone, Debug, PartialEq)]
pub enum Cap {
    Arrow(Vec2),
    /// The one of a gamepad's four face buttons that lies this way.
    Face(Vec2),
    Word(Text),
}

#[derive(Clone, Debug)]
pub struct Batch {
    pub material: Material,
    pub indices: Range<usize>,
    /// In pixels. Nothing is drawn outside it.
    pub clip: Rect,
}

pub struct Canvas {
    pub vertices: Vec<Vertex>,
    pub indices: Vec<u32>,
    pub batches: Vec<Batch>,
    /// Every piece of text that can be read in the frame.
    pub labels: Vec<Label>,
    /// Every control that can be worked in the frame.
    pub controls: Vec<Control>,
    /// Says of each thing that the layout had too little room for what it was.
    pub overflows: Vec<String>,
    pub locale: Rc<Locale>,
    pub gallery: Gallery,
    pub(super) fonts: Fonts,
    /// The places of each tree that was laid out lately, by the tree's hash.
    pub(crate) layouts: HashMap<u64, Rc<[Rect]>>,
    pub glyphs: Glyphs,
    pub quality: Quality,
    pub high_contrast: bool,
    /// Whether things may flash and pulse.
    pub flashes: bool,
    /// What stands for each action in prompts.
    pub caps: Vec<Option<Cap>>,
    pixels: Vec2,
    /// In pixels: the part of the window that [`Self::view`] stands for, and the part that is drawn in.
    pub(super) viewport: Rect,
    pub(super) clip: Rect,
    pub(super) layer: Layer,
    /// Pixels per layout unit.
    pub(super) scale: f32,
    opacity: f32,
    /// What is drawn is turned by this about the middle of the view.
    pub(super) turn: Option<Vec2>,
    pub(super) load: Load,
    pub(super) thinned: bool,
}

impl Default for Canvas {
    fn default() -> Self {
        Self {
            vertices: Vec::new(),
            indices: Vec::new(),
            batches: Vec::new(),
            labels: Vec::new(),
            controls: Vec::new(),
            overflows: Vec::new(),
            locale: Rc::default(),
            gallery: Gallery::default(),
            fonts: Fonts::default(),
            layouts: HashMap::default(),
            viewport: Rect { min: Vec2::ZERO, max: SMALLEST_VIEW },
            clip: Rect { min: Vec2::ZERO, max: SMALLEST_VIEW },
            layer: Layer::Interface,
            glyphs: Glyphs::default(),
            quality: Quality::default(),
            high_contrast: false,
            flashes: true,
            caps: Vec::new(),
            pixels: SMALLEST_VIEW,
            scale: 1.0,
            opacity: 1.0,
            turn: None,
            load: Load::default(),
            thinned: false,
        }
    }
}

impl Canvas {
    /// Starts a frame for a window of this many pixels.
    pub fn begin(&mut self, pixels: Vec2) {
        // A sliver of a window would have a view without end, and all of it to fill.
        self.pixels = pixels.max(Vec2::splat(pixels.max_element() / WIDEST_SHAPE)).max(Vec2::ONE);
        self.viewport = Rect { min: Vec2::ZERO, max: self.pixels };
        self.clip = self.viewport;
        self.zoom(1.0);
        if self.fonts.take_system_fonts() {
            self.layouts.clear();
        }
        self.glyphs.begin(self.scale);
        self.overflows.clear();
        self.vertices.clear();
        self.indices.clear();
        self.batches.clear();
        self.cover();
        (self.load, self.thinned) = (Load::default(), false);
    }

    /// Makes all that is drawn from now on this much larger than usual, and the view that much smaller.
    pub fn zoom(&mut self, zoom: f32) {
        self.scale = (self.viewport.size() / SMALLEST_VIEW).min_element() * zoom;
    }

    /// Whether the zoom has left less than the usual room, so that margins and pictures should give way.
    pub fn is_compact(&self) -> bool {
        self.view().size().cmplt(SMALLEST_VIEW - 1.0).any()
    }

    /// Draws in `place` as if it were the whole window.
    pub fn viewport(&mut self, place: Rect, draw: impl FnOnce(&mut Self)) {
        let (outer, scale) = (self.viewport, self.scale);
        let zoom = scale / (outer.size() / SMALLEST_VIEW).min_element();
        self.clipped(place, |canvas| {
            canvas.viewport = canvas.in_pixels(place);
            canvas.zoom(zoom);
            draw(canvas);
        });
        (self.viewport, self.scale) = (outer, scale);
    }

    /// Draws only what falls inside `place`.
    pub fn clipped(&mut self, place: Rect, draw: impl FnOnce(&mut Self)) {
        let outer = self.clip;
        self.clip = self.in_pixels(place).within(outer);
        if !self.clip.is_empty() {
            draw(self);
        }
        self.clip = outer;
    }

    fn in_pixels(&self, place: Rect) -> Rect {
        let Rect { min, max } = place.scaled(self.scale).moved(self.viewport.min);
        Rect { min: min.round(), max: max.round() }
    }

    /// A place in the units that the pointer is reported in, which no zoom or viewport changes.
    pub fn in_window(&self, place: Rect) -> Rect {
        place.scaled(self.scale).moved(self.viewport.min).scaled(1.0 / self.window_scale())
    }

    pub(super) fn window_scale(&self) -> f32 {
        (self.pixels / SMALLEST_VIEW).min_element()
    }

    /// Whether a picture or a font that the frame wanted has yet to come.
    pub fn is_loading(&self) -> bool {
        !self.gallery.is_complete() || self.fonts.is_scanning()
    }

    pub fn pixels(&self) -> Vec2 {
        self.pixels
    }

    pub fn scale(&self) -> f32 {
        self.scale
    }

    /// The window or the viewport, in layout units.
    pub fn view(&self) -> Rect {
        Rect { min: Vec2::ZERO, max: self.viewport.size() / self.scale }
    }

    /// Notes that all the text and controls so far have been covered over.
    pub fn cover(&mut self) {
        self.labels.clear();
        self.controls.clear();
    }

    /// Draws something at a share of its opacity.
    pub fn faded(&mut self, opacity: f32, draw: impl FnOnce(&mut Self)) {
        let before = self.opacity;
        self.opacity *= opacity.clamp(0.0, 1.0);
        if self.opacity > 0.0 {
            draw(self);
        }
        self.opacity = before;
    }

    /// Draws something turned clockwise about the middle of the view. Text is left out, as it would be hard to read.
    pub fn turned(&mut self, radians: f32, draw: impl FnOnce(&mut Self)) {
        self.turn = (radians != 0.0).then(|| Vec2::from_angle(radians));
        draw(self);
        self.turn = None;
    }

    pub(super) fn vertex(&self, at: Vec2, local: Vec2, colour: Colour) -> Vertex {
        let at = self.turn.map_or(at, |turn| self.view().centre() + turn.rotate(at - self.view().centre()));
        let (at, colour) = ((at * self.scale + self.viewport.min).into(), colour.fade(self.opacity).bytes());
        Vertex { at, local: local.into(), shape: [0.0; 4], edge: [0.0; 2], colour }
    }

    /// Adds triangles between `corners`, each given as three indices into them.
    pub(super) fn mesh(&mut self, material: Material, corners: &[Vertex], triangles: &[u32]) {
        let (first, start) = (self.vertices.len() as u32, self.indices.len());
        self.vertices.extend_from_slice(corners);
        self.indices.extend(triangles.iter().map(|index| first + index));
        let batches = self.batches.len();
        match self.batches.last_mut() {
            Some(batch) if batch.material == material && batch.clip == self.clip => {
                batch.indices.end = self.indices.len()
            }
            _ => self.batches.push(Batch { material, indices: start..self.indices.len(), clip: self.clip }),
        }
        self.charge(corners, self.batches.len() > batches);
    }

    /// Adds four corners, given in order round the edge, unless they are out of view.
    pub(super) fn quad(&mut self, material: Material, corners: [Vertex; 4]) {
        let beyond = |axis: usize| {
            corners.iter().all(|corner| corner.at[axis] < self.clip.min[axis])
                || corners.iter().all(|c| c.at[axis] > self.clip.max[axis])
        };
        if beyond(0) || beyond(1) {
            self.load.corners += 4;
        } else {
            self.mesh(material, &corners, &[0, 1, 2, 0, 2, 3]);
        }
    }

    pub(super) fn textured(&mut self, material: Material, place: Rect, part: Rect, colour: Colour) {
        let corner = |share: Vec2| {
            self.vertex(place.min + place.size() * share, part.min + part.size() * share, colour)
        };
        self.quad(material, [Vec2::ZERO, Vec2::X, Vec2::ONE, Vec2::Y].map(corner));
    }

    /// Fills the window with `part` of a picture, where the whole picture spans 0 to 1.
    pub fn backdrop(&mut self, picture: impl Into<PictureId>, part: Rect, brightness: f32) {
        if self.quality == Quality::High && !self.high_contrast {
            self.textured(
                Material::Backdrop(picture.into()),
                self.view(),
                part,
                Colour::WHITE.fade(brightness),
            );
        }
    }

    /// Stretches a patch's middle and edges over `rect`, and keeps its corners as they are.
    pub fn nine_patch(&mut self, patch: Patch, rect: Rect) {
        let (corner, cell) = (skin::corner_pixels(self.scale), skin::cell(patch));
        // On whole pixels, so that the picture is copied and not resampled.
        let outer = rect.grown(skin::MARGIN);
        let (min, max) = ((outer.min * self.scale).round(), (outer.max * self.scale).round());
        let inset = Vec2::splat(corner).min(((max - min) * 0.5).floor());
        let places = [min, min + inset, max - inset, max].map(|at| at / self.scale);
        let share = inset / skin::cell_pixels(self.scale);
        let parts = [Vec2::ZERO, share, 1.0 - share, Vec2::ONE].map(|at| cell.min + cell.size() * at);
        for (x, y) in (0..3).flat_map(|x| (0..3).map(move |y| (x, y))) {
            let piece = |lines: [Vec2; 4]| Rect {
                min: vec2(lines[x].x, lines[y].y),
                max: vec2(lines[x + 1].x, lines[y + 1].y),
            };
            self.textured(Material::Skin, piece(places), piece(parts), Colour::WHITE);
        }
    }

    /// A round picture, turned so that its right-hand side faces along `facing`.
    pub fn globe(
        &mut self,
        picture: impl Into<PictureId>,
        centre: Vec2,
        radius: f32,
        facing: Vec2,
        tint: Colour,
    ) {
        // An octagon wastes a quarter as many pixels as a square.
        let reach = 1.083 * (1.0 + 1.0 / (radius * self.scale));
        let corners: [Vertex; 8] = std::array::from_fn(|corner| {
            let outward = Vec2::from_angle(corner as f32 * std::f32::consts::FRAC_PI_4) * reach;
            let vertex = self.vertex(centre + facing.rotate(outward) * radius, outward, tint);
            Vertex { edge: [radius * self.scale, 0.0], ..vertex }
        });
        self.mesh(
            Material::Globe(picture.into()),
            &corners,
            &[0, 1, 2, 2, 3, 4, 4, 5, 6, 6, 7, 0, 0, 2, 4, 0, 4, 6],
        );
    }
}
