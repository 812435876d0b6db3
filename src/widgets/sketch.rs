//! Cartoon drawing: flat shapes on a grid of whole numbers, y up, inside one outline of ink.

use std::f32::consts::TAU;

use glam::{Affine2, Vec2, vec2};
use ui::paint::{Canvas, Colour};

use super::icons;

pub const INK: Colour = Colour::hex(0x080B1E);

/// Points are given flat, as x, y, x, y and so on. Angles are in degrees, anticlockwise.
pub struct Sketch<'a> {
    canvas: &'a mut Canvas,
    frame: Affine2,
    /// Layout units to a step of the grid. Widths go by it, so a frame may be squeezed without thinning them.
    scale: f32,
    /// While an outline is being drawn: how far it stands out, in layout units, and its colour.
    outline: Option<(f32, Colour)>,
    tint: fn(Colour) -> Colour,
}

fn point(x: i16, y: i16) -> Vec2 {
    vec2(x.into(), y.into())
}

fn points(flat: &[i16]) -> Vec<Vec2> {
    flat.as_chunks().0.iter().map(|&[x, y]| point(x, y)).collect()
}

/// Cuts every corner twice, which leaves a curve. An open one keeps its ends.
fn smoothed(corners: Vec<Vec2>, is_closed: bool) -> Vec<Vec2> {
    (0..2).fold(corners, |corners, _| {
        let sides = corners.iter().zip(corners.iter().cycle().skip(1));
        let cuts = sides
            .take(corners.len() - usize::from(!is_closed))
            .flat_map(|(from, &to)| [from.lerp(to, 0.25), from.lerp(to, 0.75)]);
        let end = |end: Option<&Vec2>| end.copied().filter(|_| !is_closed);
        end(corners.first()).into_iter().chain(cuts).chain(end(corners.last())).collect()
    })
}

fn ellipse(centre: Vec2, radii: Vec2, from: f32, sweep: f32) -> Vec<Vec2> {
    let steps = (sweep.abs() * 4.5).ceil();
    (0..=steps as u8)
        .map(|step| centre + Vec2::from_angle(from + sweep * f32::from(step) / steps) * radii)
        .collect()
}

impl<'a> Sketch<'a> {
    /// `up` is a step up the grid, on the screen.
    pub fn new(canvas: &'a mut Canvas, origin: Vec2, up: Vec2) -> Self {
        let frame = Affine2::from_cols(up.perp(), up, origin);
        Self { canvas, frame, scale: up.length(), outline: None, tint: |colour| colour }
    }

    /// Changes every colour but the outline's.
    pub fn tinted(self, tint: fn(Colour) -> Colour) -> Self {
        Self { tint, ..self }
    }

    /// Scales x alone. At -1 it is a mirror image.
    pub fn squeezed(self, width: f32) -> Self {
        Self { frame: self.frame * Affine2::from_scale(vec2(width, 1.0)), ..self }
    }

    /// Draws with one outline round the whole, `width` layout units wide. One inside another edges only its own part.
    pub fn outlined(&mut self, width: f32, colour: Colour, draw: impl Fn(&mut Self)) {
        if self.outline.is_none() && width > 0.0 {
            self.outline = Some((width, colour));
            draw(self);
            self.outline = None;
        }
        draw(self);
    }

    /// Sets a part off from what is behind it with a thin line.
    pub fn edged(&mut self, draw: impl Fn(&mut Self)) {
        self.outlined(2.2 * self.scale, INK, draw);
    }

    /// What lies inside other shapes, or is made of light, and so has no outline.
    pub fn detail(&mut self, draw: impl FnOnce(&mut Self)) {
        if self.outline.is_none() {
            draw(self);
        }
    }

    fn within(&mut self, inner: Affine2, scale: f32, draw: impl FnOnce(&mut Self)) {
        let outer = (self.frame, self.scale);
        (self.frame, self.scale) = (self.frame * inner, self.scale * scale);
        draw(self);
        (self.frame, self.scale) = outer;
    }

    /// Draws about another origin, turned by `radians`.
    pub fn moved(&mut self, origin: Vec2, radians: f32, draw: impl FnOnce(&mut Self)) {
        self.within(Affine2::from_angle_translation(radians, origin), 1.0, draw);
    }

    /// Draws about another origin, at a percentage of the size.
    pub fn at(&mut self, x: i16, y: i16, percent: i16, draw: impl FnOnce(&mut Self)) {
        let scale = f32::from(percent) / 100.0;
        self.within(Affine2::from_scale_angle_translation(Vec2::splat(scale), 0.0, point(x, y)), scale, draw);
    }

    pub fn turned(&mut self, angle: i16, draw: impl FnOnce(&mut Self)) {
        self.moved(Vec2::ZERO, f32::from(angle).to_radians(), draw);
    }

    /// Draws it, and its mirror image.
    pub fn paired(&mut self, draw: impl Fn(&mut Self)) {
        self.within(Affine2::from_scale(vec2(-1.0, 1.0)), 1.0, &draw);
        draw(self);
    }

    /// Draws it `count` times round the origin.
    pub fn spokes(&mut self, count: i16, draw: impl Fn(&mut Self)) {
        (0..count).for_each(|spoke| self.turned(360 * spoke / count, &draw));
    }

    /// The colour that a shape gets just now, and how much it is grown by.
    fn paint(&self, colour: Colour) -> (Colour, f32) {
        self.outline.map_or(((self.tint)(colour), 0.0), |(width, ink)| (ink, width))
    }

    fn place(&self, at: Vec2) -> Vec2 {
        self.frame.transform_point2(at)
    }

    /// A straight line with round ends.
    pub fn rod(&mut self, colour: Colour, width: i16, from: Vec2, to: Vec2) {
        let (colour, grown) = self.paint(colour);
        self.canvas.line(
            self.place(from),
            self.place(to),
            f32::from(width) * self.scale + 2.0 * grown,
            colour,
        );
    }

    pub fn disc(&mut self, colour: Colour, x: i16, y: i16, radius: i16) {
        self.rod(colour, 2 * radius, point(x, y), point(x, y));
    }

    pub fn glow(&mut self, colour: Colour, x: i16, y: i16, reach: i16) {
        self.detail(|s| s.canvas.glow(s.place(point(x, y)), f32::from(reach) * s.scale, (s.tint)(colour)));
    }

    /// A shaft of light that spreads and fades.
    pub fn beam(&mut self, colour: Colour, [near, far]: [i16; 2], [x, y, to_x, to_y]: [i16; 4]) {
        let ends = [(point(x, y), near, (self.tint)(colour)), (point(to_x, to_y), far, Colour::CLEAR)];
        let ends = ends.map(|(at, width, colour)| (self.place(at), f32::from(width) * self.scale, colour));
        self.detail(|s| s.canvas.beam(ends));
    }

    /// A box with round corners, by its middle.
    pub fn slab(&mut self, colour: Colour, x: i16, y: i16, [width, height]: [i16; 2], radius: i16) {
        let ((colour, grown), axes) = (self.paint(colour), self.frame.matrix2);
        let size = point(width, height) * vec2(axes.x_axis.length(), axes.y_axis.length()) + 2.0 * grown;
        let (axis, radius) =
            (axes.y_axis.normalize_or(Vec2::Y).perp(), f32::from(radius) * self.scale + grown);
        self.canvas.slab(self.place(point(x, y)), size, axis, radius, colour);
    }

    pub fn line(&mut self, colour: Colour, width: i16, through: &[i16]) {
        points(through).windows(2).for_each(|pair| self.rod(colour, width, pair[0], pair[1]));
    }

    /// A smooth line whose width goes from one figure to the other.
    pub fn strand(&mut self, colour: Colour, [first, last]: [i16; 2], through: &[Vec2]) {
        let (colour, grown) = self.paint(colour);
        let rungs: Vec<_> = (0u8..)
            .zip(through)
            .map(|(index, &at)| {
                let along = f32::from(index) / (through.len() - 1) as f32;
                let width = f32::from(first) + f32::from(last - first) * along;
                (self.place(at), width * self.scale + 2.0 * grown, colour)
            })
            .collect();
        for &(at, width, _) in [rungs.first(), rungs.last()].into_iter().flatten() {
            self.canvas.disc(at, width * 0.5, colour);
        }
        self.canvas.ribbon(rungs);
    }

    /// A strand that is drawn towards each point in turn.
    pub fn curve(&mut self, colour: Colour, widths: [i16; 2], towards: &[i16]) {
        self.strand(colour, widths, &smoothed(points(towards), false));
    }

    /// Part of an ellipse about the origin, from one angle to the other.
    pub fn arc(&mut self, colour: Colour, width: i16, [x, y]: [i16; 2], angles: [i16; 2]) {
        let [from, to] = angles.map(|angle| f32::from(angle).to_radians());
        self.strand(colour, [width; 2], &ellipse(Vec2::ZERO, point(x, y), from, to - from));
    }

    pub fn ring(&mut self, colour: Colour, width: i16, x: i16, y: i16, radius: i16) {
        let (colour, grown) = self.paint(colour);
        let (radius, width) = (f32::from(radius) * self.scale, f32::from(width) * self.scale + 2.0 * grown);
        self.canvas.ring(self.place(point(x, y)), radius, width, colour);
    }

    /// Every corner must be in sight of the middle of them all.
    fn polygon(&mut self, colour: Colour, mut corners: Vec<Vec2>) {
        let (colour, grown) = self.paint(colour);
        corners.iter_mut().for_each(|corner| *corner = self.place(*corner));
        self.canvas.polygon(corners.iter().sum::<Vec2>() / corners.len() as f32, &corners, colour);
        for (&from, &to) in corners.iter().zip(corners.iter().cycle().skip(1)).filter(|_| grown > 0.0) {
            self.canvas.line(from, to, 2.0 * grown, colour);
        }
    }

    pub fn shape(&mut self, colour: Colour, corners: &[i16]) {
        self.polygon(colour, points(corners));
    }

    /// A shape with its corners rounded away. One that is given twice stays sharp.
    pub fn blob(&mut self, colour: Colour, corners: &[i16]) {
        self.polygon(colour, smoothed(points(corners), true));
    }

    pub fn oval(&mut self, colour: Colour, x: i16, y: i16, [wide, high]: [i16; 2]) {
        self.polygon(colour, ellipse(point(x, y), point(wide, high), 0.0, TAU));
    }

    /// The upper half of an oval.
    pub fn dome(&mut self, colour: Colour, x: i16, y: i16, [wide, high]: [i16; 2]) {
        self.polygon(colour, ellipse(point(x, y), point(wide, high), 0.0, TAU / 2.0));
    }

    pub fn star(&mut self, colour: Colour, x: i16, y: i16, [outer, inner]: [i16; 2], tips: u32) {
        let dent = f32::from(inner) / f32::from(outer);
        self.polygon(colour, icons::corners(point(x, y), outer.into(), Vec2::Y, 2 * tips, dent));
    }
}
