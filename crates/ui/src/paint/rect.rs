//! Rectangles on the screen, y down.

use glam::{Vec2, vec2};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Rect {
    pub min: Vec2,
    pub max: Vec2,
}

impl Rect {
    pub fn new(x: f32, y: f32, width: f32, height: f32) -> Self {
        Self { min: vec2(x, y), max: vec2(x + width, y + height) }
    }

    pub fn around(centre: Vec2, size: Vec2) -> Self {
        Self { min: centre - size * 0.5, max: centre + size * 0.5 }
    }

    pub fn size(self) -> Vec2 {
        self.max - self.min
    }

    pub fn centre(self) -> Vec2 {
        (self.min + self.max) * 0.5
    }

    /// The point `inset` in from the middle of the left edge.
    pub fn left(self, inset: f32) -> Vec2 {
        vec2(self.min.x + inset, self.centre().y)
    }

    /// The point `inset` in from the middle of the right edge.
    pub fn right(self, inset: f32) -> Vec2 {
        vec2(self.max.x - inset, self.centre().y)
    }

    pub fn grown(self, margin: f32) -> Self {
        Self { min: self.min - margin, max: self.max + margin }
    }

    pub fn moved(self, by: Vec2) -> Self {
        Self { min: self.min + by, max: self.max + by }
    }

    pub fn contains(self, point: Vec2) -> bool {
        point.cmpge(self.min).all() && point.cmple(self.max).all()
    }

    /// The part that is also in `other`. If there is none, it is a line or a point on the edge of `other`.
    pub fn within(self, other: Self) -> Self {
        let clamp = |point: Vec2| point.max(other.min).min(other.max);
        Self { min: clamp(self.min), max: clamp(self.max) }
    }

    pub fn encloses(self, other: Self) -> bool {
        self.contains(other.min) && self.contains(other.max)
    }

    pub fn is_empty(self) -> bool {
        self.size().min_element() <= 0.0
    }

    pub fn scaled(self, factor: f32) -> Self {
        Self { min: self.min * factor, max: self.max * factor }
    }

    pub fn overlaps(self, other: Self) -> bool {
        self.min.cmplt(other.max).all() && other.min.cmplt(self.max).all()
    }
}
