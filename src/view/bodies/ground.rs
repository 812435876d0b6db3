//! What stands on a planet: props round its edge, and from close by hills behind and pebbles in front.

use std::f32::consts::TAU;

use glam::Vec2;
use sim::level::Look;
use ui::paint::{Canvas, Colour, ease};

use super::globe::Globe;
use crate::{
    art::{Artwork, Inks, SUNWARD, Sector, Sketch, World, dice},
    view::Moment,
    widgets::theme::SPACE,
};

/// Metres between the places where a prop may stand, and where a pebble lies.
const PROP_PITCH: f32 = 3.4;
const PEBBLE_PITCH: f32 = 0.4;
/// The farther range first: its height in metres, and how much of the ground's colour shows through the air.
const HILLS: [(f32, f32); 2] = [(3.4, 0.1), (1.6, 0.45)];

struct Ground {
    globe: Globe,
    world: &'static World,
    is_sea: bool,
    inks: Inks,
    seed: i32,
    /// Layout units per metre.
    zoom: f32,
}

/// Draws a globe, with all that stands on it.
pub(super) fn draw(canvas: &mut Canvas, globe: Globe, Moment { lens, state, clock, .. }: Moment) {
    let Artwork::Planet { look, variant } = globe.artwork else { return globe.draw(canvas) };
    let (sector, world) = Sector::world(look, variant);
    let ground = Ground {
        globe,
        world,
        is_sea: look == Look::Ocean,
        inks: world.inks(sector.lamp),
        seed: variant.into(),
        zoom: lens.zoom,
    };
    globe.draw_behind(canvas);
    // A gas giant has no ground.
    let closeness = globe.closeness * f32::from(!world.props.is_empty());
    canvas.faded(closeness, |canvas| ground.draw_hills(canvas));
    // Props would be lost from far off or in a rush. They stand behind the edge, which stays the
    // clean line that the pilot lands on.
    let rush = if state.end.is_none() { ease(45.0, 70.0, state.pilot.velocity.length() as f32) } else { 0.0 };
    canvas.faded(ease(2.4, 3.2, lens.zoom) * (1.0 - rush), |canvas| ground.draw_props(canvas, clock));
    globe.draw_face(canvas);
    canvas.faded(closeness, |canvas| ground.draw_pebbles(canvas));
}

impl Ground {
    /// The numbers and the outward directions of places `pitch` metres apart round the edge, as far
    /// as they may be in view. The first and the last are the same place if the whole edge is.
    fn places(&self, canvas: &Canvas, pitch: f32) -> impl Iterator<Item = (i32, Vec2)> + use<> {
        let Globe { centre, radius, .. } = self.globe;
        let count = (TAU * radius / self.zoom / pitch).ceil();
        let (to_view, reach) =
            (canvas.view().centre() - centre, canvas.view().size().length() * 0.5 + 5.0 * self.zoom);
        // By the law of cosines, half the angle of the edge that is within reach of the view's middle.
        let cosine =
            (radius.powi(2) + to_view.length_squared() - reach.powi(2)) / (2.0 * radius * to_view.length());
        let half = cosine.clamp(-1.0, 1.0).acos().min(TAU / 2.0) / TAU * count;
        let middle = to_view.to_angle() / TAU * count;
        let first = (middle - half).floor() as i32;
        (first..=first + (2.0 * half).ceil() as i32)
            .map(move |place| (place.rem_euclid(count as i32), Vec2::from_angle(TAU * place as f32 / count)))
    }

    /// The point `height` metres above the edge.
    fn above(&self, outward: Vec2, height: f32) -> Vec2 {
        self.globe.centre + outward * (self.globe.radius + height * self.zoom)
    }

    fn draw_hills(&self, canvas: &mut Canvas) {
        let turns = (self.globe.radius / self.zoom / 2.5).round();
        for (height, clearness) in HILLS {
            let haze = Colour::hex(0x303878).mix(self.world.colour(), 0.35);
            let colour = haze.mix(self.inks.dark, clearness);
            let ridge = self.places(canvas, 0.4).map(|(_, outward)| {
                let angle = outward.to_angle();
                let wave = |waves: f32| (angle * waves + height * 9.0 + self.seed as f32).sin();
                let top = height
                    * (0.55
                        + 0.25 * wave(turns + 1.0)
                        + 0.15 * wave(2.0 * turns + 1.0)
                        + 0.05 * wave(5.0 * turns));
                (self.above(outward, top * 0.5 - 0.2), (top + 0.4) * self.zoom, colour.fade(0.8 + clearness))
            });
            canvas.ribbon(ridge);
        }
    }

    fn draw_props(&self, canvas: &mut Canvas, clock: f32) {
        let props = self.world.props;
        for (place, outward) in self.places(canvas, PROP_PITCH) {
            let [kind, size, shift, side] = dice(place, self.seed);
            // Squaring favours the first in the list. They stand in groups, with clearings between.
            let Some(prop) = props.get((kind * kind * props.len() as f32) as usize) else { return };
            // From farther off there are fewer, as a small shape costs as much as a large one.
            let growth = ease(
                0.0,
                0.04,
                0.5 + 0.45 * ease(7.0, 16.0, self.zoom) - dice(place / 3, -self.seed)[0] - 0.4 * shift,
            );
            if growth == 0.0 {
                continue;
            }
            let outward = Vec2::from_angle((shift - 0.5) * self.zoom / self.globe.radius).rotate(outward);
            let night = 0.62 * ease(0.3, -0.6, outward.dot(SUNWARD)) * (1.0 - self.globe.closeness);
            let dim = |colour: Colour| colour.mix(Colour::hex(0x181C3C), night);
            let up = outward * self.zoom * (0.72 + 0.45 * size) * growth;
            prop(&mut Sketch {
                canvas,
                origin: self.above(outward, 0.0),
                axes: [up.perp() * (side - 0.5).signum(), up],
                inks: Inks { dark: dim(self.inks.dark), light: dim(self.inks.light), ..self.inks },
                clock: clock + 20.0 * side,
            });
        }
    }

    /// Ripples, on a sea. They are sharp at any size, where the picture under them is not.
    fn draw_pebbles(&self, canvas: &mut Canvas) {
        let Globe { centre, radius, .. } = self.globe;
        canvas.ring(
            centre,
            radius - 0.06 * self.zoom,
            0.14 * self.zoom,
            self.inks.light.mix(Colour::WHITE, 0.3).fade(0.8),
        );
        for (place, outward) in self.places(canvas, PEBBLE_PITCH) {
            let [depth, size, ..] = dice(place, self.seed + 99);
            let (at, size) = (
                self.above(outward, -0.4 - 6.0 * depth * depth),
                (0.05 + 0.1 * size * size + 0.05 * depth) * self.zoom,
            );
            let along = outward.perp() * size * 0.8;
            if self.is_sea {
                canvas.line(at - along * 3.0, at + along * 3.0, size * 0.45, Colour::WHITE.fade(0.22));
                continue;
            }
            let shadow = at - outward * size * 0.4;
            canvas.line(shadow - along, shadow + along * 1.3, size * 1.2, SPACE.fade(0.25));
            canvas.line(at - along, at + along, size, self.inks.light.fade(0.55));
        }
    }
}
