//! A sector seen from afar, and a flight from one to the next.

use glam::{DVec2, Vec2, vec2};
use progress::wardrobe::Wardrobe;
use race::campaign::{Campaign, Place};
use sim::{Course, course::BodyKind};
use ui::{
    Text,
    paint::{Canvas, Colour, Rect},
};

use crate::{
    art::Artwork,
    view::{
        bodies,
        preview::{self, Stance},
        sky,
    },
    widgets::theme::{ACCENT, TEXT},
    wording,
};

/// Where each body of a vista comes to rest, as shares of the view, and its radius. The nearest is last.
const PLACES: [(Vec2, f32); 7] = [
    (vec2(0.3, 0.09), 11.0),
    (vec2(0.05, 0.42), 16.0),
    (vec2(0.82, 0.2), 20.0),
    (vec2(0.94, 0.33), 38.0),
    (vec2(0.1, 0.17), 56.0),
    (vec2(0.17, 0.97), 110.0),
    (vec2(0.9, 1.12), 300.0),
];

pub struct Vista {
    pub sector: usize,
    pub name: Text,
    /// Each level's goal.
    pub goals: Vec<Artwork>,
    /// From the sector's first levels, which bring in what is new there. The most striking is first.
    sights: Vec<Artwork>,
}

impl Vista {
    pub fn new(campaign: &Campaign, sector: usize) -> Self {
        let courses = (0..campaign.sectors[sector].levels.len())
            .map(|level| &campaign.stage(Place { sector, level }).course);
        let goal = |course: &Course| bodies::artwork(course, course.goal.into(), sector);
        let mut sights = Vec::new();
        for course in courses.clone() {
            let mut indices: Vec<_> = (0..course.bodies.len()).collect();
            indices.sort_by_key(|&index| course.bodies[index].kind != BodyKind::Star);
            for artwork in indices.into_iter().filter_map(|index| bodies::artwork(course, index, sector)) {
                if sights.len() < PLACES.len() && !sights.contains(&artwork) {
                    sights.push(artwork);
                }
            }
        }
        Self {
            sector,
            name: wording::sector(campaign, sector),
            goals: courses.filter_map(goal).collect(),
            sights,
        }
    }

    /// Has its sky and its two large bodies baked before they come into view.
    pub fn prepare(&self, canvas: &mut Canvas) {
        for &artwork in [Artwork::Sky { sector: self.sector as u8 }].iter().chain(&self.sights).take(3) {
            canvas.gallery.opacity(artwork);
        }
    }

    /// `flown` is in metres, and `speed` in m/s.
    pub fn draw_sky(&self, canvas: &mut Canvas, flown: f32, speed: f32) {
        sky::draw(canvas, self.sector, DVec2::X * f64::from(flown), DVec2::X * f64::from(speed));
    }

    /// The nearest is `ahead` to the right of its resting place, and those farther off are less so.
    pub fn draw_sights(&self, canvas: &mut Canvas, ahead: f32) {
        let placed = PLACES.iter().rev().zip(&self.sights).rev();
        for (&(place, radius), &artwork) in placed {
            let centre = canvas.view().size() * place + Vec2::X * ahead * (radius / 300.0).sqrt();
            bodies::draw_globe(canvas, artwork, centre, radius);
        }
    }

    /// The planet that its first level starts from, unless it has a star.
    pub fn landmark(&self) -> Option<Artwork> {
        self.sights.first().copied()
    }
}

/// Draws `behind` left of a wall of light at `x`, and `beyond` right of it.
pub fn draw_border(
    canvas: &mut Canvas,
    x: f32,
    behind: impl FnOnce(&mut Canvas),
    beyond: impl FnOnce(&mut Canvas),
) {
    let view = canvas.view();
    canvas.clipped(Rect { max: view.max.with_x(x.max(0.0)), ..view }, behind);
    canvas.clipped(Rect { min: view.min.with_x(x.min(view.max.x)), ..view }, beyond);
    let wall = [vec2(x, -8.0), vec2(x, view.max.y + 8.0)];
    canvas.beam(wall.map(|at| (at, 240.0, ACCENT.light(if canvas.flashes { 0.9 } else { 0.4 }))));
    canvas.line(wall[0], wall[1], 6.0, TEXT);
}

/// The pilot flying to the right, with a wake that is `rush` of its longest.
pub fn draw_flier(canvas: &mut Canvas, wardrobe: &Wardrobe, at: Vec2, rush: f32, clock: f32) {
    let bob = |clock: f32| Vec2::Y * 12.0 * (clock * 1.7).sin();
    let wake = (0..=16u8).map(|step| f32::from(step) / 16.0).map(|back| {
        let behind = vec2(-60.0 - back * (260.0 + 420.0 * rush), -14.0);
        (at + behind + bob(clock - back * 1.5), 1.0 - back)
    });
    let colour: Colour = wardrobe.trail.colour;
    canvas.beam(wake.clone().map(|(at, left)| (at, 70.0 * left, colour.light(0.7 * left))));
    canvas.ribbon(wake.map(|(at, left)| (at, 7.0 * left, colour.mix(TEXT, 0.5).fade(left))));
    preview::draw_pilot(canvas, wardrobe, at + bob(clock), 124.0, Stance::Flying(vec2(1.0, -0.14)), clock);
}
