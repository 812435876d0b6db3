//! Maps the world to the screen.

use glam::{DVec2, Vec2, vec2};
use sim::geometry::Bounds;
use ui::paint::Rect;

use crate::view::on_screen;

/// A mapping from the world to the screen.
#[derive(Clone, Copy, Debug)]
pub struct Lens {
    /// The point of the world at the middle of `view`.
    pub centre: DVec2,
    /// Layout units per metre.
    pub zoom: f32,
    pub view: Rect,
}

impl Lens {
    /// The one that shows `world` at `point`.
    pub(super) fn pinning(world: DVec2, point: Vec2, zoom: f32, view: Rect) -> Self {
        Self { centre: world, zoom, view: Rect::around(point, view.size()) }.widened(view)
    }

    /// The one that shows all of `bounds` in `room`, and is no closer than `closest`.
    pub(super) fn fitting(bounds: Bounds, room: Rect, closest: f32, view: Rect) -> Self {
        let zoom = (room.size() / bounds.size().as_vec2()).min_element().min(closest);
        Self::pinning(bounds.centre(), room.centre(), zoom, view)
    }

    /// Part of the way to `other`, such that `anchor` crosses the screen in a straight line.
    pub(super) fn towards(self, other: Self, anchor: DVec2, share: f32) -> Self {
        let zoom = self.zoom * (other.zoom / self.zoom).powf(share);
        Self::pinning(anchor, self.point(anchor).lerp(other.point(anchor), share), zoom, self.view)
    }

    /// The same picture, where the interface's units are `factor` times as large.
    pub(super) fn in_units_of(self, factor: f32) -> Self {
        Self { zoom: self.zoom / factor, view: self.view.scaled(1.0 / factor), ..self }
    }

    pub fn point(&self, world: DVec2) -> Vec2 {
        self.view.centre() + on_screen(world - self.centre) * self.zoom
    }

    pub fn length(&self, metres: f64) -> f32 {
        metres as f32 * self.zoom
    }

    /// The same mapping, over a larger view.
    pub fn widened(self, view: Rect) -> Self {
        Self { centre: self.world(view.centre()), view, ..self }
    }

    /// The point of the world that is at `point`.
    pub fn world(&self, point: Vec2) -> DVec2 {
        self.centre + ((point - self.view.centre()) * vec2(1.0, -1.0) / self.zoom).as_dvec2()
    }

    /// Whether any of a circle in the world may be in view.
    pub fn sees(&self, centre: DVec2, radius: f64) -> bool {
        self.view.grown(self.length(radius)).contains(self.point(centre))
    }
}
