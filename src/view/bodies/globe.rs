//! A round picture at any size, with a planet's air and rings.

use std::f32::consts::PI;

use glam::{FloatExt, Vec2, vec2};
use ui::paint::{Canvas, Colour, ease};

use crate::{
    art::{Artwork, SUNWARD, Sector, World},
    widgets::theme::SPACE,
};

/// Each ring's radius and width, in planet radii, and its opacity. They are faint, as the pilot flies through them.
const RINGS: [(f32, f32, f32); 2] = [(1.36, 0.17, 0.34), (1.56, 0.09, 0.26)];
/// How much shorter than wide they look.
const SQUASH: f32 = 0.27;

#[derive(Clone, Copy)]
pub(super) struct Globe {
    pub artwork: Artwork,
    pub centre: Vec2,
    pub radius: f32,
    /// At 1 a planet is seen from where the pilot stands.
    pub closeness: f32,
}

impl Globe {
    pub fn draw(self, canvas: &mut Canvas) {
        self.draw_behind(canvas);
        self.draw_face(canvas);
    }

    pub fn draw_behind(self, canvas: &mut Canvas) {
        let Artwork::Planet { look, variant } = self.artwork else { return };
        let air = Sector::world(look, variant).1.air();
        let reach = (self.radius * 0.26).clamp(6.0, 44.0) + 340.0 * self.closeness;
        canvas.halo(self.centre, self.radius - 1.0, reach, |outward| {
            air.light((0.5 + 0.3 * outward.dot(SUNWARD)).lerp(0.62, self.closeness))
        });
        self.draw_rings(canvas, -1.0);
    }

    pub fn draw_face(self, canvas: &mut Canvas) {
        let mut opacity = |artwork| (artwork, canvas.gallery.opacity(artwork));
        let layers = match self.artwork {
            Artwork::Planet { look, variant } => {
                let mut layers = vec![opacity(Artwork::Miniature { look, variant })];
                if 2.0 * self.radius * canvas.scale() > f32::from(Artwork::MINIATURE) {
                    layers.push((self.artwork, canvas.gallery.opacity(self.artwork)));
                }
                if self.closeness > 0.0 {
                    let close = Artwork::CloseUp { look, variant };
                    layers.push((close, canvas.gallery.opacity(close) * self.closeness));
                }
                layers
            }
            artwork => vec![opacity(artwork)],
        };
        // Each picture fades in over a coarser one, and whatever is hidden is left out.
        let opaque = layers.iter().rposition(|&(_, opacity)| opacity >= 1.0);
        if opaque.is_none() {
            canvas.disc(self.centre, self.radius, self.artwork.colour().mix(SPACE, 0.45));
        }
        for &(artwork, opacity) in layers[opaque.unwrap_or(0)..].iter().filter(|layer| layer.1 > 0.0) {
            let radius = self.radius * artwork.overhang();
            canvas.globe(artwork, self.centre, radius, Vec2::X, Colour::WHITE.fade(opacity));
        }
        self.draw_rings(canvas, 1.0);
    }

    /// The near half if `side` is 1, and the far half if it is -1.
    fn draw_rings(self, canvas: &mut Canvas, side: f32) {
        let Artwork::Planet { look, variant } = self.artwork else { return };
        let (world, shown) = (Sector::world(look, variant).1, ease(520.0, 360.0, self.radius));
        if !world.has_rings || shown == 0.0 || !super::has_scenery(canvas) {
            return;
        }
        let (axis, colour) = (World::tilt(variant), world.colour().mix(Colour::hex(0xFFF0D8), 0.3));
        let count = (self.radius.sqrt() * 1.4) as u16 + 8;
        for (radius, width, opacity) in RINGS {
            canvas.ribbon((0..=count).map(|step| {
                // The points crowd towards the ends, where it bends most.
                let share = f32::from(step) / f32::from(count);
                let way = Vec2::from_angle(PI * share.lerp(ease(0.0, 1.0, share), 0.7));
                let at = axis.rotate(way * vec2(1.0, side * SQUASH)) * radius * self.radius;
                let width = width * self.radius * SQUASH / (way * vec2(SQUASH, 1.0)).length();
                (self.centre + at, width, colour.fade(opacity * shown))
            }));
        }
    }
}
