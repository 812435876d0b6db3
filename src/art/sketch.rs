//! A pen for drawings made of a few shapes. A drawing works in its own units, with y up, and gives
//! each shape a tone from 0 (dark) to 1 (light), so the same drawing suits any size and palette.

use std::f32::consts::TAU;

use glam::{Vec2, vec2};
use ui::paint::{Canvas, Colour};

pub type Drawing = fn(&mut Sketch);
type Point = (f32, f32);

#[derive(Clone, Copy)]
pub struct Inks {
    pub dark: Colour,
    pub light: Colour,
    pub lamp: Colour,
}

pub struct Sketch<'a> {
    pub canvas: &'a mut Canvas,
    /// Where the drawing's origin is on the screen, and where one of its units along x and y leads.
    pub origin: Vec2,
    pub axes: [Vec2; 2],
    pub inks: Inks,
    /// Seconds, for animation.
    pub clock: f32,
}

/// `count` shares from 0 to 1, both included.
pub(super) fn steps(count: u8) -> impl Iterator<Item = f32> + Clone {
    (0..count).map(move |step| f32::from(step) / f32::from(count - 1))
}

/// `count` directions, evenly spaced from the angle `from`.
pub(super) fn spokes(count: u8, from: f32) -> impl Iterator<Item = Vec2> {
    (0..count).map(move |spoke| Vec2::from_angle(from + TAU * f32::from(spoke) / f32::from(count)))
}

impl Sketch<'_> {
    fn place(&self, at: impl Into<Vec2>) -> Vec2 {
        let at = at.into();
        self.origin + self.axes[0] * at.x + self.axes[1] * at.y
    }

    fn length(&self, length: f32) -> f32 {
        length * self.axes[0].length()
    }

    fn ink(&self, tone: f32) -> Colour {
        self.inks.dark.mix(self.inks.light, tone)
    }

    /// Draws at `at`, turned anticlockwise and scaled.
    pub(super) fn within(
        &mut self,
        at: impl Into<Vec2>,
        turn: f32,
        scale: f32,
        draw: impl FnOnce(&mut Sketch),
    ) {
        let way = Vec2::from_angle(turn) * scale;
        let (origin, axes) = (self.place(at), [way, way.perp()].map(|way| self.place(way) - self.origin));
        draw(&mut Sketch { canvas: self.canvas, origin, axes, inks: self.inks, clock: self.clock });
    }

    pub(super) fn line(&mut self, tone: f32, width: f32, from: impl Into<Vec2>, to: impl Into<Vec2>) {
        self.canvas.line(self.place(from), self.place(to), self.length(width), self.ink(tone));
    }

    pub(super) fn disc(&mut self, tone: f32, at: impl Into<Vec2>, radius: f32) {
        self.canvas.disc(self.place(at), self.length(radius), self.ink(tone));
    }

    pub(super) fn block(&mut self, tone: f32, at: impl Into<Vec2>, size: Point) {
        let (size, axis) = (Vec2::from(size) * self.length(1.0), self.axes[0].normalize_or(Vec2::X));
        self.canvas.slab(self.place(at), size, axis, size.min_element() * 0.15, self.ink(tone));
    }

    /// Every corner must be in sight of their middle.
    pub(super) fn shape<const N: usize>(&mut self, tone: f32, corners: [Point; N]) {
        let corners = corners.map(|corner| self.place(corner));
        self.canvas.polygon(corners.iter().sum::<Vec2>() / N as f32, &corners, self.ink(tone));
    }

    /// A curved body through `count` points. `along` gives the place, width and tone from 0 to 1 along it.
    pub(super) fn curve(&mut self, count: u8, along: impl Fn(f32) -> (Vec2, f32, f32)) {
        let points = steps(count).map(along);
        let points: Vec<_> =
            points.map(|(at, width, tone)| (self.place(at), self.length(width), self.ink(tone))).collect();
        self.canvas.ribbon(points);
    }

    /// Part of an ellipse round the origin, between two shares of a turn, and lit from the left.
    pub(super) fn hoop(&mut self, tone: f32, width: f32, radii: Point, [from, to]: [f32; 2]) {
        self.curve(((to - from) * 34.0) as u8 + 3, |share| {
            let way = Vec2::from_angle(TAU * (from + (to - from) * share));
            (way * Vec2::from(radii), width, tone * (0.8 + way.dot(vec2(-0.25, 0.15))))
        });
    }

    /// A girder of crossed struts.
    pub(super) fn truss(&mut self, tone: f32, width: f32, from: impl Into<Vec2>, to: impl Into<Vec2>) {
        let (from, to) = (from.into(), to.into());
        let (side, bays) =
            ((to - from).normalize().perp() * width * 0.5, (from.distance(to) / width / 1.4).ceil());
        for bay in (0..bays as u8).map(f32::from) {
            let side = side * (1.0 - 2.0 * (bay % 2.0));
            self.line(
                tone * 0.7,
                width * 0.12,
                from.lerp(to, bay / bays) + side,
                from.lerp(to, (bay + 1.0) / bays) - side,
            );
        }
        self.line(tone, width * 0.2, from + side, to + side);
        self.line(tone * 0.7, width * 0.2, from - side, to - side);
    }

    pub(super) fn lamp(&mut self, at: impl Into<Vec2>, radius: f32) {
        // One that is lost in a pixel would cost as much as any other.
        if self.length(radius) > 0.6 {
            self.canvas.disc(self.place(at), self.length(radius), self.inks.lamp);
        }
    }

    /// A row of lit windows, with some dark.
    pub(super) fn windows(&mut self, count: u8, radius: f32, from: Point, to: Point) {
        for (_, share) in steps(count).enumerate().filter(|(index, _)| (index + usize::from(count)) % 3 != 1)
        {
            self.lamp(Vec2::from(from).lerp(to.into(), share), radius);
        }
    }

    pub(super) fn glow(&mut self, strength: f32, at: impl Into<Vec2>, reach: f32) {
        self.canvas.glow(self.place(at), self.length(reach), self.inks.lamp.light(strength));
    }

    /// A soft streak of light. `along` gives the place, width and strength from 0 to 1 along it.
    pub(super) fn streak(&mut self, count: u8, along: impl Fn(f32) -> (Vec2, f32, f32)) {
        let point =
            |(at, width, strength)| (self.place(at), self.length(width), self.inks.lamp.light(strength));
        let points: Vec<_> = steps(count).map(along).map(point).collect();
        self.canvas.beam(points);
    }

    /// A straight streak that spreads between two widths and fades away.
    pub(super) fn ray(
        &mut self,
        strength: f32,
        [near, far]: [f32; 2],
        from: impl Into<Vec2>,
        to: impl Into<Vec2>,
    ) {
        let (from, to) = (from.into(), to.into());
        self.streak(5, |share| (from.lerp(to, share), near + (far - near) * share, strength * (1.0 - share)));
    }
}
