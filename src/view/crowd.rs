//! Keeps the cost and the glare of a layer of things bounded, however many of them are in view.
//!
//! A layer that stays within [`USUAL`] is drawn as it is. In one that doesn't, a few things keep
//! their detail, more are drawn plainly, and the rest are left out. The nearest come first, and
//! every part of the view gets its turn before any gets a second, so one heap can't hide another.

use std::collections::HashMap;

use glam::DVec2;
use sim::geometry::nearest_on_segment;
use ui::paint::{Canvas, Load};

use super::camera::Lens;

/// The most [`Load`], with its areas as multiples of the view's.
#[derive(Clone, Copy)]
struct Limit(Load);

impl Limit {
    fn holds(self, load: Load, lens: &Lens) -> bool {
        let (Self(most), view) = (self, f64::from(lens.view.size().element_product()));
        load.corners <= most.corners && load.area <= most.area * view && load.light <= most.light * view
    }
}

/// No shipped or generated course reaches these.
const USUAL: Limit = Limit(Load { corners: 50_000, area: 3.5, light: 0.7 });
const MOST_AS_USUAL: usize = 250;
/// What a crowd may spend on the things that keep their detail, and then on plain ones.
const DETAILED: Limit = Limit(Load { corners: 12_000, area: 0.6, light: 0.2 });
const PLAIN_SOLID: Limit = Limit(Load { corners: 40_000, area: 2.0, light: 0.0 });
const PLAIN_FAINT: Limit = Limit(Load { corners: 12_000, area: 0.05, light: 0.0 });
/// In a crowd, only this many keep their detail in each square of about this side.
const DETAILED_A_SQUARE: u32 = 2;
const SQUARE: f32 = 48.0;
/// A plain thing of up to this radius costs too little to be worth leaving out.
const SPECK: f32 = 12.0;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Layer {
    /// What can be hit or taken, and so has to be seen.
    Solid,
    /// Lines and light, too much of which hides everything else.
    Faint,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Detail {
    Full,
    /// A shape or two, with no light.
    Plain,
}

/// Where a thing is: within `radius` of the segment `from`–`to`.
#[derive(Clone, Copy)]
pub struct Spot {
    from: DVec2,
    to: DVec2,
    radius: f64,
    essential: bool,
}

impl Spot {
    pub fn round(at: DVec2, radius: f64) -> Self {
        Self::along(at, at, radius)
    }

    pub fn along(from: DVec2, to: DVec2, radius: f64) -> Self {
        Self { from, to, radius, essential: false }
    }

    /// An essential thing is always drawn in full, and over a crowd. There may be only a few.
    pub fn essential(self, essential: bool) -> Self {
        Self { essential, ..self }
    }
}

/// How things are seen, and from where they matter most.
#[derive(Clone, Copy)]
pub struct Crowd<'a> {
    lens: &'a Lens,
    focus: DVec2,
}

impl<'a> Crowd<'a> {
    pub fn new(lens: &'a Lens, pilot: DVec2) -> Self {
        Self { lens, focus: if lens.sees(pilot, 0.0) { pilot } else { lens.centre } }
    }

    /// `things` are those in view, in their order.
    pub fn draw<T>(
        self,
        canvas: &mut Canvas,
        layer: Layer,
        things: impl Iterator<Item = (T, Spot)>,
        mut draw: impl FnMut(&mut Canvas, &T, Detail),
    ) {
        let (things, mark, before): (Vec<_>, _, _) = (things.collect(), canvas.mark(), canvas.load());
        let as_usual = things.len() <= MOST_AS_USUAL
            && things.iter().all(|(thing, _)| {
                draw(canvas, thing, Detail::Full);
                USUAL.holds(canvas.load() - before, self.lens)
            });
        if as_usual {
            return;
        }
        canvas.thin_from(mark);

        // Drawing them is the only way to learn how many can keep their detail.
        let (mut detailed, mut plain, mark, before) = (Vec::new(), Vec::new(), canvas.mark(), canvas.load());
        for (turn, entry @ (thing, _)) in self.in_turn(&things) {
            if turn < DETAILED_A_SQUARE && DETAILED.holds(canvas.load() - before, self.lens) {
                draw(canvas, thing, Detail::Full);
                detailed.push(entry);
            } else {
                plain.push(entry);
            }
        }
        canvas.thin_from(mark);

        let (limit, before) = (if layer == Layer::Solid { PLAIN_SOLID } else { PLAIN_FAINT }, canvas.load());
        for (thing, spot) in plain {
            let is_speck = layer == Layer::Solid && self.lens.length(spot.radius) <= SPECK;
            if is_speck || limit.holds(canvas.load() - before, self.lens) {
                draw(canvas, thing, Detail::Plain);
            }
        }
        // The nearest go on top.
        for (thing, _) in detailed.into_iter().rev().chain(things.iter().filter(|(_, spot)| spot.essential)) {
            draw(canvas, thing, Detail::Full);
        }
    }

    /// All but the essential things, each with how many nearer ones share its square, fewest first.
    fn in_turn<T>(self, things: &[(T, Spot)]) -> Vec<(u32, &(T, Spot))> {
        let mut order: Vec<_> = things.iter().filter(|(_, spot)| !spot.essential).collect();
        order.sort_by_cached_key(|(_, spot)| {
            let gap = nearest_on_segment(spot.from, spot.to, self.focus).distance(self.focus) - spot.radius;
            // Among those that cover the focus, the level's order is steadier than any distance.
            gap.max(0.0).to_bits()
        });
        // The squares are fixed to the world, so that things don't flicker as the camera moves.
        let side = f64::from((SQUARE / self.lens.zoom).log2().round().exp2());
        let mut taken = HashMap::new();
        let turn = |entry: &(T, Spot)| {
            let square = (entry.1.from.lerp(entry.1.to, 0.5) / side).floor().as_i64vec2();
            *taken.entry(square).and_modify(|count| *count += 1).or_insert(0)
        };
        let mut turns: Vec<_> = order.iter().copied().map(turn).zip(order.iter().copied()).collect();
        turns.sort_by_key(|&(turn, _)| turn);
        turns
    }
}
