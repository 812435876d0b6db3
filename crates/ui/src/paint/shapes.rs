//! Smooth-edged shapes. Each is a rounded box to the shader, laid straight or bent along a line.

use std::f32::consts::{PI, TAU};

use glam::{Vec2, vec2};

use super::{Canvas, Colour, Material, Quality, Rect, Vertex};

/// An outline wide enough to fill any shape.
const FILLED: f32 = 1e6;
/// Up to this radius in pixels, shading a ring's empty middle costs less than the triangles round it.
const SMALL_RING: f32 = 20.0;
/// The share of a dashed ring that is drawn.
const DASH: f32 = 0.62;

#[derive(Clone, Copy)]
struct Profile {
    /// Half of the box's straight part.
    core: Vec2,
    radius: f32,
    outline: f32,
    /// The width of the edge, in layout units.
    softness: f32,
    glows: bool,
}

/// The rest of a glow's reach is too faint to see, and isn't drawn.
const SEEN: f32 = 0.8;

impl Profile {
    /// How far beyond its straight part anything is drawn.
    fn half_width(self) -> f32 {
        (self.radius + self.softness * 0.5) * if self.glows { SEEN } else { 1.0 }
    }
}

impl Canvas {
    fn solid(&self, core: Vec2, radius: f32) -> Profile {
        Profile { core, radius, outline: FILLED, softness: 1.15 / self.scale, glows: false }
    }

    fn glowing(core: Vec2, reach: f32) -> Profile {
        Profile { core, radius: reach * 0.5, outline: FILLED, softness: reach, glows: true }
    }

    fn shaped(&self, at: Vec2, local: Vec2, profile: Profile, colour: Colour) -> Vertex {
        Vertex {
            shape: [profile.core.x, profile.core.y, profile.radius, profile.outline],
            edge: [1.0 / profile.softness, f32::from(profile.glows)],
            ..self.vertex(at, local, colour)
        }
    }

    /// One box with its x along `axis`, coloured from its top edge to its bottom one.
    fn stamp(&mut self, centre: Vec2, axis: Vec2, profile: Profile, [top, bottom]: [Colour; 2]) {
        let half = profile.core + profile.half_width();
        let corners = [(-1.0, -1.0, top), (1.0, -1.0, top), (1.0, 1.0, bottom), (-1.0, 1.0, bottom)].map(
            |(x, y, colour)| {
                let local = half * vec2(x, y);
                self.shaped(centre + axis.rotate(local), local, profile, colour)
            },
        );
        self.quad(Material::Shape, corners);
    }

    pub fn disc(&mut self, centre: Vec2, radius: f32, colour: Colour) {
        self.stamp(centre, Vec2::X, self.solid(Vec2::ZERO, radius), [colour; 2]);
    }

    /// Brightest at the centre, and gone at `reach`.
    pub fn glow(&mut self, centre: Vec2, reach: f32, colour: Colour) {
        self.stamp(centre, Vec2::X, Self::glowing(Vec2::ZERO, reach), [colour; 2]);
    }

    /// A straight line with round ends.
    pub fn line(&mut self, from: Vec2, to: Vec2, width: f32, colour: Colour) {
        let profile = self.solid(vec2(from.distance(to) * 0.5, 0.0), width * 0.5);
        self.stamp((from + to) * 0.5, (to - from).try_normalize().unwrap_or(Vec2::X), profile, [colour; 2]);
    }

    /// A rounded box of `size`, with its x along `axis`.
    pub fn slab(&mut self, centre: Vec2, size: Vec2, axis: Vec2, radius: f32, colour: Colour) {
        self.stamp(centre, axis, self.rounded(size, radius), [colour; 2]);
    }

    fn rounded(&self, size: Vec2, radius: f32) -> Profile {
        let radius = radius.max(1.0 / self.scale).min(size.min_element() * 0.5);
        self.solid(size * 0.5 - radius, radius)
    }

    pub fn fill(&mut self, rect: Rect, radius: f32, colour: Colour) {
        self.shade(rect, radius, [colour; 2]);
    }

    /// A rounded rectangle coloured from top to bottom.
    pub fn shade(&mut self, rect: Rect, radius: f32, colours: [Colour; 2]) {
        self.stamp(rect.centre(), Vec2::X, self.rounded(rect.size(), radius), colours);
    }

    /// A line of `width` just inside a rounded rectangle's edge. It must be thinner than `radius`.
    pub fn outline(&mut self, rect: Rect, radius: f32, width: f32, colour: Colour) {
        let profile = Profile { outline: width, ..self.rounded(rect.size(), radius) };
        // Only the frame is covered, as the middle would be shaded for nothing.
        let outer = rect.size() * 0.5 + profile.softness;
        let inner = (rect.size() * 0.5 - 0.3 * profile.radius - width - profile.softness).max(Vec2::ZERO);
        let rungs = [(-1.0, -1.0), (1.0, -1.0), (1.0, 1.0), (-1.0, 1.0), (-1.0, -1.0)].map(|(x, y)| {
            [outer, inner].map(|half| {
                self.shaped(rect.centre() + half * vec2(x, y), half * vec2(x, y), profile, colour)
            })
        });
        rungs.windows(2).for_each(|pair| self.bridge(pair[0], pair[1]));
    }

    fn bridge(&mut self, [a, b]: [Vertex; 2], [d, c]: [Vertex; 2]) {
        self.quad(Material::Shape, [a, b, c, d]);
    }

    /// A line through `points`, each with its own width and colour.
    pub fn ribbon(&mut self, points: impl IntoIterator<Item = (Vec2, f32, Colour)>) {
        self.sweep(points, |canvas, width| canvas.solid(Vec2::ZERO, width * 0.5));
    }

    /// Like a ribbon, but brightest along its middle and gone at its sides.
    pub fn beam(&mut self, points: impl IntoIterator<Item = (Vec2, f32, Colour)>) {
        self.sweep(points, |_, width| Self::glowing(Vec2::ZERO, width.max(0.1) * 0.5));
    }

    fn sweep(
        &mut self,
        points: impl IntoIterator<Item = (Vec2, f32, Colour)>,
        profile: impl Fn(&Self, f32) -> Profile,
    ) {
        let mut points = points.into_iter().peekable();
        let (mut behind, mut last_rung) = (None, None);
        while let Some((at, width, colour)) = points.next() {
            let ahead = points.peek().map_or(at, |point| point.0);
            let Some(along) = (ahead - behind.unwrap_or(at)).try_normalize() else { continue };
            let profile = profile(self, width);
            let half = profile.half_width();
            let rung = [-half, half]
                .map(|side| self.shaped(at + along.perp() * side, vec2(0.0, side), profile, colour));
            if let Some(last_rung) = last_rung {
                self.bridge(last_rung, rung);
            }
            (behind, last_rung) = (Some(at), Some(rung));
        }
    }

    /// Part of a circle, from the angle `from` through `sweep` radians clockwise.
    pub fn arc(&mut self, centre: Vec2, radius: f32, (from, sweep): (f32, f32), width: f32, colour: Colour) {
        let profile = self.solid(Vec2::ZERO, width * 0.5);
        let half = profile.half_width();
        self.bend(centre, radius, (from, sweep), [-half, half], profile, |_| colour);
    }

    pub fn ring(&mut self, centre: Vec2, radius: f32, width: f32, colour: Colour) {
        if radius * self.scale < SMALL_RING {
            let profile = Profile { outline: width, ..self.solid(Vec2::ZERO, radius + width * 0.5) };
            self.stamp(centre, Vec2::X, profile, [colour; 2]);
        } else if let Some(angles) = self.visible_arc(centre, radius, width) {
            self.arc(centre, radius, angles, width, colour);
        }
    }

    /// A ring of `count` dashes, the first starting at the angle `turn`.
    pub fn dashes(
        &mut self,
        centre: Vec2,
        radius: f32,
        (count, turn): (u32, f32),
        width: f32,
        colour: Colour,
    ) {
        let pitch = TAU / count as f32;
        // Gaps of under a pixel would only shimmer.
        if pitch * (1.0 - DASH) * radius * self.scale < 1.0 {
            return self.ring(centre, radius, width, colour.fade(DASH));
        }
        let Some((from, sweep)) = self.visible_arc(centre, radius, width) else { return };
        let first = ((from - turn) / pitch).floor();
        for dash in 0..count.min((sweep / pitch) as u32 + 2) {
            self.arc(centre, radius, (turn + (first + dash as f32) * pitch, pitch * DASH), width, colour);
        }
    }

    /// A glow that starts on a circle and is gone `reach` outside it, or inside if negative.
    /// `colour` is given each outward direction.
    pub fn halo(&mut self, centre: Vec2, radius: f32, reach: f32, colour: impl Fn(Vec2) -> Colour) {
        self.halo_up_to(centre, radius, (reach, reach * SEEN), colour);
    }

    /// The part of a halo as far as `shown`, where something else will hide the rest.
    pub fn halo_up_to(
        &mut self,
        centre: Vec2,
        radius: f32,
        (reach, shown): (f32, f32),
        colour: impl Fn(Vec2) -> Colour,
    ) {
        if let Some(angles) =
            self.visible_arc(centre, radius, reach.abs()).filter(|_| self.quality == Quality::High)
        {
            self.bend(centre, radius, angles, [0.0, shown], Self::glowing(Vec2::ZERO, reach.abs()), colour);
        }
    }

    fn bend(
        &mut self,
        centre: Vec2,
        radius: f32,
        (from, sweep): (f32, f32),
        sides: [f32; 2],
        profile: Profile,
        colour: impl Fn(Vec2) -> Colour,
    ) {
        // Short enough that the middle of a side is within a quarter of a pixel of the circle, or for a glow two thirds.
        let sides_needed =
            sweep.abs() * (radius * self.scale * if profile.glows { 0.19 } else { 0.5 }).sqrt();
        let count = sides_needed.ceil().clamp(2.0, 256.0);
        let rung = |canvas: &Self, index: u32| {
            let outward = Vec2::from_angle(from + sweep * index as f32 / count);
            let colour = colour(outward);
            sides.map(|side| {
                canvas.shaped(centre + outward * (radius + side), vec2(0.0, side), profile, colour)
            })
        };
        let mut last = rung(self, 0);
        for index in 1..=count as u32 {
            let next = rung(self, index);
            self.bridge(last, next);
            last = next;
        }
    }

    /// The part of a circle that may be in view, so that a huge one costs no more than a small one.
    fn visible_arc(&self, centre: Vec2, radius: f32, margin: f32) -> Option<(f32, f32)> {
        let to_view = self.view().centre() - centre;
        let (distance, reach) = (to_view.length(), self.view().size().length() * 0.5 + margin);
        if (distance - radius).abs() > reach {
            return None;
        }
        let half = if distance > reach { (reach / distance).asin() } else { PI };
        Some((to_view.to_angle() - half, 2.0 * half))
    }

    /// A filled outline through `corners`, all of which can be seen from `centre`.
    pub fn polygon(&mut self, centre: Vec2, corners: &[Vec2], colour: Colour) {
        for (index, &from) in corners.iter().enumerate() {
            let to = corners[(index + 1) % corners.len()];
            let depth = (to - from).normalize_or_zero().perp_dot(from - centre).abs();
            if depth > 0.0 {
                // Each side's wedge reaches a little past the side, where the edge fades.
                let profile = self.solid(Vec2::ZERO, depth);
                let reach = 1.0 + profile.softness * 0.5 / depth;
                let wedge = [(centre, 0.0), (from, reach), (to, reach)].map(|(at, share)| {
                    self.shaped(centre.lerp(at, share), vec2(0.0, depth * share), profile, colour)
                });
                self.mesh(Material::Shape, &wedge, &[0, 1, 2]);
            }
        }
    }
}
