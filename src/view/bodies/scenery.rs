//! Landmarks and life behind the course, in layers that slide past at their own speeds.

use glam::{IVec2, Vec2, vec2};
use sim::State;
use ui::paint::{Canvas, Colour, ease};

use crate::{
    art::{Cast, Drawing, Inks, Life, Sector, Sketch, dice},
    view::{Moment, on_screen},
};

/// A plane behind the course that repeats without end. Its lengths are in the world's metres.
#[derive(Clone, Copy)]
struct Layer {
    /// Layout units per metre, however close the camera comes to the course.
    nearness: f32,
    /// It has one thing in each cell of this size.
    cell: Vec2,
    /// About that thing's radius.
    size: f32,
    /// How much of its own colour shows through the haze.
    clearness: f32,
}

const FAR: Layer = Layer { nearness: 0.6, cell: vec2(3600.0, 2400.0), size: 300.0, clearness: 0.85 };
const MIDDLE: Layer = Layer { nearness: 1.9, cell: vec2(1300.0, 900.0), size: 80.0, clearness: 1.0 };
const LIFE: [Layer; 2] = [
    Layer { nearness: 0.7, cell: vec2(2500.0, 1300.0), size: 150.0, clearness: 0.85 },
    Layer { nearness: 1.5, cell: vec2(1400.0, 950.0), size: 85.0, clearness: 1.0 },
];
const MOTES: Layer = Layer { nearness: 2.6, cell: vec2(330.0, 260.0), size: 12.0, clearness: 0.9 };
/// Any clearer, and a landmark looks like something to steer round.
const HAZE: f32 = 0.66;

pub(super) fn draw(canvas: &mut Canvas, moment @ Moment { lens, course, sector, clock, .. }: Moment) {
    let (look, cast) = (Sector::at(sector), Cast::of(course, sector));
    let (turn, pair) = (cast.turn, cast.landmarks().map(|index| look.landmarks[index]));
    let (side, [across, up, ..]) = (if turn % 2 == 0 { 1.0 } else { -1.0 }, dice(turn as i32, sector as i32));
    // Landmarks keep to the corners that the line from start to goal leaves empty.
    let way = on_screen(course.body(course.goal).at(0) - State::new(course).pilot.at);
    let high = -side * (way.x * way.y).signum();
    let scenery = Scenery { moment, look, seed: turn as i32, side };
    // From as far off as the editor can go, it would be a pattern. In a close-up it gives way to the pilot.
    canvas.faded(HAZE * ease(0.2, 0.45, lens.zoom) * (1.0 - 0.45 * ease(10.0, 24.0, lens.zoom)), |canvas| {
        scenery.draw(canvas, FAR, vec2(side * (440.0 + 180.0 * across), high * (90.0 + 150.0 * up)), pair[0]);
        for (layer, &Life { drawing, speed }) in LIFE.into_iter().zip(&look.life) {
            let travelled = vec2(-side, 0.0) * speed * clock;
            scenery.draw(
                canvas,
                layer,
                layer.cell * vec2(0.1 * side, 0.3 * high * side) + travelled,
                drawing,
            );
        }
        scenery.draw(canvas, MIDDLE, vec2(-side * (240.0 + 90.0 * up), -high * 125.0), pair[1]);
        let drift = vec2(-side * look.motes.speed * clock, 0.0);
        canvas.faded(ease(1.2, 2.6, lens.zoom), |canvas| {
            scenery.draw(canvas, MOTES, drift, look.motes.drawing)
        });
    });
}

struct Scenery<'a> {
    moment: Moment<'a>,
    look: &'static Sector,
    seed: i32,
    /// -1 mirrors everything.
    side: f32,
}

impl Scenery<'_> {
    /// One copy of `drawing` is at `offset` from the middle of the course, with y down.
    fn draw(&self, canvas: &mut Canvas, layer: Layer, offset: Vec2, drawing: Drawing) {
        let Moment { lens, course, state, clock, .. } = self.moment;
        // As a camera would see it: its distance is the camera's from the course, and its own beyond that.
        let scale =
            1.0 / (1.0 / lens.zoom.max(1.2) + 1.0 / layer.nearness) * (lens.zoom / 1.2).min(1.0).sqrt();
        let eye = on_screen(lens.centre - course.bounds.centre()) - offset;
        let half = lens.view.size() * 0.5 / scale;
        // The world turns after a finish, and brings more into view.
        let reach = if state.end.is_some() { Vec2::splat(half.length()) } else { half } + 1.4 * layer.size;
        let [first, last] = [-reach, reach].map(|reach| ((eye + reach) / layer.cell).round().as_ivec2());
        let Inks { dark, light, lamp } = self.look.haze;
        // The sky shows through.
        let veil = |colour: Colour| colour.light(0.55).mix(colour, 0.7);
        let inks = Inks {
            dark: veil(dark),
            light: veil(dark.mix(light, layer.clearness)),
            lamp: Colour::CLEAR.mix(lamp, layer.clearness),
        };
        for cell in (first.x..=last.x).flat_map(|x| (first.y..=last.y).map(move |y| IVec2::new(x, y))) {
            let [x, y, size, lean] = dice(cell.x + 977 * self.seed, cell.y + layer.size as i32);
            let scatter = if cell == IVec2::ZERO { Vec2::ZERO } else { (vec2(x, y) - 0.5) * 0.6 };
            let at = (cell.as_vec2() + scatter) * layer.cell - eye;
            if at.abs().cmplt(reach).all() {
                let origin = lens.view.centre() + at * scale;
                let right = Vec2::from_angle((lean - 0.5) * 0.5) * layer.size * scale * (0.8 + 0.3 * size);
                let axes = [right * -self.side, -right.perp()];
                drawing(&mut Sketch { canvas, origin, axes, inks, clock: clock + 100.0 * x });
            }
        }
    }
}
