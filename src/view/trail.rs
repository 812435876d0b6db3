//! The fading line that a pilot leaves behind.

use std::collections::VecDeque;

use glam::{DVec2, Vec2};
use progress::wardrobe::{self, Pattern};
use ui::paint::{Canvas, Colour};

use super::camera::Lens;
use crate::widgets::icons;

const SECONDS_BETWEEN_POINTS: f32 = 0.035;

#[derive(Clone, Copy)]
struct Point {
    at: DVec2,
    age: f32,
    /// Counts up along the trail, so that a pattern stays where it was laid.
    number: u16,
}

#[derive(Default)]
pub(super) struct Trail {
    /// Newest first.
    points: VecDeque<Point>,
}

fn lifetime(tier: u8) -> f32 {
    if tier >= 1 { 2.8 } else { 1.7 }
}

impl Trail {
    pub fn update(&mut self, at: DVec2, seconds: f32) {
        // A wormhole breaks the line.
        if self.points.front().is_some_and(|last| last.at.distance(at) > 30.0) {
            self.points.clear();
        }
        self.points.iter_mut().for_each(|point| point.age += seconds);
        self.points.retain(|point| point.age < lifetime(u8::MAX));
        let last = self.points.front().copied();
        if last.is_none_or(|last| last.age >= SECONDS_BETWEEN_POINTS && last.at.distance(at) > 0.5) {
            self.points.push_front(Point {
                at,
                age: 0.0,
                number: last.map_or(0, |last| last.number.wrapping_add(1)),
            });
        }
    }

    /// About as wide as the pilot's shoulders, but never a thread or a road.
    pub fn width(lens: &Lens) -> f32 {
        (8.0 + lens.length(2.0)).min(20.0)
    }

    /// As a ghost's.
    pub fn draw_plain(&self, canvas: &mut Canvas, lens: &Lens, colour: Colour) {
        let style = wardrobe::Trail { pattern: Pattern::Line, colour: colour.fade(0.55) };
        self.draw(canvas, lens, Self::width(lens) * 0.45, style, 0);
    }

    pub fn draw(
        &self,
        canvas: &mut Canvas,
        lens: &Lens,
        width: f32,
        wardrobe::Trail { pattern, colour }: wardrobe::Trail,
        tier: u8,
    ) {
        let alive = self.points.iter().take_while(|point| point.age < lifetime(tier));
        let knots: Vec<_> = alive
            .zip(self.points.iter().skip(1))
            .map(|(point, older)| {
                let (at, life) = (lens.point(point.at), 1.0 - point.age / lifetime(tier));
                let colour = if pattern == Pattern::Rainbow {
                    Colour::hue(f32::from(point.number) / 24.0).mix(colour, 0.2)
                } else {
                    colour
                };
                let across = (lens.point(older.at) - at).normalize_or_zero().perp();
                Knot {
                    at,
                    across,
                    width: width * (0.15 + 0.85 * life),
                    colour: colour.fade(0.9 * life * (point.age * 12.0 - 0.2).min(1.0)),
                    number: point.number,
                }
            })
            .collect();

        if tier >= 2 {
            canvas.beam(knots.iter().map(|knot| (knot.at, knot.width * 3.0 + 20.0, knot.colour.light(0.8))));
        }
        let mut strand = |share: f32, offset: &dyn Fn(&Knot) -> f32| {
            canvas.ribbon(knots.iter().map(|knot| {
                (knot.at + knot.across * knot.width * offset(knot), knot.width * share, knot.colour)
            }));
        };
        match pattern {
            Pattern::Line | Pattern::Rainbow => {
                strand(1.0, &|_| 0.0);
                // A hot core, which cools sooner than the rest.
                canvas.beam(knots.iter().map(|knot| {
                    (knot.at, knot.width * 1.2, Colour::WHITE.light(0.8 * knot.colour.rgba().w.powi(3)))
                }));
            }
            Pattern::Twin => [-0.9, 0.9].into_iter().for_each(|side| strand(0.5, &|_| side)),
            Pattern::Helix => [-1.4, 1.4]
                .into_iter()
                .for_each(|side| strand(0.5, &|knot| side * (f32::from(knot.number) * 0.6).sin())),
            Pattern::Dashes => knots
                .windows(2)
                .filter(|pair| pair[0].number % 3 == 0)
                .for_each(|pair| canvas.line(pair[0].at, pair[1].at, pair[0].width, pair[0].colour)),
            Pattern::Stars => knots.iter().filter(|knot| knot.number % 2 == 0).for_each(|knot| {
                canvas.polygon(
                    knot.at,
                    &icons::corners(
                        knot.at,
                        knot.width * 1.4,
                        Vec2::from_angle(knot.number.into()),
                        10,
                        0.45,
                    ),
                    knot.colour,
                );
            }),
        }
        for knot in knots.iter().filter(|knot| tier >= 3 && knot.number % 3 == 0) {
            let at = knot.at + knot.across * width * 2.6 * (f32::from(knot.number) * 1.7).sin();
            canvas.polygon(
                at,
                &icons::corners(at, knot.width * 1.3, Vec2::Y, 8, 0.25),
                Colour::WHITE.fade(knot.width / width),
            );
        }
    }
}

/// A point of the trail, on the screen.
struct Knot {
    at: Vec2,
    across: Vec2,
    width: f32,
    colour: Colour,
    number: u16,
}
