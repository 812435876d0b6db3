//! A course and some runs' lines, as SVG, for `level map` and the server's pages, which are in English.

use std::f64::consts::PI;

use glam::{DVec2, Vec2, vec2};
use race::Rival;
use sim::{
    Course, State,
    course::{BodyKind, Enemy, Motion, PickupKind},
};
use svg::{
    Document, Node,
    node::element::{Circle, Line, Polygon, Polyline, Rectangle, Text},
};
use ui::paint::{Colour, Rect};

use crate::{
    view::{bodies, camera::Lens, map},
    widgets::{
        icons,
        theme::{self, ACCENT, CAUTION, COIN, DANGER, FLAME, QUIET, SAFE, SPACE, TEXT, WIND},
    },
};

const WIDTH: f32 = 1200.0;
const HEADER: f32 = 56.0;
/// Of a longer list of things, only this many get their wells, tracks, shapes and labels. The rest are plain circles.
const MOST_IN_FULL: usize = 80;
/// The most points and unbroken parts of one run's line.
const MOST_POINTS: usize = 2400;
const MOST_PARTS: usize = 200;
/// Wells or winds that would cover the sheet more often than this are made fainter to match.
const MOST_LAYERS: f64 = 8.0;

/// Whether the thing at `index` of a list is among those, evenly spread, that are drawn in full.
fn is_in_full<T>(index: usize, list: &[T]) -> bool {
    index.is_multiple_of(list.len().div_ceil(MOST_IN_FULL))
}

fn in_full<T>(list: &[T]) -> impl Iterator<Item = (usize, &T)> + Clone {
    list.iter().enumerate().filter(|&(index, _)| is_in_full(index, list))
}

struct Sheet {
    document: Document,
    lens: Lens,
}

/// Later lines are drawn over earlier ones. There is room to name four.
pub fn draw(course: &Course, lines: &[(Colour, &Rival)]) -> String {
    let flown = lines.iter().flat_map(|(_, ghost)| &ghost.trace(course).points);
    let bounds = flown.fold(map::extent(course), |bounds, &point| bounds.with(point, 0.0)).grown(24.0);
    let height = (WIDTH * (bounds.size().y / bounds.size().x) as f32).clamp(300.0, 900.0).round();
    let document = Document::new()
        .set("viewBox", (0.0, 0.0, WIDTH, height + HEADER))
        .set("width", WIDTH)
        .set("height", height + HEADER);
    let document = document
        .set("font-family", "Noto Sans, sans-serif")
        .set("font-weight", "bold")
        .set("stroke-linecap", "round");
    let mut sheet = Sheet { document, lens: map::fit(bounds, Rect::new(0.0, HEADER, WIDTH, height)) };

    sheet.band(height + HEADER);
    sheet.fields(course);
    sheet.things(course);
    for (colour, ghost) in lines {
        // A moon is met somewhere else than where it starts.
        let (goal, tick) = (course.body(course.goal), ghost.inputs.ticks());
        if !goal.motion.is_still() {
            sheet.ring(goal.at(tick), goal.radius, *colour, 0.8);
        }
        let trace = ghost.trace(course);
        let stride = trace.points.len().div_ceil(MOST_POINTS);
        for part in trace.parts().step_by(trace.parts().count().div_ceil(MOST_PARTS)) {
            let kept = part[..part.len() - 1].iter().step_by(stride).chain(part.last());
            let line = Polyline::new().set("points", points(kept.map(|&point| sheet.lens.point(point))));
            sheet
                .document
                .append(line.set("fill", "none").set("stroke", colour.css()).set("stroke-width", 2.5));
        }
    }
    sheet.targets(course);

    sheet.band(HEADER);
    sheet.text(&course.level.name, vec2(16.0, 38.0), 28.0, "start", TEXT);
    for (column, (colour, ghost)) in (0u8..).zip(lines) {
        let pitch = 720.0 / lines.len().max(3) as f32;
        let x = 480.0 + pitch * f32::from(column);
        // No letter is much wider than it is tall.
        let size = (0.85 * pitch / ghost.to_string().chars().count() as f32).min(17.0).floor();
        sheet.text(&ghost.to_string(), vec2(x, 24.0), size, "start", *colour);
        sheet.text(&ghost.time.to_string(), vec2(x, 46.0), 17.0, "start", *colour);
    }
    sheet.document.to_string() + "\n"
}

fn points(points: impl Iterator<Item = Vec2>) -> String {
    points.map(|point| format!("{:.1},{:.1}", point.x, point.y)).collect::<Vec<_>>().join(" ")
}

impl Sheet {
    /// Blanks the sheet from the top down.
    fn band(&mut self, height: f32) {
        self.document
            .append(Rectangle::new().set("width", WIDTH).set("height", height).set("fill", SPACE.css()));
    }

    fn text(&mut self, text: &str, at: Vec2, size: f32, anchor: &str, colour: Colour) {
        let text = Text::new(text).set("x", at.x.round()).set("y", at.y.round()).set("font-size", size);
        self.document.append(text.set("text-anchor", anchor).set("fill", colour.css()));
    }

    fn label(&mut self, text: &str, at: DVec2, colour: Colour) {
        self.text(text, self.lens.point(at) + Vec2::Y * 5.0, 15.0, "middle", colour);
    }

    fn circle(&self, at: DVec2, radius: f64) -> Circle {
        let centre = self.lens.point(at);
        Circle::new().set("cx", centre.x).set("cy", centre.y).set("r", self.lens.length(radius).max(2.0))
    }

    fn disc(&mut self, at: DVec2, radius: f64, colour: Colour, opacity: f32) {
        self.document.append(self.circle(at, radius).set("fill", colour.css()).set("opacity", opacity));
    }

    fn ring(&mut self, at: DVec2, radius: f64, colour: Colour, width: f32) {
        self.document.append(
            self.circle(at, radius)
                .set("fill", "none")
                .set("stroke", colour.css())
                .set("stroke-width", width),
        );
    }

    fn line(&mut self, from: DVec2, to: DVec2, colour: Colour, width: f32, opacity: f32) {
        let (from, to) = (self.lens.point(from), self.lens.point(to));
        let line = Line::new().set("x1", from.x).set("y1", from.y).set("x2", to.x).set("y2", to.y);
        self.document
            .append(line.set("stroke", colour.css()).set("stroke-width", width).set("opacity", opacity));
    }

    fn shape(&mut self, at: DVec2, radius: f32, (up, corners, dent): (Vec2, u32, f32), colour: Colour) {
        let corners = icons::corners(self.lens.point(at), radius, up, corners, dent);
        self.document
            .append(Polygon::new().set("points", points(corners.into_iter())).set("fill", colour.css()));
    }

    fn track(&mut self, motion: Motion, colour: Colour) {
        match motion {
            Motion::Still(_) => {}
            Motion::Orbit { centre, arm, .. } => self.ring(centre, arm.length(), colour, 0.5),
            Motion::Patrol { centre, arm, .. } => self.line(centre - arm, centre + arm, colour, 1.0, 0.7),
        }
    }

    /// The share of their usual opacity for see-through things of these areas, in square metres.
    fn faintness(&self, areas: impl Iterator<Item = f64>) -> f32 {
        let sheet = (self.lens.view.size() / self.lens.zoom).as_dvec2().element_product();
        (MOST_LAYERS / areas.map(|area| (area / sheet).min(1.0)).sum::<f64>().max(MOST_LAYERS)) as f32
    }

    /// Wells, wind and the paths of what moves.
    fn fields(&mut self, course: &Course) {
        let winds = in_full(&course.winds).map(|(_, wind)| wind);
        // A stream fills much less of its sheet than a well does, so it counts for more.
        let faintness = self.faintness(
            winds.clone().map(|wind| 8.0 * wind.radius * (wind.from.distance(wind.to) + 2.0 * wind.radius)),
        );
        for wind in winds {
            self.line(wind.from, wind.to, WIND, self.lens.length(2.0 * wind.radius), 0.13 * faintness);
            let way = (self.lens.point(wind.to) - self.lens.point(wind.from)).normalize_or_zero();
            for share in [0.2, 0.5, 0.8] {
                self.shape(wind.from.lerp(wind.to, share), 9.0, (way, 6, 0.3), WIND);
            }
        }
        let wells = in_full(&course.bodies).filter(|(_, body)| body.gravity != 0.0);
        let faintness = self.faintness(wells.map(|(_, body)| PI * body.well * body.well));
        for (index, body) in in_full(&course.bodies) {
            if body.gravity != 0.0 {
                self.disc(
                    body.at(0),
                    body.well,
                    bodies::colour(course, index, race::campaign::sector_like(course)),
                    (0.05 + body.gravity.abs() as f32 / 500.0).min(0.2) * faintness,
                );
            }
            self.track(body.motion, QUIET);
        }
        for (_, drone) in in_full(&course.drones).filter(|(_, drone)| drone.kind != Enemy::Mine) {
            self.track(drone.motion, DANGER);
        }
    }

    /// Everything that can be touched, where it is at the start.
    fn things(&mut self, course: &Course) {
        for (index, body) in course.bodies.iter().enumerate() {
            let colour = bodies::colour(course, index, race::campaign::sector_like(course));
            if !is_in_full(index, &course.bodies) {
                self.disc(body.at(0), body.radius, colour, 1.0);
                continue;
            }
            self.disc(
                body.at(0),
                body.radius,
                if body.kind == BodyKind::BlackHole { SPACE } else { colour },
                1.0,
            );
            match body.kind {
                BodyKind::BlackHole => self.ring(body.at(0), body.radius, colour, 4.0),
                BodyKind::Star => {
                    {
                        // Short rays, so that a line which skims the star doesn't seem to go through it.
                        let tips = body.radius + 5.0;
                        self.shape(
                            body.at(0),
                            self.lens.length(tips),
                            (Vec2::Y, 48, (body.radius / tips) as f32),
                            colour,
                        );
                    }
                }
                _ => {}
            }
        }
        for (index, hole) in course.wormholes.iter().enumerate() {
            let (colour, letter) = theme::wormhole(index);
            if !is_in_full(index, &course.wormholes) {
                self.disc(hole.from, hole.radius, colour, 1.0);
                continue;
            }
            self.line(hole.from, hole.to, colour, 1.0, 0.25);
            self.disc(hole.from, hole.radius, colour, 1.0);
            self.label(&letter, hole.from, SPACE);
            self.ring(hole.to, hole.radius, colour, 1.5);
            self.label(&letter, hole.to, colour);
        }
        for (index, pickup) in course.pickups.iter().enumerate() {
            match pickup.kind {
                kind if !is_in_full(index, &course.pickups) => {
                    self.disc(pickup.at, 2.6, if kind == PickupKind::Coin { COIN } else { FLAME }, 1.0)
                }
                PickupKind::Coin => {
                    self.disc(pickup.at, 4.2, SPACE, 1.0);
                    self.disc(pickup.at, 2.6, COIN, 1.0);
                }
                PickupKind::Fuel => self.shape(pickup.at, 9.0, (Vec2::Y, 6, 1.0), FLAME),
            }
        }
        for (index, drone) in course.drones.iter().enumerate() {
            let (corners, dent, colour) = match drone.kind {
                Enemy::Mine => (16, 0.6, DANGER),
                Enemy::Sentry => (4, 1.0, DANGER),
                Enemy::Hunter => (3, 1.0, DANGER),
                Enemy::WeakPoint => (8, 1.0, CAUTION),
            };
            if !is_in_full(index, &course.drones) {
                self.disc(drone.motion.at(0), drone.radius, colour, 1.0);
                continue;
            }
            self.shape(
                drone.motion.at(0),
                self.lens.length(drone.radius * 1.3).max(6.0),
                (Vec2::NEG_Y, corners, dent),
                colour,
            );
        }
    }

    fn targets(&mut self, course: &Course) {
        for (index, gate) in course.gates.iter().enumerate() {
            self.ring(gate.at, gate.radius, ACCENT, 2.0);
            if !is_in_full(index, &course.gates) {
                continue;
            }
            // A lap comes back through the same place, and its number goes underneath.
            let again =
                course.gates[..index].iter().any(|earlier| earlier.at.distance(gate.at) < gate.radius);
            self.label(
                &(index + 1).to_string(),
                gate.at
                    + if again { DVec2::NEG_Y } else { DVec2::Y }
                        * (gate.radius + f64::from(11.0 / self.lens.zoom)),
                ACCENT,
            );
        }
        let landings = in_full(&course.beacons).map(|(_, &body)| (body, "BEACON", CAUTION));
        for (body, name, colour) in
            landings.filter(|(body, ..)| *body != course.goal).chain([(course.goal, "GOAL", SAFE)])
        {
            let body = course.body(body);
            self.ring(body.at(0), body.radius + 4.0, colour, 2.5);
            self.label(
                name,
                body.at(0) - DVec2::Y * (body.radius + f64::from(20.0 / self.lens.zoom)),
                colour,
            );
        }
        let pilot = State::new(course).pilot;
        self.shape(pilot.at, 9.0, (pilot.heading.as_vec2() * vec2(1.0, -1.0), 3, 1.0), TEXT);
    }
}
