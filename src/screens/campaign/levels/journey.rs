//! The pilot, flying along the route to whichever level is chosen.

use glam::{FloatExt, Vec2};
use progress::wardrobe::Wardrobe;
use ui::paint::{Canvas, ease};

use super::route::Route;
use crate::{
    view::preview::{Stance, draw_pilot},
    widgets::theme::{ACCENT, TEXT},
};

/// In levels a second. A longer way is flown faster.
const SLOWEST: f32 = 1.5;
/// Seconds that a sector takes to come into view.
const WARP: f32 = 0.6;

pub struct Journey {
    /// Where the pilot is and is going, as for [`Route::along`].
    at: f32,
    to: f32,
    /// Where the pilot's trail ends.
    behind: f32,
    /// From 0 on the line to 1 standing on a world.
    landed: f32,
    /// Seconds since the sector was entered.
    age: f32,
    /// 1 if it was entered by its way back, and -1 by a way on.
    heading: f32,
}

impl Journey {
    /// Into a sector that is already in view.
    pub fn new(from: f32, level: usize) -> Self {
        Self { age: WARP, ..Self::entering(from, level) }
    }

    pub fn entering(from: f32, level: usize) -> Self {
        let to = level as f32;
        Self {
            at: from,
            to,
            behind: from,
            landed: f32::from(from == to),
            age: 0.0,
            heading: (to - from).signum(),
        }
    }

    pub fn head_for(&mut self, level: usize) {
        self.to = level as f32;
    }

    pub fn update(&mut self, seconds: f32) {
        let gap = self.to - self.at;
        let step = (SLOWEST + 3.5 * gap.abs()) * seconds;
        self.at = if step < gap.abs() { self.at + step.copysign(gap) } else { self.to };
        self.behind = self.behind.lerp(self.at, (seconds * 6.0).min(1.0));
        let landing = if gap.abs() < 0.35 { seconds } else { -seconds };
        self.landed = (self.landed + landing * 5.0).clamp(0.0, 1.0);
        self.age += seconds;
    }

    pub fn is_over(&self) -> bool {
        self.at == self.to && self.landed == 1.0 && self.age >= WARP
    }

    /// How far the sky has yet to slide, from 1 or -1 as a sector is entered to 0.
    pub fn warp(&self) -> f32 {
        self.heading * (1.0 - self.age / WARP).max(0.0).powi(3)
    }

    /// The size that a world has grown to, from 0 to 1. They come into view one after another.
    pub fn grown(&self, share_of_the_route: f32) -> f32 {
        let turn = 0.5 + self.heading * (share_of_the_route - 0.5);
        ease(0.0, 0.5 * WARP, self.age - 0.5 * WARP * turn)
    }

    /// `radii` are the worlds'.
    pub fn draw(&self, canvas: &mut Canvas, route: &Route, radii: &[f32], wardrobe: &Wardrobe, clock: f64) {
        let (height, landed) = (route.plot.y * 0.37, ease(0.0, 1.0, self.landed));
        let radius = |level: f32| radii[(level as usize).min(radii.len() - 1)];
        let ground = radius(self.at).lerp(radius(self.at + 1.0), self.at.fract());
        let centre = route.along(self.at, 0) - Vec2::Y * (ground + 0.4 * height) * landed;
        if (self.at - self.behind).abs() > 0.02 {
            canvas.beam((0..=16u8).map(|step| f32::from(step) / 16.0).map(|share| {
                let colour = ACCENT.mix(TEXT, share).light(share * (1.0 - landed));
                (route.along(self.behind.lerp(self.at, share), 0), 4.0 + 18.0 * share, colour)
            }));
        }
        let stance = if self.landed == 1.0 {
            Stance::Standing
        } else {
            let ahead =
                route.along(self.at + 0.05f32.copysign(self.to - self.at), 0) - route.along(self.at, 0);
            let way = ahead.normalize_or(Vec2::NEG_Y);
            Stance::Flying(Vec2::from_angle(way.angle_to(Vec2::NEG_Y) * landed).rotate(way))
        };
        draw_pilot(canvas, wardrobe, centre, height, stance, clock as f32);
    }
}
