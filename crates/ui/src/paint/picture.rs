//! Pictures that are made pixel by pixel.

use glam::{Vec2, Vec4, vec2};

/// RGBA with the alpha multiplied in, top row first.
pub struct Picture {
    pub width: u16,
    pub height: u16,
    pub pixels: Vec<u8>,
}

impl Picture {
    /// `colour` is given each pixel's column and row, and its centre as a share of the picture.
    pub fn paint(width: u16, height: u16, mut colour: impl FnMut([usize; 2], Vec2) -> Vec4) -> Self {
        let mut pixels = Vec::with_capacity(4 * usize::from(width) * usize::from(height));
        for (cell, at) in cells(width, height) {
            pixels.extend((colour(cell, at) * 255.0 + 0.5).to_array().map(|channel| channel as u8));
        }
        Self { width, height, pixels }
    }
}

/// Each pixel's column and row, and its centre as a share of the picture.
pub fn cells(width: u16, height: u16) -> impl Iterator<Item = ([usize; 2], Vec2)> {
    let size = vec2(width.into(), height.into());
    (0..height).flat_map(move |y| {
        (0..width).map(move |x| ([x.into(), y.into()], (vec2(x.into(), y.into()) + 0.5) / size))
    })
}

/// 0 at `from`, 1 at `to`, and smooth between.
pub fn ease(from: f32, to: f32, value: f32) -> f32 {
    let share = ((value - from) / (to - from)).clamp(0.0, 1.0);
    share * share * (3.0 - 2.0 * share)
}
