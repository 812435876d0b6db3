//! Where a sector's worlds and its ways out are, and the line that joins them.

use glam::{Vec2, vec2};
use race::campaign::Campaign;
use ui::paint::{Canvas, Rect};

use crate::widgets::theme::{ACCENT, QUIET, TEXT};

/// The bottom right of the grid that routes are given on. Its last column is for the ways on.
const CORNER: Vec2 = vec2(63.0, 24.0);
/// The room that each stop has, on that grid.
const PLOT: f32 = 10.0;

/// In layout units.
const DOT_PITCH: f32 = 11.0;

pub struct Route {
    field: Rect,
    /// The size of a plot.
    pub plot: Vec2,
    pub worlds: Vec<Vec2>,
    /// Each with the sector that it leads to.
    pub way_back: Option<(usize, Vec2)>,
    pub ways_on: Vec<(usize, Vec2)>,
}

impl Route {
    /// How far down its plot a stop's middle is. Its words go below.
    pub const MIDDLE: f32 = 0.33;

    pub fn new(campaign: &Campaign, sector: usize, field: Rect) -> Self {
        let plot = field.size() * PLOT / (CORNER + PLOT);
        let mut route = Self { field, plot, worlds: Vec::new(), way_back: None, ways_on: Vec::new() };
        let mut stops = campaign.sectors[sector].route.iter().map(|&at| route.place(at));
        let way_back = campaign.way_back(sector).and_then(|sector| Some((sector, stops.next()?)));
        let worlds = stops.collect();
        let count = campaign.ways_on(sector).count() as f32;
        let pitch = (CORNER.y / (count - 1.0)).min(1.6 * PLOT);
        let ways_on = campaign.ways_on(sector).enumerate().map(|(index, sector)| {
            (
                sector,
                route.point(vec2(CORNER.x, 0.5 * CORNER.y + pitch * (index as f32 - 0.5 * (count - 1.0)))),
            )
        });
        (route.ways_on, route.way_back, route.worlds) = (ways_on.collect(), way_back, worlds);
        route
    }

    /// Where a point of the grid is.
    pub fn place(&self, at: [u8; 2]) -> Vec2 {
        self.point(at.map(f32::from).into())
    }

    fn point(&self, at: Vec2) -> Vec2 {
        self.field.min + self.plot * (at / PLOT + vec2(0.5, Self::MIDDLE))
    }

    /// The room of the stop at `centre`, from the top left of the field.
    pub fn plot_of(&self, centre: Vec2) -> Rect {
        let min = centre - self.field.min - self.plot * vec2(0.5, Self::MIDDLE);
        Rect { min, max: min + self.plot }
    }

    /// A point of the line, counted in levels: -1 is the way back, and one past the last is `way_on`.
    pub fn along(&self, levels: f32, way_on: usize) -> Vec2 {
        let stop = |index: f32| {
            let (first, last) = (self.worlds[0], self.worlds[self.worlds.len() - 1]);
            match self.worlds.get(index as usize) {
                _ if index < 0.0 => self.way_back.map_or(first, |(_, at)| at),
                Some(&world) => world,
                None => self.ways_on.get(way_on).map_or(last, |&(_, at)| at),
            }
        };
        // A Catmull-Rom spline, made a little rounder than usual.
        let ([a, b, c, d], t) =
            ([-1.0, 0.0, 1.0, 2.0].map(|by| stop(levels.floor() + by)), levels - levels.floor());
        let (leaving, arriving) = (b + (c - a) * 0.2, c - (d - b) * 0.2);
        let middle = leaving.lerp(arriving, t);
        b.lerp(leaving, t).lerp(middle, t).lerp(middle.lerp(arriving.lerp(c, t), t), t)
    }

    /// The leg that starts at a level: a line once it has been flown, and dots until then.
    pub fn draw_leg(&self, canvas: &mut Canvas, from: f32, way_on: usize, is_flown: bool, clock: f64) {
        let at = |share: f32| self.along(from + share, way_on);
        let points = (0..=14u8).map(|step| at(f32::from(step) / 14.0));
        if is_flown {
            canvas.beam(points.clone().map(|at| (at, 16.0, ACCENT.light(0.35))));
            canvas.ribbon(points.map(|at| (at, 2.6, ACCENT)));
        } else {
            canvas.beam(points.map(|at| (at, 14.0, QUIET.light(0.22))));
            let count = (at(0.0).distance(at(1.0)) / DOT_PITCH).ceil();
            // They creep the way that the route goes.
            let creep = (clock * 0.6).fract() as f32;
            for dot in 0..count as u16 {
                canvas.disc(at((f32::from(dot) + creep) / count), 1.6, QUIET.mix(TEXT, 0.3));
            }
        }
    }
}
