//! What drawing costs, and taking back what has cost too much.

use std::ops::Sub;

use glam::Vec2;

use super::{Canvas, Vertex};

/// A change of material costs the driver about as much as this many corners.
const CORNERS_A_BATCH: u32 = 150;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Load {
    /// The processor's work: corners worked out, whether or not they were in view.
    pub corners: u32,
    /// The renderer's work: about how many square layout units are shaded.
    pub area: f64,
    /// The part of that which adds light, weighted by its brightness.
    pub light: f64,
}

impl Sub for Load {
    type Output = Self;

    fn sub(self, earlier: Self) -> Self {
        Self {
            corners: self.corners - earlier.corners,
            area: self.area - earlier.area,
            light: self.light - earlier.light,
        }
    }
}

/// How far a frame had got.
pub struct Mark {
    vertices: usize,
    indices: usize,
    batches: usize,
    labels: usize,
    load: Load,
}

impl Canvas {
    /// Of the frame so far.
    pub fn load(&self) -> Load {
        self.load
    }

    /// Whether anything in this frame was drawn more plainly than usual, for what it would have cost.
    pub fn is_thinned(&self) -> bool {
        self.thinned
    }

    pub fn mark(&self) -> Mark {
        Mark {
            vertices: self.vertices.len(),
            indices: self.indices.len(),
            batches: self.batches.len(),
            labels: self.labels.len(),
            load: self.load,
        }
    }

    /// Takes back all that was drawn since `mark`, so that it can be drawn more plainly.
    pub fn thin_from(&mut self, mark: Mark) {
        self.vertices.truncate(mark.vertices);
        self.indices.truncate(mark.indices);
        self.batches.truncate(mark.batches);
        self.labels.truncate(mark.labels);
        if let Some(batch) = self.batches.last_mut() {
            batch.indices.end = mark.indices;
        }
        // The corners have been worked out all the same.
        (self.load, self.thinned) = (Load { corners: self.load.corners, ..mark.load }, true);
    }

    /// `corners` go in order round a convex shape.
    pub(super) fn charge(&mut self, corners: &[Vertex], starts_a_batch: bool) {
        let first = Vec2::from(corners[0].at);
        let (mut min, mut max, mut last, mut doubled) = (first, first, Vec2::ZERO, 0.0);
        for at in corners[1..].iter().map(|corner| Vec2::from(corner.at)) {
            doubled += last.perp_dot(at - first);
            (min, max, last) = (min.min(at), max.max(at), at - first);
        }
        let in_view = (max.min(self.clip.max) - min.max(self.clip.min)).max(Vec2::ZERO);
        let pixels = (doubled.abs() * 0.5).min(in_view.x * in_view.y);
        let area = f64::from(pixels / (self.scale * self.scale));
        self.load.area += area;
        if let [red, green, blue, 0] = corners[0].colour {
            self.load.light += area * f64::from(red.max(green).max(blue)) / 255.0;
        }
        self.load.corners += corners.len() as u32 + if starts_a_batch { CORNERS_A_BATCH } else { 0 };
    }
}
